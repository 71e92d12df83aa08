name: kserve
title: KServe
upstream: {repo: kserve/kserve, tag: v0.20.0}

conditions:
  standard: {path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [Standard, RawDeployment]}
  mode: {path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [ModelMesh]}
  workers: {path: spec.predictor.workerSpec}
  built-in: {path: .(model|sklearn|xgboost|tensorflow|pytorch|triton|onnx|huggingface|pmml|lightgbm|paddle|art)}
kinds:
- group: serving.kserve.io
  kind: InferenceService
  plural: inferenceservices
  versions: [v1beta1]
  source: pkg/controller/v1beta1/inferenceservice/components/predictor.go, pkg/controller/v1beta1/inferenceservice/utils/utils.go
  sites:
  - {path: [spec.(predictor|transformer|explainer), spec.predictor.workerSpec], type: podSpec, inline: true, defaults: never}
  - {path: &models spec.predictor.(model|sklearn|xgboost|tensorflow|pytorch|triton|onnx|huggingface|pmml|lightgbm|paddle), type: container, inline: true, defaults: never, when: [mode]}
  - {path: *models, type: container, inline: true, defaults: never, withheld: &merged a new limit could fall under the request that the runtime or KServe adds}
  # KServe's webhook may rename the first container.
  - {path: "spec.(predictor|transformer|explainer).containers[0]", type: container, defaults: never, withheld: *merged, soften: [invalid-container]}
  - {path: spec.explainer.art, type: container, inline: true, defaults: never, withheld: *merged}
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
  - id: name-fits-without-model-mesh
    path: metadata.name
    unless: [{path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [ModelMesh, Standard, RawDeployment]}]
    check: {name: {template: "<metadata.name>-predictor", format: dns1035Label}}
    why: the predictor's Service is named after it
    source: pkg/constants/constants.go, pkg/apis/serving/v1beta1/inference_service_validation.go
  - id: name-fits-with-standard
    path: metadata.name
    when: [standard]
    unless: [{path: spec.transformer}]
    check: {name: {template: "isvc.<metadata.name>-predictor", maxLength: 63}}
    why: the predictor's pods get the label app=isvc.NAME-predictor
    source: &deployment pkg/controller/v1beta1/inferenceservice/reconcilers/deployment/deployment_reconciler.go
  - id: name-fits-with-standard-2
    path: metadata.name
    when: [standard, {path: spec.transformer}]
    check: {name: {template: "isvc.<metadata.name>-transformer", maxLength: 63}}
    why: the transformer's pods get the label app=isvc.NAME-transformer
    source: *deployment
  - id: name-fits-with-transformer
    path: metadata.name
    when: [{path: spec.transformer}]
    unless: [{path: "metadata.annotations[serving.kserve.io/deploymentMode]", is: [ModelMesh, Standard, RawDeployment]}]
    check: {name: {template: "<metadata.name>-transformer", maxLength: 63}}
    why: the transformer's Service is named after it
    source: pkg/constants/constants.go
  - id: name-fits-with-standard-3
    path: metadata.name
    when: [standard]
    check: {name: {template: "<metadata.name>-predictor-<metadata.namespace>", maxLength: 63}}
    severity: warn
    why: with the stock domainTemplate, NAME-predictor-NAMESPACE must fit one part of a host name
    source: pkg/controller/v1beta1/inferenceservice/reconcilers/ingress/domain.go, config/configmap/inferenceservice.yaml
  - &stock-runtime
    id: memory-maximum-with-kserve
    at: *models
    path: .resources.requests.memory
    unless: [{path: .resources.limits.memory}, mode, workers]
    when: [{path: spec.predictor.model.runtime, default: kserve-, is: ["kserve-*"]}]
    check: {atMost: 2Gi}
    severity: warn
    why: with no limit here the serving runtime's applies, which is 2Gi in the stock runtimes
    fix: &limit set a limit of at least the request
    source: pkg/controller/v1beta1/inferenceservice/utils/utils.go, config/runtimes/kserve-sklearnserver.yaml
  - id: cpu-maximum-with-kserve
    <<: *stock-runtime
    path: .resources.requests.cpu
    unless: [{path: .resources.limits.cpu}, mode, workers]
    check: {atMost: 1}
    why: with no limit here the serving runtime's applies, which is 1 in the stock runtimes
  - id: memory-minimum-with-kserve
    <<: *stock-runtime
    path: .resources.limits.memory
    unless: [{path: .resources.requests.memory}, mode, workers]
    check: {atLeast: 2Gi}
    why: with no request here the serving runtime's applies, which is 2Gi in the stock runtimes
    fix: &request set a request of at most the limit
  - id: cpu-minimum-with-kserve
    <<: *stock-runtime
    path: .resources.limits.cpu
    unless: [{path: .resources.requests.cpu}, mode, workers]
    check: {atLeast: 1}
    why: with no request here the serving runtime's applies, which is 1 in the stock runtimes
    fix: *request
  - &custom
    id: memory-maximum-without-memory
    at: spec.(predictor|transformer|explainer)
    path: .containers[0].resources.requests.memory
    unless: [{path: ".containers[0].resources.limits.memory"}, built-in]
    check: {atMost: 2Gi}
    why: KServe adds a limit, which is 2Gi as installed
    severity: warn
    fix: *limit
    source: pkg/apis/serving/v1beta1/inference_service_defaults.go, config/configmap/inferenceservice.yaml
  - id: cpu-maximum-without-cpu
    <<: *custom
    path: .containers[0].resources.requests.cpu
    unless: [{path: ".containers[0].resources.limits.cpu"}, built-in]
    check: {atMost: 1}
    why: KServe adds a limit, which is 1 as installed
  - id: memory-minimum-without-memory
    <<: *custom
    path: .containers[0].resources.limits.memory
    unless: [{path: ".containers[0].resources.requests.memory"}, built-in]
    check: {atLeast: 2Gi}
    why: KServe adds a request, which is 2Gi as installed
    fix: *request
  - id: cpu-minimum-without-cpu
    <<: *custom
    path: .containers[0].resources.limits.cpu
    unless: [{path: ".containers[0].resources.requests.cpu"}, built-in]
    check: {atLeast: 1}
    why: KServe adds a request, which is 1 as installed
    fix: *request
  - id: model-name-allowed
    at: *models
    path: .name
    unless: *mesh
    check: {oneOf: [kserve-container]}
    severity: warn
    why: it renames the container that KServe looks for, and newer webhooks refuse it
    fix: remove it
    source: pkg/apis/serving/v1beta1/inference_service_validation.go
  - id: min-replicas-maximum
    at: spec.(predictor|transformer|explainer)
    path: .minReplicas
    when: [{path: .maxReplicas, above: 0}]
    unless: *mesh
    check: {atMost: "<.maxReplicas>"}
    why: KServe refuses a minimum above maxReplicas
    source: pkg/apis/serving/v1beta1/component.go
  - id: min-replicas-minimum
    path: spec.(predictor|transformer|explainer).minReplicas
    when: [standard, {path: "metadata.annotations[serving.kserve.io/autoscalerClass]", default: hpa, is: [hpa]}]
    check: {atLeast: 1}
    severity: warn
    why: without Knative or KEDA nothing scales to zero, and KServe keeps one replica
    source: pkg/controller/v1beta1/inferenceservice/reconcilers/hpa/hpa_reconciler.go
  - id: canary-traffic-percent-ignored
    path: spec.(predictor|transformer|explainer).canaryTrafficPercent
    when: [standard]
    check: ignored
    severity: warn
    why: only the Knative deployment mode splits traffic by it
    source: pkg/controller/v1beta1/inferenceservice/reconcilers/knative/ksvc_reconciler.go
  - id: scale-metric-refused
    path: spec.(predictor|transformer|explainer).scaleMetric
    when: [standard]
    check: {noneOf: [concurrency, rps]}
    severity: warn
    why: only the Knative deployment mode scales on it
    fix: use cpu or memory
    source: &hpa pkg/controller/v1beta1/inferenceservice/reconcilers/hpa/hpa_reconciler.go
  - id: target-utilization-percentage-ignored
    path: metadata.annotations[serving.kserve.io/targetUtilizationPercentage]
    unless: *mesh
    check: ignored
    releases: ">=0.15.0"
    severity: warn
    why: KServe no longer reads this annotation
    fix: set scaleTarget in the predictor
    source: *hpa
  # Only warnings, since the cluster's default mode may be another.
  - &knative
    id: ports-name-allowed
    at: [*models, "spec.(predictor|transformer|explainer).containers[0]"]
    unless: [standard, mode]
    path: .ports[0].name
    check: {oneOf: [h2c, http1]}
    severity: warn
    why: in the Knative deployment mode a port may have no other name
    source: knative/serving:pkg/apis/serving/k8s_validation.go@01a70b23a069
  - {id: ports-forbidden, <<: *knative, path: ".ports[1]", check: forbidden, why: in the Knative deployment mode a pod may list only one port}
  - {id: container-port-refused, <<: *knative, path: ".ports[0].containerPort", check: {noneOf: [8012, 8013, 8022, 9090, 9091]}, why: in the Knative deployment mode its proxy takes this port}
  - {id: env-name-refused, <<: *knative, path: ".env[].name", check: {noneOf: [PORT, K_SERVICE, K_CONFIGURATION, K_REVISION]}, why: in the Knative deployment mode this variable is reserved, fix: remove it}
  - id: storage-path-forbidden
    at: *models
    path: .storage.path
    when: [{path: .storageUri}]
    unless: *mesh
    check: forbidden
    why: KServe refuses it beside storageUri, and deploys nothing
    source: pkg/controller/v1beta1/inferenceservice/components/predictor.go
  - id: storage-uri-refused
    at: *models
    path: .storageUri
    check: {noneOf: ["gcs://*", "s3a://*", "S3://*", "minio://*", "nfs://*"]}
    severity: warn
    why: KServe refuses this scheme unless a ClusterStorageContainer takes it
    fix: use one such as s3://, gs://, pvc://, hf:// or oci://
    source: pkg/controller/v1beta1/inferenceservice/utils/utils.go
  - id: mount-path-refused
    at: *models
    path: .volumeMounts[].mountPath
    when: [{path: .storageUri, is: ["s3://*", "gs://*", "pvc://*", "hf://*", "http*"]}]
    unless: [{path: ".volumeMounts[].name", is: [kserve-provision-location, kserve-pvc-source]}, mode]
    check: {noneOf: [/mnt/models]}
    severity: warn
    why: KServe mounts the model there, and a container can't have two mounts at one path
    source: &injector pkg/webhook/admission/pod/storage_initializer_injector.go
  references:
  - id: runtime
    path: spec.predictor.model.runtime
    to: [ServingRuntime, ClusterServingRuntime]
    requires: [{path: $target.spec.disabled, default: false, is: [false]}]
    why: it is disabled
    fix: enable it, or name another
    source: pkg/controller/v1beta1/inferenceservice/components/predictor.go
  makes:
  # They also get the runtime's labels.
  - {id: services, unless: [mode], kind: Service, names: [<metadata.name>, <metadata.name>-predictor*, <metadata.name>-transformer*, <metadata.name>-explainer*], source: pkg/constants/constants.go}
- group: serving.kserve.io
  kind: ServingRuntime
  plural: servingruntimes
  versions: [v1alpha1]
  source: &merge pkg/controller/v1beta1/inferenceservice/utils/utils.go
  # An InferenceService is merged over it, and an added limit could fall under that one's request.
  sites: &runtimeSites [{path: [spec, spec.workerSpec], type: podSpec, inline: true, defaults: never}]
  constraints: &runtimeConstraints
  - id: containers-name-required
    path: spec.containers[].name
    unless: [{path: spec.multiModel, is: [true]}]
    check: {includes: kserve-container}
    severity: warn
    why: KServe merges a predictor into the container of that name, and fails without one
    source: *merge
- group: serving.kserve.io
  kind: ClusterServingRuntime
  clusterScoped: true
  plural: clusterservingruntimes
  versions: [v1alpha1]
  source: *merge
  sites: *runtimeSites
  constraints: *runtimeConstraints
- group: serving.kserve.io
  kind: InferenceGraph
  plural: inferencegraphs
  versions: [v1alpha1]
  source: pkg/controller/v1alpha1/inferencegraph/knative_reconciler.go
  sites: [{path: spec.resources, type: resources, complete: true, defaults: never, withheld: any entry switches off KServe's own amounts}]
  constraints:
  - id: node-name-defined
    path: spec.nodes.*.steps[].nodeName
    check: {keyOf: spec.nodes}
    why: the router sends the request on to the node of that name
    source: cmd/router/main.go
  references:
  - {id: step-service, path: "spec.nodes.*.steps[].serviceName", to: InferenceService, source: pkg/controller/v1alpha1/inferencegraph/controller.go}
  makes:
  - {id: graph-service, kind: Service, names: [<metadata.name>], source: pkg/controller/v1alpha1/inferencegraph/knative_reconciler.go}
- group: serving.kserve.io
  kind: ClusterStorageContainer
  clusterScoped: true
  plural: clusterstoragecontainers
  versions: [v1alpha1]
  source: *injector
  sites: [{path: spec.container, type: container, defaults: never}]
  constraints:
  - id: container-name-allowed
    path: spec.container.name
    when: [{path: spec.workloadType, default: initContainer, is: [initContainer]}]
    check: {oneOf: [storage-initializer]}
    severity: warn
    why: KServe knows its init container by that name, and may add one with another name twice
    source: *injector
operator:
  newest: 0.20.0
  images: [kserve-controller]
  source: config/default/manager_image_patch.yaml
  # Only a warning, since autoscaling/v2beta2 is needed only without Knative.
  kubernetes: [{releases: "<0.11.0", max: "1.25", source: pkg/controller/v1beta1/inferenceservice/reconcilers/hpa/hpa_reconciler.go@v0.10.2}]
  flags: {parser: go, known: [{name: leader-elect, boolean: true, releases: ">=0.9.0"}, {name: webhook-port, releases: ">=0.10.0"}, {name: health-probe-addr, releases: ">=0.12.0"}], source: cmd/manager/main.go}
