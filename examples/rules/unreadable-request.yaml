bad:
  - a list, not an object
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
