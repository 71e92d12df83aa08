old:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo}
  spec:
    instances: 3
    storage: {size: 10Gi}
bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo}
  spec:
    instances: 3
    storage: {size: 10Gi}
    postgresUID: 999
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo}
  spec:
    instances: 3
    storage: {size: 10Gi}
    postgresUID: 26
