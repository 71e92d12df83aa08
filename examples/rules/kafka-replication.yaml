cluster:
- kind: Deployment
  metadata: {name: strimzi-cluster-operator}
  spec: {template: {spec: {containers: [{name: strimzi-cluster-operator, image: "strimzi/operator:0.45.0"}]}}}
bad:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: demo}
  spec:
    kafka:
      replicas: 1
      storage: {type: ephemeral}
      config: {offsets.topic.replication.factor: 3}
    zookeeper: {replicas: 1, storage: {type: ephemeral}}
good:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: demo}
  spec:
    kafka:
      replicas: 1
      storage: {type: ephemeral}
      config: {offsets.topic.replication.factor: 1}
    zookeeper: {replicas: 1, storage: {type: ephemeral}}
