- good:
    apiVersion: scylla.scylladb.com/v1
    kind: ScyllaCluster
    metadata: {name: orders, namespace: shop}
    spec:
      version: 2025.1.2
      datacenter:
        name: east
        racks: [{name: a, members: 3, storage: &disk {capacity: 100Gi}, resources: &size {limits: {cpu: 2, memory: 8Gi}}}]
  edits:
  - {set: {metadata: {name: orders-of-the-shop-in-the-north-of-america-live-x}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {version: latest}}, finds: warn spec.version operator-refuses-value}
  - {set: {spec: {version: 2025.1.0-rc1}}}
  - {set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: {capacity: 5Gi}, resources: *size}]}}}, finds: "warn spec.datacenter.racks[0].storage.capacity operator-refuses-value"}
  - {set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: {limits: {cpu: 8, memory: 4Gi}}}]}}}, finds: "warn spec.datacenter.racks[0].resources.limits.memory operator-refuses-value"}
  - {set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: &tiny {limits: {cpu: 200m, memory: 512Mi}}}]}}}, finds: "warn spec.datacenter.racks[0].resources.limits.memory operator-refuses-value"}
  - {set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: {limits: {cpu: 1500m, memory: 8Gi}}}]}}}}
  - {set: {spec: {developerMode: true, datacenter: {racks: [{name: a, members: 3, storage: {capacity: 5Gi}, resources: *tiny}]}}}}
  - set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, volumes: [{name: shared, emptyDir: {}}]}]}}}
    finds: warn spec.datacenter.racks[0].volumes[0].name ignored-field
  - set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, volumes: [{name: shared, emptyDir: {}}], volumeMounts: [{name: shared, mountPath: /x}]}]}}}
    finds: deny spec.datacenter.racks[0].volumes[0].name operator-refuses-value
  - set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, volumes: &volumes [{name: x, emptyDir: {}}], volumeMounts: &mounts [{name: x, mountPath: /x}]}]}}}
  - set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, volumes: *volumes, volumeMounts: *mounts, agentVolumeMounts: *mounts}]}}}
    finds: deny spec.datacenter.racks[0].volumes[0].name operator-refuses-value
  - set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, volumes: *volumes, volumeMounts: *mounts}, {name: b, members: 3, storage: *disk, resources: *size, volumes: *volumes, agentVolumeMounts: *mounts}]}}}
  - set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, volumes: *volumes, volumeMounts: [{name: x, mountPath: /var/lib/scylla}]}]}}}
    finds: deny spec.datacenter.racks[0].volumeMounts[0].mountPath operator-refuses-value
  - {stored: {}, set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: {capacity: 200Gi}, resources: *size}]}}}, finds: "deny spec.datacenter.racks[0].storage.capacity immutable-field"}
  - set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, volumes: [{name: x, emptyDir: {}}, &broken {name: spare, hostPath: {}}], volumeMounts: *mounts}]}}}
    finds: ["warn spec.datacenter.racks[0].volumes[1].hostPath.path invalid-volume", "warn spec.datacenter.racks[0].volumes[1].name ignored-field"]
  - set: {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, volumes: [*broken], volumeMounts: [{name: spare, mountPath: /x}]}]}}}
    finds: deny spec.datacenter.racks[0].volumes[0].hostPath.path invalid-volume
  - {set: &tuned {spec: {datacenter: {racks: [{name: a, members: 3, storage: *disk, resources: *size, scyllaConfig: tuning}]}}}, cluster: [{kind: ConfigMap, metadata: {name: tuning, namespace: shop}}]}
  - {set: *tuned, cluster: [{kind: ConfigMap, metadata: {name: other, namespace: shop}}], finds: "warn spec.datacenter.racks[0].scyllaConfig missing-reference"}
- good:
    apiVersion: scylla.scylladb.com/v1alpha1
    kind: ScyllaDBDatacenter
    metadata: {name: east, namespace: shop}
    spec:
      clusterName: orders
      rackTemplate: {nodes: 3, scyllaDB: {storage: *disk, resources: *size}}
      racks: [{name: a}]
  edits:
  - {set: {spec: {racks: [{name: a, scyllaDB: {resources: {requests: {cpu: 4}}}}]}}, finds: "deny spec.racks[0].scyllaDB.resources.requests.cpu operator-refuses-value"}
  - {set: {spec: {rackTemplate: {scyllaDB: {volumes: *volumes, volumeMounts: [{name: x, mountPath: /var/lib/scylla}]}}}}, finds: "deny spec.rackTemplate.scyllaDB.volumeMounts[0].mountPath operator-refuses-value"}
  - set: {spec: {racks: [{name: a, topologyLabelSelector: {pool: db}}]}}
    cluster: [{apiVersion: v1, kind: Node, metadata: {name: a, labels: {pool: web}}}]
  - set: {spec: {rackTemplate: &agent {scyllaDBManagerAgent: {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}}}
    finds: warn spec.rackTemplate.scyllaDBManagerAgent.resources.requests.cpu request-over-limit
  - set: {spec: {rackTemplate: *agent, scyllaDBManagerAgent: {image: agent}}}
    finds: deny spec.rackTemplate.scyllaDBManagerAgent.resources.requests.cpu request-over-limit
  - set: {spec: {rackTemplate: &placed {placement: {tolerations: [{value: db}]}}}}
    finds: deny spec.rackTemplate.placement.tolerations[0].operator invalid-toleration
  - set: {spec: {rackTemplate: *placed, racks: [{name: a, placement: {tolerations: [{operator: Exists}]}}]}}
    finds: warn spec.rackTemplate.placement.tolerations[0].operator invalid-toleration
