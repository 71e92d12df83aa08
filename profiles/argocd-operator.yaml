name: argocd-operator
title: Argo CD operator
upstream: {repo: argoproj-labs/argocd-operator, tag: v0.18.0}

conditions:
  repo-off: {path: spec.repo.enabled, is: [false]}
  repo-remote: {path: spec.repo.remote}
  ha: {path: spec.ha.enabled, is: [true]}
  no-redis: {path: spec.redis.enabled, is: [false]}
  legacy-dex: {path: spec.dex}
  dex: {path: spec.sso.provider, is: [dex]}

kinds:
- group: argoproj.io
  kind: ArgoCD
  plural: argocds
  versions: [v1alpha1, v1beta1]
  source: api/v1beta1/argocd_types.go, controllers/argocd/deployment.go, controllers/argocd/statefulset.go
  leaveAlone: [spec.extraConfig, spec.cmdParams]
  implied:
  - {path: spec.(controller|repo|server)}
  - {path: spec.redis, unless: [ha]}
  sites:
  - path: spec.server.resources
    type: resources
    complete: true
    withheld: with autoscaling a new block would replace the operator's own requests and limits
    when: [{path: spec.server.autoscale.enabled, is: [true]}]
    source: controllers/argocd/util.go
  - path: spec.(applicationSet|controller|ha|imageUpdater|notifications|redis|repo|server).resources
    type: resources
    complete: true
    when: [{path: spec.(applicationSet|controller|ha|imageUpdater|notifications|redis|repo|server).enabled, is: [false]}]
  - path: spec.(applicationSet|controller|ha|imageUpdater|notifications|redis|repo|server).resources
    type: resources
    complete: true
    defaults: create
    # A component that is remote gets no pods.
    unless: &remote [{path: spec.*.remote}]
  - {path: spec.sso.dex.resources, type: resources, defaults: create, optionalPart: true, when: [dex], source: controllers/argocd/dexUtil.go}
  - {path: [spec.sso.(dex|keycloak).resources, spec.(dex|sso|grafana).resources], type: resources}
  - {path: spec.nodePlacement.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.nodePlacement.tolerations, type: tolerations, complete: true}
  - {path: spec.(controller|server).sidecarContainers, type: containers, complete: true}
  - {path: spec.(controller|repo|server).initContainers, type: initContainers, complete: true, unless: *remote}
  # The operator fills in their image.
  - {path: spec.repo.sidecarContainers, type: containers, unless: *remote, source: controllers/argocd/repo_server.go}
  - {path: [spec.(applicationSet|controller|repo|server).volumes, spec.sso.dex.volumes], type: volumes, complete: true, unless: *remote}
  - path: [spec.(applicationSet|controller|repo|server).volumeMounts, spec.sso.dex.volumeMounts]
    type: volumeMounts
    complete: true
    unless: *remote
  - {path: [spec.(applicationSet|controller|imageUpdater|notifications|repo|server).env, spec.sso.dex.env], type: env, unless: *remote}
  - {path: [spec.(applicationSet|controller|repo|server).labels, spec.server.route.labels], type: labels}
  - path: [spec.(applicationSet|controller|repo|server).annotations, spec.server.(ingress|route).annotations]
    type: annotations
  pods:
  - unless: [{path: spec.controller.enabled, is: [false]}]
    nodeSelector: spec.nodePlacement.nodeSelector
    tolerations: spec.nodePlacement.tolerations
    resources: spec.controller.resources
  - unless: [{path: spec.server.enabled, is: [false]}, {path: spec.server.autoscale.enabled, is: [true]}]
    nodeSelector: spec.nodePlacement.nodeSelector
    tolerations: spec.nodePlacement.tolerations
    resources: spec.server.resources
    replicas: spec.server.replicas
    defaultReplicas: 1
  - unless: &noRepo [repo-off, repo-remote]
    nodeSelector: spec.nodePlacement.nodeSelector
    tolerations: spec.nodePlacement.tolerations
    serviceAccountName: spec.repo.serviceaccount
    resources: spec.repo.resources
    replicas: spec.repo.replicas
    defaultReplicas: 1
    source: controllers/argocd/repo_server.go
  - unless: [ha, no-redis, {path: spec.redis.remote}]
    nodeSelector: spec.nodePlacement.nodeSelector
    tolerations: spec.nodePlacement.tolerations
    resources: spec.redis.resources
  - at: spec.ha
    when: [ha]
    unless: [no-redis, {path: spec.redis.remote}]
    nodeSelector: spec.nodePlacement.nodeSelector
    tolerations: spec.nodePlacement.tolerations
    resources: spec.ha.resources
    defaultReplicas: 3
    onePerNode: []
  - at: spec.applicationSet
    unless: [{path: .enabled, is: [false]}]
    nodeSelector: spec.nodePlacement.nodeSelector
    tolerations: spec.nodePlacement.tolerations
    resources: .resources
    source: controllers/argocd/applicationset.go
  constraints:
  # The operator shortens names only to 37 characters. At 30 or 31 a short revision hash sometimes fits.
  # Upstream has a fix on its way, so a release that counts as the newest gets only the warning.
  - id: name-fits-without-controller-enabled
    path: metadata.name
    unless: [{path: spec.controller.enabled, is: [false]}]
    check: {name: {template: <metadata.name>-application-controller, maxLength: 54}}
    releases: ">=0.1.0 <0.18.0"
    onlyIfKnown: true
    why: the StatefulSet NAME-application-controller could make no pods
    fix: shorten it to 29 or fewer, which is always safe
    source: controllers/argocd/statefulset.go, controllers/argoutil/resource.go
  - id: name-fits-without-controller-enabled-2
    path: metadata.name
    unless: [{path: spec.controller.enabled, is: [false]}]
    check: {name: {template: <metadata.name>-application-controller, maxLength: 52, mayFitUpTo: 54}}
    severity: warn
    why: the StatefulSet NAME-application-controller is unlikely to make pods
    source: controllers/argocd/statefulset.go, controllers/argoutil/resource.go
  - id: name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-metrics, maxLength: 300, format: serviceName}}
    why: the operator names Services after it
    source: controllers/argocd/service.go

  - id: image-required
    path: spec.repo.sidecarContainers[].image
    unless: *noRepo
    check: required
    releases: "<0.14.0"
    onlyIfKnown: true
    why: this release does not fill in a sidecar's image
    source: controllers/argocd/deployment.go@v0.13.0
  - id: volumes-name-refused-without-repo-enabled
    path: spec.repo.volumes[].name
    unless: *noRepo
    check: {noneOf: [ssh-known-hosts, tls-certs, gpg-keys, gpg-keyring, argocd-repo-server-tls, var-files, plugins]}
    releases: ">=0.4.0"
    why: &taken the operator adds a volume of that name, and a pod can't have two
    fix: remove it and mount the operator's, or rename it
    source: controllers/argocd/repo_server.go
  - id: volumes-name-refused-without-tmp
    path: spec.repo.volumes[].name
    unless: [{path: "spec.repo.volumeMounts[].mountPath", is: [/tmp]}, repo-off, repo-remote]
    check: {noneOf: [tmp]}
    releases: ">=0.4.0"
    why: *taken
    fix: rename it, or mount it at /tmp in spec.repo.volumeMounts
    source: controllers/argocd/repo_server.go
  - id: mount-path-refused-without-repo-enabled
    path: spec.repo.volumeMounts[].mountPath
    unless: *noRepo
    check: {noneOf: [/app/config/ssh, /app/config/tls, /app/config/gpg/source, /app/config/gpg/keys, /app/config/reposerver/tls,
      /home/argocd/cmp-server/plugins]}
    releases: ">=0.4.0"
    why: &mounted the operator mounts a volume there, and a container can't have two at one path
    source: controllers/argocd/repo_server.go
  - id: repo-sidecar-containers-name-refused
    path: spec.repo.(sidecarContainers|initContainers)[].name
    unless: *noRepo
    check: {noneOf: [argocd-repo-server, copyutil]}
    releases: ">=0.4.0"
    why: &appended the operator appends these to its own containers and does not merge them, so the name would repeat
    source: controllers/argocd/repo_server.go
  - {id: mount-path-refused-without-repo-enabled-2, path: "spec.repo.volumeMounts[].mountPath", unless: *noRepo, check: {noneOf: [/tmp]}, releases: ">=0.4.0 <0.12.0", onlyIfKnown: true, why: *mounted, source: controllers/argocd/deployment.go@v0.11.0}
  - {id: volumes-name-refused-without-enabled, at: spec.server, path: ".volumes[].name", unless: &off [{path: .enabled, is: [false]}], check: {noneOf: [ssh-known-hosts, tls-certs, argocd-repo-server-tls]}, why: *taken, source: &server controllers/argocd/deployment.go}
  - {id: mount-path-refused-without-enabled, at: spec.server, path: ".volumeMounts[].mountPath", unless: *off, check: {noneOf: [/app/config/ssh, /app/config/tls, /app/config/server/tls]}, why: *mounted, source: *server}
  - {id: application-set-volumes-name-refused, at: spec.applicationSet, path: ".volumes[].name", unless: *off, check: {noneOf: [ssh-known-hosts, tls-certs, gpg-keys, gpg-keyring, tmp]}, why: *taken, source: &appSet controllers/argocd/applicationset.go}
  - {id: mount-path-refused-without-enabled-2, at: spec.applicationSet, path: ".volumeMounts[].mountPath", unless: *off, check: {noneOf: [/app/config/ssh, /app/config/tls, /tmp]}, why: *mounted, source: *appSet}
  - {id: dex-volumes-name-refused, path: "spec.sso.dex.volumes[].name", check: {noneOf: [static-files, dexconfig]}, why: *taken, source: controllers/argocd/dex.go}
  - {id: mount-path-refused, path: "spec.sso.dex.volumeMounts[].mountPath", check: {noneOf: [/shared, /tmp]}, why: *mounted, source: controllers/argocd/dex.go}
  - {id: server-sidecar-containers-name-refused, at: spec.server, path: ".(sidecarContainers|initContainers)[].name", unless: *off, check: {noneOf: [argocd-server]}, why: *appended, source: *server}
  - {id: controller-sidecar-containers-name-refused, at: spec.controller, path: ".(sidecarContainers|initContainers)[].name", unless: *off, check: {noneOf: [argocd-application-controller]}, why: *appended, source: controllers/argocd/statefulset.go}
  # Warnings, since these were free before 0.15 and a distribution's release is not known.
  - id: mount-path-refused-2
    path: spec.(server|controller).volumeMounts[].mountPath
    check: {noneOf: [/tmp, /home/argocd, /home/argocd/params]}
    severity: warn
    releases: ">=0.15.0"
    why: *mounted
    source: controllers/argocd/deployment.go, controllers/argocd/statefulset.go
  - {id: volumes-name-refused, path: "spec.server.volumes[].name", check: {noneOf: [tmp, plugins-home, argocd-cmd-params-cm]}, severity: warn, releases: ">=0.15.0", why: *taken, source: *server}
  # A warning, since distributions of the operator add volumes through a hook.
  - id: repo-volume-mounts-name-allowed
    path: ["spec.repo.volumeMounts[].name", "spec.repo.(sidecarContainers|initContainers)[].volumeMounts[].name"]
    check:
      oneOf: ["<spec.repo.volumes[].name>", var-files, plugins, tmp, ssh-known-hosts, tls-certs, gpg-keys, gpg-keyring,
        argocd-repo-server-tls, argocd-operator-redis-tls, argocd-ca-trust-*, redis-initial-pass]
    severity: warn
    why: the repo server has no such volume, so its Deployment would be refused
    fix: add it to spec.repo.volumes
    source: controllers/argocd/repo_server.go
  - id: server-volume-mounts-name-allowed
    path: ["spec.server.volumeMounts[].name", "spec.server.(sidecarContainers|initContainers)[].volumeMounts[].name"]
    check:
      oneOf: ["<spec.server.volumes[].name>", tmp, ssh-known-hosts, tls-certs, plugins-home, argocd-cmd-params-cm,
        argocd-repo-server-tls, argocd-operator-redis-tls, rollout-extensions, redis-initial-pass]
    severity: warn
    why: the server has no such volume, so its Deployment would be refused
    fix: add it to spec.server.volumes
    source: controllers/argocd/deployment.go
  - id: application-set-volume-mounts-name-allowed
    path: spec.applicationSet.volumeMounts[].name
    check: {oneOf: ["<spec.applicationSet.volumes[].name>", ssh-known-hosts, tls-certs, gpg-keys, gpg-keyring, tmp, appset-gitlab-scm-tls-cert]}
    severity: warn
    why: the ApplicationSet controller has no such volume, so its Deployment would be refused
    fix: add it to spec.applicationSet.volumes
    source: *appSet
  - id: controller-volume-mounts-name-allowed
    path: ["spec.controller.volumeMounts[].name", "spec.controller.(sidecarContainers|initContainers)[].volumeMounts[].name"]
    unless: [{path: spec.import}]
    check:
      oneOf: ["<spec.controller.volumes[].name>", argocd-home, argocd-cmd-params-cm, argocd-application-controller-tmp,
        argocd-repo-server-tls, argocd-operator-redis-tls, redis-initial-pass]
    severity: warn
    why: the controller has no such volume, so its pods would be refused
    fix: add it to spec.controller.volumes
    source: controllers/argocd/statefulset.go

  # A distribution's release is not known, and may still run Keycloak. In v1alpha1 spec.dex overrides the provider.
  - &keycloak
    id: provider-refused-without-dex
    path: spec.sso.provider
    unless: [legacy-dex]
    check: {noneOf: [keycloak]}
    releases: ">=0.16.0"
    onlyIfKnown: true
    why: from 0.16 the operator runs no Keycloak, and stops reconciling
    fix: use dex, or point spec.oidcConfig at a Keycloak of your own
    source: controllers/argocd/sso.go
  - {id: provider-refused-without-dex-2, <<: *keycloak, onlyIfKnown: false, severity: warn}
  - {id: provider-allowed, path: spec.sso.provider, unless: [legacy-dex], check: {oneOf: [dex, Dex, DEX, "*eycloak"]}, severity: warn, why: the operator refuses any other provider, fix: use dex, source: controllers/argocd/sso.go}
  - id: provider-required
    path: spec.sso.provider
    when: [{path: spec.sso.dex}]
    unless: [legacy-dex]
    check: required
    releases: ">=0.8.0"
    why: the operator refuses spec.sso.dex without it
    fix: set it to dex
    source: controllers/argocd/sso.go
  - id: config-required
    path: spec.sso.dex.config
    when: [dex]
    unless: [legacy-dex, {path: spec.sso.dex.openShiftOAuth, is: [true]}]
    check: required
    severity: warn
    releases: ">=0.8.0"
    why: the operator refuses Dex with no connector
    fix: set it, or set spec.sso.dex.openShiftOAuth to true
    source: controllers/argocd/sso.go
  - {id: keycloak-forbidden, path: spec.sso.keycloak, when: [dex], check: forbidden, releases: ">=0.8.0", why: the operator refuses it while the provider is dex, source: controllers/argocd/sso.go}

  - {id: service-type-allowed, at: spec.server, path: .service.type, unless: *off, check: {oneOf: [ClusterIP, NodePort, LoadBalancer]}, why: it becomes the type of the server's Service, source: controllers/argocd/service.go}
  - id: host-refused
    at: [spec.server, spec.server.grpc]
    path: .host
    when: [{path: .ingress.enabled, is: [true]}]
    check: {noneOf: ["*/*", "*:*", "*_*"]}
    why: it becomes an Ingress's host, which is a bare DNS name
    fix: leave out any scheme, port, path or underscore
    source: controllers/argocd/ingress.go
  - id: ingress-path-allowed
    at: [spec.server.ingress, spec.server.grpc.ingress]
    path: .path
    when: [{path: .enabled, is: [true]}]
    check: {oneOf: ["/*"]}
    why: it becomes an Ingress's path
    fix: start it with /
    source: controllers/argocd/ingress.go
  - {id: token-lifetime-duration, path: "spec.localUsers[].tokenLifetime", check: {format: duration}, severity: warn, why: the operator stops reconciling, source: controllers/argocd/localusers.go}
  - id: agent-enabled-refused
    path: spec.argoCDAgent.agent.enabled
    when: [{path: spec.argoCDAgent.principal.enabled, is: [true]}]
    check: {noneOf: [true]}
    why: the operator refuses to run the principal and the agent from one ArgoCD
    fix: turn one of the two off
    source: controllers/argocd/util.go
  - {id: log-level-allowed, path: spec.(controller|repo|server).logLevel, check: {oneOf: [debug, info, warn, error, DEBUG, INFO, WARN, ERROR, Debug, Info, Warn, Error]}, severity: warn, why: the operator takes any other level as info, fix: "use debug, info, warn or error", source: controllers/argocd/util.go}
  - id: server-replicas-ignored
    path: spec.server.replicas
    when: [{path: spec.server.autoscale.enabled, is: [true]}]
    check: ignored
    severity: warn
    why: the autoscaler sets the count
    source: controllers/argocd/deployment.go
  - id: sharding-replicas-ignored
    path: spec.controller.sharding.replicas
    when: [{path: spec.controller.sharding.replicas, above: 1}]
    unless: [{path: spec.controller.sharding.enabled, is: [true]}]
    check: ignored
    severity: warn
    why: it is read only when sharding is enabled
    fix: set spec.controller.sharding.enabled to true
    source: controllers/argocd/statefulset.go
  - id: min-shards-ignored
    at: spec.controller.sharding
    path: .(minShards|maxShards|clustersPerShard)
    unless: [{path: .dynamicScalingEnabled}]
    check: ignored
    severity: warn
    why: it is read only with dynamicScalingEnabled
    source: controllers/argocd/statefulset.go
  - id: resources-ignored
    path: spec.redis.resources
    when: [ha, {path: spec.redis.resources.*}]
    unless: [{path: spec.ha.resources}]
    check: ignored
    severity: warn
    releases: ">=0.7.0"
    why: with high availability the Redis pods take spec.ha.resources
    fix: move it to spec.ha.resources
    source: controllers/argocd/statefulset.go
  - id: grafana-enabled-ignored
    path: spec.grafana.enabled
    when: [{path: spec.grafana.enabled, is: [true]}]
    check: ignored
    severity: warn
    releases: ">=0.10.0"
    why: the operator no longer runs Grafana
    source: controllers/argocd/deployment.go
  - id: resource-customizations-ignored
    path: spec.resourceCustomizations
    check: ignored
    severity: warn
    releases: ">=0.8.0"
    why: the operator no longer reads it
    fix: use resourceHealthChecks, resourceIgnoreDifferences and resourceActions
    source: api/v1alpha1/argocd_conversion.go
  - id: config-management-plugins-ignored
    path: spec.configManagementPlugins
    check: ignored
    severity: warn
    releases: ">=0.15.0"
    why: the operator no longer reads it
    fix: run each plugin in spec.repo.sidecarContainers
    source: api/v1beta1/argocd_types.go
  - id: initial-repositories-ignored
    path: spec.(initialRepositories|repositoryCredentials)
    check: ignored
    severity: warn
    releases: ">=0.15.0"
    why: the operator no longer passes it to Argo CD
    fix: declare repositories and their credentials as Secrets
    source: controllers/argocd/configmap.go
  references:
  - {id: import-export, path: spec.import.name, to: ArgoCDExport, namespaceFrom: spec.import.namespace, source: *server}
  - {id: scm-authority, path: spec.applicationSet.scmRootCAConfigMap, to: ConfigMap, source: *appSet}
  makes:
  - &service
    id: server-service
    kind: Service
    names: [<metadata.name>-server]
    ports: [http, https, 80, 443]
    labels: &labels {app.kubernetes.io/name: <metadata.name>-server, app.kubernetes.io/component: server, app.kubernetes.io/part-of: argocd,
      app.kubernetes.io/managed-by: <metadata.name>}
    labelsClosed: true
    source: controllers/argocd/service.go
  - {<<: *service, id: metrics-service, names: [&metrics-service <metadata.name>-metrics], ports: [metrics, 8082],
    labels: {<<: *labels, app.kubernetes.io/name: *metrics-service, app.kubernetes.io/component: metrics}}
  - {<<: *service, id: server-metrics, names: [&server-metrics <metadata.name>-server-metrics], ports: [metrics, 8083],
    labels: {<<: *labels, app.kubernetes.io/name: *server-metrics, app.kubernetes.io/component: server}}
  - {<<: *service, id: repo-service, names: [&repo-service <metadata.name>-repo-server], ports: [server, metrics, 8081, 8084], source: controllers/argocd/repo_server.go,
    labels: {<<: *labels, app.kubernetes.io/name: *repo-service, app.kubernetes.io/component: repo-server}}
  - {<<: *service, id: dex-service, names: [&dex-service <metadata.name>-dex-server], ports: [http, grpc, 5556, 5557], source: controllers/argocd/dex.go,
    labels: {<<: *labels, app.kubernetes.io/name: *dex-service, app.kubernetes.io/component: dex-server}}
  - {<<: *service, id: application-set-service, when: [{path: spec.applicationSet}], names: [&application-set-service <metadata.name>-applicationset-controller], ports: [webhook, metrics, 7000, 8080], source: *appSet,
    labels: {<<: *labels, app.kubernetes.io/name: *application-set-service, app.kubernetes.io/component: applicationset-controller}}
  - {<<: *service, id: redis-service, names: [&redis-service <metadata.name>-redis], ports: [tcp-redis, 6379],
    labels: {<<: *labels, app.kubernetes.io/name: *redis-service, app.kubernetes.io/component: redis}}
  - {id: redis-ha-services, when: [ha], kind: Service, names: [<metadata.name>-redis-ha*], labelsClosed: true, source: controllers/argocd/service.go,
    labels: {<<: *labels, app.kubernetes.io/name: "*", app.kubernetes.io/component: redis}}
  - {id: notifications-service, when: [{path: spec.notifications.enabled, is: [true]}], kind: Service, names: [&notifier <metadata.name>-notifications-controller-metrics],
    labels: {<<: *labels, app.kubernetes.io/name: *notifier, app.kubernetes.io/component: "*"}, labelsClosed: true, source: controllers/argocd/notifications.go}
  - {id: agent-services, when: [{path: spec.argoCDAgent}], kind: Service, names: [<metadata.name>-agent-*], source: controllers/argocdagent/service.go}
  - id: secrets
    kind: Secret
    names: [argocd-secret, argocd-notifications-secret, argocd-image-updater-secret, <metadata.name>-cluster, <metadata.name>-ca, <metadata.name>-tls,
      <metadata.name>-default-cluster-config, <metadata.name>-redis-initial-password, "<spec.localUsers[].name>-local-user"]
    source: controllers/argocd/secret.go, controllers/argocd/notifications.go, controllers/argocd/image_updater.go, controllers/argocd/localusers.go
  - id: config-maps
    kind: ConfigMap
    names: [argocd-cm, argocd-rbac-cm, argocd-cmd-params-cm, argocd-gpg-keys-cm, argocd-ssh-known-hosts-cm, argocd-tls-certs-cm, argocd-notifications-cm,
      argocd-redis-ha-*, <metadata.name>-ca, <spec.tls.ca.configMapName>]
    source: controllers/argocd/configmap.go, common/values.go
  - {id: accounts, kind: ServiceAccount, names: [<metadata.name>-argocd-*, <metadata.name>-applicationset-controller], source: controllers/argocd/service_account.go}
  - {id: deployments, kind: Deployment, source: *server,
    names: [<metadata.name>-server, <metadata.name>-repo-server, <metadata.name>-redis*, <metadata.name>-dex-server, <metadata.name>-applicationset-controller, <metadata.name>-notifications-controller]}
  - {id: stateful-sets, kind: StatefulSet, names: [<metadata.name>-application-controller, <metadata.name>-redis-ha-server], source: controllers/argocd/statefulset.go}

- group: argoproj.io
  kind: ArgoCDExport
  plural: argocdexports
  versions: [v1alpha1]
  source: api/v1alpha1/argocdexport_types.go
  sites:
  - path: spec.storage.pvc
    type: claimSpec
    complete: true
    when: [{path: spec.storage.backend, is: [local]}]
    source: controllers/argocdexport/local.go
  claims:
  - when: [{path: spec.storage.backend, is: [local]}]
    unless: [{path: spec.storage.pvc}]
    class: spec.storage.pvc.storageClassName
    source: controllers/argocdexport/local.go
  - unless: [{path: spec.storage}]
    class: spec.storage.pvc.storageClassName
    source: controllers/argocdexport/storage.go
  constraints:
  - id: name-fits-with-schedule
    path: metadata.name
    when: [{path: spec.schedule}]
    check: {name: {maxLength: 52}}
    why: it names a CronJob
    source: controllers/argocdexport/job.go
  - id: name-fits-without-schedule
    path: metadata.name
    unless: [{path: spec.schedule}]
    check: {name: {maxLength: 63}}
    why: it names a Job
    source: controllers/argocdexport/job.go
  - {id: schedule-cron, path: spec.schedule, check: {format: cron}, why: the operator copies it into a CronJob, source: controllers/argocdexport/job.go}
  - id: backend-required
    path: spec.storage.backend
    when: [{path: spec.storage.pvc}]
    check: required
    severity: warn
    why: the operator makes the claim only for the backend local
    fix: set it to local
    source: controllers/argocdexport/local.go
  makes:
  - {id: export-secret, kind: Secret, names: [<metadata.name>-export, <spec.storage.secretName>], source: controllers/argocdexport/export.go}

operator:
  newest: 0.18.0
  images: [argocd-operator]
  packages: [argocd-operator]
  digests:
    "sha256:36a65debc06ec68237e5cb6ce9dd2e5076407b00b05d511654e152bd03f2496a": 0.1.0
    "sha256:a0a4a26e4733613d014f4de193f9596c132fe1b3d8c509a57cd0d1e09b38b611": 0.2.1
    "sha256:f6fc8c310ff6c86d9e0b5acbc16de7dc14d0f5dd813094e380d636482bccb090": 0.3.0
    "sha256:cf8faa9867899ec78c37a9e72000138c7f24861f47057152e95b6addb39aedcd": 0.4.0
    "sha256:2f5c0d4567607266ccacb91d8c2e3b18c2afe0edaf55855dcb1a06b02173b520": 0.5.0
    "sha256:99aeec24cc406d06d18822347d9ac3ed053a702d8419191e4e681075fed7b9bb": 0.6.0
    "sha256:5541a1c2323016b767f53bcadf696ebd199903d2048f7bd2aee377a332ea5f2c": 0.7.0
    "sha256:a552e964c4a1fbbe8a34bb20a7a2934137eb114a16fc2993ace8787d6f3c8d83": 0.9.0
    "sha256:a35443838ddbb459f6b7c46b9b70112f1a8b69cf3b2dd107980c543d56861868": 0.9.1
    "sha256:0189ebed00160dcc5c265f09a6d0f95089e482e01fae0c84e9dc2d4d9021eecf": 0.10.0
    "sha256:82fc1fefd981bf96a1411cde9c8998db956b918b18221727797c2d7c5dffe6f3": 0.10.1
    "sha256:405e7bde25affb7644c576a7f2d41ba30b88e2ef4f2f11945b920a33517895cee": 0.12.0
    "sha256:d7f62482426bd8a1ff99f193f199b11e295a1f9093a8b65fa14ada7eec77e1a3": 0.13.0
    "sha256:d881cc9bb2790245cb90e9f7ba1a3b261ed844fc6a94b95084350641cea6ca4c": 0.14.1
    "sha256:0c697bdd14d2432c481db757507f5ea506b2aa97c944e50d72664dbb4fba047a": 0.16.0
    "sha256:6a4d487c6d38a6ca5b2d95bbba0886cafdc222d9f55729d618681d84162f5385": 0.17.0
    "sha256:a09814522a72864cc10ec1be2834db63593427a9ab4779d97687a73dd30272f4": 0.18.0
  source: bundle/manifests/argocd-operator.clusterserviceversion.yaml, deploy/olm-catalog
  watch:
    variables: [WATCH_NAMESPACE]
    whenUnset: all
    source: cmd/main.go
  kubernetes:
  - releases: ">=0.0.15 <0.1.0"
    max: "1.21"
    maxApi: extensions/v1beta1 Ingress
    source: pkg/controller/argocd/util.go@v0.0.15
  - releases: ">=0.1.0 <=0.3.3"
    min: "1.19"
    minApi: networking.k8s.io/v1 Ingress
    max: "1.24"
    maxApi: batch/v1beta1 CronJob
    source: controllers/argocd/util.go@v0.3.3, controllers/argocdexport/reconcile.go@v0.3.3
  - {releases: ">=0.4.0", min: "1.21", minApi: batch/v1 CronJob, source: controllers/argocdexport/reconcile.go}
  flags:
    parser: go
    known:
    - {name: enable-http2, boolean: true, releases: ">=0.8.0"}
    - {name: metrics-secure, boolean: true, releases: ">=0.8.0"}
    - {name: label-selector, releases: ">=0.9.0"}
    source: cmd/main.go
  installModes:
    releases: ">=0.8.0"
    supported: [AllNamespaces]
    source: bundle/manifests/argocd-operator.clusterserviceversion.yaml
