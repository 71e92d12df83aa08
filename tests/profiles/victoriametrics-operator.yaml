- good:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMSingle
    metadata: {name: main, namespace: shop}
    spec: {retentionPeriod: "1", storage: {resources: {requests: {storage: 10Gi}}}}
  edits:
  - {set: {spec: {retentionPeriod: 12h}}, finds: deny spec.retentionPeriod operator-refuses-value}
  - {set: {spec: {retentionPeriod: 24h}}}
  - {set: {spec: {replicaCount: 2}}, finds: warn spec.replicaCount operator-refuses-value}
  - {set: {spec: {nodeSelector: {ssd: true}}}, finds: deny spec.nodeSelector.ssd wrong-type}
  - {stored: {}, set: {spec: {storage: {resources: {requests: {storage: 5Gi}}}}}, finds: warn spec.storage.resources.requests.storage grow-only-field}
  - {stored: {spec: {storageMetadata: &sized-elsewhere {annotations: {operator.victoriametrics.com/pvc-allow-volume-expansion: "false"}}}}, set: {spec: {storageMetadata: *sized-elsewhere, storage: {resources: {requests: {storage: 5Gi}}}}}}
  - {set: {spec: {storage: null, storageDataPath: /db, volumes: [{name: disk, emptyDir: {}}], volumeMounts: [{name: disk, mountPath: /db}]}}, finds: "deny spec.volumeMounts[0].name operator-refuses-value"}
  - {set: {spec: {storage: null, storageDataPath: /db, volumes: [{name: data, emptyDir: {}}], volumeMounts: [{name: data, mountPath: /db}]}}}
- good: {apiVersion: operator.victoriametrics.com/v1, kind: VLSingle, metadata: {name: logs, namespace: shop}, spec: {retentionPeriod: 7d}}
  edits:
  - {set: {spec: {volumes: [{name: disk, emptyDir: {}}], volumeMounts: [{name: disk, mountPath: /victoria-logs-data}]}}, finds: "deny spec.volumeMounts[0].name operator-refuses-value"}
- good:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMCluster
    metadata: {name: main, namespace: shop}
    spec:
      vmstorage: {replicaCount: 2, storage: {volumeClaimTemplate: {spec: {resources: {requests: {storage: 10Gi}}}}}}
      vmselect: {replicaCount: 1}
      vminsert: {replicaCount: 1}
  edits:
  - {set: {metadata: {name: a-name-that-leaves-no-room-for-a-revision-hash}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {retentionPeriod: 1h}}, finds: deny spec.retentionPeriod operator-refuses-value}
  - {set: {spec: {vmselect: {storage: {}}}}, finds: deny spec.vmselect.storage operator-refuses-value}
  - {set: {spec: {vmselect: {podMetadata: {labels: {team: a b}}}}}, finds: warn spec.vmselect.podMetadata.labels.team invalid-label}
  - {set: {spec: {vmstorage: {volumes: [{name: vmstorage-db, emptyDir: {}}]}}}, finds: "deny spec.vmstorage.volumes[0].name operator-refuses-value"}
  - {set: {spec: {vmstorage: {storage: null, volumes: [{name: vmstorage-db, emptyDir: {}}]}}}}
  - {set: {spec: {vmstorage: {hpa: {maxReplicas: 4, behaviour: {scaleDown: {}}}}}}, finds: deny spec.vmstorage.hpa.behaviour.scaleDown operator-refuses-value}
  - {stored: {}, set: {spec: {vmstorage: {storage: {volumeClaimTemplate: {spec: {resources: {requests: {storage: 5Gi}}}}}}}}, finds: warn spec.vmstorage.storage.volumeClaimTemplate.spec.resources.requests.storage grow-only-field}
  - {set: {spec: {vmselect: {resources: &pages {limits: {hugepages-2Mi: 100Mi}}}}}}
  - {set: {spec: {vmselect: {topologySpreadConstraints: &unselected [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}}}}
  - {set: {spec: {vmselect: {resources: &crossed {requests: {cpu: 2}, limits: {cpu: 1}}, containers: [{name: vmselect, resources: {limits: {cpu: 2}}}]}}}, finds: warn spec.vmselect.resources.requests.cpu request-over-limit}
  - {set: {spec: {vmselect: {resources: *crossed, containers: [{name: proxy, image: proxy, resources: {limits: {cpu: 2}}}]}}}, finds: deny spec.vmselect.resources.requests.cpu request-over-limit}
  - {set: {spec: {requestsLoadBalancer: {spec: {resources: *crossed}}}}}
  - {set: {spec: {requestsLoadBalancer: {enabled: true, spec: {resources: *crossed}}}}, finds: deny spec.requestsLoadBalancer.spec.resources.requests.cpu request-over-limit}
- good: {apiVersion: operator.victoriametrics.com/v1, kind: VLCluster, metadata: {name: logs, namespace: shop}, spec: {vlselect: {replicaCount: 1}, vlstorage: {replicaCount: 1}}}
  edits:
  - {set: {spec: {vlselect: {resources: *pages}}}}
  - {set: {spec: {vlselect: {hpa: {minReplicas: 3, maxReplicas: 2}}}}, finds: deny spec.vlselect.hpa.minReplicas operator-refuses-value}
- good: {apiVersion: operator.victoriametrics.com/v1, kind: VLAgent, metadata: {name: logs, namespace: shop}, spec: {remoteWrite: [{url: "http://logs:9428"}]}}
  edits:
  - {set: {spec: {resources: *pages, topologySpreadConstraints: *unselected}}}
  - {set: {spec: {resources: *crossed, containers: [{name: vlagent, resources: {limits: {cpu: 2}}}]}}, finds: warn spec.resources.requests.cpu request-over-limit}
  - {set: {spec: {podDisruptionBudget: &both-counts {minAvailable: 1, maxUnavailable: 1}}}, finds: deny spec.podDisruptionBudget invalid-disruption-budget}
  - {set: {spec: {podDisruptionBudget: *both-counts, k8sCollector: {enabled: true}}}}
- good:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMAgent
    metadata: {name: main, namespace: shop}
    spec: {remoteWrite: [{url: "http://db:8428/api/v1/write"}], scrapeInterval: 20s}
  edits:
  - {set: {spec: {scrapeTimeout: 1m}}, finds: warn spec.scrapeTimeout operator-refuses-value}
  - {set: {spec: {statefulMode: true, daemonSetMode: true}}, finds: warn spec.statefulMode operator-refuses-value}
  - {set: {spec: {daemonSetMode: true, hpa: {minReplicas: 3, maxReplicas: 2}}}, finds: warn spec.hpa ignored-field}
  - {set: {spec: {statefulMode: true, daemonSetMode: true, claimTemplates: [{metadata: {name: more}}]}}, finds: warn spec.statefulMode operator-refuses-value}
  - set:
      spec:
        shardCount: 2
        tolerations: [{key: pool, value: "shard-%SHARD_NUM%"}]
        extraEnvs: [{name: TOKEN, valueFrom: {secretKeyRef: {name: "shard-%SHARD_NUM%", key: token}}}]
        extraEnvsFrom: [{secretRef: {name: "shard-%SHARD_NUM%"}}]
        statefulMode: true
        statefulStorage: {volumeClaimTemplate: {spec: {storageClassName: "zone-%SHARD_NUM%", resources: {requests: {storage: 1Gi}}}}}
  - {set: {spec: {shardCount: 2, tolerations: [{key: pool, value: a b}]}}, finds: "deny spec.tolerations[0].value invalid-toleration"}
  - {set: {spec: {statefulMode: true, statefulStorage: {emptyDir: {}}, volumes: [{name: persistent-queue-data, emptyDir: {}}]}}, finds: "deny spec.volumes[0].name operator-refuses-value"}
- good:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMAlert
    metadata: {name: main, namespace: shop}
    spec: {datasource: {url: "http://db:8428"}}
  edits:
  - {set: {spec: {notifiers: [{url: "http://am:9093"}], notifierConfigRef: {name: am, key: a}}}, finds: warn spec.notifierConfigRef ignored-field}
  - set: {}
    cluster:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: operator, namespace: operators}
      spec: {template: {spec: {containers: [{name: manager, image: "victoriametrics/operator:v0.73.1"}]}}}
    finds: deny spec.notifiers operator-requires-field
- good: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAlertmanager, metadata: {name: a-name-of-more-than-29-letters, namespace: shop}, spec: {replicaCount: 1}}
  edits:
  - {set: {spec: {serviceSpec: {spec: {type: NodePort}}}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {serviceSpec: {useAsDefault: true, spec: {type: NodePort}}}}}
  - {set: {spec: {extraEnvsFrom: [{prefix: A_}]}}}
- good: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAuth, metadata: {name: main, namespace: shop}, spec: {ingress: {tlsHosts: [example.com], tlsSecretName: tls}}}
  edits:
  - {set: {spec: {ingress: {tlsSecretName: null}}}, finds: warn spec.ingress.tlsHosts ignored-field}
- good: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMUser, metadata: {name: reader, namespace: shop}, spec: {targetRefs: [{static: {url: "http://db:8428"}}]}}
  edits:
  - {set: {spec: {targetRefs: [{static: {url: "db:8428"}}]}}, finds: "deny spec.targetRefs[0].static.url operator-refuses-value"}
- good:
    apiVersion: operator.victoriametrics.com/v1beta1
    kind: VMAlertmanagerConfig
    metadata: {name: team, namespace: shop}
    spec: {route: {receiver: mail, routes: [{group_by: [job]}]}, receivers: [{name: mail}]}
  edits:
  - {set: {spec: {route: {receiver: pager}}}, finds: deny spec.route.receiver operator-refuses-value}
  - {set: {metadata: {annotations: {operator.victoriametrics.com/skip-validation: "true"}}, spec: {route: {receiver: pager}}}}
  - {set: {spec: {route: {routes: [{groupBy: [job]}]}}}, finds: "deny spec.route.routes[0].groupBy operator-refuses-value"}
  - {set: {spec: {receivers: [{name: mail}, {name: mail}]}}, finds: "deny spec.receivers[1].name operator-refuses-value"}
- good: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: web, namespace: shop}, spec: {endpoints: [{port: metrics, scrapeTimeout: 1m}]}}
  edits:
  - {set: {spec: {endpoints: [{scrape_interval: 10s, scrapeTimeout: 1m}]}}, finds: "warn spec.endpoints[0].scrapeTimeout operator-refuses-value"}
  - {set: {spec: {endpoints: [{port: "8080"}]}}, finds: "warn spec.endpoints[0].port operator-refuses-value"}
- good: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMNodeScrape, metadata: {name: nodes, namespace: shop}, spec: {port: "9100", interval: 30s}}
  edits:
  - {set: {spec: {scrapeTimeout: 1m}}, finds: warn spec.scrapeTimeout operator-refuses-value}
  - {set: {spec: {selector: {matchLabels: {pool: "db|web"}}}}}
- good: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: cart, namespace: shop}, spec: {selector: {matchLabels: {app: cart}}, endpoints: [{port: web}]}}
  edits:
  - {set: {}, cluster: &cartService [{kind: Service, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {ports: [{name: web, port: 80}]}}]}
  - {set: {spec: {selector: {matchLabels: {app: till}}}}, cluster: *cartService, finds: warn spec.selector selector-matches-nothing}
  - {set: {spec: {endpoints: [{port: metrics}]}}, cluster: *cartService, finds: "warn spec.endpoints[0].port reference-mismatch"}
- good: &metrics-store {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMSingle, metadata: {name: main, namespace: watch}, spec: {retentionPeriod: "1"}}
  edits:
  - {set: {spec: {containers: [{name: vmsingle}, {name: vmsingle}]}}, finds: "warn spec.containers[1].name invalid-container"}
  - {set: {spec: {containers: [&proxy {name: proxy, image: "proxy:1"}, *proxy]}}, finds: "deny spec.containers[1].name invalid-container"}
- good: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMUser, metadata: {name: reader, namespace: watch}, spec: {bearerToken: x, targetRefs: [{crd: {kind: VMSingle, name: main, namespace: watch}}]}}
  edits:
  - {set: {}, cluster: [*metrics-store]}
  - {set: {spec: {targetRefs: [{crd: {kind: VMSingle, name: longterm, namespace: watch}}]}}, cluster: [*metrics-store], finds: "warn spec.targetRefs[0].crd.name missing-reference"}
- good: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: store, namespace: watch}, spec: {selector: {matchLabels: {app.kubernetes.io/name: vmsingle}}, endpoints: [{port: http}]}}
  edits:
  - {set: {}, cluster: &watched [*metrics-store, {kind: Service, metadata: {name: other, namespace: watch}}, {kind: Secret, metadata: {name: login, namespace: watch}, data: {token: eA==}}]}
  - {set: {spec: {selector: {matchLabels: {team: sales}}}}, cluster: *watched, finds: warn spec.selector selector-matches-nothing}
  - {set: {spec: {endpoints: [{port: http, bearerTokenSecret: {name: login, key: token}}]}}, cluster: *watched}
  - {set: {spec: {endpoints: [{port: http, bearerTokenSecret: {name: login, key: word}}]}}, cluster: *watched, finds: "warn spec.endpoints[0].bearerTokenSecret.key reference-mismatch"}
