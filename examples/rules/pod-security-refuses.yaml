cluster:
- kind: Namespace
  metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}
bad:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo, namespace: shop}
  spec:
    containers:
    - name: app
      image: app:1.0
      securityContext: {privileged: true}
good:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo, namespace: shop}
  spec:
    containers:
    - name: app
      image: app:1.0
