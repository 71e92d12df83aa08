name: jaeger-operator
title: Jaeger
upstream: {repo: jaegertracing/jaeger-operator, tag: v1.65.0}

operator:
  newest: 1.65.0
  images: [jaeger-operator]
  source: config/manager/kustomization.yaml
  watch: {variables: [WATCH_NAMESPACE], whenUnset: all, source: pkg/cmd/start/bootstrap.go}
conditions:
  # The operator ignores case. The plain tests come first, so that usual values compile no pattern.
  split: {path: spec.strategy, any: [{is: [production, streaming]}, {all: [{noneOf: [allInOne]}, {matches: '^(?i:production|streaming)$'}]}]}
  streaming: {path: spec.strategy, any: [{is: [streaming]}, {all: [{is: [s*, S*]}, {matches: '^(?i:streaming)$'}]}]}
  shared-storage: {path: spec.storage.type, is: [elasticsearch, cassandra, kafka, grpc-plugin]}
kinds:
- group: jaegertracing.io
  kind: Jaeger
  plural: jaegers
  versions: [v1]
  source: pkg/util/util.go
  leaveAlone: [spec.*.(options|config)]
  idle:
  - {at: spec.allInOne, when: [split, shared-storage]}
  - {at: spec.(collector|query), unless: [split]}
  - {at: spec.(collector|query), unless: [shared-storage]}
  - {at: spec.ingester, unless: [streaming]}
  # A component's values are laid over those under spec, key by key, so a default in one would hide or clash with the other.
  sites:
  - {path: spec.resources, type: resources, defaults: never, soften: [request-over-limit]}
  - {path: spec.(allInOne|collector|query|ingester).resources, type: resources, defaults: never}
  - {path: spec.(allInOne|collector|query|ingester).affinity, type: affinity, complete: true}
  - {path: [spec.tolerations, spec.(allInOne|collector|query|ingester).tolerations], type: tolerations, complete: true}
  - {path: spec.(collector|query|ingester).nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.(allInOne|collector|query|ingester).labels, type: labels}
  - {path: spec.(allInOne|collector|query|ingester).volumes, type: volumes}
  pods:
  # Whatever the strategy, it has pods.
  - {labels: &labels {app: jaeger, app.kubernetes.io/part-of: jaeger}, labelsFrom: [spec.labels]}
  - {at: spec.(collector|query), when: [split, shared-storage], unless: [{path: spec.tolerations}], nodeSelector: .nodeSelector, tolerations: .tolerations, labels: *labels, labelsFrom: [spec.labels, .labels]}
  references:
  - {id: storage-secret, path: spec.storage.secretName, to: Secret, source: &collector pkg/deployment/collector.go}
  - {id: kafka-secret, path: spec.(collector|ingester).kafkaSecretName, when: [streaming], to: Secret, source: *collector}
  makes:
  - {id: services, kind: Service, names: [<metadata.name>-query, <metadata.name>-collector, <metadata.name>-collector-headless, <metadata.name>-agent], source: "pkg/service/collector.go, pkg/service/query.go, pkg/service/agent.go"}
  - {id: deployments, kind: Deployment, names: [<metadata.name>, <metadata.name>-query, <metadata.name>-collector, <metadata.name>-ingester], source: *collector}
  constraints:
  - {id: strategy-known, path: spec.strategy, check: {any: [{is: [allInOne, production, streaming]}, {matches: '^(?i:allinone|all-in-one|production|streaming)$'}]}, severity: warn, why: the operator takes any other for allInOne, fix: "use allInOne, production or streaming", source: apis/v1/deployment_strategy.go}
  - {id: storage-known, path: spec.storage.type, check: {oneOf: [memory, badger, elasticsearch, cassandra, kafka, grpc-plugin]}, severity: warn, why: the operator takes any other for memory, source: &strategy pkg/strategy/controller.go}
  - {id: strategy-needs-storage, path: spec.storage.type, default: memory, when: [split], check: {noneOf: [memory, badger]}, severity: warn, why: with this storage the operator falls back to allInOne, fix: "use elasticsearch or cassandra, or the strategy allInOne", source: *strategy}
  - {id: cleaner-cron, path: spec.storage.(esIndexCleaner|esRollover|dependencies).schedule, check: {format: cron}, severity: warn, why: it is the schedule of a CronJob, source: "pkg/cronjob/es_index_cleaner.go, pkg/cronjob/es_rollover.go, pkg/cronjob/spark_dependencies.go"}
  - {id: replica-bounds-in-order, at: spec.(collector|ingester), path: .minReplicas, when: [split], unless: [{path: .replicas}, {path: .autoscale, is: [false]}], check: {atMost: <.maxReplicas>}, severity: warn, why: both go into a HorizontalPodAutoscaler, source: pkg/deployment/autoscale.go}
