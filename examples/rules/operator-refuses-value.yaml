bad:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {name: brokers, labels: {strimzi.io/cluster: demo}}
  spec:
    replicas: 3
    roles: [broker]
    storage:
      type: jbod
      volumes:
      - {id: 0, type: persistent-claim, size: 10Gi}
      - {id: 0, type: persistent-claim, size: 10Gi}
good:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {name: brokers, labels: {strimzi.io/cluster: demo}}
  spec:
    replicas: 3
    roles: [broker]
    storage:
      type: jbod
      volumes:
      - {id: 0, type: persistent-claim, size: 10Gi}
      - {id: 1, type: persistent-claim, size: 10Gi}
