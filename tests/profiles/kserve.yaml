- good:
    apiVersion: serving.kserve.io/v1beta1
    kind: InferenceService
    metadata: {name: demo, namespace: shop}
    spec: {predictor: {model: {modelFormat: {name: sklearn}, storageUri: "s3://models/demo"}}}
  edits:
  - {set: {spec: {predictor: {model: {resources: {requests: {memory: 6Gi}}}}}}, finds: warn spec.predictor.model.resources.requests.memory operator-refuses-value}
  - {set: {spec: {predictor: {model: {resources: {limits: {cpu: 500m}}}}}}, finds: warn spec.predictor.model.resources.limits.cpu operator-refuses-value}
  - {set: {spec: {predictor: {model: null, containers: [{name: server, image: server, resources: {requests: {cpu: 2}}}]}}}, finds: "warn spec.predictor.containers[0].resources.requests.cpu operator-refuses-value"}
  - {set: {spec: {predictor: {containers: [{name: helper, image: helper, resources: {requests: {cpu: 2}}}]}}}}
  - {set: {spec: {transformer: {containers: [{name: my_step, image: step}]}}}, finds: "warn spec.transformer.containers[0].name invalid-container"}
  - {set: {spec: {predictor: {minReplicas: 3, maxReplicas: 2}}}, finds: deny spec.predictor.minReplicas operator-refuses-value}
  - {set: {metadata: {name: 7b-model}}, finds: deny metadata.name invalid-name}
  - {set: {spec: {predictor: {model: {ports: [{name: grpc, containerPort: 9000}]}}}}, finds: "warn spec.predictor.model.ports[0].name operator-refuses-value"}
  - {set: {spec: {predictor: {model: {ports: &two [{containerPort: 9090}, {containerPort: 8080}]}}}}, finds: ["warn spec.predictor.model.ports[0].containerPort operator-refuses-value", "warn spec.predictor.model.ports[1] operator-refuses-value"]}
  - {set: {metadata: &standard {annotations: {serving.kserve.io/deploymentMode: Standard}}, spec: {predictor: {model: {ports: *two}}}}}
  - {set: {spec: {predictor: {model: {env: [{name: PORT, value: "80"}]}}}}, finds: "warn spec.predictor.model.env[0].name operator-refuses-value"}
  - {set: {metadata: *standard, spec: {predictor: {scaleMetric: rps}}}, finds: warn spec.predictor.scaleMetric operator-refuses-value}
  - {set: {metadata: {annotations: {serving.kserve.io/targetUtilizationPercentage: "60"}}}, finds: "warn metadata.annotations[serving.kserve.io/targetUtilizationPercentage] ignored-field"}
  - {set: {spec: {predictor: {model: {storage: {path: demo}}}}}, finds: deny spec.predictor.model.storage.path operator-refuses-value}
  - {set: {spec: {predictor: {model: {storageUri: "gcs://models/demo"}}}}, finds: warn spec.predictor.model.storageUri operator-refuses-value}
  - {set: {spec: {predictor: {model: {volumeMounts: [{name: data, mountPath: /mnt/models}]}}}}, finds: "warn spec.predictor.model.volumeMounts[0].mountPath operator-refuses-value"}
- good:
    apiVersion: serving.kserve.io/v1alpha1
    kind: ServingRuntime
    metadata: {name: demo, namespace: shop}
    spec: {containers: [{name: kserve-container, image: server}]}
  edits:
  - {set: {spec: {containers: [{name: server, image: server}]}}, finds: "warn spec.containers[0].name operator-requires-field"}
- good:
    apiVersion: serving.kserve.io/v1alpha1
    kind: InferenceGraph
    metadata: {name: demo, namespace: shop}
    spec: {nodes: {root: {routerType: Sequence, steps: [{nodeName: last}]}, last: {routerType: Sequence, steps: [{serviceName: demo}]}}}
  edits:
  - {set: {spec: {nodes: {last: null}}}, finds: "deny spec.nodes.root.steps[0].nodeName operator-refuses-value"}
- good:
    apiVersion: serving.kserve.io/v1alpha1
    kind: ClusterStorageContainer
    metadata: {name: demo}
    spec: {container: {name: storage-initializer, image: fetch}, supportedUriFormats: [{prefix: "demo://"}]}
  edits:
  - {set: {spec: {container: {name: fetch}}}, finds: warn spec.container.name operator-refuses-value}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: kserve, namespace: kserve}
    spec: {template: {spec: {containers: [{name: manager, image: "kserve-controller:v0.20.0", args: [--metrics-addr, ":8080", --leader-elect]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "kserve-controller:v0.8.0", args: [--leader-elect]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
- good: &iris {apiVersion: serving.kserve.io/v1beta1, kind: InferenceService, metadata: {name: iris, namespace: models}, spec: {predictor: {model: {modelFormat: {name: sklearn}, runtime: trees, storageUri: "s3://models/iris"}}}}
  edits:
  - set: {}
    cluster: &runtimes
    - {apiVersion: serving.kserve.io/v1alpha1, kind: ClusterServingRuntime, metadata: {name: trees}, spec: {}}
    - {apiVersion: serving.kserve.io/v1alpha1, kind: ServingRuntime, metadata: {name: retired, namespace: models}, spec: {disabled: true}}
  - {set: {spec: {predictor: {model: {runtime: forests}}}}, cluster: *runtimes, finds: warn spec.predictor.model.runtime missing-reference}
  - {set: {spec: {predictor: {model: {runtime: retired}}}}, cluster: *runtimes, finds: warn spec.predictor.model.runtime reference-mismatch}
- good: {apiVersion: serving.kserve.io/v1alpha1, kind: InferenceGraph, metadata: {name: flow, namespace: models}, spec: {nodes: {root: {routerType: Sequence, steps: [{serviceName: iris}]}}}}
  edits:
  - {set: {}, cluster: [*iris]}
  - {set: {spec: {nodes: {root: {steps: [{serviceName: roses}]}}}}, cluster: [*iris], finds: "warn spec.nodes.root.steps[0].serviceName missing-reference"}
