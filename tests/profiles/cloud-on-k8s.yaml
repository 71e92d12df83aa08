- good:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: search, namespace: shop}
    spec: {version: 8.15.0, nodeSets: [{name: main, count: 3}]}
  edits:
  - {set: {spec: {version: "8.15"}}, finds: deny spec.version operator-refuses-value}
  - {set: {spec: {version: v8.15.0}}, finds: deny spec.version operator-refuses-value}
  - {set: {spec: {version: 9.1.0-SNAPSHOT}}}
  - {set: {spec: {nodeSets: [{name: main, count: 0}]}}, finds: "deny spec.nodeSets[0].count operator-refuses-value"}
  - {set: {spec: {nodeSets: [{name: main, count: 3}, {name: spare, count: 0}]}}}
  - {set: {spec: {nodeSets: [{name: main, count: 3, config: {node.master: true}}]}}, finds: "deny spec.nodeSets[0].config[node.master] operator-refuses-value"}
  - {set: {spec: {version: 7.17.0, nodeSets: [{name: main, count: 3, config: {node.master: false}}]}}, finds: "deny spec.nodeSets[0].config[node.master] operator-refuses-value"}
  - {set: {spec: {version: 7.17.0, nodeSets: [{name: main, count: 3}, {name: data, count: 3, config: {node.master: false}}]}}}
  - {set: {spec: {nodeSets: [{name: main, count: 3, config: {node.roles: [master, hot]}}]}}, finds: "warn spec.nodeSets[0].config[node.roles][1] operator-refuses-value"}
  - {set: {spec: {nodeSets: [{name: main, count: 1, config: {discovery.type: single-node}}]}}, finds: "warn spec.nodeSets[0].config[discovery.type] operator-refuses-value"}
  - {set: {spec: {nodeSets: [{name: main, count: 3, config: {http.port: 9400}}]}}, finds: "warn spec.nodeSets[0].config[http.port] operator-refuses-value"}
  - {set: {spec: {nodeSets: [{name: main, count: 3, config: {xpack.security.http.ssl.enabled: false}}]}}, finds: "warn spec.nodeSets[0].config[xpack.security.http.ssl.enabled] operator-refuses-value"}
  - {set: {spec: {version: 7.13.0, monitoring: {logs: {elasticsearchRefs: [{name: audit}]}}}}, finds: deny spec.monitoring.logs.elasticsearchRefs operator-refuses-value}
  - {set: {spec: {version: 8.9.0, remoteClusters: [{name: far, apiKey: {access: {}}}]}}, finds: "deny spec.remoteClusters[0].apiKey operator-refuses-value"}
  - {set: {spec: {http: {service: {spec: {ports: [{name: a, port: 443}, {port: 9200}]}}}}}, finds: "deny spec.http.service.spec.ports[1].name invalid-service"}
  - {set: {spec: {http: {service: {spec: {type: NodePort, ports: [{port: 9200, nodePort: 30920}]}}}}}}
  - stored: {spec: &large {nodeSets: [{name: main, count: 3, volumeClaimTemplates: [{metadata: {name: elasticsearch-data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 9Gi}}}}]}]}}
    set: {spec: &small {nodeSets: [{name: main, count: 3, volumeClaimTemplates: [{metadata: {name: elasticsearch-data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}]}]}}
    finds: "deny spec.nodeSets[0].volumeClaimTemplates[0].spec.resources.requests.storage grow-only-field"
  - {stored: {spec: *large, status: {phase: ApplyingChanges}}, set: {spec: *small, status: {phase: ApplyingChanges}}}
  - {stored: {}, set: {spec: {version: 8.14.0}}, finds: deny spec.version grow-only-field}
  - {stored: {spec: {version: 8.51.0}, status: &stuck {phase: ApplyingChanges, version: 8.15.0}}, set: {status: *stuck}}
  - set: {spec: {version: 6.8.0}}
    cluster:
    - &operator
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: elastic-operator, namespace: operators}
      spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/eck/eck-operator:3.0.0", args: [manager, --config=/conf/eck.yaml, --enable-webhook, --operator-namespace, operators]}]}}}
    finds: deny spec.version operator-refuses-value
  - {set: &secure {spec: {secureSettings: [{secretName: keys, entries: [{key: token}]}]}}, cluster: [{kind: Secret, metadata: {name: keys, namespace: shop}, stringData: {token: x}}]}
  - {set: *secure, cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}], finds: "warn spec.secureSettings[0].secretName missing-reference"}
  - {set: *secure, files: [{kind: Secret, metadata: {name: keys, namespace: shop}, stringData: {secret: x}}], finds: "warn spec.secureSettings[0].entries[0].key reference-mismatch"}
- good:
    apiVersion: kibana.k8s.elastic.co/v1
    kind: Kibana
    metadata: {name: search, namespace: shop}
    spec: {version: 8.15.0, count: 1, elasticsearchRef: {name: search}}
  edits:
  - {set: {spec: {count: null}}, finds: warn spec.count operator-requires-field}
  - {set: {spec: {version: 9.0.0}}, cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: elastic-operator, namespace: operators}, spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/eck/eck-operator:2.14.0"}]}}}}], finds: deny spec.version operator-refuses-value}
  - {set: {}, cluster: &search [{apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, metadata: {name: search, namespace: shop}, spec: {version: 8.15.0}}]}
  - {set: {spec: {elasticsearchRef: {name: logs}}}, cluster: *search, finds: warn spec.elasticsearchRef.name missing-reference}
  - {set: {metadata: {namespace: web}}, files: *search, finds: warn spec.elasticsearchRef.name missing-reference}
  - {set: {metadata: {namespace: web}, spec: {elasticsearchRef: {namespace: shop}}}, files: *search}
  - {set: {spec: {secureSettings: [{secretName: search-es-elastic-user}]}}, files: *search, cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}]}
- good:
    apiVersion: enterprisesearch.k8s.elastic.co/v1
    kind: EnterpriseSearch
    metadata: {name: search, namespace: shop}
    spec: {version: 8.15.0, count: 1}
  edits:
  - {set: {spec: {version: 9.0.0}}, finds: deny spec.version operator-refuses-value}
- good:
    apiVersion: logstash.k8s.elastic.co/v1alpha1
    kind: Logstash
    metadata: {name: intake, namespace: shop}
    spec: {version: 8.15.0, count: 1, volumeClaimTemplates: [{metadata: {name: logstash-data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 9Gi}}}}]}
  edits:
  - stored: {}
    set: {spec: {volumeClaimTemplates: [{metadata: {name: logstash-data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}]}}
    finds: "warn spec.volumeClaimTemplates[0].spec.resources.requests.storage grow-only-field"
- good:
    apiVersion: beat.k8s.elastic.co/v1beta1
    kind: Beat
    metadata: {name: logs, namespace: shop}
    spec: {type: filebeat, version: 8.15.0, deployment: {}}
  edits:
  - {set: {}, cluster: [&baseline {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}}], finds: warn spec.deployment pod-security-refuses}
  - {set: {spec: {deployment: {podTemplate: {spec: {volumes: [{name: beat-data, emptyDir: {}}]}}}}}, cluster: [*baseline]}
  - {set: &referred {spec: {configRef: {secretName: inputs}}}, files: [{kind: Secret, metadata: {name: inputs, namespace: shop}, stringData: {beat.yml: x}}]}
  - {set: *referred, files: [{kind: Secret, metadata: {name: inputs, namespace: shop}, stringData: {filebeat.yml: x}}], finds: warn spec.configRef.secretName reference-mismatch}
- good:
    apiVersion: agent.k8s.elastic.co/v1alpha1
    kind: Agent
    metadata: {name: probe, namespace: shop}
    spec: {version: 8.15.0, mode: fleet, daemonSet: {}}
  edits:
  - {set: {spec: {version: 7.13.0}}, finds: deny spec.mode operator-refuses-value}
  - {set: {}, cluster: [*baseline], finds: warn spec.daemonSet pod-security-refuses}
- good: *operator
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/eck/eck-operator:3.0.0", resources: {limits: {memory: 150Mi}}}]}}}}, finds: "warn spec.template.spec.containers[0].resources.limits.memory operator-memory"}
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/eck/eck-operator:2.7.0", args: [manager, --webhook-port=9443]}]}}}}, finds: "deny spec.template.spec.containers[0].args[1] operator-argument"}
