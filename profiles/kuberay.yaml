name: kuberay
title: KubeRay
upstream: {repo: ray-project/kuberay, tag: v1.7.0}

conditions:
  elsewhere: {path: spec.managedBy, is: [kueue.x-k8s.io/multikueue]}
  own-type: {path: .headService.spec.type}
  own-metrics: {path: ".template.spec.containers[0].ports[name=metrics]"}
  not-tcp: {path: ".headService.spec.ports[].protocol", is: [UDP, SCTP]}
  own-command: {path: [".template.spec.containers[0].(command|args)", ".template.metadata.annotations[ray.io/overwrite-container-cmd]"]}
  selected: {path: spec.clusterSelector.*}
  own-dashboard: {path: ".headService.spec.ports[name=dashboard]"}
  scheduled-selected: {path: spec.jobTemplate.clusterSelector.*}
  scheduled-elsewhere: {path: spec.jobTemplate.managedBy, is: [kueue.x-k8s.io/multikueue]}
kinds:
- group: ray.io
  kind: RayCluster
  plural: rayclusters
  versions: [v1, v1alpha1]
  source: ray-operator/controllers/ray/common/pod.go, ray-operator/controllers/ray/raycluster_controller.go
  leaveAlone: [spec.headGroupSpec.(resources|rayStartParams), "spec.workerGroupSpecs[].(resources|rayStartParams)"]
  sites:
  # The pods are bare, so a webhook such as a FUSE or Vault injector may add a mount's volume.
  - &template
    path: [spec.headGroupSpec.template, "spec.workerGroupSpecs[].template"]
    type: podTemplate
    complete: true
    supplies: {volumes: [shared-mem, ray-logs, ray-token, ray-tls, gcs-storage]}
    defaults: never
    withheld: Ray takes its CPU count and memory from the limits in this pod
    soften: [volume-not-found]
  - &autoscaler-resources
    path: spec.autoscalerOptions.resources
    type: resources
    complete: true
    withheld: a new block would replace the operator's own amounts whole
    when: [{path: spec.enableInTreeAutoscaling, is: [true]}]
  - &group-labels
    path: [spec.headGroupSpec.labels, "spec.workerGroupSpecs[].labels"]
    type: labels
  - &head-service
    path: spec.headGroupSpec.headService.spec
    type: serviceSpec
  pods:
  - &head-pods
    at: spec.headGroupSpec
    spec: .template.spec
    unless: [elsewhere]
    defaultReplicas: 1
  - &worker-pods
    at: spec.workerGroupSpecs[]
    spec: .template.spec
    unless: [{path: .maxReplicas, is: [0]}, {path: .suspend, is: [true]}, elsewhere]
    replicas: .replicas
    labels: {ray.io/node-type: worker, ray.io/group: <.groupName>, ray.io/is-ray-node: "yes"}
    labelsFrom: [.template.metadata.labels, .labels]
  constraints:
  - id: ray-cluster-name-fits
    path: metadata.name
    check: {name: {format: dns1035Label, maxLength: 53}}
    releases: ">=1.4.0"
    why: the operator names Services after it, and leaves a cluster with such a name alone
    source: ray-operator/controllers/ray/utils/validation.go
  - id: image-immutable
    at: [spec.headGroupSpec, "spec.workerGroupSpecs[]"]
    path: [".template.spec.containers[].(image|resources|env)", .template.spec.(nodeSelector|tolerations), .rayStartParams]
    check: immutableOnceSet
    unless: [{path: spec.upgradeStrategy.type, is: [Recreate]}, {path: spec.suspend, is: [true]}]
    severity: warn
    why: the operator leaves running pods as they are
    fix: delete the pods afterwards, or set upgradeStrategy.type to Recreate
    source: ray-operator/controllers/ray/raycluster_controller.go
  - id: enable-k8s-token-auth-refused-without-token
    at: spec.authOptions
    path: .enableK8sTokenAuth
    check: {noneOf: [true]}
    unless: [{path: .mode, is: [token]}]
    why: the operator allows it only with mode set to token
    fix: set mode to token
    source: ray-operator/controllers/ray/utils/validation.go
  - id: secret-name-forbidden
    at: spec.authOptions
    path: .secretName
    check: forbidden
    when: [{path: .enableK8sTokenAuth, is: [true]}]
    why: the operator refuses a Secret beside enableK8sTokenAuth
    source: ray-operator/controllers/ray/utils/validation.go
  - id: enable-k8s-token-auth-refused-with-ray-version
    path: spec.authOptions.enableK8sTokenAuth
    check: {noneOf: [true]}
    when: [{path: spec.rayVersion, version: "<2.55.0"}]
    why: the operator allows it only from rayVersion 2.55.0
    fix: use a later Ray, and say so in rayVersion
    source: ray-operator/controllers/ray/utils/validation.go
  - &tolerance-annotations
    id: ray-cluster-ft-enabled-forbidden
    path: ["metadata.annotations[ray.io/ft-enabled]", "metadata.annotations[ray.io/external-storage-namespace]"]
    check: forbidden
    when: [{path: spec.gcsFaultToleranceOptions}]
    releases: ">=1.3.0"
    why: the operator refuses this annotation beside gcsFaultToleranceOptions
    source: ray-operator/controllers/ray/utils/validation.go
  - &group-label
    id: ray-cluster-group-name-fits
    at: spec.workerGroupSpecs[]
    path: .groupName
    check: {name: {format: labelValue}}
    why: the operator puts it in a label on the group's pods
    source: ray-operator/controllers/ray/common/pod.go
  # Only a warning, since a long cluster name can push the underscore out of the pod's name.
  - &group-in-pod-name
    id: ray-cluster-group-name-refused
    at: spec.workerGroupSpecs[]
    path: .groupName
    check: {noneOf: ["*_*"]}
    severity: warn
    why: it goes in the pods' names, which can't hold an underscore
    fix: use a hyphen
    source: ray-operator/controllers/ray/raycluster_controller.go, ray-operator/controllers/ray/utils/util.go
  - &group-unique
    id: ray-cluster-group-name-unique
    at: spec
    path: .workerGroupSpecs[].groupName
    check: unique
    why: the operator tells a group's pods by this name, so the two would count each other's
    source: ray-operator/controllers/ray/raycluster_controller.go, ray-operator/pkg/webhooks/v1/raycluster_webhook.go
  - &replica-range
    id: ray-cluster-min-replicas-maximum
    at: spec.workerGroupSpecs[]
    path: .minReplicas
    check: {atMost: <.maxReplicas>}
    releases: ">=1.6.0"
    why: the operator refuses a minimum above maxReplicas
    source: ray-operator/controllers/ray/utils/validation.go
  - &replicas-capped
    id: ray-cluster-replicas-maximum
    at: spec.workerGroupSpecs[]
    path: .replicas
    check: {atMost: <.maxReplicas>}
    severity: warn
    why: the operator starts no more than maxReplicas
    fix: raise maxReplicas, or lower replicas
    source: ray-operator/controllers/ray/utils/util.go
  - &resources-twice
    id: ray-cluster-num-cpus-forbidden
    at: [spec.headGroupSpec, "spec.workerGroupSpecs[]"]
    path: .rayStartParams.(num-cpus|num-gpus|memory|resources)
    check: forbidden
    when: [{path: .resources.*}]
    releases: ">=1.5.0"
    why: the operator refuses Ray's resources in both rayStartParams and the group's resources
    fix: keep them in one place
    source: ray-operator/controllers/ray/utils/validation.go
  - &start-labels
    id: ray-cluster-labels-forbidden
    at: [spec.headGroupSpec, "spec.workerGroupSpecs[]"]
    path: .rayStartParams.labels
    check: forbidden
    releases: ">=1.5.0"
    why: the operator refuses labels among the start parameters
    fix: move them to the group's labels
    source: ray-operator/controllers/ray/utils/validation.go
  - &service-type
    id: ray-cluster-service-type-allowed
    at: spec.headGroupSpec
    path: .serviceType
    check: {oneOf: [ClusterIP, NodePort, LoadBalancer]}
    unless: [own-type]
    why: it becomes the type of the head's Service
    source: ray-operator/controllers/ray/common/service.go
  - &metrics-port
    id: ray-cluster-container-port-refused
    at: spec.headGroupSpec
    path: .template.spec.containers[0].ports[].containerPort
    check: {noneOf: [8080]}
    unless: [own-metrics]
    why: the operator adds port 8080 as metrics to the head's Service, which can't have it twice
    fix: name this port metrics, or list another port with that name
    source: ray-operator/controllers/ray/common/service.go
  - &service-ports
    id: ray-cluster-ports-name-refused
    at: spec.headGroupSpec
    path: .headService.spec.ports[].(name|port)
    check: {noneOf: [metrics, "<.template.spec.containers[0].ports[].name>", "<.template.spec.containers[0].ports[].containerPort?8265>"]}
    unless: [not-tcp]
    why: the operator appends the head's own ports to these, and a Service can't have one twice
    fix: list only ports that the head's container lacks
    source: ray-operator/controllers/ray/common/service.go
  - &whole-numbers
    id: start-params-integer
    at: [spec.headGroupSpec, "spec.workerGroupSpecs[]"]
    path: &numbers .rayStartParams.(num-cpus|num-gpus|memory|object-store-memory)
    check: {format: integer}
    unless: [&expanded {path: *numbers, is: ["*$*", "*`*"]}, own-command]
    why: ray start takes only a whole number here
    fix: write a whole number with no unit, and memory in bytes
    source: ray-operator/controllers/ray/common/pod.go, ray-project/ray:python/ray/scripts/scripts.py@6a2a756f5e6a
  - &limits-alone
    id: ray-cluster-requests-required
    at: ["spec.headGroupSpec.template.spec.containers[]", "spec.workerGroupSpecs[].template.spec.containers[]"]
    path: .resources.requests
    check: required
    when: [{path: .resources.limits.*}]
    releases: ">=1.1.0 <1.1.1"
    onlyIfKnown: true
    why: this release of the operator crashes on limits without requests
    source: ray-operator/controllers/ray/utils/util.go@v1.1.0
  - &autoscaler-cpu
    id: ray-cluster-cpu-required
    at: [spec.headGroupSpec, "spec.workerGroupSpecs[]"]
    path: .template.spec.containers[0].resources.limits.cpu
    check: required
    when: [{path: spec.enableInTreeAutoscaling, is: [true]}]
    unless: [{path: [".template.spec.containers[0].resources.requests.cpu", .rayStartParams.num-cpus, .resources.(CPU|cpu)]}]
    severity: warn
    why: Ray's autoscaler exits on a group whose number of CPUs it can't tell
    fix: set it, or num-cpus in rayStartParams
    source: ray-project/ray:python/ray/autoscaler/_private/kuberay/autoscaling_config.py@6a2a756f5e6a
  - &autoscaler-security
    id: ray-cluster-security-context-pod-security
    at: spec
    path: .autoscalerOptions.securityContext
    check: {podSecurity: baseline}
    when: [{path: .enableInTreeAutoscaling, is: [true]}]
    unless: [{path: .autoscalerOptions.securityContext}]
    severity: warn
    why: the autoscaler's container has no security context but this one
    source: ray-operator/controllers/ray/common/pod.go
  - &autoscaler-container
    id: ray-cluster-autoscaler-forbidden
    at: spec
    path: .headGroupSpec.template.spec.containers[name=autoscaler]
    check: forbidden
    when: [{path: .enableInTreeAutoscaling, is: [true]}]
    why: the operator adds its own container of this name, and a pod can't have two
    fix: remove it, and use autoscalerOptions
    source: ray-operator/controllers/ray/common/pod.go
  - &autoscaler-mounts
    id: ray-cluster-volume-mounts-name-allowed
    at: spec
    path: .autoscalerOptions.volumeMounts[].name
    check: {oneOf: ["<.headGroupSpec.template.spec.volumes[].name>", shared-mem, ray-logs, ray-token, ray-tls, gcs-storage]}
    when: [{path: .enableInTreeAutoscaling, is: [true]}]
    severity: warn
    why: the autoscaler runs in the head pod, which is refused unless a webhook adds that volume
    fix: add the volume to the head's template
    source: ray-operator/controllers/ray/common/pod.go
  - &autoscaler-off
    id: autoscaler-options-ignored
    at: spec
    path: .autoscalerOptions
    check: ignored
    when: [{path: .autoscalerOptions.*}]
    unless: [{path: .enableInTreeAutoscaling}]
    severity: warn
    why: the operator adds no autoscaler without enableInTreeAutoscaling
    fix: set enableInTreeAutoscaling, or remove it
    source: ray-operator/controllers/ray/common/pod.go
  - &v2-variable-off
    id: ray-cluster-ray-enable-autoscaler-v2-value-refused
    at: spec
    path: .headGroupSpec.template.spec.containers[0].env[name=RAY_ENABLE_AUTOSCALER_V2].value
    check: {noneOf: ["1", "true"]}
    unless: [{path: .enableInTreeAutoscaling, is: [true]}]
    releases: ">=1.5.0"
    why: the operator refuses autoscaler v2 while autoscaling is off
    fix: set enableInTreeAutoscaling to true, or remove the variable
    source: ray-operator/controllers/ray/utils/validation.go
  - &v2-twice
    id: ray-cluster-ray-enable-autoscaler-v2-forbidden
    at: spec
    path: .headGroupSpec.template.spec.containers[0].env[name=RAY_ENABLE_AUTOSCALER_V2]
    check: forbidden
    when: [{path: .enableInTreeAutoscaling, is: [true]}, {path: .autoscalerOptions.version}]
    releases: ">=1.4.0"
    why: the operator refuses this variable beside autoscalerOptions.version
    source: ray-operator/controllers/ray/utils/validation.go
  - &v2-restart
    id: ray-cluster-restart-policy-allowed
    at: spec
    path: [.headGroupSpec.template.spec.restartPolicy, ".workerGroupSpecs[].template.spec.restartPolicy"]
    check: {oneOf: [Never]}
    when: [{path: .enableInTreeAutoscaling, is: [true]}, {path: .autoscalerOptions.version, is: [v2]}]
    releases: ">=1.4.0"
    why: the operator refuses pods that restart under autoscaler v2
    source: ray-operator/controllers/ray/utils/validation.go
  - &idle-timeout
    id: ray-cluster-idle-timeout-seconds-forbidden
    at: spec
    path: .workerGroupSpecs[].idleTimeoutSeconds
    check: forbidden
    unless: [{path: .autoscalerOptions.version, is: [v2]}, {path: ".headGroupSpec.template.spec.containers[0].env[name=RAY_ENABLE_AUTOSCALER_V2].value", is: ["1", "true"]}]
    releases: ">=1.6.0"
    why: the operator refuses a group's own timeout without autoscaler v2
    fix: set autoscalerOptions.version to v2, or remove it
    source: ray-operator/controllers/ray/utils/validation.go
  - &suspend-autoscaled
    id: ray-cluster-suspend-refused
    at: spec
    path: .workerGroupSpecs[].suspend
    check: {noneOf: [true]}
    when: [{path: .enableInTreeAutoscaling, is: [true]}]
    releases: ">=1.4.0"
    why: the operator refuses a suspended group while autoscaling is on
    fix: set the group's maxReplicas to 0 instead
    source: ray-operator/controllers/ray/utils/validation.go
  - &suspend-gate
    id: ray-cluster-suspend-gate
    at: spec
    path: .workerGroupSpecs[].suspend
    check: {gate: RayJobDeletionPolicy}
    source: ray-operator/controllers/ray/utils/validation.go
  - &redis-twice
    id: ray-cluster-redis-password-forbidden
    at: spec
    path: [.headGroupSpec.rayStartParams.redis-password, ".headGroupSpec.template.spec.containers[0].env[name=REDIS_PASSWORD]", ".headGroupSpec.template.spec.containers[0].env[name=RAY_REDIS_ADDRESS]"]
    check: forbidden
    when: [{path: .gcsFaultToleranceOptions}]
    releases: ">=1.3.0"
    why: the operator refuses Redis settings outside gcsFaultToleranceOptions once that is set
    fix: move it to gcsFaultToleranceOptions
    source: ray-operator/controllers/ray/utils/validation.go
  - &redis-user
    id: ray-cluster-redis-username-forbidden
    at: spec
    path: [.headGroupSpec.rayStartParams.redis-username, ".headGroupSpec.template.spec.containers[0].env[name=REDIS_USERNAME]"]
    check: forbidden
    releases: ">=1.3.0"
    why: the operator refuses a Redis user outside gcsFaultToleranceOptions
    fix: use gcsFaultToleranceOptions.redisUsername
    source: ray-operator/controllers/ray/utils/validation.go
  - &redis-without-tolerance
    id: ray-cluster-ray-redis-address-forbidden
    at: spec
    path: .headGroupSpec.template.spec.containers[0].env[name=RAY_REDIS_ADDRESS]
    check: forbidden
    unless: [{path: .gcsFaultToleranceOptions}, {path: "metadata.annotations[ray.io/ft-enabled]", is: ["true", "True", "TRUE"]}]
    releases: ">=1.3.0"
    why: the operator refuses this variable while GCS fault tolerance is off
    fix: use gcsFaultToleranceOptions.redisAddress
    source: ray-operator/controllers/ray/utils/validation.go
  - &tolerance-since
    id: gcs-fault-tolerance-options-since
    at: spec
    path: .gcsFaultToleranceOptions
    check: {since: 1.3.0}
    source: ray-operator/apis/ray/v1/raycluster_types.go@v1.3.0
  - &rocksdb-gate
    id: ray-cluster-backend-gate
    at: spec.gcsFaultToleranceOptions
    path: .backend
    check: {gate: GCSFaultToleranceEmbeddedStorage}
    when: [{path: .backend, is: [rocksdb]}]
    source: ray-operator/controllers/ray/utils/validation.go
  - &rocksdb-with-redis
    id: ray-cluster-redis-address-forbidden
    at: spec.gcsFaultToleranceOptions
    path: .(redisAddress|redisUsername|redisPassword|externalStorageNamespace)
    check: forbidden
    when: [{path: .backend, is: [rocksdb]}]
    why: the operator refuses Redis settings with the rocksdb backend
    source: ray-operator/controllers/ray/utils/validation.go
  - &redis-with-storage
    id: gcs-fault-tolerance-options-storage-forbidden
    at: spec.gcsFaultToleranceOptions
    path: .storage
    check: forbidden
    unless: [{path: .backend, is: [rocksdb]}]
    why: the operator takes storage only with the rocksdb backend
    source: ray-operator/controllers/ray/utils/validation.go
  - &claim-twice
    id: ray-cluster-storage-size-forbidden
    at: spec.gcsFaultToleranceOptions.storage
    path: .(size|storageClassName|accessModes)
    check: forbidden
    when: [{path: .claimName}]
    why: the operator refuses a new claim's settings beside claimName
    source: ray-operator/controllers/ray/utils/validation.go
  - &auth-needs-version
    id: ray-version-required
    at: spec
    path: .rayVersion
    check: required
    when: [{path: .authOptions.mode, is: [token]}]
    why: the operator allows token authentication only if this is 2.52.0 or later
    source: ray-operator/controllers/ray/utils/validation.go
  - &auth-version
    id: auth-options-mode-refused
    at: spec
    path: .authOptions.mode
    check: {noneOf: [token]}
    when: [{path: .rayVersion, version: "<2.52.0"}]
    why: the operator allows token authentication only from rayVersion 2.52.0
    fix: use a later Ray, and say so in rayVersion
    source: ray-operator/controllers/ray/utils/validation.go
  - &auth-since
    id: auth-options-since
    at: spec
    path: .authOptions
    check: {since: 1.5.1}
    source: ray-operator/apis/ray/v1/raycluster_types.go@v1.5.1
  - &network-policy-gate
    id: network-policy-gate
    at: spec
    path: .networkPolicy
    check: {gate: RayClusterNetworkPolicy}
    source: ray-operator/controllers/ray/utils/validation.go
  - &network-policy-groups
    id: ray-cluster-group-name-allowed
    at: spec
    path: .networkPolicy.workerGroups[].groupName
    check: {oneOf: ["<.workerGroupSpecs[].groupName>"]}
    why: the operator refuses rules for a group that the cluster lacks
    source: ray-operator/controllers/ray/utils/validation.go
  - &tls-gate
    id: tls-options-gate
    at: spec
    path: .tlsOptions
    check: {gate: RayClusterMTLS}
    source: ray-operator/controllers/ray/utils/validation.go
  - &history-gate
    id: history-server-options-gate
    at: spec
    path: .historyServerOptions
    check: {gate: RayClusterHistoryServer}
    source: ray-operator/controllers/ray/utils/validation.go
  - &history-image
    id: ray-cluster-image-required
    at: spec.historyServerOptions
    path: .collectorOptions.image
    check: required
    why: the operator has no default image for the collector
    source: ray-operator/controllers/ray/utils/validation.go
  references:
  - &token {id: token-secret, at: spec.authOptions, when: [{path: .mode, is: [token]}], path: .secretName, to: Secret, has: [{value: auth_token, is: key}],
    source: &controller ray-operator/controllers/ray/raycluster_controller.go}
  makes:
  - &services
    id: services
    kind: Service
    names: [<metadata.name>-head-svc, <metadata.name>-serve-svc, <metadata.name>-headless]
    labels: {ray.io/cluster: &any "*", ray.io/node-type: head, ray.io/identifier: *any, ray.io/serve: *any, ray.io/headless-worker-svc: *any,
      ray.io/originated-from-cr-name: *any, ray.io/originated-from-crd: *any, app.kubernetes.io/name: *any, app.kubernetes.io/created-by: *any}
    labelsClosed: true
    source: &built ray-operator/controllers/ray/common/service.go
  - {id: own-service, at: spec.headGroupSpec.headService, kind: Service, names: [<metadata.name>-head-svc, <.metadata.name>], source: *built}
  - {id: token, when: [{path: spec.authOptions}], kind: Secret, names: [<metadata.name>], source: *controller}
  - {id: account, when: [{path: spec.enableInTreeAutoscaling, is: [true]}], kind: ServiceAccount, names: [<metadata.name>], source: ray-operator/controllers/ray/common/rbac.go}

- group: ray.io
  kind: RayJob
  plural: rayjobs
  versions: [v1, v1alpha1]
  source: ray-operator/controllers/ray/rayjob_controller.go
  leaveAlone:
  - spec.metadata
  - spec.rayClusterSpec.headGroupSpec.(resources|rayStartParams)
  - spec.rayClusterSpec.workerGroupSpecs[].(resources|rayStartParams)
  sites:
  - &submitter
    path: spec.submitterPodTemplate
    type: podTemplate
    complete: true
    defaults: create
    supplies: {volumes: [ray-token]}
    when: [{path: spec.submissionMode, default: K8sJobMode, is: [K8sJobMode]}]
  # With clusterSelector the operator validates rayClusterSpec, but makes nothing from it.
  - <<: *template
    path: [spec.rayClusterSpec.headGroupSpec.template, "spec.rayClusterSpec.workerGroupSpecs[].template"]
    unless: [selected]
  - {<<: *autoscaler-resources, path: spec.rayClusterSpec.autoscalerOptions.resources, when: [{path: spec.rayClusterSpec.enableInTreeAutoscaling, is: [true]}], unless: [selected]}
  - <<: *group-labels
    path: [spec.rayClusterSpec.headGroupSpec.labels, "spec.rayClusterSpec.workerGroupSpecs[].labels"]
  - {<<: *head-service, path: spec.rayClusterSpec.headGroupSpec.headService.spec, unless: [selected]}
  pods:
  - &submitter-pods
    at: spec.submitterPodTemplate
    spec: .spec
    when: [{path: spec.submissionMode, default: K8sJobMode, is: [K8sJobMode]}]
    unless: [elsewhere]
    defaultReplicas: 1
  - {<<: *head-pods, at: spec.rayClusterSpec.headGroupSpec, unless: [elsewhere, selected]}
  - <<: *worker-pods
    at: spec.rayClusterSpec.workerGroupSpecs[]
    unless: [{path: .maxReplicas, is: [0]}, {path: .suspend, is: [true]}, elsewhere, selected]
  constraints:
  - &owner-name
    id: ray-job-name-fits
    path: metadata.name
    check: {name: {format: dns1035Label, maxLength: 47}}
    releases: ">=1.4.0"
    why: the operator names a RayCluster and its Services after it, and refuses a name that would not do
    source: ray-operator/controllers/ray/utils/validation.go
  - &no-cluster
    id: ray-cluster-spec-required
    at: spec
    path: .rayClusterSpec
    check: required
    unless: [{path: .clusterSelector.*}]
    why: the job needs a cluster to run on
    fix: set it, or name a cluster in clusterSelector
    source: ray-operator/controllers/ray/utils/validation.go
  - &cluster-twice
    id: ray-cluster-spec-ignored
    at: spec
    path: .rayClusterSpec
    check: ignored
    when: [{path: .clusterSelector.*}]
    severity: warn
    why: with clusterSelector the operator makes no cluster
    fix: keep one of the two
    source: ray-operator/controllers/ray/rayjob_controller.go
  - id: ray-cluster-spec-immutable
    path: spec.(rayClusterSpec|entrypoint|runtimeEnvYAML)
    check: immutableOnceSet
    unless: [{path: spec.suspend, is: [true]}]
    severity: warn
    why: the operator passes no change on to a job that has started
    fix: delete the RayJob and create it again
    source: ray-operator/controllers/ray/rayjob_controller.go
  - &submission-mode
    id: submission-mode-allowed
    at: spec
    path: .submissionMode
    check: {oneOf: [K8sJobMode, HTTPMode, InteractiveMode, SidecarMode]}
    why: in any other mode nothing submits the job
    source: ray-operator/controllers/ray/rayjob_controller.go
  - &submitter-unused
    id: submitter-pod-template-ignored
    at: spec
    path: .submitterPodTemplate
    check: ignored
    when: [{path: .submissionMode, is: [HTTPMode, InteractiveMode]}]
    severity: warn
    why: this mode has no submitter pod
    source: ray-operator/controllers/ray/rayjob_controller.go
  - &submitter-security
    id: submitter-pod-template-pod-security
    at: spec
    path: .submitterPodTemplate
    check: {podSecurity: baseline}
    when: [{path: .submissionMode, default: K8sJobMode, is: [K8sJobMode]}]
    unless: [{path: .submitterPodTemplate}]
    severity: warn
    why: the operator's own submitter pod has no security context
    source: ray-operator/controllers/ray/common/job.go
  - &selector-key
    id: ray-job-cluster-required
    at: spec
    path: .clusterSelector[ray.io/cluster]
    check: required
    when: [{path: .clusterSelector.*}]
    why: the operator finds the cluster by this key alone
    fix: set it to the RayCluster's name
    source: ray-operator/controllers/ray/utils/validation.go
  - &entrypoint
    id: entrypoint-required
    at: spec
    path: .entrypoint
    check: required
    when: [{path: .submissionMode, default: K8sJobMode, is: [K8sJobMode, HTTPMode, SidecarMode]}]
    unless: [{path: ".submitterPodTemplate.spec.containers[0].command"}]
    severity: warn
    why: the operator would submit a job with no command
    source: ray-operator/controllers/ray/common/job.go
  - &submitter-restart
    id: ray-job-restart-policy-allowed-with-submitter-pod-template
    at: spec
    path: .submitterPodTemplate.spec.restartPolicy
    check: {oneOf: [Never, OnFailure]}
    default: Always
    when: [{path: .submitterPodTemplate}, {path: .submissionMode, default: K8sJobMode, is: [K8sJobMode]}]
    why: the template goes into a Job as written
    source: ray-operator/controllers/ray/rayjob_controller.go
  - &suspend-needs-shutdown
    id: suspend-refused-without-shutdown-after-job-finishes
    at: spec
    path: .suspend
    check: {noneOf: [true]}
    unless: [{path: .shutdownAfterJobFinishes, is: [true]}]
    releases: ">=1.1.0"
    why: the operator suspends only a job whose cluster it may delete
    fix: set shutdownAfterJobFinishes to true
    source: ray-operator/controllers/ray/utils/validation.go
  - &suspend-selected
    id: suspend-refused-with-cluster-selector
    at: spec
    path: .suspend
    check: {noneOf: [true]}
    when: [{path: .clusterSelector.*}]
    releases: ">=1.1.0"
    why: the operator can't suspend a job on a selected cluster
    fix: remove it
    source: ray-operator/controllers/ray/utils/validation.go
  - &ttl-needs-shutdown
    id: ttl-seconds-after-finished-maximum
    at: spec
    path: .ttlSecondsAfterFinished
    check: {atMost: 0}
    unless: [{path: .shutdownAfterJobFinishes, is: [true]}]
    releases: ">=1.4.0"
    why: the operator refuses a time to live for a cluster that it is not to delete
    fix: set shutdownAfterJobFinishes to true, or remove it
    source: ray-operator/controllers/ray/utils/validation.go
  - &deadlines
    id: active-deadline-seconds-minimum
    at: spec
    path: .(activeDeadlineSeconds|preRunningDeadlineSeconds)
    check: {atLeast: 1}
    why: the operator refuses a deadline that is not positive
    source: ray-operator/controllers/ray/utils/validation.go
  - &negative
    id: backoff-limit-minimum
    at: spec
    path: .(backoffLimit|ttlSecondsAfterFinished)
    check: {atLeast: 0}
    why: the operator refuses a negative number
    source: ray-operator/controllers/ray/utils/validation.go
  - &retry-selected
    id: backoff-limit-maximum-with-cluster-selector
    at: spec
    path: .backoffLimit
    check: {atMost: 0}
    when: [{path: .clusterSelector.*}]
    releases: ">=1.6.0"
    why: the operator refuses retries on a selected cluster
    fix: remove it
    source: ray-operator/controllers/ray/utils/validation.go
  - &retry-interactive
    id: backoff-limit-maximum-with-interactive-mode
    at: spec
    path: .backoffLimit
    check: {atMost: 0}
    when: [{path: .submissionMode, is: [InteractiveMode]}]
    releases: ">=1.4.0"
    why: the operator refuses retries in InteractiveMode
    fix: remove it
    source: ray-operator/controllers/ray/utils/validation.go
  - &sidecar-mode
    id: submitter-pod-template-forbidden
    at: spec
    path: [.submitterPodTemplate, .submitterConfig, .clusterSelector.*]
    check: forbidden
    when: [{path: .submissionMode, is: [SidecarMode]}]
    why: the operator refuses it in SidecarMode
    source: ray-operator/controllers/ray/utils/validation.go
  - &sidecar-restart
    id: ray-job-restart-policy-allowed-with-sidecar-mode
    at: spec
    path: .rayClusterSpec.headGroupSpec.template.spec.restartPolicy
    check: {oneOf: [Never]}
    when: [{path: .submissionMode, is: [SidecarMode]}]
    why: the operator refuses a head that restarts in SidecarMode
    source: ray-operator/controllers/ray/utils/validation.go
  - &deletion-gate
    id: deletion-strategy-gate
    at: spec
    path: .deletionStrategy
    check: {gate: RayJobDeletionPolicy}
    source: ray-operator/controllers/ray/utils/validation.go
  - &rules-with-shutdown
    id: ray-job-deletion-rules-forbidden
    at: spec
    path: .deletionStrategy.deletionRules
    check: forbidden
    when: [{path: .shutdownAfterJobFinishes, is: [true]}]
    why: the operator refuses deletion rules beside shutdownAfterJobFinishes
    fix: keep one of the two
    source: ray-operator/controllers/ray/utils/validation.go
  - &delete-selected
    id: ray-job-policy-refused-with-cluster-selector
    at: spec
    path: [.deletionStrategy.(onSuccess|onFailure).policy, ".deletionStrategy.deletionRules[].policy"]
    check: {noneOf: [DeleteCluster, DeleteWorkers]}
    when: [{path: .clusterSelector.*}]
    why: the operator deletes nothing of a selected cluster
    source: ray-operator/controllers/ray/utils/validation.go
  - &delete-autoscaled
    id: ray-job-policy-refused-with-enable-in-tree-autoscaling
    at: spec
    path: [.deletionStrategy.(onSuccess|onFailure).policy, ".deletionStrategy.deletionRules[].policy"]
    check: {noneOf: [DeleteWorkers]}
    when: [{path: .rayClusterSpec.enableInTreeAutoscaling, is: [true]}]
    why: the operator refuses to delete workers while autoscaling is on
    source: ray-operator/controllers/ray/utils/validation.go
  - &dashboard-port
    id: ray-job-ports-name-required
    at: spec.rayClusterSpec.headGroupSpec
    path: .template.spec.containers[0].ports[].name
    check: {includes: dashboard}
    unless: [own-dashboard, {path: spec.clusterSelector.*}]
    why: once ports are listed the head's Service has only those, and the operator needs the dashboard's
    fix: add port 8265 with the name dashboard, or list no ports
    source: ray-operator/controllers/ray/common/service.go, ray-operator/controllers/ray/utils/util.go
  - &inner-upgrade
    id: ray-job-upgrade-strategy-type-forbidden
    at: spec.rayClusterSpec
    path: .upgradeStrategy.type
    check: forbidden
    unless: [selected]
    why: the operator allows it only in a RayCluster of its own
    source: ray-operator/controllers/ray/utils/validation.go
  - &kubernetes-auth
    id: ray-job-enable-k8s-token-auth-refused
    at: spec.rayClusterSpec
    path: .authOptions.enableK8sTokenAuth
    check: {noneOf: [true]}
    why: the operator allows it only in a RayCluster of its own
    fix: remove it
    source: ray-operator/controllers/ray/utils/validation.go
  - id: ray-job-ft-enabled-forbidden
    <<: *tolerance-annotations
    when: [{path: spec.rayClusterSpec.gcsFaultToleranceOptions}]
  - id: ray-job-group-name-fits
    <<: *group-label
    at: spec.rayClusterSpec.workerGroupSpecs[]
    unless: [selected]
  - id: ray-job-group-name-refused
    <<: *group-in-pod-name
    at: spec.rayClusterSpec.workerGroupSpecs[]
  - {id: ray-job-group-name-unique, <<: *group-unique, at: spec.rayClusterSpec, unless: [selected]}
  - id: ray-job-min-replicas-maximum
    <<: *replica-range
    at: spec.rayClusterSpec.workerGroupSpecs[]
  - id: ray-job-replicas-maximum
    <<: *replicas-capped
    at: spec.rayClusterSpec.workerGroupSpecs[]
  - id: ray-job-num-cpus-forbidden
    <<: *resources-twice
    at: [spec.rayClusterSpec.headGroupSpec, "spec.rayClusterSpec.workerGroupSpecs[]"]
  - id: ray-job-labels-forbidden
    <<: *start-labels
    at: [spec.rayClusterSpec.headGroupSpec, "spec.rayClusterSpec.workerGroupSpecs[]"]
  - {id: ray-job-service-type-allowed, <<: *service-type, at: spec.rayClusterSpec.headGroupSpec, unless: [own-type, selected]}
  - {id: ray-job-container-port-refused, <<: *metrics-port, at: spec.rayClusterSpec.headGroupSpec, unless: [own-metrics, selected]}
  - {id: ray-job-ports-name-refused, <<: *service-ports, at: spec.rayClusterSpec.headGroupSpec, unless: [not-tcp, selected]}
  - {id: ray-job-num-cpus-refused, <<: *whole-numbers, at: [spec.rayClusterSpec.headGroupSpec, "spec.rayClusterSpec.workerGroupSpecs[]"], unless: [*expanded, own-command, selected]}
  - {id: ray-job-requests-required, <<: *limits-alone, at: ["spec.rayClusterSpec.headGroupSpec.template.spec.containers[]", "spec.rayClusterSpec.workerGroupSpecs[].template.spec.containers[]"], unless: [selected]}
  - id: ray-job-cpu-required
    <<: *autoscaler-cpu
    at: [spec.rayClusterSpec.headGroupSpec, "spec.rayClusterSpec.workerGroupSpecs[]"]
    when: [{path: spec.rayClusterSpec.enableInTreeAutoscaling, is: [true]}]
  - {id: ray-job-security-context-pod-security, <<: *autoscaler-security, at: spec.rayClusterSpec}
  - {id: ray-job-autoscaler-forbidden, <<: *autoscaler-container, at: spec.rayClusterSpec, unless: [selected]}
  - {id: ray-job-volume-mounts-name-allowed, <<: *autoscaler-mounts, at: spec.rayClusterSpec}
  - {id: ray-job-autoscaler-options-ignored, <<: *autoscaler-off, at: spec.rayClusterSpec}
  - {id: ray-job-ray-enable-autoscaler-v2-value-refused, <<: *v2-variable-off, at: spec.rayClusterSpec}
  - {id: ray-job-ray-enable-autoscaler-v2-forbidden, <<: *v2-twice, at: spec.rayClusterSpec}
  - {id: ray-job-restart-policy-allowed-with-enable-in-tree-autoscaling, <<: *v2-restart, at: spec.rayClusterSpec}
  - {id: ray-job-idle-timeout-seconds-forbidden, <<: *idle-timeout, at: spec.rayClusterSpec}
  - {id: ray-job-suspend-refused-with-enable-in-tree-autoscaling, <<: *suspend-autoscaled, at: spec.rayClusterSpec}
  - {id: ray-job-suspend-gate, <<: *suspend-gate, at: spec.rayClusterSpec}
  - {id: ray-job-redis-password-forbidden, <<: *redis-twice, at: spec.rayClusterSpec}
  - {id: ray-job-redis-username-forbidden, <<: *redis-user, at: spec.rayClusterSpec}
  - {id: ray-job-ray-redis-address-forbidden, <<: *redis-without-tolerance, at: spec.rayClusterSpec}
  - {id: ray-job-gcs-fault-tolerance-options-since, <<: *tolerance-since, at: spec.rayClusterSpec}
  - {id: ray-job-backend-gate, <<: *rocksdb-gate, at: spec.rayClusterSpec.gcsFaultToleranceOptions}
  - {id: ray-job-redis-address-forbidden, <<: *rocksdb-with-redis, at: spec.rayClusterSpec.gcsFaultToleranceOptions}
  - {id: ray-job-gcs-fault-tolerance-options-storage-forbidden, <<: *redis-with-storage, at: spec.rayClusterSpec.gcsFaultToleranceOptions}
  - {id: ray-job-storage-size-forbidden, <<: *claim-twice, at: spec.rayClusterSpec.gcsFaultToleranceOptions.storage}
  - {id: ray-job-ray-version-required, <<: *auth-needs-version, at: spec.rayClusterSpec}
  - {id: ray-job-auth-options-mode-refused, <<: *auth-version, at: spec.rayClusterSpec}
  - {id: ray-job-auth-options-since, <<: *auth-since, at: spec.rayClusterSpec}
  - {id: ray-job-network-policy-gate, <<: *network-policy-gate, at: spec.rayClusterSpec}
  - {id: ray-job-group-name-allowed, <<: *network-policy-groups, at: spec.rayClusterSpec}
  - {id: ray-job-tls-options-gate, <<: *tls-gate, at: spec.rayClusterSpec}
  - {id: ray-job-history-server-options-gate, <<: *history-gate, at: spec.rayClusterSpec}
  - {id: ray-job-image-required, <<: *history-image, at: spec.rayClusterSpec.historyServerOptions}
  references:
  - &selected {id: selected-cluster, unless: [elsewhere, {path: status.endTime}], path: "spec.clusterSelector[ray.io/cluster]", to: RayCluster, source: ray-operator/controllers/ray/rayjob_controller.go}
  - {<<: *token, at: spec.rayClusterSpec.authOptions}
  makes:
  - &later-services {<<: *services, names: [<metadata.name>-*]}
  - {id: own-service, at: spec.rayClusterSpec.headGroupSpec.headService, kind: Service, names: [<metadata.name>-*, <.metadata.name>], source: *built}

- group: ray.io
  kind: RayService
  plural: rayservices
  versions: [v1, v1alpha1]
  source: ray-operator/controllers/ray/rayservice_controller.go
  leaveAlone:
  - spec.rayClusterConfig.headGroupSpec.(resources|rayStartParams)
  - spec.rayClusterConfig.workerGroupSpecs[].(resources|rayStartParams)
  sites:
  - {path: spec.serveService.spec, type: serviceSpec}
  - <<: *template
    path: [spec.rayClusterConfig.headGroupSpec.template, "spec.rayClusterConfig.workerGroupSpecs[].template"]
  - {<<: *autoscaler-resources, path: spec.rayClusterConfig.autoscalerOptions.resources, when: [{path: spec.rayClusterConfig.enableInTreeAutoscaling, is: [true]}]}
  - <<: *group-labels
    path: [spec.rayClusterConfig.headGroupSpec.labels, "spec.rayClusterConfig.workerGroupSpecs[].labels"]
  - {<<: *head-service, path: spec.rayClusterConfig.headGroupSpec.headService.spec}
  pods:
  - {<<: *head-pods, at: spec.rayClusterConfig.headGroupSpec}
  - <<: *worker-pods
    at: spec.rayClusterConfig.workerGroupSpecs[]
  constraints:
  - *owner-name
  - id: ports-name-required-without-serve-service
    at: spec.rayClusterConfig.headGroupSpec
    path: .template.spec.containers[0].ports[].name
    check: {includes: serve}
    unless: [{path: spec.serveService}, {path: ".template.spec.containers[0].ports[].name", is: ["serve-*"]}]
    why: once ports are listed the operator makes the Serve Service only from one of that name
    fix: add port 8000 with the name serve, or list no ports
    source: ray-operator/controllers/ray/common/service.go
  - id: head-service-name-forbidden
    path: spec.rayClusterConfig.headGroupSpec.headService.metadata.name
    check: forbidden
    releases: ">=1.3.0"
    why: the operator names each cluster's head Service itself, and refuses a fixed name
    source: ray-operator/controllers/ray/utils/validation.go
  - id: replicas-immutable
    at: spec.rayClusterConfig.workerGroupSpecs[]
    path: .(replicas|minReplicas|maxReplicas)
    check: immutableOnceSet
    severity: warn
    why: by itself this change does not reach the running RayCluster
    fix: make it in the RayCluster too
    source: ray-operator/controllers/ray/utils/util.go, ray-operator/controllers/ray/rayservice_controller.go
  - id: upgrade-strategy-type-allowed
    path: spec.upgradeStrategy.type
    check: {oneOf: [NewCluster, NewClusterWithIncrementalUpgrade, None]}
    why: the operator knows no other strategy
    source: ray-operator/controllers/ray/utils/validation.go
  - id: upgrade-strategy-type-gate
    path: spec.upgradeStrategy.type
    check: {gate: RayServiceIncrementalUpgrade}
    when: &incremental [{path: spec.upgradeStrategy.type, is: [NewClusterWithIncrementalUpgrade]}]
    source: ray-operator/controllers/ray/utils/validation.go
  - id: enable-in-tree-autoscaling-allowed
    path: spec.rayClusterConfig.enableInTreeAutoscaling
    check: {oneOf: [true]}
    default: false
    when: *incremental
    why: an incremental upgrade needs the autoscaler
    source: ray-operator/controllers/ray/utils/validation.go
  - id: cluster-upgrade-options-required
    path: spec.upgradeStrategy.clusterUpgradeOptions
    check: required
    when: *incremental
    why: an incremental upgrade needs its steps and gateway class
    source: ray-operator/controllers/ray/utils/validation.go
  - id: step-size-percent-maximum
    at: spec.upgradeStrategy.clusterUpgradeOptions
    path: .stepSizePercent
    check: {atMost: "<.maxSurgePercent?100>"}
    when: *incremental
    releases: ">=1.7.0"
    why: the operator refuses a step above maxSurgePercent
    source: ray-operator/controllers/ray/utils/validation.go
  - {id: ray-service-ports-name-required, <<: *dashboard-port, at: spec.rayClusterConfig.headGroupSpec, unless: [own-dashboard]}
  - {id: ray-service-enable-k8s-token-auth-refused, <<: *kubernetes-auth, at: spec.rayClusterConfig}
  - id: ray-service-ft-enabled-forbidden
    <<: *tolerance-annotations
    when: [{path: spec.rayClusterConfig.gcsFaultToleranceOptions}]
  - id: ray-service-group-name-fits
    <<: *group-label
    at: spec.rayClusterConfig.workerGroupSpecs[]
  - id: ray-service-group-name-refused
    <<: *group-in-pod-name
    at: spec.rayClusterConfig.workerGroupSpecs[]
  - {id: ray-service-group-name-unique, <<: *group-unique, at: spec.rayClusterConfig}
  - id: ray-service-min-replicas-maximum
    <<: *replica-range
    at: spec.rayClusterConfig.workerGroupSpecs[]
  - id: ray-service-replicas-maximum
    <<: *replicas-capped
    at: spec.rayClusterConfig.workerGroupSpecs[]
  - id: ray-service-num-cpus-forbidden
    <<: *resources-twice
    at: [spec.rayClusterConfig.headGroupSpec, "spec.rayClusterConfig.workerGroupSpecs[]"]
  - id: ray-service-labels-forbidden
    <<: *start-labels
    at: [spec.rayClusterConfig.headGroupSpec, "spec.rayClusterConfig.workerGroupSpecs[]"]
  - {id: ray-service-service-type-allowed, <<: *service-type, at: spec.rayClusterConfig.headGroupSpec}
  - {id: ray-service-container-port-refused, <<: *metrics-port, at: spec.rayClusterConfig.headGroupSpec}
  - {id: ray-service-ports-name-refused, <<: *service-ports, at: spec.rayClusterConfig.headGroupSpec}
  - {id: ray-service-num-cpus-refused, <<: *whole-numbers, at: [spec.rayClusterConfig.headGroupSpec, "spec.rayClusterConfig.workerGroupSpecs[]"]}
  - {id: ray-service-requests-required, <<: *limits-alone, at: ["spec.rayClusterConfig.headGroupSpec.template.spec.containers[]", "spec.rayClusterConfig.workerGroupSpecs[].template.spec.containers[]"]}
  - id: ray-service-cpu-required
    <<: *autoscaler-cpu
    at: [spec.rayClusterConfig.headGroupSpec, "spec.rayClusterConfig.workerGroupSpecs[]"]
    when: [{path: spec.rayClusterConfig.enableInTreeAutoscaling, is: [true]}]
  - {id: ray-service-security-context-pod-security, <<: *autoscaler-security, at: spec.rayClusterConfig}
  - {id: ray-cluster-config-upgrade-strategy-type-forbidden, <<: *inner-upgrade, at: spec.rayClusterConfig, unless: []}
  - {id: ray-service-autoscaler-forbidden, <<: *autoscaler-container, at: spec.rayClusterConfig}
  - {id: ray-service-volume-mounts-name-allowed, <<: *autoscaler-mounts, at: spec.rayClusterConfig}
  - {id: ray-cluster-config-autoscaler-options-ignored, <<: *autoscaler-off, at: spec.rayClusterConfig}
  - {id: ray-service-ray-enable-autoscaler-v2-value-refused, <<: *v2-variable-off, at: spec.rayClusterConfig}
  - {id: ray-service-ray-enable-autoscaler-v2-forbidden, <<: *v2-twice, at: spec.rayClusterConfig}
  - {id: ray-service-restart-policy-allowed, <<: *v2-restart, at: spec.rayClusterConfig}
  - {id: ray-service-idle-timeout-seconds-forbidden, <<: *idle-timeout, at: spec.rayClusterConfig}
  - {id: ray-service-suspend-refused, <<: *suspend-autoscaled, at: spec.rayClusterConfig}
  - {id: ray-service-suspend-gate, <<: *suspend-gate, at: spec.rayClusterConfig}
  - {id: ray-service-redis-password-forbidden, <<: *redis-twice, at: spec.rayClusterConfig}
  - {id: ray-service-redis-username-forbidden, <<: *redis-user, at: spec.rayClusterConfig}
  - {id: ray-service-ray-redis-address-forbidden, <<: *redis-without-tolerance, at: spec.rayClusterConfig}
  - {id: ray-cluster-config-gcs-fault-tolerance-options-since, <<: *tolerance-since, at: spec.rayClusterConfig}
  - {id: ray-service-backend-gate, <<: *rocksdb-gate, at: spec.rayClusterConfig.gcsFaultToleranceOptions}
  - {id: ray-service-redis-address-forbidden, <<: *rocksdb-with-redis, at: spec.rayClusterConfig.gcsFaultToleranceOptions}
  - {id: ray-cluster-config-gcs-fault-tolerance-options-storage-forbidden, <<: *redis-with-storage, at: spec.rayClusterConfig.gcsFaultToleranceOptions}
  - {id: ray-service-storage-size-forbidden, <<: *claim-twice, at: spec.rayClusterConfig.gcsFaultToleranceOptions.storage}
  - {id: ray-cluster-config-ray-version-required, <<: *auth-needs-version, at: spec.rayClusterConfig}
  - {id: ray-cluster-config-auth-options-mode-refused, <<: *auth-version, at: spec.rayClusterConfig}
  - {id: ray-cluster-config-auth-options-since, <<: *auth-since, at: spec.rayClusterConfig}
  - {id: ray-cluster-config-network-policy-gate, <<: *network-policy-gate, at: spec.rayClusterConfig}
  - {id: ray-service-group-name-allowed, <<: *network-policy-groups, at: spec.rayClusterConfig}
  - {id: ray-cluster-config-tls-options-gate, <<: *tls-gate, at: spec.rayClusterConfig}
  - {id: ray-cluster-config-history-server-options-gate, <<: *history-gate, at: spec.rayClusterConfig}
  - {id: ray-service-image-required, <<: *history-image, at: spec.rayClusterConfig.historyServerOptions}
  references:
  - {<<: *token, at: spec.rayClusterConfig.authOptions}
  makes:
  - *later-services
  - {id: own-service, at: [spec.serveService, spec.rayClusterConfig.headGroupSpec.headService], kind: Service, names: [<metadata.name>-*, <.metadata.name>], source: *built}

- group: ray.io
  kind: RayCronJob
  plural: raycronjobs
  versions: [v1]
  source: ray-operator/controllers/ray/raycronjob_controller.go
  leaveAlone:
  - spec.jobTemplate.metadata
  - spec.jobTemplate.rayClusterSpec.headGroupSpec.(resources|rayStartParams)
  - spec.jobTemplate.rayClusterSpec.workerGroupSpecs[].(resources|rayStartParams)
  sites:
  - <<: *submitter
    path: spec.jobTemplate.submitterPodTemplate
    when: [{path: spec.jobTemplate.submissionMode, default: K8sJobMode, is: [K8sJobMode]}]
  - <<: *template
    path: [spec.jobTemplate.rayClusterSpec.headGroupSpec.template, "spec.jobTemplate.rayClusterSpec.workerGroupSpecs[].template"]
    unless: [scheduled-selected]
  - {<<: *autoscaler-resources, path: spec.jobTemplate.rayClusterSpec.autoscalerOptions.resources, when: [{path: spec.jobTemplate.rayClusterSpec.enableInTreeAutoscaling, is: [true]}], unless: [scheduled-selected]}
  - <<: *group-labels
    path: [spec.jobTemplate.rayClusterSpec.headGroupSpec.labels, "spec.jobTemplate.rayClusterSpec.workerGroupSpecs[].labels"]
  - {<<: *head-service, path: spec.jobTemplate.rayClusterSpec.headGroupSpec.headService.spec, unless: [scheduled-selected]}
  pods:
  - <<: *submitter-pods
    at: spec.jobTemplate.submitterPodTemplate
    when: [{path: spec.jobTemplate.submissionMode, default: K8sJobMode, is: [K8sJobMode]}]
    unless: [scheduled-elsewhere]
  - {<<: *head-pods, at: spec.jobTemplate.rayClusterSpec.headGroupSpec, unless: [scheduled-elsewhere, scheduled-selected]}
  - <<: *worker-pods
    at: spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]
    unless: [{path: .maxReplicas, is: [0]}, {path: .suspend, is: [true]}, scheduled-elsewhere, scheduled-selected]
  constraints:
  - id: ray-cron-job-name-fits
    path: metadata.name
    check: {name: {format: dns1035Label, maxLength: 36}}
    releases: ">=1.7.0"
    why: the operator names RayJobs, their clusters and their Services after it
    source: ray-operator/controllers/ray/utils/validation.go
  - id: schedule-gate
    path: spec.schedule
    check: {gate: RayCronJob}
    why: without it the operator runs no controller for this kind
    source: ray-operator/main.go
  - id: schedule-cron
    path: spec.schedule
    check: {format: cron}
    why: the operator can't read it, and never starts a job
    source: ray-operator/controllers/ray/utils/validation.go
  - id: schedule-refused
    path: spec.schedule
    check: {noneOf: ["*TZ*"]}
    releases: ">=1.7.0"
    why: the operator refuses a time zone inside the schedule
    fix: move it to timeZone
    source: ray-operator/controllers/ray/utils/validation.go
  - {id: job-template-ray-cluster-spec-required, <<: *no-cluster, at: spec.jobTemplate}
  - {id: job-template-ray-cluster-spec-ignored, <<: *cluster-twice, at: spec.jobTemplate}
  - {id: job-template-submission-mode-allowed, <<: *submission-mode, at: spec.jobTemplate}
  - {id: job-template-submitter-pod-template-ignored, <<: *submitter-unused, at: spec.jobTemplate}
  - {id: job-template-submitter-pod-template-pod-security, <<: *submitter-security, at: spec.jobTemplate}
  - {id: ray-cron-job-cluster-required, <<: *selector-key, at: spec.jobTemplate}
  - {id: job-template-entrypoint-required, <<: *entrypoint, at: spec.jobTemplate}
  - {id: ray-cron-job-restart-policy-allowed-with-submitter-pod-template, <<: *submitter-restart, at: spec.jobTemplate}
  - {id: job-template-suspend-refused-without-shutdown-after-job-finishes, <<: *suspend-needs-shutdown, at: spec.jobTemplate}
  - {id: job-template-suspend-refused-with-cluster-selector, <<: *suspend-selected, at: spec.jobTemplate}
  - {id: job-template-ttl-seconds-after-finished-maximum, <<: *ttl-needs-shutdown, at: spec.jobTemplate}
  - {id: job-template-active-deadline-seconds-minimum, <<: *deadlines, at: spec.jobTemplate}
  - {id: job-template-backoff-limit-minimum, <<: *negative, at: spec.jobTemplate}
  - {id: job-template-backoff-limit-maximum-with-cluster-selector, <<: *retry-selected, at: spec.jobTemplate}
  - {id: job-template-backoff-limit-maximum-with-interactive-mode, <<: *retry-interactive, at: spec.jobTemplate}
  - {id: job-template-submitter-pod-template-forbidden, <<: *sidecar-mode, at: spec.jobTemplate}
  - {id: ray-cron-job-restart-policy-allowed-with-sidecar-mode, <<: *sidecar-restart, at: spec.jobTemplate}
  - {id: job-template-deletion-strategy-gate, <<: *deletion-gate, at: spec.jobTemplate}
  - {id: ray-cron-job-deletion-rules-forbidden, <<: *rules-with-shutdown, at: spec.jobTemplate}
  - {id: ray-cron-job-policy-refused-with-cluster-selector, <<: *delete-selected, at: spec.jobTemplate}
  - {id: ray-cron-job-policy-refused-with-enable-in-tree-autoscaling, <<: *delete-autoscaled, at: spec.jobTemplate}
  - {id: ray-cron-job-ports-name-required, <<: *dashboard-port, at: spec.jobTemplate.rayClusterSpec.headGroupSpec, unless: [own-dashboard, {path: spec.jobTemplate.clusterSelector.*}]}
  - {id: ray-cron-job-enable-k8s-token-auth-refused, <<: *kubernetes-auth, at: spec.jobTemplate.rayClusterSpec}
  - id: ray-cron-job-group-name-fits
    <<: *group-label
    at: spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]
    unless: [scheduled-selected]
  - id: ray-cron-job-group-name-refused
    <<: *group-in-pod-name
    at: spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]
  - {id: ray-cron-job-group-name-unique, <<: *group-unique, at: spec.jobTemplate.rayClusterSpec, unless: [scheduled-selected]}
  - id: ray-cron-job-min-replicas-maximum
    <<: *replica-range
    at: spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]
  - id: ray-cron-job-replicas-maximum
    <<: *replicas-capped
    at: spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]
  - id: ray-cron-job-num-cpus-forbidden
    <<: *resources-twice
    at: [spec.jobTemplate.rayClusterSpec.headGroupSpec, "spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]"]
  - id: ray-cron-job-labels-forbidden
    <<: *start-labels
    at: [spec.jobTemplate.rayClusterSpec.headGroupSpec, "spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]"]
  - {id: ray-cron-job-service-type-allowed, <<: *service-type, at: spec.jobTemplate.rayClusterSpec.headGroupSpec, unless: [own-type, scheduled-selected]}
  - {id: ray-cron-job-container-port-refused, <<: *metrics-port, at: spec.jobTemplate.rayClusterSpec.headGroupSpec, unless: [own-metrics, scheduled-selected]}
  - {id: ray-cron-job-ports-name-refused, <<: *service-ports, at: spec.jobTemplate.rayClusterSpec.headGroupSpec, unless: [not-tcp, scheduled-selected]}
  - {id: ray-cron-job-num-cpus-refused, <<: *whole-numbers, at: [spec.jobTemplate.rayClusterSpec.headGroupSpec, "spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]"], unless: [*expanded, own-command, scheduled-selected]}
  - id: ray-cron-job-cpu-required
    <<: *autoscaler-cpu
    at: [spec.jobTemplate.rayClusterSpec.headGroupSpec, "spec.jobTemplate.rayClusterSpec.workerGroupSpecs[]"]
    when: [{path: spec.jobTemplate.rayClusterSpec.enableInTreeAutoscaling, is: [true]}]
  - {id: ray-cron-job-security-context-pod-security, <<: *autoscaler-security, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-upgrade-strategy-type-forbidden, <<: *inner-upgrade, at: spec.jobTemplate.rayClusterSpec, unless: [scheduled-selected]}
  - {id: ray-cron-job-autoscaler-forbidden, <<: *autoscaler-container, at: spec.jobTemplate.rayClusterSpec, unless: [scheduled-selected]}
  - {id: ray-cron-job-volume-mounts-name-allowed, <<: *autoscaler-mounts, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-autoscaler-options-ignored, <<: *autoscaler-off, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-ray-enable-autoscaler-v2-value-refused, <<: *v2-variable-off, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-ray-enable-autoscaler-v2-forbidden, <<: *v2-twice, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-restart-policy-allowed-with-enable-in-tree-autoscaling, <<: *v2-restart, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-idle-timeout-seconds-forbidden, <<: *idle-timeout, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-suspend-refused-with-enable-in-tree-autoscaling, <<: *suspend-autoscaled, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-suspend-gate, <<: *suspend-gate, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-redis-password-forbidden, <<: *redis-twice, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-redis-username-forbidden, <<: *redis-user, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-ray-redis-address-forbidden, <<: *redis-without-tolerance, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-gcs-fault-tolerance-options-since, <<: *tolerance-since, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-backend-gate, <<: *rocksdb-gate, at: spec.jobTemplate.rayClusterSpec.gcsFaultToleranceOptions}
  - {id: ray-cron-job-redis-address-forbidden, <<: *rocksdb-with-redis, at: spec.jobTemplate.rayClusterSpec.gcsFaultToleranceOptions}
  - {id: ray-cron-job-gcs-fault-tolerance-options-storage-forbidden, <<: *redis-with-storage, at: spec.jobTemplate.rayClusterSpec.gcsFaultToleranceOptions}
  - {id: ray-cron-job-storage-size-forbidden, <<: *claim-twice, at: spec.jobTemplate.rayClusterSpec.gcsFaultToleranceOptions.storage}
  - {id: ray-cron-job-ray-version-required, <<: *auth-needs-version, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-auth-options-mode-refused, <<: *auth-version, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-auth-options-since, <<: *auth-since, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-network-policy-gate, <<: *network-policy-gate, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-group-name-allowed, <<: *network-policy-groups, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-tls-options-gate, <<: *tls-gate, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-history-server-options-gate, <<: *history-gate, at: spec.jobTemplate.rayClusterSpec}
  - {id: ray-cron-job-image-required, <<: *history-image, at: spec.jobTemplate.rayClusterSpec.historyServerOptions}
  references:
  - {<<: *selected, unless: [scheduled-elsewhere], path: "spec.jobTemplate.clusterSelector[ray.io/cluster]"}
  - {<<: *token, at: spec.jobTemplate.rayClusterSpec.authOptions}
  makes:
  - *later-services
  - {id: own-service, at: spec.jobTemplate.rayClusterSpec.headGroupSpec.headService, kind: Service, names: [<metadata.name>-*, <.metadata.name>], source: *built}

operator:
  newest: 1.7.0
  images: [kuberay/operator]
  source: ray-operator/config/manager/manager.yaml
  watch:
    flags: [watch-namespace]
    unknownWith: [config]
    whenUnset: all
    source: ray-operator/main.go
  memory:
    warnBelow: 256Mi
    why: it caches the cluster's pods, and its chart went from 128Mi to 512Mi
    source: helm-chart/kuberay-operator/values.yaml@v0.4.0
  flags:
    parser: go
    known:
    - {name: metrics-addr}
    - {name: health-probe-bind-address}
    - {name: enable-leader-election, boolean: true}
    - {name: leader-election-namespace, releases: ">=1.1.0"}
    - {name: reconcile-concurrency}
    - {name: watch-namespace}
    - {name: forced-cluster-upgrade, boolean: true}
    - {name: log-file-path}
    - {name: log-file-encoder, releases: ">=1.1.0"}
    - {name: log-stdout-encoder, releases: ">=1.1.0"}
    - {name: enable-batch-scheduler, boolean: true}
    - {name: batch-scheduler, releases: ">=1.2.2"}
    - {name: config, releases: ">=1.1.0"}
    - {name: use-kubernetes-proxy, boolean: true, releases: ">=1.2.0"}
    - {name: feature-gates, releases: ">=1.2.0"}
    - {name: enable-metrics, boolean: true, releases: ">=1.4.0"}
    - {name: qps, releases: ">=1.5.0"}
    - {name: burst, releases: ">=1.5.0"}
    - {name: kubeconfig}
    - {name: zap-devel, boolean: true}
    - {name: zap-encoder}
    - {name: zap-log-level}
    - {name: zap-stacktrace-level}
    - {name: zap-time-encoding}
    source: ray-operator/main.go
  # Not complete: the same flag also takes the gates of Kubernetes' own libraries.
  gates:
    flag: feature-gates
    known:
    - {name: RayClusterStatusConditions, releases: ">=1.2.0", onIn: ">=1.3.0"}
    - {name: RayJobDeletionPolicy, releases: ">=1.3.0", onIn: ">=1.6.0"}
    - {name: RayMultiHostIndexing, releases: ">=1.5.0", onIn: ">=1.6.0"}
    - {name: RayServiceIncrementalUpgrade, releases: ">=1.5.0", onIn: ">=1.7.0"}
    - {name: RayCronJob, releases: ">=1.6.0"}
    - {name: AsyncJobInfoQuery, releases: ">=1.6.0 <1.7.0"}
    - {name: SidecarSubmitterRestart, releases: ">=1.7.0"}
    - {name: RayClusterNetworkPolicy, releases: ">=1.7.0"}
    - {name: GCSFaultToleranceEmbeddedStorage, releases: ">=1.7.0"}
    - {name: RayClusterMTLS, releases: ">=1.7.0"}
    - {name: RayClusterHistoryServer, releases: ">=1.7.0"}
    - {name: KubernetesWAS, releases: ">=1.7.0"}
    source: ray-operator/pkg/features/features.go
