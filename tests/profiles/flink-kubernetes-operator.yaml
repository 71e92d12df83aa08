- good:
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkDeployment
    metadata: {name: demo, namespace: shop}
    spec: &deployment
      image: flink:1.20
      flinkVersion: v1_20
      serviceAccount: flink
      jobManager: {resource: {cpu: 1, memory: 1024m}}
      taskManager: {resource: {cpu: 1, memory: 1Gi}}
      job: {jarURI: "local:///app/job.jar", parallelism: 2}
  edits:
  - {set: {spec: {serviceAccount: null}}, finds: deny spec.serviceAccount operator-requires-field}
  - {set: {spec: {logConfiguration: {logging.properties: x}}}, finds: "deny spec.logConfiguration[logging.properties] operator-refuses-value"}
  - {set: {spec: {logConfiguration: {log4j-console.properties: x, logback-console.xml: x}}}}
  - {set: {spec: {jobManager: {podTemplate: &mount {spec: {containers: [{name: flink-main-container, volumeMounts: [{name: data, mountPath: /data}]}]}}}}}, finds: "deny spec.jobManager.podTemplate.spec.containers[0].volumeMounts[0].name volume-not-found"}
  - {set: {spec: {taskManager: {podTemplate: *mount}}}, finds: "warn spec.taskManager.podTemplate.spec.containers[0].volumeMounts[0].name volume-not-found"}
  - {set: {spec: {jobManager: {resource: {memory: 512m}}}}, finds: warn spec.jobManager.resource.memory operator-refuses-value}
  - {set: {spec: {taskManager: {resource: {memory: 768Mi}}}}, finds: warn spec.taskManager.resource.memory operator-refuses-value}
  - {set: {spec: {taskManager: {resource: {memory: 768m}}, flinkConfiguration: {taskmanager.memory.managed.size: "0"}}}}
  - {set: {spec: {flinkConfiguration: {kubernetes.taskmanager.cpu.limit-factor: "0.5"}}}, finds: "deny spec.flinkConfiguration[kubernetes.taskmanager.cpu.limit-factor] operator-refuses-value"}
  - {set: {spec: {flinkConfiguration: {kubernetes.operator.deployment.rollback.enabled: "true"}}}, finds: "warn spec.flinkConfiguration[kubernetes.operator.deployment.rollback.enabled] operator-refuses-value"}
  - {set: {spec: {job: null, taskManager: {replicas: 2}}}, finds: warn spec.taskManager.replicas ignored-field}
  - {set: {spec: {job: null, mode: standalone, taskManager: {replicas: 2}}}}
  - {set: {spec: {mode: standalone, job: {jarURI: /app/job.jar}}}, finds: deny spec.job.jarURI operator-refuses-value}
  - {stored: {status: &deployed {reconciliationStatus: &last {lastReconciledSpec: '{"spec":{}}'}}}, set: {spec: {mode: standalone}, status: *deployed}, finds: deny spec.mode immutable-field}
  - {stored: {status: *deployed}, set: {spec: {job: null}, status: *deployed}, finds: deny spec.job immutable-field}
  - {stored: {}, set: {spec: {mode: standalone}}, finds: warn spec.mode immutable-field}
  - {stored: {}, set: {spec: {job: null}}, finds: warn spec.job immutable-field}
  - {stored: {status: &new {lifecycleState: CREATED}}, set: {spec: {mode: standalone, job: null}, status: *new}}
  - {stored: {spec: {mode: standalone}, status: &refused {reconciliationStatus: *last, error: '{"message":"Cannot switch from"}'}}, set: {status: *refused}}
  - {stored: {status: *refused}, set: {spec: {job: null}, status: *refused}}
  - {set: {spec: {ingress: {className: nginx}}}, finds: deny spec.ingress.template operator-requires-field}
  - {stored: &restored {spec: {job: {initialSavepointPath: "s3://a"}}}, set: {spec: {job: {initialSavepointPath: "s3://b"}}}, finds: warn spec.job.initialSavepointPath immutable-field}
  - {stored: *restored, set: {spec: {job: {initialSavepointPath: "s3://b", savepointRedeployNonce: 1}}}}
- good:
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkBlueGreenDeployment
    metadata: {name: demo, namespace: shop}
    spec: {template: {spec: *deployment}}
  edits:
  - {set: {spec: {template: {spec: {taskManager: {resource: {memory: 512m}}}}}}, finds: warn spec.template.spec.taskManager.resource.memory operator-refuses-value}
  - {set: {spec: {template: {spec: {ingress: {className: nginx}}}}}, finds: warn spec.template.spec.ingress.template operator-requires-field}
- good:
    apiVersion: flink.apache.org/v1beta1
    kind: FlinkSessionJob
    metadata: {name: demo, namespace: shop}
    spec: {deploymentName: session, job: {jarURI: "https://example.com/job.jar", parallelism: 1}}
  edits:
  - {set: {spec: {job: {parallelism: null}}}, finds: deny spec.job.parallelism operator-refuses-value}
- good: {apiVersion: flink.apache.org/v1beta1, kind: FlinkSessionJob, metadata: {name: sums, namespace: streams}, spec: {deploymentName: shared, job: {jarURI: "https://example.com/sums.jar", parallelism: 1}}}
  edits:
  - set: {}
    cluster: &clusters
    - {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, metadata: {name: shared, namespace: streams}, spec: {flinkVersion: v1_20}}
    - {apiVersion: flink.apache.org/v1beta1, kind: FlinkDeployment, metadata: {name: clicks, namespace: streams}, spec: {job: {parallelism: 1}}}
  - {set: {spec: {deploymentName: session}}, cluster: *clusters, finds: warn spec.deploymentName missing-reference}
  - {set: {spec: {deploymentName: clicks}}, cluster: *clusters, finds: warn spec.deploymentName reference-mismatch}
- good: {apiVersion: flink.apache.org/v1beta1, kind: FlinkStateSnapshot, metadata: {name: noon, namespace: streams}, spec: {savepoint: {}, jobReference: {kind: FlinkDeployment, name: clicks}}}
  edits:
  - {set: {}, cluster: *clusters}
  - {set: {spec: &gone {jobReference: {name: views}}}, cluster: *clusters, finds: warn spec.jobReference.name missing-reference}
  - {set: {spec: *gone, status: {state: COMPLETED}}, cluster: *clusters}
