bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    storage:
      accessModes: [RWO]
      resources: {requests: {storage: 10Gi}}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    storage:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 10Gi}}
