name: spotahome-redis-operator
title: Spotahome's Redis operator
upstream: {repo: spotahome/redis-operator, tag: v1.2.4}

kinds:
- group: databases.spotahome.com
  kind: RedisFailover
  plural: redisfailovers
  versions: [v1]
  source: &generator operator/redisfailover/service/generator.go
  idle: [{at: spec.sentinel, when: [{path: spec.bootstrapNode}, {path: spec.bootstrapNode.allowSentinels, default: false, is: [false]}]}]
  sites:
  - {path: spec.redis.resources, type: resources, complete: true, defaults: never, withheld: Redis keeps its data in memory}
  - {path: spec.sentinel.resources, type: resources, complete: true, defaults: create}
  - {path: spec.(redis|sentinel).exporter.resources, type: resources, complete: true, when: [{path: spec.(redis|sentinel).exporter.enabled, is: [true]}]}
  - {path: spec.(redis|sentinel).affinity, type: affinity, complete: true}
  - {path: spec.(redis|sentinel).tolerations, type: tolerations, complete: true}
  - {path: spec.(redis|sentinel).nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.(redis|sentinel).topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.(redis|sentinel).extraContainers, type: containers}
  - {path: spec.(redis|sentinel).initContainers, type: initContainers}
  - {path: spec.(redis|sentinel).extraVolumes, type: volumes}
  - {path: spec.redis.storage.persistentVolumeClaim.spec, type: claimSpec, complete: true}
  pods:
  - &pods
    at: spec.redis
    nodeSelector: .nodeSelector
    nodeAffinity: .affinity.nodeAffinity
    podAntiAffinity: .affinity.podAntiAffinity
    tolerations: .tolerations
    priorityClassName: .priorityClassName
    serviceAccountName: .serviceAccountName
    resources: [.resources]
    replicas: .replicas
    defaultReplicas: 3
    labels: {app.kubernetes.io/name: <metadata.name>, app.kubernetes.io/component: redis, app.kubernetes.io/part-of: redis-failover}
  - {<<: *pods, at: spec.sentinel, unless: [{path: spec.bootstrapNode}], labels: {app.kubernetes.io/name: <metadata.name>, app.kubernetes.io/component: sentinel, app.kubernetes.io/part-of: redis-failover}}
  references:
  - {id: password, path: spec.auth.secretPath, to: Secret, has: [{value: password, is: key}], source: service/k8s/util.go}
  - {id: scripts, path: [spec.redis.shutdownConfigMap, spec.(redis|sentinel).startupConfigMap], to: ConfigMap, source: *generator}
  makes:
  - {id: services, kind: Service, names: [rfs-<metadata.name>, rfr-<metadata.name>, rfrm-<metadata.name>, rfrs-<metadata.name>], source: "operator/redisfailover/service/names.go, operator/redisfailover/service/constants.go@v1.3.0-rc1"}
  - {id: stateful-set, kind: StatefulSet, names: [rfr-<metadata.name>], source: *generator}
  - {id: deployment, kind: Deployment, names: [rfs-<metadata.name>], source: *generator}
  constraints:
  - {id: name-fits, path: metadata.name, check: {name: {maxLength: 48}}, why: the operator makes nothing for a longer name, source: &validate api/redisfailover/v1/validate.go}
  - {id: bootstrap-host-required, at: spec.bootstrapNode, path: .host, check: required, why: the operator makes nothing without it, source: *validate}
  - {id: claim-name-required, at: spec.redis.storage.persistentVolumeClaim, path: .metadata.name, check: required, why: it names the data volume, source: *generator}
  - {id: config-has-value, path: "spec.(redis|sentinel).customConfig[]", check: {matches: " "}, severity: warn, why: "the operator splits it at a space, and stops at a line with none", fix: write it as NAME VALUE, source: service/redis/client.go}
  - {id: size-grow-only, path: spec.redis.storage.persistentVolumeClaim.spec.resources.requests.storage, check: growOnly, why: claims can't shrink, source: &set service/k8s/statefulset.go}
  # Dropping the claim does work: the pods then mount an emptyDir.
  - {id: claim-fixed, at: spec.redis, path: .storage.persistentVolumeClaim.metadata.name, check: immutable, undoWhen: [{not: [{path: .storage.persistentVolumeClaim}]}], why: &kept "the operator keeps the StatefulSet's claim templates as they were first made", fix: "undo it, or make a new RedisFailover", source: *set}
  - {id: storage-class-fixed, path: spec.redis.storage.persistentVolumeClaim.spec.storageClassName, check: immutableOnceSet, severity: warn, why: *kept, source: *set}
