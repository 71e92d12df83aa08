bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {memory: 1Gi}
      limits: {memory: 1G}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {memory: 1Gi}
      limits: {memory: 1Gi}
