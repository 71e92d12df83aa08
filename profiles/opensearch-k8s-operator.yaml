name: opensearch-k8s-operator
title: OpenSearch Operator
upstream: {repo: opensearch-project/opensearch-k8s-operator, tag: ef6502ab27126e7a695a9983f7a3caef0532dfe7}
retired: [labelled-service]

conditions:
  formed: {path: status.initialized, is: [true]}
  no-claim: {path: .persistence.(emptyDir|hostPath)}
  generates: {path: spec.security.tls.transport.generate, is: [true]}
  tls-off: {path: spec.security.tls.(http|transport).enabled, is: [false]}
  budget: {path: .enable, is: [true]}

kinds:
# The group of releases before 3.0.0, which copies its objects to opensearch.org.
- group: opensearch.opster.io
  kind: OpenSearchCluster
  plural: opensearchclusters
  versions: [v1]
  source: &builder opensearch-operator/pkg/builders/cluster.go
  leaveAlone: &opaque
  - spec.(general|dashboards).additionalConfig
  - spec.general.snapshotRepositories
  - spec.nodePools[].(additionalConfig|probes|pdb)
  idle: &idle [{at: spec.dashboards, unless: [{path: .enable, is: [true]}]}]
  sites: &sites
  # The heap is half the memory request unless `jvm` sets it, so a default must neither add a request nor cap that heap.
  - path: spec.nodePools[].resources
    type: resources
    complete: true
    image: spec.general.image
    when: [{path: .requests.memory}]
    unless: [{path: "spec.nodePools[].jvm", is: ["*Xm*"]}, {path: "spec.nodePools[].env[name=OPENSEARCH_JAVA_OPTS]"}]
  - {path: "spec.nodePools[].resources", type: resources, complete: true, defaults: never, image: spec.general.image,
     withheld: "the heap is sized by the memory request or by jvm, whatever the limit"}
  - {path: spec.bootstrap.resources, type: resources, complete: true, defaults: never, image: spec.general.image}
  - {path: [spec.initHelper.resources, spec.security.config.updateJob.resources], type: resources, complete: true}
  # Zero stands for the default, and is what the operator writes back for an absent size.
  - {path: "spec.nodePools[].diskSize", type: storageSize,
     unless: [{path: ., is: [0]}, {path: "spec.nodePools[].persistence.(emptyDir|hostPath)"}]}
  - {path: spec.bootstrap.diskSize, type: storageSize, unless: [{path: ., is: [0]}]}
  - {path: ["spec.nodePools[].affinity", spec.bootstrap.affinity, spec.security.config.updateJob.affinity], type: affinity, complete: true}
  - {path: ["spec.nodePools[].tolerations", spec.bootstrap.tolerations, spec.security.config.updateJob.tolerations], type: tolerations, complete: true}
  - {path: ["spec.nodePools[].nodeSelector", spec.bootstrap.nodeSelector, spec.security.config.updateJob.nodeSelector], type: nodeSelector, complete: true}
  - {path: "spec.nodePools[].topologySpreadConstraints", type: topologySpreadConstraints, complete: true}
  - {path: ["spec.nodePools[].env", spec.bootstrap.env], type: env, complete: true}
  - {path: ["spec.nodePools[].labels", "spec.nodePools[].persistence.pvc.labels", spec.bootstrap.labels], type: labels, complete: true}
  - {path: ["spec.nodePools[].annotations", spec.(general|bootstrap).annotations], type: annotations, complete: true}
  - {path: spec.general.podSecurityContext, type: podSecurityContext, complete: true}
  - {path: spec.general.securityContext, type: securityContext, complete: true}
  - {path: spec.general.imagePullPolicy, type: imagePullPolicy}
  - path: spec.nodePools[].sidecarContainers
    type: containers
    complete: true
    supplies: &volumes
      volumes: [data, config, admin-credentials, keystore, keystore-*, transport-*, http-*, "<spec.general.additionalVolumes[].name>"]
  - {path: ["spec.nodePools[].initContainers", spec.bootstrap.initContainers], type: initContainers, complete: true, supplies: *volumes}
  - {path: spec.dashboards.resources, type: resources, complete: true, defaults: create, image: spec.dashboards.image,
     when: &dashboards [{path: spec.dashboards.enable, is: [true]}]}
  - {path: spec.dashboards.affinity, type: affinity, complete: true, when: *dashboards}
  - {path: spec.dashboards.tolerations, type: tolerations, complete: true, when: *dashboards}
  - {path: spec.dashboards.nodeSelector, type: nodeSelector, complete: true, when: *dashboards}
  - {path: spec.dashboards.topologySpreadConstraints, type: topologySpreadConstraints, complete: true, when: *dashboards}
  - {path: spec.dashboards.env, type: env, complete: true, when: *dashboards}
  - {path: spec.dashboards.labels, type: labels, complete: true, when: *dashboards}
  - {path: spec.dashboards.annotations, type: annotations, complete: true, when: *dashboards}
  pods:
  # Which of the two prefixes the labels have depends on the release.
  - at: spec.nodePools[]
    spec: .
    resources: .resources
    replicas: .replicas
    serviceAccountName: spec.general.serviceAccount
    labels:
      opster.io/opensearch-cluster: <metadata.name>
      opster.io/opensearch-nodepool: <.component>
      opensearch.org/opensearch-cluster: <metadata.name>
      opensearch.org/opensearch-nodepool: <.component>
      opensearch.role: "*"
    labelsFrom: .labels
    labelsClosed: true
  - &dashboards-pods
    at: spec.dashboards
    when: *dashboards
    spec: .
    resources: .resources
    replicas: .replicas
    defaultReplicas: 1
    labels: {opensearch.cluster.dashboards: <metadata.name>}
    labelsFrom: .labels
  - &bootstrap-pod
    unless: [formed]
    spec: spec.bootstrap
    resources: spec.bootstrap.resources
    defaultReplicas: 1
  claims:
  - &data-claim
    at: spec.nodePools[]
    unless: [no-claim]
    size: .diskSize
    class: .persistence.pvc.storageClass
  constraints:
  - &statefulset-name
    id: component-fits
    at: spec.nodePools[]
    path: .component
    check: {name: {template: <metadata.name>-<.component>, maxLength: 52, mayFitUpTo: 54}}
    why: the StatefulSet is named NAME-COMPONENT, and its pods' revision label adds 11 characters
    source: *builder
  - &pool-service
    id: component-fits-2
    at: spec.nodePools[]
    path: .component
    check: {name: {template: <spec.general.serviceName>-<.component>, format: dnsLabel}}
    why: each pool gets a Service named SERVICENAME-COMPONENT
    source: *builder
  - &service-name
    id: service-name-fits
    path: spec.general.serviceName
    check: {name: {format: serviceName}}
    why: the cluster's Service takes this name
    source: *builder
  - &discovery-service
    id: name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-discovery, format: serviceName}}
    why: the nodes find each other through a Service named NAME-discovery
    source: *builder
  - &dashboards-service
    id: service-name-fits-with-enable
    path: spec.general.serviceName
    check: {name: {template: <spec.general.serviceName>-dashboards, maxLength: 63}}
    when: *dashboards
    why: Dashboards gets a Service named SERVICENAME-dashboards
    source: opensearch-operator/pkg/builders/dashboards.go
  - &job-name
    id: name-fits-with-http
    path: metadata.name
    check: &job {name: {template: <metadata.name>-securityconfig-update, maxLength: 63}}
    when: [{path: spec.security.tls.http}, generates]
    unless: [tls-off]
    why: &job-why security is set up by a Job named NAME-securityconfig-update, which is also a label's value
    source: &security opensearch-operator/pkg/reconcilers/securityconfig.go
  - &job-name-own-certificates
    id: name-fits-with-http-2
    path: metadata.name
    check: *job
    when: [{path: spec.security.tls.http}, {path: spec.security.config.adminSecret.name}]
    unless: [tls-off, generates]
    why: *job-why
    source: *security
  - &unique-pools
    id: component-unique
    path: spec.nodePools[].component
    check: unique
    why: pools with one name fight over one StatefulSet
    source: &webhook opensearch-operator/webhook/opensearch_cluster_webhook.go
  - &pool-name
    id: component-required
    path: spec.nodePools[].component
    check: required
    why: it ends the names of the pool's StatefulSet and Service
    source: *webhook
  - &keystore-name
    id: secret-name-fits
    at: spec.(general|bootstrap).keystore[]
    path: .secret.name
    check: {name: {template: keystore-<.secret.name>, format: dnsLabel}}
    why: the Secret is mounted from a volume named keystore-SECRET
    source: *builder
  - &keystore-unique
    id: secret-name-unique
    at: spec.(general|bootstrap)
    path: .keystore[].secret.name
    check: unique
    why: each entry adds a volume named after its Secret
    fix: list the Secret once, with all its keyMappings
    source: *builder
  - &volume-name
    id: additional-volumes-name-fits
    path: spec.general.additionalVolumes[].name
    check: {name: {format: dnsLabel}}
    why: it becomes the name of a volume in the pods
    source: opensearch-operator/pkg/reconcilers/util/util.go

  # A warning, since an entry with no source only mounts the volume again.
  - &volume-unique {id: additional-volumes-name-unique, at: spec.(general|dashboards), path: ".additionalVolumes[].name", check: unique, severity: warn, when: &in-use [{path: .(serviceName|enable)}],
      unless: &off [{path: .enable, is: [false]}], why: each entry with a source adds a volume of that name, source: &volumes-source opensearch-operator/pkg/reconcilers/util/util.go}
  - &mount-unique {id: additional-volumes-path-unique, at: spec.(general|dashboards), path: ".additionalVolumes[].path", check: unique, when: *in-use, unless: *off,
      why: a path can be mounted only once, source: *volumes-source}
  - &sub-path
    id: sub-path-ignored
    at: spec.(general|dashboards).additionalVolumes[]
    path: .subPath
    check: ignored
    when: [{path: .(emptyDir|persistentVolumeClaim|nfs|hostPath)}]
    severity: warn
    why: the operator uses it only for secret, configMap, csi and projected volumes
    source: *volumes-source

  - &vendor
    id: vendor-refused
    path: spec.general.vendor
    check: {noneOf: [os]}
    why: the CRD allows it, but the operator panics on it
    fix: write opensearch, or remove it
    source: *builder
  - &version
    id: version-required
    at: spec.general
    path: .version
    check: required
    unless: [{path: .image}]
    why: it is the tag of the image, and has no default
    source: opensearch-operator/pkg/helpers/reconcile-helpers.go
  # The operator compares with status.version, so an upgrade that is stuck may be undone.
  # So may a jump of two major versions, which it refuses without changing the phase.
  - &downgrade
    id: version-no-downgrade
    path: spec.general.version
    check: noDowngrade
    unless: [{path: status.phase, is: [UPGRADING]}, {path: status.version, version: "<2.0.0"}, {path: spec.general.version, version: ">=4.0.0"}]
    why: the operator refuses a version below the one that runs
    source: opensearch-operator/pkg/reconcilers/upgrade.go
  - &version-tag {id: version-refused, at: spec.general, path: .version, check: {noneOf: [v*]}, unless: [{path: .(image|defaultRepo)}], severity: warn,
      why: "it is the tag of the image, and OpenSearch's tags have no v", source: opensearch-operator/pkg/helpers/reconcile-helpers.go}
  - &single-node
    id: discovery-type-refused
    path: ["spec.general.additionalConfig[discovery.type]", "spec.nodePools[].additionalConfig[discovery.type]"]
    check: {noneOf: [single-node]}
    severity: warn
    why: the operator sets cluster.initial_master_nodes, and OpenSearch does not start with both
    source: *builder
  - &roles
    id: roles-allowed
    path: spec.nodePools[].roles[]
    check:
      oneOf: [cluster_manager, master, data, ingest, ml, remote_cluster_client, search, warm, transform,
              data_content, data_hot, data_warm, data_cold, data_frozen]
    severity: warn
    why: the operator drops roles that it does not know
    fix: use a role such as cluster_manager, data or ingest, or no roles for a coordinating node
    source: *builder
  - &manager
    id: roles-required
    path: spec.nodePools[].roles[]
    check: {includes: cluster_manager}
    unless:
    - {path: "spec.nodePools[].roles[]", is: [master]}
    - {path: "spec.nodePools[].env[].name", is: [node.roles, discovery.seed_hosts]}
    - {path: ["spec.general.additionalConfig[discovery.seed_hosts]", "spec.nodePools[].additionalConfig[discovery.seed_hosts]",
              "spec.nodePools[].additionalConfig[node.roles]"]}
    why: once the bootstrap pod is gone, no node can lead the cluster
    fix: give one pool the role cluster_manager
    source: *builder
  - &lone-manager
    id: replicas-refused
    path: spec.nodePools[0].replicas
    check: {noneOf: [1]}
    unless: [{path: "spec.nodePools[1]"}, formed]
    severity: warn
    why: the bootstrap pod votes too, and a lone node may be left without a quorum when it is removed
    fix: start with 3 replicas
    source: opensearch-operator/pkg/reconcilers/cluster.go

  - &access-modes
    id: access-modes-required
    at: spec.nodePools[].persistence.pvc
    path: .accessModes
    check: required
    why: once persistence.pvc is written the operator adds no access mode, and no claim is valid without one
    fix: write [ReadWriteOnce]
    source: *builder
  - &access-mode-values
    id: access-modes-allowed
    path: spec.nodePools[].persistence.pvc.accessModes[]
    check: {oneOf: [ReadWriteOnce, ReadWriteOncePod, ReadWriteMany, ReadOnlyMany]}
    why: it is copied into the claims
    source: *builder
  - &persistence
    id: pvc-required
    at: spec.nodePools[].persistence
    path: .pvc
    check: required
    unless: [{path: .(emptyDir|hostPath)}, {path: "spec.general.additionalVolumes[name=data]"}]
    why: an empty persistence block leaves the pods without the data volume that they mount
    fix: set pvc, emptyDir or hostPath, or remove persistence
    source: *builder
  # A warning, since the operator passes the size on, which undoes a resize that failed.
  - &disk-size
    id: disk-size-grow-only
    at: spec.nodePools[]
    path: .diskSize
    check: growOnly
    default: 30Gi
    unless: [no-claim, {path: .diskSize, is: [0]}]
    severity: warn
    why: the operator recreates the StatefulSet, and claims can't go below their capacity
    source: &reconciler opensearch-operator/pkg/reconcilers/cluster.go
  # A warning, since without the webhook the StatefulSet is recreated and new claims get the new class.
  - &class
    id: storage-class-immutable
    at: spec.nodePools[]
    path: .persistence.pvc.(storageClass|accessModes)
    check: immutable
    unless: [no-claim]
    severity: warn
    why: existing claims keep what they were made with
    fix: add a new pool instead
    source: *reconciler
  - &budget-both
    id: max-unavailable-forbidden
    at: spec.nodePools[].pdb
    path: .maxUnavailable
    check: forbidden
    when: [budget, {path: .minAvailable}]
    why: with minAvailable set too, the operator stops reconciling the pool
    fix: keep one of the two
    source: *reconciler
  - &budget-neither
    id: max-unavailable-required
    at: spec.nodePools[].pdb
    path: .maxUnavailable
    check: required
    when: [budget]
    unless: [{path: .minAvailable}]
    why: with neither this nor minAvailable, the operator stops reconciling the pool
    source: *reconciler
  - &probes
    id: success-threshold-maximum
    path: spec.nodePools[].probes.(liveness|startup).successThreshold
    check: {atMost: 1}
    why: Kubernetes allows only 1 for this probe, so no pod is created
    source: *builder
  - &certificates
    id: transport-secret-name-required
    at: spec.security.tls.(transport|http)
    path: .secret.name
    check: required
    unless: [{path: .generate, is: [true]}, {path: .enabled, is: [false]}]
    why: with no certificate to mount or generate, the operator stops before it makes any pod
    fix: "name a Secret, or set generate: true"
    source: &tls opensearch-operator/pkg/reconcilers/tls.go
  - &both-layers
    id: transport-required
    at: spec.security.tls
    path: .(transport|http)
    check: required
    when: [{path: [.(transport|http).secret.name, .(transport|http).generate]}]
    unless: [tls-off]
    severity: warn
    why: the security plugin is set up only with certificates for both transport and http
    fix: "add it, with generate: true"
    source: *tls
  - &node-names
    id: nodes-dn-required
    at: spec.security.tls.transport
    path: .nodesDn
    check: required
    when: [{path: .secret.name}]
    unless: [generates, tls-off, {path: "spec.general.additionalConfig[plugins.security.nodes_dn]"}]
    severity: warn
    why: with your own certificates, nodes accept only peers whose names are listed here
    source: *tls
  - &admin-names
    id: admin-dn-required
    path: spec.security.tls.http.adminDn
    check: required
    when: [{path: spec.security.config.adminSecret.name}, {path: spec.security.tls.http}]
    unless: [tls-off, {path: [spec.security.tls.transport.adminDn, "spec.general.additionalConfig[plugins.security.authcz.admin_dn]"]}]
    severity: warn
    why: the certificate in adminSecret is an admin's only if its name is listed
    fix: list its subject here, or under transport before operator 3.0.0
    source: *tls
  - &dashboards-certificate
    id: tls-secret-name-required
    at: spec.dashboards.tls
    path: .secret.name
    check: required
    when: [{path: spec.dashboards.enable, is: [true]}, {path: .enable, is: [true]}]
    unless: [{path: .generate, is: [true]}]
    why: Dashboards would mount a Secret with no name, so its Deployment is refused
    fix: "name a Secret, or set generate: true"
    source: opensearch-operator/pkg/reconcilers/dashboards.go

  - id: set-vm-max-map-count-pod-security-with-set-vm-max-map-count
    path: spec.general.setVMMaxMapCount
    check: {podSecurity: privileged}
    when: [{path: spec.general.setVMMaxMapCount, is: [true]}]
    why: &sysctl the operator adds a privileged init container to set vm.max_map_count
    fix: &sysctl-fix set it to false, and set vm.max_map_count on the Nodes
    source: *builder
  - id: set-vm-max-map-count-pod-security-without-set-vm-max-map-count
    path: spec.general.setVMMaxMapCount
    check: {podSecurity: privileged}
    unless: [{path: spec.general.setVMMaxMapCount}]
    releases: ">=3.0.0"
    onlyIfKnown: true
    why: *sysctl
    fix: *sysctl-fix
    source: *builder
  - &root-init
    id: init-helper-pod-security
    path: spec.initHelper
    check: {podSecurity: baseline}
    unless: [{path: spec.general.setVMMaxMapCount, is: [true]}, {path: spec.general.securityContext.*}]
    severity: warn
    why: an init container runs as root unless the operator has SKIP_INIT_CONTAINER set
    fix: set that variable and restricted security contexts, or use a namespace at level baseline
    source: *builder
  - &host-path
    id: host-path-pod-security
    at: spec.nodePools[].persistence.hostPath
    path: .
    check: {podSecurity: privileged}
    why: the pods mount a directory of the Node
    source: *builder
  - {id: sidecar-containers-since, path: ["spec.nodePools[].(sidecarContainers|initContainers)", spec.bootstrap.initContainers], check: {since: 3.0.0},
     source: opensearch-operator/api/v1/opensearch_types.go}
  references: &references
  - {id: security-secret, when: [{path: spec.security.tls}], unless: [tls-off], path: spec.security.config.(securityConfigSecret|adminSecret).name, to: Secret,
     source: opensearch-operator/pkg/reconcilers/securityconfig.go}
  - {id: login-secret, path: [spec.security.config.adminCredentialsSecret.name, spec.dashboards.opensearchCredentialsSecret.name], to: Secret,
     has: [{value: username, is: key}, {value: password, is: key}], source: opensearch-operator/pkg/helpers/helpers.go}
  - {id: certificate, at: spec.security.tls.(http|transport), unless: [&generated {path: .generate, is: [true]}], path: .secret.name, to: Secret,
     source: *tls}
  - {id: authority, at: spec.security.tls.(http|transport), unless: [{path: .perNode, is: [true]}], path: .caSecret.name, to: Secret, source: *tls}
  - {id: dashboards-certificate, at: spec.dashboards.tls, when: [{path: .enable, is: [true]}], unless: [*generated], path: .secret.name, to: Secret,
     source: opensearch-operator/pkg/reconcilers/dashboards.go}
  - {id: keystore, path: "spec.(general|bootstrap).keystore[].secret.name", to: Secret, source: *builder}
  makes:
  - &secrets
    id: secrets
    kind: Secret
    names: [<metadata.name>-admin-password, <metadata.name>-dashboards-password, <metadata.name>-ca, <metadata.name>-admin-cert, <metadata.name>-http-cert,
      <metadata.name>-transport-cert, <metadata.name>-dashboards-cert, <metadata.name>-security-config-generated]
    source: opensearch-operator/pkg/reconcilers/tls.go, opensearch-operator/pkg/helpers/securityconfig_defaults.go
  # Which of the two prefixes the labels have depends on the release. A gRPC port may be added.
  - &service
    id: services
    kind: Service
    names: [<spec.general.serviceName>, <spec.general.serviceName>-exposed, <metadata.name>-discovery]
    ports: [http, "<spec.general.httpPort?9200>", transport, 9300, metrics, 9600, rca, 9650]
    unless: &grpc [{path: spec.general.grpc}]
    labels: &labels {opster.io/opensearch-cluster: <metadata.name>, opensearch.org/opensearch-cluster: <metadata.name>}
    labelsClosed: true
    source: *builder
  - &grpc-service {<<: *service, id: grpc-services, when: *grpc, unless: [], ports: null}
  - &pool-services {<<: *service, id: pool-services, at: "spec.nodePools[]", unless: [], names: [<spec.general.serviceName>-<.component>], ports: null,
     labels: {<<: *labels, opster.io/opensearch-nodepool: <.component>, opensearch.org/opensearch-nodepool: <.component>}}
  - &console-service {id: dashboards-service, when: *dashboards, kind: Service, names: [<spec.general.serviceName>-dashboards], ports: [http, 5601],
     labels: {opensearch.cluster.dashboards: <metadata.name>}, labelsFrom: spec.dashboards.service.labels, labelsClosed: true, source: opensearch-operator/pkg/builders/dashboards.go}
  - {id: copy, kind: OpenSearchCluster.opensearch.org, names: [<metadata.name>], source: opensearch-operator/controllers/migration_controller.go}

- group: opensearch.org
  kind: OpenSearchCluster
  plural: opensearchclusters
  versions: [v1]
  source: *builder
  leaveAlone: *opaque
  idle: *idle
  sites: *sites
  pods:
  - at: spec.nodePools[]
    spec: .
    resources: .resources
    replicas: .replicas
    serviceAccountName: spec.general.serviceAccount
    labels:
      opensearch.org/opensearch-cluster: <metadata.name>
      opensearch.org/opensearch-nodepool: <.component>
      opensearch.role: "*"
    labelsFrom: .labels
    labelsClosed: true
  - *dashboards-pods
  - *bootstrap-pod
  claims:
  - *data-claim
  - {class: spec.bootstrap.storageClass, unless: [formed]}
  constraints:
  - *statefulset-name
  - *pool-service
  - *service-name
  - *discovery-service
  - *dashboards-service
  - *job-name
  - *job-name-own-certificates
  - *unique-pools
  - *pool-name
  - *keystore-name
  - *keystore-unique
  - *volume-name
  - *vendor
  - *version
  - *downgrade
  - *roles
  - *manager
  - *lone-manager
  - *access-modes
  - *access-mode-values
  - *persistence
  - *disk-size
  - *class
  - *budget-both
  - *budget-neither
  - *probes
  - *certificates
  - *volume-unique
  - *mount-unique
  - *sub-path
  - *version-tag
  - *single-node
  - *both-layers
  - *node-names
  - *admin-names
  - *dashboards-certificate
  - *root-init
  - *host-path
  - id: set-vm-max-map-count-pod-security-with-set-vm-max-map-count-2
    path: spec.general.setVMMaxMapCount
    check: {podSecurity: privileged}
    when: [{path: spec.general.setVMMaxMapCount, default: true, is: [true]}]
    why: *sysctl
    fix: *sysctl-fix
    source: *builder
  - id: additional-volumes-name-refused
    at: spec.general.additionalVolumes[]
    path: .name
    check: {noneOf: [config, admin-credentials]}
    when: [{path: .(secret|configMap|emptyDir|csi|projected|persistentVolumeClaim|nfs|hostPath)}]
    why: the operator adds a volume of that name
    source: opensearch-operator/pkg/reconcilers/configuration.go
  - id: host-network-pod-security
    path: spec.general.hostNetwork
    check: {podSecurity: privileged}
    when: [{path: spec.general.hostNetwork, is: [true]}]
    why: the pods share the Node's network
    source: *builder
  - id: admin-secret-name-required
    path: spec.security.config.adminSecret.name
    check: required
    when: [{path: spec.security.tls.http.secret.name}, {path: spec.general.version, version: ">=2.0.0"}]
    unless: [{path: spec.security.tls.http.generate, is: [true]}, {path: spec.security.tls.http.enabled, is: [false]}]
    severity: warn
    why: the optional webhook refuses this, and without it the operator needs a CA's key to make an admin certificate
    fix: name a Secret with an admin certificate, or generate the HTTP certificate
    source: opensearch-operator/webhook/opensearch_cluster_webhook.go, opensearch-operator/pkg/reconcilers/tls.go
  references: *references
  makes: [*secrets, *service, *grpc-service, *pool-services, *console-service]

# What is managed inside a cluster, which must be in the same namespace.
- {group: opensearch.opster.io, kind: OpensearchRole, plural: opensearchroles, versions: [v1], source: &managed opensearch-operator/pkg/reconcilers/util/util.go,
   references: [&old-cluster {id: old-cluster, path: spec.opensearchCluster.name, to: OpenSearchCluster.opensearch.opster.io, source: *managed}]}
- {group: opensearch.opster.io, kind: OpensearchUser, plural: opensearchusers, versions: [v1], source: *managed, references: [*old-cluster,
   &password {id: password, at: spec.passwordFrom, path: .name, to: Secret, has: [{path: .key, is: key}], source: opensearch-operator/pkg/reconcilers/users.go}]}
- {group: opensearch.opster.io, kind: OpensearchUserRoleBinding, plural: opensearchuserrolebindings, versions: [v1], source: *managed, references: [*old-cluster]}
- {group: opensearch.opster.io, kind: OpenSearchISMPolicy, plural: opensearchismpolicies, versions: [v1], source: *managed, references: [*old-cluster]}
- {group: opensearch.opster.io, kind: OpensearchIndexTemplate, plural: opensearchindextemplates, versions: [v1], source: *managed, references: [*old-cluster]}
- {group: opensearch.org, kind: OpensearchRole, plural: opensearchroles, versions: [v1], source: *managed,
   references: [&new-cluster {id: cluster, path: spec.opensearchCluster.name, to: OpenSearchCluster.opensearch.org, source: *managed}]}
- {group: opensearch.org, kind: OpensearchUser, plural: opensearchusers, versions: [v1], source: *managed, references: [*new-cluster, *password]}
- {group: opensearch.org, kind: OpensearchUserRoleBinding, plural: opensearchuserrolebindings, versions: [v1], source: *managed, references: [*new-cluster]}
- {group: opensearch.org, kind: OpenSearchISMPolicy, plural: opensearchismpolicies, versions: [v1], source: *managed, references: [*new-cluster]}
- {group: opensearch.org, kind: OpensearchIndexTemplate, plural: opensearchindextemplates, versions: [v1], source: *managed, references: [*new-cluster]}

operator:
  newest: 3.0.0
  images: [opensearch-operator]
  source: charts/opensearch-operator/values.yaml
  watch: {flags: [watch-namespace], whenUnset: all, source: opensearch-operator/main.go}
  flags:
    parser: go
    completeFor: ">=2.6.1 <=2.8.0"
    known:
    - {name: metrics-bind-address}
    - {name: health-probe-bind-address}
    - {name: leader-elect, boolean: true}
    - {name: watch-namespace}
    - {name: loglevel, releases: ">=2.4.0"}
    - {name: enable-webhooks, boolean: true, releases: ">=3.0.0"}
    - {name: webhook-port, releases: ">=3.0.0"}
    - {name: kubeconfig}
    - {name: zap-devel, boolean: true}
    - {name: zap-encoder}
    - {name: zap-log-level}
    - {name: zap-stacktrace-level}
    - {name: zap-time-encoding}
    source: opensearch-operator/main.go
