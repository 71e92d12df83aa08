bad:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: demo}
  spec:
    mode: deployment
    volumeClaimTemplates:
    - metadata: {name: queue}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
good:
  apiVersion: opentelemetry.io/v1beta1
  kind: OpenTelemetryCollector
  metadata: {name: demo}
  spec:
    mode: statefulset
    volumeClaimTemplates:
    - metadata: {name: queue}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
