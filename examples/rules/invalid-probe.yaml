bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    livenessProbe: {httpGet: {port: 8080}, successThreshold: 3}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    livenessProbe: {httpGet: {port: 8080}, successThreshold: 1}
