name: actions-runner-controller
title: Actions Runner Controller
upstream: {repo: actions/actions-runner-controller, tag: gha-runner-scale-set-0.14.2}

conditions:
  kubernetes: {path: spec.template.spec.containerMode, is: [kubernetes]}
  set-kubernetes: {path: spec.containerMode, is: [kubernetes]}
  is-off: {path: spec.dockerEnabled, is: [false]}
  within: {path: spec.dockerdWithinRunnerContainer, is: [true]}
  busy: {path: .type, is: [PercentageRunnersBusy]}
kinds:
- group: actions.github.com
  kind: AutoscalingRunnerSet
  plural: autoscalingrunnersets
  versions: [v1alpha1]
  source: &builder controllers/actions.github.com/resourcebuilder.go
  sites:
  # Runners are bare pods, so they may mount the token that EKS injects.
  - {path: spec.template, type: podTemplate, complete: true, defaults: create, supplies: {volumes: [aws-iam-token]}}
  # Every container of that name is merged into the controller's.
  - {path: spec.listenerTemplate, type: podTemplate, when: [{path: ".spec.containers[].name", is: [listener], count: {atLeast: 2}}], defaults: never, soften: [invalid-container]}
  - path: spec.listenerTemplate
    type: podTemplate
    defaults: create
    whole: [affinity, tolerations, topologySpreadConstraints, initContainers, resources]
    # Up to 0.7 the container is named autoscaler.
    supplies: {containers: [listener, autoscaler], volumes: [listener-config]}
  pods:
  - at: spec.template
    spec: .spec
    labels: {actions.github.com/scale-set-name: "<metadata.name>"}
    labelsFrom: [metadata.labels, .metadata.labels]
    # The chart applies the account together with this object.
    makesServiceAccount: true
  constraints:
  - id: autoscaling-runner-set-name-fits
    path: metadata.name
    check: {name: {template: "<metadata.name>-xxxxxxxx-listener", maxLength: 63}}
    why: the listener is named after it, and that name goes into a label
    source: *builder
  - {id: github-config-url-required, path: spec.(githubConfigUrl|githubConfigSecret), check: required, why: the runners can't register without it, source: *builder}
  - &url
    id: github-config-url-allowed
    path: spec.githubConfigUrl
    check: {oneOf: ["*://*"]}
    why: the controller takes the host and the owner from this URL
    fix: write https://HOST/ORGANIZATION, https://HOST/OWNER/REPOSITORY or https://HOST/enterprises/NAME
    source: github/actions/actions.go
  - {id: github-config-url-refused, <<: *url, check: {noneOf: ["https://github.com", "https://github.com/"]}}
  # A warning, since a development build takes any.
  - id: version-required
    path: metadata.labels[app.kubernetes.io/version]
    check: required
    severity: warn
    why: the controller deletes a scale set unless this label names its own release
    source: controllers/actions.github.com/autoscalingrunnerset_controller.go
  - id: command-required
    at: spec.template.spec.containers[name=runner]
    path: .command
    when: [{path: .image, is: ["*/actions/actions-runner", "*/actions/actions-runner:*"]}]
    unless: [{path: .args}]
    check: required
    severity: warn
    why: this image does not start the runner by itself
    fix: set it to [/home/runner/run.sh]
    source: charts/gha-runner-scale-set/values.yaml
  - id: containers-name-required
    path: spec.template.spec.containers[].name
    check: {includes: runner}
    why: only the container of that name gets the runner's registration
    source: *builder
  - {id: min-runners-maximum, path: spec.minRunners, check: {atMost: "<spec.maxRunners>"}, why: the listener can't start with a minimum above maxRunners, source: cmd/ghalistener/config/config.go}
  - id: listener-template-service-account-name-ignored
    path: spec.listenerTemplate.spec.serviceAccountName
    check: ignored
    severity: warn
    why: the listener runs under an account that the controller makes
    source: *builder
  references:
  - {id: github-secret, unless: [{path: spec.vaultConfig.type}], path: [spec.githubConfigSecret, spec.proxy.(http|https).credentialSecretRef], to: Secret,
    source: controllers/actions.github.com/secretresolver/secret_resolver.go}
- group: actions.summerwind.dev
  kind: RunnerDeployment
  plural: runnerdeployments
  versions: [v1alpha1]
  source: &runner controllers/actions.summerwind.net/runner_controller.go
  sites:
  - {path: spec.template.metadata, type: metadata}
  - {path: spec.template.spec.resources, type: resources, complete: true, defaults: create, image: spec.template.spec.image, unless: [{path: spec.template.spec.containers}]}
  - {path: spec.template.spec.resources, type: resources, defaults: never, unless: [{path: "spec.template.spec.containers[name=runner].resources.*"}],
     withheld: it is merged with spec.template.spec.containers}
  - {path: spec.template.spec.(resources|dockerdContainerResources), type: resources, defaults: never, when: [{path: spec.template.spec.containers}]}
  - path: spec.template.spec.dockerdContainerResources
    type: resources
    complete: true
    withheld: the jobs' own containers and builds run in this one
    unless: &noSidecar
    - {path: spec.template.spec.dockerEnabled, is: [false]}
    - {path: spec.template.spec.dockerdWithinRunnerContainer, is: [true]}
    - {path: spec.template.spec.containerMode, is: [kubernetes]}
  # A block here would hide the one above.
  - path: spec.template.spec.containers
    type: containers
    defaults: never
    supplies:
      containers: [runner, docker]
      volumes: &volumes [runner, work, var-run, docker-sock, certs-client, aws-iam-token, "<spec.template.spec.volumes[].name>"]
  - {path: spec.template.spec.sidecarContainers, type: containers, complete: true, defaults: create, supplies: {volumes: *volumes}}
  - {path: spec.template.spec.initContainers, type: initContainers, complete: true, defaults: create, supplies: {volumes: *volumes}}
  - {path: spec.template.spec.volumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *volumes}}
  # Once containers is set, these reach only a container listed as docker that has no mounts of its own.
  - {path: spec.template.spec.dockerVolumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *volumes}, unless: *noSidecar,
     when: [{path: spec.template.spec.containers}], soften: [volume-not-found]}
  - {path: spec.template.spec.dockerVolumeMounts, type: volumeMounts, complete: true, supplies: {volumes: *volumes}, unless: *noSidecar}
  - {path: spec.template.spec.volumes, type: volumes, complete: true}
  - {path: spec.template.spec.(env|dockerEnv), type: env}
  - {path: spec.template.spec.envFrom, type: envFrom}
  - {path: spec.template.spec.imagePullPolicy, type: imagePullPolicy}
  - {path: spec.template.spec.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.template.spec.affinity, type: affinity, complete: true}
  - {path: spec.template.spec.tolerations, type: tolerations, complete: true}
  - {path: spec.template.spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - {path: spec.template.spec.securityContext, type: podSecurityContext, complete: true}
  - {path: spec.template.spec.workVolumeClaimTemplate, type: claimSpec, complete: true, when: [kubernetes]}
  pods:
  - spec: spec.template.spec
    replicas: spec.replicas
    labels: {runner-deployment-name: "<metadata.name>", runner-template-hash: "*"}
    labelsFrom: spec.template.metadata.labels
  constraints:
  - id: runner-deployment-name-fits
    path: metadata.name
    check: {name: {maxLength: 63}}
    why: the controller puts the name in a label on each runner
    source: &deployment controllers/actions.summerwind.net/runnerdeployment_controller.go
  # The controller adds labels of its own to the template.
  - id: selector-matches-without-runner-deployment-name
    path: spec.selector
    unless:
    - path: spec.selector.matchLabels.(runner-deployment-name|runner-template-hash)
    - {path: "spec.selector.matchExpressions[].key", is: [runner-deployment-name, runner-template-hash]}
    check: {selects: spec.template.metadata.labels}
    severity: warn
    why: the controller finds its runners by this selector
    source: *deployment
  - {id: template-container-mode-allowed, path: spec.template.spec.containerMode, check: {oneOf: [kubernetes]}, severity: warn, why: &mode the controller knows no other mode, fix: &noMode remove it to get Docker, source: *runner}
  - id: template-repository-required
    at: &spec spec.template.spec
    path: .repository
    unless: [{path: .(organization|enterprise)}]
    check: required
    why: &owner a runner registers with a repository, an organization or an enterprise
    fix: &one set one of the three
    source: apis/actions.summerwind.net/v1alpha1/runner_types.go
  - id: template-work-volume-claim-template-required
    at: *spec
    path: .workVolumeClaimTemplate
    when: [kubernetes]
    check: required
    why: &claim with containerMode kubernetes the controller makes no pod without it
    source: *runner
  - id: template-work-volume-claim-template-ignored
    at: *spec
    path: .workVolumeClaimTemplate
    unless: [kubernetes]
    check: ignored
    severity: warn
    why: &onlyKubernetes only containerMode kubernetes uses it
    source: *runner
  - id: runner-deployment-volumes-name-refused-with-kubernetes
    at: *spec
    path: [".(volumes|volumeMounts)[].name", ".containers[name=runner].volumeMounts[].name"]
    when: [kubernetes]
    check: {noneOf: [work]}
    why: &work with containerMode kubernetes the controller makes and mounts the work volume itself
    fix: &useClaim remove it, and use workVolumeClaimTemplate
    source: *runner
  - id: runner-deployment-mount-path-refused-without-work
    at: *spec
    path: .volumeMounts[].mountPath
    unless:
    - {path: [".volumeMounts[name=work]", .containers]}
    - {path: .dockerEnabled, is: [false]}
    - {path: .dockerdWithinRunnerContainer, is: [true]}
    check: {noneOf: ["<.workDir?/runner/_work>"]}
    why: &workDir the controller mounts its own volume at workDir, and a path takes one mount
    fix: &nameWork mount it elsewhere, or name the volume work
    source: *runner
  - id: runner-deployment-mount-path-refused-without-volume-size-limit
    at: *spec
    path: .volumeMounts[].mountPath
    unless: [{path: .volumeSizeLimit, below: 1}, {path: .containers}]
    check: {noneOf: [/runner]}
    why: &home the controller mounts its own volume there, and a path takes one mount
    fix: mount it elsewhere
    source: *runner
  - id: runner-deployment-volumes-name-refused-without-volume-size-limit
    at: *spec
    path: .volumes[].name
    unless: [{path: .volumeSizeLimit, below: 1}]
    check: {noneOf: [runner]}
    why: &taken the controller adds a volume of that name
    fix: rename it
    source: *runner
  - id: containers-name-required-with-kubernetes
    at: *spec
    path: .containers[].name
    when: [kubernetes, {path: .containers}]
    check: {includes: runner}
    why: with containerMode kubernetes the controller makes no pod unless that container is listed
    source: *runner
  - {id: sidecar-containers-name-refused, path: "spec.template.spec.(sidecarContainers|initContainers)[].name", check: {noneOf: [runner]}, why: &twice the controller adds a container of that name, fix: &merge rename it or move it to containers, source: *runner}
  - {id: sidecar-containers-name-refused-without-docker-enabled, path: "spec.template.spec.(sidecarContainers|initContainers)[].name", unless: *noSidecar, check: {noneOf: [docker]}, why: *twice, fix: *merge, source: *runner}
  # A warning, since the name was free in older releases.
  - {id: volumes-name-refused-without-docker-enabled, path: "spec.template.spec.volumes[].name", unless: *noSidecar, check: {noneOf: [var-run]}, severity: warn, why: *taken, fix: rename it, source: *runner}
  - id: template-volume-size-limit-minimum
    path: spec.template.spec.volumeSizeLimit
    unless: *noSidecar
    check: {atLeast: 1}
    why: &shared 0 removes the volume that the runner shares with the Docker sidecar
    fix: &keep remove it, or turn the sidecar off
    source: *runner
  - id: limits-ignored-with-dockerd-within-runner-container
    at: *spec
    path: [.dockerdContainerResources.(limits|requests), .(dockerVolumeMounts|dockerEnv)]
    when: [{path: .dockerdWithinRunnerContainer, is: [true]}]
    unless: [{path: ".containers[name=docker]"}]
    check: ignored
    severity: warn
    why: it is for the Docker sidecar, and dockerd runs in the runner's container
    fix: set it on the runner instead
    source: *runner
  - id: limits-ignored-with-containers
    at: *spec
    path: [.dockerdContainerResources.(limits|requests), .(dockerVolumeMounts|dockerEnv)]
    when: [{path: .containers}]
    unless: [{path: ".containers[name=docker]"}, {path: .dockerdWithinRunnerContainer, is: [true]}]
    check: ignored
    severity: warn
    why: once containers is set, it reaches only a container listed there as docker
    fix: list that container
    source: *runner
  - id: resources-limits-ignored
    at: *spec
    path: [.resources.(limits|requests), .(env|envFrom)]
    when: [{path: .containers}]
    unless: [{path: ".containers[name=runner]"}]
    check: ignored
    severity: warn
    why: once containers is set, it reaches only a container listed there as runner
    fix: list that container, or move the others to sidecarContainers
    source: *runner
  - id: env-ignored
    at: *spec
    path: .env
    when: [{path: ".containers[name=runner].env"}]
    check: ignored
    severity: warn
    why: the runner container's own env replaces it
    fix: keep the variables in one list
    source: *runner
  - id: template-docker-enabled-pod-security
    path: spec.template.spec.dockerEnabled
    when: [{path: spec.template.spec.dockerEnabled, default: true, is: [true]}]
    unless: [kubernetes, {path: [spec.template.spec.securityContext.seLinuxOptions, "spec.template.spec.containers[name=docker].securityContext"]}]
    check: {podSecurity: privileged}
    why: &privileged Docker runs in a privileged container
    source: *runner
- group: actions.summerwind.dev
  kind: RunnerSet
  plural: runnersets
  versions: [v1alpha1]
  source: &set controllers/actions.summerwind.net/runnerset_controller.go
  leaveAlone: [spec.template.spec.restartPolicy]
  sites:
  - path: spec.template
    type: podTemplate
    whole: [affinity, tolerations, topologySpreadConstraints, initContainers, volumes, resources]
    defaults: create
    supplies:
      containers: [runner, docker]
      volumes: [runner, work, var-run, docker-sock, certs-client, aws-iam-token, "<spec.volumeClaimTemplates[].metadata.name>"]
  - {path: spec.selector, type: labelSelector}
  - {path: spec.volumeClaimTemplates, type: claims, complete: true}
  - {path: spec.workVolumeClaimTemplate, type: claimSpec, complete: true, when: [set-kubernetes]}
  pods:
  - spec: spec.template.spec
    replicas: spec.replicas
    labels: {runnerset-name: "<metadata.name>", runner-template-hash: "*"}
    labelsFrom: spec.template.metadata.labels
  constraints:
  - id: runner-set-name-fits
    path: metadata.name
    check: {name: {template: "<metadata.name>-xxxxx", maxLength: 52, mayFitUpTo: 54}}
    why: each runner is a StatefulSet named after it
    source: *set
  # The controller adds labels of its own to the template.
  - id: selector-matches-without-runnerset-name
    path: spec.selector
    unless:
    - {path: [spec.selector.matchLabels.(runnerset-name|runner-template-hash|actions-runner), "spec.selector.matchLabels[actions-runner-controller/inject-registration-token]"], is: ["*"]}
    - {path: "spec.selector.matchExpressions[].key", is: [runnerset-name, runner-template-hash, "actions-runner*"]}
    check: {selects: spec.template.metadata.labels}
    why: the API server refuses a StatefulSet whose selector misses its template
    source: *set
  - {id: container-mode-allowed, path: spec.containerMode, check: {oneOf: [kubernetes]}, severity: warn, why: *mode, fix: *noMode, source: *runner}
  - {id: repository-required, path: spec.repository, unless: [{path: spec.(organization|enterprise)}], check: required, why: *owner, fix: *one,
     source: "controllers/actions.summerwind.net/runner_controller.go, controllers/actions.summerwind.net/pod_runner_token_injector.go"}
  - {id: work-volume-claim-template-required, path: spec.workVolumeClaimTemplate, when: [set-kubernetes], check: required, why: *claim, source: *runner}
  - {id: work-volume-claim-template-ignored, path: spec.workVolumeClaimTemplate, unless: [set-kubernetes], check: ignored, severity: warn, why: *onlyKubernetes, source: *set}
  - {id: service-account-name-ignored, path: spec.serviceAccountName, unless: [set-kubernetes], check: ignored, severity: warn, why: *onlyKubernetes, fix: set it in the template, source: *set}
  - id: template-service-account-name-ignored
    path: spec.template.spec.serviceAccountName
    when: [set-kubernetes]
    unless: [{path: spec.serviceAccountName}]
    check: ignored
    severity: warn
    why: with containerMode kubernetes the controller overwrites it
    fix: move it to spec.serviceAccountName
    source: *set
  - {id: access-modes-allowed, path: "spec.workVolumeClaimTemplate.accessModes[0]", when: [set-kubernetes], check: {oneOf: [ReadWriteOnce, ReadWriteMany]}, why: the controller makes no pod with another mode, source: *runner}
  - id: runner-set-volumes-name-refused-with-kubernetes
    path: ["spec.template.spec.volumes[].name", "spec.template.spec.containers[name=runner].volumeMounts[].name"]
    when: [set-kubernetes]
    check: {noneOf: [work]}
    why: *work
    fix: *useClaim
    source: *runner
  - id: runner-set-mount-path-refused-without-work
    at: ["spec.template.spec.containers[name=runner]", "spec.template.spec.containers[name=docker]"]
    path: .volumeMounts[].mountPath
    unless:
    - {path: ".volumeMounts[name=work]"}
    - is-off
    - within
    - set-kubernetes
    check: {noneOf: ["<spec.workDir?/runner/_work>"]}
    why: *workDir
    fix: *nameWork
    source: *runner
  - id: mount-path-refused-with-kubernetes
    path: spec.template.spec.containers[name=runner].volumeMounts[].mountPath
    when: [set-kubernetes]
    check: {noneOf: ["<spec.workDir?/runner/_work>"]}
    why: *workDir
    fix: *useClaim
    source: *runner
  - id: runner-set-mount-path-refused-without-volume-size-limit
    path: spec.template.spec.containers[name=runner].volumeMounts[].mountPath
    unless: &noVolume [{path: spec.volumeSizeLimit, below: 1}]
    check: {noneOf: [/runner]}
    why: *home
    fix: mount it elsewhere
    source: *runner
  - {id: runner-set-volumes-name-refused-without-volume-size-limit, path: "spec.template.spec.volumes[].name", unless: *noVolume, check: {noneOf: [runner]}, why: *taken, fix: rename it, source: *runner}
  - {id: volume-size-limit-minimum, path: spec.volumeSizeLimit, unless: [is-off, within, set-kubernetes], check: {atLeast: 1}, why: *shared, fix: *keep, source: *runner}
  - id: docker-enabled-pod-security
    path: spec.dockerEnabled
    unless: [is-off, set-kubernetes, {path: [spec.template.spec.securityContext.seLinuxOptions, "spec.template.spec.containers[name=docker].securityContext"]}]
    check: {podSecurity: privileged}
    why: *privileged
    source: *runner
- group: actions.summerwind.dev
  kind: HorizontalRunnerAutoscaler
  plural: horizontalrunnerautoscalers
  versions: [v1alpha1]
  source: &scaling controllers/actions.summerwind.net/autoscaling.go
  constraints:
  - {id: min-replicas-required, path: spec.(minReplicas|maxReplicas), check: required, why: the controller scales nothing without both bounds, source: *scaling}
  - {id: metrics-type-required, at: "spec.metrics[0]", path: .type, check: required, why: &untyped a metric has no default type, source: *scaling}
  - {id: metrics-type-required-2, at: "spec.metrics[1]", path: .type, check: required, severity: warn, why: *untyped, source: *scaling}
  - {id: metrics-type-allowed, path: "spec.metrics[0].type", check: {oneOf: [PercentageRunnersBusy, TotalNumberOfQueuedAndInProgressWorkflowRuns]}, why: the controller knows no other metric, source: *scaling}
  - {id: metrics-forbidden, path: "spec.metrics[2]", check: forbidden, why: the controller takes at most two metrics, source: *scaling}
  - id: metrics-type-allowed-2
    path: spec.metrics[1].type
    check: {oneOf: [TotalNumberOfQueuedAndInProgressWorkflowRuns]}
    severity: warn
    why: scaling fails when the first metric gives zero and the second is any other
    source: *scaling
  - id: scale-up-factor-forbidden
    at: spec.metrics[0]
    path: .scaleUpFactor
    when: [busy, {path: .scaleUpAdjustment, above: 0}]
    check: forbidden
    why: the controller refuses it beside scaleUpAdjustment
    source: *scaling
  - id: scale-down-factor-forbidden
    at: spec.metrics[0]
    path: .scaleDownFactor
    when: [busy, {path: .scaleDownAdjustment, above: 0}]
    check: forbidden
    why: the controller refuses it beside scaleDownAdjustment
    source: *scaling
  - id: scale-up-adjustment-minimum
    at: spec.metrics[0]
    path: .(scaleUpAdjustment|scaleDownAdjustment)
    when: [busy]
    check: {atLeast: 0}
    why: the controller refuses a negative step
    source: *scaling
  - id: scale-up-threshold-refused
    at: spec.metrics[0]
    path: .(scaleUpThreshold|scaleDownThreshold|scaleUpFactor|scaleDownFactor)
    when: [busy]
    check: {noneOf: ["*%"]}
    why: the controller reads it as a plain number
    fix: write 75% as "0.75"
    source: *scaling
  - {id: scale-up-triggers-forbidden, path: "spec.scaleUpTriggers[1]", check: forbidden, severity: warn, why: the webhook server passes over an autoscaler with two triggers, source: &hook controllers/actions.summerwind.net/horizontal_runner_autoscaler_webhook.go}
  - id: workflow-job-required
    at: spec.scaleUpTriggers[0]
    path: .githubEvent.workflowJob
    check: required
    severity: warn
    why: the webhook server scales on no other event, and a key with nothing after it is dropped
    fix: "write `workflowJob: {}`"
    source: *hook
  references:
  - &target {id: scale-target, at: spec.scaleTargetRef, path: .name, to: [RunnerDeployment, RunnerSet], kindFrom: .kind,
    source: controllers/actions.summerwind.net/horizontalrunnerautoscaler_controller.go}
  - <<: *target
    id: scale-target-repository
    when: [{path: "spec.metrics[0].type", is: [TotalNumberOfQueuedAndInProgressWorkflowRuns]}]
    unless: [{path: "spec.metrics[0].repositoryNames"}]
    optional: true
    requires: [{path: [$target.spec.template.spec.repository, $target.spec.repository]}]
    reportAt: spec.metrics[0].repositoryNames
    why: its runners belong to no one repository, so this metric fails without repositoryNames
    fix: list the repositories in this metric
    source: *scaling
# The two images count their releases apart, so no fact here depends on a release.
operator:
  newest: 0.27.6
  images: [actions-runner-controller, gha-runner-scale-set-controller]
  containers: [manager]
  source: charts/actions-runner-controller/values.yaml, charts/gha-runner-scale-set-controller/values.yaml
  watch: {flags: [watch-namespace, watch-single-namespace], alsoOwn: true, whenUnset: all, source: main.go}
