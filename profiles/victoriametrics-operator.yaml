name: victoriametrics-operator
title: VictoriaMetrics Operator
upstream: {repo: VictoriaMetrics/operator, tag: v0.74.1}
kinds:
- group: operator.victoriametrics.com
  kind: VMSingle
  versions: [v1beta1]
  plural: vmsingles
  source: internal/controller/operator/factory/vmsingle/vmsingle.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  # securityContext mixes a pod's settings with a container's.
  leaveAlone: [spec.securityContext, spec.extraArgs, spec.externalLabels]
  sites:
  # The operator has its own amounts for a resource that is not mentioned, and a default would switch them off.
  - &overridden {path: spec.resources, type: resources, when: [{path: "spec.containers[].resources.*"}], defaults: never}
  - &both
    path: spec.resources
    type: resources
    when: [{path: .(requests|limits).memory}, {path: .(requests|limits).cpu}]
    complete: true
    holds: [cpu, memory]
  - &memory {path: spec.resources, type: resources, when: [{path: .(requests|limits).memory}], complete: true, holds: [memory]}
  - &resources {path: spec.resources, type: resources, complete: true, defaults: never}
  - &affinity {path: spec.affinity, type: affinity, complete: true}
  - &topologySpreadConstraints {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - &nodeSelector {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - &labels {path: spec.podMetadata.labels, type: labels, complete: true}
  - &volumes {path: spec.volumes, type: volumes, complete: true}
  - &tolerations {path: spec.tolerations, type: tolerations, complete: true}
  - &env {path: spec.extraEnvs, type: env, complete: true}
  - &envFrom {path: spec.extraEnvsFrom, type: envFrom, complete: true}
  - &annotations {path: spec.podMetadata.annotations, type: annotations, complete: true}
  - &probes {path: spec.(livenessProbe|readinessProbe|startupProbe), type: probe}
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
  # The resources are known only where both requests are written.
  pods:
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vmsingle-labels {app.kubernetes.io/name: vmsingle, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmsingle-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmsingle-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmsingle-<metadata.name>", format: serviceName}}
    why: the operator names a Service vmsingle-NAME
    source: internal/controller/operator/factory/build/service.go
  - path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmsingle-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vmsingle-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - &service-name
    at: spec.serviceSpec
    path: .metadata.name
    unless: [{path: .useAsDefault, is: [true]}]
    check: {name: {format: serviceName}}
    why: it names a Service
    source: internal/controller/operator/factory/build/service.go
  - path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vmsingle-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: api/operator/v1beta1/vmsingle_types.go
  - &single-size
    path: spec.storage.resources.requests.storage
    when: [{path: spec.storage.(storageClassName|accessModes|volumeName)}]
    check: required
    severity: warn
    why: with no size the operator makes no claim, so the data goes with the pod
    fix: write a size such as 10Gi
    source: internal/controller/operator/factory/vmsingle/vmsingle.go, internal/controller/operator/factory/vlsingle/vlsingle.go, internal/controller/operator/factory/vtsingle/vtsingle.go
  - &single-shrunk
    path: spec.storage.resources.requests.storage
    check: growOnly
    why: a claim can't shrink, so the operator leaves it as it is
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - &single-class
    path: spec.storage.storageClassName
    check: immutableOnceSet
    severity: warn
    why: the operator leaves the existing claim as it is
    fix: replace the claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - &single-data
    path: "spec.volumes[].name"
    when: [{path: spec.storage.resources.requests.storage, above: 0}]
    check: {noneOf: [data]}
    releases: ">=0.74.0"
    why: the operator stops on a volume of this name beside spec.storage's claim
    fix: remove it or spec.storage
    source: internal/controller/operator/factory/build/container.go
  - path: spec.license
    when: [{path: spec.vmBackup}]
    unless: [{path: spec.vmBackup.acceptEULA, is: [true]}, {path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: required
    severity: warn
    why: vmbackupmanager is an enterprise program, and does not start without one
    fix: set license.key or license.keyRef
    source: api/operator/v1beta1/vmcluster_types.go

- group: operator.victoriametrics.com
  kind: VLSingle
  versions: [v1]
  plural: vlsingles
  source: internal/controller/operator/factory/vlsingle/vlsingle.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *overridden
  - *both
  - *memory
  - *resources
  - *affinity
  - *topologySpreadConstraints
  - *nodeSelector
  - *labels
  - *volumes
  - *tolerations
  - *env
  - *envFrom
  - *annotations
  - *probes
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
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vlsingle-labels {app.kubernetes.io/name: vlsingle, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vlsingle-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vlsingle-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlsingle-<metadata.name>", format: serviceName}}
    why: the operator names a Service vlsingle-NAME
    source: internal/controller/operator/factory/build/service.go
  - path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlsingle-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vlsingle-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - *service-name
  - path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vlsingle-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: api/operator/v1/vlsingle_types.go
  - *single-size
  - *single-shrunk
  - *single-class
  - *single-data

- group: operator.victoriametrics.com
  kind: VTSingle
  versions: [v1]
  plural: vtsingles
  source: internal/controller/operator/factory/vtsingle/vtsingle.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *overridden
  - *both
  - *memory
  - *resources
  - *affinity
  - *topologySpreadConstraints
  - *nodeSelector
  - *labels
  - *volumes
  - *tolerations
  - *env
  - *envFrom
  - *annotations
  - *probes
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
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vtsingle-labels {app.kubernetes.io/name: vtsingle, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vtsingle-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vtsingle-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtsingle-<metadata.name>", format: serviceName}}
    why: the operator names a Service vtsingle-NAME
    source: internal/controller/operator/factory/build/service.go
  - path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtsingle-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vtsingle-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - *service-name
  - path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vtsingle-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: api/operator/v1/vtsingle_types.go
  - *single-size
  - *single-shrunk
  - *single-class
  - *single-data

- group: operator.victoriametrics.com
  kind: VMAgent
  versions: [v1beta1]
  plural: vmagents
  source: internal/controller/operator/factory/vmagent/vmagent.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  leaveAlone: [spec.securityContext, spec.extraArgs, spec.externalLabels]
  sites:
  - *overridden
  - *both
  - *memory
  - *resources
  # %SHARD_NUM% is replaced throughout the pod.
  - &sharded-affinity {path: spec.affinity, type: affinity, complete: true, relax: [invalid-label]}
  - &sharded-topologySpreadConstraints {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true, relax: [invalid-label]}
  - &sharded-nodeSelector {path: spec.nodeSelector, type: nodeSelector, complete: true, relax: [invalid-label]}
  - &sharded-labels {path: spec.podMetadata.labels, type: labels, complete: true, relax: [invalid-label]}
  - &sharded-volumes {path: spec.volumes, type: volumes, complete: true, soften: [invalid-volume]}
  - *tolerations
  - *env
  - *envFrom
  - *annotations
  - *probes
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
    unless: [{path: spec.statefulStorage.emptyDir}]
  - {path: spec.claimTemplates, type: claims, when: [{path: spec.statefulMode, is: [true]}], complete: true}
  pods:
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vmagent-labels {app.kubernetes.io/name: vmagent, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmagent-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmagent-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.statefulMode, is: [true]}]
    check: {name: {template: "vmagent-<metadata.name>", format: serviceName}}
    why: the operator names a Service vmagent-NAME
    source: internal/controller/operator/factory/vmagent/vmagent.go
  - path: metadata.name
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.shardCount, above: 1}, {path: spec.daemonSetMode, is: [true]}]
    check: {name: {template: "vmagent-<metadata.name>", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vmagent-NAME, and its pods' labels add 11 characters
    source: internal/controller/operator/factory/vmagent/vmagent.go
  - path: metadata.name
    when: [{path: spec.statefulMode, is: [true]}, {path: spec.shardCount, above: 1}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.daemonSetMode, is: [true]}]
    check: {name: {template: "vmagent-<metadata.name>-0", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vmagent-NAME-0, and its pods' labels add 11 characters
    source: internal/controller/operator/factory/build/shard.go
  - path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmagent-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vmagent-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - *service-name
  - path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vmagent-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: api/operator/v1beta1/vmagent_types.go
  - at: spec.statefulStorage
    path: .
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: .(emptyDir|volumeClaimTemplate)}, {path: spec.daemonSetMode, is: [true]}]
    check: forbidden
    why: with no emptyDir in it the operator makes a claim with no size, so no pod starts
    fix: remove it, or set volumeClaimTemplate.spec.resources.requests.storage in it
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.statefulStorage.volumeClaimTemplate
    path: .spec.resources.requests.storage
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: spec.statefulStorage.emptyDir}, {path: spec.daemonSetMode, is: [true]}]
    check: required
    why: the operator adds no size, so the claim is refused and no pod starts
    fix: write a size such as 10Gi
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.statefulStorage
    path: .volumeClaimTemplate
    when: [{path: spec.statefulMode, is: [true]}, {path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
    check: ignored
    severity: warn
    why: emptyDir comes first, so the data goes with the pod
    fix: keep one of the two
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.statefulStorage
    path: .volumeClaimTemplate.spec.resources.requests.storage
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: .emptyDir}, {path: spec.daemonSetMode, is: [true]}]
    check: growOnly
    why: claims can't shrink, so the operator leaves them as they are
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - at: spec.statefulStorage
    path: .volumeClaimTemplate.spec.storageClassName
    when: [{path: spec.statefulMode, is: [true]}]
    unless: [{path: .emptyDir}, {path: spec.daemonSetMode, is: [true]}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims keep their class
    fix: replace each claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - &autoscaler
    at: spec.hpa
    path: .minReplicas
    check: {atMost: "<.maxReplicas>"}
    why: an autoscaler with a minimum above its maximum is refused
    source: api/operator/v1beta1/vmextra_types.go
  - path: [spec.statefulStorage.volumeClaimTemplate.spec.resources.requests.storage, spec.claimTemplates]
    unless: [{path: spec.statefulMode, is: [true]}]
    check: ignored
    severity: warn
    why: without statefulMode the operator makes no claims, so the queue goes with the pod
    fix: set spec.statefulMode, or remove it
    source: internal/controller/operator/factory/vmagent/vmagent.go
  - path: spec.statefulMode
    when: [{path: spec.daemonSetMode, is: [true]}]
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: {noneOf: [true]}
    why: daemonSetMode comes first
    fix: keep one of the two
    source: internal/controller/operator/factory/vmagent/vmagent.go, api/operator/v1beta1/vmagent_types.go
  - path: spec.(podDisruptionBudget|hpa)
    when: [{path: spec.daemonSetMode, is: [true]}]
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: ignored
    severity: warn
    why: the operator makes none in daemonSetMode
    source: internal/controller/operator/factory/vmagent/vmagent.go, api/operator/v1beta1/vmagent_types.go
  - path: spec.remoteWrite
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}, {path: "spec.extraArgs[remoteWrite.url]"}]
    check: required
    severity: warn
    why: the agent has nowhere to send its data
    fix: add an item with a url
    source: api/operator/v1beta1/vmagent_types.go

- group: operator.victoriametrics.com
  kind: VLAgent
  versions: [v1]
  plural: vlagents
  source: internal/controller/operator/factory/vlagent/vlagent.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *overridden
  - *both
  - *memory
  - *resources
  - *affinity
  - *topologySpreadConstraints
  - *nodeSelector
  - *labels
  - *volumes
  - *tolerations
  - *env
  - *envFrom
  - *annotations
  - *probes
  - {path: spec.containers, type: containers, defaults: never, supplies: {containers: [vlagent]}}
  - {path: spec.initContainers, type: initContainers, defaults: never, supplies: {initContainers: []}}
  - *service
  - &budget {path: spec.podDisruptionBudget, type: disruptionBudgetSpec, complete: true, inline: true}
  - path: spec.storage.volumeClaimTemplate.spec
    type: claimSpec
    unless: [{path: spec.storage.emptyDir}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
  - {path: spec.claimTemplates, type: claims, unless: [{path: spec.k8sCollector.enabled, is: [true]}], complete: true}
  pods:
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vlagent-labels {app.kubernetes.io/name: vlagent, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vlagent-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vlagent-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.k8sCollector.enabled, is: [true]}]
    check: {name: {template: "vlagent-<metadata.name>", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vlagent-NAME, and its pods' labels add 11 characters
    source: internal/controller/operator/factory/vlagent/vlagent.go
  - path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlagent-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vlagent-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - *service-name
  - path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vlagent-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: api/operator/v1/vlagent_types.go
  - path: spec.remoteWrite
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}, {path: "spec.extraArgs[remoteWrite.url]"}]
    check: required
    severity: warn
    why: the agent has nowhere to send its data
    fix: add an item with a url
    source: api/operator/v1/vlagent_types.go
  - at: spec.storage
    path: .
    unless: [{path: .(emptyDir|volumeClaimTemplate)}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
    check: forbidden
    why: with no emptyDir in it the operator makes a claim with no size, so no pod starts
    fix: remove it, or set volumeClaimTemplate.spec.resources.requests.storage in it
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.storage.volumeClaimTemplate
    path: .spec.resources.requests.storage
    unless: [{path: spec.storage.emptyDir}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
    check: required
    why: the operator adds no size, so the claim is refused and no pod starts
    fix: write a size such as 10Gi
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.storage
    path: .volumeClaimTemplate
    when: [{path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
    check: ignored
    severity: warn
    why: emptyDir comes first, so the data goes with the pod
    fix: keep one of the two
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.storage
    path: .volumeClaimTemplate.spec.resources.requests.storage
    unless: [{path: .emptyDir}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
    check: growOnly
    why: claims can't shrink, so the operator leaves them as they are
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - at: spec.storage
    path: .volumeClaimTemplate.spec.storageClassName
    unless: [{path: .emptyDir}, {path: spec.k8sCollector.enabled, is: [true]}, {path: spec.tmpDataPath}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims keep their class
    fix: replace each claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go

- group: operator.victoriametrics.com
  kind: VMAlert
  versions: [v1beta1]
  plural: vmalerts
  source: internal/controller/operator/factory/vmalert/vmalert.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  leaveAlone: [spec.securityContext, spec.extraArgs, spec.externalLabels]
  sites:
  - *overridden
  - *both
  - *memory
  - *resources
  - *affinity
  - *topologySpreadConstraints
  - *nodeSelector
  - *labels
  - *volumes
  - *tolerations
  - *env
  - *envFrom
  - *annotations
  - *probes
  - {path: spec.containers, type: containers, defaults: never, supplies: {containers: [vmalert, config-reloader]}}
  - {path: spec.initContainers, type: initContainers, defaults: never, supplies: {initContainers: [config-init]}}
  - *service
  - *reloader
  - *budget
  pods:
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vmalert-labels {app.kubernetes.io/name: vmalert, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmalert-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmalert-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmalert-<metadata.name>", format: serviceName}}
    why: the operator names a Service vmalert-NAME
    source: internal/controller/operator/factory/build/service.go
  - path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmalert-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vmalert-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - *service-name
  - path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vmalert-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: api/operator/v1beta1/vmalert_types.go
  - path: spec.(notifier|notifiers|notifierConfigRef)
    when: [{path: "spec.extraArgs[notifier.blackhole]"}]
    check: ignored
    severity: warn
    why: with notifier.blackhole the operator passes no notifier
    fix: keep one of the two
    source: internal/controller/operator/factory/vmalert/vmalert.go
  - path: spec.notifierConfigRef
    when: [{path: spec.notifiers}]
    check: ignored
    why: notifiers come first
    fix: keep one of the two
    source: internal/controller/operator/factory/vmalert/vmalert.go, api/operator/v1beta1/vmalert_types.go

- group: operator.victoriametrics.com
  kind: VMAlertmanager
  versions: [v1beta1]
  plural: vmalertmanagers
  source: internal/controller/operator/factory/vmalertmanager/statefulset.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *overridden
  - *both
  - *memory
  - *resources
  - *affinity
  - *topologySpreadConstraints
  - *nodeSelector
  - *labels
  - *volumes
  - *tolerations
  - *env
  - *envFrom
  - *annotations
  - *probes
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
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vmalertmanager-labels {app.kubernetes.io/name: vmalertmanager, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmalertmanager-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmalertmanager-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmalertmanager-<metadata.name>", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vmalertmanager-NAME, and its pods' labels add 11 characters
    source: internal/controller/operator/factory/vmalertmanager/statefulset.go
  - path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmalertmanager-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vmalertmanager-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - *service-name
  - path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vmalertmanager-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: api/operator/v1beta1/vmalertmanager_types.go
  - &storage-empty
    at: spec.storage
    path: .
    unless: [{path: .(emptyDir|volumeClaimTemplate)}]
    check: forbidden
    why: with no emptyDir in it the operator makes a claim with no size, so no pod starts
    fix: remove it, or set volumeClaimTemplate.spec.resources.requests.storage in it
    source: api/operator/v1beta1/vmextra_types.go
  - &storage-size
    at: spec.storage.volumeClaimTemplate
    path: .spec.resources.requests.storage
    unless: [{path: spec.storage.emptyDir}]
    check: required
    why: the operator adds no size, so the claim is refused and no pod starts
    fix: write a size such as 10Gi
    source: api/operator/v1beta1/vmextra_types.go
  - &storage-ignored
    at: spec.storage
    path: .volumeClaimTemplate
    when: [{path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
    check: ignored
    severity: warn
    why: emptyDir comes first, so the data goes with the pod
    fix: keep one of the two
    source: api/operator/v1beta1/vmextra_types.go
  - &storage-shrunk
    at: spec.storage
    path: .volumeClaimTemplate.spec.resources.requests.storage
    unless: [{path: .emptyDir}]
    check: growOnly
    why: claims can't shrink, so the operator leaves them as they are
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - &storage-class
    at: spec.storage
    path: .volumeClaimTemplate.spec.storageClassName
    unless: [{path: .emptyDir}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims keep their class
    fix: replace each claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - path: spec.configSecret
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vmalertmanager-<metadata.name>-config"]}
    why: the operator writes its own Secret under this name
    fix: rename your Secret
    source: api/operator/v1beta1/vmalertmanager_types.go
  - path: spec.portName
    unless: [{path: spec.listenLocal, is: [true]}]
    check: {name: {maxLength: 15, format: dnsLabel}}
    why: it names the container's port
    source: internal/controller/operator/factory/vmalertmanager/statefulset.go

- group: operator.victoriametrics.com
  kind: VMAuth
  versions: [v1beta1]
  plural: vmauths
  source: internal/controller/operator/factory/vmauth/vmauth.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *overridden
  - *both
  - *memory
  - *resources
  - *affinity
  - *topologySpreadConstraints
  - *nodeSelector
  - *labels
  - *volumes
  - *tolerations
  - *env
  - *envFrom
  - *annotations
  - *probes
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
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vmauth-labels {app.kubernetes.io/name: vmauth, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmauth-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmauth-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmauth-<metadata.name>", format: serviceName}}
    why: the operator names a Service vmauth-NAME
    source: internal/controller/operator/factory/build/service.go
  - path: metadata.name
    when: [{path: spec.serviceSpec}]
    unless: [{path: spec.serviceSpec.metadata.name}, {path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmauth-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vmauth-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - *service-name
  - path: spec.serviceSpec.metadata.name
    unless: [{path: spec.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {noneOf: ["vmauth-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: api/operator/v1beta1/vmauth_types.go
  - *autoscaler

- group: operator.victoriametrics.com
  kind: VMAnomaly
  versions: [v1]
  plural: vmanomalies
  source: internal/controller/operator/factory/vmanomaly/statefulset.go, internal/controller/operator/factory/build/podtemplate.go, internal/controller/operator/factory/build/container.go
  leaveAlone: [spec.securityContext, spec.extraArgs]
  sites:
  - *overridden
  - *both
  - *memory
  - *resources
  - *sharded-affinity
  - *sharded-topologySpreadConstraints
  - *sharded-nodeSelector
  - *sharded-labels
  - *sharded-volumes
  - *tolerations
  - *env
  - *envFrom
  - *annotations
  - *probes
  - {path: spec.containers, type: containers, defaults: never, supplies: {containers: [vmanomaly, config-reloader]}}
  - {path: spec.initContainers, type: initContainers, defaults: never, supplies: {initContainers: [config-init]}}
  - *budget
  - {path: spec.storage.volumeClaimTemplate.spec, type: claimSpec, unless: [{path: spec.storage.emptyDir}]}
  - {path: spec.claimTemplates, type: claims, complete: true}
  pods:
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicaCount
    labels: &vmanomaly-labels {app.kubernetes.io/name: vmanomaly, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmanomaly-labels
    labelsFrom: spec.podMetadata.labels
  - when: [{path: spec.resources.requests.memory}]
    unless: [{path: spec.resources.requests.cpu}]
    spec: spec
    replicas: spec.replicaCount
    labels: *vmanomaly-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - path: metadata.name
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.shardCount, above: 1}]
    check: {name: {template: "vmanomaly-<metadata.name>", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vmanomaly-NAME, and its pods' labels add 11 characters
    source: internal/controller/operator/factory/vmanomaly/statefulset.go
  - path: metadata.name
    when: [{path: spec.shardCount, above: 1}]
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmanomaly-<metadata.name>-0", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vmanomaly-NAME-0, and its pods' labels add 11 characters
    source: internal/controller/operator/factory/build/shard.go
  - *storage-empty
  - *storage-size
  - *storage-ignored
  - *storage-shrunk
  - *storage-class
  - path: spec.license
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: required
    severity: warn
    why: vmanomaly is an enterprise program, and does not start without one
    fix: set license.key or license.keyRef
    source: api/operator/v1/vmanomaly_types.go

- group: operator.victoriametrics.com
  kind: VMCluster
  versions: [v1beta1]
  plural: vmclusters
  source: internal/controller/operator/factory/vmcluster/vmcluster.go, internal/controller/operator/factory/build/podtemplate.go
  leaveAlone: [spec.(vmstorage|vmselect|vminsert).(securityContext|extraArgs), spec.requestsLoadBalancer.spec.(securityContext|extraArgs)]
  sites:
  - path: spec.(vmstorage|vmselect|vminsert).resources
    type: resources
    when: [{path: "spec.(vmstorage|vmselect|vminsert).containers[].resources.*"}]
    defaults: never
  - path: spec.(vmstorage|vmselect|vminsert).resources
    type: resources
    when: [{path: .(requests|limits).memory}, {path: .(requests|limits).cpu}]
    complete: true
    holds: [cpu, memory]
  - path: spec.(vmstorage|vmselect|vminsert).resources
    type: resources
    when: [{path: .(requests|limits).memory}]
    complete: true
    holds: [memory]
  - {path: spec.(vmstorage|vmselect|vminsert).resources, type: resources, complete: true, defaults: never}
  - {path: spec.(vmstorage|vmselect|vminsert).affinity, type: affinity, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).podMetadata.labels, type: labels, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).volumes, type: volumes, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).tolerations, type: tolerations, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).extraEnvs, type: env, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).extraEnvsFrom, type: envFrom, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).podMetadata.annotations, type: annotations, complete: true}
  - {path: spec.(vmstorage|vmselect|vminsert).(livenessProbe|readinessProbe|startupProbe), type: probe}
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
  - {path: [spec.requestsLoadBalancer.spec.resources, spec.vmstorage.vmBackup.resources], type: resources, defaults: never}
  - {path: spec.requestsLoadBalancer.spec.containers, type: containers, defaults: never, supplies: {containers: [vmauth]}}
  pods:
  - at: spec.vmstorage
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vmstorage-labels {app.kubernetes.io/name: vmstorage, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.vmstorage
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vmstorage-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vmstorage
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vmstorage-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vmselect
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vmselect-labels {app.kubernetes.io/name: vmselect, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.vmselect
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vmselect-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vmselect
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vmselect-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vminsert
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vminsert-labels {app.kubernetes.io/name: vminsert, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.vminsert
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vminsert-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vminsert
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vminsert-labels
    labelsFrom: .podMetadata.labels
  constraints:
  - path: metadata.name
    when: [{path: spec.vmstorage}]
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmstorage-<metadata.name>", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vmstorage-NAME, and its pods' labels add 11 characters
    source: api/operator/v1beta1/vmextra_types.go, internal/controller/operator/factory/vmcluster/vmcluster.go
  - path: metadata.name
    when: [{path: spec.vmselect}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.vmstorage}]
    check: {name: {template: "vmselect-<metadata.name>", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vmselect-NAME, and its pods' labels add 11 characters
    source: api/operator/v1beta1/vmextra_types.go, internal/controller/operator/factory/vmcluster/vmcluster.go
  - path: metadata.name
    when: [{path: spec.vminsert}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.(vmstorage|vmselect)}]
    check: {name: {template: "vminsert-<metadata.name>", format: serviceName}}
    why: the operator names a Service vminsert-NAME
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.vmstorage.serviceSpec}]
    unless: [{path: spec.vmstorage.serviceSpec.metadata.name}, {path: spec.vmstorage.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmstorage-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vmstorage-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.vmselect.serviceSpec}]
    unless: [{path: spec.vmselect.serviceSpec.metadata.name}, {path: spec.vmselect.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vmselect-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vmselect-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.vminsert.serviceSpec}]
    unless: [{path: spec.vminsert.serviceSpec.metadata.name}, {path: spec.vminsert.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vminsert-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vminsert-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.(vmstorage|vmselect|vminsert).serviceSpec
    path: .metadata.name
    unless: [{path: .useAsDefault, is: [true]}]
    check: {name: {format: serviceName}}
    why: it names a Service
    source: internal/controller/operator/factory/build/service.go
  - at: spec.(vmstorage|vmselect).storage
    path: .
    unless: [{path: .(emptyDir|volumeClaimTemplate)}]
    check: forbidden
    why: with no emptyDir in it the operator makes a claim with no size, so no pod starts
    fix: remove it, or set volumeClaimTemplate.spec.resources.requests.storage in it
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.(vmstorage|vmselect).storage.volumeClaimTemplate
    path: .spec.resources.requests.storage
    unless: [{path: spec.(vmstorage|vmselect).storage.emptyDir}]
    check: required
    why: the operator adds no size, so the claim is refused and no pod starts
    fix: write a size such as 10Gi
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.(vmstorage|vmselect).storage
    path: .volumeClaimTemplate
    when: [{path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
    check: ignored
    severity: warn
    why: emptyDir comes first, so the data goes with the pod
    fix: keep one of the two
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.(vmstorage|vmselect).storage
    path: .volumeClaimTemplate.spec.resources.requests.storage
    unless: [{path: .emptyDir}]
    check: growOnly
    why: claims can't shrink, so the operator leaves them as they are
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - at: spec.(vmstorage|vmselect).storage
    path: .volumeClaimTemplate.spec.storageClassName
    unless: [{path: .emptyDir}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims keep their class
    fix: replace each claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - at: spec.(vmstorage|vmselect|vminsert).hpa
    path: .minReplicas
    check: {atMost: "<.maxReplicas>"}
    why: an autoscaler with a minimum above its maximum is refused
    source: api/operator/v1beta1/vmextra_types.go
  - path: spec.vmselect.serviceSpec.metadata.name
    unless: [{path: spec.vmselect.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}, {path: spec.requestsLoadBalancer.enabled, is: [true]}]
    check: {noneOf: ["vmselect-<metadata.name>"]}
    why: the operator's own Service has this name, and it stops on a second
    fix: use another name, or set useAsDefault and remove this
    source: internal/controller/operator/factory/vmcluster/vmcluster.go
  - path: spec.license
    when: [{path: spec.vmstorage.vmBackup}]
    unless: [{path: spec.vmstorage.vmBackup.acceptEULA, is: [true]}, {path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: required
    why: vmbackupmanager is an enterprise program, and does not start without one
    fix: set license.key or license.keyRef
    source: api/operator/v1beta1/vmcluster_types.go
  - path: spec.replicationFactor
    when: [{path: spec.vminsert}, {path: spec.vmstorage.replicaCount, above: 0}]
    unless: [{path: [spec.vminsert.extraArgs.storageNode, spec.vmstorage.hpa]}]
    check: {atMost: "<spec.vmstorage.replicaCount>"}
    severity: warn
    why: vminsert can't keep more copies than there are storage nodes
    fix: lower it, or add storage nodes
    source: internal/controller/operator/factory/vmcluster/vmcluster.go

- group: operator.victoriametrics.com
  kind: VLCluster
  versions: [v1]
  plural: vlclusters
  source: internal/controller/operator/factory/vlcluster/vlstorage.go, internal/controller/operator/factory/vlcluster/vlselect.go, internal/controller/operator/factory/vlcluster/vlinsert.go, internal/controller/operator/factory/build/podtemplate.go
  leaveAlone: [spec.(vlstorage|vlselect|vlinsert).(securityContext|extraArgs), spec.requestsLoadBalancer.spec.(securityContext|extraArgs)]
  sites:
  - path: spec.(vlstorage|vlselect|vlinsert).resources
    type: resources
    when: [{path: "spec.(vlstorage|vlselect|vlinsert).containers[].resources.*"}]
    defaults: never
  - path: spec.(vlstorage|vlselect|vlinsert).resources
    type: resources
    when: [{path: .(requests|limits).memory}, {path: .(requests|limits).cpu}]
    complete: true
    holds: [cpu, memory]
  - path: spec.(vlstorage|vlselect|vlinsert).resources
    type: resources
    when: [{path: .(requests|limits).memory}]
    complete: true
    holds: [memory]
  - {path: spec.(vlstorage|vlselect|vlinsert).resources, type: resources, complete: true, defaults: never}
  - {path: spec.(vlstorage|vlselect|vlinsert).affinity, type: affinity, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).podMetadata.labels, type: labels, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).volumes, type: volumes, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).tolerations, type: tolerations, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).extraEnvs, type: env, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).extraEnvsFrom, type: envFrom, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).podMetadata.annotations, type: annotations, complete: true}
  - {path: spec.(vlstorage|vlselect|vlinsert).(livenessProbe|readinessProbe|startupProbe), type: probe}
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
  - {path: [spec.requestsLoadBalancer.spec.resources], type: resources, defaults: never}
  - {path: spec.requestsLoadBalancer.spec.containers, type: containers, defaults: never, supplies: {containers: [vmauth]}}
  pods:
  - at: spec.vlstorage
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vlstorage-labels {app.kubernetes.io/name: vlstorage, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.vlstorage
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vlstorage-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vlstorage
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vlstorage-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vlselect
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vlselect-labels {app.kubernetes.io/name: vlselect, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.vlselect
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vlselect-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vlselect
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vlselect-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vlinsert
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vlinsert-labels {app.kubernetes.io/name: vlinsert, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.vlinsert
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vlinsert-labels
    labelsFrom: .podMetadata.labels
  - at: spec.vlinsert
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vlinsert-labels
    labelsFrom: .podMetadata.labels
  constraints:
  - path: metadata.name
    when: [{path: spec.vlstorage}]
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlstorage-<metadata.name>", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vlstorage-NAME, and its pods' labels add 11 characters
    source: api/operator/v1beta1/vmextra_types.go, internal/controller/operator/factory/vlcluster/vlstorage.go
  - path: metadata.name
    when: [{path: spec.(vlselect|vlinsert)}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.vlstorage}]
    check: {name: {template: "vlselect-<metadata.name>", format: serviceName}}
    why: the operator names a Service vlselect-NAME
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.vlstorage.serviceSpec}]
    unless: [{path: spec.vlstorage.serviceSpec.metadata.name}, {path: spec.vlstorage.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlstorage-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vlstorage-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.vlselect.serviceSpec}]
    unless: [{path: spec.vlselect.serviceSpec.metadata.name}, {path: spec.vlselect.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlselect-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vlselect-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.vlinsert.serviceSpec}]
    unless: [{path: spec.vlinsert.serviceSpec.metadata.name}, {path: spec.vlinsert.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vlinsert-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vlinsert-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.(vlstorage|vlselect|vlinsert).serviceSpec
    path: .metadata.name
    unless: [{path: .useAsDefault, is: [true]}]
    check: {name: {format: serviceName}}
    why: it names a Service
    source: internal/controller/operator/factory/build/service.go
  - at: spec.vlstorage.storage
    path: .
    unless: [{path: .(emptyDir|volumeClaimTemplate)}]
    check: forbidden
    why: with no emptyDir in it the operator makes a claim with no size, so no pod starts
    fix: remove it, or set volumeClaimTemplate.spec.resources.requests.storage in it
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.vlstorage.storage.volumeClaimTemplate
    path: .spec.resources.requests.storage
    unless: [{path: spec.vlstorage.storage.emptyDir}]
    check: required
    why: the operator adds no size, so the claim is refused and no pod starts
    fix: write a size such as 10Gi
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.vlstorage.storage
    path: .volumeClaimTemplate
    when: [{path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
    check: ignored
    severity: warn
    why: emptyDir comes first, so the data goes with the pod
    fix: keep one of the two
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.vlstorage.storage
    path: .volumeClaimTemplate.spec.resources.requests.storage
    unless: [{path: .emptyDir}]
    check: growOnly
    why: claims can't shrink, so the operator leaves them as they are
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - at: spec.vlstorage.storage
    path: .volumeClaimTemplate.spec.storageClassName
    unless: [{path: .emptyDir}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims keep their class
    fix: replace each claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - at: spec.(vlstorage|vlselect|vlinsert).hpa
    path: .minReplicas
    check: {atMost: "<.maxReplicas>"}
    why: an autoscaler with a minimum above its maximum is refused
    source: api/operator/v1beta1/vmextra_types.go

- group: operator.victoriametrics.com
  kind: VTCluster
  versions: [v1]
  plural: vtclusters
  source: internal/controller/operator/factory/vtcluster/storage.go, internal/controller/operator/factory/vtcluster/select.go, internal/controller/operator/factory/vtcluster/insert.go, internal/controller/operator/factory/build/podtemplate.go
  leaveAlone: [spec.(storage|select|insert).(securityContext|extraArgs), spec.requestsLoadBalancer.spec.(securityContext|extraArgs)]
  sites:
  - path: spec.(storage|select|insert).resources
    type: resources
    when: [{path: "spec.(storage|select|insert).containers[].resources.*"}]
    defaults: never
  - path: spec.(storage|select|insert).resources
    type: resources
    when: [{path: .(requests|limits).memory}, {path: .(requests|limits).cpu}]
    complete: true
    holds: [cpu, memory]
  - path: spec.(storage|select|insert).resources
    type: resources
    when: [{path: .(requests|limits).memory}]
    complete: true
    holds: [memory]
  - {path: spec.(storage|select|insert).resources, type: resources, complete: true, defaults: never}
  - {path: spec.(storage|select|insert).affinity, type: affinity, complete: true}
  - {path: spec.(storage|select|insert).topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.(storage|select|insert).nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.(storage|select|insert).podMetadata.labels, type: labels, complete: true}
  - {path: spec.(storage|select|insert).volumes, type: volumes, complete: true}
  - {path: spec.(storage|select|insert).tolerations, type: tolerations, complete: true}
  - {path: spec.(storage|select|insert).extraEnvs, type: env, complete: true}
  - {path: spec.(storage|select|insert).extraEnvsFrom, type: envFrom, complete: true}
  - {path: spec.(storage|select|insert).podMetadata.annotations, type: annotations, complete: true}
  - {path: spec.(storage|select|insert).(livenessProbe|readinessProbe|startupProbe), type: probe}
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
  - {path: [spec.requestsLoadBalancer.spec.resources], type: resources, defaults: never}
  - {path: spec.requestsLoadBalancer.spec.containers, type: containers, defaults: never, supplies: {containers: [vmauth]}}
  pods:
  - at: spec.storage
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vtstorage-labels {app.kubernetes.io/name: vtstorage, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.storage
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vtstorage-labels
    labelsFrom: .podMetadata.labels
  - at: spec.storage
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vtstorage-labels
    labelsFrom: .podMetadata.labels
  - at: spec.select
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vtselect-labels {app.kubernetes.io/name: vtselect, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.select
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vtselect-labels
    labelsFrom: .podMetadata.labels
  - at: spec.select
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vtselect-labels
    labelsFrom: .podMetadata.labels
  - at: spec.insert
    when: [{path: .resources.requests.cpu}, {path: .resources.requests.memory}]
    resources: .resources
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: &vtinsert-labels {app.kubernetes.io/name: vtinsert, app.kubernetes.io/instance: "<metadata.name>", app.kubernetes.io/component: monitoring, managed-by: vm-operator}
    labelsFrom: .podMetadata.labels
  - at: spec.insert
    unless: [{path: .resources.requests.memory}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vtinsert-labels
    labelsFrom: .podMetadata.labels
  - at: spec.insert
    when: [{path: .resources.requests.memory}]
    unless: [{path: .resources.requests.cpu}]
    spec: .
    serviceAccountName: spec.serviceAccountName
    replicas: .replicaCount
    labels: *vtinsert-labels
    labelsFrom: .podMetadata.labels
  constraints:
  - path: metadata.name
    when: [{path: spec.storage}]
    unless: [{path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtstorage-<metadata.name>", maxLength: 52, format: dnsLabel}}
    why: the operator names a StatefulSet vtstorage-NAME, and its pods' labels add 11 characters
    source: api/operator/v1beta1/vmextra_types.go, internal/controller/operator/factory/vtcluster/storage.go
  - path: metadata.name
    when: [{path: spec.(select|insert)}]
    unless: [{path: spec.useLegacyNaming, is: [true]}, {path: spec.storage}]
    check: {name: {template: "vtselect-<metadata.name>", format: serviceName}}
    why: the operator names a Service vtselect-NAME
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.storage.serviceSpec}]
    unless: [{path: spec.storage.serviceSpec.metadata.name}, {path: spec.storage.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtstorage-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vtstorage-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.select.serviceSpec}]
    unless: [{path: spec.select.serviceSpec.metadata.name}, {path: spec.select.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtselect-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vtselect-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - path: metadata.name
    when: [{path: spec.insert.serviceSpec}]
    unless: [{path: spec.insert.serviceSpec.metadata.name}, {path: spec.insert.serviceSpec.useAsDefault, is: [true]}, {path: spec.useLegacyNaming, is: [true]}]
    check: {name: {template: "vtinsert-<metadata.name>-additional-service", maxLength: 63}}
    why: serviceSpec makes a Service vtinsert-NAME-additional-service
    fix: shorten it, or set serviceSpec.metadata.name or serviceSpec.useAsDefault
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.(storage|select|insert).serviceSpec
    path: .metadata.name
    unless: [{path: .useAsDefault, is: [true]}]
    check: {name: {format: serviceName}}
    why: it names a Service
    source: internal/controller/operator/factory/build/service.go
  - at: spec.storage.storage
    path: .
    unless: [{path: .(emptyDir|volumeClaimTemplate)}]
    check: forbidden
    why: with no emptyDir in it the operator makes a claim with no size, so no pod starts
    fix: remove it, or set volumeClaimTemplate.spec.resources.requests.storage in it
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.storage.storage.volumeClaimTemplate
    path: .spec.resources.requests.storage
    unless: [{path: spec.storage.storage.emptyDir}]
    check: required
    why: the operator adds no size, so the claim is refused and no pod starts
    fix: write a size such as 10Gi
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.storage.storage
    path: .volumeClaimTemplate
    when: [{path: .emptyDir}, {path: .volumeClaimTemplate.spec.resources.requests.storage}]
    check: ignored
    severity: warn
    why: emptyDir comes first, so the data goes with the pod
    fix: keep one of the two
    source: api/operator/v1beta1/vmextra_types.go
  - at: spec.storage.storage
    path: .volumeClaimTemplate.spec.resources.requests.storage
    unless: [{path: .emptyDir}]
    check: growOnly
    why: claims can't shrink, so the operator leaves them as they are
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - at: spec.storage.storage
    path: .volumeClaimTemplate.spec.storageClassName
    unless: [{path: .emptyDir}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims keep their class
    fix: replace each claim as well
    source: internal/controller/operator/factory/reconcile/statefulset_pvc_expand.go
  - at: spec.(storage|select|insert).hpa
    path: .minReplicas
    check: {atMost: "<.maxReplicas>"}
    why: an autoscaler with a minimum above its maximum is refused
    source: api/operator/v1beta1/vmextra_types.go

- group: operator.victoriametrics.com
  kind: VMUser
  versions: [v1beta1]
  plural: vmusers
  source: api/operator/v1beta1/vmuser_types.go, internal/controller/operator/factory/vmauth/vmusers_config.go
  constraints:
  - path: spec.bearerToken
    when: [{path: spec.username}]
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: forbidden
    why: the operator skips a user with two ways to log in, and username is set too
    fix: keep one
    source: api/operator/v1beta1/vmuser_types.go
  - path: spec.passwordRef
    when: [{path: spec.password}]
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: forbidden
    why: the operator skips a user with both this and password
    fix: keep one
    source: api/operator/v1beta1/vmuser_types.go
  - at: "spec.targetRefs[]"
    path: .static
    when: [{path: .crd}]
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: forbidden
    why: the operator skips a user whose target has both this and crd
    fix: keep one
    source: api/operator/v1beta1/vmuser_types.go
  - at: "spec.targetRefs[]"
    path: .static
    unless: [{path: .(crd|name)}, {path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: required
    why: the operator skips a user whose target leads nowhere
    fix: set it or crd
    source: api/operator/v1beta1/vmuser_types.go

- group: operator.victoriametrics.com
  kind: VMRule
  versions: [v1beta1]
  plural: vmrules
  source: api/operator/v1beta1/vmrule_types.go, internal/controller/operator/factory/vmalert/rules.go
  leaveAlone: [spec.groups]
  constraints:
  - path: "spec.groups[].name"
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: unique
    why: the operator skips the whole object
    source: api/operator/v1beta1/vmrule_types.go
  - at: "spec.groups[].rules[]"
    path: .alert
    unless: [{path: .record}, {path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: required
    why: a rule must alert or record, or the operator skips the whole object
    fix: set it or record
    source: api/operator/v1beta1/vmrule_types.go
  - at: "spec.groups[].rules[]"
    path: .alert
    when: [{path: .record}]
    unless: [{path: "metadata.annotations[operator.victoriametrics.com/skip-validation]", is: ["true"]}]
    check: forbidden
    why: a rule alerts or records, and the operator skips the whole object if it does both
    fix: keep one
    source: api/operator/v1beta1/vmrule_types.go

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
