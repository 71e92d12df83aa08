old:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi, storageClass: local}
cluster:
- {kind: StorageClass, metadata: {name: local}, allowVolumeExpansion: false}
bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 20Gi, storageClass: local}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi, storageClass: local}
