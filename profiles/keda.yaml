name: keda
title: KEDA
upstream: {repo: kedacore/keda, tag: v2.20.2}

conditions:
  held: {path: "metadata.annotations[autoscaling.keda.sh/paused-replicas]"}
  halted: {path: "metadata.annotations[autoscaling.keda.sh/paused]", is: [true, "True", "TRUE", t, T, 1, "yes"]}
  # KEDA then writes its own selectPolicy.
  paused-one-way: {path: ["metadata.annotations[autoscaling.keda.sh/paused-scale-in]", "metadata.annotations[autoscaling.keda.sh/paused-scale-out]"]}
  only-resource-triggers: {path: "spec.triggers[].type", every: true, is: [cpu, memory]}
  formula: {path: spec.advanced.scalingModifiers.formula}
otherKinds:
- {group: keda.sh, kind: ClusterTriggerAuthentication, plural: clustertriggerauthentications, versions: [v1alpha1], clusterScoped: true}
kinds:
- group: keda.sh
  kind: ScaledObject
  plural: scaledobjects
  versions: [v1alpha1]
  source: apis/keda/v1alpha1/scaledobject_types.go
  leaveAlone: &opaque ["spec.triggers[].metadata"]
  constraints:
  - id: scaled-object-name-fits
    path: metadata.name
    check: {name: {maxLength: 63}}
    why: KEDA puts the name in a label before it makes the autoscaler
    source: controllers/keda/scaledobject_controller.go
  # A warning, since the webhook is optional and the operator takes the name.
  - id: autoscaler-name-fits
    path: metadata.name
    unless: [{path: spec.advanced.horizontalPodAutoscalerConfig.name}]
    check: {name: {template: "keda-hpa-<metadata.name>", maxLength: 63}}
    releases: ">=2.20.0"
    severity: warn
    why: KEDA's webhook refuses an autoscaler's name of more than 63 characters
    fix: shorten it, or set spec.advanced.horizontalPodAutoscalerConfig.name
    source: apis/keda/v1alpha1/scaledobject_webhook.go
  - id: scale-target-ref-kind-refused
    path: spec.scaleTargetRef.kind
    when: [{path: spec.scaleTargetRef.apiVersion, default: apps/v1, is: [apps/v1, batch/v1]}]
    check: {noneOf: [DaemonSet, Job, CronJob, Rollout, DeploymentConfig]}
    why: KEDA needs a kind that can be scaled in the target's apiVersion, which defaults to apps/v1
    fix: set the apiVersion of that kind, or use a ScaledJob for Jobs
    source: controllers/keda/scaledobject_controller.go
  - id: scaled-object-min-replica-count-maximum
    path: spec.minReplicaCount
    check: {atMost: "<spec.maxReplicaCount?100>"}
    why: KEDA makes no autoscaler while the minimum exceeds maxReplicaCount, which defaults to 100
    fix: lower it, or raise maxReplicaCount
    source: &types apis/keda/v1alpha1/scaledobject_types.go
  # KEDA reads neither the counts nor the triggers of a paused object, and makes no autoscaler for it.
  - id: idle-replica-count-maximum-with-min-replica-count
    path: spec.idleReplicaCount
    when: [{path: spec.minReplicaCount, above: 0}]
    unless: &paused
    - held
    - halted
    check: {below: "<spec.minReplicaCount>"}
    why: KEDA makes no autoscaler unless the idle count is under minReplicaCount
    source: *types
  - id: min-replica-count-required
    path: spec.minReplicaCount
    when: [{path: spec.idleReplicaCount}]
    unless: *paused
    check: required
    why: KEDA makes no autoscaler unless idleReplicaCount is under it
    fix: set it above idleReplicaCount, or remove idleReplicaCount
    source: *types
  - {id: idle-replica-count-maximum, path: spec.idleReplicaCount, check: {atMost: 0}, severity: warn, why: the autoscaler raises any other idle count to minReplicaCount again, fix: use 0, source: pkg/scaling/executor/scale_scaledobjects.go}
  - id: resource-triggers-to-zero
    path: spec.triggers[0].type
    when: [&zero {path: spec.minReplicaCount, default: 0, is: [0]}, only-resource-triggers]
    check: {noneOf: [cpu, memory]}
    severity: warn
    why: cpu and memory triggers alone can't scale to zero, and KEDA's webhook refuses them
    fix: set minReplicaCount to 1 or more, or add a trigger of another type
    source: &webhook apis/keda/v1alpha1/scaledobject_webhook.go
  - id: fallback-ignored
    path: spec.fallback
    when: [{path: spec.triggers}, only-resource-triggers]
    check: ignored
    severity: warn
    why: a cpu or memory trigger has no fallback
    source: *types
  - {id: target-required, at: spec.advanced.scalingModifiers, path: .target, when: [{path: .formula}], check: required, why: KEDA can't use a formula without a target, source: *webhook}
  - {id: horizontal-pod-autoscaler-config-name-fits, path: spec.advanced.horizontalPodAutoscalerConfig.name, unless: *paused, check: {name: {format: subdomain}}, why: it names the HorizontalPodAutoscaler, source: controllers/keda/hpa.go}
  - id: stabilization-window-seconds-maximum
    path: spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).stabilizationWindowSeconds
    unless: *paused
    check: {atMost: 3600}
    why: &refused the API server refuses the HorizontalPodAutoscaler that KEDA copies it into
    source: &hpa controllers/keda/hpa.go, kubernetes/kubernetes:pkg/apis/autoscaling/validation/validation.go
  - {id: select-policy-allowed, path: spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).selectPolicy, unless: [held, halted, paused-one-way], check: {oneOf: [Max, Min, Disabled]}, why: *refused, source: *hpa}
  - {id: policies-type-allowed, path: "spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).policies[].type", unless: *paused, check: {oneOf: [Pods, Percent]}, why: *refused, source: *hpa}
  - {id: period-seconds-maximum, path: "spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).policies[].periodSeconds", unless: *paused, check: {atMost: 1800}, why: *refused, source: *hpa}
  - {id: policies-value-minimum, path: "spec.advanced.horizontalPodAutoscalerConfig.behavior.(scaleUp|scaleDown).policies[].(value|periodSeconds)", unless: *paused, check: {atLeast: 1}, why: *refused, source: *hpa}
  - id: cpu-value-required
    at: &resource ["spec.triggers[type=cpu]", "spec.triggers[type=memory]"]
    path: .metadata.value
    unless: *paused
    check: required
    why: it is the trigger's target
    source: &cpu pkg/scalers/cpu_memory_scaler.go
  - id: metric-type-required
    at: *resource
    path: .metricType
    unless: [{path: .metadata.type}, held, halted]
    check: required
    why: a cpu or memory trigger has no default
    fix: set it to Utilization or AverageValue
    source: *cpu
  - id: metric-type-allowed
    at: *resource
    path: .metricType
    unless: [{path: .metadata.type}, held, halted]
    check: {oneOf: [Utilization, AverageValue]}
    why: a cpu or memory trigger takes no other
    source: *cpu
  - id: utilization-integer
    at: *resource
    path: .metadata.value
    when: [{path: [.metricType, .metadata.type], is: [Utilization]}]
    unless: [{path: [.metricType, .metadata.type], is: [AverageValue]}, held, halted]
    check: {format: integer}
    why: a utilization is read as a whole number of percent
    fix: write a bare number, or use metricType AverageValue
    source: *cpu
  - id: average-value-quantity
    at: *resource
    path: .metadata.value
    when: [{path: [.metricType, .metadata.type], is: [AverageValue]}]
    unless: *paused
    check: {format: quantity}
    why: an average value is read as a quantity, and KEDA panics on other text
    fix: write it as 500m or 512Mi
    source: *cpu
  - id: threshold-refused
    path: ["spec.triggers[type=prometheus].metadata.threshold", "spec.triggers[type=kafka].metadata.lagThreshold"]
    unless: [formula, held, halted]
    check: {noneOf: [0, "*%"]}
    why: it becomes the autoscaler's target, which must be a number above zero
    source: *hpa
  # Common and sound before 2.18, so it needs the release to be known.
  - id: cpu-type-forbidden-without-paused-replicas
    at: *resource
    path: .metadata.type
    unless: *paused
    check: forbidden
    releases: ">=2.18.0"
    onlyIfKnown: true
    why: from 2.18 a trigger that has it fails
    fix: move the value to the trigger's metricType
    source: pkg/scalers/cpu_memory_scaler.go, pkg/scalers/scalersconfig/typed_config.go
  - id: cpu-type-forbidden-with-metric-type
    at: *resource
    path: .metadata.type
    unless: *paused
    when: [{path: .metricType}]
    check: forbidden
    releases: ">=2.7.0 <2.16.0"
    why: the trigger fails if it has metricType too
    source: pkg/scalers/cpu_memory_scaler.go@v2.15.0
  - id: triggers-metric-type-refused
    at: spec.triggers[]
    path: .metricType
    unless: [{path: .type, is: [cpu, memory, pulsar, splunk-observability, external-mock]}, held, halted]
    check: {noneOf: [Utilization]}
    why: this trigger gives an external metric, which has no utilization
    fix: use AverageValue or Value
    source: pkg/scalers/scaler.go
  # A warning, since a few scalers don't read it.
  - id: triggers-metric-type-known
    at: spec.triggers[]
    path: .metricType
    unless: [{path: .type, is: [cpu, memory]}]
    check: {oneOf: [AverageValue, Value, Utilization]}
    severity: warn
    why: *refused
    fix: use AverageValue or Value
    source: pkg/scalers/scaler.go
  - id: use-cached-metrics-refused
    at: spec.triggers[]
    path: .useCachedMetrics
    when: [{path: .type, is: [cpu, memory, cron]}]
    check: {noneOf: [true]}
    why: KEDA refuses it on cpu, memory and cron triggers
    fix: remove it
    source: &triggers apis/keda/v1alpha1/scaletriggers_types.go
  - {id: scaled-object-triggers-name-unique, path: "spec.triggers[].name", check: unique, releases: ">=2.9.0", why: KEDA refuses triggers that share a name, source: *triggers}
  - &authentication
    id: authentication-ref-kind-allowed
    path: spec.triggers[].authenticationRef.kind
    check: {oneOf: [TriggerAuthentication, ClusterTriggerAuthentication]}
    severity: warn
    why: the trigger runs without credentials if it names another kind
    source: pkg/scaling/resolver/scale_resolvers.go
  - &cronFields
    id: start-required
    at: spec.triggers[type=cron]
    path: .metadata.(start|end|timezone|desiredReplicas)
    unless: *paused
    check: required
    why: a cron trigger has no default for it
    source: &cron pkg/scalers/cron_scaler.go
  - &cronFormat
    id: start-cron
    path: spec.triggers[type=cron].metadata.(start|end)
    unless: *paused
    check: {format: cron}
    why: KEDA can't parse the schedule
    source: *cron
  - &cronShorthand
    id: start-refused
    path: spec.triggers[type=cron].metadata.(start|end)
    unless: *paused
    check: {noneOf: ["@*"]}
    releases: ">=2.7.0"
    why: KEDA's parser takes five fields and no shorthand
    fix: write minute, hour, day, month and weekday
    source: *cron
  - &cronZero
    id: desired-replicas-refused
    path: spec.triggers[type=cron].metadata.desiredReplicas
    check: {noneOf: [0]}
    releases: ">=2.16.0"
    severity: warn
    why: from 2.16 KEDA takes 0 as unset, and the trigger fails
    fix: describe the hours in which it should run, with minReplicaCount 0
    source: *cron
  - &cronCount
    id: desired-replicas-integer
    at: spec.triggers[type=cron]
    path: .metadata.desiredReplicas
    # KEDA reads it as JSON, which may have white space around it.
    unless: [held, halted, {path: .metadata.desiredReplicas, is: [" *", "* ", "*\n", "\t*", "*\t"]}]
    check: {format: integer}
    why: KEDA can't read the trigger
    source: *cron
  - &cronZone {id: timezone-known, path: "spec.triggers[type=cron].metadata.timezone", check: {format: timeZone}, severity: warn, why: the trigger fails each time that it is read, source: *cron}
  - &cronWindow {id: start-unique, at: "spec.triggers[type=cron]", path: .metadata.(start|end), unless: *paused, check: unique, releases: ">=2.5.0", why: KEDA refuses a window that ends when it starts, source: *cron}
  - &needed
    id: server-address-required
    path: ["spec.triggers[type=prometheus].metadata.(serverAddress|query)", "spec.triggers[type=rabbitmq].metadata.queueName",
      "spec.triggers[type=redis].metadata.listName", "spec.triggers[type=azure-queue].metadata.queueName",
      "spec.triggers[type=metrics-api].metadata.(url|valueLocation)", "spec.triggers[type=postgresql].metadata.query",
      "spec.triggers[type=external].metadata.scalerAddress"]
    unless: *paused
    check: required
    why: &noDefault this trigger has no default for it
    source: pkg/scalers/prometheus_scaler.go, pkg/scalers/rabbitmq_scaler.go, pkg/scalers/redis_scaler.go, pkg/scalers/azure_queue_scaler.go,
      pkg/scalers/metrics_api_scaler.go, pkg/scalers/postgresql_scaler.go, pkg/scalers/external_scaler.go
  - &threshold {id: threshold-required, path: "spec.triggers[type=prometheus].metadata.threshold", unless: [formula, held, halted], check: required, releases: ">=2.7.0", why: *noDefault, source: pkg/scalers/prometheus_scaler.go}
  - &brokers {id: bootstrap-servers-required, at: &kafka "spec.triggers[type=kafka]", path: .metadata.bootstrapServers, unless: [{path: .metadata.bootstrapServersFromEnv}, held, halted], check: required, why: *noDefault, source: &kafkaFile pkg/scalers/kafka_scaler.go}
  - &group {id: consumer-group-required, at: *kafka, path: .metadata.consumerGroup, unless: [{path: .metadata.consumerGroupFromEnv}, held, halted], check: required, why: *noDefault, source: *kafkaFile}
  - &tls {id: tls-allowed, at: *kafka, path: .metadata.tls, check: {oneOf: [enable, disable]}, severity: warn, why: the trigger fails on any other word, source: *kafkaFile}
  - &queue {id: queue-url-required, at: "spec.triggers[type=aws-sqs-queue]", path: .metadata.queueURL, unless: [{path: .metadata.queueURLFromEnv}, held, halted], check: required, why: *noDefault, source: pkg/scalers/aws_sqs_queue_scaler.go}
  - &topic {id: subscription-name-required, at: "spec.triggers[type=azure-servicebus]", path: .metadata.subscriptionName, when: [{path: .metadata.topicName}], unless: *paused, check: required, why: a topic is read through a subscription, source: pkg/scalers/azure_servicebus_scaler.go}
  - &mode {id: rabbitmq-mode-required, at: "spec.triggers[type=rabbitmq]", path: .metadata.(mode|value), when: [{path: .metadata.(mode|value)}], unless: [{path: .metadata.queueLength}, {path: .metadata.value, is: [0]}, held, halted], check: required, why: mode and value go together, source: pkg/scalers/rabbitmq_scaler.go}
  - &misplaced
    id: min-replica-count-ignored
    path: spec.triggers[].metadata.(minReplicaCount|maxReplicaCount|pollingInterval|cooldownPeriod)
    unless: [{path: "spec.triggers[].type", is: ["external*"]}]
    check: ignored
    severity: warn
    why: KEDA reads it from spec, not from a trigger
    fix: move it to spec
    source: *types
  # A warning, since each release brings new scalers.
  - &scaler
    id: triggers-type-allowed
    path: spec.triggers[].type
    check:
      oneOf: [cpu, memory, cron, prometheus, kafka, rabbitmq, redis, activemq, apache-kafka, arangodb, artemis-queue, aws-cloudwatch,
        aws-dynamodb*, aws-kinesis-stream, aws-sqs-queue, azure-app-insights, azure-blob, azure-data-explorer, azure-eventhub,
        azure-log-analytics, azure-monitor, azure-pipelines, azure-queue, azure-servicebus, beanstalkd, cassandra, clickhouse, couchdb,
        datadog, dynatrace, elastic-forecast, elasticsearch, etcd, external*, forgejo-runner, gcp-*, github-runner, graphite,
        huawei-cloudeye, ibmmq, influxdb, kubernetes-*, liiklus, loki, metrics-api, mongodb, mssql, mysql, nats-jetstream, new-relic,
        nsq, opensearch, openstack-*, postgresql, predictkube, pulsar, redis-cluster*, redis-sentinel*, redis-streams, selenium-grid,
        solace-*, solarwinds, solr, splunk*, stan, sumologic, temporal]
    severity: warn
    why: KEDA has no scaler of that name
    fix: take the name from KEDA's list of scalers
    source: pkg/scaling/scalers_builder.go
  references:
  - {id: scale-target, at: spec.scaleTargetRef, path: .name, to: [Deployment, StatefulSet], kindFrom: .kind, groupFrom: .apiVersion, source: controllers/keda/scaledobject_controller.go}
  - &credentials {id: trigger-authentication, at: "spec.triggers[].authenticationRef", path: .name, to: [TriggerAuthentication, ClusterTriggerAuthentication], kindFrom: .kind, source: &resolver pkg/scaling/resolver/scale_resolvers.go}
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
  - {id: scaled-job-name-fits, path: metadata.name, check: {name: {maxLength: 63}}, why: KEDA puts the name in the labels of each Job, source: *jobs}
  - id: restart-policy-refused
    path: spec.jobTargetRef.template.spec.restartPolicy
    check: {noneOf: [Always]}
    why: the API server refuses a Job whose pods always restart
    fix: use Never or OnFailure
    source: *jobs
  - id: restart-policy-refused-with-pod-failure-policy
    path: spec.jobTargetRef.template.spec.restartPolicy
    when: [{path: spec.jobTargetRef.podFailurePolicy}]
    default: OnFailure
    check: {noneOf: [OnFailure]}
    why: the API server refuses a Job with a podFailurePolicy whose pods restart
    fix: set it to Never
    source: *jobs
  - id: scaled-job-min-replica-count-maximum
    path: spec.minReplicaCount
    check: {atMost: "<spec.maxReplicaCount>"}
    severity: warn
    why: KEDA lowers it to maxReplicaCount
    source: apis/keda/v1alpha1/scaledjob_types.go
  - {id: max-replica-count-required, path: spec.maxReplicaCount, when: [{path: spec.minReplicaCount}], check: required, releases: ">=2.8.0 <2.11.0", onlyIfKnown: true, why: this release panics on a minimum without a maximum, source: apis/keda/v1alpha1/scaledjob_types.go@v2.10.1}
  - id: triggers-type-refused
    path: spec.triggers[].type
    check: {noneOf: [cpu, memory]}
    severity: warn
    why: KEDA passes over cpu and memory triggers when it counts Jobs
    fix: use a trigger of another type
    source: pkg/scaling/scale_handler.go
  - id: custom-scaling-queue-length-deduction-ignored
    at: spec.scalingStrategy
    path: .(customScalingQueueLengthDeduction|customScalingRunningJobPercentage)
    unless: [{path: .strategy, is: [custom]}]
    check: ignored
    severity: warn
    why: only the custom strategy reads it
    fix: set strategy to custom, or remove this
    source: *jobs
  - id: scaled-job-triggers-name-unique
    path: spec.triggers[].name
    check: unique
    releases: ">=2.15.0"
    why: KEDA refuses triggers that share a name
    source: controllers/keda/scaledjob_controller.go
  - {id: scaled-job-metric-type-forbidden, path: "spec.triggers[].metricType", unless: *paused, check: forbidden, releases: ">=2.7.0", why: KEDA runs no Jobs while a trigger has it, source: controllers/keda/scaledjob_controller.go}
  - *authentication
  - *cronFields
  - *cronFormat
  - *cronShorthand
  - *cronZero
  - *cronCount
  - *cronZone
  - *cronWindow
  - *needed
  - *threshold
  - *brokers
  - *group
  - *tls
  - *queue
  - *topic
  - *mode
  - *misplaced
  - *scaler
  references: [*credentials]
- group: keda.sh
  kind: TriggerAuthentication
  plural: triggerauthentications
  versions: [v1alpha1]
  source: *resolver
  constraints:
  - {id: token-url, path: spec.oauth2.tokenUrl, check: {oneOf: ["http://*", "https://*"]}, severity: warn, why: KEDA's webhook refuses any other, fix: write a URL that starts with https://, source: apis/keda/v1alpha1/triggerauthentication_webhook.go}
  references:
  - {id: authentication-secret, at: "spec.secretTargetRef[]", path: .name, to: Secret, has: [{path: .key, is: key}], source: *resolver}
  - {id: authentication-config-map, at: "spec.configMapTargetRef[]", path: .name, to: ConfigMap, has: [{path: .key, is: key}], source: *resolver}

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
  # Only flags from 2.9, where the parser changed.
  flags:
    parser: pflag
    known:
    - {name: cert-dir, releases: ">=2.10.0"}
    - {name: enable-cert-rotation, boolean: true, releases: ">=2.10.0"}
    - {name: k8s-cluster-domain, releases: ">=2.12.0"}
    - {name: enable-prometheus-metrics, boolean: true, releases: ">=2.12.0"}
    - {name: enable-opentelemetry-metrics, boolean: true, releases: ">=2.12.0"}
    - {name: k8s-cluster-name, releases: ">=2.13.0"}
    - {name: ca-dir, releases: ">=2.15.0"}
    - {name: enable-webhook-patching, boolean: true, releases: ">=2.17.0"}
    source: cmd/operator/main.go
