name: keda
title: KEDA
upstream: {repo: kedacore/keda, tag: v2.20.2}
kinds:
- group: keda.sh
  kind: ScaledObject
  plural: scaledobjects
  versions: [v1alpha1]
  source: apis/keda/v1alpha1/scaledobject_types.go
  leaveAlone: &opaque ["spec.triggers[].metadata"]
  constraints:
  - path: metadata.name
    check: {name: {maxLength: 63}}
    why: KEDA puts the name in a label before it makes the autoscaler
    source: controllers/keda/scaledobject_controller.go
  - path: spec.advanced.horizontalPodAutoscalerConfig.name
    check: {name: {format: subdomain}}
    why: it names the HorizontalPodAutoscaler
    source: controllers/keda/hpa.go
  - path: spec.minReplicaCount
    check: {atMost: "<spec.maxReplicaCount?100>"}
    why: KEDA makes no autoscaler while the minimum exceeds maxReplicaCount, which defaults to 100
    fix: lower it, or raise maxReplicaCount
    source: &types apis/keda/v1alpha1/scaledobject_types.go
  - path: spec.idleReplicaCount
    when: [{path: spec.minReplicaCount, above: 0}]
    check: {below: "<spec.minReplicaCount>"}
    why: KEDA makes no autoscaler unless the idle count is under minReplicaCount
    source: *types
  - path: spec.minReplicaCount
    when: [{path: spec.idleReplicaCount}]
    check: required
    why: KEDA makes no autoscaler unless idleReplicaCount is under it
    fix: set it above idleReplicaCount, or remove idleReplicaCount
    source: *types
  - path: spec.triggers[0].type
    when: [{path: spec.minReplicaCount, default: 0, is: [0]}]
    unless: [{path: "spec.triggers[1]"}]
    check: {noneOf: [cpu, memory]}
    severity: warn
    why: on its own this trigger can't scale to zero, and KEDA's webhook refuses the pair
    fix: set minReplicaCount to 1 or more, or add a trigger of another type
    source: &webhook apis/keda/v1alpha1/scaledobject_webhook.go
  - path: spec.fallback
    when: [{path: "spec.triggers[0].type", is: [cpu, memory]}]
    unless: [{path: "spec.triggers[1]"}]
    check: ignored
    severity: warn
    why: a cpu or memory trigger has no fallback
    source: *types
  - at: spec.advanced.scalingModifiers
    path: .target
    when: [{path: .formula}]
    check: required
    why: KEDA can't use a formula without a target
    source: *webhook
  - at: spec.advanced.scalingModifiers
    path: .metricType
    when: [{path: .formula}]
    check: {noneOf: [Utilization]}
    why: a formula gives an external metric, which has no utilization
    fix: use AverageValue or Value
    source: *webhook
  - path: spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).stabilizationWindowSeconds
    check: {atMost: 3600}
    why: &refused the API server refuses the HorizontalPodAutoscaler that KEDA copies it into
    source: &hpa controllers/keda/hpa.go, kubernetes/kubernetes:pkg/apis/autoscaling/validation/validation.go
  - path: spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).selectPolicy
    check: {oneOf: [Max, Min, Disabled]}
    why: *refused
    source: *hpa
  - path: spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).policies[].type
    check: {oneOf: [Pods, Percent]}
    why: *refused
    source: *hpa
  - path: spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).policies[].periodSeconds
    check: {atMost: 1800}
    why: *refused
    source: *hpa
  - path: spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).policies[].(value|periodSeconds)
    check: {atLeast: 1}
    why: *refused
    source: *hpa
  - at: &resource ["spec.triggers[type=cpu]", "spec.triggers[type=memory]"]
    path: .metadata.value
    check: required
    why: it is the trigger's target
    source: &cpu pkg/scalers/cpu_memory_scaler.go
  - at: *resource
    path: .metricType
    unless: [{path: .metadata.type}]
    check: required
    why: a cpu or memory trigger has no default
    fix: set it to Utilization or AverageValue
    source: *cpu
  - at: *resource
    path: .metricType
    unless: [{path: .metadata.type}]
    check: {oneOf: [Utilization, AverageValue]}
    why: a cpu or memory trigger takes no other
    source: *cpu
  - at: *resource
    path: .metadata.value
    when: [{path: [.metricType, .metadata.type], is: [Utilization]}]
    unless: [{path: [.metricType, .metadata.type], is: [AverageValue]}]
    check: {noneOf: ["*%", "*m", "*i", "*M", "*G"]}
    why: a utilization is read as a whole number of percent
    fix: write a bare number, or use metricType AverageValue
    source: *cpu
  # Common and sound before 2.18, so it needs the release to be known.
  - at: *resource
    path: .metadata.type
    check: forbidden
    releases: ">=2.18.0"
    onlyIfKnown: true
    why: from 2.18 a trigger that has it fails
    fix: move the value to the trigger's metricType
    source: pkg/scalers/cpu_memory_scaler.go, pkg/scalers/scalersconfig/typed_config.go
  - at: *resource
    path: .metadata.type
    when: [{path: .metricType}]
    check: forbidden
    releases: ">=2.7.0 <2.16.0"
    why: the trigger fails if it has metricType too
    source: pkg/scalers/cpu_memory_scaler.go@v2.15.0
  - at: spec.triggers[]
    path: .metricType
    when: [{path: .type, is: [cron, prometheus, kafka, rabbitmq, redis, aws-sqs-queue, azure-servicebus]}]
    check: {noneOf: [Utilization]}
    why: this trigger gives an external metric, which has no utilization
    fix: use AverageValue or Value
    source: pkg/scalers/scaler.go
  - at: spec.triggers[]
    path: .useCachedMetrics
    when: [{path: .type, is: [cpu, memory, cron]}]
    check: {noneOf: [true]}
    why: KEDA refuses it on cpu, memory and cron triggers
    fix: remove it
    source: &triggers apis/keda/v1alpha1/scaletriggers_types.go
  - path: spec.triggers[].name
    check: unique
    why: KEDA refuses triggers that share a name
    source: *triggers
  - &authentication
    path: spec.triggers[].authenticationRef.kind
    check: {oneOf: [TriggerAuthentication, ClusterTriggerAuthentication]}
    severity: warn
    why: the trigger runs without credentials if it names another kind
    source: pkg/scaling/resolver/scale_resolvers.go
  - &cronFields
    at: spec.triggers[type=cron]
    path: .metadata.(start|end|timezone|desiredReplicas)
    check: required
    why: a cron trigger has no default for it
    source: &cron pkg/scalers/cron_scaler.go
  - &cronFormat
    path: spec.triggers[type=cron].metadata.(start|end)
    check: {format: cron}
    why: KEDA can't parse the schedule
    source: *cron
  - &cronShorthand
    path: spec.triggers[type=cron].metadata.(start|end)
    check: {noneOf: ["@*"]}
    releases: ">=2.7.0"
    why: KEDA's parser takes five fields and no shorthand
    fix: write minute, hour, day, month and weekday
    source: *cron
  - &cronZero
    path: spec.triggers[type=cron].metadata.desiredReplicas
    check: {noneOf: [0]}
    releases: ">=2.16.0"
    severity: warn
    why: from 2.16 KEDA takes 0 as unset, and the trigger fails
    fix: describe the hours in which it should run, with minReplicaCount 0
    source: *cron
  - &prometheus
    at: spec.triggers[type=prometheus]
    path: .metadata.(serverAddress|query)
    check: required
    why: a prometheus trigger has no default for it
    source: pkg/scalers/prometheus_scaler.go
  - &rabbitmq
    at: spec.triggers[type=rabbitmq]
    path: .metadata.queueName
    check: required
    why: a rabbitmq trigger has no default for it
    source: pkg/scalers/rabbitmq_scaler.go
  - &redis
    at: spec.triggers[type=redis]
    path: .metadata.listName
    check: required
    why: a redis trigger has no default for it
    source: pkg/scalers/redis_scaler.go
- group: keda.sh
  kind: ScaledJob
  plural: scaledjobs
  versions: [v1alpha1]
  source: &jobs pkg/scaling/executor/scale_jobs.go
  leaveAlone: *opaque
  sites:
  - {path: spec.jobTargetRef.template, type: podTemplate, complete: true, defaults: create}
  pods:
  - at: spec.jobTargetRef.template
    spec: .spec
    labels: {scaledjob.keda.sh/name: "<metadata.name>"}
    labelsFrom: .metadata.labels
  constraints:
  - path: metadata.name
    check: {name: {maxLength: 63}}
    why: KEDA puts the name in the labels of each Job
    source: *jobs
  - path: spec.jobTargetRef.template.spec.restartPolicy
    check: {noneOf: [Always]}
    why: the API server refuses a Job whose pods always restart
    fix: use Never or OnFailure
    source: *jobs
  - path: spec.jobTargetRef.template.spec.restartPolicy
    when: [{path: spec.jobTargetRef.podFailurePolicy}]
    default: OnFailure
    check: {noneOf: [OnFailure]}
    why: the API server refuses a Job with a podFailurePolicy whose pods restart
    fix: set it to Never
    source: *jobs
  - path: spec.minReplicaCount
    check: {atMost: "<spec.maxReplicaCount>"}
    severity: warn
    why: KEDA lowers it to maxReplicaCount
    source: apis/keda/v1alpha1/scaledjob_types.go
  - path: spec.triggers[].type
    check: {noneOf: [cpu, memory]}
    severity: warn
    why: KEDA passes over cpu and memory triggers when it counts Jobs
    fix: use a trigger of another type
    source: pkg/scaling/scale_handler.go
  - at: spec.scalingStrategy
    path: .(customScalingQueueLengthDeduction|customScalingRunningJobPercentage)
    unless: [{path: .strategy, is: [custom]}]
    check: ignored
    severity: warn
    why: only the custom strategy reads it
    fix: set strategy to custom, or remove this
    source: *jobs
  - path: spec.triggers[].name
    check: unique
    releases: ">=2.15.0"
    why: KEDA refuses triggers that share a name
    source: controllers/keda/scaledjob_controller.go
  - *authentication
  - *cronFields
  - *cronFormat
  - *cronShorthand
  - *cronZero
  - *prometheus
  - *rabbitmq
  - *redis
operator:
  newest: 2.20.2
  images: [kedacore/keda]
  source: config/manager/manager.yaml
  watch: {variables: [WATCH_NAMESPACE], whenUnset: unknown, source: pkg/util/watch.go}
  kubernetes:
  - releases: ">=2.0.0 <2.9.0"
    max: "1.25"
    maxApi: autoscaling/v2beta2 HorizontalPodAutoscaler
    source: controllers/keda/scaledobject_controller.go@v2.8.2
  - releases: ">=2.9.0"
    min: "1.23"
    minApi: autoscaling/v2 HorizontalPodAutoscaler
    source: controllers/keda/scaledobject_controller.go@v2.9.0
