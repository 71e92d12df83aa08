name: solr-operator
title: the Solr operator
upstream: {repo: apache/solr-operator, tag: v0.9.1}

operator:
  newest: 0.9.1
  images: [solr-operator]
  source: helm/solr-operator/values.yaml
  watch: {flags: [watch-namespaces], whenUnset: all, source: main.go}
kinds:
- group: solr.apache.org
  kind: SolrCloud
  plural: solrclouds
  versions: [v1beta1]
  source: &solr controllers/util/solr_util.go
  # Probes are laid over the operator's own, and a volume has its source and its mount in maps of their own.
  leaveAlone: [spec.customSolrKubeOptions.podOptions.(livenessProbe|readinessProbe|startupProbe|volumes)]
  sites:
  - {path: spec.customSolrKubeOptions.podOptions.resources, type: resources, complete: true, defaults: never, withheld: Solr's heap is set by solrJavaMem and not by the limit}
  - {path: spec.customSolrKubeOptions.podOptions.affinity, type: affinity, complete: true}
  - {path: spec.customSolrKubeOptions.podOptions.tolerations, type: tolerations, complete: true}
  - {path: spec.customSolrKubeOptions.podOptions.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.customSolrKubeOptions.podOptions.topologySpreadConstraints, type: topologySpreadConstraints}
  - {path: spec.customSolrKubeOptions.podOptions.envVars, type: env}
  - {path: spec.customSolrKubeOptions.podOptions.labels, type: labels}
  - {path: spec.customSolrKubeOptions.podOptions.sidecarContainers, type: containers}
  - {path: spec.customSolrKubeOptions.podOptions.initContainers, type: initContainers}
  - {path: spec.dataStorage.persistent.pvcTemplate.spec, type: claimSpec}
  pods:
  - nodeSelector: spec.customSolrKubeOptions.podOptions.nodeSelector
    nodeAffinity: spec.customSolrKubeOptions.podOptions.affinity.nodeAffinity
    podAntiAffinity: spec.customSolrKubeOptions.podOptions.affinity.podAntiAffinity
    tolerations: spec.customSolrKubeOptions.podOptions.tolerations
    priorityClassName: spec.customSolrKubeOptions.podOptions.priorityClassName
    serviceAccountName: spec.customSolrKubeOptions.podOptions.serviceAccountName
    resources: [spec.customSolrKubeOptions.podOptions.resources]
    replicas: spec.replicas
    defaultReplicas: 3
    labels: {solr-cloud: <metadata.name>}
    labelsFrom: [spec.customSolrKubeOptions.podOptions.labels]
  references:
  - id: login
    path: spec.solrSecurity.basicAuthSecret
    to: Secret
    requires: [{path: $target.type, is: [kubernetes.io/basic-auth]}]
    why: the operator reads only a Secret of type kubernetes.io/basic-auth
    fix: name a Secret of that type
    source: &security controllers/util/solr_security_util.go
  - {id: security-json, at: spec.solrSecurity.bootstrapSecurityJson, path: .name, to: Secret, has: [{path: .key, is: key}], source: *security}
  - {id: store-password, at: spec.(solrTLS|solrClientTLS).keyStorePasswordSecret, path: .name, to: Secret, has: [{path: .key, is: key}], source: &tls controllers/util/solr_tls_util.go}
  - {id: key-store, path: spec.(solrTLS|solrClientTLS).(pkcs12Secret|trustStoreSecret).name, to: Secret, source: *tls}
  - id: provided-config
    path: spec.customSolrKubeOptions.configMapOptions.providedConfigMap
    to: ConfigMap
    # A target's values read as "", so this asks for one of the keys.
    requires: [{path: ["$target.data[solr.xml]", "$target.data[log4j2.xml]"], is: [""]}]
    why: it has neither of the keys solr.xml and log4j2.xml
    source: &cloud controllers/solrcloud_controller.go
  - {id: volume-claim, path: "spec.customSolrKubeOptions.podOptions.volumes[].source.persistentVolumeClaim.claimName", to: PersistentVolumeClaim, source: *solr}
  makes:
  - {id: services, kind: Service, names: ["<metadata.name>-solrcloud-*"], source: &types api/v1beta1/solrcloud_types.go}
  - {id: secrets, kind: Secret, names: [<metadata.name>-solrcloud-basic-auth, <metadata.name>-solrcloud-security-bootstrap], source: *types}
  - {id: stateful-set, kind: StatefulSet, names: [<metadata.name>-solrcloud], source: *types}
  constraints:
  - {id: name-fits, path: metadata.name, check: {name: {template: <metadata.name>-solrcloud, maxLength: 52, mayFitUpTo: 54, format: serviceName}}, why: it names the StatefulSet and its Services, source: *types}
  - {id: zookeeper-name-fits, path: metadata.name, unless: [{path: spec.zookeeperRef.connectionInfo}], check: {name: {template: <metadata.name>-solrcloud-zookeeper, maxLength: 52, mayFitUpTo: 54}}, severity: warn, why: "it names the ZooKeeper cluster, and so its StatefulSet", source: *types}
  - {id: size-required, at: spec.dataStorage.persistent, path: .pvcTemplate.spec.resources.requests.storage, check: required, severity: warn, why: the operator has no default size for the claims, source: *solr}
  - {id: size-grow-only, path: &size spec.dataStorage.persistent.pvcTemplate.spec.resources.requests.storage, check: growOnly, why: claims can't shrink, source: &copy controllers/util/common.go}
  - {id: claims-fixed, path: [*size, spec.dataStorage.persistent.pvcTemplate.spec.storageClassName], check: immutableOnceSet, severity: warn, releases: "<=0.9.1", why: &kept the operator keeps the StatefulSet's first claim template, source: *copy}
  - {id: persistence-fixed, path: spec.dataStorage.persistent, check: notRemovable, severity: warn, why: *kept, source: *copy}
  - {id: limit-holds-stock-heap, path: spec.customSolrKubeOptions.podOptions.resources.limits.memory, when: [{path: spec.solrJavaMem, default: -Xms1g -Xmx2g, is: [-Xms1g -Xmx2g]}], check: {atLeast: 2Gi}, severity: warn, why: the stock heap grows to 2 GiB, fix: "raise it, or set a smaller heap in solrJavaMem", source: *types}
  - {id: security-json-needs-login, path: spec.solrSecurity.basicAuthSecret, when: [{path: spec.solrSecurity.bootstrapSecurityJson}], check: required, why: the operator needs a login for a security.json of yours, source: *security}
  - {id: one-certificate-source, at: spec.solrTLS, path: .(pkcs12Secret|mountedTLSDir), check: {count: {atLeast: 1, atMost: 1}}, why: the operator needs exactly one of pkcs12Secret and mountedTLSDir, source: *cloud}
  - {id: client-tls-needs-server, path: spec.solrTLS, when: [{path: spec.solrClientTLS}], check: required, why: the operator refuses solrClientTLS without it, source: *cloud}
  - {id: key-store-needs-password, path: spec.solrTLS.keyStorePasswordSecret, when: [{path: spec.solrTLS.pkcs12Secret}], check: required, why: the operator refuses a key store without it, source: *tls}
  - {id: restart-cron, path: spec.updateStrategy.restartSchedule, check: {format: cron}, severity: warn, why: the operator logs the error and restarts nothing, source: *cloud}

- group: solr.apache.org
  kind: SolrBackup
  plural: solrbackups
  versions: [v1beta1]
  source: &backup controllers/solrbackup_controller.go
  references:
  - {id: cloud, path: spec.solrCloud, to: SolrCloud, has: [{path: spec.repositoryName, among: "$target.spec.backupRepositories[].name", called: repository}], source: *backup}
  constraints:
  - {id: backup-cron, path: spec.recurrence.schedule, check: {format: cron}, severity: warn, why: the backup is then never repeated, source: *backup}
