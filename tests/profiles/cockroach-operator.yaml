- good: &orders
    apiVersion: crdb.cockroachlabs.com/v1alpha1
    kind: CrdbCluster
    metadata: {name: orders, namespace: shop}
    spec:
      nodes: 3
      tlsEnabled: true
      image: {name: "cockroachdb/cockroach:v25.2.0"}
      dataStore: {pvc: {spec: {accessModes: [ReadWriteOnce], volumeMode: Filesystem, resources: {requests: {storage: 10Gi}}}}}
  edits:
  - {set: {spec: {image: {name: cockroachdb/cockroach}}}, finds: deny spec.image.name operator-refuses-value}
  - {set: {spec: {tolerations: [{key: db, operator: Exists}]}}, finds: warn spec.tolerations feature-gate-off}
  - {set: {spec: {grpcPort: 26257}}, finds: deny spec.grpcPort operator-refuses-value}
  - {set: {spec: {grpcPort: 26257, sqlPort: 26258}}}
  - {set: {spec: {httpPort: 26258}}, finds: deny spec.httpPort operator-refuses-value}
  - {set: {spec: {minAvailable: 3}}, finds: warn spec.minAvailable operator-refuses-value}
  - {set: {spec: {minAvailable: 2, logConfigMap: logs}}}
  - {set: {spec: {logConfigMap: logs, image: {name: "cockroachdb/cockroach@sha256:0123"}}}, finds: warn spec.logConfigMap ignored-field}
  - {set: {metadata: {annotations: {crdb.io/restarttype: Full}}}, finds: 'warn metadata.annotations[crdb.io/restarttype] operator-refuses-value'}
  - {set: {metadata: {annotations: {crdb.io/restarttype: rolling}}}}
  - {set: {spec: {ingress: {sql: {host: sql.example.com, tls: [{secretName: sql}]}}}}, finds: warn spec.ingress.sql.tls ignored-field}
  - {set: {spec: {ingress: {ui: {host: "https://ui.example.com"}}}}, finds: deny spec.ingress.ui.host operator-refuses-value}
  - {set: {spec: {ingress: {ui: {ingressClassName: edge}}}}, finds: deny spec.ingress.ui.host operator-requires-field}
  - {set: {spec: {ingress: {ui: {host: "*.example.com", tls: [{secretName: ui}]}}}}}
  - {stored: {spec: {tlsEnabled: null}}, set: {}, finds: warn spec.tlsEnabled immutable-field}
  - {stored: {spec: {tlsEnabled: null}}, set: {spec: {tlsEnabled: false}}}
  - {stored: {}, set: {spec: {additionalLabels: {tier: db}}}, finds: deny spec.additionalLabels immutable-field}
  - {stored: {}, set: {spec: {dataStore: {pvc: {spec: {resources: {requests: {storage: 5Gi}}}}}}}, finds: warn spec.dataStore.pvc.spec.resources.requests.storage grow-only-field}
  - {stored: {}, set: {spec: {dataStore: {pvc: {spec: {storageClassName: fast}}}}}, finds: warn spec.dataStore.pvc.spec.storageClassName immutable-field}
  - {stored: {spec: &onHost {dataStore: {pvc: null, hostPath: {path: /data}}}}, set: {}, finds: [deny spec.dataStore.hostPath immutable-field, warn spec.dataStore.pvc.spec.accessModes immutable-field]}
  - {stored: {spec: *onHost, status: &failed {clusterStatus: Failed}}, set: {status: *failed}, finds: warn spec.dataStore.pvc.spec.accessModes immutable-field}
  - {set: {spec: &own {nodeTLSSecret: node, clientTLSSecret: root}}, cluster: [&node {kind: Secret, metadata: {name: node, namespace: shop}, data: {ca.crt: eA==, tls.crt: eA==, tls.key: eA==}}], finds: warn spec.clientTLSSecret missing-reference}
  - {set: {spec: *own}, cluster: [*node, {kind: Secret, metadata: {name: root, namespace: shop}, data: {tls.crt: eA==, tls.key: eA==}}]}
  - {set: {spec: {clientTLSSecret: root}}, cluster: [*node]}
  - {set: {spec: {logConfigMap: logs}}, files: [{kind: ConfigMap, metadata: {name: logs, namespace: shop}, data: {logs.yaml: x}}], finds: warn spec.logConfigMap reference-mismatch}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: db, namespace: shop}
    spec: {selector: {matchLabels: {app.kubernetes.io/instance: orders, app.kubernetes.io/version: v25.2.0}}, endpoints: [{port: http}]}
  edits:
  - {set: {}, cluster: &made [*orders, {kind: Service, metadata: {name: web, namespace: shop}}]}
  - {set: {spec: {endpoints: [{port: metrics}]}}, cluster: *made, finds: "warn spec.endpoints[0].port reference-mismatch"}
  - {set: {spec: {selector: {matchLabels: {app: cockroachdb}}}}, cluster: *made, finds: warn spec.selector selector-matches-nothing}
