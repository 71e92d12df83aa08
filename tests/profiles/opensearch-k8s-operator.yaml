- good:
    apiVersion: opensearch.org/v1
    kind: OpenSearchCluster
    metadata: {name: search, namespace: shop}
    spec:
      general: {serviceName: search, version: 2.19.0}
      security: {tls: {transport: {generate: true}, http: {generate: true}}}
      dashboards: {enable: true}
      nodePools: &pools [{component: main, replicas: 3, roles: [cluster_manager, data]}]
  edits:
  - {stored: {}, set: {spec: {general: {version: 2.18.0}}}, finds: deny spec.general.version grow-only-field}
  - {stored: {status: {phase: UPGRADING}}, set: {status: {phase: UPGRADING}, spec: {general: {version: 2.18.0}}}}
  - {stored: {spec: {general: {version: 21.9.0}}, status: &second {phase: RUNNING, version: 2.19.0}}, set: {status: *second}}
  - {stored: {spec: {general: {version: 3.0.0}}, status: &first {phase: RUNNING, version: 1.3.0}}, set: {status: *first, spec: {general: {version: 1.3.0}}}}
  - {stored: {}, set: {spec: {nodePools: [{component: main, replicas: 3, roles: [cluster_manager, data], diskSize: 10Gi}]}}, finds: "warn spec.nodePools[0].diskSize grow-only-field"}
  - {set: {spec: {general: {additionalVolumes: [{name: admin-credentials, path: /login}]}}}}
  - {set: {spec: {security: {tls: {http: {generate: false, secret: {name: web}, caSecret: {name: authority}}}}}}, finds: warn spec.security.config.adminSecret.name operator-requires-field}
  - {set: {spec: {general: {version: v2.19.0}}}, finds: warn spec.general.version operator-refuses-value}
  - {set: {spec: {general: {additionalConfig: {discovery.type: single-node}}}}, finds: "warn spec.general.additionalConfig[discovery.type] operator-refuses-value"}
  - {set: {spec: {general: {additionalVolumes: [{name: a, path: /a, emptyDir: {}}, {name: a, path: /b, emptyDir: {}}]}}}, finds: "warn spec.general.additionalVolumes[1].name operator-refuses-value"}
  - {set: {spec: {dashboards: {additionalVolumes: &one-path [{name: a, path: /a, emptyDir: {}}, {name: b, path: /a, emptyDir: {}}]}}}, finds: "deny spec.dashboards.additionalVolumes[1].path operator-refuses-value"}
  - {set: {spec: {dashboards: {enable: false, additionalVolumes: *one-path}}}}
  - {set: {spec: {general: {additionalVolumes: [{name: config, path: /a, configMap: {name: words}}]}}}, finds: "deny spec.general.additionalVolumes[0].name operator-refuses-value"}
  - {set: {spec: {general: {additionalVolumes: [{name: a, path: /a, subPath: b, emptyDir: {}}]}}}, finds: "warn spec.general.additionalVolumes[0].subPath ignored-field"}
  - {set: {spec: {dashboards: {tls: {enable: true}}}}, finds: deny spec.dashboards.tls.secret.name operator-requires-field}
  - {set: {spec: {dashboards: {tls: {enable: true, generate: true}}}}}
  - {set: {spec: {security: {tls: {http: null}}}}, finds: warn spec.security.tls.http operator-requires-field}
  - {set: {spec: {security: {tls: {http: {generate: null, enabled: false}}}}}}
  - {set: {spec: {security: {tls: {transport: {generate: false, secret: {name: nodes}}}}}}, finds: warn spec.security.tls.transport.nodesDn operator-requires-field}
  - {set: {spec: {security: {config: {adminSecret: {name: admin}}}}}, finds: warn spec.security.tls.http.adminDn operator-requires-field}
  - {set: {spec: {nodePools: [{component: main, replicas: 3, roles: [data]}]}}, finds: "deny spec.nodePools[0].roles[0] operator-requires-field"}
  - {set: {spec: {nodePools: [{component: main, replicas: 3, roles: [master], persistence: {pvc: {storageClass: fast}}}]}}, finds: "deny spec.nodePools[0].persistence.pvc.accessModes operator-requires-field"}
  - {set: &secured {spec: {security: {config: {securityConfigSecret: {name: security}, adminCredentialsSecret: {name: admin}}}}},
     cluster: [{kind: Secret, metadata: {name: security, namespace: shop}}, &admin {kind: Secret, metadata: {name: admin, namespace: shop}, stringData: {username: x, password: x}}]}
  - {set: *secured, cluster: [*admin], finds: warn spec.security.config.securityConfigSecret.name missing-reference}
- good:
    apiVersion: opensearch.opster.io/v1
    kind: OpenSearchCluster
    metadata: {name: search, namespace: shop}
    spec: {general: {serviceName: search, version: 2.19.0}, nodePools: *pools}
  edits:
  - {stored: {}, set: {spec: {general: {version: 2.18.0}}}, finds: deny spec.general.version grow-only-field}
  - {set: {spec: {general: {serviceName: Search}}}, finds: [deny spec.general.serviceName invalid-name, "deny spec.nodePools[0].component invalid-name"]}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: opensearch-operator, namespace: operators}
    spec: {template: {spec: {containers: [{name: manager, image: "opensearchproject/opensearch-operator:3.0.0-alpha", args: [--leader-elect, --webhook-port=9443]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "opensearchproject/opensearch-operator:2.3.0", args: [--loglevel=info]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
- good: {apiVersion: opensearch.org/v1, kind: OpensearchUser, metadata: {name: clerk, namespace: shop}, spec: {opensearchCluster: {name: search}, passwordFrom: {name: admin, key: password}}}
  edits:
  - {set: {}, cluster: [*admin, &search {apiVersion: opensearch.org/v1, kind: OpenSearchCluster, metadata: {name: search, namespace: shop}}]}
  - {set: {spec: {opensearchCluster: {name: logs}}}, cluster: [*search], finds: warn spec.opensearchCluster.name missing-reference}
  - {set: {spec: {passwordFrom: {key: clerk}}}, cluster: [*admin], finds: warn spec.passwordFrom.key reference-mismatch}
  - {set: {spec: {opensearchCluster: {name: logs}}}, cluster: [*search], files: [{apiVersion: opensearch.opster.io/v1, kind: OpenSearchCluster, metadata: {name: logs, namespace: shop}}]}
