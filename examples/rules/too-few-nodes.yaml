cluster:
- {kind: Node, metadata: {name: node-a}}
- {kind: Node, metadata: {name: node-b}}
bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 3
    storage: {size: 10Gi}
    affinity: {podAntiAffinityType: required}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo, namespace: shop}
  spec:
    instances: 2
    storage: {size: 10Gi}
    affinity: {podAntiAffinityType: required}
