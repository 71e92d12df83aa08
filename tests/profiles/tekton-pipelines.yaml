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
  - {set: {spec: {params: [{name: mode}], stepTemplate: {image: "golang:1.24"}, steps: [{script: go build, onError: $(params.mode)}]}}}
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
- good:
    apiVersion: tekton.dev/v1
    kind: Pipeline
    metadata: {name: release, namespace: ci}
    spec:
      workspaces: [{name: code}]
      tasks: [{name: fetch, taskRef: &clone {name: clone}, params: &url [{name: url, value: a}], workspaces: &out [{name: out, workspace: code}]}]
  edits:
  - set: {}
    files:
    - &cloning
      apiVersion: tekton.dev/v1
      kind: Task
      metadata: {name: clone, namespace: ci}
      spec: {params: [{name: url}, {name: depth, default: ""}], workspaces: [{name: out}, {name: keys, optional: true}], steps: [{image: git}]}
  - {set: {spec: {tasks: [{name: fetch, taskRef: *clone, workspaces: *out}]}}, files: [*cloning], finds: "warn spec.tasks[0].taskRef.name reference-mismatch"}
  - {set: {spec: {tasks: [{name: fetch, taskRef: *clone, workspaces: *out, matrix: {params: [{name: url, value: [a, b]}]}}]}}, files: [*cloning]}
  - {set: {spec: {tasks: [{name: fetch, taskRef: *clone, params: *url}]}}, files: [*cloning], finds: "warn spec.tasks[0].taskRef.name reference-mismatch"}
  - {set: {spec: {tasks: [{name: fetch, taskRef: *clone, params: [{name: url, value: $(params.url)}]}]}}, finds: "deny spec.tasks[0].params[0].value undeclared-name"}
  - {set: {spec: {params: [{name: url}], tasks: [{name: fetch, taskRef: *clone, params: [{name: url, value: $(params.url)}]}]}}}
  - {set: {spec: {tasks: &embedded [{name: a, taskSpec: &script {steps: [{image: git, script: git clone $(params.url)}]}}]}}, finds: "deny spec.tasks[0].taskSpec.steps[0].script undeclared-name"}
  - {set: {spec: {params: [{name: url}], tasks: *embedded}}}
  - {set: {spec: {tasks: [{name: a, taskSpec: {steps: &writing [{image: git, script: git describe > $(results.tag.path)}]}}]}}, finds: "deny spec.tasks[0].taskSpec.steps[0].script undeclared-name"}
  - {set: {spec: {results: [{name: tag, value: $(tasks.a.results.tag)}], tasks: [{name: a, taskSpec: {results: [{name: tag}], steps: *writing}}]}}}
  - {set: {spec: {finally: [{name: tell, taskRef: *clone, params: [{name: url, value: [$(tasks.fecth.results.url)]}]}]}}, finds: "deny spec.finally[0].params[0].value[0] undeclared-name"}
  - {set: {spec: {finally: [{name: tell, taskRef: *clone, params: [{name: url, value: $(tasks.status) $(tasks.fetch.status) $(tasks.fetch.results.url)}]}]}}}
  - {set: {spec: {tasks: [{name: a, taskRef: *clone, runAfter: [b]}, {name: b, taskRef: *clone, runAfter: [a]}]}}, finds: "deny spec.tasks[1].runAfter[0] operator-refuses-value"}
- good: {apiVersion: tekton.dev/v1, kind: TaskRun, metadata: {name: once, namespace: ci}, spec: {taskRef: *clone, params: *url, workspaces: [{name: out, emptyDir: {}}]}}
  edits:
  - {set: {}, files: [*cloning]}
  - {set: {spec: {params: null}}, files: [*cloning], finds: warn spec.taskRef.name reference-mismatch}
  - {set: {spec: {taskRef: null, taskSpec: *script}}}
  - {set: {spec: {taskRef: null, taskSpec: *script, params: null}}, finds: "warn spec.taskSpec.steps[0].script undeclared-name"}
- good: {apiVersion: tekton.dev/v1, kind: PipelineRun, metadata: {name: once, namespace: ci}, spec: {params: *url, pipelineSpec: {tasks: *embedded}}}
  edits:
  - {set: {spec: {params: null}}, finds: "warn spec.pipelineSpec.tasks[0].taskSpec.steps[0].script undeclared-name"}
  - {set: {spec: {pipelineSpec: {tasks: [{name: a, taskRef: *clone, params: [{name: url, value: $(params.uri)}]}]}}}, finds: "warn spec.pipelineSpec.tasks[0].params[0].value undeclared-name"}
- good: *cloning
  edits:
  - {set: {spec: {params: null, steps: [{image: git, args: [$(params.url)]}]}}, finds: "deny spec.steps[0].args[0] undeclared-name"}
  - {set: {spec: {results: [{name: tag}], steps: [{image: git, args: [$(params.url), $(workspaces.out.path), $(results.tag.path)]}]}}}
  - {set: {spec: {steps: *writing}}, finds: "deny spec.steps[0].script undeclared-name"}
  - {set: {spec: {results: [{name: tag}], steps: *writing}}}
  - {set: {spec: {steps: [{image: git, args: [$(results.tag.path)]}]}}, finds: "warn spec.steps[0].args[0] undeclared-name"}
  - {set: {spec: {steps: [{image: git, workingDir: $(workspaces.source.path)}]}}, finds: "warn spec.steps[0].workingDir undeclared-name"}
