name: crunchydata-postgres-operator
title: Crunchy Postgres for Kubernetes
upstream: {repo: CrunchyData/postgres-operator, tag: v6.0.3}
retired: [labelled-services, labelled-service]

conditions:
  is-soft: {path: .whenUnsatisfiable, is: [ScheduleAnyway]}
  is-standby: {path: .enabled, default: true, is: [true]}
kinds:
- group: postgres-operator.crunchydata.com
  kind: PostgresCluster
  plural: postgresclusters
  versions: [v1beta1, v1]
  source: internal/controller/postgrescluster/instance.go, internal/controller/postgrescluster/pgbackrest.go, internal/controller/postgrescluster/pgbouncer.go
  leaveAlone:
  - spec.patroni.dynamicConfiguration
  - spec.config.parameters
  - spec.proxy.pgBouncer.config
  - spec.instrumentation.config
  - spec.userInterface.pgAdmin.config
  idle:
  - {at: spec.backups.pgbackrest.repoHost, unless: [{path: ["spec.backups.pgbackrest.repos[].volume", spec.dataSource.volumes.pgBackRestVolume]}]}
  - {at: spec.backups.pgbackrest.restore, unless: [{path: .enabled, is: [true]}]}
  - {at: spec.dataSource, when: [{path: "status.conditions[type=PostgresDataInitialized].status", is: ["True"]}]}
  - {at: spec.dataSource.pgbackrest, when: [{path: spec.dataSource.postgresCluster}]}
  sites:
  - path: "spec.instances[].resources"
    type: resources
    complete: true
    defaults: create
    memorySettings: [spec.config.parameters, spec.patroni.dynamicConfiguration.postgresql.parameters]
  - path: [spec.proxy.pgBouncer.resources, spec.backups.pgbackrest.(repoHost|jobs).resources,
      spec.monitoring.pgmonitor.exporter.resources, spec.userInterface.pgAdmin.resources]
    type: resources
    complete: true
    defaults: create
  - path: ["spec.instances[].sidecars.replicaCertCopy.resources", spec.proxy.pgBouncer.sidecars.pgbouncerConfig.resources,
      spec.backups.pgbackrest.sidecars.(pgbackrest|pgbackrestConfig).resources, spec.backups.pgbackrest.restore.resources,
      spec.dataSource.(postgresCluster|pgbackrest).resources, spec.instrumentation.resources]
    type: resources
    complete: true
  - path: ["spec.instances[].(dataVolumeClaimSpec|walVolumeClaimSpec)", "spec.instances[].tablespaceVolumes[].dataVolumeClaimSpec",
      "spec.instances[].volumes.temp", "spec.backups.pgbackrest.repos[].volume.volumeClaimSpec", spec.userInterface.pgAdmin.dataVolumeClaimSpec]
    type: claimSpec
    complete: true
  - path: ["spec.instances[].affinity", spec.proxy.pgBouncer.affinity, spec.backups.pgbackrest.(repoHost|jobs|restore).affinity,
      spec.dataSource.(postgresCluster|pgbackrest).affinity]
    type: affinity
    complete: true
  - path: ["spec.instances[].tolerations", spec.proxy.pgBouncer.tolerations, spec.backups.pgbackrest.(repoHost|jobs|restore).tolerations,
      spec.dataSource.(postgresCluster|pgbackrest).tolerations]
    type: tolerations
    complete: true
  - path: ["spec.instances[].topologySpreadConstraints", spec.proxy.pgBouncer.topologySpreadConstraints,
      spec.backups.pgbackrest.repoHost.topologySpreadConstraints]
    type: topologySpreadConstraints
    complete: true
  - {path: ["spec.instances[].containers", spec.proxy.pgBouncer.containers], type: containers, complete: true}
  - path: [spec.metadata, "spec.instances[].metadata", spec.proxy.pgBouncer.metadata, spec.backups.pgbackrest.metadata,
      spec.(service|replicaService).metadata, spec.proxy.pgBouncer.service.metadata]
    type: metadata
  pods:
  - at: "spec.instances[]"
    unless: &stopped [{path: spec.shutdown, is: [true]}]
    spec: .
    resources: [.resources, .sidecars.replicaCertCopy.resources]
    replicas: .replicas
    defaultReplicas: 1
    labels:
      postgres-operator.crunchydata.com/cluster: <metadata.name>
      postgres-operator.crunchydata.com/instance-set: <.name?*>
      postgres-operator.crunchydata.com/instance: "*"
      postgres-operator.crunchydata.com/data: postgres
      postgres-operator.crunchydata.com/role: "*"
      postgres-operator.crunchydata.com/patroni: <metadata.name>-ha
    labelsFrom: [spec.metadata.labels, .metadata.labels]
  - at: spec.proxy.pgBouncer
    unless: *stopped
    spec: .
    resources: [.resources, .sidecars.pgbouncerConfig.resources]
    replicas: .replicas
    defaultReplicas: 1
    labels:
      postgres-operator.crunchydata.com/cluster: <metadata.name>
      postgres-operator.crunchydata.com/role: pgbouncer
    labelsFrom: [spec.metadata.labels, .metadata.labels]
  - at: spec.backups.pgbackrest.repoHost
    when: &hasRepoHost [{path: "spec.backups.pgbackrest.repos[].volume"}]
    unless: *stopped
    spec: .
    resources: .resources
    defaultReplicas: 1
    labels:
      postgres-operator.crunchydata.com/cluster: <metadata.name>
      postgres-operator.crunchydata.com/data: pgbackrest
    labelsFrom: [spec.metadata.labels, spec.backups.pgbackrest.metadata.labels]
  - {at: [spec.backups.pgbackrest.(jobs|restore), spec.dataSource.(postgresCluster|pgbackrest)], spec: ., resources: .resources}
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {format: serviceName}}
    why: the names of its Services start with it
    source: internal/naming/names.go
  - id: name-fits-2
    path: metadata.name
    check: {name: {template: "<metadata.name>-<spec.instances[].name?00>-xxxx", maxLength: 52, mayFitUpTo: 54}}
    why: each instance's StatefulSet is named CLUSTER-SET-xxxx
    source: internal/naming/names.go
  - id: name-fits-with-volume
    path: metadata.name
    when: *hasRepoHost
    check: {name: {template: <metadata.name>-repo-host, maxLength: 52, mayFitUpTo: 54}}
    why: the StatefulSet for volume repositories is named NAME-repo-host
    source: internal/controller/postgrescluster/pgbackrest.go
  - id: name-fits-with-schedules
    path: metadata.name
    when: [{path: "spec.backups.pgbackrest.repos[].schedules.*"}]
    check: {name: {template: <metadata.name>-repo1-full, maxLength: 52}}
    why: each backup schedule becomes a CronJob with a name such as NAME-repo1-full
    source: internal/naming/names.go
  - id: name-fits-with-directory
    path: metadata.name
    when: [{path: spec.dataSource.volumes.pgBackRestVolume.directory}]
    check: {name: {template: <metadata.name>-move-pgbackrest-repo-dir, maxLength: 63}}
    why: the Job that moves the repository is named NAME-move-pgbackrest-repo-dir
    source: internal/naming/names.go
  - id: postgres-version-shipped
    path: spec.postgresVersion
    unless: [{path: spec.(image|postGISVersion)}, {path: spec.shutdown, is: [true]}]
    check: {shippedAsVariable: RELATED_IMAGE_POSTGRES_}
    releases: ">=5.7.9"
    fix: set spec.image, or use a version that the operator has an image for
    source: internal/config/config.go
  - id: postgres-version-immutable
    path: spec.postgresVersion
    unless: [{path: "metadata.annotations[postgres-operator.crunchydata.com/allow-upgrade]"}, {path: spec.shutdown, is: [true]}]
    check: immutableOnceSet
    severity: warn
    why: each major version has its own data directory, which only a PGUpgrade fills
    fix: run a PGUpgrade first
    source: internal/postgres/config.go, internal/controller/pgupgrade/pgupgrade_controller.go
  - id: image-allowed
    path: spec.image
    when: [{path: spec.image, is: ["*/crunchy-postgres:ubi*", "*/crunchy-postgres:centos*", "*/crunchy-postgres-gis:ubi*", "*/crunchy-postgres-gis:centos*"]}]
    unless: *stopped
    check: {oneOf: ["*-<spec.postgresVersion>.*", "*-<spec.postgresVersion>-*", "*-<spec.postgresVersion>", "*@sha256:*"]}
    severity: warn
    why: the pods stop at start unless the image has the major version in spec.postgresVersion
    fix: make the two agree, and change major versions with a PGUpgrade
    source: internal/postgres/config.go
  - id: image-required
    at: spec.userInterface.pgAdmin
    path: .image
    unless: *stopped
    check: required
    severity: warn
    releases: ">=5.8.5"
    why: the stock operator has no image for it, and then does nothing for the whole cluster
    fix: set it, or use a PGAdmin object
    source: internal/config/config.go, config/manager/manager.yaml
  - id: requests-storage-grow-only-without-storage
    at: &claims ["spec.instances[].(dataVolumeClaimSpec|walVolumeClaimSpec)", "spec.instances[].tablespaceVolumes[].dataVolumeClaimSpec",
      "spec.backups.pgbackrest.repos[].volume.volumeClaimSpec"]
    path: .resources.requests.storage
    # With a limit, the operator works out the size itself.
    unless: [{path: .resources.limits.storage}]
    check: growOnly
    severity: warn
    why: the operator applies it to existing claims, which refuse it unless it takes back a failed expansion
    fix: add a smaller instance set or repository instead
    source: internal/controller/postgrescluster/volumes.go
  - id: storage-class-name-immutable
    at: *claims
    path: [.storageClassName, .accessModes]
    check: immutableOnceSet
    severity: warn
    why: existing claims refuse the change, and any resize along with it
    fix: add a new instance set or repository instead
    source: internal/controller/postgrescluster/volumes.go
  - id: requests-storage-maximum
    at: *claims
    path: .resources.requests.storage
    when: [{path: .resources.limits.storage, above: 0}]
    check: {atMost: <.resources.limits.storage>}
    severity: warn
    releases: ">=5.7.9"
    why: the operator then asks for the limit instead
    source: internal/controller/postgrescluster/autogrow.go
  - id: topology-key-refused-with-schedule-anyway
    at: ["spec.instances[].topologySpreadConstraints[]", "spec.proxy.pgBouncer.topologySpreadConstraints[]"]
    path: .topologyKey
    when: [is-soft]
    unless: &ownScheduling [{path: spec.disableDefaultPodScheduling, is: [true]}]
    check: &defaultKeys {noneOf: [kubernetes.io/hostname, topology.kubernetes.io/zone]}
    why: the operator adds a ScheduleAnyway constraint on this key too, and a pod can't have both
    fix: remove it, or set spec.disableDefaultPodScheduling
    source: internal/controller/postgrescluster/topology.go
  - id: topology-key-refused-with-schedule-anyway-2
    at: "spec.backups.pgbackrest.repoHost.topologySpreadConstraints[]"
    path: .topologyKey
    when: [is-soft, {path: "spec.backups.pgbackrest.repos[].volume"}]
    unless: *ownScheduling
    check: *defaultKeys
    why: the operator adds a ScheduleAnyway constraint on this key too, and a pod can't have both
    fix: remove it, or set spec.disableDefaultPodScheduling
    source: internal/controller/postgrescluster/topology.go
  - id: resources-postgres-huge-pages
    path: "spec.instances[].resources"
    unless: [{path: spec.patroni.dynamicConfiguration.postgresql.parameters.huge_pages, is: ["off", "false"]}]
    check: {logic: postgresHugePages}
    releases: "<=5.3.0"
    onlyIfKnown: true
    severity: warn
    why: this release lets PostgreSQL try them, and it crashes if the pod may not use them
    source: internal/postgres/huge_pages.go
  - id: huge-pages-refused
    path: [spec.config.parameters.huge_pages, spec.patroni.dynamicConfiguration.postgresql.parameters.huge_pages]
    unless: [{path: "spec.instances[].resources.limits.(hugepages-2Mi|hugepages-1Gi)"}]
    check: {noneOf: ["on", "true"]}
    severity: warn
    why: no instance asks for huge pages, so PostgreSQL can't get any
    fix: add a hugepages-2Mi limit, or remove this
    source: internal/postgres/huge_pages.go
  - id: shared-buffers-postgres-shared-buffers
    at: "spec.instances[]"
    path: [spec.config.parameters.shared_buffers, spec.patroni.dynamicConfiguration.postgresql.parameters.shared_buffers]
    check: {logic: postgresSharedBuffers}
    severity: warn
    why: the operator passes it to every instance as written
    source: internal/patroni/config.go
  - id: ttl-ignored
    path: spec.patroni.dynamicConfiguration.(ttl|loop_wait)
    check: ignored
    severity: warn
    why: the operator overwrites it
    fix: use spec.patroni.leaderLeaseDurationSeconds and syncPeriodSeconds
    source: internal/patroni/config.go
  - id: parameters-ignored
    at: spec.patroni.dynamicConfiguration
    path: [.(parameters|pg_hba), .postgresql.parameters.pg_hba,
      .postgresql.(max_connections|shared_buffers|shared_preload_libraries|work_mem|max_wal_size|synchronous_mode)]
    check: ignored
    severity: warn
    why: it is not read at this depth
    fix: put settings in postgresql.parameters, pg_hba in postgresql, and synchronous_mode at the top
    source: internal/patroni/postgres.go
  - id: archive-command-ignored
    at: spec.patroni.dynamicConfiguration.postgresql.parameters
    path: .(archive_command|restore_command|ssl_cert_file|ssl_key_file|ssl_ca_file|unix_socket_directories)
    check: ignored
    severity: warn
    why: the operator overwrites it
    source: internal/postgres/parameters.go, internal/pgbackrest/postgres.go
  - id: wal-level-refused
    path: spec.patroni.dynamicConfiguration.postgresql.parameters.(wal_level|archive_mode|ssl)
    check: {noneOf: [minimal, replica, hot_standby, always, "off", "false"]}
    severity: warn
    why: the operator always sets wal_level to logical, and archive_mode and ssl to on
    fix: remove it
    source: internal/postgres/parameters.go, internal/pgbackrest/postgres.go
  - id: synchronous-mode-strict-refused
    path: spec.patroni.dynamicConfiguration.synchronous_mode_strict
    when: [{path: spec.patroni.dynamicConfiguration.synchronous_mode, is: [true]}]
    unless: [{path: "spec.instances[1]"}, {path: "spec.instances[].replicas", above: 1}]
    check: {noneOf: ["true"]}
    severity: warn
    why: with one instance there is no standby, so writes wait
    fix: add a replica, or remove this
    source: internal/patroni/config.go
  - id: node-port-forbidden
    at: [spec.(service|replicaService), spec.proxy.pgBouncer.service, spec.userInterface.pgAdmin.service]
    path: .nodePort
    when: [{path: .type, default: ClusterIP, is: [ClusterIP]}]
    check: forbidden
    why: the operator stops at a ClusterIP Service that has a node port
    fix: set type to NodePort or LoadBalancer, or remove it
    source: internal/controller/postgrescluster/patroni.go, internal/controller/postgrescluster/cluster.go
  - id: repo-name-required
    at: spec.standby
    path: .repoName
    when: [is-standby]
    unless: [{path: .host}]
    check: required
    why: the operator does nothing for a standby that has no source
    fix: set repoName or host
    source: internal/controller/postgrescluster/controller.go
  - id: standby-repo-name-allowed
    at: spec.standby
    path: .repoName
    when: [is-standby]
    unless: [{path: .host}]
    check: &ownRepo {oneOf: ["<spec.backups.pgbackrest.repos[].name>"]}
    severity: warn
    why: the standby fetches its data from that repository
    source: internal/pgbackrest/postgres.go
  - id: manual-repo-name-allowed
    path: spec.backups.pgbackrest.manual.repoName
    check: *ownRepo
    severity: warn
    why: a manual backup to a repository that is not in repos never starts
    source: internal/controller/postgrescluster/pgbackrest.go
  - id: restore-repo-name-allowed
    at: spec.backups.pgbackrest.restore
    path: .repoName
    when: [{path: .enabled, is: [true]}]
    unless: [{path: .(clusterName|clusterNamespace)}]
    check: *ownRepo
    severity: warn
    why: a restore from a repository that is not in repos stops the cluster and never starts
    source: internal/controller/postgrescluster/pgbackrest.go
  - id: volume-required
    at: "spec.backups.pgbackrest.repos[]"
    path: .volume
    unless: [{path: .(s3|gcs|azure)}]
    check: required
    why: the operator stops at a repository that has no storage
    fix: set volume, s3, gcs or azure
    source: internal/pgbackrest/util.go
  - id: s3-ignored
    at: "spec.backups.pgbackrest.repos[]"
    path: .(s3|gcs|azure)
    when: [{path: .volume}]
    check: ignored
    severity: warn
    why: a repository with a volume keeps its backups only there
    fix: make it a repository of its own
    source: internal/pgbackrest/config.go
  - id: snapshots-ignored
    path: spec.backups.snapshots
    when: [{path: "spec.instances[].tablespaceVolumes"}]
    check: ignored
    severity: warn
    why: the operator takes no snapshots of a cluster with tablespace volumes
    source: internal/controller/postgrescluster/snapshots.go
  - id: schedules-cron
    path: "spec.backups.pgbackrest.repos[].schedules.*"
    check: {format: cron}
    why: it becomes a CronJob's schedule
    source: internal/controller/postgrescluster/pgbackrest.go
  - id: manual-options-refused
    path: "spec.backups.pgbackrest.manual.options[]"
    check: {noneOf: ["--repo=*", "--repo *"]}
    why: the operator starts no backup with this option
    fix: remove it, and use repoName
    source: internal/controller/postgrescluster/pgbackrest.go
  - id: postgres-cluster-options-refused
    path: "spec.dataSource.(postgresCluster|pgbackrest).options[]"
    unless: [{path: "status.conditions[type=PostgresDataInitialized].status", is: ["True"]}]
    check: &ownOptions {noneOf: [--repo, "--repo=*", "--repo *", "--stanza*", "--pg1-path*", "--target-action*", "--link-map*"]}
    why: the operator sets this option itself, and starts no restore that has it
    fix: remove it
    source: internal/controller/postgrescluster/pgbackrest.go
  - id: restore-options-refused
    path: "spec.backups.pgbackrest.restore.options[]"
    when: [{path: spec.backups.pgbackrest.restore.enabled, is: [true]}]
    check: *ownOptions
    why: the operator sets this option itself, and starts no restore that has it
    fix: remove it
    source: internal/controller/postgrescluster/pgbackrest.go
  - id: pgbackrest-ignored
    path: spec.dataSource.pgbackrest
    when: [{path: spec.dataSource.postgresCluster}]
    check: ignored
    severity: warn
    why: the operator restores from dataSource.postgresCluster when both are set
    fix: keep one of the two
    source: internal/controller/postgrescluster/cluster.go
  - id: target-instance-required
    at: spec.patroni.switchover
    path: .targetInstance
    when: [{path: .enabled, is: [true]}, {path: .type, is: [Failover]}]
    check: required
    severity: warn
    why: the operator refuses to fail over without a target
    source: internal/controller/postgrescluster/patroni.go
  - id: custom-replication-tls-secret-required
    path: spec.customReplicationTLSSecret
    when: [{path: spec.customTLSSecret}]
    check: required
    severity: warn
    why: replication needs a client certificate from the same authority as customTLSSecret
    source: pkg/apis/postgres-operator.crunchydata.com/v1beta1/postgrescluster_types.go
  - id: custom-tls-secret-required
    path: spec.customTLSSecret
    when: [{path: spec.customReplicationTLSSecret}]
    check: required
    severity: warn
    why: the server needs a certificate from the same authority as customReplicationTLSSecret
    source: pkg/apis/postgres-operator.crunchydata.com/v1beta1/postgrescluster_types.go
  - id: exporter-forbidden
    path: spec.monitoring.pgmonitor.exporter
    when: [{path: spec.postgresVersion, above: 17}]
    check: forbidden
    severity: warn
    why: the operator sets up the exporter only for PostgreSQL 17 and earlier
    fix: use spec.instrumentation
    source: internal/controller/postgrescluster/pgmonitor.go
  - id: instances-containers-name-refused
    path: "spec.instances[].containers[].name"
    check: {noneOf: [database, replication-cert-copy, postgres-startup, nss-wrapper-init]}
    why: the pod has a container of that name already, and the two are not merged
    source: internal/postgres/reconcile.go
  - id: pg-bouncer-containers-name-refused
    path: "spec.proxy.pgBouncer.containers[].name"
    check: {noneOf: [pgbouncer, pgbouncer-config]}
    why: the pod has a container of that name already, and the two are not merged
    source: internal/pgbouncer/reconcile.go
  - {id: instances-containers-gate, path: "spec.instances[].containers", check: {gate: InstanceSidecars}, source: internal/postgres/reconcile.go}
  - {id: pg-bouncer-containers-gate, path: spec.proxy.pgBouncer.containers, check: {gate: PGBouncerSidecars}, source: internal/pgbouncer/reconcile.go}
  - {id: tablespace-volumes-gate, path: "spec.instances[].tablespaceVolumes", check: {gate: TablespaceVolumes}, source: internal/controller/postgrescluster/postgres.go}
  - {id: snapshots-gate, path: spec.backups.snapshots, check: {gate: VolumeSnapshots}, source: internal/controller/postgrescluster/snapshots.go}
  - {id: logs-gate, path: spec.instrumentation.logs, check: {gate: OpenTelemetryLogs}, severity: warn, source: internal/collector/util.go}
  - {id: metrics-gate, path: spec.instrumentation.metrics, check: {gate: OpenTelemetryMetrics}, severity: warn, source: internal/collector/util.go}
  references:
  - &projected
    id: projected-secret
    at: [spec.(customTLSSecret|customReplicationTLSSecret), spec.proxy.pgBouncer.customTLSSecret, spec.monitoring.pgmonitor.exporter.customTLSSecret,
      "spec.(backups|dataSource).pgbackrest.configuration[].secret", "spec.config.files[].secret", "spec.proxy.pgBouncer.config.files[].secret",
      "spec.monitoring.pgmonitor.exporter.configuration[].secret"]
    path: .name
    to: Secret
    has: [{path: ".items[].key", is: key}]
    source: internal/controller/postgrescluster/pki.go, internal/pgbackrest/reconcile.go, internal/postgres/reconcile.go
  - <<: *projected
    id: projected-config-map
    at: ["spec.(backups|dataSource).pgbackrest.configuration[].configMap", "spec.config.files[].configMap", "spec.proxy.pgBouncer.config.files[].configMap",
      "spec.monitoring.pgmonitor.exporter.configuration[].configMap"]
    to: ConfigMap
  - {id: init-sql, at: spec.databaseInitSQL, unless: [{path: status.databaseInitSQL}], path: .name, to: ConfigMap, has: &key [{path: .key, is: key}],
    source: internal/controller/postgrescluster/postgres.go}
  - id: source-cluster
    at: [spec.dataSource.postgresCluster, spec.backups.pgbackrest.restore]
    path: .clusterName
    to: PostgresCluster
    namespaceFrom: .clusterNamespace
    has: [{path: .repoName, among: "$target.spec.backups.pgbackrest.repos[].name", called: repository}]
    source: internal/controller/postgrescluster/pgbackrest.go
  makes:
  - id: user-secrets
    kind: Secret
    names: ["<metadata.name>-pguser-<spec.users[].name>"]
    keys: &login [host, port, user, password, verifier, dbname, uri, jdbc-uri, pgbouncer-host, pgbouncer-port, pgbouncer-uri, pgbouncer-jdbc-uri]
    source: &users internal/controller/postgrescluster/postgres.go
  - {id: default-user-secret, unless: [{path: spec.users}], kind: Secret, names: [<metadata.name>-pguser-<metadata.name>], keys: *login, source: *users}
  - id: secrets
    kind: Secret
    names: [pgo-root-cacert, <metadata.name>-cluster-cert, <metadata.name>-replication-cert, <metadata.name>-monitoring, <metadata.name>-pgbouncer, <metadata.name>-pgbackrest]
    source: internal/naming/names.go
  - {id: config-maps, kind: ConfigMap, names: [<metadata.name>-config, <metadata.name>-pgbouncer, <metadata.name>-exporter-queries-config], source: internal/naming/names.go}
  - &service
    id: primary-service
    kind: Service
    names: [<metadata.name>-primary]
    ports: [postgres, "<spec.port?5432>"]
    labels: &labels {postgres-operator.crunchydata.com/cluster: <metadata.name>, postgres-operator.crunchydata.com/role: primary}
    labelsFrom: spec.**.metadata.labels
    labelsClosed: true
    source: internal/controller/postgrescluster/cluster.go, internal/controller/postgrescluster/patroni.go, internal/controller/postgrescluster/pgbouncer.go
  - {<<: *service, id: replica-service, names: [<metadata.name>-replicas], labels: {<<: *labels, postgres-operator.crunchydata.com/role: replica}}
  - {<<: *service, id: patroni-services, names: [<metadata.name>-ha, <metadata.name>-ha-config],
    labels: {postgres-operator.crunchydata.com/cluster: <metadata.name>, postgres-operator.crunchydata.com/patroni: <metadata.name>-ha}}
  - {<<: *service, id: pod-service, names: [<metadata.name>-pods], ports: null, labels: {postgres-operator.crunchydata.com/cluster: <metadata.name>}}
  - {<<: *service, id: pooler-service, at: spec.proxy.pgBouncer, names: [<metadata.name>-pgbouncer], ports: [pgbouncer, "<.port?5432>"],
    labels: {<<: *labels, postgres-operator.crunchydata.com/role: pgbouncer}}
  - {<<: *service, id: console-service, at: spec.userInterface.pgAdmin, names: [<metadata.name>-pgadmin], ports: [pgadmin, 5050],
    labels: {<<: *labels, postgres-operator.crunchydata.com/role: pgadmin}}
- group: postgres-operator.crunchydata.com
  kind: PGUpgrade
  plural: pgupgrades
  versions: [v1beta1]
  source: internal/controller/pgupgrade/jobs.go
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: never, withheld: the CPU amount sets how many jobs pg_upgrade runs}
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.metadata, type: metadata}
  pods:
  - {spec: spec, resources: spec.resources}
  constraints:
  - id: name-fits-3
    path: metadata.name
    check: {name: {template: <metadata.name>-pgdata, maxLength: 63}}
    why: the upgrade's Job is named NAME-pgdata
    source: internal/controller/pgupgrade/jobs.go
  - id: name-fits-4
    path: metadata.name
    check: {name: {template: <metadata.name>-<spec.postgresClusterName>-00-xxxx, maxLength: 63}}
    severity: warn
    why: the Job that clears a replica is named NAME-CLUSTER-SET-xxxx, and without it the upgrade never ends
    source: internal/controller/pgupgrade/jobs.go
  references:
  - {id: upgraded-cluster, path: spec.postgresClusterName, to: PostgresCluster, source: internal/controller/pgupgrade/world.go}
- group: postgres-operator.crunchydata.com
  kind: PGAdmin
  plural: pgadmins
  versions: [v1beta1]
  source: internal/controller/standalone_pgadmin/statefulset.go
  leaveAlone: [spec.config, spec.instrumentation.config]
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: create}
  - {path: spec.dataVolumeClaimSpec, type: claimSpec, complete: true}
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.metadata, type: metadata}
  - {path: "spec.serverGroups[].postgresClusterSelector", type: labelSelector, complete: true}
  pods:
  - {spec: spec, resources: spec.resources, defaultReplicas: 1}
  constraints:
  - id: pg-admin-name-fits
    path: metadata.name
    check: {name: {format: labelValue}}
    why: it becomes a label on everything that the operator makes
    source: internal/naming/labels.go
  - id: service-name-fits
    path: spec.serviceName
    check: {name: {format: serviceName}}
    why: it names a Service
    source: internal/controller/standalone_pgadmin/service.go
  - id: requests-storage-grow-only
    path: spec.dataVolumeClaimSpec.resources.requests.storage
    check: growOnly
    severity: warn
    why: the operator applies it to the existing claim, which refuses it unless it takes back a failed expansion
    source: internal/controller/standalone_pgadmin/volume.go
  references:
  - {id: listed-cluster, path: "spec.serverGroups[].postgresClusterName", to: PostgresCluster, source: &related internal/controller/standalone_pgadmin/related.go}
  - {id: selected-clusters, at: "spec.serverGroups[]", when: [{path: .postgresClusterSelector.*}], unless: [{path: .postgresClusterName}], selector: .postgresClusterSelector,
    to: PostgresCluster, source: *related}
  - {id: console-secret, at: ["spec.users[].passwordRef", spec.config.(configDatabaseURI|ldapBindPassword)], path: .name, to: Secret, has: *key,
    source: "internal/controller/standalone_pgadmin/users.go, internal/controller/standalone_pgadmin/pod.go"}
  makes:
  - {id: own-service, kind: Service, names: [<spec.serviceName>], ports: [pgadmin-port, 5050], labelsFrom: spec.metadata.labels, labelsClosed: true, source: internal/controller/standalone_pgadmin/service.go,
    labels: {postgres-operator.crunchydata.com/pgadmin: <metadata.name>, postgres-operator.crunchydata.com/role: pgadmin}}
operator:
  newest: 6.0.3
  images: [crunchydata/postgres-operator]
  source: config/manager/manager.yaml
  watch:
    variables: [PGO_TARGET_NAMESPACE, PGO_TARGET_NAMESPACES]
    whenUnset: all
    source: cmd/postgres-operator/main.go
  # Later patches of 5.0 to 5.2 are not public, and may have the fix.
  kubernetes:
  - {releases: ">=5.0.0 <=5.0.5", max: "1.24", maxApi: batch/v1beta1 CronJob, source: internal/controller/postgrescluster/controller.go@4ee38f704}
  - {releases: ">=5.1.0 <=5.1.2", max: "1.24", maxApi: batch/v1beta1 CronJob, source: internal/controller/postgrescluster/controller.go@0d6a3f0c9}
  - {releases: ">=5.2.0 <=5.2.0", max: "1.24", maxApi: batch/v1beta1 CronJob, source: internal/controller/postgrescluster/controller.go@4ee38f704}
  - {releases: ">=5.3.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, source: internal/controller/postgrescluster/controller.go}
  gates:
    variable: PGO_FEATURE_GATES
    completeFor: ">=5.8.5"
    known:
    - {name: AllAlpha}
    - {name: AllBeta}
    - {name: AppendCustomQueries, group: AllAlpha}
    - {name: AutoCreateUserSchema, onIn: ">=5.7.0"}
    - {name: AutoGrowVolumes, group: AllAlpha, onIn: ">=6.0.0"}
    - {name: BridgeIdentifiers, releases: "<6.0.0"}
    - {name: InstanceSidecars, group: AllAlpha, onIn: ">=5.8.0"}
    - {name: OpenTelemetryLogs, group: AllAlpha, releases: ">=5.8.0"}
    - {name: OpenTelemetryMetrics, group: AllAlpha, releases: ">=5.8.0"}
    - {name: PGBouncerSidecars, group: AllAlpha}
    - {name: PGUpgradeCPUConcurrency, onIn: ">=5.8.0"}
    - {name: TablespaceVolumes, group: AllAlpha}
    - {name: VolumeSnapshots, group: AllAlpha}
    source: internal/feature/features.go
