bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    securityContext: {privileged: true, allowPrivilegeEscalation: false}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec:
    securityContext: {privileged: false, allowPrivilegeEscalation: false}
