bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec: {replica: 2}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec: {replicas: 2}
