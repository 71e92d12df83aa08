- good:
    apiVersion: infinispan.org/v1
    kind: Infinispan
    metadata: {name: grid, namespace: shop}
    spec:
      replicas: 3
      container: {cpu: "2:500m", memory: 2Gi}
      service: {type: DataGrid, container: {storage: 4Gi}}
      security: {endpointSecretName: users, endpointEncryption: {type: Secret, certSecretName: tls}}
  edits:
  - {set: {spec: {container: {memory: 2GB}}}, finds: deny spec.container.memory operator-refuses-value}
  - {stored: {}, set: {spec: {service: {container: {storage: 8Gi}}}}, finds: deny spec.service.container.storage immutable-field}
  - {set: {}, files: [{kind: Secret, metadata: {name: users, namespace: shop}, stringData: {password: a}}], finds: warn spec.security.endpointSecretName reference-mismatch}
  - {set: {}, files: [{kind: Secret, metadata: {name: tls, namespace: shop}, stringData: {tls.key: a, tls.crt: b}}]}
  - {set: {}, files: [{kind: Secret, metadata: {name: tls, namespace: shop}, stringData: {keystore.jks: a}}], finds: warn spec.security.endpointEncryption.certSecretName reference-mismatch}
- good: {apiVersion: infinispan.org/v2alpha1, kind: Cache, metadata: {name: carts, namespace: shop}, spec: {clusterName: grid, template: <distributed-cache/>}}
  edits:
  - {set: {spec: {template: "\n<distributed-cache/>"}}, finds: warn spec.template operator-refuses-value}
  - {set: {}, files: [&elsewhere {apiVersion: infinispan.org/v1, kind: Infinispan, metadata: {name: grid, namespace: cache}}], finds: warn spec.clusterName missing-reference}
- good: {apiVersion: infinispan.org/v2alpha1, kind: Backup, metadata: {name: friday, namespace: shop}, spec: {cluster: grid}}
  edits:
  - {set: {}, files: [*elsewhere], finds: warn spec.cluster missing-reference}
- good: {apiVersion: infinispan.org/v2alpha1, kind: Restore, metadata: {name: undo, namespace: shop}, spec: {cluster: grid, backup: friday}}
  edits:
  - {set: {}, cluster: [{apiVersion: infinispan.org/v2alpha1, kind: Backup, metadata: {name: monday, namespace: shop}}], finds: warn spec.backup missing-reference}
