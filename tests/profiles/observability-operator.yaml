- good:
    apiVersion: observability.redhat.com/v1
    kind: Observability
    metadata: {name: stack, namespace: shop}
    spec: {resyncPeriod: 1h, configurationSelector: {matchLabels: {configures: stack}}}
  edits:
  - {set: {spec: {resyncPeriod: 1d}}, finds: warn spec.resyncPeriod operator-refuses-value}
  - {set: {spec: {tolerations: [{value: infra}]}}, finds: "deny spec.tolerations[0].operator invalid-toleration"}
  - {set: {spec: {selfContained: {grafanaResourceRequirement: {requests: {cpu: 2}, limits: {cpu: 1}}}}}, finds: deny spec.selfContained.grafanaResourceRequirement.requests.cpu request-over-limit}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: operators}
    spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/rhoas/observability-operator:v4.2.1", args: [--enable-leader-election]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/rhoas/observability-operator:v4.2.1", resources: {limits: {memory: 100Mi}}}]}}}}, finds: "warn spec.template.spec.containers[0].resources.limits.memory operator-memory"}
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/rhoas/observability-operator:v4.0.4", args: ["--health-probe-bind-address=:8081"]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
- good: {apiVersion: observability.redhat.com/v1, kind: Observability, metadata: {name: stack, namespace: watch}, spec: {selfContained: {alertManagerConfigSecret: routes}}}
  edits:
  - {set: {}, cluster: [{kind: Secret, metadata: {name: routes, namespace: watch}}]}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: other, namespace: watch}}], finds: warn spec.selfContained.alertManagerConfigSecret missing-reference}
