settings: {kubernetesVersion: "1.34"}
bad:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo}
  spec:
    containers:
    - name: app
      image: app:1.0
      lifecycle: {preStop: {sleep: {seconds: 60}}}
good:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo}
  spec:
    containers:
    - name: app
      image: app:1.0
      lifecycle: {preStop: {sleep: {seconds: 20}}}
