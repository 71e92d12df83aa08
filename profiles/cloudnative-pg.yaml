name: cloudnative-pg
title: CloudNativePG
upstream: {repo: cloudnative-pg/cloudnative-pg, tag: v1.30.0}

conditions:
  unvalidated: {path: "metadata.annotations[cnpg.io/validation]", is: [disabled]}
  from-elsewhere: {path: [spec.bootstrap.recovery.(backup|volumeSnapshots), status.currentPrimary]}
  is-source: {path: .name, is: [<spec.bootstrap.recovery.source>]}
  unchecked: {path: [status.currentPrimary, "metadata.annotations[cnpg.io/skipEmptyWalArchiveCheck]"]}

otherKinds:
- {group: barmancloud.cnpg.io, kind: ObjectStore, plural: objectstores, versions: [v1]}
kinds:
- group: postgresql.cnpg.io
  kind: Cluster
  plural: clusters
  versions: [v1]
  source: api/v1/cluster_types.go, pkg/specs/pods.go
  leaveAlone: [spec.postgresql.parameters, "spec.plugins[].parameters"]
  sites:
  - path: spec.resources
    type: resources
    complete: true
    defaults: create
    holds: [cpu, ephemeral-storage]
    withheld: a default for memory could fall under shared_buffers
    image: spec.imageName
    when: [{path: spec.postgresql.parameters.shared_buffers}]
  - {path: spec.resources, type: resources, complete: true, defaults: create, image: spec.imageName}
  - {path: [spec.(storage|walStorage).size, "spec.tablespaces[].storage.size"], type: storageSize}
  # The class and size beside a template replace its own.
  - &template
    path: [spec.(storage|walStorage).pvcTemplate, "spec.tablespaces[].storage.pvcTemplate"]
    type: claimSpec
    when: [{path: .storageClassName}, {path: [spec.(storage|walStorage).storageClass, "spec.tablespaces[].storage.storageClass"]}]
    soften: [invalid-claim, invalid-storage-size]
    source: pkg/reconciler/persistentvolumeclaim/build.go
  - <<: *template
    when: [{path: .resources.requests.storage}, {path: [spec.(storage|walStorage).size, "spec.tablespaces[].storage.size"]}]
    soften: [invalid-storage-size]
  - {<<: *template, when: [], soften: []}
  - {path: spec.ephemeralVolumeSource.volumeClaimTemplate.spec, type: claimSpec, complete: true, source: pkg/specs/volumes.go}
  - {path: spec.ephemeralVolumesSizeLimit.(shm|temporaryData), type: quantity}
  - {path: spec.affinity.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.affinity.nodeAffinity, type: nodeAffinity, complete: true}
  - {path: spec.affinity.tolerations, type: tolerations, complete: true}
  - {path: spec.affinity.additionalPodAffinity, type: podAffinity, complete: true}
  - {path: spec.affinity.additionalPodAntiAffinity, type: podAntiAffinity, complete: true}
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.env, type: env, complete: true}
  - {path: spec.envFrom, type: envFrom, complete: true}
  - {path: spec.imagePullPolicy, type: imagePullPolicy}
  - {path: spec.podSecurityContext, type: podSecurityContext}
  - {path: spec.securityContext, type: securityContext}
  - path: [spec.inheritedMetadata, spec.serviceAccountTemplate.metadata, "spec.managed.services.additional[].serviceTemplate.metadata"]
    type: metadata
  - {path: "spec.managed.services.additional[].serviceTemplate.spec", type: serviceSpec}
  pods:
  - nodeSelector: spec.affinity.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.additionalPodAntiAffinity
    tolerations: spec.affinity.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccountName
    resources: spec.resources
    replicas: spec.instances
    defaultReplicas: 1
    onePerNode:
    - {path: spec.affinity.podAntiAffinityType, is: [required]}
    - {path: spec.affinity.enablePodAntiAffinity, default: true, is: [true]}
    - {path: spec.affinity.topologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    labels:
      cnpg.io/cluster: <metadata.name>
      cnpg.io/podRole: instance
      cnpg.io/instanceName: "*"
      cnpg.io/instanceRole: "*"
      role: "*"
      # Only recent releases set these, and before them they could be inherited with any value.
      app.kubernetes.io/name: "*"
      app.kubernetes.io/instance: "*"
      app.kubernetes.io/version: "*"
      app.kubernetes.io/component: "*"
      app.kubernetes.io/managed-by: "*"
    labelsFrom: spec.inheritedMetadata.labels
    source: pkg/specs/pods.go, pkg/reconciler/instance/metadata.go
  claims:
  - at: [spec.(storage|walStorage), "spec.tablespaces[].storage"]
    unless: [{path: [.pvcTemplate.volumeName, .pvcTemplate.selector.*]}]
    size: [.size, .pvcTemplate.resources.requests.storage]
    class: [.storageClass, .pvcTemplate.storageClassName]
    source: pkg/reconciler/persistentvolumeclaim/build.go
  constraints:
  - id: name-fits-without-disabled
    path: metadata.name
    unless: [unvalidated]
    check: {name: {maxLength: 50, format: dns1035Label}}
    why: the operator names Services and Jobs after it
    source: internal/webhook/v1/cluster_webhook.go
  # Once there is a primary, the bootstrap section is no longer read.
  - id: name-fits-with-volume-snapshots
    path: metadata.name
    when: [{path: spec.bootstrap.recovery.volumeSnapshots}]
    unless: [{path: status.currentPrimary}]
    check: {name: {template: <metadata.name>-1-snapshot-recovery, maxLength: 63}}
    why: the Job that restores the snapshot is named NAME-1-snapshot-recovery
    source: pkg/specs/jobs.go
  - id: name-fits-with-recovery
    path: metadata.name
    when: [{path: spec.bootstrap.recovery}]
    unless: [{path: [spec.bootstrap.recovery.volumeSnapshots, status.currentPrimary]}]
    check: {name: {template: <metadata.name>-1-full-recovery, maxLength: 63}}
    why: the Job that restores the backup is named NAME-1-full-recovery
    source: pkg/specs/jobs.go
  - id: name-fits-with-pg-basebackup
    path: metadata.name
    when: [{path: spec.bootstrap.pg_basebackup}]
    unless: [{path: status.currentPrimary}]
    check: {name: {template: <metadata.name>-1-pgbasebackup, maxLength: 63}}
    why: the Job that clones the source is named NAME-1-pgbasebackup
    source: pkg/specs/jobs.go
  - id: cluster-name-fits
    path: metadata.name
    when: [{path: spec.backup.volumeSnapshot}, {path: spec.instances, above: 1}]
    unless: [{path: spec.bootstrap.recovery.volumeSnapshots}]
    check: {name: {template: <metadata.name>-2-snapshot-recovery, maxLength: 63}}
    severity: warn
    why: once a snapshot exists, new replicas come from a Job named NAME-N-snapshot-recovery
    source: pkg/specs/jobs.go
  - id: service-template-name-fits
    path: spec.managed.services.additional[].serviceTemplate.metadata.name
    check: {name: {format: serviceName}}
    why: it names a Service
    source: pkg/specs/services.go
  - id: topology-key-ignored
    path: spec.affinity.topologyKey
    when: [{path: spec.affinity.enablePodAntiAffinity, is: [false]}]
    check: ignored
    severity: warn
    why: with enablePodAntiAffinity false the operator adds no anti-affinity
    source: pkg/specs/pods.go

  - id: shared-buffers-postgres-shared-buffers
    at: spec
    path: spec.postgresql.parameters.shared_buffers
    unless: [unvalidated]
    check: {logic: postgresSharedBuffers}
    source: internal/webhook/v1/cluster_webhook.go
  - id: resources-postgres-huge-pages
    path: spec.resources
    unless: [{path: spec.postgresql.parameters.huge_pages, is: ["off", "false"]}]
    check: {logic: postgresHugePages}
    severity: warn
    why: PostgreSQL may try to use them there and die of a bus error
    source: docs/src/troubleshooting.md

  - id: storage-size-required
    at: [spec.(storage|walStorage), "spec.tablespaces[].storage"]
    path: .size
    unless: [{path: .pvcTemplate.resources.requests.storage}]
    check: required
    why: the operator has no default size for the claim
    source: pkg/reconciler/persistentvolumeclaim/build.go
  - id: storage-required
    path: spec.storage
    check: required
    why: the operator has no default size for the claim
    fix: set spec.storage.size
    source: pkg/reconciler/persistentvolumeclaim/build.go
  # Turning validation off is the documented way to move to smaller volumes.
  - id: storage-size-grow-only
    at: [spec.(storage|walStorage), "spec.tablespaces[].storage"]
    path: .size
    unless: [unvalidated]
    check: growOnly
    why: the operator copies it into claims, which can't shrink
    source: internal/webhook/v1/cluster_webhook.go, docs/src/storage.md
  - id: requests-storage-grow-only
    at: [spec.(storage|walStorage), "spec.tablespaces[].storage"]
    path: .pvcTemplate.resources.requests.storage
    unless: [unvalidated, {path: .size}]
    check: growOnly
    why: the operator copies it into claims, which can't shrink
    source: internal/webhook/v1/cluster_webhook.go, docs/src/storage.md
  - id: storage-class-immutable
    at: [spec.(storage|walStorage), "spec.tablespaces[].storage"]
    path: [.storageClass, .pvcTemplate.storageClassName]
    check: immutableOnceSet
    severity: warn
    why: only new claims get the new class
    fix: recreate the instances one at a time
    source: pkg/reconciler/persistentvolumeclaim/existing.go
  - id: wal-storage-not-removable
    path: spec.walStorage
    unless: [unvalidated]
    check: notRemovable
    why: the write-ahead log can't be moved back to the data volume
    source: internal/webhook/v1/cluster_webhook.go
  - id: postgres-uid-immutable
    path: spec.(postgresUID|postgresGID)
    unless: [unvalidated]
    default: 26
    check: immutable
    why: it owns the data files
    source: internal/webhook/v1/cluster_webhook.go

  - id: source-allowed
    path: [spec.bootstrap.(recovery|pg_basebackup).source, spec.replica.source]
    unless: [unvalidated]
    check: {oneOf: ["<spec.externalClusters[].name>"]}
    why: it must name an entry of spec.externalClusters
    source: internal/webhook/v1/cluster_webhook.go
  - id: external-cluster-allowed
    path: spec.bootstrap.initdb.import.source.externalCluster
    unless: [{path: status.currentPrimary}]
    check: {oneOf: ["<spec.externalClusters[].name>"]}
    why: it must name an entry of spec.externalClusters
    source: pkg/management/postgres/initdb.go
  - {id: source-required, path: spec.bootstrap.recovery.source, when: [{path: spec.bootstrap.recovery}], check: required, source: &restore pkg/management/postgres/restore.go,
    unless: [from-elsewhere],
    why: there is nothing to recover from, fix: "set source, backup or volumeSnapshots"}
  - id: barman-object-store-required
    at: &external spec.externalClusters[]
    path: .barmanObjectStore
    when: [is-source]
    unless: [from-elsewhere, {path: .plugin}]
    check: required
    why: a recovery reads from an object store, not from a running server
    fix: set it or plugin, or bootstrap with pg_basebackup
    source: *restore
  - id: connection-parameters-required
    at: *external
    path: .connectionParameters
    when: [{path: .name, is: [<spec.bootstrap.pg_basebackup.source>, <spec.bootstrap.initdb.import.source.externalCluster>]}]
    unless: [{path: status.currentPrimary}]
    check: required
    severity: warn
    why: pg_basebackup and import connect to a running server
    source: internal/cmd/manager/instance/pgbasebackup/cmd.go, pkg/management/postgres/initdb.go
  # A serverName defaults to the name of the cluster that it stands in.
  - id: barman-object-store-server-name-refused
    at: *external
    path: .barmanObjectStore.serverName
    when: &sameStore [is-source, {path: .barmanObjectStore.destinationPath, is: [<spec.backup.barmanObjectStore.destinationPath>]}]
    unless: [unchecked]
    check: &ownArchive {noneOf: [<spec.backup.barmanObjectStore.serverName>, "<spec.backup.barmanObjectStore.serverName?><metadata.name>"]}
    severity: warn
    why: &notEmpty the new cluster would archive where it recovers from, and stops unless that archive is empty
    fix: &newName give the new cluster's backups a serverName of their own
    source: *restore
  - {id: external-clusters-name-refused, at: *external, path: .name, when: *sameStore, unless: [unchecked, {path: .barmanObjectStore.serverName}],
    check: *ownArchive, severity: warn, why: *notEmpty, fix: *newName, source: *restore}
  - id: parameters-server-name-refused
    at: *external
    path: .plugin.parameters.serverName
    when: [is-source, {path: .plugin.parameters.barmanObjectName, is: ["<spec.plugins[].parameters.barmanObjectName>"]}]
    unless: [unchecked]
    check: {noneOf: ["<spec.plugins[].parameters.serverName>", "<spec.plugins[].parameters.serverName?><metadata.name>"]}
    severity: warn
    why: *notEmpty
    fix: *newName
    source: docs/src/recovery.md
  - {id: post-init-sql-immutable, at: spec.bootstrap.initdb, check: immutable, severity: warn, why: it is read only when the cluster is first created, source: pkg/specs/jobs.go,
    path: .(postInitSQL|postInitApplicationSQL|postInitTemplateSQL|postInitApplicationSQLRefs|dataChecksums|walSegmentSize)}
  - id: superuser-secret-ignored
    path: spec.superuserSecret
    unless: [{path: spec.enableSuperuserAccess, is: [true]}]
    check: ignored
    severity: warn
    releases: ">=1.21.0"
    why: without superuser access the operator clears the password of postgres
    fix: set spec.enableSuperuserAccess to true
    source: internal/management/controller/instance_controller.go
  - id: max-sync-replicas-maximum
    path: spec.maxSyncReplicas
    when: [{path: spec.maxSyncReplicas, above: 0}]
    unless: [unvalidated]
    check: {below: "<spec.instances?1>"}
    why: one of spec.instances is the primary
    source: internal/webhook/v1/cluster_webhook.go
  - {id: min-sync-replicas-maximum, path: spec.minSyncReplicas, unless: [unvalidated], check: {atMost: "<spec.maxSyncReplicas?0>"},
    why: "it may not exceed spec.maxSyncReplicas, which is 0 unless set", source: &webhook internal/webhook/v1/cluster_webhook.go}
  - id: number-maximum
    path: spec.postgresql.synchronous.number
    unless: [unvalidated, {path: spec.postgresql.synchronous.(standbyNamesPre|standbyNamesPost)}]
    check: {below: "<spec.instances?1>"}
    why: one of spec.instances is the primary, so writes would wait for a standby that can't exist
    source: internal/webhook/v1/cluster_webhook.go
  - {id: storage-class-name-fits, at: [spec.(storage|walStorage), "spec.tablespaces[].storage"], path: .storageClass, check: {name: {format: subdomain}},
    why: the operator copies it into claims, source: pkg/reconciler/persistentvolumeclaim/build.go}
  - id: snapshot-group-required
    at: spec.bootstrap.recovery.volumeSnapshots.(storage|walStorage)
    path: .apiGroup
    when: [{path: .kind, is: [VolumeSnapshot]}]
    unless: [unvalidated]
    check: {includes: snapshot.storage.k8s.io}
    releases: ">=1.24.0"
    why: the operator refuses a VolumeSnapshot of any other group
    source: *webhook
  - id: s3-keys-required
    at: spec.backup.barmanObjectStore.s3Credentials
    path: .(accessKeyId|secretAccessKey)
    unless: [unvalidated, {path: .inheritFromIAMRole, is: [true]}]
    check: required
    why: the operator needs both keys, or inheritFromIAMRole
    source: &credentials cloudnative-pg/barman-cloud:pkg/api/config.go@v0.5.1
  - id: one-bootstrap-method
    path: spec.bootstrap.(initdb|recovery|pg_basebackup)
    unless: [unvalidated]
    check: {count: {atMost: 1}}
    why: the operator takes one of initdb, recovery and pg_basebackup
    fix: keep one
    source: &validation internal/webhook/v1/cluster_webhook.go
  - id: one-cloud
    path: spec.backup.barmanObjectStore.(s3Credentials|azureCredentials|googleCredentials)
    unless: [unvalidated]
    check: {count: {atMost: 1}}
    why: the operator takes the credentials of one cloud
    fix: keep one
    source: *credentials
  - {id: ldap-server-required, at: spec.postgresql.ldap, path: .server, unless: [unvalidated], check: required, why: the operator refuses LDAP settings without it, source: *validation}
  - id: azure-login-required
    at: spec.backup.barmanObjectStore.azureCredentials
    path: .storageKey
    unless: [unvalidated, {path: .(connectionString|storageSasToken)}, {path: .(inheritFromAzureAD|useDefaultAzureCredentials), is: [true]}]
    check: required
    why: the operator refuses credentials with no way to log in
    fix: set it, connectionString, storageSasToken, inheritFromAzureAD or useDefaultAzureCredentials
    source: *credentials
  references:
  - id: login-secret
    path: [spec.bootstrap.(initdb|recovery|pg_basebackup).secret.name, "spec.managed.roles[].passwordSecret.name"]
    to: Secret
    source: &types api/v1/cluster_types.go
  - {id: superuser-secret, when: [{path: spec.enableSuperuserAccess, is: [true]}], path: spec.superuserSecret.name, to: Secret, source: *types}
  - {id: certificate-secret, path: spec.certificates.(serverCASecret|serverTLSSecret|clientCASecret|replicationTLSSecret), to: Secret, source: *types}
  - {id: archive-credentials, at: spec.backup.barmanObjectStore.(s3Credentials|azureCredentials|googleCredentials).*, path: .name, to: Secret, has: [{path: .key, is: key}], source: *types}
  - {id: other-secrets, at: ["spec.monitoring.customQueriesSecret[]", spec.postgresql.ldap.bindSearchAuth.bindPassword, spec.backup.barmanObjectStore.endpointCA],
    unless: [{path: .name, is: [cnpg-default-monitoring]}], path: .name, to: Secret, has: &key [{path: .key, is: key}], source: *types}
  - {id: queries, at: "spec.monitoring.customQueriesConfigMap[]", path: .name, to: ConfigMap, has: *key, source: internal/management/controller/instance_controller.go}
  - {id: init-secrets, at: "spec.bootstrap.initdb.*.secretRefs[]", unless: &started [{path: status.currentPrimary}], path: .name, to: Secret, has: *key, source: *types}
  - {id: init-config-maps, at: "spec.bootstrap.initdb.*.configMapRefs[]", unless: *started, path: .name, to: ConfigMap, has: *key, source: *types}
  - {id: recovery-backup, unless: *started, path: spec.bootstrap.recovery.backup.name, to: Backup, source: internal/controller/cluster_create.go}
  - id: source-secrets
    at: ["spec.externalClusters[].(password|sslCert|sslKey|sslRootCert)", "spec.externalClusters[].barmanObjectStore.(s3Credentials|azureCredentials|googleCredentials).*"]
    when: [{path: "spec.externalClusters[].name", is: [<spec.bootstrap.(recovery|pg_basebackup).source>, <spec.bootstrap.initdb.import.source.externalCluster>]}]
    unless: *started
    path: .name
    to: Secret
    has: *key
    source: *types
  - {id: object-store, at: "spec.plugins[name=barman-cloud.cloudnative-pg.io]", path: .parameters.barmanObjectName, to: ObjectStore, source: docs/src/recovery.md}
  makes:
  # Labels that the operator's own configuration passes on are seen only on a Service that exists.
  - &services
    id: services
    kind: Service
    names: [<metadata.name>-rw, <metadata.name>-ro, <metadata.name>-r, <metadata.name>-any]
    ports: [postgres, 5432]
    labels: &labels {cnpg.io/cluster: <metadata.name>, app.kubernetes.io/name: postgresql, app.kubernetes.io/instance: <metadata.name>,
      app.kubernetes.io/component: database, app.kubernetes.io/managed-by: cloudnative-pg, app.kubernetes.io/version: "*"}
    labelsClosed: true
    source: &serviceSpecs pkg/specs/services.go
  - {<<: *services, id: inheriting-services, when: [{path: spec.inheritedMetadata.labels.*}], labels: {}, labelsClosed: false}
  - &additional {id: additional-services, at: "spec.managed.services.additional[].serviceTemplate", kind: Service, names: [<.metadata.name>], source: *serviceSpecs,
    ports: [postgres, 5432, "<.spec.ports[].(name|port)>"], labels: {<<: *labels, cnpg.io/isManaged: "true"}, labelsClosed: true}
  - {<<: *additional, id: labelled-services, when: [{path: [.metadata.labels.*, spec.inheritedMetadata.labels.*]}], labels: {}, labelsClosed: false}
  - id: app-secret
    unless: [{path: spec.bootstrap.*.secret.name}]
    kind: Secret
    names: [<metadata.name>-app]
    keys: [username, user, password, dbname, host, port, pgpass, uri, jdbc-uri, fqdn-uri, fqdn-jdbc-uri]
    source: pkg/specs/secrets.go
  - {id: secrets, kind: Secret, names: [<metadata.name>-superuser, <metadata.name>-ca, <metadata.name>-server, <metadata.name>-replication, <metadata.name>-pooler], source: *types}
  - {id: default-queries, kind: ConfigMap, names: [cnpg-default-monitoring], source: api/v1/cluster_defaults.go}
  - {id: account, kind: ServiceAccount, names: [<metadata.name>], source: internal/controller/cluster_create.go}

- group: postgresql.cnpg.io
  kind: Pooler
  plural: poolers
  versions: [v1]
  source: api/v1/pooler_types.go, pkg/specs/pgbouncer/deployments.go
  leaveAlone: [spec.pgbouncer.parameters]
  implied: [{path: "spec.template.spec.containers[name=pgbouncer]", source: pkg/podspec/builder.go}]
  sites:
  - path: spec.template
    type: podTemplate
    defaults: create
    whole: [affinity, tolerations, topologySpreadConstraints]
    supplies:
      containers: [pgbouncer]
      initContainers: [bootstrap-controller]
      volumes: [ca, server-tls, scratch-data]
  - {path: spec.serviceTemplate.metadata, type: metadata}
  - {path: spec.serviceTemplate.spec, type: serviceSpec, source: pkg/specs/pgbouncer/services.go}
  pods:
  - spec: spec.template.spec
    makesServiceAccount: true
    replicas: spec.instances
    defaultReplicas: 1
    labels:
      cnpg.io/poolerName: <metadata.name>
      cnpg.io/cluster: <spec.cluster.name>
      cnpg.io/podRole: pooler
    labelsFrom: spec.template.metadata.labels
  constraints:
  - id: pooler-name-fits
    path: metadata.name
    check: {name: {format: serviceName}}
    why: it names a Service
    source: pkg/specs/pgbouncer/services.go
  - id: name-refused
    path: metadata.name
    check: {noneOf: [<spec.cluster.name>, <spec.cluster.name>-rw]}
    why: the Cluster's own objects have that name
    fix: use a name such as CLUSTER-pooler-rw
    source: internal/webhook/v1/pooler_webhook.go, pkg/specs/pgbouncer/services.go
  - id: name-refused-2
    path: metadata.name
    check: {noneOf: [<spec.cluster.name>-ro, <spec.cluster.name>-r]}
    severity: warn
    why: the Cluster has a Service of that name, unless it turns that Service off
    fix: use a name such as CLUSTER-pooler-ro
    source: pkg/specs/pgbouncer/services.go
  - id: security-context-ignored
    at: [spec.template.spec.securityContext, "spec.template.spec.containers[name=pgbouncer].securityContext"]
    path: .
    when: [{path: .*}]
    check: ignored
    severity: warn
    why: the operator replaces it with its own
    source: pkg/specs/pgbouncer/deployments.go
  - id: service-account-name-ignored
    path: spec.template.spec.serviceAccountName
    unless: [{path: spec.template.spec.serviceAccountName, is: [<metadata.name>, <spec.serviceAccountName>]}]
    check: ignored
    severity: warn
    why: the pods run as spec.serviceAccountName, or as an account named after the Pooler
    source: pkg/specs/pgbouncer/deployments.go
  references:
  - {id: pooler-cluster, path: spec.cluster.name, to: Cluster, source: internal/controller/pooler_resources.go}
  - {id: pooler-secrets, path: spec.pgbouncer.(authQuerySecret|serverTLSSecret|serverCASecret|clientTLSSecret|clientCASecret).name, to: Secret, source: internal/controller/pooler_resources.go}
  makes:
  - &poolerService
    id: pooler-service
    kind: Service
    names: [<metadata.name>]
    ports: [pgbouncer, 5432, "<spec.serviceTemplate.spec.ports[].(name|port)>"]
    labels: {cnpg.io/poolerName: <metadata.name>, cnpg.io/cluster: <spec.cluster.name>, cnpg.io/podRole: pooler, app.kubernetes.io/name: postgresql,
      app.kubernetes.io/instance: <spec.cluster.name>, app.kubernetes.io/component: pooler, app.kubernetes.io/managed-by: cloudnative-pg}
    labelsClosed: true
    source: pkg/specs/pgbouncer/services.go
  - {<<: *poolerService, id: labelled-pooler-service, when: [{path: spec.serviceTemplate.metadata.labels.*}], labelsClosed: false}
  - {id: pooler-deployment, kind: Deployment, names: [<metadata.name>], source: pkg/specs/pgbouncer/deployments.go}
  - {id: pooler-account, kind: ServiceAccount, names: [<metadata.name>], source: pkg/specs/pgbouncer/rbac.go}

- group: postgresql.cnpg.io
  kind: ScheduledBackup
  plural: scheduledbackups
  versions: [v1]
  source: api/v1/scheduledbackup_types.go
  constraints:
  - id: schedule-cron-with-seconds
    path: spec.schedule
    check: {format: cronWithSeconds}
    severity: warn
    why: the operator reads the first field as seconds, so a daily schedule runs every hour
    source: internal/controller/scheduledbackup_controller.go
  - id: name-fits
    path: metadata.name
    check: {name: {format: labelValue}}
    why: each Backup carries it in a label
    source: internal/controller/scheduledbackup_controller.go
  - {id: name-fits-with-volume-snapshot, path: metadata.name, when: &bySnapshot [{path: spec.method, is: [volumeSnapshot]}], check: {name: {template: <metadata.name>-20060102150405, maxLength: 63}},
    why: each snapshot carries NAME-TIMESTAMP in a label, source: pkg/reconciler/backup/volumesnapshot/reconciler.go}
  - &plugin
    id: plugin-configuration-required
    path: spec.pluginConfiguration
    when: [{path: spec.method, is: [plugin]}]
    unless: [{path: spec.suspend, is: [true]}]
    check: required
    why: a backup by plugin fails unless it names the plugin
    source: internal/webhook/v1/backup_webhook.go, api/v1/scheduledbackup_funcs.go
  - &unusedPlugin
    id: plugin-configuration-ignored
    path: spec.pluginConfiguration
    unless: [{path: spec.method, is: [plugin]}]
    check: ignored
    severity: warn
    why: a plugin takes the backup only when spec.method is plugin
    fix: set spec.method to plugin
    source: internal/controller/backup_controller.go
  - &online
    id: online-forbidden
    path: spec.(online|onlineConfiguration)
    when: [{path: spec.method, default: barmanObjectStore, is: [barmanObjectStore]}]
    unless: [unvalidated]
    check: forbidden
    releases: ">=1.21.1"
    why: the operator refuses it in a backup to an object store, which is the default method
    fix: remove it, or set spec.method to volumeSnapshot
    source: internal/webhook/v1/scheduledbackup_webhook.go, internal/webhook/v1/backup_webhook.go
  references: &backedUp
  - {id: backup-cluster, path: spec.cluster.name, to: Cluster, source: &backups internal/controller/backup_controller.go}
  - &method
    id: backup-by-object-store
    when: [{path: spec.method, default: barmanObjectStore, is: [barmanObjectStore]}]
    unless: [{path: spec.suspend, is: [true]}, {path: status.phase}]
    path: spec.cluster.name
    to: Cluster
    optional: true
    requires: [{path: $target.spec.backup.barmanObjectStore}]
    reportAt: spec.method
    why: it has no backup.barmanObjectStore, which the default method needs
    fix: set the method that the Cluster is set up for, such as plugin
    source: *backups
  - <<: *method
    id: backup-by-snapshot
    when: *bySnapshot
    requires: [{path: $target.spec.backup.volumeSnapshot}]
    why: it has no backup.volumeSnapshot, which this method needs
    fix: add that to the Cluster, or use another method
  - <<: *method
    id: backup-by-plugin
    when: [{path: spec.method, is: [plugin]}]
    requires: [{path: $target.spec.plugins}]
    why: it has no plugins, which this method needs
    fix: add the plugin to the Cluster, or use another method

- group: postgresql.cnpg.io
  kind: Backup
  plural: backups
  versions: [v1]
  source: api/v1/backup_types.go
  constraints: [{<<: *plugin, id: backup-plugin-required, unless: []}, *unusedPlugin, *online, {id: backup-name-fits, path: metadata.name, when: *bySnapshot, check: {name: {format: labelValue}},
    why: each snapshot carries it in a label, source: pkg/reconciler/backup/volumesnapshot/reconciler.go}]
  references: *backedUp
- group: postgresql.cnpg.io
  kind: Database
  plural: databases
  versions: [v1]
  source: api/v1/database_types.go
  references:
  - {id: database-cluster, path: spec.cluster.name, to: Cluster, source: api/v1/database_types.go}

operator:
  newest: 1.30.0
  images: [cloudnative-pg]
  containers: [manager]
  packages: [cloudnative-pg]
  source: config/manager/manager.yaml
  watch:
    variables: [WATCH_NAMESPACE]
    alsoOwn: true
    whenUnset: all
    source: internal/cmd/manager/controller/controller.go
  kubernetes:
  - {releases: ">=1.15.0 <1.18.0", max: "1.24", maxApi: policy/v1beta1 PodDisruptionBudget, source: controllers/cluster_controller.go@v1.17.5}
  - {releases: ">=1.18.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, source: internal/controller/cluster_controller.go}
  flags:
    parser: pflag
    subcommands: [controller]
    known: [{name: max-concurrent-reconciles, releases: ">=1.25.0"}, {name: leader-elect, boolean: true}, {name: webhook-port}]
    source: internal/cmd/manager/controller/cmd.go
