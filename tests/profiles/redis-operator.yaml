- good:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: Redis
    metadata: {name: cache, namespace: shop}
    spec:
      kubernetesConfig: &server {image: "registry.example.com/opstree/redis:v7.2.3"}
      storage: &disk {volumeClaimTemplate: {spec: {resources: {requests: {storage: 2Gi}}}}}
  edits:
  - {set: {spec: {kubernetesConfig: {redisSecret: {name: login}}}}, finds: deny spec.kubernetesConfig.redisSecret.key operator-requires-field}
  - {set: {spec: {TLS: {secret: {}}}}, finds: deny spec.TLS.secret.secretName operator-requires-field}
  - {set: {spec: {acl: {}}}, finds: deny spec.acl.secret.secretName operator-requires-field}
  - {set: {spec: {acl: {persistentVolumeClaim: users}}}}
  - {set: {spec: {redisExporter: {enabled: true, image: ""}}}, finds: deny spec.redisExporter.image operator-requires-field}
  - {set: {spec: {redisExporter: {image: exporter, resources: &upside-down {requests: {cpu: 2}, limits: {cpu: 1}}}}}}
  - {set: {spec: {redisExporter: {enabled: true, image: exporter, resources: *upside-down}}}, finds: deny spec.redisExporter.resources.requests.cpu request-over-limit}
  - {set: {spec: {redisConfig: {additionalRedisConfig: maxmemory 1gb}}}, finds: deny spec.redisConfig.additionalRedisConfig invalid-name}
  - {set: {spec: {storage: {volumeMount: &scratch {volume: [{name: scratch, emptyDir: {}}], mountPath: [{name: scratch, mountPath: /data}]}}}}, finds: "deny spec.storage.volumeMount.mountPath[0].mountPath operator-refuses-value"}
  - {set: {spec: {storage: {volumeClaimTemplate: null, volumeMount: *scratch}}}}
  - {set: {spec: {hostPort: 6379}}, cluster: [&baseline {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}}], finds: warn spec.hostPort pod-security-refuses}
  - {stored: {}, set: {spec: {storage: {volumeClaimTemplate: {spec: {resources: {requests: {storage: 1Gi}}}}}}}, finds: warn spec.storage.volumeClaimTemplate.spec.resources.requests.storage grow-only-field}
  - {set: {spec: {livenessProbe: {periodSeconds: 20}}}}
- good:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisReplication
    metadata: {name: cache, namespace: shop}
    spec: {clusterSize: 3, kubernetesConfig: *server, sentinel: {size: 3, image: sentinel, quorum: "2"}}
  edits:
  - {set: {spec: {sentinel: {quorum: "1"}}}, finds: warn spec.sentinel.quorum ignored-field}
  - {set: {spec: {sentinel: {minReadySeconds: 30}}}, finds: warn spec.sentinel.minReadySeconds ignored-field}
  - {set: {spec: {sentinel: {redisSecret: {key: word}}}}, finds: deny spec.sentinel.redisSecret.name operator-requires-field}
  - {set: {spec: {sentinel: {size: 0, resources: *upside-down}}}}
- good:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisCluster
    metadata: {name: cache, namespace: shop}
    spec: {clusterSize: 3, kubernetesConfig: *server, persistenceEnabled: true, storage: *disk}
  edits:
  - set: {spec: {persistenceEnabled: null}}
    cluster:
    - &operator
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: redis-operator, namespace: operators}
      spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/opstree/redis-operator:v0.26.0"}]}}}
    finds: warn spec.persistenceEnabled operator-requires-field
  - {set: {spec: {persistenceEnabled: false}}, cluster: [*operator]}
  - {stored: {}, set: {spec: {storage: {volumeClaimTemplate: {spec: {resources: {requests: {storage: 1Gi}}}}}}}, finds: warn spec.storage.volumeClaimTemplate.spec.resources.requests.storage grow-only-field}
  - {set: {spec: {resources: *upside-down}}, finds: [warn spec.resources.requests.cpu request-over-limit, warn spec.resources.requests ignored-field, warn spec.resources.limits ignored-field]}
  - {set: {metadata: {name: sessions-of-the-shop-in-the-western-region-of-x}}, finds: deny metadata.name name-too-long}
  - {set: {metadata: {name: sessions-of-the-shop-in-the-western-region-of}}, finds: warn metadata.name name-too-long}
  - {set: {metadata: {name: sessions-of-the-shop-in-the-western-region-of}, spec: {redisFollower: {replicas: 0}}}}
  - {set: {metadata: {name: sessions-of-the-shop-in-the-western-region-of-europe}, spec: {redisFollower: {replicas: 0}}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {storage: {nodeConfVolume: true}}}, finds: deny spec.storage.nodeConfVolumeClaimTemplate.spec.resources.requests.storage operator-requires-field}
  - {set: {spec: {hostNetwork: true}}, cluster: [*baseline], finds: warn spec.hostNetwork pod-security-refuses}
- good:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisSentinel
    metadata: {name: watch, namespace: shop}
    spec: {clusterSize: 3, kubernetesConfig: {image: sentinel}, redisSentinelConfig: {redisReplicationName: cache}}
  edits:
  - {set: {spec: {redisSentinelConfig: {additionalSentinelConfig: loglevel debug}}}, finds: deny spec.redisSentinelConfig.additionalSentinelConfig invalid-name}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: redis-operator, namespace: operators}
    spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/opstree/redis-operator:v0.26.0", command: [/operator, manager], args: [--leader-elect, --metrics-bind-address, ":8080", --metrics-secure]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/opstree/redis-operator:v0.18.0", command: [/manager], args: [--leader-elect, -zap-log-level=info]}]}}}}}
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/opstree/redis-operator:v0.21.0", command: [/operator, manager], args: [--kube-client-qps=50]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
- good:
    apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisSentinel
    metadata: {name: watch, namespace: shop}
    spec: {clusterSize: 3, kubernetesConfig: {image: sentinel, redisSecret: {name: login, key: password}}, redisSentinelConfig: {redisReplicationName: carts}}
  edits:
  - {set: {}, cluster: [{kind: Secret, metadata: {name: login, namespace: shop}, stringData: {password: x}},
    &carts {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisReplication, metadata: {name: carts, namespace: shop}}]}
  - {set: {spec: {redisSentinelConfig: {redisReplicationName: orders}}}, cluster: [*carts], finds: warn spec.redisSentinelConfig.redisReplicationName missing-reference}
  - {set: {}, files: [{kind: Secret, metadata: {name: login, namespace: shop}, stringData: {pass: x}}], finds: warn spec.kubernetesConfig.redisSecret.key reference-mismatch}
