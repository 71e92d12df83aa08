- good:
    apiVersion: ray.io/v1
    kind: RayCluster
    metadata: {name: demo, namespace: shop}
    spec: &cluster
      headGroupSpec:
        template: &pod {spec: {containers: [{name: ray, image: "ray:2.50.0", resources: {limits: {cpu: 1, memory: 2Gi}}}]}}
      workerGroupSpecs: [{groupName: small, replicas: 1, minReplicas: 0, maxReplicas: 3, template: *pod}]
  edits:
  - {set: {metadata: {name: 7b-model}}, finds: deny metadata.name invalid-name}
  - {set: {apiVersion: ray.io/v1alpha1, spec: {headGroupSpec: {serviceType: Headless}}}, finds: deny spec.headGroupSpec.serviceType operator-refuses-value}
  - {set: {spec: {headGroupSpec: {template: {spec: {containers: [{name: ray, image: ray, volumeMounts: [{name: cache, mountPath: /cache}]}]}}}}}, finds: "warn spec.headGroupSpec.template.spec.containers[0].volumeMounts[0].name volume-not-found"}
  - {set: {spec: {enableInTreeAutoscaling: true, autoscalerOptions: {volumeMounts: [{name: cache, mountPath: /cache}]}}}, finds: "warn spec.autoscalerOptions.volumeMounts[0].name operator-refuses-value"}
  - {set: {spec: {headGroupSpec: {template: {spec: {containers: [{name: ray, image: ray, ports: [{name: web, containerPort: 8080}]}]}}}}}, finds: "deny spec.headGroupSpec.template.spec.containers[0].ports[0].containerPort operator-refuses-value"}
  - {set: {spec: {headGroupSpec: {template: {spec: {containers: [{name: ray, image: ray, ports: [{name: metrics, containerPort: 8080}]}]}}}}}}
  - {set: {spec: {headGroupSpec: {headService: {spec: {ports: [{name: ui, port: 8265}]}}}}}, finds: "deny spec.headGroupSpec.headService.spec.ports[0].port operator-refuses-value"}
  - {set: {spec: {headGroupSpec: {headService: {spec: {ports: [{name: ui, port: 80, targetPort: 8265}]}}}}}}
  - {set: {spec: {headGroupSpec: {rayStartParams: {object-store-memory: 2Gi}}}}, finds: deny spec.headGroupSpec.rayStartParams.object-store-memory operator-refuses-value}
  - {set: {spec: {headGroupSpec: {rayStartParams: {num-cpus: "0", memory: $POD_MEM}}}}}
  - {set: {spec: {headGroupSpec: {rayStartParams: {memory: 2Gi}, template: {metadata: {annotations: {ray.io/overwrite-container-cmd: "true"}}}}}}}
  - {set: {spec: {enableInTreeAutoscaling: true, autoscalerOptions: &over {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}}, finds: deny spec.autoscalerOptions.resources.requests.cpu request-over-limit}
  - {set: {spec: {enableInTreeAutoscaling: false, autoscalerOptions: *over}}}
  - {set: {spec: {enableInTreeAutoscaling: true, headGroupSpec: {template: {spec: {containers: [{name: ray, image: ray}]}}}}}, finds: "warn spec.headGroupSpec.template.spec.containers[0].resources.limits.cpu operator-requires-field"}
  - {set: {spec: {enableInTreeAutoscaling: true}}, cluster: &restricted [{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}], finds: ["warn spec.autoscalerOptions.securityContext pod-security-refuses", "warn spec.headGroupSpec.template.spec.containers[0].securityContext pod-security-refuses", "warn spec.workerGroupSpecs[0].template.spec.containers[0].securityContext pod-security-refuses"]}
  - {set: {spec: {rayVersion: 2.53.0, authOptions: {mode: token, enableK8sTokenAuth: true}}}, finds: deny spec.authOptions.enableK8sTokenAuth operator-refuses-value}
  - {stored: {}, set: {spec: {headGroupSpec: {template: {spec: {containers: [{name: ray, image: "ray:2.50.0", resources: {limits: {cpu: 2, memory: 2Gi}}}]}}}}}, finds: "warn spec.headGroupSpec.template.spec.containers[0].resources immutable-field"}
  - {set: {spec: {workerGroupSpecs: null}}, cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: op, namespace: ray}, spec: {template: {spec: {containers: [{name: op, image: "kuberay/operator:v1.1.0"}]}}}}], finds: "deny spec.headGroupSpec.template.spec.containers[0].resources.requests operator-requires-field"}
  - {set: {spec: {managedBy: kueue.x-k8s.io/multikueue, headGroupSpec: {template: {spec: {nodeSelector: {pool: gpu}}}}}}, cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}}]}
- good:
    apiVersion: ray.io/v1
    kind: RayJob
    metadata: {name: demo, namespace: shop}
    spec: &job {entrypoint: python run.py, rayClusterSpec: *cluster}
  edits:
  - {set: {spec: {ttlSecondsAfterFinished: 60}}, finds: deny spec.ttlSecondsAfterFinished operator-refuses-value}
  - {set: {spec: {submissionMode: HttpMode}}, finds: deny spec.submissionMode operator-refuses-value}
  - {set: {spec: {submissionMode: HTTPMode, submitterPodTemplate: *pod}}, finds: warn spec.submitterPodTemplate ignored-field}
  - {set: {spec: {clusterSelector: {ray.io/cluster: other}, rayClusterSpec: {headGroupSpec: {template: {spec: {containers: [{name: ray, image: ray, ports: [{name: gcs, containerPort: 6379}]}]}}}}}}, finds: warn spec.rayClusterSpec ignored-field}
  - {set: {spec: {rayClusterSpec: {upgradeStrategy: {type: Recreate}}}}, finds: deny spec.rayClusterSpec.upgradeStrategy.type operator-refuses-value}
  - set:
      spec: &selected
        clusterSelector: {ray.io/cluster: other}
        rayClusterSpec: {upgradeStrategy: {type: Recreate}, headGroupSpec: {serviceType: Headless, rayStartParams: {memory: 2Gi}, template: {spec: {containers: [{name: ray}]}}}}
    finds: warn spec.rayClusterSpec ignored-field
  - {stored: {}, set: {spec: {entrypoint: python other.py}}, finds: warn spec.entrypoint immutable-field}
  - {stored: {spec: {suspend: true, shutdownAfterJobFinishes: true}}, set: {spec: {entrypoint: python other.py, shutdownAfterJobFinishes: true}}}
  - {set: {}, cluster: *restricted, finds: ["warn spec.submitterPodTemplate pod-security-refuses", "warn spec.rayClusterSpec.headGroupSpec.template.spec.containers[0].securityContext pod-security-refuses", "warn spec.rayClusterSpec.workerGroupSpecs[0].template.spec.containers[0].securityContext pod-security-refuses"]}
- good:
    apiVersion: ray.io/v1
    kind: RayService
    metadata: {name: demo, namespace: shop}
    spec: {rayClusterConfig: *cluster}
  edits:
  - {stored: {}, set: {spec: {rayClusterConfig: {workerGroupSpecs: [{groupName: small, replicas: 1, minReplicas: 0, maxReplicas: 9, template: *pod}]}}}, finds: "warn spec.rayClusterConfig.workerGroupSpecs[0].maxReplicas immutable-field"}
- good:
    apiVersion: ray.io/v1
    kind: RayCronJob
    metadata: {name: demo, namespace: shop, annotations: {cr-preflight/ignore: feature-gate-off}}
    spec: {schedule: "0 3 * * *", jobTemplate: *job}
  edits:
  - {set: {spec: {jobTemplate: *selected}}, finds: warn spec.jobTemplate.rayClusterSpec ignored-field}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: kuberay-operator, namespace: ray}
    spec: {template: {spec: {containers: [{name: op, image: "kuberay/operator:v1.7.0"}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: op, image: "kuberay/operator:v1.7.0", resources: {limits: {memory: 128Mi}}}]}}}}, finds: "warn spec.template.spec.containers[0].resources.limits.memory operator-memory"}
- good: {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: sums, namespace: lab}, spec: {entrypoint: python sums.py, clusterSelector: {ray.io/cluster: shared}}}
  edits:
  - {set: {}, cluster: [&shared-cluster {apiVersion: ray.io/v1, kind: RayCluster, metadata: {name: shared, namespace: lab}, spec: {}}]}
  - {set: {spec: {clusterSelector: {ray.io/cluster: main}}}, cluster: [*shared-cluster], finds: "warn spec.clusterSelector[ray.io/cluster] missing-reference"}
- good: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: watch, namespace: lab}, spec: {selector: {matchLabels: {ray.io/node-type: head}}, endpoints: [{port: metrics}]}}
  edits:
  - {set: {}, cluster: &services [*shared-cluster, {kind: Service, metadata: {name: other, namespace: lab}}]}
  - {set: {spec: {selector: {matchLabels: {team: sales}}}}, cluster: *services, finds: warn spec.selector selector-matches-nothing}
