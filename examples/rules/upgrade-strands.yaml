cluster:
- apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: orders, namespace: shop}
  spec: {kafka: {version: 3.7.1}}
old:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: strimzi-cluster-operator, namespace: shop}
  spec:
    selector: {matchLabels: {name: strimzi}}
    template:
      metadata: {labels: {name: strimzi}}
      spec:
        containers:
        - {name: strimzi-cluster-operator, image: "strimzi/operator:0.43.0"}
bad:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: strimzi-cluster-operator, namespace: shop}
  spec:
    selector: {matchLabels: {name: strimzi}}
    template:
      metadata: {labels: {name: strimzi}}
      spec:
        containers:
        - {name: strimzi-cluster-operator, image: "strimzi/operator:0.45.0"}
good:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: strimzi-cluster-operator, namespace: shop}
  spec:
    selector: {matchLabels: {name: strimzi}}
    template:
      metadata: {labels: {name: strimzi}}
      spec:
        containers:
        - {name: strimzi-cluster-operator, image: "strimzi/operator:0.44.0"}
