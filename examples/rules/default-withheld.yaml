settings: {memory: {defaultLimit: 1Gi}}
bad:
  apiVersion: v1
  kind: Pod
  metadata: {name: orders}
  spec:
    containers:
    - name: app
      image: registry.example.com/orders:1.0
      args: [-Xmx4g]
good:
  apiVersion: v1
  kind: Pod
  metadata: {name: orders}
  spec:
    containers:
    - name: app
      image: registry.example.com/orders:1.0
      args: [-Xmx4g]
      resources: {limits: {memory: 6Gi}}
