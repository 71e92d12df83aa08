- good:
    apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: queue, namespace: shop}
    spec: {replicas: 3, persistence: {storage: 20Gi}}
  edits:
  - {stored: {}, set: {spec: {replicas: 1}}, finds: deny spec.replicas grow-only-field}
  - {stored: {}, set: {spec: {replicas: 0}}}
  - {stored: {spec: {replicas: 5}, status: &refused {conditions: [{type: ReconcileSuccess, reason: UnsupportedOperation}]}}, set: {status: *refused}}
  - stored: {spec: {override: {statefulSet: {spec: {volumeClaimTemplates: [{metadata: {name: persistence}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 9Gi}}}}, {metadata: {name: quorum}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 9Gi}}}}]}}}}}
    set: {spec: {override: {statefulSet: {spec: {volumeClaimTemplates: [{metadata: {name: persistence}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}, {metadata: {name: quorum}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}]}}}}}
    finds:
    - deny spec.override.statefulSet.spec.volumeClaimTemplates[0].spec.resources.requests.storage grow-only-field
    - warn spec.override.statefulSet.spec.volumeClaimTemplates[1].spec.resources.requests.storage grow-only-field
  - {stored: {metadata: &paused {labels: {rabbitmq.com/pauseReconciliation: "true"}}}, set: {metadata: *paused, spec: {replicas: 1}}}
  - {stored: {}, set: {spec: {persistence: {storage: 10Gi}}}, finds: deny spec.persistence.storage grow-only-field}
  - {stored: {status: &failed {conditions: [{type: ReconcileSuccess, reason: FailedReconcilePVC}]}}, set: {status: *failed, spec: {persistence: {storage: 10Gi}}}}
  - {set: {spec: {tls: {disableNonTLSListeners: true}}}, finds: deny spec.tls.disableNonTLSListeners operator-refuses-value}
  - {set: {spec: {override: {service: {spec: {ports: [{name: amqp, port: 5673}]}}}}}, finds: "deny spec.override.service.spec.ports[0].port operator-refuses-value"}
  - {set: {spec: {override: {service: {spec: {ports: [{name: management, port: 80}]}}}}}, finds: "deny spec.override.service.spec.ports[0].port operator-refuses-value"}
  - {set: {spec: {override: {service: {spec: {ports: [{name: amqp, port: 5673}, {name: old, port: 5672}]}}}}}}
  - {set: {spec: {override: {service: {spec: {ports: [{port: 8080}]}}}}}, finds: "deny spec.override.service.spec.ports[0].name operator-requires-field"}
  - {set: {spec: {override: {service: {spec: {ports: [{port: 5672, nodePort: 30672}]}}}}}, finds: "deny spec.override.service.spec.ports[0].nodePort operator-refuses-value"}
  - {set: {spec: {service: {type: NodePort}, override: {service: {spec: {ports: [{port: 5672, nodePort: 30672}, {port: 15672, nodePort: 31672}]}}}}}}
  - {set: {spec: {override: {statefulSet: {spec: {template: {metadata: {labels: {app.kubernetes.io/name: rabbitmq}}}}}}}}, finds: "deny spec.override.statefulSet.spec.template.metadata.labels[app.kubernetes.io/name] operator-refuses-value"}
  - {set: {spec: {override: {statefulSet: {spec: {template: {spec: {containers: [{name: rabbitmq, readinessProbe: {periodSeconds: 30}}]}}}}}}}, finds: "deny spec.override.statefulSet.spec.template.spec.containers[0].readinessProbe.exec operator-requires-field"}
  - {set: &own-probe {spec: {override: {statefulSet: {spec: {template: {spec: {containers: [{name: rabbitmq, readinessProbe: {exec: {command: [check]}}}]}}}}}}}}
  - set: *own-probe
    cluster:
    - &old-operator
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: rabbitmq-cluster-operator, namespace: operators}
      spec: {template: {spec: {containers: [{name: operator, image: "rabbitmqoperator/cluster-operator:2.9.0"}]}}}
    finds: "deny spec.override.statefulSet.spec.template.spec.containers[0].readinessProbe.exec operator-refuses-value"
  - {set: {}, cluster: [*old-operator, &restricted {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}], finds: warn spec.override pod-security-refuses}
  - {set: {}, cluster: [*restricted]}
- good: {apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster, metadata: {name: queue, namespace: shop}, spec: {tls: {secretName: queue-tls}}}
  edits:
  - {set: {}, files: &queueTls [{kind: Secret, metadata: {name: queue-tls, namespace: shop}, stringData: {tls.crt: x, tls.key: x}}]}
  - {set: {spec: {tls: {caSecretName: queue-tls}}}, files: *queueTls, finds: warn spec.tls.caSecretName reference-mismatch}
  - {set: {spec: {tls: {secretName: other}}}, cluster: *queueTls, finds: warn spec.tls.secretName missing-reference}
