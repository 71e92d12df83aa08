name: zalando-postgres-operator
title: Zalando Postgres Operator
upstream: {repo: zalando/postgres-operator, tag: v2.0.1}

conditions:
  own-rules: {path: spec.patroni.pg_hba}
kinds:
- group: acid.zalan.do
  kind: postgresql
  plural: postgresqls
  versions: [v1]
  source: pkg/cluster/k8sres.go
  leaveAlone: [spec.postgresql.parameters, spec.patroni, spec.users, spec.databases, spec.preparedDatabases, spec.streams]
  sites:
  # The operator reads "0" as unset, and raises a limit that is below its request.
  - path: &resources [spec.resources, "spec.sidecars[].resources", spec.connectionPooler.resources]
    type: resources
    when: [{path: .limits.(cpu|memory), is: ["0"]}]
    defaults: never
    relax: [request-over-limit]
  - {path: spec.resources, type: resources, defaults: create, holds: [cpu, memory], soften: [request-over-limit], image: spec.dockerImage}
  - {path: *resources, type: resources, holds: [cpu, memory], soften: [request-over-limit]}
  - {path: spec.volume.size, type: storageSize}
  - {path: spec.volume.selector, type: labelSelector, complete: true}
  - {path: spec.nodeAffinity, type: nodeAffinity}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  # The operator copies only some of a sidecar's fields, and keeps the first sidecar of a name.
  - path: spec.sidecars
    type: containers
    defaults: never
    soften: [invalid-container, invalid-mount, invalid-probe, invalid-lifecycle, invalid-security-context]
  - {path: spec.initContainers, type: initContainers, complete: true}
  - {path: [spec.env, "spec.sidecars[].env"], type: env}
  - {path: spec.envFrom, type: envFrom, complete: true}
  - {path: "spec.sidecars[].ports", type: containerPorts, complete: true}
  - {path: spec.(podAnnotations|serviceAnnotations|masterServiceAnnotations|replicaServiceAnnotations), type: annotations}
  pods:
  # An amount that is left out comes from the operator's configuration.
  - when: [{path: spec.resources.requests.cpu}, {path: spec.resources.requests.memory},
      {path: spec.resources.limits.cpu}, {path: spec.resources.limits.memory}]
    resources: spec.resources
    replicas: spec.numberOfInstances
  - nodeAffinity: spec.nodeAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.podPriorityClassName
    replicas: spec.numberOfInstances
    labels: {application: spilo, cluster-name: <metadata.name>, team: <spec.teamId>, spilo-role: "*"}
  claims:
  - {size: spec.volume.size, class: spec.volume.storageClass}
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: it names a StatefulSet and a Service
    source: pkg/cluster/k8sres.go
  - id: name-fits-with-enable-replica-connection-pooler
    path: metadata.name
    when: [{path: spec.enableReplicaConnectionPooler, is: [true]}]
    check: {name: {template: <metadata.name>-pooler-repl, maxLength: 63}}
    why: the replica pooler's Service is named NAME-pooler-repl
    source: pkg/cluster/connection_pooler.go
  - id: name-allowed
    path: metadata.name
    when: [{path: spec.teamId}]
    # The operator compares without regard to case, which oneOf can't.
    unless:
    - {path: spec.teamId, matches: "[A-Z]"}
    check: {oneOf: ["<spec.teamId>-*"]}
    releases: "<1.9.0"
    onlyIfKnown: true
    why: this release skips a cluster whose name does not start with its team
    fix: start the name with spec.teamId and a hyphen
    source: pkg/apis/acid.zalan.do/v1/util.go@v1.8.2
  - id: name-fits-with-enable-logical-backup
    path: metadata.name
    when: [{path: spec.enableLogicalBackup, is: [true]}]
    check: {name: {template: logical-backup-<metadata.name>, maxLength: 52}}
    releases: "<=1.6.0"
    onlyIfKnown: true
    severity: warn
    why: by default the backup CronJob is named logical-backup-NAME
    source: pkg/cluster/k8sres.go@v1.6.0
  - id: team-id-fits
    path: spec.teamId
    check: {name: {format: labelValue}}
    why: it becomes the label team on everything that the operator makes
    source: pkg/cluster/util.go
  - id: memory-maximum-without-memory
    at: [spec, "spec.sidecars[]"]
    path: .resources.requests.memory
    unless: [{path: .resources.limits.memory}]
    check: {atMost: 500Mi}
    releases: "<1.11.0"
    onlyIfKnown: true
    severity: warn
    why: with no limit here, default_memory_limit applies, which is 500Mi unless it was changed
    fix: set a memory limit too
    source: pkg/cluster/k8sres.go@v1.10.1, pkg/util/config/config.go@v1.10.1
  - id: memory-maximum-without-memory-2
    at: spec.connectionPooler
    path: .resources.requests.memory
    unless: [{path: .resources.limits.memory}]
    check: {atMost: 100Mi}
    releases: "<1.11.0"
    onlyIfKnown: true
    severity: warn
    why: with no limit here, the pooler's default limit applies, which is 100Mi unless it was changed
    fix: set a memory limit too
    source: pkg/util/config/config.go@v1.10.1
  - id: cpu-maximum
    at: [spec, "spec.sidecars[]", spec.connectionPooler]
    path: .resources.requests.cpu
    unless: [{path: .resources.limits.cpu}]
    check: {atMost: "1"}
    releases: "<1.11.0"
    onlyIfKnown: true
    severity: warn
    why: with no limit here, the operator's default CPU limit applies, which is 1 unless it was changed
    fix: set a CPU limit too
    source: pkg/cluster/k8sres.go@v1.10.1, pkg/util/config/config.go@v1.10.1
  - id: shared-buffers-postgres-shared-buffers
    at: spec
    path: .postgresql.parameters.shared_buffers
    check: {logic: postgresSharedBuffers}
    severity: warn
    why: the operator passes it to PostgreSQL as written
    source: pkg/cluster/k8sres.go
  - id: resources-postgres-huge-pages
    path: spec.resources
    unless: [{path: spec.postgresql.parameters.huge_pages, is: ["off", "false"]}]
    check: {logic: postgresHugePages}
    severity: warn
    why: PostgreSQL tries them by default, and crashes if the pod may not use them
    source: pkg/cluster/k8sres.go
  - id: volume-size-grow-only
    path: spec.volume.size
    check: growOnly
    severity: warn
    why: existing claims keep their size, and only new ones get this one
    source: pkg/cluster/volumes.go
  - {id: storage-class-immutable, path: spec.volume.storageClass, check: immutable, severity: warn, why: only new claims get the new class, source: pkg/cluster/volumes.go}
  - id: version-no-downgrade
    path: spec.postgresql.version
    check: noDowngrade
    severity: warn
    why: the operator never moves data back to an older major version
    source: pkg/cluster/majorversionupgrade.go
  - id: databases-defined
    at: spec.databases.*
    path: .
    unless: [{path: ., is: [postgres, standby, "*_owner", "*_user", "*_reader", "*_writer"]}]
    check: {keyOf: spec.users}
    severity: warn
    why: the operator skips a database whose owner is not a role that it manages
    fix: add the owner to spec.users
    source: pkg/cluster/database.go
  - id: databases-refused-without-postgres
    path: spec.databases.*
    unless: [{path: spec.databases.postgres}]
    check: {noneOf: [postgres, standby, admin]}
    severity: warn
    why: by default that role is reserved, and the operator skips a database that it would own
    fix: name another owner, and add it to spec.users
    source: pkg/cluster/database.go, pkg/cluster/cluster.go
  # A copy may bring along a database that the operator would not create.
  - &plainName
    id: database-name
    path: [spec.databases.*, spec.preparedDatabases.*.schemas.*]
    ofKey: true
    unless: [{path: spec.(clone|standby)}]
    check: {matches: "^[a-zA-Z_][a-zA-Z0-9_]*$"}
    why: the operator creates no database or schema with such a name
    fix: use letters, digits and underscores, and no digit first
    source: pkg/cluster/database.go
  # A database that was made by hand is prepared whatever its name.
  - {id: prepared-databases-refused, <<: *plainName, path: spec.preparedDatabases.*, severity: warn, source: "pkg/cluster/database.go, pkg/cluster/sync.go"}
  - id: user-name
    path: spec.users.*
    ofKey: true
    check: {matches: "^[a-z0-9]([-_.a-z0-9]*[a-z0-9])?$"}
    why: the operator gives up on the cluster at such a user name
    fix: use lower-case letters and digits, with - _ or . only between them
    source: pkg/cluster/cluster.go
  - {id: admin-refused, path: spec.users.(admin|cron_admin), ofKey: true, check: {noneOf: ["*"]}, severity: warn, fix: use another name,
    why: by default the name is protected and gets no role or Secret, source: pkg/cluster/cluster.go}
  - id: user-refused
    path: spec.connectionPooler.(user|schema)
    unless: [{path: spec.enableConnectionPooler, is: [false]}]
    check: {noneOf: ["*-*"]}
    why: the operator puts it in SQL without quotes, so the pooler's look-up function is never installed
    source: pkg/cluster/database.go
  - {id: pg-hba-required-with-pg-hba, path: "spec.patroni.pg_hba[]", when: [own-rules], check: {includes: "*local*"}, severity: warn,
    why: the list replaces the default rules and Patroni connects by socket, fix: add a rule for local connections,
    source: &spilo "pkg/cluster/k8sres.go, zalando/spilo:postgres-appliance/scripts/configure_spilo.py@0032452b2"}
  - {id: pg-hba-required-with-pg-hba-2, path: "spec.patroni.pg_hba[]", when: [own-rules, {path: spec.numberOfInstances, above: 1}], check: {includes: "*replication*"}, severity: warn,
    why: the list replaces the default rules that let replicas in, fix: add a replication rule for the user standby, source: *spilo}
  - id: allowed-source-ranges-required
    path: spec.allowedSourceRanges
    when: [{path: spec.(enableMasterLoadBalancer|enableReplicaLoadBalancer|enableMasterPoolerLoadBalancer|enableReplicaPoolerLoadBalancer), is: [true]}]
    check: required
    severity: warn
    why: without it the load balancer admits only 127.0.0.1/32
    source: pkg/cluster/k8sres.go
  # A webhook, or OpenShift, may add what is missing.
  - {id: namespace-pod-security, path: metadata.namespace, check: {podSecurity: baseline}, severity: warn, source: pkg/cluster/k8sres.go,
    why: the operator's pods keep their capabilities and have no seccomp profile}
  - id: sidecars-used
    path: "spec.sidecars[].*"
    ofKey: true
    check: {usedBy: [name, image, command, env, ports, resources, imagePullPolicy]}
    severity: warn
    why: the operator reads only a sidecar's name, image, command, env, ports and resources
    fix: use command and spec.additionalVolumes, or a sidecar in the operator's configuration
    source: pkg/cluster/k8sres.go
  - id: image-required
    path: "spec.sidecars[].image"
    check: required
    why: a sidecar replaces a global one of its name, and inherits nothing from it
    source: pkg/cluster/k8sres.go
  - id: sidecars-name-refused
    path: ["spec.sidecars[].name", "spec.initContainers[].name"]
    check: {noneOf: [postgres]}
    why: the database's container has that name, and the two are not merged
    source: pkg/cluster/k8sres.go
  - id: volume-mounts-name-allowed
    path: "spec.initContainers[].volumeMounts[].name"
    check: {oneOf: [pgdata, dshm, postgresql-run, "<spec.additionalVolumes[].name>", <spec.tls.secretName>, <spec.tls.caSecretName>]}
    severity: warn
    why: the pod has no such volume, unless it is the operator's additional_secret_mount
    fix: add the volume to spec.additionalVolumes
    source: pkg/cluster/k8sres.go
  - id: additional-volumes-name-fits
    path: "spec.additionalVolumes[].name"
    check: {name: {format: dnsLabel}}
    why: it names a volume of the pod
    source: pkg/cluster/k8sres.go
  # Two entries with one name and one mount path do work.
  - id: additional-volumes-name-unique
    path: "spec.additionalVolumes[].name"
    check: unique
    severity: warn
    why: each entry with a mount path of its own adds a volume, and a pod can't have two of one name
    source: pkg/cluster/k8sres.go
  - id: mount-path-unique
    path: "spec.additionalVolumes[].mountPath"
    check: unique
    severity: warn
    why: the operator drops the later volume, even if it is for another container
    source: pkg/cluster/k8sres.go
  - id: mount-path-refused
    path: "spec.additionalVolumes[].mountPath"
    check: {noneOf: [/home/postgres/pgdata]}
    why: the data volume is mounted there, so the operator drops this one
    source: pkg/cluster/k8sres.go
  - id: target-containers-refused
    path: "spec.additionalVolumes[].targetContainers[]"
    when: [{path: "spec.initContainers[]"}]
    check: {noneOf: ["<spec.initContainers[].name>"]}
    severity: warn
    why: the operator adds no mounts to init containers
    fix: give the init container a volumeMounts entry
    source: pkg/cluster/k8sres.go
  - id: secret-name-fits
    path: spec.tls.secretName
    unless: [{path: "spec.additionalVolumes[].mountPath", is: [/tls]}]
    check: {name: {format: dnsLabel}}
    why: the operator names a volume after the Secret
    source: pkg/cluster/k8sres.go
  - id: ca-secret-name-fits
    path: spec.tls.caSecretName
    when: &usesCaSecret [{path: spec.tls.secretName}, {path: spec.tls.caFile}]
    check: {name: {format: dnsLabel}}
    why: the operator names a volume after the Secret
    source: pkg/cluster/k8sres.go
  - id: ca-secret-name-refused
    path: spec.tls.caSecretName
    when: *usesCaSecret
    check: {noneOf: [<spec.tls.secretName>]}
    why: the pod would get two volumes of that name
    fix: remove it, since caFile is then read from secretName
    source: pkg/cluster/k8sres.go
  - id: ca-secret-name-ignored
    path: spec.tls.caSecretName
    unless: [{path: spec.tls.caFile}]
    check: ignored
    severity: warn
    why: the operator mounts it only when caFile is set
    fix: set spec.tls.caFile, for example to ca.crt
    source: pkg/cluster/k8sres.go
  - id: env-name-refused
    path: "spec.env[].name"
    check:
      noneOf: [SCOPE, PGROOT, POD_IP, POD_NAMESPACE, PGUSER_SUPERUSER, PGPASSWORD_SUPERUSER, PGUSER_STANDBY, PGPASSWORD_STANDBY,
        KUBERNETES_SCOPE_LABEL, KUBERNETES_ROLE_LABEL, KUBERNETES_LABELS, PAM_OAUTH2, HUMAN_ROLE, SPILO_CONFIGURATION]
    severity: warn
    why: the operator sets this variable itself, and drops yours
    fix: remove it
    source: pkg/cluster/k8sres.go
  - id: cluster-fits
    path: spec.clone.cluster
    unless: [{path: spec.clone.timestamp}]
    check: {name: {format: dns1035Label}}
    why: without a timestamp it names the Service to copy from, and the operator marks the cluster invalid
    source: pkg/apis/acid.zalan.do/v1/util.go
  - id: s3-wal-path-ignored
    path: spec.clone.(s3_wal_path|s3_endpoint)
    unless: [{path: spec.clone.timestamp}]
    check: ignored
    severity: warn
    why: without a timestamp the operator copies from the running cluster, not from the bucket
    fix: set spec.clone.timestamp
    source: pkg/cluster/k8sres.go
  - id: standby-port-ignored
    path: spec.standby.(standby_port|standby_primary_slot_name)
    unless: [{path: spec.standby.standby_host}]
    check: ignored
    severity: warn
    why: it is only read together with standby_host
    source: pkg/cluster/k8sres.go
  - id: number-of-instances-minimum
    path: spec.numberOfInstances
    when: [{path: spec.patroni.synchronous_mode, is: [true]}, {path: spec.patroni.synchronous_mode_strict, is: [true]}, {path: spec.numberOfInstances, above: 0}]
    check: {atLeast: "2"}
    severity: warn
    why: in strict synchronous mode, writes wait until there is a standby
    source: pkg/cluster/k8sres.go
  - {id: env-since, path: spec.env, check: {since: 1.8.0}, source: pkg/apis/acid.zalan.do/v1/postgresql_type.go@v1.8.0}
  - {id: command-since, path: "spec.sidecars[].command", check: {since: 1.14.0}, source: pkg/apis/acid.zalan.do/v1/postgresql_type.go@v1.14.0}
  - {id: topology-spread-constraints-since, path: spec.(topologySpreadConstraints|envFrom|livenessProbe), check: {since: 2.0.0}, source: pkg/apis/acid.zalan.do/v1/postgresql_type.go@v2.0.0}
  references:
  - {id: tls-secret, path: spec.tls.secretName, to: Secret, source: &objects pkg/cluster/k8sres.go}
  - {id: ca-secret, when: *usesCaSecret, path: spec.tls.caSecretName, to: Secret, source: *objects}
  - &volume {id: volume-secret, at: "spec.additionalVolumes[].volumeSource.secret", path: .secretName, to: Secret, has: [{path: ".items[].key", is: key}], source: *objects}
  - {<<: *volume, id: volume-config-map, at: "spec.additionalVolumes[].volumeSource.configMap", path: .name, to: ConfigMap}
  - {<<: *volume, id: volume-claim, at: "spec.additionalVolumes[].volumeSource.persistentVolumeClaim", path: .claimName, to: PersistentVolumeClaim, has: []}
  - {id: cloned-service, unless: [{path: [spec.clone.timestamp, status.PostgresClusterStatus]}], path: spec.clone.cluster, to: Service,
    why: without a timestamp the operator copies from the running cluster, source: *objects}
  makes:
  - id: logins
    kind: Secret
    names: [postgres.<metadata.name>.*, standby.<metadata.name>.*, pooler.<metadata.name>.*, <spec.databases.*>.<metadata.name>.*, <@spec.users.*>.<metadata.name>.*]
    keys: [username, password]
    source: &names pkg/cluster/util.go
  - {id: prepared-logins, when: [{path: spec.preparedDatabases}], kind: Secret, names: ["*"], source: *names}
  # The operator's configuration decides the other labels.
  - {id: services, kind: Service, names: [<metadata.name>, <metadata.name>-repl, <metadata.name>-config], ports: [postgresql, 5432], labels: {team: <spec.teamId>}, source: *objects}
  - {id: pooler-services, kind: Service, names: [<metadata.name>-pooler, <metadata.name>-pooler-repl], ports: [<metadata.name>-pooler, <metadata.name>-pooler-repl, 5432],
    source: pkg/cluster/connection_pooler.go}
operator:
  newest: 2.0.1
  images: [zalando/postgres-operator, acid/postgres-operator]
  source: manifests/postgres-operator.yaml
  watch:
    variables: [WATCHED_NAMESPACE]
    whenUnset: unknown
    source: pkg/controller/controller.go
  kubernetes:
  - {releases: ">=1.2.0 <1.6.0", max: "1.21", maxApi: apiextensions.k8s.io/v1beta1 CustomResourceDefinition, source: pkg/controller/controller.go@v1.5.0}
  - {releases: ">=1.6.0 <1.9.0", max: "1.24", maxApi: policy/v1beta1 PodDisruptionBudget, source: pkg/cluster/resources.go@v1.8.2}
  - {releases: ">=1.9.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, source: pkg/cluster/resources.go}
  flags:
    parser: go
    known: [{name: kubeqps, releases: ">=1.14.0"}, {name: kubeburst, releases: ">=1.14.0"}, {name: kubeconfig},
      {name: outofcluster, boolean: true}, {name: nodatabaseaccess, boolean: true}, {name: noteamsapi, boolean: true}]
    source: cmd/main.go
