bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi}
    resources: {requests: {memory: 1Gi}}
    postgresql: {parameters: {shared_buffers: 2GB}}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi}
    resources: {requests: {memory: 1Gi}}
    postgresql: {parameters: {shared_buffers: 256MB}}
