- good:
    apiVersion: databases.spotahome.com/v1
    kind: RedisFailover
    metadata: {name: carts, namespace: shop}
    spec:
      auth: {secretPath: carts}
      sentinel: {replicas: 3}
      redis:
        customConfig: [maxmemory 1gb]
        storage: {persistentVolumeClaim: {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 4Gi}}}}}
  edits:
  - {stored: {spec: {redis: {storage: null}}}, set: {}, finds: warn spec.redis.storage.persistentVolumeClaim.metadata.name immutable-field}
  - {stored: {}, set: {spec: {redis: {storage: {persistentVolumeClaim: {metadata: {name: disk}}}}}}, finds: deny spec.redis.storage.persistentVolumeClaim.metadata.name immutable-field}
  - {stored: {}, set: {spec: {redis: {storage: {persistentVolumeClaim: {spec: {resources: {requests: {storage: 8Gi}}}}}}}}}
  - {stored: {}, set: {spec: {redis: {storage: null}}}}
  - {set: {spec: {redis: {customConfig: [maxmemory=1gb]}}}, finds: "warn spec.redis.customConfig[0] operator-refuses-value"}
  - {set: {}, files: [{kind: Secret, metadata: {name: carts, namespace: shop}, stringData: {redis-password: a}}], finds: warn spec.auth.secretPath reference-mismatch}
