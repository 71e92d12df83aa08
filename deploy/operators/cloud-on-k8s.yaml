# Written by `make generate`; an edit here is lost.
# Before you apply it, point `module` at your copy. docs/rolling-out.md has the steps.
# For a trial, set `mode: monitor` first: nothing is then denied or added.
# The -defaults policy adds nothing until its settings get, say, `memory: {defaultLimit: 1Gi}`.
# The audit scanner passes over a policy that names a version or resource which your cluster lacks;
# admission works regardless. `cr-preflight manifests` fits the rules to your cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cr-preflight-cloud-on-k8s-audit
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
rules:
- apiGroups: [agent.k8s.elastic.co]
  resources: [agents]
  verbs: [list]
- apiGroups: [apm.k8s.elastic.co]
  resources: [apmservers]
  verbs: [list]
- apiGroups: [autoscaling.k8s.elastic.co]
  resources: [elasticsearchautoscalers]
  verbs: [list]
- apiGroups: [beat.k8s.elastic.co]
  resources: [beats]
  verbs: [list]
- apiGroups: [elasticsearch.k8s.elastic.co]
  resources: [elasticsearches]
  verbs: [list]
- apiGroups: [enterprisesearch.k8s.elastic.co]
  resources: [enterprisesearches]
  verbs: [list]
- apiGroups: [kibana.k8s.elastic.co]
  resources: [kibanas]
  verbs: [list]
- apiGroups: [logstash.k8s.elastic.co]
  resources: [logstashes]
  verbs: [list]
- apiGroups: [maps.k8s.elastic.co]
  resources: [elasticmapsservers]
  verbs: [list]
- apiGroups: [packageregistry.k8s.elastic.co]
  resources: [packageregistries]
  verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cr-preflight-cloud-on-k8s-audit
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
roleRef:
  kind: ClusterRole
  name: cr-preflight-cloud-on-k8s-audit
  apiGroup: rbac.authorization.k8s.io
subjects:
- kind: ServiceAccount
  name: audit-scanner
  namespace: kubewarden
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-cloud-on-k8s-defaults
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
  - apiGroups: [agent.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [agents]
  - apiGroups: [apm.k8s.elastic.co]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [apmservers]
  - apiGroups: [autoscaling.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [elasticsearchautoscalers]
  - apiGroups: [beat.k8s.elastic.co]
    apiVersions: [v1beta1]
    operations: [CREATE, UPDATE]
    resources: [beats]
  - apiGroups: [elasticsearch.k8s.elastic.co]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [elasticsearches]
  - apiGroups: [enterprisesearch.k8s.elastic.co]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [enterprisesearches]
  - apiGroups: [kibana.k8s.elastic.co]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [kibanas]
  - apiGroups: [logstash.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [logstashes]
  - apiGroups: [maps.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [elasticmapsservers]
  - apiGroups: [packageregistry.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [packageregistries]
  settings:
    rules:
      "*": "off"
---
apiVersion: policies.kubewarden.io/v1
kind: ClusterAdmissionPolicy
metadata:
  name: cr-preflight-cloud-on-k8s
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
  - apiGroups: [agent.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [agents]
  - apiGroups: [apm.k8s.elastic.co]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [apmservers]
  - apiGroups: [autoscaling.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [elasticsearchautoscalers]
  - apiGroups: [beat.k8s.elastic.co]
    apiVersions: [v1beta1]
    operations: [CREATE, UPDATE]
    resources: [beats]
  - apiGroups: [elasticsearch.k8s.elastic.co]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [elasticsearches]
  - apiGroups: [enterprisesearch.k8s.elastic.co]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [enterprisesearches]
  - apiGroups: [kibana.k8s.elastic.co]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [kibanas]
  - apiGroups: [logstash.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [logstashes]
  - apiGroups: [maps.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [elasticmapsservers]
  - apiGroups: [packageregistry.k8s.elastic.co]
    apiVersions: [v1alpha1]
    operations: [CREATE, UPDATE]
    resources: [packageregistries]
  settings: {}
