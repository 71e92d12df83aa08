name: kserve
title: KServe
upstream: {repo: kserve/kserve, tag: v0.20.0}
kinds:
- group: serving.kserve.io
  kind: InferenceService
  plural: inferenceservices
  versions: [v1beta1]
  source: pkg/controller/v1beta1/inferenceservice/components/predictor.go, pkg/controller/v1beta1/inferenceservice/utils/utils.go
  # All is merged over a serving runtime or KServe's own defaults, whose requests an added limit could fall under.
  sites:
  - {path: [spec.(predictor|transformer|explainer), spec.predictor.workerSpec], type: podSpec, inline: true, defaults: never}
  - path: &models
    - spec.predictor.(model|sklearn|xgboost|tensorflow|pytorch|triton|onnx|huggingface|pmml|lightgbm|paddle)
    type: container
    inline: true
    defaults: never
  - {path: spec.explainer.art, type: container, inline: true, defaults: never}
  - {path: spec.(predictor|transformer|explainer).labels, type: labels}
  - {path: spec.(predictor|transformer|explainer).annotations, type: annotations}
  pods:
  - at: spec.(predictor|transformer|explainer)
    unless: &mesh [{path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [ModelMesh]}]
    spec: .
    replicas: .minReplicas
    labels: {serving.kserve.io/inferenceservice: "<metadata.name>"}
    labelsFrom: [metadata.labels, .labels]
  constraints:
  - path: metadata.name
    unless: [{path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [ModelMesh, Standard, RawDeployment]}]
    check: {name: {template: "<metadata.name>-predictor", format: serviceName}}
    why: the predictor's Service is named after it
    source: &constants pkg/constants/constants.go
  - path: metadata.name
    when: [&standard {path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [Standard, RawDeployment]}]
    unless: [{path: spec.transformer}]
    check: {name: {template: "isvc.<metadata.name>-predictor", maxLength: 63}}
    why: the predictor's pods get the label app=isvc.NAME-predictor
    source: &deployment pkg/controller/v1beta1/inferenceservice/reconcilers/deployment/deployment_reconciler.go
  - path: metadata.name
    when: [*standard, {path: spec.transformer}]
    check: {name: {template: "isvc.<metadata.name>-transformer", maxLength: 63}}
    why: the transformer's pods get the label app=isvc.NAME-transformer
    source: *deployment
  - path: metadata.name
    when: [{path: spec.transformer}]
    unless: [{path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [ModelMesh, Standard, RawDeployment]}]
    check: {name: {template: "<metadata.name>-transformer", maxLength: 63}}
    why: the transformer's Service is named after it
    source: *constants
  - path: metadata.name
    when: [*standard]
    check: {name: {template: "<metadata.name>-predictor-<metadata.namespace>", maxLength: 63}}
    severity: warn
    why: with the stock domainTemplate, NAME-predictor-NAMESPACE must fit one part of a host name
    source: pkg/controller/v1beta1/inferenceservice/reconcilers/ingress/domain.go, config/configmap/inferenceservice.yaml
  - at: *models
    path: .resources.requests.memory
    unless: [{path: .resources.limits.memory}, &mode {path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [ModelMesh]}, &workers {path: spec.predictor.workerSpec}]
    when: &stock [{path: spec.predictor.model.runtime, default: kserve-, is: ["kserve-*"]}]
    check: {atMost: 2Gi}
    severity: warn
    why: with no limit here the serving runtime's applies, which is 2Gi in the stock runtimes
    fix: &limit set a limit of at least the request
    source: &runtimes pkg/controller/v1beta1/inferenceservice/utils/utils.go, config/runtimes/kserve-sklearnserver.yaml
  - at: *models
    path: .resources.requests.cpu
    unless: [{path: .resources.limits.cpu}, *mode, *workers]
    when: *stock
    check: {atMost: 1}
    severity: warn
    why: with no limit here the serving runtime's applies, which is 1 in the stock runtimes
    fix: *limit
    source: *runtimes
  - at: *models
    path: .resources.limits.memory
    unless: [{path: .resources.requests.memory}, *mode, *workers]
    when: *stock
    check: {atLeast: 2Gi}
    severity: warn
    why: with no request here the serving runtime's applies, which is 2Gi in the stock runtimes
    fix: &request set a request of at most the limit
    source: *runtimes
  - at: *models
    path: .resources.limits.cpu
    unless: [{path: .resources.requests.cpu}, *mode, *workers]
    when: *stock
    check: {atLeast: 1}
    severity: warn
    why: with no request here the serving runtime's applies, which is 1 in the stock runtimes
    fix: *request
    source: *runtimes
  - at: &custom ["spec.predictor.containers[name=kserve-container]", "spec.(transformer|explainer).containers[0]"]
    path: .resources.requests.memory
    unless: [{path: .resources.limits.memory}]
    check: {atMost: 2Gi}
    severity: warn
    why: KServe adds a limit, which is 2Gi as installed
    fix: *limit
    source: &defaults pkg/apis/serving/v1beta1/inference_service_defaults.go, config/configmap/inferenceservice.yaml
  - at: *custom
    path: .resources.requests.cpu
    unless: [{path: .resources.limits.cpu}]
    check: {atMost: 1}
    severity: warn
    why: KServe adds a limit, which is 1 as installed
    fix: *limit
    source: *defaults
  - at: *custom
    path: .resources.limits.memory
    unless: [{path: .resources.requests.memory}]
    check: {atLeast: 2Gi}
    severity: warn
    why: KServe adds a request, which is 2Gi as installed
    fix: *request
    source: *defaults
  - at: *custom
    path: .resources.limits.cpu
    unless: [{path: .resources.requests.cpu}]
    check: {atLeast: 1}
    severity: warn
    why: KServe adds a request, which is 1 as installed
    fix: *request
    source: *defaults
  - at: *models
    path: .name
    unless: *mesh
    check: {oneOf: [kserve-container]}
    severity: warn
    why: it renames the container that KServe looks for, and newer webhooks refuse it
    fix: remove it
    source: pkg/apis/serving/v1beta1/inference_service_validation.go
  - at: spec.(predictor|transformer|explainer)
    path: .minReplicas
    when: [{path: .maxReplicas, above: 0}]
    unless: *mesh
    check: {atMost: "<.maxReplicas>"}
    why: KServe refuses a minimum above maxReplicas
    source: pkg/apis/serving/v1beta1/component.go
  - path: spec.(predictor|transformer|explainer).minReplicas
    when: [*standard, {path: "metadata.annotations[serving.kserve.io/autoscalerClass]", default: hpa, is: [hpa]}]
    check: {atLeast: 1}
    severity: warn
    why: without Knative or KEDA nothing scales to zero, and KServe keeps one replica
    source: pkg/controller/v1beta1/inferenceservice/reconcilers/hpa/hpa_reconciler.go
  - path: spec.(predictor|transformer|explainer).canaryTrafficPercent
    when: [*standard]
    check: ignored
    severity: warn
    why: only the Knative deployment mode splits traffic by it
    source: pkg/controller/v1beta1/inferenceservice/reconcilers/knative/ksvc_reconciler.go
- group: serving.kserve.io
  kind: ServingRuntime
  plural: servingruntimes
  versions: [v1alpha1]
  source: &merge pkg/controller/v1beta1/inferenceservice/utils/utils.go
  # An InferenceService is merged over it, and an added limit could fall under that one's request.
  sites: &runtimeSites
  - {path: [spec, spec.workerSpec], type: podSpec, inline: true, defaults: never}
  constraints: &runtimeConstraints
  - path: spec.containers[].name
    unless: [{path: spec.multiModel, is: [true]}]
    check: {includes: kserve-container}
    severity: warn
    why: KServe merges a predictor into the container of that name, and fails without one
    source: *merge
- group: serving.kserve.io
  kind: ClusterServingRuntime
  plural: clusterservingruntimes
  versions: [v1alpha1]
  source: *merge
  sites: *runtimeSites
  constraints: *runtimeConstraints
operator:
  newest: 0.20.0
  images: [kserve-controller]
  source: config/default/manager_image_patch.yaml
