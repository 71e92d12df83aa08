bad:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: demo}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 0Gi}}
good:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: demo}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
