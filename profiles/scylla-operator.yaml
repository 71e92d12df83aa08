name: scylla-operator
title: ScyllaDB Operator
upstream: {repo: scylladb/scylla-operator, tag: v1.21.1}
retired: [labelled-services]
operator:
  newest: 1.21.1
  images: [scylla-operator]
  containers: [scylla-operator]
  packages: [scylladb-operator]
  source: deploy/operator/50_operator.deployment.yaml, bundle/metadata/annotations.yaml
  kubernetes:
  - {releases: ">=1.2.0 <1.8.0", max: "1.24", maxApi: policy/v1beta1 PodDisruptionBudget, source: pkg/cmd/operator/operator.go@v1.7.4}
  - {releases: ">=1.8.0 <1.19.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, source: pkg/controller/scyllacluster/controller.go@v1.8.0}
  - {releases: ">=1.19.0 <1.20.0", min: "1.30", source: assets/metadata/metadata.yaml@v1.19.0}
  - {releases: ">=1.20.0 <1.21.0", min: "1.32", source: assets/metadata/metadata.yaml@v1.20.0}
  - {releases: ">=1.21.0", min: "1.33", source: assets/metadata/metadata.yaml}
  installModes:
    releases: ">=1.21.0"
    supported: [AllNamespaces]
    source: bundle/manifests/scylladb-operator.clusterserviceversion.yaml
kinds:
- group: scylla.scylladb.com
  kind: ScyllaCluster
  plural: scyllaclusters
  versions: [v1]
  source: pkg/controller/scyllacluster/migrate.go, pkg/controller/scylladbdatacenter/resource.go
  idle:
  - {at: "spec.datacenter.racks[].volumes[]", unless: [{path: .name, is: &mounted ["<spec.datacenter.racks[].(volumeMounts|agentVolumeMounts)[].name>"]}]}
  sites:
  - {path: "spec.datacenter.racks[].resources", type: resources, complete: true, defaults: never, withheld: &shards the CPU limit sets the number of shards}
  - {path: "spec.datacenter.racks[].agentResources", type: resources, complete: true}
  - {path: "spec.datacenter.racks[].storage.capacity", type: storageSize}
  - {path: [spec.podMetadata, "spec.datacenter.racks[].storage.metadata"], type: metadata}
  - {path: "spec.datacenter.racks[].placement.nodeAffinity", type: nodeAffinity, complete: true}
  - {path: "spec.datacenter.racks[].placement.podAffinity", type: podAffinity, complete: true}
  - {path: "spec.datacenter.racks[].placement.podAntiAffinity", type: podAntiAffinity, complete: true}
  - {path: "spec.datacenter.racks[].placement.tolerations", type: tolerations, complete: true}
  # Only the volumes that are mounted reach the pod.
  - {path: "spec.datacenter.racks[].volumes", type: volumes, complete: true, when: [{path: "spec.datacenter.racks[].volumes[].name", every: true, is: *mounted}]}
  - {path: "spec.datacenter.racks[].volumes", type: volumes, complete: true, when: [{path: "spec.datacenter.racks[].(volumeMounts|agentVolumeMounts)"}],
    soften: [invalid-volume, invalid-claim, invalid-storage-size, invalid-label, invalid-annotation, invalid-selector, negative-quantity]}
  - path: spec.datacenter.racks[].(volumeMounts|agentVolumeMounts)
    type: volumeMounts
    complete: true
    supplies: {volumes: [data, shared, "scylla-*", "scylladb-*", "<spec.datacenter.racks[].volumes[].name>"]}
  pods:
  - at: spec.datacenter.racks[]
    nodeAffinity: .placement.nodeAffinity
    podAntiAffinity: .placement.podAntiAffinity
    tolerations: .placement.tolerations
    resources: .resources
    replicas: .members
    # On the host's network the pods' ports collide.
    onePerNode: [{path: spec.network.hostNetworking, is: [true]}]
    labels:
      app: scylla
      app.kubernetes.io/name: scylla
      app.kubernetes.io/managed-by: scylla-operator
      scylla/cluster: <metadata.name>
      scylla/datacenter: <spec.datacenter.name>
      scylla/rack: <.name>
  claims:
  - {at: "spec.datacenter.racks[]", size: .storage.capacity, class: .storage.storageClassName}
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {template: "<metadata.name>-<spec.datacenter.name>-<spec.datacenter.racks[].name>", maxLength: 52, mayFitUpTo: 54}}
    why: each rack's StatefulSet is named CLUSTER-DATACENTER-RACK
    source: pkg/naming/names.go
  - id: name-fits-2
    path: metadata.name
    check: {name: {template: "<metadata.name>-client", format: serviceName}}
    why: the cluster's Services are named after it
    source: pkg/naming/names.go
  - id: scylla-cluster-datacenter-name-fits
    path: [spec.datacenter.name, "spec.datacenter.racks[].name"]
    check: {name: {format: dnsLabel}}
    why: it goes into the names of StatefulSets and Services
    source: pkg/naming/names.go
  - id: racks-name-unique
    path: spec.datacenter.racks[].name
    check: unique
    why: two racks of one name share one StatefulSet
    source: pkg/api/scylla/validation/cluster_validation.go
  - id: cpu-required
    path: spec.datacenter.racks[].resources.limits.(cpu|memory)
    check: required
    why: ScyllaDB sizes itself by its limits
    source: pkg/api/scylla/validation/cluster_validation.go
  - id: capacity-required
    path: spec.datacenter.racks[].storage.capacity
    check: required
    why: the operator has no default size
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: storage-class-name-fits
    path: spec.datacenter.racks[].storage.storageClassName
    check: {name: {format: subdomain}}
    why: it names the StorageClass of the claims
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: volumes-name-refused-with-name
    at: spec.datacenter.racks[].volumes[]
    path: .name
    check: {noneOf: [shared, scylla-config-volume, scylla-agent-config-volume, scylla-client-config-volume, scylladb-managed-config, scylladb-snitch-config]}
    when: [{path: .name, is: *mounted}]
    why: the operator adds a volume of that name
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: volumes-name-used
    at: spec.datacenter.racks[]
    path: .volumes[].name
    check: {usedBy: *mounted}
    releases: ">=1.15.0"
    severity: warn
    why: the operator drops a volume that no container mounts
    source: pkg/controller/scyllacluster/migrate.go
  - id: volumes-name-refused-with-name-2
    at: spec.datacenter.racks[].volumes[]
    path: .name
    check: {noneOf: ["<spec.datacenter.racks[].agentVolumeMounts[].name>"]}
    when: [{path: .name, is: ["<spec.datacenter.racks[].volumeMounts[].name>"]}]
    releases: ">=1.15.0"
    why: the operator adds it once for each container that mounts it, so the pod has it twice
    fix: declare a second volume, with another name, for the agent
    source: pkg/controller/scyllacluster/migrate.go, pkg/controller/scylladbdatacenter/resource.go
  - id: scylla-cluster-mount-path-refused
    path: spec.datacenter.racks[].volumeMounts[].mountPath
    check: &own-paths {noneOf: [/var/lib/scylla, /mnt/shared]}
    why: the operator mounts a volume of its own there
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: version-semver
    path: spec.version
    check: {format: semver}
    unless: [{path: spec.version, is: ["*@*"]}]
    severity: warn
    why: the operator compares it as MAJOR.MINOR.PATCH, and otherwise never updates a rack
    source: pkg/controller/scylladbdatacenter/sync_statefulsets.go
  # Warnings, since scyllaArgs and a custom image can lift these checks.
  - id: capacity-minimum
    path: spec.datacenter.racks[].storage.capacity
    check: {atLeast: 10G}
    unless: [{path: spec.(developerMode|scyllaArgs), is: [true, "*io-*"]}]
    severity: warn
    why: outside developer mode, ScyllaDB's disk benchmark stops with less free space
    fix: raise it, or set developerMode
    source: scylladb/scylladb:dist/common/scripts/scylla_io_setup@scylla-5.2.11
  - id: memory-minimum-without-developer-mode
    at: spec.datacenter.racks[]
    path: .resources.limits.memory
    check: {atLeast: "<.resources.limits.cpu>Gi"}
    unless: [{path: spec.(developerMode|scyllaArgs), is: [true, "*smp*"]}]
    severity: warn
    why: &per-core outside developer mode, ScyllaDB exits with less than 1Gi for each CPU of its limit
    fix: raise it, lower the CPU limit, or set developerMode
    source: &main scylladb/scylladb:main.cc@scylla-5.2.11
  - id: memory-minimum-with-m
    at: spec.datacenter.racks[]
    path: .resources.limits.memory
    check: {atLeast: 1Gi}
    when: [{path: .resources.limits.cpu, is: ["*m"]}]
    unless: [{path: spec.developerMode, is: [true]}]
    severity: warn
    why: *per-core
    fix: raise it, or set developerMode
    source: *main
  - id: dns-policy-allowed
    path: spec.network.dnsPolicy
    check: {oneOf: [ClusterFirstWithHostNet, ClusterFirst, Default]}
    why: it is copied to the pods, which get no dnsConfig
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: datacenter-pod-security
    path: spec.datacenter
    check: {podSecurity: privileged}
    why: the pods run as root and add the capability SYS_NICE
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: datacenter-name-immutable
    path: spec.datacenter.name
    check: immutableOnceSet
    why: the StatefulSets and the stored data carry the name
    source: pkg/api/scylla/validation/cluster_validation.go
  - id: capacity-immutable
    at: spec.datacenter.racks[]
    path: .storage.(capacity|storageClassName)
    check: immutable
    why: the operator can't change a rack's storage
    fix: restore it and add a rack
    source: pkg/api/scylla/validation/cluster_validation.go
  # The pods start without these, and so without their settings. The default names need not exist.
  references:
  - {id: config, at: "spec.datacenter.racks[]", unless: [{path: .scyllaConfig, is: [scylla-config]}], path: .scyllaConfig, to: ConfigMap,
    source: &objects pkg/controller/scylladbdatacenter/resource.go}
  - {id: agent-config, at: "spec.datacenter.racks[]", unless: [{path: .scyllaAgentConfig, is: [scylla-agent-config-secret]}], path: .scyllaAgentConfig,
    to: Secret, source: *objects}
  makes:
  - &secrets {id: secrets, kind: Secret, names: [<metadata.name>-auth-token, <metadata.name>-local-*, <metadata.name>-alternator-local-*], source: pkg/naming/names.go}
  - &authorities {id: authorities, kind: ConfigMap, names: [<metadata.name>-local-*, <metadata.name>-alternator-local-*], source: pkg/naming/names.go}
  - &client
    id: client-service
    kind: Service
    names: [<metadata.name>-client]
    ports: [inter-node-communication, 7000, ssl-inter-node-communication, 7001, cql, 9042, cql-ssl, 9142, cql-shard-aware, 19042, cql-ssl-shard-aware, 19142,
      jmx-monitoring, 7199, agent-api, 10001, prometheus, 9180, agent-prometheus, 5090, node-exporter, 9100, thrift, 9160, alternator-tls, 8043,
      alternator, "<spec.alternator.port?8000>"]
    labels: &labels
      app: scylla
      app.kubernetes.io/name: scylla
      app.kubernetes.io/managed-by: scylla-operator
      scylla/cluster: <metadata.name>
      scylla-operator.scylladb.com/scylla-service-type: identity
    labelsFrom: [metadata.labels, spec.**.nodeService.labels]
    labelsClosed: true
    source: *objects
  - {<<: *client, id: member-services, at: "spec.datacenter.racks[]", names: [<metadata.name>-<spec.datacenter.name>-<.name>-*],
    labels: {<<: *labels, scylla-operator.scylladb.com/scylla-service-type: member, scylla/datacenter: <spec.datacenter.name>, scylla/rack: <.name>}}
- group: scylla.scylladb.com
  kind: ScyllaDBDatacenter
  plural: scylladbdatacenters
  versions: [v1alpha1]
  source: pkg/controller/scylladbdatacenter/resource.go
  idle:
  - at: [spec.rackTemplate.scyllaDBManagerAgent.(resources|volumeMounts), "spec.racks[].scyllaDBManagerAgent.(resources|volumeMounts)"]
    unless: [{path: spec.scyllaDBManagerAgent}]
  - {at: spec.rackTemplate.placement, when: [{path: "spec.racks[]", every: true, all: [{path: .placement}]}]}
  # A rack's resources are merged key by key over rackTemplate's.
  sites:
  - {path: spec.rackTemplate.scyllaDB.resources, type: resources, defaults: never, withheld: *shards, unless: [{path: "spec.racks[].scyllaDB.resources.*.*"}]}
  - {path: "spec.racks[].scyllaDB.resources", type: resources, defaults: never, withheld: *shards, when: [{path: .*.*}], unless: [{path: spec.rackTemplate.scyllaDB.resources.*.*}]}
  - {path: spec.rackTemplate.(scyllaDB|scyllaDBManagerAgent).resources, type: resources, defaults: never, soften: [request-over-limit],
    when: [{path: "spec.racks[]", every: true, all: [{path: .(scyllaDB|scyllaDBManagerAgent).resources.*.*}]}]}
  - {path: [spec.rackTemplate.(scyllaDB|scyllaDBManagerAgent).resources, "spec.racks[].(scyllaDB|scyllaDBManagerAgent).resources"], type: resources, defaults: never}
  - {path: [spec.rackTemplate.scyllaDB.storage.capacity, "spec.racks[].scyllaDB.storage.capacity"], type: storageSize}
  - {path: [spec.rackTemplate.topologyLabelSelector, "spec.racks[].topologyLabelSelector"], type: nodeSelector, source: pkg/api/scylla/validation/scylladbdatacenter_validation.go}
  - {path: [spec.rackTemplate.placement.tolerations, "spec.racks[].placement.tolerations"], type: tolerations, complete: true}
  - {path: [spec.rackTemplate.(scyllaDB|scyllaDBManagerAgent).volumes, "spec.racks[].(scyllaDB|scyllaDBManagerAgent).volumes"], type: volumes, complete: true}
  pods:
  - at: spec.racks[]
    replicas: [.nodes, spec.rackTemplate.nodes]
  claims:
  - at: spec.racks[]
    size: [.scyllaDB.storage.capacity, spec.rackTemplate.scyllaDB.storage.capacity]
    class: [.scyllaDB.storage.storageClassName, spec.rackTemplate.scyllaDB.storage.storageClassName]
  constraints:
  - id: name-fits-3
    path: metadata.name
    check: {name: {template: "<metadata.name>-<spec.datacenterName>-<spec.racks[].name>", maxLength: 52, mayFitUpTo: 54}}
    why: each rack's StatefulSet is named CLUSTER-DATACENTER-RACK
    source: pkg/naming/names.go
  - id: name-fits-without-datacenter-name
    path: metadata.name
    check: {name: {template: "<metadata.name>-<metadata.name>-<spec.racks[].name>", maxLength: 52, mayFitUpTo: 54}}
    unless: [{path: spec.datacenterName}]
    why: without datacenterName, each rack's StatefulSet is named NAME-NAME-RACK
    source: pkg/naming/names.go
  - id: name-fits-4
    path: metadata.name
    check: {name: {template: "<metadata.name>-client", format: serviceName}}
    why: the datacenter's Services are named after it
    source: pkg/naming/names.go
  - id: scylla-db-datacenter-datacenter-name-fits
    path: [spec.datacenterName, "spec.racks[].name"]
    check: {name: {format: dnsLabel}}
    why: it goes into the names of StatefulSets and Services
    source: pkg/naming/names.go
  - id: capacity-required-without-capacity
    at: spec.racks[]
    path: .scyllaDB.storage.capacity
    check: required
    unless: [{path: spec.rackTemplate.scyllaDB.storage.capacity}]
    why: the operator has no default size
    fix: set it here or in rackTemplate
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: cpu-maximum
    at: spec.racks[]
    path: .scyllaDB.resources.requests.cpu
    check: {atMost: "<spec.rackTemplate.scyllaDB.resources.limits.cpu>"}
    unless: [{path: .scyllaDB.resources.limits.cpu}]
    why: the rack inherits the limit in rackTemplate
    fix: give the rack a limit of its own
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: memory-maximum
    at: spec.racks[]
    path: .scyllaDB.resources.requests.memory
    check: {atMost: "<spec.rackTemplate.scyllaDB.resources.limits.memory>"}
    unless: [{path: .scyllaDB.resources.limits.memory}]
    why: the rack inherits the limit in rackTemplate
    fix: give the rack a limit of its own
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: scylla-db-datacenter-mount-path-refused
    path: ["spec.rackTemplate.scyllaDB.volumeMounts[].mountPath", "spec.racks[].scyllaDB.volumeMounts[].mountPath"]
    check: *own-paths
    why: the operator mounts a volume of its own there
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: racks-pod-security
    path: spec.racks
    check: {podSecurity: privileged}
    why: the pods run as root and add the capability SYS_NICE
    source: pkg/controller/scylladbdatacenter/resource.go
  - id: cluster-name-immutable
    path: spec.clusterName
    check: immutableOnceSet
    why: the stored data carries the name
    source: pkg/api/scylla/validation/scylladbdatacenter_validation.go
  references:
  - {id: datacenter-config, path: [spec.rackTemplate.scyllaDB.customConfigMapRef, "spec.racks[].scyllaDB.customConfigMapRef"], to: ConfigMap, source: *objects}
  makes:
  - *secrets
  - *authorities
  - {<<: *client, id: datacenter-client-service, ports: null}
  - {<<: *client, id: datacenter-member-services, names: [<metadata.name>-<spec.datacenterName>-*, <metadata.name>-<metadata.name>-*], ports: null,
    labels: {<<: *labels, scylla-operator.scylladb.com/scylla-service-type: member}, labelsClosed: false}
