bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    volumeMounts:
    - {name: config, mountPath: /etc/app.conf, subPath: /app.conf}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    volumeMounts:
    - {name: config, mountPath: /etc/app.conf, subPath: app.conf}
