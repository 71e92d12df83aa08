name: observability-operator
title: Observability Operator
upstream: {repo: redhat-developer/observability-operator, tag: v4.2.1}
kinds:
- group: observability.redhat.com
  kind: Observability
  versions: [v1]
  plural: observabilities
  source: controllers/reconcilers/configuration/prometheus.go, controllers/reconcilers/configuration/alertmanager.go, controllers/reconcilers/configuration/grafana.go
  sites:
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.selfContained.(alertManagerResourceRequirement|prometheusResourceRequirement), type: resources, defaults: never,
    withheld: it goes to another operator that has amounts of its own}
  - path: spec.selfContained.(prometheusOperatorResourceRequirement|grafanaResourceRequirement|grafanaOperatorResourceRequirement)
    type: resources
    defaults: never
  constraints:
  - id: resync-period-duration
    path: spec.resyncPeriod
    when: [{path: spec.configurationSelector}]
    check: {format: duration}
    severity: warn
    why: after its first sync the operator reads it as a duration of hours, minutes or seconds, and stops if it is not
    fix: write one such as 1h
    source: controllers/reconcilers/configuration/configuration_reconciler.go
  references:
  - {id: alertmanager-secret, path: spec.selfContained.alertManagerConfigSecret, to: Secret, anyNamespaceWhen: [{path: spec.descopedMode}], source: controllers/reconcilers/configuration/alertmanager.go}
  makes:
  - {id: services, kind: Service, names: [obs-prometheus, obs-alertmanager, <spec.(prometheusDefaultName|alertManagerDefaultName)>], namespaceFrom: spec.descopedMode.prometheusOperatorNamespace,
    source: "controllers/model/prometheus_resources.go, controllers/model/alertmanager_resources.go"}

operator:
  newest: 4.2.1
  # rhobs/observability-operator is another project.
  images: [rhoas/observability-operator]
  source: Makefile
  memory:
    warnBelow: 500Mi
    why: it was killed at the 30Mi that it once shipped with
    source: config/manager/manager.yaml, config/manager/manager.yaml@v3.0.2
  flags:
    parser: go
    known:
    - {name: disable-webhooks, boolean: true, releases: ">=3.0.7"}
    - {name: enable-leader-election, boolean: true}
    - {name: health-probe-bind-address, releases: ">=4.1.0"}
    - {name: metrics-addr}
    source: main.go
