- good:
    apiVersion: ps.percona.com/v1
    kind: PerconaServerMySQL
    metadata: {name: orders, namespace: shop}
    spec:
      crVersion: 1.2.0
      mysql:
        clusterType: async
        size: 3
        image: percona/percona-server:8.4
        volumeSpec: {persistentVolumeClaim: {resources: {requests: {storage: 5Gi}}}}
      orchestrator: {enabled: true, size: 3, image: percona/percona-orchestrator:3.2.6}
      proxy: {haproxy: {enabled: true, size: 2, image: percona/haproxy:2.8}}
      toolkit: {image: percona/percona-toolkit:3.7.0}
      backup:
        enabled: true
        image: percona/percona-xtrabackup:8.4
        storages: {near: &bucket {type: s3, s3: {bucket: orders, credentialsSecret: keys}}}
  edits:
  - {set: {spec: {toolkit: null}}, finds: deny spec.toolkit.image operator-requires-field}
  - {set: {spec: {toolkit: null, upgradeOptions: {apply: recommended}}}}
  - {set: {spec: {toolkit: null, orchestrator: null, mysql: {clusterType: group-replication}}}}
  - {set: {spec: {backup: {image: null}}}, finds: deny spec.backup.image operator-requires-field}
  - {set: {spec: {backup: {enabled: false, image: null}}}}
  - {set: {spec: {backup: {schedule: [{name: every night, schedule: "0 2 * * *", storageName: near}]}}}, finds: "deny spec.backup.schedule[0].name invalid-name"}
  - {set: {spec: {backup: {schedule: [{name: nightly, schedule: "0 2 * * *", storageName: far}]}}}, finds: "deny spec.backup.schedule[0].storageName operator-refuses-value"}
  - {set: {spec: {backup: {storages: {off_site: *bucket}, schedule: [{name: nightly, schedule: "0 2 * * *", storageName: off_site}]}}}, finds: "warn spec.backup.schedule[0].storageName invalid-name"}
  - {set: {spec: {backup: {storages: {near: {type: filesystem}}}}}, finds: warn spec.backup.storages.near.type operator-refuses-value}
  - {set: {spec: {mysql: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}}}}
  - {set: {spec: {mysql: {sidecars: [{name: mysql}]}}}, finds: "warn spec.mysql.sidecars[0].name operator-refuses-value"}
  - {set: {spec: {mysql: {sidecars: [{name: tail}]}}}, finds: "deny spec.mysql.sidecars[0].image invalid-container"}
  - {set: {spec: {mysql: {volumeSpec: {emptyDir: {}}}}}, finds: deny spec.mysql.volumeSpec.emptyDir operator-refuses-value}
  - {set: {spec: {enableVolumeExpansion: true, storageScaling: {enableVolumeScaling: false}}}, finds: warn spec.enableVolumeExpansion operator-refuses-value}
  - {stored: {}, set: {spec: {mysql: {volumeSpec: {persistentVolumeClaim: {resources: {requests: {storage: 9Gi}}}}}}}, finds: warn spec.mysql.volumeSpec.persistentVolumeClaim.resources.requests.storage immutable-field}
  - {set: {spec: {mysql: {sidecars: [&tail {name: tail, image: busybox}, *tail]}}}, finds: "warn spec.mysql.sidecars[1].name invalid-container"}
  - {set: {spec: {pmm: {resources: &inverted {requests: {cpu: 2}, limits: {cpu: 1}}}}}, finds: warn spec.pmm.resources.requests.cpu request-over-limit}
  - {set: {spec: {proxy: {router: {resources: *inverted}}}}, finds: warn spec.proxy.router.resources.requests.cpu request-over-limit}
  - {set: {spec: {orchestrator: {resources: *inverted}}}, finds: deny spec.orchestrator.resources.requests.cpu request-over-limit}
  - {set: {spec: {orchestrator: {resources: *inverted}, mysql: {clusterType: null}}}, finds: warn spec.orchestrator.resources.requests.cpu request-over-limit}
  - {set: {spec: {secretsName: logins}}, cluster: &keys [{kind: Secret, metadata: {name: keys, namespace: shop}, stringData: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: b}}]}
  - {set: {spec: {backup: {storages: {near: {s3: {credentialsSecret: vault}}}}}}, cluster: *keys, finds: warn spec.backup.storages.near.s3.credentialsSecret missing-reference}
- good:
    apiVersion: ps.percona.com/v1
    kind: PerconaServerMySQLBackup
    metadata: {name: sunday, namespace: shop}
    spec: {clusterName: orders, storageName: near}
  edits:
  - {set: {metadata: {name: the-backup-of-all-orders-that-was-taken-just-before-the-big-upgrade}}, finds: deny metadata.name name-too-long}
  - {set: {}, cluster: &orders [{apiVersion: ps.percona.com/v1, kind: PerconaServerMySQL, metadata: &named {name: orders, namespace: shop}, spec: {backup: {enabled: true, storages: {near: *bucket}}}}]}
  - {set: {spec: {storageName: far}}, cluster: *orders, finds: warn spec.storageName reference-mismatch}
  - {set: {}, cluster: [{apiVersion: ps.percona.com/v1, kind: PerconaServerMySQL, metadata: *named, spec: {backup: {storages: {near: *bucket}}}}], finds: warn spec.clusterName reference-mismatch}
- good:
    apiVersion: ps.percona.com/v1
    kind: PerconaServerMySQLRestore
    metadata: {name: monday, namespace: shop}
    spec: {clusterName: orders, backupName: sunday}
  edits:
  - {set: {spec: {pitr: {type: date}}}, finds: deny spec.pitr.date operator-requires-field}
  - {set: {spec: {pitr: {type: gtid}}}, finds: deny spec.pitr.gtid operator-requires-field}
  - {set: {spec: {pitr: {type: date, date: "2026-01-05 10:00:00"}}}}
  - {set: {}, cluster: *orders}
  - {set: {spec: {clusterName: stock}}, cluster: *orders, finds: warn spec.clusterName missing-reference}
