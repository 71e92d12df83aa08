# Written by `make witness` with --record.
release: "1.2.0"
kubernetes: v1.34.3
denyingFacts: 98
facts:
  Kafka/authentication-type-refused: {outcome: confirmed, evidence: a failure in its status}
  Kafka/bootstrap-host-required: {outcome: confirmed, evidence: a failure in its status}
  Kafka/broker-cert-chain-and-key-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/class-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/config-kafka-replication-with-replicas: {outcome: not-shown, evidence: it is about other releases}
  Kafka/configuration-brokers-required: {outcome: confirmed, evidence: a failure in its status}
  Kafka/cpu-refused-without-enabled: {outcome: not-shown, evidence: it is about other releases}
  Kafka/create-bootstrap-service-refused: {outcome: confirmed, evidence: a failure in its status}
  Kafka/external-traffic-policy-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/host-refused: {outcome: confirmed, evidence: the server refuses its ingresses}
  Kafka/host-template-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/id-required-without-enabled: {outcome: not-shown, evidence: it is about other releases}
  Kafka/id-unique-without-enabled: {outcome: not-shown, evidence: it is about other releases}
  Kafka/ip-family-policy-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/kafka-config-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/kafka-config-map-key-ref-name-required: {outcome: confirmed, evidence: a failure in its status}
  Kafka/kafka-jvm-options-kafka-heap: {outcome: not-shown, evidence: it takes a running pod}
  Kafka/kafka-labels-refused: {outcome: confirmed, evidence: a failure in its status}
  Kafka/kafka-name-fits: {outcome: confirmed, evidence: the server refuses its networkpolicies}
  Kafka/kafka-storage-size-grow-only: {outcome: not-shown, evidence: it takes another install or cluster}
  Kafka/kafka-storage-size-required: {outcome: not-shown, evidence: it is about other releases}
  Kafka/kafka-storage-type-immutable: {outcome: not-shown, evidence: it takes another install or cluster}
  Kafka/kraft-required: {outcome: not-shown, evidence: it is about other releases}
  Kafka/labels-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/labels-refused: {outcome: confirmed, evidence: a failure in its status}
  Kafka/listeners-name-unique: {outcome: confirmed, evidence: a failure in its status}
  Kafka/listeners-port-refused: {outcome: confirmed, evidence: a failure in its status}
  Kafka/listeners-port-unique: {outcome: confirmed, evidence: a failure in its status}
  Kafka/load-balancer-source-ranges-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/min-available-ratio-per-volume-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/mount-path-allowed: {outcome: confirmed, evidence: a failure in its status}
  Kafka/name-fits-with-zookeeper: {outcome: not-shown, evidence: it is about other releases}
  Kafka/name-fits-without-internal: {outcome: confirmed, evidence: the server refuses its services}
  Kafka/node-pools-required: {outcome: not-shown, evidence: it is about other releases}
  Kafka/parent-refs-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/parent-refs-required: {outcome: confirmed, evidence: a failure in its status}
  Kafka/per-broker-labels-template-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/preferred-node-port-address-type-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/replicas-minimum: {outcome: not-shown, evidence: it is about other releases}
  Kafka/tls-refused: {outcome: confirmed, evidence: a failure in its status}
  Kafka/use-service-dns-domain-forbidden: {outcome: confirmed, evidence: a failure in its status}
  Kafka/zookeeper-required: {outcome: not-shown, evidence: it is about other releases}
  KafkaBridge/jvm-options-kafka-heap: {outcome: not-shown, evidence: it takes a running pod}
  KafkaBridge/kafka-bridge-labels-refused: {outcome: confirmed, evidence: a failure in its status}
  KafkaBridge/kafka-bridge-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  KafkaBridge/kafka-connect-certificate-and-key-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaBridge/kafka-connect-config-forbidden: {outcome: confirmed, evidence: a failure in its status}
  KafkaBridge/kafka-connect-config-map-key-ref-name-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaBridge/kafka-connect-username-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaBridge/labels-refused: {outcome: confirmed, evidence: a failure in its status}
  KafkaBridge/mount-path-allowed-3: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/group-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/image-refused: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/jvm-options-kafka-heap: {outcome: not-shown, evidence: it takes a running pod}
  KafkaConnect/kafka-connect-certificate-and-key-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/kafka-connect-config-forbidden: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/kafka-connect-config-map-key-ref-name-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/kafka-connect-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  KafkaConnect/kafka-connect-username-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/kafka-node-pool-labels-refused: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/labels-refused: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/mount-path-allowed-3: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/name-fits-with-build: {outcome: confirmed, evidence: the server refuses its configmaps}
  KafkaConnect/plugins-name-unique: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnect/url-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaConnector/kafka-connector-cluster-required: {outcome: not-shown, evidence: it takes a running pod}
  KafkaConnector/kafka-connector-config-forbidden: {outcome: not-shown, evidence: it takes a running pod}
  KafkaMirrorMaker2/connect-cluster-allowed: {outcome: not-shown, evidence: no example was found}
  KafkaMirrorMaker2/jvm-options-kafka-heap: {outcome: not-shown, evidence: it takes a running pod}
  KafkaMirrorMaker2/kafka-connect-config-forbidden: {outcome: confirmed, evidence: a failure in its status}
  KafkaMirrorMaker2/kafka-connect-config-map-key-ref-name-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaMirrorMaker2/kafka-mirror-maker2-certificate-and-key-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaMirrorMaker2/kafka-mirror-maker2-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  KafkaMirrorMaker2/kafka-mirror-maker2-username-required: {outcome: confirmed, evidence: a failure in its status}
  KafkaMirrorMaker2/kafka-node-pool-labels-refused: {outcome: confirmed, evidence: a failure in its status}
  KafkaMirrorMaker2/labels-refused: {outcome: confirmed, evidence: a failure in its status}
  KafkaMirrorMaker2/mount-path-allowed-3: {outcome: confirmed, evidence: a failure in its status}
  KafkaNodePool/cpu-refused: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/id-required: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/id-unique: {outcome: confirmed, evidence: the server refuses its pods}
  KafkaNodePool/jvm-options-kafka-heap: {outcome: not-shown, evidence: it takes a running pod}
  KafkaNodePool/kafka-node-pool-cluster-required: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/kafka-node-pool-labels-refused: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/kafka-node-pool-name-fits: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/labels-refused: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/mount-path-allowed-3: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/roles-required: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/storage-size-grow-only: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/storage-size-required: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/storage-type-immutable: {outcome: confirmed, evidence: an error in the log}
  KafkaNodePool/volumes-required: {outcome: confirmed, evidence: an error in the log}
  KafkaRebalance/brokers-required: {outcome: not-shown, evidence: it takes a running pod}
  KafkaTopic/kafka-topic-config-forbidden: {outcome: not-shown, evidence: it takes another server}
  KafkaTopic/partitions-grow-only: {outcome: not-shown, evidence: it takes another server}
  KafkaTopic/topic-name-immutable: {outcome: not-shown, evidence: it takes another server}
  KafkaUser/name-fits-with-tls: {outcome: not-shown, evidence: it takes another server}
  KafkaUser/resource-name-required: {outcome: not-shown, evidence: it takes another server}
  KafkaUser/secret-key-ref-name-required: {outcome: not-shown, evidence: it takes another server}
