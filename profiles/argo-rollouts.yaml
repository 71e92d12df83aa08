name: argo-rollouts
title: Argo Rollouts
upstream: {repo: argoproj/argo-rollouts, tag: v1.9.1}
otherKinds:
- {group: networking.istio.io, kind: VirtualService, plural: virtualservices, versions: [v1, v1beta1, v1alpha3]}
- {group: networking.istio.io, kind: DestinationRule, plural: destinationrules, versions: [v1, v1beta1, v1alpha3]}
kinds:
- group: argoproj.io
  kind: Rollout
  plural: rollouts
  versions: [v1alpha1]
  source: &validation pkg/apis/rollouts/validation/validation.go
  sites:
  - {path: spec.template, type: podTemplate, complete: true, defaults: create, unless: &borrowed [{path: spec.workloadRef}]}
  - {path: spec.selector, type: labelSelector, complete: true}
  - {path: [spec.strategy.canary.(canaryMetadata|stableMetadata), spec.strategy.blueGreen.(activeMetadata|previewMetadata)], type: metadata}
  pods:
  - unless: *borrowed
    spec: spec.template.spec
    replicas: spec.replicas
    defaultReplicas: 1
    labels: {rollouts-pod-template-hash: "*"}
    labelsFrom: spec.template.metadata.labels
  constraints:
  - id: match-labels-immutable
    path: spec.selector.(matchLabels|matchExpressions)
    check: immutable
    releases: "<1.9.0"
    severity: warn
    why: ReplicaSets that no longer match are let go and keep running
    source: rollout/replicaset.go@v1.8.4
  - {id: selector-required, path: spec.(selector|template), unless: *borrowed, check: required, why: the Rollout has no workloadRef to take it from, source: *validation}
  # The controller checks this before it adds its hash label.
  - id: selector-matches
    path: spec.selector
    when: [{path: spec.template}]
    unless: *borrowed
    check: {selects: spec.template.metadata.labels}
    why: the controller refuses a Rollout that does not select its own pods
    source: *validation
  - {id: match-labels-required, at: spec.selector, path: .matchLabels, unless: [{path: [.matchExpressions, spec.workloadRef]}], check: required, why: the controller refuses an empty selector, source: *validation}
  - {id: restart-policy-allowed, path: spec.template.spec.restartPolicy, unless: *borrowed, check: {oneOf: [Always]}, why: a ReplicaSet takes no other, source: *validation}
  - {id: active-deadline-seconds-forbidden, path: spec.template.spec.activeDeadlineSeconds, unless: *borrowed, check: forbidden, why: a ReplicaSet's pods can't have a deadline, source: *validation}
  - id: labels-forbidden
    path: spec.template.metadata.(labels|annotations)
    when: [{path: spec.workloadRef}, {path: spec.template.metadata.(labels|annotations).*}]
    check: forbidden
    why: the controller refuses a template beside workloadRef
    fix: remove the template, or workloadRef
    source: &reference rollout/templateref.go
  - {id: containers-ignored, path: spec.template.spec.containers, when: *borrowed, check: ignored, severity: warn, why: the pods come from workloadRef, source: *reference}
  - {id: workload-ref-kind-allowed, path: spec.workloadRef.kind, check: {oneOf: [Deployment, ReplicaSet, PodTemplate]}, why: the controller reads a template from no other kind, source: *reference}
  - {id: api-version-required, at: spec.workloadRef, path: .apiVersion, check: required, why: &group the controller finds the workload by its group and kind, source: *reference}
  - {id: api-version-allowed, at: spec.workloadRef, path: .apiVersion, when: [{path: .kind, is: [Deployment, ReplicaSet]}], check: {oneOf: [apps/v1]}, why: *group, source: *reference}
  - {id: scale-down-allowed, path: spec.workloadRef.scaleDown, check: {oneOf: [never, onsuccess, progressively]}, severity: warn, why: any other word means never, source: rollout/sync.go}
  - id: min-ready-seconds-maximum
    path: spec.minReadySeconds
    check: {below: "<spec.progressDeadlineSeconds?600>"}
    why: the controller refuses it unless progressDeadlineSeconds, 600 by default, is longer
    fix: lower it, or raise progressDeadlineSeconds
    source: *validation
  - id: canary-required
    path: spec.strategy.canary
    unless: [{path: spec.strategy.blueGreen}]
    check: required
    why: a Rollout has no default strategy
    fix: set canary or blueGreen
    source: *validation
  - {id: blue-green-forbidden, path: spec.strategy.blueGreen, when: [{path: spec.strategy.canary}], check: forbidden, why: a Rollout takes one strategy, source: *validation}
  - {id: active-service-unique, at: spec.strategy.blueGreen, path: .(activeService|previewService), check: unique, why: &two the controller needs two different Services, source: *validation}
  - {id: stable-service-unique, at: spec.strategy.canary, path: .(stableService|canaryService), check: unique, why: *two, source: *validation}
  - {id: ping-service-unique, at: spec.strategy.canary.pingPong, path: .(pingService|pongService), check: unique, why: *two, source: *validation}
  - id: scale-down-delay-revision-limit-maximum
    path: spec.strategy.blueGreen.scaleDownDelayRevisionLimit
    check: {atMost: "<spec.revisionHistoryLimit?10>"}
    why: the controller refuses more than revisionHistoryLimit, which defaults to 10
    source: *validation
  - id: auto-promotion-seconds-ignored
    at: spec.strategy.blueGreen
    path: .autoPromotionSeconds
    when: [{path: .autoPromotionEnabled, is: [false]}, {path: .autoPromotionSeconds, above: 0}]
    check: ignored
    severity: warn
    why: with autoPromotionEnabled false the Rollout waits until someone promotes it
    source: rollout/pause.go
  - id: required-during-scheduling-ignored-during-execution-required
    at: &apart spec.strategy.(canary|blueGreen).antiAffinity
    path: .requiredDuringSchedulingIgnoredDuringExecution
    unless: [{path: .preferredDuringSchedulingIgnoredDuringExecution}]
    check: required
    why: the controller refuses an empty antiAffinity, and a key with nothing after it is dropped
    fix: "write `{}` after it"
    source: *validation
  - id: required-during-scheduling-ignored-during-execution-forbidden
    at: *apart
    path: .requiredDuringSchedulingIgnoredDuringExecution
    when: [{path: .preferredDuringSchedulingIgnoredDuringExecution}]
    check: forbidden
    why: antiAffinity is either required or preferred
    source: *validation
  - id: weight-minimum
    path: &weight spec.strategy.(canary|blueGreen).antiAffinity.preferredDuringSchedulingIgnoredDuringExecution.weight
    check: {atLeast: 1}
    why: &range the controller takes a weight from 1 to 100
    source: *validation
  - {id: weight-maximum, path: *weight, check: {atMost: 100}, why: *range, source: *validation}
  - id: max-surge-refused
    at: &canary spec.strategy.canary
    path: .maxSurge
    when: [{path: .maxUnavailable, is: [0, "0%"]}]
    check: {noneOf: [0, "0%"]}
    why: with maxUnavailable at zero too, no pod could be replaced
    fix: raise one of the two
    source: *validation
  - id: stable-service-required-with-nginx
    at: *canary
    path: .(stableService|canaryService)
    when: [{path: .trafficRouting.(nginx|smi|apisix|ambassador|appMesh|traefik)}]
    check: required
    why: &router this traffic router splits between two Services
    source: *validation
  - id: stable-service-required-with-alb
    at: *canary
    path: .(stableService|canaryService)
    when: [{path: .trafficRouting.(alb|istio)}]
    unless: [{path: [.pingPong, .trafficRouting.istio.destinationRule, .trafficRouting.(nginx|smi|apisix|ambassador|appMesh|traefik)]}]
    check: required
    why: *router
    source: *validation
  - id: root-service-required
    at: *canary
    path: .trafficRouting.alb.rootService
    when: [{path: .pingPong}, {path: .trafficRouting.alb}]
    check: required
    why: pingPong needs it with ALB
    source: *validation
  - {id: ping-pong-forbidden, at: *canary, path: .pingPong, when: [{path: .trafficRouting}], unless: [{path: .trafficRouting.(alb|istio|plugins)}], check: forbidden, why: this traffic router has no ping-pong, source: *validation}
  - {id: stable-ingress-required, at: &nginx spec.strategy.canary.trafficRouting.nginx, path: .stableIngress, unless: [{path: .stableIngresses}], check: required, why: &either the controller wants one name or a list of names, source: &routes pkg/apis/rollouts/validation/validation_references.go}
  - {id: ingress-required, at: &alb spec.strategy.canary.trafficRouting.alb, path: .ingress, unless: [{path: .ingresses}], check: required, why: *either, source: *routes}
  - {id: virtual-service-required, at: &istio spec.strategy.canary.trafficRouting.istio, path: .virtualService, unless: [{path: .virtualServices}], check: required, why: *either, source: *routes}
  - id: stable-ingress-forbidden
    at: [*nginx, *alb, *istio]
    path: .(stableIngress|ingress|virtualService)
    when: [{path: .(stableIngresses|ingresses|virtualServices)}]
    check: forbidden
    why: the controller refuses it beside the list
    fix: move it into the list
    source: *routes
  - {id: prefix-forbidden, at: *canary, path: ".steps[].setHeaderRoute.match[].headerValue.(prefix|regex)", when: [{path: .trafficRouting.alb}], check: forbidden, why: with ALB only exact is allowed, source: *validation}
  - id: scale-down-delay-seconds-forbidden-without-traffic-routing
    at: *canary
    path: [.scaleDownDelaySeconds, ".steps[].(setCanaryScale|setHeaderRoute|setMirrorRoute)", ".steps[].experiment.templates[].weight"]
    unless: [{path: .trafficRouting}]
    check: forbidden
    why: &routed the controller refuses it without trafficRouting
    fix: &route remove it, or set trafficRouting
    source: *validation
  - id: dynamic-stable-scale-refused
    at: *canary
    path: .dynamicStableScale
    unless: [{path: .trafficRouting}]
    check: {noneOf: [true]}
    why: *routed
    fix: *route
    source: *validation
  - id: scale-down-delay-seconds-forbidden-with-traffic-routing
    at: *canary
    path: .scaleDownDelaySeconds
    when: [{path: .trafficRouting}, {path: .dynamicStableScale, is: [true]}]
    check: forbidden
    why: the controller refuses it with dynamicStableScale
    source: *validation
  - {id: max-traffic-weight-forbidden, at: spec.strategy.canary.trafficRouting, path: .maxTrafficWeight, unless: [{path: [.nginx, .plugins]}], check: forbidden, why: only nginx and plugins take it, source: *validation}
  - id: set-header-route-forbidden
    at: *canary
    path: .steps[].setHeaderRoute
    when: [{path: .trafficRouting}]
    unless: [{path: .trafficRouting.(istio|alb|apisix|plugins)}]
    check: forbidden
    why: only Istio, ALB, APISIX and plugins route by header
    source: *validation
  - id: set-mirror-route-forbidden
    at: *canary
    path: .steps[].setMirrorRoute
    when: [{path: .trafficRouting}]
    unless: [{path: .trafficRouting.(istio|plugins)}]
    check: forbidden
    why: this traffic router can't mirror
    source: *validation
  - id: weight-forbidden
    at: *canary
    path: .steps[].experiment.templates[].weight
    when: [{path: .trafficRouting}]
    unless: [{path: .trafficRouting.(istio|alb|smi|plugins)}]
    check: forbidden
    why: only Istio, ALB, SMI and plugins send a share of traffic to an experiment
    source: *validation
  - id: set-header-route-name-allowed
    at: *canary
    path: .steps[].(setHeaderRoute|setMirrorRoute).name
    when: [{path: .trafficRouting}]
    check: {oneOf: ["<.trafficRouting.managedRoutes[].name>"]}
    why: the route must be listed in trafficRouting.managedRoutes
    source: *validation
  - id: set-weight-maximum
    path: spec.strategy.canary.steps[].setWeight
    check: {atMost: "<spec.strategy.canary.trafficRouting.maxTrafficWeight?100>"}
    why: the controller refuses more than the whole of the traffic
    source: *validation
  - id: pause-forbidden
    at: &step spec.strategy.canary.steps[]
    path: .(pause|experiment|analysis)
    when: [{path: .setWeight}]
    check: forbidden
    why: &single a step does one thing
    fix: &split make it a step of its own
    source: *validation
  - {id: experiment-forbidden, at: *step, path: .(experiment|analysis), when: [{path: .pause}], unless: [{path: .setWeight}], check: forbidden, why: *single, fix: *split, source: *validation}
  - id: pause-required
    at: *step
    path: .pause
    unless: [{path: .(setWeight|experiment|analysis|setCanaryScale|setHeaderRoute|setMirrorRoute|plugin)}]
    check: required
    why: the controller refuses an empty step, and a bare `pause:` is dropped
    fix: "write `pause: {}`, or give the step an action"
    source: *validation
  - id: pause-duration
    path: spec.strategy.canary.steps[].pause.duration
    check: {any: [{format: integer, atLeast: 0}, {format: duration, noneOf: ["-*"]}, {is: [""]}]}
    why: the controller reads seconds, or a length of time in s, m and h
    fix: write it as 90s, 10m or 24h
    source: pkg/apis/rollouts/v1alpha1/types.go
  - id: starting-step-maximum
    path: spec.strategy.canary.analysis.startingStep
    when: [{path: spec.strategy.canary.steps}]
    check: {atMost: "<#spec.strategy.canary.steps[]>"}
    severity: warn
    why: the Rollout never reaches that step, so the analysis never starts
    source: utils/replicaset/canary.go
  - {id: spec-ref-allowed, path: "spec.strategy.canary.steps[].experiment.templates[].specRef", check: {oneOf: [canary, stable]}, why: the step fails on any other, source: rollout/experiment.go}
  - {id: experiment-templates-name-unique, at: *step, path: ".experiment.templates[].name", check: unique, why: each template names a ReplicaSet, source: utils/conditions/experiments.go}
  # A warning, since the hash is sometimes shorter.
  - id: experiment-templates-name-fits
    at: spec.strategy.canary.steps[].experiment.templates[]
    path: .name
    when: [{path: .(weight|service)}]
    unless: [{path: .service.name}]
    check: {name: {template: "<metadata.name>-xxxxxxxxxx-1-0-<.name>", format: serviceName}}
    severity: warn
    why: the experiment's Service is named after the Rollout, its hash, revision and step, and this
    fix: shorten it, or set service.name
    source: rollout/experiment.go, experiments/experiment.go
  references:
  - id: services
    path: &services [spec.strategy.blueGreen.(activeService|previewService), spec.strategy.canary.(stableService|canaryService), spec.strategy.canary.pingPong.(pingService|pongService)]
    to: Service
    source: &referenced rollout/controller.go
  - id: service-selectors
    when: [{path: spec.template.metadata.labels.*}]
    unless: *borrowed
    path: *services
    to: Service
    optional: true
    requires: [{path: $target.spec.selector.*, every: true, is: [<spec.template.metadata.labels.*>, <$target.spec.selector.rollouts-pod-template-hash>]}]
    why: it selects a label that the Rollout's pods lack, so the controller refuses the Rollout
    fix: make its selector and spec.template.metadata.labels agree
    source: pkg/apis/rollouts/validation/validation_references.go
  - &template
    id: analysis-templates
    at: ["spec.strategy.blueGreen.(prePromotionAnalysis|postPromotionAnalysis).templates[]", "spec.strategy.canary.analysis.templates[]",
      "spec.strategy.canary.steps[].analysis.templates[]", "spec.strategy.canary.steps[].experiment.analyses[]"]
    unless: &global [{path: .clusterScope, is: [true]}]
    path: .templateName
    to: AnalysisTemplate
    source: *referenced
  - &clusterTemplate {<<: *template, id: cluster-analysis-templates, when: *global, unless: [], to: ClusterAnalysisTemplate}
  - {id: ingress, at: spec.strategy.canary.trafficRouting.(nginx|alb), unless: [{path: .(stableIngresses|ingresses)}], path: .(stableIngress|ingress), to: Ingress, source: *referenced}
  - {id: ingresses, path: "spec.strategy.canary.trafficRouting.(nginx|alb).(stableIngresses|ingresses)[]", to: Ingress, source: *referenced}
  # A name with a dot is NAME.NAMESPACE.
  - &virtual
    id: virtual-services
    at: [spec.strategy.canary.trafficRouting.istio.virtualService, "spec.strategy.canary.trafficRouting.istio.virtualServices[]"]
    unless: [{path: .name, is: ["*.*"]}]
    path: .name
    to: VirtualService
    source: rollout/trafficrouting/istio/controller.go, rollout/trafficrouting/istio/istio.go
  # Without HTTP routes there, `routes` is not read.
  - {<<: *virtual, id: virtual-service-routes, optional: true, where: [{path: $target.spec.http}], has: [{path: ".routes[]", among: "$target.spec.http[].name", called: route}]}
  - {id: destination-rule, path: spec.strategy.canary.trafficRouting.istio.destinationRule.name, to: DestinationRule, source: rollout/trafficrouting/istio/istio.go}
  makes:
  - {id: experiment-services, kind: Service, names: ["<spec.strategy.canary.steps[].experiment.templates[].service.name>"], source: &experiments experiments/experiment.go}
- group: argoproj.io
  kind: AnalysisTemplate
  plural: analysistemplates
  versions: [v1alpha1]
  source: &job metricproviders/job/job.go
  leaveAlone: &opaque ["spec.metrics[].provider.(plugin|web)"]
  # Used as written, but any text may be an argument.
  sites: &analysisSites
  - {path: "spec.metrics[].provider.job.spec.template", type: podTemplate, defaults: create, supplies: {volumes: []}}
  constraints: &analysisConstraints
  - {id: metrics-name-unique, path: "spec.metrics[].name", check: unique, why: the run fails if two metrics share a name, source: &factory utils/analysis/factory.go}
  - id: interval-required
    at: &metric spec.metrics[]
    path: .interval
    when: [{path: .count, above: 1}]
    check: required
    why: the run fails if count is above 1 without it
    source: *factory
  - id: failure-limit-maximum
    at: *metric
    path: .(failureLimit|inconclusiveLimit|consecutiveSuccessLimit)
    when: [{path: .count, above: 0}]
    check: {atMost: "<.count>"}
    why: the run fails if a limit is above count
    source: *factory
  - id: interval-duration
    path: spec.metrics[].(interval|initialDelay)
    check: {format: duration}
    why: the run fails unless this is a length of time in s, m or h
    fix: write it as 90s, 10m or 24h
    source: *factory
  - id: metrics-name-fits-with-job
    at: *metric
    path: .name
    when: [{path: .provider.job}]
    check: {name: {maxLength: 24}}
    releases: "<1.9.0"
    why: the Job's name joins the run's UID, this and a number, and goes into a label
    source: metricproviders/job/job.go@v1.8.4
  # From 1.9.0 the end of a long name is cut off, and a wrong character may go with it.
  - id: metrics-name-fits-with-job-2
    at: *metric
    path: .name
    when: [{path: .provider.job}]
    check: {name: {format: subdomain}}
    severity: warn
    why: it becomes part of the Job's name
    source: *job
  - id: restart-policy-refused
    at: &pod spec.metrics[].provider.job.spec.template.spec
    path: .restartPolicy
    default: Always
    check: {noneOf: [Always]}
    why: the API server refuses a Job whose pods always restart
    fix: use Never or OnFailure
    source: *job
  - {id: image-required, at: *pod, path: ".(containers|initContainers)[].image", check: required, why: the Job is made as written, source: *job}
  references:
  - {<<: *template, at: "spec.templates[]"}
  - &nested {<<: *clusterTemplate, at: "spec.templates[]"}
- group: argoproj.io
  kind: ClusterAnalysisTemplate
  clusterScoped: true
  plural: clusteranalysistemplates
  versions: [v1alpha1]
  source: *job
  leaveAlone: *opaque
  sites: *analysisSites
  constraints: *analysisConstraints
  references: [*nested]
- group: argoproj.io
  kind: Experiment
  plural: experiments
  versions: [v1alpha1]
  source: &experiment experiments/replicaset.go
  sites:
  - {path: "spec.templates[].template", type: podTemplate, complete: true, defaults: create}
  - {path: "spec.templates[].selector", type: labelSelector, complete: true}
  pods:
  - {at: "spec.templates[]", spec: .template.spec, replicas: .replicas, defaultReplicas: 1, labelsFrom: .template.metadata.labels}
  constraints:
  - {id: templates-name-unique, path: "spec.templates[].name", check: unique, why: each template names a ReplicaSet, source: *experiment}
  - id: templates-name-fits
    at: spec.templates[]
    path: .name
    check: {name: {template: "<metadata.name>-<.name>", format: subdomain}}
    why: it becomes part of a ReplicaSet's name
    source: *experiment
  - id: templates-name-fits-with-service
    at: spec.templates[]
    path: .name
    when: [{path: .service}, {path: ".template.spec.containers[].ports"}]
    unless: [{path: .service.name}]
    check: {name: {template: "<metadata.name>-<.name>", format: serviceName}}
    why: it becomes part of a Service's name
    source: experiments/experiment.go
  # The controller writes its hash label into both.
  - id: templates-selector-matches
    at: spec.templates[]
    path: .selector
    unless: [{path: [".selector.matchLabels[rollouts-pod-template-hash]", ".selector.matchExpressions[key=rollouts-pod-template-hash]"]}]
    check: {selects: .template.metadata.labels}
    why: the API server refuses a ReplicaSet that does not select its own pods
    source: *experiment
  references:
  - {<<: *template, at: "spec.analyses[]", source: *experiments}
  - {<<: *clusterTemplate, at: "spec.analyses[]", source: *experiments}
  makes:
  - {id: template-services, at: "spec.templates[]", when: [{path: .service}], kind: Service, names: [<.service.name>, <metadata.name>-<.name>], source: *experiments}
operator:
  newest: 1.9.1
  images: [argo-rollouts]
  source: manifests/install.yaml
  kubernetes:
  - {releases: ">=0.8.0 <1.2.0", max: "1.21", maxApi: extensions/v1beta1 Ingress, source: cmd/rollouts-controller/main.go@v1.1.1}
  flags:
    parser: pflag
    known:
    - {name: leader-elect, boolean: true, releases: ">=1.2.0"}
    - {name: healthzPort, releases: ">=1.2.0"}
    - {name: logformat, releases: ">=1.2.0"}
    - {name: self-service-notification-enabled, boolean: true, releases: ">=1.6.0"}
    - {name: traefik-api-group, releases: ">=1.7.0"}
    - {name: metricsPort, releases: ">=1.9.0"}
    source: cmd/rollouts-controller/main.go
