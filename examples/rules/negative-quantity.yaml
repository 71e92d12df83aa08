bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {cpu: -1}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {cpu: 1}
