name: tekton-pipelines
title: Tekton
upstream: {repo: tektoncd/pipeline, tag: v1.15.0}

kinds:
- group: tekton.dev
  kind: Task
  plural: tasks
  versions: [v1, v1beta1]
  source: &task pkg/apis/pipeline/v1/task_validation.go
  leaveAlone: [spec.params, spec.results, "spec.steps[].params", "spec.steps[].ref"]
  # Steps inherit from stepTemplate and from their run, which a default would hide.
  sites:
  - {path: ["spec.(steps|sidecars)[].(computeResources|resources)", spec.stepTemplate.(computeResources|resources)], type: resources, defaults: never}
  constraints:
  - {id: step-name-unique, path: "spec.steps[].name", check: unique, why: Tekton refuses two steps of one name, source: *task}
  - {id: step-name-fits, path: "spec.steps[].name", check: {name: {format: dnsLabel}}, why: it names a container, source: &container pkg/apis/pipeline/v1/container_validation.go}
  - {id: step-image-required, at: "spec.steps[]", path: .image, unless: [{path: [.ref, spec.stepTemplate.image]}], check: required, why: a step needs an image unless it has a ref, source: *container}
  - {id: script-or-command, at: "spec.steps[]", path: .command, when: [{path: .script}], check: forbidden, why: Tekton refuses it beside a script, source: *container}
  - {id: step-ref-alone, at: "spec.steps[]", path: [.image, .command, .args, .script, .env, .volumeMounts], when: [{path: .ref}], check: forbidden, why: a step with a ref takes it from the StepAction, source: *container}
  - {id: step-on-error, path: "spec.steps[].onError", check: {oneOf: [continue, stopAndFail]}, why: Tekton knows no other, source: *container}
  - {id: step-timeout-duration, path: "spec.steps[].timeout", check: {format: duration}, why: &duration Tekton reads it as a Go duration, source: pkg/apis/pipeline/v1/container_types.go}
  - {id: workspace-name-unique, path: "spec.workspaces[].name", check: unique, why: &twice Tekton refuses two workspaces of one name, source: *task}
  - {id: step-workspace-declared, path: "spec.(steps|sidecars)[].workspaces[].name", check: {oneOf: ["<spec.workspaces[].name>"]}, why: a step can use only the Task's workspaces, source: *task}
  - &params {id: param-unique, path: "spec.params[].name", check: unique, severity: warn, why: Tekton refuses two parameters of one name, source: pkg/apis/pipeline/v1/param_types.go}
  - &step-params
    id: params-declared
    at: spec
    path: &step-texts [".steps[].(script|image|workingDir|onError)", ".steps[].(command|args)[]", ".steps[].env[].value", ".steps[].volumeMounts[].(name|mountPath|subPath)"]
    check: {placeholders: {<<: &param {opening: $(params., closing: )}, among: ["<.params[].name>"]}}
    why: Tekton refuses a parameter that is not declared
    fix: list it under params
    source: *task
  - &scripted {id: results-declared, at: spec, path: ".steps[].script", check: {placeholders: {opening: $(results., closing: ), among: ["<.results[].name>"]}}, why: Tekton refuses a script that uses such a result, fix: list it under results, source: *task}
  - {<<: *scripted, id: results-replaced, path: [".steps[].(command|args)[]", ".steps[].env[].value"], severity: warn, why: &literal Tekton leaves the placeholder as it is, source: &replace pkg/reconciler/taskrun/resources/apply.go}
  - {id: workspaces-replaced, at: spec, path: *step-texts, check: {placeholders: {opening: $(workspaces., closing: ), among: ["<.workspaces[].name>"]}}, severity: warn, why: *literal, fix: list it under workspaces, source: *replace}

- group: tekton.dev
  kind: Pipeline
  plural: pipelines
  versions: [v1, v1beta1]
  source: &pipeline pkg/apis/pipeline/v1/pipeline_validation.go
  leaveAlone: [spec.params, spec.results, "spec.(tasks|finally)[].(params|matrix|when|taskRef)", "spec.(tasks|finally)[].taskSpec.(spec|params)"]
  sites:
  - {path: ["spec.(tasks|finally)[].taskSpec.(steps|sidecars)[].(computeResources|resources)", "spec.(tasks|finally)[].taskSpec.stepTemplate.(computeResources|resources)"], type: resources, defaults: never}
  references:
  - id: pipeline-task
    at: spec.(tasks|finally)[]
    unless: [{path: [.taskRef.resolver, .taskRef.bundle, .taskRef.apiVersion]}]
    path: .taskRef.name
    to: Task
    kindFrom: .taskRef.kind
    has: [&bound {path: ".workspaces[].name", among: "$target.spec.workspaces[].name", called: workspace}]
    source: &taskRef pkg/reconciler/taskrun/resources/taskref.go
  - &given
    id: task-params
    at: &callers [spec, "spec.(tasks|finally)[]"]
    unless: &remote [{path: .taskRef.(resolver|bundle|apiVersion)}]
    path: .taskRef.name
    to: Task
    kindFrom: .taskRef.kind
    optional: true
    requires: &all-params
    - path: $target.spec.params[]
      every: true
      any: [{path: .default}, {path: .default, is: [""]}, {path: .type, is: [array]}, {path: .name, is: ["<$here.params[].name>", "<$here.matrix.**.name>"]}]
    why: &no-value it has a parameter with no default that is not given here
    fix: &give add it to params
    source: pkg/reconciler/taskrun/validate_taskrun.go
  - &mounted
    id: task-workspaces
    at: *callers
    unless: *remote
    path: .taskRef.name
    to: Task
    kindFrom: .taskRef.kind
    optional: true
    requires: &all-workspaces [{path: "$target.spec.workspaces[]", every: true, any: [{path: .optional, is: [true]}, {path: .name, is: ["<$here.workspaces[].name>"]}]}]
    why: &unbound it needs a workspace that is not bound here
    fix: &bind add it to workspaces
    source: &binding pkg/workspace/validate.go
  constraints:
  - {id: task-name-unique, path: "spec.(tasks|finally)[].name", check: unique, why: Tekton refuses two tasks of one name, source: *pipeline}
  - {id: task-name-fits, path: "spec.(tasks|finally)[].name", check: {name: {format: dnsLabel}}, why: it becomes part of a TaskRun's name, source: *pipeline}
  - {id: run-after-known, path: "spec.tasks[].runAfter[]", check: {oneOf: ["<spec.(tasks|finally)[].name>"]}, why: a task can wait only for another task of this Pipeline, source: pkg/reconciler/pipeline/dag/dag.go}
  - {id: finally-run-after, path: "spec.finally[].runAfter", check: forbidden, why: final tasks all start together, source: *pipeline}
  - {id: task-ref-or-spec, at: "spec.(tasks|finally)[]", path: .taskSpec, when: [{path: .taskRef}], check: forbidden, why: Tekton refuses it beside taskRef, source: *pipeline}
  - {id: task-required, at: "spec.(tasks|finally)[]", path: .taskRef, unless: [{path: [.taskSpec, .pipelineRef, .pipelineSpec]}], check: required, why: a task needs something to run, fix: set taskRef or taskSpec, source: *pipeline}
  - {id: task-timeout-duration, path: "spec.(tasks|finally)[].timeout", check: {format: duration}, why: *duration, source: pkg/apis/pipeline/v1/pipeline_types.go}
  - {id: pipeline-workspace-unique, path: "spec.workspaces[].name", check: unique, why: *twice, source: *pipeline}
  - {id: task-workspace-declared, path: "spec.(tasks|finally)[].workspaces[].workspace", check: {oneOf: ["<spec.workspaces[].name>"]}, severity: warn, why: a task can use only the workspaces that the Pipeline declares, source: *pipeline}
  - {id: tasks-acyclic, path: spec.tasks, check: {acyclic: {name: .name, dependsOn: ".runAfter[]"}}, why: Tekton refuses such a Pipeline, source: pkg/reconciler/pipeline/dag/dag.go}
  - *params
  - {<<: *step-params, path: &passed [".(tasks|finally)[].params[].value.**", ".(tasks|finally)[].when[].(input|values).**"], source: *pipeline}
  - <<: *step-params
    id: embedded-params-declared
    at: spec.(tasks|finally)[].taskSpec
    check: {placeholders: {<<: *param, among: ["<.params[].name>", "<spec.params[].name>", "<spec.(tasks|finally)[].params[].name>"]}}
    source: *pipeline
  - {<<: *scripted, at: "spec.(tasks|finally)[].taskSpec"}
  - id: result-task-known
    path: ["spec.(tasks|finally)[].params[].value.**", "spec.(tasks|finally)[].when[].(input|values).**", "spec.results[].value"]
    check: {placeholders: {opening: $(tasks., closing: .results., among: ["<spec.(tasks|finally)[].name>", status]}}
    why: Tekton refuses the result of a task that is not in this Pipeline
    fix: name one of its tasks
    source: pkg/apis/pipeline/v1/pipeline_validation.go, pkg/apis/pipeline/v1/pipeline_types.go

- group: tekton.dev
  kind: PipelineRun
  plural: pipelineruns
  versions: [v1, v1beta1]
  source: &run pkg/reconciler/pipelinerun/resources/pipelinerunresolution.go
  leaveAlone: [spec.params, spec.pipelineRef, spec.pipelineSpec.(params|results), "spec.pipelineSpec.(tasks|finally)[].(params|matrix|when|taskRef)"]
  sites:
  - {path: ["spec.pipelineSpec.(tasks|finally)[].taskSpec.(steps|sidecars)[].(computeResources|resources)", "spec.pipelineSpec.(tasks|finally)[].taskSpec.stepTemplate.(computeResources|resources)", "spec.taskRunSpecs[].computeResources"], type: resources, defaults: never}
  # A run's parameters reach all that it embeds. Tools that make runs from templates may add more, so these only warn.
  constraints:
  - &propagated
    <<: *step-params
    at: spec.pipelineSpec
    path: *passed
    check: {placeholders: {<<: *param, among: ["<spec.params[].name>", "<spec.pipelineSpec.params[].name>", "<spec.pipelineSpec.(tasks|finally)[].params[].name>", "<spec.pipelineSpec.(tasks|finally)[].taskSpec.params[].name>"]}}
    severity: warn
    source: pkg/apis/pipeline/v1/pipelinerun_validation.go
  - {<<: *propagated, id: embedded-params-declared, at: "spec.pipelineSpec.tasks[].taskSpec", path: *step-texts}
  references:
  - {id: pipeline, at: spec, unless: &fetched [{path: .pipelineRef.(resolver|bundle)}], path: .pipelineRef.name, to: Pipeline, has: [{path: ".taskRunSpecs[].pipelineTaskName", among: "$target.spec.(tasks|finally)[].name", called: task}], source: *run}
  - {id: pipeline-params, at: spec, unless: *fetched, path: .pipelineRef.name, to: Pipeline, optional: true, requires: *all-params, why: *no-value, fix: *give, source: pkg/reconciler/pipelinerun/resources/validate_params.go}
  - {id: pipeline-workspaces, at: spec, unless: *fetched, path: .pipelineRef.name, to: Pipeline, optional: true, requires: *all-workspaces, why: *unbound, fix: *bind, source: *run}
  - &account {id: service-account, path: [spec.serviceAccountName, spec.taskRunTemplate.serviceAccountName], to: ServiceAccount, source: pkg/pod/creds_init.go}
  - &claim {id: workspace-claim, path: "spec.workspaces[].persistentVolumeClaim.claimName", to: PersistentVolumeClaim, source: &apply pkg/workspace/apply.go}
  - &secret {id: workspace-secret, path: "spec.workspaces[].secret.secretName", to: Secret, source: *apply}
  - &map {id: workspace-config-map, path: "spec.workspaces[].configMap.name", to: ConfigMap, source: *apply}

- group: tekton.dev
  kind: TaskRun
  plural: taskruns
  versions: [v1, v1beta1]
  source: *taskRef
  leaveAlone: [spec.params, spec.taskRef, spec.taskSpec.(params|results), "spec.taskSpec.steps[].(params|ref)"]
  sites:
  - {path: ["spec.taskSpec.(steps|sidecars)[].(computeResources|resources)", spec.taskSpec.stepTemplate.(computeResources|resources), spec.computeResources], type: resources, defaults: never}
  constraints:
  - {<<: *step-params, at: spec.taskSpec, check: {placeholders: {<<: *param, among: ["<.params[].name>", "<spec.params[].name>"]}}, severity: warn, source: pkg/apis/pipeline/v1/taskrun_validation.go}
  references:
  - {id: task, at: spec, unless: *remote, path: .taskRef.name, to: Task, kindFrom: .taskRef.kind, has: [*bound], source: *taskRef}
  - *given
  - *mounted
  - *account
  - *claim
  - *secret
  - *map
