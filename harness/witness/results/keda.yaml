# Written by `make witness` with --record.
release: "v2.20.2"
kubernetes: v1.34.3
denyingFacts: 53
facts:
  ScaledJob/bootstrap-servers-required: {outcome: confirmed, evidence: a warning event}
  ScaledJob/consumer-group-required: {outcome: confirmed, evidence: a warning event}
  ScaledJob/desired-replicas-integer: {outcome: confirmed, evidence: a warning event}
  ScaledJob/max-replica-count-required: {outcome: not-shown, evidence: it is about other releases}
  ScaledJob/queue-url-required: {outcome: confirmed, evidence: a warning event}
  ScaledJob/rabbitmq-mode-required: {outcome: confirmed, evidence: a warning event}
  ScaledJob/restart-policy-refused: {outcome: confirmed, evidence: the server refuses its jobs}
  ScaledJob/restart-policy-refused-with-pod-failure-policy: {outcome: confirmed, evidence: the server refuses its jobs}
  ScaledJob/scaled-job-metric-type-forbidden: {outcome: confirmed, evidence: a warning event}
  ScaledJob/scaled-job-name-fits: {outcome: confirmed, evidence: the server refuses its jobs}
  ScaledJob/scaled-job-triggers-name-unique: {outcome: confirmed, evidence: its webhook refuses it}
  ScaledJob/server-address-required: {outcome: confirmed, evidence: a warning event}
  ScaledJob/start-cron: {outcome: confirmed, evidence: a warning event}
  ScaledJob/start-refused: {outcome: confirmed, evidence: a warning event}
  ScaledJob/start-required: {outcome: confirmed, evidence: a warning event}
  ScaledJob/start-unique: {outcome: confirmed, evidence: a warning event}
  ScaledJob/subscription-name-required: {outcome: confirmed, evidence: a warning event}
  ScaledJob/threshold-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/average-value-quantity: {outcome: confirmed, evidence: an error in the log}
  ScaledObject/bootstrap-servers-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/consumer-group-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/cpu-type-forbidden-with-metric-type: {outcome: not-shown, evidence: it is about other releases}
  ScaledObject/cpu-type-forbidden-without-paused-replicas: {outcome: confirmed, evidence: a warning event}
  ScaledObject/cpu-value-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/desired-replicas-integer: {outcome: confirmed, evidence: a warning event}
  ScaledObject/horizontal-pod-autoscaler-config-name-fits: {outcome: confirmed, evidence: the server refuses its horizontalpodautoscalers}
  ScaledObject/idle-replica-count-maximum-with-min-replica-count: {outcome: confirmed, evidence: its webhook refuses it}
  ScaledObject/metric-type-allowed: {outcome: confirmed, evidence: a warning event}
  ScaledObject/metric-type-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/min-replica-count-required: {outcome: confirmed, evidence: its webhook refuses it}
  ScaledObject/period-seconds-maximum: {outcome: confirmed, evidence: the server refuses its horizontalpodautoscalers}
  ScaledObject/policies-type-allowed: {outcome: confirmed, evidence: the server refuses its horizontalpodautoscalers}
  ScaledObject/policies-value-minimum: {outcome: confirmed, evidence: the server refuses its horizontalpodautoscalers}
  ScaledObject/queue-url-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/rabbitmq-mode-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/scale-target-ref-kind-refused: {outcome: confirmed, evidence: its webhook refuses it}
  ScaledObject/scaled-object-min-replica-count-maximum: {outcome: crd-refuses, evidence: the operator never sees it}
  ScaledObject/scaled-object-name-fits: {outcome: confirmed, evidence: its webhook refuses it}
  ScaledObject/scaled-object-triggers-name-unique: {outcome: confirmed, evidence: its webhook refuses it}
  ScaledObject/select-policy-allowed: {outcome: confirmed, evidence: the server refuses its horizontalpodautoscalers}
  ScaledObject/server-address-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/stabilization-window-seconds-maximum: {outcome: confirmed, evidence: the server refuses its horizontalpodautoscalers}
  ScaledObject/start-cron: {outcome: confirmed, evidence: a warning event}
  ScaledObject/start-refused: {outcome: confirmed, evidence: a warning event}
  ScaledObject/start-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/start-unique: {outcome: confirmed, evidence: a warning event}
  ScaledObject/subscription-name-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/target-required: {outcome: confirmed, evidence: its webhook refuses it}
  ScaledObject/threshold-refused: {outcome: confirmed, evidence: the server refuses its horizontalpodautoscalers}
  ScaledObject/threshold-required: {outcome: confirmed, evidence: a warning event}
  ScaledObject/triggers-metric-type-refused: {outcome: confirmed, evidence: a warning event}
  ScaledObject/use-cached-metrics-refused: {outcome: confirmed, evidence: its webhook refuses it}
  ScaledObject/utilization-integer: {outcome: confirmed, evidence: a warning event}
