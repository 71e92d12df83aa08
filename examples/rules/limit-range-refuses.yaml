cluster:
- kind: LimitRange
  metadata: {name: defaults, namespace: shop}
  spec: {limits: [{type: Container, default: {memory: 512Mi}}]}
bad:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo, namespace: shop}
  spec:
    containers:
    - name: app
      image: app:1.0
      resources: {requests: {memory: 1Gi}}
good:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo, namespace: shop}
  spec:
    containers:
    - name: app
      image: app:1.0
      resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}
