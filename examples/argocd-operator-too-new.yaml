apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: argocd-operator, namespace: operators}
spec:
  name: argocd-operator
  channel: alpha
  source: community-operators
  sourceNamespace: openshift-marketplace
  installPlanApproval: Automatic
  startingCSV: argocd-operator.v0.4.0  # watches batch/v1 CronJobs, served from Kubernetes 1.21
