bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      limits: {cpu: 1, memroy: 1Gi}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      limits: {cpu: 1, memory: 1Gi}
