name: spark-operator
title: Spark Operator
upstream: {repo: kubeflow/spark-operator, tag: v2.5.2}
retired: [labelled-services]
conditions:
  # A long list is not searched.
  may-repeat:
    any:
    - {all: [{path: ".[].name", is: ["<.[0].name>"], count: {atLeast: 2}}, {path: ".[].image", is: ["<.[0].image>"], count: {atLeast: 2}}]}
    - {all: [{path: ".[].name", is: ["<.[1].name>"], count: {atLeast: 2}}, {path: ".[].image", is: ["<.[1].image>"], count: {atLeast: 2}}]}
    - {all: [{path: ".[].name", is: ["<.[2].name>"], count: {atLeast: 2}}, {path: ".[].image", is: ["<.[2].image>"], count: {atLeast: 2}}]}
    - {all: [{path: ".[].name", is: ["<.[3].name>"], count: {atLeast: 2}}, {path: ".[].image", is: ["<.[3].image>"], count: {atLeast: 2}}]}
    - {path: ".[5]"}
kinds:
- group: sparkoperator.k8s.io
  kind: SparkApplication
  plural: sparkapplications
  versions: [v1beta2]
  source: internal/controller/sparkapplication/submission.go, internal/webhook/sparkpod_defaulter.go
  # A gang's total is no container's.
  leaveAlone:
  - spec.(sparkConf|hadoopConf)
  - spec.batchSchedulerOptions.resources
  sites:
  # Without a container of that name Spark takes the first one as its own.
  - &driver-template
    path: spec.driver.template
    type: podTemplate
    defaults: never
    supplies: {containers: [spark-kubernetes-driver]}
    when: [{path: ".spec.containers[name=spark-kubernetes-driver]"}]
  - &executor-template
    path: spec.executor.template
    type: podTemplate
    defaults: never
    supplies: {containers: [spark-kubernetes-executor]}
    when: [{path: ".spec.containers[name=spark-kubernetes-executor]"}]
  # Here Spark overwrites the requests of the first container.
  - &template
    path: spec.(driver|executor).template
    type: podTemplate
    defaults: never
    soften: [request-over-limit]
  # Spark overwrites its own container's cpu and memory, but the operator must still be able to read them.
  - &own-resources
    path: ["spec.driver.template.spec.containers[name=spark-kubernetes-driver].resources", "spec.executor.template.spec.containers[name=spark-kubernetes-executor].resources"]
    type: resources
    defaults: never
    relax: [request-over-limit, implausible-quantity]
  - {path: spec.(driver|executor).ports, type: containerPorts}
  - &cores
    path: spec.(driver|executor).(coreRequest|coreLimit)
    type: quantity
  # The operator skips a container whose name and image the pod already has.
  - &repeated-sidecars {path: spec.(driver|executor).sidecars, type: containers, complete: true, defaults: create, when: [may-repeat], soften: [invalid-container, invalid-port]}
  - &repeated-init {<<: *repeated-sidecars, path: spec.(driver|executor).initContainers, type: initContainers}
  - &sidecars
    path: spec.(driver|executor).sidecars
    type: containers
    complete: true
    defaults: create
  - &init-containers
    path: spec.(driver|executor).initContainers
    type: initContainers
    complete: true
    defaults: create
  - &affinity
    path: spec.(driver|executor).affinity
    type: affinity
    complete: true
  - &tolerations
    path: spec.(driver|executor).tolerations
    type: tolerations
    complete: true
  - &env
    path: spec.(driver|executor).env
    type: env
    complete: true
  - &mounts
    path: spec.(driver|executor).volumeMounts
    type: volumeMounts
  # A volume that nothing mounts reaches no pod, and of two with one name only the last does.
  - &volumes
    path: spec.volumes
    type: volumes
    soften: [invalid-volume]
  - &security
    path: spec.(driver|executor).securityContext
    type: securityContext
  - &pod-security
    path: spec.(driver|executor).podSecurityContext
    type: podSecurityContext
  - &node-selector
    path: [spec.nodeSelector, spec.(driver|executor).nodeSelector]
    type: nodeSelector
  - &labels
    path: [spec.(driver|executor).labels, spec.(driver|sparkUIOptions).serviceLabels]
    type: labels
  - &annotations
    path: [spec.(driver|executor).annotations, spec.(driver|sparkUIOptions).serviceAnnotations, spec.sparkUIOptions.ingressAnnotations]
    type: annotations
  - &pull-policy
    path: spec.imagePullPolicy
    type: imagePullPolicy
  pods:
  - &driver-pods
    at: spec.driver
    unless: [{path: spec.mode, is: [client]}]
    nodeSelector: [.nodeSelector, spec.nodeSelector, .template.spec.nodeSelector]
    nodeAffinity: [.affinity.nodeAffinity, .template.spec.affinity.nodeAffinity]
    tolerations: [.tolerations, .template.spec.tolerations]
    priorityClassName: [.priorityClassName, .template.spec.priorityClassName]
    serviceAccountName: [.serviceAccount, .template.spec.serviceAccountName]
    defaultReplicas: 1
  - &executor-pods
    at: spec.executor
    nodeSelector: [.nodeSelector, spec.nodeSelector, .template.spec.nodeSelector]
    nodeAffinity: [.affinity.nodeAffinity, .template.spec.affinity.nodeAffinity]
    podAntiAffinity: [.affinity.podAntiAffinity, .template.spec.affinity.podAntiAffinity]
    topologySpreadConstraints: .template.spec.topologySpreadConstraints
    tolerations: [.tolerations, .template.spec.tolerations]
    priorityClassName: [.priorityClassName, .template.spec.priorityClassName]
    serviceAccountName: [.serviceAccount, .template.spec.serviceAccountName]
    replicas: .instances
    labels: {spark-role: executor}
    labelsFrom: [.template.metadata.labels, metadata.labels, .labels]
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {maxLength: 63}}
    why: the operator puts it in a label on every pod
    source: internal/controller/sparkapplication/submission.go
  - id: name-fits-2
    path: metadata.name
    check: {name: {format: dns1035Label, maxLength: 253}}
    releases: ">=2.4.0"
    why: the operator names the web UI's Service after it
    source: internal/webhook/sparkapplication_validator.go
  - id: spark-application-name-fits-with-prometheus
    path: metadata.name
    check: {name: {template: <metadata.name>-prom-conf-vol, maxLength: 63}}
    when: [{path: spec.monitoring.prometheus}, {path: spec.monitoring.(exposeDriverMetrics|exposeExecutorMetrics), is: [true]}]
    unless: [{path: spec.monitoring.prometheus.configFile}]
    why: the operator names the volume for Prometheus' settings after it
    source: internal/webhook/sparkpod_defaulter.go
  - &limit-under-cores
    id: core-limit-minimum-without-core-request
    at: spec.driver
    path: .coreLimit
    check: {atLeast: "<.cores?1>"}
    unless: [{path: .coreRequest}, {path: "spec.sparkConf[spark.kubernetes.driver.request.cores]"}, {path: spec.mode, is: [client]}]
    why: without coreRequest Spark requests whole cores, and a pod can't request more than its limit
    fix: raise coreLimit, or set a coreRequest that is no higher
    source: internal/controller/sparkapplication/submission.go, apache/spark:resource-managers/kubernetes/core/src/main/scala/org/apache/spark/deploy/k8s/features/BasicDriverFeatureStep.scala@02a0d8facc3d
  - &executor-limit-under-cores
    id: core-limit-minimum-without-core-request-2
    at: spec.executor
    path: .coreLimit
    check: {atLeast: "<.cores?1>"}
    unless: [{path: .coreRequest}, {path: "spec.sparkConf[spark.kubernetes.executor.request.cores]"}]
    why: without coreRequest Spark requests whole cores, and a pod can't request more than its limit
    fix: raise coreLimit, or set a coreRequest that is no higher
    source: internal/controller/sparkapplication/submission.go, apache/spark:resource-managers/kubernetes/core/src/main/scala/org/apache/spark/deploy/k8s/features/BasicExecutorFeatureStep.scala@00012ecc0971
  - &limit-under-request
    id: spark-application-core-limit-minimum
    at: spec.(driver|executor)
    path: .coreLimit
    check: {atLeast: <.coreRequest>}
    why: a pod can't request more than its limit
    fix: raise coreLimit or lower coreRequest
    source: internal/controller/sparkapplication/submission.go
  - &memory-unit
    id: spark-application-memory-refused-with-spark-version
    at: spec.(driver|executor)
    path: .(memory|memoryOverhead)
    check: {noneOf: ["*i", "*iB"]}
    when: [{path: spec.sparkVersion, version: "<4.1.0"}]
    why: Spark reads this in Java's notation, and knows no Mi or Gi
    fix: write it like 512m or 2g
    source: internal/controller/sparkapplication/submission.go, apache/spark:common/utils/src/main/java/org/apache/spark/network/util/JavaUtils.java@0c8c10c38373
  - &memory-fraction
    id: spark-application-memory-refused
    at: spec.(driver|executor)
    path: .(memory|memoryOverhead)
    check: {noneOf: ["*.*"]}
    why: Spark reads only whole numbers here
    fix: use a smaller unit, such as 1536m for 1.5g
    source: internal/controller/sparkapplication/submission.go, apache/spark:common/utils/src/main/java/org/apache/spark/network/util/JavaUtils.java@0c8c10c38373
  # Amounts that both end in m compare rightly as quantities.
  - &memory-floor
    id: spark-application-memory-minimum
    at: spec.(driver|executor)
    path: .memory
    check: {atLeast: 450m}
    when: [{path: .memory, is: ["*m"]}]
    unless: [{path: ["spec.sparkConf[spark.testing]", "spec.sparkConf[spark.testing.memory]", "spec.sparkConf[spark.testing.reservedMemory]"]}]
    why: Spark does not start with a smaller heap
    fix: use 512m or more
    source: apache/spark:core/src/main/scala/org/apache/spark/memory/UnifiedMemoryManager.scala@009f8158b477
  - &memory-limit
    id: spark-application-memory-maximum
    at: spec.(driver|executor)
    path: .memory
    check: {below: <.memoryLimit>}
    when: [{path: .memory, is: ["*m"]}, {path: .memoryLimit, is: ["*m"]}]
    unless: [{path: .memoryOverhead, is: ["0", 0m]}]
    reportAt: .memoryLimit
    releases: ">=2.2.0"
    why: the pod requests memory plus its overhead, which must fit in memoryLimit
    fix: raise memoryLimit to cover both, or remove it
    source: internal/webhook/sparkpod_defaulter.go
  - &image
    id: spark-application-image-required
    at: spec.(driver|executor)
    path: .image
    check: required
    unless: [{path: [spec.image, "spec.sparkConf[spark.kubernetes.container.image]", "spec.sparkConf[spark.kubernetes.driver.container.image]", "spec.sparkConf[spark.kubernetes.executor.container.image]"]}]
    severity: warn
    why: Spark takes no image from a pod template, and fails unless its own defaults name one
    fix: set image here, or once for the application
    source: internal/controller/sparkapplication/submission.go, apache/spark:resource-managers/kubernetes/core/src/main/scala/org/apache/spark/deploy/k8s/features/BasicDriverFeatureStep.scala@02a0d8facc3d
  - &mount-without-volume
    id: volume-mounts-name-allowed
    at: spec.(driver|executor)
    path: .volumeMounts[].name
    check: {oneOf: ["<spec.volumes[].name>"]}
    severity: warn
    why: the operator drops a mount unless the application's volumes has that name
    fix: add the volume, or correct the name
    source: internal/webhook/sparkpod_defaulter.go, internal/controller/sparkapplication/submission.go
  - &volume-without-mount
    id: volumes-name-used
    at: spec
    path: .volumes[].name
    check: {usedBy: ["<.(driver|executor).volumeMounts[].name>"]}
    # Beside volumes that are mounted, a spare one is harmless.
    unless: [{path: .(driver|executor).volumeMounts}]
    severity: warn
    why: a pod gets only the volumes that its Spark container mounts
    fix: list it in the volumeMounts of the driver or executor
    source: internal/webhook/sparkpod_defaulter.go
  - &local-dir-source
    id: spark-application-config-map-forbidden
    at: spec.volumes[]
    path: .(configMap|secret|projected|csi|ephemeral|downwardAPI)
    check: forbidden
    when: [{path: .name, is: ["spark-local-dir-*"]}, {path: .name, is: ["<spec.(driver|executor).volumeMounts[].name>"]}]
    releases: ">=2.0.0"
    why: a spark-local-dir- volume is handed to Spark, which takes only four kinds
    fix: use emptyDir, hostPath, nfs or persistentVolumeClaim
    source: internal/controller/sparkapplication/submission.go
  # Only a warning, since sparkConf can add volumes too.
  - &sidecar-mount
    id: volume-mounts-name-allowed-2
    at: spec.(driver|executor)
    path: .(sidecars|initContainers)[].volumeMounts[].name
    check: {oneOf: ["<.volumeMounts[].name>", "<.template.spec.volumes[].name>", "<.configMaps[].name>-vol", "<.secrets[].name>-volume", "spark-local-dir-*", "spark-conf-volume*", "*-configmap-volume", "*-prom-conf-vol"]}
    severity: warn
    why: a pod gets only the volumes that its Spark container mounts, and is refused if one is missing
    fix: mount the volume in the driver's or executor's own volumeMounts too
    source: internal/webhook/sparkpod_defaulter.go
  - &secret-volume
    id: spark-application-secrets-name-fits
    at: spec.(driver|executor).secrets[]
    path: .name
    check: {name: {template: <.name>-volume, format: dnsLabel}}
    why: Spark names a volume after the Secret
    source: internal/controller/sparkapplication/submission.go, apache/spark:resource-managers/kubernetes/core/src/main/scala/org/apache/spark/deploy/k8s/features/MountSecretsFeatureStep.scala@2b78d594526a
  - &config-map-volume
    id: spark-application-config-maps-name-fits
    at: spec.(driver|executor).configMaps[]
    path: .name
    check: {name: {format: dnsLabel, maxLength: 253}}
    why: the operator names a volume after the ConfigMap
    source: internal/webhook/sparkpod_defaulter.go
  - &heap-option
    id: java-options-refused
    at: spec.(driver|executor)
    path: .javaOptions
    check: {noneOf: ["-Xmx*", "* -Xmx*"]}
    why: Spark refuses a heap size among the Java options
    fix: remove -Xmx, and set memory
    source: internal/controller/sparkapplication/submission.go, apache/spark:launcher/src/main/java/org/apache/spark/launcher/SparkSubmitCommandBuilder.java@de717935f0d2, apache/spark:core/src/main/scala/org/apache/spark/SparkConf.scala@de717935f0d2
  - &spark-option
    id: java-options-refused-2
    at: spec.executor
    path: .javaOptions
    check: {noneOf: ["*-Dspark*"]}
    why: Spark refuses its own settings among the executors' Java options
    fix: move them to sparkConf
    source: internal/controller/sparkapplication/submission.go, apache/spark:core/src/main/scala/org/apache/spark/SparkConf.scala@de717935f0d2
  - &local-file
    id: main-application-file-refused
    at: spec
    path: [.mainApplicationFile, ".deps.(jars|files|pyFiles)[]"]
    check: {noneOf: ["/*", "file:*"]}
    unless: [{path: ".sparkConf[spark.kubernetes.file.upload.path]"}, {path: .mode, is: [client]}]
    severity: warn
    why: spark-submit looks for it in the operator's pod, and fails with nowhere to upload it to
    fix: write local:///PATH for a file in the image
    source: internal/controller/sparkapplication/submission.go, apache/spark:resource-managers/kubernetes/core/src/main/scala/org/apache/spark/deploy/k8s/KubernetesUtils.scala@de717935f0d2
  - &driver-account
    id: spark-application-service-account-required
    at: spec
    path: .driver.serviceAccount
    check: required
    unless: [{path: [.driver.template.spec.serviceAccountName, ".sparkConf[spark.kubernetes.authenticate.driver.serviceAccountName]"]}, {path: .mode, is: [client]}]
    severity: warn
    why: the driver creates the executors' pods, which the account default is seldom allowed to do
    fix: name an account that may manage pods
    source: internal/controller/sparkapplication/submission.go, charts/spark-operator-chart/templates/spark/rbac.yaml
  - &gpu-name
    id: spark-application-gpu-name-allowed
    at: spec.(driver|executor).gpu
    path: .name
    check: {oneOf: ["*/*"]}
    unless: [{path: .quantity, below: 1}, {path: .name, is: ["hugepages-*", cpu, memory, ephemeral-storage]}]
    why: it becomes the name of a limit in the pod
    fix: write it with its domain, like nvidia.com/gpu
    source: internal/webhook/sparkpod_defaulter.go
  - &gang-size
    id: spark-application-instances-required
    at: spec
    path: .executor.instances
    check: required
    when: [{path: .batchScheduler, is: [volcano]}, {path: .dynamicAllocation.enabled, is: [true]}]
    releases: ">=2.4.0 <2.5.0"
    onlyIfKnown: true
    severity: warn
    why: this release of the operator panics when it sizes the gang without it
    source: pkg/util/sparkapplication.go@v2.4.0
  - &two-node-selectors
    id: spark-application-node-selector-forbidden
    at: spec.(driver|executor)
    path: .nodeSelector
    check: forbidden
    when: [{path: .nodeSelector.*}, {path: spec.nodeSelector.*}]
    why: the operator refuses a node selector on both the application and its driver or executor
    fix: keep it at one level only
    source: internal/webhook/sparkapplication_validator.go
  - &template-version
    id: spark-application-template-forbidden
    at: spec
    path: .(driver|executor).template
    check: forbidden
    when: [{path: .sparkVersion, version: "<3.0.0"}]
    why: pod templates need a sparkVersion of 3.0.0 or later
    source: internal/webhook/sparkapplication_validator.go
  - &template-since
    id: spark-application-template-since
    at: spec
    path: .(driver|executor).template
    check: {since: 2.1.0}
    source: api/v1beta2/sparkapplication_types.go@v2.1.0
  - &memory-limit-since
    id: spark-application-memory-limit-since
    at: spec
    path: .(driver|executor).memoryLimit
    check: {since: 2.2.0}
    source: api/v1beta2/sparkapplication_types.go@v2.2.0
  - &executor-range
    id: spark-application-min-executors-maximum
    at: spec.dynamicAllocation
    path: .(minExecutors|initialExecutors)
    check: {atMost: <.maxExecutors>}
    when: [{path: .enabled, is: [true]}]
    severity: warn
    why: both go to Spark unchecked, and no number of executors meets them
    source: internal/controller/sparkapplication/submission.go
  - &allocation-off
    id: spark-application-initial-executors-ignored
    at: spec.dynamicAllocation
    path: .(initialExecutors|minExecutors|maxExecutors)
    check: ignored
    unless: [{path: .enabled}]
    severity: warn
    why: the operator passes it on only with enabled set to true
    fix: set enabled, or remove it
    source: internal/controller/sparkapplication/submission.go
  - &old-retries
    id: failure-retries-ignored
    at: spec
    path: .(failureRetries|retryInterval)
    check: ignored
    severity: warn
    why: the operator reads retries from restartPolicy alone
    fix: use restartPolicy.onFailureRetries and onFailureRetryInterval
    source: pkg/util/sparkapplication.go
  - &no-retries
    id: spark-application-on-failure-retries-required
    at: spec.restartPolicy
    path: .onFailureRetries
    check: required
    when: [{path: .type, is: [OnFailure]}]
    unless: [{path: .onSubmissionFailureRetries}]
    severity: warn
    why: with no number of retries OnFailure never restarts anything
    source: pkg/util/sparkapplication.go
  - &ingress-format
    id: spark-application-ingress-url-format-required
    at: spec.driverIngressOptions[]
    path: .ingressURLFormat
    check: required
    releases: ">=2.0.0"
    why: the operator refuses a driver ingress without it
    source: internal/webhook/sparkapplication_validator.go
  - &ingress-ports
    id: spark-application-service-port-unique
    at: spec
    path: .driverIngressOptions[].servicePort
    check: unique
    why: the operator makes a Service for each port
    source: internal/webhook/sparkapplication_validator.go
  - &service-type
    id: spark-application-service-type-allowed
    at: spec
    path: [.sparkUIOptions.serviceType, ".driverIngressOptions[].serviceType"]
    check: {oneOf: [ClusterIP, NodePort, LoadBalancer]}
    why: it becomes the type of a Service that selects the driver
    source: internal/controller/sparkapplication/driveringress.go
  - &refused-conf
    id: spark-application-spark-master-forbidden
    at: spec.sparkConf
    path: [".[spark.master]", ".[spark.kubernetes.container.image]", ".[spark.kubernetes.driver.container.image]", ".[spark.kubernetes.executor.container.image]", ".[spark.kubernetes.authenticate.driver.serviceAccountName]", ".[spark.kubernetes.authenticate.executor.serviceAccountName]"]
    check: forbidden
    releases: ">=2.5.2"
    onlyIfKnown: true
    severity: warn
    why: the operator's webhook refuses this key
    fix: remove it, and use the image and serviceAccount fields
    source: internal/webhook/sparkconf_validator.go
  - &webhook-off
    id: spark-application-config-maps-flag
    at: spec.(driver|executor)
    path: .(configMaps|env|envFrom|affinity|tolerations|nodeSelector|sidecars|initContainers|hostNetwork|hostAliases|dnsConfig|podSecurityContext|securityContext|gpu|schedulerName)
    check: {flag: enable-webhook}
    releases: "<2.0.0"
    onlyIfKnown: true
    severity: warn
    why: only the operator's pod webhook applies this field
    source: main.go@v1beta2-1.6.2-3.5.0, pkg/webhook/patch.go@v1beta2-1.6.2-3.5.0
  - &webhook-off-mounts
    id: spark-application-volume-mounts-flag
    at: spec.(driver|executor)
    path: .volumeMounts
    check: {flag: enable-webhook}
    unless: [{path: ".volumeMounts[].name", is: ["spark-local-dir-*"]}]
    releases: "<2.0.0"
    onlyIfKnown: true
    severity: warn
    why: only the operator's pod webhook adds volumes and mounts
    source: main.go@v1beta2-1.6.2-3.5.0, pkg/webhook/patch.go@v1beta2-1.6.2-3.5.0
  - &webhook-off-config
    id: spark-config-map-flag
    at: spec
    path: .(sparkConfigMap|hadoopConfigMap)
    check: {flag: enable-webhook}
    releases: "<2.0.0"
    onlyIfKnown: true
    severity: warn
    why: only the operator's pod webhook mounts this ConfigMap
    source: main.go@v1beta2-1.6.2-3.5.0, pkg/webhook/patch.go@v1beta2-1.6.2-3.5.0
  references:
  - &config-maps {id: config-maps, at: spec, path: [.(sparkConfigMap|hadoopConfigMap), ".(driver|executor).configMaps[].name"], to: ConfigMap, source: internal/webhook/sparkpod_defaulter.go}
  - &secrets {id: secrets, path: "spec.(driver|executor).secrets[].name", to: Secret, source: internal/controller/sparkapplication/submission.go}
  - &secret-keys {<<: *secrets, id: secret-keys, at: spec.(driver|executor).envSecretKeyRefs.*, path: .name, has: [{path: .key, is: key}]}
  makes:
  - &services {id: services, kind: Service, names: [<metadata.name>-ui-svc, <metadata.name>-driver-*], labelsFrom: [spec.(driver|sparkUIOptions).serviceLabels, "spec.driverIngressOptions[].serviceLabels"], labelsClosed: true,
    labels: {sparkoperator.k8s.io/app-name: <metadata.name>, sparkoperator.k8s.io/submission-id: "*"}, source: internal/controller/sparkapplication/driveringress.go}

- group: sparkoperator.k8s.io
  kind: ScheduledSparkApplication
  plural: scheduledsparkapplications
  versions: [v1beta2]
  source: internal/controller/scheduledsparkapplication/controller.go
  leaveAlone:
  - spec.template.(sparkConf|hadoopConf)
  - spec.template.batchSchedulerOptions.resources
  sites:
  - {<<: *driver-template, path: spec.template.driver.template}
  - {<<: *executor-template, path: spec.template.executor.template}
  - {<<: *template, path: spec.template.(driver|executor).template}
  - {<<: *own-resources, path: ["spec.template.driver.template.spec.containers[name=spark-kubernetes-driver].resources", "spec.template.executor.template.spec.containers[name=spark-kubernetes-executor].resources"]}
  - {path: spec.template.(driver|executor).ports, type: containerPorts}
  - {<<: *cores, path: spec.template.(driver|executor).(coreRequest|coreLimit)}
  - {<<: *repeated-sidecars, path: spec.template.(driver|executor).sidecars}
  - {<<: *repeated-init, path: spec.template.(driver|executor).initContainers}
  - {<<: *sidecars, path: spec.template.(driver|executor).sidecars}
  - {<<: *init-containers, path: spec.template.(driver|executor).initContainers}
  - {<<: *affinity, path: spec.template.(driver|executor).affinity}
  - {<<: *tolerations, path: spec.template.(driver|executor).tolerations}
  - {<<: *env, path: spec.template.(driver|executor).env}
  - {<<: *mounts, path: spec.template.(driver|executor).volumeMounts}
  - {<<: *volumes, path: spec.template.volumes}
  - {<<: *security, path: spec.template.(driver|executor).securityContext}
  - {<<: *pod-security, path: spec.template.(driver|executor).podSecurityContext}
  - <<: *node-selector
    path: [spec.template.nodeSelector, spec.template.(driver|executor).nodeSelector]
  - <<: *labels
    path: [spec.template.(driver|executor).labels, spec.template.(driver|sparkUIOptions).serviceLabels]
  - <<: *annotations
    path: [spec.template.(driver|executor).annotations, spec.template.(driver|sparkUIOptions).serviceAnnotations, spec.template.sparkUIOptions.ingressAnnotations]
  - {<<: *pull-policy, path: spec.template.imagePullPolicy}
  pods:
  - <<: *driver-pods
    at: spec.template.driver
    unless: [{path: spec.template.mode, is: [client]}]
    nodeSelector: [.nodeSelector, spec.template.nodeSelector, .template.spec.nodeSelector]
  - <<: *executor-pods
    at: spec.template.executor
    nodeSelector: [.nodeSelector, spec.template.nodeSelector, .template.spec.nodeSelector]
  constraints:
  - id: schedule-cron
    path: spec.schedule
    check: {format: cron}
    why: the operator can't read it, and never starts a run
    source: internal/controller/scheduledsparkapplication/controller.go
  - id: time-zone-since
    path: spec.timeZone
    check: {since: 2.2.0}
    source: api/v1beta2/scheduledsparkapplication_types.go@v2.2.0
  - id: name-fits-3
    path: metadata.name
    check: {name: {format: dns1035Label, maxLength: 54}}
    releases: ">=2.5.0"
    why: a run's name adds a timestamp of at least 8 digits, and goes in labels and a Service's name
    source: internal/controller/scheduledsparkapplication/controller.go, internal/webhook/scheduledsparkapplication_validator.go
  - id: name-fits-4
    path: metadata.name
    check: {name: {maxLength: 43}}
    releases: ">=2.5.0"
    severity: warn
    why: a run's name adds 19 digits, unless the operator is set to a coarser timestamp, and goes in a label
    source: internal/controller/scheduledsparkapplication/controller.go
  - id: name-fits-5
    path: metadata.name
    check: {name: {maxLength: 43}}
    releases: "<2.5.0"
    onlyIfKnown: true
    why: a run's name adds 19 digits, and goes in a label
    source: internal/controller/scheduledsparkapplication/controller.go@v2.4.0
  - id: scheduled-spark-application-name-fits-with-prometheus
    path: metadata.name
    check: {name: {maxLength: 29}}
    when: [{path: spec.template.monitoring.prometheus}, {path: spec.template.monitoring.(exposeDriverMetrics|exposeExecutorMetrics), is: [true]}]
    unless: [{path: spec.template.monitoring.prometheus.configFile}]
    severity: warn
    why: the volume for Prometheus' settings adds a timestamp of up to 19 digits and -prom-conf-vol to it
    source: internal/controller/scheduledsparkapplication/controller.go, internal/webhook/sparkpod_defaulter.go
  - &concurrency
    id: concurrency-policy-allowed
    path: spec.concurrencyPolicy
    check: {oneOf: [Allow, Forbid, Replace]}
    releases: ">=2.0.0"
    severity: warn
    why: without Allow, Forbid or Replace the operator starts no run while an earlier one is still stored
    source: internal/controller/scheduledsparkapplication/controller.go
  - {id: concurrency-policy-required, <<: *concurrency, check: required}
  - id: core-limit-minimum-without-core-request-3
    <<: *limit-under-cores
    at: spec.template.driver
    unless: [{path: .coreRequest}, {path: "spec.template.sparkConf[spark.kubernetes.driver.request.cores]"}, {path: spec.template.mode, is: [client]}]
  - id: core-limit-minimum-without-core-request-4
    <<: *executor-limit-under-cores
    at: spec.template.executor
    unless: [{path: .coreRequest}, {path: "spec.template.sparkConf[spark.kubernetes.executor.request.cores]"}]
  - {id: scheduled-spark-application-core-limit-minimum, <<: *limit-under-request, at: spec.template.(driver|executor)}
  - id: scheduled-spark-application-memory-refused-with-spark-version
    <<: *memory-unit
    at: spec.template.(driver|executor)
    when: [{path: spec.template.sparkVersion, version: "<4.1.0"}]
  - {id: scheduled-spark-application-memory-refused, <<: *memory-fraction, at: spec.template.(driver|executor)}
  - id: scheduled-spark-application-memory-minimum
    <<: *memory-floor
    at: spec.template.(driver|executor)
    unless: [{path: ["spec.template.sparkConf[spark.testing]", "spec.template.sparkConf[spark.testing.memory]", "spec.template.sparkConf[spark.testing.reservedMemory]"]}]
  - {id: scheduled-spark-application-memory-maximum, <<: *memory-limit, at: spec.template.(driver|executor)}
  - id: scheduled-spark-application-image-required
    <<: *image
    at: spec.template.(driver|executor)
    unless: [{path: [spec.template.image, "spec.template.sparkConf[spark.kubernetes.container.image]", "spec.template.sparkConf[spark.kubernetes.driver.container.image]", "spec.template.sparkConf[spark.kubernetes.executor.container.image]"]}]
  - id: volume-mounts-name-allowed-3
    <<: *mount-without-volume
    at: spec.template.(driver|executor)
    check: {oneOf: ["<spec.template.volumes[].name>"]}
  - {id: template-volumes-name-used, <<: *volume-without-mount, at: spec.template}
  - id: scheduled-spark-application-config-map-forbidden
    <<: *local-dir-source
    at: spec.template.volumes[]
    when: [{path: .name, is: ["spark-local-dir-*"]}, {path: .name, is: ["<spec.template.(driver|executor).volumeMounts[].name>"]}]
  - {id: volume-mounts-name-allowed-4, <<: *sidecar-mount, at: spec.template.(driver|executor)}
  - {id: scheduled-spark-application-secrets-name-fits, <<: *secret-volume, at: "spec.template.(driver|executor).secrets[]"}
  - {id: scheduled-spark-application-config-maps-name-fits, <<: *config-map-volume, at: "spec.template.(driver|executor).configMaps[]"}
  - id: scheduled-spark-application-node-selector-forbidden
    <<: *two-node-selectors
    at: spec.template.(driver|executor)
    when: [{path: .nodeSelector.*}, {path: spec.template.nodeSelector.*}]
  - {id: java-options-refused-3, <<: *heap-option, at: spec.template.(driver|executor)}
  - {id: java-options-refused-4, <<: *spark-option, at: spec.template.executor}
  - {id: template-main-application-file-refused, <<: *local-file, at: spec.template}
  - {id: scheduled-spark-application-service-account-required, <<: *driver-account, at: spec.template}
  - {id: scheduled-spark-application-gpu-name-allowed, <<: *gpu-name, at: spec.template.(driver|executor).gpu}
  - {id: scheduled-spark-application-instances-required, <<: *gang-size, at: spec.template}
  - {id: scheduled-spark-application-template-forbidden, <<: *template-version, at: spec.template}
  - {id: scheduled-spark-application-template-since, <<: *template-since, at: spec.template}
  - {id: scheduled-spark-application-memory-limit-since, <<: *memory-limit-since, at: spec.template}
  - {id: scheduled-spark-application-min-executors-maximum, <<: *executor-range, at: spec.template.dynamicAllocation}
  - {id: scheduled-spark-application-initial-executors-ignored, <<: *allocation-off, at: spec.template.dynamicAllocation}
  - {id: template-failure-retries-ignored, <<: *old-retries, at: spec.template}
  - {id: scheduled-spark-application-on-failure-retries-required, <<: *no-retries, at: spec.template.restartPolicy}
  - {id: scheduled-spark-application-ingress-url-format-required, <<: *ingress-format, at: "spec.template.driverIngressOptions[]"}
  - {id: scheduled-spark-application-service-port-unique, <<: *ingress-ports, at: spec.template}
  - {id: scheduled-spark-application-service-type-allowed, <<: *service-type, at: spec.template}
  - {id: scheduled-spark-application-spark-master-forbidden, <<: *refused-conf, at: spec.template.sparkConf}
  - {id: scheduled-spark-application-config-maps-flag, <<: *webhook-off, at: spec.template.(driver|executor)}
  - {id: scheduled-spark-application-volume-mounts-flag, <<: *webhook-off-mounts, at: spec.template.(driver|executor)}
  - {id: template-spark-config-map-flag, <<: *webhook-off-config, at: spec.template}
  references:
  - {<<: *config-maps, at: spec.template}
  - {<<: *secrets, path: "spec.template.(driver|executor).secrets[].name"}
  - {<<: *secret-keys, at: spec.template.(driver|executor).envSecretKeyRefs.*}
  makes:
  - {<<: *services, names: [<metadata.name>-*], labelsFrom: [spec.template.(driver|sparkUIOptions).serviceLabels, "spec.template.driverIngressOptions[].serviceLabels"],
    labels: {sparkoperator.k8s.io/app-name: "*", sparkoperator.k8s.io/submission-id: "*"}}

- group: sparkoperator.k8s.io
  kind: SparkConnect
  plural: sparkconnects
  versions: [v1alpha1]
  source: internal/controller/sparkconnect/reconciler.go
  leaveAlone: [spec.(sparkConf|hadoopConf)]
  sites:
  - {path: spec.server.template, type: podTemplate, defaults: create, holds: [cpu, ephemeral-storage],
    withheld: "a default for memory could fall under the server's heap, which is server.memory or 1g"}
  - {path: spec.executor.template, type: podTemplate, defaults: never}
  pods:
  - {at: spec.server, spec: .template.spec, defaultReplicas: 1}
  - {at: spec.executor, spec: .template.spec, replicas: .instances}
  constraints:
  - id: name-fits-without-service
    path: metadata.name
    check: {name: {template: <metadata.name>-server, format: dns1035Label}}
    unless: [{path: spec.server.service}]
    releases: ">=2.5.0"
    why: the operator names the server's Service after it
    source: internal/controller/sparkconnect/util.go, internal/webhook/sparkconnect_validator.go
  - id: name-fits-without-service-2
    path: metadata.name
    check: {name: {template: <metadata.name>-server, format: serviceName}}
    unless: [{path: spec.server.service}]
    releases: "<2.5.0"
    onlyIfKnown: true
    why: the operator names the server's Service after it
    source: internal/controller/sparkconnect/util.go@v2.4.0
  - id: spark-connect-image-required
    path: spec.image
    check: required
    unless: [{path: "spec.server.template.spec.containers[].image"}]
    why: the server's template names no image either
    source: internal/controller/sparkconnect/reconciler.go
  - id: image-required-with-image
    path: spec.image
    check: required
    when: [{path: "spec.server.template.spec.containers[].image"}]
    unless: [{path: "spec.executor.template.spec.containers[].image"}]
    why: the executors' template names no image either
    source: internal/controller/sparkconnect/options.go
  - id: template-required
    path: spec.executor.template
    check: required
    releases: "<2.5.0"
    onlyIfKnown: true
    why: this release of the operator panics without it
    source: internal/controller/sparkconnect/options.go@v2.4.0
  - {id: server-memory-refused, <<: *memory-fraction, at: spec.(server|executor), path: .memory, source: internal/webhook/sparkconnect_validator.go}
  - {id: server-memory-refused-with-spark-version, <<: *memory-unit, at: spec.(server|executor), path: .memory, source: internal/webhook/sparkconnect_validator.go}
  - {id: spark-connect-min-executors-maximum, <<: *executor-range, source: internal/webhook/sparkconnect_validator.go}
  makes:
  - {id: server-service, unless: [{path: spec.server.service}], kind: Service, names: [<metadata.name>-server], source: &connect internal/controller/sparkconnect/reconciler.go,
    ports: [driver-rpc, blockmanager, web-ui, spark-connect-server, 7078, 7079, 4040, 15002],
    labels: {sparkoperator.k8s.io/connect-name: <metadata.name>, sparkoperator.k8s.io/created-by-spark-operator: "true"}, labelsClosed: true}
  - {id: own-service, kind: Service, names: [<spec.server.service.metadata.name>], source: *connect}

operator:
  newest: 2.5.2
  images: [spark-operator, spark-operator/controller]
  # The webhook's Deployment runs the same image.
  containers: [spark-operator, spark-operator-controller, controller]
  source: charts/spark-operator-chart/templates/controller/deployment.yaml, config/manager/manager.yaml
  watch:
    flags: [namespaces, namespace]
    unknownWith: [namespace-selector]
    whenUnset: all
    source: cmd/operator/controller/start.go, main.go@v1beta2-1.6.2-3.5.0
  # Only a warning, since the API is needed only with the webhook on.
  kubernetes:
  - {releases: "<1.3.0", max: "1.21", source: pkg/webhook/webhook.go@v1beta2-1.2.2-3.0.0}
  # Only flags that 1.x lacks, since it reads its own with one dash.
  flags:
    parser: pflag
    subcommands: [controller, start]
    known:
    - {name: namespaces, releases: ">=2.0.0"}
    - {name: workqueue-ratelimiter-bucket-qps, releases: ">=2.0.2"}
    - {name: driver-pod-creation-grace-period, releases: ">=2.1.0"}
    - {name: max-tracked-executor-per-app, releases: ">=2.1.0"}
    - {name: ingress-tls, releases: ">=2.2.1"}
    - {name: ingress-annotations, releases: ">=2.2.1"}
    - {name: feature-gates, releases: ">=2.5.0"}
    - {name: namespace-selector, releases: ">=2.5.0"}
    - {name: scheduled-spark-application-timestamp-precision, releases: ">=2.5.0"}
    - {name: kube-api-qps, releases: ">=2.5.1"}
    - {name: kube-api-burst, releases: ">=2.5.1"}
    - {name: metrics-job-submit-latency-buckets, releases: ">=2.5.1"}
    source: cmd/operator/controller/start.go
