- good:
    apiVersion: tekton.dev/v1
    kind: Task
    metadata: {name: build, namespace: ci}
    spec:
      workspaces: [{name: source}]
      steps: [&step {name: compile, image: "golang:1.24", script: go build, workspaces: [{name: source}]}]
  edits:
  - {set: {spec: {steps: [*step, *step]}}, finds: "deny spec.steps[1].name operator-refuses-value"}
  - {set: {spec: {workspaces: [{name: src}]}}, finds: "deny spec.steps[0].workspaces[0].name operator-refuses-value"}
  - {set: {spec: {stepTemplate: {image: "golang:1.24"}, steps: [{script: go build, onError: $(params.mode)}]}}}
  - {set: {spec: {steps: [{ref: {name: compile}}]}}}
  - {set: {spec: {sidecars: [{name: cache, image: "redis:7", command: [sh], script: redis-server}]}}}
- good:
    apiVersion: tekton.dev/v1
    kind: Pipeline
    metadata: {name: release, namespace: ci}
    spec:
      workspaces: [{name: source}]
      tasks:
      - &build {name: build, taskRef: {name: build}, workspaces: [{name: source, workspace: source}]}
      - {name: again, taskRef: {name: build}, runAfter: [build]}
  edits:
  - {set: {spec: {tasks: [*build, {name: push, taskRef: {name: push}, runAfter: [biuld]}]}}, finds: "deny spec.tasks[1].runAfter[0] operator-refuses-value"}
  - {set: {spec: {workspaces: [{name: src}]}}, finds: "warn spec.tasks[0].workspaces[0].workspace operator-refuses-value"}
  - {set: {spec: {tasks: [*build]}}, cluster: &tasks [{apiVersion: tekton.dev/v1, kind: Task, metadata: {name: lint, namespace: ci}}], finds: "warn spec.tasks[0].taskRef.name missing-reference"}
  - {set: {spec: {tasks: [{name: build, taskRef: {name: build, kind: ClusterTask}}]}}, cluster: *tasks}
