release: v2.20.2
crds: [config/crd/bases]
programs:
- name: keda-webhooks
  args: ["--cert-dir=${FOLDER}", --metrics-bind-address=0, --health-probe-bind-address=0, --kube-api-qps=500, --kube-api-burst=500, --cache-miss-to-direct-client]
  port: 9443
- name: keda-operator
  args:
  - --cert-dir=${FOLDER}
  - --enable-prometheus-metrics=false
  - --health-probe-bind-address=0
  - --metrics-service-bind-address=127.0.0.1:9666
  - --kube-api-qps=500
  - --kube-api-burst=500
  - --zap-encoder=json
  - --zap-stacktrace-level=panic
  env:
    WATCH_NAMESPACE: ""
    POD_NAMESPACE: operator
    KEDA_CLUSTER_OBJECT_NAMESPACE: operator
    KEDA_SCALEDOBJECT_CTRL_MAX_RECONCILES: "20"
    KEDA_SCALEDJOB_CTRL_MAX_RECONCILES: "20"
    # The triggers look for no cloud's credentials, and call only a closed port.
    AWS_EC2_METADATA_DISABLED: "true"
    HTTP_PROXY: &nowhere http://127.0.0.1:1
    HTTPS_PROXY: *nowhere
  readyLog: Starting workers
webhooks:
- {port: 9443, file: config/webhooks/validation_webhooks.yaml}
beside:
- kinds: [ScaledObject]
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cart}
    spec:
      # So that it makes no pods.
      paused: true
      selector: {matchLabels: {app: cart}}
      template:
        metadata: {labels: {app: cart}}
        spec:
          containers:
          - name: cart
            image: cart:1
            resources: {requests: {cpu: 100m, memory: 100Mi}}
            env: &env [{name: KEY, value: a}, {name: BUS, value: "Endpoint=sb://127.0.0.1:1/;SharedAccessKeyName=a;SharedAccessKey=a"}]
disregard:
# No server that a trigger asks runs here.
- "127.0.0.1:1: connect"
# It restarts its own loop. This event gives no cause, and comes with a log line that does.
- context canceled
- Failed to ensure ScaledJob is correctly created
sound:
- apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: cart}
  spec:
    scaleTargetRef: {name: cart}
    minReplicaCount: 2
    triggers: [&cron {type: cron, metadata: &window {start: 0 8 * * *, end: 0 18 * * *, timezone: UTC, desiredReplicas: "1"}}]
- apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: mailer}
  spec:
    jobTargetRef: {template: {spec: {containers: [{name: mailer, image: "mailer:1", env: *env}]}}}
    minReplicaCount: 1
    triggers: [*cron]
examples:
- fact: cpu-value-required
  bad: {spec: {triggers: [{type: cpu, metricType: Utilization, metadata: {}}]}}
  good: &cpu {spec: {triggers: [{type: cpu, metricType: Utilization, metadata: {value: "60"}}]}}
- fact: metric-type-required
  bad: {spec: {triggers: [{type: cpu, metadata: {value: "60"}}]}}
  good: *cpu
- fact: metric-type-allowed
  bad: {spec: {triggers: [{type: cpu, metricType: Value, metadata: {value: "60"}}]}}
  good: *cpu
- fact: utilization-integer
  bad: {spec: {triggers: [{type: cpu, metricType: Utilization, metadata: {value: "60%"}}]}}
  good: *cpu
- fact: threshold-refused
  bad: {spec: {triggers: [{type: prometheus, metadata: {serverAddress: *nowhere, query: up, threshold: "0"}}]}}
  good: &prometheus {spec: {triggers: [{type: prometheus, metadata: &query {serverAddress: *nowhere, query: up, threshold: "5"}}]}}
- fact: threshold-required
  bad: {spec: {triggers: [{type: prometheus, metadata: {serverAddress: *nowhere, query: up}}]}}
  good: *prometheus
- fact: triggers-metric-type-refused
  bad: {spec: {triggers: [{type: prometheus, metricType: Utilization, metadata: *query}]}}
  good: *prometheus
- fact: server-address-required
  bad: {spec: {triggers: [{type: prometheus, metadata: {query: up, threshold: "5"}}]}}
  good: *prometheus
- {fact: use-cached-metrics-refused, bad: {spec: {triggers: [{type: cron, useCachedMetrics: true, metadata: *window}]}}}
- {fact: start-required, bad: {spec: {triggers: [{type: cron, metadata: {start: 0 8 * * *, end: 0 18 * * *, desiredReplicas: "1"}}]}}}
- {fact: start-cron, bad: {spec: {triggers: [{type: cron, metadata: {<<: *window, start: 0 0 8 * * *}}]}}}
- {fact: start-refused, bad: {spec: {triggers: [{type: cron, metadata: {<<: *window, start: "@daily"}}]}}}
- {fact: desired-replicas-integer, bad: {spec: {triggers: [{type: cron, metadata: {<<: *window, desiredReplicas: "1.5"}}]}}}
- {fact: scaled-job-metric-type-forbidden, bad: {spec: {triggers: [{<<: *cron, metricType: AverageValue}]}}}
- {fact: start-unique, bad: {spec: {triggers: [{type: cron, metadata: {<<: *window, end: 0 8 * * *}}]}}}
- fact: bootstrap-servers-required
  bad: {spec: {triggers: [{type: kafka, metadata: {consumerGroup: a}}]}}
  good: &kafka {spec: {triggers: [{type: kafka, metadata: {bootstrapServers: "127.0.0.1:1", consumerGroup: a}}]}}
- fact: consumer-group-required
  bad: {spec: {triggers: [{type: kafka, metadata: {bootstrapServers: "127.0.0.1:1"}}]}}
  good: *kafka
- fact: queue-url-required
  bad: {spec: {triggers: [{type: aws-sqs-queue, metadata: &aws {awsRegion: us-east-1, awsEndpoint: *nowhere, awsAccessKeyIDFromEnv: KEY, awsSecretAccessKeyFromEnv: KEY}}]}}
  good: {spec: {triggers: [{type: aws-sqs-queue, metadata: {<<: *aws, queueURL: orders}}]}}
- fact: subscription-name-required
  bad: {spec: {triggers: [{type: azure-servicebus, metadata: &bus {connectionFromEnv: BUS, topicName: orders}}]}}
  good: {spec: {triggers: [{type: azure-servicebus, metadata: {<<: *bus, subscriptionName: a}}]}}
- fact: rabbitmq-mode-required
  bad: {spec: {triggers: [{type: rabbitmq, metadata: &rabbit {host: *nowhere, queueName: orders, value: "5"}}]}}
  good: {spec: {triggers: [{type: rabbitmq, metadata: {<<: *rabbit, mode: QueueLength}}]}}
- {fact: scale-target-ref-kind-refused, bad: {spec: {scaleTargetRef: {kind: Rollout}}}}
- fact: target-required
  both: {spec: {triggers: [{<<: *cron, name: day}], advanced: {scalingModifiers: {formula: day * 2, target: "2"}}}}
  bad: {spec: {advanced: {scalingModifiers: {target: null}}}}
- fact: average-value-quantity
  bad: {spec: {triggers: [{type: memory, metricType: AverageValue, metadata: {value: 500MB}}]}}
  good: {spec: {triggers: [{type: memory, metricType: AverageValue, metadata: {value: 500Mi}}]}}
- fact: cpu-type-forbidden-without-paused-replicas
  bad: {spec: {triggers: [{type: cpu, metadata: {type: Utilization, value: "60"}}]}}
  good: *cpu
- {fact: restart-policy-refused, bad: {spec: {jobTargetRef: {template: {spec: {restartPolicy: Always}}}}}}
- fact: restart-policy-refused-with-pod-failure-policy
  both: {spec: {jobTargetRef: {podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [1]}}]}}}}
  bad: {spec: {jobTargetRef: {template: {spec: {restartPolicy: OnFailure}}}}}
  good: {spec: {jobTargetRef: {template: {spec: {restartPolicy: Never}}}}}
- fact: scaled-object-name-fits
  both: {spec: {advanced: {horizontalPodAutoscalerConfig: {name: cart}}}}
  bad: {metadata: {name: a-name-that-is-one-character-longer-than-any-label-may-ever-hold}}
  good: {metadata: {name: a-name-that-is-just-as-long-as-the-value-of-a-label-may-ever-be}}
