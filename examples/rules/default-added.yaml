settings: {cpu: {defaultLimit: 2}}
bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {cpu: 500m}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    resources:
      requests: {cpu: 500m}
      limits: {cpu: 1}
