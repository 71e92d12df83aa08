- good:
    apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDB
    metadata: {name: notes, namespace: shop}
    spec:
      crVersion: 1.22.0
      image: percona/percona-server-mongodb:7.0.24
      replsets:
      - {name: rs0, size: 3, volumeSpec: &disk {persistentVolumeClaim: {resources: {requests: {storage: 5Gi}}}}}
      backup:
        enabled: true
        image: percona/percona-backup-mongodb:2.11.0
        storages: {near: &bucket {type: s3, s3: {bucket: notes}}}
  edits:
  - {set: {spec: {replsets: [{name: rs0, size: 2, volumeSpec: *disk}]}}, finds: "deny spec.replsets[0].size operator-refuses-value"}
  - {set: {spec: {unsafeFlags: {replsetSize: true}, replsets: [{name: rs0, size: 2, volumeSpec: *disk}]}}}
  - {set: {spec: {backup: {storages: {far: *bucket}}}}, finds: deny spec.backup.storages operator-requires-field}
  - {set: {spec: {backup: {storages: {far: *bucket, near: {main: true}}}}}}
  - {set: {spec: {backup: {storages: {near: {main: false}}}}}}
  - {set: {spec: {backup: {storages: null}}}}
  - {set: {spec: {backup: {enabled: false, storages: {far: *bucket}}}}}
  - {set: {spec: {crVersion: 1.19.0, backup: {pitr: {enabled: true}}}}}
  - {set: {spec: {crVersion: 1.19.0, backup: {pitr: {enabled: true}, storages: {far: *bucket}}}}, finds: warn spec.backup.pitr.enabled operator-refuses-value}
  - {set: {spec: {backup: {storages: {near: {type: S3}}}}}, finds: warn spec.backup.storages.near.type operator-refuses-value}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, terminationGracePeriodSeconds: 5}]}}, finds: "deny spec.replsets[0].terminationGracePeriodSeconds operator-refuses-value"}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, arbiter: {enabled: false, size: 1, terminationGracePeriodSeconds: 5}}]}}}
  - {set: {spec: {sharding: {enabled: false, mongos: {size: 2, terminationGracePeriodSeconds: 5}}}}}
  - {set: {spec: {upgradeOptions: {schedule: "0 0 2 * * *"}}}, finds: warn spec.upgradeOptions.schedule operator-refuses-value}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, configuration: "net:\n  tls:\n    mode: requireTLS\n"}]}}, finds: "warn spec.replsets[0].configuration operator-refuses-value"}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, storage: {engine: inMemory}, configuration: "security:\n  enableEncryption: true\n"}]}}, finds: "warn spec.replsets[0].storage.engine operator-refuses-value"}
  - {set: {spec: {users: [{name: ann@example.com, roles: &read [{name: read, db: notes}]}]}}, finds: "warn spec.users[0].name invalid-name"}
  - {set: {spec: {users: [{name: ann@example.com, db: $external, roles: *read}]}}}
  - {set: {spec: {users: [{name: app, db: a, roles: *read}, {name: app, db: b, roles: []}]}}, finds: ["warn spec.users[1].name operator-refuses-value", "warn spec.users[1].roles operator-requires-field"]}
  - {set: {spec: {roles: [{role: ops, db: admin, privileges: [{actions: [find], resource: {db: a, cluster: true}}]}]}}, finds: "warn spec.roles[0].privileges[0].resource.cluster operator-refuses-value"}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, expose: {enabled: true, type: ClusterIP, externalTrafficPolicy: Local}}]}}, finds: "warn spec.replsets[0].expose.externalTrafficPolicy operator-refuses-value"}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, expose: {enabled: true, exposeType: NodePort, externalTrafficPolicy: Local}}]}}}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: {emptyDir: {}, persistentVolumeClaim: {resources: {requests: {storage: 5Gi}}}}}]}}, finds: "warn spec.replsets[0].volumeSpec.emptyDir ignored-field"}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, sidecars: [{name: backup-agent, image: busybox}]}]}}, finds: "deny spec.replsets[0].sidecars[0].name operator-refuses-value"}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, topologySpreadConstraints: [{maxSkew: 0, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}]}}}
  - {set: {spec: {replsets: [{name: rs0, size: 3, volumeSpec: *disk, sidecars: [{name: mongod}]}]}}, finds: "warn spec.replsets[0].sidecars[0].name operator-refuses-value"}
  - {set: {spec: {enableVolumeExpansion: true, storageScaling: {enableVolumeScaling: false}}}, finds: warn spec.enableVolumeExpansion operator-refuses-value}
  - {set: {spec: {pmm: {image: pmm, resources: &inverted {requests: {cpu: 2}, limits: {cpu: 1}}}}}, finds: warn spec.pmm.resources.requests.cpu request-over-limit}
  - {set: {spec: {pmm: {enabled: true, image: pmm, resources: *inverted}}}, finds: deny spec.pmm.resources.requests.cpu request-over-limit}
  - {set: {spec: {sharding: {enabled: true, configsvrReplSet: {size: 3, volumeSpec: *disk}, mongos: {size: 2, sidecars: [{name: mongos}]}}}}}
  - {set: {spec: {secrets: {users: logins, ssl: certificate, encryptionKey: data-key}}}, cluster: &secrets [{kind: Secret, metadata: {name: other, namespace: shop}}]}
  - {set: {spec: {unmanaged: true, updateStrategy: OnDelete, secrets: {users: logins}}}, cluster: *secrets, finds: warn spec.secrets.users missing-reference}
  - {set: &keyed {spec: {backup: {storages: {near: {s3: {credentialsSecret: keys}}}}}}, cluster: *secrets, finds: warn spec.backup.storages.near.s3.credentialsSecret missing-reference}
  - {set: *keyed, cluster: [{kind: Secret, metadata: {name: keys, namespace: shop}, stringData: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: b}}]}
  - set: {spec: {users: [{name: app, roles: *read, passwordSecretRef: {name: app}}]}}
    files: [{kind: Secret, metadata: {name: app, namespace: shop}, stringData: {pass: a}}]
    finds: warn spec.users[0].passwordSecretRef.name reference-mismatch
- good:
    apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBRestore
    metadata: {name: monday, namespace: shop}
    spec: {clusterName: notes, backupName: sunday}
  edits:
  - {set: {spec: {backupName: null}}, finds: deny spec.backupName operator-requires-field}
  - {set: {}, cluster: [&sunday {apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDBBackup, metadata: {name: sunday, namespace: shop}}]}
  - {set: {spec: {backupName: friday}}, cluster: [*sunday], finds: warn spec.backupName missing-reference}
  - {set: {spec: {backupName: friday}, status: {state: ready}}, cluster: [*sunday]}
- good:
    apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDBBackup
    metadata: {name: sunday, namespace: shop}
    spec: {clusterName: notes, storageName: near}
  edits:
  - {set: {spec: {storageName: null}}, finds: deny spec.storageName operator-requires-field}
  - {set: {spec: {storageName: null, type: external, volumeSnapshotClass: disks}}}
  - {set: {}, cluster: &notes [{apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB, metadata: {name: notes, namespace: shop}, spec: {backup: {storages: {near: *bucket}}}}]}
  - {set: {spec: {clusterName: diary}}, cluster: *notes, finds: warn spec.clusterName missing-reference}
  - {set: {spec: {storageName: far}}, cluster: *notes, finds: warn spec.storageName reference-mismatch}
