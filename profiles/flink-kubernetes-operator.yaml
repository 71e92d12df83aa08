name: flink-kubernetes-operator
title: Flink Kubernetes Operator
upstream: {repo: apache/flink-kubernetes-operator, tag: release-1.15.0}
kinds:
- group: flink.apache.org
  kind: FlinkDeployment
  plural: flinkdeployments
  versions: [v1beta1]
  source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/config/FlinkConfigBuilder.java
  leaveAlone:
  - spec.(flinkConfiguration|logConfiguration)
  - spec.podTemplate.spec.containers[name=flink-main-container].resources
  - spec.(jobManager|taskManager).podTemplate.spec.containers[name=flink-main-container].resources
  sites:
  # Memory such as 2048m is in Java's notation, so such a block is left alone. A default would override `resource`.
  - &resources
    path: spec.(jobManager|taskManager).resources
    type: resources
    defaults: never
    unless: [{path: .(requests|limits).memory, is: ["*k", "*K", "*m", "*M", "*g", "*G", "*t", "*T", "*b", "*B"]}]
  - &shared-template
    path: spec.podTemplate
    type: podTemplate
    supplies: &flink {containers: [flink-main-container], initContainers: [], volumes: ["*-volume", user-lib-dir]}
    unless: [{path: spec.(jobManager|taskManager).podTemplate}]
  - &own-template
    path: spec.jobManager.podTemplate
    type: podTemplate
    supplies: *flink
    unless: [{path: spec.podTemplate}]
  # In native mode TaskManagers are bare pods, so a webhook may add a mount's volume.
  - {<<: *own-template, path: spec.taskManager.podTemplate, soften: [volume-not-found]}
  # The two templates are merged item by item, so either may complete or override the other.
  - &merged-templates
    path: [spec.podTemplate, spec.(jobManager|taskManager).podTemplate]
    type: podTemplate
    defaults: never
    supplies: {volumes: ["*-volume", user-lib-dir, "<spec.podTemplate.spec.volumes[].name>", "<spec.(jobManager|taskManager).podTemplate.spec.volumes[].name>"]}
    soften: [volume-not-found]
  - &ephemeral-storage
    path: spec.(jobManager|taskManager).resource.ephemeralStorage
    type: quantity
  - &pull-policy
    path: spec.imagePullPolicy
    type: imagePullPolicy
  pods:
  - &pods
    at: spec.(jobManager|taskManager)
    nodeSelector: [.podTemplate.spec.nodeSelector, spec.podTemplate.spec.nodeSelector]
    nodeAffinity: [.podTemplate.spec.affinity.nodeAffinity, spec.podTemplate.spec.affinity.nodeAffinity]
    priorityClassName: [.podTemplate.spec.priorityClassName, spec.podTemplate.spec.priorityClassName]
    runtimeClassName: [.podTemplate.spec.runtimeClassName, spec.podTemplate.spec.runtimeClassName]
  - &account
    at: spec
    serviceAccountName: .serviceAccount
  constraints:
  - id: flink-deployment-name-fits
    path: metadata.name
    check: {name: {format: dns1035Label, maxLength: 45}}
    why: it becomes Flink's cluster id, from which Services are named
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  # The operator compares with the spec that it last deployed, and notes a refused switch in the status.
  - &mode
    id: mode-immutable-with-last-reconciled-spec
    path: spec.mode
    check: immutable
    default: native
    when: &deployed [{path: status.reconciliationStatus.lastReconciledSpec}]
    unless: &refused [{path: status.error, is: ["*Cannot switch from*"]}]
    why: the operator can't move a deployed cluster between native and standalone
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &job
    id: job-not-removable-with-last-reconciled-spec
    path: spec.job
    check: notRemovable
    when: *deployed
    unless: *refused
    why: the operator can't turn an application cluster into a session cluster
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  # Without a status, nothing shows whether it was ever deployed.
  - {id: mode-immutable-without-status, <<: *mode, when: [], unless: [{path: status.*}], severity: warn}
  - {id: job-not-removable-without-status, <<: *job, when: [], unless: [{path: status.*}], severity: warn}
  - &initial-savepoint
    id: initial-savepoint-path-immutable
    path: spec.job.initialSavepointPath
    check: immutableOnceSet
    unless: [{path: spec.job.savepointRedeployNonce}]
    severity: warn
    why: the operator reads it only for the first deployment, or when savepointRedeployNonce changes
    fix: set savepointRedeployNonce too
    source: flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/spec/JobSpec.java
  - &required
    id: flink-version-required
    at: spec
    path: .(flinkVersion|serviceAccount)
    check: required
    why: the operator has no default for it, and deploys nothing
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &old-flink
    id: flink-version-refused
    at: spec
    path: .flinkVersion
    check: {noneOf: [v1_13, v1_14]}
    releases: ">=1.9.0"
    why: the operator no longer runs a Flink older than 1.15
    fix: move to a later Flink
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &own-keys
    id: flink-deployment-kubernetes-namespace-forbidden
    at: spec.flinkConfiguration
    path: [".[kubernetes.namespace]", ".[kubernetes.cluster-id]"]
    check: forbidden
    why: the operator sets this key itself, and refuses it here
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &own-ha-key
    id: flink-deployment-high-availability-cluster-id-forbidden
    at: spec.flinkConfiguration
    path: .[high-availability.cluster-id]
    check: forbidden
    releases: ">=1.4.0"
    why: the operator sets this key itself, and refuses it here
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &log-files
    id: log-configuration-allowed
    at: spec.logConfiguration
    path: .*
    ofKey: true
    check: {oneOf: [log4j-console.properties, logback-console.xml]}
    why: the operator takes only two file names here
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &ingress-template
    id: flink-deployment-template-required
    at: spec.ingress
    path: .template
    check: required
    why: the operator makes the Ingress's host and path from it
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &replicas
    id: flink-deployment-replicas-minimum
    at: spec.(jobManager|taskManager)
    path: .replicas
    check: {atLeast: 1}
    why: the operator refuses fewer than one
    fix: use 1 or more, and stop a job by setting job.state to suspended
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &parallelism
    id: flink-deployment-parallelism-minimum
    at: spec.job
    path: .parallelism
    check: {atLeast: 1}
    default: 0
    unless: [{path: spec.taskManager.replicas}]
    why: the operator refuses a job with neither this nor taskManager.replicas
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  # The operator's own configuration may supply this and the next three, so they only warn.
  - &memory
    id: memory-required-without-memory
    at: spec
    path: .jobManager.resource.memory
    check: required
    unless: [{path: [.jobManager.resources.(requests|limits).memory, .flinkConfiguration.jobmanager, ".flinkConfiguration[jobmanager.memory]", ".flinkConfiguration[jobmanager.memory.process.size]", ".flinkConfiguration[jobmanager.memory.flink.size]", ".flinkConfiguration[jobmanager.memory.heap.size]"]}]
    severity: warn
    why: the operator deploys nothing without it, unless its own defaults give a size
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &task-memory
    id: memory-required-without-memory-2
    at: spec
    path: .taskManager.resource.memory
    check: required
    unless: [{path: [.taskManager.resources.(requests|limits).memory, .flinkConfiguration.taskmanager, ".flinkConfiguration[taskmanager.memory]", ".flinkConfiguration[taskmanager.memory.process.size]", ".flinkConfiguration[taskmanager.memory.flink.size]", ".flinkConfiguration[taskmanager.memory.task.heap.size]"]}]
    severity: warn
    why: the operator deploys nothing without it, unless its own defaults give a size
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &standby
    id: flink-deployment-replicas-maximum
    at: spec
    path: .jobManager.replicas
    check: {atMost: 1}
    unless: [{path: [.flinkConfiguration.high-availability, ".flinkConfiguration[high-availability.type]"]}]
    severity: warn
    why: the operator refuses standby JobManagers without high availability
    fix: set high-availability.type and high-availability.storageDir, or use 1
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &checkpoint-directory
    id: upgrade-mode-refused-without-state
    at: spec
    path: .job.upgradeMode
    check: {noneOf: [savepoint, last-state]}
    unless: [{path: [.flinkConfiguration.(state|execution), ".flinkConfiguration[state.checkpoints]", ".flinkConfiguration[state.checkpoints.dir]", ".flinkConfiguration[state.backend.fs.checkpointdir]", ".flinkConfiguration[execution.checkpointing]", ".flinkConfiguration[execution.checkpointing.dir]"]}]
    severity: warn
    why: the operator refuses this mode without a checkpoint directory, here or in its own defaults
    fix: set state.checkpoints.dir in flinkConfiguration
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &savepoint-directory
    id: upgrade-mode-refused-without-state-2
    at: spec
    path: .job.upgradeMode
    check: {noneOf: [savepoint]}
    unless: &savepoints [{path: [.flinkConfiguration.(state|execution), ".flinkConfiguration[state.savepoints]", ".flinkConfiguration[state.savepoints.dir]", ".flinkConfiguration[execution.checkpointing]", ".flinkConfiguration[execution.checkpointing.savepoint-dir]"]}]
    severity: warn
    why: the operator refuses this mode without a savepoint directory, here or in its own defaults
    fix: set state.savepoints.dir in flinkConfiguration
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &savepoint-trigger
    id: flink-deployment-savepoint-trigger-nonce-forbidden
    at: spec
    path: .job.savepointTriggerNonce
    check: forbidden
    unless: *savepoints
    severity: warn
    why: the operator refuses it without a savepoint directory, here or in its own defaults
    fix: set state.savepoints.dir in flinkConfiguration
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  # Amounts in the same unit compare rightly as quantities. The floors follow from Flink's default memory settings.
  - &manager-floor
    id: memory-minimum-with-m
    at: spec
    path: .jobManager.resource.memory
    check: {atLeast: 577m}
    when: [{path: .jobManager.resource.memory, is: ["*m"]}]
    unless: [{path: [.flinkConfiguration.jobmanager, ".flinkConfiguration[jobmanager.memory]", ".flinkConfiguration[jobmanager.memory.jvm-metaspace.size]", ".flinkConfiguration[jobmanager.memory.jvm-overhead.min]", ".flinkConfiguration[jobmanager.memory.off-heap.size]"]}]
    severity: warn
    why: Flink's fixed shares of memory do not fit in it, unless they are made smaller
    fix: use 1024m or more
    source: apache/flink:flink-runtime/src/main/java/org/apache/flink/runtime/util/config/memory/ProcessMemoryUtils.java@0129714f02ed
  - &manager-floor-mi {id: memory-minimum-with-i, <<: *manager-floor, check: {atLeast: 577Mi}, when: [{path: .jobManager.resource.memory, is: ["*i"]}]}
  - &task-floor
    id: memory-minimum-with-m-2
    <<: *manager-floor
    path: .taskManager.resource.memory
    check: {atLeast: 982m}
    when: [{path: .taskManager.resource.memory, is: ["*m"]}]
    unless: [{path: [.flinkConfiguration.taskmanager, ".flinkConfiguration[taskmanager.memory]", ".flinkConfiguration[taskmanager.memory.jvm-metaspace.size]", ".flinkConfiguration[taskmanager.memory.jvm-overhead.min]", ".flinkConfiguration[taskmanager.memory.managed.size]", ".flinkConfiguration[taskmanager.memory.managed.fraction]", ".flinkConfiguration[taskmanager.memory.framework.heap.size]", ".flinkConfiguration[taskmanager.memory.framework.off-heap.size]", ".flinkConfiguration[taskmanager.memory.network.min]"]}]
  - &task-floor-mi {id: memory-minimum-with-i-2, <<: *task-floor, check: {atLeast: 982Mi}, when: [{path: .taskManager.resource.memory, is: ["*i"]}]}
  - &limit-factor
    id: flink-deployment-kubernetes-jobmanager-cpu-limit-factor-minimum
    at: spec.flinkConfiguration
    path: [".[kubernetes.jobmanager.cpu.limit-factor]", ".[kubernetes.jobmanager.memory.limit-factor]", ".[kubernetes.taskmanager.cpu.limit-factor]", ".[kubernetes.taskmanager.memory.limit-factor]"]
    check: {atLeast: 1}
    why: the limit is the request times this, and can't be below the request
    source: apache/flink:flink-kubernetes/src/main/java/org/apache/flink/kubernetes/configuration/KubernetesConfigOptions.java@0129714f02ed
  - &rollback
    id: flink-deployment-kubernetes-operator-deployment-rollback-enabled-refused
    at: spec.flinkConfiguration
    path: .[kubernetes.operator.deployment.rollback.enabled]
    check: {noneOf: [true]}
    unless: [{path: [.high-availability, ".[high-availability.type]"]}]
    severity: warn
    why: the operator refuses rollbacks without high availability, here or in its own defaults
    fix: set high-availability.type and high-availability.storageDir
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - &idle-replicas
    id: replicas-ignored
    at: spec
    path: .taskManager.replicas
    check: ignored
    unless: [{path: .job}, {path: .mode, is: [standalone]}]
    severity: warn
    why: a native session cluster starts TaskManagers only as its jobs need them
    fix: remove it, or set mode to standalone
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/config/FlinkConfigBuilder.java
  - &jar-scheme
    id: flink-deployment-jar-uri-allowed-with-standalone
    at: spec
    path: .job.jarURI
    check: {oneOf: ["*:*"]}
    when: [{path: .mode, is: [standalone]}]
    why: in standalone mode the operator fails on a URI with no scheme
    fix: write local:///PATH
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/config/FlinkConfigBuilder.java
  - &remote-jar
    id: flink-deployment-jar-uri-allowed-with-v1-13
    at: spec
    path: .job.jarURI
    check: {oneOf: ["local:*"]}
    when: [{path: .flinkVersion, is: [v1_13, v1_14, v1_15, v1_16, v1_17, v1_18]}, {path: .mode, default: native, is: [native]}]
    severity: warn
    why: in application mode this Flink loads the jar only from inside the pod
    fix: put it in the image or fetch it with an init container, and write local:///PATH
    source: apache/flink:flink-kubernetes/src/main/java/org/apache/flink/kubernetes/utils/KubernetesUtils.java@0129714f02ed
  - &template-resources
    id: flink-deployment-cpu-ignored
    at: [spec, spec.(jobManager|taskManager)]
    path: .podTemplate.spec.containers[name=flink-main-container].resources.(requests|limits).(cpu|memory)
    check: ignored
    severity: warn
    why: Flink overwrites the main container's cpu and memory
    fix: set them in the resource of jobManager or taskManager
    source: apache/flink:flink-kubernetes/src/main/java/org/apache/flink/kubernetes/utils/KubernetesUtils.java@0129714f02ed
  - &old-resource
    id: flink-deployment-resource-ignored
    at: spec.(jobManager|taskManager)
    path: .resource
    check: ignored
    when: [{path: .resources.(requests|limits).*}]
    severity: warn
    why: an operator that knows resources reads that alone
    fix: keep one of the two
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/config/FlinkConfigBuilder.java@6e9caeb48118
  - &cpu-over-limit
    id: flink-deployment-cpu-maximum
    at: spec.(jobManager|taskManager).resources
    path: .requests.cpu
    check: {atMost: <.limits.cpu>}
    when: [{path: .(requests|limits).memory, is: ["*k", "*K", "*m", "*M", "*g", "*G", "*t", "*T", "*b", "*B"]}]
    why: the operator refuses a request above its limit
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java@6e9caeb48118
  - &memory-over-limit
    id: flink-deployment-memory-maximum
    at: spec.(jobManager|taskManager).resources
    path: .requests.memory
    check: {atMost: <.limits.memory>}
    when: [{path: .requests.memory, is: ["*m"]}, {path: .limits.memory, is: ["*m"]}]
    why: the operator refuses a request above its limit
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java@6e9caeb48118
  - &mixed-notation
    id: flink-deployment-memory-refused
    at: spec.(jobManager|taskManager).resources
    path: .(requests|limits).memory
    check: {noneOf: ["*m"]}
    when: [{path: .(requests|limits).memory, is: ["*i"]}]
    severity: warn
    why: the operator divides limit by request as Kubernetes quantities, where m means thousandths of a byte
    fix: write both with Mi or Gi
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/utils/ResourceConfigUtils.java@6e9caeb48118
  makes:
  # Flink itself labels them.
  - &services {id: services, kind: Service, names: [<metadata.name>, <metadata.name>-rest],
    source: "flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/utils/IngressUtils.java, flink-kubernetes-standalone/src/main/java/org/apache/flink/kubernetes/operator/kubeclient/factory/StandaloneKubernetesJobManagerFactory.java"}

- group: flink.apache.org
  kind: FlinkBlueGreenDeployment
  plural: flinkbluegreendeployments
  versions: [v1beta1]
  source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/utils/bluegreen/BlueGreenUtils.java
  leaveAlone:
  - spec.configuration
  - spec.template.spec.(flinkConfiguration|logConfiguration)
  - spec.template.spec.podTemplate.spec.containers[name=flink-main-container].resources
  - spec.template.spec.(jobManager|taskManager).podTemplate.spec.containers[name=flink-main-container].resources
  sites:
  - {<<: *resources, path: spec.template.spec.(jobManager|taskManager).resources}
  - <<: *shared-template
    path: spec.template.spec.podTemplate
    unless: [{path: spec.template.spec.(jobManager|taskManager).podTemplate}]
  - {<<: *own-template, path: spec.template.spec.jobManager.podTemplate, unless: &shared [{path: spec.template.spec.podTemplate}]}
  - {<<: *own-template, path: spec.template.spec.taskManager.podTemplate, unless: *shared, soften: [volume-not-found]}
  - <<: *merged-templates
    path: [spec.template.spec.podTemplate, spec.template.spec.(jobManager|taskManager).podTemplate]
    supplies: {volumes: ["*-volume", user-lib-dir, "<spec.template.spec.podTemplate.spec.volumes[].name>", "<spec.template.spec.(jobManager|taskManager).podTemplate.spec.volumes[].name>"]}
  - {<<: *ephemeral-storage, path: spec.template.spec.(jobManager|taskManager).resource.ephemeralStorage}
  - {<<: *pull-policy, path: spec.template.spec.imagePullPolicy}
  pods:
  - <<: *pods
    at: spec.template.spec.(jobManager|taskManager)
    nodeSelector: [.podTemplate.spec.nodeSelector, spec.template.spec.podTemplate.spec.nodeSelector]
    nodeAffinity: [.podTemplate.spec.affinity.nodeAffinity, spec.template.spec.podTemplate.spec.affinity.nodeAffinity]
    priorityClassName: [.podTemplate.spec.priorityClassName, spec.template.spec.podTemplate.spec.priorityClassName]
    runtimeClassName: [.podTemplate.spec.runtimeClassName, spec.template.spec.podTemplate.spec.runtimeClassName]
  - {<<: *account, at: spec.template.spec}
  constraints:
  - id: flink-blue-green-deployment-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-green, format: dns1035Label, maxLength: 45}}
    why: the operator adds -blue and -green to name two FlinkDeployments
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - {id: template-flink-version-required, <<: *required, at: spec.template.spec}
  - {id: template-flink-version-refused, <<: *old-flink, at: spec.template.spec}
  - {id: flink-blue-green-deployment-kubernetes-namespace-forbidden, <<: *own-keys, at: spec.template.spec.flinkConfiguration}
  - {id: flink-blue-green-deployment-high-availability-cluster-id-forbidden, <<: *own-ha-key, at: spec.template.spec.flinkConfiguration}
  - {id: template-log-configuration-allowed, <<: *log-files, at: spec.template.spec.logConfiguration}
  - id: flink-blue-green-deployment-template-required
    <<: *ingress-template
    at: spec.template.spec.ingress
    severity: warn
    why: without it the Ingress's host is blue-null or green-null
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/utils/bluegreen/BlueGreenUtils.java
  - {id: flink-blue-green-deployment-replicas-minimum, <<: *replicas, at: spec.template.spec.(jobManager|taskManager)}
  - id: flink-blue-green-deployment-parallelism-minimum
    <<: *parallelism
    at: spec.template.spec.job
    unless: [{path: spec.template.spec.taskManager.replicas}]
  - {id: memory-required-without-memory-3, <<: *memory, at: spec.template.spec}
  - {id: memory-required-without-memory-4, <<: *task-memory, at: spec.template.spec}
  - {id: flink-blue-green-deployment-replicas-maximum, <<: *standby, at: spec.template.spec}
  - {id: upgrade-mode-refused-without-state-3, <<: *checkpoint-directory, at: spec.template.spec}
  - {id: upgrade-mode-refused-without-state-4, <<: *savepoint-directory, at: spec.template.spec}
  - {id: flink-blue-green-deployment-savepoint-trigger-nonce-forbidden, <<: *savepoint-trigger, at: spec.template.spec}
  - {id: memory-minimum-with-m-3, <<: *manager-floor, at: spec.template.spec}
  - {id: memory-minimum-with-i-3, <<: *manager-floor-mi, at: spec.template.spec}
  - {id: memory-minimum-with-m-4, <<: *task-floor, at: spec.template.spec}
  - {id: memory-minimum-with-i-4, <<: *task-floor-mi, at: spec.template.spec}
  - {id: flink-blue-green-deployment-kubernetes-jobmanager-cpu-limit-factor-minimum, <<: *limit-factor, at: spec.template.spec.flinkConfiguration}
  - {id: flink-blue-green-deployment-kubernetes-operator-deployment-rollback-enabled-refused, <<: *rollback, at: spec.template.spec.flinkConfiguration}
  - {id: flink-blue-green-deployment-jar-uri-allowed-with-standalone, <<: *jar-scheme, at: spec.template.spec}
  - {id: flink-blue-green-deployment-jar-uri-allowed-with-v1-13, <<: *remote-jar, at: spec.template.spec}
  - id: flink-blue-green-deployment-cpu-ignored
    <<: *template-resources
    at: [spec.template.spec, spec.template.spec.(jobManager|taskManager)]
  - {id: flink-blue-green-deployment-resource-ignored, <<: *old-resource, at: spec.template.spec.(jobManager|taskManager)}
  - {id: flink-blue-green-deployment-cpu-maximum, <<: *cpu-over-limit, at: spec.template.spec.(jobManager|taskManager).resources}
  - {id: flink-blue-green-deployment-memory-maximum, <<: *memory-over-limit, at: spec.template.spec.(jobManager|taskManager).resources}
  - {id: flink-blue-green-deployment-memory-refused, <<: *mixed-notation, at: spec.template.spec.(jobManager|taskManager).resources}
  makes:
  - {<<: *services, names: [<metadata.name>-blue*, <metadata.name>-green*]}
  - {id: deployments, kind: FlinkDeployment, names: [<metadata.name>-blue, <metadata.name>-green], source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/utils/bluegreen/BlueGreenUtils.java}

- group: flink.apache.org
  kind: FlinkSessionJob
  plural: flinksessionjobs
  versions: [v1beta1]
  source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  leaveAlone: [spec.flinkConfiguration]
  constraints:
  - id: deployment-name-required
    path: spec.(deploymentName|job)
    check: required
    why: the operator needs a job and the session cluster to run it on
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - id: deployment-name-fits
    path: spec.deploymentName
    check: {name: {format: dns1035Label, maxLength: 45}}
    why: no session cluster can have such a name
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  # Only a warning, since a job that never ran may be pointed at another cluster.
  - id: deployment-name-immutable
    path: spec.deploymentName
    check: immutableOnceSet
    severity: warn
    why: the operator can't move a job that it has once submitted
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - id: parallelism-minimum
    at: spec.job
    path: .parallelism
    check: {atLeast: 1}
    default: 0
    why: the operator refuses a job without it
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - *initial-savepoint
  - id: jar-uri-allowed
    path: spec.job.jarURI
    check: {oneOf: ["https:*"]}
    releases: ">=1.15.0"
    onlyIfKnown: true
    severity: warn
    why: by default the operator fetches a jar only over https
    fix: list the scheme in kubernetes.operator.user.artifacts.allowed-schemes, or use https
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  references:
  - id: session-cluster
    path: spec.deploymentName
    to: FlinkDeployment
    requires: [{path: $target.spec, not: [{path: .job}]}]
    why: it has a job of its own, so it is no session cluster
    fix: name a FlinkDeployment without spec.job
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java

- group: flink.apache.org
  kind: FlinkStateSnapshot
  plural: flinkstatesnapshots
  versions: [v1beta1]
  source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  constraints:
  - id: savepoint-required
    path: spec.savepoint
    check: required
    unless: [{path: spec.checkpoint}]
    why: a snapshot is either a savepoint or a checkpoint
    fix: set savepoint or checkpoint
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - id: checkpoint-forbidden
    path: spec.checkpoint
    check: forbidden
    when: [{path: spec.savepoint}]
    why: a snapshot is either a savepoint or a checkpoint
    fix: keep one of the two
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  - id: job-reference-required
    path: spec.jobReference
    check: required
    unless: [{path: spec.savepoint.alreadyExists, is: [true]}]
    why: the operator needs a job to take the snapshot of
    source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/validation/DefaultValidator.java
  references:
  # A snapshot that was taken may outlive its job.
  - {id: snapshot-job, at: spec.jobReference, unless: [{path: spec.savepoint.alreadyExists, is: [true]}, {path: status.state}], path: .name,
    to: [FlinkDeployment, FlinkSessionJob], kindFrom: .kind, source: flink-kubernetes-operator/src/main/java/org/apache/flink/kubernetes/operator/utils/FlinkStateSnapshotUtils.java}

operator:
  newest: 1.15.0
  images: [flink-kubernetes-operator]
  packages: [flink-kubernetes-operator]
  source: helm/flink-kubernetes-operator/values.yaml, tools/olm/docker-entry.sh
