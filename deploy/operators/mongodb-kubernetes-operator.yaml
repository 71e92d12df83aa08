# Written by `make generate`; an edit here is lost.
# Before you apply it, point `module` at your copy. docs/rolling-out.md has the steps.
# For a trial, set `mode: monitor` first: nothing is then denied or added.
# The -defaults policy adds nothing until its settings get, say, `memory: {defaultLimit: 1Gi}`.
# The audit scanner passes over a policy that names a version or resource which your cluster lacks;
# admission works regardless. `cr-preflight manifests` fits the rules to your cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cr-preflight-mongodb-kubernetes-operator-audit
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
rules:
- apiGroups: [mongodbcommunity.mongodb.com]
  resources: [mongodbcommunity]
  verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cr-preflight-mongodb-kubernetes-operator-audit
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
roleRef:
  kind: ClusterRole
  name: cr-preflight-mongodb-kubernetes-operator-audit
  apiGroup: rbac.authorization.k8s.io
subjects:
- kind: ServiceAccount
  name: audit-scanner
  namespace: kubewarden
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-mongodb-kubernetes-operator-defaults
  labels:
    app.kubernetes.io/component: defaults
    app.kubernetes.io/name: cr-preflight
spec:
  backgroundAudit: false
  failurePolicy: Ignore
  matchConditions:
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
  - name: not-a-restore
    expression: "!(request.userInfo.username in ['system:serviceaccount:velero:velero'])"
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: true
  policyServer: default
  rules:
  - apiGroups: [mongodbcommunity.mongodb.com]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [mongodbcommunity]
  settings:
    rules:
      "*": "off"
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-mongodb-kubernetes-operator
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
  matchPolicy: Equivalent
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: false
  policyServer: default
  rules:
  - apiGroups: [mongodbcommunity.mongodb.com]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [mongodbcommunity]
  settings: {}
