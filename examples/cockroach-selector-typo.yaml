apiVersion: crdb.cockroachlabs.com/v1alpha1
kind: CrdbCluster
metadata: {name: primary, namespace: db}
spec:
  nodes: 3
  image: {name: "cockroachdb/cockroach:v22.1.2"}
  dataStore:
    pvc:
      spec:
        accessModes: [ReadWriteOnce]
        volumeMode: Filesystem
        resources:
          requests: {storage: 50Gi}
  additionalLabels:
    db: pimary  # the selector below asks for primary
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels: {db: primary}
