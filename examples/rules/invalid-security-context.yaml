bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    securityContext: {privileged: true, allowPrivilegeEscalation: false}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    image: widget:1.0
    securityContext: {privileged: false, allowPrivilegeEscalation: false}
