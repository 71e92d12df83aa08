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
  - {path: spec.pytorchReplicaSpecs.*.template, type: podTemplate, complete: true, defaults: create}
  pods:
  - at: spec.pytorchReplicaSpecs.*
    spec: .template.spec
    replicas: .replicas
    defaultReplicas: 1
    labels: &labels {training.kubeflow.org/job-name: "<metadata.name>", training.kubeflow.org/replica-type: "*"}
    labelsFrom: .template.metadata.labels
  constraints:
  - &name
    path: metadata.name
    check: {name: {format: serviceName, maxLength: 253}}
    why: the operator names a Service after the job for each replica
    source: &service pkg/controller.v1/common/service.go
  - path: metadata.name
    when: [{path: spec.pytorchReplicaSpecs.(Master|Worker)}]
    unless: [{path: spec.pytorchReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: &why each replica gets a Service named after the job, its role and its index
    source: *service
  - path: metadata.name
    when: [{path: spec.pytorchReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - at: spec.pytorchReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: pytorch}
    why: the operator finds the training container by that name
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - path: spec.pytorchReplicaSpecs.*.restartPolicy
    check: {oneOf: [Always, OnFailure, Never, ExitCode]}
    why: the operator copies it into the pods
    source: *pod
  - at: spec.pytorchReplicaSpecs.*
    path: .template.spec.restartPolicy
    check: {oneOf: ["<.restartPolicy>"]}
    when: [{path: .restartPolicy, is: [Always, OnFailure, Never]}]
    severity: warn
    why: the operator overwrites it with the restartPolicy beside the template
    fix: remove it, and set that one
    source: *pod
  - path: spec.pytorchReplicaSpecs.Master.replicas
    check: {oneOf: [1]}
    why: the operator refuses any other number of masters
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - path: spec.pytorchReplicaSpecs.Worker
    when: [{path: spec.elasticPolicy}]
    unless: [{path: spec.pytorchReplicaSpecs.worker}]
    check: required
    why: elasticPolicy scales the workers
    fix: add workers, or remove elasticPolicy
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - path: spec.elasticPolicy.nProcPerNode
    when: [{path: spec.nprocPerNode}]
    check: forbidden
    why: the operator refuses it beside spec.nprocPerNode
    source: pkg/webhooks/pytorch/pytorchjob_webhook.go
  - at: spec.elasticPolicy
    path: .minReplicas
    when: [{path: .metrics}]
    check: {atMost: "<.maxReplicas>"}
    why: the API server refuses the HorizontalPodAutoscaler that gets both
    source: pkg/controller.v1/pytorch/hpa.go
- group: kubeflow.org
  kind: TFJob
  plural: tfjobs
  versions: [v1]
  source: *pod
  leaveAlone: [spec.tfReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {path: spec.tfReplicaSpecs.*.template, type: podTemplate, complete: true, defaults: create}
  pods:
  - at: spec.tfReplicaSpecs.*
    spec: .template.spec
    replicas: .replicas
    defaultReplicas: 1
    labels: *labels
    labelsFrom: .template.metadata.labels
  constraints:
  - *name
  - path: metadata.name
    when: [{path: spec.tfReplicaSpecs.PS}]
    unless: [{path: spec.tfReplicaSpecs.Chief}, {path: spec.tfReplicaSpecs.(Master|Worker)}, {path: spec.tfReplicaSpecs.Worker.replicas, above: 10}, {path: spec.tfReplicaSpecs.Evaluator}]
    check: {name: {template: "<metadata.name>-ps-0", maxLength: 63}}
    why: *why
    source: *service
  - path: metadata.name
    when: [{path: spec.tfReplicaSpecs.Chief}]
    unless: [{path: spec.tfReplicaSpecs.(Master|Worker)}, {path: spec.tfReplicaSpecs.Worker.replicas, above: 10}, {path: spec.tfReplicaSpecs.Evaluator}]
    check: {name: {template: "<metadata.name>-chief-0", maxLength: 63}}
    why: *why
    source: *service
  - path: metadata.name
    when: [{path: spec.tfReplicaSpecs.(Master|Worker)}]
    unless: [{path: spec.tfReplicaSpecs.Worker.replicas, above: 10}, {path: spec.tfReplicaSpecs.Evaluator}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: *why
    source: *service
  - path: metadata.name
    when: [{path: spec.tfReplicaSpecs.Worker.replicas, above: 10}]
    unless: [{path: spec.tfReplicaSpecs.Evaluator}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - path: metadata.name
    when: [{path: spec.tfReplicaSpecs.Evaluator}, {path: spec.tfReplicaSpecs.Evaluator.replicas, default: 1, above: 0}]
    check: {name: {template: "<metadata.name>-evaluator-0", maxLength: 63}}
    why: *why
    source: *service
  - at: spec.tfReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: tensorflow}
    why: the operator finds the training container by that name
    source: pkg/webhooks/tensorflow/tfjob_webhook.go
  - path: spec.tfReplicaSpecs.*.restartPolicy
    check: {oneOf: [Always, OnFailure, Never, ExitCode]}
    why: the operator copies it into the pods
    source: *pod
  - at: spec.tfReplicaSpecs.*
    path: .template.spec.restartPolicy
    check: {oneOf: ["<.restartPolicy>"]}
    when: [{path: .restartPolicy, is: [Always, OnFailure, Never]}]
    severity: warn
    why: the operator overwrites it with the restartPolicy beside the template
    fix: remove it, and set that one
    source: *pod
  - path: spec.tfReplicaSpecs.Master
    when: [{path: spec.tfReplicaSpecs.Chief}]
    check: forbidden
    why: the operator refuses a job with both a Chief and a Master
    source: pkg/webhooks/tensorflow/tfjob_webhook.go
- group: kubeflow.org
  kind: XGBoostJob
  plural: xgboostjobs
  versions: [v1]
  source: *pod
  leaveAlone: [spec.xgbReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {path: spec.xgbReplicaSpecs.*.template, type: podTemplate, complete: true, defaults: create}
  pods:
  - at: spec.xgbReplicaSpecs.*
    spec: .template.spec
    replicas: .replicas
    defaultReplicas: 1
    labels: *labels
    labelsFrom: .template.metadata.labels
  constraints:
  - *name
  - path: metadata.name
    when: [{path: spec.xgbReplicaSpecs.(Master|Worker)}]
    unless: [{path: spec.xgbReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: *why
    source: *service
  - path: metadata.name
    when: [{path: spec.xgbReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - at: spec.xgbReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: xgboost}
    why: the operator finds the training container by that name
    source: pkg/webhooks/xgboost/xgboostjob_webhook.go
  - path: spec.xgbReplicaSpecs.*.restartPolicy
    check: {oneOf: [Always, OnFailure, Never, ExitCode]}
    why: the operator copies it into the pods
    source: *pod
  - at: spec.xgbReplicaSpecs.*
    path: .template.spec.restartPolicy
    check: {oneOf: ["<.restartPolicy>"]}
    when: [{path: .restartPolicy, is: [Always, OnFailure, Never]}]
    severity: warn
    why: the operator overwrites it with the restartPolicy beside the template
    fix: remove it, and set that one
    source: *pod
  - path: spec.xgbReplicaSpecs.Master.replicas
    check: {oneOf: [1]}
    why: the operator refuses any other number of masters
    source: pkg/webhooks/xgboost/xgboostjob_webhook.go
  - path: spec.xgbReplicaSpecs.Master
    check: required
    why: the operator refuses a job without a master
    source: pkg/webhooks/xgboost/xgboostjob_webhook.go
- group: kubeflow.org
  kind: PaddleJob
  plural: paddlejobs
  versions: [v1]
  source: *pod
  leaveAlone: [spec.paddleReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {path: spec.paddleReplicaSpecs.*.template, type: podTemplate, complete: true, defaults: create}
  pods:
  - at: spec.paddleReplicaSpecs.*
    spec: .template.spec
    replicas: .replicas
    defaultReplicas: 1
    labels: *labels
    labelsFrom: .template.metadata.labels
  constraints:
  - *name
  - path: metadata.name
    when: [{path: spec.paddleReplicaSpecs.(Master|Worker)}]
    unless: [{path: spec.paddleReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: *why
    source: *service
  - path: metadata.name
    when: [{path: spec.paddleReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - at: spec.paddleReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: paddle}
    why: the operator finds the training container by that name
    source: pkg/webhooks/paddlepaddle/paddlepaddle_webhook.go
  - path: spec.paddleReplicaSpecs.*.restartPolicy
    check: {oneOf: [Always, OnFailure, Never, ExitCode]}
    why: the operator copies it into the pods
    source: *pod
  - at: spec.paddleReplicaSpecs.*
    path: .template.spec.restartPolicy
    check: {oneOf: ["<.restartPolicy>"]}
    when: [{path: .restartPolicy, is: [Always, OnFailure, Never]}]
    severity: warn
    why: the operator overwrites it with the restartPolicy beside the template
    fix: remove it, and set that one
    source: *pod
- group: kubeflow.org
  kind: JAXJob
  plural: jaxjobs
  versions: [v1]
  source: *pod
  leaveAlone: [spec.jaxReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - {path: spec.jaxReplicaSpecs.*.template, type: podTemplate, complete: true, defaults: create}
  pods:
  - at: spec.jaxReplicaSpecs.*
    spec: .template.spec
    replicas: .replicas
    defaultReplicas: 1
    labels: *labels
    labelsFrom: .template.metadata.labels
  constraints:
  - *name
  - path: metadata.name
    when: [{path: spec.jaxReplicaSpecs.Worker}]
    unless: [{path: spec.jaxReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-0", maxLength: 63}}
    why: *why
    source: *service
  - path: metadata.name
    when: [{path: spec.jaxReplicaSpecs.Worker.replicas, above: 10}]
    check: {name: {template: "<metadata.name>-worker-10", maxLength: 63}}
    why: *why
    source: *service
  - at: spec.jaxReplicaSpecs.*
    path: .template.spec.containers[].name
    check: {includes: jax}
    why: the operator finds the training container by that name
    source: pkg/webhooks/jax/jaxjob_webhook.go
  - path: spec.jaxReplicaSpecs.*.restartPolicy
    check: {oneOf: [Always, OnFailure, Never, ExitCode]}
    why: the operator copies it into the pods
    source: *pod
  - at: spec.jaxReplicaSpecs.*
    path: .template.spec.restartPolicy
    check: {oneOf: ["<.restartPolicy>"]}
    when: [{path: .restartPolicy, is: [Always, OnFailure, Never]}]
    severity: warn
    why: the operator overwrites it with the restartPolicy beside the template
    fix: remove it, and set that one
    source: *pod
- group: kubeflow.org
  kind: MPIJob
  plural: mpijobs
  versions: [v1]
  source: &mpi pkg/controller.v1/mpi/mpijob_controller.go
  leaveAlone: [spec.mpiReplicaSpecs.*.template.spec.restartPolicy]
  sites:
  - path: spec.mpiReplicaSpecs.*.template
    type: podTemplate
    complete: true
    defaults: create
    supplies: {volumes: [mpi-job-config, mpi-job-kubectl]}
  pods:
  - {at: spec.mpiReplicaSpecs.Launcher, spec: .template.spec, makesServiceAccount: true}
  - {at: spec.mpiReplicaSpecs.Worker, spec: .template.spec, replicas: .replicas}
  constraints:
  - path: metadata.name
    check: {name: {maxLength: 63}}
    why: the operator puts the name in a label on each pod
    source: *mpi
  - path: spec.mpiReplicaSpecs.Launcher
    check: required
    why: the operator refuses a job without a launcher
    source: &validation pkg/apis/kubeflow.org/v1/mpi_validation.go
  - path: spec.mpiReplicaSpecs.Launcher.replicas
    check: {oneOf: [1]}
    why: the operator refuses any other number of launchers
    source: *validation
  - path: spec.mpiReplicaSpecs.(Master|Chief|PS|worker|Workers)
    check: forbidden
    why: the operator refuses every role but Launcher and Worker
    fix: use one of those two
    source: *validation
  - path: spec.mpiReplicaSpecs.*.restartPolicy
    check: {oneOf: [Always, OnFailure, Never, ExitCode]}
    why: the operator copies it into the pods
    source: *mpi
operator:
  newest: 1.9.4
  images: [kubeflow/training-operator, training-v1/training-operator, training/training-operator]
  source: manifests/overlays/standalone/kustomization.yaml
  watch: {variables: [KUBEFLOW_NAMESPACE], flags: [namespace], whenUnset: all, source: cmd/training-operator.v1/main.go}
