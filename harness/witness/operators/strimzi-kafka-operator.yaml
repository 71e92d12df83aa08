release: 1.2.0
crds: [install/cluster-operator]
programs:
# The folder `strimzi` among the programs holds the cluster operator's jar and those that it needs.
- name: sh
  args:
  - -c
  - >-
    chmod +x bin/openssl && PATH=$PWD/bin:$PATH exec java -Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=$PWD
    -Dlog4j2.configurationFile=log4j2.properties -cp "${PROGRAMS}/strimzi/*" io.strimzi.operator.cluster.Main
  env:
    STRIMZI_NAMESPACE: "*"
    STRIMZI_OPERATOR_NAMESPACE: operator
    STRIMZI_FULL_RECONCILIATION_INTERVAL_MS: "86400000"
    # No pod gets ready, and an update waits until the operator has given up on that.
    STRIMZI_OPERATION_TIMEOUT_MS: "2000"
    STRIMZI_CONNECT_BUILD_TIMEOUT_MS: "2000"
    STRIMZI_PKCS12_KEYSTORE_GENERATION: "false"
    STRIMZI_KAFKA_IMAGES: &images 4.2.0=example.com/kafka:4.2.0,4.2.1=example.com/kafka:4.2.1,4.3.0=example.com/kafka:4.3.0,4.3.1=example.com/kafka:4.3.1
    STRIMZI_KAFKA_CONNECT_IMAGES: *images
    STRIMZI_KAFKA_MIRROR_MAKER_2_IMAGES: *images
  files:
    # Each Kafka gets two authorities, whose 4096-bit keys would take most of the run.
    bin/openssl: |
      #!/bin/sh
      PATH=${PATH#*:}
      [ "$1 $2" = "genrsa -out" ] && exec openssl genrsa -out "$3" 2048
      exec openssl "$@"
    # Puts an exception on the line that names the namespace.
    log4j2.properties: |
      appender.out.type = Console
      appender.out.name = out
      appender.out.layout.type = PatternLayout
      appender.out.layout.alwaysWriteExceptions = false
      appender.out.layout.pattern = %d %p %enc{%m %throwable{1}}{CRLF}%n
      rootLogger.level = INFO
      rootLogger.appenderRef.out.ref = out
  port: 8080
  readyLog: Cluster Operator verticle started
quietSeconds: 12
beside:
- kinds: [Kafka]
  objects:
  - &pool
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaNodePool
    metadata: {name: main, labels: {strimzi.io/cluster: events}}
    spec: {replicas: 1, roles: [broker, controller], storage: {type: persistent-claim, size: 10Gi}}
  - {<<: *pool, metadata: {name: long, labels: {strimzi.io/cluster: &longest events-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}}
  - {<<: *pool, metadata: {name: longer, labels: {strimzi.io/cluster: &tooLong events-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}}
- kinds: [KafkaNodePool]
  objects:
  - &kafka
    apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: events}
    spec: {kafka: {listeners: [&plain {name: plain, port: 9092, type: internal, tls: false}]}}
sound:
- *kafka
- *pool
- apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnect
  metadata: {name: links}
  spec: {replicas: 1, bootstrapServers: "127.0.0.1:9092", groupId: links, configStorageTopic: configs, offsetStorageTopic: offsets, statusStorageTopic: statuses}
- apiVersion: kafka.strimzi.io/v1
  kind: KafkaMirrorMaker2
  metadata: {name: copy}
  spec:
    replicas: 1
    target: {alias: west, bootstrapServers: "127.0.0.1:9092", groupId: copy, configStorageTopic: configs, offsetStorageTopic: offsets, statusStorageTopic: statuses}
    mirrors: [{source: {alias: east, bootstrapServers: "127.0.0.1:9093"}, sourceConnector: {}}]
- apiVersion: kafka.strimzi.io/v1
  kind: KafkaBridge
  metadata: {name: gate}
  spec: {replicas: 1, bootstrapServers: "127.0.0.1:9092", http: {port: 8080}}
failedStatus:
- {type: NotReady, status: "True"}
logErrors:
- Only the following changes to Kafka storage are allowed
- does not contain strimzi.io/cluster label
- Resource lacks label
disregard:
# It waits for pods.
- Exceeded timeout of
- Error while waiting for restarted pod
examples:
- {fact: kafka-name-fits, bad: {metadata: {name: *tooLong}}, good: {metadata: {name: *longest}}}
- {fact: name-fits-without-internal, both: {spec: {kafka: {listeners: [{<<: *plain, type: cluster-ip}]}}}, bad: {metadata: {name: *longest}}}
- {fact: kafka-config-forbidden, bad: {spec: {kafka: {config: {ssl.enabled.protocols: [TLSv1.3]}}}}, good: {spec: {kafka: {config: {ssl.enabled.protocols: TLSv1.3}}}}}
- {fact: kafka-config-map-key-ref-name-required, bad: {spec: {kafka: {logging: {type: external}}}}}
- {fact: kafka-labels-refused, bad: {spec: {kafka: {template: {pod: {metadata: {labels: {strimzi.io/team: a}}}}}}}}
- fact: mount-path-allowed
  both: {spec: {kafka: {template: {pod: {volumes: [{name: extra, emptyDir: {}}]}, kafkaContainer: {volumeMounts: [{name: extra, mountPath: /mnt/extra}]}}}}}
  bad: {spec: {kafka: {template: {kafkaContainer: {volumeMounts: [{name: extra, mountPath: /extra}]}}}}}
- {fact: listeners-name-unique, bad: {spec: {kafka: {listeners: [*plain, {<<: *plain, port: 9093}]}}}}
- {fact: listeners-port-unique, bad: {spec: {kafka: {listeners: [*plain, {<<: *plain, name: other}]}}}}
- {fact: listeners-port-refused, bad: {spec: {kafka: {listeners: [{<<: *plain, port: 9404}]}}}}
- fact: tls-refused
  both: {spec: {kafka: {listeners: [&ingress {name: out, port: 9094, type: ingress, tls: true, configuration: &hosts {bootstrap: {host: a.example.com}, hostTemplate: "b{nodeId}.example.com"}}]}}}
  bad: {spec: {kafka: {listeners: [{<<: *ingress, tls: false}]}}}
- fact: host-refused
  bad: {spec: {kafka: {listeners: [{<<: *ingress, configuration: {<<: *hosts, bootstrap: {host: "a.example.com:443"}}}]}}}
  good: {spec: {kafka: {listeners: [*ingress]}}}
- fact: bootstrap-host-required
  bad: {spec: {kafka: {listeners: [{<<: *ingress, configuration: {hostTemplate: "b{nodeId}.example.com"}}]}}}
  good: {spec: {kafka: {listeners: [*ingress]}}}
- fact: configuration-brokers-required
  bad: {spec: {kafka: {listeners: [{<<: *ingress, configuration: {bootstrap: {host: a.example.com}}}]}}}
  good: {spec: {kafka: {listeners: [*ingress]}}}
- {fact: parent-refs-required, bad: {spec: {kafka: {listeners: [{<<: *ingress, type: tlsroute}]}}}, good: {spec: {kafka: {listeners: [*ingress]}}}}
- fact: authentication-type-refused
  bad: {spec: {kafka: {listeners: [{<<: *plain, authentication: {type: tls}}]}}}
  good: {spec: {kafka: {listeners: [{<<: *plain, tls: true, authentication: {type: tls}}]}}}
- fact: broker-cert-chain-and-key-forbidden
  bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {brokerCertChainAndKey: {secretName: events-cluster-ca-cert, certificate: ca.crt, key: ca.crt}}}]}}}
- {fact: parent-refs-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {parentRefs: [{name: edge}]}}]}}}}
- {fact: host-template-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {bootstrap: {host: a.example.com}}}]}}}}
- {fact: load-balancer-source-ranges-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {loadBalancerSourceRanges: [127.0.0.0/8]}}]}}}}
- {fact: create-bootstrap-service-refused, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {createBootstrapService: false}}]}}}}
- {fact: external-traffic-policy-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {externalTrafficPolicy: Local}}]}}}}
- {fact: preferred-node-port-address-type-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {preferredNodePortAddressType: Hostname}}]}}}}
- {fact: class-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {class: edge}}]}}}}
- {fact: ip-family-policy-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {ipFamilyPolicy: SingleStack}}]}}}}
- {fact: per-broker-labels-template-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {perBrokerLabelsTemplate: {team: a}}}]}}}}
- {fact: labels-forbidden, bad: {spec: {kafka: {listeners: [{<<: *plain, configuration: {bootstrap: {labels: {team: a}}}}]}}}}
- fact: use-service-dns-domain-forbidden
  bad: {spec: {kafka: {listeners: [{<<: *ingress, configuration: {<<: *hosts, useServiceDnsDomain: true}}]}}}
  good: {spec: {kafka: {listeners: [*ingress]}}}
- fact: kafka-node-pool-name-fits
  bad: {metadata: {name: main-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  good: {metadata: {name: main-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
- {fact: KafkaNodePool/labels-refused, bad: {metadata: {labels: {strimzi.io/kind: Kafka}}}}
- {fact: roles-required, bad: {spec: {roles: []}}}
- fact: KafkaNodePool/mount-path-allowed-3
  both: &volume {spec: {template: {pod: {volumes: [{name: extra, emptyDir: {}}]}}}}
  bad: {spec: {template: {kafkaContainer: &outside {volumeMounts: [{name: extra, mountPath: /extra}]}}}}
- {fact: KafkaConnect/mount-path-allowed-3, both: *volume, bad: {spec: {template: {connectContainer: *outside}}}}
- {fact: KafkaMirrorMaker2/mount-path-allowed-3, both: *volume, bad: {spec: {template: {connectContainer: *outside}}}}
- {fact: KafkaBridge/mount-path-allowed-3, both: *volume, bad: {spec: {template: {bridgeContainer: *outside}}}}
- {fact: kafka-node-pool-labels-refused, bad: &ownKey {spec: {template: {pod: {metadata: {labels: {strimzi.io/team: a}}}}}}}
- {fact: kafka-bridge-labels-refused, bad: *ownKey}
- {fact: storage-size-required, bad: {spec: {storage: {size: null}}}}
- {fact: volumes-required, bad: {spec: {storage: {type: jbod, size: null}}}}
- fact: id-required
  bad: {spec: {storage: {type: jbod, size: null, volumes: [{type: ephemeral}]}}}
  good: {spec: {storage: {type: jbod, size: null, volumes: [{id: 0, type: ephemeral}]}}}
- fact: id-unique
  bad: {spec: {storage: {type: jbod, size: null, volumes: [&disk {id: 0, type: persistent-claim, size: 1Gi}, *disk]}}}
  good: {spec: {storage: {type: jbod, size: null, volumes: [*disk, {<<: *disk, id: 1}]}}}
- fact: kafka-connect-name-fits
  bad: {metadata: {name: links-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  good: {metadata: {name: links-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
- fact: name-fits-with-build
  both: &built {spec: {build: {output: {type: docker, image: example.com/links}, plugins: [&plugin {name: ab, artifacts: [{type: jar, url: "https://127.0.0.1/a.jar"}]}]}}}
  bad: {metadata: {name: links-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  good: {metadata: {name: links-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
- {fact: image-refused, both: *built, bad: {spec: {image: example.com/links}}}
- {fact: plugins-name-unique, both: *built, bad: {spec: {build: {plugins: [*plugin, *plugin]}}}}
- {fact: url-required, both: *built, bad: {spec: {build: {plugins: [{name: ab, artifacts: [{type: jar}]}]}}}}
- {fact: group-required, both: *built, bad: {spec: {build: {plugins: [{name: ab, artifacts: [{type: maven, artifact: a, version: "1"}]}]}}}}
- fact: kafka-mirror-maker2-name-fits
  bad: {metadata: {name: copy-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  good: {metadata: {name: copy-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
- fact: kafka-bridge-name-fits
  bad: {metadata: {name: gate-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  good: {metadata: {name: gate-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
- {fact: kafka-connect-config-map-key-ref-name-required, bad: {spec: {logging: {type: external}}}}
- {fact: kafka-connect-certificate-and-key-required, bad: {spec: {authentication: {type: tls}, tls: {trustedCertificates: []}}}}
- {fact: kafka-connect-username-required, bad: {spec: {authentication: {type: plain, username: a}}}}
- {fact: kafka-mirror-maker2-certificate-and-key-required, bad: {spec: {target: {authentication: {type: tls}, tls: {trustedCertificates: []}}}}}
- {fact: kafka-mirror-maker2-username-required, bad: {spec: {target: {authentication: {type: plain, username: a}}}}}
needs:
  # The JVM refuses its heap. The others are read once Kafka Connect or Cruise Control answers.
  pod: [kafka-jvm-options-kafka-heap, jvm-options-kafka-heap, kafka-connector-config-forbidden, kafka-connector-cluster-required, brokers-required]
  # Only the API version of older releases has these fields.
  install: [kafka-storage-size-grow-only, kafka-storage-type-immutable]
  # The topic and user operators run beside a broker.
  network: [KafkaTopic/*, KafkaUser/*]
