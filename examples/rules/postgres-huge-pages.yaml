cluster:
- {kind: Node, metadata: {name: node-a}, status: {allocatable: {hugepages-2Mi: 1Gi}}}
bad:
  apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PostgresCluster
  metadata: {name: demo}
  spec:
    postgresVersion: 16
    instances:
    - dataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
      resources: {limits: {memory: 1Gi}}
good:
  apiVersion: postgres-operator.crunchydata.com/v1beta1
  kind: PostgresCluster
  metadata: {name: demo}
  spec:
    postgresVersion: 16
    instances:
    - dataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
      resources: {limits: {memory: 1Gi, hugepages-2Mi: 256Mi}}
