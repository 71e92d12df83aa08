bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    template:
      metadata:
        annotations: {example.com/metrics/port: "9090"}
      spec:
        containers: [{name: app, image: app}]
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    template:
      metadata:
        annotations: {example.com/metrics-port: "9090"}
      spec:
        containers: [{name: app, image: app}]
