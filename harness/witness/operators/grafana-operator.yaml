release: v5.23.0
crds: [config/crd/bases]
programs:
- name: grafana-operator
  args: [--metrics-bind-address=0, "--health-probe-bind-address=127.0.0.1:8081", --zap-encoder=json, --zap-stacktrace-level=panic, --max-concurrent-reconciles=4]
  readyLog: Starting workers
beside:
- objects:
  - {apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {a: admin}}
- kinds: [GrafanaDashboard, GrafanaLibraryPanel, GrafanaContactPoint, GrafanaAlertRuleGroup, GrafanaDatasource, GrafanaFolder]
  objects:
  # The operator reads these only for a Grafana that is ready. A suspended one keeps its status.
  - apiVersion: grafana.integreatly.org/v1beta1
    kind: Grafana
    metadata: {name: reader, labels: {dashboards: main}}
    spec: {suspend: true, external: {url: &nowhere "http://127.0.0.1:1", apiKey: &key {name: a, key: a}}}
    status: {stage: complete, stageStatus: success, adminUrl: *nowhere, version: 12.0.0}
failedStatus:
- {type: InvalidSpec, status: "True"}
disregard:
# No Grafana runs here.
- "127.0.0.1:1: connect"
- "dial tcp: lookup"
# Its cache may lag behind the Deployment that it has just made.
- "fetching admin credentials: Deployment.apps"
sound:
- {apiVersion: grafana.integreatly.org/v1beta1, kind: Grafana, metadata: {name: main}, spec: {config: {log: {mode: console}}}}
- apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaDashboard
  metadata: {name: sales}
  spec: &content {instanceSelector: {}, json: '{"name": "sales", "title": "Sales"}'}
- {apiVersion: grafana.integreatly.org/v1beta1, kind: GrafanaLibraryPanel, metadata: {name: sales}, spec: *content}
- apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: team}
  spec: {instanceSelector: {}, receivers: [{type: webhook, settings: {url: *nowhere}}]}
examples:
- {fact: url-allowed, both: {spec: {external: {url: *nowhere, apiKey: *key}}}, bad: {spec: {external: {url: localhost}}}}
- {fact: admin-user-required, both: &login {spec: {external: {url: *nowhere, adminUser: *key, adminPassword: *key}}}, bad: {spec: {external: {adminUser: null}}}}
- {fact: admin-password-required, both: *login, bad: {spec: {external: {adminPassword: null}}}}
- fact: cpu-minimum
  bad: {spec: {deployment: {spec: {template: {spec: {containers: [{name: grafana, resources: {limits: {cpu: 50m}}}]}}}}}}
  good: {spec: {deployment: {spec: {template: {spec: {containers: [{name: grafana, resources: {limits: {cpu: 100m}}}]}}}}}}
- fact: match-labels-app-allowed
  bad: {spec: {deployment: {spec: {selector: {matchLabels: {app: other}}}}}}
  good: {spec: {deployment: {spec: {selector: {matchLabels: {app: main}}}}}}
- fact: backend-has-one-target
  both: &ingress {spec: {ingress: {spec: {defaultBackend: {service: {name: main-service, port: {number: 3000}}}}}}}
  bad: {spec: {ingress: {spec: {defaultBackend: {resource: {kind: Bucket, name: pages}}}}}}
- {fact: backend-port-name-forbidden, both: *ingress, bad: {spec: {ingress: {spec: {defaultBackend: {service: {port: {name: grafana}}}}}}}}
- {fact: json-required, bad: {spec: {json: null}}}
- {fact: gzip-json-forbidden, bad: {spec: {gzipJson: H4sIAAAAAAAAA6uuBQBDv6ajAgAAAA==}}}
- {fact: url-forbidden, bad: {spec: {url: *nowhere}}}
- {fact: jsonnet-forbidden, bad: {spec: {jsonnet: "{}"}}}
- {fact: config-map-ref-forbidden, bad: {spec: {configMapRef: *key}}}
- {fact: grafana-com-forbidden, bad: {spec: {grafanaCom: {id: 1}}}}
- {fact: type-required, bad: {spec: {receivers: null}}}
needs:
  # The kubelet refuses to start it.
  pod: [run-as-user-minimum]
