name: grafana-operator
title: Grafana Operator
upstream: {repo: grafana/grafana-operator, tag: v5.24.0}
kinds:
- group: grafana.integreatly.org
  kind: Grafana
  versions: [v1beta1]
  plural: grafanas
  source: controllers/reconcilers/grafana/deployment_reconciler.go
  leaveAlone: [spec.config]
  sites:
  # Resources are merged key by key over the operator's own, so a default could cross one of those.
  - path: spec.deployment.spec.template
    type: podTemplate
    unless: [{path: spec.external}]
    defaults: never
    whole: [affinity, tolerations, topologySpreadConstraints]
    supplies:
      containers: [grafana]
      initContainers: []
      volumes: ["<metadata.name>-ini", grafana-data, grafana-logs, grafana-tmp]
  # It is merged over a claim NAME-pvc that exists, which may have what is missing here.
  - path: spec.persistentVolumeClaim.spec
    type: claimSpec
    unless: [{path: spec.external}]
    complete: true
    soften: [invalid-claim, invalid-storage-size]
    source: controllers/reconcilers/grafana/pvc_reconciler.go
  - {path: spec.service.spec, type: serviceSpec, unless: [{path: spec.external}], source: controllers/reconcilers/grafana/service_reconciler.go}
  - {path: spec.deployment.spec.selector, type: labelSelector, unless: [{path: spec.external}]}
  - {path: spec.(deployment|service|persistentVolumeClaim|serviceAccount|ingress|route|httpRoute).metadata, type: metadata, unless: [{path: spec.external}]}
  pods:
  - unless: [{path: spec.external}]
    spec: spec.deployment.spec.template.spec
    makesServiceAccount: true
    replicas: spec.deployment.spec.replicas
    defaultReplicas: 1
    labels: {app: "<metadata.name>"}
    labelsFrom: spec.deployment.spec.template.metadata.labels
    labelsClosed: true
  constraints:
  - &service-name
    id: name-fits-without-external
    path: metadata.name
    unless: [{path: spec.external}]
    check: {name: {template: "<metadata.name>-alerting", format: serviceName}}
    releases: ">=5.17.0"
    why: the operator names a Service NAME-alerting
    source: controllers/resources/resources.go
  - id: name-fits-without-external-2
    <<: *service-name
    check: {name: {template: "<metadata.name>-service", format: serviceName}}
    releases: "<5.17.0"
    onlyIfKnown: true
    why: the operator names a Service NAME-service
  - &own-amount
    id: memory-maximum
    at: "spec.deployment.spec.template.spec.containers[name=grafana].resources"
    path: .requests.memory
    unless: [{path: .limits.memory}, {path: spec.external}]
    check: {atMost: 1Gi}
    why: the operator's own limit of 1Gi stays unless one is written, so the Deployment is refused
    fix: set limits.memory too
    source: controllers/reconcilers/grafana/deployment_reconciler.go
  - id: memory-minimum
    <<: *own-amount
    path: .limits.memory
    unless: [{path: .requests.memory}, {path: spec.external}]
    check: {atLeast: 256Mi}
    why: the operator's own request of 256Mi stays unless one is written, so the Deployment is refused
    fix: set requests.memory too
  - id: cpu-minimum
    <<: *own-amount
    path: .limits.cpu
    unless: [{path: .requests.cpu}, {path: spec.external}]
    check: {atLeast: 100m}
    why: the operator's own request of 100m stays unless one is written, so the Deployment is refused
    fix: set requests.cpu too
  - id: cpu-maximum
    <<: *own-amount
    path: .requests.cpu
    unless: [{path: .limits.cpu}, {path: spec.external}]
    check: {atMost: 500m}
    releases: ">=5.0.0 <5.3.0"
    onlyIfKnown: true
    why: the operator's own limit of 500m stays unless one is written, so the Deployment is refused
    fix: set limits.cpu too
    source: controllers/reconcilers/grafana/deployment_reconciler.go@v5.2.0
  - id: labels-app-allowed
    path: spec.deployment.spec.template.metadata.labels.app
    unless: [{path: spec.deployment.spec.selector.matchLabels.app}, {path: spec.external}]
    check: {oneOf: ["<metadata.name>"]}
    why: the Deployment selects its pods by app with this object's name, and is refused if they differ
    fix: remove it, or use another key
    source: controllers/reconcilers/grafana/deployment_reconciler.go
  - id: match-labels-app-allowed
    path: spec.deployment.spec.selector.matchLabels.app
    unless: [{path: spec.external}]
    check: {oneOf: ["<spec.deployment.spec.template.metadata.labels.app>", "<metadata.name>"]}
    why: the pods do not have this label, so the Deployment is refused
    fix: remove it
    source: controllers/reconcilers/grafana/deployment_reconciler.go
  # The operator adds the label app, which the template need not show.
  - id: selector-matches
    path: spec.deployment.spec.selector
    unless: [{path: spec.deployment.spec.selector.matchLabels.app}, {path: "spec.deployment.spec.selector.matchExpressions[key=app]"}, {path: spec.external}]
    check: {selects: spec.deployment.spec.template.metadata.labels}
    why: a Deployment that does not select its own pods is refused
    source: controllers/reconcilers/grafana/deployment_reconciler.go
  - id: match-labels-immutable
    path: spec.deployment.spec.selector.matchLabels.*
    unless: [{path: spec.external}]
    check: immutable
    severity: warn
    why: a Deployment's selector can't change, and the operator does not make it anew
    fix: restore it, or delete the Deployment
    source: controllers/reconcilers/grafana/deployment_reconciler.go
  - id: env-value-forbidden
    at: "spec.deployment.spec.template.spec.containers[name=grafana].env[]"
    path: .value
    when: [{path: .name, is: [GF_SECURITY_ADMIN_USER, GF_SECURITY_ADMIN_PASSWORD]}]
    unless: [{path: spec.disableDefaultAdminSecret, is: [true]}, {path: spec.external}]
    check: forbidden
    why: it is merged with the operator's own valueFrom, and a Deployment with both is refused
    fix: use valueFrom.secretKeyRef, or set spec.disableDefaultAdminSecret
    source: controllers/reconcilers/grafana/deployment_reconciler.go, api/v1beta1/typeoverrides.go
  - id: exec-forbidden
    path: "spec.deployment.spec.template.spec.containers[name=grafana].readinessProbe.(exec|tcpSocket|grpc)"
    unless: [{path: spec.external}]
    check: forbidden
    why: it is merged with the operator's own httpGet, and a probe with two handlers is refused
    fix: change httpGet instead
    source: controllers/reconcilers/grafana/deployment_reconciler.go, api/v1beta1/typeoverrides.go
  - id: run-as-user-minimum
    at: "spec.deployment.spec.template.spec.containers[name=grafana].securityContext"
    path: .runAsUser
    unless: [{path: .runAsNonRoot}, {path: spec.disableDefaultSecurityContext, is: [Container, All]}, {path: spec.external}]
    check: {atLeast: "1"}
    why: the operator's own runAsNonRoot stays, so the container does not start as root
    fix: set runAsNonRoot to false too
    source: controllers/reconcilers/grafana/deployment_reconciler.go
  - id: protocol-refused
    path: spec.config.server.protocol
    unless: [{path: "spec.deployment.spec.template.spec.containers[name=grafana].readinessProbe.httpGet"}, {path: spec.external}]
    check: {noneOf: [https, h2]}
    severity: warn
    why: the operator's readiness probe speaks plain HTTP, so the pod does not become ready
    fix: give the grafana container a readinessProbe with the scheme HTTPS
    source: controllers/reconcilers/grafana/deployment_reconciler.go
  - id: data-ignored
    at: spec.config.paths.(data|logs|plugins|provisioning)
    path: .
    unless: [{path: ., is: [/var/lib/grafana, /var/lib/grafana/, /var/lib/grafana/plugins, /var/log/grafana, /etc/grafana/provisioning*]}]
    check: ignored
    severity: warn
    why: the operator writes its own path over it
    source: controllers/config/grafana_ini.go
  - &second-port
    id: ports-name-required
    at: "spec.service.spec.ports[]"
    path: .name
    # For an http_port that Grafana expands itself, the operator assumes 3000.
    unless: [{path: .port, is: ["<spec.config.server.http_port?3000>"]}, {path: spec.config.server.http_port, is: ["$*"]}, {path: spec.external}]
    check: required
    why: this port is added beside the operator's own, named grafana, and a Service needs a distinct name for each
    fix: give it a name such as http
    source: controllers/reconcilers/grafana/service_reconciler.go
  - {id: ports-name-refused, <<: *second-port, check: {noneOf: [grafana]}}
  - id: http-required
    at: "spec.ingress.spec.rules[]"
    path: .http
    unless: [{path: spec.ingress.spec.defaultBackend}, {path: spec.external}]
    check: required
    severity: warn
    why: these rules replace the operator's own, so this host leads nowhere
    fix: add a path whose backend is the Service NAME-service
    source: controllers/reconcilers/grafana/ingress_reconciler.go
  - &backend
    id: backend-has-one-target
    at: [spec.ingress.spec.defaultBackend, "spec.ingress.spec.rules[].http.paths[].backend"]
    path: .(service|resource)
    unless: [{path: spec.external}]
    check: {count: {atLeast: 1, atMost: 1}}
    why: an Ingress's backend is a service or a resource, and not both
    fix: keep one of the two
    source: controllers/reconcilers/grafana/ingress_reconciler.go
  - <<: *backend
    id: backend-port-name-forbidden
    path: .service.port.name
    when: [{path: .service.port.number, above: 0}]
    check: forbidden
    why: an Ingress's backend names its port or gives its number, and not both
  - id: prefer-ingress-refused
    path: spec.client.preferIngress
    unless: [{path: spec.(ingress|route|external)}]
    check: {noneOf: [true]}
    severity: warn
    why: with no Ingress or Route the operator learns no address for this Grafana, and imports nothing
    fix: remove it, or set spec.ingress or spec.route
    source: controllers/reconcilers/grafana/service_reconciler.go, controllers/reconcilers/grafana/ingress_reconciler.go
  - id: persistent-volume-claim-required
    path: spec.persistentVolumeClaim.spec
    when: [{path: spec.persistentVolumeClaim}]
    unless: [{path: spec.external}]
    check: required
    severity: warn
    why: the operator adds no size or access mode, so a new claim is refused and no pod is made
    fix: write accessModes and resources.requests.storage in it
    source: controllers/reconcilers/grafana/pvc_reconciler.go
  - id: persistent-volume-claim-ignored
    path: spec.persistentVolumeClaim
    unless: [{path: "spec.deployment.spec.template.spec.volumes[].persistentVolumeClaim.claimName", is: ["<metadata.name>-pvc"]}, {path: spec.external}]
    check: ignored
    severity: warn
    why: the operator makes the claim but does not mount it, so the data stays in an emptyDir
    fix: add a volume grafana-data with the claimName NAME-pvc to the pod template
    source: controllers/reconcilers/grafana/pvc_reconciler.go, controllers/reconcilers/grafana/deployment_reconciler.go
  - id: requests-storage-grow-only
    path: spec.persistentVolumeClaim.spec.resources.requests.storage
    unless: [{path: spec.external}]
    check: growOnly
    severity: warn
    why: a claim can't go under its capacity, and the operator applies nothing further once its update is refused
    source: controllers/reconcilers/grafana/pvc_reconciler.go
  - id: storage-class-name-immutable
    path: spec.persistentVolumeClaim.spec.(storageClassName|accessModes|volumeMode|volumeName)
    unless: [{path: spec.external}]
    check: immutableOnceSet
    severity: warn
    why: a claim's spec can't change, and the operator applies nothing further once its update is refused
    fix: restore it, or delete the claim and its data
    source: controllers/reconcilers/grafana/pvc_reconciler.go
  - id: deployment-ignored
    path: spec.(deployment|persistentVolumeClaim|ingress|route|httpRoute|service).spec
    when: [{path: spec.external}]
    check: ignored
    severity: warn
    why: the operator installs nothing for an external Grafana
    source: controllers/grafana_controller.go
  - id: url-allowed
    path: spec.external.url
    check: {oneOf: ["*://*"]}
    why: the operator refuses an address with no scheme
    fix: start it with http:// or https://
    source: controllers/client/url.go
  - &login
    id: admin-user-required
    path: spec.external.adminUser
    when: [{path: spec.external}]
    unless: [{path: [spec.external.apiKey, spec.config.security.admin_user]}, {path: spec.client.useKubeAuth, is: [true]}]
    check: required
    why: the operator has no other way to log in to this Grafana
    fix: set adminUser and adminPassword, or apiKey
    source: controllers/client/auth.go
  - id: admin-password-required
    <<: *login
    path: spec.external.adminPassword
    unless: [{path: [spec.external.apiKey, spec.config.security.admin_password]}, {path: spec.client.useKubeAuth, is: [true]}]
  references:
  - {id: external-login, at: spec.external.(apiKey|adminUser|adminPassword), path: .name, to: Secret, has: [{path: .key, is: key}], source: controllers/client/auth.go}
  makes:
  - {id: services, unless: &external [{path: spec.external}], kind: Service, names: [<metadata.name>-service, <metadata.name>-alerting], source: &names controllers/resources/resources.go}
  - {id: admin-secret, unless: *external, kind: Secret, names: [<metadata.name>-admin-credentials], source: *names}
  - {id: config-maps, unless: *external, kind: ConfigMap, names: [<metadata.name>-ini, <metadata.name>-plugins], source: *names}
  - {id: account, unless: *external, kind: ServiceAccount, names: [<metadata.name>-sa], source: *names}
  - {id: claim, when: [{path: spec.persistentVolumeClaim}], kind: PersistentVolumeClaim, names: [<metadata.name>-pvc], source: *names}
  - {id: deployment, unless: *external, kind: Deployment, names: [<metadata.name>-deployment], source: *names}

- group: grafana.integreatly.org
  kind: GrafanaDashboard
  versions: [v1beta1]
  plural: grafanadashboards
  source: controllers/content/resolver.go
  constraints: &content
  - id: json-required
    path: spec.json
    unless: [{path: spec.(gzipJson|url|jsonnet|jsonnetLib|configMapRef|grafanaCom|oci)}]
    check: required
    why: the operator imports nothing from an object with no source
    fix: set it, or another source such as url or configMapRef
    source: controllers/content/resolver.go
  - &two-sources
    id: gzip-json-forbidden
    path: spec.gzipJson
    when: [{path: spec.json}]
    check: forbidden
    why: the operator imports nothing from an object with two sources
    fix: keep one source
    source: controllers/content/resolver.go
  - {id: url-forbidden, <<: *two-sources, path: spec.url, when: [{path: spec.(json|gzipJson)}]}
  - {id: jsonnet-forbidden, <<: *two-sources, path: spec.jsonnet, when: [{path: spec.(json|gzipJson|url)}]}
  - {id: jsonnet-lib-forbidden, <<: *two-sources, path: spec.jsonnetLib, when: [{path: spec.(json|gzipJson|url|jsonnet)}]}
  - {id: config-map-ref-forbidden, <<: *two-sources, path: spec.configMapRef, when: [{path: spec.(json|gzipJson|url|jsonnet|jsonnetLib)}]}
  - {id: grafana-com-forbidden, <<: *two-sources, path: spec.grafanaCom, when: [{path: spec.(json|gzipJson|url|jsonnet|jsonnetLib|configMapRef)}]}
  - {id: oci-forbidden, <<: *two-sources, path: spec.oci, when: [{path: spec.(json|gzipJson|url|jsonnet|jsonnetLib|configMapRef|grafanaCom)}]}
  references:
  - &instances
    id: instances
    selector: spec.instanceSelector
    to: Grafana
    anyNamespaceWhen: [{path: spec.allowCrossNamespaceImport, is: [true]}]
    source: controllers/controller_shared.go
  - &folder {id: folder, path: spec.folderRef, to: GrafanaFolder, source: controllers/controller_shared.go}

- group: grafana.integreatly.org
  kind: GrafanaLibraryPanel
  versions: [v1beta1]
  plural: grafanalibrarypanels
  source: controllers/librarypanel_controller.go
  constraints: *content
  references: [*instances, *folder]

- group: grafana.integreatly.org
  kind: GrafanaAlertRuleGroup
  versions: [v1beta1]
  plural: grafanaalertrulegroups
  source: controllers/alertrulegroup_controller.go
  leaveAlone: [spec.rules]
  constraints:
  - id: interval-multiple
    path: spec.interval
    check: {not: [{matches: "[1-9]s$"}]}
    severity: warn
    why: Grafana refuses an interval that is not a multiple of its scheduler's, which is 10s by default
    fix: use a multiple of 10s
    source: grafana/grafana:pkg/services/ngalert/models/alert_rule.go@9e26308d1b97f11b6dd4569772344b2112dba3a7
  references: [*instances, *folder]

- group: grafana.integreatly.org
  kind: GrafanaContactPoint
  versions: [v1beta1]
  plural: grafanacontactpoints
  source: controllers/contactpoint_controller.go
  leaveAlone: [spec.settings, "spec.receivers[].settings"]
  constraints:
  - id: type-required
    path: spec.(type|settings)
    unless: [{path: spec.receivers}]
    check: required
    why: the operator refuses a contact point with no receiver
    fix: list one under spec.receivers
    source: controllers/contactpoint_controller.go
  references: [*instances]
- group: grafana.integreatly.org
  kind: GrafanaDatasource
  plural: grafanadatasources
  versions: [v1beta1]
  source: controllers/datasource_controller.go
  leaveAlone: [spec.datasource]
  references: [*instances]

- group: grafana.integreatly.org
  kind: GrafanaFolder
  plural: grafanafolders
  versions: [v1beta1]
  source: controllers/folder_controller.go
  references:
  - *instances
  - {<<: *folder, id: parent-folder, path: spec.parentFolderRef}

operator:
  newest: 5.24.0
  images: [grafana-operator]
  packages: [grafana-operator]
  source: main.go
  watch:
    variables: [WATCH_NAMESPACE]
    flags: [watch-namespace]
    whenUnset: all
    source: main.go
  memory:
    warnBelow: 256Mi
    why: it caches the objects that it watches, and was killed at the 100Mi that it once shipped with
    source: deploy/kustomize/base/deployment.yaml, config/manager/manager.yaml@v5.4.0, config/manager/manager.yaml@v5.4.2
  flags:
    parser: go
    known:
    - {name: default-resync-period, releases: ">=5.21.0"}
    - {name: feature-flags, releases: ">=5.23.0"}
    - {name: max-concurrent-reconciles, releases: ">=5.18.0"}
    - {name: namespaces, releases: "<5.0.0"}
    - {name: pprof-addr, releases: ">=5.12.0"}
    - {name: scan-all, boolean: true, releases: "<5.0.0"}
    source: main.go, main.go@v4.10.1
