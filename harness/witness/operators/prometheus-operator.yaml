release: v0.93.0
crds: [example/prometheus-operator-crd]
programs:
- name: prometheus-admission-webhook
  args: ["--web.listen-address=127.0.0.1:8443", --web.enable-tls, --web.cert-file=tls.crt, --web.key-file=tls.key]
  port: 8443
- name: prometheus-operator
  args: ["--web.listen-address=127.0.0.1:8080", "--prometheus-config-reloader=example.com/prometheus-config-reloader:v0.93.0"]
  port: 8080
  readyLog: successfully synced all caches
webhooks:
- {port: 8443, path: /admission-prometheusrules/validate, group: monitoring.coreos.com, resources: [prometheusrules]}
- {port: 8443, path: /admission-alertmanagerconfigs/validate, group: monitoring.coreos.com, resources: [alertmanagerconfigs]}
beside:
# The names and keys that derived examples make up.
- objects:
  - {apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: &keys {a: "https://127.0.0.1/a", b: "https://127.0.0.1/b"}}
  - {apiVersion: v1, kind: Secret, metadata: {name: b}, stringData: *keys}
  - {apiVersion: v1, kind: Secret, metadata: {name: certificate}, data: {a: "${CA_BUNDLE}"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: *keys}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: b}, data: *keys}
- kinds: [ServiceMonitor, PodMonitor, Probe, ScrapeConfig, PrometheusRule]
  objects:
  - apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {name: reader}
    spec: {replicas: 0, serviceMonitorSelector: {}, podMonitorSelector: {}, probeSelector: {}, scrapeConfigSelector: {}, ruleSelector: {}}
- kinds: [AlertmanagerConfig]
  objects:
  - {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {name: reader}, spec: {replicas: 0, alertmanagerConfigSelector: {}}}
failedStatus:
- {type: Reconciled, status: "False"}
volatile: [prometheus-operator-input-hash]
sound:
- apiVersion: monitoring.coreos.com/v1alpha1
  kind: AlertmanagerConfig
  metadata: {name: team}
  spec: {route: {receiver: hook}, receivers: [{name: hook, webhookConfigs: [{url: "https://127.0.0.1/a"}]}]}
examples:
- {fact: alertmanager-version-refused, bad: {spec: {version: latest}}, good: {spec: {version: v0.28.0}}}
- {fact: thanos-ruler-version-refused, bad: {spec: {version: latest}}, good: {spec: {version: v0.39.0}}}
- {fact: thanos-version-refused, bad: {spec: {thanos: {version: latest}}}, good: {spec: {thanos: {version: v0.39.0}}}}
- {fact: Prometheus/version-allowed, bad: &unparsed {spec: {version: latest}}, good: &parsed {spec: {version: v3.5.0}}}
- {fact: PrometheusAgent/version-allowed, bad: *unparsed, good: *parsed}
- {fact: routes-refused, bad: {spec: {route: {routes: [{match: {team: a}}]}}}, good: {spec: {route: {routes: [{matchers: [{name: team, value: a, matchType: "="}]}]}}}}
- fact: mute-time-intervals-allowed
  both: {spec: {route: {routes: [{muteTimeIntervals: [nights]}]}}}
  bad: {spec: {muteTimeIntervals: [{name: days}]}}
  good: {spec: {muteTimeIntervals: [{name: nights}]}}
- fact: smarthost-allowed
  bad: {spec: {receivers: [{name: hook, emailConfigs: [{to: a@example.com, from: b@example.com, smarthost: mail}]}]}}
  good: {spec: {receivers: [{name: hook, emailConfigs: [{to: a@example.com, from: b@example.com, smarthost: "mail:25"}]}]}}
- fact: remote-write-oauth2-forbidden
  both: {spec: {podMonitorSelector: {}}}
  bad: {spec: {remoteWrite: [{url: &url "https://127.0.0.1/a", basicAuth: &basic {username: &key {name: a, key: a}, password: *key}, sigv4: {region: a}}]}}
  good: {spec: {remoteWrite: [{url: *url, basicAuth: *basic}]}}
- {fact: thanos-ruler-mount-path-refused, both: &disk {spec: {volumes: [{name: disk, emptyDir: {}}]}}, bad: {spec: {volumeMounts: [{name: disk, mountPath: /thanos/data}]}}, good: &mounted {spec: {volumeMounts: [{name: disk, mountPath: /disk}]}}}
- {fact: mount-path-refused-without-daemon-set, both: *disk, bad: {spec: {volumeMounts: [{name: disk, mountPath: /prometheus}]}}, good: *mounted}
- fact: authorization-forbidden
  both: {spec: {podMonitorSelector: {}}}
  bad: {spec: {remoteWrite: [{url: *url, oauth2: &oauth2 {clientId: {secret: *key}, clientSecret: *key, tokenUrl: *url}, authorization: &token {credentials: *key}}]}}
  good: {spec: {remoteWrite: [{url: *url, oauth2: *oauth2}]}}
- {fact: default-unique, bad: {spec: {scrapeClasses: [&class {name: a, default: true}, {name: b, default: true}]}}, good: {spec: {scrapeClasses: [*class]}}}
- {fact: prometheus-volumes-name-refused-without-storage, both: {spec: {storage: null}}, bad: {spec: {volumes: [{name: prometheus-main-db, emptyDir: {}}]}}, good: *disk}
- {fact: endpoints-basic-auth-forbidden, bad: {spec: {endpoints: &with-token [{port: web, authorization: *token, basicAuth: *basic}]}}, good: &one-way {spec: {endpoints: &alone [{port: web, basicAuth: *basic}]}}}
- {fact: endpoints-oauth2-forbidden, bad: {spec: {endpoints: &with-oauth2 [{port: web, oauth2: *oauth2, basicAuth: *basic}]}}, good: *one-way}
- {fact: pod-metrics-endpoints-basic-auth-forbidden, bad: {spec: {podMetricsEndpoints: *with-token}}, good: &pod-one-way {spec: {podMetricsEndpoints: *alone}}}
- {fact: pod-metrics-endpoints-oauth2-forbidden, bad: {spec: {podMetricsEndpoints: *with-oauth2}}, good: *pod-one-way}
- fact: pod-monitor-credentials-required
  bad: {spec: {podMetricsEndpoints: [{port: web, authorization: {type: Bearer}}]}}
  good: {spec: {podMetricsEndpoints: [{port: web, authorization: *token}]}}
- fact: pod-monitor-key-secret-required
  bad: {spec: {podMetricsEndpoints: [{port: web, tlsConfig: &client {cert: &certificate {secret: {name: certificate, key: a}}}}]}}
  good: {spec: {podMetricsEndpoints: [{port: web, tlsConfig: &authority {ca: *certificate}}]}}
- {fact: probe-key-secret-required, bad: {spec: {tlsConfig: *client}}, good: {spec: {tlsConfig: *authority}}}
- {fact: endpoints-username-required, bad: {spec: {endpoints: &no-user [{port: web, basicAuth: {password: *key}}]}}, good: *one-way}
- {fact: pod-metrics-endpoints-username-required, bad: {spec: {podMetricsEndpoints: *no-user}}, good: *pod-one-way}
- {fact: username-required, both: {spec: {basicAuth: *basic}}, bad: {spec: {basicAuth: {username: null}}}}
needs:
  # The operator passes these on, and the program in the pod refuses them.
  pod: [additional-args-name-refused-2, external-url-allowed, write-relabel-configs-target-label-required]
