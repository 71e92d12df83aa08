# Written by `make generate`; an edit here is lost.
# Before you apply it, point `module` at your copy. docs/rolling-out.md has the steps.
# For a trial, set `mode: monitor` first: nothing is then denied or added.
# The -defaults policy adds nothing until its settings get, say, `memory: {defaultLimit: 1Gi}`.
# The audit scanner passes over a policy that names a version or resource which your cluster lacks;
# admission works regardless. `cr-preflight manifests` fits the rules to your cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cr-preflight-flux-audit
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
rules:
- apiGroups: [helm.toolkit.fluxcd.io]
  resources: [helmreleases]
  verbs: [list]
- apiGroups: [kustomize.toolkit.fluxcd.io]
  resources: [kustomizations]
  verbs: [list]
- apiGroups: [notification.toolkit.fluxcd.io]
  resources: [alerts, providers, receivers]
  verbs: [list]
- apiGroups: [source.toolkit.fluxcd.io]
  resources: [gitrepositories, ocirepositories, helmrepositories, helmcharts]
  verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cr-preflight-flux-audit
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
roleRef:
  kind: ClusterRole
  name: cr-preflight-flux-audit
  apiGroup: rbac.authorization.k8s.io
subjects:
- kind: ServiceAccount
  name: audit-scanner
  namespace: kubewarden
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-flux-defaults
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
  - apiGroups: [helm.toolkit.fluxcd.io]
    apiVersions: [v2beta1, v2beta2, v2]
    operations: [CREATE, UPDATE]
    resources: [helmreleases]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    apiVersions: [v1beta2, v1]
    operations: [CREATE, UPDATE]
    resources: [kustomizations]
  - apiGroups: [notification.toolkit.fluxcd.io]
    apiVersions: [v1beta1, v1beta2, v1]
    operations: [CREATE, UPDATE]
    resources: [receivers]
  - apiGroups: [notification.toolkit.fluxcd.io]
    apiVersions: [v1beta1, v1beta2, v1beta3]
    operations: [CREATE, UPDATE]
    resources: [alerts, providers]
  - apiGroups: [source.toolkit.fluxcd.io]
    apiVersions: [v1beta2, v1]
    operations: [CREATE, UPDATE]
    resources: [gitrepositories, ocirepositories, helmrepositories, helmcharts]
  settings:
    rules:
      "*": "off"
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-flux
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
  matchPolicy: Exact
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: false
  policyServer: default
  rules:
  - apiGroups: [helm.toolkit.fluxcd.io]
    apiVersions: [v2]
    operations: [CREATE, UPDATE]
    resources: [helmreleases]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [kustomizations]
  - apiGroups: [notification.toolkit.fluxcd.io]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [receivers]
  - apiGroups: [notification.toolkit.fluxcd.io]
    apiVersions: [v1beta3]
    operations: [CREATE, UPDATE]
    resources: [alerts, providers]
  - apiGroups: [source.toolkit.fluxcd.io]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [gitrepositories, ocirepositories, helmrepositories, helmcharts]
  settings: {}
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-flux-v1beta1
  annotations:
    io.kubewarden.policy.category: Resource validation
    io.kubewarden.policy.severity: medium
  labels:
    app.kubernetes.io/component: judge
    app.kubernetes.io/name: cr-preflight
spec:
  backgroundAudit: false
  failurePolicy: Ignore
  matchConditions:
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
  - name: not-a-restore
    expression: "!(request.userInfo.username in ['system:serviceaccount:velero:velero'])"
  matchPolicy: Exact
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: false
  policyServer: default
  rules:
  - apiGroups: [notification.toolkit.fluxcd.io]
    apiVersions: [v1beta1]
    operations: [CREATE, UPDATE]
    resources: [alerts, providers, receivers]
  settings: {}
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-flux-v1beta2
  annotations:
    io.kubewarden.policy.category: Resource validation
    io.kubewarden.policy.severity: medium
  labels:
    app.kubernetes.io/component: judge
    app.kubernetes.io/name: cr-preflight
spec:
  backgroundAudit: false
  failurePolicy: Ignore
  matchConditions:
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
  - name: not-a-restore
    expression: "!(request.userInfo.username in ['system:serviceaccount:velero:velero'])"
  matchPolicy: Exact
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: false
  policyServer: default
  rules:
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    apiVersions: [v1beta2]
    operations: [CREATE, UPDATE]
    resources: [kustomizations]
  - apiGroups: [notification.toolkit.fluxcd.io]
    apiVersions: [v1beta2]
    operations: [CREATE, UPDATE]
    resources: [alerts, providers, receivers]
  - apiGroups: [source.toolkit.fluxcd.io]
    apiVersions: [v1beta2]
    operations: [CREATE, UPDATE]
    resources: [gitrepositories, ocirepositories, helmrepositories, helmcharts]
  settings: {}
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-flux-v2beta1
  annotations:
    io.kubewarden.policy.category: Resource validation
    io.kubewarden.policy.severity: medium
  labels:
    app.kubernetes.io/component: judge
    app.kubernetes.io/name: cr-preflight
spec:
  backgroundAudit: false
  failurePolicy: Ignore
  matchConditions:
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
  - name: not-a-restore
    expression: "!(request.userInfo.username in ['system:serviceaccount:velero:velero'])"
  matchPolicy: Exact
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: false
  policyServer: default
  rules:
  - apiGroups: [helm.toolkit.fluxcd.io]
    apiVersions: [v2beta1]
    operations: [CREATE, UPDATE]
    resources: [helmreleases]
  settings: {}
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-flux-v2beta2
  annotations:
    io.kubewarden.policy.category: Resource validation
    io.kubewarden.policy.severity: medium
  labels:
    app.kubernetes.io/component: judge
    app.kubernetes.io/name: cr-preflight
spec:
  backgroundAudit: false
  failurePolicy: Ignore
  matchConditions:
  - name: not-being-deleted
    expression: "!has(object.metadata.deletionTimestamp)"
  - name: not-a-restore
    expression: "!(request.userInfo.username in ['system:serviceaccount:velero:velero'])"
  matchPolicy: Exact
  mode: protect
  module: registry://registry.example.com/policies/cr-preflight:v0.2.0
  mutating: false
  policyServer: default
  rules:
  - apiGroups: [helm.toolkit.fluxcd.io]
    apiVersions: [v2beta2]
    operations: [CREATE, UPDATE]
    resources: [helmreleases]
  settings: {}
