name: infinispan-operator
title: Infinispan
upstream: {repo: infinispan/infinispan-operator, tag: 2.5.14}

operator:
  newest: 2.5.14
  images: [infinispan/operator]
  source: README.md
  watch: {variables: [WATCH_NAMESPACE], whenUnset: unknown, source: launcher/operator/operator.go}
kinds:
- group: infinispan.org
  kind: Infinispan
  plural: infinispans
  versions: [v1]
  source: &set pkg/reconcile/pipeline/infinispan/handler/provision/statefulsets.go
  leaveAlone: [spec.service.container.(livenessProbe|readinessProbe|startupProbe)]
  sites:
  - {path: spec.scheduling.affinity, type: affinity, complete: true}
  - {path: spec.scheduling.tolerations, type: tolerations, complete: true}
  - {path: spec.scheduling.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.service.container.storage, type: storageSize, unless: [&ephemeral {path: spec.service.container.ephemeralStorage, is: [true]}]}
  pods:
  - nodeAffinity: [spec.scheduling.affinity.nodeAffinity, spec.affinity.nodeAffinity]
    podAntiAffinity: [spec.scheduling.affinity.podAntiAffinity, spec.affinity.podAntiAffinity]
    tolerations: spec.scheduling.tolerations
    priorityClassName: spec.scheduling.PriorityClassName
    replicas: spec.replicas
    labels: {app: infinispan-pod, clusterName: <metadata.name>, infinispan_cr: <metadata.name>}
  claims:
  - {unless: [*ephemeral], size: spec.service.container.storage, class: [spec.service.container.storageClassName]}
  references:
  - id: identities
    path: spec.security.endpointSecretName
    unless: [{path: spec.security.endpointAuthentication, is: [false]}, {path: spec.security.endpointSecretName, is: [<metadata.name>-generated-secret]}]
    to: Secret
    has: [{value: identities.yaml, is: key}]
    source: pkg/reconcile/pipeline/infinispan/handler/configure/authentication.go
  - id: certificate
    at: spec.security.endpointEncryption
    when: [{path: .type, is: [Secret, secret]}]
    path: .certSecretName
    to: Secret
    # A target's values read as "", so this asks for one of the keys.
    requires: [{path: ["$target.data[keystore.p12]", "$target.data[tls.key]"], is: [""]}]
    why: it has neither of the keys keystore.p12 and tls.key
    source: pkg/reconcile/pipeline/infinispan/handler/configure/tls.go
  - {id: credential-store, path: spec.security.credentialStoreSecretName, to: Secret, source: pkg/reconcile/pipeline/infinispan/handler/configure/credential_store.go}
  - {id: server-config, path: spec.configMapName, to: ConfigMap, source: *set}
  - {id: libraries, path: spec.dependencies.volumeClaimName, to: PersistentVolumeClaim, source: pkg/reconcile/pipeline/infinispan/handler/provision/dependencies.go}
  makes:
  - {id: services, kind: Service, names: [<metadata.name>, "<metadata.name>-*"], source: &names api/v1/types_util.go}
  - {id: secrets, kind: Secret, names: [<metadata.name>-generated-secret, <metadata.name>-generated-operator-secret, <metadata.name>-cert-secret, <metadata.name>-infinispan-security], source: *names}
  - {id: stateful-set, kind: StatefulSet, names: [<metadata.name>], source: *names}
  constraints:
  - {id: name-fits, path: metadata.name, check: {name: {maxLength: 52, mayFitUpTo: 54, format: serviceName}}, why: it names the StatefulSet and a Service, source: *names}
  - {id: limit-and-request, path: spec.(container|configListener).(cpu|memory), check: {matches: '^([+]?[0-9.]+([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]+)?(:|$)){1,2}$'}, why: the operator reads it as LIMIT or LIMIT:REQUEST, fix: "write quantities, as in 2Gi:1Gi", source: *names}
  - {id: storage-fixed, path: spec.service.container.storage, check: immutableOnceSet, why: the operator refuses any change of the size, source: &webhook api/v1/infinispan_webhook.go}
  - {id: storage-class-fixed, path: spec.service.container.storageClassName, check: immutableOnceSet, severity: warn, why: it is read only to make the StatefulSet, source: *set}
  - {id: no-downgrade, path: spec.version, unless: [{path: spec.upgrades.type, is: [HotRodRolling]}], check: noDowngrade, severity: warn, why: the operator refuses an older version, source: *webhook}
  - {id: cache-service-gone, path: spec.service.type, check: {noneOf: [Cache]}, severity: warn, why: recent releases refuse this type, fix: use DataGrid, source: *webhook}

- group: infinispan.org
  kind: Cache
  plural: caches
  versions: [v2alpha1]
  source: &cache controllers/cache_controller.go
  references:
  - {id: cache-cluster, path: spec.clusterName, to: Infinispan, source: *cache}
  constraints:
  - {id: template-required, path: spec.template, unless: [{path: spec.templateName}], check: required, severity: warn, why: the operator makes no cache with neither this nor templateName, source: *cache}
  - {id: template-starts-with-markup, path: spec.template, check: {not: [{matches: '^\s+<'}]}, severity: warn, why: "its first character tells the format, so this XML is sent as YAML", fix: remove the blank before the first tag, source: pkg/mime/mime.go}

- group: infinispan.org
  kind: Backup
  plural: backups
  versions: [v2alpha1]
  source: &backup controllers/backup_controller.go
  leaveAlone: [spec.resources]
  references:
  - {id: backup-cluster, path: spec.cluster, to: Infinispan, source: *backup}

- group: infinispan.org
  kind: Restore
  plural: restores
  versions: [v2alpha1]
  source: &restore controllers/restore_controller.go
  leaveAlone: [spec.resources]
  references:
  - {id: restore-cluster, path: spec.cluster, to: Infinispan, source: *restore}
  - {id: restore-backup, path: spec.backup, to: Backup, source: *restore}
