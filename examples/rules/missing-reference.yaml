cluster:
- {kind: PriorityClass, metadata: {name: high}}
bad:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo, namespace: shop}
  spec:
    priorityClassName: urgent
    containers: [{name: app, image: "app:1.0"}]
good:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo, namespace: shop}
  spec:
    priorityClassName: high
    containers: [{name: app, image: "app:1.0"}]
