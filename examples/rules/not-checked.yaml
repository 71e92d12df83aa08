settings: {lookups: [Node]}
cluster: null
bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    replicas: 3
    nodeSelector: {disk: ssd}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    replicas: 3
