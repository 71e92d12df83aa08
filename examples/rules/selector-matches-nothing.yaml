settings:
  profiles:
  - name: widgets
    kinds:
    - {group: example.com, kind: Widget, versions: [v1], references: [{selector: spec.selector, to: Service}]}
cluster:
- {kind: Service, metadata: {name: orders, namespace: shop, labels: {app: orders}}}
bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo, namespace: shop}
  spec:
    selector: {matchLabels: {name: orders}}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo, namespace: shop}
  spec:
    selector: {matchLabels: {app: orders}}
