- good:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    metadata: {name: demo, namespace: shop}
    spec: {runtimeRef: {name: torch}, trainer: {numNodes: 2}}
  edits:
  - {set: {spec: {runtimeRef: {kind: Runtime}}}, finds: deny spec.runtimeRef.kind operator-refuses-value}
  - {set: {spec: {trainer: {numNodes: 0}}}, finds: warn spec.trainer.numNodes operator-refuses-value}
  - {set: {spec: {trainer: {numProcPerNode: 0}}}, finds: warn spec.trainer.numProcPerNode operator-refuses-value}
  - {set: {spec: {trainer: {numProcPerNode: auto}}}}
  - {set: {spec: {trainer: {resourcesPerNode: {requests: {nvidia.com/gpu: 1}}}}}, finds: "warn spec.trainer.resourcesPerNode.requests[nvidia.com/gpu] invalid-extended-resource"}
  - {set: {spec: {podSpecOverrides: [{targetJobs: [{name: node}], containers: [{name: node, volumeMounts: [{name: data, mountPath: /data}]}]}]}}}
  - {set: {spec: {podTemplateOverrides: [{targetJobs: [{name: node}], spec: {nodeSelector: {pool: gpu}}}]}}, cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}}], finds: "warn spec.podTemplateOverrides[0].spec.nodeSelector.pool no-node-fits"}
  - {set: {spec: {podTemplateOverrides: [{targetJobs: [{name: node}], spec: {nodeSelector: {pool: gpu}}}]}}, cluster: [{apiVersion: v1, kind: Node, metadata: {name: a, labels: {pool: gpu}}, spec: {taints: [{key: gpu, effect: NoSchedule}]}}]}
- good:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainingRuntime
    metadata: {name: torch, namespace: shop}
    spec:
      mlPolicy: {numNodes: 1, torch: {}}
      template:
        spec:
          replicatedJobs:
          - &node
            name: node
            template: &job
              metadata: &trainer {labels: {trainer.kubeflow.org/trainjob-ancestor-step: trainer}}
              spec: {template: &pod {spec: {containers: [{name: node, image: train}]}}}
  edits:
  - {set: {spec: {template: {spec: {replicatedJobs: [{name: node, replicas: 2, template: *job}]}}}}, finds: "deny spec.template.spec.replicatedJobs[0].replicas operator-refuses-value"}
  - {set: {spec: {template: {spec: {replicatedJobs: [{name: node, template: {metadata: *trainer, spec: {parallelism: 4, template: *pod}}}]}}}}, finds: "warn spec.template.spec.replicatedJobs[0].template.spec.parallelism operator-refuses-value"}
  - {set: {spec: {template: {spec: {replicatedJobs: [{name: node, dependsOn: [{name: fetch, status: Complete}], template: *job}]}}}}, finds: "deny spec.template.spec.replicatedJobs[0].dependsOn[0].name operator-refuses-value"}
  - {set: {spec: {template: {spec: {replicatedJobs: [{name: fetch, template: {metadata: {labels: {trainer.kubeflow.org/trainjob-ancestor-step: model-initializer}}, spec: {template: *pod}}}, *node]}}}}, finds: "deny spec.template.spec.replicatedJobs[0].template.spec.template.spec.containers[0].name operator-requires-field"}
  - set: {spec: {template: {spec: {replicatedJobs: [{name: node, template: {metadata: *trainer, spec: {template: {spec: {containers: [{name: main, image: train}]}}}}}]}}}}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: trainer, namespace: kubeflow}, spec: {template: {spec: {containers: [{name: manager, image: "trainer-controller-manager:v2.0.1"}]}}}}]
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: trainer, namespace: kubeflow}
    spec: {template: {spec: {containers: [{name: manager, image: "trainer-controller-manager:v2.3.0", args: [--config=/config.yaml]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "trainer-controller-manager:v2.0.1", args: [--config=/config.yaml]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
- good: {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, metadata: {name: tune, namespace: lab}, spec: {runtimeRef: {name: torch}}}
  edits:
  - set: {}
    cluster: &runtimes
    - {apiVersion: trainer.kubeflow.org/v1alpha1, kind: ClusterTrainingRuntime, metadata: {name: torch}, spec: {}}
    - {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainingRuntime, metadata: {name: ours, namespace: lab}, spec: {}}
  - {set: {spec: {runtimeRef: {name: ours}}}, cluster: *runtimes, finds: warn spec.runtimeRef.name missing-reference}
  - {set: {spec: {runtimeRef: {name: ours, kind: TrainingRuntime}}}, cluster: *runtimes}
