bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    sidecars:
    - {name: log_shipper, image: "shipper:1.0"}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    sidecars:
    - {name: log-shipper, image: "shipper:1.0"}
