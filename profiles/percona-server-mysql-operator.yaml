name: percona-server-mysql-operator
title: Percona Operator for MySQL (Percona Server)
upstream: {repo: percona/percona-server-mysql-operator, tag: v1.2.0}
retired: [labelled-services]
conditions:
  switched-on: {path: .enabled, is: [true]}
  done: {path: status.state, is: [Succeeded]}
otherKinds:
- {group: cert-manager.io, kind: Issuer, plural: issuers, versions: [v1]}
kinds:
- group: ps.percona.com
  kind: PerconaServerMySQL
  versions: [v1]
  plural: perconaservermysqls
  source: api/v1/perconaservermysql_types.go, pkg/mysql/mysql.go
  idle:
  - {at: [spec.pmm, spec.proxy.(haproxy|router), spec.backup.pitr], unless: [switched-on]}
  - {at: spec.backup, unless: [switched-on, {path: .pitr.enabled, is: [true]}]}
  - {at: spec.(orchestrator|toolkit), unless: [{path: spec.mysql.clusterType, is: [async]}]}
  - {at: spec.(orchestrator|toolkit), when: [{path: spec.unsafeFlags.orchestrator, is: [true]}], unless: [{path: spec.orchestrator.enabled, is: [true]}]}
  sites:
  - {path: spec.mysql.resources, type: resources, complete: true, defaults: never, withheld: the operator computes the buffer pool from the memory}
  - path:
    - spec.(orchestrator|backup|pmm|toolkit).resources
    - spec.proxy.(haproxy|router).resources
    - spec.backup.pitr.binlogServer.resources
    - spec.backup.storages.*.resources
    type: resources
    complete: true
    defaults: create
  - path:
    - spec.initContainer.resources
    - spec.(mysql|orchestrator|backup).initContainer.resources
    - spec.proxy.(haproxy|router).initContainer.resources
    - spec.proxy.haproxy.sidecarResources.*
    type: resources
    complete: true
  - path:
    - spec.mysql.volumeSpec.persistentVolumeClaim
    - spec.mysql.sidecarPVCs[].spec
    type: claimSpec
  - path:
    - spec.(mysql|orchestrator).affinity.advanced
    - spec.proxy.(haproxy|router).affinity.advanced
    type: affinity
    complete: true
  - path:
    - spec.(mysql|orchestrator).tolerations
    - spec.proxy.(haproxy|router).tolerations
    type: tolerations
    complete: true
  - path:
    - spec.(mysql|orchestrator).topologySpreadConstraints
    - spec.proxy.(haproxy|router).topologySpreadConstraints
    # Partial, since the operator fills in the selector.
    type: topologySpreadConstraints
  - path:
    - spec.(mysql|orchestrator).nodeSelector
    - spec.proxy.(haproxy|router).nodeSelector
    type: nodeSelector
    complete: true
  - path:
    - spec.(mysql|orchestrator).labels
    - spec.proxy.(haproxy|router).labels
    type: labels
  - path:
    - spec.(mysql|orchestrator).annotations
    - spec.proxy.(haproxy|router).annotations
    type: annotations
  - path:
    - spec.(mysql|orchestrator).podDisruptionBudget
    - spec.proxy.(haproxy|router).podDisruptionBudget
    type: disruptionBudgetSpec
    complete: true
  - path:
    - spec.(mysql|orchestrator).env
    - spec.proxy.(haproxy|router).env
    type: env
    complete: true
  - {path: spec.metadata.labels, type: labels}
  - {path: spec.metadata.annotations, type: annotations}
  # The operator drops a sidecar whose name is taken, by a container of its own or by an earlier sidecar.
  - {path: spec.mysql.sidecars, type: containers, soften: [invalid-container],
    when: [{path: "spec.mysql.sidecars[].name", is: [mysql, xtrabackup, pt-heartbeat, pmm-client]}]}
  - &sidecars
    path: spec.mysql.sidecars
    type: containers
    complete: true
    when: [{path: "spec.mysql.sidecars[1]"}]
    soften: [invalid-container]
    supplies:
      volumes: [datadir, bin, mysqlsh, users, tls, config, backup-logs, vault-keyring-secret, backup-encryption-keys,
        "<spec.mysql.(sidecarVolumes|sidecarPVCs)[].name>"]
  - {<<: *sidecars, when: [], soften: []}
  - {path: spec.mysql.sidecarVolumes, type: volumes, complete: true}
  pods:
  - at: spec.mysql
    unless: [{path: spec.pause, is: [true]}, {path: spec.mysql.clusterType, is: [async]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", spec.(backup|pmm).resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: mysql
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: database
    labelsFrom: .labels
  - at: spec.mysql
    when: [{path: spec.mysql.clusterType, is: [async]}]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", spec.(backup|pmm|toolkit).resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: mysql
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: database
    labelsFrom: .labels
  - at: spec.orchestrator
    when: [{path: spec.mysql.clusterType, is: [async]}, {path: .enabled, is: [true]}]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources]
    makesServiceAccount: true
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: orchestrator
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: orchestrator
    labelsFrom: .labels
  - at: spec.proxy.haproxy
    when: [{path: .enabled, is: [true]}]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, spec.pmm.resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: haproxy
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: proxy
    labelsFrom: .labels
  - at: spec.proxy.router
    when: [{path: .enabled, is: [true]}]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: router
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: proxy
    labelsFrom: .labels
  constraints:
  - id: percona-server-my-sql-name-fits
    path: metadata.name
    check: {name: {format: serviceName}}
    why: the names of Services start with it
    source: pkg/mysql/mysql.go
  - id: name-fits-without-haproxy-enabled
    path: metadata.name
    check: {name: {template: "<metadata.name>-mysql", maxLength: 52, mayFitUpTo: 54}}
    unless: [{path: spec.proxy.haproxy.enabled, is: [true]}]
    why: a StatefulSet is named NAME-mysql
    source: pkg/mysql/mysql.go
  - id: name-fits-with-haproxy-enabled
    path: metadata.name
    check: {name: {template: "<metadata.name>-haproxy", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: spec.proxy.haproxy.enabled, is: [true]}]
    why: a StatefulSet is named NAME-haproxy
    source: pkg/haproxy/haproxy.go
  - id: name-fits-with-pitr-enabled
    path: metadata.name
    check: {name: {template: "<metadata.name>-binlog-server", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: spec.backup.pitr.enabled, is: [true]}, {path: spec.backup.pitr.binlogServer}]
    why: a StatefulSet is named NAME-binlog-server
    source: pkg/binlogserver/binlog_server.go
  - id: requests-storage-required-without-empty-dir
    at: spec.mysql
    path: .volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: required
    unless: [{path: .volumeSpec.(emptyDir|hostPath)}]
    why: the operator needs a claim's size, an emptyDir or a hostPath
    source: api/v1/perconaservermysql_types.go
  - id: empty-dir-forbidden-with-persistent-volume-claim
    at: spec.mysql.volumeSpec
    path: .(emptyDir|hostPath)
    check: forbidden
    when: [{path: .persistentVolumeClaim}]
    why: the operator wants exactly one kind of volume
    source: api/v1/perconaservermysql_types.go
  - id: empty-dir-forbidden-with-host-path
    at: spec.mysql.volumeSpec
    path: .emptyDir
    check: forbidden
    when: [{path: .hostPath}]
    unless: [{path: .persistentVolumeClaim}]
    why: the operator wants exactly one kind of volume
    source: api/v1/perconaservermysql_types.go
  - id: requests-storage-required-with-persistent-volume-claim
    path: spec.mysql.sidecarPVCs[].spec.resources.requests.storage
    check: required
    when: [{path: spec.mysql.volumeSpec.persistentVolumeClaim}]
    why: a claim needs a size
    source: pkg/mysql/mysql.go
  - id: sidecar-pvcs-ignored
    path: spec.mysql.sidecarPVCs
    check: ignored
    when: [{path: spec.mysql.volumeSpec.(emptyDir|hostPath)}]
    severity: warn
    why: the operator adds them only if the data is on a claim too
    source: pkg/mysql/mysql.go
  - id: selector-ignored
    path: spec.mysql.volumeSpec.persistentVolumeClaim.(selector|volumeName|dataSource|dataSourceRef)
    check: ignored
    severity: warn
    why: the operator does not copy it into the claim template
    source: pkg/k8s/pvc.go
  - id: sidecars-name-refused
    path: spec.mysql.sidecars[].name
    check: {noneOf: [mysql]}
    severity: warn
    why: the operator drops a sidecar that has its own container's name
    source: pkg/mysql/mysql.go
  - id: sidecar-volumes-name-refused
    path: spec.mysql.sidecarVolumes[].name
    check: {noneOf: [bin, mysqlsh, users, tls, config, backup-logs]}
    why: the operator adds a volume of that name
    source: pkg/mysql/mysql.go
  - id: anti-affinity-topology-key-allowed
    at: spec.(mysql|orchestrator).affinity
    path: .antiAffinityTopologyKey
    check: {oneOf: [none, kubernetes.io/hostname, topology.kubernetes.io/zone, topology.kubernetes.io/region]}
    unless: [{path: .advanced}]
    severity: warn
    why: the operator replaces other keys with kubernetes.io/hostname
    source: api/v1/perconaservermysql_types.go
  # The version service fills in the image when upgrades are on.
  - id: toolkit-image-required
    path: spec.toolkit.image
    check: required
    when:
    - {path: spec.mysql.clusterType, is: [async]}
    - {path: spec.orchestrator.enabled, is: [true]}
    - {path: spec.upgradeOptions.apply, default: disabled, is: [disabled, never]}
    why: each pod of an async cluster gets a heartbeat container, which has no default image
    source: pkg/mysql/mysql.go
  - id: backup-image-required
    path: spec.backup.image
    check: required
    when: [{path: spec.backup.enabled, is: [true]}]
    why: the operator has no default image
    source: api/v1/perconaservermysql_types.go
  - id: schedule-name-fits
    path: spec.backup.schedule[].name
    check: {name: {maxLength: 57, format: labelValue}}
    when: [{path: spec.backup.enabled, is: [true]}]
    why: each scheduled backup carries it in a label, after a prefix
    source: pkg/controller/ps/backup.go
  - id: storage-name-fits
    path: spec.backup.schedule[].storageName
    check: {name: {format: subdomain}}
    when: [{path: spec.backup.enabled, is: [true]}]
    severity: warn
    why: it goes into the names of each scheduled backup and its Job
    source: pkg/controller/ps/backup.go, pkg/xtrabackup/xtrabackup.go
  - id: storages-type-allowed
    path: spec.backup.storages.*.type
    check: {oneOf: [s3, gcs, azure]}
    when: [{path: spec.backup.enabled, is: [true]}]
    severity: warn
    why: the operator can't back up to another type
    source: pkg/xtrabackup/xtrabackup.go
  - id: enable-volume-expansion-refused
    path: spec.enableVolumeExpansion
    check: {noneOf: [true]}
    when: [{path: spec.storageScaling}]
    unless: [{path: spec.storageScaling.(enableVolumeScaling|enableExternalAutoscaling), is: [true]}]
    severity: warn
    why: with spec.storageScaling the operator reads only the switch in there
    fix: set spec.storageScaling.enableVolumeScaling
    source: api/v1/perconaservermysql_types.go
  - id: storage-name-defined
    path: spec.backup.schedule[].storageName
    check: {keyOf: spec.backup.storages}
    when: [{path: spec.backup.enabled, is: [true]}]
    why: the operator stops at a schedule whose storage is unknown
    source: api/v1/perconaservermysql_types.go
  - id: schedule-name-unique
    path: spec.backup.schedule[].name
    check: unique
    when: [{path: spec.backup.enabled, is: [true]}]
    why: the operator stops at a repeated name
    source: api/v1/perconaservermysql_types.go
  - id: schedule-cron
    path: spec.backup.schedule[].schedule
    check: {format: cron}
    when: [{path: spec.backup.enabled, is: [true]}]
    why: the operator stops at a schedule that it can't parse
    source: api/v1/perconaservermysql_types.go
  - id: s3-required
    at: spec.backup.storages.*
    path: .s3
    check: required
    when: [{path: spec.backup.enabled, is: [true]}, {path: .type, is: [s3]}]
    severity: warn
    why: backups to this storage fail without it
    source: pkg/controller/psbackup/controller.go
  - id: gcs-required
    at: spec.backup.storages.*
    path: .gcs
    check: required
    when: [{path: spec.backup.enabled, is: [true]}, {path: .type, is: [gcs]}]
    severity: warn
    why: backups to this storage fail without it
    source: pkg/controller/psbackup/controller.go
  - id: azure-required
    at: spec.backup.storages.*
    path: .azure
    check: required
    when: [{path: spec.backup.enabled, is: [true]}, {path: .type, is: [azure]}]
    severity: warn
    why: backups to this storage fail without it
    source: pkg/controller/psbackup/controller.go
  - id: binlog-server-required
    path: spec.backup.pitr.binlogServer
    check: required
    when: [{path: spec.backup.pitr.enabled, is: [true]}]
    severity: warn
    why: without it the operator collects no binary logs
    source: api/v1/perconaservermysql_types.go
  # A warning, since the change works once the StatefulSet is gone.
  - id: cluster-type-immutable
    path: spec.mysql.clusterType
    check: immutable
    default: group-replication
    severity: warn
    why: the operator stops if it differs from the StatefulSet's
    source: pkg/controller/ps/controller.go
  # A warning, since the operator itself lowers the size again when a resize fails.
  - id: requests-storage-grow-only
    path: spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: growOnly
    when: [{path: [spec.enableVolumeExpansion, spec.storageScaling.enableVolumeScaling], is: [true]}]
    severity: warn
    why: claims can't shrink, so the operator puts the old size back
    source: pkg/controller/ps/volumes.go
  - id: requests-storage-immutable
    path: spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: immutableOnceSet
    unless:
    - {path: [spec.enableVolumeExpansion, spec.storageScaling.enableVolumeScaling], is: [true]}
    - {path: spec.storageScaling.enableExternalAutoscaling, is: [true]}
    severity: warn
    why: the operator resizes no claim unless volume expansion is on
    fix: set spec.enableVolumeExpansion
    source: pkg/controller/ps/volumes.go
  - id: storage-class-name-immutable
    at: spec.mysql
    path:
    - .volumeSpec.persistentVolumeClaim.(storageClassName|accessModes)
    - .sidecarPVCs
    check: immutable
    severity: warn
    why: it is in the StatefulSet's claim templates, which can't change
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: pkg/mysql/mysql.go
  references:
  - &storage {id: s3-credentials, at: spec.backup.storages.*, when: [{path: .type, is: [s3]}], path: .s3.credentialsSecret, to: Secret,
    has: [{value: AWS_ACCESS_KEY_ID, is: key}, {value: AWS_SECRET_ACCESS_KEY, is: key}], source: pkg/xtrabackup/xtrabackup.go}
  - {<<: *storage, id: gcs-credentials, when: [{path: .type, is: [gcs]}], path: .gcs.credentialsSecret,
    has: [{value: ACCESS_KEY_ID, is: key}, {value: SECRET_ACCESS_KEY, is: key}]}
  - {<<: *storage, id: azure-credentials, when: [{path: .type, is: [azure]}], path: .azure.credentialsSecret,
    has: [{value: AZURE_STORAGE_ACCOUNT_NAME, is: key}, {value: AZURE_STORAGE_ACCOUNT_KEY, is: key}]}
  - {id: encryption-key, at: [spec.backup.encryptionKeySecret, spec.backup.storages.*.encryptionKeySecret], path: .name, to: Secret,
    has: [{value: "<.key?encryptionKey>", is: key}], source: pkg/controller/ps/controller.go}
  - {id: issuer, path: spec.tls.issuerConf.name, to: Issuer, why: "the operator looks for an Issuer, whatever the kind", source: pkg/controller/ps/tls.go}
  makes:
  - id: secrets
    kind: Secret
    names: [<spec.(secretsName|sslSecretName)>, <metadata.name>-secrets, internal-<metadata.name>, <metadata.name>-psuser-*, <metadata.name>-ssl, <metadata.name>-ca-cert]
    source: pkg/controller/ps/user.go, pkg/controller/ps/tls.go
  - &service
    id: database-services
    kind: Service
    names: [<metadata.name>-mysql, <metadata.name>-mysql-unready, <metadata.name>-mysql-proxy, <metadata.name>-mysql-primary]
    ports: [mysql, 3306, mysql-admin, 33062, mysqlx, 33060, http, 6450, mysql-gr, 33061]
    labels: &labels
      app.kubernetes.io/name: mysql
      app.kubernetes.io/component: database
      app.kubernetes.io/part-of: percona-server
      app.kubernetes.io/managed-by: percona-server-mysql-operator
      app.kubernetes.io/instance: <metadata.name>
    labelsFrom: [spec.(metadata|mysql|orchestrator).labels, spec.proxy.*.labels, spec.**.(expose|exposePrimary).labels]
    labelsClosed: true
    source: pkg/mysql/mysql.go, pkg/haproxy/haproxy.go, pkg/router/router.go, pkg/orchestrator/orchestrator.go
  - {<<: *service, id: member-services, when: [{path: spec.mysql.expose.enabled, is: [true]}], names: [<metadata.name>-mysql-*], labels: {<<: *labels, percona.com/exposed: "true"}}
  - {<<: *service, id: haproxy-service, at: spec.proxy.haproxy, when: [switched-on], names: [<metadata.name>-haproxy],
    ports: [mysql, 3306, mysql-replicas, 3307, proxy-protocol, 3309, mysqlx, 33060, mysql-admin, 33062, pmm-stats, 8404],
    labels: {<<: *labels, app.kubernetes.io/name: haproxy, app.kubernetes.io/component: proxy}}
  - {<<: *service, id: router-service, at: spec.proxy.router, when: [switched-on], names: [<metadata.name>-router], ports: null,
    labels: {<<: *labels, app.kubernetes.io/name: router, app.kubernetes.io/component: proxy}}
  - {<<: *service, id: orchestrator-services, at: spec.orchestrator, names: [<metadata.name>-orc*], ports: [web, 3000, raft, 10008],
    labels: {<<: *labels, app.kubernetes.io/name: orchestrator, app.kubernetes.io/component: orchestrator, percona.com/exposed: "true"}}
- group: ps.percona.com
  kind: PerconaServerMySQLBackup
  versions: [v1]
  plural: perconaservermysqlbackups
  source: pkg/xtrabackup/xtrabackup.go
  constraints:
  - &label {id: percona-server-my-sql-backup-name-fits, path: metadata.name, check: {name: {format: labelValue}}, why: its Job carries it as a label,
    source: "pkg/xtrabackup/xtrabackup.go, api/v1/perconaservermysqlbackup_types.go, api/v1/perconaservermysqlrestore_types.go"}
  references:
  - id: cluster
    unless: [done]
    path: spec.clusterName
    to: PerconaServerMySQL
    has: [{path: spec.storageName, among: $target.spec.backup.storages, called: storage}]
    requires: [{path: $target.spec.backup.enabled, is: [true]}]
    why: its backups are switched off
    fix: set spec.backup.enabled there
    source: pkg/controller/psbackup/controller.go
- group: ps.percona.com
  kind: PerconaServerMySQLRestore
  versions: [v1]
  plural: perconaservermysqlrestores
  source: pkg/controller/psrestore/restorer.go
  constraints:
  - *label
  - id: date-required
    path: spec.pitr.date
    check: required
    when: [{path: spec.pitr.type, is: [date]}]
    why: the operator searches the binary logs by it
    source: pkg/controller/psrestore/controller.go
  - id: gtid-required
    path: spec.pitr.gtid
    check: required
    when: [{path: spec.pitr.type, is: [gtid]}]
    why: the operator searches the binary logs by it
    source: pkg/controller/psrestore/controller.go
  - id: backup-name-required
    path: spec.backupName
    check: required
    unless: [{path: spec.backupSource}]
    why: a restore needs it or backupSource
    source: pkg/controller/psrestore/restorer.go
  - id: destination-required
    path: spec.backupSource.(destination|storage)
    check: required
    when: [{path: spec.backupSource}]
    why: it tells the operator where the backup is
    source: pkg/controller/psrestore/controller.go
  references:
  - {id: restored-cluster, unless: [done], path: spec.clusterName, to: PerconaServerMySQL, source: pkg/controller/psrestore/controller.go}
  - {id: backup, unless: [done, {path: spec.backupSource}], path: spec.backupName, to: PerconaServerMySQLBackup, source: pkg/controller/psrestore/restorer.go}
operator:
  newest: 1.2.0
  images: [percona-server-mysql-operator]
  containers: [manager]
  packages: [percona-server-mysql-operator]
  source: deploy/operator.yaml, installers/olm/generate.sh
  watch:
    variables: [WATCH_NAMESPACE]
    alsoOwn: true
    whenUnset: unknown
    source: cmd/manager/main.go
