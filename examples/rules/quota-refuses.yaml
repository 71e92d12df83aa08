cluster:
- kind: ResourceQuota
  metadata: {name: team, namespace: shop}
  spec: {hard: {requests.memory: 8Gi}}
bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi}
    resources: {requests: {memory: 4Gi}}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi}
    resources: {requests: {memory: 2Gi}}
