bad:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnect
  metadata: {name: demo}
  spec:
    bootstrapServers: demo-kafka-bootstrap:9092
    jvmOptions: {-Xms: 4g, -Xmx: 2g}
good:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnect
  metadata: {name: demo}
  spec:
    bootstrapServers: demo-kafka-bootstrap:9092
    jvmOptions: {-Xms: 2g, -Xmx: 2g}
