name: dragonfly-operator
title: Dragonfly
upstream: {repo: dragonflydb/dragonfly-operator, tag: v1.6.1}

kinds:
- group: dragonflydb.io
  kind: Dragonfly
  plural: dragonflies
  versions: [v1alpha1]
  source: &resources internal/resources/resources.go
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: never, withheld: Dragonfly keeps its data in memory}
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.env, type: env}
  - {path: spec.imagePullPolicy, type: imagePullPolicy}
  - {path: spec.podSecurityContext, type: podSecurityContext}
  - {path: spec.containerSecurityContext, type: securityContext}
  - {path: spec.initContainers, type: initContainers, defaults: never}
  - {path: spec.additionalContainers, type: containers, defaults: never}
  - {path: spec.additionalVolumes, type: volumes}
  - {path: spec.(snapshot|tiering).persistentVolumeClaimSpec, type: claimSpec, complete: true}
  - {path: [spec.labels, spec.(podMetadata|ownedObjectsMetadata|serviceSpec).labels], type: labels}
  - {path: [spec.annotations, spec.(podMetadata|ownedObjectsMetadata|serviceSpec).annotations], type: annotations}
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: [spec.resources]
    replicas: spec.replicas
    labels: {app: <metadata.name>, app.kubernetes.io/name: dragonfly, app.kubernetes.io/part-of: dragonfly, role: "*"}
    labelsFrom: [spec.labels, spec.podMetadata.labels]
  references:
  - {id: secret-key, at: [spec.aclFromSecret, spec.authentication.clientCaCertSecret], path: .name, to: Secret, has: [{path: .key, is: key}], source: *resources}
  - {id: password, at: spec.authentication.passwordFromSecret, unless: [{path: .optional, is: [true]}], path: .name, to: Secret, has: [{path: .key, is: key}], source: *resources}
  - {id: tls-secret, path: spec.tlsSecretRef.name, to: Secret, has: [{value: tls.crt, is: key}, {value: tls.key, is: key}], source: *resources}
  - {id: snapshot-claim, path: spec.snapshot.existingPersistentVolumeClaimName, to: PersistentVolumeClaim, source: *resources}
  - {id: probe-script, path: spec.(customLivenessProbeConfigMap|customReadinessProbeConfigMap|customStartupProbeConfigMap).name, to: ConfigMap, source: *resources}
  - {id: pull-secret, path: "spec.imagePullSecrets[].name", to: Secret, source: *resources}
  makes:
  - {id: service, unless: [{path: spec.serviceSpec.name}], kind: Service, names: [<metadata.name>], source: *resources}
  - {id: named-service, kind: Service, names: [<spec.serviceSpec.name>], source: *resources}
  - {id: stateful-set, kind: StatefulSet, names: [<metadata.name>], source: *resources}
  - {id: snapshot-claims, when: [{path: spec.snapshot.persistentVolumeClaimSpec}], kind: PersistentVolumeClaim, names: ["df-<metadata.name>-*"], source: *resources}
  - {id: tiering-claims, when: [{path: spec.tiering.persistentVolumeClaimSpec}], kind: PersistentVolumeClaim, names: ["tiering-<metadata.name>-*"], source: *resources}
  constraints:
  - {id: name-fits, path: metadata.name, check: {name: {maxLength: 52, mayFitUpTo: 54}}, why: it names the StatefulSet, source: *resources}
  - {id: name-fits-service, path: metadata.name, unless: [{path: spec.serviceSpec.name}], check: {name: {format: serviceName}}, why: it names the Service, source: *resources}
  - {id: service-name-fits, path: spec.serviceSpec.name, check: {name: {format: serviceName}}, severity: warn, why: it names the Service, source: *resources}
  - {id: one-snapshot-claim, path: spec.snapshot.existingPersistentVolumeClaimName, when: [{path: spec.snapshot.persistentVolumeClaimSpec}], check: forbidden, why: the operator makes nothing if persistentVolumeClaimSpec is set too, source: *resources}
  - id: snapshot-cron-needs-storage
    path: spec.snapshot.cron
    unless: [{path: spec.snapshot.(persistentVolumeClaimSpec|existingPersistentVolumeClaimName|dir)}]
    check: forbidden
    why: the operator makes nothing if snapshots are scheduled with no place to keep them
    fix: add persistentVolumeClaimSpec, existingPersistentVolumeClaimName or dir
    source: *resources
  # Older releases take these labels.
  - id: operator-labels
    path: [spec.labels.*, spec.(podMetadata|ownedObjectsMetadata|serviceSpec).labels.*]
    ofKey: true
    check: {noneOf: [app, app.kubernetes.io/component, app.kubernetes.io/instance, app.kubernetes.io/name, app.kubernetes.io/version, app.kubernetes.io/part-of, app.kubernetes.io/managed-by]}
    severity: warn
    why: recent releases make and update nothing while a label of the operator's own is set
    fix: remove this label
    source: *resources
  - id: node-port-needs-type
    path: spec.serviceSpec.nodePort
    when: [{path: spec.serviceSpec.nodePort, above: 0}, {path: spec.serviceSpec.type, default: ClusterIP, is: [ClusterIP]}]
    check: forbidden
    severity: warn
    why: the API server refuses a node port on a ClusterIP Service
    fix: set type to NodePort or LoadBalancer
    source: *resources
  - {id: replicas-required, path: spec.replicas, check: required, severity: warn, why: without it no pod is started, source: *resources}
  - {id: memory-floor, path: spec.resources.limits.memory, unless: [&sized {any: [{path: "spec.args[]", is: ["*maxmemory*", "*flagfile*"]}, {path: "spec.env[].name", is: [DFLY_maxmemory]}]}], check: {atLeast: 320Mi}, severity: warn, why: &floor "Dragonfly uses 80% of it, and exits with less than 256Mi for each thread", source: &main "dragonflydb/dragonfly:src/server/dfly_main.cc@v1.40.1"}
  - {id: memory-for-threads, path: spec.resources.limits.memory, when: [{path: "spec.args[]", matches: '^--proactor_threads=([2-9]|[1-9][0-9])'}, {path: spec.resources.limits.memory, atLeast: 320Mi}], unless: [*sized], check: {atLeast: 640Mi}, severity: warn, why: *floor, fix: "raise it, or lower --proactor_threads", source: *main}
  - {id: tls-needs-login, path: spec.authentication, when: [{path: spec.tlsSecretRef}], unless: [{path: "spec.args[]", is: ["*requirepass*", "*tls_ca_cert*", "*flagfile*"]}, {path: "spec.env[].name", is: [DFLY_requirepass, DFLY_PASSWORD, "DFLY_tls_ca_cert*"]}], check: required, severity: warn, why: Dragonfly refuses TLS without a password or client certificates, source: &server "dragonflydb/dragonfly:src/server/server_family.cc@v1.40.1"}
  - {id: snapshot-cron-fields, path: spec.snapshot.cron, check: {matches: '^\s*(\S+\s+){4}\S+\s*$'}, severity: warn, why: Dragonfly exits on a schedule that it can't read, fix: write five fields, source: *server}
  - {id: claim-fixed, path: [spec.(snapshot|tiering).persistentVolumeClaimSpec.resources.requests.storage, spec.(snapshot|tiering).persistentVolumeClaimSpec.storageClassName], check: immutable, severity: warn, why: the operator applies no change of a claim to a running instance, source: internal/controller/dragonfly_instance.go}
