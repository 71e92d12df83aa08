- good:
    apiVersion: dragonflydb.io/v1alpha1
    kind: Dragonfly
    metadata: {name: cache, namespace: shop}
    spec:
      replicas: 2
      resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {memory: 1Gi}}
      authentication: {passwordFromSecret: {name: cache, key: password}}
  edits:
  - {set: {spec: {snapshot: {cron: 0 * * * *}}}, finds: deny spec.snapshot.cron operator-refuses-value}
  - {set: {spec: {snapshot: {cron: 0 * * * *, dir: "s3://snapshots"}}}}
  - set: {spec: {snapshot: {existingPersistentVolumeClaimName: old, persistentVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}}}}
    finds: deny spec.snapshot.existingPersistentVolumeClaimName operator-refuses-value
  - {set: {spec: {labels: {app: shop}}}, finds: warn spec.labels.app operator-refuses-value}
  - {set: {spec: {serviceSpec: {nodePort: 30079}}}, finds: warn spec.serviceSpec.nodePort operator-refuses-value}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: cache, namespace: shop}, data: {token: eA==}}], finds: warn spec.authentication.passwordFromSecret.key reference-mismatch}
- good: {apiVersion: dragonflydb.io/v1alpha1, kind: Dragonfly, metadata: {name: small, namespace: shop}, spec: {replicas: 1, resources: {limits: {memory: 512Mi}}}}
  edits:
  - {set: {spec: {args: [--proactor_threads=2]}}, finds: warn spec.resources.limits.memory operator-refuses-value}
  - {set: {spec: {args: [--proactor_threads=2, --maxmemory=512Mi]}}}
  - {set: {spec: {snapshot: {dir: /data, cron: "0 0 3 * * *"}}}, finds: warn spec.snapshot.cron operator-refuses-value}
