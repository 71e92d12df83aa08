name: kubeflow-training-operator
title: Kubeflow Training Operator
upstream: {repo: kubeflow/trainer, tag: v1.9.4}
kinds:
- group: kubeflow.org
  kind: PyTorchJob
  plural: pytorchjobs
  versions: [v1]
  source: &pod pkg/controller.v1/common/pod.go
  leaveAlone: [spec.pytorchReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  # The pods are bare, so a webhook such as Kubeflow's PodDefaults may add a mount's volume.
  - &template {path: spec.pytorchReplicaSpecs.*.template, type: podTemplate, complete: true, defaults: create, soften: [volume-not-found]}
  pods:
  - &pods
    at: spec.pytorchReplicaSpecs.*
    unless: &elsewhere [{path: spec.runPolicy.managedBy, is: [kueue.x-k8s.io/multikueue]}]
    spec: .template.spec
    replicas: .replicas
    defaultReplicas: 1
    labels: {training.kubeflow.org/job-name: "<metadata.name>", training.kubeflow.org/replica-type: "*"}
    labelsFrom: .template.metadata.labels
  constraints:
  - &name
    id: py-torch-job-name-fits
    path: metadata.name
    check: {name: {format: dns1035Label, maxLength: 253}}
    why: the operator names a Service after the job for each replica
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - id: py-torch-job-name-fits-with-master
    path: metadata.name
    when: [{path: spec.pytorchReplicaSpecs.(Master|Worker)}]
    unless: [{path: spec.pytorchReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: &why each replica gets a Service named after the job, its role and its index
    source: &service pkg/controller.v1/common/service.go
  - id: py-torch-job-name-fits-with-replicas
    path: metadata.name
    when: [{path: spec.pytorchReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - id: py-torch-job-containers-name-required
    at: spec.pytorchReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: pytorch}
    why: the operator finds the training container by that name
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - &restart
    id: pytorch-replica-specs-restart-policy-allowed
    path: spec.pytorchReplicaSpecs.*.restartPolicy
    check: {oneOf: [Always, OnFailure, Never, ExitCode]}
    why: the operator copies it into the pods
    source: *pod
  - &inner-restart
    id: py-torch-job-restart-policy-allowed
    at: spec.pytorchReplicaSpecs.*
    path: .template.spec.restartPolicy
    check: {oneOf: ["<.restartPolicy?OnFailure>"]}
    when: [{path: .restartPolicy, default: OnFailure, is: [Always, OnFailure, Never]}]
    severity: warn
    why: the operator overwrites it with the restartPolicy beside the template
    fix: remove it, and set that one
    source: *pod
  # Lower case is let through, since older releases correct it.
  - &roles
    id: pytorch-replica-specs-allowed
    path: spec.pytorchReplicaSpecs.*
    ofKey: true
    check: {oneOf: [Master, Worker, master, worker]}
    why: the operator knows no other role
    fix: use Master or Worker
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - &port-name
    id: pytorch-ports-name-required
    at: spec.pytorchReplicaSpecs.*.template.spec.containers[name=pytorch].ports[]
    path: .name
    check: required
    why: each replica's Service gets this port and the operator's own, and then needs a name for each
    source: *service
  - &retries
    id: py-torch-job-backoff-limit-ignored
    path: spec.runPolicy.backoffLimit
    check: ignored
    when: [{path: spec.runPolicy.backoffLimit, above: 0}]
    unless: [{path: spec.pytorchReplicaSpecs.*.restartPolicy, default: OnFailure, is: [Always, OnFailure, ExitCode]}]
    severity: warn
    why: with a restartPolicy of Never nothing is retried
    fix: set restartPolicy to OnFailure beside the template, or remove it
    source: pkg/core/job.go
  - &clean-up
    id: clean-pod-policy-allowed
    path: spec.runPolicy.cleanPodPolicy
    check: {oneOf: [All, Running, None]}
    severity: warn
    why: the operator takes any other word as All
    source: pkg/controller.v1/common/job.go
  - &edited
    id: py-torch-job-containers-immutable
    path: spec.pytorchReplicaSpecs.*.template.spec.containers
    check: immutableOnceSet
    unless: [{path: spec.runPolicy.suspend, is: [true]}]
    severity: warn
    why: the operator leaves the pods that it has made as they are
    fix: delete the job and create it again
    source: *pod
  - id: replicas-minimum
    path: spec.pytorchReplicaSpecs.Worker.replicas
    check: {atLeast: 1}
    severity: warn
    why: newer releases refuse a role with no replicas
    fix: use 1 or more, or remove the role
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - id: replicas-minimum-without-master
    path: spec.pytorchReplicaSpecs.Worker.replicas
    check: {atLeast: <spec.elasticPolicy.minReplicas>}
    unless: [{path: [spec.pytorchReplicaSpecs.(Master|master), spec.elasticPolicy.metrics]}]
    severity: warn
    why: the workers wait until elasticPolicy.minReplicas of them have joined
    source: pkg/controller.v1/pytorch/elastic.go
  - id: worker-pod-security
    path: spec.pytorchReplicaSpecs.Worker
    check: {podSecurity: baseline}
    when: [{path: spec.pytorchReplicaSpecs.Master}, {path: spec.pytorchReplicaSpecs.Worker}]
    severity: warn
    why: the init container that the operator adds to workers by default has no security context
    source: pkg/controller.v1/pytorch/initcontainer.go
  - id: py-torch-job-replicas-allowed
    path: spec.pytorchReplicaSpecs.Master.replicas
    check: {oneOf: [1]}
    why: the operator refuses any other number of masters
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - id: worker-required
    path: spec.pytorchReplicaSpecs.Worker
    when: [{path: spec.elasticPolicy}]
    unless: [{path: spec.pytorchReplicaSpecs.worker}]
    check: required
    why: elasticPolicy scales the workers
    fix: add workers, or remove elasticPolicy
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - id: n-proc-per-node-forbidden
    path: spec.elasticPolicy.nProcPerNode
    when: [{path: spec.nprocPerNode}]
    check: forbidden
    why: the operator refuses it beside spec.nprocPerNode
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - id: min-replicas-maximum
    at: spec.elasticPolicy
    path: .minReplicas
    when: [{path: .metrics}]
    check: {atMost: "<.maxReplicas>"}
    why: the API server refuses the HorizontalPodAutoscaler that gets both
    source: pkg/controller.v1/pytorch/hpa.go
  makes: &services
  - id: replica-services
    kind: Service
    names: [<metadata.name>-*]
    labels: {training.kubeflow.org/job-name: <metadata.name>, training.kubeflow.org/operator-name: &any "*", training.kubeflow.org/replica-type: *any, training.kubeflow.org/replica-index: *any}
    labelsClosed: true
    source: pkg/controller.v1/common/service.go
- group: kubeflow.org
  kind: TFJob
  plural: tfjobs
  versions: [v1]
  source: *pod
  leaveAlone: [spec.tfReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {<<: *template, path: spec.tfReplicaSpecs.*.template}
  pods:
  - {<<: *pods, at: spec.tfReplicaSpecs.*}
  constraints:
  - {id: tf-job-name-fits, <<: *name, source: pkg/webhooks/tensorflow/tfjob_webhook.go}
  - id: name-fits-with-ps
    path: metadata.name
    when: [{path: spec.tfReplicaSpecs.PS}]
    unless: [{path: spec.tfReplicaSpecs.Chief}, {path: spec.tfReplicaSpecs.(Master|Worker)}, {path: spec.tfReplicaSpecs.Worker.replicas, above: 10}, {path: spec.tfReplicaSpecs.Evaluator}]
    check: {name: {template: "<metadata.name>-ps-0", maxLength: 63}}
    why: *why
    source: *service
  - id: name-fits-with-chief
    path: metadata.name
    when: [{path: spec.tfReplicaSpecs.Chief}]
    unless: [{path: spec.tfReplicaSpecs.(Master|Worker)}, {path: spec.tfReplicaSpecs.Worker.replicas, above: 10}, {path: spec.tfReplicaSpecs.Evaluator}]
    check: {name: {template: "<metadata.name>-chief-0", maxLength: 63}}
    why: *why
    source: *service
  - id: tf-job-name-fits-with-master
    path: metadata.name
    when: [{path: spec.tfReplicaSpecs.(Master|Worker)}]
    unless: [{path: spec.tfReplicaSpecs.Worker.replicas, is: [0]}, {path: spec.tfReplicaSpecs.Worker.replicas, above: 10}, {path: spec.tfReplicaSpecs.Evaluator}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: *why
    source: *service
  - id: tf-job-name-fits-with-replicas
    path: metadata.name
    when: [{path: spec.tfReplicaSpecs.Worker.replicas, above: 10}]
    unless: [{path: spec.tfReplicaSpecs.Evaluator}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - id: name-fits-with-evaluator
    path: metadata.name
    when: [{path: spec.tfReplicaSpecs.Evaluator}, {path: spec.tfReplicaSpecs.Evaluator.replicas, default: 1, above: 0}]
    check: {name: {template: "<metadata.name>-evaluator-0", maxLength: 63}}
    why: *why
    source: *service
  - id: tf-job-containers-name-required
    at: spec.tfReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: tensorflow}
    why: the operator finds the training container by that name
    source: pkg/webhooks/tensorflow/tfjob_webhook.go
  - {id: tf-replica-specs-restart-policy-allowed, <<: *restart, path: spec.tfReplicaSpecs.*.restartPolicy}
  - &inner-never
    id: tf-job-restart-policy-allowed
    <<: *inner-restart
    at: spec.tfReplicaSpecs.*
    check: {oneOf: ["<.restartPolicy?Never>"]}
  - id: tf-replica-specs-allowed
    <<: *roles
    path: spec.tfReplicaSpecs.*
    check: {oneOf: [Chief, Master, PS, Worker, Evaluator, chief, master, ps, Ps, worker, evaluator]}
    severity: warn
    fix: use Chief, Master, PS, Worker or Evaluator
    source: pkg/apis/kubeflow.org/v1/tensorflow_types.go
  - {id: tensorflow-ports-name-required, <<: *port-name, at: "spec.tfReplicaSpecs.*.template.spec.containers[name=tensorflow].ports[]"}
  - {id: tf-job-backoff-limit-ignored, <<: *retries, unless: [{path: spec.tfReplicaSpecs.*.restartPolicy, default: Never, is: [Always, OnFailure, ExitCode]}]}
  - *clean-up
  - {id: tf-job-containers-immutable, <<: *edited, path: spec.tfReplicaSpecs.*.template.spec.containers}
  - id: master-forbidden
    path: spec.tfReplicaSpecs.Master
    when: [{path: spec.tfReplicaSpecs.Chief}]
    check: forbidden
    why: the operator refuses a job with both a Chief and a Master
    source: pkg/webhooks/tensorflow/tfjob_webhook.go
  makes: *services
- group: kubeflow.org
  kind: XGBoostJob
  plural: xgboostjobs
  versions: [v1]
  source: *pod
  leaveAlone: [spec.xgbReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {<<: *template, path: spec.xgbReplicaSpecs.*.template}
  pods:
  - {<<: *pods, at: spec.xgbReplicaSpecs.*}
  constraints:
  - {id: xg-boost-job-name-fits, <<: *name, source: pkg/webhooks/xgboost/xgboostjob_webhook.go}
  - id: xg-boost-job-name-fits-with-master
    path: metadata.name
    when: [{path: spec.xgbReplicaSpecs.(Master|Worker)}]
    unless: [{path: spec.xgbReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: *why
    source: *service
  - id: xg-boost-job-name-fits-with-replicas
    path: metadata.name
    when: [{path: spec.xgbReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - id: xg-boost-job-containers-name-required
    at: spec.xgbReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: xgboost}
    why: the operator finds the training container by that name
    source: pkg/webhooks/xgboost/xgboostjob_webhook.go
  - {id: xgb-replica-specs-restart-policy-allowed, <<: *restart, path: spec.xgbReplicaSpecs.*.restartPolicy}
  - {id: xg-boost-job-restart-policy-allowed, <<: *inner-never, at: spec.xgbReplicaSpecs.*}
  - {id: xgb-replica-specs-allowed, <<: *roles, path: spec.xgbReplicaSpecs.*, source: pkg/webhooks/xgboost/xgboostjob_webhook.go}
  - {id: xgboost-ports-name-required, <<: *port-name, at: "spec.xgbReplicaSpecs.*.template.spec.containers[name=xgboost].ports[]"}
  - {id: xg-boost-job-backoff-limit-ignored, <<: *retries, unless: [{path: spec.xgbReplicaSpecs.*.restartPolicy, default: Never, is: [Always, OnFailure, ExitCode]}]}
  - *clean-up
  - {id: xg-boost-job-containers-immutable, <<: *edited, path: spec.xgbReplicaSpecs.*.template.spec.containers}
  - id: xg-boost-job-replicas-allowed
    path: spec.xgbReplicaSpecs.Master.replicas
    check: {oneOf: [1]}
    why: the operator refuses any other number of masters
    source: pkg/webhooks/xgboost/xgboostjob_webhook.go
  - id: master-required
    path: spec.xgbReplicaSpecs.Master
    check: required
    unless: [{path: spec.xgbReplicaSpecs.master}]
    why: the operator refuses a job without a master
    source: pkg/webhooks/xgboost/xgboostjob_webhook.go
  makes: *services
- group: kubeflow.org
  kind: PaddleJob
  plural: paddlejobs
  versions: [v1]
  source: *pod
  leaveAlone: [spec.paddleReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {<<: *template, path: spec.paddleReplicaSpecs.*.template}
  pods:
  - {<<: *pods, at: spec.paddleReplicaSpecs.*}
  constraints:
  - {id: paddle-job-name-fits, <<: *name, source: pkg/webhooks/paddlepaddle/paddlepaddle_webhook.go}
  - id: paddle-job-name-fits-with-master
    path: metadata.name
    when: [{path: spec.paddleReplicaSpecs.(Master|Worker)}]
    unless: [{path: spec.paddleReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: *why
    source: *service
  - id: paddle-job-name-fits-with-replicas
    path: metadata.name
    when: [{path: spec.paddleReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - id: paddle-job-containers-name-required
    at: spec.paddleReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: paddle}
    why: the operator finds the training container by that name
    source: pkg/webhooks/paddlepaddle/paddlepaddle_webhook.go
  - {id: paddle-replica-specs-restart-policy-allowed, <<: *restart, path: spec.paddleReplicaSpecs.*.restartPolicy}
  - {id: paddle-job-restart-policy-allowed, <<: *inner-restart, at: spec.paddleReplicaSpecs.*}
  - {id: paddle-replica-specs-allowed, <<: *roles, path: spec.paddleReplicaSpecs.*, source: pkg/webhooks/paddlepaddle/paddlepaddle_webhook.go}
  - {id: paddle-ports-name-required, <<: *port-name, at: "spec.paddleReplicaSpecs.*.template.spec.containers[name=paddle].ports[]"}
  - {id: paddle-job-backoff-limit-ignored, <<: *retries, unless: [{path: spec.paddleReplicaSpecs.*.restartPolicy, default: OnFailure, is: [Always, OnFailure, ExitCode]}]}
  - *clean-up
  - {id: paddle-job-containers-immutable, <<: *edited, path: spec.paddleReplicaSpecs.*.template.spec.containers}
  makes: *services
- group: kubeflow.org
  kind: JAXJob
  plural: jaxjobs
  versions: [v1]
  source: *pod
  leaveAlone: [spec.jaxReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {<<: *template, path: spec.jaxReplicaSpecs.*.template}
  pods:
  - {<<: *pods, at: spec.jaxReplicaSpecs.*}
  constraints:
  - {id: jax-job-name-fits, <<: *name, source: pkg/webhooks/jax/jaxjob_webhook.go}
  - id: name-fits-with-worker
    path: metadata.name
    when: [{path: spec.jaxReplicaSpecs.Worker}]
    unless: [{path: spec.jaxReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: *why
    source: *service
  - id: jax-job-name-fits-with-replicas
    path: metadata.name
    when: [{path: spec.jaxReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - id: jax-job-containers-name-required
    at: spec.jaxReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: jax}
    why: the operator finds the training container by that name
    source: pkg/webhooks/jax/jaxjob_webhook.go
  - {id: jax-replica-specs-restart-policy-allowed, <<: *restart, path: spec.jaxReplicaSpecs.*.restartPolicy}
  - {id: jax-job-restart-policy-allowed, <<: *inner-never, at: spec.jaxReplicaSpecs.*}
  - {id: jax-replica-specs-allowed, <<: *roles, path: spec.jaxReplicaSpecs.*, check: {oneOf: [Worker]}, fix: use Worker, source: pkg/webhooks/jax/jaxjob_webhook.go}
  - {id: jax-ports-name-required, <<: *port-name, at: "spec.jaxReplicaSpecs.*.template.spec.containers[name=jax].ports[]"}
  - {id: jax-job-backoff-limit-ignored, <<: *retries, unless: [{path: spec.jaxReplicaSpecs.*.restartPolicy, default: Never, is: [Always, OnFailure, ExitCode]}]}
  - *clean-up
  - {id: jax-job-containers-immutable, <<: *edited, path: spec.jaxReplicaSpecs.*.template.spec.containers}
  makes: *services
- group: kubeflow.org
  kind: MPIJob
  plural: mpijobs
  versions: [v1]
  source: &mpi pkg/controller.v1/mpi/mpijob_controller.go
  leaveAlone: [spec.mpiReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {<<: *template, path: spec.mpiReplicaSpecs.*.template, supplies: {volumes: [mpi-job-config, mpi-job-kubectl]}}
  pods:
  - {at: spec.mpiReplicaSpecs.Launcher, unless: *elsewhere, spec: .template.spec, makesServiceAccount: true}
  - {at: spec.mpiReplicaSpecs.Worker, unless: *elsewhere, spec: .template.spec, replicas: .replicas}
  constraints:
  - id: mpi-job-name-fits
    path: metadata.name
    check: {name: {maxLength: 63}}
    why: the operator puts the name in a label on each pod
    source: *mpi
  - id: launcher-required
    path: spec.mpiReplicaSpecs.Launcher
    check: required
    why: the operator refuses a job without a launcher
    source: &validation pkg/apis/kubeflow.org/v1/mpi_validation.go
  - id: launcher-replicas-allowed
    path: spec.mpiReplicaSpecs.Launcher.replicas
    check: {oneOf: [1]}
    why: the operator refuses any other number of launchers
    source: *validation
  - {id: mpi-replica-specs-allowed, <<: *roles, path: spec.mpiReplicaSpecs.*, check: {oneOf: [Launcher, Worker]}, fix: use Launcher or Worker, source: *validation}
  - {id: mpi-replica-specs-restart-policy-allowed, <<: *restart, path: spec.mpiReplicaSpecs.*.restartPolicy, source: *mpi}
  - {id: mpi-job-restart-policy-allowed, <<: *inner-never, at: spec.mpiReplicaSpecs.*, source: *mpi}
  - {id: mpi-job-backoff-limit-ignored, <<: *retries, unless: [{path: spec.mpiReplicaSpecs.*.restartPolicy, is: [Always, OnFailure, ExitCode]}]}
  - *clean-up
  - {id: mpi-job-containers-immutable, <<: *edited, path: spec.mpiReplicaSpecs.*.template.spec.containers, source: *mpi}
  - id: main-container-allowed
    path: spec.mainContainer
    check: {oneOf: ["<spec.mpiReplicaSpecs.Worker.template.spec.containers[].name?*>"]}
    severity: warn
    why: the launcher runs its commands in the workers' container of that name
    source: *mpi
  makes:
  - {id: hosts, kind: ConfigMap, names: [<metadata.name>-config], source: pkg/controller.v1/mpi/mpijob.go}
  - {id: launcher-account, kind: ServiceAccount, names: [<metadata.name>-launcher], source: pkg/controller.v1/mpi/mpijob.go}
operator:
  newest: 1.9.4
  images: [kubeflow/training-operator, training-v1/training-operator, training/training-operator]
  source: manifests/overlays/standalone/kustomization.yaml
  watch: {variables: [KUBEFLOW_NAMESPACE], flags: [namespace], whenUnset: all, source: cmd/training-operator.v1/main.go}
  memory:
    warnBelow: 100Mi
    why: it caches the cluster's pods, and upstream dropped its own limit of 30Mi as too low
    source: manifests/base/deployment.yaml@v1.5.0
  flags:
    parser: go
    known:
    - {name: leader-elect, boolean: true}
    - {name: enable-gang-scheduling, boolean: true, releases: "<1.6.0"}
    - {name: gang-scheduler-name, releases: ">=1.4.0"}
    - {name: namespace, releases: ">=1.4.0"}
    - {name: monitoring-port, releases: ">=1.4.0 <1.8.0"}
    - {name: controller-threads, releases: ">=1.6.0"}
    - {name: pytorch-init-container-max-tries, releases: ">=1.7.0"}
    - {name: webhook-server-port, releases: ">=1.8.0"}
    - {name: kube-api-qps, releases: ">=1.9.1"}
    - {name: kube-api-burst, releases: ">=1.9.1"}
    source: cmd/training-operator.v1/main.go
