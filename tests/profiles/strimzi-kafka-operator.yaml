- good:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    metadata: {name: events, namespace: shop}
    spec:
      kafka:
        replicas: 3
        listeners: [{name: plain, port: 9092, type: internal, tls: false}]
        config: {default.replication.factor: 3, ssl.enabled.protocols: TLSv1.3}
        storage: {type: persistent-claim, size: 10Gi}
      zookeeper: {replicas: 3, storage: {type: ephemeral}}
  edits:
  - {set: {spec: {kafka: {config: {sasl.enabled.mechanisms: PLAIN}}}}, finds: "warn spec.kafka.config[sasl.enabled.mechanisms] operator-refuses-value"}
  - {set: {spec: {kafka: {config: {log: {retention: 1}}}}}, finds: deny spec.kafka.config.log operator-refuses-value}
  - {set: {spec: {kafka: {config: {ssl.enabled.protocols: [TLSv1.3]}}}}, finds: "deny spec.kafka.config[ssl.enabled.protocols] operator-refuses-value"}
  - {set: {spec: {kafka: {logging: {type: external, valueFrom: {configMapKeyRef: {name: logs}}}}}}, finds: deny spec.kafka.logging.valueFrom.configMapKeyRef.key operator-requires-field}
  - {set: {spec: {kafka: {logging: {type: inline}}}}}
  - {set: {spec: {kafka: {template: {kafkaContainer: &outside {volumeMounts: [{name: extra, mountPath: /extra}]}}}}}, finds: "deny spec.kafka.template.kafkaContainer.volumeMounts[0].mountPath operator-refuses-value"}
  - {set: {spec: {kafka: {template: {initContainer: *outside}}}}, finds: "warn spec.kafka.template.initContainer.volumeMounts[0].mountPath operator-refuses-value"}
  - {set: {spec: {kafka: {storage: {size: null}}}}, finds: warn spec.kafka.storage.size operator-requires-field}
  - {set: {spec: {kafka: {storage: {type: jbod, size: null, volumes: [{type: ephemeral}]}}}}, finds: "warn spec.kafka.storage.volumes[0].id operator-requires-field"}
  - {set: {spec: {kafka: {storage: {type: jbod, size: null, volumes: [{id: 0, type: ephemeral}, {id: 0, type: ephemeral}]}}}}, finds: "warn spec.kafka.storage.volumes[1].id operator-refuses-value"}
  - {set: {metadata: {annotations: {strimzi.io/node-pools: enabled}}, spec: {kafka: {storage: {size: unused}}}}}
  - {set: {metadata: {name: events-of-the-shop-in-the-western-region-of-eur}}, finds: warn metadata.name name-too-long}
  - {stored: {}, set: {spec: {kafka: {storage: {size: 5Gi}}}}, finds: deny spec.kafka.storage.size grow-only-field}
  - {stored: {metadata: &paused {annotations: {strimzi.io/pause-reconciliation: "true"}}}, set: {metadata: *paused, spec: {kafka: {storage: {size: 5Gi, class: fast}}}}}
  - {set: {spec: {kafka: {listeners: [{name: out, port: 9094, type: nodeport, tls: false, configuration: {brokers: [{broker: 0, nodePort: 32000}, {broker: 9, nodePort: 32000}]}}]}}}, finds: "warn spec.kafka.listeners[0].configuration.brokers[1].nodePort operator-refuses-value"}
  - {set: {metadata: {labels: {strimzi.io/kraft: enabled}}}, finds: "deny metadata.labels[strimzi.io/kraft] operator-refuses-value"}
  - {set: {spec: {kafka: {template: {pod: {metadata: {labels: {strimzi.io/name: mine}}}}}}}, finds: "deny spec.kafka.template.pod.metadata.labels[strimzi.io/name] operator-refuses-value"}
  - {set: {spec: {kafka: {listeners: [{name: out, port: 9094, type: nodeport, tls: false, configuration: {bootstrap: {nodePort: 9094}}}]}}}, finds: "warn spec.kafka.listeners[0].configuration.bootstrap.nodePort operator-refuses-value"}
  - {set: {spec: {kafka: {listeners: [{name: out, port: 9094, type: route, tls: true, configuration: {bootstrap: {host: "a.example.com:443"}}}]}}}, finds: "deny spec.kafka.listeners[0].configuration.bootstrap.host operator-refuses-value"}
  - {set: {spec: {kafka: {listeners: [{name: out, port: 9094, type: ingress, tls: true, configuration: {bootstrap: {host: a.example.com}, brokers: [{broker: 0}]}}]}}}, finds: "warn spec.kafka.listeners[0].configuration.brokers[0].host operator-requires-field"}
  - {set: {spec: {kafka: {listeners: [{name: out, port: 9094, type: ingress, tls: true, configuration: {bootstrap: {host: a.example.com}, hostTemplate: "b{nodeId}.example.com", brokers: [{broker: 0}]}}]}}}}
  - {set: {spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false, configuration: {perBrokerLabelsTemplate: {team: a}}}]}}}, finds: "deny spec.kafka.listeners[0].configuration.perBrokerLabelsTemplate.team operator-refuses-value"}
  - set: {metadata: {annotations: {strimzi.io/kraft: enabled}}}
    cluster:
    - &operator
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: strimzi-cluster-operator, namespace: operators}
      spec: {template: {spec: {containers: [{name: strimzi-cluster-operator, image: "registry.example.com/strimzi/operator:0.45.0"}]}}}
    finds: "deny metadata.annotations[strimzi.io/node-pools] operator-requires-field"
  - {set: {spec: {kafka: {storage: {type: jbod, size: null, volumes: [{type: ephemeral}]}}}}, cluster: [*operator], finds: "deny spec.kafka.storage.volumes[0].id operator-requires-field"}
  - {set: {spec: {kafka: {storage: {type: jbod, size: null, volumes: [{id: 0, type: ephemeral}]}}}}, cluster: [*operator]}
- good:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaNodePool
    metadata: {name: main, namespace: shop, labels: {strimzi.io/cluster: events}}
    spec: {replicas: 3, roles: [broker, controller], storage: {type: persistent-claim, size: 10Gi}}
  edits:
  - {stored: {}, set: {spec: {storage: {size: 5Gi}}}, finds: deny spec.storage.size grow-only-field}
  - {stored: {}, set: {spec: {storage: {class: fast}}}, finds: deny spec.storage.class immutable-field}
  - {stored: {spec: {storage: {class: fast}}, status: &ignored {conditions: [{type: Warning, reason: KafkaStorage}]}}, set: {status: *ignored}}
  - {set: {spec: {storage: {volumes: &unnumbered [{type: ephemeral}]}}}, finds: "warn spec.storage.volumes[0].id operator-requires-field"}
  - {set: {spec: {storage: {type: jbod, size: null, volumes: *unnumbered}}}, finds: "deny spec.storage.volumes[0].id operator-requires-field"}
  - {set: {spec: {storage: {type: ephemeral}}}, finds: warn spec.storage.size ignored-field}
  - {set: {spec: {storage: {type: ephemeral, size: 10GB}}}, finds: warn spec.storage.size ignored-field}
  - {set: {spec: {storage: {type: jbod, size: null, volumes: [{id: 0, type: ephemeral}, {id: 1, type: persistent-claim, size: 10GB}]}}}, finds: "deny spec.storage.volumes[1].size invalid-quantity"}
- good:
    apiVersion: kafka.strimzi.io/v1beta2
    kind: KafkaConnect
    metadata: {name: links, namespace: shop}
    spec: {replicas: 1, bootstrapServers: "a:9092,b:9092", config: {ssl.protocol: TLSv1.3}}
  edits:
  - {set: {spec: {bootstrapServers: events}}, finds: warn spec.bootstrapServers operator-refuses-value}
  - {set: {spec: {template: {connectContainer: *outside}}}, finds: "deny spec.template.connectContainer.volumeMounts[0].mountPath operator-refuses-value"}
  - {set: {spec: {template: {buildContainer: *outside}}}, finds: "warn spec.template.buildContainer.volumeMounts[0].mountPath operator-refuses-value"}
  - {set: {spec: {template: {deployment: {metadata: {annotations: {strimzi.io/restart: "true"}}}}}}}
  - {set: {spec: {config: {security.protocol: SSL}}}, finds: "warn spec.config[security.protocol] operator-refuses-value"}
  - {set: {spec: {config: {plugin.path: /plugins}}}, finds: "warn spec.config[plugin.path] ignored-field"}
  - {set: {spec: {template: {pod: {metadata: {annotations: {strimzi.io/restart: "true"}}}}}}, finds: "deny spec.template.pod.metadata.annotations[strimzi.io/restart] operator-refuses-value"}
- good:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaMirrorMaker2
    metadata: {name: copy, namespace: shop}
    spec:
      replicas: 1
      target: {alias: west, bootstrapServers: "west:9092"}
      mirrors: [{source: &east {alias: east, bootstrapServers: "east:9092"}, sourceConnector: {}}]
  edits:
  - {set: {spec: {mirrors: [{source: *east}]}}, finds: "warn spec.mirrors[0].sourceConnector operator-requires-field"}
- good:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaConnector
    metadata: {name: sink, namespace: shop, labels: {strimzi.io/cluster: links}}
    spec: {class: Sink, config: {topics: "a,b"}}
  edits:
  - {set: {spec: {config: {topics: [a, b]}}}, finds: deny spec.config.topics operator-refuses-value}
- good:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaTopic
    metadata: {name: orders, namespace: shop, labels: {strimzi.io/cluster: events}}
    spec: {partitions: 6, replicas: 3, config: {cleanup.policy: [compact, delete]}}
  edits:
  - {stored: {}, set: {spec: {partitions: 3}}, finds: deny spec.partitions grow-only-field}
  - {stored: {metadata: *paused}, set: {metadata: *paused, spec: {partitions: 3}}}
  - {stored: {}, set: {spec: {replicas: 2}}, finds: warn spec.replicas immutable-field}
  - {set: {spec: {config: {retention: {ms: 1000}}}}, finds: deny spec.config.retention operator-refuses-value}
- good:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaUser
    metadata: {name: till, namespace: shop, labels: {strimzi.io/cluster: events}}
    spec:
      authentication: {type: scram-sha-512}
      authorization: {type: simple, acls: [{resource: {type: cluster}, operations: [Describe]}]}
  edits:
  - {set: {spec: {authorization: {acls: [{resource: {type: group}, operations: [Read]}]}}}, finds: "deny spec.authorization.acls[0].resource.name operator-requires-field"}
  - {set: {spec: {authentication: {password: {valueFrom: {secretKeyRef: {key: word}}}}}}, finds: deny spec.authentication.password.valueFrom.secretKeyRef.name operator-requires-field}
- good: *operator
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: strimzi-cluster-operator, image: "registry.example.com/strimzi/operator:0.45.0", resources: {limits: {memory: 256Mi}}}]}}}}, finds: "warn spec.template.spec.containers[0].resources.limits.memory operator-memory"}
  - {set: {}, cluster: [{apiVersion: v1, kind: Node, metadata: {name: one}, status: {nodeInfo: {kubeletVersion: v1.33.1}}}], finds: "warn spec.template.spec.containers[0].image operator-kubernetes-version"}
- good: {apiVersion: kafka.strimzi.io/v1, kind: KafkaTopic, metadata: {name: orders, namespace: shop, labels: {strimzi.io/cluster: events}}, spec: {partitions: 1, replicas: 2}}
  edits:
  - {set: {}, cluster: &twoBrokers [{apiVersion: kafka.strimzi.io/v1, kind: KafkaNodePool, metadata: {name: brokers, namespace: shop, labels: {strimzi.io/cluster: events}}, spec: {replicas: 2, roles: [broker]}}]}
  - {set: {spec: {replicas: 3}}, cluster: *twoBrokers, finds: warn spec.replicas reference-mismatch}
  - {set: {}, cluster: [{apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: logs, namespace: shop}, spec: {}}], finds: "warn metadata.labels[strimzi.io/cluster] missing-reference"}
- good: {apiVersion: kafka.strimzi.io/v1, kind: KafkaConnector, metadata: {name: orders, namespace: shop, labels: {strimzi.io/cluster: feeds}}, spec: {class: FileSource}}
  edits:
  - {set: {}, cluster: [{apiVersion: kafka.strimzi.io/v1, kind: KafkaConnect, metadata: {name: feeds, namespace: shop, annotations: {strimzi.io/use-connector-resources: "true"}}, spec: {}}]}
  - {set: {}, cluster: [{apiVersion: kafka.strimzi.io/v1, kind: KafkaConnect, metadata: {name: feeds, namespace: shop}, spec: {}}], finds: "warn metadata.labels[strimzi.io/cluster] reference-mismatch"}
- good: {apiVersion: kafka.strimzi.io/v1, kind: KafkaUser, metadata: {name: till, namespace: shop, labels: {strimzi.io/cluster: events}}, spec: {authorization: {type: simple, acls: [{resource: {type: cluster}, operations: [Describe]}]}}}
  edits:
  - {set: {}, files: [&events {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: events, namespace: shop}, spec: {kafka: {authorization: {type: simple}}, entityOperator: {userOperator: {}}}}]}
  - {set: {}, files: [{<<: *events, spec: {kafka: {}, entityOperator: {userOperator: {}}}}], finds: warn spec.authorization reference-mismatch}
- good:
    apiVersion: kafka.strimzi.io/v1
    kind: KafkaMirrorMaker2
    metadata: {name: copy, namespace: shop}
    spec: {replicas: 1, target: {alias: west, bootstrapServers: "events-kafka-bootstrap:9093", tls: {trustedCertificates: [{secretName: events-cluster-ca-cert, certificate: ca.crt}]}}}
  edits:
  - {set: {}, cluster: [*events, &other {kind: Secret, metadata: {name: other, namespace: shop}}]}
  - {set: {}, cluster: [*other], finds: "warn spec.target.tls.trustedCertificates[0].secretName missing-reference"}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: brokers, namespace: shop}
    spec: {selector: {matchLabels: {strimzi.io/kind: Kafka}}, endpoints: [{port: tcp-clients}]}
  edits:
  - {set: {}, cluster: [*events, &web {kind: Service, metadata: {name: web, namespace: shop}}]}
  - {set: {spec: &byTeam {selector: {matchLabels: {team: sales}}}}, cluster: [*events, *web], finds: warn spec.selector selector-matches-nothing}
  - {set: {spec: *byTeam}, cluster: [{<<: *events, metadata: {name: events, namespace: shop, labels: {team: sales}}}, *web]}
- good: {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: events, namespace: shop}, spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}, cruiseControl: {}}}
  edits:
  - set: {}
    files: [&lone {apiVersion: kafka.strimzi.io/v1, kind: KafkaNodePool, metadata: {name: main, namespace: shop, labels: {strimzi.io/cluster: events}}, spec: {replicas: 1, roles: [broker, controller]}}]
    finds: warn spec.cruiseControl reference-mismatch
  - {set: {}, files: [{<<: *lone, spec: {replicas: 2, roles: [broker]}}]}
