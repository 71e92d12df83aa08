bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    resources:
      limits: {cpu: 1, memroy: 1Gi}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    resources:
      limits: {cpu: 1, memory: 1Gi}
