bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo}
  spec:
    instances: 3
    storage: {storageClass: fast}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo}
  spec:
    instances: 3
    storage: {storageClass: fast, size: 10Gi}
