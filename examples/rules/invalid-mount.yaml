bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    volumeMounts:
    - {name: config, mountPath: /etc/app.conf, subPath: /app.conf}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    volumeMounts:
    - {name: config, mountPath: /etc/app.conf, subPath: app.conf}
