name: victoriametrics-operator
title: VictoriaMetrics Operator
upstream: {repo: VictoriaMetrics/operator, tag: v0.74.1}

conditions:
  customised: {any: [{path: spec.serviceSpec}, {path: spec.useLegacyNaming, is: [true]}]}
  parts-customised: {any: [{path: spec.*.serviceSpec}, {path: [spec.useLegacyNaming, spec.requestsLoadBalancer.enabled], is: [true]}]}
  # Of several patches for one of its containers the operator takes the last.
  patched-twice:
    any:
    - {all: [{path: ".[0].name", is: &own [vm*, vl*, vt*, alertmanager, config-*]}, {path: ".[].name", is: ["<.[0].name>"], count: {atLeast: 2}}]}
    - {all: [{path: ".[1].name", is: *own}, {path: ".[].name", is: ["<.[1].name>"], count: {atLeast: 2}}]}
    - {all: [{path: ".[2].name", is: *own}, {path: ".[].name", is: ["<.[2].name>"], count: {atLeast: 2}}]}
    - {all: [{path: ".[3].name", is: *own}, {path: ".[].name", is: ["<.[3].name>"], count: {atLeast: 2}}]}
  unchecked: {path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}
  sized-elsewhere: {path: ".volumeClaimTemplate.metadata.annotations[operator.victoriametrics.com/pvc-allow-volume-expansion]", is: ["false"]}
kinds:
- group: operator.victoriametrics.com
  kind: VMSingle
  versions: [v1beta1]
  plural: vmsingles
  source: internal/controller/operator/factory/vmsingle/vmsingle.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  # securityContext mixes a pod's settings with a container's.
  leaveAlone: [spec.securityContext, spec.extraArgs, spec.externalLabels]
  sites:
  # An override of the main container is merged over spec.resources.
  - &patched
    path: spec.resources
    type: resources
    when: [{path: "spec.containers[].resources.*"}, {path: "spec.containers[].name", is: [vmsingle, vlsingle, vtsingle, vmagent, vlagent, vmalert, alertmanager, vmauth, vmanomaly]}]
    defaults: never
    soften: [request-over-limit]
  - &overridden {path: spec.resources, type: resources, when: [{path: "spec.containers[].resources.*"}], defaults: never,
    withheld: &ownAmounts it would switch off the operator's own request and limit}
  - &bare
    path: spec.resources
    type: resources
    when: [{path: spec.useDefaultResources, is: [false]}]
    unless: [{path: "spec.extraArgs[memory.allowedBytes]"}]
    complete: true
    defaults: create
  - &both
    path: spec.resources
    type: resources
    when: [{path: .(requests|limits).memory}, {path: .(requests|limits).cpu}]
    complete: true
    holds: [cpu, memory]
  - &memory {path: spec.resources, type: resources, when: [{path: .(requests|limits).memory}], holds: [memory], withheld: *ownAmounts}
  - &resources {path: spec.resources, type: resources, defaults: never, withheld: *ownAmounts}
  - &twice {path: spec.(containers|initContainers), type: containers, when: [patched-twice], defaults: never, soften: [invalid-container, invalid-port]}
  - &affinity {path: spec.affinity, type: affinity, complete: true}
  - &topologySpreadConstraints {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - &volumes {path: spec.volumes, type: volumes, complete: true}
  - &tolerations {path: spec.tolerations, type: tolerations, complete: true}
  - &nodeSelector {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - &podLabels {path: spec.podMetadata.labels, type: labels}
  - &env {path: spec.extraEnvs, type: env, complete: true}
  - &envFrom {path: spec.extraEnvsFrom, type: envFrom, complete: true}
  - path: spec.containers
    type: containers
    defaults: never
    supplies: {containers: [vmsingle, vmbackuper, config-reloader], volumes: &vmsingle-volumes ["<spec.volumes[].name>", data, relabeling*, stream-aggr*, sc-*, secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [vmbackuper-restore, config-init], volumes: *vmsingle-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vmsingle-volumes}}
  - &service {path: spec.serviceSpec.spec, type: serviceSpec}
  - &reloader {path: spec.configReloaderResources, type: resources, defaults: never}
  - {path: spec.vmBackup.resources, type: resources, defaults: never}
  - &single-claim {path: spec.storage, type: claimSpec, soften: [invalid-storage-size]}
  # The resources are known only where both requests are written. That takes three entries, which the rarer kinds go without.
  pods:
  - &sized
    when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vmsingle-labels {app.kubernetes.io/name: vmsingle, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - &no-memory
    unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmsingle-labels
    labelsFrom: spec.podMetadata.labels
  - &no-cpu
    when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmsingle-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - &named-service
    id: vm-single-name-fits-without-use-legacy-naming
    path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmsingle-<metadata.name>", format: serviceName}}
    why: the operator puts a prefix before it to name a Service
    source: internal/controller/operator/factory/build/service.go
  - &extra-service
    id: vm-single-name-fits-with-service-spec
    path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmsingle-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service named with a prefix, this name and -additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - &service-name
    id: service-spec-name-fits
    at: spec.serviceSpec
    path: .metadata.name
    unless: [{path: .useAsDefault, is: [true]}]
    check: {name: {format: serviceName}}
    why: it names a Service
    source: internal/controller/operator/factory/build/service.go
  - &same-service
    id: vm-single-service-spec-name-refused
    path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vmsingle-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: internal/controller/operator/factory/vmsingle/vmsingle.go
  - &single-size
    id: requests-storage-required-with-storage-class-name
    path: spec.storage.resources.requests.storage
    when: [{path: spec.storage.(storageClassName|accessModes|volumeName)}]
    check: required
    severity: warn
    why: with no size the operator makes no claim, so the data goes with the pod
    fix: write a size such as 10Gi
    source: internal/controller/operator/factory/vmsingle/vmsingle.go, internal/controller/operator/factory/vlsingle/vlsingle.go, internal/controller/operator/factory/vtsingle/vtsingle.go
  - &single-shrunk
    id: requests-storage-grow-only-without-pvc-allow-volume-expansion
    path: spec.storage.resources.requests.storage
    unless: [{path: "spec.storageMetadata.annotations[operator.victoriametrics.com/pvc-allow-volume-expansion]", is: ["false"]}]
    check: growOnly
    severity: warn
    why: the operator does not shrink a claim, so one that is already larger stays as it is
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - &single-class
    id: storage-storage-class-name-immutable
    path: spec.storage.storageClassName
    check: immutableOnceSet
    severity: warn
    why: the operator leaves the existing claim as it is
    fix: replace the claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - &single-data
    id: volumes-name-refused-with-storage
    path: "spec.volumes[].name"
    when: [{path: spec.storage.resources.requests.storage, above: 0}]
    check: {noneOf: [data]}
    releases: ">=0.67.0"
    why: the operator stops on a volume of this name beside spec.storage's claim
    fix: remove it or spec.storage
    source: internal/controller/operator/factory/build/container.go
  - &backup-license
    id: vm-single-license-required
    path: spec.license
    when: [{path: spec.vmBackup}]
    unless: [{path: spec.vmBackup.acceptEULA, is: [true]}, unchecked]
    check: required
    severity: warn
    why: vmbackupmanager is an enterprise program, and does not start without one
    fix: set license.key or license.keyRef
    source: api/operator/v1beta1/vmcluster_types.go
  - &data-mount
    id: vm-single-volume-mounts-name-allowed
    at: "spec.volumeMounts[]"
    path: .name
    when: [{path: .mountPath, is: ["<spec.storageDataPath?/victoria-metrics-data>"]}]
    check: {oneOf: [data]}
    releases: ">=0.67.0"
    why: the operator stops on any other volume at the path of the data
    fix: name the volume and its mount data, and leave out spec.storage
    source: internal/controller/operator/factory/build/container.go
  - &retention
    id: retention-period-refused-without-retention-period
    path: spec.retentionPeriod
    unless: [{path: spec.extraArgs.retentionPeriod}]
    check: {noneOf: ["0", 0d, 1h, 2h, 3h, 4h, 5h, 6h, 8h, 10h, 12h, 16h, 18h, 20h]}
    why: the database exits on a retention of less than a day
    fix: write 1d or more
    source: VictoriaMetrics/VictoriaMetrics:app/vmstorage/main.go@v1.150.0, VictoriaMetrics/VictoriaMetrics:app/vlstorage/main.go@v1.110.0
  - id: replica-count-maximum
    path: spec.replicaCount
    when: [{path: spec.storage.resources.requests.storage}]
    check: {atMost: "1"}
    severity: warn
    why: the pods share one claim, and only the first gets the lock on its data
    fix: use 1, or a VMCluster
    source: internal/controller/operator/factory/vmsingle/vmsingle.go, VictoriaMetrics/VictoriaMetrics:lib/storage/storage.go@v1.150.0
  references: &mounted
  - &mountedSecret {id: mounted-secret, path: "spec.secrets[]", to: Secret, source: &shared api/operator/v1beta1/vmextra_types.go}
  - &mountedConfigMap {id: mounted-config-map, path: "spec.configMaps[]", to: ConfigMap, source: *shared}
  makes:
  - &services {id: vmsingle-services, kind: Service, names: [vmsingle-<metadata.name>], labels: *vmsingle-labels, labelsFrom: spec.managedMetadata.labels, labelsClosed: true, source: &built internal/controller/operator/factory/build/service.go}
  - &customised {id: customised-services, when: [customised], kind: Service, names: [vmsingle-<metadata.name>*, <metadata.name>, <spec.serviceSpec.metadata.name>], source: *built}
  - {id: vmsingle-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vmsingle-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VLSingle
  versions: [v1]
  plural: vlsingles
  source: internal/controller/operator/factory/vlsingle/vlsingle.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *patched
  - *overridden
  - *bare
  - *both
  - *memory
  - *resources
  - *twice
  - *affinity
  - *topologySpreadConstraints
  - *volumes
  - *tolerations
  - *nodeSelector
  - *podLabels
  - *env
  - *envFrom
  - path: spec.containers
    type: containers
    defaults: never
    supplies: {containers: [vlsingle], volumes: &vlsingle-volumes ["<spec.volumes[].name>", data, secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vlsingle-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vlsingle-volumes}}
  - *service
  - *single-claim
  pods:
  - {<<: *sized, labels: &vlsingle-labels {app.kubernetes.io/name: vlsingle, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *no-memory, labels: *vlsingle-labels}
  - {<<: *no-cpu, labels: *vlsingle-labels}
  constraints:
  - {id: vl-single-name-fits-without-use-legacy-naming, <<: *named-service, check: {name: {template: "vlsingle-<metadata.name>", format: serviceName}}}
  - {id: vl-single-name-fits-with-service-spec, <<: *extra-service, check: {name: {template: "vlsingle-<metadata.name>-additional-service", maxLength: 63}}}
  - *service-name
  - {id: vl-single-service-spec-name-refused, <<: *same-service, check: {noneOf: ["vlsingle-<metadata.name>"]}, source: internal/controller/operator/factory/vlsingle/vlsingle.go}
  - *single-size
  - *single-shrunk
  - *single-class
  - *single-data
  - {id: vl-single-volume-mounts-name-allowed, <<: *data-mount, when: [{path: .mountPath, is: ["<spec.storageDataPath?/victoria-logs-data>"]}]}
  - *retention
  references: *mounted
  makes:
  - {<<: *services, id: vlsingle-services, names: [vlsingle-<metadata.name>], labels: *vlsingle-labels}
  - {<<: *customised, names: [vlsingle-<metadata.name>*, <metadata.name>, <spec.serviceSpec.metadata.name>]}
  - {id: vlsingle-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vlsingle-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VTSingle
  versions: [v1]
  plural: vtsingles
  source: internal/controller/operator/factory/vtsingle/vtsingle.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *patched
  - *overridden
  - *bare
  - *both
  - *memory
  - *resources
  - *twice
  - *affinity
  - *topologySpreadConstraints
  - *volumes
  - *tolerations
  - *nodeSelector
  - *podLabels
  - *env
  - *envFrom
  - path: spec.containers
    type: containers
    defaults: never
    supplies: {containers: [vtsingle], volumes: &vtsingle-volumes ["<spec.volumes[].name>", data, secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vtsingle-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vtsingle-volumes}}
  - *service
  - *single-claim
  pods:
  - &unsized {<<: *no-memory, unless: [], labels: {app.kubernetes.io/name: vtsingle, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  constraints:
  - {id: vt-single-name-fits-without-use-legacy-naming, <<: *named-service, check: {name: {template: "vtsingle-<metadata.name>", format: serviceName}}}
  - {id: vt-single-name-fits-with-service-spec, <<: *extra-service, check: {name: {template: "vtsingle-<metadata.name>-additional-service", maxLength: 63}}}
  - *service-name
  - {id: vt-single-service-spec-name-refused, <<: *same-service, check: {noneOf: ["vtsingle-<metadata.name>"]}, source: internal/controller/operator/factory/vtsingle/vtsingle.go}
  - *single-size
  - *single-shrunk
  - *single-class
  - *single-data
  - {id: vt-single-volume-mounts-name-allowed, <<: *data-mount, when: [{path: .mountPath, is: ["<spec.storageDataPath?/victoria-traces-data>"]}]}
  references: *mounted
  makes:
  - {<<: *services, id: vtsingle-services, names: [vtsingle-<metadata.name>], labels: {<<: *vmsingle-labels, app.kubernetes.io/name: vtsingle}}
  - {<<: *customised, names: [vtsingle-<metadata.name>*, <metadata.name>, <spec.serviceSpec.metadata.name>]}
  - {id: vtsingle-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vtsingle-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VMAgent
  versions: [v1beta1]
  plural: vmagents
  source: internal/controller/operator/factory/vmagent/vmagent.go
  leaveAlone: [spec.securityContext, spec.extraArgs, spec.externalLabels]
  sites:
  - *patched
  - *overridden
  - *bare
  - *both
  - *memory
  - *resources
  - *twice
  # %SHARD_NUM% is replaced throughout the pod.
  - &sharded-affinity {path: spec.affinity, type: affinity, complete: true, relax: [invalid-label]}
  - &sharded-topologySpreadConstraints {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, relax: [invalid-label]}
  - &sharded-nodeSelector {path: spec.nodeSelector, type: nodeSelector, complete: true, relax: [invalid-label]}
  - &sharded-labels {path: spec.podMetadata.labels, type: labels, complete: true, relax: [invalid-label]}
  - &sharded-volumes {path: spec.volumes, type: volumes, complete: true, soften: [invalid-volume]}
  - &sharded-tolerations {<<: *tolerations, unless: [{path: "spec.tolerations[].(key|value)", is: &shard-number ["*%SHARD_NUM%*"]}]}
  - &sharded-env {<<: *env, unless: [{path: "spec.extraEnvs[].valueFrom.*.(name|key)", is: *shard-number}]}
  - {<<: *envFrom, unless: [{path: "spec.extraEnvsFrom[].*.name", is: *shard-number}]}
  - path: spec.containers
    type: containers
    defaults: never
    supplies: {containers: [vmagent, config-reloader], volumes: &vmagent-volumes ["<spec.volumes[].name>", persistent-queue-data, relabeling*, stream-aggr*, sc-*, "<spec.claimTemplates[].metadata.name>", "<spec.statefulStorage.volumeClaimTemplate.metadata.name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [config-init], volumes: *vmagent-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vmagent-volumes}}
  - *service
  - *reloader
  - path: spec.podDisruptionBudget
    type: disruptionBudgetSpec
    unless: [{path: spec.daemonSetMode, is: [true]}]
    complete: true
    inline: true
  - path: spec.statefulStorage.volumeClaimTemplate.spec
    type: claimSpec
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: spec.statefulStorage.emptyDir}, {path: spec.daemonSetMode, is: [true]}, &sharded-claim {path: .(storageClassName|volumeName), is: *shard-number}]
  - path: spec.claimTemplates
    type: claims
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: spec.daemonSetMode, is: [true]}, &sharded-claims {path: "spec.claimTemplates[].spec.(storageClassName|volumeName)", is: *shard-number}]
    complete: true
  pods:
  - {<<: *sized, labels: &vmagent-labels {app.kubernetes.io/name: vmagent, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *no-memory, labels: *vmagent-labels}
  - {<<: *no-cpu, labels: *vmagent-labels}
  constraints:
  - id: vm-agent-name-fits-without-use-legacy-naming
    <<: *named-service
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.statefulMode, is: [true]}]
    check: {name: {template: "vmagent-<metadata.name>", format: serviceName}}
  - &named-set
    id: name-fits-with-stateful-mode
    path: metadata.name
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.shardCount, above: 1}, {path: spec.daemonSetMode, is: [true]}]
    check: {name: {template: "vmagent-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    why: the operator puts a prefix before it to name a StatefulSet, whose pods' labels add 11 characters
    source: api/operator/v1beta1/vmextra_types.go, internal/controller/operator/factory/vmagent/vmagent.go, internal/controller/operator/factory/build/shard.go
  - id: name-fits-with-stateful-mode-2
    <<: *named-set
    when: [{path: spec.statefulMode, is: [true]}, {path: spec.shardCount, above: 1}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.daemonSetMode, is: [true]}]
    check: {name: {template: "vmagent-<metadata.name>-0", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
  - {id: vm-agent-name-fits-with-service-spec, <<: *extra-service, check: {name: {template: "vmagent-<metadata.name>-additional-service", maxLength: 63}}}
  - *service-name
  - {id: vm-agent-service-spec-name-refused, <<: *same-service, check: {noneOf: ["vmagent-<metadata.name>"]}, source: internal/controller/operator/factory/vmagent/vmagent.go}
  - &agent-storage-empty
    id: stateful-storage-forbidden
    at: spec.statefulStorage
    path: .
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: .(emptyDir|volumeClaimTemplate)}, {path: spec.daemonSetMode, is: [true]}]
    check: forbidden
    why: with no emptyDir in it the operator makes a claim with no size, so no pod starts
    fix: remove it, or set volumeClaimTemplate.spec.resources.requests.storage in it
    source: api/operator/v1beta1/vmextra_types.go
  - &agent-storage-size
    id: requests-storage-required-with-stateful-mode
    at: spec.statefulStorage.volumeClaimTemplate
    path: .spec.resources.requests.storage
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: spec.statefulStorage.emptyDir}, {path: spec.daemonSetMode, is: [true]}]
    check: required
    why: the operator adds no size, so the claim is refused and no pod starts
    fix: write a size such as 10Gi
    source: api/operator/v1beta1/vmextra_types.go
  - &agent-storage-ignored
    id: stateful-storage-volume-claim-template-ignored
    at: spec.statefulStorage
    path: .volumeClaimTemplate
    when: [{path: spec.statefulMode, is: [true]}, {path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
    check: ignored
    severity: warn
    why: emptyDir comes first, so the data goes with the pod
    fix: keep one of the two
    source: api/operator/v1beta1/vmextra_types.go
  - &agent-storage-shrunk
    id: requests-storage-grow-only-with-stateful-mode
    at: spec.statefulStorage
    path: .volumeClaimTemplate.spec.resources.requests.storage
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: .emptyDir}, {path: spec.daemonSetMode, is: [true]}, sized-elsewhere]
    check: growOnly
    severity: warn
    why: the operator makes the StatefulSet anew, but only new claims get the smaller size
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - &agent-storage-class
    id: storage-class-name-immutable-with-stateful-mode
    at: spec.statefulStorage
    path: .volumeClaimTemplate.spec.storageClassName
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: .emptyDir}, {path: spec.daemonSetMode, is: [true]}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims keep their class
    fix: replace each claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - &autoscaler
    id: min-replicas-maximum-without-daemon-set-mode
    at: spec.hpa
    path: .minReplicas
    unless: [{path: spec.daemonSetMode, is: [true]}]
    check: {atMost: "<.maxReplicas>"}
    why: an autoscaler with a minimum above its maximum is refused
    source: api/operator/v1beta1/vmextra_types.go
  - id: requests-storage-ignored
    path: [spec.statefulStorage.volumeClaimTemplate.spec.resources.requests.storage, spec.claimTemplates]
    unless: [{path: spec.statefulMode, is: [true]}]
    check: ignored
    severity: warn
    why: without statefulMode the operator makes no claims, so the queue goes with the pod
    fix: set spec.statefulMode, or remove it
    source: internal/controller/operator/factory/vmagent/vmagent.go
  - id: stateful-mode-refused
    path: spec.statefulMode
    when: [{path: spec.daemonSetMode, is: [true]}]
    unless: [unchecked]
    check: {noneOf: [true]}
    severity: warn
    why: daemonSetMode comes first
    fix: keep one of the two
    source: internal/controller/operator/factory/vmagent/vmagent.go, api/operator/v1beta1/vmagent_types.go
  - id: pod-disruption-budget-ignored
    path: spec.(podDisruptionBudget|hpa)
    when: [{path: spec.daemonSetMode, is: [true]}]
    unless: [unchecked]
    check: ignored
    severity: warn
    why: the operator makes none in daemonSetMode
    source: internal/controller/operator/factory/vmagent/vmagent.go, api/operator/v1beta1/vmagent_types.go
  - &nowhere
    id: vm-agent-remote-write-required
    path: spec.remoteWrite
    unless: [unchecked, {path: "spec.extraArgs[remoteWrite.url]"}]
    check: required
    severity: warn
    why: the agent has nowhere to send its data
    fix: add an item with a url
    source: api/operator/v1beta1/vmagent_types.go
  - &timeout
    id: vm-agent-scrape-timeout-maximum
    at: spec
    path: .scrapeTimeout
    check: {noLongerThan: "<.scrapeInterval>"}
    severity: warn
    why: vmagent cuts a timeout down to the scrape interval
    source: VictoriaMetrics/VictoriaMetrics:lib/promscrape/config.go@v1.150.0
  - &data-volume
    id: volumes-name-refused-with-stateful-storage
    path: "spec.volumes[].name"
    when: [{path: spec.statefulStorage}, {path: spec.statefulMode, is: [true]}]
    unless: [{path: spec.daemonSetMode, is: [true]}]
    check: {noneOf: [persistent-queue-data]}
    releases: ">=0.69.0"
    why: the storage block makes a volume of this name, and the operator stops on a second
    fix: remove it or the storage block
    source: api/operator/v1beta1/vmextra_types.go
  references:
  - *mountedSecret
  - *mountedConfigMap
  - &credentials {id: credentials, path: .name, to: Secret, has: [{path: .key, is: key}], source: "api/operator/v1beta1/common_scrapeparams.go, api/operator/v1beta1/vmextra_types.go",
    at: ["spec.remoteWrite[].basicAuth.(username|password)", "spec.remoteWrite[].bearerTokenSecret", "spec.remoteWrite[].tlsConfig.(ca|cert).secret", "spec.remoteWrite[].tlsConfig.keySecret", spec.additionalScrapeConfigs]}
  makes:
  - {<<: *services, id: vmagent-services, names: [vmagent-<metadata.name>], labels: *vmagent-labels}
  - {<<: *customised, names: [vmagent-<metadata.name>*, <metadata.name>, <spec.serviceSpec.metadata.name>]}
  - {id: vmagent-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vmagent-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VLAgent
  versions: [v1]
  plural: vlagents
  source: internal/controller/operator/factory/vlagent/vlagent.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *patched
  - *overridden
  - *bare
  - *both
  - *memory
  - *resources
  - *twice
  - *affinity
  # The operator fills in a missing labelSelector.
  - &spread {path: spec.topologySpreadConstraints, type: topologySpreadConstraints}
  - *volumes
  - *tolerations
  - *nodeSelector
  - *podLabels
  - *env
  - *envFrom
  - {path: spec.containers, type: containers, defaults: never, supplies: {containers: [vlagent]}}
  - {path: spec.initContainers, type: initContainers, defaults: never, supplies: {initContainers: []}}
  - *service
  - {path: spec.podDisruptionBudget, type: disruptionBudgetSpec, unless: [{path: spec.k8sCollector.enabled, is: [true]}], complete: true, inline: true}
  - path: spec.storage.volumeClaimTemplate.spec
    type: claimSpec
    unless: [{path: spec.storage.emptyDir}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
  - {path: spec.claimTemplates, type: claims, unless: [{path: spec.k8sCollector.enabled, is: [true]}], complete: true}
  pods:
  - {<<: *unsized, labels: {app.kubernetes.io/name: vlagent, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  constraints:
  - id: vl-agent-name-fits-without-use-legacy-naming
    <<: *named-set
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.k8sCollector.enabled, is: [true]}]
    check: {name: {template: "vlagent-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    source: internal/controller/operator/factory/vlagent/vlagent.go
    when: []
  - {id: vl-agent-name-fits-with-service-spec, <<: *extra-service, check: {name: {template: "vlagent-<metadata.name>-additional-service", maxLength: 63}}}
  - *service-name
  - {id: vl-agent-service-spec-name-refused, <<: *same-service, check: {noneOf: ["vlagent-<metadata.name>"]}, source: internal/controller/operator/factory/vlagent/vlagent.go}
  - {id: vl-agent-remote-write-required, <<: *nowhere, source: api/operator/v1/vlagent_types.go}
  - id: vl-agent-storage-forbidden
    <<: *agent-storage-empty
    at: spec.storage
    unless: [{path: .(emptyDir|volumeClaimTemplate)}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
    when: []
  - id: vl-agent-requests-storage-required
    <<: *agent-storage-size
    at: spec.storage.volumeClaimTemplate
    unless: [{path: spec.storage.emptyDir}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
    when: []
  - id: vl-agent-volume-claim-template-ignored
    <<: *agent-storage-ignored
    at: spec.storage
    when: [{path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
  - id: vl-agent-requests-storage-grow-only
    <<: *agent-storage-shrunk
    at: spec.storage
    unless: [{path: .emptyDir}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}, sized-elsewhere]
    when: []
  - id: vl-agent-storage-class-name-immutable
    <<: *agent-storage-class
    at: spec.storage
    unless: [{path: .emptyDir}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
    when: []
  references: *mounted
  makes:
  - {<<: *services, id: vlagent-services, names: [vlagent-<metadata.name>], labels: {<<: *vmsingle-labels, app.kubernetes.io/name: vlagent}}
  - {<<: *customised, names: [vlagent-<metadata.name>*, <metadata.name>, <spec.serviceSpec.metadata.name>]}
  - {id: vlagent-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vlagent-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VMAlert
  versions: [v1beta1]
  plural: vmalerts
  source: internal/controller/operator/factory/vmalert/vmalert.go
  leaveAlone: [spec.securityContext, spec.extraArgs, spec.externalLabels]
  sites:
  - *patched
  - *overridden
  - *bare
  - *both
  - *memory
  - *resources
  - *twice
  - *affinity
  - *spread
  - *volumes
  - *tolerations
  - *nodeSelector
  - *podLabels
  - *env
  - *envFrom
  - {path: spec.containers, type: containers, defaults: never, supplies: {containers: [vmalert, config-reloader]}}
  - {path: spec.initContainers, type: initContainers, defaults: never, supplies: {initContainers: [config-init]}}
  - *service
  - *reloader
  - &budget {path: spec.podDisruptionBudget, type: disruptionBudgetSpec, complete: true, inline: true}
  pods:
  - {<<: *sized, labels: &vmalert-labels {app.kubernetes.io/name: vmalert, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *no-memory, labels: *vmalert-labels}
  - {<<: *no-cpu, labels: *vmalert-labels}
  constraints:
  - {id: vm-alert-name-fits-without-use-legacy-naming, <<: *named-service, check: {name: {template: "vmalert-<metadata.name>", format: serviceName}}}
  - {id: vm-alert-name-fits-with-service-spec, <<: *extra-service, check: {name: {template: "vmalert-<metadata.name>-additional-service", maxLength: 63}}}
  - *service-name
  - {id: vm-alert-service-spec-name-refused, <<: *same-service, check: {noneOf: ["vmalert-<metadata.name>"]}, source: internal/controller/operator/factory/vmalert/vmalert.go}
  - id: notifier-ignored
    path: spec.(notifier|notifiers|notifierConfigRef)
    when: [{path: "spec.extraArgs[notifier.blackhole]"}]
    check: ignored
    severity: warn
    why: with notifier.blackhole the operator passes no notifier
    fix: keep one of the two
    source: internal/controller/operator/factory/vmalert/vmalert.go
  - id: notifier-config-ref-ignored
    path: spec.notifierConfigRef
    when: [{path: spec.notifiers}]
    check: ignored
    severity: warn
    why: notifiers come first
    fix: keep one of the two
    source: internal/controller/operator/factory/vmalert/vmalert.go, api/operator/v1beta1/vmalert_types.go
  - id: notifiers-required
    path: spec.notifiers
    unless: [{path: [spec.(notifier|notifierConfigRef), "spec.extraArgs[notifier.blackhole]", "spec.extraArgs[notifier.url]", "spec.extraArgs[notifier.config]"]}]
    check: required
    releases: ">=0.68.0 <0.74.0"
    onlyIfKnown: true
    why: this release of the operator makes no pods for a VMAlert with no notifier
    fix: add one, or set notifier.blackhole in extraArgs
    source: internal/controller/operator/factory/vmalert/vmalert.go@v0.73.1
  references:
  - *mountedSecret
  - *mountedConfigMap
  - {<<: *credentials, at: ["spec.(datasource|remoteWrite|remoteRead|notifier).basicAuth.(username|password)", "spec.(datasource|remoteWrite|remoteRead|notifier).bearerTokenSecret", "spec.(datasource|remoteWrite|remoteRead|notifier).tlsConfig.(ca|cert).secret", "spec.(datasource|remoteWrite|remoteRead|notifier).tlsConfig.keySecret"]}
  makes:
  - {<<: *services, id: vmalert-services, names: [vmalert-<metadata.name>], labels: *vmalert-labels}
  - {<<: *customised, names: [vmalert-<metadata.name>*, <metadata.name>, <spec.serviceSpec.metadata.name>]}
  - {id: vmalert-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vmalert-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VMAlertmanager
  versions: [v1beta1]
  plural: vmalertmanagers
  source: internal/controller/operator/factory/vmalertmanager/statefulset.go
  # The operator does not pass extraEnvsFrom on for this kind.
  leaveAlone: [spec.securityContext, spec.extraArgs, spec.extraEnvsFrom]
  sites:
  - *patched
  - *overridden
  - *bare
  - *both
  - *memory
  - *resources
  - *twice
  - *affinity
  - *spread
  - *volumes
  - *tolerations
  - *nodeSelector
  - *podLabels
  - *env
  - path: spec.containers
    type: containers
    defaults: never
    supplies: {containers: [alertmanager, config-reloader], volumes: &vmalertmanager-volumes ["<spec.volumes[].name>", config-volume, templates-*, vmalertmanager-<metadata.name>-db, "<spec.claimTemplates[].metadata.name>", "<spec.storage.volumeClaimTemplate.metadata.name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [config-init], volumes: *vmalertmanager-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vmalertmanager-volumes}}
  - *service
  - *reloader
  - *budget
  - {path: spec.storage.volumeClaimTemplate.spec, type: claimSpec, unless: [{path: spec.storage.emptyDir}]}
  - {path: spec.claimTemplates, type: claims, complete: true}
  pods:
  - {<<: *sized, labels: &vmalertmanager-labels {app.kubernetes.io/name: vmalertmanager, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *no-memory, labels: *vmalertmanager-labels}
  - {<<: *no-cpu, labels: *vmalertmanager-labels}
  constraints:
  - id: vm-alertmanager-name-fits-without-use-legacy-naming
    <<: *named-set
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmalertmanager-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    source: internal/controller/operator/factory/vmalertmanager/statefulset.go
    when: []
  - {id: vm-alertmanager-name-fits-with-service-spec, <<: *extra-service, check: {name: {template: "vmalertmanager-<metadata.name>-additional-service", maxLength: 63}}}
  - *service-name
  - {id: vm-alertmanager-service-spec-name-refused, <<: *same-service, check: {noneOf: ["vmalertmanager-<metadata.name>"]}, source: internal/controller/operator/factory/vmalertmanager/statefulset.go}
  - &storage-empty
    id: vm-alertmanager-storage-forbidden
    <<: *agent-storage-empty
    at: spec.storage
    unless: [{path: .(emptyDir|volumeClaimTemplate)}]
    when: []
  - &storage-size
    id: vm-alertmanager-requests-storage-required
    <<: *agent-storage-size
    at: spec.storage.volumeClaimTemplate
    unless: [{path: spec.storage.emptyDir}]
    when: []
  - &storage-ignored
    id: vm-alertmanager-volume-claim-template-ignored
    <<: *agent-storage-ignored
    at: spec.storage
    when: [{path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
  - &storage-shrunk
    id: vm-alertmanager-requests-storage-grow-only
    <<: *agent-storage-shrunk
    at: spec.storage
    unless: [{path: .emptyDir}, sized-elsewhere]
    when: []
  - &storage-class
    id: vm-alertmanager-storage-class-name-immutable
    <<: *agent-storage-class
    at: spec.storage
    unless: [{path: .emptyDir}]
    when: []
  - id: config-secret-refused
    path: spec.configSecret
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vmalertmanager-<metadata.name>-config"]}
    why: the operator writes its own Secret under this name
    fix: rename your Secret
    source: api/operator/v1beta1/vmalertmanager_types.go
  - id: port-name-fits
    path: spec.portName
    unless: [{path: spec.listenLocal, is: [true]}]
    check: {name: {maxLength: 15, format: dnsLabel}}
    why: it names the container's port
    source: internal/controller/operator/factory/vmalertmanager/statefulset.go
  references:
  - *mountedSecret
  - *mountedConfigMap
  - {id: config-secret, path: spec.configSecret, to: Secret, has: [{value: alertmanager.yaml, is: key}], source: internal/controller/operator/factory/vmalertmanager/statefulset.go}
  makes:
  - {<<: *services, id: vmalertmanager-services, names: [vmalertmanager-<metadata.name>], labels: *vmalertmanager-labels}
  - {<<: *customised, names: [vmalertmanager-<metadata.name>*, <metadata.name>, <spec.serviceSpec.metadata.name>]}
  - {id: vmalertmanager-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vmalertmanager-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VMAuth
  versions: [v1beta1]
  plural: vmauths
  source: internal/controller/operator/factory/vmauth/vmauth.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *patched
  - *overridden
  - *bare
  - *both
  - *memory
  - *resources
  - *twice
  - *affinity
  - *topologySpreadConstraints
  - *volumes
  - *tolerations
  - *nodeSelector
  - *podLabels
  - *env
  - *envFrom
  - path: spec.containers
    type: containers
    defaults: never
    supplies: {containers: [vmauth, config-reloader], volumes: &vmauth-volumes ["<spec.volumes[].name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [config-init], volumes: *vmauth-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vmauth-volumes}}
  - *service
  - *reloader
  - *budget
  pods:
  - {<<: *sized, labels: &vmauth-labels {app.kubernetes.io/name: vmauth, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *no-memory, labels: *vmauth-labels}
  - {<<: *no-cpu, labels: *vmauth-labels}
  constraints:
  - {id: vm-auth-name-fits-without-use-legacy-naming, <<: *named-service, check: {name: {template: "vmauth-<metadata.name>", format: serviceName}}}
  - {id: vm-auth-name-fits-with-service-spec, <<: *extra-service, check: {name: {template: "vmauth-<metadata.name>-additional-service", maxLength: 63}}}
  - *service-name
  - {id: vm-auth-service-spec-name-refused, <<: *same-service, check: {noneOf: ["vmauth-<metadata.name>"]}, source: internal/controller/operator/factory/vmauth/vmauth.go}
  - {id: vm-auth-min-replicas-maximum, <<: *autoscaler, unless: []}
  - id: tls-hosts-ignored
    path: spec.ingress.tlsHosts
    unless: [{path: spec.ingress.tlsSecretName}]
    check: ignored
    severity: warn
    why: the operator uses these hosts only with a Secret
    fix: set tlsSecretName
    source: internal/controller/operator/factory/vmauth/vmauth.go
  references:
  - *mountedSecret
  - *mountedConfigMap
  - {id: config-secret, path: spec.configSecret, to: Secret, source: internal/controller/operator/factory/build/defaults.go}
  makes:
  - {<<: *services, id: vmauth-services, names: [vmauth-<metadata.name>], labels: *vmauth-labels}
  - {<<: *customised, names: [vmauth-<metadata.name>*, <metadata.name>, <spec.serviceSpec.metadata.name>]}
  - {id: vmauth-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vmauth-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VMAnomaly
  versions: [v1]
  plural: vmanomalies
  source: internal/controller/operator/factory/vmanomaly/statefulset.go
  # The operator does not pass extraEnvsFrom on for this kind.
  leaveAlone: [spec.securityContext, spec.extraArgs, spec.extraEnvsFrom]
  sites:
  - *patched
  - *overridden
  - *bare
  - *both
  - *memory
  - *resources
  - *twice
  - *sharded-affinity
  - *sharded-topologySpreadConstraints
  - *sharded-nodeSelector
  - *sharded-labels
  - *sharded-volumes
  - *sharded-tolerations
  - *sharded-env
  - {path: spec.containers, type: containers, defaults: never, supplies: {containers: [vmanomaly, config-reloader]}}
  - {path: spec.initContainers, type: initContainers, defaults: never, supplies: {initContainers: [config-init]}}
  - *budget
  - {path: spec.storage.volumeClaimTemplate.spec, type: claimSpec, unless: [{path: spec.storage.emptyDir}, *sharded-claim]}
  - {path: spec.claimTemplates, type: claims, unless: [*sharded-claims], complete: true}
  pods:
  - {<<: *unsized, labels: {app.kubernetes.io/name: vmanomaly, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  constraints:
  - id: vm-anomaly-name-fits
    <<: *named-set
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.shardCount, above: 1}]
    check: {name: {template: "vmanomaly-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    source: internal/controller/operator/factory/vmanomaly/statefulset.go
    when: []
  - id: name-fits-with-shard-count
    <<: *named-set
    when: [{path: spec.shardCount, above: 1}]
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmanomaly-<metadata.name>-0", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    source: internal/controller/operator/factory/vmanomaly/statefulset.go
  - *storage-empty
  - *storage-size
  - *storage-ignored
  - *storage-shrunk
  - *storage-class
  - id: license-required-without-skip-validation
    path: spec.license
    unless: [unchecked]
    check: required
    severity: warn
    why: vmanomaly is an enterprise program, and does not start without one
    fix: set license.key or license.keyRef
    source: api/operator/v1/vmanomaly_types.go
  references: *mounted
  makes:
  - {<<: *services, id: vmanomaly-services, names: [vmanomaly-<metadata.name>], labels: {<<: *vmsingle-labels, app.kubernetes.io/name: vmanomaly}}
  - {<<: *customised, when: [{path: spec.serviceSpec}], names: [vmanomaly-<metadata.name>*, <spec.serviceSpec.metadata.name>]}
  - {id: vmanomaly-account, kind: [ServiceAccount, Deployment, StatefulSet], names: [vmanomaly-<metadata.name>], source: internal/controller/operator/factory/build/service_account.go}

- group: operator.victoriametrics.com
  kind: VMCluster
  versions: [v1beta1]
  plural: vmclusters
  source: internal/controller/operator/factory/vmcluster/vmcluster.go
  leaveAlone: [spec.(vmstorage|vmselect|vminsert).(securityContext|extraArgs), spec.requestsLoadBalancer.spec.(securityContext|extraArgs)]
  sites:
  - <<: *patched
    path: spec.(vmstorage|vmselect|vminsert).resources
    when: [{path: "spec.(vmstorage|vmselect|vminsert).containers[].resources.*"}, {path: "spec.(vmstorage|vmselect|vminsert).containers[].name", is: [vmstorage, vmselect, vminsert]}]
  - path: spec.(vmstorage|vmselect|vminsert).resources
    type: resources
    when: [{path: "spec.(vmstorage|vmselect|vminsert).containers[].resources.*"}]
    defaults: never
    withheld: *ownAmounts
  - path: spec.(vmstorage|vmselect|vminsert).resources
    type: resources
    when: [{path: .(requests|limits).memory}, {path: .(requests|limits).cpu}]
    complete: true
    holds: [cpu, memory]
  - path: spec.(vmstorage|vmselect|vminsert).resources
    type: resources
    when: [{path: .(requests|limits).memory}]
    holds: [memory]
    withheld: *ownAmounts
  - {path: spec.(vmstorage|vmselect|vminsert).resources, type: resources, defaults: never, withheld: *ownAmounts}
  - {<<: *twice, path: spec.(vmstorage|vmselect|vminsert).(containers|initContainers)}
  - {path: spec.(vmstorage|vmselect|vminsert).affinity, type: affinity, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).topologySpreadConstraints, type: topologySpreadConstraints}
  - {path: spec.(vmstorage|vmselect|vminsert).volumes, type: volumes, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).tolerations, type: tolerations, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).extraEnvs, type: env, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).extraEnvsFrom, type: envFrom, complete: true}
  - path: spec.vmstorage.containers
    type: containers
    defaults: never
    supplies: {containers: [vmstorage, vmbackuper], volumes: &vmstorage-volumes ["<spec.vmstorage.volumes[].name>", vmstorage-db, "<spec.vmstorage.claimTemplates[].metadata.name>", "<spec.vmstorage.storage.volumeClaimTemplate.metadata.name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.vmstorage.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [vmbackuper-restore], volumes: *vmstorage-volumes}
  - {path: spec.vmstorage.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vmstorage-volumes}}
  - {path: spec.vmselect.containers, type: containers, defaults: never, supplies: {containers: [vmselect]}}
  - {path: spec.vmselect.initContainers, type: initContainers, defaults: never, supplies: {initContainers: []}}
  - path: spec.vminsert.containers
    type: containers
    defaults: never
    supplies: {containers: [vminsert], volumes: &vminsert-volumes ["<spec.vminsert.volumes[].name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.vminsert.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vminsert-volumes}
  - {path: spec.vminsert.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vminsert-volumes}}
  - {path: spec.(vmstorage|vmselect|vminsert).serviceSpec.spec, type: serviceSpec}
  - {path: spec.(vmstorage|vmselect|vminsert).podDisruptionBudget, type: disruptionBudgetSpec, complete: true, inline: true}
  - path: spec.(vmstorage|vmselect).storage.volumeClaimTemplate.spec
    type: claimSpec
    unless: [{path: spec.(vmstorage|vmselect).storage.emptyDir}]
  - {path: spec.(vmstorage|vmselect).claimTemplates, type: claims, complete: true}
  - {path: spec.vmstorage.vmBackup.resources, type: resources, defaults: never}
  - {path: spec.requestsLoadBalancer.spec.resources, type: resources, when: &balanced [{path: spec.requestsLoadBalancer.enabled, is: [true]}], defaults: never, withheld: *ownAmounts}
  - {path: spec.requestsLoadBalancer.spec.containers, type: containers, when: *balanced, defaults: never, supplies: {containers: [vmauth]}}
  pods:
  - &part-sized
    at: spec.vmstorage
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vmstorage-labels {app.kubernetes.io/name: vmstorage, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - &part-no-memory
    at: spec.vmstorage
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vmstorage-labels
    labelsFrom: .podMetadata.labels
  - &part-no-cpu
    at: spec.vmstorage
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vmstorage-labels
    labelsFrom: .podMetadata.labels
  - {<<: *part-sized, at: spec.vmselect, labels: &vmselect-labels {app.kubernetes.io/name: vmselect, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *part-no-memory, at: spec.vmselect, labels: *vmselect-labels}
  - {<<: *part-no-cpu, at: spec.vmselect, labels: *vmselect-labels}
  - {<<: *part-sized, at: spec.vminsert, labels: &vminsert-labels {app.kubernetes.io/name: vminsert, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *part-no-memory, at: spec.vminsert, labels: *vminsert-labels}
  - {<<: *part-no-cpu, at: spec.vminsert, labels: *vminsert-labels}
  constraints:
  - id: name-fits-with-vmstorage
    <<: *named-set
    when: [{path: spec.vmstorage}]
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmstorage-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    source: internal/controller/operator/factory/vmcluster/vmcluster.go
  - id: name-fits-with-vmselect
    <<: *named-set
    when: [{path: spec.vmselect}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.vmstorage}]
    check: {name: {template: "vmselect-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    source: internal/controller/operator/factory/vmcluster/vmcluster.go
  - id: name-fits-with-vminsert
    <<: *named-service
    when: [{path: spec.vminsert}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.(vmstorage|vmselect)}]
    check: {name: {template: "vminsert-<metadata.name>", format: serviceName}}
  - id: name-fits-with-service-spec
    <<: *extra-service
    when: [{path: spec.vmstorage.serviceSpec}]
    unless: [{path: spec.vmstorage.serviceSpec.metadata.name}, {path: spec.vmstorage.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmstorage-<metadata.name>-additional-service", maxLength: 63}}
  - id: name-fits-with-service-spec-2
    <<: *extra-service
    when: [{path: spec.vmselect.serviceSpec}]
    unless: [{path: spec.vmselect.serviceSpec.metadata.name}, {path: spec.vmselect.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmselect-<metadata.name>-additional-service", maxLength: 63}}
  - id: name-fits-with-service-spec-3
    <<: *extra-service
    when: [{path: spec.vminsert.serviceSpec}]
    unless: [{path: spec.vminsert.serviceSpec.metadata.name}, {path: spec.vminsert.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vminsert-<metadata.name>-additional-service", maxLength: 63}}
  - {id: vmstorage-service-spec-name-fits, <<: *service-name, at: spec.(vmstorage|vmselect|vminsert).serviceSpec}
  - {id: vmstorage-storage-forbidden, <<: *storage-empty, at: spec.(vmstorage|vmselect).storage}
  - id: vm-cluster-requests-storage-required
    <<: *storage-size
    at: spec.(vmstorage|vmselect).storage.volumeClaimTemplate
    unless: [{path: spec.(vmstorage|vmselect).storage.emptyDir}]
  - {id: vm-cluster-volume-claim-template-ignored, <<: *storage-ignored, at: spec.(vmstorage|vmselect).storage}
  - {id: vm-cluster-requests-storage-grow-only, <<: *storage-shrunk, at: spec.(vmstorage|vmselect).storage}
  - {id: vm-cluster-storage-class-name-immutable, <<: *storage-class, at: spec.(vmstorage|vmselect).storage}
  - {id: vm-cluster-min-replicas-maximum, <<: *autoscaler, at: spec.(vmstorage|vmselect|vminsert).hpa, unless: []}
  - id: vmselect-service-spec-name-refused
    <<: *same-service
    path: spec.vmselect.serviceSpec.metadata.name
    unless: [{path: spec.vmselect.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}, {path: spec.requestsLoadBalancer.enabled, is: [true]}]
    check: {noneOf: ["vmselect-<metadata.name>"]}
    source: internal/controller/operator/factory/vmcluster/vmcluster.go
  - id: vm-cluster-license-required
    <<: *backup-license
    when: [{path: spec.vmstorage.vmBackup}]
    unless: [{path: spec.vmstorage.vmBackup.acceptEULA, is: [true]}, unchecked]
    severity: deny
  - id: replication-factor-maximum
    path: spec.replicationFactor
    when: [{path: spec.vminsert}, {path: spec.vmstorage.replicaCount, above: 0}]
    unless: [{path: [spec.vminsert.extraArgs.storageNode, spec.vmstorage.hpa]}]
    check: {atMost: "<spec.vmstorage.replicaCount>"}
    severity: warn
    why: vminsert can't keep more copies than there are storage nodes
    fix: lower it, or add storage nodes
    source: internal/controller/operator/factory/vmcluster/vmcluster.go
  - id: vmstorage-volumes-name-refused
    <<: *data-volume
    path: "spec.vmstorage.volumes[].name"
    when: [{path: spec.vmstorage.storage}]
    unless: []
    check: {noneOf: ["<spec.vmstorage.storage.volumeClaimTemplate.metadata.name?vmstorage-db>"]}
  - {id: retention-period-refused-with-vmstorage, <<: *retention, when: [{path: spec.vmstorage}], unless: [{path: spec.vmstorage.extraArgs.retentionPeriod}]}
  - id: scale-down-forbidden
    path: spec.vmstorage.hpa.behaviour.scaleDown
    unless: [unchecked]
    check: forbidden
    why: the operator refuses rules for scaling storage nodes down
    source: api/operator/v1beta1/vmcluster_types.go
  references:
  - {id: mounted-secret, path: "spec.(vmstorage|vmselect|vminsert).secrets[]", to: Secret, source: *shared}
  - {id: mounted-config-map, path: "spec.(vmstorage|vmselect|vminsert).configMaps[]", to: ConfigMap, source: *shared}
  makes:
  - {<<: *services, id: vmcluster-services, names: &vm-parts [vmstorage-<metadata.name>, vmselect-<metadata.name>, vminsert-<metadata.name>],
    labels: {<<: *vmsingle-labels, app.kubernetes.io/name: "*", app.kubernetes.io/part-of: vmcluster}}
  - {id: workloads, kind: [Deployment, StatefulSet], names: *vm-parts, source: *built}
  - id: customised-services
    when: [parts-customised]
    kind: Service
    names: [vmstorage-<metadata.name>*, vmselect-<metadata.name>*, vminsert-<metadata.name>*, vmselectinternal-<metadata.name>, vminsertinternal-<metadata.name>,
      vmclusterlb-<metadata.name>*, <spec.*.serviceSpec.metadata.name>]
    source: internal/controller/operator/factory/build/service.go

- group: operator.victoriametrics.com
  kind: VLCluster
  versions: [v1]
  plural: vlclusters
  source: internal/controller/operator/factory/vlcluster/vlstorage.go, internal/controller/operator/factory/vlcluster/vlselect.go, internal/controller/operator/factory/vlcluster/vlinsert.go
  leaveAlone: [spec.(vlstorage|vlselect|vlinsert).(securityContext|extraArgs), spec.requestsLoadBalancer.spec.(securityContext|extraArgs)]
  sites:
  - <<: *patched
    path: spec.(vlstorage|vlselect|vlinsert).resources
    when: [{path: "spec.(vlstorage|vlselect|vlinsert).containers[].resources.*"}, {path: "spec.(vlstorage|vlselect|vlinsert).containers[].name", is: [vlstorage, vlselect, vlinsert]}]
  - path: spec.(vlstorage|vlselect|vlinsert).resources
    type: resources
    when: [{path: "spec.(vlstorage|vlselect|vlinsert).containers[].resources.*"}]
    defaults: never
    withheld: *ownAmounts
  - path: spec.(vlstorage|vlselect|vlinsert).resources
    type: resources
    when: [{path: .(requests|limits).memory}, {path: .(requests|limits).cpu}]
    complete: true
    holds: [cpu, memory]
  - path: spec.(vlstorage|vlselect|vlinsert).resources
    type: resources
    when: [{path: .(requests|limits).memory}]
    holds: [memory]
    withheld: *ownAmounts
  - {path: spec.(vlstorage|vlselect|vlinsert).resources, type: resources, defaults: never, withheld: *ownAmounts}
  - {<<: *twice, path: spec.(vlstorage|vlselect|vlinsert).(containers|initContainers)}
  - {path: spec.(vlstorage|vlselect|vlinsert).affinity, type: affinity, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).topologySpreadConstraints, type: topologySpreadConstraints}
  - {path: spec.(vlstorage|vlselect|vlinsert).volumes, type: volumes, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).tolerations, type: tolerations, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).extraEnvs, type: env, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).extraEnvsFrom, type: envFrom, complete: true}
  - path: spec.vlstorage.containers
    type: containers
    defaults: never
    supplies: {containers: [vlstorage], volumes: &vlstorage-volumes ["<spec.vlstorage.volumes[].name>", vlstorage-db, "<spec.vlstorage.claimTemplates[].metadata.name>", "<spec.vlstorage.storage.volumeClaimTemplate.metadata.name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.vlstorage.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vlstorage-volumes}
  - {path: spec.vlstorage.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vlstorage-volumes}}
  - path: spec.vlselect.containers
    type: containers
    defaults: never
    supplies: {containers: [vlselect], volumes: &vlselect-volumes ["<spec.vlselect.volumes[].name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.vlselect.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vlselect-volumes}
  - {path: spec.vlselect.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vlselect-volumes}}
  - path: spec.vlinsert.containers
    type: containers
    defaults: never
    supplies: {containers: [vlinsert], volumes: &vlinsert-volumes ["<spec.vlinsert.volumes[].name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.vlinsert.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vlinsert-volumes}
  - {path: spec.vlinsert.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vlinsert-volumes}}
  - {path: spec.(vlstorage|vlselect|vlinsert).serviceSpec.spec, type: serviceSpec}
  - {path: spec.(vlstorage|vlselect|vlinsert).podDisruptionBudget, type: disruptionBudgetSpec, complete: true, inline: true}
  - {path: spec.vlstorage.storage.volumeClaimTemplate.spec, type: claimSpec, unless: [{path: spec.vlstorage.storage.emptyDir}]}
  - {path: spec.vlstorage.claimTemplates, type: claims, complete: true}
  - {path: spec.requestsLoadBalancer.spec.resources, type: resources, when: *balanced, defaults: never, withheld: *ownAmounts}
  - {path: spec.requestsLoadBalancer.spec.containers, type: containers, when: *balanced, defaults: never, supplies: {containers: [vmauth]}}
  pods:
  - {<<: *part-sized, at: spec.vlstorage, labels: &vlstorage-labels {app.kubernetes.io/name: vlstorage, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *part-no-memory, at: spec.vlstorage, labels: *vlstorage-labels}
  - {<<: *part-no-cpu, at: spec.vlstorage, labels: *vlstorage-labels}
  - &part-unsized {<<: *part-no-memory, at: spec.vlselect, unless: [], labels: {app.kubernetes.io/name: vlselect, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *part-unsized, at: spec.vlinsert, labels: {app.kubernetes.io/name: vlinsert, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  constraints:
  - id: name-fits-with-vlstorage
    <<: *named-set
    when: [{path: spec.vlstorage}]
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlstorage-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    source: internal/controller/operator/factory/vlcluster/vlstorage.go
  - id: name-fits-with-vlselect
    <<: *named-service
    when: [{path: spec.(vlselect|vlinsert)}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.vlstorage}]
    check: {name: {template: "vlselect-<metadata.name>", format: serviceName}}
  - id: name-fits-with-service-spec-4
    <<: *extra-service
    when: [{path: spec.vlstorage.serviceSpec}]
    unless: [{path: spec.vlstorage.serviceSpec.metadata.name}, {path: spec.vlstorage.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlstorage-<metadata.name>-additional-service", maxLength: 63}}
  - id: name-fits-with-service-spec-5
    <<: *extra-service
    when: [{path: spec.vlselect.serviceSpec}]
    unless: [{path: spec.vlselect.serviceSpec.metadata.name}, {path: spec.vlselect.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlselect-<metadata.name>-additional-service", maxLength: 63}}
  - id: name-fits-with-service-spec-6
    <<: *extra-service
    when: [{path: spec.vlinsert.serviceSpec}]
    unless: [{path: spec.vlinsert.serviceSpec.metadata.name}, {path: spec.vlinsert.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlinsert-<metadata.name>-additional-service", maxLength: 63}}
  - {id: vlstorage-service-spec-name-fits, <<: *service-name, at: spec.(vlstorage|vlselect|vlinsert).serviceSpec}
  - {id: vlstorage-storage-forbidden, <<: *storage-empty, at: spec.vlstorage.storage}
  - id: vl-cluster-requests-storage-required
    <<: *storage-size
    at: spec.vlstorage.storage.volumeClaimTemplate
    unless: [{path: spec.vlstorage.storage.emptyDir}]
  - {id: vl-cluster-volume-claim-template-ignored, <<: *storage-ignored, at: spec.vlstorage.storage}
  - {id: vl-cluster-requests-storage-grow-only, <<: *storage-shrunk, at: spec.vlstorage.storage}
  - {id: vl-cluster-storage-class-name-immutable, <<: *storage-class, at: spec.vlstorage.storage}
  - {id: vl-cluster-min-replicas-maximum, <<: *autoscaler, at: spec.(vlstorage|vlselect|vlinsert).hpa, unless: []}
  - id: vlstorage-volumes-name-refused
    <<: *data-volume
    path: "spec.vlstorage.volumes[].name"
    when: [{path: spec.vlstorage.storage}]
    unless: []
    check: {noneOf: ["<spec.vlstorage.storage.volumeClaimTemplate.metadata.name?vlstorage-db>"]}
  - {id: vlstorage-retention-period-refused, <<: *retention, path: spec.vlstorage.retentionPeriod, unless: [{path: spec.vlstorage.extraArgs.retentionPeriod}]}
  references:
  - {id: mounted-secret, path: "spec.(vlstorage|vlselect|vlinsert).secrets[]", to: Secret, source: *shared}
  - {id: mounted-config-map, path: "spec.(vlstorage|vlselect|vlinsert).configMaps[]", to: ConfigMap, source: *shared}
  makes:
  - {<<: *services, id: vlcluster-services, names: &vl-parts [vlstorage-<metadata.name>, vlselect-<metadata.name>, vlinsert-<metadata.name>],
    labels: {<<: *vmsingle-labels, app.kubernetes.io/name: "*", app.kubernetes.io/part-of: vlcluster}}
  - {id: workloads, kind: [Deployment, StatefulSet], names: *vl-parts, source: *built}
  - id: customised-services
    when: [parts-customised]
    kind: Service
    names: [vlstorage-<metadata.name>*, vlselect-<metadata.name>*, vlinsert-<metadata.name>*, vlselectinternal-<metadata.name>, vlinsertinternal-<metadata.name>,
      vlclusterlb-<metadata.name>*, <spec.*.serviceSpec.metadata.name>]
    source: internal/controller/operator/factory/build/service.go

- group: operator.victoriametrics.com
  kind: VTCluster
  versions: [v1]
  plural: vtclusters
  source: internal/controller/operator/factory/vtcluster/storage.go, internal/controller/operator/factory/vtcluster/select.go, internal/controller/operator/factory/vtcluster/insert.go
  leaveAlone: [spec.(storage|select|insert).(securityContext|extraArgs), spec.requestsLoadBalancer.spec.(securityContext|extraArgs)]
  sites:
  - <<: *patched
    path: spec.(storage|select|insert).resources
    when: [{path: "spec.(storage|select|insert).containers[].resources.*"}, {path: "spec.(storage|select|insert).containers[].name", is: [vtstorage, vtselect, vtinsert]}]
  - path: spec.(storage|select|insert).resources
    type: resources
    when: [{path: "spec.(storage|select|insert).containers[].resources.*"}]
    defaults: never
    withheld: *ownAmounts
  - path: spec.(storage|select|insert).resources
    type: resources
    when: [{path: .(requests|limits).memory}, {path: .(requests|limits).cpu}]
    complete: true
    holds: [cpu, memory]
  - path: spec.(storage|select|insert).resources
    type: resources
    when: [{path: .(requests|limits).memory}]
    holds: [memory]
    withheld: *ownAmounts
  - {path: spec.(storage|select|insert).resources, type: resources, defaults: never, withheld: *ownAmounts}
  - {<<: *twice, path: spec.(storage|select|insert).(containers|initContainers)}
  - {path: spec.(storage|select|insert).affinity, type: affinity, complete: true}
  - {path: spec.(storage|select|insert).topologySpreadConstraints, type: topologySpreadConstraints}
  - {path: spec.(storage|select|insert).volumes, type: volumes, complete: true}
  - {path: spec.(storage|select|insert).tolerations, type: tolerations, complete: true}
  - {path: spec.(storage|select|insert).extraEnvs, type: env, complete: true}
  - {path: spec.(storage|select|insert).extraEnvsFrom, type: envFrom, complete: true}
  - path: spec.storage.containers
    type: containers
    defaults: never
    supplies: {containers: [vtstorage], volumes: &vtstorage-volumes ["<spec.storage.volumes[].name>", vtstorage-db, "<spec.storage.claimTemplates[].metadata.name>", "<spec.storage.storage.volumeClaimTemplate.metadata.name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.storage.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vtstorage-volumes}
  - {path: spec.storage.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vtstorage-volumes}}
  - path: spec.select.containers
    type: containers
    defaults: never
    supplies: {containers: [vtselect], volumes: &vtselect-volumes ["<spec.select.volumes[].name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.select.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vtselect-volumes}
  - {path: spec.select.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vtselect-volumes}}
  - path: spec.insert.containers
    type: containers
    defaults: never
    supplies: {containers: [vtinsert], volumes: &vtinsert-volumes ["<spec.insert.volumes[].name>", secret-*, configmap-*, license, tls-assets, config, config-out, kube-api-access, openshift-service-ca, vm-config-reload-auth-secret, remote-secrets]}
  - path: spec.insert.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *vtinsert-volumes}
  - {path: spec.insert.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *vtinsert-volumes}}
  - {path: spec.(storage|select|insert).serviceSpec.spec, type: serviceSpec}
  - {path: spec.(storage|select|insert).podDisruptionBudget, type: disruptionBudgetSpec, complete: true, inline: true}
  - {path: spec.storage.storage.volumeClaimTemplate.spec, type: claimSpec, unless: [{path: spec.storage.storage.emptyDir}]}
  - {path: spec.storage.claimTemplates, type: claims, complete: true}
  - {path: spec.requestsLoadBalancer.spec.resources, type: resources, when: *balanced, defaults: never, withheld: *ownAmounts}
  - {path: spec.requestsLoadBalancer.spec.containers, type: containers, when: *balanced, defaults: never, supplies: {containers: [vmauth]}}
  pods:
  - {<<: *part-unsized, at: spec.storage, labels: {app.kubernetes.io/name: vtstorage, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *part-unsized, at: spec.select, labels: {app.kubernetes.io/name: vtselect, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  - {<<: *part-unsized, at: spec.insert, labels: {app.kubernetes.io/name: vtinsert, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}}
  constraints:
  - id: name-fits-with-storage
    <<: *named-set
    when: [{path: spec.storage}]
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtstorage-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    source: internal/controller/operator/factory/vtcluster/storage.go
  - id: name-fits-with-select
    <<: *named-service
    when: [{path: spec.(select|insert)}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.storage}]
    check: {name: {template: "vtselect-<metadata.name>", format: serviceName}}
  - id: name-fits-with-service-spec-7
    <<: *extra-service
    when: [{path: spec.storage.serviceSpec}]
    unless: [{path: spec.storage.serviceSpec.metadata.name}, {path: spec.storage.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtstorage-<metadata.name>-additional-service", maxLength: 63}}
  - id: name-fits-with-service-spec-8
    <<: *extra-service
    when: [{path: spec.select.serviceSpec}]
    unless: [{path: spec.select.serviceSpec.metadata.name}, {path: spec.select.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtselect-<metadata.name>-additional-service", maxLength: 63}}
  - id: name-fits-with-service-spec-9
    <<: *extra-service
    when: [{path: spec.insert.serviceSpec}]
    unless: [{path: spec.insert.serviceSpec.metadata.name}, {path: spec.insert.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtinsert-<metadata.name>-additional-service", maxLength: 63}}
  - {id: storage-service-spec-name-fits, <<: *service-name, at: spec.(storage|select|insert).serviceSpec}
  - {id: storage-storage-forbidden, <<: *storage-empty, at: spec.storage.storage}
  - id: vt-cluster-requests-storage-required
    <<: *storage-size
    at: spec.storage.storage.volumeClaimTemplate
    unless: [{path: spec.storage.storage.emptyDir}]
  - {id: vt-cluster-volume-claim-template-ignored, <<: *storage-ignored, at: spec.storage.storage}
  - {id: vt-cluster-requests-storage-grow-only, <<: *storage-shrunk, at: spec.storage.storage}
  - {id: vt-cluster-storage-class-name-immutable, <<: *storage-class, at: spec.storage.storage}
  - {id: vt-cluster-min-replicas-maximum, <<: *autoscaler, at: spec.(storage|select|insert).hpa, unless: []}
  - id: storage-volumes-name-refused
    <<: *data-volume
    path: "spec.storage.volumes[].name"
    when: [{path: spec.storage.storage}]
    unless: []
    check: {noneOf: ["<spec.storage.storage.volumeClaimTemplate.metadata.name?vtstorage-db>"]}
  references:
  - {id: mounted-secret, path: "spec.(storage|select|insert).secrets[]", to: Secret, source: *shared}
  - {id: mounted-config-map, path: "spec.(storage|select|insert).configMaps[]", to: ConfigMap, source: *shared}
  makes:
  - {<<: *services, id: vtcluster-services, names: &vt-parts [vtstorage-<metadata.name>, vtselect-<metadata.name>, vtinsert-<metadata.name>],
    labels: {<<: *vmsingle-labels, app.kubernetes.io/name: "*", app.kubernetes.io/part-of: vtcluster}}
  - {id: workloads, kind: [Deployment, StatefulSet], names: *vt-parts, source: *built}
  - id: customised-services
    when: [parts-customised]
    kind: Service
    names: [vtstorage-<metadata.name>*, vtselect-<metadata.name>*, vtinsert-<metadata.name>*, vtselectinternal-<metadata.name>, vtinsertinternal-<metadata.name>,
      vtclusterlb-<metadata.name>*, <spec.*.serviceSpec.metadata.name>]
    source: internal/controller/operator/factory/build/service.go

- group: operator.victoriametrics.com
  kind: VMUser
  versions: [v1beta1]
  plural: vmusers
  source: api/operator/v1beta1/vmuser_types.go, internal/controller/operator/factory/vmauth/vmusers_config.go
  constraints:
  - id: bearer-token-forbidden
    path: spec.bearerToken
    when: [{path: spec.username}]
    unless: [unchecked]
    check: forbidden
    why: the operator skips a user with two ways to log in, and username is set too
    fix: keep one
    source: api/operator/v1beta1/vmuser_types.go
  - id: password-ref-forbidden
    path: spec.passwordRef
    when: [{path: spec.password}]
    unless: [unchecked]
    check: forbidden
    why: the operator skips a user with both this and password
    fix: keep one
    source: api/operator/v1beta1/vmuser_types.go
  - id: static-forbidden
    at: "spec.targetRefs[]"
    path: .static
    when: [{path: .crd}]
    unless: [unchecked]
    check: forbidden
    why: the operator skips a user whose target has both this and crd
    fix: keep one
    source: api/operator/v1beta1/vmuser_types.go
  - id: static-required
    at: "spec.targetRefs[]"
    path: .static
    unless: [{path: .(crd|name)}, unchecked]
    check: required
    why: the operator skips a user whose target leads nowhere
    fix: set it or crd
    source: api/operator/v1beta1/vmuser_types.go
  - id: url-allowed
    path: ["spec.targetRefs[].static.url", "spec.targetRefs[].static.urls[]"]
    unless: [unchecked]
    check: {oneOf: ["http://*", "https://*", "HTTP*"]}
    why: the operator skips a user whose target has another scheme or none
    fix: start it with http:// or https://
    source: api/operator/v1beta1/vmuser_types.go
  references:
  - {id: user-login, at: spec.(passwordRef|tokenRef), path: .name, to: Secret, has: [{path: .key, is: key}], source: api/operator/v1beta1/vmuser_types.go}
  - {id: user-target, at: "spec.targetRefs[].crd", path: .name, to: [VMSingle, VMAgent, VMAlert, VMAlertmanager, VMAnomaly, VLSingle, VLAgent, VTSingle], kindFrom: .kind,
    namespaceFrom: .namespace, source: &users api/operator/v1beta1/vmuser_types.go}
  - {id: user-vmcluster, at: "spec.targetRefs[].crd", when: [{path: .kind, is: [VMCluster/*]}], path: .name, to: VMCluster, namespaceFrom: .namespace, source: *users}
  - {id: user-vlcluster, at: "spec.targetRefs[].crd", when: [{path: .kind, is: [VLCluster/*]}], path: .name, to: VLCluster, namespaceFrom: .namespace, source: *users}
  - {id: user-vtcluster, at: "spec.targetRefs[].crd", when: [{path: .kind, is: [VTCluster/*]}], path: .name, to: VTCluster, namespaceFrom: .namespace, source: *users}
  makes:
  - {id: user-secret, unless: [{path: spec.disable_secret_creation, is: [true]}], kind: Secret, names: [vmuser-<metadata.name>], source: *users}
  - {id: legacy-secret, when: [{path: spec.useLegacyNaming, is: [true]}], kind: Secret, names: [<metadata.name>], source: *users}

- group: operator.victoriametrics.com
  kind: VMRule
  versions: [v1beta1]
  plural: vmrules
  source: api/operator/v1beta1/vmrule_types.go, internal/controller/operator/factory/vmalert/rules.go
  leaveAlone: [spec.groups]
  constraints:
  - id: groups-name-unique
    path: "spec.groups[].name"
    unless: [unchecked]
    check: unique
    why: the operator skips the whole object
    source: api/operator/v1beta1/vmrule_types.go
  - id: alert-required
    at: "spec.groups[].rules[]"
    path: .alert
    unless: [{path: .record}, unchecked]
    check: required
    why: a rule must alert or record, or the operator skips the whole object
    fix: set it or record
    source: api/operator/v1beta1/vmrule_types.go
  - id: alert-forbidden
    at: "spec.groups[].rules[]"
    path: .alert
    when: [{path: .record}]
    unless: [unchecked]
    check: forbidden
    why: a rule alerts or records, and the operator skips the whole object if it does both
    fix: keep one
    source: api/operator/v1beta1/vmrule_types.go

- group: operator.victoriametrics.com
  kind: VMAlertmanagerConfig
  versions: [v1beta1]
  plural: vmalertmanagerconfigs
  source: api/operator/v1beta1/vmalertmanagerconfig_types.go
  leaveAlone: [spec.receivers]
  constraints:
  - &receiver
    id: receiver-allowed
    path: [spec.route.receiver, "spec.route.routes[].receiver"]
    unless: [unchecked]
    check: {oneOf: ["<spec.receivers[].name>"]}
    why: a route can name only a receiver of this object, or the operator skips the whole object
    source: api/operator/v1beta1/vmalertmanagerconfig_types.go
  - {id: receivers-name-unique, <<: *receiver, path: "spec.receivers[].name", check: unique, why: the operator skips the whole object}
  # The CRD has no schema for nested routes.
  - id: routes-refused
    <<: *receiver
    path: "spec.route.routes[].*"
    ofKey: true
    check: {noneOf: [match, match_re, groupBy, groupWait, groupInterval, repeatInterval]}
    why: the operator skips the whole object if a route has a key that it does not know
    fix: use matchers, and keys such as group_by and repeat_interval

- group: operator.victoriametrics.com
  kind: VMServiceScrape
  versions: [v1beta1]
  plural: vmservicescrapes
  source: api/operator/v1beta1/vmservicescrape_types.go
  constraints:
  - &scrape-timeout {id: endpoints-scrape-timeout-maximum, <<: *timeout, at: "spec.endpoints[]", check: {noLongerThan: "<.(interval|scrape_interval)>"}}
  - &port-number
    id: endpoints-port-refused
    at: "spec.endpoints[]"
    path: .port
    when: [{path: .port, above: 0}]
    check: {noneOf: ["*"]}
    severity: warn
    why: it is matched against the names of ports, so a number finds no target
    fix: write the port's name
    source: internal/controller/operator/factory/vmscrapes/servicescrape.go, internal/controller/operator/factory/vmscrapes/podscrape.go
  references:
  - &scraped
    id: scraped-services
    selector: spec.selector
    to: Service
    namespaceFrom: "spec.namespaceSelector.matchNames[]"
    anyNamespaceWhen: [{path: spec.namespaceSelector.any, is: [true]}]
    has: [{path: "spec.endpoints[].port", is: portName}]
    source: api/operator/v1beta1/vmservicescrape_types.go
  - {<<: *credentials, at: ["spec.endpoints[].basicAuth.(username|password)", "spec.endpoints[].bearerTokenSecret", "spec.endpoints[].tlsConfig.(ca|cert).secret", "spec.endpoints[].tlsConfig.keySecret", "spec.endpoints[].authorization.credentials"]}

- group: operator.victoriametrics.com
  kind: VMPodScrape
  versions: [v1beta1]
  plural: vmpodscrapes
  source: api/operator/v1beta1/vmpodscrape_types.go
  constraints:
  - {id: pod-metrics-endpoints-scrape-timeout-maximum, <<: *scrape-timeout, at: "spec.podMetricsEndpoints[]"}
  - {id: pod-metrics-endpoints-port-refused, <<: *port-number, at: "spec.podMetricsEndpoints[]"}
  references:
  - {<<: *scraped, id: scraped-pods, to: Pod, has: [{path: "spec.podMetricsEndpoints[].port", is: portName}], source: api/operator/v1beta1/vmpodscrape_types.go}
  - {<<: *credentials, at: ["spec.podMetricsEndpoints[].basicAuth.(username|password)", "spec.podMetricsEndpoints[].bearerTokenSecret", "spec.podMetricsEndpoints[].tlsConfig.(ca|cert).secret", "spec.podMetricsEndpoints[].tlsConfig.keySecret", "spec.podMetricsEndpoints[].authorization.credentials"]}

- group: operator.victoriametrics.com
  kind: VMStaticScrape
  versions: [v1beta1]
  plural: vmstaticscrapes
  source: api/operator/v1beta1/vmstaticscrape_types.go
  leaveAlone: ["spec.targetEndpoints[].labels"]
  constraints: [{id: target-endpoints-scrape-timeout-maximum, <<: *scrape-timeout, at: "spec.targetEndpoints[]"}]
  references:
  - {<<: *credentials, at: ["spec.targetEndpoints[].basicAuth.(username|password)", "spec.targetEndpoints[].bearerTokenSecret", "spec.targetEndpoints[].tlsConfig.(ca|cert).secret", "spec.targetEndpoints[].tlsConfig.keySecret", "spec.targetEndpoints[].authorization.credentials"]}

- group: operator.victoriametrics.com
  kind: VMNodeScrape
  versions: [v1beta1]
  plural: vmnodescrapes
  source: api/operator/v1beta1/vmnodescrape_types.go
  # By default the operator makes relabeling rules of it, and never parses it.
  leaveAlone: [spec.selector]
  constraints: &own-timeout [{id: vm-node-scrape-scrape-timeout-maximum, <<: *scrape-timeout, at: spec}]
  references: &own-credentials
  - {<<: *credentials, at: ["spec.basicAuth.(username|password)", "spec.bearerTokenSecret", "spec.tlsConfig.(ca|cert).secret", "spec.tlsConfig.keySecret", "spec.authorization.credentials"]}

- group: operator.victoriametrics.com
  kind: VMProbe
  versions: [v1beta1]
  plural: vmprobes
  source: api/operator/v1beta1/vmprobe_types.go
  leaveAlone: [spec.targets.(static|staticConfig).labels]
  constraints: *own-timeout
  references: *own-credentials

- group: operator.victoriametrics.com
  kind: VMScrapeConfig
  versions: [v1beta1]
  plural: vmscrapeconfigs
  source: api/operator/v1beta1/vmscrapeconfig_types.go
  leaveAlone: ["spec.staticConfigs[].labels"]
  constraints: *own-timeout
  references: *own-credentials

operator:
  newest: 0.74.1
  images: [victoriametrics/operator]
  packages: [victoriametrics-operator]
  source: internal/manager/manager.go
  watch:
    variables: [WATCH_NAMESPACE]
    whenUnset: all
    source: internal/config/config.go
  kubernetes:
  - {releases: ">=0.20.0 <0.29.0", max: "1.24", maxApi: policy/v1beta1 PodDisruptionBudget, source: controllers/vmcluster_controller.go@v0.28.5}
  - {releases: ">=0.29.0 <0.30.3", max: "1.25", source: docs/CHANGELOG.md}
  flags:
    parser: go
    known:
    - {name: client.burst, releases: ">=0.47.0"}
    - {name: client.qps, releases: ">=0.47.0"}
    - {name: controller.cacheSyncTimeout, releases: ">=0.28.3"}
    - {name: controller.disableCRDOwnership, boolean: true}
    - {name: controller.disableCacheFor, releases: ">=0.48.0"}
    - {name: controller.disableReconcileFor, releases: ">=0.48.3"}
    - {name: controller.maxConcurrentReconciles, releases: ">=0.30.1"}
    - {name: controller.prometheusCRD.resyncPeriod, releases: ">=0.42.2"}
    - {name: controller.statusLastUpdateTimeTTL, releases: ">=0.52.0"}
    - {name: default.kubernetesVersion.major, releases: ">=0.23.2"}
    - {name: default.kubernetesVersion.minor, releases: ">=0.23.2"}
    - {name: disableSecretKeySpaceTrim, boolean: true, releases: ">=0.48.0"}
    - {name: enable-leader-election, boolean: true, releases: "<0.46.0"}
    - {name: health-probe-bind-address, releases: ">=0.46.0"}
    - {name: http.listenAddr, releases: "<0.45.0"}
    - {name: http.readyListenAddr, releases: ">=0.30.1 <0.46.0"}
    - {name: leader-elect, boolean: true, releases: ">=0.46.0"}
    - {name: leader-elect-id, releases: ">=0.58.0"}
    - {name: leader-elect-lease-duration, releases: ">=0.59.0"}
    - {name: leader-elect-namespace, releases: ">=0.58.0"}
    - {name: leader-elect-renew-deadline, releases: ">=0.59.0"}
    - {name: loggerJSONFields, releases: ">=0.50.0"}
    - {name: metrics-addr, releases: "<0.46.0"}
    - {name: metrics-bind-address, releases: ">=0.46.0"}
    - {name: mtls.CAName, releases: ">=0.47.0"}
    - {name: mtls.enable, boolean: true, releases: ">=0.47.0"}
    - {name: pprof-addr, releases: ">=0.45.0"}
    - {name: printDefaults, boolean: true, releases: ">=0.38.0"}
    - {name: printFormat, releases: ">=0.38.0"}
    - {name: tls.certDir, releases: ">=0.47.0"}
    - {name: tls.certName, releases: ">=0.47.0"}
    - {name: tls.enable, boolean: true, releases: ">=0.47.0"}
    - {name: tls.keyName, releases: ">=0.47.0"}
    - {name: webhook.certDir}
    - {name: webhook.certName}
    - {name: webhook.enable, boolean: true}
    - {name: webhook.keyName}
    - {name: webhook.port, releases: ">=0.48.0"}
    source: internal/manager/manager.go, internal/controller/operator/controllers.go
