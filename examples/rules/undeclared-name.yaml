bad:
  apiVersion: tekton.dev/v1
  kind: Task
  metadata: {name: clone}
  spec:
    steps:
    - {name: clone, image: alpine/git, args: [clone, $(params.url)]}
good:
  apiVersion: tekton.dev/v1
  kind: Task
  metadata: {name: clone}
  spec:
    params: [{name: url}]
    steps:
    - {name: clone, image: alpine/git, args: [clone, $(params.url)]}
