bad:
  apiVersion: v1
  kind: Service
  metadata: {name: demo}
  spec:
    type: ClusterIP
    ports:
    - {port: 80, nodePort: 30080}
good:
  apiVersion: v1
  kind: Service
  metadata: {name: demo}
  spec:
    type: NodePort
    ports:
    - {port: 80, nodePort: 30080}
