name: knative-eventing
title: Knative Eventing
upstream: {repo: knative/eventing, tag: knative-v1.22.2}

otherKinds:
- {group: serving.knative.dev, kind: Service, plural: services, versions: [v1]}
- {group: messaging.knative.dev, kind: Channel, plural: channels, versions: [v1]}
kinds:
- group: eventing.knative.dev
  kind: Trigger
  plural: triggers
  versions: [v1]
  source: &trigger pkg/apis/eventing/v1/trigger_validation.go
  leaveAlone: [spec.filter, spec.filters]
  references:
  - {id: broker, path: spec.broker, to: Broker, source: pkg/reconciler/broker/trigger/trigger.go}
  - &sink {id: sink, at: [spec.subscriber.ref, spec.delivery.deadLetterSink.ref], path: .name, to: [Service.serving.knative.dev, Service, Broker, Channel], kindFrom: .kind, groupFrom: .apiVersion, namespaceFrom: .namespace, source: &resolver vendor/knative.dev/pkg/resolver/addressable_resolver.go}
  # The address of a plain Service has no port.
  - &port {id: sink-port, at: [spec.subscriber, spec.delivery.deadLetterSink], when: [{path: .ref.apiVersion, is: [v1]}], unless: [{path: .CACerts}, {path: .uri, is: ["//*"]}], path: .ref.name, to: Service, kindFrom: .ref.kind, namespaceFrom: .ref.namespace, optional: true, has: [{value: "80", is: portNumber}], source: *resolver}
  constraints:
  - {id: broker-immutable, path: spec.broker, check: immutableOnceSet, why: Knative refuses the change, source: *trigger}
  - {id: attribute-name, path: spec.filter.attributes.*, ofKey: true, check: {matches: '^[a-z][a-z0-9]*$'}, why: an attribute's name has lower-case letters and digits only, fix: "drop any ce- prefix, dash or capital", source: *trigger}
  - {id: attribute-no-wildcard, path: spec.filter.attributes.*, check: {matches: '^[^*]*$'}, severity: warn, why: the value is compared as written, fix: use prefix or suffix under spec.filters, source: pkg/eventfilter/attributes/filter.go}
  - {id: filter-beside-filters, path: spec.filter.attributes.*, when: [{path: spec.filters}], check: ignored, severity: warn, why: spec.filters takes its place, source: pkg/broker/filter/filter_handler.go}
  - &uri {id: sink-uri, at: [spec.subscriber, spec.delivery.deadLetterSink], path: .uri, unless: [{path: .ref}], check: {format: url}, why: without ref it is the whole address, source: vendor/knative.dev/pkg/apis/duck/v1/destination.go}
  - &delay {id: backoff-delay, path: spec.delivery.backoffDelay, check: {matches: '^[-+]?P'}, why: Knative reads it as an ISO 8601 period, fix: write it as PT0.5S, source: pkg/apis/duck/v1/delivery_types.go}

- group: eventing.knative.dev
  kind: Broker
  plural: brokers
  versions: [v1]
  source: &broker pkg/apis/eventing/v1/broker_validation.go
  references:
  - {id: broker-config, at: spec.config, path: .name, to: ConfigMap, kindFrom: .kind, groupFrom: .apiVersion, namespaceFrom: .namespace, source: pkg/reconciler/broker/broker.go}
  - {<<: *sink, at: spec.delivery.deadLetterSink.ref}
  constraints:
  - {id: broker-config-immutable, path: spec.config.(kind|name), check: immutableOnceSet, why: Knative refuses the change, source: *broker}
  - *delay

- group: messaging.knative.dev
  kind: Subscription
  plural: subscriptions
  versions: [v1]
  source: &subscription pkg/reconciler/subscription/subscription.go
  references:
  - {id: channel, at: spec.channel, path: .name, to: Channel, kindFrom: .kind, groupFrom: .apiVersion, namespaceFrom: .namespace, source: *subscription}
  - {<<: *sink, at: [spec.(subscriber|reply).ref, spec.delivery.deadLetterSink.ref]}
  - *port
  constraints: [*uri, *delay]

- group: sources.knative.dev
  kind: PingSource
  plural: pingsources
  versions: [v1]
  source: &ping pkg/apis/sources/v1/ping_validation.go
  references:
  - &sourceSink {<<: *sink, at: spec.sink.ref}
  - &sourcePort {<<: *port, at: spec.sink}
  constraints:
  - {id: ping-schedule, path: spec.schedule, check: {any: [{format: cron}, {format: cronWithSeconds}]}, why: Knative refuses a schedule that it can't read, fix: write five or six cron fields, source: *ping}
  - {id: ping-time-zone, path: spec.timezone, check: {format: timeZone}, why: Knative refuses a zone that it can't load, source: *ping}
  - &sourceUri {<<: *uri, at: spec.sink}

- group: sources.knative.dev
  kind: ApiServerSource
  plural: apiserversources
  versions: [v1]
  source: &adapter pkg/reconciler/apiserversource/resources/receive_adapter.go
  leaveAlone: [spec.resources, spec.filters]
  references:
  - {id: account, path: spec.serviceAccountName, to: ServiceAccount, source: *adapter}
  - *sourceSink
  - *sourcePort
  constraints: [*sourceUri]

- group: sources.knative.dev
  kind: ContainerSource
  plural: containersources
  versions: [v1]
  source: pkg/reconciler/containersource/resources/deployment.go
  sites:
  - {path: spec.template, type: podTemplate, whole: [affinity, tolerations, topologySpreadConstraints], defaults: create}
  pods:
  - {spec: spec.template.spec, labelsFrom: [spec.template.metadata.labels]}
  references: [*sourceSink, *sourcePort]
  constraints: [*sourceUri]

- group: sources.knative.dev
  kind: SinkBinding
  plural: sinkbindings
  versions: [v1]
  source: &binding pkg/apis/sources/v1/sinkbinding_validation.go
  references:
  - {id: subject, at: spec.subject, path: .name, to: [Deployment, StatefulSet, DaemonSet, Service.serving.knative.dev], kindFrom: .kind, groupFrom: .apiVersion, source: *binding}
  - *sourceSink
  - *sourcePort
  constraints:
  - {id: subject-same-namespace, path: spec.subject.namespace, when: [{path: metadata.namespace}], check: {oneOf: [<metadata.namespace>]}, why: Knative refuses a subject in another namespace, source: *binding}
  - *sourceUri
