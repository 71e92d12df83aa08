bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {memory: 512m}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {memory: 512Mi}
