- good:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: store, namespace: shop}
    spec:
      configuration: {name: store-env}
      pools:
      - name: a
        servers: 4
        volumesPerServer: 1
        volumeClaimTemplate: &claim {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}
  edits:
  - {set: {spec: {pools: [{name: a, servers: 2, volumesPerServer: 1, volumeClaimTemplate: *claim}]}}, finds: "deny spec.pools[0].volumesPerServer operator-refuses-value"}
  - {set: {spec: {pools: [&single {name: a, servers: 1, volumesPerServer: 1, volumeClaimTemplate: *claim}]}}}
  - {set: {spec: {pools: [*single, {name: b, servers: 4, volumesPerServer: 4, volumeClaimTemplate: *claim}]}}, finds: "warn spec.pools[0].volumesPerServer operator-refuses-value"}
  - set: {spec: {pools: [*single]}}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: minio-operator, namespace: minio}, spec: {template: {spec: {containers: [{name: minio-operator, image: "minio/operator:v4.4.16"}]}}}}]
    finds: deny spec.pools[0].volumesPerServer operator-refuses-value
  - {set: {spec: {pools: [*single], env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: "EC:2"}]}}, finds: "warn spec.env[0].value operator-refuses-value"}
  - {set: {spec: {env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: "EC:4"}]}}, finds: "warn spec.env[0].value operator-refuses-value"}
  - {set: {spec: {env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: "EC:2"}]}}}
  - {set: {spec: {externalCertSecret: [{name: cert, type: tls}]}}, finds: "warn spec.externalCertSecret[0].type operator-refuses-value"}
  - {set: {spec: {kes: {kesSecret: {name: kes}}, externalClientCertSecret: {name: cert, type: cert-manager.io/v1}}}, finds: deny spec.kes.externalCertSecret operator-requires-field}
  - {set: {spec: {kes: {kesSecret: {name: kes}}, externalClientCertSecret: {name: cert, type: kubernetes.io/tls}}}}
  - {set: {spec: {sideCars: {containers: [{name: sidecar, image: busybox}]}}}, finds: "deny spec.sideCars.containers[0].name operator-refuses-value"}
  - {set: {spec: {additionalVolumes: [{name: a, emptyDir: {}}], additionalVolumeMounts: [{name: b, mountPath: /b}]}}, finds: "deny spec.additionalVolumeMounts[0].name volume-not-found"}
  - {set: {spec: {additionalVolumeMounts: [{name: b, mountPath: /b}]}}, finds: ["warn spec.additionalVolumeMounts ignored-field", "warn spec.additionalVolumeMounts[0].name volume-not-found"]}
  - {set: {}, cluster: [{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}], finds: "warn spec.pools[0].containerSecurityContext pod-security-refuses"}
  - {stored: {}, set: {spec: {pools: [{name: a, servers: 8, volumesPerServer: 1, volumeClaimTemplate: *claim}]}}, finds: "deny spec.pools[0].servers immutable-field"}
  - stored: {spec: {pools: [{name: a, servers: 2, volumesPerServer: 1, volumeClaimTemplate: *claim}]}, status: &refused {currentState: "pool #0 is too small"}}
    set: {status: *refused}
  - stored: {spec: {pools: [{name: a, servers: 4, volumesPerServer: 2, volumeClaimTemplate: *claim}]}, status: &down {healthStatus: red}}
    set: {status: *down}
  - {set: {spec: {sideCars: {volumes: [{name: Not_Used, emptyDir: {}}]}}}, finds: warn spec.sideCars.volumes ignored-field}
  - {set: {spec: {additionalVolumes: [{name: Not_Used, emptyDir: {}}]}}, finds: "warn spec.additionalVolumes ignored-field"}
  - stored: {}
    set: {spec: {pools: [{name: a, servers: 4, volumesPerServer: 1, volumeClaimTemplate: {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}}]}}
    finds: warn spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage grow-only-field
  - {stored: {}, set: {spec: {subPath: data}}, finds: warn spec.subPath immutable-field}
  - {set: {spec: {pools: [{name: a, servers: 4, volumesPerServer: 1, volumeClaimTemplate: {metadata: {name: data-}, spec: &disk {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}}, {name: b, servers: 4, volumesPerServer: 1, volumeClaimTemplate: {spec: *disk}}]}}}
- good: &store
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: store, namespace: shop}
    spec:
      configuration: {name: store-env}
      pools: [{name: a, servers: 4, volumesPerServer: 1, volumeClaimTemplate: {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}}]
  edits:
  - {set: {}, cluster: &env [{kind: Secret, metadata: {name: store-env, namespace: shop}, data: {config.env: eA==}}]}
  - {set: {spec: {configuration: {name: settings}}}, cluster: *env, finds: warn spec.configuration.name missing-reference}
  - {set: {spec: {users: [{name: store-env}]}}, cluster: *env, finds: "warn spec.users[0].name reference-mismatch"}
- good: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: watch, namespace: shop}, spec: {selector: {matchLabels: {v1.min.io/tenant: store}}, endpoints: [{port: https-minio}]}}
  edits:
  - {set: {}, cluster: &services [*store, {kind: Service, metadata: {name: other, namespace: shop}}]}
  - {set: {spec: {selector: {matchLabels: {team: sales}}}}, cluster: *services, finds: warn spec.selector selector-matches-nothing}
  - {set: {spec: {endpoints: [{port: metrics}]}}, cluster: *services, finds: "warn spec.endpoints[0].port reference-mismatch"}
