old:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo, namespace: shop}
  spec:
    volumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}
bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo, namespace: shop}
  spec:
    volumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo, namespace: shop}
  spec:
    volumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 30Gi}}}
