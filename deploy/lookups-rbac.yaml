# Written by `make generate`; an edit here is lost.
# Lets policy-server read what look-ups need. The subject must be your PolicyServer's ServiceAccount.
# Look-ups stay off until lookups.patch is applied.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cr-preflight-lookups
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
rules:
- apiGroups: [""]
  resources: [namespaces, serviceaccounts]
  verbs: [get]
- apiGroups: [""]
  resources: [nodes, limitranges, resourcequotas]
  verbs: [list, watch]
- apiGroups: [apps]
  resources: [deployments]
  verbs: [list, watch]
- apiGroups: [kafka.strimzi.io]
  resources: [kafkanodepools]
  verbs: [list, watch]
- apiGroups: [node.k8s.io]
  resources: [runtimeclasses]
  verbs: [get]
- apiGroups: [operators.coreos.com]
  resources: [operatorgroups]
  verbs: [list, watch]
- apiGroups: [scheduling.k8s.io]
  resources: [priorityclasses]
  verbs: [get]
- apiGroups: [storage.k8s.io]
  resources: [storageclasses]
  verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cr-preflight-lookups
  labels:
    app.kubernetes.io/component: rbac
    app.kubernetes.io/name: cr-preflight
roleRef:
  kind: ClusterRole
  name: cr-preflight-lookups
  apiGroup: rbac.authorization.k8s.io
subjects:
- kind: ServiceAccount
  name: policy-server
  namespace: kubewarden
