bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    podSelector:
      matchExpressions:
      - {key: tier, operator: In}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    podSelector:
      matchExpressions:
      - {key: tier, operator: Exists}
