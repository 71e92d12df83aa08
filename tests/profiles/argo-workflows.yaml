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
  - set: {spec: {workflowSpec: &broken {templates: [{name: main, dag: {tasks: [{name: send, template: run, dependencies: [fetch]}]}}, *run]}}}
    finds: warn spec.workflowSpec.templates[0].dag.tasks[0].dependencies[0] operator-refuses-value
  - set: {spec: {workflowSpec: {templates: null, workflowTemplateRef: {name: report}}}}
    cluster: [{apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: {name: cleanup, namespace: batch}}]
    finds: warn spec.workflowSpec.workflowTemplateRef.name missing-reference
- good: {apiVersion: argoproj.io/v1alpha1, kind: WorkflowTemplate, metadata: {name: report, namespace: batch}, spec: *spec}
  edits: &edits
  - {set: {spec: {onExit: tidy}}, finds: warn spec.onExit operator-refuses-value}
  - {set: {spec: *broken}, finds: "warn spec.templates[0].dag.tasks[0].dependencies[0] operator-refuses-value"}
- good: {apiVersion: argoproj.io/v1alpha1, kind: ClusterWorkflowTemplate, metadata: {name: report}, spec: *spec}
  edits: *edits
