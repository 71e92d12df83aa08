name: cloud-on-k8s
title: Elastic Cloud on Kubernetes
upstream: {repo: elastic/cloud-on-k8s, tag: v3.5.0}
retired: [labelled-services, kibana-labelled-service, apm-labelled-service, ent-labelled-service, maps-labelled-service, registry-labelled-service, logstash-labelled-services, agent-labelled-service]

conditions:
  many: {path: .count, above: 9}
  may-downgrade: {path: "metadata.annotations[eck.k8s.elastic.co/disable-downgrade-validation]", is: [true]}
  unsettled: {path: status.phase, is: [ApplyingChanges, Invalid]}
  may-autoscale: {path: [".config[node.roles]", .config.node.roles]}
  has-shorthand: {path: spec.resources.*.*}
  fleet: {path: spec.mode, is: [fleet]}
  fleet-server: {path: spec.fleetServerEnabled, is: [true]}

# The operator's webhook is optional and fails open, so what its reconcilers refuse is stated here too.
# Init containers inherit the main image, so their lists are never closed. An absent resources block is
# never created, since any content switches the operator's own defaults off.
kinds:
- group: elasticsearch.k8s.elastic.co
  kind: Elasticsearch
  plural: elasticsearches
  versions: [v1]
  source: pkg/controller/elasticsearch/nodespec/podspec.go, pkg/controller/common/defaults/pod_template.go
  leaveAlone: ["spec.nodeSets[].config"]
  implied: [{path: "spec.nodeSets[].podTemplate.spec.containers[name=elasticsearch]"}]
  sites:
  # Only 3.5.0 and later have this shorthand, so amounts are asked for in podTemplate unless it is in use.
  - {path: "spec.nodeSets[].resources", type: resources, defaults: never, prunes: &pruned [ephemeral-storage],
     when: [{path: .*.*}], unless: [{path: "spec.nodeSets[].podTemplate.spec.containers[name=elasticsearch].resources.*.*"}],
     withheld: &own-defaults "any amount, here or in podTemplate, switches the operator's own off"}
  - {path: "spec.nodeSets[].resources", type: resources, defaults: never}
  - path: spec.nodeSets[].podTemplate
    type: podTemplate
    when: [{path: "spec.nodeSets[].resources.*.*"}]
    whole: &whole [affinity, tolerations, topologySpreadConstraints, volumes]
    defaults: never
    soften: [request-over-limit]
    supplies: {containers: &es-containers [elasticsearch, metricbeat, filebeat]}
  # Before 7.11 the heap is a fixed 1g, and options from a ConfigMap or Secret may size it.
  - &unknown-heap
    path: spec.nodeSets[].podTemplate
    type: podTemplate
    when: [{path: spec.version, version: "<7.11.0"}]
    whole: *whole
    holds: &no-memory [cpu, ephemeral-storage]
    withheld: &fixed-heap the main container's heap may not follow its memory limit
    supplies: {containers: *es-containers}
  - <<: *unknown-heap
    when: [{path: [".spec.containers[name=elasticsearch].env[name=ES_JAVA_OPTS].valueFrom", ".spec.containers[name=elasticsearch].envFrom"]}]
  # Monitoring and a StackConfigPolicy add volumes whose names can't be known.
  - &monitored
    path: spec.nodeSets[].podTemplate
    type: podTemplate
    when: [{path: spec.monitoring.*.elasticsearchRefs}]
    unless: &sized [{path: ".spec.containers[name=elasticsearch].resources.*.*"}]
    whole: *whole
    withheld: *own-defaults
    supplies: {containers: *es-containers}
  - {<<: *monitored, unless: [], withheld: ""}
  - &plain
    path: spec.nodeSets[].podTemplate
    type: podTemplate
    unless: *sized
    whole: *whole
    withheld: *own-defaults
    soften: [volume-not-found]
    supplies:
      containers: [elasticsearch]
      volumes: [elastic-internal-*, elasticsearch-data, elasticsearch-logs, downward-api, file-settings, tmp-volume,
                "<spec.nodeSets[].volumeClaimTemplates[].metadata.name>"]
  - {<<: *plain, unless: [], withheld: ""}
  - {path: "spec.nodeSets[].volumeClaimTemplates", type: claims, complete: true}
  - {path: spec.(http|transport).service.spec, type: serviceSpec, whole: [ports]}
  - {path: spec.(http|transport).service.metadata, type: metadata}
  - {path: spec.podDisruptionBudget.spec, type: disruptionBudgetSpec}
  pods:
  - at: spec.nodeSets[]
    spec: .podTemplate.spec
    replicas: .count
    labels:
      common.k8s.elastic.co/type: elasticsearch
      elasticsearch.k8s.elastic.co/cluster-name: <metadata.name>
      elasticsearch.k8s.elastic.co/statefulset-name: <metadata.name>-es-<.name>
    labelsFrom: .podTemplate.metadata.labels
  claims:
  - at: spec.nodeSets[]
    unless: [{path: .volumeClaimTemplates}, &own-data-volume {path: ".podTemplate.spec.volumes[name=elasticsearch-data]"}]
  constraints:
  - id: elasticsearch-name-fits
    path: metadata.name
    check: &short-name {name: {maxLength: 36, format: serviceName}}
    why: &short-name-why the operator keeps the rest for its suffixes, and starts Services' names with it
    source: &es-names pkg/apis/elasticsearch/v1/name.go
  - id: node-sets-name-fits-without-count
    at: spec.nodeSets[]
    path: .name
    check: {name: {template: <metadata.name>-es-<.name>, maxLength: 51}}
    unless: [many]
    why: &set-name the StatefulSet is named NAME-es-NODESET, and the operator keeps room for an ordinal and a hash
    source: *es-names
  - id: node-sets-name-fits-with-count
    at: spec.nodeSets[]
    path: .name
    check: {name: {template: <metadata.name>-es-<.name>, maxLength: 50}}
    when: [many]
    why: *set-name
    source: *es-names
  - id: node-sets-name-fits
    path: spec.nodeSets[].name
    check: {name: {format: dnsLabel}}
    why: it is part of the names of a StatefulSet and a Service
    source: *es-names
  - id: node-sets-name-unique
    path: spec.nodeSets[].name
    check: unique
    why: the operator refuses the whole cluster
    source: *es-names
  - &version-form
    id: version-semver
    path: spec.version
    check: {format: semver}
    why: the operator reads it as a semantic version, and refuses the object
    fix: write three numbers, such as 8.15.0
    source: &versions pkg/controller/common/version/version.go
  - &no-v {id: version-refused, path: spec.version, check: {noneOf: [v*]}, why: the operator refuses a version that starts with v, fix: remove the v, source: *versions}
  - &too-old {id: version-refused-2, path: spec.version, check: {noneOf: [6.*]}, releases: ">=3.0.0", onlyIfKnown: true,
      why: this release of the operator runs only version 7 and later, fix: upgrade with an older operator first, source: *versions}
  - &too-new {id: version-refused-3, path: spec.version, check: {noneOf: [9.*]}, releases: "<2.15.0", onlyIfKnown: true,
      why: this release of the operator runs nothing after version 8, fix: upgrade the operator first, source: *versions}
  # An upgrade that is stuck or refused may be undone.
  - id: elasticsearch-version-no-downgrade
    path: spec.version
    check: noDowngrade
    unless:
    - may-downgrade
    - unsettled
    why: a node does not start on data that a newer version wrote
    source: &es-checks pkg/controller/elasticsearch/validation/validations.go

  - id: node-roles-required
    path: spec.nodeSets[].config[node.roles][]
    check: {includes: master}
    # A node set with no list of roles has them all.
    unless: [{path: "spec.nodeSets[].config[node.roles]", default: all, is: ["*"]}]
    why: the operator refuses a cluster with no master node
    fix: give one node set the role master
    source: *es-checks
  - id: node-master-refused
    path: spec.nodeSets[].config[node.master]
    check: {noneOf: [false]}
    unless: [{path: "spec.nodeSets[].config[node.master]", default: true, is: [true]}]
    why: the operator refuses a cluster with no master node
    source: *es-checks
  - id: count-minimum
    path: spec.nodeSets[].count
    check: {atLeast: 1}
    unless: [{path: "spec.nodeSets[].count", above: 0}]
    why: the operator refuses a cluster with no master node, so it can't be scaled to zero
    source: *es-checks
  - id: node-roles-allowed
    path: spec.nodeSets[].config[node.roles][]
    check: {oneOf: [master, data, data_content, data_hot, data_warm, data_cold, data_frozen, ingest, ml, remote_cluster_client,
                    transform, voting_only, index, search, $*]}
    severity: warn
    why: Elasticsearch does not start with a role that it does not know
    fix: use a role such as master, data or ingest, or an empty list for a coordinating node
    source: pkg/apis/elasticsearch/v1/elasticsearch_config.go
  - id: node-master-forbidden-with-version
    at: spec.nodeSets[].config
    path: [".[node.master]", ".[node.data]", ".[node.ingest]", ".[node.ml]", ".[discovery.zen.minimum_master_nodes]"]
    check: forbidden
    when: [{path: spec.version, version: ">=8.0.0"}]
    unless: [{path: ".[node.roles]"}]
    why: Elasticsearch 8 removed this setting, and does not start with it
    fix: remove it, and list roles in node.roles
    source: elastic/elasticsearch:docs/reference/migration/migrate_8_0/cluster-node-setting-changes.asciidoc@003af09894ba1e52c6cc3ea82e51b747178f94a4
  - id: node-master-forbidden-with-node-roles
    at: spec.nodeSets[].config
    path: [".[node.master]", ".[node.data]", ".[node.ingest]", ".[node.ml]", ".[node.transform]", ".[node.voting_only]",
           ".[node.remote_cluster_client]"]
    check: forbidden
    when: [{path: ".[node.roles]"}]
    why: the operator refuses a node set that has both node.roles and the older role settings
    source: *es-checks
  - id: node-roles-forbidden
    at: spec.nodeSets[].config
    path: .[node.roles]
    check: forbidden
    when: [{path: spec.version, version: "<7.9.0"}]
    why: Elasticsearch has this setting from 7.9.0
    fix: use node.master, node.data and the like
    source: *es-checks
  - id: cluster-initial-master-nodes-forbidden
    at: spec.nodeSets[].config
    path: [".[cluster.initial_master_nodes]", ".[discovery.seed_hosts]", ".[discovery.seed_providers]", ".[node.name]"]
    check: forbidden
    severity: warn
    why: the operator manages this setting, and the cluster may not form with another value
    source: &es-settings pkg/apis/elasticsearch/v1/fields.go
  - id: xpack-security-enabled-refused
    at: spec.nodeSets[].config
    path: [".[xpack.security.enabled]", ".[xpack.security.transport.ssl.enabled]"]
    check: {noneOf: [false]}
    severity: warn
    why: the operator's probes and API calls rely on security being on
    fix: remove it
    source: *es-settings
  - id: xpack-security-http-ssl-enabled-refused
    path: spec.nodeSets[].config[xpack.security.http.ssl.enabled]
    check: {noneOf: [false]}
    unless: [{path: spec.http.tls.selfSignedCertificate.disabled, is: [true]}]
    severity: warn
    why: the operator goes on calling the cluster over HTTPS
    fix: set spec.http.tls.selfSignedCertificate.disabled to true instead
    source: *es-settings
  - id: discovery-type-refused
    path: spec.nodeSets[].config[discovery.type]
    check: {noneOf: [single-node]}
    severity: warn
    why: a new cluster gets cluster.initial_master_nodes from the operator, and does not start with both
    fix: remove it, since a count of 1 is enough
    source: pkg/controller/elasticsearch/version/zen2/initial_master_nodes.go
  - id: http-port-allowed
    path: spec.nodeSets[].config[http.port]
    check: {oneOf: [9200, 9200-*]}
    severity: warn
    why: the operator always calls the pods on port 9200
    fix: remove it, and map another port in spec.http.service
    source: pkg/controller/elasticsearch/services/services.go
  - id: node-sets-count-required
    at: spec.nodeSets[]
    path: .count
    check: required
    # An autoscaler, which needs node.roles, sets the count itself.
    unless: [may-autoscale]
    severity: warn
    why: &no-count it has no default, so no pod is made
    source: pkg/controller/elasticsearch/nodespec/statefulset.go
  - id: containers-name-allowed
    at: spec.nodeSets[].podTemplate.spec.containers[]
    path: .name
    check: {oneOf: [elasticsearch]}
    when: [{path: .image, is: ["*/elasticsearch:*"]}]
    unless: [{path: .(command|args)}]
    severity: warn
    why: under another name it runs beside the operator's own Elasticsearch container
    source: &builder pkg/controller/common/defaults/pod_template.go
  - id: memory-maximum
    at: spec.nodeSets[]
    path: .resources.requests.memory
    check: {atMost: "<.podTemplate.spec.containers[name=elasticsearch].resources.limits.memory>"}
    unless: [{path: .resources.limits.memory}]
    why: &merged it is merged over the pod template's resources, whose limit stays
    source: *builder
  - id: cpu-maximum
    at: spec.nodeSets[]
    path: .resources.requests.cpu
    check: {atMost: "<.podTemplate.spec.containers[name=elasticsearch].resources.limits.cpu>"}
    unless: [{path: .resources.limits.cpu}]
    why: *merged
    source: *builder

  # A warning, since older releases run such a cluster, on storage that does not last.
  - id: volume-claim-templates-name-used
    at: spec.nodeSets[]
    path: .volumeClaimTemplates[].metadata.name
    check: {usedBy: [elasticsearch-data, "<.podTemplate.spec.(containers|initContainers)[].volumeMounts[].name>"]}
    severity: warn
    why: any claim template replaces the default one, and only elasticsearch-data is mounted unasked
    fix: name it elasticsearch-data, or mount it in the pod template
    source: pkg/controller/common/defaults/pvc.go, pkg/controller/elasticsearch/validation/volume_validation.go
  - id: volume-claim-templates-name-required
    path: spec.nodeSets[].volumeClaimTemplates[].metadata.name
    check: required
    why: it names the pods' volume
    fix: write elasticsearch-data
    source: pkg/controller/elasticsearch/nodespec/volumes.go
  - id: requests-storage-grow-only-without-node-roles
    at: spec.nodeSets[]
    path: .volumeClaimTemplates[].spec.resources.requests.storage
    check: growOnly
    # The operator compares with the StatefulSet, so a resize that is stuck may be undone.
    unless: [may-autoscale, unsettled]
    why: &no-shrink claims can't shrink
    fix: &new-set rename the node set, which moves the data to new claims
    source: &es-claims pkg/controller/elasticsearch/validation/volume_validation.go
  # Under an autoscaler the operator lets a manifest with the first size be applied again.
  - id: requests-storage-grow-only-with-node-roles
    at: spec.nodeSets[]
    path: .volumeClaimTemplates[].spec.resources.requests.storage
    check: growOnly
    when: [may-autoscale]
    severity: warn
    why: *no-shrink
    fix: *new-set
    source: *es-claims
  - id: elasticsearch-storage-class-name-immutable
    at: spec.nodeSets[]
    path: .volumeClaimTemplates[].spec.(storageClassName|accessModes|selector)
    check: immutable
    why: &fixed-claims of a StatefulSet's claim templates the operator can change only the size
    fix: *new-set
    source: *es-claims
  - id: volume-claim-templates-name-not-removable
    at: spec.nodeSets[]
    path: .volumeClaimTemplates[].metadata.name
    check: notRemovable
    severity: warn
    why: *fixed-claims
    fix: *new-set
    source: *es-claims

  - id: authentication-refused
    path: spec.http.tls.client.authentication
    check: {noneOf: [true]}
    when: [{path: spec.http.tls.selfSignedCertificate.disabled, is: [true]}]
    unless: [{path: spec.http.tls.certificate.secretName}]
    why: client certificates need TLS, which is off here
    fix: turn TLS on, or remove this
    source: *es-checks
  - id: remote-cluster-server-enabled-refused
    path: spec.remoteClusterServer.enabled
    check: {noneOf: [true]}
    when: [{path: spec.version, version: "<8.10.0"}]
    why: the operator allows the remote cluster server from Elasticsearch 8.10.0
    fix: upgrade Elasticsearch first
    source: *es-checks
  - id: api-key-forbidden
    path: spec.remoteClusters[].apiKey
    check: forbidden
    when: [{path: spec.version, version: "<8.10.0"}]
    why: the operator allows API keys for remote clusters from Elasticsearch 8.10.0
    source: *es-checks
  - &monitor-version
    id: elasticsearch-refs-forbidden-with-version
    path: spec.monitoring.(metrics|logs).elasticsearchRefs
    check: forbidden
    when: [{path: spec.version, version: "<7.14.0"}]
    why: the operator sets up monitoring from version 7.14.0, and refuses the object
    source: pkg/controller/common/stackmon/validations/validations.go
  - &one-monitor
    id: elasticsearch-elasticsearch-refs-forbidden
    path: spec.monitoring.(metrics|logs).elasticsearchRefs[1]
    check: forbidden
    why: the operator sends monitoring data to one cluster only, and refuses more
    source: pkg/controller/common/stackmon/validations/validations.go
  - &monitor-reference
    id: metrics-elasticsearch-refs-name-forbidden
    at: spec.monitoring.(metrics|logs).elasticsearchRefs[]
    path: &by-name .(name|namespace|serviceName)
    check: forbidden
    when: &by-secret [{path: .secretName}]
    why: &one-way a reference goes by secretName or by name, and the operator refuses a mix
    source: &references pkg/apis/common/v1/common.go
  - {id: zone-awareness-since, path: "spec.nodeSets[].zoneAwareness", check: {since: 3.4.0}, source: &es-types pkg/apis/elasticsearch/v1/elasticsearch_types.go}
  - {id: resources-since, path: "spec.nodeSets[].resources.*.*", check: {since: 3.5.0}, source: *es-types}
  references:
  - &settings {id: secure-settings, at: "spec.secureSettings[]", path: .secretName, to: Secret, has: [{path: ".entries[].key", is: key}], source: pkg/controller/common/keystore/user_secret.go}
  - &certificate {id: certificate, path: spec.(http|transport).tls.certificate.secretName, to: Secret, source: pkg/controller/common/certificates/secret.go}
  - {id: users-and-roles, path: "spec.auth.(roles|fileRealm)[].secretName", to: Secret, source: pkg/controller/elasticsearch/user/user_provided.go}
  - &search
    id: elasticsearch
    at: &to-search [spec.elasticsearchRef, "spec.elasticsearchRefs[]", "spec.monitoring.(metrics|logs).elasticsearchRefs[]", "spec.remoteClusters[].elasticsearchRef"]
    path: .name
    to: Elasticsearch
    namespaceFrom: .namespace
    source: pkg/controller/association/reconciler.go
  - &external {id: external-secret, at: *to-search, path: .secretName, to: Secret, has: [{value: url, is: key}], source: pkg/controller/association/secret.go}
  makes:
  - {id: elastic-user, kind: Secret, names: [<metadata.name>-es-elastic-user], keys: [elastic], source: pkg/controller/elasticsearch/user/predefined.go}
  - id: secrets
    kind: Secret
    names: [<metadata.name>-es-http-certs-*, <metadata.name>-es-http-ca-internal, <metadata.name>-es-transport-certs-public, <metadata.name>-es-transport-ca-internal,
      <metadata.name>-es-internal-users, <metadata.name>-es-remote-ca, <metadata.name>-es-xpack-file-realm]
    source: pkg/apis/elasticsearch/v1/name.go
  - &es-service
    id: services
    kind: Service
    names: [<metadata.name>-es-http, <metadata.name>-es-internal-http]
    ports: [http, https, 9200, "<spec.http.service.spec.ports[].(name|port)>"]
    labels: &es-labels {common.k8s.elastic.co/type: elasticsearch, elasticsearch.k8s.elastic.co/cluster-name: <metadata.name>}
    # The annotation lets further labels through, which leaves them open.
    labelsFrom: &own-labels [spec.(http|transport|remoteClusterServer).service.metadata.labels, "spec.services[].service.metadata.labels",
      "metadata.annotations[eck.k8s.alpha.elastic.co/propagate-labels]"]
    labelsClosed: true
    source: pkg/controller/elasticsearch/services/services.go, pkg/controller/elasticsearch/nodespec/statefulset.go
  - {<<: *es-service, id: transport-services, names: [<metadata.name>-es-transport, <metadata.name>-es-remote-cluster], ports: null}
  - {<<: *es-service, id: node-set-services, at: "spec.nodeSets[]", names: [<metadata.name>-es-<.name>], ports: null,
     labels: {<<: *es-labels, elasticsearch.k8s.elastic.co/statefulset-name: <metadata.name>-es-<.name>}}

- group: kibana.k8s.elastic.co
  kind: Kibana
  plural: kibanas
  versions: [v1]
  source: pkg/controller/kibana/pod.go
  leaveAlone: [spec.config]
  implied: [{path: "spec.podTemplate.spec.containers[name=kibana]"}]
  sites:
  - &partly-sized
    path: spec.resources
    type: resources
    defaults: never
    prunes: *pruned
    when: [has-shorthand]
    withheld: *own-defaults
    unless: [{path: "spec.podTemplate.spec.containers[].resources.*.*"}]
  - &shorthand {path: spec.resources, type: resources, defaults: never}
  - &overridden
    path: spec.podTemplate
    type: podTemplate
    when: [has-shorthand]
    whole: *whole
    defaults: never
    soften: [request-over-limit]
  - &unsized {path: spec.podTemplate, type: podTemplate, whole: *whole, unless: [{path: ".spec.containers[name=kibana].resources.*.*"}], withheld: *own-defaults,
     supplies: &kibana-containers {containers: [kibana, metricbeat, filebeat]}}
  - {path: spec.podTemplate, type: podTemplate, whole: *whole, supplies: *kibana-containers}
  - &service {path: spec.http.service.spec, type: serviceSpec, whole: [ports]}
  pods:
  - spec: spec.podTemplate.spec
    replicas: spec.count
    labels: {common.k8s.elastic.co/type: kibana, kibana.k8s.elastic.co/name: <metadata.name>}
    labelsFrom: spec.podTemplate.metadata.labels
  constraints:
  - &name
    id: kibana-name-fits
    path: metadata.name
    check: *short-name
    why: *short-name-why
    source: &common-checks pkg/apis/common/v1/validations.go
  - *version-form
  - *no-v
  - *too-new
  - *too-old
  # Only the webhook refuses this, and undoing a mistyped version looks the same.
  - &downgrade
    id: kibana-version-no-downgrade
    path: spec.version
    check: noDowngrade
    unless: [may-downgrade]
    severity: warn
    why: the operator does not support going back to an older version
    source: *common-checks
  - &count
    id: count-required
    path: spec.count
    check: required
    severity: warn
    why: *no-count
    source: pkg/controller/kibana/driver.go, pkg/controller/apmserver/deployment.go, pkg/controller/logstash/reconcile.go
  - &es-reference {id: elasticsearch-ref-name-forbidden, at: spec.elasticsearchRef, path: *by-name, check: forbidden, when: *by-secret, why: *one-way, source: *references}
  - &es-reference-name
    id: elasticsearch-ref-name-required-with-namespace
    at: spec.elasticsearchRef
    path: .name
    check: required
    when: [{path: .(namespace|serviceName)}]
    unless: *by-secret
    why: the operator refuses a reference that has a namespace or Service and no name
    source: *references
  - *monitor-version
  - *one-monitor
  - *monitor-reference
  - id: elasticsearch-ref-name-required-with-elasticsearch-refs
    path: spec.elasticsearchRef.name
    check: required
    when: [{path: spec.monitoring.metrics.elasticsearchRefs}]
    unless: [{path: spec.elasticsearchRef.secretName}]
    why: the operator collects Kibana's metrics with a user of that cluster
    source: pkg/apis/kibana/v1/webhook.go
  references:
  - *settings
  - *certificate
  - *search
  - *external
  - {<<: *search, id: enterprise-search, at: spec.enterpriseSearchRef, to: EnterpriseSearch}
  - {<<: *search, id: package-registry, at: spec.packageRegistryRef, to: PackageRegistry}
  makes:
  - {id: kibana-secrets, kind: Secret, names: [<metadata.name>-kb-http-certs-*, <metadata.name>-kb-http-ca-internal, <metadata.name>-kb-config], source: pkg/controller/common/certificates/secret.go}
  - {id: kibana-service, kind: Service, names: [<metadata.name>-kb-http], ports: [http, https, 5601, "<spec.http.service.spec.ports[].(name|port)>"],
     labels: {common.k8s.elastic.co/type: kibana, kibana.k8s.elastic.co/name: <metadata.name>}, labelsFrom: *own-labels, labelsClosed: true, source: pkg/controller/kibana/driver.go}

- group: apm.k8s.elastic.co
  kind: ApmServer
  plural: apmservers
  versions: [v1]
  source: pkg/controller/apmserver/pod.go
  leaveAlone: [spec.config]
  implied: [{path: "spec.podTemplate.spec.containers[name=apm-server]"}]
  sites:
  - *partly-sized
  - *shorthand
  - *overridden
  - {<<: *unsized, unless: [{path: ".spec.containers[name=apm-server].resources.*.*"}], supplies: {containers: [apm-server]}}
  - {path: spec.podTemplate, type: podTemplate, whole: *whole, supplies: {containers: [apm-server]}}
  - *service
  pods:
  - spec: spec.podTemplate.spec
    replicas: spec.count
    labels: {apm.k8s.elastic.co/name: <metadata.name>}
    labelsFrom: spec.podTemplate.metadata.labels
  constraints: [*name, *version-form, *no-v, *too-old, *too-new, *count, *downgrade, *es-reference, *es-reference-name]
  references: [*settings, *certificate, *search, *external, &kibana {<<: *search, id: kibana, at: spec.kibanaRef, to: Kibana}]
  makes:
  - {id: apm-secrets, kind: Secret, names: [<metadata.name>-apm-http-certs-*, <metadata.name>-apm-http-ca-internal, <metadata.name>-apm-token], source: pkg/controller/common/certificates/secret.go}
  - {id: apm-service, kind: Service, names: [<metadata.name>-apm-http], ports: [http, https, 8200, "<spec.http.service.spec.ports[].(name|port)>"],
     labels: {common.k8s.elastic.co/type: apm-server, apm.k8s.elastic.co/name: <metadata.name>}, labelsFrom: *own-labels, labelsClosed: true, source: pkg/controller/apmserver/controller.go}

- group: enterprisesearch.k8s.elastic.co
  kind: EnterpriseSearch
  plural: enterprisesearches
  versions: [v1]
  source: pkg/controller/enterprisesearch/pod.go
  leaveAlone: [spec.config]
  implied: [{path: "spec.podTemplate.spec.containers[name=enterprise-search]"}]
  sites:
  - *partly-sized
  - *shorthand
  - *overridden
  # The operator sets a heap of 3500m, whatever the limit.
  - {path: spec.podTemplate, type: podTemplate, whole: *whole, holds: *no-memory, withheld: *fixed-heap, supplies: {containers: [enterprise-search]}}
  - *service
  pods:
  - spec: spec.podTemplate.spec
    replicas: spec.count
    labels: {enterprisesearch.k8s.elastic.co/name: <metadata.name>}
    labelsFrom: spec.podTemplate.metadata.labels
  constraints: [*name, *version-form, *no-v, *count, *downgrade, *es-reference, *es-reference-name,
    {id: enterprise-search-version-refused, path: spec.version, check: {noneOf: [9.*]}, why: Enterprise Search ends with version 8, fix: use an 8.x version, source: *versions}]
  references: [*certificate, *search, *external,
    &config {id: ent-config, path: spec.configRef.secretName, to: Secret, has: [{value: enterprise-search.yml, is: key}], source: pkg/controller/common/configref.go}]
  makes:
  - {id: ent-secrets, kind: Secret, names: [<metadata.name>-ent-http-certs-*, <metadata.name>-ent-http-ca-internal], source: pkg/controller/common/certificates/secret.go}
  - {id: ent-service, kind: Service, names: [<metadata.name>-ent-http], ports: [http, https, 3002, "<spec.http.service.spec.ports[].(name|port)>"],
     labels: {common.k8s.elastic.co/type: enterprise-search, enterprisesearch.k8s.elastic.co/name: <metadata.name>}, labelsFrom: *own-labels, labelsClosed: true, source: pkg/controller/enterprisesearch/enterprisesearch_controller.go}

- group: maps.k8s.elastic.co
  kind: ElasticMapsServer
  plural: elasticmapsservers
  versions: [v1alpha1]
  source: pkg/controller/maps/pod.go
  leaveAlone: [spec.config]
  implied: [{path: "spec.podTemplate.spec.containers[name=maps]"}]
  sites:
  - *partly-sized
  - *shorthand
  - *overridden
  - {<<: *unsized, unless: [{path: ".spec.containers[name=maps].resources.*.*"}], supplies: {containers: [maps]}}
  - {path: spec.podTemplate, type: podTemplate, whole: *whole, supplies: {containers: [maps]}}
  - *service
  pods:
  - spec: spec.podTemplate.spec
    replicas: spec.count
    labels: {maps.k8s.elastic.co/name: <metadata.name>}
    labelsFrom: spec.podTemplate.metadata.labels
  constraints: [*name, *version-form, *no-v, *count, *es-reference, *es-reference-name]
  references: [*certificate, *search, *external, {<<: *config, id: maps-config, has: [{value: elastic-maps-server.yml, is: key}]}]
  makes:
  - {id: maps-secrets, kind: Secret, names: [<metadata.name>-ems-http-certs-*, <metadata.name>-ems-http-ca-internal], source: pkg/controller/common/certificates/secret.go}
  - {id: maps-service, kind: Service, names: [<metadata.name>-ems-http], ports: [http, https, 8080, "<spec.http.service.spec.ports[].(name|port)>"],
     labels: {common.k8s.elastic.co/type: maps, maps.k8s.elastic.co/name: <metadata.name>}, labelsFrom: *own-labels, labelsClosed: true, source: pkg/controller/maps/controller.go}

- group: packageregistry.k8s.elastic.co
  kind: PackageRegistry
  plural: packageregistries
  versions: [v1alpha1]
  source: pkg/controller/packageregistry/pod.go
  leaveAlone: [spec.config]
  implied: [{path: "spec.podTemplate.spec.containers[name=package-registry]"}]
  sites:
  - *partly-sized
  - *shorthand
  - *overridden
  - {<<: *unsized, unless: [{path: ".spec.containers[name=package-registry].resources.*.*"}], supplies: {containers: [package-registry]}}
  - {path: spec.podTemplate, type: podTemplate, whole: *whole, supplies: {containers: [package-registry]}}
  - *service
  pods:
  - spec: spec.podTemplate.spec
    replicas: spec.count
    labels: {packageregistry.k8s.elastic.co/name: <metadata.name>}
    labelsFrom: spec.podTemplate.metadata.labels
  constraints: [*name, *version-form, *no-v, *count]
  references: [*certificate, {<<: *config, id: registry-config, has: [{value: config.yml, is: key}]}]
  makes:
  - {id: registry-secrets, kind: Secret, names: [<metadata.name>-epr-http-certs-*, <metadata.name>-epr-http-ca-internal], source: pkg/controller/common/certificates/secret.go}
  - {id: registry-service, kind: Service, names: [<metadata.name>-epr-http], ports: [http, https, 8080, "<spec.http.service.spec.ports[].(name|port)>"],
     labels: {common.k8s.elastic.co/type: package-registry, packageregistry.k8s.elastic.co/name: <metadata.name>}, labelsFrom: *own-labels, labelsClosed: true, source: pkg/controller/packageregistry/controller.go}

- group: logstash.k8s.elastic.co
  kind: Logstash
  plural: logstashes
  versions: [v1alpha1]
  source: pkg/controller/logstash/pod.go
  leaveAlone: [spec.config, spec.pipelines]
  implied: [{path: "spec.podTemplate.spec.containers[name=logstash]"}]
  sites:
  - *partly-sized
  - *shorthand
  - *overridden
  # The image has a fixed heap of 1g.
  - {path: spec.podTemplate, type: podTemplate, whole: *whole, holds: *no-memory, withheld: *fixed-heap, supplies: {containers: [logstash, metricbeat, filebeat]}}
  - {path: spec.volumeClaimTemplates, type: claims, complete: true}
  - {path: "spec.services[].service.spec", type: serviceSpec, whole: [ports]}
  pods:
  - spec: spec.podTemplate.spec
    replicas: spec.count
    labels: {logstash.k8s.elastic.co/name: <metadata.name>}
    labelsFrom: spec.podTemplate.metadata.labels
  claims:
  - unless: [{path: ["spec.volumeClaimTemplates[metadata.name=logstash-data]", "spec.podTemplate.spec.volumes[name=logstash-data]"]}]
    source: pkg/controller/logstash/volume/volumes.go
  constraints:
  - *name
  - *version-form
  - *no-v
  - *too-new
  - *downgrade
  - *count
  - {id: logstash-elasticsearch-refs-forbidden, <<: *one-monitor, source: pkg/controller/common/stackmon/config.go}
  - *monitor-reference
  - &one-config
    id: config-ref-forbidden
    path: spec.configRef
    check: forbidden
    when: [{path: spec.config}]
    why: the operator refuses an object that has both config and configRef
    fix: keep one of the two
    source: pkg/controller/logstash/validation/validations.go, pkg/apis/beat/v1beta1/validations.go, pkg/apis/agent/v1alpha1/validations.go
  - id: pipelines-ref-forbidden
    path: spec.pipelinesRef
    check: forbidden
    when: [{path: spec.pipelines}]
    why: the operator refuses an object that has both pipelines and pipelinesRef
    fix: keep one of the two
    source: &logstash-checks pkg/controller/logstash/validation/validations.go
  - id: logstash-version
    path: spec.version
    check: {version: ">=8.12.0"}
    releases: ">=2.12.0"
    why: the operator runs Logstash from 8.12.0
    fix: use 8.12.0 or later
    source: pkg/controller/common/version/version.go
  - &es-references {id: elasticsearch-refs-name-forbidden, at: "spec.elasticsearchRefs[]", path: *by-name, check: forbidden, when: *by-secret, why: *one-way, source: *references}
  # A warning, since undoing a resize that failed looks the same, and the status does not tell them apart.
  - id: requests-storage-grow-only
    path: spec.volumeClaimTemplates[].spec.resources.requests.storage
    check: growOnly
    severity: warn
    why: the operator refuses a size below the StatefulSet's
    source: pkg/controller/common/volume/pvc_expansion.go
  - id: logstash-storage-class-name-immutable
    path: spec.volumeClaimTemplates[].spec.(storageClassName|accessModes|selector)
    check: immutable
    why: *fixed-claims
    source: *logstash-checks
  references: [*settings, *search, *external, {<<: *config, id: logstash-config, has: [{value: logstash.yml, is: key}]},
    {<<: *config, id: pipelines, path: spec.pipelinesRef.secretName, has: [{value: pipelines.yml, is: key}]}]
  makes:
  - {id: logstash-services, kind: Service, names: [<metadata.name>-ls-api, "<metadata.name>-ls-<spec.services[].name>"],
     ports: [api, 9600, "<spec.services[].service.spec.ports[].(name|port)>"], labelsFrom: *own-labels, labelsClosed: true, source: pkg/controller/logstash/service.go,
     labels: {common.k8s.elastic.co/type: logstash, logstash.k8s.elastic.co/name: <metadata.name>}}
  - {id: logstash-secrets, kind: Secret, names: [<metadata.name>-ls-http-certs-*], source: pkg/controller/common/certificates/secret.go}

- group: beat.k8s.elastic.co
  kind: Beat
  plural: beats
  versions: [v1beta1]
  source: pkg/controller/beat/common/pod.go
  leaveAlone: [spec.config]
  implied:
  - {path: "spec.daemonSet.podTemplate.spec.containers[name=filebeat]", when: [{path: spec.daemonSet}, {path: spec.type, is: [filebeat]}]}
  - {path: "spec.deployment.podTemplate.spec.containers[name=filebeat]", when: [{path: spec.deployment}, {path: spec.type, is: [filebeat]}]}
  - {path: "spec.daemonSet.podTemplate.spec.containers[name=metricbeat]", when: [{path: spec.daemonSet}, {path: spec.type, is: [metricbeat]}]}
  - {path: "spec.deployment.podTemplate.spec.containers[name=metricbeat]", when: [{path: spec.deployment}, {path: spec.type, is: [metricbeat]}]}
  - {path: "spec.daemonSet.podTemplate.spec.containers[name=heartbeat]", when: [{path: spec.daemonSet}, {path: spec.type, is: [heartbeat]}]}
  - {path: "spec.deployment.podTemplate.spec.containers[name=heartbeat]", when: [{path: spec.deployment}, {path: spec.type, is: [heartbeat]}]}
  - {path: "spec.daemonSet.podTemplate.spec.containers[name=auditbeat]", when: [{path: spec.daemonSet}, {path: spec.type, is: [auditbeat]}]}
  - {path: "spec.deployment.podTemplate.spec.containers[name=auditbeat]", when: [{path: spec.deployment}, {path: spec.type, is: [auditbeat]}]}
  - {path: "spec.daemonSet.podTemplate.spec.containers[name=packetbeat]", when: [{path: spec.daemonSet}, {path: spec.type, is: [packetbeat]}]}
  - {path: "spec.deployment.podTemplate.spec.containers[name=packetbeat]", when: [{path: spec.deployment}, {path: spec.type, is: [packetbeat]}]}
  sites:
  - {<<: *partly-sized, unless: [{path: "spec.(daemonSet|deployment).podTemplate.spec.containers[].resources.*.*"}]}
  # The container is named after the type, so for another type than those above only the shorthand can be pointed at.
  - {<<: *partly-sized, when: [], unless: [{path: "spec.(daemonSet|deployment).podTemplate.spec.containers[].name", is: [<spec.type>]}]}
  - *shorthand
  - {path: spec.(daemonSet|deployment).podTemplate, type: podTemplate, when: [has-shorthand], whole: *whole, defaults: never, soften: [request-over-limit]}
  - <<: *unsized
    path: spec.(daemonSet|deployment).podTemplate
    when: [{path: ".spec.containers[]", all: [{path: .name, is: [<spec.type>]}], not: [{path: .resources.*.*}]}]
    unless: []
    supplies: &beat-containers {containers: [<spec.type>, logs-monitoring-sidecar, metrics-monitoring-sidecar]}
  - {path: spec.(daemonSet|deployment).podTemplate, type: podTemplate, whole: *whole, supplies: *beat-containers}
  pods:
  - at: spec.(daemonSet|deployment)
    spec: .podTemplate.spec
    labels: {beat.k8s.elastic.co/name: <metadata.name>}
    labelsFrom: .podTemplate.metadata.labels
  constraints:
  - &length
    id: beat-name-fits
    path: metadata.name
    check: {name: {maxLength: 36}}
    why: the operator keeps the rest for its suffixes
    source: *common-checks
  - *version-form
  - *no-v
  - *too-new
  - *downgrade
  - *one-config
  - *es-reference
  - *es-reference-name
  - *monitor-version
  - *one-monitor
  - *monitor-reference
  - id: beat-daemon-set-required
    path: spec.daemonSet
    check: required
    unless: [{path: spec.deployment}]
    why: the operator needs either this or deployment, even if empty
    fix: "write daemonSet: {} or deployment: {}"
    source: &beat-checks pkg/apis/beat/v1beta1/validations.go
  - id: beat-deployment-forbidden
    path: spec.deployment
    check: forbidden
    when: [{path: spec.daemonSet}]
    why: &one-workload the operator makes one kind of workload, and refuses an object that asks for two
    fix: keep one of them
    source: *beat-checks
  - id: type-allowed
    path: spec.type
    check: {oneOf: [filebeat, metricbeat, heartbeat, auditbeat, journalbeat, packetbeat]}
    unless: [{path: spec.image}]
    why: for any other type the operator needs spec.image
    source: *beat-checks
  - id: type-fits
    path: spec.type
    check: {name: {format: dnsLabel}}
    why: it names the Beat's container
    source: pkg/controller/beat/common/pod.go
  - id: daemon-set-pod-security-without-beat-data
    at: spec.(daemonSet|deployment)
    path: .
    check: {podSecurity: privileged}
    unless: [{path: ".podTemplate.spec.volumes[name=beat-data]"}]
    why: &host-data the operator keeps the pods' data in a hostPath volume
    fix: add an emptyDir named beat-data to the pod template
    source: pkg/controller/beat/common/pod.go
  references: [*settings, *search, *external, *kibana, {<<: *config, id: beat-config, has: [{value: beat.yml, is: key}]}]

- group: agent.k8s.elastic.co
  kind: Agent
  plural: agents
  versions: [v1alpha1]
  source: pkg/controller/agent/pod.go
  leaveAlone: [spec.config]
  implied:
  - {path: "spec.daemonSet.podTemplate.spec.containers[name=agent]", when: [{path: spec.daemonSet}]}
  - {path: "spec.deployment.podTemplate.spec.containers[name=agent]", when: [{path: spec.deployment}]}
  - {path: "spec.statefulSet.podTemplate.spec.containers[name=agent]", when: [{path: spec.statefulSet}]}
  sites:
  - {<<: *partly-sized, unless: [{path: "spec.(daemonSet|deployment|statefulSet).podTemplate.spec.containers[].resources.*.*"}]}
  - *shorthand
  - {path: spec.(daemonSet|deployment|statefulSet).podTemplate, type: podTemplate, when: [has-shorthand], whole: *whole, defaults: never,
     soften: [request-over-limit]}
  - {<<: *unsized, path: spec.(daemonSet|deployment|statefulSet).podTemplate, unless: [{path: ".spec.containers[name=agent].resources.*.*"}], supplies: {containers: [agent]}}
  - {path: spec.(daemonSet|deployment|statefulSet).podTemplate, type: podTemplate, whole: *whole, supplies: {containers: [agent]}}
  - {path: spec.statefulSet.volumeClaimTemplates, type: claims, complete: true}
  - *service
  pods:
  - at: spec.(daemonSet|deployment|statefulSet)
    spec: .podTemplate.spec
    labels: {agent.k8s.elastic.co/name: <metadata.name>}
    labelsFrom: .podTemplate.metadata.labels
  constraints:
  - *length
  - *version-form
  - *no-v
  - *too-new
  - *downgrade
  - *one-config
  - *es-references
  - id: agent-daemon-set-required
    path: spec.daemonSet
    check: required
    unless: [{path: spec.(deployment|statefulSet)}]
    why: the operator needs this, deployment or statefulSet, even if empty
    fix: "write daemonSet: {} or deployment: {}"
    source: &agent-checks pkg/apis/agent/v1alpha1/validations.go
  - {id: agent-deployment-forbidden, path: spec.(deployment|statefulSet), check: forbidden, when: [{path: spec.daemonSet}], why: *one-workload, fix: keep one of them, source: *agent-checks}
  - {id: stateful-set-forbidden, path: spec.statefulSet, check: forbidden, when: [{path: spec.deployment}], why: *one-workload, fix: keep one of them, source: *agent-checks}
  - id: output-name-required
    path: spec.elasticsearchRefs[].outputName
    check: required
    when: [{path: "spec.elasticsearchRefs[1]"}]
    why: with several references the operator needs a name for each output
    source: *agent-checks
  - id: fleet-server-enabled-refused
    path: spec.fleetServerEnabled
    check: {noneOf: [true]}
    unless: [fleet]
    why: &standalone the operator refuses this in standalone mode, which is the default
    fix: &use-fleet "set mode: fleet, or remove this"
    source: *agent-checks
  - {id: fleet-server-ref-name-forbidden-without-fleet, path: spec.(fleetServerRef|kibanaRef).(name|secretName), check: forbidden, unless: [fleet], why: *standalone, fix: *use-fleet, source: *agent-checks}
  - id: fleet-server-ref-name-forbidden-with-fleet-server-enabled
    path: spec.fleetServerRef.(name|secretName)
    check: forbidden
    when: [fleet-server]
    why: an Agent either is a Fleet Server or enrols with one
    source: *agent-checks
  - id: elasticsearch-refs-forbidden-with-fleet
    path: spec.elasticsearchRefs
    check: forbidden
    when: [fleet]
    unless: [fleet-server]
    why: in fleet mode only a Fleet Server may refer to Elasticsearch
    source: *agent-checks
  - id: elasticsearch-refs-forbidden-with-fleet-2
    path: spec.elasticsearchRefs[1]
    check: forbidden
    when: [fleet, fleet-server]
    why: a Fleet Server takes one Elasticsearch cluster
    source: *agent-checks
  - id: config-forbidden
    path: spec.(config|configRef)
    check: forbidden
    when: [fleet, {path: spec.version, version: "<8.13.0"}]
    why: in fleet mode the operator takes a configuration from Agent 8.13.0
    source: *agent-checks
  - id: service-type-forbidden
    path: [spec.http.service.spec.(type|ports), spec.http.tls.certificate.secretName]
    check: forbidden
    unless: [fleet-server]
    why: the operator refuses HTTP settings on an Agent that is no Fleet Server
    source: *agent-checks
  - id: agent-storage-class-name-immutable
    path: spec.statefulSet.volumeClaimTemplates[].spec.(storageClassName|accessModes|resources)
    check: immutableOnceSet
    severity: warn
    why: a StatefulSet's claim templates are fixed, and the operator does not resize an Agent's
    source: *agent-checks
  - id: mode-refused
    path: spec.mode
    check: {noneOf: [fleet]}
    when: [{path: spec.version, version: "<7.14.0"}]
    why: the operator has fleet mode from Agent 7.14.0
    source: *agent-checks
  - id: daemon-set-pod-security-with-version
    at: spec.(daemonSet|deployment|statefulSet)
    path: .
    check: {podSecurity: privileged}
    when: [{path: spec.version, version: ">=7.15.0"}]
    unless: [{path: [".podTemplate.spec.volumes[name=agent-data]", ".volumeClaimTemplates[metadata.name=agent-data]"]}]
    why: *host-data
    fix: add an emptyDir named agent-data to the pod template
    source: pkg/controller/agent/pod.go
  references: [*settings, *certificate, *search, *external, *kibana, {<<: *config, id: agent-config, has: [{value: agent.yml, is: key}]},
    {<<: *search, id: fleet-server, at: spec.fleetServerRef, to: Agent, requires: [{path: $target.spec.fleetServerEnabled, is: [true]}],
     why: it runs no Fleet Server, fix: set spec.fleetServerEnabled there}]
  makes:
  - {id: agent-secrets, kind: Secret, names: [<metadata.name>-agent-http-certs-*, <metadata.name>-agent-http-ca-internal], source: pkg/controller/common/certificates/secret.go}
  - {id: agent-service, when: [fleet-server], kind: Service, names: [<metadata.name>-agent-http], ports: [http, https, 8220, "<spec.http.service.spec.ports[].(name|port)>"],
     labels: {common.k8s.elastic.co/type: agent, agent.k8s.elastic.co/name: <metadata.name>}, labelsFrom: *own-labels, labelsClosed: true, source: pkg/controller/agent/driver.go}

# Its ranges look like resources blocks, and are none.
- group: autoscaling.k8s.elastic.co
  kind: ElasticsearchAutoscaler
  plural: elasticsearchautoscalers
  versions: [v1alpha1]
  source: pkg/apis/common/v1alpha1/autoscaling.go
  leaveAlone: [spec.policies]
  references: [{<<: *search, id: scaled, at: spec.elasticsearchRef, namespaceFrom: [], source: pkg/controller/autoscaling/elasticsearch/controller.go}]

operator:
  newest: 3.5.0
  images: [eck-operator, eck-operator-ubi, eck-operator-ubi8, eck-operator-fips, eck-operator-ubi-fips]
  packages: [elastic-cloud-eck, elasticsearch-eck-operator-certified]
  source: hack/operatorhub/config.yaml
  # A configuration file, which the usual installs have, can set the list.
  watch: {flags: [namespaces], unknownWith: [namespace-selector], whenUnset: unknown, source: cmd/manager/main.go}
  kubernetes:
  - {releases: ">=1.0.0 <=2.2.0", max: "1.24", maxApi: policy/v1beta1 PodDisruptionBudget, source: pkg/controller/elasticsearch/pdb/reconcile.go@2.2.0}
  memory:
    warnBelow: 512Mi
    why: it caches the cluster's Secrets and pods, and was often killed at 150Mi
    source: deploy/eck-operator/values.yaml@1.3.0
  flags:
    parser: pflag
    subcommands: [manager]
    known:
    - {name: namespaces}
    - {name: config, releases: ">=1.3.0"}
    - {name: distribution-channel, releases: ">=1.3.0"}
    - {name: disable-telemetry, boolean: true, releases: ">=1.3.0"}
    - {name: exposed-node-labels, releases: ">=2.0.0"}
    - {name: container-repository, releases: ">=2.8.0"}
    - {name: webhook-port, releases: ">=2.8.0"}
    - {name: metrics-host, releases: ">=2.12.0"}
    - {name: metrics-secure, boolean: true, releases: ">=2.16.0"}
    - {name: namespace-selector, releases: ">=3.5.0"}
    source: pkg/controller/common/operator/flags.go
