bad:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata:
    name: orders
  spec: {partitions: 3}
good:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata:
    name: orders
    labels: {strimzi.io/cluster: demo}
  spec: {partitions: 3}
