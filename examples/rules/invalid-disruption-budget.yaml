bad:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: demo}
  spec:
    maxUnavailable: 150%
good:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: demo}
  spec:
    maxUnavailable: 50%
