bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    tolerations:
    - {key: dedicated, operator: Exists, value: db}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    tolerations:
    - {key: dedicated, operator: Equal, value: db}
