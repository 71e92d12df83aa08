cluster:
- {kind: StorageClass, metadata: {name: standard}}
bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi, storageClass: fast}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi, storageClass: standard}
