name: prometheus-operator
title: Prometheus Operator
upstream: {repo: prometheus-operator/prometheus-operator, tag: v0.93.0}

conditions:
  managed: {path: spec.(serviceMonitorSelector|podMonitorSelector|probeSelector|scrapeConfigSelector)}
  writes-label: {path: .action, default: replace, is: [replace, Replace, hashmod, HashMod, lowercase, Lowercase, uppercase, Uppercase, keepequal, KeepEqual, dropequal, DropEqual]}
kinds:
- group: monitoring.coreos.com
  kind: Prometheus
  versions: [v1]
  plural: prometheuses
  source: pkg/prometheus/server/statefulset.go
  leaveAlone: [spec.externalLabels]
  sites:
  # An override of the main container is merged over spec.resources.
  - path: spec.resources
    type: resources
    when: [{path: "spec.containers[name=prometheus].resources.*"}]
    defaults: never
    soften: [request-over-limit]
  - &resources {path: spec.resources, type: resources, complete: true, defaults: create, image: spec.image}
  - path: spec.thanos.resources
    type: resources
    unless: [{path: "spec.containers[name=thanos-sidecar].resources.*"}]
    complete: true
    defaults: create
    optionalPart: true
    image: spec.thanos.image
    memorySettings: ["spec.containers[name=thanos-sidecar].env"]
  - path: spec.containers
    type: containers
    defaults: never
    supplies:
      containers: [prometheus, config-reloader, thanos-sidecar, prometheus-config-reloader, rules-configmap-reloader]
      volumes: &prometheus-volumes ["<spec.volumes[].name>", "<spec.storage.volumeClaimTemplate.metadata.name>", prometheus-<metadata.name>-db, tls-assets, web-config*, prometheus-<metadata.name>-rulefiles-*, config, config-out, log-file, secret-*, configmap-*, thanos-prometheus-http-client-file]
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [init-config-reloader], volumes: *prometheus-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *prometheus-volumes}}
  - {path: spec.thanos.volumeMounts, type: volumeMounts, supplies: {volumes: *prometheus-volumes}}
  - &volumes {path: spec.volumes, type: volumes, complete: true}
  - &affinity {path: spec.affinity, type: affinity, complete: true}
  - &tolerations {path: spec.tolerations, type: tolerations, complete: true}
  - &nodeSelector {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - &securityContext {path: spec.securityContext, type: podSecurityContext, complete: true}
  - &spread {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, inline: true}
  - &labels {path: spec.podMetadata.labels, type: labels, complete: true}
  - &annotations {path: spec.podMetadata.annotations, type: annotations, complete: true}
  - &claim {path: spec.storage.volumeClaimTemplate.spec, type: claimSpec, unless: [{path: spec.storage.(emptyDir|ephemeral)}]}
  - &ephemeral
    path: spec.storage.ephemeral.volumeClaimTemplate.spec
    type: claimSpec
    unless: [{path: spec.storage.emptyDir}]
    complete: true
  - path: [spec.(serviceMonitorSelector|podMonitorSelector|probeSelector|scrapeConfigSelector|ruleSelector), spec.(serviceMonitorNamespaceSelector|podMonitorNamespaceSelector|probeNamespaceSelector|scrapeConfigNamespaceSelector|ruleNamespaceSelector)]
    type: labelSelector
  - &pull {path: spec.imagePullPolicy, type: imagePullPolicy}
  pods:
  - unless: [{path: "spec.containers[name=prometheus].resources.*"}]
    resources: [spec.resources, spec.thanos.resources]
    spec: spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: &prometheus-labels
      app.kubernetes.io/name: prometheus
      app.kubernetes.io/instance: "<metadata.name>"
      app.kubernetes.io/managed-by: prometheus-operator
      app.kubernetes.io/version: "*"
      prometheus: "<metadata.name>"
      operator.prometheus.io/name: "<metadata.name>"
      operator.prometheus.io/shard: "*"
    labelsFrom: spec.podMetadata.labels
  - when: [{path: "spec.containers[name=prometheus].resources.*"}]
    spec: spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: *prometheus-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {template: "prometheus-<metadata.name>-rulefiles-0", maxLength: 63, format: dnsLabel}}
    why: the operator names a volume prometheus-NAME-rulefiles-0
    source: pkg/operator/rules.go, pkg/prometheus/server/statefulset.go
  - id: name-fits-with-shards
    path: metadata.name
    when: [{path: spec.shards, above: 1, below: 11}]
    check: {name: {template: "prometheus-<metadata.name>-shard-1", maxLength: 52, mayFitUpTo: 54}}
    why: a shard's StatefulSet is named prometheus-NAME-shard-N, and its pods' labels add 11 characters
    source: pkg/prometheus/common.go
  - id: name-fits-with-shards-2
    path: metadata.name
    when: [{path: spec.shards, above: 10}]
    check: {name: {template: "prometheus-<metadata.name>-shard-10", maxLength: 52, mayFitUpTo: 54}}
    why: a shard's StatefulSet is named prometheus-NAME-shard-N, and its pods' labels add 11 characters
    source: pkg/prometheus/common.go
  - &port-name
    id: port-name-fits
    path: spec.portName
    unless: [{path: spec.listenLocal, is: [true]}]
    check: {name: {maxLength: 15, format: dnsLabel}}
    why: it names the container's port
    source: pkg/prometheus/server/statefulset.go, pkg/prometheus/agent/statefulset.go, pkg/alertmanager/statefulset.go, pkg/thanos/statefulset.go
  - &empty-storage
    id: storage-forbidden
    path: spec.storage
    unless: [{path: spec.storage.(emptyDir|ephemeral|volumeClaimTemplate)}]
    check: forbidden
    why: with no emptyDir or ephemeral in it the operator makes a claim with no size, so no pod starts
    fix: remove it, or set volumeClaimTemplate.spec.resources.requests.storage in it
    source: pkg/prometheus/server/statefulset.go, pkg/prometheus/agent/statefulset.go, pkg/alertmanager/statefulset.go, pkg/thanos/statefulset.go
  - &size
    id: requests-storage-required
    path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
    when: [{path: spec.storage.volumeClaimTemplate}]
    unless: [{path: spec.storage.(emptyDir|ephemeral)}]
    check: required
    why: the operator adds no size, so the claim is refused and no pod starts
    fix: write a size such as 10Gi
    source: pkg/prometheus/server/statefulset.go, pkg/prometheus/agent/statefulset.go, pkg/alertmanager/statefulset.go, pkg/thanos/statefulset.go
  - &claim-ignored
    id: volume-claim-template-ignored
    path: spec.storage.volumeClaimTemplate
    when: [{path: spec.storage.(emptyDir|ephemeral)}, {path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage}]
    check: ignored
    severity: warn
    why: emptyDir and ephemeral come first, so the data goes with the pod
    fix: keep one of the three
    source: pkg/prometheus/server/statefulset.go, pkg/prometheus/agent/statefulset.go, pkg/alertmanager/statefulset.go, pkg/thanos/statefulset.go
  - id: prometheus-volume-claim-template-name-allowed
    path: spec.storage.volumeClaimTemplate.metadata.name
    when: [{path: spec.storage.(emptyDir|ephemeral)}]
    check: {oneOf: ["prometheus-<metadata.name>-db", "<spec.volumes[].name>"]}
    why: the operator mounts a volume of this name, but makes none beside emptyDir or ephemeral
    fix: remove it
    source: pkg/prometheus/server/statefulset.go
  - &claim-name
    id: volume-claim-template-name-fits
    path: spec.storage.volumeClaimTemplate.metadata.name
    check: {name: {format: dnsLabel}}
    why: it names the data volume
    source: pkg/prometheus/server/statefulset.go, pkg/prometheus/agent/statefulset.go, pkg/alertmanager/statefulset.go, pkg/thanos/statefulset.go
  - &claim-changed
    id: requests-storage-immutable
    path: [spec.storage.volumeClaimTemplate.spec.resources.requests.storage, spec.storage.volumeClaimTemplate.spec.storageClassName]
    unless: [{path: spec.storage.(emptyDir|ephemeral)}, {path: spec.paused, is: [true]}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims stay as they are
    fix: resize or replace each claim as well
    source: Documentation/platform/storage.md, pkg/k8s/statefulset.go
  - &own-volumes
    id: prometheus-volumes-name-refused
    path: "spec.volumes[].name"
    check: {noneOf: [config, config-out, tls-assets]}
    why: the operator adds a volume of this name, and a pod takes each name once
    fix: rename it
    source: pkg/prometheus/common.go
  - id: prometheus-volumes-name-refused-without-storage
    path: "spec.volumes[].name"
    unless: [{path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage}]
    check: {noneOf: ["prometheus-<metadata.name>-db"]}
    why: with no claim template the operator adds a volume of this name, and a pod takes each name once
    fix: rename it, or use spec.storage
    source: pkg/prometheus/server/statefulset.go
  - &configMaps
    id: config-maps-unique
    path: "spec.configMaps[]"
    check: unique
    why: each becomes a volume named after it
    source: pkg/prometheus/common.go, pkg/alertmanager/statefulset.go
  - id: thanos-sidecar-image-required
    at: "spec.containers[name=thanos-sidecar]"
    path: .image
    unless: [{path: spec.thanos}]
    check: required
    why: without spec.thanos the operator has no such container to merge this into
    fix: set spec.thanos, or remove this container
    source: pkg/prometheus/server/statefulset.go
  - id: prometheus-image-required
    at: ["spec.containers[name=rules-configmap-reloader]", "spec.containers[name=prometheus-config-reloader]"]
    path: .image
    check: required
    releases: ">=0.43.0"
    why: the operator's reloader is now named config-reloader, so this is added as a container of its own
    fix: name the container config-reloader
    source: pkg/prometheus/statefulset.go@v0.43.0
  - &version
    id: version-allowed
    path: spec.version
    check: {oneOf: ["v2*", "2*", "v3*", "3*"]}
    releases: ">=0.50.0"
    why: the operator reads it as a version number of Prometheus 2 or 3, and stops if it is not
    fix: write one such as v3.5.0, and put other tags in spec.image
    source: pkg/prometheus/promcfg.go
  - id: thanos-version-refused
    path: spec.thanos.version
    check: {noneOf: [latest, "main*", "master*"]}
    why: the operator reads it as a version number, and stops if it is not
    fix: write a version, and put other tags in image
    source: pkg/prometheus/server/statefulset.go
  - &own-flags
    id: additional-args-name-refused
    path: "spec.additionalArgs[].name"
    check: {noneOf: [config.file, web.route-prefix, storage.tsdb.path]}
    why: the operator sets this flag itself, and stops if it is given again
    fix: remove it, and use the spec's own field if there is one
    source: pkg/operator/argument.go, pkg/prometheus/server/statefulset.go
  - id: additional-args-name-refused-with-version
    <<: *own-flags
    when: [{path: spec.version, version: ">=2.8.0 <3.11.0"}]
    unless: [{path: spec.retentionSize}]
    check: {noneOf: [storage.tsdb.retention.time]}
  - id: additional-args-name-refused-with-disable-compaction
    <<: *own-flags
    when: [{path: spec.disableCompaction, is: [true]}]
    check: {noneOf: [storage.tsdb.max-block-duration, storage.tsdb.min-block-duration]}
  - &lifecycle-flag
    id: additional-args-name-refused-without-process-signal
    path: "spec.additionalArgs[].name"
    unless: [{path: spec.reloadStrategy, is: [ProcessSignal]}]
    check: {noneOf: [web.enable-lifecycle, no-web.enable-lifecycle]}
    why: the operator sets this flag itself, and stops if it is given again
    fix: remove it, or set reloadStrategy to ProcessSignal
    source: pkg/operator/argument.go, pkg/prometheus/promcfg.go
  - &feature-flag
    id: additional-args-name-refused-with-enable-features
    path: "spec.additionalArgs[].name"
    when: [{path: spec.enableFeatures}]
    check: {noneOf: [enable-feature]}
    why: the operator sets this flag itself, and stops if it is given again
    fix: move its value to spec.enableFeatures
    source: pkg/operator/argument.go, pkg/prometheus/promcfg.go
  - &url-flag
    id: additional-args-name-refused-with-external-url
    path: "spec.additionalArgs[].name"
    when: [{path: spec.externalUrl}]
    check: {noneOf: [web.external-url]}
    why: the operator sets this flag itself, and stops if it is given again
    fix: remove it
    source: pkg/operator/argument.go, pkg/prometheus/promcfg.go
  - id: thanos-additional-args-name-refused
    path: "spec.thanos.additionalArgs[].name"
    check: {noneOf: [prometheus.url, grpc-address, http-address]}
    why: the operator sets this flag itself, and stops if it is given again
    fix: remove it, and use the spec's own field if there is one
    source: pkg/operator/argument.go, pkg/prometheus/server/statefulset.go
  - &dashes
    id: additional-args-name-refused-2
    path: "spec.additionalArgs[].name"
    check: {noneOf: ["-*"]}
    why: the operator puts two dashes before it, so the program exits on an unknown flag
    fix: write the name without dashes
    source: pkg/operator/argument.go
  # With no selector for targets, the user writes the configuration and the operator reads none of these.
  - id: remote-write-ignored
    path: [spec.(remoteWrite|remoteRead|additionalScrapeConfigs), spec.alerting.alertmanagers]
    unless: [managed]
    check: ignored
    severity: warn
    why: by default the operator writes no configuration for a Prometheus with no monitor, probe or scrape selector
    fix: set a selector such as spec.serviceMonitorSelector
    source: pkg/prometheus/server/operator.go
  - &own-timeout
    id: scrape-timeout-maximum-with-service-monitor-selector
    path: spec.scrapeTimeout
    when: [managed]
    check: {noLongerThan: "<spec.scrapeInterval?30s>"}
    why: the operator writes no configuration with a timeout above the scrape interval
    source: pkg/prometheus/promcfg.go
  - &write-basicAuth
    id: remote-write-oauth2-forbidden
    at: "spec.remoteWrite[]"
    path: .(oauth2|authorization|sigv4|azureAd)
    when: [{path: .basicAuth}, managed]
    check: forbidden
    why: the operator takes one way to authenticate for each endpoint, and another is set too
    fix: keep one
    source: pkg/prometheus/operator.go
  - &write-oauth2 {id: authorization-forbidden, <<: *write-basicAuth, path: .(authorization|sigv4|azureAd), when: [{path: .oauth2}, managed]}
  - &write-authorization {id: sigv4-forbidden, <<: *write-basicAuth, path: .(sigv4|azureAd), when: [{path: .authorization}, managed]}
  - &write-sigv4 {id: azure-ad-forbidden, <<: *write-basicAuth, path: .azureAd, when: [{path: .sigv4}, managed]}
  - &write-target
    id: write-relabel-configs-target-label-required
    at: "spec.remoteWrite[].writeRelabelConfigs[]"
    path: .targetLabel
    when: [writes-label, managed]
    check: required
    why: this action writes or compares a label, and a rule that names none is refused
    fix: set it, or give the rule another action (the default is replace)
    source: pkg/prometheus/promcfg.go, prometheus/prometheus:model/relabel/relabel.go@v3.14.0
  - {id: alerting-target-label-required, <<: *write-target, at: "spec.alerting.alertmanagers[].(relabelings|alertRelabelings)[]", source: pkg/prometheus/server/operator.go}
  - &own-mounts
    id: prometheus-mount-path-refused
    path: "spec.volumeMounts[].mountPath"
    check: {noneOf: [/prometheus, /etc/prometheus/config_out, /etc/prometheus/certs]}
    why: the operator mounts a volume of its own there, and a container takes each path once
    fix: use another path, or spec.storage for the data
    source: pkg/prometheus/common.go, pkg/alertmanager/statefulset.go, pkg/thanos/statefulset.go
  - &default-class
    id: default-unique
    path: "spec.scrapeClasses[default=true].default"
    check: unique
    why: the operator stops on more than one default scrape class
    fix: keep one default
    source: pkg/prometheus/promcfg.go
  - id: sub-path-ignored
    path: "spec.thanos.volumeMounts[].subPath"
    check: ignored
    severity: warn
    why: the operator copies only the name and mountPath
    fix: mount it through a thanos-sidecar entry in spec.containers
    source: pkg/prometheus/server/statefulset.go
  references:
  - &mounted-secrets {id: mounted-secret, path: "spec.secrets[]", to: Secret, source: &mounts "pkg/prometheus/common.go, pkg/alertmanager/statefulset.go"}
  - &mounted-maps {id: mounted-config-map, path: "spec.configMaps[]", to: ConfigMap, source: *mounts}
  - &extra-config
    id: additional-config
    at: spec.(additionalScrapeConfigs|additionalAlertManagerConfigs|additionalAlertRelabelConfigs)
    unless: &optional [{path: .optional, is: [true]}]
    path: .name
    to: Secret
    has: &key [{path: .key, is: key}]
    source: pkg/prometheus/server/operator.go
  - id: alertmanager-service
    at: "spec.alerting.alertmanagers[]"
    path: .name
    to: Service
    namespaceFrom: .namespace
    source: pkg/prometheus/promcfg.go
  makes:
  - {id: prometheus-service, kind: Service, names: [prometheus-operated], labelsClosed: true, source: pkg/prometheus/server/statefulset.go,
     labels: {operated-prometheus: "true", managed-by: prometheus-operator, app.kubernetes.io/managed-by: prometheus-operator}}
  - {id: prometheus-set, kind: StatefulSet, names: [prometheus-<metadata.name>, prometheus-<metadata.name>-shard-*], source: pkg/prometheus/common.go}

- group: monitoring.coreos.com
  kind: PrometheusAgent
  versions: [v1alpha1]
  plural: prometheusagents
  source: pkg/prometheus/agent/statefulset.go
  sites:
  - path: spec.resources
    type: resources
    when: [{path: "spec.containers[name=prometheus].resources.*"}]
    defaults: never
    soften: [request-over-limit]
  - *resources
  - path: spec.containers
    type: containers
    defaults: never
    supplies:
      containers: [prometheus, config-reloader]
      volumes: &prom-agent-volumes ["<spec.volumes[].name>", "<spec.storage.volumeClaimTemplate.metadata.name>", prom-agent-<metadata.name>-db, tls-assets, web-config*, config, config-out, log-file, secret-*, configmap-*]
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [init-config-reloader], volumes: *prom-agent-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *prom-agent-volumes}}
  # The operator leaves spec.volumes out of a DaemonSet.
  - {<<: *volumes, unless: [{path: spec.mode, is: [DaemonSet]}]}
  - *affinity
  - *tolerations
  - *nodeSelector
  - *securityContext
  - *spread
  - *labels
  - *annotations
  - *claim
  - *ephemeral
  - path: [spec.(serviceMonitorSelector|podMonitorSelector|probeSelector|scrapeConfigSelector), spec.(serviceMonitorNamespaceSelector|podMonitorNamespaceSelector|probeNamespaceSelector|scrapeConfigNamespaceSelector)]
    type: labelSelector
  - *pull
  pods:
  - unless: [{path: "spec.containers[name=prometheus].resources.*"}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: &prom-agent-labels
      app.kubernetes.io/name: prometheus-agent
      app.kubernetes.io/instance: "<metadata.name>"
      app.kubernetes.io/managed-by: prometheus-operator
      app.kubernetes.io/version: "*"
      operator.prometheus.io/name: "<metadata.name>"
      operator.prometheus.io/shard: "*"
    labelsFrom: spec.podMetadata.labels
  - when: [{path: "spec.containers[name=prometheus].resources.*"}]
    spec: spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: *prom-agent-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - id: name-fits-without-daemon-set
    path: metadata.name
    unless: [{path: spec.mode, is: [DaemonSet]}]
    check: {name: {template: "prom-agent-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    why: the operator names a StatefulSet prom-agent-NAME, and its pods' labels add 11 characters
    source: pkg/prometheus/agent/statefulset.go
  - id: name-fits-with-shards-3
    path: metadata.name
    when: [{path: spec.shards, above: 1, below: 11}]
    check: {name: {template: "prom-agent-<metadata.name>-shard-1", maxLength: 52, mayFitUpTo: 54}}
    why: a shard's StatefulSet is named prom-agent-NAME-shard-N, and its pods' labels add 11 characters
    source: pkg/prometheus/common.go
  - id: name-fits-with-shards-4
    path: metadata.name
    when: [{path: spec.shards, above: 10}]
    check: {name: {template: "prom-agent-<metadata.name>-shard-10", maxLength: 52, mayFitUpTo: 54}}
    why: a shard's StatefulSet is named prom-agent-NAME-shard-N, and its pods' labels add 11 characters
    source: pkg/prometheus/common.go
  - *port-name
  - *empty-storage
  - *size
  - *claim-ignored
  - id: prometheus-agent-volume-claim-template-name-allowed
    path: spec.storage.volumeClaimTemplate.metadata.name
    when: [{path: spec.storage.(emptyDir|ephemeral)}]
    check: {oneOf: ["prom-agent-<metadata.name>-db", "<spec.volumes[].name>"]}
    why: the operator mounts a volume of this name, but makes none beside emptyDir or ephemeral
    fix: remove it
    source: pkg/prometheus/agent/statefulset.go
  - *claim-name
  - *claim-changed
  - {id: volumes-name-refused-without-daemon-set, <<: *own-volumes, unless: [{path: spec.mode, is: [DaemonSet]}]}
  - id: prometheus-agent-volumes-name-refused
    path: "spec.volumes[].name"
    unless: [{path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage}, {path: spec.mode, is: [DaemonSet]}]
    check: {noneOf: ["prom-agent-<metadata.name>-db"]}
    why: with no claim template the operator adds a volume of this name, and a pod takes each name once
    fix: rename it, or use spec.storage
    source: pkg/prometheus/agent/statefulset.go
  - *configMaps
  - *version
  - id: prometheus-agent-additional-args-name-refused
    path: "spec.additionalArgs[].name"
    check: {noneOf: [config.file, web.route-prefix, storage.agent.path]}
    why: the operator sets this flag itself, and stops if it is given again
    fix: remove it, and use the spec's own field if there is one
    source: pkg/operator/argument.go, pkg/prometheus/agent/statefulset.go
  - *lifecycle-flag
  - *feature-flag
  - *url-flag
  - *dashes
  - *write-basicAuth
  - *write-oauth2
  - *write-authorization
  - *write-sigv4
  - *write-target
  - {id: prometheus-agent-scrape-timeout-maximum, <<: *own-timeout, when: []}
  - {id: mount-path-refused-without-daemon-set, <<: *own-mounts, unless: [{path: spec.mode, is: [DaemonSet]}]}
  - *default-class
  - id: mode-gate
    path: spec.mode
    when: [{path: spec.mode, is: [DaemonSet]}]
    check: {gate: PrometheusAgentDaemonSet}
    why: the operator makes no pods for this mode without the gate
    source: pkg/prometheus/agent/operator.go
  references:
  - *mounted-secrets
  - *mounted-maps
  - {<<: *extra-config, id: agent-additional-config, at: spec.additionalScrapeConfigs, source: pkg/prometheus/agent/operator.go}
  makes:
  - {id: agent-service, kind: Service, names: [prometheus-agent-operated], source: pkg/prometheus/agent/statefulset.go}

- group: monitoring.coreos.com
  kind: Alertmanager
  versions: [v1]
  plural: alertmanagers
  source: pkg/alertmanager/statefulset.go
  sites:
  - path: spec.resources
    type: resources
    when: [{path: "spec.containers[name=alertmanager].resources.*"}]
    defaults: never
    soften: [request-over-limit]
  - &without-request
    path: spec.resources
    type: resources
    unless: [{path: .requests.memory}]
    defaults: create
    holds: [cpu]
    withheld: the operator adds a memory request, which a default limit could fall under
    image: spec.image
  - *resources
  - path: spec.containers
    type: containers
    defaults: never
    supplies:
      containers: [alertmanager, config-reloader]
      volumes: &alertmanager-volumes ["<spec.volumes[].name>", "<spec.storage.volumeClaimTemplate.metadata.name>", alertmanager-<metadata.name>-db, tls-assets, web-config*, config-volume, config-out, notification-templates, cluster-tls-*, secret-*, configmap-*]
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [init-config-reloader], volumes: *alertmanager-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *alertmanager-volumes}}
  - *volumes
  - *affinity
  - *tolerations
  - *nodeSelector
  - *securityContext
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - *labels
  - *annotations
  - *claim
  - *ephemeral
  - {path: [spec.alertmanagerConfigSelector, spec.alertmanagerConfigNamespaceSelector], type: labelSelector}
  - *pull
  pods:
  - when: [{path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: &alertmanager-labels
      app.kubernetes.io/name: alertmanager
      app.kubernetes.io/instance: "<metadata.name>"
      app.kubernetes.io/managed-by: prometheus-operator
      app.kubernetes.io/version: "*"
      alertmanager: "<metadata.name>"
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: *alertmanager-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - id: alertmanager-name-fits
    path: metadata.name
    check: {name: {template: "alertmanager-<metadata.name>", maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    why: the operator names a StatefulSet alertmanager-NAME, and its pods' labels add 11 characters
    source: pkg/alertmanager/statefulset.go
  - *port-name
  - *empty-storage
  - *size
  - *claim-ignored
  - id: alertmanager-volume-claim-template-name-allowed
    path: spec.storage.volumeClaimTemplate.metadata.name
    when: [{path: spec.storage.(emptyDir|ephemeral)}]
    check: {oneOf: ["alertmanager-<metadata.name>-db", "<spec.volumes[].name>"]}
    why: the operator mounts a volume of this name, but makes none beside emptyDir or ephemeral
    fix: remove it
    source: pkg/alertmanager/statefulset.go
  - *claim-name
  - *claim-changed
  - id: alertmanager-volumes-name-refused
    path: "spec.volumes[].name"
    check: {noneOf: [config-volume, tls-assets]}
    why: the operator adds a volume of this name, and a pod takes each name once
    fix: rename it
    source: pkg/alertmanager/statefulset.go
  - id: alertmanager-volumes-name-refused-without-storage
    path: "spec.volumes[].name"
    unless: [{path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage}]
    check: {noneOf: ["alertmanager-<metadata.name>-db"]}
    why: with no claim template the operator adds a volume of this name, and a pod takes each name once
    fix: rename it, or use spec.storage
    source: pkg/alertmanager/statefulset.go
  - id: secrets-unique
    path: "spec.secrets[]"
    check: unique
    why: each becomes a volume named after it
    source: pkg/prometheus/common.go, pkg/alertmanager/statefulset.go
  - *configMaps
  - id: alertmanager-memory-minimum
    path: spec.resources.limits.memory
    unless: [{path: spec.resources.requests.memory}, {path: "spec.containers[name=alertmanager].resources.*"}]
    check: {atLeast: 200Mi}
    why: with no memory request written the operator requests 200Mi, which is above this limit
    fix: raise it, or set requests.memory
    source: pkg/alertmanager/statefulset.go
  - id: alertmanager-version-refused
    path: spec.version
    check: {noneOf: [latest, "main*", "master*"]}
    why: the operator reads it as a version number, and stops if it is not
    fix: write a version, and put other tags in spec.image
    source: pkg/alertmanager/statefulset.go
  - id: alertmanager-additional-args-name-refused
    path: "spec.additionalArgs[].name"
    check: {noneOf: [config.file, storage.path, data.retention, web.listen-address, web.route-prefix, cluster.reconnect-timeout]}
    why: the operator sets this flag itself, and stops if it is given again
    fix: remove it, and use the spec's own field if there is one
    source: pkg/operator/argument.go, pkg/alertmanager/statefulset.go
  - *dashes
  - {id: alertmanager-mount-path-refused, <<: *own-mounts, check: {noneOf: [/alertmanager, /etc/alertmanager/config]}}
  - id: external-url-allowed
    path: spec.externalUrl
    check: {oneOf: ["http:*", "https:*", "HTTP*", "Http*"]}
    why: Alertmanager exits on an address with another scheme or none
    fix: start it with http:// or https://
    source: prometheus/alertmanager:app/url.go@v0.34.0
  references:
  - *mounted-secrets
  - *mounted-maps
  - {id: global-configuration, path: spec.alertmanagerConfiguration.name, to: AlertmanagerConfig, source: pkg/alertmanager/operator.go}
  makes:
  - {id: alertmanager-operated-service, kind: Service, names: [alertmanager-operated], labelsClosed: true, source: pkg/alertmanager/statefulset.go,
     labels: {operated-alertmanager: "true", managed-by: prometheus-operator, app.kubernetes.io/managed-by: prometheus-operator}}
  - {id: alertmanager-set, kind: StatefulSet, names: [alertmanager-<metadata.name>], source: pkg/alertmanager/statefulset.go}

- group: monitoring.coreos.com
  kind: ThanosRuler
  versions: [v1]
  plural: thanosrulers
  source: pkg/thanos/statefulset.go
  leaveAlone: [spec.labels]
  sites:
  - path: spec.resources
    type: resources
    when: [{path: "spec.containers[name=thanos-ruler].resources.*"}]
    defaults: never
    soften: [request-over-limit]
  - *without-request
  - *resources
  - path: spec.containers
    type: containers
    defaults: never
    supplies:
      containers: [thanos-ruler, config-reloader, rules-configmap-reloader]
      volumes: &thanos-ruler-volumes ["<spec.volumes[].name>", "<spec.storage.volumeClaimTemplate.metadata.name>", thanos-ruler-<metadata.name>-data, tls-assets, web-config*, thanos-ruler-<metadata.name>-rulefiles-*, remote-write-config, query-config, alertmanager-config, objstorage-config, tracing-config, alertrelabel-config]
  - path: spec.initContainers
    type: initContainers
    defaults: never
    supplies: {initContainers: [], volumes: *thanos-ruler-volumes}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *thanos-ruler-volumes}}
  - *volumes
  - *affinity
  - *tolerations
  - *nodeSelector
  - *securityContext
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - *labels
  - *annotations
  - *claim
  - *ephemeral
  - {path: [spec.ruleSelector, spec.ruleNamespaceSelector], type: labelSelector}
  - *pull
  pods:
  - when: [{path: spec.resources.requests.memory}]
    resources: spec.resources
    spec: spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: &thanos-ruler-labels
      app.kubernetes.io/name: thanos-ruler
      app.kubernetes.io/instance: "<metadata.name>"
      app.kubernetes.io/managed-by: prometheus-operator
      app.kubernetes.io/version: "*"
      thanos-ruler: "<metadata.name>"
    labelsFrom: spec.podMetadata.labels
  - unless: [{path: spec.resources.requests.memory}]
    spec: spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: *thanos-ruler-labels
    labelsFrom: spec.podMetadata.labels
  constraints:
  - id: thanos-ruler-name-fits
    path: metadata.name
    check: {name: {template: "thanos-ruler-<metadata.name>-rulefiles-0", maxLength: 63, format: dnsLabel}}
    why: the operator names a volume thanos-ruler-NAME-rulefiles-0
    source: pkg/operator/rules.go, pkg/thanos/statefulset.go
  - *port-name
  - *empty-storage
  - *size
  - *claim-ignored
  - id: thanos-ruler-volume-claim-template-name-allowed
    path: spec.storage.volumeClaimTemplate.metadata.name
    when: [{path: spec.storage.(emptyDir|ephemeral)}]
    check: {oneOf: ["thanos-ruler-<metadata.name>-data", "<spec.volumes[].name>"]}
    why: the operator mounts a volume of this name, but makes none beside emptyDir or ephemeral
    fix: remove it
    source: pkg/thanos/statefulset.go
  - *claim-name
  - *claim-changed
  - id: thanos-ruler-volumes-name-refused
    path: "spec.volumes[].name"
    unless: [{path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage}]
    check: {noneOf: ["thanos-ruler-<metadata.name>-data"]}
    why: with no claim template the operator adds a volume of this name, and a pod takes each name once
    fix: rename it, or use spec.storage
    source: pkg/thanos/statefulset.go
  - id: thanos-ruler-memory-minimum
    path: spec.resources.limits.memory
    unless: [{path: spec.resources.requests.memory}, {path: "spec.containers[name=thanos-ruler].resources.*"}]
    check: {atLeast: 200Mi}
    why: with no memory request written the operator requests 200Mi, which is above this limit
    fix: raise it, or set requests.memory
    source: pkg/thanos/statefulset.go
  - id: thanos-ruler-image-required
    at: ["spec.containers[name=rules-configmap-reloader]"]
    path: .image
    check: required
    releases: ">=0.43.0"
    why: the operator's reloader is now named config-reloader, so this is added as a container of its own
    fix: name the container config-reloader
    source: pkg/thanos/statefulset.go@v0.43.0
  - id: thanos-ruler-version-refused
    path: spec.version
    check: {noneOf: [latest, "main*", "master*"]}
    why: the operator reads it as a version number, and stops if it is not
    fix: write a version, and put other tags in spec.image
    source: pkg/thanos/statefulset.go
  - id: thanos-ruler-additional-args-name-refused
    path: "spec.additionalArgs[].name"
    check: {noneOf: [data-dir, eval-interval, tsdb.retention, label, alert.label-drop, rule-file]}
    why: the operator sets this flag itself, and stops if it is given again
    fix: remove it, and use the spec's own field if there is one
    source: pkg/operator/argument.go, pkg/thanos/statefulset.go
  - *dashes
  - &config-secret
    id: query-config-name-required
    at: spec.(queryConfig|alertmanagersConfig)
    path: .name
    check: required
    why: the operator mounts this Secret, and a volume that names none is refused
    source: pkg/thanos/statefulset.go
  - {id: object-storage-config-name-required, <<: *config-secret, at: spec.objectStorageConfig, unless: [{path: spec.objectStorageConfigFile}]}
  - {id: tracing-config-name-required, <<: *config-secret, at: spec.tracingConfig, unless: [{path: spec.tracingConfigFile}]}
  - {id: alert-relabel-configs-name-required, <<: *config-secret, at: spec.alertRelabelConfigs, unless: [{path: spec.alertRelabelConfigFile}]}
  - id: query-endpoints-required
    path: spec.queryEndpoints
    unless: [{path: spec.queryConfig}]
    check: required
    why: the operator makes no pods for a ruler with nothing to query
    fix: set it or spec.queryConfig
    source: pkg/thanos/statefulset.go
  - id: query-endpoints-ignored
    path: spec.queryEndpoints
    when: [{path: spec.queryConfig}]
    check: ignored
    severity: warn
    why: queryConfig comes first
    fix: keep one of the two
    source: pkg/thanos/statefulset.go
  - id: alertmanagers-url-ignored
    path: spec.alertmanagersUrl
    when: [{path: spec.alertmanagersConfig}]
    check: ignored
    severity: warn
    why: alertmanagersConfig comes first
    fix: keep one of the two
    source: pkg/thanos/statefulset.go
  - {id: thanos-ruler-mount-path-refused, <<: *own-mounts, check: {noneOf: [/thanos/data]}}
  makes:
  - {id: thanos-ruler-service, kind: Service, names: [thanos-ruler-operated], labelsClosed: true, source: pkg/thanos/statefulset.go,
     labels: {operated-thanos-ruler: "true", managed-by: prometheus-operator, app.kubernetes.io/managed-by: prometheus-operator}}

- group: monitoring.coreos.com
  kind: ServiceMonitor
  versions: [v1]
  plural: servicemonitors
  source: pkg/prometheus/resource_selector.go
  sites:
  - {path: spec.selector, type: labelSelector, complete: true}
  constraints:
  - &target {id: service-monitor-target-label-required, <<: *write-target, at: &rules "spec.endpoints[].(relabelings|metricRelabelings)[]", when: [writes-label], source: pkg/prometheus/validation/validator.go}
  - &modulus
    id: service-monitor-modulus-minimum
    at: *rules
    path: .modulus
    when: [{path: .action, is: [hashmod, HashMod]}]
    check: {atLeast: "1"}
    default: "0"
    why: the operator refuses a hashmod rule with no modulus
    source: pkg/prometheus/validation/validator.go
  - &labeldrop
    id: service-monitor-source-labels-forbidden
    at: *rules
    path: .(sourceLabels|targetLabel)
    when: [{path: .action, is: [labeldrop, LabelDrop, labelkeep, LabelKeep]}]
    check: forbidden
    why: labeldrop and labelkeep go by regex alone, and the operator refuses a rule with more
    fix: remove it, and match the label names with regex
    source: pkg/prometheus/validation/validator.go
  - &beside-authorization
    id: endpoints-basic-auth-forbidden
    at: "spec.endpoints[]"
    path: [.(basicAuth|oauth2), .bearerTokenSecret.name]
    when: [{path: .authorization}]
    check: forbidden
    why: the operator skips a monitor with two ways to authenticate, and another is set too
    fix: keep one
    source: pkg/apis/monitoring/v1/http_config.go
  - &beside-basicAuth {id: endpoints-oauth2-forbidden, <<: *beside-authorization, path: [.oauth2, .bearerTokenSecret.name], when: [{path: .basicAuth}]}
  - &credentials
    id: service-monitor-credentials-required
    at: "spec.endpoints[].authorization"
    path: .credentials
    check: required
    why: the operator skips an object whose authorization has none
    source: pkg/apis/monitoring/v1/http_config.go, pkg/apis/monitoring/v1/prometheus_types.go
  - &client-key
    id: service-monitor-key-secret-required
    at: "spec.endpoints[].tlsConfig"
    path: .keySecret
    when: [{path: [.cert.*, .certFile]}]
    unless: [{path: .keyFile}]
    check: required
    why: the operator skips an object with a client certificate and no key
    fix: set it, or put a certificate that only verifies the server under ca
    source: pkg/apis/monitoring/v1/tls_types.go
  - &timeout
    id: endpoints-scrape-timeout-maximum
    at: "spec.endpoints[]"
    path: .scrapeTimeout
    check: {noLongerThan: "<.interval>"}
    why: the operator skips an object with a timeout above its interval
    source: pkg/prometheus/resource_selector.go
  - &timeout-alone
    id: endpoints-scrape-timeout-maximum-without-interval
    <<: *timeout
    unless: [{path: .interval}]
    check: {noLongerThan: 30s}
    severity: warn
    why: the operator skips an object with a timeout above Prometheus' own interval, which is 30s by default
    fix: set an interval at least as long beside it
  # A Service's port may be named with digits alone.
  - &port-number
    id: endpoints-port-refused
    at: "spec.endpoints[]"
    path: .port
    when: [{path: .port, above: 0}]
    check: {noneOf: ["*"]}
    severity: warn
    why: it is matched against the names of ports, so a number finds no target
    fix: write the port's name
    source: pkg/prometheus/promcfg.go
  # The operator wraps the pattern in a group, which can balance brackets around a bar.
  - &regex
    id: service-monitor-regex-syntax
    at: *rules
    path: .regex
    unless: [{path: .regex, is: ["*)|(*"]}]
    check: {format: re2}
    why: the operator skips an object with a pattern that it can't compile
    source: pkg/prometheus/validation/validator.go
  - &basic-auth
    id: endpoints-username-required
    at: "spec.endpoints[].basicAuth"
    path: .(username|password).name
    check: required
    why: the operator skips an object unless both username and password name a Secret
    fix: name a Secret and its key for each, or remove basicAuth
    source: pkg/assets/store.go, pkg/prometheus/resource_selector.go
  references:
  - &monitored
    id: monitored-services
    selector: spec.selector
    to: Service
    namespaceFrom: "spec.namespaceSelector.matchNames[]"
    anyNamespaceWhen: [{path: spec.namespaceSelector.any, is: [true]}]
    has: [{path: "spec.endpoints[].port", is: portName}]
    source: pkg/prometheus/promcfg.go
  - id: service-monitor-picked-up
    selectedBy: $target.spec.serviceMonitorSelector
    namespaceSelector: $target.spec.serviceMonitorNamespaceSelector
    to: [Prometheus, PrometheusAgent]
    source: pkg/prometheus/resource_selector.go
  - &login
    id: service-monitor-secret
    at: ["spec.endpoints[].basicAuth.(username|password)", "spec.endpoints[].authorization.credentials", "spec.endpoints[].bearerTokenSecret"]
    unless: *optional
    path: .name
    to: Secret
    has: *key
    source: pkg/prometheus/resource_selector.go

- group: monitoring.coreos.com
  kind: PodMonitor
  versions: [v1]
  plural: podmonitors
  source: pkg/prometheus/resource_selector.go
  sites:
  - {path: spec.selector, type: labelSelector, complete: true}
  constraints:
  - {id: pod-monitor-target-label-required, <<: *target, at: &pod-rules "spec.podMetricsEndpoints[].(relabelings|metricRelabelings)[]"}
  - {id: pod-monitor-modulus-minimum, <<: *modulus, at: *pod-rules}
  - {id: pod-monitor-source-labels-forbidden, <<: *labeldrop, at: *pod-rules}
  - {id: pod-metrics-endpoints-basic-auth-forbidden, <<: *beside-authorization, at: "spec.podMetricsEndpoints[]"}
  - {id: pod-metrics-endpoints-oauth2-forbidden, <<: *beside-basicAuth, at: "spec.podMetricsEndpoints[]"}
  - {id: pod-metrics-endpoints-scrape-timeout-maximum, <<: *timeout, at: "spec.podMetricsEndpoints[]"}
  - {id: pod-metrics-endpoints-scrape-timeout-maximum-without-interval, <<: *timeout-alone, at: "spec.podMetricsEndpoints[]"}
  - {id: pod-metrics-endpoints-port-refused, <<: *port-number, at: "spec.podMetricsEndpoints[]"}
  - {id: pod-monitor-credentials-required, <<: *credentials, at: "spec.podMetricsEndpoints[].authorization"}
  - &safe-client-key {id: pod-monitor-key-secret-required, <<: *client-key, at: "spec.podMetricsEndpoints[].tlsConfig", when: [{path: .cert.*}], unless: []}
  - {id: pod-monitor-regex-syntax, <<: *regex, at: *pod-rules}
  - {id: pod-metrics-endpoints-username-required, <<: *basic-auth, at: "spec.podMetricsEndpoints[].basicAuth"}
  - &proxy
    id: pod-metrics-endpoints-proxy-url-required
    at: "spec.podMetricsEndpoints[]"
    path: .proxyUrl
    when: [{path: [.noProxy, .proxyConnectHeader.*]}]
    unless: [&ambient-proxy {path: .proxyFromEnvironment, is: [true]}]
    check: required
    why: the operator skips an object that has noProxy or proxyConnectHeader and no proxy
    source: pkg/apis/monitoring/v1/types.go, pkg/prometheus/resource_selector.go
  - &two-proxies
    id: pod-metrics-endpoints-proxy-url-forbidden
    <<: *proxy
    path: .(proxyUrl|noProxy)
    when: [*ambient-proxy]
    unless: []
    check: forbidden
    why: the operator skips an object that has it beside proxyFromEnvironment
  references:
  - {<<: *monitored, id: monitored-pods, to: Pod, has: [{path: "spec.podMetricsEndpoints[].port", is: portName}]}
  - id: pod-monitor-picked-up
    selectedBy: $target.spec.podMonitorSelector
    namespaceSelector: $target.spec.podMonitorNamespaceSelector
    to: [Prometheus, PrometheusAgent]
    source: pkg/prometheus/resource_selector.go
  - {<<: *login, id: pod-monitor-secret, at: ["spec.podMetricsEndpoints[].basicAuth.(username|password)", "spec.podMetricsEndpoints[].authorization.credentials"]}

- group: monitoring.coreos.com
  kind: Probe
  versions: [v1]
  plural: probes
  source: pkg/prometheus/resource_selector.go
  # The operator makes relabeling rules of the ingress selector, and never parses it.
  leaveAlone: [spec.targets.staticConfig.labels, spec.targets.ingress.selector]
  constraints:
  - id: static-config-required
    path: spec.targets.staticConfig
    unless: [{path: spec.targets.ingress}]
    check: required
    why: the operator skips a Probe with no targets
    fix: set it or spec.targets.ingress
    source: pkg/apis/monitoring/v1/probe_types.go
  - id: url-refused
    path: spec.prober.url
    check: {noneOf: ["http://*", "https://*"]}
    why: the operator skips a Probe unless this is a host with an optional port
    fix: write HOST:PORT, and use scheme and path for the rest
    source: pkg/prometheus/resource_selector.go
  - {id: metric-relabelings-target-label-required, <<: *target, at: &probe-rules ["spec.metricRelabelings[]", "spec.targets.(staticConfig|ingress).relabelingConfigs[]"]}
  - {id: metric-relabelings-modulus-minimum, <<: *modulus, at: *probe-rules}
  - {id: metric-relabelings-source-labels-forbidden, <<: *labeldrop, at: *probe-rules}
  - {id: scrape-timeout-maximum, <<: *timeout, at: spec}
  - {id: scrape-timeout-maximum-without-interval, <<: *timeout-alone, at: spec}
  - &spec-client-key {id: probe-key-secret-required, <<: *safe-client-key, at: spec.tlsConfig, source: "pkg/assets/tls.go, pkg/apis/monitoring/v1/tls_types.go"}
  - {id: probe-regex-syntax, <<: *regex, at: *probe-rules}
  - &spec-basic-auth {id: username-required, <<: *basic-auth, at: spec.basicAuth}
  - {id: prober-proxy-url-required, <<: *proxy, at: spec.prober}
  - {id: prober-proxy-url-forbidden, <<: *two-proxies, at: spec.prober}
  references:
  - id: probe-picked-up
    selectedBy: $target.spec.probeSelector
    namespaceSelector: $target.spec.probeNamespaceSelector
    to: [Prometheus, PrometheusAgent]
    source: pkg/prometheus/resource_selector.go
  - &spec-login {<<: *login, id: login-secret, at: [spec.basicAuth.(username|password), spec.authorization.credentials]}

- group: monitoring.coreos.com
  kind: ScrapeConfig
  versions: [v1alpha1]
  plural: scrapeconfigs
  source: pkg/prometheus/resource_selector.go
  leaveAlone: ["spec.staticConfigs[].labels"]
  constraints:
  - {id: scrape-config-target-label-required, <<: *target, at: &scrape-rules "spec.(relabelings|metricRelabelings)[]"}
  - {id: scrape-config-modulus-minimum, <<: *modulus, at: *scrape-rules}
  - {id: scrape-config-source-labels-forbidden, <<: *labeldrop, at: *scrape-rules}
  - {id: scrape-config-scrape-timeout-maximum, <<: *timeout, at: spec, check: {noLongerThan: "<.scrapeInterval>"}}
  - {id: scrape-timeout-maximum-without-scrape-interval, <<: *timeout-alone, at: spec, unless: [{path: .scrapeInterval}]}
  - *spec-client-key
  - id: dns-sd-configs-port-required
    at: "spec.dnsSDConfigs[]"
    path: .port
    when: [{path: .type, is: [A, AAAA, MX, NS]}]
    check: required
    why: only SRV records hold a port, and the operator skips the whole object
    source: pkg/prometheus/resource_selector.go
  - {id: scrape-config-regex-syntax, <<: *regex, at: *scrape-rules}
  - *spec-basic-auth
  - {id: proxy-url-required, <<: *proxy, at: spec}
  - {id: proxy-url-forbidden, <<: *two-proxies, at: spec}
  references:
  - id: scrape-config-picked-up
    selectedBy: $target.spec.scrapeConfigSelector
    namespaceSelector: $target.spec.scrapeConfigNamespaceSelector
    to: [Prometheus, PrometheusAgent]
    source: pkg/prometheus/resource_selector.go
  - *spec-login

- group: monitoring.coreos.com
  kind: PrometheusRule
  versions: [v1]
  plural: prometheusrules
  source: pkg/operator/rules.go
  leaveAlone: [spec.groups]
  constraints:
  - id: alert-required
    at: "spec.groups[].rules[]"
    path: .alert
    unless: [{path: .record}]
    check: required
    why: a rule must alert or record, or the operator skips the whole object
    fix: set it or record
    source: pkg/operator/rules.go
  - id: alert-forbidden
    at: "spec.groups[].rules[]"
    path: [.alert, .annotations.*]
    when: [{path: .record}]
    check: forbidden
    why: a recording rule takes none, and the operator skips the whole object
    source: pkg/operator/rules.go
  - id: for-forbidden
    at: "spec.groups[].rules[]"
    path: .for
    when: [{path: .record}]
    unless: [{path: .for, is: ["0*"]}]
    check: forbidden
    why: a recording rule takes none, and the operator skips the whole object
    source: pkg/operator/rules.go
  - {id: expr-required, at: "spec.groups[].rules[]", path: .expr, check: required, why: the operator skips the whole PrometheusRule if one expression is empty, source: pkg/operator/rules.go}
  # A warning, since other programs read this kind too, with MetricsQL or LogQL in it.
  - id: expr-syntax
    at: "spec.groups[].rules[]"
    path: .expr
    unless: [{path: .expr, is: ["*|=*", "*|~*", "*} |*", "*}|*"]}]
    check: {format: promql}
    severity: warn
    why: the operator skips the whole PrometheusRule if one expression does not parse
    source: pkg/operator/rules.go
  - id: alert-template-syntax
    at: "spec.groups[].rules[]"
    path: .(labels|annotations).*
    when: [{path: .alert}]
    check: {format: goTemplate}
    why: the operator skips the whole PrometheusRule if one template does not parse
    source: pkg/operator/rules.go, prometheus/prometheus:model/rulefmt/rulefmt.go@d15adb9ad7e5d9fbde3a9a8f30200593a5a14d86
  references:
  - id: rule-picked-up
    selectedBy: $target.spec.ruleSelector
    namespaceSelector: $target.spec.ruleNamespaceSelector
    to: [Prometheus, ThanosRuler]
    source: pkg/operator/rules.go

- group: monitoring.coreos.com
  kind: AlertmanagerConfig
  versions: [v1alpha1, v1beta1]
  plural: alertmanagerconfigs
  source: &validation pkg/alertmanager/validation/v1alpha1/validation.go
  leaveAlone: [spec.receivers]
  constraints:
  - id: receiver-required
    at: spec.route
    path: .receiver
    check: required
    why: the operator skips the whole object if its first route has none
    source: *validation
  - &receiver
    id: receiver-allowed
    path: [spec.route.receiver, "spec.route.routes[].receiver", "spec.route.routes[].routes[].receiver"]
    check: {oneOf: ["<spec.receivers[].name>"]}
    why: a route can name only what this object defines, or the operator skips the whole object
    source: *validation
  - id: mute-time-intervals-allowed
    <<: *receiver
    path: ["spec.route.(muteTimeIntervals|activeTimeIntervals)[]", "spec.route.routes[].(muteTimeIntervals|activeTimeIntervals)[]"]
    check: {oneOf: ["<spec.(muteTimeIntervals|timeIntervals)[].name>"]}
  # The CRD has no schema for nested routes.
  - id: routes-refused
    path: ["spec.route.routes[].*", "spec.route.routes[].routes[].*"]
    ofKey: true
    check: {noneOf: [match, match_re, matchRe, group_*, repeat_interval, "*_time_intervals"]}
    why: routes here are not written as in alertmanager.yml, and the operator skips the whole object
    fix: use matchers, and keys such as groupBy and repeatInterval
    source: pkg/apis/monitoring/v1alpha1/alertmanager_config_types.go
  - id: receivers-ignored
    path: spec.receivers
    unless: [{path: spec.route}]
    check: ignored
    severity: warn
    why: the operator leaves out the receivers of an object with no route
    fix: set spec.route
    source: pkg/alertmanager/amcfg.go
  - id: url-required
    at: "spec.receivers[].webhookConfigs[]"
    path: .url
    unless: [{path: .urlSecret}]
    check: required
    why: the operator skips the whole object if a webhook has no address
    fix: set it or urlSecret
    source: *validation
  - id: smarthost-allowed
    path: "spec.receivers[].emailConfigs[].smarthost"
    check: {oneOf: ["*:*"]}
    why: the operator skips the whole object if this has no port
    fix: write HOST:PORT
    source: *validation
  references:
  - id: receiver-secret
    at: "spec.receivers[].*[].(apiURL|urlSecret|authPassword|routingKey|serviceKey|apiKey|botToken|userKey|token|webhookUrl)"
    unless: *optional
    path: .name
    to: Secret
    has: *key
    source: pkg/alertmanager/amcfg.go

operator:
  newest: 0.93.0
  images: [prometheus-operator]
  source: cmd/operator/main.go
  watch:
    flags: [namespaces]
    unknownWith: [deny-namespaces, prometheus-instance-namespaces, alertmanager-instance-namespaces, thanos-ruler-instance-namespaces]
    whenUnset: all
    source: cmd/operator/main.go
  kubernetes:
  - {releases: ">=0.18.0 <0.30.0", max: "1.15", maxApi: apps/v1beta2 StatefulSet, source: pkg/prometheus/operator.go@v0.29.0}
  # These create v1beta1 CRDs, unless a flag says not to.
  - {releases: ">=0.30.0 <0.39.0", max: "1.21", source: pkg/prometheus/operator.go@v0.38.3}
  - {releases: ">=0.84.0", min: "1.25", source: Documentation/getting-started/compatibility.md}
  flags:
    parser: go
    subcommands: [start, crds, full-crds]
    completeFor: ">=0.50.0"
    known:
    - {name: alertmanager-config-namespaces, releases: ">=0.55.0"}
    - {name: alertmanager-default-base-image}
    - {name: alertmanager-instance-namespaces, releases: ">=0.34.0"}
    - {name: alertmanager-instance-selector, releases: ">=0.32.0"}
    - {name: annotations, releases: ">=0.66.0"}
    - {name: apiserver}
    - {name: as, releases: ">=0.69.0"}
    - {name: auto-gomemlimit-ratio, releases: ">=0.75.0"}
    - {name: ca-file}
    - {name: cert-file}
    - {name: cluster-domain, releases: ">=0.39.0"}
    - {name: config-reloader-cpu, releases: "<0.50.0"}
    - {name: config-reloader-cpu-limit, releases: ">=0.47.0"}
    - {name: config-reloader-cpu-request, releases: ">=0.47.0"}
    - {name: config-reloader-image, releases: "<0.45.0"}
    - {name: config-reloader-memory, releases: "<0.50.0"}
    - {name: config-reloader-memory-limit, releases: ">=0.47.0"}
    - {name: config-reloader-memory-request, releases: ">=0.47.0"}
    - {name: configmap-field-selector, releases: ">=0.90.0"}
    - {name: configmap-label-selector, releases: ">=0.90.0"}
    - {name: controller-id, releases: ">=0.73.0"}
    - {name: deny-namespaces, releases: ">=0.32.0"}
    - {name: disable-unmanaged-prometheus-configuration, boolean: true, releases: ">=0.79.0"}
    - {name: enable-config-reloader-probes, boolean: true, releases: ">=0.65.0"}
    - {name: feature-gates, releases: ">=0.74.0"}
    - {name: key-file}
    - {name: kubelet-endpoints, boolean: true, releases: ">=0.77.0"}
    - {name: kubelet-endpointslice, boolean: true, releases: ">=0.77.0"}
    - {name: kubelet-http-metrics, boolean: true, releases: ">=0.89.0"}
    - {name: kubelet-node-address-priority, releases: ">=0.73.0"}
    - {name: kubelet-selector, releases: ">=0.66.0"}
    - {name: kubelet-service}
    - {name: kubelet-sync-period, releases: ">=0.85.0"}
    - {name: labels}
    - {name: localhost}
    - {name: log-format}
    - {name: log-level}
    - {name: namespaces}
    - {name: prometheus-config-reloader}
    - {name: prometheus-default-base-image}
    - {name: prometheus-instance-namespaces, releases: ">=0.34.0"}
    - {name: prometheus-instance-selector, releases: ">=0.31.0"}
    - {name: repair-policy-for-statefulsets, releases: ">=0.90.0"}
    - {name: secret-field-selector, releases: ">=0.41.0"}
    - {name: secret-label-selector, releases: ">=0.76.0"}
    - {name: short-version, boolean: true, releases: ">=0.43.0"}
    - {name: thanos-default-base-image}
    - {name: thanos-ruler-instance-namespaces, releases: ">=0.36.0"}
    - {name: thanos-ruler-instance-selector, releases: ">=0.36.0"}
    - {name: tls-insecure, boolean: true}
    - {name: version, boolean: true, releases: ">=0.43.0"}
    - {name: watch-referenced-objects-in-all-namespaces, boolean: true, releases: ">=0.85.0"}
    - {name: web.cert-file, releases: ">=0.39.0"}
    - {name: web.client-ca-file, releases: ">=0.39.0"}
    - {name: web.enable-http2, boolean: true, releases: ">=0.69.0"}
    - {name: web.enable-tls, boolean: true, releases: ">=0.39.0"}
    - {name: web.key-file, releases: ">=0.39.0"}
    - {name: web.listen-address, releases: ">=0.39.0"}
    - {name: web.tls-cipher-suites, releases: ">=0.39.0"}
    - {name: web.tls-curves, releases: ">=0.90.0"}
    - {name: web.tls-min-version, releases: ">=0.39.0"}
    - {name: web.tls-reload-interval, releases: ">=0.39.0"}
    source: cmd/operator/main.go, pkg/server/server.go, internal/log/log.go, pkg/versionutil/cli.go
  gates:
    flag: feature-gates
    completeFor: ">=0.75.0"
    known:
    - {name: PrometheusAgentDaemonSet, releases: ">=0.75.0"}
    - {name: PrometheusTopologySharding, releases: ">=0.80.0", onIn: ">=0.92.0"}
    - {name: PrometheusShardRetentionPolicy, releases: ">=0.81.0", onIn: ">=0.92.0"}
    - {name: StatusForConfigurationResources, releases: ">=0.83.0"}
    - {name: RemoteWriteCustomResourceDefinition, releases: ">=0.90.0"}
    source: pkg/operator/config.go, pkg/operator/feature_gates.go
  memory:
    warnBelow: 200Mi
    why: it caches Secrets and rules, and outgrew the 100Mi that it once shipped with
    source: example/rbac/prometheus-operator/prometheus-operator-deployment.yaml
