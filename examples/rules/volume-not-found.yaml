bad:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo}
  spec:
    containers:
    - name: app
      image: app:1.0
      volumeMounts:
      - {name: cahce, mountPath: /cache}
    volumes:
    - {name: cache, emptyDir: {}}
good:
  apiVersion: v1
  kind: Pod
  metadata: {name: demo}
  spec:
    containers:
    - name: app
      image: app:1.0
      volumeMounts:
      - {name: cache, mountPath: /cache}
    volumes:
    - {name: cache, emptyDir: {}}
