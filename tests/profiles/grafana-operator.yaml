- good:
    apiVersion: grafana.integreatly.org/v1beta1
    kind: Grafana
    metadata: {name: main, namespace: shop}
    spec: {config: {paths: {data: /var/lib/grafana}}}
  edits:
  - {set: {spec: {deployment: {spec: {template: {spec: {containers: [{name: grafana, resources: {requests: {memory: 2Gi}}}]}}}}}}, finds: "deny spec.deployment.spec.template.spec.containers[0].resources.requests.memory operator-refuses-value"}
  - {set: {spec: {deployment: {spec: {template: {spec: {containers: [{name: grafana, env: [{name: GF_SECURITY_ADMIN_USER, value: root}]}]}}}}}}, finds: "deny spec.deployment.spec.template.spec.containers[0].env[0].value operator-refuses-value"}
  - {set: {spec: {disableDefaultAdminSecret: true, deployment: {spec: {template: {spec: {containers: [{name: grafana, env: [{name: GF_SECURITY_ADMIN_USER, value: root}]}]}}}}}}}
  - {set: {spec: {deployment: {spec: {template: {spec: {containers: [{name: grafana, readinessProbe: {tcpSocket: {port: 3000}}}]}}}}}}, finds: "deny spec.deployment.spec.template.spec.containers[0].readinessProbe.tcpSocket operator-refuses-value"}
  - {set: {spec: {deployment: {spec: {template: {spec: {containers: [{name: grafana, securityContext: {runAsUser: 0}}]}}}}}}, finds: "deny spec.deployment.spec.template.spec.containers[0].securityContext.runAsUser operator-refuses-value"}
  - {set: {spec: {deployment: {spec: {template: {spec: {containers: [{name: grafana, securityContext: {runAsUser: 0, runAsNonRoot: false}}]}}}}}}}
  # The operator merges these into one.
  - {set: {spec: {deployment: {spec: {template: {spec: {containers: [{name: grafana}, {name: grafana}]}}}}}}, finds: "warn spec.deployment.spec.template.spec.containers[1].name invalid-container"}
  - {set: {spec: {config: {server: {protocol: https}}}}, finds: warn spec.config.server.protocol operator-refuses-value}
  - {set: {spec: {config: {paths: {data: /data}}}}, finds: warn spec.config.paths.data ignored-field}
  - {set: {spec: {service: {spec: {ports: [{port: 80}]}}}}, finds: "deny spec.service.spec.ports[0].name operator-requires-field"}
  - {set: {spec: {service: {spec: {ports: [{name: grafana, port: 80}]}}}}, finds: "deny spec.service.spec.ports[0].name operator-refuses-value"}
  - {set: {spec: {service: {spec: {ports: [{name: grafana, port: 3000}]}}}}}
  - {set: {spec: {config: {server: {http_port: "80"}}, service: {spec: {ports: [{port: 80}]}}}}}
  - {set: {spec: {config: {server: {http_port: "$__env{PORT}"}}, service: {spec: {ports: [{port: 3000}]}}}}}
  - {set: {spec: {ingress: {spec: {rules: [{host: example.com}]}}}}, finds: "warn spec.ingress.spec.rules[0].http operator-requires-field"}
  - {set: {spec: {client: {preferIngress: true}}}, finds: warn spec.client.preferIngress operator-refuses-value}
  - {set: {spec: {deployment: {spec: {selector: {matchLabels: {team: a}}}}}}, finds: deny spec.deployment.spec.selector operator-refuses-value}
  - {set: {spec: {deployment: {spec: {selector: {matchLabels: {app: main}}}}}}}
  - {stored: {}, set: {spec: {deployment: {spec: {selector: {matchLabels: {team: a}}, template: {metadata: {labels: {team: a}}}}}}}, finds: warn spec.deployment.spec.selector.matchLabels.team immutable-field}
  - {set: {spec: {persistentVolumeClaim: {spec: {resources: {requests: {storage: 1Gi}}}}}}, finds: [warn spec.persistentVolumeClaim ignored-field, warn spec.persistentVolumeClaim.spec.accessModes invalid-claim]}
  - stored: {spec: {deployment: &mounted {spec: {template: {spec: {volumes: [{name: grafana-data, persistentVolumeClaim: {claimName: main-pvc}}]}}}}, persistentVolumeClaim: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}}}
    set: {spec: {deployment: *mounted, persistentVolumeClaim: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}}}
    finds: warn spec.persistentVolumeClaim.spec.resources.requests.storage grow-only-field
  - {set: {spec: {deployment: *mounted, persistentVolumeClaim: {spec: {accessModes: [ReadWriteOnce]}}}}, finds: warn spec.persistentVolumeClaim.spec.resources.requests.storage invalid-storage-size}
  - {set: {spec: {external: {url: example.com, apiKey: {name: token, key: a}}}}, finds: deny spec.external.url operator-refuses-value}
- good: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaDashboard, metadata: {name: sales, namespace: shop}, spec: {instanceSelector: {}, json: "{}"}}
  edits:
  - {set: {spec: {url: "https://example.com/a.json"}}, finds: deny spec.url operator-refuses-value}
- good: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaLibraryPanel, metadata: {name: sales, namespace: shop}, spec: {instanceSelector: {}, json: "{}"}}
  edits:
  - {set: {spec: {json: null}}, finds: deny spec.json operator-requires-field}
- good: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaAlertRuleGroup, metadata: {name: sales, namespace: shop}, spec: {instanceSelector: {}, interval: 1m30s}}
  edits:
  - {set: {spec: {interval: 15s}}, finds: warn spec.interval operator-refuses-value}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: operators}
    spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/grafana/grafana-operator:v5.24.0", args: [--max-concurrent-reconciles=2, --leader-elect]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/grafana/grafana-operator:v5.17.1", args: [--max-concurrent-reconciles=2]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/grafana/grafana-operator:v5.6.0", args: [--scan-all]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
- good:
    apiVersion: grafana.integreatly.org/v1beta1
    kind: GrafanaDatasource
    metadata: {name: metrics, namespace: shop}
    spec: {instanceSelector: {matchLabels: {dashboards: main}}, datasource: {name: metrics, type: prometheus}}
  edits:
  - {set: {}, cluster: &here [{apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, metadata: {name: main, namespace: shop, labels: {dashboards: main}}, spec: {}}]}
  - {set: {spec: {instanceSelector: {matchLabels: {dashboards: other}}}}, cluster: *here, finds: warn spec.instanceSelector selector-matches-nothing}
  - {set: {metadata: {namespace: till}}, files: *here, finds: warn spec.instanceSelector selector-matches-nothing}
  - {set: {metadata: {namespace: till}, spec: {allowCrossNamespaceImport: true}}, files: *here}
- good: {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaFolder, metadata: {name: cart, namespace: shop}, spec: {instanceSelector: {}, parentFolderRef: teams}}
  edits:
  - {set: {}, files: &teams [{apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaFolder, metadata: {name: teams, namespace: shop}, spec: {instanceSelector: {}}}]}
  - {set: {spec: {parentFolderRef: sales}}, cluster: *teams, finds: warn spec.parentFolderRef missing-reference}
