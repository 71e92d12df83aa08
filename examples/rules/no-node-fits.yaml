cluster:
- {kind: Node, metadata: {name: node-a, labels: {disk: ssd}}}
bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    nodeSelector: {disk: sdd}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    nodeSelector: {disk: ssd}
