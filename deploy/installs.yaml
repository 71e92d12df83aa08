# Written by `make generate`; an edit here is lost.
# Judges the profiled operators' own Deployments, and installs through the Operator Lifecycle Manager.
# Before you apply it, point `module` at your copy. docs/rolling-out.md has the steps.
# For a trial, set `mode: monitor` first: nothing is then denied or added.
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-installs
  annotations:
    io.kubewarden.policy.category: Resource validation
    io.kubewarden.policy.severity: medium
  labels:
    app.kubernetes.io/component: judge
    app.kubernetes.io/name: cr-preflight
spec:
  failurePolicy: Ignore
  matchConditions:
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
  - name: not-a-restore
    expression: "!(request.userInfo.username in ['system:serviceaccount:velero:velero'])"
  - name: runs-a-profiled-operator
    expression: >-
      object.spec.template.spec.containers.exists(c, has(c.image) &&
      ['acid/postgres-operator', 'actions-runner-controller', 'altinity/clickhouse-operator',
      'argo-rollouts', 'argocd-operator', 'awx-operator', 'cass-operator', 'cloudnative-pg',
      'cockroach-operator', 'cockroachdb-operator', 'crunchydata/postgres-operator',
      'eck-operator', 'eck-operator-fips', 'eck-operator-ubi', 'eck-operator-ubi-fips',
      'eck-operator-ubi8', 'flink-kubernetes-operator', 'gha-runner-scale-set-controller',
      'grafana-operator', 'infinispan/operator', 'jaeger-operator',
      'k8ssandra-operator', 'kedacore/keda', 'kserve-controller', 'kubeflow/training-operator',
      'kuberay/operator', 'mariadb-operator/mariadb-operator', 'minio/operator',
      'mongodb-kubernetes-operator', 'mongodb/mongodb-kubernetes', 'opensearch-operator',
      'opentelemetry-operator', 'opstree/redis-operator',
      'ot-container-kit/redis-operator/redis-operator', 'percona-server-mongodb-operator', 'percona-server-mysql-operator',
      'percona-xtradb-cluster-operator', 'pingcap/tidb-operator', 'prometheus-operator',
      'rabbitmq-cluster-operator', 'rabbitmq/cluster-operator',
      'rabbitmqoperator/cluster-operator', 'redpanda-operator', 'rhoas/observability-operator', 'rook/ceph',
      'scylla-operator', 'solr-operator', 'spark-operator', 'spark-operator/controller',
      'strimzi/operator', 'trainer-controller-manager', 'training-v1/training-operator',
      'training/training-operator', 'victoriametrics/operator',
      'zalando/postgres-operator'].exists(name, c.image.contains(name)))
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: false
  policyServer: default
  rules:
  - apiGroups: [apps]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [deployments]
  settings: {}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cr-preflight-olm-installs-audit
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
rules:
- apiGroups: [operators.coreos.com]
  resources: [clusterserviceversions, subscriptions]
  verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cr-preflight-olm-installs-audit
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
roleRef:
  kind: ClusterRole
  name: cr-preflight-olm-installs-audit
  apiGroup: rbac.authorization.k8s.io
subjects:
- kind: ServiceAccount
  name: audit-scanner
  namespace: kubewarden
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-olm-installs
  annotations:
    io.kubewarden.policy.category: Resource validation
    io.kubewarden.policy.severity: medium
  labels:
    app.kubernetes.io/component: judge
    app.kubernetes.io/name: cr-preflight
spec:
  failurePolicy: Ignore
  matchConditions:
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
  - name: not-a-restore
    expression: "!(request.userInfo.username in ['system:serviceaccount:velero:velero'])"
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: false
  objectSelector:
    matchExpressions:
    - key: olm.copiedFrom
      operator: DoesNotExist
  policyServer: default
  rules:
  - apiGroups: [operators.coreos.com]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [clusterserviceversions, subscriptions]
  settings: {}
