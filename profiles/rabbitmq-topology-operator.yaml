name: rabbitmq-topology-operator
title: RabbitMQ Topology Operator
upstream: {repo: rabbitmq/messaging-topology-operator, tag: v1.20.1}

otherKinds:
- {group: rabbitmq.com, kind: RabbitmqCluster, plural: rabbitmqclusters, versions: [v1beta1]}
conditions:
  other-namespace: {path: spec.rabbitmqClusterReference.namespace, noneOf: [<metadata.namespace>]}
# The webhook already refuses changes of what is immutable, so that is left to it.
kinds:
- group: rabbitmq.com
  kind: Queue
  plural: queues
  versions: [v1beta1]
  source: api/v1beta1/queue_types.go
  leaveAlone: [spec.arguments]
  references:
  - &cluster {id: cluster, at: spec.rabbitmqClusterReference, path: .name, to: RabbitmqCluster, namespaceFrom: .namespace, source: &lookup rabbitmqclient/cluster_reference.go}
  - &allowed
    id: cluster-allows-namespace
    at: spec.rabbitmqClusterReference
    when: [{path: metadata.namespace}, other-namespace]
    path: .name
    to: RabbitmqCluster
    namespaceFrom: .namespace
    optional: true
    requires:
    - path: $target.metadata.annotations[rabbitmq.com/topology-allowed-namespaces]
      any: [{is: [<metadata.namespace>, "<metadata.namespace>,*", "*,<metadata.namespace>", "*,<metadata.namespace>,*"]}, {matches: '[*]'}]
    why: it does not allow topology objects from this namespace
    fix: list this namespace in its annotation rabbitmq.com/topology-allowed-namespaces, without spaces
    source: *lookup
  - &connection {id: connection-secret, at: spec.rabbitmqClusterReference, path: .connectionSecret.name, to: Secret, namespaceFrom: .namespace, has: [{value: uri, is: key}], source: *lookup}
  - &vhost {id: vhost, when: [{path: spec.vhost, noneOf: [/]}], path: spec.vhost, to: Vhost, nameAt: $target.spec.name, namespace: any, why: it is the spec.name of a virtual host that must exist, source: internal/controller/vhost_controller.go}
  constraints:
  - &named {id: cluster-required, at: spec.rabbitmqClusterReference, path: .name, unless: [{path: .connectionSecret}], check: required, why: the operator needs a cluster or a connection, fix: set name or connectionSecret, source: *lookup}
  - &one {id: cluster-or-connection, at: spec.rabbitmqClusterReference, path: .name, when: [{path: .connectionSecret}], check: forbidden, severity: warn, why: the webhook refuses it beside connectionSecret, source: api/v1beta1/rabbitmq_cluster_reference.go}
  - {id: quorum-durable, path: spec.durable, when: [{path: spec.type, is: [quorum]}], check: {noneOf: [false]}, why: a quorum queue is always durable, fix: set it to true, source: internal/webhook/v1beta1/queue_webhook.go}

- group: rabbitmq.com
  kind: Exchange
  plural: exchanges
  versions: [v1beta1]
  source: api/v1beta1/exchange_types.go
  leaveAlone: [spec.arguments]
  references: [*cluster, *allowed, *connection, *vhost]
  constraints: [*named, *one]

- group: rabbitmq.com
  kind: Binding
  plural: bindings
  versions: [v1beta1]
  source: api/v1beta1/binding_types.go
  leaveAlone: [spec.arguments]
  # Applications declare queues and exchanges too, so only a namesake is held against the binding.
  references:
  - *cluster
  - *allowed
  - *connection
  - *vhost
  - {id: source-exchange, path: spec.source, to: Exchange, optional: true, where: &same-vhost [{path: $target.spec.vhost, default: /, is: ["<spec.vhost?/>"]}], requires: [{path: $target.spec.name, is: [<spec.source>]}], why: &named-otherwise the broker knows it by another name, fix: &write-name write its spec.name, source: &binding internal/binding.go}
  - {id: destination-queue, when: [{path: spec.destinationType, is: [queue]}], path: spec.destination, to: Queue, optional: true, where: *same-vhost, requires: [{path: $target.spec.name, is: [<spec.destination>]}], why: *named-otherwise, fix: *write-name, source: *binding}
  constraints:
  - *named
  - *one
  - {id: ends-required, path: spec.(source|destination), check: required, severity: warn, why: a binding leads from an exchange to a queue or another exchange, source: *binding}

- group: rabbitmq.com
  kind: Vhost
  plural: vhosts
  versions: [v1beta1]
  source: api/v1beta1/vhost_types.go
  references: [*cluster, *allowed, *connection]
  constraints: [*named, *one]

- group: rabbitmq.com
  kind: Policy
  plural: policies
  versions: [v1beta1]
  source: api/v1beta1/policy_types.go
  leaveAlone: [spec.definition]
  references: [*cluster, *allowed, *connection, *vhost]
  constraints: [*named, *one]

- group: rabbitmq.com
  kind: OperatorPolicy
  plural: operatorpolicies
  versions: [v1beta1]
  source: api/v1beta1/operatorpolicy_types.go
  leaveAlone: [spec.definition]
  references: [*cluster, *allowed, *connection, *vhost]
  constraints: [*named, *one]

- group: rabbitmq.com
  kind: User
  plural: users
  versions: [v1beta1]
  source: api/v1beta1/user_types.go
  references:
  - *cluster
  - *allowed
  - *connection
  - {id: imported-credentials, path: spec.importCredentialsSecret.name, to: Secret, has: [{value: username, is: key}], source: internal/controller/user_controller.go}
  makes:
  - {id: credentials, kind: Secret, names: [<metadata.name>-user-credentials], source: internal/controller/user_controller.go}
  constraints: [*named, *one]

- group: rabbitmq.com
  kind: Permission
  plural: permissions
  versions: [v1beta1]
  source: api/v1beta1/permission_types.go
  references:
  - *cluster
  - *allowed
  - *connection
  - {id: user, path: spec.userReference.name, to: User, source: internal/controller/permission_controller.go}
  # An imported login is often named like its User, and only the status tells.
  - &login
    id: user-is-login
    path: spec.user
    to: User
    optional: true
    requires:
    - any:
      - {path: $target.status.username, is: [<spec.user>]}
      - {all: [{path: $target.spec.importCredentialsSecret}], not: [{path: $target.status.username}]}
    why: its login has another name, and spec.user goes to the broker as written
    fix: name the User under userReference instead
    source: internal/controller/user_controller.go
  - *vhost
  constraints:
  - *named
  - *one
  - {id: user-required, path: spec.user, unless: [{path: spec.userReference}], check: required, why: a permission needs a user, fix: set user or userReference, source: internal/webhook/v1beta1/permission_webhook.go}
  - {id: user-or-reference, path: spec.user, when: [{path: spec.userReference}], check: forbidden, severity: warn, why: the webhook refuses it beside userReference, source: internal/webhook/v1beta1/permission_webhook.go}
  - &pattern {id: permission-pattern, path: spec.permissions.(configure|write|read), check: {not: [{matches: '^\*'}]}, severity: warn, why: the broker reads it as a regular expression, fix: write .* for everything, source: "rabbitmq/rabbitmq-server:deps/rabbit/src/rabbit_auth_backend_internal.erl@01092ff31faf9182fb48e3ccf1ea19d4c712aac5"}

- group: rabbitmq.com
  kind: TopicPermission
  plural: topicpermissions
  versions: [v1beta1]
  source: api/v1beta1/topicpermission_types.go
  references:
  - *cluster
  - *allowed
  - *connection
  - {id: user, path: spec.userReference.name, to: User, source: internal/controller/topicpermission_controller.go}
  - *login
  - *vhost
  constraints:
  - *named
  - *one
  - {id: user-required, path: spec.user, unless: [{path: spec.userReference}], check: required, why: a permission needs a user, fix: set user or userReference, source: internal/webhook/v1beta1/topicpermission_webhook.go}
  - {id: user-or-reference, path: spec.user, when: [{path: spec.userReference}], check: forbidden, severity: warn, why: the webhook refuses it beside userReference, source: internal/webhook/v1beta1/topicpermission_webhook.go}
  - *pattern

- group: rabbitmq.com
  kind: Federation
  plural: federations
  versions: [v1beta1]
  source: api/v1beta1/federation_types.go
  references:
  - *cluster
  - *allowed
  - *connection
  - {id: upstream-uri, path: spec.uriSecret.name, to: Secret, has: [{value: uri, is: key}], source: internal/controller/federation_controller.go}
  - *vhost
  constraints: [*named, *one]

- group: rabbitmq.com
  kind: Shovel
  plural: shovels
  versions: [v1beta1]
  source: api/v1beta1/shovel_types.go
  references:
  - *cluster
  - *allowed
  - *connection
  - {id: shovel-uris, path: spec.uriSecret.name, to: Secret, has: [{value: srcUri, is: key}, {value: destUri, is: key}], source: internal/controller/shovel_controller.go}
  - *vhost
  constraints:
  - *named
  - *one
  - {id: source-address-required, path: spec.srcAddress, when: [{path: spec.srcProtocol, is: [amqp10]}], check: required, why: an AMQP 1.0 end needs an address, source: internal/webhook/v1beta1/shovel_webhook.go}
  - {id: destination-address-required, path: spec.destAddress, when: [{path: spec.destProtocol, is: [amqp10]}], check: required, why: an AMQP 1.0 end needs an address, source: internal/webhook/v1beta1/shovel_webhook.go}

- group: rabbitmq.com
  kind: SuperStream
  plural: superstreams
  versions: [v1alpha1]
  source: api/v1alpha1/superstream_types.go
  references: [*cluster, *allowed, *connection, *vhost]
  constraints:
  - *named
  - *one
  - {id: key-for-each-partition, path: "spec.routingKeys[]", when: [{path: spec.routingKeys}], check: {count: {atLeast: "<spec.partitions?3>", atMost: "<spec.partitions?3>"}}, severity: warn, why: the operator wants one key for each partition, source: internal/controller/super_stream_controller.go}
