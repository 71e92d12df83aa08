name: percona-xtradb-cluster-operator
title: Percona Operator for MySQL (XtraDB Cluster)
upstream: {repo: percona/percona-xtradb-cluster-operator, tag: v1.19.0}
retired: [labelled-services]
conditions:
  switched-on: {path: .enabled, is: [true]}
  done: {path: status.state, is: [Succeeded]}
otherKinds:
- {group: cert-manager.io, kind: Issuer, plural: issuers, versions: [v1]}
- {group: cert-manager.io, kind: ClusterIssuer, plural: clusterissuers, versions: [v1], clusterScoped: true}
kinds:
- group: pxc.percona.com
  kind: PerconaXtraDBCluster
  versions: [v1]
  plural: perconaxtradbclusters
  source: pkg/apis/pxc/v1/pxc_types.go, pkg/pxc/statefulset.go
  idle: [{at: [spec.(haproxy|proxysql|pmm|logcollector), spec.backup.pitr], unless: [switched-on]}]
  sites:
  - {path: spec.pxc.resources, type: resources, complete: true, defaults: never, withheld: the operator computes the buffer pool from the memory}
  - path:
    - spec.(haproxy|proxysql).(resources|sidecarResources)
    - spec.(pmm|logcollector).resources
    - spec.backup.storages.*.resources
    type: resources
    complete: true
    defaults: create
  # The operator panics at a block that has no memory.
  - {path: spec.backup.pitr.resources, type: resources, complete: true, defaults: never, withheld: the operator computes the upload buffer from the memory}
  - {path: spec.initContainer.resources, type: resources, complete: true}
  - {path: spec.(pxc|proxysql).volumeSpec.persistentVolumeClaim, type: claimSpec}
  - {path: spec.backup.storages.*.volume.persistentVolumeClaim, type: claimSpec}
  - {path: spec.(pxc|haproxy|proxysql).affinity.advanced, type: affinity, complete: true}
  - {path: spec.(pxc|haproxy|proxysql).tolerations, type: tolerations, complete: true}
  # The operator reads a maxSkew of 0 as 1.
  - {path: spec.(pxc|haproxy|proxysql).topologySpreadConstraints, type: topologySpreadConstraints, unless: &noSkew [{path: ".**.maxSkew", is: [0]}]}
  - {path: spec.(pxc|haproxy|proxysql).nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.(pxc|haproxy|proxysql).labels, type: labels}
  - {path: spec.(pxc|haproxy|proxysql).annotations, type: annotations}
  - {path: spec.(pxc|haproxy|proxysql).podDisruptionBudget, type: disruptionBudgetSpec, complete: true}
  # The operator drops a sidecar that has the name of a container of its own, so that one need not be whole.
  - path: spec.(pxc|haproxy|proxysql).sidecars
    type: containers
    when: [{path: "spec.(pxc|haproxy|proxysql).sidecars[].name", is: [pxc, haproxy, proxysql, pxc-monit, proxysql-monit, pmm-client, logs, logrotate, xtrabackup]}]
  - path: spec.(pxc|haproxy|proxysql).sidecars
    type: containers
    complete: true
    supplies:
      volumes: [datadir, proxydata, haproxydata, bin, tmp, config, auto-config, haproxy-custom, haproxy-auto, hookscript,
        logcollector-config, ssl, ssl-internal, vault-keyring-secret, mysql-users-secret-file, mysql-init-file,
        backup-logs, "<metadata.name>-env-vars-haproxy", "<spec.haproxy.envVarsSecret>",
        "<spec.(pxc|haproxy|proxysql).(sidecarVolumes|extraPVCs)[].name>",
        "<spec.(pxc|haproxy|proxysql).sidecarPVCs[].metadata.name>"]
  - {path: spec.(pxc|haproxy|proxysql).sidecarVolumes, type: volumes, complete: true}
  - {path: spec.backup.storages.*.topologySpreadConstraints, type: topologySpreadConstraints, unless: *noSkew}
  pods:
  - at: spec.pxc
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", spec.(pmm|logcollector).resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-xtradb-cluster
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: pxc
    labelsFrom: .labels
  - at: spec.haproxy
    when: [{path: .enabled, is: [true]}]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", .sidecarResources, spec.pmm.resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-xtradb-cluster
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: haproxy
    labelsFrom: .labels
  - at: spec.proxysql
    when: [{path: .enabled, is: [true]}]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", .sidecarResources, spec.pmm.resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-xtradb-cluster
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: proxysql
    labelsFrom: .labels
  # Backup Jobs and the collector of binary logs.
  - at: spec.backup.storages.*
    nodeSelector: .nodeSelector
    nodeAffinity: .affinity.nodeAffinity
    tolerations: .tolerations
    priorityClassName: .priorityClassName
    serviceAccountName: spec.backup.serviceAccountName
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {maxLength: 22}}
    why: the operator refuses a longer name
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: name-fits-2
    path: metadata.name
    check: {name: {format: serviceName}}
    why: the names of Services start with it
    source: pkg/pxc/service.go
  - id: pxc-image-required
    path: spec.pxc.image
    check: required
    why: the operator has no default image
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: haproxy-image-required
    at: spec.(haproxy|proxysql|pmm)
    path: .image
    check: required
    when: [{path: .enabled, is: [true]}]
    why: the operator has no default image
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: backup-image-required
    at: spec.backup
    path: .image
    check: required
    why: the operator needs it whenever there is a backup section
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: requests-storage-required-without-empty-dir
    at: spec.pxc
    path: .volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: required
    unless: [{path: .volumeSpec.(emptyDir|hostPath)}]
    why: the operator needs a claim's size, an emptyDir or a hostPath
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: requests-storage-required-with-enabled
    at: spec.proxysql
    path: .volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: required
    when: [{path: .enabled, is: [true]}]
    unless: [{path: .volumeSpec.(emptyDir|hostPath)}]
    why: the operator needs a claim's size, an emptyDir or a hostPath
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: proxysql-enabled-refused
    path: spec.proxysql.enabled
    check: {noneOf: [true]}
    when: [{path: spec.haproxy.enabled, is: [true]}]
    why: the operator runs HAProxy or ProxySQL, never both
    fix: switch one of the two off
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: update-strategy-refused
    path: spec.updateStrategy
    check: {noneOf: [SmartUpdate]}
    unless: [{path: spec.(haproxy|proxysql).enabled, is: [true]}]
    why: the operator refuses SmartUpdate without a proxy
    fix: enable HAProxy or ProxySQL, or use RollingUpdate
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: pxc-size-allowed-without-pxc-size
    path: spec.pxc.size
    check: {oneOf: [3, 5]}
    default: 0
    unless:
    - {path: spec.unsafeFlags.pxcSize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.15.0"}
    releases: ">=1.15.0"
    why: the operator stops at an unsafe size
    fix: use 3 or 5, or set spec.unsafeFlags.pxcSize
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: haproxy-size-minimum-with-enabled
    at: spec.(haproxy|proxysql)
    path: .size
    check: {atLeast: 2}
    default: 0
    when: [{path: .enabled, is: [true]}]
    unless:
    - {path: spec.unsafeFlags.proxySize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.15.0"}
    releases: ">=1.15.0"
    why: the operator stops at an unsafe size
    fix: use 2 or more, or set spec.unsafeFlags.proxySize
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: pxc-size-allowed-with-cr-version
    path: spec.pxc.size
    check: {oneOf: [3, 5]}
    when: [{path: spec.crVersion, version: "<1.15.0"}]
    unless: [{path: spec.allowUnsafeConfigurations, is: [true]}, {path: spec.pause, is: [true]}]
    severity: warn
    why: with a crVersion below 1.15.0 the operator quietly runs another number of pods
    fix: use 3 or 5, or set spec.allowUnsafeConfigurations
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: haproxy-size-minimum-with-cr-version
    at: spec.(haproxy|proxysql)
    path: .size
    check: {atLeast: 2}
    when: [{path: spec.crVersion, version: "<1.15.0"}, {path: .enabled, is: [true]}]
    unless: [{path: spec.allowUnsafeConfigurations, is: [true]}, {path: spec.pause, is: [true]}]
    severity: warn
    why: with a crVersion below 1.15.0 the operator quietly runs another number of pods
    fix: use 2 or more, or set spec.allowUnsafeConfigurations
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: tls-enabled-refused-without-tls
    path: spec.tls.enabled
    check: {noneOf: [false]}
    unless:
    - {path: spec.unsafeFlags.tls, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.15.0"}
    releases: ">=1.15.0"
    why: the operator stops unless running without TLS is confirmed
    fix: set spec.unsafeFlags.tls, or enable TLS
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: tls-enabled-refused-with-allow-unsafe-configurations
    path: spec.tls.enabled
    check: {noneOf: [true]}
    when: [{path: spec.allowUnsafeConfigurations, is: [true]}]
    severity: warn
    releases: ">=1.16.0"
    why: spec.allowUnsafeConfigurations switches TLS off
    fix: use spec.unsafeFlags in its place
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: schedule-storage-name-defined
    path: spec.backup.schedule[].storageName
    check: {keyOf: spec.backup.storages}
    why: the operator stops at a schedule whose storage is unknown
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: storage-name-fits
    path: spec.backup.schedule[].storageName
    check: {name: {format: subdomain}}
    severity: warn
    why: its first 16 characters go into the name of each scheduled backup
    source: pkg/naming/backup.go
  - id: schedule-schedule-cron
    path: spec.backup.schedule[].schedule
    check: {format: cron}
    why: the operator can't parse it, and makes no backup
    source: pkg/controller/pxc/backup.go
  - id: schedule-refused
    path: spec.backup.schedule[].schedule
    check: {noneOf: ["@every*"]}
    releases: ">=1.12.0"
    why: the operator panics on an interval
    fix: write minute, hour, day, month and weekday
    source: pkg/controller/pxc/controller.go
  - id: schedule-name-fits
    path: spec.backup.schedule[].name
    check: {name: {maxLength: 57, format: labelValue}}
    why: each scheduled backup carries it in a label, after a prefix
    source: pkg/controller/pxc/backup.go, pkg/naming/labels.go
  - id: schedule-name-unique
    path: spec.backup.schedule[].name
    check: unique
    severity: warn
    why: the operator keeps one schedule for each name
    source: pkg/controller/pxc/backup.go
  - id: pitr-storage-name-required
    path: spec.backup.pitr.storageName
    check: required
    when: [{path: spec.backup.pitr.enabled, is: [true]}]
    why: the operator needs a storage for the binary logs
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: pitr-storage-name-defined
    path: spec.backup.pitr.storageName
    check: {keyOf: spec.backup.storages}
    when: [{path: spec.backup.pitr.enabled, is: [true]}]
    why: the operator stops if the storage is unknown
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: storages-refused
    at: spec.backup.storages.*
    path: .
    ofKey: true
    check: {noneOf: [<spec.backup.pitr.storageName>]}
    when: [{path: spec.backup.pitr.enabled, is: [true]}, {path: .type, is: [filesystem]}]
    reportAt: spec.backup.pitr.storageName
    why: the operator can't keep binary logs on a filesystem storage
    fix: name an s3 or azure storage
    source: pkg/pxc/app/binlogcollector/binlog-collector.go
  - id: memory-required-with-configuration
    path: spec.pxc.resources.limits.memory
    check: required
    when: [{path: spec.pxc.configuration, is: ["*{{*"]}]
    releases: ">=1.12.0"
    why: the operator stops at a configuration with a template unless there is a memory limit
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: memory-required-with-configuration-2
    at: spec.(haproxy|proxysql)
    path: .resources.limits.memory
    check: required
    when: [{path: .configuration, is: ["*{{*"]}, {path: .enabled, is: [true]}]
    releases: ">=1.12.0"
    why: the operator stops at a configuration with a template unless there is a memory limit
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: cert-validity-duration-maximum
    path: spec.tls.certValidityDuration
    check: {noLongerThan: "<spec.tls.caValidityDuration?26280h>"}
    default: 2160h
    unless: [{path: spec.tls.enabled, is: [false]}, {path: spec.allowUnsafeConfigurations, is: [true]}]
    releases: ">=1.19.0"
    why: the operator stops if a certificate would outlive its CA
    fix: shorten it, or raise spec.tls.caValidityDuration
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: upgrade-options-schedule-cron
    path: spec.upgradeOptions.schedule
    check: {format: cron}
    severity: warn
    why: the operator's version check fails each reconcile at a schedule that it can't parse
    source: pkg/controller/pxc/version.go
  - id: load-balancer-source-ranges-forbidden
    at: spec.(haproxy|proxysql)
    path: .(exposePrimary|expose).loadBalancerSourceRanges
    check: forbidden
    when: [{path: .enabled, is: [true]}, {path: .(exposePrimary|expose).type, is: [ClusterIP, NodePort]}]
    unless: [{path: spec.crVersion, version: "<1.14.0"}]
    why: the operator copies them into the Service, which is invalid unless it is a LoadBalancer
    fix: remove them, or use the type LoadBalancer
    source: pkg/pxc/service.go
  - id: empty-dir-ignored
    at: spec.(pxc|proxysql).volumeSpec
    path: .(emptyDir|hostPath)
    check: ignored
    when: [{path: .persistentVolumeClaim}]
    severity: warn
    why: the operator uses the claim when there is one
    fix: keep one of the two
    source: pkg/pxc/app/volumes.go
  - id: requests-storage-required-with-filesystem
    at: spec.backup.storages.*
    path: .volume.persistentVolumeClaim.resources.requests.storage
    check: required
    when: [{path: .type, is: [filesystem]}]
    unless: [{path: .volume.(emptyDir|hostPath)}]
    severity: warn
    why: a filesystem storage needs a volume
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: s3-required
    at: spec.backup.storages.*
    path: .s3
    check: required
    when: [{path: .type, is: [s3]}]
    severity: warn
    why: backups to this storage fail without it
    source: pkg/controller/pxcbackup/controller.go
  - id: azure-required
    at: spec.backup.storages.*
    path: .azure
    check: required
    when: [{path: .type, is: [azure]}]
    severity: warn
    why: backups to this storage fail without it
    source: pkg/controller/pxcbackup/controller.go
  - id: replication-channels-name-refused
    path: spec.pxc.replicationChannels[].name
    check: {noneOf: [group_replication_applier, group_replication_recovery]}
    why: MySQL reserves it
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: replication-channels-name-fits
    path: spec.pxc.replicationChannels[].name
    check: {name: {maxLength: 64}}
    why: the operator refuses a longer channel name
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: is-source-allowed
    path: spec.pxc.replicationChannels[].isSource
    check: {oneOf: [true]}
    default: false
    when: [{path: "spec.pxc.replicationChannels[].isSource", is: [true]}]
    why: the operator wants all channels to be sources, or none
    fix: give all channels the same isSource
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: sources-list-required
    at: spec.pxc.replicationChannels[]
    path: .sourcesList
    check: required
    unless: [{path: .isSource, is: [true]}]
    why: a replica channel needs a source
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: ca-required
    at: spec.pxc.replicationChannels[]
    path: .configuration.ca
    check: required
    when: [{path: .configuration.ssl, is: [true]}]
    unless: [{path: .isSource, is: [true]}]
    why: the operator needs a CA file for a channel with ssl
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: users-name-unique
    path: spec.users[].name
    check: unique
    why: the operator stops at a repeated user
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: extra-pvcs-name-unique
    path: spec.pxc.extraPVCs[].name
    check: unique
    why: the operator stops at a repeat
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: claim-name-unique
    path: spec.pxc.extraPVCs[].claimName
    check: unique
    why: the operator stops at a repeat
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: mount-path-unique
    path: spec.pxc.extraPVCs[].mountPath
    check: unique
    why: the operator stops at a repeat
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: extra-pvcs-name-fits
    path: spec.pxc.extraPVCs[].name
    check: {name: {format: dnsLabel}}
    unless: [{path: spec.crVersion, version: "<1.19.0"}]
    why: it is the name of a volume
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: env-vars-secret-fits
    path: spec.haproxy.envVarsSecret
    check: {name: {format: dnsLabel}}
    when: [{path: spec.haproxy.enabled, is: [true]}]
    why: it is also the name of a volume
    source: pkg/pxc/app/statefulset/haproxy.go
  - id: anti-affinity-topology-key-allowed
    at: spec.(pxc|haproxy|proxysql).affinity
    path: .antiAffinityTopologyKey
    check: {oneOf: [none, kubernetes.io/hostname, topology.kubernetes.io/zone, topology.kubernetes.io/region, failure-domain.beta.kubernetes.io/zone, failure-domain.beta.kubernetes.io/region]}
    unless: [{path: .advanced}]
    severity: warn
    why: the operator replaces other keys with kubernetes.io/hostname
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: pxc-sidecars-name-refused
    path: spec.pxc.sidecars[].name
    check: {noneOf: [pxc]}
    severity: warn
    why: the operator drops a sidecar that has its own container's name
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: haproxy-sidecars-name-refused
    path: spec.haproxy.sidecars[].name
    check: {noneOf: [haproxy]}
    severity: warn
    why: the operator drops a sidecar that has its own container's name
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: proxysql-sidecars-name-refused
    path: spec.proxysql.sidecars[].name
    check: {noneOf: [proxysql]}
    severity: warn
    why: the operator drops a sidecar that has its own container's name
    source: pkg/apis/pxc/v1/pxc_types.go
  - id: selector-ignored
    path: spec.(pxc|proxysql).volumeSpec.persistentVolumeClaim.(selector|volumeName)
    check: ignored
    severity: warn
    why: the operator does not copy it into the claim template
    source: pkg/pxc/app/pvc.go
  # A warning, since the operator itself lowers the size again when a resize fails.
  - id: requests-storage-grow-only
    path: spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: growOnly
    when: [{path: spec.enableVolumeExpansion, is: [true]}]
    severity: warn
    why: claims can't shrink, so the operator puts the old size back
    source: pkg/controller/pxc/volumes.go
  - id: requests-storage-immutable-without-enable-volume-expansion
    path: spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: immutableOnceSet
    unless: [{path: spec.enableVolumeExpansion, is: [true]}, {path: spec.crVersion, is: ["1.14.0", "1.15.0"]}]
    severity: warn
    why: the operator resizes claims only from 1.14.0 on, and only with enableVolumeExpansion
    fix: set spec.enableVolumeExpansion
    source: pkg/controller/pxc/volumes.go
  - id: storage-class-name-immutable
    at: spec.(pxc|proxysql)
    path:
    - .volumeSpec.persistentVolumeClaim.(storageClassName|accessModes)
    - .sidecarPVCs
    check: immutable
    severity: warn
    why: it is in the StatefulSet's claim templates, which can't change
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: pkg/pxc/statefulset.go
  - id: requests-storage-immutable-with-proxysql-enabled
    path: spec.proxysql.volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: immutableOnceSet
    when: [{path: spec.proxysql.enabled, is: [true]}]
    severity: warn
    why: the operator resizes only the database's claims
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: pkg/controller/pxc/volumes.go
  - id: persistent-volume-claim-not-removable
    path: spec.pxc.volumeSpec.persistentVolumeClaim
    check: notRemovable
    severity: warn
    why: a StatefulSet can't lose its claim template
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: pkg/pxc/statefulset.go
  references:
  - &storage {id: s3-credentials, at: spec.backup.storages.*, when: [{path: .type, is: [s3]}], path: .s3.credentialsSecret, to: Secret,
    has: [{value: AWS_ACCESS_KEY_ID, is: key}, {value: AWS_SECRET_ACCESS_KEY, is: key}], source: pkg/pxc/backup/job.go}
  - {<<: *storage, id: azure-credentials, when: [{path: .type, is: [azure]}], path: .azure.credentialsSecret,
    has: [{value: AZURE_STORAGE_ACCOUNT_NAME, is: key}, {value: AZURE_STORAGE_ACCOUNT_KEY, is: key}]}
  - {<<: *storage, id: s3-ca, path: .s3.caBundle.name, has: [{path: .s3.caBundle.key, is: key}], source: pkg/pxc/backup/storage/options.go}
  - {id: user-password, at: "spec.users[].passwordSecretRef", path: .name, to: Secret, has: [{value: "<.key?password>", is: key}], source: pkg/controller/pxc/users_custom.go}
  - {id: extra-claim, path: "spec.pxc.extraPVCs[].claimName", to: PersistentVolumeClaim, source: pkg/apis/pxc/v1/pxc_types.go}
  - {id: issuer, at: spec.tls.issuerConf, path: .name, to: [Issuer, ClusterIssuer], kindFrom: .kind, groupFrom: .group, source: pkg/controller/pxc/tls.go}
  makes:
  - id: secrets
    kind: Secret
    names: [<spec.(secretsName|sslSecretName|sslInternalSecretName)>, <metadata.name>-secrets, internal-<metadata.name>, <metadata.name>-ssl,
      <metadata.name>-ssl-internal, <metadata.name>-ca-cert, <metadata.name>-custom-user-secret]
    source: pkg/controller/pxc/secrets.go, pkg/controller/pxc/tls.go
  - &service
    id: database-services
    kind: Service
    names: [<metadata.name>-pxc, <metadata.name>-pxc-unready]
    ports: [mysql, 3306, mysql-admin, 33062, mysqlx, 33060]
    labels: &labels
      app.kubernetes.io/name: percona-xtradb-cluster
      app.kubernetes.io/part-of: percona-xtradb-cluster
      app.kubernetes.io/managed-by: percona-xtradb-cluster-operator
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: pxc
    labelsFrom: [spec.(pxc|haproxy|proxysql).(expose|exposePrimary|exposeReplicas).labels, spec.(pxc|haproxy|proxysql).(serviceLabels|replicasServiceLabels)]
    labelsClosed: true
    source: pkg/pxc/service.go, pkg/controller/pxc/replication.go
  - {<<: *service, id: member-services, at: spec.pxc.expose, when: [switched-on], names: [<metadata.name>-pxc-*], labels: {<<: *labels, app.kubernetes.io/component: external-service}}
  - {<<: *service, id: haproxy-services, at: spec.haproxy, when: [switched-on], names: [<metadata.name>-haproxy, <metadata.name>-haproxy-replicas],
    ports: [mysql, mysql-replicas, 3306, proxy-protocol, 3309, mysql-admin, 33062, mysqlx, 33060, stats, 8404], labels: {<<: *labels, app.kubernetes.io/component: haproxy}}
  - {<<: *service, id: proxysql-services, at: spec.proxysql, when: [switched-on], names: [<metadata.name>-proxysql, <metadata.name>-proxysql-unready],
    ports: [mysql, 3306, proxyadm, 6032, mysql-admin, 33062, stats, 6070], labels: {<<: *labels, app.kubernetes.io/component: proxysql}}
- group: pxc.percona.com
  kind: PerconaXtraDBClusterBackup
  versions: [v1]
  plural: perconaxtradbclusterbackups
  source: pkg/controller/pxcbackup/controller.go
  constraints:
  - id: percona-xtra-db-cluster-backup-pxc-cluster-required
    path: spec.(pxcCluster|storageName)
    check: required
    why: the operator fails a backup without it
    source: pkg/controller/pxcbackup/controller.go
  - id: percona-xtra-db-cluster-backup-name-fits
    path: metadata.name
    check: {name: {format: labelValue}}
    why: the backup's Job carries it as a label
    source: pkg/naming/labels.go
  references:
  - {id: cluster, unless: [done], path: spec.pxcCluster, to: PerconaXtraDBCluster, has: [{path: spec.storageName, among: $target.spec.backup.storages, called: storage}],
    source: pkg/controller/pxcbackup/controller.go}
- group: pxc.percona.com
  kind: PerconaXtraDBClusterRestore
  versions: [v1]
  plural: perconaxtradbclusterrestores
  source: pkg/apis/pxc/v1/pxc_prestore_types.go
  constraints:
  - id: percona-xtra-db-cluster-restore-pxc-cluster-required
    path: spec.pxcCluster
    check: required
    why: the operator fails a restore without it
    source: pkg/apis/pxc/v1/pxc_prestore_types.go
  - id: backup-name-required
    path: spec.backupName
    check: required
    unless: [{path: spec.backupSource}]
    why: a restore needs it or backupSource
    source: pkg/apis/pxc/v1/pxc_prestore_types.go
  - id: backup-name-forbidden
    path: spec.backupName
    check: forbidden
    when: [{path: spec.backupSource}]
    why: the operator refuses it together with backupSource
    fix: keep one of the two
    source: pkg/apis/pxc/v1/pxc_prestore_types.go
  - id: pitr-forbidden
    path: spec.pitr
    check: forbidden
    when: [{path: spec.backupSource.destination, is: ["pvc/*"]}]
    why: the operator can't replay binary logs onto a backup that is on a claim
    source: pkg/controller/pxcrestore/restorer.go
  - id: backup-source-storage-name-required
    at: spec.pitr.backupSource
    path: .storageName
    check: required
    unless: [{path: .(s3|azure)}]
    why: this source describes no storage of its own
    source: pkg/apis/pxc/v1/pxc_prestore_types.go
  - id: percona-xtra-db-cluster-restore-name-fits
    path: metadata.name
    check: {name: {template: "restore-job-<metadata.name>-<spec.pxcCluster>", maxLength: 63}}
    why: a Job is named restore-job-NAME-CLUSTER
    source: pkg/naming/restore.go
  references:
  - {id: restored-cluster, unless: [done], path: spec.pxcCluster, to: PerconaXtraDBCluster, source: pkg/controller/pxcrestore/controller.go}
  - {id: backup, unless: [done, {path: spec.backupSource}], path: spec.backupName, to: PerconaXtraDBClusterBackup, source: pkg/controller/pxcrestore/util.go}
operator:
  newest: 1.19.0
  images: [percona-xtradb-cluster-operator]
  # Older releases run the binlog collector from the same repository.
  containers: [percona-xtradb-cluster-operator, pxc-operator]
  packages: [percona-xtradb-cluster-operator]
  source: deploy/operator.yaml, installers/olm/generate.sh
  watch:
    variables: [WATCH_NAMESPACE]
    alsoOwn: true
    whenUnset: unknown
    source: cmd/manager/main.go
  kubernetes:
  - releases: ">=1.0.0 <1.12.0"
    max: "1.24"
    maxApi: policy/v1beta1 PodDisruptionBudget
    source: pkg/pxc/pdb.go@v1.11.0
  - {releases: ">=1.12.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, source: pkg/pxc/pdb.go}
