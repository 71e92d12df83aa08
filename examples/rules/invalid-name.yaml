bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata:
    name: orders.eu
  spec: {instances: 3, storage: {size: 10Gi}}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata:
    name: orders-eu
  spec: {instances: 3, storage: {size: 10Gi}}
