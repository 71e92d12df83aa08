bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    service:
      spec:
        type: ClusterIP
        ports:
        - {port: 80, nodePort: 30080}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    service:
      spec:
        type: NodePort
        ports:
        - {port: 80, nodePort: 30080}
