- good:
    apiVersion: cluster.redpanda.com/v1alpha2
    kind: Redpanda
    metadata: {name: events, namespace: streams}
    spec:
      clusterSpec:
        resources: {cpu: {cores: 2}, memory: {container: {min: 4Gi, max: 5Gi}}}
        storage: {persistentVolume: {size: 20Gi}}
        auth: {sasl: {enabled: true, secretRef: superusers}}
  edits:
  - {set: {spec: {clusterSpec: {resources: {memory: {container: {min: 6Gi}}}}}}, finds: deny spec.clusterSpec.resources.memory.container.min operator-refuses-value}
  - {set: {spec: {clusterSpec: {resources: {limits: {memory: 8Gi}}}}}, finds: warn spec.clusterSpec.resources.requests operator-requires-field}
  - {stored: {}, set: {spec: {clusterSpec: {storage: {persistentVolume: {size: 40Gi}}}}}, finds: warn spec.clusterSpec.storage.persistentVolume.size immutable-field}
  - {stored: {}, set: {spec: {clusterSpec: {resources: {cpu: {cores: 1}}}}}}
  - {stored: {spec: {clusterSpec: {image: {tag: v24.2.7}}}}, set: {spec: {clusterSpec: {image: {tag: v24.2.7}, resources: {cpu: {cores: 1}}}}}, finds: warn spec.clusterSpec.resources.cpu.cores grow-only-field}
  - {set: {}, cluster: [&other {kind: Secret, metadata: {name: other, namespace: streams}}], finds: warn spec.clusterSpec.auth.sasl.secretRef missing-reference}
  - {set: {spec: {clusterSpec: {auth: {sasl: {users: [{name: admin, password: a}]}}}}}, cluster: [*other]}
- good: {apiVersion: cluster.redpanda.com/v1alpha2, kind: Topic, metadata: {name: orders, namespace: streams}, spec: {partitions: 6, cluster: {clusterRef: {name: events}}}}
  edits:
  - {stored: {}, set: {spec: {partitions: 3}}, finds: warn spec.partitions grow-only-field}
  - &elsewhere {set: {}, files: [{apiVersion: cluster.redpanda.com/v1alpha2, kind: Redpanda, metadata: {name: events, namespace: redpanda}}], finds: warn spec.cluster.clusterRef.name missing-reference}
- good: {apiVersion: cluster.redpanda.com/v1alpha2, kind: User, metadata: {name: till, namespace: streams}, spec: {cluster: {clusterRef: {name: events}}}}
  edits: [*elsewhere]
- good:
    apiVersion: redpanda.vectorized.io/v1alpha1
    kind: Cluster
    metadata: {name: events, namespace: streams}
    spec: {replicas: 3, resources: {requests: {cpu: 3, memory: 8Gi}, redpanda: {memory: 7Gi}}, storage: {capacity: 100Gi}}
  edits:
  - {stored: {}, set: {spec: {resources: {requests: {cpu: 1}}}}, finds: warn spec.resources.requests.cpu grow-only-field}
  - {stored: {}, set: {spec: {storage: {capacity: 50Gi}}}, finds: warn spec.storage.capacity grow-only-field}
