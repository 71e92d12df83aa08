name: mariadb-operator
title: MariaDB Operator
upstream: {repo: mariadb-operator/mariadb-operator, tag: v26.6.0}
retired: [labelled-services]

conditions:
  galera: {path: spec.galera.enabled, is: [true]}
  reuses-volume: {path: spec.galera.config.reuseStorageVolume, is: [true]}
  replication: {path: spec.replication.enabled, is: [true]}
  template-size: {path: spec.storage.volumeClaimTemplate.resources.requests.storage}
  ephemeral: {path: spec.storage.ephemeral, is: [true]}
  ha: {path: spec.(galera|replication).enabled, is: [true]}
  snapshots: {path: spec.storage.volumeSnapshot}
  suspended: {path: spec.schedule.suspend, is: [true]}
  waits: {path: spec.schedule.immediate, is: [false]}
otherKinds:
- {group: k8s.mariadb.com, kind: ExternalMariaDB, plural: externalmariadbs, versions: [v1alpha1]}
kinds:
- group: k8s.mariadb.com
  kind: MariaDB
  plural: mariadbs
  versions: [v1alpha1]
  source: pkg/builder/pod_builder.go, pkg/builder/container_builder.go, pkg/builder/statefulset_builder.go
  leaveAlone: [spec.galera.providerOptions, spec.(connection|primaryConnection|secondaryConnection).params]
  idle: [{at: spec.(galera|replication|metrics), unless: &switchedOn [{path: .enabled, is: [true]}]}]
  sites:
  - path: spec.resources
    type: resources
    complete: true
    defaults: create
    image: spec.image
    holds: &noMemory [cpu, ephemeral-storage]
    withheld: &pool the buffer pool may be sized in a file that the object only names
    when: &namedConfig [{path: spec.myCnfConfigMapKeyRef}]
    unless: &ownConfig [{path: spec.myCnf}]
  - path: spec.resources
    type: resources
    complete: true
    defaults: create
    image: spec.image
    holds: *noMemory
    withheld: *pool
    when: &mountedConfig [{path: "spec.volumeMounts[].mountPath", is: ["/etc/mysql/*", "/etc/my.cnf*"]}]
  - &resources {path: spec.resources, type: resources, complete: true, defaults: create, image: spec.image}
  # The operator writes most of these parents itself, so a block created there would restart the pods.
  - path: [spec.(galera|replication).(agent|initContainer).resources, spec.galera.initJob.resources,
      spec.metrics.exporter.resources, spec.bootstrapFrom.restoreJob.resources]
    type: resources
    complete: true
  # Galera's recovery starts the server, with the server's configuration.
  - {path: spec.galera.recovery.job.resources, type: resources, complete: true, holds: *noMemory, when: *namedConfig, unless: *ownConfig}
  - {path: spec.galera.recovery.job.resources, type: resources, complete: true, holds: *noMemory, when: *mountedConfig}
  - {path: spec.galera.recovery.job.resources, type: resources, complete: true, memorySettings: [spec.myCnf]}
  - {path: spec.sidecarContainers, type: containers}
  - {path: spec.initContainers, type: initContainers}
  - {path: spec.storage.size, type: storageSize}
  - {path: spec.storage.volumeClaimTemplate, type: claimSpec, inline: true, complete: true, unless: [{path: spec.storage.size}]}
  - {path: spec.storage.volumeClaimTemplate, type: claimSpec, inline: true, when: [{path: .resources.requests.storage}]}
  - path: spec.galera.config.volumeClaimTemplate
    type: claimSpec
    inline: true
    complete: true
    when: [galera]
    unless: [reuses-volume]
  - &nodeAffinity {path: spec.affinity.nodeAffinity, type: nodeAffinity, complete: true}
  - &antiAffinity {path: spec.affinity.podAntiAffinity, type: podAntiAffinity, complete: true}
  - &tolerations {path: spec.tolerations, type: tolerations, complete: true}
  - &spread {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - &metadata {path: spec.(podMetadata|inheritMetadata), type: metadata}
  - &bothBounds {path: spec.podDisruptionBudget, type: disruptionBudgetSpec, complete: true, when: [{path: .minAvailable}, {path: .maxUnavailable}]}
  - &budget {path: spec.podDisruptionBudget, type: disruptionBudgetSpec, soften: [invalid-disruption-budget]}
  # An existing Service does not take most of these, so a mismatch with its type may do no harm.
  - {path: spec.(service|primaryService|secondaryService), type: serviceSpec, inline: true, soften: [invalid-service]}
  - {path: spec.volumes, type: volumes, complete: true}
  - {path: spec.volumeMounts, type: volumeMounts}
  - &nodeSelector {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.env, type: env}
  - {path: spec.envFrom, type: envFrom}
  - {path: spec.securityContext, type: securityContext}
  - {path: spec.podSecurityContext, type: podSecurityContext}
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    resources: [spec.resources, "spec.sidecarContainers[].resources", spec.(galera|replication).agent.resources]
    replicas: spec.replicas
    defaultReplicas: 1
    labels: {app.kubernetes.io/name: mariadb, app.kubernetes.io/instance: <metadata.name>}
    labelsFrom: spec.(inheritMetadata|podMetadata).labels
  - &apart
    when: [{path: spec.affinity.antiAffinityEnabled, is: [true]}]
    unless: [{path: spec.affinity.podAntiAffinity}]
    nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    tolerations: spec.tolerations
    replicas: spec.replicas
    onePerNode: []
  - &exporter
    at: spec.metrics.exporter
    when: [{path: spec.metrics.enabled, is: [true]}]
    nodeSelector: .nodeSelector
    nodeAffinity: .affinity.nodeAffinity
    tolerations: .tolerations
    priorityClassName: .priorityClassName
    resources: .resources
    defaultReplicas: 1
  claims:
  - when: [{path: spec.storage.size}]
    unless: [{path: spec.storage.volumeClaimTemplate.resources.requests.storage}]
    size: spec.storage.size
    class: spec.storage.storageClassName
  # Galera's 100Mi configuration volume does not follow spec.storage.storageClassName.
  - when: [galera]
    unless: [reuses-volume, {path: spec.galera.config.volumeClaimTemplate}]
    size: spec.galera.config.volumeClaimTemplate.resources.requests.storage
    class: spec.galera.config.volumeClaimTemplate.storageClassName
  constraints:
  - &setName
    id: maria-db-name-fits
    path: metadata.name
    check: {name: {maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: it names a StatefulSet and a Service
    source: pkg/builder/statefulset_builder.go
  - id: name-fits-with-replication-enabled
    path: metadata.name
    when: [replication, {path: spec.replication.replica.bootstrapFrom}]
    check: {name: {template: <metadata.name>-pb-scaleout-20060102150405, maxLength: 63}}
    severity: warn
    why: adding or recovering a replica runs a Job with a name such as NAME-pb-scaleout-TIMESTAMP
    source: api/v1alpha1/mariadb_keys.go, internal/controller/physicalbackup_controller.go
  - id: volume-claim-template-storage-class-name-ignored
    path: spec.storage.volumeClaimTemplate.storageClassName
    when: [{path: spec.storage.size}]
    unless:
    - template-size
    - {path: spec.storage.storageClassName, is: [<spec.storage.volumeClaimTemplate.storageClassName>]}
    check: ignored
    why: the operator replaces a template that does not request spec.storage.size
    fix: move it to spec.storage.storageClassName, or give the template the size instead
    source: api/v1alpha1/mariadb_types.go
  - id: selector-ignored
    path: spec.storage.volumeClaimTemplate.(selector|metadata)
    when: [{path: spec.storage.size}]
    unless: [template-size]
    check: ignored
    severity: warn
    why: the operator replaces a template that does not request spec.storage.size
    fix: give the template the size instead
    source: api/v1alpha1/mariadb_types.go
  - id: storage-storage-class-name-ignored
    path: spec.storage.storageClassName
    when: [{path: spec.storage.volumeClaimTemplate}]
    unless: [{path: spec.storage.size}, {path: spec.storage.volumeClaimTemplate.storageClassName, is: [<spec.storage.storageClassName>]}]
    check: ignored
    why: without spec.storage.size the operator uses the template as written
    fix: move it into the template
    source: api/v1alpha1/mariadb_types.go
  - id: storage-size-required
    path: spec.storage.size
    when: [{path: spec.storage}]
    unless: [{path: spec.storage.volumeClaimTemplate}, ephemeral]
    check: required
    why: the pods would have no data volume
    fix: set size, volumeClaimTemplate or ephemeral
    source: api/v1alpha1/mariadb_types.go
  - id: storage-size-maximum
    path: spec.storage.size
    when: [{path: spec.storage.volumeClaimTemplate.storageClassName}]
    unless: [{path: spec.storage.storageClassName}]
    check: {atMost: <spec.storage.volumeClaimTemplate.resources.requests.storage>}
    severity: warn
    why: the operator replaces a template of another size, and its storageClassName is lost
    fix: give the template the same size
    source: api/v1alpha1/mariadb_types.go
  # Warnings, since without the operator's webhook this undoes a resize that failed.
  - id: requests-storage-grow-only
    path: spec.storage.volumeClaimTemplate.resources.requests.storage
    unless: [{path: spec.storage.size}, ephemeral]
    check: growOnly
    severity: warn
    why: the operator refuses to shrink the data volumes
    source: internal/controller/mariadb_controller_storage.go
  - id: storage-size-grow-only
    path: spec.storage.size
    unless: [ephemeral]
    check: growOnly
    severity: warn
    why: the operator refuses to shrink the data volumes
    source: internal/controller/mariadb_controller_storage.go
  - id: storage-class-name-immutable
    path: [spec.storage.storageClassName, spec.storage.volumeClaimTemplate.storageClassName]
    check: immutableOnceSet
    severity: warn
    why: existing claims and the StatefulSet keep their class
    source: api/v1alpha1/mariadb_types.go
  - id: ephemeral-refused
    path: spec.storage.ephemeral
    when: [ha]
    check: {noneOf: [true]}
    severity: warn
    why: the operator's webhook allows Galera and replication only on persistent storage
    fix: remove it, and set spec.storage.size
    source: api/v1alpha1/mariadb_types.go
  - id: replication-enabled-refused
    path: spec.replication.enabled
    when: [galera]
    check: {noneOf: [true]}
    why: the operator runs Galera or replication, never both
    fix: turn one of them off
    source: internal/webhook/v1alpha1/mariadb_webhook.go
  - id: replicas-maximum
    path: spec.replicas
    unless: [ha]
    check: {atMost: "1"}
    severity: warn
    why: without Galera or replication the servers would share a Service but not their data
    fix: enable spec.galera or spec.replication, or use 1
    source: internal/webhook/v1alpha1/mariadb_webhook.go
  - id: replicas-minimum
    path: spec.replicas
    default: 1
    when: [ha]
    check: {atLeast: "2"}
    severity: warn
    why: the operator's webhook refuses Galera or replication with fewer
    source: internal/webhook/v1alpha1/mariadb_webhook.go
  - id: pod-index-maximum
    at: spec.(galera|replication)
    path: .primary.podIndex
    when: [{path: .enabled, is: [true]}, {path: spec.replicas, above: 0}]
    check: {below: <spec.replicas>}
    why: there is no pod with that index to be the primary
    source: internal/webhook/v1alpha1/mariadb_webhook.go
  - id: bootstrap-from-required
    path: spec.replication.replica.bootstrapFrom
    when: [replication, {path: spec.replication.replica.recovery.enabled, is: [true]}]
    check: required
    why: a replica is recovered from the backup that it names
    source: api/v1alpha1/mariadb_replication_types.go
  - id: root-empty-password-refused
    path: spec.rootEmptyPassword
    when: [{path: spec.rootPasswordSecretKeyRef.name}]
    check: {noneOf: [true]}
    severity: warn
    why: the operator's webhook refuses an empty root password beside one from a Secret
    fix: remove it, or remove rootPasswordSecretKeyRef
    source: internal/webhook/v1alpha1/mariadb_webhook.go
  - id: sidecar-containers-name-refused
    path: "spec.(sidecarContainers|initContainers)[].name"
    check: {noneOf: [mariadb]}
    why: the database's container has that name, and the two are not merged
    source: pkg/builder/container_builder.go
  - id: sidecar-containers-name-refused-with-galera-enabled
    path: "spec.(sidecarContainers|initContainers)[].name"
    when: [galera]
    check: {noneOf: [agent, init]}
    why: Galera adds a container of that name, and the two are not merged
    source: pkg/builder/container_builder.go
  - id: sidecar-containers-name-refused-with-replication-enabled
    path: "spec.(sidecarContainers|initContainers)[].name"
    when: [replication]
    check: {noneOf: [agent, init]}
    releases: ">=25.10.0"
    why: replication adds a container of that name, and the two are not merged
    source: pkg/builder/container_builder.go
  - id: mount-path-refused
    path: "spec.volumeMounts[].mountPath"
    check: {noneOf: [/var/lib/mysql, /etc/mysql/conf.d]}
    why: the operator mounts its own volume there, and a path takes one mount
    fix: use spec.storage for data and spec.myCnf for configuration
    source: pkg/builder/container_builder.go
  - id: mount-path-refused-2
    path: "spec.(sidecarContainers|initContainers)[].volumeMounts[].mountPath"
    check: {noneOf: [/var/lib/mysql, /etc/mysql/conf.d, "<spec.volumeMounts[].mountPath>"]}
    releases: ">=0.35.0"
    why: the container also gets all of the database's mounts, and a path takes one mount
    fix: remove the mount
    source: pkg/builder/container_builder.go
  - {id: volumes-name-refused, path: "spec.volumes[].name", check: {noneOf: [config]}, why: the operator adds a volume of that name, source: pkg/builder/pod_builder.go}
  - {id: service-ports-port-refused, path: "spec.servicePorts[].port", check: {noneOf: ["<spec.port?3306>"]}, why: the operator stops at a repeat of the database's port, source: pkg/builder/service_builder.go}
  - id: primary-service-type-allowed
    path: spec.(primaryService|secondaryService).type
    unless: [ha]
    check: {oneOf: [ClusterIP]}
    severity: warn
    why: the operator makes these Services only with Galera or replication
    fix: use spec.service
    source: internal/controller/mariadb_controller.go
  - id: service-external-traffic-policy-immutable
    path: spec.(service|primaryService|secondaryService).(externalTrafficPolicy|loadBalancerIP|loadBalancerSourceRanges|sessionAffinity)
    check: immutable
    severity: warn
    why: the operator sets it only when it creates the Service
    fix: edit the Service too
    source: pkg/controller/service/controller.go
  - &budgetKept
    id: min-available-immutable
    path: spec.podDisruptionBudget.(minAvailable|maxUnavailable)
    check: immutableOnceSet
    severity: warn
    why: the operator never updates a PodDisruptionBudget
    fix: delete the PodDisruptionBudget afterwards
    source: internal/controller/mariadb_controller.go, internal/controller/maxscale_controller.go
  - id: reuse-storage-volume-immutable
    path: [spec.galera.config.reuseStorageVolume, spec.galera.config.volumeClaimTemplate.(storageClassName|resources)]
    when: [galera]
    check: immutableOnceSet
    severity: warn
    why: the operator does not update the StatefulSet's claim templates
    source: pkg/controller/statefulset/statefulset.go
  - id: volume-mounts-name-allowed
    path: ["spec.volumeMounts[].name", "spec.(sidecarContainers|initContainers)[].volumeMounts[].name"]
    check: {oneOf: ["<spec.volumes[].name>", storage, config, mariadb-config, galera, "pki*", agent-auth, serviceaccount, probes]}
    severity: warn
    why: the pod has no such volume
    fix: add the volume to spec.volumes
    source: pkg/builder/pod_builder.go
  references:
  - id: password-secret
    at: spec.(rootPasswordSecretKeyRef|passwordSecretKeyRef)
    unless: [{path: .generate, is: [true]}]
    path: .name
    to: Secret
    has: &key [{path: .key, is: key}]
    source: api/v1alpha1/base_types.go
  - {id: config-file, at: spec.myCnfConfigMapKeyRef, unless: *ownConfig, path: .name, to: ConfigMap, has: *key, source: api/v1alpha1/mariadb_types.go}
  makes:
  - {id: services, kind: Service, names: [<metadata.name>, <metadata.name>-internal, <metadata.name>-primary, <metadata.name>-secondary], labelsFrom: &inherited [spec.inheritMetadata.labels, spec.*.metadata.labels], labelsClosed: true,
    source: &keys api/v1alpha1/mariadb_keys.go}
  - &metricsService {id: metrics-service, kind: Service, names: [<metadata.name>-metrics], labelsFrom: *inherited, labelsClosed: true, source: internal/controller/mariadb_controller_metrics.go,
    labels: {app.kubernetes.io/name: exporter, app.kubernetes.io/instance: <metadata.name>-metrics}}
  - {id: connections, when: [{path: spec.(connection|primaryConnection|secondaryConnection)}], kind: Secret,
    names: [<metadata.name>, <metadata.name>-primary, <metadata.name>-secondary], source: api/v1alpha1/connection_types.go}
  - {id: config-maps, kind: ConfigMap, names: [<metadata.name>-config, <metadata.name>-config-default], source: *keys}
  - id: secrets
    kind: Secret
    names: [<metadata.name>-root, <metadata.name>-password, <metadata.name>-repl-password, <metadata.name>-metrics-*, <metadata.name>-ca, <metadata.name>-ca-bundle,
      <metadata.name>-server-cert, <metadata.name>-client-cert, <spec.(connection|primaryConnection|secondaryConnection).secretName>]
    source: *keys
  - id: generated-secrets
    at: [spec.(rootPasswordSecretKeyRef|passwordSecretKeyRef), spec.metrics.passwordSecretKeyRef, spec.replication.replica.replPasswordSecretKeyRef]
    when: [{path: .generate, is: [true]}]
    kind: Secret
    names: [<.name>]
    source: api/v1alpha1/base_types.go
  - {id: account, kind: ServiceAccount, names: [<metadata.name>], source: api/v1alpha1/mariadb_types.go}
  - {id: stateful-set, kind: StatefulSet, names: [<metadata.name>], source: pkg/builder/statefulset_builder.go}
- group: k8s.mariadb.com
  kind: MaxScale
  plural: maxscales
  versions: [v1alpha1]
  source: pkg/builder/pod_builder.go, api/v1alpha1/maxscale_types.go
  leaveAlone: [spec.(config|monitor|connection).params, "spec.(servers|services)[].params"]
  idle: [{at: spec.metrics, unless: *switchedOn}]
  sites:
  - *resources
  - *nodeAffinity
  - *antiAffinity
  - *tolerations
  - *spread
  - *metadata
  - *bothBounds
  - *budget
  - {path: spec.config.volumeClaimTemplate, type: claimSpec, inline: true}
  - {path: spec.(kubernetesService|guiKubernetesService), type: serviceSpec, inline: true, soften: [invalid-service]}
  - *nodeSelector
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    resources: spec.resources
    replicas: spec.replicas
    defaultReplicas: 1
    labels: {app.kubernetes.io/name: maxscale, app.kubernetes.io/instance: <metadata.name>}
    labelsFrom: spec.(inheritMetadata|podMetadata).labels
  - *apart
  - *exporter
  claims:
  - unless: [{path: spec.config.volumeClaimTemplate}]
    size: spec.config.volumeClaimTemplate.resources.requests.storage
    class: spec.config.volumeClaimTemplate.storageClassName
  constraints:
  - *setName
  - *budgetKept
  - id: kubernetes-service-external-traffic-policy-immutable
    path: spec.(kubernetesService|guiKubernetesService).(externalTrafficPolicy|loadBalancerIP|loadBalancerSourceRanges|sessionAffinity)
    check: immutable
    severity: warn
    why: the operator sets it only when it creates the Service
    fix: edit the Service too
    source: pkg/controller/service/controller.go
  - id: maria-db-ref-required
    path: spec.mariaDbRef
    unless: [{path: spec.servers}]
    check: required
    why: MaxScale would have no servers to route to
    fix: set mariaDbRef or servers
    source: internal/webhook/v1alpha1/maxscale_webhook.go
  - id: module-required
    path: spec.monitor.module
    when: [{path: spec.servers}]
    unless: [{path: spec.mariaDbRef}]
    check: required
    why: the operator can only infer it from mariaDbRef
    source: internal/webhook/v1alpha1/maxscale_webhook.go
  - {id: servers-name-unique, path: "spec.servers[].name", check: unique, why: MaxScale keeps its servers by name, source: internal/webhook/v1alpha1/maxscale_webhook.go}
  - {id: services-name-unique, path: "spec.services[].name", check: unique, why: MaxScale keeps its services by name, source: internal/webhook/v1alpha1/maxscale_webhook.go}
  - {id: listener-port-unique, path: "spec.services[].listener.port", check: unique, why: two listeners can't share a port, source: internal/webhook/v1alpha1/maxscale_webhook.go}
  references:
  - &server
    id: server
    at: spec.mariaDbRef
    path: .name
    to: [MariaDB, ExternalMariaDB]
    kindFrom: .kind
    namespaceFrom: .namespace
    source: pkg/refresolver/refresolver.go
  makes:
  - {id: maxscale-services, kind: Service, names: [<metadata.name>, <metadata.name>-internal, <metadata.name>-gui], labelsFrom: *inherited, labelsClosed: true, source: api/v1alpha1/maxscale_keys.go}
  - *metricsService
  - {id: maxscale-generated-secrets, at: spec.auth.*, when: [{path: .generate, is: [true]}], kind: Secret, names: [<.name>], source: api/v1alpha1/maxscale_types.go}
  - {id: maxscale-secrets, kind: Secret, names: [<metadata.name>-*, <spec.connection.secretName>], source: api/v1alpha1/maxscale_keys.go}
- group: k8s.mariadb.com
  kind: Backup
  plural: backups
  versions: [v1alpha1]
  source: pkg/builder/batch_builder.go, pkg/controller/batch/controller.go
  sites:
  - &jobResources {path: spec.resources, type: resources, complete: true, defaults: create}
  - *nodeAffinity
  - *tolerations
  - *metadata
  - &jobClaims {path: spec.(storage|stagingStorage).persistentVolumeClaim, type: claimSpec, complete: true}
  - *nodeSelector
  pods: &jobPods
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    tolerations: spec.tolerations
    priorityClassName: spec.priorityClassName
    resources: spec.resources
  constraints:
  - &jobName
    id: name-fits-without-schedule
    path: metadata.name
    unless: [{path: spec.schedule}]
    check: {name: {maxLength: 63}}
    why: it names a Job
    source: pkg/controller/batch/controller.go, internal/controller/sqljob_controller.go
  - &cronJobName
    id: name-fits-with-schedule
    path: metadata.name
    when: [{path: spec.schedule}]
    check: {name: {maxLength: 52}}
    why: it names a CronJob
    source: pkg/controller/batch/controller.go, internal/controller/sqljob_controller.go
  - &cron
    id: cron-cron
    path: spec.schedule.cron
    check: {format: cron}
    why: the operator takes standard cron, without seconds
    source: api/v1alpha1/base_types.go, api/v1alpha1/physicalbackup_types.go, internal/webhook/v1alpha1/sqljob_webhook.go
  - id: staging-storage-ignored
    path: spec.stagingStorage
    unless: [{path: spec.storage.s3}]
    check: ignored
    severity: warn
    why: only backups to S3 are staged
    source: api/v1alpha1/backup_types.go
  - id: persistent-volume-claim-required
    path: spec.storage.persistentVolumeClaim
    unless: [{path: spec.storage.(s3|volume)}]
    check: required
    why: the backup has nowhere to go
    fix: set s3, persistentVolumeClaim or volume
    source: api/v1alpha1/base_types.go
  references:
  - *server
  - &s3 {id: s3-credentials, at: spec.storage.s3.(accessKeyIdSecretKeyRef|secretAccessKeySecretKeyRef), path: .name, to: Secret, has: *key, source: api/v1alpha1/base_types.go}
- group: k8s.mariadb.com
  kind: PhysicalBackup
  plural: physicalbackups
  versions: [v1alpha1]
  source: pkg/builder/batch_builder.go, api/v1alpha1/physicalbackup_types.go
  sites: [*jobResources, *tolerations, *metadata, *jobClaims]
  constraints:
  - id: name-fits-without-volume-snapshot
    path: metadata.name
    # A suspended one may be only a template, whose name is never used.
    unless:
    - snapshots
    - suspended
    - waits
    check: &stampedName {name: {template: <metadata.name>-20060102150405, maxLength: 63}}
    why: each backup runs in a Job named NAME-TIMESTAMP
    source: internal/controller/physicalbackup_controller.go
  - id: name-fits-with-immediate
    path: metadata.name
    when: [waits, {path: spec.schedule.(cron|onDemand)}]
    unless: [snapshots, suspended]
    check: *stampedName
    why: each backup runs in a Job named NAME-TIMESTAMP
    source: internal/controller/physicalbackup_controller.go
  - *cron
  - id: cron-refused
    path: spec.schedule.cron
    check: {noneOf: ["@*"]}
    why: the operator's cron parser knows no shorthands
    fix: write minute, hour, day, month and weekday
    source: api/v1alpha1/base_types.go
  references: [*server, *s3]
- group: k8s.mariadb.com
  kind: Restore
  plural: restores
  versions: [v1alpha1]
  source: pkg/builder/batch_builder.go
  sites: [*jobResources, *nodeAffinity, *nodeSelector, *tolerations, *metadata]
  pods: *jobPods
  constraints:
  - {id: restore-name-fits, path: metadata.name, check: {name: {maxLength: 63}}, why: it names a Job, source: pkg/controller/batch/controller.go}
  - id: backup-ref-required
    path: spec.backupRef
    unless: [{path: spec.(s3|volume)}]
    check: required
    why: there is nothing to restore from
    fix: set backupRef, s3 or volume
    source: api/v1alpha1/restore_types.go
  references: [*server, {id: backup, path: spec.backupRef.name, to: Backup, source: api/v1alpha1/restore_types.go}]
- group: k8s.mariadb.com
  kind: SqlJob
  plural: sqljobs
  versions: [v1alpha1]
  source: pkg/builder/batch_builder.go, internal/controller/sqljob_controller.go
  sites: [*jobResources, *nodeAffinity, *nodeSelector, *tolerations, *metadata]
  pods: *jobPods
  constraints:
  - *jobName
  - *cronJobName
  - *cron
  - id: sql-required
    path: spec.sql
    unless: [{path: spec.sqlConfigMapKeyRef}]
    check: required
    why: there is nothing to run
    fix: set sql or sqlConfigMapKeyRef
    source: internal/webhook/v1alpha1/sqljob_webhook.go
  - id: depends-on-name-refused
    path: "spec.dependsOn[].name"
    check: {noneOf: [<metadata.name>]}
    why: it would wait for itself
    source: internal/controller/sqljob_controller.go
  references:
  - *server
  - &password {id: user-password, at: spec.passwordSecretKeyRef, path: .name, to: Secret, has: *key, source: pkg/refresolver/refresolver.go}
  - {id: earlier-job, path: "spec.dependsOn[].name", to: SqlJob, source: internal/controller/sqljob_controller.go}
- group: k8s.mariadb.com
  kind: Database
  plural: databases
  versions: [v1alpha1]
  source: api/v1alpha1/database_types.go
  references: [*server]
- group: k8s.mariadb.com
  kind: Grant
  plural: grants
  versions: [v1alpha1]
  source: api/v1alpha1/grant_types.go
  references: [*server]
- group: k8s.mariadb.com
  kind: User
  plural: users
  versions: [v1alpha1]
  source: api/v1alpha1/user_types.go
  references: [*server, *password]
- group: k8s.mariadb.com
  kind: Connection
  plural: connections
  versions: [v1alpha1]
  source: api/v1alpha1/connection_types.go
  leaveAlone: [spec.params]
  references: [*server, *password]
  makes:
  - {id: connection-secret, kind: Secret, names: [<spec.secretName>, <metadata.name>], source: api/v1alpha1/connection_types.go}

operator:
  newest: 26.6.0
  images: [mariadb-operator/mariadb-operator]
  containers: [controller]
  source: deploy/charts/mariadb-operator/values.yaml
  watch:
    variables: [WATCH_NAMESPACE]
    whenUnset: all
    source: pkg/environment/environment.go
  kubernetes:
  - {releases: ">=0.0.30", min: "1.26", source: deploy/charts/mariadb-operator/Chart.yaml}
  flags:
    parser: pflag
    known:
    - {name: webhook, boolean: true, releases: ">=0.38.0"}
    - {name: pprof, boolean: true, releases: ">=0.38.1"}
    - {name: pprof-addr, releases: ">=0.38.1"}
    - {name: kube-api-qps, releases: ">=25.0.0"}
    - {name: kube-api-burst, releases: ">=25.0.0"}
    - {name: sync-period, releases: ">=25.0.0"}
    - {name: cache-sync-timeout, releases: ">=25.10.3"}
    source: cmd/controller/main.go
