old:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi}
bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 5Gi}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 20Gi}
