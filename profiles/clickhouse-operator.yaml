name: clickhouse-operator
title: Altinity ClickHouse Operator
upstream: {repo: Altinity/clickhouse-operator, tag: release-0.25.6}

conditions:
  macros: {path: [".**.values[]", ".**.matchLabels.*", ".**.key", ".**.topologyKey"], is: ["*{*"]}
  inherits: {path: spec.useTemplates}
  pod-named: {path: "spec.templates.podTemplates[].name", is: ["<spec.(defaults|configuration).**.podTemplate>"]}
  zoned: {path: "spec.templates.podTemplates[].zone"}
  mounts-config: {path: ".containers[].volumeMounts[].mountPath", is: ["/etc/clickhouse-*"]}
  pod-in-use: {path: .name, is: ["<spec.(defaults|configuration).**.podTemplate>"]}
  has-macros: {path: [".spec.affinity.**.values[]", ".spec.affinity.**.matchLabels.*"], is: ["*{*"]}
  named-hosts: {path: [".layout.shards[].replicas[].name", ".layout.replicas[].shards[].name", "spec.templates.hostTemplates[].spec.name"]}
  trimmed: {path: .name, is: ["-*", "*-"]}
  own-mount: {path: "spec.templates.podTemplates[].spec.containers[].volumeMounts[].mountPath", is: [/var/lib/clickhouse-keeper, /var/log/clickhouse-keeper]}
  layered: {path: [spec.configuration.**.(dataVolumeClaimTemplate|logVolumeClaimTemplate|volumeClaimTemplate), spec.defaults.templates.volumeClaimTemplate]}

# A ClickHouseInstallationTemplate with the policy `auto` is merged in without being named in the object.
# So no template is complete, and a missing part or reference only warns.
kinds:
- group: clickhouse.altinity.com
  kind: ClickHouseInstallation
  plural: clickhouseinstallations
  versions: [v1]
  source: pkg/model/common/creator/stateful-set.go, pkg/model/common/creator/stateful-set-storage.go
  # Templates' labels and affinities may hold macros such as {chi}, and the operator overwrites a claim's volumeMode.
  leaveAlone: &opaque [spec.configuration, "spec.templates.(podTemplates|serviceTemplates|volumeClaimTemplates)[].metadata",
    "spec.templates.volumeClaimTemplates[].spec.volumeMode"]
  sites:
  # A template that nothing names reaches no pod, claim or Service, so its faults only warn.
  - &unused-affinity
    path: spec.templates.podTemplates[].spec.affinity
    type: affinity
    soften: &unused [invalid-quantity, negative-quantity, invalid-resource-name, request-over-limit, invalid-extended-resource,
      invalid-huge-pages, invalid-storage-size, invalid-toleration, invalid-affinity, invalid-topology-spread, invalid-label,
      invalid-annotation, invalid-selector, invalid-container, invalid-env, invalid-port, invalid-probe, invalid-lifecycle, invalid-mount,
      volume-not-found, invalid-security-context, invalid-volume, invalid-claim, invalid-pod-spec, invalid-service]
    unless:
    - macros
    - inherits
    - pod-named
  - &unused-pod {path: "spec.templates.podTemplates[].spec", type: podSpec, defaults: never, soften: *unused, unless: [inherits, pod-named]}
  - &unused-claim
    path: spec.templates.volumeClaimTemplates[].spec
    type: claimSpec
    soften: *unused
    unless:
    - inherits
    - path: spec.templates.volumeClaimTemplates[].name
      is: &claim-users
      - <spec.(defaults|configuration).**.(dataVolumeClaimTemplate|logVolumeClaimTemplate|volumeClaimTemplate)>
      - <spec.templates.podTemplates[].spec.containers[].volumeMounts[].name>
  - &unused-service
    path: spec.templates.serviceTemplates[].spec
    type: serviceSpec
    soften: *unused
    unless:
    - inherits
    - path: spec.templates.serviceTemplates[].name
      is:
      - <spec.(defaults|configuration).**.(serviceTemplate|clusterServiceTemplate|shardServiceTemplate|replicaServiceTemplate)>
      - <spec.(defaults|configuration).**.serviceTemplates[]>
  # The operator adds a node selector term for a zone.
  - path: spec.templates.podTemplates[].spec.affinity
    type: affinity
    complete: true
    unless: [macros, inherits, zoned]
  - &partial-affinity {path: "spec.templates.podTemplates[].spec.affinity", type: affinity, unless: [macros]}
  - path: spec.templates.podTemplates[].spec
    type: podSpec
    defaults: never
    soften: [invalid-port]
    when: [inherits]
  - path: spec.templates.podTemplates[].spec
    type: podSpec
    whole: [tolerations, topologySpreadConstraints]
    soften: [volume-not-found, invalid-port]
    supplies: &supplied {volumes: ["<spec.templates.volumeClaimTemplates[].name>", chi-*]}
    when: [mounts-config]
    holds: [cpu, ephemeral-storage]
    withheld: &mounted a mounted file may size the server's memory
  - path: spec.templates.podTemplates[].spec
    type: podSpec
    whole: [tolerations, topologySpreadConstraints]
    soften: [volume-not-found, invalid-port]
    supplies: *supplied
    memorySettings: [spec.configuration]
    withheld: &merged it would hide the resources of a template that the operator merges in
  - &claim {path: "spec.templates.volumeClaimTemplates[].spec", type: claimSpec}
  - &service {path: "spec.templates.serviceTemplates[].spec", type: serviceSpec}
  pods:
  - at: spec.templates.podTemplates[]
    when: [pod-in-use]
    unless: [has-macros]
    spec: .spec
    labels:
      clickhouse.altinity.com/app: chop
      clickhouse.altinity.com/chi: <metadata.name>
      clickhouse.altinity.com/namespace: "*"
      clickhouse.altinity.com/cluster: "*"
      clickhouse.altinity.com/shard: "*"
      clickhouse.altinity.com/replica: "*"
      clickhouse.altinity.com/ready: "*"
    labelsFrom: [metadata.labels, .metadata.labels]
  - at: spec.configuration.clusters[]
    when:
    - {path: "spec.templates.podTemplates[0].name", is: ["<spec.defaults.templates.podTemplate>", "<.templates.podTemplate>"]}
    - {path: "spec.templates.podTemplates[0].podDistribution[].type", is: [ClickHouseAntiAffinity, ShardAntiAffinity]}
    unless:
    - {path: ["spec.templates.podTemplates[1]", "spec.templates.podTemplates[0].podDistribution[].scope", .layout.(shards|replicas), spec.useTemplates]}
    nodeSelector: spec.templates.podTemplates[0].spec.nodeSelector
    tolerations: spec.templates.podTemplates[0].spec.tolerations
    replicas: .layout.replicasCount
    onePerNode: []
  constraints:
  - id: click-house-installation-name-fits-without-name
    at: spec.configuration.clusters[]
    path: metadata.name
    check: {name: {template: "chi-<metadata.name>-deploy-confd-<.name>-0-0", maxLength: 63}}
    unless: [named-hosts]
    why: &chi-volume each pod gets a volume named chi-NAME-deploy-confd-CLUSTER-SHARD-REPLICA
    source: &chi-names pkg/model/chi/namer/patterns.go, pkg/model/chi/volume/volume.go
  - id: click-house-installation-name-fits-without-clusters
    path: metadata.name
    check: {name: {template: chi-<metadata.name>-deploy-confd-cluster-0-0, maxLength: 63}}
    unless: [{path: spec.configuration.clusters}, inherits]
    why: each pod gets a volume named chi-NAME-deploy-confd-cluster-0-0
    source: *chi-names
  # A warning, since the operator cuts SHARD-REPLICA to 15 characters.
  - id: shards-name-fits-without-name
    at: spec.configuration.clusters[]
    path: .layout.shards[].name
    check: {name: {template: "chi-<metadata.name>-deploy-confd-<.name>-<.layout.shards[].name>-<.layout.replicas[].name?0>", maxLength: 63}}
    unless: [named-hosts]
    severity: warn
    why: *chi-volume
    source: *chi-names
  - id: click-house-installation-name-fits
    path: metadata.name
    check: {name: {format: dnsLabel}}
    why: it is part of the names of Services and volumes
    source: *chi-names
  - id: click-house-installation-clusters-name-fits
    at: spec.configuration.clusters[]
    path: .name
    check: {name: {format: dnsLabel}}
    unless: [trimmed]
    why: it is part of the names of ConfigMaps, Services and volumes
    source: *chi-names
  - id: shards-name-fits-without-name-2
    at: ["spec.configuration.clusters[].layout.(shards|replicas)[]"]
    path: .name
    check: {name: {format: dnsLabel}}
    unless: [trimmed, {path: ".(shards|replicas)[].name"}]
    severity: warn
    why: it is part of the names of ConfigMaps, Services and volumes
    source: pkg/model/common/namer/name.go, pkg/model/chi/namer/patterns.go
  - &claim-name
    id: volume-claim-templates-name-fits
    at: spec.templates.volumeClaimTemplates[]
    path: .name
    check: {name: {format: dnsLabel}}
    when:
    - &claim-in-use {path: .name, is: *claim-users}
    why: it becomes the name of a volume in the pods
    source: pkg/model/common/creator/stateful-set-storage.go

  - id: volume-claim-templates-name-used-without-use-templates
    at: spec.templates.volumeClaimTemplates[]
    path: .name
    check: {usedBy: *claim-users}
    reportAt: .
    unless: [inherits]
    severity: warn
    why: a claim is made only from a template that is named or mounted, so the data may not persist
    fix: name it in spec.defaults.templates.dataVolumeClaimTemplate, or mount it in a container
    source: pkg/model/common/creator/stateful-set-storage.go, pkg/model/chi/volume/volume.go
  - id: pod-templates-name-used-without-use-templates
    path: spec.templates.podTemplates[].name
    check: {usedBy: ["<spec.(defaults|configuration).**.podTemplate>"]}
    unless: [inherits, {path: spec.(defaults|configuration).**.podTemplate}]
    severity: warn
    why: without a reference the operator runs its default pod
    fix: name it in spec.defaults.templates.podTemplate
    source: pkg/model/common/creator/pod_template.go
  - id: pod-template-allowed-without-use-templates
    path: spec.(defaults|configuration).**.podTemplate
    check: {oneOf: ["<spec.templates.podTemplates[].name>"]}
    unless: [inherits]
    severity: warn
    why: for a name that it can't find, the operator runs its default pod
    source: pkg/model/common/creator/pod_template.go
  - id: data-volume-claim-template-allowed-without-use-templates
    path: spec.(defaults|configuration).**.(dataVolumeClaimTemplate|logVolumeClaimTemplate|volumeClaimTemplate)
    check: {oneOf: ["<spec.templates.volumeClaimTemplates[].name>", "<spec.templates.podTemplates[].spec.volumes[].name>"]}
    unless: [inherits]
    severity: warn
    why: the containers mount a volume of this name, and without it no pod is created
    source: pkg/model/chi/volume/volume.go
  - id: service-template-allowed
    path: spec.(defaults|configuration).**.(serviceTemplate|clusterServiceTemplate|shardServiceTemplate|replicaServiceTemplate)
    check: {oneOf: ["<spec.templates.serviceTemplates[].name>"]}
    unless: [inherits]
    severity: warn
    why: for a name that it can't find, the operator makes its default Service or none
    source: pkg/model/chi/creator/service.go
  - id: click-house-installation-containers-name-required
    at: spec.templates.podTemplates[]
    path: .spec.(containers|initContainers)[].(name|image)
    check: required
    when: [pod-in-use]
    unless: [inherits]
    severity: warn
    why: a container is used as written, and the default image is only for a template with none
    source: pkg/model/chi/creator/container.go
  - id: click-house-installation-access-modes-required
    at: spec.templates.volumeClaimTemplates[]
    path: [.spec.accessModes, .spec.resources.requests.storage]
    check: required
    when: [*claim-in-use]
    unless: [inherits]
    severity: warn
    why: the operator adds nothing to a claim's spec, and no claim is valid without this
    source: pkg/model/common/creator/pvc.go
  # A warning, since the size of a claim whose expansion failed may be lowered.
  - &size
    id: requests-storage-grow-only
    at: spec.templates.volumeClaimTemplates[]
    path: .spec.resources.requests.storage
    check: growOnly
    when: [*claim-in-use]
    severity: warn
    why: the operator copies the size to the existing claims, which can't shrink below their capacity
    source: pkg/controller/common/storage/storage-reconciler.go
  # A warning, since replicas can be moved to a new class by deleting their claims one by one.
  - &class
    id: storage-class-name-immutable
    at: spec.templates.volumeClaimTemplates[]
    path: .spec.(storageClassName|accessModes)
    check: immutable
    when: [*claim-in-use]
    severity: warn
    why: existing claims keep what they were made with
    source: pkg/controller/common/storage/storage-reconciler.go
  - &data-claim
    id: data-volume-claim-template-immutable
    path: spec.defaults.templates.dataVolumeClaimTemplate
    check: immutableOnceSet
    severity: warn
    why: claims are named after their template, so the pods would start on new, empty volumes
    source: pkg/model/common/creator/stateful-set-storage.go
  - id: host-refused
    path: spec.configuration.zookeeper.nodes[].host
    check: {noneOf: ["*:2181", "*:9181"]}
    severity: warn
    why: the operator writes the port separately, 2181 unless one is given
    fix: move the port to the field port
    source: pkg/model/chi/normalizer/normalizer.go
  - id: users-allowed
    path: spec.configuration.(users|profiles|quotas).*
    ofKey: true
    check: {oneOf: ["*/*"]}
    severity: warn
    why: a key is a path that starts with the user, profile or quota, and nested maps are dropped
    fix: write it as NAME/SETTING, such as default/max_memory_usage
    source: pkg/apis/clickhouse.altinity.com/v1/type_settings.go
  - &nested
    id: settings-allowed
    path: spec.configuration.settings.*.*
    ofKey: true
    check: {oneOf: [valueFrom]}
    severity: warn
    why: the operator drops a setting that is a nested map
    fix: join the keys with slashes, as in logger/level
    source: pkg/apis/clickhouse.altinity.com/v1/type_setting.go
  - id: max-memory-usage-forbidden
    path: spec.configuration.settings.(max_memory_usage|max_memory_usage_for_user|max_threads|max_execution_time|max_query_size|max_bytes_before_external_group_by|max_bytes_before_external_sort|max_partitions_per_insert_block|max_concurrent_queries_for_user|max_concurrent_queries_for_all_users|async_insert|log_queries)
    check: forbidden
    unless: [{path: spec.configuration.settings.skip_check_for_incorrect_settings}]
    severity: warn
    why: ClickHouse does not start with a user's setting among the server's
    fix: move it to spec.configuration.profiles, as default/SETTING
    source: ClickHouse/ClickHouse:src/Core/Settings.cpp@v22.6.1.1985-stable
  - id: image-allowed
    at: spec.templates.podTemplates[]
    path: .spec.containers[0].image
    check: {oneOf: ["*clickhouse-server*"]}
    when: [pod-in-use, {path: ".spec.containers[].image", is: ["*clickhouse-server*"]}]
    unless: [inherits, {path: ".spec.containers[].name", is: [clickhouse]}]
    severity: warn
    why: with no container named clickhouse, the first one gets the server's ports and probes
    fix: name the server's container clickhouse, or list it first
    source: pkg/model/chi/creator/container.go
  - &ports
    id: ports-required
    at: spec.templates.serviceTemplates[]
    path: .spec.ports
    check: required
    when: [{path: .name, is: ["<spec.(defaults|configuration).**.(serviceTemplate|clusterServiceTemplate|shardServiceTemplate|replicaServiceTemplate)>"]}]
    unless: [{path: .spec.(clusterIP|type), is: [None, ExternalName]}]
    severity: warn
    why: the operator adds no ports to a template, and the Service is invalid without any
    source: pkg/model/common/creator/service.go
  - id: service-template-used
    path: spec.configuration.clusters[].templates.serviceTemplate
    check: {usedBy: ["<spec.defaults.templates.serviceTemplate>"]}
    severity: warn
    why: the operator reads serviceTemplate only in spec.defaults.templates
    fix: move it there, or use clusterServiceTemplate
    source: pkg/apis/clickhouse.altinity.com/v1/type_chi.go
  - id: pod-template-pod-security
    path: spec.defaults.templates.podTemplate
    check: {podSecurity: baseline}
    unless: [inherits, {path: spec.templates.podTemplates}]
    severity: warn
    why: the operator's default pod has no security context
    source: pkg/model/common/creator/pod_template.go
  references:
  - &secret {id: secret, at: spec.configuration.**.secretKeyRef, path: .name, to: Secret, has: [{path: .key, is: key}], source: pkg/apis/clickhouse.altinity.com/v1/type_setting.go}
  - {id: keeper, path: ["spec.configuration.zookeeper.nodes[].host", "spec.configuration.clusters[].zookeeper.nodes[].host"], form: host, to: Service,
    source: pkg/apis/clickhouse.altinity.com/v1/type_zookeeper.go}
  - {id: template, at: "spec.useTemplates[]", path: .name, to: ClickHouseInstallationTemplate, namespaceFrom: .namespace,
    source: pkg/apis/clickhouse.altinity.com/v1/type_configuration_chop.go}
  # Templates and the operator's configuration add labels and ports.
  makes:
  - id: services
    kind: Service
    names: [clickhouse-<metadata.name>, chi-<metadata.name>-*, cluster-<metadata.name>-*, shard-<metadata.name>-*, "<spec.templates.serviceTemplates[].generateName>"]
    labels: {clickhouse.altinity.com/app: chop, clickhouse.altinity.com/chi: <metadata.name>}
    source: pkg/model/chi/namer/patterns.go
  - {id: cluster-secrets, kind: Secret, names: ["<metadata.name>-<spec.configuration.clusters[].name>-auto-secret"], source: pkg/model/common/namer/name.go}

- group: clickhouse.altinity.com
  kind: ClickHouseInstallationTemplate
  plural: clickhouseinstallationtemplates
  versions: [v1]
  source: pkg/apis/clickhouse.altinity.com/v1/type_templates.go
  leaveAlone: *opaque
  sites:
  - *partial-affinity
  - {path: "spec.templates.podTemplates[].spec", type: podSpec, defaults: never, soften: [invalid-port]}
  - *claim
  - *service

- group: clickhouse-keeper.altinity.com
  kind: ClickHouseKeeperInstallation
  plural: clickhousekeeperinstallations
  versions: [v1]
  source: pkg/model/common/creator/stateful-set.go, pkg/model/chk/volume/volume.go
  leaveAlone: *opaque
  sites:
  - *unused-affinity
  - *unused-pod
  - *unused-claim
  - *unused-service
  - {path: "spec.templates.podTemplates[].spec.affinity", type: affinity, complete: true, unless: [macros, zoned]}
  - *partial-affinity
  - path: spec.templates.podTemplates[].spec
    type: podSpec
    whole: [tolerations, topologySpreadConstraints]
    soften: [invalid-port]
    when: [mounts-config]
    holds: [cpu, ephemeral-storage]
    withheld: *mounted
  - path: spec.templates.podTemplates[].spec
    type: podSpec
    whole: [tolerations, topologySpreadConstraints]
    soften: [invalid-port]
    memorySettings: [spec.configuration]
    withheld: *merged
  - *claim
  - *service
  pods:
  - at: spec.templates.podTemplates[]
    when: [pod-in-use]
    unless: [has-macros]
    spec: .spec
  # Before 0.24.0 Keeper had another controller, with other names and no references to templates.
  constraints:
  - id: click-house-keeper-installation-name-fits-without-name
    at: spec.configuration.clusters[]
    path: metadata.name
    check: {name: {template: "chk-<metadata.name>-deploy-confd-<.name>-0-0", maxLength: 63}}
    unless: [{path: [".layout.replicas[].shards[].name", "spec.templates.hostTemplates[].spec.name"]}]
    releases: ">=0.24.0"
    why: each pod gets a volume named chk-NAME-deploy-confd-CLUSTER-SHARD-REPLICA
    source: &chk-names pkg/model/chk/namer/patterns.go, pkg/model/chk/volume/volume.go
  - id: click-house-keeper-installation-name-fits-without-clusters
    path: metadata.name
    check: {name: {template: chk-<metadata.name>-deploy-confd-cluster-0-0, maxLength: 63}}
    unless: [{path: spec.configuration.clusters}]
    releases: ">=0.24.0"
    why: each pod gets a volume named chk-NAME-deploy-confd-cluster-0-0
    source: *chk-names
  - id: click-house-keeper-installation-name-fits
    path: metadata.name
    check: {name: {format: dnsLabel}}
    why: it is part of the names of Services and volumes
    source: *chk-names
  - id: click-house-keeper-installation-clusters-name-fits
    at: spec.configuration.clusters[]
    path: .name
    check: {name: {format: dnsLabel}}
    unless: [trimmed]
    releases: ">=0.24.0"
    why: it is part of the names of ConfigMaps, Services and volumes
    source: *chk-names
  - *claim-name
  - id: volume-claim-templates-name-used
    at: spec.templates.volumeClaimTemplates[]
    path: .name
    check: {usedBy: *claim-users}
    reportAt: .
    releases: ">=0.24.0"
    severity: warn
    why: a claim is made only from a template that is named or mounted, so the data may not persist
    fix: name it in spec.defaults.templates.dataVolumeClaimTemplate, or mount it in a container
    source: pkg/model/common/creator/stateful-set-storage.go, pkg/model/chk/volume/volume.go
  - id: pod-templates-name-used-without-pod-template
    path: spec.templates.podTemplates[].name
    check: {usedBy: ["<spec.(defaults|configuration).**.podTemplate>"]}
    unless: [{path: spec.(defaults|configuration).**.podTemplate}]
    releases: ">=0.24.0"
    severity: warn
    why: without a reference the operator runs its default pod
    fix: name it in spec.defaults.templates.podTemplate
    source: pkg/model/common/creator/pod_template.go
  - id: pod-template-allowed
    path: spec.(defaults|configuration).**.podTemplate
    check: {oneOf: ["<spec.templates.podTemplates[].name>"]}
    severity: warn
    why: for a name that it can't find, the operator runs its default pod
    source: pkg/model/common/creator/pod_template.go
  - id: templates-data-volume-claim-template-allowed
    path: spec.defaults.templates.(dataVolumeClaimTemplate|logVolumeClaimTemplate)
    check: &known-volume {oneOf: ["<spec.templates.volumeClaimTemplates[].name>", "<spec.templates.podTemplates[].spec.volumes[].name>"]}
    unless:
    - own-mount
    - layered
    releases: ">=0.24.0"
    why: the containers mount a volume of this name, and without it no pod is created
    source: pkg/model/chk/volume/volume.go
  # A warning, since a name at one level hides those above it.
  - id: data-volume-claim-template-allowed-with-data-volume-claim-template
    path: spec.(defaults|configuration).**.(dataVolumeClaimTemplate|logVolumeClaimTemplate|volumeClaimTemplate)
    check: *known-volume
    when: [layered]
    unless: [own-mount]
    releases: ">=0.24.0"
    severity: warn
    why: the containers mount a volume of this name, and without it no pod is created
    source: pkg/model/chk/volume/volume.go
  - id: containers-name-required-with-name
    at: spec.templates.podTemplates[]
    path: .spec.(containers|initContainers)[].(name|image)
    check: required
    when: [pod-in-use]
    releases: ">=0.24.0"
    why: a container is used as written, and the operator fills in neither name nor image
    source: pkg/model/chk/creator/container.go
  - id: containers-name-required-with-name-2
    at: spec.templates.podTemplates[]
    path: .spec.containers[].name
    check: {includes: clickhouse-keeper}
    when: [pod-in-use, {path: ".spec.containers[].image", is: ["*clickhouse-keeper*"]}]
    releases: ">=0.24.0"
    severity: warn
    why: the operator finds Keeper's container by that name, and otherwise adds a second Keeper
    source: pkg/model/chk/creator/container.go
  - id: click-house-keeper-installation-access-modes-required
    at: spec.templates.volumeClaimTemplates[]
    path: [.spec.accessModes, .spec.resources.requests.storage]
    check: required
    when: [*claim-in-use]
    # A pod's own volume of that name is used in the template's place.
    unless: [{path: .name, is: ["<spec.templates.podTemplates[].spec.volumes[].name>"]}]
    releases: ">=0.24.0"
    why: the operator adds nothing to a claim's spec, and no claim is valid without this
    source: pkg/model/common/creator/pvc.go
  - id: publish-not-ready-addresses-allowed
    at: spec.templates.serviceTemplates[]
    path: .spec.publishNotReadyAddresses
    check: {oneOf: [true]}
    default: "false"
    when: [{path: .name, is: ["<spec.(defaults|configuration).**.replicaServiceTemplate>"]}, {path: "spec.configuration.clusters[].layout.replicasCount", above: 1}]
    releases: ">=0.24.0"
    severity: warn
    why: the replicas must find each other through these Services before they are ready
    source: pkg/model/chk/creator/service.go
  - *nested
  - *ports
  - *size
  - *class
  - *data-claim
  references: [*secret]
  makes:
  - id: keeper-services
    kind: Service
    names: [keeper-<metadata.name>, chk-<metadata.name>-*, cluster-<metadata.name>-*, shard-<metadata.name>-*, "<spec.templates.serviceTemplates[].generateName>",
      <metadata.name>, <metadata.name>-headless]
    source: pkg/model/chk/namer/patterns.go, pkg/model/chk/creator.go@release-0.23.7

operator:
  newest: 0.25.6
  images: [altinity/clickhouse-operator]
  source: deploy/operator/clickhouse-operator-install-bundle.yaml
  packages: [clickhouse-operator]
  # With neither variable set, a list in the configuration file or in a ClickHouseOperatorConfiguration
  # may widen the watch. Neither shows in the Deployment, so the warning can then be false.
  watch:
    variables: [WATCH_NAMESPACE, WATCH_NAMESPACES]
    unknownWith: [config]
    whenUnset: own
    allFrom: kube-system
    source: pkg/apis/clickhouse.altinity.com/v1/type_configuration_chop.go
  # No API is named as missing, since these releases carry on when they can't make a disruption budget.
  kubernetes:
  - {releases: ">=0.16.0 <=0.19.0", max: "1.24", source: pkg/controller/chi/worker.go@release-0.19.0}
  - {releases: ">=0.19.1", min: "1.19", source: README.md}
