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
  makes:
  - {id: service, unless: [{path: spec.serviceSpec.name}], kind: Service, names: [<metadata.name>], source: *resources}
  - {id: named-service, kind: Service, names: [<spec.serviceSpec.name>], source: *resources}
  - {id: stateful-set, kind: StatefulSet, names: [<metadata.name>], source: *resources}
  - {id: snapshot-claims, when: [{path: spec.snapshot.persistentVolumeClaimSpec}], kind: PersistentVolumeClaim, names: ["df-<metadata.name>-*"], source: *resources}
  - {id: tiering-claims, when: [{path: spec.tiering.persistentVolumeClaimSpec}], kind: PersistentVolumeClaim, names: ["tiering-<metadata.name>-*"], source: *resources}
  constraints:
  - {id: name-fits, path: metadata.name, check: {name: {maxLength: 52}}, why: it names the StatefulSet, source: *resources}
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
