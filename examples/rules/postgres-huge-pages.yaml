cluster:
- {kind: Node, metadata: {name: node-a}, status: {allocatable: {hugepages-2Mi: 1Gi}}}
bad:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo}
  spec:
    instances: 3
    storage: {size: 10Gi}
    resources: {limits: {memory: 1Gi}}
good:
  apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: demo}
  spec:
    instances: 3
    storage: {size: 10Gi}
    resources: {limits: {memory: 1Gi, hugepages-2Mi: 256Mi}}
