apiVersion: crdb.cockroachlabs.com/v1alpha1
kind: CrdbCluster
metadata: {name: reports, namespace: db}
spec:
  nodes: 3
  image: {name: "cockroachdb/cockroach:v24.1.0"}
  dataStore:
    pvc:
      spec:
        accessModes: [ReadWriteOnce]
        volumeMode: Filesystem
        resources:
          requests: {storage: 50Gi}
  resources:
    requests: {cpu: 500m, memory: 2Gi}
    limits: {memory: 2Gi}  # with no CPU limit, the database sizes itself to the whole Node
