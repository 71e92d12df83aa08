bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    volumes:
    - name: keys
      secret: {secretName: keys, defaultMode: 644}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    volumes:
    - name: keys
      secret: {secretName: keys, defaultMode: 420}
