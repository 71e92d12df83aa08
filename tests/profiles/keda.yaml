- good:
    apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {name: cart, namespace: shop}
    spec:
      scaleTargetRef: {name: cart}
      minReplicaCount: 2
      triggers: [&prometheus {type: prometheus, metadata: {serverAddress: "http://127.0.0.1:1", query: up, threshold: "5"}}]
  edits:
  - {set: {spec: {scaleTargetRef: {kind: Rollout}}}, finds: deny spec.scaleTargetRef.kind operator-refuses-value}
  - {set: {spec: {scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout}}}}
  - {set: {metadata: &long {name: a-name-that-fits-a-label-until-the-autoscaler-adds-to-it}}, finds: warn metadata.name name-too-long}
  - {set: {metadata: *long, spec: {advanced: {horizontalPodAutoscalerConfig: {name: cart}}}}}
  - {set: {metadata: {annotations: {autoscaling.keda.sh/paused-scale-in: "true"}}, spec: {advanced: {horizontalPodAutoscalerConfig: {behavior: {scaleDown: {selectPolicy: None}}}}}}}
  - {set: {spec: {triggers: [{<<: *prometheus, metricType: Average}]}}, finds: "warn spec.triggers[0].metricType operator-refuses-value"}
  - set: {spec: {triggers: [{type: cron, metadata: {start: 0 8 * * *, end: 0 18 * * *, timezone: PST, desiredReplicas: "1.5"}}]}}
    finds: ["deny spec.triggers[0].metadata.desiredReplicas operator-refuses-value", "warn spec.triggers[0].metadata.timezone operator-refuses-value"]
  - {set: {spec: {triggers: [{type: cron, metadata: {start: 0 8 * * *, end: 0 18 * * *, timezone: UTC, desiredReplicas: "2\n"}}]}}}
  - {set: {spec: {idleReplicaCount: 0}}}
  - {set: {spec: {idleReplicaCount: 1}}, finds: warn spec.idleReplicaCount operator-refuses-value}
  - {set: {spec: {minReplicaCount: 0, triggers: [&cpu {type: cpu, metricType: Utilization, metadata: {value: "60"}}]}}, finds: "warn spec.triggers[0].type operator-refuses-value"}
  - {set: {spec: {minReplicaCount: 0, triggers: [*cpu, {type: memory, metricType: AverageValue, metadata: {value: 1Gi}}]}}, finds: "warn spec.triggers[0].type operator-refuses-value"}
  - {set: {spec: {minReplicaCount: 0, triggers: [*cpu, *prometheus]}}}
  - {set: {spec: {triggers: [{type: memory, metricType: AverageValue, metadata: {value: 500MB}}]}}, finds: "deny spec.triggers[0].metadata.value operator-refuses-value"}
  - {set: {spec: {triggers: [{type: prometheus, metadata: {serverAddress: "http://127.0.0.1:1", query: up, threshold: "0"}}]}}, finds: "deny spec.triggers[0].metadata.threshold operator-refuses-value"}
  - {set: {spec: {triggers: [{type: prometheus, metadata: {serverAddress: "http://127.0.0.1:1", query: up}}]}}, finds: "deny spec.triggers[0].metadata.threshold operator-requires-field"}
  - {set: {spec: {triggers: [{type: loki, metricType: Utilization, metadata: {query: q}}]}}, finds: "deny spec.triggers[0].metricType operator-refuses-value"}
  - {set: {spec: {triggers: [&empty {type: cron, metadata: {start: 0 8 * * *, end: 0 8 * * *, timezone: UTC, desiredReplicas: "2"}}]}}, finds: "deny spec.triggers[0].metadata.end operator-refuses-value"}
  - {set: {metadata: {annotations: {autoscaling.keda.sh/paused-replicas: "0"}}, spec: {triggers: [*empty]}}}
  - {set: {metadata: {annotations: {autoscaling.keda.sh/paused: "false"}}, spec: {triggers: [*empty]}}, finds: "deny spec.triggers[0].metadata.end operator-refuses-value"}
  - {set: {metadata: &paused {annotations: {autoscaling.keda.sh/paused: "True"}}, spec: {triggers: [*empty]}}}
  - {set: {spec: {advanced: &slow {horizontalPodAutoscalerConfig: {behavior: {scaleDown: {stabilizationWindowSeconds: 7200}}}}}}, finds: deny spec.advanced.horizontalPodAutoscalerConfig.behavior.scaleDown.stabilizationWindowSeconds operator-refuses-value}
  - {set: {metadata: *paused, spec: {advanced: *slow}}}
  - {set: {spec: {triggers: &twins [&named {name: load, type: cpu, metricType: Utilization, metadata: {value: "60"}}, *named]}}, finds: "deny spec.triggers[1].name operator-refuses-value"}
  - set: {spec: {triggers: *twins}}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: keda-operator, namespace: keda}, spec: {template: {spec: {containers: [{name: keda-operator, image: "registry.example.com/kedacore/keda:2.8.2"}]}}}}]
  - {set: {spec: {triggers: [{type: cron, metadata: {start: CRON_TZ=UTC 0 8 * * MON-FRI, end: "0 18 ? * 1-5", timezone: UTC, desiredReplicas: "2"}}]}}}
  - {set: {spec: {triggers: [{type: kafka, metadata: {bootstrapServersFromEnv: BROKERS, consumerGroupFromEnv: GROUP}}]}}}
  - set: {spec: {triggers: [{type: kafka, metadata: {tls: "true", maxReplicaCount: "5"}}]}}
    finds: ["deny spec.triggers[0].metadata.bootstrapServers operator-requires-field", "deny spec.triggers[0].metadata.consumerGroup operator-requires-field",
      "warn spec.triggers[0].metadata.tls operator-refuses-value", "warn spec.triggers[0].metadata.maxReplicaCount ignored-field"]
  - {set: {spec: {triggers: [*prometheus, {type: metrics-api, metadata: {url: "http://127.0.0.1:1"}}]}}, finds: "deny spec.triggers[1].metadata.valueLocation operator-requires-field"}
  - {set: {spec: {triggers: [{type: aws-sqs-queue, metadata: {queueUrl: orders}}]}}, finds: "deny spec.triggers[0].metadata.queueURL operator-requires-field"}
  - {set: {spec: {triggers: [{type: azure-servicebus, metadata: {topicName: orders}}]}}, finds: "deny spec.triggers[0].metadata.subscriptionName operator-requires-field"}
  - {set: {spec: {triggers: [{type: rabbitmq, metadata: {queueName: orders, value: "5"}}]}}, finds: "deny spec.triggers[0].metadata.mode operator-requires-field"}
  - {set: {spec: {triggers: [{type: rabbitmq, metadata: {queueName: orders, value: "0"}}]}}}
  - {set: {spec: {triggers: [{type: Prometheus, metadata: {query: up}}]}}, finds: "warn spec.triggers[0].type operator-refuses-value"}
- good:
    apiVersion: keda.sh/v1alpha1
    kind: ScaledJob
    metadata: {name: mailer, namespace: shop}
    spec:
      jobTargetRef: {template: {spec: {containers: [{name: mailer, image: "mailer:1"}]}}}
      minReplicaCount: 1
      triggers: [{type: redis, metadata: {address: "127.0.0.1:1", listName: mail}}]
  edits:
  - {set: {spec: {jobTargetRef: {template: {spec: {restartPolicy: Always}}}}}, finds: deny spec.jobTargetRef.template.spec.restartPolicy operator-refuses-value}
  - {set: {spec: {triggers: [{type: redis, metadata: {address: "127.0.0.1:1"}}]}}, finds: "deny spec.triggers[0].metadata.listName operator-requires-field"}
  - set: {}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: keda-operator, namespace: keda}, spec: {template: {spec: {containers: [{name: keda-operator, image: "registry.example.com/kedacore/keda:2.10.1"}]}}}}]
    finds: deny spec.maxReplicaCount operator-requires-field
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: keda-operator, namespace: keda}
    spec: {template: {spec: {containers: [{name: keda-operator, image: "registry.example.com/kedacore/keda:2.20.2", command: [/keda], args: [--leader-elect, --cert-dir=/certs]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: keda-operator, image: "registry.example.com/kedacore/keda:2.9.3", args: [--cert-dir=/certs]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
  - {set: {spec: {template: {spec: {containers: [{name: keda-operator, image: "registry.example.com/kedacore/keda:2.8.2", args: [-leader-elect]}]}}}}}
- good: {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, metadata: {name: queue, namespace: shop}, spec: {secretTargetRef: [{parameter: host, name: queue, key: url}]}}
  edits:
  - {set: {}, files: [{kind: Secret, metadata: {name: queue, namespace: shop}, stringData: {url: x}}]}
  - {set: {}, files: [{kind: Secret, metadata: {name: queue, namespace: shop}, stringData: {host: x}}], finds: "warn spec.secretTargetRef[0].key reference-mismatch"}
- good: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: cart, namespace: shop}, spec: {scaleTargetRef: {name: cart}, triggers: [*prometheus]}}
  edits:
  - {set: {}, cluster: &cartSet [{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: cart, namespace: shop}}], finds: warn spec.scaleTargetRef.name missing-reference}
  - {set: {spec: {scaleTargetRef: {kind: StatefulSet}}}, cluster: *cartSet}
  - set: {spec: {triggers: [{<<: *prometheus, authenticationRef: {name: login}}]}}
    cluster: [{apiVersion: keda.sh/v1alpha1, kind: ClusterTriggerAuthentication, metadata: {name: login}, spec: {}}]
    finds: "warn spec.triggers[0].authenticationRef.name missing-reference"
