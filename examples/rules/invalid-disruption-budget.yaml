bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    podDisruptionBudget: {maxUnavailable: 150%}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    podDisruptionBudget: {maxUnavailable: 50%}
