name: knative-serving
title: Knative Serving
upstream: {repo: knative/serving, tag: knative-v1.23.0}

otherKinds:
- {group: serving.knative.dev, kind: Revision, plural: revisions, versions: [v1]}
- {group: serving.knative.dev, kind: Route, plural: routes, versions: [v1]}
kinds:
- group: serving.knative.dev
  kind: Service
  plural: services
  versions: [v1]
  source: &deploy pkg/reconciler/revision/resources/deploy.go
  # Knative fills in the ports and handlers of probes, and takes 0 for the default port or period.
  leaveAlone: ["spec.template.spec.containers[].(readinessProbe|livenessProbe|startupProbe|ports)"]
  sites:
  - {path: spec.template.spec, type: podSpec, inline: true, whole: [affinity, tolerations, topologySpreadConstraints], defaults: never, withheld: Knative adds the requests and limits of its own config-defaults}
  - {path: spec.template.metadata.labels, type: labels}
  pods:
  - {spec: spec.template.spec, labels: {serving.knative.dev/service: <metadata.name>}, labelsFrom: [spec.template.metadata.labels]}
  references:
  - {id: traffic-revision, path: "spec.traffic[].revisionName", unless: [{path: "spec.traffic[].revisionName", is: [<spec.template.metadata.name>]}], to: Revision, source: pkg/reconciler/route/traffic/traffic.go}
  makes:
  - {id: services, kind: Service, names: [<metadata.name>, "<metadata.name>-*", "<spec.traffic[].tag>-<metadata.name>"], source: pkg/reconciler/route/resources/service.go}
  - {id: route, kind: Route, names: [<metadata.name>], source: pkg/reconciler/service/resources/route.go}
  - {id: revisions, kind: Revision, names: [<spec.template.metadata.name>, "<metadata.name>-0*"], source: pkg/reconciler/configuration/resources/revision.go}
  - {id: deployments, kind: Deployment, names: ["<metadata.name>-*"], source: *deploy}
  constraints:
  - {id: name-fits, path: metadata.name, check: {name: {format: dns1035Label}}, why: Knative refuses any other name, source: &metadata pkg/apis/serving/metadata_validation.go}
  - {id: revision-name-prefix, path: spec.template.metadata.name, check: {oneOf: ["<metadata.name>-*"]}, why: a revision's name must start with its Service's, source: &revision pkg/apis/serving/v1/revision_validation.go}
  - {id: autoscaling-in-template, path: metadata.annotations.*, ofKey: true, check: {noneOf: ["autoscaling.knative.dev/*"]}, why: Knative refuses it on the Service itself, fix: move it to spec.template.metadata.annotations, source: *metadata}
  - {id: autoscaling-not-label, path: [metadata.labels.*, spec.template.metadata.labels.*], ofKey: true, check: {noneOf: ["autoscaling.knative.dev/*"]}, severity: warn, why: the autoscaler reads annotations only, fix: move it to spec.template.metadata.annotations, source: &keys pkg/apis/autoscaling/register.go}
  - id: autoscaling-key-known
    path: spec.template.metadata.annotations.*
    ofKey: true
    check:
      any:
      - noneOf: [autoscaling.knative.*, autoscale.knative.dev/*, autoscaler.knative.dev/*]
      - is: ["*/class", "*/metric", "*/target", "*/window", "*/activation-scale", "*/min-scale", "*/minScale", "*/max-scale", "*/maxScale",
          "*/initial-scale", "*/initialScale", "*/scale-down-delay", "*/scaleDownDelay", "*/scale-to-zero-pod-retention-period",
          "*/scaleToZeroPodRetentionPeriod", "*/metric-aggregation-algorithm", "*/metricAggregationAlgorithm",
          "*/target-utilization-percentage", "*/targetUtilizationPercentage", "*/target-burst-capacity", "*/targetBurstCapacity",
          "*/panic-window-percentage", "*/panicWindowPercentage", "*/panic-threshold-percentage", "*/panicThresholdPercentage"]
    unless: [{path: "spec.template.metadata.annotations[autoscaling.knative.dev/class]", noneOf: [kpa.autoscaling.knative.dev]}]
    severity: warn
    why: Knative's autoscaler reads no annotation of this name
    fix: correct it, as in min-scale or max-scale
    source: *keys
  - {id: visibility-is-label, path: ["metadata.annotations[networking.knative.dev/visibility]"], unless: [&private {path: "metadata.labels[networking.knative.dev/visibility]"}], check: ignored, severity: warn, why: &public "the Service stays public, since only its own label counts", fix: &label move it to metadata.labels, source: &visibility pkg/reconciler/route/resources/labels/labels.go}
  - {id: visibility-on-service, path: ["spec.template.metadata.(labels|annotations)[networking.knative.dev/visibility]"], unless: [*private], check: ignored, severity: warn, why: *public, fix: *label, source: *visibility}
  - {id: one-port, path: "spec.template.spec.containers[].ports[]", check: {count: {atMost: 1}}, why: Knative sends requests to one port of one container, source: &pod pkg/apis/serving/k8s_validation.go}
  - {id: serving-container-has-port, path: "spec.template.spec.containers[].ports[]", when: [{path: "spec.template.spec.containers[1]"}], check: {count: {atLeast: 1}}, reportAt: spec.template.spec.containers, why: the port tells which container gets the requests, source: *pod}
  - {id: port-name, path: "spec.template.spec.containers[].ports[].name", check: {oneOf: [http1, h2c]}, why: the name tells the protocol, source: *pod}
  - {id: port-not-reserved, path: "spec.template.spec.containers[].ports[].containerPort", check: {noneOf: [8008, 8012, 8013, 8022, 9090, 9091]}, why: Knative's queue-proxy has this port, fix: listen on another, source: *pod}
  - {id: env-not-reserved, path: "spec.template.spec.containers[].env[].name", check: {noneOf: [K_SERVICE, K_CONFIGURATION, K_REVISION]}, why: Knative sets this variable, fix: remove it, source: *pod}
  - {id: port-env-reserved, path: "spec.template.spec.containers[0].env[].name", unless: [{path: "spec.template.spec.containers[1]"}], check: {noneOf: [PORT]}, why: Knative sets this variable, fix: "remove it, and set containerPort", source: *pod}
  - {id: mount-has-volume, path: "spec.template.spec.containers[].volumeMounts[].name", check: {oneOf: ["<spec.template.spec.volumes[].name>"]}, why: Knative refuses a mount with no volume, source: *pod}
  - {id: traffic-tag-once, path: "spec.traffic[].tag", check: unique, why: a tag names one target, source: &route pkg/apis/serving/v1/route_validation.go}
  - {id: traffic-tag-format, path: "spec.traffic[].tag", check: {name: {format: dns1035Label}}, why: it becomes part of a host name, source: *route}
  - {id: traffic-latest-or-named, at: "spec.traffic[]", path: .revisionName, when: [{path: .latestRevision, is: [true]}], check: forbidden, why: Knative refuses it beside latestRevision, source: *route}

- group: serving.knative.dev
  kind: DomainMapping
  plural: domainmappings
  versions: [v1beta1]
  source: &mapping pkg/reconciler/domainmapping/reconciler.go
  references:
  - {id: mapped-service, at: spec.ref, path: .name, to: [Service.serving.knative.dev, Service, Route], kindFrom: .kind, groupFrom: .apiVersion, source: *mapping}
  - {id: certificate, path: spec.tls.secretName, to: Secret, source: *mapping}
  constraints:
  - {id: mapping-same-namespace, path: spec.ref.namespace, when: [{path: metadata.namespace}], check: {oneOf: [<metadata.namespace>]}, why: Knative refuses a target in another namespace, source: pkg/apis/serving/v1beta1/domainmapping_validation.go}
