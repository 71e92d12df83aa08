bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    resources:
      limits: {memory: 2GB}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    resources:
      limits: {memory: 2Gi}
