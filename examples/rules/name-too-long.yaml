bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata:
    name: orders-database-for-the-european-production-environment
  spec: {instances: 3, storage: {size: 10Gi}}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata:
    name: orders-eu-production
  spec: {instances: 3, storage: {size: 10Gi}}
