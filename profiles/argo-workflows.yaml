name: argo-workflows
title: Argo Workflows
upstream: {repo: argoproj/argo-workflows, tag: v4.1.2}

# Workflows themselves are left out: the controller rewrites them all through a run.
kinds:
- group: argoproj.io
  kind: CronWorkflow
  plural: cronworkflows
  versions: [v1alpha1]
  source: &validate workflow/validate/validate.go
  leaveAlone: [spec.workflowSpec.arguments, "spec.workflowSpec.templates[].(inputs|outputs|steps|dag|resource|plugin|http|data)"]
  idle: [{when: [{path: spec.suspend, is: [true]}]}]
  # A default would hide what templateDefaults or the controller's own settings give.
  sites:
  - {path: ["spec.workflowSpec.templates[].(container|script).resources", "spec.workflowSpec.templates[].(initContainers|sidecars)[].resources", "spec.workflowSpec.templates[].containerSet.containers[].resources"], type: resources, defaults: never}
  references:
  - {id: workflow-template, at: spec.workflowSpec.workflowTemplateRef, unless: [&wide {path: .clusterScope, is: [true]}], path: .name, to: WorkflowTemplate, source: *validate}
  - {id: cluster-workflow-template, at: spec.workflowSpec.workflowTemplateRef, when: [*wide], path: .name, to: ClusterWorkflowTemplate, source: *validate}
  constraints:
  - {id: cron-name-fits, path: metadata.name, check: {name: {maxLength: 52}}, why: each Workflow is named after it with a timestamp, source: *validate}
  - {id: schedule-cron, path: "spec.schedules[]", check: {format: cron}, why: Argo starts nothing if it can't read a schedule, source: *validate}
  - {id: time-zone, path: spec.timezone, check: {format: timeZone}, why: Argo starts nothing in a time zone that it can't load, source: *validate}
  # The controller's workflowDefaults may add an entrypoint or templates, so these only warn.
  - {id: entrypoint-required, at: spec.workflowSpec, path: .entrypoint, unless: [{path: .workflowTemplateRef}], check: required, severity: warn, why: it names the template to start with, source: *validate}
  - {id: entrypoint-known, path: spec.workflowSpec.(entrypoint|onExit), unless: [{path: spec.workflowSpec.workflowTemplateRef}], check: {oneOf: ["<spec.workflowSpec.templates[].name>"]}, severity: warn, why: &undefined it must name one of the templates here, source: *validate}
  - {id: templates-beside-ref, path: spec.workflowSpec.templates, when: [{path: spec.workflowSpec.workflowTemplateRef}], check: forbidden, why: Argo refuses them beside workflowTemplateRef, source: *validate}
  - {id: template-name-unique, path: "spec.workflowSpec.templates[].name", check: unique, why: &twice Argo refuses two templates of one name, source: *validate}
  - id: dependency-known
    at: spec.workflowSpec.templates[].dag
    path: .tasks[].dependencies[]
    check: &tasks {oneOf: ["<.tasks[].name>"]}
    severity: warn
    why: &dependency a task can depend only on tasks of its own DAG
    source: *validate

# Others may call a template's sound parts, so a fault in one part only warns.
- group: argoproj.io
  kind: WorkflowTemplate
  plural: workflowtemplates
  versions: [v1alpha1]
  source: *validate
  leaveAlone: &opaque [spec.arguments, "spec.templates[].(inputs|outputs|steps|dag|resource|plugin|http|data)"]
  sites: &sites
  - {path: ["spec.templates[].(container|script).resources", "spec.templates[].(initContainers|sidecars)[].resources", "spec.templates[].containerSet.containers[].resources"], type: resources, defaults: never}
  constraints: &templates
  - {id: template-entrypoint-known, path: spec.(entrypoint|onExit), check: {oneOf: ["<spec.templates[].name>"]}, severity: warn, why: *undefined, source: *validate}
  - {id: template-names-unique, path: "spec.templates[].name", check: unique, severity: warn, why: *twice, source: *validate}
  - {id: template-dependency-known, at: "spec.templates[].dag", path: ".tasks[].dependencies[]", check: *tasks, severity: warn, why: *dependency, source: *validate}

- group: argoproj.io
  kind: ClusterWorkflowTemplate
  plural: clusterworkflowtemplates
  clusterScoped: true
  versions: [v1alpha1]
  source: *validate
  leaveAlone: *opaque
  sites: *sites
  constraints: *templates
