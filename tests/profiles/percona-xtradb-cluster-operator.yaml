- good:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {name: orders, namespace: shop}
    spec:
      crVersion: 1.19.0
      pxc:
        size: 3
        image: percona/percona-xtradb-cluster:8.0
        volumeSpec: &disk {persistentVolumeClaim: {resources: {requests: {storage: 5Gi}}}}
      haproxy: {enabled: true, size: 2, image: percona/haproxy:2.8}
      backup:
        image: percona/percona-xtrabackup:8.0
        storages: {far: {type: s3, s3: {bucket: orders, credentialsSecret: keys}}}
  edits:
  - {set: {metadata: {name: orders-of-the-whole-shop}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {pxc: {size: 1}}}, finds: deny spec.pxc.size operator-refuses-value}
  - {set: {spec: {pxc: {size: 1}, unsafeFlags: {pxcSize: true}}}}
  - {set: {spec: {backup: {storages: {near: {type: filesystem, volume: *disk}}, pitr: {enabled: true, storageName: near}}}}, finds: deny spec.backup.pitr.storageName operator-refuses-value}
  - {set: {spec: {backup: {storages: {near: {type: filesystem, volume: *disk}}, pitr: {enabled: true, storageName: far}}}}}
  - {set: {spec: {pxc: {configuration: &sized "[mysqld]\ninnodb_buffer_pool_size={{containerMemoryLimit / 2}}\n"}}}, finds: deny spec.pxc.resources.limits.memory operator-requires-field}
  - {set: {spec: {pxc: {configuration: *sized, resources: {limits: {memory: 2Gi}}}}}}
  - {set: {spec: {haproxy: {configuration: "maxconn {{containerMemoryLimit / 65536}}"}}}, finds: deny spec.haproxy.resources.limits.memory operator-requires-field}
  - {set: {spec: {tls: {caValidityDuration: 1000h}}}, finds: deny spec.tls.certValidityDuration operator-refuses-value}
  - {set: {spec: {tls: {certValidityDuration: 87600h}}}, finds: deny spec.tls.certValidityDuration operator-refuses-value}
  - {set: {spec: {tls: {certValidityDuration: 8760h}}}}
  - {set: {spec: {upgradeOptions: {schedule: nightly}}}, finds: warn spec.upgradeOptions.schedule operator-refuses-value}
  - {set: {spec: {haproxy: {exposePrimary: {type: NodePort, loadBalancerSourceRanges: [10.0.0.0/8]}}}}, finds: deny spec.haproxy.exposePrimary.loadBalancerSourceRanges operator-refuses-value}
  - {set: {spec: {haproxy: {exposePrimary: {type: LoadBalancer, loadBalancerSourceRanges: [10.0.0.0/8]}}}}}
  - {set: {spec: {pxc: {topologySpreadConstraints: [{maxSkew: 0, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}}}}
  - {set: {spec: {pxc: {sidecars: [{name: pxc}]}}}, finds: "warn spec.pxc.sidecars[0].name operator-refuses-value"}
  - {set: {spec: {pxc: {sidecars: [{name: tail}]}}}, finds: "deny spec.pxc.sidecars[0].image invalid-container"}
  - {set: {spec: {pxc: {volumeSpec: {hostPath: {path: /data}}}}}, finds: warn spec.pxc.volumeSpec.hostPath ignored-field}
  - set: {spec: {pxc: {volumeSpec: {persistentVolumeClaim: null, emptyDir: {}}}, backup: {serviceAccountName: backups}}}
    cluster: [{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop}}]
    finds: warn spec.backup.serviceAccountName missing-reference
  - {set: {spec: {proxysql: {resources: &inverted {requests: {cpu: 2}, limits: {cpu: 1}}}}}, finds: warn spec.proxysql.resources.requests.cpu request-over-limit}
  - {set: {spec: {haproxy: {resources: *inverted}}}, finds: deny spec.haproxy.resources.requests.cpu request-over-limit}
  - {set: {spec: {haproxy: {sidecars: [{name: pxc-monit}]}}}}
  - {set: {spec: {secretsName: logins}}, cluster: &keys [{kind: Secret, metadata: {name: keys, namespace: shop}, stringData: {AWS_ACCESS_KEY_ID: a, AWS_SECRET_ACCESS_KEY: b}}]}
  - {set: {spec: {users: [{name: app, passwordSecretRef: {name: app}}]}}, cluster: *keys, finds: "warn spec.users[0].passwordSecretRef.name missing-reference"}
  - {set: {spec: {tls: {issuerConf: {name: inhouse, kind: ClusterIssuer}}}}, cluster: &issuers [{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: inhouse}}]}
  - {set: {spec: {tls: {issuerConf: {name: public, kind: ClusterIssuer}}}}, cluster: *issuers, finds: warn spec.tls.issuerConf.name missing-reference}
- good:
    apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBClusterRestore
    metadata: {name: monday, namespace: shop}
    spec: {pxcCluster: orders, backupSource: {destination: pvc/xb-sunday, storageName: near}}
  edits:
  - {set: {spec: {pitr: {type: latest, backupSource: {storageName: far}}}}, finds: deny spec.pitr operator-refuses-value}
  - {set: {spec: {backupName: sunday}}, finds: deny spec.backupName operator-refuses-value}
- good: {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBClusterBackup, metadata: {name: sunday, namespace: shop}, spec: {pxcCluster: orders, storageName: far}}
  edits:
  - {set: {}, cluster: &orders [{apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, metadata: {name: orders, namespace: shop}, spec: {backup: {storages: {far: {type: s3}}}}}]}
  - {set: {spec: {pxcCluster: stock}}, cluster: *orders, finds: warn spec.pxcCluster missing-reference}
  - {set: {spec: {storageName: near}}, cluster: *orders, finds: warn spec.storageName reference-mismatch}
