cluster:
- kind: Deployment
  metadata: {name: cockroach-operator, namespace: shop}
  spec:
    template:
      spec:
        containers:
        - name: cockroach-operator
          image: cockroachdb/cockroach-operator:v2.10.0
          env: [{name: RELATED_IMAGE_COCKROACH_v22_2_2, value: "cockroachdb/cockroach:v22.2.2"}]
bad:
  apiVersion: crdb.cockroachlabs.com/v1alpha1
  kind: CrdbCluster
  metadata: {name: demo, namespace: shop}
  spec:
    nodes: 3
    dataStore: {pvc: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}}
    cockroachDBVersion: v22.2.9
good:
  apiVersion: crdb.cockroachlabs.com/v1alpha1
  kind: CrdbCluster
  metadata: {name: demo, namespace: shop}
  spec:
    nodes: 3
    dataStore: {pvc: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}}
    cockroachDBVersion: v22.2.2
