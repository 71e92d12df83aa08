release: v1.30.0
crds: [config/crd/bases]
programs:
# Given a folder of certificates, it looks for the names that OLM uses.
- name: sh
  args:
  - -c
  - cp tls.crt apiserver.crt && cp tls.key apiserver.key && exec cnpg-manager controller --metrics-bind-address=0 --max-concurrent-reconciles=30
  env: {WEBHOOK_CERT_DIR: "${FOLDER}", PLUGIN_SOCKET_DIR: "${FOLDER}/plugins", OPERATOR_NAMESPACE: operator}
  # It only takes a hash of these copies of itself.
  files: {operator/manager_amd64: "", operator/manager_arm64: ""}
  port: 9443
  readyLog: Starting workers
webhooks:
- {port: 9443, file: config/webhook/manifests.yaml}
objects:
# Without this kind its webhook refuses whatever mentions snapshots.
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: volumesnapshots.snapshot.storage.k8s.io, annotations: {api-approved.kubernetes.io: unapproved}}
  spec:
    group: snapshot.storage.k8s.io
    scope: Namespaced
    names: {kind: VolumeSnapshot, plural: volumesnapshots}
    versions: [{name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
beside:
- kinds: [Cluster]
  objects:
  - {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: nightly, annotations: {cnpg.io/pvcRole: PG_DATA}}, spec: {source: {}}, status: {readyToUse: true}}
- kinds: [Pooler, ScheduledBackup, Backup]
  objects:
  - &cluster {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: orders}, spec: {instances: 1, storage: {size: 10Gi}, backup: {barmanObjectStore: {destinationPath: "s3://vault/", s3Credentials: &keys {accessKeyId: {name: vault, key: id}, secretAccessKey: {name: vault, key: key}}}}}}
sound:
- {<<: *cluster, spec: {instances: 3, storage: {size: 10Gi}}}
- apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  metadata: {name: orders-pool}
  spec: {cluster: {name: orders}, instances: 1, pgbouncer: {poolMode: session}, template: {spec: {containers: [{name: pgbouncer}]}}}
- {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, metadata: {name: nightly}, spec: {cluster: {name: orders}, schedule: "0 0 2 * * *", immediate: true}}
failedStatus:
- {phase: Unable to}
- {phase: unrecoverable}
- {phase: nvalid}
- {phase: failed}
logErrors: [The size specified for the cluster is not valid, Volume snapshots verification failed]
examples:
- fact: name-fits-with-volume-snapshots
  both: &restored {spec: {bootstrap: {recovery: {volumeSnapshots: {storage: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}}}}}}
  bad: {metadata: {name: orders-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  good: {metadata: {name: orders-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
- fact: name-fits-with-recovery
  both: {spec: {bootstrap: {recovery: {source: old}}, externalClusters: &vault [{name: old, barmanObjectStore: {destinationPath: "s3://vault/", s3Credentials: *keys}}]}}
  bad: {metadata: {name: orders-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  good: {metadata: {name: orders-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
- fact: name-fits-with-pg-basebackup
  both: {spec: {bootstrap: {pg_basebackup: {source: old}}, externalClusters: &old [{name: old, connectionParameters: {host: 127.0.0.1}}]}}
  bad: {metadata: {name: orders-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  good: {metadata: {name: orders-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
- fact: one-bootstrap-method
  both: {spec: {bootstrap: {pg_basebackup: {source: old}}, externalClusters: *old}}
  bad: {spec: {bootstrap: {initdb: {database: app}}}}
- fact: one-cloud
  both: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://vault/", s3Credentials: *keys}}}}
  bad: {spec: {backup: {barmanObjectStore: {googleCredentials: {gkeEnvironment: true}}}}}
- {fact: storage-size-required, bad: {spec: {storage: {size: null}}}}
- {fact: storage-required, bad: {spec: {storage: null}}}
- {fact: wal-storage-not-removable, stored: {spec: {walStorage: {size: 1Gi}}}, bad: {}}
- {fact: source-allowed, both: {spec: {bootstrap: {pg_basebackup: {source: old}}, externalClusters: *old}}, bad: {spec: {bootstrap: {pg_basebackup: {source: older}}}}}
- fact: external-cluster-allowed
  both: {spec: {bootstrap: {initdb: {import: {type: microservice, databases: [app], source: {externalCluster: old}}}}, externalClusters: *old}}
  bad: {spec: {bootstrap: {initdb: {import: {source: {externalCluster: older}}}}}}
- {fact: source-required, bad: {spec: {bootstrap: {recovery: {database: app}}}}}
- fact: barman-object-store-required
  both: {spec: {bootstrap: {recovery: {source: old}}}}
  bad: {spec: {externalClusters: *old}}
  good: {spec: {externalClusters: *vault}}
- {fact: plugin-configuration-required, bad: {spec: {method: plugin}}}
- {fact: ScheduledBackup/name-fits, bad: {metadata: {name: nightly-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}, good: {metadata: {name: nightly-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}}
- {fact: min-sync-replicas-maximum, bad: {spec: {minSyncReplicas: 1}}, good: {spec: {minSyncReplicas: 1, maxSyncReplicas: 1}}}
- {fact: storage-class-name-fits, bad: {spec: {storage: {storageClass: fast_ssd}}}, good: {spec: {storage: {storageClass: fast-ssd}}}}
- {fact: snapshot-group-required, both: *restored, bad: {spec: {bootstrap: {recovery: {volumeSnapshots: {storage: {apiGroup: snapshot.storage.k8s.io/v1}}}}}}}
- fact: s3-keys-required
  both: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://vault/", s3Credentials: *keys}}}}
  bad: {spec: {backup: {barmanObjectStore: {s3Credentials: {accessKeyId: null}}}}}
- fact: azure-login-required
  both: {spec: {backup: {barmanObjectStore: {destinationPath: "https://127.0.0.1/vault", azureCredentials: {connectionString: {name: vault, key: key}}}}}}
  bad: {spec: {backup: {barmanObjectStore: {azureCredentials: {connectionString: null}}}}}
disregard:
# No instance runs.
- FindingPod
needs:
  # The first three fail in the Job that fills the first volume. A snapshot is taken only of a running instance.
  pod: [external-cluster-allowed, source-required, barman-object-store-required, name-fits-with-volume-snapshot, backup-name-fits]
