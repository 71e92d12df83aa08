name: rabbitmq-cluster-operator
title: RabbitMQ Cluster Operator
upstream: {repo: rabbitmq/cluster-operator, tag: v2.22.3}
retired: [labelled-services]

conditions:
  resources-overridden: {path: "spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].resources.*"}
  ephemeral: {path: spec.persistence.storage, below: 1m}
  claims-overridden: {path: spec.override.statefulSet.spec.volumeClaimTemplates}
  replicas-overridden: {path: spec.override.statefulSet.spec.replicas}
  paused: {path: "metadata.labels[rabbitmq.com/pauseReconciliation]", is: ["true"]}
  count-refused: {path: "status.conditions[].reason", is: [UnsupportedOperation]}
  resize-failed: {path: "status.conditions[].reason", is: [FailedReconcilePVC]}
  tls-only: {path: spec.tls.disableNonTLSListeners, is: [true]}
  vault-tls: {path: spec.secretBackend.vault.tls.pkiIssuerPath}

kinds:
- group: rabbitmq.com
  kind: RabbitmqCluster
  plural: rabbitmqclusters
  versions: [v1beta1]
  source: internal/resource/statefulset.go
  leaveAlone: [spec.rabbitmq]
  sites:
  # With no block the CRD supplies one, so none is created.
  - {path: spec.resources, type: resources, complete: true, defaults: create, image: spec.image, when: [{path: .}],
     unless: [resources-overridden]}
  - {path: spec.resources, type: resources, defaults: never, image: spec.image, soften: [request-over-limit]}
  # This block is laid over spec.resources key by key, so it is all there is only where that one is written empty.
  - {path: &override "spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].resources", type: resources, defaults: never,
     when: [{path: .*}, {path: spec.resources}], unless: [{path: spec.resources.*.*}], withheld: the operator sizes RabbitMQ's memory from spec.resources alone,
     source: "internal/resource/statefulset.go, internal/resource/configmap.go"}
  - {path: *override, type: resources, defaults: never}
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  # Zero asks for an emptyDir.
  - {path: spec.persistence.storage, type: storageSize, unless: [{path: ., above: -1, below: 1m}]}
  - {path: spec.persistence.emptyDir.sizeLimit, type: quantity}
  - {path: spec.service.labels, type: labels}
  - {path: [spec.service.annotations, spec.secretBackend.vault.annotations], type: annotations}
  - {path: [spec.override.(statefulSet|service).metadata, spec.override.statefulSet.spec.template.metadata], type: metadata}
  - {path: spec.override.service.spec, type: serviceSpec}
  - {path: spec.override.statefulSet.spec.selector, type: labelSelector, complete: true}
  - path: spec.override.statefulSet.spec.volumeClaimTemplates
    type: claims
    complete: true
    unless: [ephemeral]
  - path: spec.override.statefulSet.spec.template.spec
    type: podSpec
    whole: [affinity, tolerations]
    defaults: never
    supplies:
      containers: [rabbitmq, default-user-credential-updater]
      initContainers: [setup-container]
      volumes: [persistence, plugins-conf, rabbitmq-confd, rabbitmq-erlang-cookie, erlang-cookie-secret, rabbitmq-plugins,
                pod-info, server-conf, rabbitmq-tls, "<spec.override.statefulSet.spec.volumeClaimTemplates[].metadata.name>"]
  # The entries differ only in whether spec.resources is all that the container gets.
  pods:
  - when: [{path: spec.resources}]
    unless: [resources-overridden]
    resources: spec.resources
    spec: spec.override.statefulSet.spec.template.spec
    nodeAffinity: &node-affinity [spec.override.statefulSet.spec.template.spec.affinity.nodeAffinity, spec.affinity.nodeAffinity]
    podAntiAffinity: &anti-affinity [spec.override.statefulSet.spec.template.spec.affinity.podAntiAffinity, spec.affinity.podAntiAffinity]
    tolerations: &tolerations [spec.override.statefulSet.spec.template.spec.tolerations, spec.tolerations]
    makesServiceAccount: true
    replicas: &replicas [spec.override.statefulSet.spec.replicas, spec.replicas]
    defaultReplicas: 1
    labels: &labels
      app.kubernetes.io/name: <metadata.name>
      app.kubernetes.io/component: rabbitmq
      app.kubernetes.io/part-of: rabbitmq
    labelsFrom: spec.override.statefulSet.spec.template.metadata.labels
    labelsClosed: true
  - unless: [{path: spec.resources}]
    spec: spec.override.statefulSet.spec.template.spec
    nodeAffinity: *node-affinity
    podAntiAffinity: *anti-affinity
    tolerations: *tolerations
    makesServiceAccount: true
    replicas: *replicas
    defaultReplicas: 1
    labels: *labels
    labelsFrom: spec.override.statefulSet.spec.template.metadata.labels
    labelsClosed: true
  - when: [{path: spec.resources}, resources-overridden]
    spec: spec.override.statefulSet.spec.template.spec
    nodeAffinity: *node-affinity
    podAntiAffinity: *anti-affinity
    tolerations: *tolerations
    makesServiceAccount: true
    replicas: *replicas
    defaultReplicas: 1
    labels: *labels
    labelsFrom: spec.override.statefulSet.spec.template.metadata.labels
    labelsClosed: true
  claims:
  - size: spec.persistence.storage
    class: spec.persistence.storageClassName
    unless: [ephemeral, claims-overridden]
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-server, maxLength: 52, mayFitUpTo: 54}}
    why: the StatefulSet is named NAME-server, and its pods' revision label adds 11 characters
    source: internal/resource/statefulset.go
  - id: name-fits-2
    path: metadata.name
    check: {name: {format: serviceName}}
    why: the client Service takes this name
    source: internal/resource/service.go

  # While the operator is paused, nodes and volumes may be changed by hand.
  - id: replicas-grow-only-without-replicas
    path: spec.replicas
    check: growOnly
    default: 1
    unless:
    - {path: spec.replicas, is: [0]}
    - replicas-overridden
    - paused
    # A count that the operator refused, as when starting from zero, may be corrected.
    - count-refused
    releases: ">=2.16.0"
    why: &no-scale-down the operator removes no nodes, and applies no other change to the pods until the count is back
    source: internal/controller/reconcile_scale_down.go, internal/controller/reconcile_scale_zero.go
  - id: replicas-grow-only-without-replicas-2
    path: spec.replicas
    check: growOnly
    default: 1
    unless: [replicas-overridden, paused]
    releases: ">=1.6.0 <2.16.0"
    onlyIfKnown: true
    why: *no-scale-down
    source: controllers/reconcile_scale_down.go@v2.15.0
  - id: stateful-set-replicas-grow-only
    path: spec.override.statefulSet.spec.replicas
    check: growOnly
    unless: [{path: spec.override.statefulSet.spec.replicas, is: [0]}, paused, count-refused]
    why: *no-scale-down
    source: internal/controller/reconcile_scale_down.go
  - id: replicas-allowed
    path: spec.replicas
    check: {oneOf: [0, "<metadata.annotations[rabbitmq.com/before-zero-replicas-configured]>"]}
    when: [{path: "metadata.annotations[rabbitmq.com/before-zero-replicas-configured]"}]
    unless: [replicas-overridden]
    severity: warn
    why: a cluster that was scaled to zero only starts again with the count that it had
    fix: use the count in the annotation rabbitmq.com/before-zero-replicas-configured first
    source: internal/controller/reconcile_scale_zero.go

  # Going back to the old size is the repair after a resize that failed.
  - id: persistence-storage-grow-only
    path: spec.persistence.storage
    check: growOnly
    default: 10Gi
    unless: [claims-overridden, paused, resize-failed]
    why: the operator does not shrink volumes, and stops reconciling the StatefulSet
    source: internal/scaling/scaling.go
  - id: requests-storage-grow-only-without-storage
    at: spec.override.statefulSet.spec.volumeClaimTemplates[metadata.name=persistence]
    path: .spec.resources.requests.storage
    check: growOnly
    unless: [ephemeral, paused, resize-failed]
    why: the operator does not shrink volumes, and stops reconciling the StatefulSet
    source: internal/scaling/scaling.go
  # A warning, since growth fails too, and must be undone.
  - id: requests-storage-grow-only-without-storage-2
    at: spec.override.statefulSet.spec.volumeClaimTemplates[]
    path: .spec.resources.requests.storage
    check: growOnly
    unless: [ephemeral, paused, {path: .metadata.name, is: [persistence]}]
    severity: warn
    why: the operator resizes only the claim named persistence, and a StatefulSet's claim templates are fixed
    source: internal/controller/reconcile_persistence.go
  # These three warn, since deleting the StatefulSet by hand makes the change take effect.
  - id: persistence-storage-class-name-immutable
    path: spec.persistence.storageClassName
    check: immutable
    unless: [ephemeral, claims-overridden]
    severity: warn
    why: the class is read only when the StatefulSet is created, and existing claims keep theirs
    source: internal/resource/statefulset.go
  - id: volume-claim-templates-storage-class-name-immutable
    at: spec.override.statefulSet.spec.volumeClaimTemplates[]
    path: .spec.(storageClassName|accessModes)
    check: immutable
    unless: [ephemeral]
    severity: warn
    why: a StatefulSet's claim templates are fixed, so every update fails until it is deleted
    source: internal/resource/statefulset.go
  - id: selector-immutable
    path: spec.override.statefulSet.spec.(selector|serviceName|podManagementPolicy)
    check: immutable
    severity: warn
    why: a StatefulSet can't change this, and the operator does not recreate it
    source: internal/resource/statefulset.go
  - id: volume-claim-templates-name-required
    path: spec.override.statefulSet.spec.volumeClaimTemplates[].metadata.name
    check: {includes: persistence}
    unless: [ephemeral, {path: "spec.override.statefulSet.spec.template.spec.volumes[name=persistence]"}]
    why: this list replaces the operator's claim, and the pods still mount a volume named persistence
    fix: add a claim template named persistence
    source: internal/resource/statefulset.go
  - id: volume-claim-templates-ignored
    path: spec.override.statefulSet.spec.volumeClaimTemplates
    check: ignored
    when: [ephemeral]
    why: with spec.persistence.storage at 0 the operator makes no claims at all
    fix: set spec.persistence.storage above 0, or remove the templates
    source: internal/resource/statefulset.go
  - id: storage-class-name-ignored
    path: spec.persistence.storageClassName
    check: ignored
    when: [claims-overridden]
    unless: [{path: "spec.override.statefulSet.spec.volumeClaimTemplates[metadata.name=persistence].spec.storageClassName",
              is: [<spec.persistence.storageClassName>]}]
    severity: warn
    why: the claim templates in spec.override replace the claim that it is for
    fix: name the class in the override's claim template
    source: internal/resource/statefulset.go
  - id: medium-ignored
    path: spec.persistence.emptyDir.(medium|sizeLimit)
    check: ignored
    unless: [ephemeral]
    severity: warn
    why: an emptyDir is used only when spec.persistence.storage is 0
    fix: set spec.persistence.storage to 0, or remove it
    source: internal/resource/statefulset.go

  - id: memory-maximum-without-memory
    at: spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].resources
    path: .requests.memory
    check: {atMost: <spec.resources.limits.memory>}
    unless: [{path: .limits.memory}]
    why: &merged the override is merged over spec.resources, whose limit stays
    fix: &set-limit set a limit in the override too
    source: internal/resource/statefulset.go
  - id: cpu-maximum-without-cpu
    at: spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].resources
    path: .requests.cpu
    check: {atMost: <spec.resources.limits.cpu>}
    unless: [{path: .limits.cpu}]
    why: *merged
    fix: *set-limit
    source: internal/resource/statefulset.go
  - id: memory-minimum
    at: spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].resources
    path: .limits.memory
    check: {atLeast: <spec.resources.requests.memory>}
    unless: [{path: .requests.memory}]
    why: &merged-request the override is merged over spec.resources, whose request stays
    fix: &set-request set a request in the override too
    source: internal/resource/statefulset.go
  - id: cpu-minimum
    at: spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].resources
    path: .limits.cpu
    check: {atLeast: <spec.resources.requests.cpu>}
    unless: [{path: .requests.cpu}]
    why: *merged-request
    fix: *set-request
    source: internal/resource/statefulset.go
  - id: memory-maximum-without-memory-2
    at: spec.override.statefulSet.spec.template.spec.initContainers[name=setup-container].resources
    path: .requests.memory
    check: {atMost: 64Mi}
    unless: [{path: .limits.memory}]
    releases: ">=2.13.0"
    why: &setup-limit the operator's own limit for this container stays
    fix: *set-limit
    source: internal/resource/statefulset.go
  - id: cpu-maximum-without-cpu-2
    at: spec.override.statefulSet.spec.template.spec.initContainers[name=setup-container].resources
    path: .requests.cpu
    check: {atMost: 20m}
    unless: [{path: .limits.cpu}]
    releases: ">=2.13.0"
    why: *setup-limit
    fix: *set-limit
    source: internal/resource/statefulset.go

  - id: exec-required
    at: spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].(readinessProbe|livenessProbe|startupProbe)
    path: .exec
    check: required
    unless: [{path: .(httpGet|tcpSocket|grpc)}]
    releases: ">=2.12.0"
    why: a probe in the override replaces the operator's whole probe, and this one has no action
    fix: add exec, httpGet or tcpSocket
    source: internal/resource/statefulset.go
  - id: exec-forbidden
    path: spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].readinessProbe.(exec|httpGet)
    check: forbidden
    releases: ">=1.0.0 <2.12.0"
    onlyIfKnown: true
    why: this release merges it with its own tcpSocket, and a probe may have only one action
    source: internal/resource/statefulset.go@v2.11.0
  - id: labels-name-allowed
    path: spec.override.statefulSet.spec.template.metadata.labels[app.kubernetes.io/name]
    check: {oneOf: [<metadata.name>]}
    unless: [{path: spec.override.statefulSet.spec.selector}]
    why: the StatefulSet and the Services select the pods by this label
    source: internal/resource/statefulset.go
  - {id: override-pod-security, path: spec.override, check: {podSecurity: baseline}, unless: [{path: spec.override.statefulSet.spec.template.spec}], releases: "<2.17.0",
     onlyIfKnown: true, why: this release sets no seccomp profile and drops no capabilities, source: internal/resource/statefulset.go@v2.16.0}

  - id: amqp-port-allowed
    path: spec.override.service.spec.ports[name=amqp].port
    check: {oneOf: [5672]}
    unless: [tls-only, {path: "spec.override.service.spec.ports[].port", is: [5672]}]
    why: &by-number ports are merged by number, so the Service would have two of this name
    fix: &rename give the new port another name
    source: internal/resource/service.go
  - id: management-port-allowed
    path: spec.override.service.spec.ports[name=management].port
    check: {oneOf: [15672]}
    unless: [tls-only, {path: "spec.override.service.spec.ports[].port", is: [15672]}]
    why: *by-number
    fix: *rename
    source: internal/resource/service.go
  - id: ports-name-required
    at: spec.override.service.spec.ports[]
    path: .name
    check: required
    unless: [{path: .port, is: [1883, 5551, 5552, 5671, 5672, 8883, 1567*, 15691, 15692, 61613, 61614]}]
    why: it is added to the operator's ports, and a Service with several must name each
    source: internal/resource/service.go
  - id: node-port-maximum
    path: spec.override.service.spec.ports[].nodePort
    check: {atMost: 0}
    unless: [{path: [spec.service.type, spec.override.service.spec.type], is: [NodePort, LoadBalancer]}]
    why: the Service is of type ClusterIP, which has no node ports
    fix: set spec.service.type to NodePort
    source: internal/resource/service.go

  - id: disable-non-tls-listeners-refused
    path: spec.tls.disableNonTLSListeners
    check: {noneOf: [true]}
    unless: [{path: spec.tls.secretName}, vault-tls]
    why: with the plain listeners off and no certificate, the operator stops before it makes anything
    fix: set spec.tls.secretName, or leave the plain listeners on
    source: internal/controller/reconcile_tls.go
  - id: ca-secret-name-ignored
    path: spec.tls.caSecretName
    check: ignored
    unless: [{path: spec.tls.secretName}, vault-tls]
    severity: warn
    why: TLS stays off without spec.tls.secretName
    fix: set spec.tls.secretName too
    source: api/v1beta1/rabbitmqcluster_types.go
  # A warning, since vendors' builds of older versions have the endpoint.
  - id: image-refused
    path: spec.image
    check: {noneOf: ["*"]}
    when: [{path: spec.image, version: ">=3.0.0 <4.2.4"}]
    unless:
    - {path: "metadata.annotations[rabbitmq.com/legacy-startup-probe]"}
    - {path: "spec.override.statefulSet.spec.template.spec.containers[name=rabbitmq].startupProbe"}
    releases: ">=2.22.0"
    onlyIfKnown: true
    severity: warn
    why: the startup probe calls an endpoint that RabbitMQ has from 4.2.4, so the pods never become ready
    fix: 'use 4.2.4 or later, or annotate rabbitmq.com/legacy-startup-probe: "true"'
    source: internal/resource/statefulset.go

  # Older releases allow these, so they deny only where the running release is known.
  - id: service-account-name-forbidden
    at: spec.override.statefulSet.spec.template.spec
    path: [.serviceAccountName, ".volumes[].hostPath"]
    check: forbidden
    releases: ">=2.22.0"
    onlyIfKnown: true
    why: &dropped the operator drops this from the override
    source: &sanitised internal/resource/statefulset.go, internal/webhook/v1beta1/rabbitmqcluster_webhook.go
  - id: host-network-refused
    at: spec.override.statefulSet.spec.template.spec
    path: [.(hostNetwork|hostPID|hostIPC), ".(containers|initContainers)[].securityContext.(privileged|allowPrivilegeEscalation)"]
    check: {noneOf: [true]}
    releases: ">=2.22.0"
    onlyIfKnown: true
    why: *dropped
    fix: remove it
    source: *sanitised
  - id: run-as-user-refused
    at: spec.override.statefulSet.spec.template.spec.(containers|initContainers)[].securityContext
    path: [.runAsUser, .runAsNonRoot]
    check: {noneOf: [0, false]}
    releases: ">=2.22.3"
    onlyIfKnown: true
    why: *dropped
    fix: remove it
    source: *sanitised
  - id: add-forbidden
    at: spec.override.statefulSet.spec.template.spec.(containers|initContainers)[].securityContext
    path: .capabilities.add
    check: forbidden
    releases: ">=2.22.3"
    onlyIfKnown: true
    why: *dropped
    source: *sanitised

  - {id: external-secret-name-since, path: spec.secretBackend.externalSecret.name, check: {since: 2.1.0}, source: &types api/v1beta1/rabbitmqcluster_types.go}
  - {id: erlang-inet-config-since, path: [spec.rabbitmq.erlangInetConfig, spec.service.ipFamilyPolicy], check: {since: 2.6.0}, source: *types}
  - {id: auto-enable-all-feature-flags-since, path: spec.autoEnableAllFeatureFlags, check: {since: 2.15.0}, when: [{path: spec.autoEnableAllFeatureFlags, is: [true]}], source: *types}
  - {id: empty-dir-since, path: spec.persistence.emptyDir, check: {since: 2.18.0}, source: *types}
  references:
  - {id: tls-secret, unless: [vault-tls], path: spec.tls.secretName, to: Secret, has: [{value: tls.crt, is: key}, {value: tls.key, is: key}], source: internal/resource/statefulset.go}
  - {id: ca-secret, unless: [vault-tls], path: spec.tls.caSecretName, to: Secret, has: [{value: ca.crt, is: key}], source: internal/resource/statefulset.go}
  - {id: external-user-secret, path: spec.secretBackend.externalSecret.name, to: Secret, source: internal/resource/statefulset.go}
  makes:
  - &service
    id: services
    kind: Service
    names: [<metadata.name>]
    ports: [amqp, 5672, amqps, 5671, management, 15672, management-tls, 15671, prometheus, 15692, prometheus-tls, 15691, mqtt, 1883, mqtts, 8883,
            stomp, 61613, stomps, 61614, stream, 5552, streams, 5551, web-mqtt, 15675, web-mqtt-tls, 15676, web-stomp, 15674, web-stomp-tls, 15673,
            web-amqp, 15678, web-amqp-tls, 15677, "<spec.override.service.spec.ports[].(name|port)>"]
    labels: *labels
    labelsFrom: [metadata.labels, spec.service.labels, spec.override.service.metadata.labels]
    labelsClosed: true
    source: internal/resource/service.go
  - {<<: *service, id: headless-service, names: [<metadata.name>-nodes], ports: null, source: internal/resource/headless_service.go}
  - {id: secrets, kind: Secret, names: [<metadata.name>-default-user, <metadata.name>-erlang-cookie], source: "internal/resource/default_user_secret.go, internal/resource/erlang_cookie.go"}
  - {id: config-maps, kind: ConfigMap, names: [<metadata.name>-server-conf, <metadata.name>-plugins-conf], source: "internal/resource/configmap.go, internal/resource/rabbitmq_plugins.go"}
  - {id: account, kind: ServiceAccount, names: [<metadata.name>-server], source: internal/resource/service_account.go}
  - {id: stateful-set, kind: StatefulSet, names: [<metadata.name>-server], source: internal/resource/statefulset.go}

operator:
  newest: 2.22.3
  images: [rabbitmq/cluster-operator, rabbitmqoperator/cluster-operator, rabbitmq-cluster-operator]
  packages: [rabbitmq-cluster-operator]
  source: config/manager/manager.yaml, olm.mk
  watch: {variables: [OPERATOR_SCOPE_NAMESPACE], whenUnset: all, source: cmd/main.go}
  kubernetes:
  - {releases: ">=2.17.1", min: "1.21", minApi: discovery.k8s.io/v1 EndpointSlice, source: internal/controller/reconcile_status.go}
  flags:
    parser: go
    completeFor: ">=2.0.0 <=2.22.3"
    known:
    - {name: metrics-bind-address}
    - {name: health-probe-bind-address, releases: ">=2.20.0"}
    - {name: metrics-secure, boolean: true, releases: ">=2.20.0"}
    - {name: metrics-cert-path, releases: ">=2.20.0"}
    - {name: metrics-cert-name, releases: ">=2.20.0"}
    - {name: metrics-cert-key, releases: ">=2.20.0"}
    - {name: enable-http2, boolean: true, releases: ">=2.20.0"}
    - {name: kubeconfig}
    - {name: zap-devel, boolean: true}
    - {name: zap-encoder}
    - {name: zap-log-level}
    - {name: zap-stacktrace-level}
    - {name: zap-time-encoding}
    source: cmd/main.go
