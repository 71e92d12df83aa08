- good:
    apiVersion: argoproj.io/v1alpha1
    kind: CronWorkflow
    metadata: {name: report, namespace: batch}
    spec:
      schedules: [0 6 * * *]
      timezone: Europe/Oslo
      workflowSpec: &spec
        entrypoint: main
        templates:
        - {name: main, dag: {tasks: [{name: fetch, template: run}, {name: send, template: run, dependencies: [fetch]}]}}
        - &run {name: run, container: {image: "report:1"}}
  edits:
  - {set: {spec: {timezone: Europe/Olso}}, finds: deny spec.timezone operator-refuses-value}
  - {set: {spec: {workflowSpec: {entrypoint: mian}}}, finds: warn spec.workflowSpec.entrypoint operator-refuses-value}
  - set: {spec: {workflowSpec: {templates: &greeting [{name: main, container: {image: busybox, args: ["{{ workflow.parameters.audience }}"]}}]}}}
    finds: deny spec.workflowSpec.templates[0].container.args[0] undeclared-name
  - set: {spec: {workflowSpec: {templates: *greeting, arguments: {parameters: [{name: audience, value: all}]}}}}
  - set: {spec: {suspend: true, workflowSpec: {templates: *greeting}}}
    finds: warn spec.workflowSpec.templates[0].container.args[0] undeclared-name
  - set: {spec: {workflowSpec: &broken {templates: [{name: main, dag: {tasks: [{name: send, template: run, dependencies: [fetch]}]}}, *run]}}}
    finds: warn spec.workflowSpec.templates[0].dag.tasks[0].dependencies[0] operator-refuses-value
  - set: {spec: {workflowSpec: {templates: null, workflowTemplateRef: {name: report}}}}
    cluster: [{apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: {name: cleanup, namespace: batch}}]
    finds: warn spec.workflowSpec.workflowTemplateRef.name missing-reference
- good: {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: {name: report, namespace: batch}, spec: *spec}
  edits: &edits
  - {set: {spec: {templates: *greeting}}}
  - set: {spec: {templates: [{name: main, inputs: {parameters: [{name: day, value: a}]}, script: {image: busybox, source: "echo {{inputs.parameters.day}} {{inputs.parameters.month}}"}}]}}
    finds: warn spec.templates[0].script.source undeclared-name
  - set: {spec: {templates: [{name: main, steps: [[{name: a, template: run}], [{name: b, template: run, when: "{{steps.a.status}} == {{steps.c.status}}"}]]}, *run]}}
    finds: warn spec.templates[0].steps[1][0].when undeclared-name
  - set: {spec: {templates: [{name: main, dag: {tasks: [{name: a, template: run}, {name: b, template: run, depends: a, when: "{{tasks.c.status}} == Failed"}]}}, *run]}}
    finds: warn spec.templates[0].dag.tasks[1].when undeclared-name
  - set: {spec: {templates: [{name: main, dag: {tasks: [{name: a, template: run}, {name: b, template: run, depends: a, when: "{{tasks.a.outputs.result}} == {{tasks.name}}"}]}}, *run]}}
  - {set: {spec: {onExit: tidy}}, finds: warn spec.onExit operator-refuses-value}
  - {set: {spec: *broken}, finds: "warn spec.templates[0].dag.tasks[0].dependencies[0] operator-refuses-value"}
- good: {apiVersion: argoproj.io/v1alpha1, kind: ClusterWorkflowTemplate, metadata: {name: report}, spec: *spec}
  edits: *edits
- good:
    apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {name: report, namespace: batch}
    spec:
      entrypoint: main
      arguments: {parameters: [{name: day, value: monday}]}
      templates:
      - {name: main, steps: [[{name: first, template: print, arguments: {parameters: [{name: text, value: "{{workflow.parameters.day}}"}]}}]]}
      - &print {name: print, inputs: {parameters: [{name: text}, {name: suffix, default: ""}]}, container: &echo {image: busybox, args: ["{{inputs.parameters.text}}"]}}
  edits:
  - {set: {spec: {arguments: null}}, finds: "warn spec.templates[0].steps[0][0].arguments.parameters[0].value undeclared-name"}
  - {set: {spec: {templates: [{name: main, container: *echo}]}}, finds: "warn spec.templates[0].container.args[0] undeclared-name"}
  - {set: {spec: {templates: [{name: main, steps: [[{name: first, template: print}]]}, *print]}}, finds: "warn spec.templates[1].inputs.parameters[0] operator-refuses-value"}
  - {set: {spec: {templates: [{name: main, steps: [[{name: first, template: show}]]}]}}, finds: "warn spec.templates[0].steps[0][0].template operator-refuses-value"}
  - set: {spec: {templates: [{name: main, dag: {tasks: [{name: a, template: main, depends: b}, {name: b, template: main, depends: a.Failed}]}}]}}
    finds: "warn spec.templates[0].dag.tasks[1].depends operator-refuses-value"
  - set: {spec: {templates: [{name: main, steps: [[{name: first, templateRef: {name: library, template: show}}]]}]}}
    cluster: [{apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: {name: library, namespace: batch}, spec: {templates: [*print]}}]
    finds: "warn spec.templates[0].steps[0][0].templateRef.template reference-mismatch"
  - set: &calling {spec: {templates: [{name: main, steps: [[{name: first, templateRef: {name: library, template: print}}]]}]}}
    cluster: [{apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: &library {name: library, namespace: batch}, spec: {templates: [*print]}}]
    finds: &unfit "warn spec.templates[0].steps[0][0].templateRef.name reference-mismatch"
  - set: *calling
    cluster: [&mounting {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: *library, spec: {volumes: &work [{name: work, emptyDir: {}}], templates: [{name: print, container: {image: busybox, volumeMounts: [{name: work, mountPath: /work}]}}]}}]
    finds: *unfit
  - {set: {spec: {volumes: *work, templates: [{name: main, steps: [[{name: first, templateRef: {name: library, template: print}}]]}]}}, cluster: [*mounting]}
  - set: {spec: {templates: null, entrypoint: null, workflowTemplateRef: {name: library}}}
    cluster: [{apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: *library, spec: {arguments: {parameters: [{name: day}, {name: month}]}}}]
    finds: warn spec.workflowTemplateRef.name reference-mismatch
