- good:
    apiVersion: eventing.knative.dev/v1
    kind: Trigger
    metadata: {name: paid, namespace: shop}
    spec:
      broker: events
      filter: {attributes: {type: order.paid}}
      subscriber: {ref: {apiVersion: serving.knative.dev/v1, kind: Service, name: orders}, uri: /paid}
      delivery: {backoffDelay: PT0.5S}
  edits:
  - {set: {}, files: [{apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: events, namespace: default}}], finds: warn spec.broker missing-reference}
  - {set: {}, files: [&knative {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: orders, namespace: shop}}]}
  - {set: {spec: {subscriber: {ref: {apiVersion: v1}}}}, files: [*knative]}
  - set: {spec: {subscriber: {ref: {apiVersion: v1}}}}
    files: [&plain {kind: Service, metadata: {name: orders, namespace: shop}, spec: {ports: [{port: 8080}]}}]
    finds: warn spec.subscriber.ref.name reference-mismatch
  - {set: {spec: {subscriber: {ref: {apiVersion: v1}}}}, files: [{kind: Service, metadata: {name: orders, namespace: shop}, spec: {ports: [{port: 80}]}}]}
  - {set: {spec: {subscriber: {ref: null}}}, finds: deny spec.subscriber.uri operator-refuses-value}
  - {set: {spec: {subscriber: {ref: null, uri: "http://orders.shop:8080/paid"}}}}
  - {set: {spec: {filter: {attributes: {ce-source: till}}}}, finds: deny spec.filter.attributes.ce-source operator-refuses-value}
  - {set: {spec: {filter: {attributes: {type: order.*}}}}, finds: warn spec.filter.attributes.type operator-refuses-value}
  - {set: {spec: {filters: [{prefix: {type: order.}}]}}, finds: warn spec.filter.attributes.type ignored-field}
  - {set: {spec: {delivery: {backoffDelay: 2s}}}, finds: deny spec.delivery.backoffDelay operator-refuses-value}
- good: {apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: events, namespace: shop}, spec: {config: {apiVersion: v1, kind: ConfigMap, name: channels, namespace: shop}, delivery: {backoffDelay: PT1S}}}
  edits:
  - {set: {spec: {delivery: {backoffDelay: 2s}}}, finds: deny spec.delivery.backoffDelay operator-refuses-value}
  - {set: {}, files: [{kind: ConfigMap, metadata: {name: channels, namespace: knative-eventing}}], finds: warn spec.config.name missing-reference}
- good:
    apiVersion: messaging.knative.dev/v1
    kind: Subscription
    metadata: {name: paid, namespace: shop}
    spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: payments}, subscriber: {uri: "http://orders.shop"}, delivery: {backoffDelay: PT1S}}
  edits:
  - {set: {spec: {delivery: {backoffDelay: 2s}}}, finds: deny spec.delivery.backoffDelay operator-refuses-value}
  - {set: {}, files: [{apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: payment, namespace: shop}}], finds: warn spec.channel.name missing-reference}
- good:
    apiVersion: sources.knative.dev/v1
    kind: PingSource
    metadata: {name: tick, namespace: shop}
    spec: {schedule: "*/5 * * * *", timezone: Europe/Oslo, sink: &sink {ref: {apiVersion: v1, kind: Service, name: orders}}}
  edits:
  - {set: {spec: {schedule: "*/10 * * * * *"}}}
  - {set: {spec: {schedule: "* * * *"}}, finds: deny spec.schedule operator-refuses-value}
  - &noPort {set: {}, files: [*plain], finds: warn spec.sink.ref.name reference-mismatch}
- good: {apiVersion: sources.knative.dev/v1, kind: ApiServerSource, metadata: {name: pods, namespace: shop}, spec: {serviceAccountName: watcher, resources: [{apiVersion: v1, kind: Pod}], sink: *sink}}
  edits:
  - *noPort
  - {set: {}, cluster: [{kind: ServiceAccount, metadata: {name: default, namespace: shop}}], finds: warn spec.serviceAccountName missing-reference}
- good: {apiVersion: sources.knative.dev/v1, kind: ContainerSource, metadata: {name: beat, namespace: shop}, spec: {template: {spec: {containers: [{image: beat}]}}, sink: *sink}}
  edits: [*noPort]
- good: {apiVersion: sources.knative.dev/v1, kind: SinkBinding, metadata: {name: till, namespace: shop}, spec: {subject: {apiVersion: apps/v1, kind: Deployment, name: till, namespace: shop}, sink: *sink}}
  edits:
  - *noPort
  - {set: {spec: {subject: {namespace: web}}}, finds: deny spec.subject.namespace operator-refuses-value}
  - {set: {}, files: [{kind: StatefulSet, metadata: {name: till, namespace: shop}}], finds: warn spec.subject.name missing-reference}
