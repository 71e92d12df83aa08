- good:
    apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: events, namespace: shop}
    spec:
      configuration: {clusters: [{name: main, layout: {replicasCount: 2}}]}
      defaults: {templates: {dataVolumeClaimTemplate: data}}
      templates:
        volumeClaimTemplates: [{name: data, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}]
  edits:
  - set: {spec: {defaults: {templates: {dataVolumeClaimTemplate: My_Data}}, templates: {volumeClaimTemplates: [{name: My_Data, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}}
    finds: "deny spec.templates.volumeClaimTemplates[0].name invalid-name"
  - {set: {spec: {defaults: null}}, finds: "warn spec.templates.volumeClaimTemplates[0] ignored-field"}
  - {set: {metadata: {name: events-of-the-shop-in-the-north-of-europe}}, finds: deny metadata.name name-too-long}
  - {set: {metadata: {name: events-of-the-shop-in-northern-europe}, spec: {configuration: {clusters: [{layout: {replicasCount: 2}}]}}}}
  - stored: {}
    set: {spec: {templates: {volumeClaimTemplates: [{name: data, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}]}}}
    finds: warn spec.templates.volumeClaimTemplates[0].spec.resources.requests.storage grow-only-field
  - {set: {spec: {templates: {volumeClaimTemplates: [{name: data, spec: {volumeMode: filesystem, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}]}}}}
  - set:
      spec:
        defaults: {templates: {podTemplate: pod}}
        templates:
          podTemplates:
          - {name: pod, spec: &tight {containers: [{name: clickhouse, image: clickhouse/clickhouse-server, resources: {requests: {cpu: 2}, limits: {cpu: 1}}}]}}
          - {name: spare, spec: *tight}
    finds:
    - deny spec.templates.podTemplates[0].spec.containers[0].resources.requests.cpu request-over-limit
    - warn spec.templates.podTemplates[1].spec.containers[0].resources.requests.cpu request-over-limit
  - set:
      spec:
        defaults: {templates: {podTemplate: pod}}
        templates:
          podTemplates:
          - {name: pod, zone: {values: [north]}, spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}}}}
  - {set: {spec: {configuration: {profiles: {max_threads: 4}}}}, finds: warn spec.configuration.profiles.max_threads operator-refuses-value}
  - {set: {spec: {configuration: {users: {app: {profile: default}}}}}, finds: warn spec.configuration.users.app operator-refuses-value}
  - {set: {spec: {configuration: {profiles: {default/max_threads: 4}, settings: {logger/level: debug, s3/key: {valueFrom: {secretKeyRef: {name: s3, key: id}}}}}}}}
  - {set: {spec: {configuration: {settings: {logger: {level: debug}}}}}, finds: warn spec.configuration.settings.logger.level operator-refuses-value}
  - {set: {spec: {configuration: {settings: {max_memory_usage: 1000000000}}}}, finds: warn spec.configuration.settings.max_memory_usage operator-refuses-value}
  - set: {spec: {defaults: {templates: {podTemplate: pod}}, templates: {podTemplates: [{name: pod, spec: {containers: [&backup {name: backup, image: altinity/clickhouse-backup}, {name: server, image: clickhouse/clickhouse-server}]}}]}}}
    finds: warn spec.templates.podTemplates[0].spec.containers[0].image operator-refuses-value
  - set: {spec: {defaults: {templates: {podTemplate: pod}}, templates: {podTemplates: [{name: pod, spec: {containers: [*backup, {name: clickhouse, image: clickhouse/clickhouse-server}]}}]}}}
  - set: {spec: {defaults: {templates: {serviceTemplate: lb}}, templates: {serviceTemplates: [{name: lb, spec: {type: LoadBalancer}}]}}}
    finds: warn spec.templates.serviceTemplates[0].spec.ports operator-requires-field
  - set: {spec: {defaults: {templates: {serviceTemplate: lb}}, templates: {serviceTemplates: [{name: lb, spec: {clusterIP: None}}]}}}
  - set: {spec: {configuration: {clusters: [{name: main, templates: {serviceTemplate: lb}}]}, templates: {serviceTemplates: [{name: lb, spec: {ports: [{port: 8123}]}}]}}}
    finds: warn spec.configuration.clusters[0].templates.serviceTemplate ignored-field
  - set: {spec: {defaults: {templates: {podTemplate: pod}}, templates: {podTemplates: [{name: pod, podDistribution: [{type: ShardAntiAffinity}]}]}}}
    cluster: &one-node [{apiVersion: v1, kind: Node, metadata: {name: a, labels: {kubernetes.io/hostname: a}}}]
    finds: warn spec.configuration.clusters[0].layout.replicasCount too-few-nodes
  - {set: {}, cluster: *one-node}
  - {set: {}, cluster: [{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}], finds: warn spec.defaults.templates.podTemplate pod-security-refuses}
  - set: {}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: op, namespace: olap}, spec: {template: {spec: {containers: [{name: op, image: "altinity/clickhouse-operator:0.25.6"}]}}}}]
    finds: warn metadata.namespace namespace-not-watched
  - set: {}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: op, namespace: olap}, spec: {template: {spec: {containers: [{name: op, image: "altinity/clickhouse-operator:0.25.6", args: [--config=/etc/op.yaml]}]}}}}]
  - {set: &login {spec: {configuration: {users: {clerk/password: {valueFrom: {secretKeyRef: {name: logins, key: clerk}}}}}}}, cluster: [{kind: Secret, metadata: {name: logins, namespace: shop}, stringData: {clerk: x}}]}
  - {set: *login, cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}], finds: "warn spec.configuration.users[clerk/password].valueFrom.secretKeyRef.name missing-reference"}
  - set: &kept {spec: {configuration: {zookeeper: {nodes: [{host: keeper-votes}]}}}}
    cluster: &services [{kind: Service, metadata: {name: web, namespace: shop}}]
    finds: warn spec.configuration.zookeeper.nodes[0].host missing-reference
  - {set: *kept, cluster: *services, files: [{apiVersion: clickhouse-keeper.altinity.com/v1, kind: ClickHouseKeeperInstallation, metadata: {name: votes, namespace: shop}}]}
- good:
    apiVersion: clickhouse-keeper.altinity.com/v1
    kind: ClickHouseKeeperInstallation
    metadata: {name: keeper, namespace: shop}
    spec: {configuration: {clusters: [{name: main, layout: {replicasCount: 3}}]}}
  edits:
  - set: {spec: {defaults: {templates: {dataVolumeClaimTemplate: My_Data}}, templates: {volumeClaimTemplates: [{name: My_Data, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}}}
    finds: "deny spec.templates.volumeClaimTemplates[0].name invalid-name"
  - {set: {spec: {defaults: {templates: {dataVolumeClaimTemplate: data}}}}, finds: deny spec.defaults.templates.dataVolumeClaimTemplate operator-refuses-value}
  - set:
      spec:
        defaults: {templates: {dataVolumeClaimTemplate: data, podTemplate: pod}}
        templates:
          podTemplates:
          - name: pod
            spec:
              containers: [{name: clickhouse-keeper, image: clickhouse/clickhouse-keeper, volumeMounts: [{name: own, mountPath: /var/lib/clickhouse-keeper}]}]
              volumes: [{name: own, emptyDir: {}}]
  - set: {spec: {defaults: {templates: {replicaServiceTemplate: peer}}, templates: {serviceTemplates: [{name: peer, spec: {clusterIP: None}}]}}}
    finds: warn spec.templates.serviceTemplates[0].spec.publishNotReadyAddresses operator-refuses-value
  - set:
      spec:
        defaults: {templates: {dataVolumeClaimTemplate: data}}
        configuration: {clusters: [{name: main, templates: {dataVolumeClaimTemplate: fast}}]}
        templates: {volumeClaimTemplates: [{name: fast, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]}
    finds: warn spec.defaults.templates.dataVolumeClaimTemplate operator-refuses-value
  - set: {spec: {defaults: {templates: {dataVolumeClaimTemplate: data}}, templates: {volumeClaimTemplates: [&bare {name: data, spec: {resources: {requests: {storage: 1Gi}}}}]}}}
    finds: deny spec.templates.volumeClaimTemplates[0].spec.accessModes operator-requires-field
  - set:
      spec:
        defaults: {templates: {dataVolumeClaimTemplate: data, podTemplate: pod}}
        templates: {volumeClaimTemplates: [*bare], podTemplates: [{name: pod, spec: {volumes: [{name: data, emptyDir: {}}]}}]}
