cluster:
- kind: Deployment
  metadata: {name: cockroach-operator, namespace: shop}
  spec:
    template:
      spec:
        containers:
        - name: cockroach-operator
          image: cockroachdb/cockroach-operator:v1.7.13
bad:
  apiVersion: crdb.cockroachlabs.com/v1alpha1
  kind: CrdbCluster
  metadata: {name: demo, namespace: shop}
  spec:
    nodes: 3
    dataStore: {pvc: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}}
    image: {name: "cockroachdb/cockroach:v22.2.2"}
    tolerations: [{key: db, operator: Exists}]
good:
  apiVersion: crdb.cockroachlabs.com/v1alpha1
  kind: CrdbCluster
  metadata: {name: demo, namespace: shop}
  spec:
    nodes: 3
    dataStore: {pvc: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}}
    image: {name: "cockroachdb/cockroach:v22.2.2"}
