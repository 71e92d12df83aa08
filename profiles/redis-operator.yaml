name: redis-operator
title: Opstree Redis Operator
upstream: {repo: OT-CONTAINER-KIT/redis-operator, tag: v0.26.0}
retired: [labelled-services, labelled-cluster-services, labelled-sentinel-services]

conditions:
  no-followers: {path: spec.redisFollower.replicas, is: [0]}
kinds:
- group: redis.redis.opstreelabs.in
  kind: Redis
  versions: [v1beta2]
  plural: redis
  source: internal/k8sutils/redis-standalone.go, internal/k8sutils/statefulset.go
  idle: &idle [{at: spec.(redisExporter|initContainer), unless: [{path: .enabled}]}]
  sites:
  - path: spec.kubernetesConfig.resources
    type: resources
    complete: true
    defaults: never
    withheld: &percent the operator computes maxmemory from the limit
    when: [{path: spec.redisConfig.maxMemoryPercentOfLimit}]
  - {path: spec.kubernetesConfig.resources, type: resources, complete: true, defaults: create, holds: [cpu, ephemeral-storage],
     withheld: &named-config the ConfigMap may set maxmemory,
     when: [{path: spec.redisConfig.additionalRedisConfig}]}
  - {path: spec.kubernetesConfig.resources, type: resources, complete: true, defaults: create,
     memorySettings: [spec.redisConfig.dynamicConfig, spec.env]}
  - {path: "spec.sidecars[].resources", type: resources, complete: true, defaults: create}
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - path:
    - spec.env
    - spec.sidecars[].env
    type: env
    complete: true
  # Neither container runs unless it is enabled.
  - &optional-resources {path: spec.(redisExporter|initContainer).resources, type: resources, complete: true, defaults: create,
      when: &switched [{path: spec.(redisExporter|initContainer).enabled}]}
  - &optional-env {path: spec.(redisExporter|initContainer).env, type: env, complete: true, when: *switched}
  - {path: spec.storage.volumeClaimTemplate.spec, type: claimSpec}
  - {path: spec.storage.volumeMount.volume, type: volumes, complete: true}
  # A variable of the operator's can rename the data claim.
  - path:
    - spec.storage.volumeMount.mountPath
    - spec.sidecars[].mountPath
    type: volumeMounts
    complete: true
    soften: [volume-not-found]
    when: [{path: spec.storage.volumeClaimTemplate.spec}]
    supplies:
      volumes: [config, external-config, tls-certs, acl-secret, acl-pvc, "<metadata.name>",
        "<spec.storage.volumeMount.volume[].name>"]
  - path:
    - spec.storage.volumeMount.mountPath
    - spec.sidecars[].mountPath
    type: volumeMounts
    complete: true
    supplies:
      volumes: [config, external-config, tls-certs, acl-secret, acl-pvc, "<metadata.name>",
        "<spec.storage.volumeMount.volume[].name>"]
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: [spec.kubernetesConfig.resources, spec.redisExporter.resources, "spec.sidecars[].resources"]
    defaultReplicas: 1
    labels: {app: <metadata.name>, role: standalone, redis_setup_type: standalone}
    labelsFrom: metadata.labels
  constraints:
  - id: redis-name-fits
    path: metadata.name
    check: {name: {maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: it names a StatefulSet and a Service
    source: internal/k8sutils/redis-standalone.go
  - &sidecar-name
    id: sidecars-name-fits
    path: spec.sidecars[].name
    check: {name: {format: dnsLabel}}
    why: it is the name of a container
    source: internal/k8sutils/statefulset.go
  - &volume-name
    id: redis-volume-name-refused
    path: spec.storage.volumeMount.volume[].name
    check: {noneOf: [config]}
    releases: ">=0.22.0"
    why: the operator adds a volume of that name
    source: internal/k8sutils/statefulset.go
  - &selector-labels
    id: app-immutable
    path: metadata.labels.(app|role|redis_setup_type)
    check: immutable
    unless: [{path: "metadata.annotations[redis.opstreelabs.in/recreate-statefulset]", is: ["true"]}]
    severity: warn
    why: the operator copies it into the StatefulSet's selector
    source: internal/k8sutils/labels.go
  - &one-acl
    id: persistent-volume-claim-forbidden
    path: spec.acl.persistentVolumeClaim
    check: forbidden
    when: [{path: spec.acl.secret}]
    why: with a secret beside it the operator mounts a volume that it does not add
    fix: keep one of the two
    source: internal/k8sutils/statefulset.go
  - &claim-request
    id: requests-storage-required-with-access-modes
    path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
    check: required
    when: [{path: spec.storage.volumeClaimTemplate.spec.(accessModes|storageClassName|volumeName)}]
    why: the operator makes a claim of this template
    source: internal/k8sutils/statefulset.go
  - id: redis-requests-storage-required
    path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
    check: required
    when: [{path: spec.storage}]
    unless: [{path: spec.storage.volumeClaimTemplate.spec.(accessModes|storageClassName|volumeName)}]
    releases: "<0.24.0"
    onlyIfKnown: true
    why: the operator makes a claim whenever there is a storage section
    source: internal/k8sutils/redis-standalone.go@v0.23.0
  - &claim-metadata
    id: labels-ignored
    path: spec.storage.volumeClaimTemplate.metadata.(labels|annotations).*
    check: ignored
    severity: warn
    why: the operator replaces the claims' labels and annotations with the object's own
    fix: move it to the object's metadata
    source: internal/k8sutils/statefulset.go
  # A warning, since undoing a resize that failed looks the same.
  - &claim-size
    id: requests-storage-grow-only-without-recreate-statefulset
    path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
    check: growOnly
    unless: [{path: "metadata.annotations[redis.opstreelabs.in/recreate-statefulset]", is: ["true"]}]
    severity: warn
    why: the operator skips a size below the last one that it gave the claims
    source: internal/k8sutils/pvc.go
  - &claim-class
    id: storage-class-name-immutable-without-recreate-statefulset
    path: spec.storage.volumeClaimTemplate.spec.(storageClassName|accessModes)
    check: immutable
    unless: [{path: "metadata.annotations[redis.opstreelabs.in/recreate-statefulset]", is: ["true"]}]
    severity: warn
    why: the operator keeps the StatefulSet's claim templates as they are
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: internal/k8sutils/statefulset.go
  - &memory-share
    id: redis-max-memory-percent-of-limit-ignored
    path: spec.redisConfig.maxMemoryPercentOfLimit
    check: ignored
    when: [{path: spec.redisConfig.maxMemoryPercentOfLimit, above: 0}]
    unless: [{path: spec.kubernetesConfig.resources.limits.memory}]
    severity: warn
    why: there is no memory limit to take a share of
    fix: set a memory limit
    source: internal/k8sutils/statefulset.go
  - &password
    id: kubernetes-config-redis-secret-name-required
    at: spec.kubernetesConfig.redisSecret
    path: .(name|key)
    check: required
    why: &panics it has no default, and the operator panics without it
    source: internal/k8sutils/statefulset.go
  - &certificate
    id: secret-name-required
    at: spec.TLS
    path: .secret.secretName
    check: required
    why: the pods mount their certificate from that Secret
    source: internal/k8sutils/statefulset.go
  - &acl
    id: secret-name-required-without-persistent-volume-claim
    at: spec.acl
    path: .secret.secretName
    check: required
    unless: [{path: .persistentVolumeClaim}]
    why: the pods mount the ACL file from that Secret
    fix: name a Secret or a persistentVolumeClaim, or remove acl
    source: internal/k8sutils/statefulset.go
  - &image
    id: image-required
    at: spec.(redisExporter|initContainer)
    path: .image
    check: required
    when: [{path: .enabled, is: [true]}]
    why: the operator has no default image
    source: internal/k8sutils/statefulset.go
  - &config-name
    id: redis-additional-redis-config-fits
    path: spec.redisConfig.additionalRedisConfig
    check: &object-name {name: {format: subdomain}}
    why: &config-map it is the name of a ConfigMap, not the configuration itself
    source: internal/k8sutils/statefulset.go
  - &data-path
    id: mount-path-refused-with-storage
    path: spec.storage.volumeMount.mountPath[].mountPath
    check: {noneOf: [/data]}
    when: [{path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage}]
    why: &data-mounted the operator mounts its claim there, and a path can be mounted only once
    source: internal/k8sutils/statefulset.go
  - &host-port
    id: host-port-pod-security
    path: spec.hostPort
    check: {podSecurity: privileged}
    when: [{path: spec.hostPort, above: 0}]
    why: the pods take a port of the Node
    source: internal/k8sutils/statefulset.go
  references: &references
  - &password-secret {id: password, at: spec.kubernetesConfig.redisSecret, path: .name, to: Secret, has: [{path: .key, is: key}], source: &pods internal/k8sutils/statefulset.go}
  - &tls-secret {id: certificate, path: spec.TLS.secret.secretName, to: Secret, source: *pods}
  - &acl-secret {id: acl, path: spec.acl.secret.secretName, to: Secret, source: *pods}
  - &config {id: config, path: spec.redisConfig.additionalRedisConfig, to: ConfigMap, source: *pods}
  # The labels of the object itself are copied to most Services.
  makes:
  - &service
    id: services
    kind: Service
    names: [<metadata.name>, <metadata.name>-headless, <metadata.name>-additional]
    ports: [redis-client, 6379, redis-exporter, "<spec.redisExporter.port?9121>"]
    labels: &labels {app: <metadata.name>, role: standalone, redis_setup_type: standalone}
    labelsFrom: metadata.labels
    labelsClosed: true
    source: internal/k8sutils/services.go, internal/controller/common/labels.go
  - &metrics {<<: *service, id: metrics-service, when: [{path: spec.redisExporter.enabled, is: [true]}], names: [<metadata.name>-metrics],
     labels: {<<: *labels, app.kubernetes.io/component: metrics}}
- group: redis.redis.opstreelabs.in
  kind: RedisReplication
  versions: [v1beta2]
  plural: redisreplications
  source: internal/k8sutils/redis-replication.go, internal/k8sutils/statefulset.go
  idle: *idle
  sites:
  - path: spec.kubernetesConfig.resources
    type: resources
    complete: true
    defaults: never
    withheld: *percent
    when: [{path: spec.redisConfig.maxMemoryPercentOfLimit}]
  - {path: spec.kubernetesConfig.resources, type: resources, complete: true, defaults: create, holds: [cpu, ephemeral-storage], withheld: *named-config,
     when: [{path: spec.redisConfig.additionalRedisConfig}]}
  - {path: spec.kubernetesConfig.resources, type: resources, complete: true, defaults: create,
     memorySettings: [spec.redisConfig.dynamicConfig, spec.env]}
  - {path: "spec.sidecars[].resources", type: resources, complete: true, defaults: create}
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - path:
    - spec.env
    - spec.sidecars[].env
    type: env
    complete: true
  - *optional-resources
  - *optional-env
  - {path: spec.sentinel.resources, type: resources, complete: true, defaults: create, when: &sentinels [{path: spec.sentinel.size, above: 0}]}
  - {path: spec.sentinel.affinity, type: affinity, complete: true, when: *sentinels}
  - {path: spec.sentinel.tolerations, type: tolerations, complete: true, when: *sentinels}
  - {path: spec.sentinel.nodeSelector, type: nodeSelector, complete: true, when: *sentinels}
  - {path: spec.sentinel.topologySpreadConstraints, type: topologySpreadConstraints, complete: true, when: *sentinels}
  - {path: spec.pdb, type: disruptionBudgetSpec, inline: true, soften: [invalid-disruption-budget]}
  - {path: spec.storage.volumeClaimTemplate.spec, type: claimSpec}
  - {path: spec.storage.volumeMount.volume, type: volumes, complete: true}
  # A variable of the operator's can rename the data claim.
  - path:
    - spec.storage.volumeMount.mountPath
    - spec.sidecars[].mountPath
    type: volumeMounts
    complete: true
    soften: [volume-not-found]
    when: [{path: spec.storage.volumeClaimTemplate.spec}]
    supplies:
      volumes: [config, external-config, tls-certs, acl-secret, acl-pvc, "<metadata.name>",
        "<spec.storage.volumeMount.volume[].name>"]
  - path:
    - spec.storage.volumeMount.mountPath
    - spec.sidecars[].mountPath
    type: volumeMounts
    complete: true
    supplies:
      volumes: [config, external-config, tls-certs, acl-secret, acl-pvc, "<metadata.name>",
        "<spec.storage.volumeMount.volume[].name>"]
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: [spec.kubernetesConfig.resources, spec.redisExporter.resources, "spec.sidecars[].resources"]
    replicas: spec.clusterSize
    labels: {app: <metadata.name>, role: replication, redis_setup_type: replication, redis-role: "*"}
    labelsFrom: metadata.labels
  - at: spec.sentinel
    when: *sentinels
    spec: .
    resources: .resources
    replicas: .size
    labels: {app: <metadata.name>-s, role: sentinel, redis_setup_type: sentinel}
    labelsFrom: metadata.labels
    source: &embedded internal/controller/redisreplication/redisreplication_sentinel.go
  constraints:
  - id: redis-replication-name-fits
    path: metadata.name
    check: {name: {maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: it names a StatefulSet and a Service
    source: internal/k8sutils/redis-replication.go
  - *sidecar-name
  - *volume-name
  - *selector-labels
  - &budget
    id: redis-replication-min-available-forbidden
    at: spec.pdb
    path: .minAvailable
    check: forbidden
    when: [{path: .enabled, is: [true]}, {path: .maxUnavailable}]
    releases: "<0.22.2"
    onlyIfKnown: true
    why: with maxUnavailable beside it the operator makes an invalid budget, and stops
    source: internal/k8sutils/poddisruption.go@v0.22.1
  - &pod-management
    id: pod-management-policy-immutable
    path: spec.podManagementPolicy
    check: immutable
    default: OrderedReady
    unless: [{path: "metadata.annotations[redis.opstreelabs.in/recreate-statefulset]", is: ["true"]}]
    severity: warn
    why: the operator keeps the StatefulSet's policy
    source: internal/k8sutils/statefulset.go
  - *one-acl
  - *claim-request
  - id: redis-replication-requests-storage-required
    path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
    check: required
    when: [{path: spec.storage}]
    unless: [{path: spec.storage.volumeClaimTemplate.spec.(accessModes|storageClassName|volumeName)}]
    releases: "<0.24.0"
    onlyIfKnown: true
    why: the operator makes a claim whenever there is a storage section
    source: internal/k8sutils/redis-replication.go@v0.23.0
  - *claim-metadata
  - *claim-size
  - *claim-class
  - *memory-share
  - id: name-fits-with-size
    path: metadata.name
    check: {name: {template: "<metadata.name>-s", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: spec.sentinel.size, above: 0}]
    why: the sentinels' StatefulSet is NAME-s
    source: api/redisreplication/v1beta2/redisreplication_types_helper.go
  - *password
  - *certificate
  - *acl
  - *image
  - *config-name
  - *data-path
  - *host-port
  - {id: sentinel-redis-secret-name-required, at: spec.sentinel.redisSecret, path: .(name|key), check: required, when: *sentinels, why: *panics, source: *embedded}
  - id: min-ready-seconds-ignored
    path: [spec.sentinel.(minReadySeconds|additionalSentinelConfig), spec.sentinel.service.serviceType]
    check: ignored
    when: *sentinels
    severity: warn
    why: the operator does not read it for these sentinels
    fix: remove it, or use a RedisSentinel
    source: *embedded
  # The CRD fills in 2.
  - id: quorum-ignored
    path: spec.sentinel.quorum
    check: ignored
    when: *sentinels
    unless: [{path: spec.sentinel.quorum, is: ["2"]}]
    severity: warn
    why: the operator always uses a majority of spec.sentinel.size
    source: *embedded
  references: *references
  makes:
  - {<<: *service, id: replication-services, labels: &replication {app: <metadata.name>, role: replication, redis_setup_type: replication}}
  - {<<: *service, id: master-service, names: [<metadata.name>-master], labels: {<<: *replication, redis-role: master}}
  - {<<: *service, id: replica-service, names: [<metadata.name>-replica], labels: {<<: *replication, redis-role: slave}}
  - {<<: *metrics, id: replication-metrics-service, labels: {<<: *replication, app.kubernetes.io/component: metrics}}
  - {<<: *service, id: embedded-sentinel-service, when: *sentinels, names: [<metadata.name>-s-hl], ports: [sentinel, 26379],
     labels: {app: <metadata.name>-s, role: sentinel, redis_setup_type: sentinel}, source: *embedded}
- group: redis.redis.opstreelabs.in
  kind: RedisCluster
  versions: [v1beta2]
  plural: redisclusters
  source: internal/k8sutils/redis-cluster.go, internal/k8sutils/statefulset.go
  idle: *idle
  sites:
  # A role's own block replaces this one.
  - {path: spec.kubernetesConfig.resources, type: resources, defaults: never, soften: [request-over-limit],
     when: [{path: spec.redisLeader.resources}, {path: spec.redisFollower.resources}]}
  - {path: spec.kubernetesConfig.resources, type: resources, complete: true, defaults: never, withheld: *percent, when: [{path: spec.redisConfig.maxMemoryPercentOfLimit}]}
  - {path: spec.(redisLeader|redisFollower).resources, type: resources, complete: true, defaults: never, withheld: *percent,
     when: [{path: spec.redisConfig.maxMemoryPercentOfLimit}, {path: .}]}
  - {path: spec.kubernetesConfig.resources, type: resources, complete: true, defaults: create, holds: [cpu, ephemeral-storage], withheld: *named-config,
     when: [&role-config {path: spec.(redisLeader|redisFollower).redisConfig.additionalRedisConfig}]}
  - {path: spec.(redisLeader|redisFollower).resources, type: resources, complete: true, holds: [cpu, ephemeral-storage], withheld: *named-config,
     when: [*role-config, {path: .}]}
  - {path: spec.kubernetesConfig.resources, type: resources, complete: true, defaults: create,
     memorySettings: [spec.redisConfig.dynamicConfig, spec.env]}
  - {path: spec.(redisLeader|redisFollower).resources, type: resources, complete: true,
     memorySettings: [spec.redisConfig.dynamicConfig, spec.env]}
  - {path: "spec.sidecars[].resources", type: resources, complete: true, defaults: create}
  # The operator never reads it.
  - {path: spec.resources, type: resources, defaults: never, soften: [request-over-limit]}
  - {path: spec.(redisLeader|redisFollower).affinity, type: affinity, complete: true}
  - {path: spec.(redisLeader|redisFollower).tolerations, type: tolerations, complete: true}
  - {path: spec.(redisLeader|redisFollower).nodeSelector, type: nodeSelector, complete: true}
  - path: spec.(redisLeader|redisFollower).topologySpreadConstraints
    type: topologySpreadConstraints
    complete: true
  - path:
    - spec.env
    - spec.sidecars[].env
    type: env
    complete: true
  - *optional-resources
  - *optional-env
  - path: spec.(redisLeader|redisFollower).pdb
    type: disruptionBudgetSpec
    inline: true
    soften: [invalid-disruption-budget]
  - {path: spec.storage.volumeClaimTemplate.spec, type: claimSpec, unless: [{path: spec.persistenceEnabled, is: [false]}]}
  - {path: spec.storage.nodeConfVolumeClaimTemplate.spec, type: claimSpec, when: [{path: spec.storage.nodeConfVolume, is: [true]}]}
  - {path: spec.storage.volumeMount.volume, type: volumes, complete: true}
  # A variable of the operator's can rename the data claim.
  - path:
    - spec.storage.volumeMount.mountPath
    - spec.sidecars[].mountPath
    type: volumeMounts
    complete: true
    soften: [volume-not-found]
    when: [{path: spec.storage.volumeClaimTemplate.spec}]
    supplies:
      volumes: [config, external-config, tls-certs, acl-secret, acl-pvc, node-conf, "<metadata.name>-leader",
        "<metadata.name>-follower", "<spec.storage.volumeMount.volume[].name>"]
  - path:
    - spec.storage.volumeMount.mountPath
    - spec.sidecars[].mountPath
    type: volumeMounts
    complete: true
    supplies:
      volumes: [config, external-config, tls-certs, acl-secret, acl-pvc, node-conf, "<metadata.name>-leader",
        "<metadata.name>-follower", "<spec.storage.volumeMount.volume[].name>"]
  pods:
  - when: [{path: spec.redisLeader.resources}]
    nodeSelector: spec.redisLeader.nodeSelector
    nodeAffinity: spec.redisLeader.affinity.nodeAffinity
    podAntiAffinity: spec.redisLeader.affinity.podAntiAffinity
    tolerations: spec.redisLeader.tolerations
    topologySpreadConstraints: spec.redisLeader.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: [spec.redisLeader.resources, spec.redisExporter.resources, "spec.sidecars[].resources"]
    replicas: [spec.redisLeader.replicas, spec.clusterSize]
    labels: {app: <metadata.name>-leader, role: leader, redis_setup_type: cluster, cluster: <metadata.name>, redis-role: "*"}
    labelsFrom: metadata.labels
  - unless: [{path: spec.redisLeader.resources}]
    nodeSelector: spec.redisLeader.nodeSelector
    nodeAffinity: spec.redisLeader.affinity.nodeAffinity
    podAntiAffinity: spec.redisLeader.affinity.podAntiAffinity
    tolerations: spec.redisLeader.tolerations
    topologySpreadConstraints: spec.redisLeader.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: [spec.kubernetesConfig.resources, spec.redisExporter.resources, "spec.sidecars[].resources"]
    replicas: [spec.redisLeader.replicas, spec.clusterSize]
    labels: {app: <metadata.name>-leader, role: leader, redis_setup_type: cluster, cluster: <metadata.name>, redis-role: "*"}
    labelsFrom: metadata.labels
  - when: [{path: spec.redisFollower.resources}]
    nodeSelector: spec.redisFollower.nodeSelector
    nodeAffinity: spec.redisFollower.affinity.nodeAffinity
    podAntiAffinity: spec.redisFollower.affinity.podAntiAffinity
    tolerations: spec.redisFollower.tolerations
    topologySpreadConstraints: spec.redisFollower.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: [spec.redisFollower.resources, spec.redisExporter.resources, "spec.sidecars[].resources"]
    replicas: [spec.redisFollower.replicas, spec.clusterSize]
    labels: {app: <metadata.name>-follower, role: follower, redis_setup_type: cluster, cluster: <metadata.name>, redis-role: "*"}
    labelsFrom: metadata.labels
  - unless: [{path: spec.redisFollower.resources}]
    nodeSelector: spec.redisFollower.nodeSelector
    nodeAffinity: spec.redisFollower.affinity.nodeAffinity
    podAntiAffinity: spec.redisFollower.affinity.podAntiAffinity
    tolerations: spec.redisFollower.tolerations
    topologySpreadConstraints: spec.redisFollower.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: [spec.kubernetesConfig.resources, spec.redisExporter.resources, "spec.sidecars[].resources"]
    replicas: [spec.redisFollower.replicas, spec.clusterSize]
    labels: {app: <metadata.name>-follower, role: follower, redis_setup_type: cluster, cluster: <metadata.name>, redis-role: "*"}
    labelsFrom: metadata.labels
  claims:
  - when: [{path: spec.persistenceEnabled, is: [true]}, {path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage}]
    unless: [{path: spec.storage.volumeClaimTemplate.spec.(selector|volumeName)}]
    size: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
    class: spec.storage.volumeClaimTemplate.spec.storageClassName
  constraints:
  - id: name-fits-without-replicas
    path: metadata.name
    check: {name: {template: "<metadata.name>-follower", maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    unless: [no-followers]
    why: a StatefulSet and a Service are named NAME-follower
    source: internal/k8sutils/redis-cluster.go
  - id: name-fits-with-replicas
    path: metadata.name
    check: {name: {template: "<metadata.name>-leader", maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    when: [no-followers]
    why: a StatefulSet and a Service are named NAME-leader
    source: internal/k8sutils/redis-cluster.go
  - *sidecar-name
  - *volume-name
  - *selector-labels
  - id: redis-cluster-min-available-forbidden
    at: spec.(redisLeader|redisFollower).pdb
    path: .minAvailable
    check: forbidden
    when: [{path: .enabled, is: [true]}, {path: .maxUnavailable}]
    releases: "<0.22.2"
    onlyIfKnown: true
    why: with maxUnavailable beside it the operator makes an invalid budget, and stops
    source: internal/k8sutils/poddisruption.go@v0.22.1
  - *pod-management
  - *one-acl
  - id: requests-storage-required-with-persistence-enabled
    path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
    check: required
    when: [{path: spec.persistenceEnabled, is: [true]}, {path: spec.storage}]
    why: the operator makes a claim of this template
    source: internal/k8sutils/redis-cluster.go
  - *claim-metadata
  - id: requests-storage-grow-only-with-persistence-enabled
    path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
    check: growOnly
    when: [{path: spec.persistenceEnabled, is: [true]}]
    unless: [{path: "metadata.annotations[redis.opstreelabs.in/recreate-statefulset]", is: ["true"]}]
    severity: warn
    why: the operator skips a size below the last one that it gave the claims
    source: internal/k8sutils/pvc.go
  - id: storage-class-name-immutable-with-persistence-enabled
    path: spec.storage.volumeClaimTemplate.spec.(storageClassName|accessModes)
    check: immutable
    when: [{path: spec.persistenceEnabled, is: [true]}]
    unless: [{path: "metadata.annotations[redis.opstreelabs.in/recreate-statefulset]", is: ["true"]}]
    severity: warn
    why: the operator keeps the StatefulSet's claim templates as they are
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: internal/k8sutils/statefulset.go
  - id: redis-cluster-max-memory-percent-of-limit-ignored
    path: spec.redisConfig.maxMemoryPercentOfLimit
    check: ignored
    when: [{path: spec.redisConfig.maxMemoryPercentOfLimit, above: 0}]
    unless:
    - {path: spec.kubernetesConfig.resources.limits.memory}
    - {path: spec.(redisLeader|redisFollower).resources.limits.memory}
    severity: warn
    why: there is no memory limit to take a share of
    fix: set a memory limit
    source: internal/k8sutils/statefulset.go
  - id: requests-storage-required-with-node-conf-volume
    path: spec.storage.nodeConfVolumeClaimTemplate.spec.resources.requests.storage
    check: required
    when: [{path: spec.storage.nodeConfVolume, is: [true]}]
    why: the operator makes a claim of this template
    source: internal/k8sutils/statefulset.go
  - id: requests-storage-immutable
    path:
    - spec.storage.nodeConfVolumeClaimTemplate.spec.resources.requests.storage
    - spec.storage.nodeConfVolumeClaimTemplate.spec.storageClassName
    check: immutable
    when: [{path: spec.storage.nodeConfVolume, is: [true]}]
    unless: [{path: "metadata.annotations[redis.opstreelabs.in/recreate-statefulset]", is: ["true"]}]
    severity: warn
    why: the operator keeps the node-conf claims as they are
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: internal/k8sutils/statefulset.go
  - id: persistence-enabled-immutable
    path:
    - spec.persistenceEnabled
    - spec.storage.nodeConfVolume
    check: immutable
    default: false
    when: [{path: spec.storage}]
    unless: [{path: "metadata.annotations[redis.opstreelabs.in/recreate-statefulset]", is: ["true"]}]
    severity: warn
    why: a StatefulSet can't gain or lose a claim template
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: internal/k8sutils/statefulset.go
  - id: cluster-size-refused
    path: spec.clusterSize
    check: {noneOf: [2]}
    unless: [{path: spec.redisLeader.replicas}]
    severity: warn
    why: Redis forms no new cluster of two leaders
    fix: use 3 or more
    source: api/rediscluster/v1beta2/rediscluster_webhook.go
  - id: replicas-refused
    path: spec.redisLeader.replicas
    check: {noneOf: [2]}
    severity: warn
    why: Redis forms no new cluster of two leaders
    fix: use 3 or more
    source: api/rediscluster/v1beta2/rediscluster_webhook.go
  - id: requests-ignored
    path: spec.resources.(requests|limits)
    check: ignored
    severity: warn
    why: the operator never reads spec.resources
    fix: move it to spec.kubernetesConfig.resources
    source: internal/k8sutils/redis-cluster.go
  - id: additional-redis-config-ignored
    path: spec.redisConfig.additionalRedisConfig
    check: ignored
    unless: [{path: spec.(redisLeader|redisFollower).redisConfig.additionalRedisConfig}]
    severity: warn
    why: for a cluster the operator reads it only under redisLeader and redisFollower
    fix: move it to the redisConfig of each
    source: internal/k8sutils/redis-cluster.go
  - id: dynamic-config-ignored
    path: spec.(redisLeader|redisFollower).redisConfig.(dynamicConfig|maxMemoryPercentOfLimit)
    check: ignored
    unless: [{path: spec.redisConfig.(dynamicConfig|maxMemoryPercentOfLimit)}]
    severity: warn
    why: the operator reads it only under spec.redisConfig
    fix: move it there
    source: internal/k8sutils/redis-cluster.go
  - id: cluster-version-refused
    path: spec.clusterVersion
    check: {noneOf: [v7]}
    default: v7
    when: [{path: spec.kubernetesConfig.image, is: ["*/opstree/redis:*"], version: ">=5.0.0 <7.0.0"}]
    severity: warn
    why: for v7 the operator announces host names, which Redis 6 does not know
    fix: use v6, or a newer image
    source: internal/k8sutils/redis.go
  - *password
  - *certificate
  - *acl
  - *image
  - *host-port
  - {id: redis-cluster-additional-redis-config-fits, path: spec.(redisLeader|redisFollower).redisConfig.additionalRedisConfig, check: *object-name, why: *config-map, source: internal/k8sutils/statefulset.go}
  - id: mount-path-refused-with-persistence-enabled
    path: spec.storage.volumeMount.mountPath[].mountPath
    check: {noneOf: [/data]}
    when: [{path: spec.persistenceEnabled, is: [true]}]
    why: *data-mounted
    source: internal/k8sutils/statefulset.go
  - id: host-network-pod-security
    path: spec.hostNetwork
    check: {podSecurity: privileged}
    when: [{path: spec.hostNetwork, is: [true]}]
    why: the pods share the Node's network
    source: internal/k8sutils/statefulset.go
  - id: persistence-enabled-required
    path: spec.persistenceEnabled
    check: required
    when: [{path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage}]
    releases: ">=0.15.0"
    onlyIfKnown: true
    severity: warn
    why: without it the operator makes no claim of volumeClaimTemplate, and the data does not last
    fix: set it to true
    source: internal/k8sutils/redis-cluster.go
  references: [*password-secret, *tls-secret, *acl-secret, {<<: *config, id: role-config, path: spec.(redisLeader|redisFollower).redisConfig.additionalRedisConfig}]
  makes:
  - &leaders {<<: *service, id: leader-services, names: [<metadata.name>-leader, <metadata.name>-leader-*], ports: null,
     labels: {app: <metadata.name>-leader, role: leader, redis_setup_type: cluster, app.kubernetes.io/component: metrics}}
  - {<<: *leaders, id: follower-services, names: [<metadata.name>-follower, <metadata.name>-follower-*],
     labels: {app: <metadata.name>-follower, role: follower, redis_setup_type: cluster, app.kubernetes.io/component: metrics}}
  - {<<: *leaders, id: cluster-master-service, names: [<metadata.name>-master], labels: {cluster: <metadata.name>, redis-role: master, redis_setup_type: cluster}}
- group: redis.redis.opstreelabs.in
  kind: RedisSentinel
  versions: [v1beta2]
  plural: redissentinels
  source: internal/k8sutils/redis-sentinel.go, internal/k8sutils/statefulset.go
  idle: *idle
  sites:
  - path:
    - spec.kubernetesConfig.resources
    - spec.sidecars[].resources
    type: resources
    complete: true
    defaults: create
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - path:
    - spec.env
    - spec.sidecars[].env
    type: env
    complete: true
  - *optional-resources
  - *optional-env
  - {path: spec.pdb, type: disruptionBudgetSpec, inline: true, soften: [invalid-disruption-budget]}
  - {path: spec.volumeMount.volume, type: volumes, complete: true}
  - path:
    - spec.volumeMount.mountPath
    - spec.sidecars[].mountPath
    type: volumeMounts
    complete: true
    supplies:
      volumes: [config, external-config, tls-certs, "<spec.volumeMount.volume[].name>"]
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: [spec.kubernetesConfig.resources, spec.redisExporter.resources, "spec.sidecars[].resources"]
    replicas: spec.clusterSize
    defaultReplicas: 3
    labels: {app: <metadata.name>-sentinel, role: sentinel, redis_setup_type: sentinel}
    labelsFrom: metadata.labels
  constraints:
  - id: redis-sentinel-name-fits
    path: metadata.name
    check: {name: {template: "<metadata.name>-sentinel", maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: a StatefulSet and a Service are named NAME-sentinel
    source: internal/k8sutils/redis-sentinel.go
  - *sidecar-name
  - id: redis-sentinel-volume-name-refused
    path: spec.volumeMount.volume[].name
    check: {noneOf: [config]}
    releases: ">=0.22.0"
    why: the operator adds a volume of that name
    source: internal/k8sutils/statefulset.go
  - *selector-labels
  - *budget
  - *pod-management
  - id: cluster-size-odd
    path: spec.clusterSize
    check: odd
    severity: warn
    why: sentinels elect by majority, and the operator's optional webhook refuses an even count
    source: api/redissentinel/v1beta2/redissentinel_webhook.go
  - id: quorum-maximum
    path: spec.redisSentinelConfig.quorum
    check: {atMost: "<spec.clusterSize?3>"}
    default: 2
    when: [{path: spec.redisSentinelConfig}]
    severity: warn
    why: there are too few sentinels to ever agree on a failover
    source: internal/k8sutils/redis-sentinel.go
  - *password
  - *certificate
  - *image
  - *host-port
  - {id: additional-sentinel-config-fits, path: spec.redisSentinelConfig.additionalSentinelConfig, check: *object-name, why: *config-map, source: internal/k8sutils/statefulset.go}
  references:
  - *password-secret
  - *tls-secret
  - {<<: *config, id: sentinel-config, path: spec.redisSentinelConfig.additionalSentinelConfig}
  - {id: replication, path: spec.redisSentinelConfig.redisReplicationName, to: RedisReplication, source: internal/controller/redissentinel/redissentinel_controller.go}
  makes:
  - {<<: *service, id: sentinel-services, names: [<metadata.name>-sentinel, <metadata.name>-sentinel-*],
     ports: [sentinel-client, 26379, redis-exporter, "<spec.redisExporter.port?9121>"],
     labels: {app: <metadata.name>-sentinel, role: sentinel, redis_setup_type: sentinel, app.kubernetes.io/component: metrics}}
operator:
  newest: 0.26.0
  # Other projects' images are named redis-operator too.
  images: [opstree/redis-operator, ot-container-kit/redis-operator/redis-operator]
  source: charts/redis-operator/values.yaml
  watch:
    variables: [WATCH_NAMESPACE]
    whenUnset: all
    source: internal/envs/envs.go
  flags:
    # From 0.20.0 it is pflag, but older manifests pass flags with one dash.
    parser: go
    subcommands: [manager]
    known:
    - {name: leader-elect, boolean: true}
    - {name: zap-devel, boolean: true}
    - {name: enable-webhooks, boolean: true, releases: ">=0.15.1"}
    - {name: max-concurrent-reconciles, releases: ">=0.19.1"}
    - {name: feature-gates, releases: ">=0.20.0"}
    - {name: pprof-bind-address, releases: ">=0.22.0"}
    - {name: kube-client-timeout, releases: ">=0.22.0"}
    - {name: kube-client-qps, releases: ">=0.22.0"}
    - {name: metrics-secure, boolean: true, releases: ">=0.26.0"}
    source: internal/cmd/manager/cmd.go, main.go@v0.19.1
  gates:
    flag: feature-gates
    variable: FEATURE_GATES
    completeFor: ">=0.20.0"
    known:
    - {name: GenerateConfigInInitContainer, releases: ">=0.20.0", group: AllAlpha}
    - {name: AllAlpha}
    - {name: AllBeta}
    source: internal/features/features.go
