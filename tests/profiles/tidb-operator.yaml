- good:
    apiVersion: pingcap.com/v1alpha1
    kind: TidbCluster
    metadata: {name: orders, namespace: shop}
    spec:
      version: v8.5.0
      pd: {replicas: 3, requests: {storage: 1Gi}, config: {}}
      tikv: {replicas: 3, requests: {storage: 10Gi}, config: {}}
      tidb: {replicas: 2, config: {}}
  edits:
  - {set: {spec: {pump: {replicas: 1}}}, finds: deny spec.pump.requests.storage operator-requires-field}
  - {set: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa-x}, spec: {tiproxy: {replicas: 1}}}, finds: deny metadata.name name-too-long}
  - {set: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}, spec: {tiproxy: {replicas: 0}}}}
  - {set: {spec: {pd: {replicas: 0}}}, finds: warn spec.pd.replicas operator-refuses-value}
  - {set: {spec: {pd: null, cluster: {name: main}}}}
  - {stored: {}, set: {spec: {tikv: {replicas: 2}}}, finds: warn spec.tikv.replicas grow-only-field}
  - {stored: {spec: {tikv: {replicas: 5}}}, set: {}}
  - {set: {spec: {pdms: [{name: tso, replicas: 1}]}}, finds: warn spec.pdms ignored-field}
  - {set: {spec: {tidb: {additionalVolumeMounts: [{name: logs, mountPath: /logs}]}}}, finds: "warn spec.tidb.additionalVolumeMounts[0].name operator-refuses-value"}
  - {set: {spec: {tidb: {storageVolumes: [&logs {name: logs, storageSize: 1Gi}], additionalVolumeMounts: [{name: tidb-logs, mountPath: /logs}]}}}}
  - {set: {spec: {tikv: {initContainers: [{name: prepare, image: "tools:1", volumeMounts: [{name: tikv, mountPath: /data}]}]}}}}
  - {stored: {spec: {tidb: {storageVolumes: [*logs]}}}, set: {spec: {tidb: {storageVolumes: [{name: logs, storageSize: 2Gi}]}}}}
  - {set: {spec: {tidb: {service: {loadBalancerSourceRanges: [10.0.0.1]}}}}, finds: "deny spec.tidb.service.loadBalancerSourceRanges[0] operator-refuses-value"}
  - set: {spec: {tidb: {storageVolumes: [{name: scratch, storageSize: 2Gi, mountPath: /sort}, {name: scratch, storageSize: 2Gi, mountPath: /import}]}}}
    finds: "warn spec.tidb.storageVolumes[1].name operator-refuses-value"
  - {set: {spec: {pd: {mode: ms}, pdms: [{name: tso, replicas: 1, requests: {storage: 2Gi}, limits: {storage: 1Gi}}]}}}
  - {set: {spec: {tikv: {logTailer: &inverted {requests: {cpu: 2}, limits: {cpu: 1}}}}}, finds: warn spec.tikv.logTailer.requests.cpu request-over-limit}
  - {set: {spec: {tikv: {logTailer: *inverted, separateRaftLog: true}}}, finds: deny spec.tikv.logTailer.requests.cpu request-over-limit}
  - {set: &secured {spec: {tidb: {tlsClient: {enabled: true}}}}, cluster: [{kind: Secret, metadata: {name: orders-tidb-server-secret, namespace: shop}}]}
  - {set: *secured, cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}], finds: warn spec.tidb.tlsClient.enabled missing-reference}
- good: {apiVersion: pingcap.com/v1alpha1, kind: TidbMonitor, metadata: &meta {name: orders, namespace: shop}, spec: {clusters: [{name: orders}], prometheus: {retentionTime: 15d}}}
  edits:
  - {set: {spec: {clusters: null}}, finds: deny spec.clusters operator-requires-field}
  - {set: {spec: {clusters: null, dm: {clusters: [{name: sync}]}}}}
  - {set: {spec: {prometheus: {retentionTime: "15"}}}, finds: deny spec.prometheus.retentionTime operator-refuses-value}
- good: {apiVersion: pingcap.com/v1alpha1, kind: TidbDashboard, metadata: *meta, spec: {clusters: [{name: orders}], requests: {storage: 1Gi}}}
  edits:
  - {set: {spec: {requests: null}}, finds: deny spec.requests.storage operator-requires-field}
- good: {apiVersion: pingcap.com/v1alpha1, kind: TidbNGMonitoring, metadata: *meta, spec: {clusters: [{name: orders}], ngMonitoring: {requests: {storage: 1Gi}}}}
  edits:
  - {set: {spec: {ngMonitoring: {requests: null}}}, finds: deny spec.ngMonitoring.requests.storage operator-requires-field}
- good: {apiVersion: pingcap.com/v1alpha1, kind: Backup, metadata: *meta, spec: &job {br: {cluster: orders}, s3: {provider: aws, bucket: vault}}}
  edits:
  - {set: {spec: {s3: null}}, finds: deny spec.s3 operator-requires-field}
  - {set: {spec: {s3: null, gcs: {projectId: shop}}}, finds: deny spec.gcs.bucket operator-requires-field}
  - {set: {spec: {s3: {provider: ceph, endpoint: "https://store.example.com"}}}, finds: deny spec.s3.endpoint operator-refuses-value}
  - {set: {spec: {s3: null, local: {volume: {name: nfs, emptyDir: {}}, volumeMount: {name: disk, mountPath: /b}}}}, finds: deny spec.local.volumeMount.name operator-refuses-value}
  - {set: {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}, spec: {backupMode: log}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {gcs: {projectId: shop}, local: {volume: {name: nfs, emptyDir: {}}, volumeMount: {name: disk, mountPath: /b}}}}}
  - {set: {}, cluster: &orders [{apiVersion: pingcap.com/v1alpha1, kind: TidbCluster, metadata: *meta}]}
  - {set: {spec: {br: {clusterNamespace: db}}}, files: *orders, finds: warn spec.br.cluster missing-reference}
  - {set: {spec: {s3: {secretName: keys}}}, files: [{kind: Secret, metadata: {name: keys, namespace: shop}, stringData: {access_key: x, AWS_SECRET_ACCESS_KEY: x}}], finds: warn spec.s3.secretName reference-mismatch}
- good: {apiVersion: pingcap.com/v1alpha1, kind: Restore, metadata: *meta, spec: *job}
  edits:
  - {set: {spec: {restoreMode: pitr}}, finds: deny spec.pitrFullBackupStorageProvider.s3 operator-requires-field}
  - {set: {spec: {restoreMode: pitr, logRestoreStartTs: "400"}}}
- good: {apiVersion: pingcap.com/v1alpha1, kind: BackupSchedule, metadata: *meta, spec: {schedule: "0 2 * * *", maxReservedTime: 168h, backupTemplate: *job}}
  edits:
  - {set: {spec: {maxReservedTime: 7d}}, finds: deny spec.maxReservedTime operator-refuses-value}
  - {set: {spec: {schedule: "0 0 2 * * *"}}, finds: deny spec.schedule operator-refuses-value}
  - {set: {spec: {pause: true, schedule: "0 0 2 * * *", backupTemplate: {s3: {bucket: null}}}}}
  - {set: {spec: {schedule: "", logBackupTemplate: *job, backupTemplate: {s3: {bucket: null}}}}}
  - {set: {spec: {maxBackups: 5}}, finds: warn spec.maxBackups ignored-field}
  - set: {spec: {backupTemplate: {s3: {bucket: null, endpoint: store.example.com}}}}
    finds: [deny spec.backupTemplate.s3.bucket operator-requires-field, deny spec.backupTemplate.s3.endpoint operator-refuses-value]
- good: {apiVersion: apps/v1, kind: Deployment, metadata: {name: operator, namespace: ops}, spec: {selector: {matchLabels: {app: op}}, template: {metadata: {labels: {app: op}}, spec: {containers: [{name: tidb-operator, image: "pingcap/tidb-operator:v1.6.0", command: [tidb-controller-manager, -cluster-scoped=true, -v=2, -leader-resource-lock=leases]}]}}}}
  edits:
  - set: {spec: {template: {spec: {containers: [{name: tidb-operator, image: "pingcap/tidb-operator:v1.5.5", command: [tidb-controller-manager, -leader-resource-lock=leases]}]}}}}
    finds: "deny spec.template.spec.containers[0].command[1] operator-argument"
  - set: {spec: {template: {spec: {containers: [{name: tidb-operator, image: "pingcap/tidb-operator:v1.2.4"}]}}}}
    cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.22.3}}}]
    finds: "deny spec.template.spec.containers[0].image operator-kubernetes-version"
  - set: {spec: {template: {spec: {containers: [{name: tidb-operator, image: "pingcap/tidb-operator:v1.0.1"}]}}}}
    cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.22.3}}}]
    finds: "deny spec.template.spec.containers[0].image operator-kubernetes-version"
  - set: {spec: {template: {spec: {containers: [{name: tidb-operator, image: "pingcap/tidb-operator:v1.3.0"}]}}}}
    cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.22.3}}}]
