name: kubeflow-trainer
title: Kubeflow Trainer
upstream: {repo: kubeflow/trainer, tag: v2.3.0}
kinds:
- group: trainer.kubeflow.org
  kind: TrainJob
  plural: trainjobs
  versions: [v1alpha1]
  source: pkg/runtime/core/trainingruntime.go, pkg/runtime/framework/plugins/jobset/builder.go
  sites:
  - {path: spec.trainer.resourcesPerNode, type: resources, defaults: never, image: spec.trainer.image,
    withheld: "it is merged over the runtime's block, and sets the number of processes"}
  - {path: [spec.trainer.env, spec.initializer.(dataset|model).env], type: env}
  - path: spec.runtimePatches[].trainingRuntimeSpec.template.spec.replicatedJobs[].template.spec.template
    type: podTemplate
    defaults: never
  # Releases before 2.2 have these in place of runtimePatches.
  - {path: ["spec.podTemplateOverrides[].spec", "spec.podSpecOverrides[]"], type: podSpec, inline: true, defaults: never}
  # The runtime may add tolerations and containers, so neither is named.
  pods:
  - at: ["spec.runtimePatches[].trainingRuntimeSpec.template.spec.replicatedJobs[].template.spec.template.spec", "spec.podTemplateOverrides[].spec", "spec.podSpecOverrides[]"]
    unless: [{path: spec.managedBy, is: [kueue.x-k8s.io/multikueue]}]
    nodeSelector: .nodeSelector
    serviceAccountName: .serviceAccountName
  constraints:
  # The runtime names the jobs, so these two assume the names that the stock runtimes use.
  - id: name-fits-without-dataset
    path: metadata.name
    unless: [{path: spec.initializer.dataset}]
    check: {name: {template: "<metadata.name>-node-0-0-xxxxx", maxLength: 63}}
    severity: warn
    why: JobSet refuses pod names over 63 characters, and adds the runtime's job name and two indexes
    source: &jobset kubernetes-sigs/jobset:pkg/webhooks/jobset_webhook.go@v0.12.0
  - id: name-fits-with-dataset
    path: metadata.name
    when: [{path: spec.initializer.dataset}]
    check: {name: {template: "<metadata.name>-dataset-initializer-0", maxLength: 63}}
    severity: warn
    why: JobSet refuses Job names over 63 characters, and adds the initializer's name and an index
    source: *jobset
  - id: runtime-ref-kind-allowed
    path: spec.runtimeRef.kind
    when: [{path: spec.runtimeRef.apiGroup, default: trainer.kubeflow.org, is: [trainer.kubeflow.org]}]
    check: {oneOf: [ClusterTrainingRuntime, TrainingRuntime]}
    why: the controller knows no other kind of runtime
    source: pkg/webhooks/trainjob_webhook.go
  - id: env-name-refused
    path: spec.trainer.env[].name
    check: {noneOf: [PET_NNODES, PET_NPROC_PER_NODE, PET_NODE_RANK, PET_MASTER_ADDR, PET_MASTER_PORT]}
    severity: warn
    why: a PyTorch runtime sets this variable itself, and refuses a job that has it
    fix: remove it, and use numNodes and numProcPerNode
    source: pkg/runtime/framework/plugins/torch/torch.go
  - id: num-nodes-minimum
    path: spec.trainer.numNodes
    check: {atLeast: 1}
    severity: warn
    why: it becomes the number of pods that train
    source: pkg/runtime/framework/plugins/jobset/jobset.go
  - id: num-proc-per-node-minimum
    path: spec.trainer.numProcPerNode
    check: {atLeast: 1}
    severity: warn
    why: a PyTorch or MPI runtime starts that many processes in each pod
    source: pkg/runtime/framework/plugins/torch/torch.go
  references:
  - {id: runtime, at: spec.runtimeRef, path: .name, to: [ClusterTrainingRuntime, TrainingRuntime], kindFrom: .kind, groupFrom: .apiGroup,
    source: "pkg/runtime/core/clustertrainingruntime.go, pkg/runtime/core/trainingruntime.go"}
  makes:
  - {id: mpi-secret, kind: Secret, names: [<metadata.name>-mpi-ssh-auth], source: &mpi pkg/runtime/framework/plugins/mpi/mpi.go}
  - {id: mpi-hosts, kind: ConfigMap, names: [<metadata.name>-mpi-hostfile], source: *mpi}
- group: trainer.kubeflow.org
  kind: TrainingRuntime
  plural: trainingruntimes
  versions: [v1alpha1]
  source: &runtime pkg/runtime/core/trainingruntime.go
  # A TrainJob may add the image, volumes and resources.
  sites: &sites
  - {path: "spec.template.spec.replicatedJobs[].template.spec.template", type: podTemplate, defaults: never}
  constraints: &constraints
  - id: replicated-jobs-name-fits
    path: spec.template.spec.replicatedJobs[].name
    check: {name: {template: "x-<spec.template.spec.replicatedJobs[].name>-0", format: dns1035Label}}
    at: spec.template.spec.replicatedJobs[]
    why: JobSet makes the names of Jobs from it
    source: *jobset
  - id: restart-policy-refused
    path: spec.template.spec.replicatedJobs[].template.spec.template.spec.restartPolicy
    check: {noneOf: [Always]}
    why: the API server refuses a Job whose pods always restart
    fix: use Never or OnFailure
    source: *runtime
  - id: containers-name-required-with-trainer
    at: spec.template.spec.replicatedJobs[]
    path: .template.spec.template.spec.containers[].name
    when: [{path: ".template.metadata.labels[trainer.kubeflow.org/trainjob-ancestor-step]", is: [trainer]}]
    check: {includes: node}
    releases: ">=2.1.0"
    why: a TrainJob's image, command and resources go only to the container of that name
    source: pkg/runtime/framework/plugins/jobset/builder.go, pkg/webhooks/trainingruntime_webhook.go
  - id: trainjob-ancestor-step-required
    path: spec.template.spec.replicatedJobs[].template.metadata.labels[trainer.kubeflow.org/trainjob-ancestor-step]
    when: [{path: spec.mlPolicy}]
    check: {includes: trainer}
    severity: warn
    why: a TrainJob's trainer settings reach only the job with this label
    source: pkg/runtime/framework/plugins/jobset/builder.go
  - id: containers-name-required-with-dataset-initializer
    at: spec.template.spec.replicatedJobs[]
    path: .template.spec.template.spec.containers[].name
    when: [{path: &step ".template.metadata.labels[trainer.kubeflow.org/trainjob-ancestor-step]", is: [dataset-initializer, model-initializer]}]
    check: {includes: "<.template.metadata.labels[trainer.kubeflow.org/trainjob-ancestor-step]>"}
    releases: ">=2.1.0"
    why: a TrainJob's initializer settings go only to the container named like this label
    source: pkg/runtime/framework/plugins/jobset/builder.go, pkg/webhooks/trainingruntime_webhook.go
  - id: replicas-maximum
    at: spec.template.spec.replicatedJobs[]
    path: .replicas
    when: [{path: *step, is: [trainer, dataset-initializer, model-initializer]}]
    check: {atMost: 1}
    why: the controller runs one Job for this step
    fix: remove it, and set the number of pods in mlPolicy.numNodes
    source: pkg/webhooks/trainingruntime_webhook.go
  - id: parallelism-allowed
    at: spec.template.spec.replicatedJobs[]
    path: .template.spec.(parallelism|completions)
    when: [{path: *step, is: [trainer]}, {path: spec.mlPolicy.numNodes}]
    unless: [{path: spec.mlPolicy.mpi}]
    check: {oneOf: [<spec.mlPolicy.numNodes>]}
    severity: warn
    why: the controller overwrites it with numNodes
    fix: remove it, and set mlPolicy.numNodes
    source: pkg/runtime/core/trainingruntime.go, pkg/runtime/framework/plugins/jobset/jobset.go
  - id: depends-on-name-allowed
    path: spec.template.spec.replicatedJobs[].dependsOn[].name
    check: {oneOf: ["<spec.template.spec.replicatedJobs[].name>"]}
    why: JobSet refuses a dependency on a job that it lacks
    source: *jobset
- group: trainer.kubeflow.org
  kind: ClusterTrainingRuntime
  clusterScoped: true
  plural: clustertrainingruntimes
  versions: [v1alpha1]
  source: *runtime
  sites: *sites
  constraints: *constraints
operator:
  newest: 2.3.0
  images: [trainer-controller-manager]
  source: manifests/base/manager/manager.yaml
  flags:
    parser: go
    known:
    - {name: config, releases: ">=2.1.0"}
    - {name: feature-gates, releases: ">=2.2.0"}
    - {name: enable-http2, boolean: true, releases: "<2.3.0"}
    - {name: leader-elect, boolean: true, releases: "<2.1.0"}
    - {name: metrics-bind-address, releases: "<2.1.0"}
    - {name: health-probe-bind-address, releases: "<2.1.0"}
    - {name: webhook-service-name, releases: "<2.1.0"}
    - {name: webhook-secret-name, releases: "<2.1.0"}
    source: cmd/trainer-controller-manager/main.go
