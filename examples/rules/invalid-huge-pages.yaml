bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    resources:
      limits: {memory: 1Gi, hugepages-2Mi: 5Mi}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    resources:
      limits: {memory: 1Gi, hugepages-2Mi: 6Mi}
