- good:
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {name: main, namespace: shop}
    spec:
      serviceMonitorSelector: {}
      storage: {volumeClaimTemplate: {spec: {resources: {requests: {storage: 10Gi}}}}}
  edits:
  - {set: {metadata: {name: a-name-that-leaves-no-room-for-the-rule-files}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {storage: {volumeClaimTemplate: null}}}, finds: deny spec.storage operator-refuses-value}
  - {set: {spec: {scrapeTimeout: 1m}}, finds: deny spec.scrapeTimeout operator-refuses-value}
  - {set: {spec: {scrapeTimeout: 1m, scrapeInterval: 60s}}}
  - {set: {spec: {remoteWrite: [{url: "https://far", basicAuth: {}, sigv4: {}}]}}, finds: "deny spec.remoteWrite[0].sigv4 operator-refuses-value"}
  - {set: {spec: {serviceMonitorSelector: null, scrapeTimeout: 1m, remoteWrite: [{url: "https://far", basicAuth: {}, sigv4: {}}]}}, finds: warn spec.remoteWrite ignored-field}
  - {set: {spec: {remoteWrite: [{url: "https://far", writeRelabelConfigs: [{sourceLabels: [job], regex: web}]}]}}, finds: "deny spec.remoteWrite[0].writeRelabelConfigs[0].targetLabel operator-requires-field"}
  - {set: {spec: {volumes: [{name: disk, emptyDir: {}}], volumeMounts: [{name: disk, mountPath: /prometheus}]}}, finds: "deny spec.volumeMounts[0].mountPath operator-refuses-value"}
  - {set: {spec: {version: v2.53.0, additionalArgs: [{name: storage.tsdb.retention.time, value: 9d}]}}, finds: "deny spec.additionalArgs[0].name operator-refuses-value"}
  - {set: {spec: {version: v3.11.0, additionalArgs: [{name: storage.tsdb.retention.time, value: 9d}]}}}
  - {set: {spec: {disableCompaction: true, additionalArgs: [{name: storage.tsdb.max-block-duration, value: 1h}]}}, finds: "deny spec.additionalArgs[0].name operator-refuses-value"}
- good: {apiVersion: monitoring.coreos.com/v1alpha1, kind: PrometheusAgent, metadata: {name: edge, namespace: shop}, spec: {scrapeInterval: 15s}}
  edits:
  - {set: {spec: {scrapeTimeout: 20s}}, finds: deny spec.scrapeTimeout operator-refuses-value}
  - {set: {spec: {volumes: [{name: config, emptyDir: {}}]}}, finds: "deny spec.volumes[0].name operator-refuses-value"}
  - {set: {spec: {mode: DaemonSet, volumes: [{name: config, emptyDir: {}}]}}, finds: warn spec.mode feature-gate-off}
- good: {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {name: main, namespace: shop}, spec: {externalUrl: "https://alerts.example.com"}}
  edits:
  - {set: {spec: {externalUrl: alerts.example.com}}, finds: deny spec.externalUrl operator-refuses-value}
  - {set: {spec: {resources: {limits: {memory: 100Mi}}}}, finds: deny spec.resources.limits.memory operator-refuses-value}
  - {set: {spec: {resources: {limits: {hugepages-2Mi: 100Mi}}}}}
  - {set: {spec: {volumes: [{name: disk, emptyDir: {}}], volumeMounts: [{name: disk, mountPath: /alertmanager}]}}, finds: "deny spec.volumeMounts[0].mountPath operator-refuses-value"}
- good: {apiVersion: monitoring.coreos.com/v1, kind: ThanosRuler, metadata: {name: main, namespace: shop}, spec: {queryEndpoints: ["query:9090"]}}
  edits:
  - {set: {spec: {queryEndpoints: null}}, finds: deny spec.queryEndpoints operator-requires-field}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: web, namespace: shop}
    spec: {selector: {matchLabels: {app: web}}, endpoints: [{port: metrics, interval: 1m, scrapeTimeout: 60s}]}
  edits:
  - {set: {spec: {endpoints: [{interval: 5s, scrapeTimeout: 10s}, {interval: 1m, scrapeTimeout: 10s}]}}, finds: "deny spec.endpoints[0].scrapeTimeout operator-refuses-value"}
  - {set: {spec: {endpoints: [{scrapeTimeout: 45s}]}}, finds: "warn spec.endpoints[0].scrapeTimeout operator-refuses-value"}
  - {set: {spec: {endpoints: [{port: "8080"}, {port: 8080-tcp}]}}, finds: "warn spec.endpoints[0].port operator-refuses-value"}
  - {set: {spec: {endpoints: [{authorization: {type: Bearer}}]}}, finds: "deny spec.endpoints[0].authorization.credentials operator-requires-field"}
  - {set: {spec: {endpoints: [{basicAuth: {username: &key {name: login, key: a}, password: *key}, bearerTokenSecret: {name: token, key: a}}]}}, finds: "deny spec.endpoints[0].bearerTokenSecret.name operator-refuses-value"}
  - {set: {spec: {endpoints: [{tlsConfig: {certFile: /tls.crt}}]}}, finds: "deny spec.endpoints[0].tlsConfig.keySecret operator-requires-field"}
  - {set: {spec: {endpoints: [{tlsConfig: {ca: {}, cert: {}}, bearerTokenSecret: {key: ""}}]}}}
  - {set: {spec: {endpoints: [{basicAuth: {password: *key}}]}}, finds: "deny spec.endpoints[0].basicAuth.username.name operator-requires-field"}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: PodMonitor
    metadata: {name: web, namespace: shop}
    spec: {selector: {}, podMetricsEndpoints: [{port: metrics}]}
  edits:
  - {set: {spec: {podMetricsEndpoints: [{interval: 5s, scrapeTimeout: 10s}]}}, finds: "deny spec.podMetricsEndpoints[0].scrapeTimeout operator-refuses-value"}
  - {set: {spec: {podMetricsEndpoints: [{relabelings: [{action: labeldrop, sourceLabels: [pod]}]}]}}, finds: "deny spec.podMetricsEndpoints[0].relabelings[0].sourceLabels operator-refuses-value"}
  - {set: {spec: {podMetricsEndpoints: [{noProxy: example.com}]}}, finds: "deny spec.podMetricsEndpoints[0].proxyUrl operator-requires-field"}
  - {set: {spec: {podMetricsEndpoints: [{proxyFromEnvironment: true, proxyConnectHeader: {Token: [*key]}}, {proxyFromEnvironment: false, proxyUrl: "http://proxy", noProxy: example.com}]}}}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: Probe
    metadata: {name: web, namespace: shop}
    spec: {prober: {url: "blackbox:9115"}, targets: {staticConfig: {static: [example.com]}}, interval: 30s}
  edits:
  - {set: {spec: {scrapeTimeout: 1m}}, finds: deny spec.scrapeTimeout operator-refuses-value}
  - {set: {spec: {targets: {staticConfig: {relabelingConfigs: [{replacement: a}]}}}}, finds: "deny spec.targets.staticConfig.relabelingConfigs[0].targetLabel operator-requires-field"}
  - {set: {spec: {scrapeClass: with-token, authorization: {type: Bearer}}}}
  - {set: {spec: {targets: {staticConfig: null, ingress: {selector: {matchExpressions: [{key: skip, operator: DoesNotExist, values: ["true"]}]}}}}}}
- good: {apiVersion: monitoring.coreos.com/v1alpha1, kind: ScrapeConfig, metadata: {name: web, namespace: shop}, spec: {scrapeInterval: 2m, scrapeTimeout: 1m}}
  edits:
  - {set: {spec: {scrapeInterval: 30s}}, finds: deny spec.scrapeTimeout operator-refuses-value}
  - {set: {spec: {scrapeClass: with-token, authorization: {type: Bearer}}}}
  - {set: {spec: {dnsSDConfigs: [{names: [web], type: A}, {names: [web], type: SRV}]}}, finds: "deny spec.dnsSDConfigs[0].port operator-requires-field"}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: PrometheusRule
    metadata: {name: web, namespace: shop}
    spec: {groups: [{name: web, rules: [{alert: Down, expr: up == 0, for: 5m}, {record: "job:up", expr: up, for: 0s}]}]}
  edits:
  - {set: {spec: {groups: [{name: web, rules: [{record: "job:up", expr: up, for: 5m}]}]}}, finds: "deny spec.groups[0].rules[0].for operator-refuses-value"}
- good:
    apiVersion: monitoring.coreos.com/v1alpha1
    kind: AlertmanagerConfig
    metadata: {name: team, namespace: shop}
    spec:
      route: {receiver: mail, routes: [{groupBy: [job], muteTimeIntervals: [nights]}]}
      muteTimeIntervals: [{name: nights}]
      receivers: [{name: mail, emailConfigs: [{to: a@example.com, smarthost: "mail:25"}]}]
  edits:
  - {set: {spec: {route: {receiver: null}}}, finds: deny spec.route.receiver operator-requires-field}
  - {set: {spec: {route: {routes: [{receiver: pager}]}}}, finds: "deny spec.route.routes[0].receiver operator-refuses-value"}
  - {set: {spec: {route: {routes: [{match: {team: a}}]}}}, finds: "deny spec.route.routes[0].match operator-refuses-value"}
  - {set: {spec: {muteTimeIntervals: null}}, finds: "deny spec.route.routes[0].muteTimeIntervals[0] operator-refuses-value"}
  - {set: {spec: {route: null}}, finds: warn spec.receivers ignored-field}
  - {set: {spec: {receivers: [{name: mail, webhookConfigs: [{sendResolved: true}]}]}}, finds: "deny spec.receivers[0].webhookConfigs[0].url operator-requires-field"}
  - {set: {spec: {receivers: [{name: mail, emailConfigs: [{smarthost: mail}]}]}}, finds: "deny spec.receivers[0].emailConfigs[0].smarthost operator-refuses-value"}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: operators}
    spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/prometheus-operator/prometheus-operator:v0.93.0"}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/prometheus-operator/prometheus-operator:v0.93.0", resources: {limits: {memory: 100Mi}}}]}}}}, finds: "warn spec.template.spec.containers[0].resources.limits.memory operator-memory"}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: cart, namespace: shop, labels: {release: main}}
    spec: {selector: {matchLabels: {app: cart}}, endpoints: [{port: web}]}
  edits:
  - {set: {}, cluster: [&cart {kind: Service, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {ports: [{name: web, port: 80}]}}]}
  - {set: {spec: {selector: {matchLabels: {app: till}}}}, cluster: [*cart], finds: warn spec.selector selector-matches-nothing}
  - {set: {spec: {endpoints: [{port: metrics}]}}, cluster: [*cart], finds: "warn spec.endpoints[0].port reference-mismatch"}
  - {set: {}, cluster: &scrapers [{apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: main, namespace: shop}, spec: {serviceMonitorSelector: {matchLabels: {release: main}}}}]}
  - {set: {metadata: {labels: {release: null}}}, cluster: *scrapers, finds: warn metadata.labels selector-matches-nothing}
  - set: {spec: {endpoints: [{port: web, authorization: {credentials: {name: scrape, key: bearer}}}]}}
    files: [{kind: Secret, metadata: {name: scrape, namespace: shop}, stringData: {token: x}}]
    finds: "warn spec.endpoints[0].authorization.credentials.key reference-mismatch"
  - {set: {spec: {endpoints: [{port: web, metricRelabelings: [{action: labeldrop, regex: "tmp_.*"}]}]}}}
  - {set: {spec: {endpoints: [{port: web, metricRelabelings: [{action: labeldrop, regex: "*_tmp"}]}]}}, finds: "deny spec.endpoints[0].metricRelabelings[0].regex operator-refuses-value"}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: PrometheusRule
    metadata: {name: cart, namespace: shop}
    spec: {groups: [{name: cart, rules: [{alert: Down, expr: up == 0, annotations: {summary: "{{ $labels.job }} is down"}}]}]}
  edits:
  - {set: {spec: {groups: [{name: cart, rules: [{alert: Down, expr: "sum(up"}]}]}}, finds: "warn spec.groups[0].rules[0].expr operator-refuses-value"}
  - {set: {spec: {groups: [{name: cart, rules: [{alert: Down, expr: 'rate({app="cart"} |= "panic" [5m]) > 0'}]}]}}}
  - {set: {spec: {groups: [{name: cart, rules: [{alert: Down, expr: up, annotations: {summary: "{{ $labels.job is down"}}]}]}}, finds: "deny spec.groups[0].rules[0].annotations.summary operator-refuses-value"}
