name: opentelemetry-operator
title: OpenTelemetry Operator
upstream: {repo: open-telemetry/opentelemetry-operator, tag: v0.158.0}
retired: [labelled-services, labelled-service]

conditions:
  allocator: {path: spec.targetAllocator.enabled, is: [true]}
  dotted: {path: metadata.name, is: ["*.*"]}
  sidecar: {path: spec.mode, is: [sidecar]}
kinds:
- group: opentelemetry.io
  kind: OpenTelemetryCollector
  versions: [v1beta1]
  plural: opentelemetrycollectors
  source: internal/manifests/collector/container.go, internal/manifests/collector/deployment.go, internal/manifests/collector/statefulset.go, internal/manifests/collector/volume.go
  leaveAlone: [spec.config, spec.args]
  sites: &sites
  - {path: spec.resources, type: resources, when: [{path: [spec.args.config, spec.command]}], complete: true, defaults: create, holds: [cpu, ephemeral-storage], image: spec.image,
    withheld: a configuration that this object does not show may have a memory limiter}
  - {path: spec.resources, type: resources, complete: true, defaults: create, image: spec.image}
  # A sidecar may mount the volumes of the pod that it joins.
  - {path: spec.volumeMounts, type: volumeMounts, when: [{path: spec.mode, is: [sidecar]}], complete: true}
  - {path: spec.initContainers, type: initContainers, when: [{path: spec.mode, is: [sidecar]}], complete: true}
  - path: spec.volumeMounts
    type: volumeMounts
    unless: [{path: spec.mode, is: [sidecar]}]
    complete: true
    supplies: {volumes: &volumes ["<spec.volumes[].name>", "<spec.volumeClaimTemplates[].metadata.name>", otc-internal, configmap-*, "*-ta-client-cert*"]}
  - path: spec.initContainers
    type: initContainers
    unless: [{path: spec.mode, is: [sidecar]}]
    complete: true
    supplies: {volumes: *volumes}
  - path: spec.additionalContainers
    type: containers
    unless: [{path: spec.mode, is: [sidecar]}]
    complete: true
    supplies: {volumes: *volumes}
  - {path: spec.volumes, type: volumes, complete: true}
  - {path: spec.env, type: env, complete: true}
  - {path: spec.envFrom, type: envFrom, complete: true}
  - {path: spec.securityContext, type: securityContext, complete: true}
  - {path: spec.imagePullPolicy, type: imagePullPolicy, complete: true}
  - {path: spec.lifecycle, type: lifecycle, complete: true}
  - {path: spec.affinity, type: affinity, unless: [{path: spec.mode, is: [sidecar]}], complete: true}
  - {path: spec.tolerations, type: tolerations, unless: [{path: spec.mode, is: [sidecar]}], complete: true}
  - {path: spec.nodeSelector, type: nodeSelector, unless: [{path: spec.mode, is: [sidecar]}], complete: true}
  - path: spec.topologySpreadConstraints
    type: topologySpreadConstraints
    when: [{path: spec.mode, default: deployment, is: [deployment, statefulset]}]
    complete: true
  - {path: spec.podSecurityContext, type: podSecurityContext, unless: [{path: spec.mode, is: [sidecar]}], complete: true}
  - {path: spec.podAnnotations, type: annotations, unless: [{path: spec.mode, is: [sidecar]}], complete: true}
  - {path: spec.volumeClaimTemplates, type: claims, when: [{path: spec.mode, is: [statefulset]}], complete: true}
  - path: spec.podDisruptionBudget
    type: disruptionBudgetSpec
    when: [{path: spec.mode, default: deployment, is: [deployment, statefulset]}]
    complete: true
    source: internal/manifests/collector/poddisruptionbudget.go
  - path: spec.targetAllocator.resources
    type: resources
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    complete: true
    defaults: create
    image: spec.targetAllocator.image
  - path: spec.targetAllocator.affinity
    type: affinity
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    complete: true
  - path: spec.targetAllocator.tolerations
    type: tolerations
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    complete: true
  - path: spec.targetAllocator.nodeSelector
    type: nodeSelector
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    complete: true
  - path: spec.targetAllocator.topologySpreadConstraints
    type: topologySpreadConstraints
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    complete: true
  - path: spec.targetAllocator.podSecurityContext
    type: podSecurityContext
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    complete: true
  - {path: spec.targetAllocator.env, type: env, when: [{path: spec.targetAllocator.enabled, is: [true]}], complete: true}
  - path: spec.targetAllocator.securityContext
    type: securityContext
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    complete: true
  - path: spec.targetAllocator.podDisruptionBudget
    type: disruptionBudgetSpec
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    complete: true
  pods: &pods
  - when: [{path: spec.mode, default: deployment, is: [deployment, statefulset]}]
    nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccount
    resources: spec.resources
    replicas: spec.replicas
    defaultReplicas: 1
    labels:
      app.kubernetes.io/component: opentelemetry-collector
      app.kubernetes.io/instance: "<metadata.namespace>.<metadata.name>"
      app.kubernetes.io/managed-by: opentelemetry-operator
      app.kubernetes.io/part-of: opentelemetry
      app.kubernetes.io/name: "<metadata.name>-collector"
      app.kubernetes.io/version: "*"
    labelsFrom: metadata.labels
  - when: [{path: spec.mode, is: [daemonset]}]
    nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    tolerations: spec.tolerations
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccount
    resources: spec.resources
  - when: [{path: spec.targetAllocator.enabled, is: [true]}]
    nodeSelector: spec.targetAllocator.nodeSelector
    nodeAffinity: spec.targetAllocator.affinity.nodeAffinity
    podAntiAffinity: spec.targetAllocator.affinity.podAntiAffinity
    tolerations: spec.targetAllocator.tolerations
    topologySpreadConstraints: spec.targetAllocator.topologySpreadConstraints
    serviceAccountName: spec.targetAllocator.serviceAccount
    resources: spec.targetAllocator.resources
    replicas: spec.targetAllocator.replicas
    defaultReplicas: 1
  constraints:
  - &endpoints
    id: config-collector-endpoints
    path: spec.config
    check: {logic: collectorEndpoints}
    why: the collector can't listen on it
    source: internal/manifests/collector/container.go, internal/manifests/collector/parser/exporter/exporter_prometheus.go@v0.93.0
  - &digit
    id: open-telemetry-collector-name-fits
    path: metadata.name
    # The operator turns dots into dashes.
    unless: [{path: spec.mode, is: [sidecar]}, dotted]
    check: {name: {maxLength: 253, format: serviceName}}
    why: the operator names Services after it, which before Kubernetes 1.36 must start with a letter
    fix: start it with a letter
    source: internal/naming/main.go
  - &set-name
    id: name-fits-with-statefulset
    path: metadata.name
    when: [{path: spec.mode, is: [statefulset]}]
    check: {name: {template: "<metadata.name>-collector", maxLength: 52, mayFitUpTo: 54}}
    why: the operator names a StatefulSet NAME-collector, and its pods' labels add 11 characters
    source: internal/naming/main.go, internal/manifests/collector/statefulset.go
  - &port-name
    id: ports-name-fits
    path: "spec.ports[].name"
    check: {name: {maxLength: 15, format: dnsLabel}}
    why: it names a container's port
    source: internal/webhook/collector_webhook.go
  - &container-name
    id: open-telemetry-collector-additional-containers-name-refused
    path: "spec.(additionalContainers|initContainers)[].name"
    check: {noneOf: [otc-container]}
    why: the operator adds this beside its own container of that name, and merges nothing
    fix: rename it, and change the collector through the spec's own fields
    source: internal/manifests/collector/deployment.go
  - &volume-name
    id: volumes-name-refused
    path: "spec.volumes[].name"
    unless: [{path: spec.mode, is: [sidecar]}]
    check: {noneOf: [otc-internal]}
    why: the operator adds a volume of this name
    fix: rename it
    source: internal/manifests/collector/volume.go
  - &mount-path
    id: mount-path-refused
    path: "spec.volumeMounts[].mountPath"
    unless: [{path: spec.mode, is: [sidecar]}]
    check: {noneOf: [/conf]}
    why: the operator mounts the configuration there
    fix: use another path
    source: internal/manifests/collector/container.go
  - &claims-mode
    id: volume-claim-templates-ignored
    path: spec.volumeClaimTemplates
    unless: [{path: spec.mode, is: [statefulset]}]
    check: ignored
    why: only a StatefulSet has claim templates
    fix: set mode to statefulset, or remove it
    source: internal/manifests/collector/volumeclaim.go, internal/webhook/collector_webhook.go
  - &claim-name
    id: volume-claim-templates-name-required
    path: "spec.volumeClaimTemplates[].metadata.name"
    when: [{path: spec.mode, is: [statefulset]}]
    check: required
    why: mounts refer to a claim template by its name
    source: internal/manifests/collector/volumeclaim.go
  - &claim-changed
    id: storage-class-name-immutable
    path: "spec.volumeClaimTemplates[].spec.(storageClassName|resources)"
    when: [{path: spec.mode, is: [statefulset]}]
    check: immutableOnceSet
    severity: warn
    why: the operator makes the StatefulSet anew, but existing claims stay as they are
    fix: resize or replace each claim as well
    source: internal/manifests/mutate.go, internal/controllers/common.go
  - &config-flag
    id: config-ignored
    path: spec.args.config
    unless: [{path: spec.mode, is: [sidecar]}]
    check: ignored
    severity: warn
    why: the operator drops this flag and passes its own
    fix: put the configuration in spec.config
    source: internal/manifests/collector/container.go
  - &spread-mode
    id: topology-spread-constraints-ignored
    path: spec.topologySpreadConstraints
    when: [{path: spec.mode, is: [daemonset, sidecar]}]
    check: ignored
    severity: warn
    why: the operator leaves it out in this mode
    source: internal/manifests/collector/daemonset.go, pkg/sidecar/pod.go
  - &sidecar-pod
    id: node-selector-ignored
    path: spec.(nodeSelector|podAnnotations|podSecurityContext).*
    when: [{path: spec.mode, is: [sidecar]}]
    check: ignored
    severity: warn
    why: a sidecar takes the settings of the pod that it joins
    fix: set it on that pod
    source: pkg/sidecar/pod.go
  - &allocator-mode
    id: mode-allowed
    path: spec.mode
    when: [{path: spec.targetAllocator.enabled, is: [true]}]
    check: {oneOf: [statefulset, daemonset]}
    default: deployment
    why: the operator takes a target allocator only in these modes
    source: internal/webhook/collector_webhook.go
  - &allocator-budget
    id: target-allocator-pod-disruption-budget-forbidden
    path: spec.targetAllocator.podDisruptionBudget
    when: [{path: spec.targetAllocator.enabled, is: [true]}, {path: spec.targetAllocator.allocationStrategy, is: [least-weighted]}]
    check: forbidden
    why: the operator stops on a budget for the least-weighted strategy
    source: internal/manifests/targetallocator/poddisruptionbudget.go
  - &autoscaler
    id: min-replicas-maximum
    path: spec.autoscaler.minReplicas
    check: {atMost: "<spec.autoscaler.maxReplicas>"}
    why: the operator refuses a minimum above the maximum
    source: internal/webhook/collector_webhook.go
  - &host-network
    id: host-network-pod-security
    path: spec.hostNetwork
    when: [{path: spec.hostNetwork, is: [true]}]
    unless: [{path: spec.mode, is: [sidecar]}]
    check: {podSecurity: privileged}
    why: the pods use the host's network
    source: internal/manifests/collector/deployment.go
  - id: host-pid-pod-security
    <<: *host-network
    path: spec.hostPID
    when: [{path: spec.hostPID, is: [true]}]
    why: the pods share the host's processes
  - &host-port
    id: host-port-pod-security
    <<: *host-network
    at: "spec.ports[]"
    path: .hostPort
    when: [{path: .hostPort, above: 0}]
    why: the pods take a port of the host
  - &port-names
    id: ports-name-unique
    path: "spec.ports[].name"
    unless: [sidecar]
    check: unique
    why: the operator copies these into a Service, which takes each name once
    source: internal/manifests/collector/service.go
  - &node-port
    id: node-port-forbidden
    at: "spec.ports[]"
    path: .nodePort
    when: [{path: .nodePort, above: 0}]
    unless: [sidecar]
    check: forbidden
    why: the operator's Services are always of type ClusterIP, and are refused with it
    fix: remove it, and make a NodePort Service of your own
    source: internal/manifests/collector/service.go
  - &ingress-type
    id: ingress-type-required
    path: spec.ingress.type
    when: [{path: spec.ingress.(hostname|ingressClassName|tls)}]
    check: required
    severity: warn
    why: without it the operator makes no Ingress or Route
    fix: write ingress or route
    source: internal/manifests/collector/ingress.go
  - &cpu-target
    id: cpu-required
    path: spec.resources.requests.cpu
    when: [{path: spec.autoscaler.targetCPUUtilization}]
    unless: [{path: spec.resources.limits.cpu}, {path: spec.mode, is: [sidecar, daemonset]}]
    check: required
    severity: warn
    why: the autoscaler's target is a share of the request, and it can't scale pods that have none
    source: internal/manifests/collector/horizontalpodautoscaler.go
  - &memory-target
    id: memory-required
    <<: *cpu-target
    path: spec.resources.requests.memory
    when: [{path: spec.autoscaler.targetMemoryUtilization}]
    unless: [{path: spec.resources.limits.memory}, {path: spec.mode, is: [sidecar, daemonset]}]
  - id: max-replicas-required
    path: spec.autoscaler.maxReplicas
    when: [{path: spec.autoscaler.*}]
    unless: [sidecar]
    check: required
    why: the operator makes an autoscaler with a maximum of 0, which is refused
    source: internal/manifests/collector/horizontalpodautoscaler.go
  - id: liveness-probe-ignored
    path: spec.(livenessProbe|readinessProbe|startupProbe)
    unless: [{path: "spec.config.service.extensions[]", is: [health_check*]}]
    check: ignored
    severity: warn
    why: the operator adds probes only for a health_check extension
    fix: configure health_check, and list it in config.service.extensions
    source: internal/manifests/collector/container.go, internal/otelconfig/config.go
  # Other distributions, and arguments, can add components.
  - &component
    id: receivers-defined
    path: "spec.config.service.pipelines.*.receivers[]"
    when: [{path: spec.image, default: /opentelemetry-collector, is: ["*/opentelemetry-collector*"]}]
    unless: [&more-config {path: [spec.args.(set|config), spec.command]}]
    check: {keyOf: spec.config.(receivers|connectors)}
    why: the collector exits on a component that is not configured
    source: open-telemetry/opentelemetry-collector:otelcol/config.go@0618a4f8df740e4ccceb2ff45ed3d551644a6068
  - {id: exporters-defined, <<: *component, path: "spec.config.service.pipelines.*.exporters[]", check: {keyOf: spec.config.(exporters|connectors)}}
  - {id: processors-defined, <<: *component, path: "spec.config.service.pipelines.*.processors[]", check: {keyOf: spec.config.processors}}
  - {id: extensions-defined, <<: *component, path: "spec.config.service.extensions[]", check: {keyOf: spec.config.extensions}}
  - &pipeline
    id: receivers-required
    <<: *component
    at: spec.config.service.pipelines.*
    path: .(receivers|exporters)
    check: required
    why: the collector exits on a pipeline with no receiver or no exporter
    source: open-telemetry/opentelemetry-collector:service/pipelines/config.go@v0.150.0
  - {id: processors-unique, <<: *pipeline, path: ".processors[]", check: unique, why: the collector exits on a pipeline that lists a processor twice}
  - &logging
    id: exporters-refused-with-opentelemetry-collector
    path: spec.config.exporters.*
    ofKey: true
    when: [{path: spec.image, is: ["*/opentelemetry-collector*"]}, {path: spec.image, version: ">=0.111.0 <1.0.0"}]
    check: {noneOf: [logging, logging/*]}
    why: the collector has had no logging exporter since 0.111.0, and exits on it
    fix: use the debug exporter
    source: open-telemetry/opentelemetry-collector:otelcol/internal/configunmarshaler/configs.go@v0.111.0
  # The operator's default image follows its own release, unless a flag replaces it.
  - {id: exporters-refused-without-image, <<: *logging, when: [], unless: [{path: spec.image}], releases: ">=0.111.0", severity: warn}
  references: &references
  # A sidecar takes them from the namespace of the pod that it joins.
  - {id: config-maps, unless: [sidecar], path: "spec.configmaps[].name", to: ConfigMap, source: internal/manifests/collector/volume.go}
  makes: &made
  - &services
    id: services
    unless: [sidecar]
    kind: Service
    names: [<metadata.name>-collector, <metadata.name>-collector-headless, <metadata.name>-collector-monitoring, <metadata.name>-collector-extension]
    labels: &labels {app.kubernetes.io/managed-by: opentelemetry-operator, app.kubernetes.io/part-of: opentelemetry, app.kubernetes.io/component: &any "*",
      app.kubernetes.io/instance: *any, app.kubernetes.io/name: *any, app.kubernetes.io/version: *any, operator.opentelemetry.io/collector-service-type: *any,
      operator.opentelemetry.io/collector-headless-service: *any, operator.opentelemetry.io/collector-monitoring-service: *any}
    labelsFrom: metadata.labels
    labelsClosed: true
    source: internal/manifests/collector/service.go
  - &allocator {id: allocator-service, when: [allocator], kind: Service, names: [<metadata.name>-targetallocator], ports: [targetallocation, targetallocation-https, 80, 443],
    labels: *labels, labelsFrom: metadata.labels, labelsClosed: true, source: internal/manifests/targetallocator/service.go}
  - {id: workload, unless: [sidecar], kind: [ServiceAccount, Deployment, StatefulSet, DaemonSet], names: [<metadata.name>-collector], source: &names internal/naming/main.go}
  - &allocator-workload {id: allocator-workload, when: [allocator], kind: [ServiceAccount, Deployment, ConfigMap], names: [<metadata.name>-targetallocator], source: *names}
  - {id: configuration, kind: ConfigMap, names: [<metadata.name>-collector*], source: *names}

- group: opentelemetry.io
  kind: OpenTelemetryCollector
  versions: [v1alpha1]
  plural: opentelemetrycollectors
  source: internal/manifests/collector/container.go, internal/manifests/collector/deployment.go, internal/manifests/collector/statefulset.go, internal/manifests/collector/volume.go
  leaveAlone: [spec.config, spec.args]
  sites: *sites
  pods: *pods
  constraints:
  - *endpoints
  - *digit
  - *set-name
  - *port-name
  - *container-name
  - *volume-name
  - *mount-path
  - *claims-mode
  - *claim-name
  - *claim-changed
  - *config-flag
  - *spread-mode
  - *sidecar-pod
  - *allocator-mode
  - *allocator-budget
  - *autoscaler
  - *host-network
  - *host-port
  - *port-names
  - *node-port
  - *ingress-type
  - *cpu-target
  - *memory-target
  references: *references
  makes: *made

- group: opentelemetry.io
  kind: TargetAllocator
  versions: [v1alpha1]
  plural: targetallocators
  source: internal/manifests/targetallocator/deployment.go, internal/manifests/targetallocator/volume.go
  leaveAlone: [spec.scrapeConfigs, spec.global, spec.args]
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: create, image: spec.image}
  - path: spec.volumeMounts
    type: volumeMounts
    complete: true
    supplies: {volumes: &allocator-volumes ["<spec.volumes[].name>", ta-internal, "*-ta-server-cert*"]}
  - {path: spec.initContainers, type: initContainers, complete: true, supplies: {volumes: *allocator-volumes}}
  - {path: spec.additionalContainers, type: containers, complete: true, supplies: {volumes: *allocator-volumes}}
  - {path: spec.volumes, type: volumes, complete: true}
  - {path: spec.env, type: env, complete: true}
  - {path: spec.envFrom, type: envFrom, complete: true}
  - {path: spec.securityContext, type: securityContext, complete: true}
  - {path: spec.imagePullPolicy, type: imagePullPolicy, complete: true}
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.podSecurityContext, type: podSecurityContext, complete: true}
  - {path: spec.podAnnotations, type: annotations, complete: true}
  - {path: spec.podDisruptionBudget, type: disruptionBudgetSpec, complete: true}
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccount
    resources: spec.resources
    replicas: spec.replicas
    defaultReplicas: 1
    labels:
      app.kubernetes.io/component: opentelemetry-targetallocator
      app.kubernetes.io/instance: "<metadata.namespace>.<metadata.name>"
      app.kubernetes.io/managed-by: opentelemetry-operator
      app.kubernetes.io/part-of: opentelemetry
      app.kubernetes.io/name: "<metadata.name>-targetallocator"
      app.kubernetes.io/version: "*"
    labelsFrom: metadata.labels
  constraints:
  - &any-digit
    id: target-allocator-name-fits
    path: metadata.name
    unless: [dotted]
    check: {name: {maxLength: 253, format: serviceName}}
    why: the operator names Services after it, which before Kubernetes 1.36 must start with a letter
    fix: start it with a letter
    source: internal/naming/main.go
  - id: pod-disruption-budget-forbidden
    path: spec.podDisruptionBudget
    when: [{path: spec.allocationStrategy, is: [least-weighted]}]
    check: forbidden
    why: the operator stops on a budget for the least-weighted strategy
    source: internal/manifests/targetallocator/poddisruptionbudget.go
  - id: target-allocator-additional-containers-name-refused
    path: "spec.(additionalContainers|initContainers)[].name"
    check: {noneOf: [ta-container]}
    why: the operator adds this beside its own container of that name, and merges nothing
    fix: rename it
    source: internal/manifests/targetallocator/deployment.go
  makes:
  - {<<: *allocator, when: []}
  - {<<: *allocator-workload, when: []}

- group: opentelemetry.io
  kind: OpAMPBridge
  versions: [v1alpha1]
  plural: opampbridges
  source: internal/manifests/opampbridge/deployment.go, internal/manifests/opampbridge/container.go
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: create, image: spec.image}
  - {path: spec.volumeMounts, type: volumeMounts, complete: true}
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    tolerations: spec.tolerations
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccount
    resources: spec.resources
  makes:
  - {id: bridge-service, kind: Service, names: [<metadata.name>-opamp-bridge], ports: [opamp-bridge, 80], labels: *labels, labelsFrom: metadata.labels, labelsClosed: true, source: internal/manifests/opampbridge/service.go}
  - {id: bridge-workload, kind: [ServiceAccount, Deployment], names: [<metadata.name>-opamp-bridge], source: *names}

- group: opentelemetry.io
  kind: Instrumentation
  versions: [v1alpha1]
  plural: instrumentations
  source: internal/webhook/instrumentation_webhook.go
  sites:
  # The webhook fills in its own amounts where these are absent.
  - {path: "spec.(java|nodejs|python|dotnet|go|apacheHttpd|nginx).(resources|resourceRequirements)", type: resources, defaults: never}

operator:
  newest: 0.158.0
  images: [opentelemetry-operator]
  packages: [opentelemetry-operator]
  source: config/manager/manager.yaml
  watch:
    variables: [WATCH_NAMESPACE]
    flags: [watch-namespace]
    unknownWith: [config-file]
    whenUnset: all
    source: internal/config/env.go, internal/config/cli.go
  kubernetes:
  - {releases: ">=0.86.0 <0.131.0", min: "1.23", minApi: autoscaling/v2 HorizontalPodAutoscaler, source: controllers/opentelemetrycollector_controller.go@v0.86.0}
  - {releases: ">=0.131.0", min: "1.25", source: docs/getting-started/compatibility.md}
  # Newer releases pass over flags that they lack, so later flags are left out.
  flags:
    parser: pflag
    subcommands: [operator]
    known:
    - {name: annotations-filter, releases: ">=0.96.0"}
    - {name: auto-instrumentation-apache-httpd-image, releases: ">=0.78.0"}
    - {name: auto-instrumentation-dotnet-image, releases: ">=0.57.2"}
    - {name: auto-instrumentation-go-image, releases: ">=0.77.0"}
    - {name: auto-instrumentation-java-image}
    - {name: auto-instrumentation-nginx-image, releases: ">=0.86.0"}
    - {name: auto-instrumentation-nodejs-image, releases: ">=0.41.1"}
    - {name: auto-instrumentation-python-image, releases: ">=0.41.1"}
    - {name: collector-image}
    - {name: create-rbac-permissions, boolean: true, releases: ">=0.92.0"}
    - {name: create-sm-operator-metrics, boolean: true, releases: ">=0.119.0"}
    - {name: enable-apache-httpd-instrumentation, boolean: true, releases: ">=0.95.0"}
    - {name: enable-cr-metrics, boolean: true, releases: ">=0.102.0"}
    - {name: enable-dotnet-instrumentation, boolean: true, releases: ">=0.96.0"}
    - {name: enable-go-instrumentation, boolean: true, releases: ">=0.99.0"}
    - {name: enable-java-instrumentation, boolean: true, releases: ">=0.99.0"}
    - {name: enable-leader-election, boolean: true}
    - {name: enable-multi-instrumentation, boolean: true, releases: ">=0.95.0"}
    - {name: enable-nginx-instrumentation, boolean: true, releases: ">=0.97.0"}
    - {name: enable-nodejs-instrumentation, boolean: true, releases: ">=0.99.0"}
    - {name: enable-python-instrumentation, boolean: true, releases: ">=0.97.0"}
    - {name: fips-disabled-components, releases: ">=0.110.0"}
    - {name: health-probe-addr, releases: ">=0.41.0"}
    - {name: ignore-missing-collector-crds, boolean: true, releases: ">=0.125.0"}
    - {name: labels-filter, releases: ">=0.109.0"}
    - {name: metrics-addr}
    - {name: openshift-create-dashboard, boolean: true, releases: ">=0.105.0"}
    - {name: operator-opamp-bridge-image, releases: ">=0.70.0"}
    - {name: pprof-addr, releases: ">=0.83.0"}
    - {name: target-allocator-image}
    - {name: tls-cipher-suites, releases: ">=0.66.0"}
    - {name: tls-min-version, releases: ">=0.66.0"}
    - {name: webhook-port, releases: ">=0.52.0"}
    - {name: zap-level-format, releases: ">=0.100.0"}
    - {name: zap-level-key, releases: ">=0.100.0"}
    - {name: zap-message-key, releases: ">=0.100.0"}
    - {name: zap-time-key, releases: ">=0.100.0"}
    source: internal/config/cli.go, main.go@v0.124.0
  installModes:
    releases: ">=0.99.0"
    supported: [AllNamespaces]
    source: bundle/community/manifests/opentelemetry-operator.clusterserviceversion.yaml
  memory:
    warnBelow: 256Mi
    why: it caches objects from the whole cluster, and dropped its own limit of 256Mi after being killed at it
    source: config/manager/manager.yaml, config/manager/manager.yaml@v0.60.0
