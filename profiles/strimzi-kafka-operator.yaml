name: strimzi-kafka-operator
title: Strimzi
upstream: {repo: strimzi/strimzi-kafka-operator, tag: 1.2.0}

conditions:
  sized: {path: .requests.memory}
  pooled: {path: "metadata.annotations[strimzi.io/node-pools]", is: [enabled]}
  kraft: {path: "metadata.annotations[strimzi.io/kraft]", is: [enabled]}
  persistent: {path: .type, is: [persistent-claim]}
  storage-ignored: {path: "status.conditions[].reason", is: [KafkaStorage, ZooKeeperStorage]}
  paused: {path: "metadata.annotations[strimzi.io/pause-reconciliation]", is: ["true"]}
  heap-is-set: {path: ["spec.jvmOptions.(-Xmx|-Xms)", "spec.template.*.env[name=KAFKA_HEAP_OPTS]"]}
  kafka-heap: {path: ["spec.kafka.jvmOptions.(-Xmx|-Xms)", "spec.kafka.template.*.env[name=KAFKA_HEAP_OPTS]"]}
  labelled: {path: [metadata.labels.*, spec.template.(apiService|headlessService).metadata.labels.*]}
  is-v1: {path: apiVersion, is: [kafka.strimzi.io/v1]}
  is-template: {path: "metadata.annotations[strimzi.io/rebalance-template]"}

kinds:
- group: kafka.strimzi.io
  kind: Kafka
  plural: kafkas
  versions: [v1beta2, v1]
  source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaCluster.java
  leaveAlone: [spec.(kafka|zookeeper|cruiseControl).config, spec.kafka.template.pod.templatedVolumes]
  idle: [{at: spec.kafka.storage.volumes, unless: [{path: spec.kafka.storage.type, is: [jbod]}]}]
  sites:
  # Node pools may inherit the brokers' block, and v1 does not have it. A pool is held to `required` itself.
  - {path: spec.kafka.resources, type: resources, complete: true, when: [sized], unless: [kafka-heap]}
  - {path: spec.kafka.resources, type: resources, complete: true, holds: [cpu], unless: [{path: spec.kafka.replicas}]}
  - {path: spec.kafka.resources, type: resources, complete: true, holds: [cpu], when: [pooled]}
  - {path: spec.kafka.resources, type: resources, complete: true, defaults: create, holds: [cpu], when: [kafka-heap],
     withheld: &ownHeap a default for memory could fall under the heap that is set by hand}
  - {path: spec.zookeeper.resources, type: resources, complete: true, defaults: create, holds: [cpu], withheld: *ownHeap,
     when: [{path: ["spec.zookeeper.jvmOptions.(-Xmx|-Xms)", "spec.zookeeper.template.*.env[name=KAFKA_HEAP_OPTS]"]}]}
  - path: [spec.cruiseControl.resources, spec.entityOperator.(topicOperator|userOperator).resources]
    type: resources
    complete: true
    defaults: create
    holds: [cpu]
    withheld: *ownHeap
    when:
    - path: ["spec.cruiseControl.jvmOptions.(-Xmx|-Xms)", "spec.cruiseControl.template.*.env[name=KAFKA_HEAP_OPTS]",
        "spec.entityOperator.*.jvmOptions.(-Xmx|-Xms)"]
  - path: spec.(kafka|zookeeper|cruiseControl|kafkaExporter).resources
    type: resources
    complete: true
    defaults: create
  - path: spec.entityOperator.(topicOperator|userOperator).resources
    type: resources
    complete: true
    defaults: create
    memorySettings: [spec.entityOperator.template.(topicOperatorContainer|userOperatorContainer).env]
  - {path: [spec.(entityOperator|cruiseControl).tlsSidecar.resources, spec.jmxTrans.resources], type: resources, defaults: never}
  # With node pools the Kafka's storage is not read.
  - {path: [spec.kafka.storage.size, "spec.kafka.storage.volumes[].size"], type: storageSize, unless: [pooled]}
  - {path: spec.zookeeper.storage.size, type: storageSize}
  - {path: spec.*.template.pod.affinity, type: affinity, complete: true}
  - {path: spec.*.template.pod.tolerations, type: tolerations, complete: true}
  - {path: spec.*.template.pod.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.*.template.pod.securityContext, type: podSecurityContext}
  - {path: spec.*.template.pod.volumes, type: volumes}
  - {path: spec.*.template.*.metadata, type: metadata}
  - {path: spec.*.template.*.env, type: env}
  - {path: spec.*.template.*.volumeMounts, type: volumeMounts}
  - {path: spec.*.template.*.securityContext, type: securityContext}
  - {path: ["spec.kafka.listeners[].configuration.bootstrap.labels", "spec.kafka.listeners[].configuration.brokers[].labels"], type: labels}
  - path: ["spec.kafka.listeners[].configuration.bootstrap.annotations", "spec.kafka.listeners[].configuration.brokers[].annotations"]
    type: annotations
  pods:
  - at: spec.kafka
    when: [{path: .replicas}]
    unless: [pooled]
    spec: .template.pod
    resources: .resources
    replicas: .replicas
    labels: {strimzi.io/cluster: <metadata.name>, strimzi.io/kind: Kafka, strimzi.io/name: <metadata.name>-kafka,
      app.kubernetes.io/name: kafka, app.kubernetes.io/instance: <metadata.name>}
    labelsFrom: .template.pod.metadata.labels
  - at: spec.zookeeper
    unless: [kraft]
    spec: .template.pod
    resources: .resources
    replicas: .replicas
    labels: {strimzi.io/cluster: <metadata.name>, strimzi.io/kind: Kafka, strimzi.io/name: <metadata.name>-zookeeper,
      app.kubernetes.io/name: zookeeper, app.kubernetes.io/instance: <metadata.name>}
    labelsFrom: .template.pod.metadata.labels
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/ZookeeperCluster.java@0.45.0
  - at: spec.entityOperator
    when: [{path: .(topicOperator|userOperator)}]
    spec: .template.pod
    resources: .(topicOperator|userOperator).resources
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/EntityOperator.java
  - at: spec.(cruiseControl|kafkaExporter)
    spec: .template.pod
    resources: .resources
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/CruiseControl.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaExporter.java
  claims:
  - at: [spec.kafka.storage, "spec.kafka.storage.volumes[]"]
    when: [persistent]
    unless: [pooled, {path: [.selector.*, .overrides]}]
    size: .size
    class: .class
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/PersistentVolumeClaimUtils.java
  - at: spec.zookeeper.storage
    when: [persistent]
    unless: [kraft, {path: [.selector.*, .overrides]}]
    size: .size
    class: .class
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/PersistentVolumeClaimUtils.java@0.45.0
  constraints:
  - id: kafka-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-kafka-bootstrap, format: serviceName}}
    why: the operator makes a Service named NAME-kafka-bootstrap
    source: api/src/main/java/io/strimzi/api/kafka/model/kafka/KafkaResources.java
  - id: name-fits-with-zookeeper
    path: metadata.name
    when: [{path: spec.zookeeper}]
    unless: [kraft]
    check: {name: {template: <metadata.name>-zookeeper-client, maxLength: 63}}
    releases: "<0.46.0"
    why: the operator makes a Service named NAME-zookeeper-client
    source: api/src/main/java/io/strimzi/api/kafka/model/kafka/KafkaResources.java@0.45.0
  - id: name-fits-without-internal
    at: spec.kafka.listeners[]
    path: metadata.name
    unless: [{path: .type, is: [internal]}, {path: .configuration.createBootstrapService, is: [false]}]
    check: {name: {template: <metadata.name>-kafka-<.name>-bootstrap, maxLength: 63}}
    why: each listener that is not internal gets a Service named NAME-kafka-LISTENER-bootstrap
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/ListenersUtils.java

  # The image lists are the operator's configuration, and a Kafka may be applied just before an upgrade.
  - id: kafka-version-shipped
    path: spec.kafka.version
    unless: [{path: spec.kafka.image}]
    check: {shippedInVariable: STRIMZI_KAFKA_IMAGES}
    severity: warn
    why: the operator stops at a version that it does not support
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaVersion.java
  - id: config-kafka-replication-with-replicas
    path: spec.kafka.config
    when: [{path: spec.kafka.replicas}]
    unless: [pooled]
    check: {logic: kafkaReplication}
    releases: "<0.46.0"
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaCluster.java@0.45.0
  - id: replication-with-pools
    path: spec.kafka.config
    when: [pooled]
    check: {logic: kafkaReplication}
    severity: warn
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaCluster.java
  - id: replication-without-replicas
    path: spec.kafka.config
    unless: [pooled, {path: spec.kafka.replicas}]
    check: {logic: kafkaReplication}
    severity: warn
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaCluster.java
  - id: replicas-minimum
    path: spec.kafka.replicas
    when: [{path: spec.cruiseControl}]
    unless: [pooled]
    check: {atLeast: 2}
    releases: "<0.46.0"
    why: the operator refuses Cruise Control with a single broker
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/CruiseControl.java@0.45.0
  - id: kafka-jvm-options-kafka-heap
    path: [spec.(kafka|zookeeper|cruiseControl).jvmOptions, spec.entityOperator.(topicOperator|userOperator).jvmOptions]
    check: {logic: kafkaHeap}
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/JvmOptionUtils.java
  - id: cpu-refused-without-enabled
    path: spec.(kafka|zookeeper).resources.(requests|limits).(cpu|memory)
    unless: [pooled]
    check: &notZero {noneOf: ["0", 0m, 0Mi, 0Gi]}
    releases: ">=0.33.0 <0.46.0"
    why: the operator refuses an amount of zero
    fix: remove it, or raise it
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/ModelUtils.java@0.45.0
  - id: kafka-config-refused
    path: spec.kafka.config.*
    ofKey: true
    check:
      noneOf: [listeners, advertised.*, listener.security.*, inter.broker.listener.name, security.*, sasl.enabled.*, sasl.mechanism*,
        sasl.jaas.*, sasl.kerberos.*, ssl.client.auth, ssl.key*, ssl.truststore.*, ssl.principal.*, ssl.endpoint.*, authorizer.*,
        super.users, broker.id, broker.rack, log.dir*, zookeeper.connect, node.id, process.roles, controller.quorum.voters]
    severity: warn
    why: the operator manages this option and drops yours
    fix: use the listeners, authorization, rack or storage fields
    source: api/src/main/java/io/strimzi/api/kafka/model/kafka/KafkaClusterSpec.java
  - id: min-available-ratio-per-volume-forbidden
    path: spec.kafka.quotas.minAvailableRatioPerVolume
    when: [{path: spec.kafka.quotas.minAvailableBytesPerVolume}]
    check: forbidden
    why: the operator takes it or minAvailableBytesPerVolume, not both
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaCluster.java
  - id: kafka-config-forbidden
    at: spec.(kafka|cruiseControl).config.*
    path: .
    when: &nested [{path: [".[]", .*]}]
    check: forbidden
    why: &flat the operator takes only a string, number or boolean as an option's value
    fix: &flatten write dotted keys, and join a list with commas
    source: &properties operator-common/src/main/java/io/strimzi/operator/common/model/OrderedProperties.java
  - id: kafka-config-map-key-ref-name-required
    at: [spec.(kafka|zookeeper|cruiseControl).logging, spec.entityOperator.(topicOperator|userOperator).logging]
    path: &keyRef .valueFrom.configMapKeyRef.(name|key)
    when: &fromConfigMap [{path: .type, is: [external]}]
    check: required
    why: &noConfigMap the operator reads this configuration from a ConfigMap, and has no default
    source: &configMaps cluster-operator/src/main/java/io/strimzi/operator/cluster/model/logging/LoggingUtils.java
  - &ownLabels
    id: labels-refused
    path: metadata.labels.*
    ofKey: true
    check:
      noneOf: [strimzi.io/kind, strimzi.io/name, strimzi.io/kraft, strimzi.io/node-pools, strimzi.io/next-node-ids,
        strimzi.io/remove-node-ids, strimzi.io/use-connector-resources]
    why: the operator refuses labels under strimzi.io/, apart from strimzi.io/cluster
    fix: remove it, or move it to the annotations
    source: operator-common/src/main/java/io/strimzi/operator/common/model/Labels.java
  - id: kafka-labels-refused
    path: [spec.*.template.pod.metadata.labels.*, spec.*.template.(pod|podSet|deployment|persistentVolumeClaim).metadata.annotations.*]
    ofKey: true
    check: &notReserved {noneOf: [strimzi.io/*]}
    why: &reserved the operator refuses keys under strimzi.io/ in a template
    fix: remove it
    source: &merging operator-common/src/main/java/io/strimzi/operator/common/Util.java
  - id: mount-path-allowed
    path: spec.*.template.(kafkaContainer|zookeeperContainer|cruiseControlContainer|topicOperatorContainer|userOperatorContainer|container).volumeMounts[].mountPath
    check: &underMnt {oneOf: [/mnt*]}
    why: the operator refuses additional mounts outside /mnt
    fix: mount it under /mnt
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/TemplateUtils.java
  # A warning, since most pods have no such container.
  - &optionalMounts
    id: mount-path-allowed-2
    path: spec.kafka.template.initContainer.volumeMounts[].mountPath
    check: *underMnt
    severity: warn
    why: where it makes this container, the operator refuses additional mounts outside /mnt
    fix: mount it under /mnt
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/TemplateUtils.java

  - id: kraft-required
    path: ["metadata.annotations[strimzi.io/kraft]", "metadata.annotations[strimzi.io/node-pools]"]
    check: required
    releases: ">=0.46.0 <0.48.0"
    onlyIfKnown: true
    why: this release runs only KRaft clusters with node pools
    fix: migrate to KRaft and KafkaNodePools, and set it to enabled
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaAssemblyOperator.java@0.46.0
  - id: node-pools-required
    path: metadata.annotations[strimzi.io/node-pools]
    when: [kraft]
    check: required
    releases: ">=0.40.0 <0.46.0"
    onlyIfKnown: true
    why: this release runs KRaft only with node pools
    fix: set it to enabled, and describe the nodes in KafkaNodePools
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaAssemblyOperator.java@0.45.0
  - id: zookeeper-ignored
    path: [spec.zookeeper, spec.kafka.(replicas|storage)]
    check: ignored
    severity: warn
    releases: ">=0.46.0"
    onlyIfKnown: true
    why: this release takes nodes and their storage from KafkaNodePools alone
    fix: describe the nodes in KafkaNodePools
    source: CHANGELOG.md, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/nodepools/NodePoolUtils.java
  - id: zookeeper-required
    path: [spec.zookeeper, spec.kafka.(replicas|storage)]
    unless: [pooled, kraft]
    check: required
    releases: ">=0.43.0 <0.46.0"
    onlyIfKnown: true
    why: without KRaft and node pools this release needs it
    fix: set it, or annotate strimzi.io/kraft and strimzi.io/node-pools with enabled
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KRaftUtils.java@0.45.0

  - id: kafka-storage-size-required
    at: &kafkaVolumes [spec.(kafka|zookeeper).storage, "spec.kafka.storage.volumes[]"]
    path: .size
    when: [persistent]
    unless: [pooled]
    check: required
    releases: "<0.46.0"
    why: a persistent-claim has no default size
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageUtils.java@0.45.0
  # The operator compares with what it last applied, so an edit that it ignored may be undone.
  # While it is paused, volumes may be replaced by hand.
  - id: kafka-storage-size-grow-only
    at: *kafkaVolumes
    path: .size
    when: [persistent]
    unless:
    - pooled
    - storage-ignored
    - paused
    check: growOnly
    why: the operator would ignore every change to this storage
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageDiff.java
  - id: kafka-storage-type-immutable
    at: *kafkaVolumes
    path: .(type|class|selector)
    unless: [pooled, storage-ignored, paused]
    check: immutable
    why: the operator would ignore every change to this storage
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageDiff.java
  - id: id-required-without-enabled
    path: spec.kafka.storage.volumes[].id
    unless: [pooled]
    check: required
    releases: "<0.46.0"
    why: the operator names each volume's claims after its id
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/VolumeUtils.java@0.45.0
  - id: id-unique-without-enabled
    path: spec.kafka.storage.volumes[].id
    unless: [pooled]
    check: unique
    releases: "<0.46.0"
    why: the operator names each volume's claims after its id
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/VolumeUtils.java@0.45.0

  - {id: listeners-name-unique, path: "spec.kafka.listeners[].name", check: unique, why: each listener needs its own name, source: &listeners cluster-operator/src/main/java/io/strimzi/operator/cluster/model/ListenersValidator.java}
  - {id: listeners-port-unique, path: "spec.kafka.listeners[].port", check: unique, why: each listener needs its own port, source: *listeners}
  - id: listeners-port-refused
    path: spec.kafka.listeners[].port
    check: {noneOf: ["9404", "9999"]}
    why: the operator keeps that port for metrics or JMX
    source: *listeners
  # A warning, since an entry for a broker that does not exist makes no Service.
  - id: node-port-unique
    path: ["spec.kafka.listeners[].configuration.bootstrap.nodePort", "spec.kafka.listeners[].configuration.brokers[].nodePort"]
    check: unique
    severity: warn
    why: each goes to its own Service, and two Services can't share a node port
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaCluster.java
  - id: node-port-minimum
    path: ["spec.kafka.listeners[].configuration.bootstrap.nodePort", "spec.kafka.listeners[].configuration.brokers[].nodePort"]
    check: {atLeast: 30000}
    severity: warn
    why: most clusters allow only node ports from 30000 to 32767
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaCluster.java
  - id: host-refused
    at: spec.kafka.listeners[]
    path: [.configuration.bootstrap.host, ".configuration.brokers[].host"]
    when: [{path: .type, is: [route, ingress, tlsroute]}]
    check: {noneOf: ["*:*", "*/*", "*_*"]}
    why: it becomes the host of an Ingress or a route, which must be a DNS name
    fix: write the name alone, with no scheme, port or underscore
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaCluster.java
  - id: tls-refused
    at: spec.kafka.listeners[]
    path: .tls
    when: [{path: .type, is: [route, ingress]}]
    check: {noneOf: ["false"]}
    why: route and ingress listeners work only over TLS
    fix: set it to true
    source: *listeners
  - id: authentication-type-refused
    at: spec.kafka.listeners[]
    path: .authentication.type
    when: [{path: .tls, is: [false]}]
    check: {noneOf: [tls]}
    why: client certificates need a listener with TLS
    fix: set tls to true on this listener
    source: *listeners
  - id: broker-cert-chain-and-key-forbidden
    at: spec.kafka.listeners[]
    path: .configuration.brokerCertChainAndKey
    when: [{path: .tls, is: [false]}]
    check: forbidden
    why: the operator refuses a certificate on a listener without TLS
    fix: set tls to true on this listener
    source: *listeners
  - id: bootstrap-host-required
    at: spec.kafka.listeners[]
    path: .configuration.bootstrap.host
    when: [{path: .type, is: [ingress, tlsroute]}]
    check: required
    why: ingress and tlsroute listeners have no default hosts
    source: *listeners
  - id: configuration-brokers-required
    at: spec.kafka.listeners[]
    path: .configuration.brokers
    when: [{path: .type, is: [ingress, tlsroute]}]
    unless: [{path: .configuration.hostTemplate}]
    check: required
    why: ingress and tlsroute listeners have no default hosts
    fix: give each broker a host, or set hostTemplate
    source: *listeners
  - id: parent-refs-required
    at: spec.kafka.listeners[]
    path: .configuration.parentRefs
    when: [{path: .type, is: [tlsroute]}]
    check: required
    why: a tlsroute listener needs a Gateway
    source: *listeners
  - id: parent-refs-forbidden
    at: spec.kafka.listeners[]
    path: .configuration.parentRefs
    unless: [{path: .type, is: [tlsroute]}]
    check: forbidden
    why: the operator allows it only on tlsroute listeners
    source: *listeners
  - id: brokers-host-required
    at: spec.kafka.listeners[].configuration.brokers[]
    path: .host
    when: [{path: "spec.kafka.listeners[].type", is: [ingress, tlsroute]}]
    unless: [{path: "spec.kafka.listeners[].configuration.hostTemplate"}]
    check: required
    severity: warn
    why: the operator refuses this listener if any broker has no host
    source: *listeners
  - id: host-template-forbidden
    at: spec.kafka.listeners[]
    path: [.configuration.hostTemplate, .configuration.bootstrap.host, ".configuration.brokers[].host"]
    unless: [{path: .type, is: [route, ingress, tlsroute]}]
    check: forbidden
    why: the operator allows it only on route, ingress and tlsroute listeners
    fix: use advertisedHost or alternativeNames instead
    source: *listeners
  - id: load-balancer-source-ranges-forbidden
    at: spec.kafka.listeners[]
    path: [.configuration.(loadBalancerSourceRanges|finalizers|allocateLoadBalancerNodePorts), .configuration.bootstrap.loadBalancerIP,
      ".configuration.brokers[].loadBalancerIP"]
    unless: [{path: .type, is: [loadbalancer]}]
    check: forbidden
    why: the operator allows it only on loadbalancer listeners
    source: *listeners
  - id: create-bootstrap-service-refused
    at: spec.kafka.listeners[]
    path: .configuration.createBootstrapService
    unless: [{path: .type, is: [loadbalancer]}]
    check: {noneOf: ["false"]}
    why: only a loadbalancer listener may do without its bootstrap Service
    fix: remove it
    source: *listeners
  - id: external-traffic-policy-forbidden
    at: spec.kafka.listeners[]
    path: [.configuration.externalTrafficPolicy, .configuration.bootstrap.nodePort, ".configuration.brokers[].nodePort"]
    unless: [{path: .type, is: [loadbalancer, nodeport]}]
    check: forbidden
    why: the operator allows it only on nodeport and loadbalancer listeners
    source: *listeners
  - id: preferred-node-port-address-type-forbidden
    at: spec.kafka.listeners[]
    path: [.configuration.preferredNodePortAddressType, .configuration.bootstrap.externalIPs, ".configuration.brokers[].externalIPs"]
    unless: [{path: .type, is: [nodeport]}]
    check: forbidden
    why: the operator allows it only on nodeport listeners
    source: *listeners
  - id: class-forbidden
    at: spec.kafka.listeners[]
    path: .configuration.class
    unless: [{path: .type, is: [ingress, loadbalancer]}]
    check: forbidden
    why: the operator allows it only on ingress and loadbalancer listeners
    source: *listeners
  - id: use-service-dns-domain-forbidden
    at: spec.kafka.listeners[]
    path: .configuration.useServiceDnsDomain
    unless: [{path: .type, is: [internal, cluster-ip]}]
    check: forbidden
    why: the operator allows it only on internal and cluster-ip listeners
    source: *listeners
  - id: ip-family-policy-forbidden
    at: spec.kafka.listeners[type=internal]
    path: .configuration.(ipFamilyPolicy|ipFamilies|publishNotReadyAddresses)
    check: forbidden
    why: an internal listener has no Service of its own
    source: *listeners
  - id: per-broker-labels-template-forbidden
    path: spec.kafka.listeners[type=internal].configuration.(perBrokerLabelsTemplate|perBrokerAnnotationsTemplate).*
    check: forbidden
    why: an internal listener has no Service of its own
    source: *listeners
  - id: labels-forbidden
    at: ["spec.kafka.listeners[type=internal].configuration.bootstrap", "spec.kafka.listeners[type=internal].configuration.brokers[]"]
    path: .(labels|annotations)
    when: [{path: .(labels|annotations).*}]
    check: forbidden
    why: an internal listener has no Service of its own
    fix: use spec.kafka.template.bootstrapService or brokersService
    source: *listeners
  references:
  - id: cruise-control-brokers
    when: [{path: spec.cruiseControl}]
    path: metadata.name
    to: KafkaNodePool
    nameAt: "$target.metadata.labels[strimzi.io/cluster]"
    where: [{path: "$target.spec.roles[]", is: [broker]}]
    optional: true
    total: {of: $target.spec.replicas, atLeast: "2"}
    reportAt: spec.cruiseControl
    why: the operator refuses Cruise Control with a single broker
    fix: add a broker, or remove spec.cruiseControl
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/cruisecontrol/CruiseControlMetricsReporter.java
  - {id: listener-certificate, at: "spec.kafka.listeners[].configuration.brokerCertChainAndKey", path: .secretName, to: Secret, has: [{path: .(certificate|key), is: key}],
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaListenersReconciler.java}
  makes:
  # Labels that the operator's own configuration adds are seen only on a Service that exists.
  - &kafkaServices
    id: kafka-services
    kind: Service
    names: [<metadata.name>-kafka-*, <metadata.name>-zookeeper-*, <metadata.name>-cruise-control]
    labels: &labels {strimzi.io/cluster: <metadata.name>, strimzi.io/kind: <kind>, strimzi.io/name: &any "*", strimzi.io/component-type: *any,
      strimzi.io/discovery: *any, app.kubernetes.io/name: *any, app.kubernetes.io/instance: *any, app.kubernetes.io/part-of: *any, app.kubernetes.io/managed-by: *any}
    labelsClosed: true
    source: &names api/src/main/java/io/strimzi/api/kafka/model/kafka/KafkaResources.java, operator-common/src/main/java/io/strimzi/operator/common/model/Labels.java
  - {<<: *kafkaServices, id: labelled-kafka-services, labelsClosed: false,
    when: [{path: [metadata.labels.*, "spec.*.template.(bootstrapService|brokersService|externalBootstrapService|perPodService|clientService|nodesService|apiService).metadata.labels.*",
      "spec.kafka.listeners[].configuration.bootstrap.labels", "spec.kafka.listeners[].configuration.perBrokerLabelsTemplate", "spec.kafka.listeners[].configuration.brokers[].labels"]}]}
  - {id: prefixed-user-secrets, kind: Secret, names: [<spec.entityOperator.userOperator.secretPrefix>*], namespaceFrom: spec.entityOperator.userOperator.watchedNamespace,
    source: user-operator/src/main/java/io/strimzi/operator/user/model/KafkaUserModel.java}
  - {id: kafka-accounts, kind: ServiceAccount, names: [<metadata.name>-kafka, <metadata.name>-entity-operator, <metadata.name>-cruise-control], source: *names}
  - {id: kafka-secrets, kind: Secret, names: [<metadata.name>-cluster-*, <metadata.name>-clients-ca*, <metadata.name>-kafka-*, <metadata.name>-entity-*, <metadata.name>-cruise-control-*, <metadata.name>-trustbundle], source: *names}

- group: kafka.strimzi.io
  kind: KafkaNodePool
  plural: kafkanodepools
  versions: [v1beta2, v1]
  source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaPool.java
  leaveAlone: [spec.template.pod.templatedVolumes]
  idle: [{at: spec.storage.volumes, unless: [&jbod {path: spec.storage.type, is: [jbod]}]}]
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: create, holds: [cpu], when: [is-v1, heap-is-set],
     withheld: *ownHeap}
  - {path: spec.resources, type: resources, complete: true, defaults: create, holds: [cpu], when: [is-v1], unless: [{path: spec.jvmOptions}, sized],
     withheld: &kafkasHeap "a pool without jvmOptions takes the Kafka's, which may size the heap"}
  - {path: spec.resources, type: resources, complete: true, defaults: create, when: [is-v1]}
  - {path: spec.resources, type: resources, complete: true, unless: [{path: .(requests|limits).(cpu|memory)}],
     withheld: "in v1beta2 a new block would hide the Kafka's"}
  - {path: spec.resources, type: resources, complete: true, holds: [cpu], when: [heap-is-set], withheld: *ownHeap}
  - {path: spec.resources, type: resources, complete: true, holds: [cpu], unless: [{path: spec.jvmOptions}, sized], withheld: *kafkasHeap}
  - {path: spec.resources, type: resources, complete: true}
  - {path: spec.storage.size, type: storageSize, unless: [{path: spec.storage.type, is: [ephemeral, jbod]}]}
  - {path: "spec.storage.volumes[].size", type: storageSize, unless: [{path: "spec.storage.volumes[].type", is: [ephemeral]}]}
  - &affinity {path: spec.template.(pod|buildPod).affinity, type: affinity, complete: true}
  - &tolerations {path: spec.template.(pod|buildPod).tolerations, type: tolerations, complete: true}
  - &spread {path: spec.template.(pod|buildPod).topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - &podSecurity {path: spec.template.(pod|buildPod).securityContext, type: podSecurityContext}
  - &volumes {path: spec.template.(pod|buildPod).volumes, type: volumes}
  - &metadata {path: spec.template.*.metadata, type: metadata}
  - &env {path: spec.template.*.env, type: env}
  - &mounts {path: spec.template.*.volumeMounts, type: volumeMounts}
  - &security {path: spec.template.*.securityContext, type: securityContext}
  pods:
  # With neither, the pods are described by the Kafka.
  - when: [{path: [spec.resources, spec.template.pod]}]
    spec: spec.template.pod
    resources: spec.resources
    replicas: spec.replicas
    labels:
      strimzi.io/cluster: <metadata.labels[strimzi.io/cluster]>
      strimzi.io/kind: Kafka
      strimzi.io/name: <metadata.labels[strimzi.io/cluster]>-kafka
      strimzi.io/pool-name: <metadata.name>
    labelsFrom: spec.template.pod.metadata.labels
  claims:
  - at: &poolVolumes [spec.storage, "spec.storage.volumes[]"]
    when: [persistent]
    unless: [{path: [.selector.*, .overrides]}]
    size: .size
    class: .class
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/PersistentVolumeClaimUtils.java
  constraints:
  - id: kafka-node-pool-cluster-required
    path: metadata.labels[strimzi.io/cluster]
    reportAt: metadata.labels
    check: required
    why: without the label strimzi.io/cluster no Kafka takes this pool
    fix: set that label to the Kafka's name
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaAssemblyOperator.java
  - id: kafka-node-pool-name-fits
    path: metadata.name
    check: {name: {template: "<metadata.labels[strimzi.io/cluster]>-<metadata.name>-0", format: dnsLabel}}
    why: each pod's hostname is KAFKA-POOL-ID
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaPool.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/WorkloadUtils.java
  - {id: roles-required, path: spec.roles, check: required, why: the operator refuses a pool with no role, source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/nodepools/NodePoolUtils.java}
  - &heap {id: jvm-options-kafka-heap, path: spec.jvmOptions, check: {logic: kafkaHeap}, source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/JvmOptionUtils.java}
  - id: cpu-refused
    path: spec.resources.(requests|limits).(cpu|memory)
    check: *notZero
    why: the operator refuses an amount of zero
    fix: remove it, or raise it
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/ModelUtils.java
  - &mountPath
    id: mount-path-allowed-3
    path: spec.template.(kafkaContainer|connectContainer|bridgeContainer).volumeMounts[].mountPath
    check: *underMnt
    why: the operator refuses additional mounts outside /mnt
    fix: mount it under /mnt
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/TemplateUtils.java
  - &initMountPath {id: mount-path-allowed-4, <<: *optionalMounts, path: "spec.template.(initContainer|buildContainer).volumeMounts[].mountPath"}
  - id: storage-size-required
    at: *poolVolumes
    path: .size
    when: [persistent]
    check: required
    why: a persistent-claim has no default size
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageUtils.java
  - id: volumes-required
    path: spec.storage.volumes
    when: [*jbod]
    check: required
    why: jbod storage needs at least one volume
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageUtils.java
  - id: storage-size-grow-only
    at: *poolVolumes
    path: .size
    when: [persistent]
    unless: [storage-ignored]
    check: growOnly
    why: the operator would ignore every change to this storage
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageDiff.java
  - id: storage-type-immutable
    at: *poolVolumes
    path: .(type|class|selector)
    unless: [storage-ignored]
    check: immutable
    why: the operator would ignore every change to this storage
    fix: revert it and move to a new pool
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageDiff.java
  - id: id-required
    path: spec.storage.volumes[].id
    check: required
    why: the operator names each volume's claims after its id
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/VolumeUtils.java
  - id: id-unique
    path: spec.storage.volumes[].id
    check: unique
    why: the operator names each volume's claims after its id
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageDiff.java
  - id: kraft-metadata-unique
    path: spec.storage.volumes[].kraftMetadata
    check: unique
    severity: warn
    why: only one volume can hold the metadata, and with two the operator ignores changes to this storage
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/StorageDiff.java
  - id: storage-size-ignored
    at: *poolVolumes
    path: .(size|class)
    when: [{path: .type, is: [ephemeral, jbod]}]
    check: ignored
    severity: warn
    why: only storage of type persistent-claim has it
    fix: move it to a persistent-claim volume, or remove it
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/PersistentVolumeClaimUtils.java
  - *ownLabels
  - &templateKeys
    id: kafka-node-pool-labels-refused
    path: [spec.template.pod.metadata.labels.*, spec.template.(pod|podSet|persistentVolumeClaim).metadata.annotations.*]
    ofKey: true
    check: *notReserved
    why: *reserved
    fix: remove it
    source: *merging
  references:
  - {id: pool-kafka, path: &cluster "metadata.labels[strimzi.io/cluster]", to: Kafka, source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaAssemblyOperator.java}
  makes:
  - &nodeServices {id: node-services, kind: Service, names: ["<metadata.labels[strimzi.io/cluster]>-<metadata.name>-*"], labelsClosed: true,
    labels: {<<: *labels, strimzi.io/cluster: "<metadata.labels[strimzi.io/cluster]>", strimzi.io/kind: Kafka, strimzi.io/pool-name: <metadata.name>},
    source: "cluster-operator/src/main/java/io/strimzi/operator/cluster/model/ListenersUtils.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaPool.java"}
  - {<<: *nodeServices, id: labelled-node-services, when: [{any: [{path: metadata.labels.*, count: {atLeast: 2}}, {path: spec.template.perPodService}]}], labelsClosed: false}

- group: kafka.strimzi.io
  kind: KafkaConnect
  plural: kafkaconnects
  versions: [v1beta2, v1]
  source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectCluster.java
  leaveAlone: [spec.config, spec.template.pod.templatedVolumes]
  sites:
  - &cpuOnly {path: spec.resources, type: resources, complete: true, defaults: create, holds: [cpu], when: [heap-is-set], withheld: *ownHeap}
  - &resources {path: spec.resources, type: resources, complete: true, defaults: create}
  # An image build needs more than a default meant for servers.
  - {path: spec.build.resources, type: resources, complete: true, source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectBuild.java}
  - *affinity
  - *tolerations
  - *spread
  - *podSecurity
  - *volumes
  - *metadata
  - *env
  - *mounts
  - *security
  pods:
  - spec: spec.template.pod
    resources: spec.resources
    replicas: spec.replicas
    defaultReplicas: 3
    labels: {strimzi.io/cluster: <metadata.name>, strimzi.io/kind: KafkaConnect, strimzi.io/name: <metadata.name>-connect}
    labelsFrom: spec.template.pod.metadata.labels
  constraints:
  - id: kafka-connect-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-connect-api, format: serviceName}}
    why: the operator makes a Service named NAME-connect-api
    source: api/src/main/java/io/strimzi/api/kafka/model/connect/KafkaConnectResources.java
  - id: name-fits-with-build
    path: metadata.name
    when: [{path: spec.build}]
    check: {name: {template: <metadata.name>-connect-build, maxLength: 63}}
    why: the build's objects carry NAME-connect-build in a label
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectBuild.java
  - id: kafka-connect-version-shipped
    path: spec.version
    unless: [{path: spec.image}]
    check: {shippedInVariable: STRIMZI_KAFKA_CONNECT_IMAGES}
    severity: warn
    why: the operator stops at a version that it does not support
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaVersion.java
  - *heap
  - *mountPath
  - *initMountPath
  - *ownLabels
  - *templateKeys
  - &configMap {id: kafka-connect-config-map-key-ref-name-required, at: spec.logging, path: *keyRef, when: *fromConfigMap, check: required, why: *noConfigMap, source: *configMaps}
  - &flatConfig {id: kafka-connect-config-forbidden, at: [spec.config.*, spec.(target|consumer|producer).config.*], path: ., when: *nested, check: forbidden, why: *flat, fix: *flatten,
      source: *properties}
  - &clientOptions
    id: config-refused
    path: [spec.config.*, spec.(target|consumer|producer).config.*]
    ofKey: true
    check: {noneOf: [bootstrap.servers, security.*, sasl.*, ssl.key*, ssl.truststore.*]}
    severity: warn
    why: the operator manages this option and drops yours
    fix: use the bootstrapServers, tls or authentication fields
    source: api/src/main/java/io/strimzi/api/kafka/model/connect/KafkaConnectSpec.java, api/src/main/java/io/strimzi/api/kafka/model/bridge/KafkaBridgeConsumerSpec.java
  - id: listeners-ignored
    path: [spec.config.listeners, "spec.config[plugin.path]", "spec.config[rest.port]", "spec.config[rest.advertised.host.name]"]
    check: ignored
    severity: warn
    why: the operator manages this option and drops yours
    source: api/src/main/java/io/strimzi/api/kafka/model/connect/KafkaConnectSpec.java
  - &servers
    id: bootstrap-servers-host-port
    at: [spec.bootstrapServers, spec.target.bootstrapServers, "spec.mirrors[].source.bootstrapServers", "spec.clusters[].bootstrapServers"]
    path: .
    unless: [{path: ., is: ["*:*", "*$*"]}]
    check: {format: hostPort}
    severity: warn
    why: Kafka's clients have no default port
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectCluster.java
  - &certificate
    id: kafka-connect-certificate-and-key-required
    at: [spec.authentication, spec.target.authentication, "spec.mirrors[].source.authentication", "spec.clusters[].authentication"]
    path: .certificateAndKey
    when: [{path: .type, is: [tls]}]
    check: required
    why: tls authentication needs a client certificate
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/AuthenticationUtils.java
  - &password
    id: kafka-connect-username-required
    at: [spec.authentication, spec.target.authentication, "spec.mirrors[].source.authentication", "spec.clusters[].authentication"]
    path: .(username|passwordSecret)
    when: [{path: .type, is: [plain, scram-sha-256, scram-sha-512]}]
    check: required
    why: this type of authentication needs a username and a passwordSecret
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/AuthenticationUtils.java
  - &encryption
    id: tls-required
    path: spec.tls
    when: [{path: spec.authentication.type, is: [tls]}]
    check: required
    severity: warn
    why: a client certificate is of no use on a connection without TLS
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/AuthenticationUtils.java
  - id: image-refused
    path: spec.build.output.image
    when: [{path: spec.build.output.type, is: [docker]}]
    check: {noneOf: [<spec.image>]}
    releases: ">=0.38.0"
    why: the operator refuses to push over the base image in spec.image
    fix: remove spec.image, or push to another name
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectBuild.java
  - id: plugins-name-unique
    path: spec.build.plugins[].name
    check: unique
    why: the operator refuses two plugins of one name
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectBuild.java
  - id: url-required
    at: spec.build.plugins[].artifacts[]
    path: .url
    when: [{path: .type, is: [jar, tgz, zip, other]}]
    check: required
    why: the build has nowhere to download it from
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectDockerfile.java
  - id: group-required
    at: spec.build.plugins[].artifacts[type=maven]
    path: .(group|artifact|version)
    check: required
    why: a maven artifact needs its group, artifact and version
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectDockerfile.java
  references:
  - &bootstrap {id: bootstrap-service, path: spec.bootstrapServers, form: host, to: Service, source: &clients "cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectCluster.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaBridgeCluster.java"}
  - &trusted {id: trusted-certificate, at: "spec.tls.trustedCertificates[]", path: .secretName, to: Secret, has: [{path: .certificate, is: key}], source: *clients}
  - &login {id: login-secret, at: spec.authentication.(passwordSecret|certificateAndKey), path: .secretName, to: Secret, has: [{path: .(password|certificate|key), is: key}], source: *clients}
  - {id: push-secret, path: spec.build.output.pushSecret, to: Secret, has: [{value: .dockerconfigjson, is: key}], source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectBuild.java}
  makes:
  - &connect-services {id: connect-services, kind: Service, names: [<metadata.name>-connect, <metadata.name>-connect-api], ports: [rest-api, 8083, jmx, 9999], labels: *labels, labelsClosed: true,
    source: "api/src/main/java/io/strimzi/api/kafka/model/connect/KafkaConnectResources.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectCluster.java"}
  - {<<: *connect-services, id: labelled-connect-services, when: [labelled], labelsClosed: false}
  - {id: connect-secrets, kind: Secret, names: [<metadata.name>-kafka-connect-jmx, <metadata.name>-connect-tls-trusted-certs], source: api/src/main/java/io/strimzi/api/kafka/model/connect/KafkaConnectResources.java}
  - {id: connect-account, kind: ServiceAccount, names: [<metadata.name>-connect], source: api/src/main/java/io/strimzi/api/kafka/model/connect/KafkaConnectResources.java}

- group: kafka.strimzi.io
  kind: KafkaMirrorMaker2
  plural: kafkamirrormaker2s
  versions: [v1beta2, v1]
  source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaMirrorMaker2Cluster.java
  leaveAlone: [spec.target.config, "spec.clusters[].config", "spec.mirrors[].*.config", spec.template.pod.templatedVolumes]
  sites: &serverSites [*cpuOnly, *resources, *affinity, *tolerations, *spread, *podSecurity, *volumes, *metadata, *env, *mounts, *security]
  pods:
  - spec: spec.template.pod
    resources: spec.resources
    replicas: spec.replicas
    labels: {strimzi.io/cluster: <metadata.name>, strimzi.io/kind: KafkaMirrorMaker2, strimzi.io/name: <metadata.name>-mirrormaker2}
    labelsFrom: spec.template.pod.metadata.labels
  constraints:
  - id: kafka-mirror-maker2-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-mirrormaker2-api, format: serviceName}}
    why: the operator makes a Service named NAME-mirrormaker2-api
    source: api/src/main/java/io/strimzi/api/kafka/model/mirrormaker2/KafkaMirrorMaker2Resources.java
  - id: kafka-mirror-maker2-version-shipped
    path: spec.version
    unless: [{path: spec.image}]
    check: {shippedInVariable: STRIMZI_KAFKA_MIRROR_MAKER_2_IMAGES}
    severity: warn
    why: the operator stops at a version that it does not support
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaVersion.java
  - *heap
  - *mountPath
  - *initMountPath
  - *ownLabels
  - *templateKeys
  - *configMap
  - *flatConfig
  - *clientOptions
  - *servers
  - {id: kafka-mirror-maker2-certificate-and-key-required, <<: *certificate, source: &mirrorLogin "cluster-operator/src/main/java/io/strimzi/operator/cluster/model/AuthenticationUtils.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaMirrorMaker2Connectors.java"}
  - {id: kafka-mirror-maker2-username-required, <<: *password, source: *mirrorLogin}
  - id: connect-cluster-allowed
    path: [spec.connectCluster, "spec.mirrors[].(sourceCluster|targetCluster)"]
    unless: [{path: [spec.target, "spec.mirrors[].source"]}]
    check: {oneOf: ["<spec.clusters[].alias>"]}
    why: it must be the alias of an entry of spec.clusters
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaMirrorMaker2Cluster.java@0.51.0
  - id: target-cluster-allowed
    path: spec.mirrors[].targetCluster
    when: [{path: spec.connectCluster}]
    unless: [{path: spec.target}]
    check: {oneOf: [<spec.connectCluster>]}
    severity: warn
    why: recent releases refuse a mirror whose target is not spec.connectCluster
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaMirrorMaker2Cluster.java@0.51.0
  - id: source-connector-required
    at: spec.mirrors[]
    path: .sourceConnector
    unless: [{path: .(checkpointConnector|heartbeatConnector)}]
    check: required
    severity: warn
    why: the operator starts only the connectors that a mirror lists, so nothing is copied
    fix: "write sourceConnector: {}"
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaMirrorMaker2Connectors.java
  references:
  - {<<: *bootstrap, id: mirror-bootstrap, path: [spec.target.bootstrapServers, "spec.mirrors[].source.bootstrapServers", "spec.clusters[].bootstrapServers"], source: *mirrorLogin}
  - {<<: *trusted, id: mirror-certificate, source: *mirrorLogin,
    at: ["spec.target.tls.trustedCertificates[]", "spec.mirrors[].source.tls.trustedCertificates[]", "spec.clusters[].tls.trustedCertificates[]"]}
  - {<<: *login, id: mirror-login, source: *mirrorLogin, at: [spec.target.authentication.(passwordSecret|certificateAndKey),
    "spec.mirrors[].source.authentication.(passwordSecret|certificateAndKey)", "spec.clusters[].authentication.(passwordSecret|certificateAndKey)"]}
  makes:
  - &mirror-services {id: mirror-services, kind: Service, names: [<metadata.name>-mirrormaker2, <metadata.name>-mirrormaker2-api], ports: [rest-api, 8083, jmx, 9999], labels: *labels, labelsClosed: true,
    source: "api/src/main/java/io/strimzi/api/kafka/model/mirrormaker2/KafkaMirrorMaker2Resources.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaConnectCluster.java"}
  - {<<: *mirror-services, id: labelled-mirror-services, when: [labelled], labelsClosed: false}

- group: kafka.strimzi.io
  kind: KafkaBridge
  plural: kafkabridges
  versions: [v1beta2, v1]
  source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaBridgeCluster.java
  leaveAlone: [spec.config, spec.(adminClient|consumer|producer).config]
  sites: *serverSites
  pods:
  - spec: spec.template.pod
    resources: spec.resources
    replicas: spec.replicas
    labels: {strimzi.io/cluster: <metadata.name>, strimzi.io/kind: KafkaBridge, strimzi.io/name: <metadata.name>-bridge}
    labelsFrom: spec.template.pod.metadata.labels
  constraints:
  - id: kafka-bridge-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-bridge-service, format: serviceName}}
    why: the operator makes a Service named NAME-bridge-service
    source: api/src/main/java/io/strimzi/api/kafka/model/bridge/KafkaBridgeResources.java
  - id: http-required
    path: spec.http
    check: required
    severity: warn
    releases: ">=0.33.0"
    why: the operator refuses a bridge without it
    fix: set spec.http.port, such as 8080
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaBridgeCluster.java
  - *heap
  - *mountPath
  - *initMountPath
  - *ownLabels
  - {id: kafka-bridge-labels-refused, <<: *templateKeys, path: [spec.template.pod.metadata.labels.*, spec.template.(pod|deployment).metadata.annotations.*]}
  - *configMap
  - *flatConfig
  - *clientOptions
  - *servers
  - *certificate
  - *password
  - *encryption
  references: [*bootstrap, *trusted, *login]
  makes:
  - &bridge-service {id: bridge-service, kind: Service, names: [<metadata.name>-bridge-service], ports: [rest-api, "<spec.http.port?8080>", rest-api-mgmt, 8081], labels: *labels, labelsClosed: true,
    source: "api/src/main/java/io/strimzi/api/kafka/model/bridge/KafkaBridgeResources.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaBridgeCluster.java"}
  - {<<: *bridge-service, id: labelled-bridge-service, when: [labelled], labelsClosed: false}

- group: kafka.strimzi.io
  kind: KafkaConnector
  plural: kafkaconnectors
  versions: [v1beta2, v1]
  source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaConnectAssemblyOperator.java
  leaveAlone: [spec.config]
  constraints:
  - id: kafka-connector-cluster-required
    path: metadata.labels[strimzi.io/cluster]
    reportAt: metadata.labels
    check: required
    why: without the label strimzi.io/cluster no KafkaConnect runs this connector
    fix: set that label to the KafkaConnect's name
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaConnectAssemblyOperator.java
  - {id: kafka-connector-config-forbidden, at: spec.config.*, path: ., when: *nested, check: forbidden, why: *flat, fix: *flatten, source: *properties}
  references:
  - id: connector-connect
    path: *cluster
    to: KafkaConnect
    requires: [{path: "$target.metadata.annotations[strimzi.io/use-connector-resources]", is: [true, "True", "TRUE"]}]
    why: it does not take its connectors from KafkaConnectors
    fix: annotate it with strimzi.io/use-connector-resources set to true
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaConnectAssemblyOperator.java

- group: kafka.strimzi.io
  kind: KafkaRebalance
  plural: kafkarebalances
  versions: [v1beta2, v1]
  source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaRebalanceAssemblyOperator.java
  constraints:
  - id: cluster-required-without-rebalance-template
    path: metadata.labels[strimzi.io/cluster]
    reportAt: metadata.labels
    unless: [is-template]
    check: required
    severity: warn
    why: without the label strimzi.io/cluster the operator has no Kafka to rebalance
    fix: set that label to the Kafka's name
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaRebalanceAssemblyOperator.java
  - id: brokers-required
    path: spec.brokers
    when: [{path: spec.mode, is: [add-brokers, remove-brokers]}]
    unless: [is-template]
    check: required
    why: this mode needs the brokers to act on
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaRebalanceAssemblyOperator.java
  references:
  - id: rebalance-kafka
    unless: [is-template]
    path: *cluster
    to: Kafka
    requires: [{path: $target.spec.cruiseControl}]
    why: it has no Cruise Control to plan a rebalance
    fix: add spec.cruiseControl to the Kafka
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaRebalanceAssemblyOperator.java

- group: kafka.strimzi.io
  kind: KafkaTopic
  plural: kafkatopics
  versions: [v1beta2, v1]
  source: topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
  leaveAlone: [spec.config]
  constraints:
  # A standalone topic or user operator may select by other labels.
  - id: kafka-topic-cluster-required
    path: metadata.labels[strimzi.io/cluster]
    reportAt: metadata.labels
    check: required
    severity: warn
    why: a Kafka's topic operator sees only topics with the label strimzi.io/cluster
    fix: set that label to the Kafka's name
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/EntityTopicOperator.java
  # An edit to a topic that is not ready may be its repair.
  - id: partitions-grow-only
    path: spec.partitions
    unless: &notInForce
    - {path: "metadata.annotations[strimzi.io/managed]", is: ["false"]}
    - {path: "status.conditions[type=Ready].status", is: ["False"]}
    - paused
    check: growOnly
    why: Kafka can't take partitions from a topic
    source: topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
  - id: topic-name-immutable
    path: spec.topicName
    unless: *notInForce
    check: immutableOnceSet
    why: Kafka can't rename a topic
    source: topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
  - id: min-insync-replicas-maximum
    path: spec.config[min.insync.replicas]
    check: {atMost: <spec.replicas>}
    severity: warn
    why: the topic has fewer copies than that, so writes with acks=all may be refused
    source: topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
  - id: replicas-immutable
    path: spec.replicas
    unless: *notInForce
    check: immutableOnceSet
    severity: warn
    why: the operator changes it only through Cruise Control, or after you reassign the partitions
    source: topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
  - {id: kafka-topic-config-forbidden, at: spec.config.*, path: ., when: [{path: .*}], unless: *notInForce, check: forbidden, why: the operator refuses a map as an option's value,
    fix: write dotted keys, source: topic-operator/src/main/java/io/strimzi/operator/topic/TopicOperatorUtil.java}
  references:
  # The entity operator may watch another namespace than its Kafka's.
  - {id: topic-kafka, path: *cluster, to: Kafka, namespace: any, source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/EntityTopicOperator.java}
  - id: topic-brokers
    path: *cluster
    to: KafkaNodePool
    nameAt: "$target.metadata.labels[strimzi.io/cluster]"
    where: [{path: "$target.spec.roles[]", is: [broker]}]
    optional: true
    total: {of: $target.spec.replicas, atLeast: <spec.replicas>}
    reportAt: spec.replicas
    why: each replica needs a broker of its own
    source: topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java

- group: kafka.strimzi.io
  kind: KafkaUser
  plural: kafkausers
  versions: [v1beta2, v1]
  source: user-operator/src/main/java/io/strimzi/operator/user/model/KafkaUserModel.java
  constraints:
  - id: kafka-user-cluster-required
    path: metadata.labels[strimzi.io/cluster]
    reportAt: metadata.labels
    check: required
    severity: warn
    why: a Kafka's user operator sees only users with the label strimzi.io/cluster
    fix: set that label to the Kafka's name
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/EntityUserOperator.java
  - id: name-fits-with-tls
    path: metadata.name
    when: [{path: spec.authentication.type, is: [tls]}]
    check: {name: {maxLength: 64}}
    why: it is the common name of the user's certificate
    source: user-operator/src/main/java/io/strimzi/operator/user/model/KafkaUserModel.java
  - id: resource-name-required
    at: spec.authorization.acls[].resource
    path: .name
    when: [{path: .type, is: [topic, group, transactionalId]}]
    check: required
    why: the operator refuses a rule for this type without a name
    fix: write a name, or "*" for all
    source: user-operator/src/main/java/io/strimzi/operator/user/model/acl/SimpleAclRuleResource.java
  - id: secret-key-ref-name-required
    path: spec.authentication.password.valueFrom.secretKeyRef.(name|key)
    when: [{path: spec.authentication.password}, {path: spec.authentication.type, is: [scram-sha-512]}]
    check: required
    why: the operator reads the password from that Secret
    source: user-operator/src/main/java/io/strimzi/operator/user/model/KafkaUserModel.java
  references:
  - {id: user-kafka, path: *cluster, to: Kafka, namespace: any, source: cluster-operator/src/main/java/io/strimzi/operator/cluster/model/EntityUserOperator.java}
  - id: user-authorizer
    when: [{path: spec.authorization.acls}]
    path: *cluster
    to: Kafka
    optional: true
    where: [{path: $target.spec.entityOperator.userOperator}]
    requires: [{path: $target.spec.kafka.authorization, any: [{path: .type, is: [simple]}, {path: .supportsAdminApi, is: [true]}, {path: .delegateToKafkaAcls, is: [true]}]}]
    reportAt: spec.authorization
    why: it has no authorizer that takes ACLs, so the operator refuses this user
    fix: set spec.kafka.authorization.type to simple in the Kafka, or remove the ACLs
    source: user-operator/src/main/java/io/strimzi/operator/user/model/KafkaUserModel.java, cluster-operator/src/main/java/io/strimzi/operator/cluster/model/EntityUserOperator.java
  makes:
  - {id: user-secret, when: [{path: spec.authentication}], kind: Secret, names: [<metadata.name>], source: user-operator/src/main/java/io/strimzi/operator/user/model/KafkaUserModel.java}

operator:
  newest: 1.2.0
  images: [strimzi/operator]
  # The entity operator's Deployment runs the same image.
  containers: [strimzi-cluster-operator]
  packages: [strimzi-kafka-operator, strimzi-cluster-operator]
  source: packaging/install/cluster-operator/060-Deployment-strimzi-cluster-operator.yaml
  watch:
    variables: [STRIMZI_NAMESPACE]
    whenUnset: all
    source: cluster-operator/src/main/java/io/strimzi/operator/cluster/ClusterOperatorConfig.java
  memory:
    warnBelow: 384Mi
    why: it was often killed at 256Mi, and its manifests now give it 384Mi
    source: packaging/install/cluster-operator/060-Deployment-strimzi-cluster-operator.yaml
  ships:
  - {releases: ">=0.38.0 <=0.38.0", versions: [3.5.0, 3.5.1, 3.6.0], source: kafka-versions.yaml@0.38.0}
  - {releases: ">=0.39.0 <=0.39.0", versions: [3.5.0, 3.5.1, 3.5.2, 3.6.0, 3.6.1], source: kafka-versions.yaml@0.39.0}
  - {releases: ">=0.40.0 <=0.40.0", versions: [3.6.0, 3.6.1, 3.7.0], source: kafka-versions.yaml@0.40.0}
  - {releases: ">=0.41.0 <=0.41.0", versions: [3.6.0, 3.6.1, 3.6.2, 3.7.0], source: kafka-versions.yaml@0.41.0}
  - {releases: ">=0.42.0 <=0.42.0", versions: [3.6.0, 3.6.1, 3.6.2, 3.7.0, 3.7.1], source: kafka-versions.yaml@0.42.0}
  - {releases: ">=0.43.0 <=0.44.0", versions: [3.7.0, 3.7.1, 3.8.0], source: kafka-versions.yaml@0.44.0}
  - {releases: ">=0.45.0 <=0.45.0", versions: [3.8.0, 3.8.1, 3.9.0], source: kafka-versions.yaml@0.45.0}
  - {releases: ">=0.45.1 <=0.45.1", versions: [3.8.0, 3.8.1, 3.9.0, 3.9.1], source: kafka-versions.yaml@0.45.1}
  - {releases: ">=0.45.2 <=0.45.2", versions: [3.8.0, 3.8.1, 3.9.0, 3.9.1, 3.9.2], source: kafka-versions.yaml@0.45.2}
  - {releases: ">=0.46.0 <=0.46.1", versions: [3.9.0, 4.0.0], source: kafka-versions.yaml@0.46.1}
  - {releases: ">=0.47.0 <=0.47.0", versions: [3.9.0, 3.9.1, 4.0.0], source: kafka-versions.yaml@0.47.0}
  - {releases: ">=0.48.0 <=0.48.0", versions: [4.0.0, 4.1.0], source: kafka-versions.yaml@0.48.0}
  - {releases: ">=0.49.0 <=0.50.1", versions: [4.0.0, 4.0.1, 4.1.0, 4.1.1], source: kafka-versions.yaml@0.50.1}
  - {releases: ">=0.51.0 <=0.51.0", versions: [4.1.0, 4.1.1, 4.2.0], source: kafka-versions.yaml@0.51.0}
  - {releases: ">=1.0.0 <=1.0.1", versions: [4.1.0, 4.1.1, 4.1.2, 4.2.0], source: kafka-versions.yaml@1.0.1}
  - {releases: ">=1.1.0 <=1.1.0", versions: [4.2.0, 4.2.1, 4.3.0], source: kafka-versions.yaml@1.1.0}
  - {releases: ">=1.2.0 <=1.2.0", versions: [4.2.0, 4.2.1, 4.3.0, 4.3.1], source: kafka-versions.yaml@1.2.0}
  kubernetes:
  - releases: ">=0.22.0 <0.29.0"
    min: "1.16"
    max: "1.24"
    maxApi: policy/v1beta1 PodDisruptionBudget
    source: operator-common/src/main/java/io/strimzi/operator/common/operator/resource/PodDisruptionBudgetOperator.java@0.28.0
  - {releases: ">=0.29.0 <0.32.0", min: "1.16", source: CHANGELOG.md}
  - {releases: ">=0.32.0 <0.36.0", min: "1.19", source: CHANGELOG.md}
  - {releases: ">=0.36.0 <0.40.0", min: "1.21", source: CHANGELOG.md}
  # Their client can't decode the version that 1.33 reports, unless STRIMZI_KUBERNETES_VERSION stands in for it.
  - {releases: ">=0.40.0 <0.44.0", min: "1.23", max: "1.32", source: "CHANGELOG.md, pom.xml@0.43.0"}
  - {releases: ">=0.44.0 <0.45.1", min: "1.25", max: "1.32", source: "CHANGELOG.md, pom.xml@0.45.0"}
  - {releases: ">=0.45.1 <0.48.0", min: "1.25", source: CHANGELOG.md}
  - {releases: ">=0.48.0 <0.51.0", min: "1.27", source: CHANGELOG.md}
  - {releases: ">=0.51.0", min: "1.30", source: CHANGELOG.md}
