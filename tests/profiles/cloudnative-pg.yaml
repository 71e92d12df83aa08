- good:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
    spec: {instances: 3, storage: {size: 10Gi}, bootstrap: {initdb: {database: orders}}}
  edits:
  - {set: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}, finds: deny metadata.name name-too-long}
  - {set: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, annotations: {cnpg.io/validation: disabled}}}}
  - {set: {spec: {storage: {pvcTemplate: &misnamed {storageClassName: Fast_SSD}}}}, finds: deny spec.storage.pvcTemplate.storageClassName invalid-claim}
  - {set: {spec: {storage: {storageClass: fast, pvcTemplate: *misnamed}}}, finds: warn spec.storage.pvcTemplate.storageClassName invalid-claim}
  - {set: {spec: {walStorage: {size: 1Gi, storageClass: fast}, storage: {pvcTemplate: *misnamed}}}, finds: deny spec.storage.pvcTemplate.storageClassName invalid-claim}
  - {stored: {}, set: {spec: {storage: {size: 5Gi}}}, finds: deny spec.storage.size grow-only-field}
  - {stored: {}, set: {metadata: {annotations: {cnpg.io/validation: disabled}}, spec: {storage: {size: 5Gi}}}}
  - {stored: {}, set: {spec: {bootstrap: {initdb: {postInitSQL: [SELECT 1]}}}}, finds: warn spec.bootstrap.initdb.postInitSQL immutable-field}
  - {set: {spec: {superuserSecret: {name: root}}}, finds: warn spec.superuserSecret ignored-field}
  - {set: {spec: {superuserSecret: {name: root}, enableSuperuserAccess: true}}}
  - {set: {spec: {minSyncReplicas: 1}}, finds: deny spec.minSyncReplicas operator-refuses-value}
  - {set: {spec: {minSyncReplicas: 1, maxSyncReplicas: 1}}}
  - {set: {spec: {minSyncReplicas: 0}}}
  - {set: {spec: {storage: {storageClass: fast_ssd}}}, finds: deny spec.storage.storageClass invalid-name}
  - {set: {spec: {storage: {storageClass: ""}}}}
  - {set: {spec: {storage: {storageClass: "${CLASS}"}}}}
  - {set: {spec: {bootstrap: {initdb: null, recovery: {volumeSnapshots: {storage: {kind: VolumeSnapshot, name: nightly}}}}}}, finds: deny spec.bootstrap.recovery.volumeSnapshots.storage.apiGroup operator-requires-field}
  - {set: {spec: {bootstrap: {initdb: null, recovery: {volumeSnapshots: {storage: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}}}}}}}
  - {set: {spec: {bootstrap: {initdb: null, recovery: {volumeSnapshots: {storage: {kind: PersistentVolumeClaim, name: old}}}}}}}
  - {set: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://vault/", s3Credentials: {accessKeyId: {name: vault, key: id}}}}}}, finds: deny spec.backup.barmanObjectStore.s3Credentials.secretAccessKey operator-requires-field}
  - {set: {spec: {backup: {barmanObjectStore: {destinationPath: "s3://vault/", s3Credentials: {inheritFromIAMRole: true}}}}}}
  - {set: {spec: {backup: {barmanObjectStore: {destinationPath: "https://vault/", azureCredentials: {inheritFromAzureAD: false}}}}}, finds: deny spec.backup.barmanObjectStore.azureCredentials.storageKey operator-requires-field}
  - {set: {spec: {backup: {barmanObjectStore: {destinationPath: "https://vault/", azureCredentials: {inheritFromAzureAD: true}}}}}}
  - {set: {metadata: {name: 1-orders}}, finds: deny metadata.name invalid-name}
  - {set: {spec: &buffers {postgresql: {parameters: {shared_buffers: 2GB}}, resources: {requests: {memory: 1Gi}}}}, finds: deny spec.postgresql.parameters.shared_buffers postgres-shared-buffers}
  - {set: {metadata: {annotations: {cnpg.io/validation: disabled}}, spec: *buffers}}
  - {set: {spec: {bootstrap: {initdb: null, recovery: {database: orders}}}}, finds: deny spec.bootstrap.recovery.source operator-requires-field}
  - {set: {spec: {bootstrap: {initdb: null, recovery: {backup: {name: nightly}}}}}}
- good:
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: orders, namespace: shop}
    spec:
      instances: 1
      storage: {size: 10Gi}
      bootstrap: {recovery: {source: origin}}
      backup: {barmanObjectStore: {destinationPath: "s3://vault/", serverName: orders-2}}
      externalClusters: [{name: origin, barmanObjectStore: {destinationPath: "s3://vault/", serverName: orders}}]
  edits:
  - {set: {spec: {backup: {barmanObjectStore: {serverName: null}}}}, finds: "warn spec.externalClusters[0].barmanObjectStore.serverName operator-refuses-value"}
  - {set: {spec: {backup: {barmanObjectStore: {serverName: null, destinationPath: "s3://other/"}}}}}
  - {set: {spec: {backup: {barmanObjectStore: {serverName: null}}}, status: {currentPrimary: orders-1}}}
  - set: {spec: {backup: {barmanObjectStore: {serverName: origin}}, externalClusters: [{name: origin, barmanObjectStore: {destinationPath: "s3://vault/"}}]}}
    finds: "warn spec.externalClusters[0].name operator-refuses-value"
  - set: {spec: {backup: null, plugins: [{name: barman, parameters: {barmanObjectName: vault}}],
      externalClusters: [{name: origin, plugin: {name: barman, parameters: {barmanObjectName: vault, serverName: orders}}}]}}
    finds: "warn spec.externalClusters[0].plugin.parameters.serverName operator-refuses-value"
  - set: {spec: {backup: null, plugins: [{name: barman, parameters: {barmanObjectName: vault, serverName: orders-2}}],
      externalClusters: [{name: origin, plugin: {name: barman, parameters: {barmanObjectName: vault, serverName: orders}}}]}}
  - {set: {spec: {externalClusters: [{name: origin, connectionParameters: {host: old}}]}}, finds: "deny spec.externalClusters[0].barmanObjectStore operator-requires-field"}
  - {set: {spec: {bootstrap: {recovery: null, pg_basebackup: {source: origin}}}}, finds: "warn spec.externalClusters[0].connectionParameters operator-requires-field"}
- good:
    apiVersion: postgresql.cnpg.io/v1
    kind: Pooler
    metadata: {name: orders-pool, namespace: shop}
    spec: {cluster: {name: orders}, pgbouncer: {poolMode: session}}
  edits:
  - {set: {metadata: {name: orders-rw}}, finds: deny metadata.name operator-refuses-value}
- good:
    apiVersion: postgresql.cnpg.io/v1
    kind: ScheduledBackup
    metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, namespace: shop}
    spec: {cluster: {name: orders}, schedule: "0 0 2 * * *"}
  edits:
  - {set: {spec: {schedule: "0 2 * * *"}}, finds: warn spec.schedule operator-refuses-value}
  - {set: {spec: {method: plugin}}, finds: deny spec.pluginConfiguration operator-requires-field}
  - {set: {spec: {method: plugin, suspend: true}}}
  - {set: {spec: {online: false}}, finds: deny spec.online operator-refuses-value}
  - {set: {metadata: {name: nightly}, spec: {method: volumeSnapshot, online: false}}}
  - {set: {spec: {method: volumeSnapshot}}, finds: deny metadata.name name-too-long}
- good:
    apiVersion: postgresql.cnpg.io/v1
    kind: Backup
    metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, namespace: shop}
    spec: {cluster: {name: orders}}
  edits:
  - {set: {spec: {method: volumeSnapshot}}, finds: deny metadata.name name-too-long}
- good: {apiVersion: apps/v1, kind: Deployment, metadata: {name: operator, namespace: ops}, spec: {selector: {matchLabels: {app: op}}, template: {metadata: {labels: {app: op}}, spec: {containers: [{name: manager, image: "registry.example.com/cloudnative-pg/cloudnative-pg:1.25.0", command: [/manager], args: [controller, --leader-elect, --max-concurrent-reconciles=10]}]}}}}
  edits:
  - set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/cloudnative-pg/cloudnative-pg:1.24.1", args: [controller, --max-concurrent-reconciles=10]}]}}}}
    finds: "deny spec.template.spec.containers[0].args[1] operator-argument"
- good:
    apiVersion: postgresql.cnpg.io/v1
    kind: ScheduledBackup
    metadata: {name: nightly, namespace: shop}
    spec: {schedule: 0 0 2 * * *, cluster: {name: orders}}
  edits:
  - {set: {}, files: &byPlugin [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: orders, namespace: shop}, spec: {instances: 1, storage: {size: 1Gi}, plugins: [{name: archiver}]}}], finds: warn spec.method reference-mismatch}
  - {set: {spec: {method: plugin, pluginConfiguration: {name: archiver}}}, files: *byPlugin}
  - {set: {spec: {method: volumeSnapshot}}, files: *byPlugin, finds: warn spec.method reference-mismatch}
  - {set: {spec: {cluster: {name: billing}}}, cluster: *byPlugin, finds: warn spec.cluster.name missing-reference}
- good: {apiVersion: postgresql.cnpg.io/v1, kind: Database, metadata: {name: cart, namespace: shop}, spec: {name: cart, owner: app, cluster: {name: orders}}}
  edits:
  - {set: {}, cluster: *byPlugin}
  - {set: {spec: {cluster: {name: ordrs}}}, files: *byPlugin, finds: warn spec.cluster.name missing-reference}
- good: &orders {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: orders, namespace: shop}, spec: {instances: 1, storage: {size: 1Gi}}}
  edits:
  - {set: {spec: {monitoring: {customQueriesConfigMap: [{name: cnpg-default-monitoring, key: queries}, {name: sales, key: queries}]}}}, cluster: &sales [{kind: ConfigMap, metadata: {name: sales, namespace: shop}, data: {queries: x}}]}
  - {set: {spec: {monitoring: {customQueriesConfigMap: [{name: stock, key: queries}]}}}, cluster: *sales, finds: "warn spec.monitoring.customQueriesConfigMap[0].name missing-reference"}
  - {set: {spec: &seeded {bootstrap: {initdb: {postInitSQLRefs: {configMapRefs: [{name: sales, key: seed}]}}}}}, cluster: *sales, finds: "warn spec.bootstrap.initdb.postInitSQLRefs.configMapRefs[0].key reference-mismatch"}
  - {set: {spec: *seeded, status: {currentPrimary: orders-1}}, cluster: *sales}
  - set: {spec: {bootstrap: {pg_basebackup: {source: old}}, externalClusters: [{name: old, connectionParameters: {host: old}, password: {name: old, key: word}}, {name: unused, password: {name: gone, key: word}}]}}
    cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}]
    finds: "warn spec.externalClusters[0].password.name missing-reference"
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: db, namespace: shop}
    spec: {selector: {matchLabels: {cnpg.io/cluster: orders}}, endpoints: [{port: postgres}]}
  edits:
  - {set: {}, cluster: &made [*orders, &web {kind: Service, metadata: {name: web, namespace: shop}}]}
  - {set: {spec: {endpoints: [{port: metrics}]}}, cluster: *made, finds: "warn spec.endpoints[0].port reference-mismatch"}
  - {set: {spec: &byTeam {selector: {matchLabels: {team: sales}}}}, cluster: *made, finds: warn spec.selector selector-matches-nothing}
  - {set: {spec: *byTeam}, cluster: [{<<: *orders, spec: {inheritedMetadata: {labels: {team: sales}}}}, *web]}
