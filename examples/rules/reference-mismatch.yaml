cluster:
- {kind: ConfigMap, metadata: {name: settings, namespace: shop}, data: {log-level: info}}
bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo, namespace: shop}
  spec:
    env: [{name: LEVEL, valueFrom: {configMapKeyRef: {name: settings, key: level}}}]
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo, namespace: shop}
  spec:
    env: [{name: LEVEL, valueFrom: {configMapKeyRef: {name: settings, key: log-level}}}]
