apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: orders, namespace: db}
spec:
  instances: 3
  storage: {size: 20Gi}
  resources:
    requests: {cpu: 250m, memory: 256Mi}
    limits: {cpu: 500m, memory: 128Mi}  # below the request
