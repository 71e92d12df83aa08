- good:
    apiVersion: ceph.rook.io/v1
    kind: CephCluster
    metadata: {name: ceph, namespace: storage}
    spec:
      cephVersion: {image: "registry.example.com/ceph/ceph:v19.2.3"}
      dataDirHostPath: /var/lib/rook
      mon: {count: 3}
      storage: {useAllNodes: true, deviceFilter: ^sdb}
  edits:
  - {set: {spec: {cephVersion: {image: "ceph/ceph:v18.2.0"}}}, cluster: &runs-18 [{kind: Deployment, metadata: {name: rook-ceph-operator, namespace: rook-ceph}, spec: {template: {spec: {containers: [{name: rook-ceph-operator, image: "rook/ceph:v1.14.0", args: [ceph, operator]}]}}}}]}
  - {set: {spec: {cephVersion: {image: "ceph/ceph:v19.2.0"}}}, cluster: *runs-18, finds: deny spec.cephVersion.image operator-refuses-value}
  - {set: {spec: {cephVersion: {image: "ceph/ceph:v19.2.0"}}}, cluster: &runs-19 [{kind: Deployment, metadata: {name: rook-ceph-operator, namespace: rook-ceph}, spec: {template: {spec: {containers: [{name: rook-ceph-operator, image: "rook/ceph:v1.18.0", args: [ceph, operator]}]}}}}]}
  - {set: {spec: {cephVersion: {image: "ceph/ceph:v20.2.0"}}}, cluster: *runs-19, finds: deny spec.cephVersion.image operator-refuses-value}
  - {set: {spec: {cephVersion: {image: "ceph/ceph:v20.2.0"}}}, cluster: &runs-20 [{kind: Deployment, metadata: {name: rook-ceph-operator, namespace: rook-ceph}, spec: {template: {spec: {containers: [{name: rook-ceph-operator, image: "rook/ceph:v1.20.0", args: [ceph, operator]}]}}}}]}
  - {set: {spec: {cephVersion: {image: "ceph/ceph:v21.2.0"}}}, cluster: *runs-20, finds: deny spec.cephVersion.image operator-refuses-value}
  - {set: {spec: {dataDirHostPath: null}}, finds: deny spec.dataDirHostPath operator-requires-field}
  - {set: {spec: {dataDirHostPath: null, external: {enable: true}}}, finds: deny spec.dataDirHostPath operator-requires-field}
  - {set: {spec: {dataDirHostPath: null, cephVersion: null, external: {enable: true}}}}
  - {set: {spec: {mon: {allowMultiplePerNode: true}, network: {provider: host}}}, finds: deny spec.mon.allowMultiplePerNode operator-refuses-value}
  - {set: {spec: {mon: {allowMultiplePerNode: true}, network: {hostNetwork: true}}}, finds: deny spec.mon.allowMultiplePerNode operator-refuses-value}
  - {set: {spec: {mon: {allowMultiplePerNode: true}}}}
  - {set: {spec: {mgr: {modules: [{name: prometheus, enabled: true}]}}}, finds: "warn spec.mgr.modules[0].name operator-refuses-value"}
  - {set: {spec: {storage: {deviceFilter: null}}}, finds: warn spec.storage.useAllDevices operator-refuses-value}
  - {set: {spec: {storage: {deviceFilter: ^/dev/sdb}}}, finds: warn spec.storage.deviceFilter operator-refuses-value}
  - {set: {spec: {storage: {deviceFilter: null, devices: [{name: "sd[b-d]"}]}}}, finds: "warn spec.storage.devices[0].name operator-refuses-value"}
  - {set: {spec: {storage: {deviceFilter: null, devices: [{name: /dev/sdb, config: {databaseSizeMB: "2048"}}]}}}}
  - {set: {spec: {storage: {config: {databaseSizeMB: 2Gi}}}}, finds: warn spec.storage.config.databaseSizeMB operator-refuses-value}
  - {set: {spec: {storage: {config: {encrypted: "true"}}}}, finds: warn spec.storage.config.encrypted operator-refuses-value}
  - {set: {spec: {placement: {osds: {tolerations: [{operator: Exists}]}}}}, finds: warn spec.placement.osds operator-refuses-value}
  - {set: {spec: {resources: {monitor: {limits: {memory: 2Gi}}}}}, finds: warn spec.resources.monitor operator-refuses-value}
  - {set: {spec: {resources: {osd-nvme: {limits: {memory: 8Gi}}}}}}
  - {set: {spec: {resources: {mgr: {limits: {memory: 256Mi}}}}}, finds: warn spec.resources.mgr.limits.memory operator-refuses-value}
  - stored: {spec: {storage: {storageClassDeviceSets: [{name: a, count: 3, volumeClaimTemplates: &claims [{spec: {volumeMode: Block, accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}}]}]}}}
    set: {spec: {storage: {storageClassDeviceSets: [{name: a, count: 2, volumeClaimTemplates: *claims}]}}}
    finds: warn spec.storage.storageClassDeviceSets[0].count grow-only-field
- good:
    apiVersion: ceph.rook.io/v1
    kind: CephBlockPool
    metadata: {name: bulk, namespace: storage}
    spec: {erasureCoded: {dataChunks: 2, codingChunks: 1}}
  edits:
  - {set: {spec: {replicated: {size: 3}}}, finds: deny spec.erasureCoded operator-refuses-value}
  - {stored: {}, set: {spec: {erasureCoded: {dataChunks: 4}}}, finds: warn spec.erasureCoded.dataChunks immutable-field}
- good:
    apiVersion: ceph.rook.io/v1
    kind: CephFilesystem
    metadata: {name: files, namespace: storage}
    spec: {metadataPool: {replicated: {size: 3}}, dataPools: [{name: a, replicated: {size: 3}}], metadataServer: {activeCount: 1}}
  edits:
  - {set: {spec: {dataPools: &coded [{name: b, erasureCoded: {dataChunks: 2, codingChunks: 1}}]}}, finds: "deny spec.dataPools[0].erasureCoded operator-refuses-value"}
  - {stored: {status: {phase: Ready}}, set: {spec: {dataPools: *coded}, status: {phase: Ready}}}
  - {set: {spec: {dataPools: [{name: "", replicated: {size: 3}}, {name: "", replicated: {size: 3}}]}}}
- good:
    apiVersion: ceph.rook.io/v1
    kind: CephObjectStore
    metadata: {name: objects, namespace: storage}
    spec: {metadataPool: {replicated: {size: 3}}, dataPool: {replicated: {size: 3}}, gateway: {port: 80, instances: 1}}
  edits:
  - {set: {spec: {gateway: {port: null}}}, finds: deny spec.gateway.port operator-refuses-value}
  - set: {spec: {sharedPools: &twice {poolPlacements: [&placement {name: a, metadataPoolName: m, dataPoolName: d}, *placement]}}}
    finds: deny spec.sharedPools.poolPlacements[1].name operator-refuses-value
  - {set: {spec: {sharedPools: *twice, gateway: {externalRgwEndpoints: [{hostname: s3.example.com}]}}}}
- good:
    apiVersion: ceph.rook.io/v1
    kind: CephObjectZone
    metadata: {name: east, namespace: storage}
    spec: {zoneGroup: world, metadataPool: {replicated: {size: 3}}, dataPool: {replicated: {size: 3}}}
  edits:
  - {set: {spec: {dataPool: {replicated: {size: 1, requireSafeReplicaSize: true}}}}, finds: deny spec.dataPool.replicated.size operator-refuses-value}
- good:
    apiVersion: ceph.rook.io/v1
    kind: CephClient
    metadata: {name: backup, namespace: storage}
    spec: {caps: {mon: allow r}}
  edits:
  - {set: {metadata: {name: rgw-backup}}, finds: deny metadata.name operator-refuses-value}
  - {set: {metadata: {name: admin}, spec: {name: backup}}}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: rook-ceph-operator, namespace: storage}
    spec: {template: {spec: {containers: [{name: rook-ceph-operator, image: "rook/ceph:v1.20.6", resources: {limits: {memory: 512Mi}}}]}}}
  edits:
  - set: {spec: {template: {spec: {containers: [{name: rook-ceph-operator, image: "rook/ceph:v1.20.6", resources: {limits: {memory: 256Mi}}}]}}}}
    finds: warn spec.template.spec.containers[0].resources.limits.memory operator-memory
- good: &reader {apiVersion: ceph.rook.io/v1, kind: CephObjectStoreUser, metadata: {name: reader, namespace: ceph}, spec: {store: files}}
  edits:
  - {set: {}, cluster: &stores [{apiVersion: ceph.rook.io/v1, kind: CephObjectStore, metadata: {name: files, namespace: ceph}, spec: {gateway: {port: 80}}}]}
  - {set: {spec: {store: photos}}, cluster: *stores, finds: warn spec.store missing-reference}
- good: {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, metadata: {name: disks, namespace: ceph}, spec: {replicated: {size: 3}}}
  edits:
  - {set: {}, cluster: [&ceph {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {name: main, namespace: ceph}, spec: {dashboard: {enabled: true}}}]}
  - {set: {metadata: {namespace: shop}}, cluster: [*ceph, {<<: *ceph, metadata: {name: spare, namespace: lab}}], finds: warn metadata.name missing-reference}
- good: {apiVersion: v1, kind: Pod, metadata: {name: gallery, namespace: ceph}, spec: {containers: [{name: app, image: "gallery:1", envFrom: [{secretRef: {name: photos}}]}]}}
  edits:
  - {set: {}, cluster: [&unrelated {kind: Secret, metadata: {name: other, namespace: ceph}}, {apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucketClaim, metadata: {name: photos, namespace: ceph}, spec: {storageClassName: buckets}}]}
  - {set: {}, cluster: [*unrelated], finds: "warn spec.containers[0].envFrom[0].secretRef.name missing-reference"}
- good: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: watch, namespace: ceph}, spec: {selector: {matchLabels: {app: rook-ceph-mgr}}, endpoints: [{port: http-metrics}]}}
  edits:
  - {set: {}, cluster: &services [*ceph, {kind: Service, metadata: {name: other, namespace: ceph}}]}
  - {set: {spec: {selector: {matchLabels: {team: sales}}}}, cluster: *services, finds: warn spec.selector selector-matches-nothing}
  - {set: {spec: {endpoints: [{port: https-dashboard}]}}, cluster: *services, finds: "warn spec.endpoints[0].port reference-mismatch"}
