name: cockroach-operator
title: CockroachDB operator
upstream: {repo: cockroachdb/cockroach-operator, tag: v2.18.3}

kinds:
- group: crdb.cockroachlabs.com
  kind: CrdbCluster
  plural: crdbclusters
  versions: [v1alpha1]
  source: apis/v1alpha1/cluster_types.go, pkg/resource/statefulset.go
  sites:
  - path: spec.resources
    type: resources
    complete: true
    defaults: create
    holds: [cpu, ephemeral-storage]
    withheld: a default for memory could fall under the caches that are sized by hand
    image: spec.image.name
    when: [{path: spec.(cache|maxSQLMemory), is: ["*B"]}]
  - {path: spec.resources, type: resources, complete: true, defaults: create, image: spec.image.name, memorySettings: [spec.cache, spec.maxSQLMemory]}
  - {path: spec.dataStore.pvc.spec, type: claimSpec, complete: true}
  - {path: spec.affinity, type: affinity, complete: true}
  - {path: spec.tolerations, type: tolerations, complete: true}
  - {path: spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.podEnvVariables, type: env, complete: true}
  - {path: spec.additionalLabels, type: labels, complete: true}
  - {path: [spec.additionalAnnotations, spec.ingress.(ui|sql).annotations], type: annotations, complete: true}
  - {path: spec.image.pullPolicy, type: imagePullPolicy}
  pods:
  - nodeSelector: spec.nodeSelector
    nodeAffinity: spec.affinity.nodeAffinity
    podAntiAffinity: spec.affinity.podAntiAffinity
    tolerations: spec.tolerations
    topologySpreadConstraints: spec.topologySpreadConstraints
    priorityClassName: spec.priorityClassName
    resources: spec.resources
    replicas: spec.nodes
    labels:
      app.kubernetes.io/name: cockroachdb
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: database
    labelsFrom: spec.additionalLabels
    labelsClosed: true
    source: pkg/resource/statefulset.go, pkg/labels/label.go
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: it names a StatefulSet and a Service
    source: pkg/resource/cluster.go

  - id: affinity-gate
    path: spec.affinity
    check: {gate: AffinityRules}
    why: without it the field is dropped
    source: pkg/resource/statefulset.go
  - id: tolerations-gate
    path: spec.tolerations
    check: {gate: TolerationRules}
    why: without it the field is dropped
    source: pkg/resource/statefulset.go
  - id: topology-spread-constraints-gate
    path: spec.topologySpreadConstraints
    check: {gate: TopologySpreadRules}
    why: without it the field is dropped
    source: pkg/resource/statefulset.go
  - {id: additional-labels-since, path: spec.additionalLabels, check: {since: 2.1.0}, source: apis/v1alpha1/cluster_types.go@v2.1.0}
  - {id: additional-annotations-since, path: spec.additionalAnnotations, check: {since: 2.2.0}, source: apis/v1alpha1/cluster_types.go@v2.2.0}
  - {id: node-selector-since, path: spec.nodeSelector, check: {since: 2.3.0}, source: apis/v1alpha1/cluster_types.go@v2.3.0}
  - {id: ingress-since, path: spec.ingress, check: {since: 2.5.0}, source: apis/v1alpha1/cluster_types.go@v2.5.0}
  - {id: log-config-map-since, path: spec.logConfigMap, check: {since: 2.6.0}, source: apis/v1alpha1/cluster_types.go@v2.6.0}
  - {id: automount-service-account-token-since, path: spec.automountServiceAccountToken, check: {since: 2.8.0}, source: apis/v1alpha1/cluster_types.go@v2.8.0}
  - {id: termination-grace-period-secs-since, path: spec.terminationGracePeriodSecs, check: {since: 2.17.0}, source: apis/v1alpha1/cluster_types.go@v2.17.0}
  - {id: priority-class-name-since, path: spec.priorityClassName, check: {since: 2.18.2}, source: apis/v1alpha1/cluster_types.go@v2.18.2}

  - id: cockroach-db-version-shipped
    path: spec.cockroachDBVersion
    check: {shippedAsVariable: RELATED_IMAGE_COCKROACH_}
    why: no database pod is made
    source: pkg/resource/cluster.go, pkg/actor/validate_version.go
  - id: cockroach-db-version-allowed
    path: spec.cockroachDBVersion
    check: {oneOf: [v*, V*]}
    severity: warn
    why: the versions that the operator ships all start with v
    fix: put a v before the number
    source: pkg/resource/cluster.go, config/manager/patches/image.yaml
  - id: cockroach-db-version-required
    path: spec.cockroachDBVersion
    unless: [{path: spec.image.name}]
    check: required
    why: the operator has no default version
    fix: set it, or set spec.image.name
    source: apis/v1alpha1/webhook.go
  - id: image-name-forbidden
    path: spec.image.name
    when: [{path: spec.cockroachDBVersion}]
    check: forbidden
    releases: ">=2.5.0"
    why: the operator takes an image or spec.cockroachDBVersion, not both
    fix: remove one of the two
    source: apis/v1alpha1/webhook.go
  - id: image-name-allowed
    path: spec.image.name
    unless: [{path: spec.cockroachDBVersion}]
    check: {oneOf: ["*:*"]}
    releases: ">=2.6.0"
    why: the operator reads the version from the tag, and panics if there is none
    fix: add a tag, such as :v25.2.0
    source: pkg/resource/cluster.go
  - id: cockroach-db-version-architecture
    path: spec.cockroachDBVersion
    when: [{path: spec.cockroachDBVersion, version: "<22.2.0"}]
    check: {architecture: amd64}
    why: CockroachDB before 22.2 has images for amd64 only
    fix: use 22.2 or later
    source: config/manager/patches/image.yaml
  - id: image-name-architecture
    path: spec.image.name
    when: [{path: spec.image.name, is: ["*cockroachdb/cockroach:v*"], version: "<22.2.0"}]
    check: {architecture: amd64}
    why: CockroachDB before 22.2 has images for amd64 only
    fix: use 22.2 or later
    source: config/manager/patches/image.yaml

  - id: pvc-required
    path: spec.dataStore.pvc
    unless: [{path: spec.dataStore.hostPath}]
    check: required
    why: with no volume the operator can't build the StatefulSet
    fix: set it, or set spec.dataStore.hostPath
    source: apis/v1alpha1/volume.go
  - id: host-path-forbidden
    path: spec.dataStore.hostPath
    when: [{path: spec.dataStore.pvc}]
    check: forbidden
    why: the operator takes a hostPath or a pvc, not both
    fix: remove one of the two
    source: apis/v1alpha1/volume.go
  - id: volume-mode-refused
    path: spec.dataStore.pvc.spec.volumeMode
    check: {noneOf: [Block]}
    why: the operator mounts the volume as a directory
    fix: use Filesystem
    source: apis/v1alpha1/volume.go, apis/v1alpha1/webhook.go
  - id: claim-name-ignored
    path: spec.dataStore.pvc.source.claimName
    unless: [{path: spec.dataStore.pvc.source.claimName, is: [datadir]}]
    check: ignored
    severity: warn
    why: each pod gets a new claim from the template instead
    source: apis/v1alpha1/volume.go, pkg/resource/statefulset.go
  - id: requests-storage-grow-only
    path: spec.dataStore.pvc.spec.resources.requests.storage
    check: growOnly
    severity: warn
    why: the operator copies it into claims, which refuse it unless it takes back a failed expansion
    source: pkg/actor/resize_pvc.go
  - id: storage-class-name-immutable
    path: spec.dataStore.pvc.spec.(storageClassName|accessModes|selector)
    check: immutable
    severity: warn
    why: the StatefulSet refuses another claim template until a resize recreates it, and existing claims never change
    source: apis/v1alpha1/volume.go, pkg/actor/resize_pvc.go
  - id: pvc-not-removable
    path: spec.dataStore.(pvc|hostPath)
    unless: [{path: status.clusterStatus, is: [Failed]}]
    check: notRemovable
    why: a StatefulSet can't gain or lose a claim template
    source: apis/v1alpha1/volume.go, pkg/controller/cluster_controller.go
  - id: additional-labels-immutable
    path: spec.additionalLabels
    check: immutable
    why: the labels are part of the StatefulSet's selector
    source: pkg/labels/label.go, apis/v1alpha1/webhook.go

  - id: grpc-port-refused
    path: spec.grpcPort
    check: {noneOf: ["<spec.sqlPort?26257>", "<spec.httpPort?8080>"]}
    why: the gRPC, SQL (26257 by default) and HTTP (8080) ports share a Service, so they must differ
    source: pkg/resource/discovery_service.go, apis/v1alpha1/webhook.go
  - id: sql-port-refused
    path: spec.(sqlPort|httpPort)
    unless: [{path: spec.grpcPort}]
    check: {noneOf: ["26258"]}
    why: that is the default gRPC port, and the two share a Service
    source: pkg/resource/discovery_service.go, apis/v1alpha1/webhook.go
  - id: http-port-refused
    path: spec.httpPort
    check: {noneOf: ["<spec.sqlPort?26257>"]}
    why: the SQL and HTTP ports share a Service, so they must differ
    source: pkg/resource/discovery_service.go, apis/v1alpha1/webhook.go
  # The operator's webhook writes the 1 itself.
  - id: max-unavailable-ignored
    path: spec.maxUnavailable
    when: [{path: spec.minAvailable}]
    unless: [{path: spec.maxUnavailable, is: [1]}]
    check: ignored
    severity: warn
    why: the disruption budget takes spec.minAvailable instead
    source: pkg/resource/pod_distruption_budget.go
  - id: node-tls-secret-ignored
    path: spec.(nodeTLSSecret|clientTLSSecret)
    unless: [{path: spec.tlsEnabled, is: [true]}]
    check: ignored
    severity: warn
    why: the database runs insecure unless spec.tlsEnabled is true
    fix: set spec.tlsEnabled to true
    source: pkg/resource/statefulset.go
  - id: client-tls-secret-required
    path: spec.clientTLSSecret
    when: [{path: spec.tlsEnabled, is: [true]}, {path: spec.nodeTLSSecret}]
    check: required
    severity: warn
    why: with spec.nodeTLSSecret the operator makes no certificates, yet the pods mount a client Secret
    fix: name the Secret with the root client's certificate
    source: pkg/actor/generate_cert.go, pkg/resource/statefulset.go
  - id: tls-enabled-immutable
    path: spec.tlsEnabled
    default: false
    check: immutable
    severity: warn
    why: pods restart one at a time, and a secure node can't join insecure ones, or the reverse
    source: pkg/resource/statefulset.go
  - id: min-available-maximum
    path: spec.minAvailable
    check: {below: <spec.nodes>}
    severity: warn
    why: the disruption budget then lets no pod be evicted, so Nodes can't be drained
    source: pkg/resource/pod_distruption_budget.go
  - id: log-config-map-ignored
    path: spec.logConfigMap
    when: [{path: spec.image.name, is: ["*@sha256:*"]}]
    check: ignored
    severity: warn
    why: the operator passes it on only if it can read a version from the image, and a digest hides that
    fix: name the image by tag alone
    source: pkg/resource/cluster.go
  - id: restarttype-allowed
    path: "metadata.annotations[crdb.io/restarttype]"
    check: {oneOf: [Rolling, rolling, ROLLING, FullCluster, fullCluster, Fullcluster, fullcluster, FULLCLUSTER]}
    severity: warn
    why: the operator does nothing else for the cluster while it has a restart type that it does not know
    fix: use Rolling or FullCluster
    source: pkg/actor/cluster_restart.go, pkg/actor/director.go
  - id: tls-ignored
    path: spec.ingress.sql.tls
    check: ignored
    severity: warn
    why: the operator leaves it out of the SQL Ingress
    source: pkg/resource/sql_ingress.go
  - id: host-refused
    path: spec.ingress.(ui|sql).host
    check: {noneOf: ["*:*", "*/*"]}
    why: it becomes the host of an Ingress rule
    fix: write a host name, without scheme, port or path
    source: pkg/resource/ui_ingress.go, pkg/resource/sql_ingress.go
  - id: ingress-has-a-part
    at: spec.ingress
    path: .ui
    unless: [{path: .sql}]
    check: required
    why: the operator refuses an ingress with neither ui nor sql
    fix: set one of the two, or remove spec.ingress
    source: apis/v1alpha1/webhook.go
  - id: host-required
    at: spec.ingress.(ui|sql)
    path: .host
    check: required
    why: the operator refuses an ingress without a host
    source: apis/v1alpha1/webhook.go

  - id: namespace-pod-security
    path: metadata.namespace
    unless: [{path: spec.dataStore.hostPath}]
    check: {podSecurity: baseline}
    why: the operator's pods keep their capabilities and have no seccomp profile
    source: pkg/resource/statefulset.go
  - id: host-path-pod-security
    path: spec.dataStore.hostPath
    when: [{path: spec.dataStore.hostPath}]
    check: {podSecurity: privileged}
    why: the pods mount a directory of the Node
    source: apis/v1alpha1/volume.go
  references:
  - {id: node-secret, when: &tls [{path: spec.tlsEnabled, is: [true]}], path: spec.nodeTLSSecret, to: Secret, source: &pods pkg/resource/statefulset.go,
    has: [{value: ca.crt, is: key}, &crt {value: tls.crt, is: key}, &key {value: tls.key, is: key}]}
  # Without a node Secret the operator makes the client's, under the name that is given.
  - {id: client-secret, when: [{path: spec.tlsEnabled, is: [true]}, {path: spec.nodeTLSSecret}], path: spec.clientTLSSecret, to: Secret, has: [*crt, *key], source: *pods}
  - {id: log-config, path: spec.logConfigMap, to: ConfigMap, has: [{value: logging.yaml, is: key}], source: &names pkg/resource/cluster.go}
  makes:
  - &services
    id: services
    kind: Service
    names: [<metadata.name>, <metadata.name>-public]
    ports: [grpc, http, sql, "<spec.grpcPort?26258>", "<spec.httpPort?8080>", "<spec.sqlPort?26257>"]
    labels: {app.kubernetes.io/name: cockroachdb, app.kubernetes.io/instance: <metadata.name>, app.kubernetes.io/component: database,
      app.kubernetes.io/managed-by: cockroach-operator, app.kubernetes.io/part-of: "*", app.kubernetes.io/version: "*"}
    labelsClosed: true
    source: pkg/resource/public_service.go, pkg/resource/discovery_service.go, pkg/labels/label.go
  - {<<: *services, id: labelled-services, when: [{path: spec.additionalLabels.*}], labels: {}, labelsClosed: false}
  - {id: certificates, when: *tls, unless: [{path: spec.nodeTLSSecret}], kind: Secret, source: pkg/actor/generate_cert.go,
    names: [<metadata.name>-ca, <metadata.name>-node, <metadata.name>-root, <spec.clientTLSSecret>]}
  - {id: account, kind: ServiceAccount, names: [<metadata.name>-sa], source: *names}
  - {id: stateful-set, kind: StatefulSet, names: [<metadata.name>], source: *names}

operator:
  newest: 2.18.3
  images: [cockroach-operator, cockroachdb-operator]
  packages: [cockroachdb-certified, cockroach-operator]
  source: install/operator.yaml, config/templates/csv.yaml.in
  watch:
    variables: [WATCH_NAMESPACE]
    whenUnset: all
    source: cmd/cockroach-operator/main.go
  kubernetes:
  - {releases: "<2.10.0", max: "1.24", maxApi: policy/v1beta1 PodDisruptionBudget, source: pkg/controller/cluster_controller.go@v2.9.0}
  - {releases: ">=2.10.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, source: pkg/controller/cluster_controller.go}
  flags:
    parser: go
    completeFor: ">=2.1.0 <=2.18.3"
    known:
    - {name: feature-gates}
    - {name: metrics-addr}
    - {name: enable-leader-election, boolean: true}
    - {name: skip-webhook-config, boolean: true, releases: ">=2.3.0"}
    - {name: leader-election-id, releases: ">=2.5.2"}
    - {name: kubeconfig}
    - {name: zap-devel, boolean: true}
    - {name: zap-encoder}
    - {name: zap-log-level}
    - {name: zap-stacktrace-level}
    - {name: zap-time-encoding, releases: ">=2.18.2"}
    source: cmd/cockroach-operator/main.go, go.mod
  gates:
    flag: feature-gates
    completeFor: ">=1.7.0 <=2.18.3"
    known:
    - {name: AffinityRules, releases: ">=2.0.1", group: AllAlpha}
    - {name: TolerationRules, releases: ">=2.2.0", group: AllAlpha}
    - {name: TopologySpreadRules, releases: ">=2.5.2", group: AllAlpha}
    - {name: AutoPrunePVC, releases: ">=1.7.13", group: AllAlpha}
    - {name: PartitionedUpdate, onIn: ">=1.7.0"}
    - {name: UseDecommission, onIn: ">=1.7.0"}
    - {name: ResizePVC, onIn: ">=1.7.0"}
    - {name: CrdbVersionValidator, onIn: ">=1.7.0"}
    - {name: GenerateCerts, onIn: ">=1.7.0"}
    - {name: ClusterRestart, onIn: ">=1.7.0"}
    - {name: Upgrade, releases: "<1.7.13"}
    - {name: AllAlpha}
    - {name: AllBeta}
    source: pkg/features/operator_features.go, pkg/featuregates/feature_gate.go
  memory:
    denyUpTo: 32Mi
    warnBelow: 512Mi
    why: it runs the database binary in its own pod
    source: pkg/actor/validate_version.go, pkg/security/certs.go
