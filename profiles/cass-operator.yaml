name: cass-operator
title: Cass Operator
upstream: {repo: k8ssandra/cass-operator, tag: v1.32.0}
retired: [labelled-services]

conditions:
  shortened: {path: [spec.clusterName, metadata.name], matches: "^[0-9]|[^-_a-zA-Z0-9]"}
  plain-name: {path: spec.clusterName, matches: "^[a-z][-a-z0-9]*$"}
  bypass: {path: "metadata.annotations[cassandra.datastax.com/bypass-webhook-validations]", is: [true]}
operator:
  newest: 1.32.0
  images: [cass-operator]
  packages: [cass-operator, cass-operator-community]
  source: config/manager/manager.yaml, README.md
  watch: {variables: [WATCH_NAMESPACE], whenUnset: all, source: cmd/main.go}
  kubernetes:
  - {releases: "<1.11.0", max: "1.24", maxApi: policy/v1beta1 PodDisruptionBudget, source: pkg/reconciliation/constructor.go@v1.10.6}
  - {releases: ">=1.11.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, source: pkg/reconciliation/constructor.go}
  flags:
    parser: go
    completeFor: ">=1.8.0 <=1.32.0"
    known:
    - {name: config, releases: "<1.29.0"}
    - {name: metrics-bind-address, releases: ">=1.24.0"}
    - {name: health-probe-bind-address, releases: ">=1.24.0"}
    - {name: leader-elect, boolean: true, releases: ">=1.24.0"}
    - {name: metrics-secure, boolean: true, releases: ">=1.24.0"}
    - {name: enable-http2, boolean: true, releases: ">=1.24.0"}
    - {name: webhook-cert-path, releases: ">=1.26.0"}
    - {name: webhook-cert-name, releases: ">=1.26.0"}
    - {name: webhook-cert-key, releases: ">=1.26.0"}
    - {name: metrics-cert-path, releases: ">=1.26.0"}
    - {name: metrics-cert-name, releases: ">=1.26.0"}
    - {name: metrics-cert-key, releases: ">=1.26.0"}
    - {name: metrics-secure-auth, boolean: true, releases: ">=1.28.1"}
    - {name: kubeconfig}
    - {name: zap-devel, boolean: true}
    - {name: zap-encoder}
    - {name: zap-log-level}
    - {name: zap-stacktrace-level}
    - {name: zap-time-encoding}
    source: cmd/main.go, cmd/main.go@v1.28.1
kinds:
- group: cassandra.datastax.com
  kind: CassandraDatacenter
  plural: cassandradatacenters
  versions: [v1beta1]
  source: pkg/reconciliation/construct_podtemplatespec.go, pkg/reconciliation/construct_statefulset.go
  leaveAlone: spec.config
  sites:
  # Unless it is set, perhaps in configSecret, the heap may be sized by the Node's memory.
  - {path: spec.resources, type: resources, complete: true, defaults: create, holds: [cpu, ephemeral-storage], withheld: the heap may be sized by the Node's memory,
    unless: [{path: "spec.podTemplateSpec.spec.containers[name=cassandra].resources.*"}]}
  - {path: spec.resources, type: resources, complete: true, holds: [cpu, ephemeral-storage]}
  - {path: "spec.podTemplateSpec.spec.containers[name=cassandra].resources", type: resources, defaults: never, when: [{path: .*}],
    withheld: it replaces spec.resources whole and may size the heap, source: pkg/reconciliation/construct_podtemplatespec.go}
  - {path: spec.(systemLoggerResources|configBuilderResources), type: resources, complete: true}
  - {path: [spec.storageConfig.cassandraDataVolumeClaimSpec, "spec.storageConfig.additionalVolumes[].pvcSpec"], type: claimSpec, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: [spec.nodeSelector, spec.nodeAffinityLabels, "spec.racks[].nodeAffinityLabels"], type: nodeSelector}
  - {path: "spec.racks[].affinity", type: affinity}
  # The operator strips these values of what a label can't hold.
  - {path: spec.additionalLabels, type: labels, soften: [invalid-label]}
  - {path: spec.additionalServiceConfig.*.additionalLabels, type: labels}
  - {path: [spec.additionalAnnotations, spec.additionalServiceConfig.*.additionalAnnotations], type: annotations}
  - path: spec.podTemplateSpec
    type: podTemplate
    whole: [topologySpreadConstraints, livenessProbe, readinessProbe, startupProbe, env]
    defaults: never
    supplies:
      containers: [cassandra, server-system-logger]
      initContainers: [server-config-init, server-config-init-base]
      volumes:
      - server-data
      - server-config
      - server-config-base
      - server-logs
      - tmp
      - etc-cassandra
      - dse-conf
      - spark-conf
      - collectd-conf
      - vector-lib
      - encryption-cred-storage
      - management-api-server-certs-volume
      - <spec.storageConfig.additionalVolumes[].name>
  pods:
  - unless: [{path: spec.stopped, is: [true]}]
    spec: spec.podTemplateSpec.spec
    nodeSelector: [spec.nodeSelector, spec.podTemplateSpec.spec.nodeSelector]
    tolerations: spec.tolerations
    serviceAccountName: [spec.serviceAccountName, spec.serviceAccount, spec.podTemplateSpec.spec.serviceAccountName]
    replicas: spec.size
    onePerNode: [{path: spec.allowMultipleNodesPerWorker, default: false, is: [false]}]
    labels:
      cassandra.datastax.com/cluster: "*"
      cassandra.datastax.com/datacenter: <metadata.name>
      cassandra.datastax.com/rack: "*"
      cassandra.datastax.com/node-state: "*"
      app.kubernetes.io/name: cassandra
      app.kubernetes.io/instance: "*"
      app.kubernetes.io/managed-by: cass-operator
    labelsFrom: [spec.podTemplateSpec.metadata.labels, spec.additionalLabels]
  - unless: [{path: spec.stopped, is: [true]}, {path: "spec.podTemplateSpec.spec.containers[name=cassandra].resources.*"}]
    resources: spec.resources
    replicas: spec.size
  - at: spec.racks[]
    when: [{path: .nodeAffinityLabels.*}]
    unless: [{path: spec.stopped, is: [true]}, {path: [.affinity.nodeAffinity, spec.podTemplateSpec.spec.affinity.nodeAffinity]}]
    nodeSelector: .nodeAffinityLabels
  - when: [{path: spec.nodeAffinityLabels.*}]
    unless: [{path: spec.stopped, is: [true]}, {path: ["spec.racks[].(nodeAffinityLabels|zone)", "spec.racks[].affinity.nodeAffinity", spec.podTemplateSpec.spec.affinity.nodeAffinity]}]
    nodeSelector: spec.nodeAffinityLabels
  constraints:
  # The operator drops some characters from these names, and before 1.23.0 used datacenterName in its names.
  - id: cluster-name-fits-without-cluster-name
    path: spec.clusterName
    check: {name: {template: "<spec.clusterName>-<metadata.name>-additional-seed-service", maxLength: 63}}
    unless:
    - shortened
    - {path: spec.datacenterName}
    releases: ">=1.8.0"
    why: a Service is named CLUSTER-DATACENTER-additional-seed-service
    source: apis/cassandra/v1beta1/cassandradatacenter_types.go, pkg/reconciliation/reconcile_services.go
  - id: cluster-name-fits-without-cluster-name-2
    path: spec.clusterName
    check: {name: {template: "<spec.clusterName>-<metadata.name>-<spec.racks[].name>-sts", maxLength: 52, mayFitUpTo: 54}}
    unless: [shortened, {path: spec.datacenterName}, {path: "spec.racks[].name", is: ["* *"]}]
    why: each rack's StatefulSet is named CLUSTER-DATACENTER-RACK-sts
    source: pkg/reconciliation/construct_statefulset.go
  - id: cluster-name-fits-with-datacenter-name
    path: spec.clusterName
    check: {name: {template: "<spec.clusterName>-<metadata.name>-additional-seed-service", maxLength: 63}}
    when: [{path: spec.datacenterName}]
    unless: [shortened, {path: status.datacenterName}]
    severity: warn
    releases: ">=1.23.0"
    why: a Service is named CLUSTER-DATACENTER-additional-seed-service
    source: apis/cassandra/v1beta1/cassandradatacenter_types.go
  - id: racks-name-refused
    path: spec.racks[].name
    check: {noneOf: ["*.*"]}
    why: it goes into the pods' host names, which can't hold a dot
    source: pkg/reconciliation/construct_statefulset.go
  - id: racks-name-fits
    path: spec.racks[].name
    check: {name: {format: subdomain}}
    severity: warn
    releases: "<1.13.0"
    why: it goes unchanged into the name of the rack's StatefulSet
    source: pkg/reconciliation/construct_statefulset.go@v1.12.0
  - id: racks-name-unique
    path: spec.racks[].name
    check: unique
    why: two racks of one name share one StatefulSet
    source: pkg/reconciliation/construct_statefulset.go
  - id: size-minimum
    path: spec.size
    check: {atLeast: "<#spec.racks[]>"}
    why: the operator refuses fewer nodes than racks
    fix: raise it, or list fewer racks
    source: pkg/reconciliation/reconcile_racks.go
  - id: storage-class-name-required
    path: spec.storageConfig.cassandraDataVolumeClaimSpec.storageClassName
    check: required
    why: the operator does not fall back on the default class
    source: pkg/reconciliation/handler.go
  - id: additional-volumes-name-fits
    path: spec.storageConfig.additionalVolumes[].name
    check: {name: {format: dnsLabel}}
    why: it names a volume of the pods
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: additional-volumes-name-unique
    path: spec.storageConfig.additionalVolumes[].name
    check: unique
    severity: warn
    why: entries of one name share one volume at best
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: pvc-spec-required
    at: spec.storageConfig.additionalVolumes[]
    path: .pvcSpec
    check: required
    unless: [{path: .volumeSource}]
    why: a volume needs pvcSpec or volumeSource
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: volume-source-forbidden
    at: spec.storageConfig.additionalVolumes[]
    path: .volumeSource
    check: forbidden
    when: [{path: .pvcSpec}]
    severity: warn
    why: the operator's webhook refuses it beside pvcSpec, and without the webhook the claim wins
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: insecure-forbidden
    path: spec.managementApiAuth.insecure
    check: forbidden
    when: [{path: spec.managementApiAuth.manual}]
    why: the operator takes insecure or manual, not both
    source: pkg/httphelper/security.go
  - id: cpu-required
    path: spec.resources.(requests|limits).(cpu|memory)
    check: required
    when: [{path: spec.allowMultipleNodesPerWorker, is: [true]}]
    severity: warn
    why: the operator's webhook wants it when nodes may share a worker
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: jvm-options-forbidden
    path: spec.config.jvm-options
    check: forbidden
    unless:
    - {path: spec.serverVersion, is: ["3.*"]}
    - bypass
    severity: warn
    why: only Cassandra 3 has this file
    fix: move the settings to jvm-server-options
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: jvm-server-options-forbidden
    path: spec.config.jvm-server-options
    check: forbidden
    when: [{path: spec.serverVersion, is: ["3.*"]}, {path: spec.serverType, is: [cassandra]}]
    unless: [bypass]
    severity: warn
    why: Cassandra 3 does not have this file
    fix: move the settings to jvm-options
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: dse-yaml-forbidden
    path: spec.config.dse-yaml
    check: forbidden
    unless: [{path: spec.serverType, is: [dse]}, bypass]
    severity: warn
    why: only DSE has this file
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: initial-heap-size-maximum
    path: spec.config.(jvm-options|jvm-server-options).(initial_heap_size|max_heap_size)
    check: {below: "<spec.resources.limits.memory>"}
    when: [{path: spec.resources.limits.memory, above: 0}]
    unless: [{path: [spec.configSecret, "spec.podTemplateSpec.spec.containers[name=cassandra].resources.*"]}]
    severity: warn
    why: the heap must fit in the container's memory limit
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: heap-size-unit
    path: spec.config.(jvm-options|jvm-server-options).(initial_heap_size|max_heap_size|heap_size_young_generation)
    check: {matches: "^[0-9]+[kKmMgGtT]?$"}
    unless: [{path: spec.configSecret}]
    severity: warn
    why: it is passed to the JVM, which reads only a whole number and a letter
    fix: write it like 512M or 2G
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: full-query-logging-options-forbidden
    path: spec.config.cassandra-yaml.full_query_logging_options
    check: forbidden
    when: [{path: spec.(serverType|serverVersion), is: [dse, hcd, "3.*"]}]
    releases: ">=1.9.0"
    why: the operator accepts it only for Apache Cassandra 4 and later
    source: pkg/reconciliation/handler.go
  - id: additional-labels-refused
    path: spec.additionalServiceConfig.*.(additionalLabels|additionalAnnotations).*
    ofKey: true
    check: {noneOf: ["cassandra.datastax.com*"]}
    why: the operator keeps this prefix for itself and stops reconciling
    source: pkg/reconciliation/handler.go
  # A warning, since a cluster may have another range of node ports.
  - id: native-minimum
    at: spec.networking.nodePort
    path: .(native|nativeSSL|internode|internodeSSL)
    check: {atLeast: 30000}
    severity: warn
    why: it becomes a Service's nodePort, usually 30000 to 32767, and no pod starts without the Service
    source: pkg/reconciliation/construct_service.go
  - id: internode-required
    at: spec.networking.nodePort
    path: .internode
    check: required
    unless: [{path: .internodeSSL}]
    severity: warn
    why: the operator would ask for node port 7000, which is outside the usual range
    source: pkg/reconciliation/construct_service.go
  - id: native-required
    at: spec.networking.nodePort
    path: .native
    check: required
    unless: [{path: .nativeSSL}]
    severity: warn
    why: the operator would ask for node port 9042, which is outside the usual range
    source: pkg/reconciliation/construct_service.go
  - id: pod-template-spec-pod-security
    path: spec.podTemplateSpec
    check: {podSecurity: baseline}
    unless: [{path: "spec.podTemplateSpec.spec.containers[name=cassandra].securityContext"}, {path: [spec.stopped, spec.networking.hostNetwork], is: [true]}]
    severity: warn
    why: the operator drops no capabilities in its containers
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: tolerations-ignored
    path: spec.podTemplateSpec.spec.tolerations
    check: ignored
    severity: warn
    releases: ">=1.7.0"
    why: the operator overwrites it with spec.tolerations
    fix: move them to spec.tolerations
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: node-selector-ignored
    path: spec.podTemplateSpec.spec.nodeSelector
    check: ignored
    when: [{path: spec.nodeSelector.*}, {path: spec.podTemplateSpec.spec.nodeSelector.*}]
    severity: warn
    why: the operator overwrites it with spec.nodeSelector
    fix: move its labels to spec.nodeSelector
    source: pkg/reconciliation/construct_statefulset.go
  - id: server-config-init-resources-ignored
    path: spec.podTemplateSpec.spec.initContainers[name=server-config-init].resources
    check: ignored
    when: [{path: "spec.podTemplateSpec.spec.initContainers[name=server-config-init].resources.*"}]
    unless: [{path: spec.configBuilderResources.*}]
    severity: warn
    why: the operator overwrites it with spec.configBuilderResources or its own default
    fix: move it to spec.configBuilderResources
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: server-system-logger-resources-ignored
    path: spec.podTemplateSpec.spec.containers[name=server-system-logger].resources
    check: ignored
    when: [{path: "spec.podTemplateSpec.spec.containers[name=server-system-logger].resources.*"}]
    unless: [{path: spec.systemLoggerResources.*}]
    severity: warn
    why: the operator overwrites it with spec.systemLoggerResources or its own default
    fix: move it to spec.systemLoggerResources
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: resources-ignored
    path: spec.resources
    check: ignored
    when: [{path: spec.resources.*}, {path: "spec.podTemplateSpec.spec.containers[name=cassandra].resources.*"}]
    severity: warn
    why: the cassandra container in podTemplateSpec has resources, which win
    fix: keep one of the two
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: pod-affinity-ignored
    path: spec.racks[].affinity.podAffinity
    check: ignored
    severity: warn
    why: the operator reads only a rack's nodeAffinity and podAntiAffinity
    fix: move it to podTemplateSpec
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: config-ignored
    path: spec.config
    check: ignored
    when: [{path: spec.configSecret}]
    severity: warn
    why: the configuration comes from configSecret alone
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: host-network-pod-security
    path: spec.networking.hostNetwork
    check: {podSecurity: privileged}
    when: [{path: spec.networking.hostNetwork, is: [true]}]
    why: the pods use the host's network
    source: pkg/reconciliation/construct_podtemplatespec.go
  - id: cluster-name-immutable
    path: spec.clusterName
    check: immutableOnceSet
    unless: [bypass]
    why: the StatefulSets and the stored data carry the name
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: datacenter-name-immutable
    path: spec.datacenterName
    check: immutable
    unless: [bypass]
    why: the stored data carries the name
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: pvc-spec-storage-class-name-immutable
    path: spec.storageConfig.additionalVolumes[].pvcSpec.storageClassName
    check: immutable
    severity: warn
    why: the StatefulSets keep their claim templates until they are deleted
    source: pkg/reconciliation/reconcile_racks.go
  - id: racks-name-not-removable
    path: spec.racks[].name
    check: notRemovable
    unless: [bypass]
    why: the operator can't remove or rename a rack
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go
  - id: cassandra-data-volume-claim-spec-storage-class-name-immutable
    path: spec.storageConfig.cassandraDataVolumeClaimSpec.(storageClassName|accessModes)
    check: immutableOnceSet
    unless: [bypass]
    why: the StatefulSets keep their claim templates
    source: internal/webhooks/cassandra/v1beta1/cassandradatacenter_webhook.go, pkg/reconciliation/reconcile_racks.go
  - id: requests-storage-grow-only
    path: [spec.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage, "spec.storageConfig.additionalVolumes[].pvcSpec.resources.requests.storage"]
    check: growOnly
    unless: [bypass, {path: "status.conditions[].reason", is: [storageClassDoesNotSupportExpansion]}]
    why: the operator stops updating the racks when a claim would shrink
    source: pkg/reconciliation/reconcile_racks.go
  - id: requests-storage-immutable
    path: spec.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage
    check: immutableOnceSet
    unless: [bypass, {path: "metadata.annotations[cassandra.datastax.com/allow-storage-changes]", is: [true]}]
    severity: warn
    why: the operator resizes claims only when an annotation allows it
    fix: to grow it annotate cassandra.datastax.com/allow-storage-changes=true
    source: pkg/reconciliation/reconcile_racks.go
  references:
  - {id: login-secret, path: [spec.superuserSecretName, "spec.users[].secretName"], to: Secret, has: [{value: username, is: key}, {value: password, is: key}],
    source: &secrets pkg/reconciliation/secrets.go}
  - {id: config-secret, path: spec.configSecret, to: Secret, has: [{value: config, is: key}], source: pkg/reconciliation/reconcile_configsecret.go}
  - {id: management-secret, path: spec.managementApiAuth.manual.(clientSecretName|serverSecretName), to: Secret, source: pkg/httphelper/security.go}
  makes:
  - {id: superuser, unless: [{path: spec.superuserSecretName}], kind: Secret, names: [<spec.clusterName>-superuser], keys: [username, password], source: *secrets}
  - {id: keystore, kind: Secret, names: [<metadata.name>-ca-keystore], source: *secrets}
  - &service
    id: services
    kind: Service
    names: [<spec.clusterName>-seed-service, <spec.clusterName>-<metadata.name>-service, <spec.clusterName>-<metadata.name>-additional-seed-service,
      <spec.clusterName>-<metadata.name>-node-port-service]
    labels: &labels
      cassandra.datastax.com/cluster: <spec.clusterName>
      cassandra.datastax.com/datacenter: <metadata.name>
      app.kubernetes.io/name: cassandra
      app.kubernetes.io/instance: cassandra-<spec.clusterName>
      app.kubernetes.io/version: <spec.serverVersion>
      app.kubernetes.io/managed-by: cass-operator
      app.kubernetes.io/created-by: cass-operator
    labelsFrom: [spec.additionalLabels, spec.additionalServiceConfig.*.additionalLabels]
    labelsClosed: true
    source: &services pkg/reconciliation/construct_service.go
  - {<<: *service, id: all-pods-service, names: [<spec.clusterName>-<metadata.name>-all-pods-service], labels: {<<: *labels, cassandra.datastax.com/prom-metrics: "true"}}
  # Older releases name them after datacenterName, and the operator rewrites a cluster's name that is no DNS label.
  - {id: renamed-services, when: [{path: spec.datacenterName}], kind: Service, names: [<spec.clusterName>-*], source: *services}
  - {id: rewritten-services, unless: [plain-name], kind: Service, names: ["*"], source: *services}
  - {id: rewritten-superuser, unless: [plain-name, {path: spec.superuserSecretName}], kind: Secret, names: ["*"], source: *secrets}
- group: control.k8ssandra.io
  kind: ScheduledTask
  plural: scheduledtasks
  versions: [v1alpha1]
  source: apis/control/v1alpha1/scheduledtask_types.go
  constraints:
  - id: schedule-cron
    path: spec.schedule
    check: {format: cron}
    why: the operator reads a standard cron line
    source: internal/controllers/control/scheduledtask_controller.go
  references:
  - &datacenter {id: datacenter, at: spec.taskDetails.datacenter, path: .name, to: CassandraDatacenter,
    namespaceFrom: .namespace, source: internal/controllers/control/cassandratask_controller.go}
- group: control.k8ssandra.io
  kind: CassandraTask
  plural: cassandratasks
  versions: [v1alpha1]
  source: apis/control/v1alpha1/cassandratask_types.go
  constraints:
  - id: command-allowed
    path: spec.jobs[].command
    check: {oneOf: [cleanup, rebuild, restart, upgradesstables, replacenode, compact, scrub, move, garbagecollect, flush, refresh, tsreload]}
    severity: warn
    why: the operator fails on a command that it does not know
    source: internal/controllers/control/cassandratask_controller.go
  references: [{<<: *datacenter, id: task-datacenter, at: spec.datacenter, unless: [{path: status.completionTime}]}]
