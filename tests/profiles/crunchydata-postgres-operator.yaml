- good:
    apiVersion: postgres-operator.crunchydata.com/v1beta1
    kind: PostgresCluster
    metadata: {name: orders, namespace: shop}
    spec:
      postgresVersion: 17
      instances: [{name: a, dataVolumeClaimSpec: &claim {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}]
      backups: {pgbackrest: {repos: [{name: repo1, volume: {volumeClaimSpec: *claim}}]}}
  edits:
  - {set: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa-x}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {image: "example.com/crunchydata/crunchy-postgres:ubi8-16.4-0"}}, finds: warn spec.image operator-refuses-value}
  - {set: {spec: {image: "example.com/crunchydata/crunchy-postgres:ubi9-17.5-2520"}}}
  - {set: {spec: {userInterface: {pgAdmin: {dataVolumeClaimSpec: *claim}}}}, finds: warn spec.userInterface.pgAdmin.image operator-requires-field}
  - {set: {spec: {patroni: {dynamicConfiguration: {ttl: 60}}}}, finds: warn spec.patroni.dynamicConfiguration.ttl ignored-field}
  - {set: {spec: {patroni: {dynamicConfiguration: {pg_hba: [host all all all md5]}}}}, finds: warn spec.patroni.dynamicConfiguration.pg_hba ignored-field}
  - {set: {spec: {patroni: {dynamicConfiguration: {postgresql: {pg_hba: [host all all all md5], parameters: {wal_level: logical}}}}}}}
  - set: {spec: {patroni: {dynamicConfiguration: {postgresql: {parameters: {archive_command: /bin/true, ssl: "off"}}}}}}
    finds:
    - warn spec.patroni.dynamicConfiguration.postgresql.parameters.archive_command ignored-field
    - warn spec.patroni.dynamicConfiguration.postgresql.parameters.ssl operator-refuses-value
  - set: {spec: {patroni: &strict {dynamicConfiguration: {synchronous_mode: true, synchronous_mode_strict: true}}}}
    finds: warn spec.patroni.dynamicConfiguration.synchronous_mode_strict operator-refuses-value
  - {set: {spec: {patroni: *strict, instances: [{name: a, dataVolumeClaimSpec: *claim}, {name: b, dataVolumeClaimSpec: *claim}]}}}
  - {set: {spec: {backups: {pgbackrest: {repos: [{name: repo1}]}}}}, finds: "deny spec.backups.pgbackrest.repos[0].volume operator-requires-field"}
  - set: {spec: {backups: {pgbackrest: {repos: [{name: repo1, gcs: {bucket: vault}, volume: {volumeClaimSpec: *claim}}]}}}}
    finds: "warn spec.backups.pgbackrest.repos[0].gcs ignored-field"
  - set: {spec: {backups: {snapshots: {volumeSnapshotClassName: fast}},
      instances: [{name: a, dataVolumeClaimSpec: *claim, tablespaceVolumes: [{name: cold, dataVolumeClaimSpec: *claim}]}]}}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: operator, namespace: ops}, spec: {selector: {matchLabels: {app: op}}, template: {metadata: {labels: {app: op}}, spec: {containers: [{name: op, image: "crunchydata/postgres-operator:ubi9-6.0.3-0", env: [{name: PGO_FEATURE_GATES, value: AllAlpha=true}, {name: RELATED_IMAGE_POSTGRES_17, value: pg}]}]}}}}]
    finds: warn spec.backups.snapshots ignored-field
  - set: {spec: {dataSource: {postgresCluster: {clusterName: old, repoName: repo1}, pgbackrest: {stanza: db, repo: {name: repo1, gcs: {bucket: vault}}}}}}
    finds: warn spec.dataSource.pgbackrest ignored-field
  - {set: {spec: {service: {nodePort: 30432}}}, finds: deny spec.service.nodePort operator-refuses-value}
  - {set: {spec: {standby: {enabled: true}}}, finds: deny spec.standby.repoName operator-requires-field}
  - {set: {spec: {standby: {enabled: false}}}}
  - set: {spec: {instances: [{name: a, dataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}, limits: {storage: 5Gi}}}}]}}
    finds: warn spec.instances[0].dataVolumeClaimSpec.resources.requests.storage operator-refuses-value
  - stored: {spec: {instances: [{name: a, dataVolumeClaimSpec: &huge {accessModes: [ReadWriteOnce], resources: {requests: {storage: 200Ti}}}}]}}
    set: {}
    finds: warn spec.instances[0].dataVolumeClaimSpec.resources.requests.storage grow-only-field
  - set: {spec: {backups: {pgbackrest: {restore: {enabled: true, repoName: repo1, options: [--stanza=db]}}}}}
    finds: deny spec.backups.pgbackrest.restore.options[0] operator-refuses-value
  - {set: {spec: {backups: {pgbackrest: {restore: {enabled: false, repoName: repo1, options: [--stanza=db]}}}}}}
  - set: {spec: &cloned {dataSource: {postgresCluster: {clusterName: old, repoName: repo1, options: [--stanza=db]}}}}
    finds: deny spec.dataSource.postgresCluster.options[0] operator-refuses-value
  - {set: {spec: *cloned, status: {conditions: [{type: PostgresDataInitialized, status: "True"}]}}}
  - set: {spec: {backups: {pgbackrest: {repoHost: &inverted {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}}}}
    finds: deny spec.backups.pgbackrest.repoHost.resources.requests.cpu request-over-limit
  - set: {spec: {backups: {pgbackrest: {repoHost: *inverted, repos: [{name: repo1, gcs: {bucket: vault}}]}}}}
    finds: warn spec.backups.pgbackrest.repoHost.resources.requests.cpu request-over-limit
  - set: {spec: {backups: {pgbackrest: {restore: {<<: *inverted, repoName: repo1}}}}}
    finds: warn spec.backups.pgbackrest.restore.resources.requests.cpu request-over-limit
  - {set: &configured {spec: {backups: {pgbackrest: {configuration: [{secret: {name: keys}}]}}}}, cluster: [{kind: Secret, metadata: {name: keys, namespace: shop}}]}
  - {set: *configured, cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}], finds: "warn spec.backups.pgbackrest.configuration[0].secret.name missing-reference"}
  - set: {spec: {dataSource: {postgresCluster: {clusterName: old, repoName: repo2}}}}
    files: [{apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: old, namespace: shop}, spec: {backups: {pgbackrest: {repos: [{name: repo1}]}}}}]
    finds: warn spec.dataSource.postgresCluster.repoName reference-mismatch
- good:
    apiVersion: postgres-operator.crunchydata.com/v1beta1
    kind: PGUpgrade
    metadata: {name: to-18, namespace: shop}
    spec: {postgresClusterName: orders, fromPostgresVersion: 17, toPostgresVersion: 18}
  edits:
  - {set: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}, finds: warn metadata.name name-too-long}
  - {set: {}, cluster: &orders [{apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: orders, namespace: shop}, spec: {postgresVersion: 17}}]}
  - {set: {spec: {postgresClusterName: stock}}, cluster: *orders, finds: warn spec.postgresClusterName missing-reference}
- good:
    apiVersion: postgres-operator.crunchydata.com/v1beta1
    kind: PGAdmin
    metadata: {name: console, namespace: shop}
    spec: {dataVolumeClaimSpec: *claim}
  edits:
  - {set: {spec: {serviceName: my.console}}, finds: deny spec.serviceName invalid-name}
  - {stored: {spec: {dataVolumeClaimSpec: *huge}}, set: {}, finds: warn spec.dataVolumeClaimSpec.resources.requests.storage grow-only-field}
  - {set: {spec: {users: [{username: a@example.com, passwordRef: {name: orders-pguser-orders, key: password}}]}}, files: *orders, cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}]}
  - {set: {spec: {users: [{username: a@example.com, passwordRef: {name: orders-pguser-orders, key: pass}}]}}, files: *orders, finds: "warn spec.users[0].passwordRef.key reference-mismatch"}
  - {set: {spec: {serverGroups: [{name: all, postgresClusterSelector: {matchLabels: {tier: gold}}}]}}, cluster: *orders, finds: "warn spec.serverGroups[0].postgresClusterSelector selector-matches-nothing"}
