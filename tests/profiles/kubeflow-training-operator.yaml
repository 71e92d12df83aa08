- good:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    metadata: {name: demo, namespace: shop}
    spec:
      pytorchReplicaSpecs:
        Master: &torch {replicas: 1, template: {spec: {containers: [{name: pytorch, image: train}]}}}
        Worker: *torch
  edits:
  - {set: {metadata: {name: 7b-model}}, finds: deny metadata.name invalid-name}
  - {set: {spec: {pytorchReplicaSpecs: {Launcher: *torch}}}, finds: deny spec.pytorchReplicaSpecs.Launcher operator-refuses-value}
  - {set: {spec: {pytorchReplicaSpecs: {Worker: null, worker: *torch}}}}
  - {set: {spec: {pytorchReplicaSpecs: {Worker: {template: {spec: {containers: [{name: pytorch, image: train, volumeMounts: [{name: data, mountPath: /data}]}]}}}}}}, finds: "warn spec.pytorchReplicaSpecs.Worker.template.spec.containers[0].volumeMounts[0].name volume-not-found"}
  - {set: {spec: {pytorchReplicaSpecs: {Master: {template: {spec: {containers: [{name: pytorch, image: train, ports: [{containerPort: 6006}]}]}}}}}}, finds: "deny spec.pytorchReplicaSpecs.Master.template.spec.containers[0].ports[0].name operator-requires-field"}
  - {set: {spec: {pytorchReplicaSpecs: {Worker: {template: {spec: {restartPolicy: Never}}}}}}, finds: warn spec.pytorchReplicaSpecs.Worker.template.spec.restartPolicy operator-refuses-value}
  - {set: {spec: {pytorchReplicaSpecs: {Worker: {replicas: 0}}}}, finds: warn spec.pytorchReplicaSpecs.Worker.replicas operator-refuses-value}
  - {set: {spec: {elasticPolicy: {minReplicas: 2, maxReplicas: 4}, pytorchReplicaSpecs: {Master: null}}}, finds: warn spec.pytorchReplicaSpecs.Worker.replicas operator-refuses-value}
  - {set: {spec: {runPolicy: {backoffLimit: 3}}}}
  - {set: {spec: {runPolicy: {cleanPodPolicy: none}}}, finds: warn spec.runPolicy.cleanPodPolicy operator-refuses-value}
  - {stored: {}, set: {spec: {pytorchReplicaSpecs: {Worker: {template: {spec: {containers: [{name: pytorch, image: other}]}}}}}}, finds: warn spec.pytorchReplicaSpecs.Worker.template.spec.containers immutable-field}
  - {set: {}, cluster: [{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}], finds: ["warn spec.pytorchReplicaSpecs.Worker pod-security-refuses", "warn spec.pytorchReplicaSpecs.Master.template.spec.containers[0].securityContext pod-security-refuses", "warn spec.pytorchReplicaSpecs.Worker.template.spec.containers[0].securityContext pod-security-refuses"]}
- good:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    metadata: {name: demo, namespace: shop}
    spec: {tfReplicaSpecs: {Worker: &flow {replicas: 2, template: {spec: {containers: [{name: tensorflow, image: train}]}}}}}
  edits:
  - {set: {spec: {tfReplicaSpecs: {Worker: {template: {spec: {containers: [{name: main, image: train}]}}}}}}, finds: "deny spec.tfReplicaSpecs.Worker.template.spec.containers[0].name operator-requires-field"}
  - {set: {spec: {tfReplicaSpecs: {Workers: *flow}}}, finds: warn spec.tfReplicaSpecs.Workers operator-refuses-value}
  - {set: {metadata: &long {name: the-nightly-fine-tuning-of-the-ranking-model-for-search}}, finds: deny metadata.name name-too-long}
  - {set: {metadata: *long, spec: {tfReplicaSpecs: {Chief: *flow, Worker: {replicas: 0}}}}}
  - {set: {spec: {runPolicy: {backoffLimit: 3}}}, finds: warn spec.runPolicy.backoffLimit ignored-field}
  - {set: {spec: {tfReplicaSpecs: {Worker: {template: {spec: {restartPolicy: Never}}}}}}}
- good:
    apiVersion: kubeflow.org/v1
    kind: XGBoostJob
    metadata: {name: demo, namespace: shop}
    spec: {xgbReplicaSpecs: {Master: {replicas: 1, template: {spec: {containers: [{name: xgboost, image: train}]}}}}}
  edits:
  - {set: {spec: {xgbReplicaSpecs: {Master: {replicas: 2}}}}, finds: deny spec.xgbReplicaSpecs.Master.replicas operator-refuses-value}
- good:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    metadata: {name: demo, namespace: shop}
    spec: {mpiReplicaSpecs: {Launcher: &mpi {replicas: 1, template: {spec: {containers: [{name: mpi, image: train}]}}}, Worker: *mpi}}
  edits:
  - {set: {spec: {mpiReplicaSpecs: {Node: *mpi}}}, finds: deny spec.mpiReplicaSpecs.Node operator-refuses-value}
  - {set: {spec: {mainContainer: main}}, finds: warn spec.mainContainer operator-refuses-value}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: training-operator, namespace: kubeflow}
    spec: {template: {spec: {containers: [{name: op, image: "kubeflow/training-operator:v1.9.4", args: [--gang-scheduler-name=volcano, --enable-scheme, tfjob]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: op, image: "kubeflow/training-operator:v1.9.4", args: [--enable-gang-scheduling]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
  - {set: {spec: {template: {spec: {containers: [{name: op, image: "kubeflow/training-operator:v1-abc1234", resources: {limits: {memory: 30Mi}}}]}}}}, finds: "warn spec.template.spec.containers[0].resources.limits.memory operator-memory"}
- good: &tune
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    metadata: {name: tune, namespace: lab}
    spec: {pytorchReplicaSpecs: {Master: {replicas: 1, template: {spec: {containers: [{name: pytorch, image: "tune:1", envFrom: [{secretRef: {name: hub}}]}]}}}}}
  edits:
  - {set: {}, cluster: [{kind: Secret, metadata: {name: hub, namespace: lab}}]}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: other, namespace: lab}}], finds: "warn spec.pytorchReplicaSpecs.Master.template.spec.containers[0].envFrom[0].secretRef.name missing-reference"}
- good: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: watch, namespace: lab}, spec: {selector: {matchLabels: {training.kubeflow.org/job-name: tune}}, endpoints: [{port: pytorchjob-port}]}}
  edits:
  - {set: {}, cluster: &services [*tune, {kind: Service, metadata: {name: other, namespace: lab}}]}
  - {set: {spec: {selector: {matchLabels: {team: sales}}}}, cluster: *services, finds: warn spec.selector selector-matches-nothing}
