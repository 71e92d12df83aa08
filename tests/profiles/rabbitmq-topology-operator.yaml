- good:
    apiVersion: rabbitmq.com/v1beta1
    kind: Queue
    metadata: &metadata {name: orders, namespace: shop}
    spec: {name: orders, type: quorum, durable: true, rabbitmqClusterReference: &broker {name: broker}}
  edits:
  - {set: {spec: {durable: false}}, finds: deny spec.durable operator-refuses-value}
  - {set: {spec: {rabbitmqClusterReference: {name: null, connectionSecret: {name: broker}}}}}
  - set: {spec: {rabbitmqClusterReference: {namespace: mq}}}
    cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: broker, namespace: mq, annotations: {rabbitmq.com/topology-allowed-namespaces: "mail,shop,web"}}}]
  - set: {spec: {rabbitmqClusterReference: {namespace: mq}}}
    cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: broker, namespace: mq, annotations: {rabbitmq.com/topology-allowed-namespaces: "*"}}}]
  - set: {spec: {rabbitmqClusterReference: {namespace: mq}}}
    cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: broker, namespace: mq, annotations: {rabbitmq.com/topology-allowed-namespaces: "shop"}}}]
  - set: {spec: {rabbitmqClusterReference: {namespace: mq}}}
    cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: broker, namespace: mq, annotations: {rabbitmq.com/topology-allowed-namespaces: "mail, shop"}}}]
    finds: warn spec.rabbitmqClusterReference.name reference-mismatch
  - set: {spec: {rabbitmqClusterReference: {namespace: mq}}}
    cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: broker, namespace: mq, annotations: {rabbitmq.com/topology-allowed-namespaces: "shopping"}}}]
    finds: warn spec.rabbitmqClusterReference.name reference-mismatch
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Exchange, metadata: *metadata, spec: {name: orders, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Binding, metadata: *metadata, spec: {source: orders, destination: orders, destinationType: queue, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Vhost, metadata: *metadata, spec: {name: shop, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Policy, metadata: *metadata, spec: {name: ttl, pattern: ".*", definition: {message-ttl: 1000}, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: OperatorPolicy, metadata: *metadata, spec: {name: cap, pattern: ".*", definition: {max-length: 10}, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: User, metadata: *metadata, spec: {tags: [management], rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Permission, metadata: *metadata, spec: {vhost: shop, user: cart, permissions: {read: ".*"}, rabbitmqClusterReference: *broker}}
  edits:
  - {set: {}, cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: User, metadata: {name: cart, namespace: shop}, spec: {}}], finds: warn spec.user reference-mismatch}
  - {set: {}, cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: User, metadata: {name: cart, namespace: shop}, spec: {importCredentialsSecret: {name: cart}}}]}
  - {set: {}, cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: User, metadata: {name: cart, namespace: shop}, spec: {importCredentialsSecret: {name: cart}}, status: {username: cart}}]}
  - {set: {}, cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: User, metadata: {name: cart, namespace: shop}, spec: {importCredentialsSecret: {name: cart}}, status: {username: till}}], finds: warn spec.user reference-mismatch}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: TopicPermission, metadata: *metadata, spec: {vhost: shop, user: cart, permissions: {exchange: orders}, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Federation, metadata: *metadata, spec: {name: east, uriSecret: {name: east}, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Shovel, metadata: *metadata, spec: {name: east, uriSecret: {name: east}, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream, metadata: *metadata, spec: {name: orders, rabbitmqClusterReference: *broker}}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Permission, metadata: {name: cart, namespace: shop}, spec: {vhost: sales, user: cart, permissions: {read: .*}, rabbitmqClusterReference: &bus {name: bus}}}
  edits:
  - {set: {spec: {permissions: {read: "*"}}}, finds: warn spec.permissions.read operator-refuses-value}
  - {set: {}, cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: Vhost, metadata: &sales {name: sales, namespace: shop}, spec: {name: sales}}]}
  - {set: {}, cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: Vhost, metadata: *sales, spec: {name: /sales}}], finds: warn spec.vhost missing-reference}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: Binding, metadata: {name: orders, namespace: shop}, spec: {source: sales, destination: orders, destinationType: queue, rabbitmqClusterReference: *bus}}
  edits:
  - {set: {}, cluster: [{apiVersion: rabbitmq.com/v1beta1, kind: Exchange, metadata: *sales, spec: {name: shop.sales}}], finds: warn spec.source reference-mismatch}
