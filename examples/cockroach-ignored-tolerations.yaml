apiVersion: crdb.cockroachlabs.com/v1alpha1
kind: CrdbCluster
metadata: {name: accounts, namespace: db}
spec:
  nodes: 3
  image: {name: "cockroachdb/cockroach:v21.1.7"}
  dataStore:
    pvc:
      spec:
        accessModes: [ReadWriteOnce]
        volumeMode: Filesystem
        resources:
          requests: {storage: 50Gi}
  # Valid by the CRD, but each takes effect only behind a feature gate of the operator.
  tolerations:
    - {key: dedicated, operator: Equal, value: database, effect: NoSchedule}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - {key: pool, operator: In, values: [database]}
