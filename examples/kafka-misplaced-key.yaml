apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata: {name: clicks, namespace: kafka}
spec:
  kafka:
    replicas: 3
    listeners:
      - {name: plain, port: 9092, type: internal, tls: false}
    storage:
      type: persistent-claim
      size: 10GB  # Kubernetes knows G and Gi
    resources:
      limits:
        cpu: "2"
        memory: 8Gi
        deleteClaim: false  # belongs under storage
  zookeeper:
    replicas: 3
    storage: {type: persistent-claim, size: 5Gi}
