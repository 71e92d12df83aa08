name: k8ssandra-operator
title: K8ssandra Operator
upstream: {repo: k8ssandra/k8ssandra-operator, tag: v1.32.5}

conditions:
  name-shortened: {path: metadata.name, matches: "^[0-9]|[.]"}
  shortened: {path: spec.cassandra.clusterName, matches: "^[0-9]|[^-_a-zA-Z0-9]"}
  mcac: {path: [.telemetry.mcac.enabled, spec.cassandra.telemetry.mcac.enabled], is: [true]}
  client-tls: {path: spec.cassandra.config.cassandraYaml.client_encryption_options.enabled, is: [true]}
  rewritten: {path: spec.cassandra.clusterName, matches: "^[^a-z]|[^-a-z0-9]"}
  external: {path: spec.secretsProvider, is: [external]}
  bypass: {path: ["spec.cassandra.metadata.annotations[cassandra.datastax.com/bypass-webhook-validations]", ".metadata.annotations[cassandra.datastax.com/bypass-webhook-validations]"], is: [true]}
  rejected: {path: status.error, is: ["*write rejected*"]}
  resizable: {path: ["spec.cassandra.metadata.annotations[cassandra.datastax.com/allow-storage-changes]", ".metadata.annotations[cassandra.datastax.com/allow-storage-changes]"], is: [true]}
operator:
  newest: 1.32.5
  images: [k8ssandra-operator]
  source: config/manager/manager.yaml
  watch: {variables: [WATCH_NAMESPACE], whenUnset: all, source: main.go}
  flags:
    parser: go
    completeFor: ">=1.0.0 <=1.32.5"
    known:
    - {name: metrics-bind-address}
    - {name: health-probe-bind-address}
    - {name: leader-elect, boolean: true}
    - {name: kubeconfig}
    - {name: zap-devel, boolean: true}
    - {name: zap-encoder}
    - {name: zap-log-level}
    - {name: zap-stacktrace-level}
    - {name: zap-time-encoding}
    source: main.go
otherKinds:
- {group: cassandra.datastax.com, kind: CassandraDatacenter, plural: cassandradatacenters, versions: [v1beta1]}
- {group: medusa.k8ssandra.io, kind: MedusaBackup, plural: medusabackups, versions: [v1alpha1]}
- {group: medusa.k8ssandra.io, kind: MedusaConfiguration, plural: medusaconfigurations, versions: [v1alpha1]}
kinds:
- group: k8ssandra.io
  kind: K8ssandraCluster
  plural: k8ssandraclusters
  versions: [v1alpha1]
  source: pkg/cassandra/datacenter.go, pkg/medusa/reconcile.go, pkg/reaper/deployment.go
  leaveAlone: [spec.cassandra.config, "spec.cassandra.datacenters[].config"]
  # A datacenter's settings are merged key by key over the cluster's, so neither is complete.
  sites:
  - {path: "spec.cassandra.datacenters[].resources", type: resources, defaults: never, withheld: &heap the heap may be sized by the Node's memory,
    unless: [{path: spec.cassandra.resources.*.*}]}
  - {path: spec.cassandra.resources, type: resources, defaults: never, withheld: *heap, when: [{path: .*.*}], unless: [{path: "spec.cassandra.datacenters[].resources.*.*"}]}
  - {path: [spec.cassandra.resources, "spec.cassandra.datacenters[].resources"], type: resources, defaults: never}
  - {path: [spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec, "spec.cassandra.datacenters[].storageConfig.cassandraDataVolumeClaimSpec"], type: claimSpec}
  - {path: [spec.cassandra.tolerations, "spec.cassandra.datacenters[].tolerations"], type: tolerations, complete: true}
  - {path: [spec.cassandra.podSecurityContext, "spec.cassandra.datacenters[].podSecurityContext"], type: podSecurityContext}
  - {path: ["spec.cassandra.racks[].nodeAffinityLabels", "spec.cassandra.datacenters[].racks[].nodeAffinityLabels"], type: nodeSelector}
  - {path: [spec.cassandra.extraVolumes.volumes, "spec.cassandra.datacenters[].extraVolumes.volumes"], type: volumes}
  - {path: [spec.cassandra.metadata.commonLabels, "spec.cassandra.datacenters[].metadata.commonLabels"], type: labels, soften: [invalid-label]}
  - {path: [spec.cassandra.metadata.commonAnnotations, "spec.cassandra.datacenters[].metadata.commonAnnotations"], type: annotations}
  - path: spec.cassandra.containers
    type: containers
    defaults: never
    supplies: {containers: [cassandra, server-system-logger, medusa, vector-agent, "<spec.cassandra.datacenters[].containers[].name>"]}
  - path: spec.cassandra.datacenters[].containers
    type: containers
    defaults: never
    supplies: {containers: [cassandra, server-system-logger, medusa, vector-agent, "<spec.cassandra.containers[].name>"]}
  - path: spec.cassandra.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: ["server-config-init*", medusa-restore, jmx-credentials, per-node-config, "<spec.cassandra.datacenters[].initContainers[].name>"]}
  - path: spec.cassandra.datacenters[].initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: ["server-config-init*", medusa-restore, jmx-credentials, per-node-config, "<spec.cassandra.initContainers[].name>"]}
  # Reaper's heap is 2Gi by default, and the operator's own limits for Medusa are larger still.
  - path: [spec.medusa.(containerResources|initContainerResources), spec.reaper.(resources|initContainerResources)]
    type: resources
    complete: true
    holds: [cpu, ephemeral-storage]
  - {path: [spec.stargate.resources, "spec.cassandra.datacenters[].stargate.resources"], type: resources, defaults: never}
  - {path: spec.reaper.storageConfig, type: claimSpec, complete: true, when: [{path: spec.reaper.storageType, is: [local]}]}
  - {path: spec.reaper.affinity, type: affinity, complete: true}
  - {path: spec.reaper.tolerations, type: tolerations, complete: true}
  - {path: spec.(medusa|reaper|stargate).(livenessProbe|readinessProbe), type: probe}
  pods:
  - at: spec.cassandra.datacenters[]
    unless: [{path: .k8sContext}, {path: .metadata.namespace}, {path: .stopped, is: [true]}]
    tolerations: [.tolerations, spec.cassandra.tolerations]
    priorityClassName: [.podPriorityClassName, spec.cassandra.podPriorityClassName]
    serviceAccountName: [.serviceAccount, spec.cassandra.serviceAccount]
    replicas: .size
    onePerNode: [{path: .softPodAntiAffinity, default: false, is: [false]}, {path: spec.cassandra.softPodAntiAffinity, default: false, is: [false]}]
  - at: spec.cassandra.datacenters[].racks[]
    when: [{path: .nodeAffinityLabels.*}]
    unless: [{path: ["spec.cassandra.datacenters[].k8sContext", .affinity.nodeAffinity, "spec.cassandra.racks[].affinity.nodeAffinity"]}, {path: "spec.cassandra.datacenters[].stopped", is: [true]}]
    nodeSelector: .nodeAffinityLabels
  constraints:
  # Some characters are dropped from the cluster's name, and older releases used datacenterName in these names.
  - id: name-fits-without-name
    at: spec.cassandra.datacenters[]
    path: metadata.name
    check: {name: {template: "<metadata.name>-<.metadata.name>-additional-seed-service", maxLength: 63}}
    unless: [name-shortened, {path: [.datacenterName, spec.cassandra.clusterName]}]
    why: a Service is named CLUSTER-DATACENTER-additional-seed-service
    source: k8ssandra/cass-operator:apis/cassandra/v1beta1/cassandradatacenter_types.go@v1.30.3
  - id: name-fits-without-name-2
    at: spec.cassandra.datacenters[]
    path: metadata.name
    check: {name: {template: "<metadata.name>-<.metadata.name>-<.racks[].name>-sts", maxLength: 52, mayFitUpTo: 54}}
    unless: [name-shortened, {path: [.datacenterName, spec.cassandra.clusterName]}]
    why: each rack's StatefulSet is named CLUSTER-DATACENTER-RACK-sts
    source: k8ssandra/cass-operator:pkg/reconciliation/construct_statefulset.go@v1.30.3
  - id: name-fits-without-name-3
    at: spec.cassandra.datacenters[]
    path: metadata.name
    check: {name: {template: "<metadata.name>-<.metadata.name>-<spec.cassandra.racks[].name>-sts", maxLength: 52, mayFitUpTo: 54}}
    unless: [name-shortened, {path: [.datacenterName, spec.cassandra.clusterName]}, {path: .racks}]
    why: each rack's StatefulSet is named CLUSTER-DATACENTER-RACK-sts
    source: k8ssandra/cass-operator:pkg/reconciliation/construct_statefulset.go@v1.30.3
  - id: name-fits-with-stargate
    at: spec.cassandra.datacenters[]
    path: metadata.name
    check: {name: {template: "<metadata.name>-<.metadata.name>-<.racks[].name?default>-stargate-deployment", maxLength: 63}}
    when: [{path: [spec.stargate, .stargate]}]
    unless: [name-shortened, {path: [.datacenterName, spec.cassandra.clusterName]}, {path: spec.cassandra.racks}]
    severity: warn
    why: Stargate's pods get the label CLUSTER-DATACENTER-RACK-stargate-deployment
    source: pkg/stargate/deployments.go
  - id: cluster-name-fits-without-cluster-name
    at: spec.cassandra.datacenters[]
    path: spec.cassandra.clusterName
    check: {name: {template: "<spec.cassandra.clusterName>-<.metadata.name>-additional-seed-service", maxLength: 63}}
    unless:
    - shortened
    - {path: [.datacenterName]}
    why: a Service is named CLUSTER-DATACENTER-additional-seed-service
    source: k8ssandra/cass-operator:apis/cassandra/v1beta1/cassandradatacenter_types.go@v1.30.3
  - id: cluster-name-fits-without-cluster-name-2
    at: spec.cassandra.datacenters[]
    path: spec.cassandra.clusterName
    check: {name: {template: "<spec.cassandra.clusterName>-<.metadata.name>-<.racks[].name>-sts", maxLength: 52, mayFitUpTo: 54}}
    unless: [shortened, {path: [.datacenterName]}]
    why: each rack's StatefulSet is named CLUSTER-DATACENTER-RACK-sts
    source: k8ssandra/cass-operator:pkg/reconciliation/construct_statefulset.go@v1.30.3
  - id: cluster-name-fits-without-cluster-name-3
    at: spec.cassandra.datacenters[]
    path: spec.cassandra.clusterName
    check: {name: {template: "<spec.cassandra.clusterName>-<.metadata.name>-<spec.cassandra.racks[].name>-sts", maxLength: 52, mayFitUpTo: 54}}
    unless: [shortened, {path: [.datacenterName]}, {path: .racks}]
    why: each rack's StatefulSet is named CLUSTER-DATACENTER-RACK-sts
    source: k8ssandra/cass-operator:pkg/reconciliation/construct_statefulset.go@v1.30.3
  - id: cluster-name-fits-with-stargate
    at: spec.cassandra.datacenters[]
    path: spec.cassandra.clusterName
    check: {name: {template: "<spec.cassandra.clusterName>-<.metadata.name>-<.racks[].name?default>-stargate-deployment", maxLength: 63}}
    when: [{path: [spec.stargate, .stargate]}]
    unless: [shortened, {path: [.datacenterName]}, {path: spec.cassandra.racks}]
    severity: warn
    why: Stargate's pods get the label CLUSTER-DATACENTER-RACK-stargate-deployment
    source: pkg/stargate/deployments.go
  - id: datacenters-name-fits
    path: spec.cassandra.datacenters[].metadata.name
    check: {name: {format: dns1035Label}}
    severity: warn
    why: it names the CassandraDatacenter and goes into Services' names
    fix: use such a name here, and datacenterName for Cassandra's own
    source: apis/k8ssandra/v1alpha1/k8ssandracluster_webhook.go
  - id: racks-name-fits
    path: ["spec.cassandra.racks[].name", "spec.cassandra.datacenters[].racks[].name"]
    check: {name: {format: subdomain}}
    severity: warn
    releases: "<1.3.0"
    why: cass-operator before 1.13.0 puts it unchanged into a StatefulSet's name
    source: k8ssandra/cass-operator:pkg/reconciliation/construct_statefulset.go@v1.12.0
  - id: racks-name-refused
    path: ["spec.cassandra.racks[].name", "spec.cassandra.datacenters[].racks[].name"]
    check: {noneOf: ["*.*"]}
    why: it goes into the pods' host names, which can't hold a dot
    source: k8ssandra/cass-operator:pkg/reconciliation/construct_statefulset.go@v1.30.3
  - id: datacenters-size-minimum
    at: spec.cassandra.datacenters[]
    path: .size
    check: {atLeast: "<#.racks[]>"}
    why: cass-operator refuses fewer nodes than racks
    fix: raise it, or list fewer racks
    source: k8ssandra/cass-operator:pkg/reconciliation/reconcile_racks.go@v1.30.3
  - id: datacenters-size-minimum-without-racks
    at: spec.cassandra.datacenters[]
    path: .size
    check: {atLeast: "<#spec.cassandra.racks[]>"}
    unless: [{path: .racks}]
    why: cass-operator refuses fewer nodes than racks
    fix: raise it, or list fewer racks
    source: k8ssandra/cass-operator:pkg/reconciliation/reconcile_racks.go@v1.30.3
  - id: server-version-required
    at: spec.cassandra.datacenters[]
    path: .serverVersion
    check: required
    unless: [{path: spec.cassandra.serverVersion}]
    why: the operator has no default version
    fix: set it here or under spec.cassandra
    source: pkg/cassandra/datacenter.go
  - id: storage-class-name-required
    at: spec.cassandra.datacenters[]
    path: .storageConfig.cassandraDataVolumeClaimSpec.storageClassName
    check: required
    unless: [{path: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.storageClassName}]
    why: cass-operator does not fall back on the default class
    fix: set it here or under spec.cassandra
    source: k8ssandra/cass-operator:pkg/reconciliation/handler.go@v1.30.3
  - id: access-modes-required
    at: spec.cassandra.datacenters[]
    path: .storageConfig.cassandraDataVolumeClaimSpec.accessModes
    check: required
    unless: [{path: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.accessModes}]
    why: cass-operator refuses a claim without it
    fix: set it here or under spec.cassandra
    source: k8ssandra/cass-operator:pkg/reconciliation/handler.go@v1.30.3
  - id: requests-storage-required
    at: spec.cassandra.datacenters[]
    path: .storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
    check: required
    unless: [{path: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}]
    why: a claim needs a size
    fix: set it here or under spec.cassandra
    source: k8ssandra/cass-operator:pkg/reconciliation/handler.go@v1.30.3
  - id: requests-cpu-required
    at: spec.cassandra.datacenters[]
    path: .resources.requests.cpu
    check: required
    when: [{path: [.softPodAntiAffinity, spec.cassandra.softPodAntiAffinity], is: [true]}]
    unless: [{path: .softPodAntiAffinity, is: [false]}, {path: spec.cassandra.resources.requests.cpu}]
    why: with softPodAntiAffinity, cass-operator's webhook refuses the datacenter without it
    fix: set it here or under spec.cassandra
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: requests-memory-required
    at: spec.cassandra.datacenters[]
    path: .resources.requests.memory
    check: required
    when: [{path: [.softPodAntiAffinity, spec.cassandra.softPodAntiAffinity], is: [true]}]
    unless: [{path: .softPodAntiAffinity, is: [false]}, {path: spec.cassandra.resources.requests.memory}]
    why: with softPodAntiAffinity, cass-operator's webhook refuses the datacenter without it
    fix: set it here or under spec.cassandra
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: limits-cpu-required
    at: spec.cassandra.datacenters[]
    path: .resources.limits.cpu
    check: required
    when: [{path: [.softPodAntiAffinity, spec.cassandra.softPodAntiAffinity], is: [true]}]
    unless: [{path: .softPodAntiAffinity, is: [false]}, {path: spec.cassandra.resources.limits.cpu}]
    why: with softPodAntiAffinity, cass-operator's webhook refuses the datacenter without it
    fix: set it here or under spec.cassandra
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: limits-memory-required
    at: spec.cassandra.datacenters[]
    path: .resources.limits.memory
    check: required
    when: [{path: [.softPodAntiAffinity, spec.cassandra.softPodAntiAffinity], is: [true]}]
    unless: [{path: .softPodAntiAffinity, is: [false]}, {path: spec.cassandra.resources.limits.memory}]
    why: with softPodAntiAffinity, cass-operator's webhook refuses the datacenter without it
    fix: set it here or under spec.cassandra
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: cpu-maximum
    at: spec.cassandra.datacenters[]
    path: .resources.requests.cpu
    check: {atMost: "<spec.cassandra.resources.limits.cpu>"}
    unless: [{path: .resources.limits.cpu}]
    severity: warn
    why: the datacenter inherits the limit in spec.cassandra.resources
    fix: give the datacenter a limit of its own
    source: pkg/cassandra/datacenter.go
  - id: cpu-minimum
    at: spec.cassandra.datacenters[]
    path: .resources.limits.cpu
    check: {atLeast: "<spec.cassandra.resources.requests.cpu>"}
    unless: [{path: .resources.requests.cpu}]
    severity: warn
    why: the datacenter inherits the request in spec.cassandra.resources
    fix: give the datacenter a request of its own
    source: pkg/cassandra/datacenter.go
  - id: memory-maximum
    at: spec.cassandra.datacenters[]
    path: .resources.requests.memory
    check: {atMost: "<spec.cassandra.resources.limits.memory>"}
    unless: [{path: .resources.limits.memory}]
    severity: warn
    why: the datacenter inherits the limit in spec.cassandra.resources
    fix: give the datacenter a limit of its own
    source: pkg/cassandra/datacenter.go
  - id: memory-minimum
    at: spec.cassandra.datacenters[]
    path: .resources.limits.memory
    check: {atLeast: "<spec.cassandra.resources.requests.memory>"}
    unless: [{path: .resources.requests.memory}]
    severity: warn
    why: the datacenter inherits the request in spec.cassandra.resources
    fix: give the datacenter a request of its own
    source: pkg/cassandra/datacenter.go
  - id: heap-size-maximum
    at: spec.cassandra.datacenters[]
    path: .config.jvmOptions.(heapSize|heap_initial_size|heap_max_size)
    check: {below: "<.resources.limits.memory>"}
    severity: warn
    why: the heap must fit in the container's memory limit
    source: pkg/cassandra/config.go
  - id: heap-size-maximum-without-memory
    at: spec.cassandra.datacenters[]
    path: .config.jvmOptions.(heapSize|heap_initial_size|heap_max_size)
    check: {below: "<spec.cassandra.resources.limits.memory>"}
    unless: [{path: .resources.limits.memory}]
    severity: warn
    why: the heap must fit in the container's memory limit
    source: pkg/cassandra/config.go
  - id: heap-size-maximum-without-memory-2
    path: spec.cassandra.config.jvmOptions.(heapSize|heap_initial_size|heap_max_size)
    check: {below: "<spec.cassandra.resources.limits.memory>"}
    unless:
    - {path: ["spec.cassandra.datacenters[].resources.limits.memory", "spec.cassandra.datacenters[].config.jvmOptions.(heapSize|heap_initial_size|heap_max_size)"]}
    severity: warn
    why: the heap must fit in the container's memory limit
    source: pkg/cassandra/config.go
  - id: stargate-heap-size-maximum
    at: [spec.stargate, "spec.cassandra.datacenters[].stargate"]
    path: .heapSize
    check: {below: "<.resources.limits.memory>"}
    severity: warn
    why: the heap must fit in the container's memory limit
    source: pkg/stargate/deployments.go
  - id: commitlog-sync-batch-window-in-ms-forbidden
    at: [spec.cassandra, "spec.cassandra.datacenters[]"]
    path: .config.cassandraYaml.commitlog_sync_batch_window_in_ms
    check: forbidden
    when: [{path: .config.cassandraYaml.commitlog_sync_period_in_ms}]
    why: the operator refuses it beside commitlog_sync_period_in_ms
    source: pkg/cassandra/config.go
  - id: datacenters-server-version-refused
    at: spec.cassandra.datacenters[]
    path: .serverVersion
    check: &needs-mcac {noneOf: ["3.11.0", "3.11.1", "3.11.2", "3.11.3", "3.11.4", "3.11.5", "3.11.6", "3.11.7", "3.11.8", "3.11.9", "3.11.10", "3.11.11", "3.11.12", "4.0.0", "4.0.1", "4.0.2", "4.0.3"]}
    unless: [mcac]
    releases: ">=1.30.0"
    severity: warn
    why: &no-mcac from 1.30.0 MCAC is off by default, and the operator then refuses a version before 3.11.13 or 4.0.4
    fix: &mcac-fix use a later version, or set telemetry.mcac.enabled to true
    source: controllers/k8ssandra/dcconfigs.go
  - id: cassandra-server-version-refused
    at: spec.cassandra.datacenters[]
    path: spec.cassandra.serverVersion
    check: *needs-mcac
    unless: [mcac, {path: .serverVersion}]
    releases: ">=1.30.0"
    severity: warn
    why: *no-mcac
    fix: *mcac-fix
    source: controllers/k8ssandra/dcconfigs.go
  - id: datacenters-name-unique
    path: spec.cassandra.datacenters[].metadata.name
    check: unique
    severity: warn
    why: the operator tells datacenters apart by this name
    source: controllers/k8ssandra/datacenters.go
  - id: heap-initial-size-maximum
    at: [spec.cassandra, "spec.cassandra.datacenters[]"]
    path: .config.jvmOptions.heap_initial_size
    check: {atMost: "<.config.jvmOptions.heap_max_size>"}
    severity: warn
    why: the JVM does not start with an initial heap above its maximum
    source: apis/k8ssandra/v1alpha1/cassandraconfig_types.go
  - id: native-minimum
    at: [spec.cassandra, "spec.cassandra.datacenters[]"]
    path: .networking.nodePort.(native|nativeSSL|internode|internodeSSL)
    check: {atLeast: 30000}
    severity: warn
    why: it becomes a Service's nodePort, usually 30000 to 32767, and no pod starts without the Service
    source: k8ssandra/cass-operator:pkg/reconciliation/construct_service.go@v1.30.3
  - id: labels-refused
    at: [spec.cassandra, "spec.cassandra.datacenters[]"]
    path: .metadata.services.*.(labels|annotations).*
    ofKey: true
    check: {noneOf: ["cassandra.datastax.com*"]}
    why: cass-operator keeps this prefix for itself and refuses the datacenter
    source: k8ssandra/cass-operator:pkg/reconciliation/handler.go@v1.30.3
  - id: containers-pod-security
    at: spec.cassandra.datacenters[]
    path: .containers
    check: {podSecurity: baseline}
    unless: [{path: [.k8sContext, .metadata.namespace, ".containers[name=cassandra].securityContext", "spec.cassandra.containers[name=cassandra].securityContext"]}, {path: .stopped, is: [true]}]
    severity: warn
    why: cass-operator drops no capabilities in its containers
    source: k8ssandra/cass-operator:pkg/reconciliation/construct_podtemplatespec.go@v1.30.3
  - id: cassandra-client-encryption-stores-required
    path: spec.cassandra.clientEncryptionStores
    check: required
    when: [client-tls]
    unless: [external, {path: spec.cassandra.config.cassandraYaml.client_encryption_options.(keystore|ssl_context_factory)}]
    severity: warn
    why: without it the operator mounts no keystore for the encryption that is switched on
    source: pkg/cassandra/encryption.go
  - id: server-encryption-stores-required
    path: spec.cassandra.serverEncryptionStores
    check: required
    when: [{path: spec.cassandra.config.cassandraYaml.server_encryption_options.internode_encryption, is: [all, dc, rack]}]
    unless: [external, {path: spec.cassandra.config.cassandraYaml.server_encryption_options.(keystore|ssl_context_factory)}]
    severity: warn
    why: without it the operator mounts no keystore for the encryption that is switched on
    source: pkg/cassandra/encryption.go
  - id: medusa-client-encryption-stores-required
    path: spec.medusa.clientEncryptionStores
    check: required
    when: [{path: spec.medusa}, {path: spec.cassandra.clientEncryptionStores}, client-tls]
    unless: [external, {path: [spec.medusa.certificatesSecretRef.name, "spec.cassandra.datacenters[].config.cassandraYaml.client_encryption_options"]}]
    why: with client encryption the operator makes no datacenter until Medusa has certificates
    fix: set it, or certificatesSecretRef
    source: controllers/k8ssandra/medusa_reconciler.go
  - id: http-get-forbidden
    path: spec.medusa.(livenessProbe|readinessProbe).(httpGet|tcpSocket|grpc)
    check: forbidden
    why: the operator refuses another handler in Medusa's probes
    fix: set only the probe's timings
    source: pkg/medusa/reconcile.go
  - id: superuser-secret-ref-name-immutable
    path: spec.cassandra.superuserSecretRef.name
    check: immutableOnceSet
    severity: warn
    why: a datacenter that exists keeps its first Secret
    source: controllers/k8ssandra/datacenters.go
  - id: datacenter-name-ignored
    path: spec.cassandra.datacenterName
    check: ignored
    severity: warn
    why: the operator reads it only in a datacenter
    fix: move it to the datacenter
    source: pkg/cassandra/datacenter.go
  - id: cdc-ignored
    path: spec.cassandra.cdc
    check: ignored
    severity: warn
    why: the operator reads it only in a datacenter
    fix: move it to each datacenter
    source: pkg/cassandra/datacenter.go
  - id: storage-secret-ref-name-required
    path: spec.medusa.storageProperties.storageSecretRef.name
    check: required
    when: [{path: spec.medusa}]
    unless:
    - {path: spec.medusa.medusaConfigurationRef.name}
    - {path: spec.medusa.storageProperties.credentialsType, is: [role-based]}
    - {path: spec.medusa.storageProperties.storageProvider, is: [local]}
    why: Medusa needs this Secret unless credentialsType is role-based
    source: controllers/k8ssandra/medusa_reconciler.go
  - id: storage-secret-ref-name-forbidden
    path: spec.medusa.storageProperties.storageSecretRef.name
    check: forbidden
    when: [{path: spec.medusa.storageProperties.credentialsType, is: [role-based]}]
    why: the operator refuses a Secret beside role-based credentials
    source: controllers/k8ssandra/medusa_reconciler.go
  - id: storage-secret-ref-name-fits
    path: spec.medusa.storageProperties.storageSecretRef.name
    check: {name: {format: dnsLabel}}
    why: the operator names a volume after this Secret
    source: pkg/medusa/reconcile.go
  - id: prefix-required
    path: spec.medusa.storageProperties.prefix
    check: required
    when: [{path: spec.medusa.medusaConfigurationRef.name}]
    why: clusters that share a MedusaConfiguration each need a prefix
    source: controllers/k8ssandra/medusa_reconciler.go
  - id: storage-config-required
    path: spec.reaper.storageConfig
    check: required
    when: [{path: spec.reaper.storageType, is: [local]}]
    why: Reaper keeps local storage on a claim
    source: apis/k8ssandra/v1alpha1/k8ssandracluster_webhook.go
  - id: cluster-name-immutable
    path: spec.cassandra.clusterName
    check: immutable
    why: the StatefulSets and the stored data carry the name
    source: apis/k8ssandra/v1alpha1/k8ssandracluster_webhook.go
  - id: datacenter-name-immutable
    at: spec.cassandra.datacenters[]
    path: .datacenterName
    check: immutable
    unless:
    - bypass
    # The stored edit never reached the datacenter, so going back is the repair.
    - rejected
    why: cass-operator refuses to rename a datacenter
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: num-tokens-immutable
    path: [spec.cassandra.config.cassandraYaml.num_tokens, "spec.cassandra.datacenters[].config.cassandraYaml.num_tokens"]
    check: immutableOnceSet
    severity: warn
    why: the operator refuses another token count in a datacenter that exists
    source: pkg/cassandra/datacenter.go
  - id: racks-name-not-removable
    at: spec.cassandra.datacenters[]
    path: .racks[].name
    check: notRemovable
    severity: warn
    why: cass-operator refuses to remove or rename a rack
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: storage-class-name-immutable-without-bypass-webhook-validations
    at: spec.cassandra.datacenters[]
    path: .storageConfig.cassandraDataVolumeClaimSpec.storageClassName
    check: immutableOnceSet
    unless: [bypass, rejected]
    why: cass-operator refuses another class, as the StatefulSets keep their claim templates
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: storage-class-name-immutable-without-storage-class-name
    at: spec.cassandra.datacenters[]
    path: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.storageClassName
    check: immutableOnceSet
    unless: [{path: .storageConfig.cassandraDataVolumeClaimSpec.storageClassName}, bypass, rejected]
    why: cass-operator refuses another class, as the StatefulSets keep their claim templates
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  # Without the annotation a larger size never took effect, and going back is the repair.
  - id: requests-storage-grow-only-with-allow-storage-changes
    at: spec.cassandra.datacenters[]
    path: .storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
    check: growOnly
    when: [resizable]
    unless: [bypass, rejected]
    why: cass-operator refuses to shrink claims
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: requests-storage-grow-only-with-allow-storage-changes-2
    at: spec.cassandra.datacenters[]
    path: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
    check: growOnly
    when: [resizable]
    unless: [{path: .storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}, bypass, rejected]
    why: cass-operator refuses to shrink claims
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: requests-storage-immutable-without-bypass-webhook-validations
    at: spec.cassandra.datacenters[]
    path: .storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
    check: immutableOnceSet
    unless: [bypass, resizable]
    severity: warn
    why: cass-operator resizes claims only when an annotation allows it
    fix: to grow it annotate the datacenter cassandra.datastax.com/allow-storage-changes=true
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: requests-storage-immutable-without-storage
    at: spec.cassandra.datacenters[]
    path: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
    check: immutableOnceSet
    unless: [{path: .storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}, bypass, resizable]
    severity: warn
    why: cass-operator resizes claims only when an annotation allows it
    fix: to grow it annotate the datacenter cassandra.datastax.com/allow-storage-changes=true
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  - id: soft-pod-anti-affinity-immutable
    at: [spec.cassandra, "spec.cassandra.datacenters[]"]
    path: .softPodAntiAffinity
    check: immutableOnceSet
    default: "false"
    severity: warn
    why: cass-operator refuses to change whether nodes may share a worker
    source: k8ssandra/cass-operator:internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go@v1.30.3
  # The operator makes the Secrets of its users where they are absent. A datacenter elsewhere reads its Secrets there.
  references:
  - {id: storage-secret, unless: &elsewhere [{path: ["spec.cassandra.datacenters[].k8sContext", "spec.cassandra.datacenters[].metadata.namespace"]}],
    path: spec.medusa.storageProperties.storageSecretRef.name, to: Secret, has: [{value: credentials, is: key}], source: pkg/medusa/reconcile.go}
  - {id: store-secret, unless: *elsewhere, path: spec.cassandra.(serverEncryptionStores|clientEncryptionStores).*.name, to: Secret, source: pkg/cassandra/encryption.go,
    when: [{path: spec.cassandra.config.cassandraYaml.(server_encryption_options|client_encryption_options)}, {path: spec.secretsProvider, default: internal, is: [internal]}]}
  - {id: medusa-configuration, path: spec.medusa.medusaConfigurationRef.name, to: MedusaConfiguration, source: controllers/k8ssandra/medusa_reconciler.go}
  - {id: per-node-config, unless: *elsewhere, path: "spec.cassandra.datacenters[].perNodeConfigMapRef.name", to: ConfigMap, source: controllers/k8ssandra/per_node_config.go}
  makes:
  - {id: datacenters, at: "spec.cassandra.datacenters[]", kind: CassandraDatacenter, names: [<.metadata.name>], namespaceFrom: .metadata.namespace, source: pkg/cassandra/datacenter.go}
  - id: secrets
    unless: [external]
    kind: Secret
    names: [<spec.cassandra.superuserSecretRef.name>, <spec.(medusa|reaper).cassandraUserSecretRef.name>, <spec.reaper.uiUserSecretRef.name>,
      <metadata.name>-superuser, <metadata.name>-medusa, <metadata.name>-reaper*,
      <spec.cassandra.clusterName>-superuser, <spec.cassandra.clusterName>-medusa, <spec.cassandra.clusterName>-reaper*]
    source: &secrets controllers/k8ssandra/secrets.go
  # Those of the datacenters, Reaper and Stargate, whose labels come from many places.
  - {id: services, at: "spec.cassandra.datacenters[]", kind: Service, names: [<metadata.name>-*, <spec.cassandra.clusterName>-*], namespaceFrom: .metadata.namespace,
    source: &services "pkg/reaper/resource.go, pkg/stargate/stargate.go, controllers/k8ssandra/contact_points_service.go"}
  # The operator rewrites a cluster's name that is no DNS label.
  - {id: rewritten-secrets, when: [rewritten], kind: Secret, names: ["*"], source: *secrets}
  - {id: rewritten-services, when: [rewritten], kind: Service, names: ["*"], source: *services}
- group: medusa.k8ssandra.io
  kind: MedusaBackupSchedule
  plural: medusabackupschedules
  versions: [v1alpha1]
  source: controllers/medusa/medusabackupschedule_controller.go
  constraints:
  - id: cron-schedule-cron
    path: spec.cronSchedule
    check: {format: cron}
    why: the operator reads a standard cron line
    source: controllers/medusa/medusabackupschedule_controller.go
  references:
  - {id: scheduled-datacenter, path: spec.backupSpec.cassandraDatacenter, to: CassandraDatacenter, source: controllers/medusa/medusabackupschedule_controller.go}
- group: medusa.k8ssandra.io
  kind: MedusaBackupJob
  plural: medusabackupjobs
  versions: [v1alpha1]
  source: &job controllers/medusa/medusabackupjob_controller.go
  references:
  - &datacenter {id: datacenter, unless: &finished [{path: status.finishTime}], path: spec.cassandraDatacenter, to: CassandraDatacenter, source: *job}
  makes:
  - {id: backup, kind: MedusaBackup, names: [<metadata.name>], source: *job}
- group: medusa.k8ssandra.io
  kind: MedusaRestoreJob
  plural: medusarestorejobs
  versions: [v1alpha1]
  source: &restore pkg/medusa/requests.go
  references:
  - {<<: *datacenter, id: restored-datacenter, source: *restore}
  - {id: restored-backup, unless: *finished, path: spec.backup, to: MedusaBackup, source: *restore}
