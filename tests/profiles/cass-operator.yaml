- good:
    apiVersion: cassandra.datastax.com/v1beta1
    kind: CassandraDatacenter
    metadata: {name: east, namespace: shop}
    spec:
      clusterName: orders
      serverType: cassandra
      serverVersion: 4.1.8
      size: 2
      storageConfig:
        cassandraDataVolumeClaimSpec: &claim {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
  edits:
  - {set: {spec: {racks: [{name: r1}, {name: r2}, {name: r3}]}}, finds: deny spec.size operator-refuses-value}
  - {set: {spec: {racks: [{name: r1}, {name: r2}]}}}
  - {set: {spec: {clusterName: orders-of-the-shop-in-north-america}}, finds: deny spec.clusterName name-too-long}
  - {set: {spec: {clusterName: 2024-orders-of-the-shop-in-the-north}}}
  - {set: {spec: {storageConfig: {cassandraDataVolumeClaimSpec: {storageClassName: null}}}}, finds: deny spec.storageConfig.cassandraDataVolumeClaimSpec.storageClassName operator-requires-field}
  - {set: {spec: {storageConfig: {additionalVolumes: [{name: logs, mountPath: /logs, pvcSpec: *claim, volumeSource: {emptyDir: {}}}]}}}, finds: "warn spec.storageConfig.additionalVolumes[0].volumeSource operator-refuses-value"}
  - {set: {spec: {config: {jvm-server-options: {max_heap_size: 2Gi}}}}, finds: warn spec.config.jvm-server-options.max_heap_size operator-refuses-value}
  - {set: {spec: {config: {jvm-server-options: {max_heap_size: 2G}, cassandra-yaml: &logged {full_query_logging_options: {log_dir: /logs}}}}}}
  - {set: {spec: {serverVersion: 3.11.17, config: {cassandra-yaml: *logged}}}, finds: deny spec.config.cassandra-yaml.full_query_logging_options operator-refuses-value}
  - set: {spec: {additionalServiceConfig: {dcService: {additionalLabels: {cassandra.datastax.com/team: a}}}}}
    finds: deny spec.additionalServiceConfig.dcService.additionalLabels[cassandra.datastax.com/team] operator-refuses-value
  - {set: {spec: {networking: {nodePort: {native: 9042, internode: 30002}}}}, finds: warn spec.networking.nodePort.native operator-refuses-value}
  - {set: {spec: {networking: {nodePort: {native: 30001}}}}, finds: warn spec.networking.nodePort.internode operator-requires-field}
  - {set: {spec: {networking: {nodePort: {nativeSSL: 30001, internodeSSL: 30002}}}}}
  - set: {spec: {size: 1, nodeAffinityLabels: {pool: db}}}
    cluster: [{apiVersion: v1, kind: Node, metadata: {name: a, labels: {pool: web}}}]
    finds: warn spec.nodeAffinityLabels.pool no-node-fits
  - {set: {}, cluster: [{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}], finds: warn spec.podTemplateSpec pod-security-refuses}
  - {stored: {}, set: {spec: {clusterName: sales}}, finds: deny spec.clusterName immutable-field}
  - set: {spec: {storageConfig: {additionalVolumes: [{name: logs, mountPath: /a, pvcSpec: *claim}, {name: logs, mountPath: /b, pvcSpec: *claim}]}}}
    finds: warn spec.storageConfig.additionalVolumes[1].name operator-refuses-value
  - stored: {spec: &grown {storageConfig: {additionalVolumes: [{name: logs, mountPath: /a, pvcSpec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 20Gi}}}}]}}}
    set: {spec: &back {storageConfig: {additionalVolumes: [{name: logs, mountPath: /a, pvcSpec: *claim}]}}}
    finds: deny spec.storageConfig.additionalVolumes[0].pvcSpec.resources.requests.storage grow-only-field
  - {stored: {spec: *grown, status: &refused {conditions: [{type: Valid, status: "False", reason: storageClassDoesNotSupportExpansion}]}}, set: {spec: *back, status: *refused}}
  - {set: {metadata: {name: 1-east}, spec: {clusterName: orders-of-the-shop-in-the-north-a1}}}
  - {set: {spec: {racks: [{name: the rack in the corner of the old east hall}]}}, finds: "warn spec.racks[0].name invalid-name"}
  - {set: {}, cluster: [&admin {kind: Secret, metadata: {name: admin, namespace: shop}, stringData: {username: x, password: x}}]}
  - {set: {spec: {superuserSecretName: admin}}, cluster: [*admin]}
  - {set: {spec: {superuserSecretName: orders-superuser}}, cluster: [*admin], finds: warn spec.superuserSecretName missing-reference}
  - {set: {spec: {configSecret: admin}}, cluster: [*admin], finds: warn spec.configSecret reference-mismatch}
- good:
    apiVersion: control.k8ssandra.io/v1alpha1
    kind: CassandraTask
    metadata: {name: tidy, namespace: shop}
    spec: {datacenter: {name: east}, jobs: [{name: a, command: compact}]}
  edits:
  - {set: {spec: {jobs: [{name: a, command: compaction}]}}, finds: "warn spec.jobs[0].command operator-refuses-value"}
  - {set: {}, cluster: &east [{apiVersion: cassandra.datastax.com/v1beta1, kind: CassandraDatacenter, metadata: {name: east, namespace: shop}}]}
  - {set: {spec: {datacenter: {name: west}}}, cluster: *east, finds: warn spec.datacenter.name missing-reference}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cass-operator, namespace: shop}
    spec: {template: {spec: {containers: [{name: manager, image: "k8ssandra/cass-operator:v1.28.1", args: [--config=/c.yaml, --leader-elect]}]}}}
  edits:
  - set: {spec: {template: {spec: {containers: [{name: manager, image: "k8ssandra/cass-operator:v1.29.0", args: [--config=/c.yaml]}]}}}}
    finds: deny spec.template.spec.containers[0].args[0] operator-argument
