- good:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: orders, namespace: shop}
    spec:
      cassandra:
        serverVersion: 4.1.8
        storageConfig:
          cassandraDataVolumeClaimSpec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
        datacenters: [&east {metadata: {name: east}, size: 3}]
  edits:
  - {set: {metadata: {name: orders-of-the-shop-in-north-america}}, finds: deny metadata.name name-too-long}
  - {set: {metadata: {name: 2024-orders-of-the-shop-in-the-north}}}
  - {set: {spec: {cassandra: {serverVersion: 4.0.1}}}, finds: warn spec.cassandra.serverVersion operator-refuses-value}
  - {set: {spec: {cassandra: {datacenters: [{metadata: {name: east}, size: 3, serverVersion: 3.11.7}]}}}, finds: "warn spec.cassandra.datacenters[0].serverVersion operator-refuses-value"}
  - {set: {spec: {cassandra: {serverVersion: 4.0.1, telemetry: {mcac: {enabled: true}}}}}}
  - {set: {spec: {cassandra: {datacenters: [*east, *east]}}}, finds: "warn spec.cassandra.datacenters[1].metadata.name operator-refuses-value"}
  - {set: {spec: {cassandra: {config: {jvmOptions: {heap_initial_size: 2Gi, heap_max_size: 1Gi}}}}}, finds: warn spec.cassandra.config.jvmOptions.heap_initial_size operator-refuses-value}
  - {set: {spec: {cassandra: {networking: {nodePort: {native: 9042, internode: 30002}}}}}, finds: warn spec.cassandra.networking.nodePort.native operator-refuses-value}
  - set: {spec: {cassandra: {metadata: {services: {dcService: {labels: {cassandra.datastax.com/team: a}}}}}}}
    finds: deny spec.cassandra.metadata.services.dcService.labels[cassandra.datastax.com/team] operator-refuses-value
  - {set: {spec: {cassandra: {config: &tls {cassandraYaml: {client_encryption_options: {enabled: true}}}}}}, finds: warn spec.cassandra.clientEncryptionStores operator-requires-field}
  - {set: {spec: {secretsProvider: external, cassandra: {config: *tls}}}}
  - {set: {spec: {cassandra: {config: {cassandraYaml: {server_encryption_options: {internode_encryption: all}}}}}}, finds: warn spec.cassandra.serverEncryptionStores operator-requires-field}
  - set: {spec: {medusa: {storageProperties: &bucket {storageProvider: s3, bucketName: b, credentialsType: role-based}}, cassandra: {config: *tls, clientEncryptionStores: {keystoreSecretRef: {name: k}, truststoreSecretRef: {name: t}}}}}
    finds: deny spec.medusa.clientEncryptionStores operator-requires-field
  - {set: {spec: {medusa: {storageProperties: *bucket, livenessProbe: {tcpSocket: {port: 50051}}}}}, finds: deny spec.medusa.livenessProbe.tcpSocket operator-refuses-value}
  - {set: {spec: {medusa: {storageProperties: *bucket, livenessProbe: {periodSeconds: 30}}}}}
  - {set: {}, cluster: [{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}], finds: "warn spec.cassandra.datacenters[0].containers pod-security-refuses"}
  - {stored: {spec: {cassandra: {superuserSecretRef: {name: a}}}}, set: {spec: {cassandra: {superuserSecretRef: {name: b}}}}, finds: warn spec.cassandra.superuserSecretRef.name immutable-field}
  - stored: {spec: &slow {cassandra: {storageConfig: {cassandraDataVolumeClaimSpec: {storageClassName: slow}}}}}
    set: {}
    finds: deny spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.storageClassName immutable-field
  - {stored: {spec: *slow, status: &rejected {error: "denied: CassandraDatacenter write rejected"}}, set: {status: *rejected}}
  - {stored: {spec: {cassandra: {datacenters: [{metadata: {name: east}, size: 3, datacenterName: East}]}}, status: *rejected}, set: {status: *rejected}}
  - {stored: {}, set: {spec: {cassandra: {datacenters: [{metadata: {name: east, annotations: {cassandra.datastax.com/bypass-webhook-validations: "true"}}, size: 3, datacenterName: East}]}}}}
  - {set: {spec: {cassandra: {datacenters: [{metadata: {name: 1-east}, size: 3}]}}}, finds: "warn spec.cassandra.datacenters[0].metadata.name invalid-name"}
  - stored: {}
    set: {spec: {cassandra: {storageConfig: &smaller {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 5Gi}}}}}}}
    finds: warn spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage immutable-field
  - stored: {spec: {cassandra: {metadata: &resizable {annotations: {cassandra.datastax.com/allow-storage-changes: "true"}}}}}
    set: {spec: {cassandra: {metadata: *resizable, storageConfig: *smaller}}}
    finds: deny spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage grow-only-field
  - {set: {spec: {cassandra: {superuserSecretRef: {name: admin}}}}, cluster: [&keys {kind: Secret, metadata: {name: keys, namespace: shop}, stringData: {credentials: x}}]}
  - {set: {spec: {medusa: {storageProperties: {storageProvider: s3, bucketName: vault, storageSecretRef: {name: keys}}}}}, cluster: [*keys]}
  - set: {spec: {medusa: {storageProperties: {storageProvider: s3, bucketName: vault, storageSecretRef: {name: bucket}}}}}
    cluster: [*keys]
    finds: warn spec.medusa.storageProperties.storageSecretRef.name missing-reference
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: k8ssandra-operator, namespace: shop}
    spec: {template: {spec: {containers: [{name: manager, image: "k8ssandra/k8ssandra-operator:v1.32.5", args: [--leader-elect]}]}}}
  edits:
  - set: {spec: {template: {spec: {containers: [{name: manager, image: "k8ssandra/k8ssandra-operator:v1.32.5", args: [--log-level=debug]}]}}}}
    finds: deny spec.template.spec.containers[0].args[0] operator-argument
- good: {apiVersion: medusa.k8ssandra.io/v1alpha1, kind: MedusaBackupJob, metadata: {name: sunday, namespace: shop}, spec: {cassandraDatacenter: east}}
  edits:
  - {set: {}, cluster: &west [{apiVersion: cassandra.datastax.com/v1beta1, kind: CassandraDatacenter, metadata: {name: west, namespace: shop}}],
    finds: warn spec.cassandraDatacenter missing-reference}
  - {set: {}, cluster: *west, files: [{apiVersion: k8ssandra.io/v1alpha1, kind: K8ssandraCluster, metadata: {name: orders, namespace: shop}, spec: {cassandra: {datacenters: [*east]}}}]}
