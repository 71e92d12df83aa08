settings: {memory: {maxLimitRequestRatio: 4}}
bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {memory: 256Mi}
      limits: {memory: 4Gi}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {memory: 1Gi}
      limits: {memory: 4Gi}
