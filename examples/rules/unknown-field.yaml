bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    tolerations:
    - {key: gpu, operator: Exists, efect: NoSchedule}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    tolerations:
    - {key: gpu, operator: Exists, effect: NoSchedule}
