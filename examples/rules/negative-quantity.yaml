bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    resources:
      requests: {cpu: -1}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    resources:
      requests: {cpu: 1}
