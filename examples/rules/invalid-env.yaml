bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    env:
    - name: NODE
      valueFrom: {fieldRef: {fieldPath: spec.node}}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    env:
    - name: NODE
      valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
