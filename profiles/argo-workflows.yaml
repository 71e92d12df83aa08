name: argo-workflows
title: Argo Workflows
upstream: {repo: argoproj/argo-workflows, tag: v4.1.2}

conditions:
  has-value: {any: [{path: .(value|default|valueFrom)}, {path: .(value|default), is: [""]}]}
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
  - &whole {id: workflow-template, at: &ref [spec.workflowTemplateRef, spec.workflowSpec.workflowTemplateRef], unless: [&wide {path: .clusterScope, is: [true]}], path: .name, to: WorkflowTemplate, has: &entry [{path: [spec.entrypoint, spec.workflowSpec.entrypoint], among: "$target.spec.templates[].name", called: template}], source: *validate}
  - &cluster-whole {id: cluster-workflow-template, at: *ref, when: [*wide], path: .name, to: ClusterWorkflowTemplate, has: *entry, source: *validate}
  - &part {id: called-template, at: &calls ["spec.templates[].steps[][].templateRef", "spec.templates[].dag.tasks[].templateRef", "spec.workflowSpec.templates[].steps[][].templateRef", "spec.workflowSpec.templates[].dag.tasks[].templateRef"], unless: [*wide], path: .name, to: WorkflowTemplate, has: &called [{path: .template, among: "$target.spec.templates[].name", called: template}], source: *validate}
  - &cluster-part {id: called-cluster-template, at: *calls, when: [*wide], path: .name, to: ClusterWorkflowTemplate, has: *called, source: *validate}
  - &account {id: service-account, path: [spec.serviceAccountName, spec.workflowSpec.serviceAccountName], to: ServiceAccount, source: &pod workflow/controller/workflowpod.go}
  - &passed
    id: called-inputs
    at: &callers ["spec.templates[].steps[][]", "spec.templates[].dag.tasks[]", "spec.workflowSpec.templates[].steps[][]", "spec.workflowSpec.templates[].dag.tasks[]"]
    unless: &namespaced [{path: .templateRef.clusterScope, is: [true]}]
    path: .templateRef.name
    to: WorkflowTemplate
    optional: true
    requires:
    - path: $target.spec.templates[]
      every: true
      any:
      - &other {path: .name, noneOf: [<$here.templateRef.template>]}
      - {path: ".inputs.parameters[]", every: true, any: [has-value, {path: .name, is: ["<$here.arguments.parameters[].name>"]}]}
    why: that template has an input with no default that is not passed here
    fix: add it to arguments.parameters
    source: &arguments workflow/common/util.go
  - &lent
    id: called-volumes
    at: *callers
    unless: *namespaced
    path: .templateRef.name
    to: WorkflowTemplate
    optional: true
    requires:
    - path: $target.spec.templates[]
      every: true
      any:
      - *other
      - {path: [.volumes, .podSpecPatch]}
      - {path: ".(container|script).volumeMounts[].name", every: true, is: ["<spec.volumes[].name>", "<spec.volumeClaimTemplates[].metadata.name>", "<spec.workflowSpec.volumes[].name>", "<spec.workflowSpec.volumeClaimTemplates[].metadata.name>"]}
    why: that template mounts a volume, and templateRef brings no volumes along
    fix: declare the volume in this workflow
    source: *pod
  - &given {id: template-arguments, at: [spec, spec.workflowSpec], unless: [{path: .workflowTemplateRef.clusterScope, is: [true]}], path: .workflowTemplateRef.name, to: WorkflowTemplate, optional: true, requires: [{path: "$target.spec.arguments.parameters[]", every: true, any: [has-value, {path: .name, is: ["<$here.arguments.parameters[].name>"]}]}], why: it has a parameter with no value that is not given here, fix: add it to arguments.parameters, source: *validate}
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
  - &known {id: called-template-known, at: &spec [spec, spec.workflowSpec], path: [".templates[].steps[][].(template|onExit)", ".templates[].dag.tasks[].(template|onExit)"], check: {oneOf: ["<.templates[].name>"]}, severity: warn, why: *undefined, source: *validate}
  - &names {id: name-characters, at: *spec, path: [".templates[].name", ".templates[].steps[][].name", ".templates[].dag.tasks[].name"], check: {noneOf: ["*_*", "*.*", "* *"]}, severity: warn, why: "Argo takes only letters, digits and - here", source: *validate}
  - &steps {id: step-unique, at: &each ["spec.templates[]", "spec.workflowSpec.templates[]"], path: [".steps[][].name", ".dag.tasks[].name"], check: unique, severity: warn, why: Argo refuses two steps or tasks of one name, source: *validate}
  - &cycle {id: tasks-acyclic, at: *each, path: .dag.tasks, check: {acyclic: {name: .name, dependsOn: ".dependencies[]", expression: .depends}}, severity: warn, why: Argo refuses such a DAG, source: *validate}
  # An expression of several tasks is passed over.
  - &depends {id: depends-known, at: *each, path: ".dag.tasks[].depends", check: {oneOf: ["<.dag.tasks[].name>", "<.dag.tasks[].name>.*", "*&*", "*|*", "*(*", "!*"]}, severity: warn, why: *dependency, fix: name one of them, source: *validate}
  - &action {id: template-type, at: *each, path: .container, unless: [{path: .(containerSet|steps|script|resource|dag|suspend|data|http|plugin)}], check: required, severity: warn, why: Argo refuses a template that does nothing, fix: "set one of container, script, steps, dag and the like", source: *validate}
  # An inline template has inputs of its own, so it is passed over.
  - &inputs
    id: inputs-declared
    at: *each
    path: &texts
    - .(container|script|containerSet|initContainers|sidecars|resource|http|suspend|volumes|metadata|podSpecPatch).**
    - .steps[][].(arguments|when|withParam|withSequence).**
    - .dag.tasks[].(arguments|when|withParam|withSequence).**
    - .dag.target
    check: {placeholders: {opening: "{{ inputs.parameters.", closing: "}}", among: ["<.inputs.parameters[].name>", "<spec.templateDefaults.inputs.parameters[].name>", "<spec.workflowSpec.templateDefaults.inputs.parameters[].name>"]}}
    severity: warn
    why: a template can use only its own inputs
    fix: list it under this template's inputs.parameters
    source: *validate
  - &earlier-steps
    id: steps-declared
    at: *each
    path: [".steps[][].(arguments|when|withParam|withSequence).**", .outputs.**]
    check: {placeholders: {opening: "{{ steps.", closing: "}}", among: ["<.steps[][].name>", name]}}
    severity: warn
    why: a template can use only its own steps
    fix: name one of them
    source: *validate
  - &earlier-tasks
    id: tasks-declared
    at: *each
    path: [".dag.tasks[].(arguments|when|withParam|withSequence).**", .outputs.**]
    check: {placeholders: {opening: "{{ tasks.", closing: "}}", among: ["<.dag.tasks[].name>", name]}}
    severity: warn
    why: a template can use only the tasks of its own DAG
    fix: name one of them
    source: *validate
  # What follows may come from the caller of a WorkflowTemplate.
  # A CronWorkflow is validated before workflowDefaults are added. Argo does not look into an expression.
  - &parameters
    id: parameters-declared
    at: spec.workflowSpec.templates[]
    path: *texts
    check: {placeholders: &global {opening: "{{ workflow.parameters.", closing: "}}", until: ["{{ ="], among: ["<spec.workflowSpec.arguments.parameters[].name>", json]}}
    why: Argo starts no workflow that it can't resolve
    fix: list it under the workflow's arguments.parameters
    source: workflow/validate/validate.go, workflow/cron/operator.go
  - &supplied
    id: input-supplied
    path: ["spec.templates[].inputs.parameters[]", "spec.workflowSpec.templates[].inputs.parameters[]"]
    check: {any: [has-value, {path: .name, is: ["<spec.**.arguments.parameters[].name>"]}]}
    severity: warn
    why: it has no value or default, and no arguments here give it one
    fix: pass it as an argument, or give it a default
    source: *arguments
  - &mounts {id: volume-known, at: *spec, path: ".templates[].(container|script).volumeMounts[].name", unless: [{path: [.podSpecPatch, .templateDefaults, ".templates[].podSpecPatch"]}], check: {oneOf: ["<.volumes[].name>", "<.volumeClaimTemplates[].metadata.name>", "<.templates[].volumes[].name>"]}, severity: warn, why: Argo starts no pod that mounts an unknown volume, source: *pod}

# Others may call a template's sound parts, so a fault in one part only warns.
- group: argoproj.io
  kind: WorkflowTemplate
  plural: workflowtemplates
  versions: [v1alpha1]
  source: *validate
  leaveAlone: &opaque [spec.arguments, "spec.templates[].(inputs|outputs|steps|dag|resource|plugin|http|data)"]
  sites: &sites
  - {path: ["spec.templates[].(container|script).resources", "spec.templates[].(initContainers|sidecars)[].resources", "spec.templates[].containerSet.containers[].resources"], type: resources, defaults: never}
  references: [*part, *cluster-part, *passed]
  constraints: &templates
  - &start {id: template-entrypoint-known, path: spec.(entrypoint|onExit), unless: [{path: spec.workflowTemplateRef}], check: {oneOf: ["<spec.templates[].name>"]}, severity: warn, why: *undefined, source: *validate}
  - &once {id: template-names-unique, path: "spec.templates[].name", check: unique, severity: warn, why: *twice, source: *validate}
  - &needs {id: template-dependency-known, at: "spec.templates[].dag", path: ".tasks[].dependencies[]", check: *tasks, severity: warn, why: *dependency, source: *validate}
  - *known
  - *names
  - *steps
  - *cycle
  - *depends
  - *action
  - *inputs
  - *earlier-steps
  - *earlier-tasks

- group: argoproj.io
  kind: ClusterWorkflowTemplate
  plural: clusterworkflowtemplates
  clusterScoped: true
  versions: [v1alpha1]
  source: *validate
  leaveAlone: *opaque
  sites: *sites
  constraints: *templates
  references: [*cluster-part]

# The controller rewrites a Workflow all through its run, so its constraints only warn.
- group: argoproj.io
  kind: Workflow
  plural: workflows
  versions: [v1alpha1]
  source: *validate
  leaveAlone: *opaque
  sites: *sites
  references: [*whole, *cluster-whole, *part, *cluster-part, *account, *passed, *lent, *given]
  constraints:
  - *start
  - *once
  - *needs
  - *known
  - *names
  - *steps
  - *cycle
  - *depends
  - *action
  - *inputs
  - *earlier-steps
  - *earlier-tasks
  - {<<: *parameters, at: "spec.templates[]", check: {placeholders: {<<: *global, among: ["<spec.arguments.parameters[].name>", json]}}, severity: warn, source: *validate}
  - *supplied
  - *mounts
