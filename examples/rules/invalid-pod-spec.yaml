bad:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo}
  spec:
    dnsPolicy: None
    containers:
    - {name: app, image: "app:1.0"}
good:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo}
  spec:
    dnsPolicy: ClusterFirst
    containers:
    - {name: app, image: "app:1.0"}
