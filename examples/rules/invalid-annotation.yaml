bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    podAnnotations: {example.com/metrics/port: "9090"}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    podAnnotations: {example.com/metrics-port: "9090"}
