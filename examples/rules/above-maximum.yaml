settings: {cpu: {maxLimit: 8}}
bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      limits: {cpu: 16}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      limits: {cpu: 8}
