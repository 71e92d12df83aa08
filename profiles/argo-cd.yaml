name: argo-cd
title: Argo CD
upstream: {repo: argoproj/argo-cd, tag: v3.5.1}

conditions:
  hydrated: {path: spec.sourceHydrator}
  several-sources: {path: spec.sources}
kinds:
- group: argoproj.io
  kind: Application
  plural: applications
  versions: [v1alpha1]
  source: &types pkg/apis/application/v1alpha1/types.go
  leaveAlone: [spec.source.(helm|kustomize|plugin), "spec.sources[].(helm|kustomize|plugin)", spec.sourceHydrator, operation]
  constraints:
  - {id: source-required, path: spec.source, unless: [several-sources, hydrated], check: required, severity: warn, why: Argo CD has nothing to deploy, fix: set source or sources, source: &argo util/argo/argo.go}
  - {id: source-overridden, path: spec.source, when: [several-sources], check: ignored, severity: warn, why: Argo CD reads only sources when both are set, fix: move it into sources, source: *types}
  - {id: path-required, at: spec.source, path: .path, unless: [{path: .chart}, several-sources, hydrated], check: required, severity: warn, why: Argo CD refuses a source with neither path nor chart, fix: "set path, with . for the repository's root, or chart", source: *argo}
  - {id: path-or-ref-required, at: "spec.sources[]", path: .path, unless: [{path: .(chart|ref)}, hydrated], check: required, severity: warn, why: "Argo CD refuses a source with no path, chart or ref", fix: "set path, with . for the repository's root, chart or ref", source: *argo}
  - {id: chart-version-required, at: &sources [spec.source, "spec.sources[]"], path: .targetRevision, when: [{path: .chart}], check: required, severity: warn, why: Argo CD refuses a chart without a version, source: *argo}
  - {id: one-tool, at: *sources, path: .helm, when: [{path: .helm.*}, {any: [{path: .(kustomize|plugin).*}, {path: .directory.recurse, is: [true]}]}], check: forbidden, severity: warn, why: Argo CD refuses a source with options for two tools, fix: "keep one of helm, kustomize, directory and plugin", source: *types}
  - {id: values-overridden, at: [spec.source.helm, "spec.sources[].helm"], path: .values, when: [{path: .valuesObject}], check: ignored, severity: warn, why: valuesObject replaces it whole, fix: move these values into valuesObject, source: pkg/apis/application/v1alpha1/values.go}
  - {id: ref-unique, path: "spec.sources[].ref", unless: [hydrated], check: unique, why: Argo CD renders nothing while two sources share a ref, source: *argo}
  - {id: ref-name, path: "spec.sources[].ref", when: [{path: "spec.sources[1]"}], unless: [hydrated], check: {matches: '^[a-zA-Z0-9_-]*$'}, why: Argo CD renders nothing while a ref has other characters, fix: "use letters, digits, _ and -, and write the $ only in valueFiles", source: *argo}
  - id: value-file-ref
    path: spec.sources[].helm.valueFiles[]
    unless: [{path: "spec.sources[].ref"}]
    check: {noneOf: ["$values/*"]}
    severity: warn
    why: no source has that ref
    fix: "add ref: values to the source that holds the file"
    source: reposerver/repository/repository.go
  - {id: destination-twice, at: spec.destination, path: .name, when: [{path: .server}], check: forbidden, why: Argo CD refuses a destination with both a name and a server, fix: keep one of them, source: *argo}
  - {id: destination-required, at: spec.destination, path: .server, unless: [{path: .name}], check: required, severity: warn, why: Argo CD has no default cluster, fix: set server or name, source: *argo}
  - id: sync-option
    path: spec.syncPolicy.syncOptions[]
    check:
      oneOf: [ApplyOutOfSyncOnly=*, ClientSideApplyMigration=*, CreateNamespace=true, CreateNamespace=false, Delete=*, FailOnSharedResource=*, Force=*, Prune=*, PruneLast=*,
        PrunePropagationPolicy=*, Replace=*, RespectIgnoreDifferences=*, ServerSideApply=true, ServerSideApply=false, SkipDryRunOnMissingResource=*, Validate=*]
    severity: warn
    why: Argo CD passes over an option that it does not know, and case counts
    fix: correct it, or remove it
    source: controller/sync.go
  - {id: namespace-metadata-ignored, at: spec.syncPolicy, path: .managedNamespaceMetadata, unless: [{path: ".syncOptions[]", is: [CreateNamespace=true]}], check: ignored, severity: warn, why: Argo CD manages the namespace only with CreateNamespace=true, fix: add that to syncOptions, source: controller/sync.go}
  - {id: backoff-duration, path: spec.syncPolicy.retry.backoff.(duration|maxDuration), check: {any: [{format: duration}, {format: integer}, {is: [""]}]}, severity: warn, why: Argo CD can't time the retry of a failed sync, fix: write seconds or a duration such as 3m, source: *types}
  references:
  # Argo CD makes the default project itself, and keeps all of them in its own namespace.
  - {id: project, when: [{path: spec.project, noneOf: [default]}], path: spec.project, to: AppProject, namespace: any, source: *argo}
- group: argoproj.io
  kind: ApplicationSet
  plural: applicationsets
  versions: [v1alpha1]
  source: pkg/apis/application/v1alpha1/applicationset_types.go
  leaveAlone: [spec.generators, spec.template, spec.strategy]
  constraints:
  - {id: matrix-of-two, at: "spec.generators[].matrix", path: ".generators[]", check: {count: {atLeast: 2, atMost: 2}}, why: a matrix combines exactly two generators, fix: "list two, and nest a matrix for a third", source: applicationset/generators/matrix.go}
  - {id: merge-of-two, at: &merge "spec.generators[].merge", path: ".generators[]", check: {count: {atLeast: 2}}, why: a merge needs two generators or more, source: &mergeFile applicationset/generators/merge.go}
  - {id: merge-keys-required, at: *merge, path: .mergeKeys, check: required, why: a merge pairs parameters by these keys, source: *mergeFile}
  - id: template-syntax
    path: [spec.templatePatch, spec.template.metadata.name, spec.template.spec.project, spec.template.spec.destination.*, spec.template.spec.source.(repoURL|path|chart|targetRevision), "spec.template.spec.sources[].(repoURL|path|chart|targetRevision)"]
    when: [{path: spec.goTemplate, is: [true]}]
    check: {format: goTemplate}
    severity: warn
    why: no Application is generated from a template that does not parse
    source: &render applicationset/utils/utils.go
  - {id: template-option, path: "spec.goTemplateOptions[]", when: [{path: spec.goTemplate, is: [true]}], check: {oneOf: [missingkey=error, missingkey=zero, missingkey=default, missingkey=invalid]}, severity: warn, why: Go's templates have no other options, source: *render}
- group: argoproj.io
  kind: AppProject
  plural: appprojects
  versions: [v1alpha1]
  source: &project pkg/apis/application/v1alpha1/app_project_types.go
  # Warnings, since the rest of a project works with such a fault.
  constraints:
  - {id: window-kind, path: "spec.syncWindows[].kind", check: {oneOf: [allow, deny]}, severity: warn, why: Argo CD knows no other kind of window, source: *types}
  - {id: window-schedule, path: "spec.syncWindows[].schedule", check: {format: cron}, severity: warn, why: Argo CD can't tell when the window opens, source: *types}
  - {id: window-duration, path: "spec.syncWindows[].duration", check: {format: duration}, severity: warn, why: Argo CD can't tell when the window closes, source: *types}
  - {id: window-time-zone, path: "spec.syncWindows[].timeZone", check: {format: timeZone}, severity: warn, why: Argo CD falls back on UTC, source: *types}
  - {id: window-target, at: "spec.syncWindows[]", path: .applications, unless: [{path: .(namespaces|clusters)}], check: required, severity: warn, why: the window applies to nothing, fix: "set applications, namespaces or clusters", source: *project}
  - {id: role-unique, path: "spec.roles[].name", check: unique, severity: warn, why: Argo CD's API refuses a project with two roles of one name, source: *project}
