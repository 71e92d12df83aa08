name: flux
title: Flux
upstream: {repo: fluxcd/source-controller, tag: v1.9.1}

conditions:
  suspended: {path: spec.suspend, is: [true]}
otherKinds:
- {group: source.toolkit.fluxcd.io, kind: Bucket, plural: buckets, versions: [v1]}
kinds:
- group: source.toolkit.fluxcd.io
  kind: GitRepository
  plural: gitrepositories
  versions: [v1, v1beta2]
  source: &gitTypes api/v1/gitrepository_types.go
  constraints:
  - {id: git-tag-overridden, at: spec.ref, path: .tag, when: [{path: .(semver|name|commit)}], check: ignored, severity: warn, why: "semver, name and commit come before it", source: *gitTypes}
  - {id: git-semver-overridden, at: spec.ref, path: .semver, when: [{path: .(name|commit)}], check: ignored, severity: warn, why: name and commit come before it, source: *gitTypes}
  - {id: github-app-secret, path: spec.secretRef, when: [{path: spec.provider, is: [github]}], check: required, severity: warn, why: the github provider reads the app's key from a Secret, source: &git internal/controller/gitrepository_controller.go}
  - {id: ssh-url, path: spec.url, when: [&ssh {path: spec.url, is: ["ssh://*"]}], check: {not: [{matches: '^ssh://[^/:\[]*:[0-9]*[^0-9/$]'}]}, severity: warn, why: what follows the colon is read as a port, fix: put a slash after the host, source: *git}
  - {id: ssh-needs-secret, path: spec.secretRef, when: [*ssh], check: required, severity: warn, why: SSH needs a key and known_hosts, source: &auth "fluxcd/pkg:git/options.go@git/v0.52.0"}
  - {id: semver-range, path: spec.ref.semver, check: &versions {matches: '[0-9*xX]'}, severity: warn, why: Flux reads it as a version or a range of them, fix: write * for the newest, source: *gitTypes}
  references:
  - {id: included-repository, path: "spec.include[].repository.name", to: GitRepository, source: *git}
  - {id: proxy, path: spec.proxySecretRef.name, to: Secret, has: [{value: address, is: key}], source: *git}
  - {id: ssh-keys, when: [*ssh], path: spec.secretRef.name, to: Secret, has: [{value: identity, is: key}, {value: known_hosts, is: key}], source: *auth}
  - {id: credentials, unless: [*ssh], path: spec.secretRef.name, to: Secret, source: *git}
- group: source.toolkit.fluxcd.io
  kind: OCIRepository
  plural: ocirepositories
  versions: [v1, v1beta2]
  source: &oci internal/controller/ocirepository_controller.go
  constraints:
  - {id: oci-url-without-tag, path: spec.url, unless: [suspended], check: {matches: '^[^/]*//[^/]*[^:]*$'}, why: Flux refuses a tag or digest in the address, fix: move it to ref.tag or ref.digest, source: *oci}
  - {id: oci-tag-overridden, at: spec.ref, path: .tag, when: [{path: .semver}], unless: [{path: .digest}], check: ignored, severity: warn, why: semver comes before it, source: *oci}
  - {id: semver-filter-pattern, at: spec.ref, path: .semverFilter, when: [{path: .semver}], unless: [{path: .digest}, suspended], check: {format: re2}, why: Flux filters the tags with it, source: *oci}
  - {id: semver-filter-alone, at: spec.ref, path: .semverFilter, unless: [{path: .semver}], check: ignored, severity: warn, why: it only narrows ref.semver, source: *oci}
  - {id: semver-range, path: spec.ref.semver, check: *versions, severity: warn, why: Flux reads it as a version or a range of them, fix: write * for the newest, source: *oci}
  - {id: tag-is-literal, path: spec.ref.tag, check: {matches: '^[^<>=~^* ]*$'}, severity: warn, why: a tag is taken as written, fix: put a range in ref.semver, source: *oci}
  references:
  - {id: certificates, path: spec.(certSecretRef|proxySecretRef).name, to: Secret, source: *oci}
- group: source.toolkit.fluxcd.io
  kind: HelmRepository
  plural: helmrepositories
  versions: [v1, v1beta2]
  source: &repository internal/controller/helmrepository_controller.go
  constraints:
  - {id: oci-url-needs-type, path: spec.url, when: [{path: spec.type, default: default, is: [default]}], unless: [suspended], check: {noneOf: ["oci://*"]}, why: Flux refuses a registry's address in a repository of the default type, fix: set spec.type to oci, source: *repository}
  - {id: oci-type-needs-url, path: spec.url, when: [{path: spec.type, is: [oci]}], check: {oneOf: ["oci://*"]}, severity: warn, why: Flux pulls no chart from a repository of type oci with another scheme, fix: "use an oci:// address, or remove spec.type", source: &chart internal/controller/helmchart_controller.go}
  - {id: index-in-url, path: spec.url, check: {noneOf: ["*/index.yaml", "*.tgz"]}, severity: warn, why: Flux adds index.yaml to this address, fix: give the folder that holds the index, source: internal/helm/repository/chart_repository.go}
  references:
  - {id: certificates, path: spec.certSecretRef.name, to: Secret, source: *repository}
- group: source.toolkit.fluxcd.io
  kind: HelmChart
  plural: helmcharts
  versions: [v1, v1beta2]
  source: *chart
  references:
  - {id: chart-source, at: spec.sourceRef, path: .name, to: &chartSources [HelmRepository, GitRepository, Bucket], kindFrom: .kind, source: *chart}
- group: kustomize.toolkit.fluxcd.io
  kind: Kustomization
  plural: kustomizations
  versions: [v1, v1beta2]
  source: &kustomize fluxcd/kustomize-controller:internal/controller/kustomization_controller.go@v1.9.4
  leaveAlone: [spec.patches, spec.postBuild.substitute]
  constraints:
  - id: depends-on-itself
    at: spec.dependsOn[]
    path: .name
    unless: [{path: .(namespace|readyExpr)}, suspended]
    check: {noneOf: [<metadata.name>]}
    severity: warn
    why: it would wait for itself to be ready
    fix: remove the entry, or give the namespace of the one that is meant
    source: *kustomize
  # A check of the HelmRelease of its own name only repeats what wait does.
  - {id: health-checks-with-wait, path: spec.healthChecks, when: [{path: spec.wait, is: [true]}, {path: "spec.healthChecks[]", any: [{path: .kind, noneOf: [HelmRelease]}, {path: .name, noneOf: [<metadata.name>]}]}], check: ignored, severity: warn, why: "with wait, Flux checks the objects that it applied and not this list", fix: remove wait or healthChecks, source: *kustomize}
  - {id: dependency-name, path: "spec.dependsOn[].name", check: {noneOf: ["*/*"]}, severity: warn, why: it is a bare name, fix: put the namespace in a field of its own, source: *kustomize}
  - {id: health-check-namespace, at: "spec.healthChecks[]", path: .namespace, when: [{path: .kind, is: [HelmRelease, Kustomization, Deployment, StatefulSet, DaemonSet, Job]}], unless: &waits [{path: spec.wait, is: [true]}], check: required, severity: warn, why: "Flux assumes none, so the check never finds the object", source: &inventory fluxcd/kustomize-controller:internal/inventory/inventory.go@v1.9.4}
  - {id: health-check-version, at: "spec.healthChecks[]", path: .apiVersion, when: [{path: .kind, noneOf: [Deployment, StatefulSet, DaemonSet, ReplicaSet]}], unless: *waits, check: required, severity: warn, why: Flux assumes apps/v1, source: *inventory}
  - {id: variable-name, path: spec.postBuild.substitute.*, ofKey: true, check: {noneOf: ["*-*", "*.*"]}, severity: warn, why: "the build fails on a name that is not letters, digits and _", fix: use _, source: "fluxcd/pkg:kustomize/kustomize_varsub.go@kustomize/v1.39.0"}
  references:
  - {id: source, at: spec.sourceRef, unless: [suspended], path: .name, to: [GitRepository, OCIRepository, Bucket], kindFrom: .kind, namespaceFrom: .namespace, source: *kustomize}
  - {id: dependency, at: "spec.dependsOn[]", unless: [suspended], path: .name, to: Kustomization, namespaceFrom: .namespace, source: *kustomize}
  - {id: service-account, unless: &remote [{path: spec.kubeConfig}, suspended], path: spec.serviceAccountName, to: ServiceAccount, source: *kustomize}
  - id: mutual-dependency
    at: spec.dependsOn[]
    unless: [{path: .readyExpr}, {path: .name, is: [<metadata.name>]}, suspended]
    path: .name
    to: Kustomization
    namespaceFrom: .namespace
    optional: true
    requires: &one-way
    - not:
      - path: $target.spec.dependsOn[]
        all: [{path: .name, is: [<metadata.name>]}]
        any: [{path: .namespace, is: [<metadata.namespace>]}, {not: [{path: [.namespace, $here.namespace]}]}]
    why: it depends on this one in turn, so neither is ever applied
    fix: remove one of the two dependencies
    source: *kustomize
- group: helm.toolkit.fluxcd.io
  kind: HelmRelease
  plural: helmreleases
  versions: [v2, v2beta2, v2beta1]
  source: &helm fluxcd/helm-controller:internal/controller/helmrelease_controller.go@v1.6.3
  leaveAlone: [spec.values, spec.postRenderers]
  constraints:
  - {id: depends-on-itself, at: "spec.dependsOn[]", path: .name, unless: [{path: .(namespace|readyExpr)}, suspended], check: {noneOf: [<metadata.name>]}, severity: warn, why: it would wait for itself to be ready, fix: "remove the entry, or give the namespace of the one that is meant", source: *helm}
  - {id: release-name, path: spec.releaseName, check: {name: {format: subdomain}}, severity: warn, why: Helm names the Secrets of the release after it, source: "fluxcd/helm-controller:internal/action/install.go@v1.6.3"}
  - id: chart-name
    at: spec.chart.spec
    path: .chart
    when: [{path: .sourceRef.kind, is: [HelmRepository]}]
    check: {noneOf: ["*:*", "./*", "*_*", "*@*"]}
    severity: warn
    why: Flux refuses an address, a path or a version in the name of a chart in a HelmRepository
    fix: give the chart's name alone
    source: internal/helm/chart/builder.go
  - {id: dependency-name, path: "spec.dependsOn[].name", check: {noneOf: ["*/*"]}, severity: warn, why: it is a bare name, fix: put the namespace in a field of its own, source: *helm}
  - {id: chart-version, at: spec.chart.spec, path: .version, when: [{path: .sourceRef.kind, is: [HelmRepository]}], check: {noneOf: [latest, stable, main, master, HEAD]}, severity: warn, why: Flux reads it as a version or a range of them, fix: write * for the newest, source: internal/helm/repository/chart_repository.go}
  references:
  - {id: chart-source, at: spec.chart.spec.sourceRef, unless: [suspended], path: .name, to: *chartSources, kindFrom: .kind, namespaceFrom: .namespace, source: *chart}
  - {id: chart, at: spec.chartRef, unless: [suspended], path: .name, to: [OCIRepository, HelmChart], kindFrom: .kind, namespaceFrom: .namespace, source: *helm}
  - {id: dependency, at: "spec.dependsOn[]", unless: [suspended], path: .name, to: HelmRelease, namespaceFrom: .namespace, source: *helm}
  - {id: values, at: "spec.valuesFrom[]", unless: [{path: .optional, is: [true]}, suspended], path: .name, to: [ConfigMap, Secret], kindFrom: .kind, has: [{value: "<.valuesKey?values.yaml>", is: key}], source: *helm}
  - {id: service-account, unless: *remote, path: spec.serviceAccountName, to: ServiceAccount, source: *helm}
  - id: mutual-dependency
    at: spec.dependsOn[]
    unless: [{path: .readyExpr}, {path: .name, is: [<metadata.name>]}, suspended]
    path: .name
    to: HelmRelease
    namespaceFrom: .namespace
    optional: true
    requires: *one-way
    why: it depends on this one in turn, so neither is ever applied
    fix: remove one of the two dependencies
    source: *helm
  - {id: target-namespace, unless: [{path: spec.install.createNamespace, is: [true]}, {path: spec.kubeConfig}, suspended], path: spec.targetNamespace, to: Namespace, fix: "create it, or set install.createNamespace", source: "fluxcd/helm-controller:internal/action/install.go@v1.6.3"}
  makes:
  - {id: helm-chart, at: spec.chart.spec, kind: HelmChart, names: [<metadata.namespace>-<metadata.name>], namespaceFrom: .sourceRef.namespace, source: "fluxcd/helm-controller:api/v2/helmrelease_types.go@v1.6.3"}
- group: notification.toolkit.fluxcd.io
  kind: Alert
  plural: alerts
  versions: [v1beta3, v1beta2, v1beta1]
  source: &events fluxcd/notification-controller:internal/server/event_handlers.go@v1.9.3
  constraints:
  - {id: message-pattern, path: "spec.(inclusionList|exclusionList)[]", check: {format: re2}, severity: warn, why: Flux passes over a pattern that does not compile, source: *events}
  references:
  - {id: provider, unless: [suspended], path: spec.providerRef.name, to: Provider, source: *events}
  - {id: event-source, at: "spec.eventSources[]", unless: [suspended], path: .name, to: &watched [GitRepository, OCIRepository, HelmRepository, Bucket, Kustomization, HelmRelease], kindFrom: .kind, namespaceFrom: .namespace, source: *events}
- group: notification.toolkit.fluxcd.io
  kind: Provider
  plural: providers
  versions: [v1beta3, v1beta2, v1beta1]
  source: *events
  references:
  - {id: certificates, path: spec.(certSecretRef|proxySecretRef).name, to: Secret, source: *events}
  - {id: address-key, when: [&posts {path: spec.type, is: [alertmanager, discord, generic, generic-hmac, googlechat, grafana, lark, matrix, msteams, opsgenie, pagerduty, rocket, slack, webex]}], unless: [{path: spec.address}], path: spec.secretRef.name, to: Secret, has: [{value: address, is: key}], source: *events}
  - {id: credentials, path: spec.secretRef.name, to: Secret, source: *events}
  constraints:
  - {id: address-required, path: spec.address, when: [*posts], unless: [{path: spec.secretRef}], check: required, severity: warn, why: Flux has nowhere to send alerts, fix: "set it, or name a Secret that has the key address", source: *events}
- group: notification.toolkit.fluxcd.io
  kind: Receiver
  plural: receivers
  versions: [v1, v1beta2, v1beta1]
  source: &receive fluxcd/notification-controller:internal/server/receiver_handlers.go@v1.9.3
  constraints:
  - {id: wildcard-needs-labels, at: "spec.resources[]", path: .matchLabels, when: [{path: .name, matches: '^\*$'}], check: required, severity: warn, why: Flux fails the request for a star without labels, source: *receive}
  references:
  - {id: token, unless: [suspended], path: spec.secretRef.name, to: Secret, has: [{value: token, is: key}], source: "fluxcd/notification-controller:internal/controller/receiver_controller.go@v1.9.3"}
  - {id: resource, at: "spec.resources[]", unless: [suspended], path: .name, to: *watched, kindFrom: .kind, namespaceFrom: .namespace, source: *receive}
