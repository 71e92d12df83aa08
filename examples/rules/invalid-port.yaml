bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    ports:
    - {name: prometheus-metrics, containerPort: 9090}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    ports:
    - {name: metrics, containerPort: 9090}
