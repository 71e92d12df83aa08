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
  # Inside `any`, spec.sources[] would be this source alone.
  - id: value-file-ref
    path: ["spec.sources[].helm.valueFiles[]", "spec.source.helm.valueFiles[]"]
    check: {any: [{noneOf: ["$*"]}, {is: ["$ARGOCD_*", "$<spec.**.ref>/*"]}]}
    severity: warn
    why: no entry of sources has that ref
    fix: give that ref to the source that holds the file
    source: &repo reposerver/repository/repository.go
  - {id: ref-to-chart, at: "spec.sources[]", path: .ref, when: [{path: .chart}, {path: "spec.**.valueFiles[]", is: ["$<.ref>/*"]}], check: forbidden, severity: warn, why: Argo CD reads no value files out of a chart, fix: put the ref on a Git source, source: *repo}
  - {id: path-relative, at: *sources, path: .path, unless: [{path: .chart}], check: {noneOf: ["/*"]}, severity: warn, why: Argo CD refuses an absolute path, fix: "drop the first slash, and write . for the root", source: util/app/path/path.go}
  - {id: chart-in-git, at: *sources, path: .chart, when: [{path: .repoURL, is: ["*.git", "git@*", "ssh://*"]}], check: forbidden, severity: warn, why: it makes Argo CD read repoURL as a Helm repository, fix: name the chart's folder in path, source: *repo}
  - {id: chart-version, at: *sources, path: .targetRevision, when: [{path: .chart}], unless: [&oci {path: .repoURL, is: ["oci://*"]}], check: {noneOf: [HEAD, latest, main, master]}, severity: warn, why: a chart is picked by a version or a range of them, fix: write * for the newest, source: util/versions/tags.go}
  - {id: oci-chart, at: *sources, path: .repoURL, when: [{path: .chart}, *oci], check: {oneOf: ["*/<.chart>", "*/<.chart>/"]}, severity: warn, why: Argo CD does not add the chart's name to an oci:// address, fix: "drop oci://, or end the address with that name", source: *repo}
  - &group {id: ignored-group, at: &differences ["spec.ignoreDifferences[]", "spec.template.spec.ignoreDifferences[]"], path: .group, check: &no-version {noneOf: [v1, core, "*/*"]}, severity: warn, why: &nothing it matches no API group, fix: &bare "leave out the version, and write \"\" for the core group", source: &normalizer util/argo/normalizers/diff_normalizer.go}
  - &apps {id: ignored-group-required, at: *differences, path: .group, when: [{path: .kind, is: [Deployment, StatefulSet, DaemonSet, Job, CronJob, Ingress, HorizontalPodAutoscaler, CustomResourceDefinition, "*WebhookConfiguration"]}], check: required, severity: warn, why: without it the entry matches only kinds of the core group, source: *normalizer}
  - &pointer {id: ignored-pointer, at: *differences, path: ".jsonPointers[]", check: {oneOf: ["/*"]}, severity: warn, why: it is a JSON pointer, fix: write it as /spec/replicas, source: *normalizer}
  - {id: destination-twice, at: spec.destination, path: .name, when: [{path: .server}], check: forbidden, why: Argo CD refuses a destination with both a name and a server, fix: keep one of them, source: *argo}
  - {id: destination-required, at: spec.destination, path: .server, unless: [{path: .name}], check: required, severity: warn, why: Argo CD has no default cluster, fix: set server or name, source: *argo}
  - &option
    id: sync-option
    path: ["spec.syncPolicy.syncOptions[]", "spec.template.spec.syncPolicy.syncOptions[]"]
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
  # Patterns other than a * at one end are taken to match.
  - id: project-allows-destination
    path: spec.project
    to: AppProject
    namespace: any
    optional: true
    requires:
    - any:
      - {path: spec.destination.namespace, is: ["<$target.spec.destinations[].namespace>"]}
      - {not: [{path: spec.destination.namespace}]}
      - &pattern {path: "$target.spec.destinations[].(namespace|server)", matches: '[!?\[{]|.\*.'}
    - any: [{path: spec.destination.server, is: ["<$target.spec.destinations[].server>", "<$target.spec.destinations[].server>/"]}, {path: [spec.destination.name, "$target.spec.destinations[].name"]}, *pattern]
    reportAt: spec.destination
    why: its destinations don't list this cluster and namespace
    fix: add them to the project
    source: &project pkg/apis/application/v1alpha1/app_project_types.go
  - id: project-allows-source
    at: *sources
    path: spec.project
    to: AppProject
    namespace: any
    optional: true
    requires:
    - any:
      - {path: $here.repoURL, is: ["<$target.spec.sourceRepos[]>", "<$target.spec.sourceRepos[]>.git"]}
      - {path: "$target.spec.sourceRepos[]", any: [{is: [<$here.repoURL>.git]}, {matches: '[!?\[{]|.\*.'}]}
      - {path: "$target.spec.sourceRepos[]", count: {atMost: 0}}
    reportAt: .repoURL
    why: its sourceRepos don't list this repository
    fix: add it to the project
    source: *project
  - id: project-allows-namespace
    when: [{path: metadata.namespace}]
    path: spec.project
    to: AppProject
    namespace: any
    optional: true
    requires:
    - any:
      - {path: $target.metadata.namespace, default: "", is: ["", <metadata.namespace>]}
      - {path: metadata.namespace, is: ["<$target.spec.sourceNamespaces[]>"]}
      - {path: "$target.spec.sourceNamespaces[]", matches: '[/?\[{]|.\*.'}
    reportAt: metadata.namespace
    why: it takes no Applications from this namespace
    fix: move this to Argo CD's namespace, or add to the project's sourceNamespaces
    source: *project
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
    path: &templated [spec.templatePatch, spec.template.metadata.name, spec.template.spec.project, spec.template.spec.destination.*, spec.template.spec.source.(repoURL|path|chart|targetRevision), "spec.template.spec.sources[].(repoURL|path|chart|targetRevision)"]
    when: [{path: spec.goTemplate, is: [true]}]
    check: {format: goTemplate}
    severity: warn
    why: no Application is generated from a template that does not parse
    source: &render applicationset/utils/utils.go
  - {id: template-option, path: "spec.goTemplateOptions[]", when: [{path: spec.goTemplate, is: [true]}], check: {oneOf: [missingkey=error, missingkey=zero, missingkey=default, missingkey=invalid]}, severity: warn, why: Go's templates have no other options, source: *render}
  - {id: go-syntax-needs-switch, path: *templated, unless: [{path: spec.goTemplate, is: [true]}], check: {not: [{matches: '\{\{-?\s*\.'}]}, severity: warn, why: a parameter with a leading dot is left as written, fix: set goTemplate to true, source: *render}
  - {id: go-syntax-needs-dot, path: *templated, when: [{path: spec.goTemplate, is: [true]}], check: {not: [{matches: '\{\{\s*(name|server|url|cluster|path|branch|number|repository|values|metadata|namespace|env|app)\s*[.\[}]'}]}, severity: warn, why: Go's templates read a name without a dot as a function, fix: "write it as {{.name}}", source: *render}
  - {id: name-varies, path: spec.template.metadata.name, when: [{path: "spec.generators[].list.elements[1]"}], unless: [{path: [spec.templatePatch, "spec.generators[].selector", "spec.generators[].*.template.metadata.name"]}], check: {oneOf: ["*{{*"]}, severity: warn, why: Argo CD refuses two Applications of one name, fix: put a parameter in it, source: &sets applicationset/controllers/applicationset_controller.go}
  - {id: rolling-sync-needs-type, at: spec.strategy, path: .rollingSync, unless: [{path: .type, is: [RollingSync]}], check: ignored, severity: warn, why: it is read only when type is RollingSync, fix: set that type, source: applicationset/progressivesync/progressive_sync.go}
  - {id: template-destination-twice, at: spec.template.spec.destination, path: .name, when: [{path: .server, is: ["http*"]}], check: forbidden, severity: warn, why: Argo CD refuses a destination with both a name and a server, fix: keep one of them, source: *argo}
  - *option
  - *group
  - *apps
  - *pointer
  references:
  - {id: project, when: [{path: spec.template.spec.project, noneOf: [default]}], unless: [{path: "spec.generators[].*.template.spec.project"}], path: spec.template.spec.project, to: AppProject, namespace: any, source: *sets}
  - {id: token, at: "spec.generators[].(scmProvider|pullRequest).*.tokenRef", path: .secretName, to: Secret, has: [{path: .key, is: key}], source: applicationset/utils/utils.go}
- group: argoproj.io
  kind: AppProject
  plural: appprojects
  versions: [v1alpha1]
  source: *project
  # Warnings, since the rest of a project works with such a fault.
  constraints:
  - {id: window-kind, path: "spec.syncWindows[].kind", check: {oneOf: [allow, deny]}, severity: warn, why: Argo CD knows no other kind of window, source: *types}
  - {id: window-schedule, path: "spec.syncWindows[].schedule", check: {format: cron}, severity: warn, why: Argo CD can't tell when the window opens, source: *types}
  - {id: window-duration, path: "spec.syncWindows[].duration", check: {format: duration}, severity: warn, why: Argo CD can't tell when the window closes, source: *types}
  - {id: window-time-zone, path: "spec.syncWindows[].timeZone", check: {format: timeZone}, severity: warn, why: Argo CD falls back on UTC, source: *types}
  - {id: window-target, at: "spec.syncWindows[]", path: .applications, unless: [{path: .(namespaces|clusters)}], check: required, severity: warn, why: the window applies to nothing, fix: "set applications, namespaces or clusters", source: *project}
  - {id: role-unique, path: "spec.roles[].name", check: unique, severity: warn, why: Argo CD's API refuses a project with two roles of one name, source: *project}
  - {id: resource-group, path: "spec.(clusterResourceWhitelist|clusterResourceBlacklist|namespaceResourceWhitelist|namespaceResourceBlacklist)[].group", check: *no-version, severity: warn, why: *nothing, fix: *bare, source: *types}
  - {id: policy-subject, at: "spec.roles[]", path: ".policies[]", check: {oneOf: ["*proj:<metadata.name>:<.name>*"]}, severity: warn, why: the rule grants nothing to this role, fix: "write its subject as proj:PROJECT:ROLE", source: *project}
