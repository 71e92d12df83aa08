bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec: {replicas: two}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec: {replicas: 2}
