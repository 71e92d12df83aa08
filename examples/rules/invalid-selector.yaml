bad:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: demo}
  spec:
    selector:
      matchExpressions:
      - {key: tier, operator: In}
good:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: demo}
  spec:
    selector:
      matchExpressions:
      - {key: tier, operator: Exists}
