name: vertical-pod-autoscaler
title: the Vertical Pod Autoscaler
upstream: {repo: kubernetes/autoscaler, tag: vertical-pod-autoscaler-1.7.1}

otherKinds:
- {group: autoscaling, kind: HorizontalPodAutoscaler, plural: horizontalpodautoscalers, versions: [v2]}
kinds:
- group: autoscaling.k8s.io
  kind: VerticalPodAutoscaler
  plural: verticalpodautoscalers
  versions: [v1]
  source: &webhook vertical-pod-autoscaler/pkg/admission-controller/resource/vpa/validation.go
  references:
  - {id: target, at: spec.targetRef, path: .name, to: [Deployment, StatefulSet, DaemonSet, ReplicaSet, Job, CronJob], kindFrom: .kind, groupFrom: .apiVersion, source: vertical-pod-autoscaler/pkg/target/fetcher.go}
  # A policy that is off, or that names a proxy, is usually for a container that a webhook injects.
  - id: container
    at: &policies spec.resourcePolicy.containerPolicies[]
    when: [{path: .containerName, matches: '^[^*,]+$'}]
    unless: [{path: .mode, is: ["Off"]}, {path: .containerName, is: ["*-proxy", "*-sidecar", "vault-agent*", daprd]}]
    path: spec.targetRef.name
    to: [Deployment, StatefulSet, DaemonSet]
    kindFrom: spec.targetRef.kind
    groupFrom: spec.targetRef.apiVersion
    optional: true
    has: [{path: .containerName, among: "$target.spec.template.spec.(containers|initContainers)[].name", called: container}]
    source: &policy vertical-pod-autoscaler/pkg/utils/vpa/api.go
  - id: not-beside-horizontal-autoscaler
    unless: [{path: spec.updatePolicy.updateMode, is: ["Off"]}, {path: "spec.resourcePolicy.containerPolicies[].(controlledResources|mode)"}]
    path: spec.targetRef.name
    to: HorizontalPodAutoscaler
    nameAt: $target.spec.scaleTargetRef.name
    where: [{path: $target.spec.scaleTargetRef.kind, is: [<spec.targetRef.kind>]}]
    optional: true
    requires: [{path: "$target.spec.metrics[].resource.target.type", every: true, noneOf: [Utilization]}]
    why: it scales this workload by a share of the requests that this object changes
    fix: leave that resource out of controlledResources, or set updateMode to "Off"
    source: vertical-pod-autoscaler/docs/known-limitations.md
  # The webhook that refuses some of these is optional, and the recommender goes on without it.
  constraints:
  - {id: cpu-bounds-in-order, at: *policies, path: .minAllowed.cpu, check: {atMost: <.maxAllowed.cpu>}, severity: warn, why: &order the webhook refuses a minimum above maxAllowed, source: *webhook}
  - {id: memory-bounds-in-order, at: *policies, path: .minAllowed.memory, check: {atMost: <.maxAllowed.memory>}, severity: warn, why: *order, source: *webhook}
  - {id: memory-cap-has-unit, at: *policies, path: .maxAllowed.memory, check: {atLeast: 1Mi}, severity: warn, why: it caps the memory request in bytes, fix: write it as 512Mi, source: vertical-pod-autoscaler/pkg/utils/vpa/capping.go}
  - {id: container-name-required, at: *policies, path: .containerName, check: required, severity: warn, why: a policy without it applies to no container, fix: 'name a container, or "*" for all', source: *policy}
  - {id: container-name-no-pattern, at: *policies, path: .containerName, check: {matches: '^([*]|[^*,]*)$'}, severity: warn, why: "the name is compared as written, and only a lone * means all", fix: write one policy for each container, source: *policy}
  - {id: container-once, path: "spec.resourcePolicy.containerPolicies[].containerName", check: unique, severity: warn, why: only one policy counts for a container, source: *policy}
  - {id: controlled-resources, at: *policies, path: ".controlledResources[]", check: {oneOf: [cpu, memory]}, severity: warn, why: the recommender drops any other, source: vertical-pod-autoscaler/pkg/recommender/model/types.go}
  - {id: one-recommender, path: "spec.recommenders[]", check: {count: {atMost: 1}}, severity: warn, why: the webhook refuses more than one, source: *webhook}
  - {id: target-kind-case, path: spec.targetRef.kind, check: {matches: '^[A-Z]'}, why: the kind is compared as written, fix: "spell it as the target does, such as Deployment", source: *policy}
