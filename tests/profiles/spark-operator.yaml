- good:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {name: demo, namespace: shop}
    spec: &application
      type: Python
      mode: cluster
      image: spark:3.5.0
      sparkVersion: 3.5.0
      mainApplicationFile: local:///app/run.py
      driver: {cores: 1, memory: 1g, serviceAccount: spark}
      executor: {cores: 1, memory: 1g, instances: 2}
  edits:
  - {set: {spec: {volumes: [{name: spark-local-dir-1, emptyDir: {}}], driver: {volumeMounts: [{name: spark-local-dir-1, mountPath: /scratch}]}}}}
  - {set: {spec: {volumes: [{name: spark-local-dir-1, configMap: {name: a}}], driver: {volumeMounts: [{name: spark-local-dir-1, mountPath: /scratch}]}}}, finds: "deny spec.volumes[0].configMap operator-refuses-value"}
  - {set: {spec: {driver: {coreLimit: 500m}}}, finds: deny spec.driver.coreLimit operator-refuses-value}
  - {set: {spec: {driver: {coreLimit: 500m, coreRequest: 200m}}}}
  - {set: {spec: {executor: {memory: 2Gi}}}, finds: deny spec.executor.memory operator-refuses-value}
  - {set: {spec: {driver: {volumeMounts: [{name: data, mountPath: /data}]}}}, finds: "warn spec.driver.volumeMounts[0].name operator-refuses-value"}
  - {set: {spec: {volumes: [&data {name: data, emptyDir: {}}, *data], driver: {volumeMounts: [{name: data, mountPath: /data}]}}}, finds: "warn spec.volumes[1].name invalid-volume"}
  - {set: {spec: {driver: {javaOptions: -Dx=1 -Xmx2g}}}, finds: deny spec.driver.javaOptions operator-refuses-value}
  - {set: {spec: {driver: {javaOptions: -Xms1g -Dspark.x=1}}}}
  - {set: {spec: {executor: {javaOptions: -Dspark.x=1}}}, finds: deny spec.executor.javaOptions operator-refuses-value}
  - {set: {spec: {mainApplicationFile: /app/run.py}}, finds: warn spec.mainApplicationFile operator-refuses-value}
  - {set: {spec: {mainApplicationFile: /app/run.py, sparkConf: {spark.kubernetes.file.upload.path: "s3a://files"}}}}
  - {set: {spec: {driver: {serviceAccount: null}}}, finds: warn spec.driver.serviceAccount operator-requires-field}
  - {set: {spec: {executor: {gpu: {name: gpu, quantity: 1}}}}, finds: deny spec.executor.gpu.name operator-refuses-value}
  - {set: {spec: {executor: {gpu: {name: nvidia.com/gpu, quantity: 1}}}}}
  - {set: {spec: {driver: {ports: [{name: a-name-that-is-too-long, containerPort: 80, protocol: TCP}]}}}, finds: "deny spec.driver.ports[0].name invalid-port"}
  - {set: {spec: {dynamicAllocation: {enabled: true, initialExecutors: 5, maxExecutors: 3}}}, finds: warn spec.dynamicAllocation.initialExecutors operator-refuses-value}
  - {set: {spec: {driver: {template: {spec: {containers: [{name: spark-kubernetes-driver, resources: {limits: {memory: 4g}}}]}}}}}, finds: "deny spec.driver.template.spec.containers[0].resources.limits.memory invalid-quantity"}
  - {set: {spec: {driver: {template: {spec: {containers: [{name: spark-kubernetes-driver, resources: {requests: {cpu: 2}, limits: {cpu: 1}}}]}}}}}}
  - {set: {spec: {driver: {template: {spec: {containers: [&over {name: main, image: spark, resources: {requests: {memory: 2Gi}, limits: {memory: 1Gi}}}]}}}}}, finds: "warn spec.driver.template.spec.containers[0].resources.requests.memory request-over-limit"}
  - {set: {spec: {driver: {template: {spec: {containers: [*over, {name: spark-kubernetes-driver}]}}}}}, finds: "deny spec.driver.template.spec.containers[0].resources.requests.memory request-over-limit"}
  - {set: {spec: {batchScheduler: volcano, dynamicAllocation: {enabled: true}, executor: {instances: null}}}, cluster: &older [{apiVersion: apps/v1, kind: Deployment, metadata: {name: op, namespace: spark}, spec: {template: {spec: {containers: [{name: controller, image: "spark-operator/controller:2.4.0"}]}}}}], finds: warn spec.executor.instances operator-requires-field}
- good:
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: ScheduledSparkApplication
    metadata: {name: nightly-report-of-all-the-orders, namespace: shop}
    spec: {schedule: "0 3 * * *", concurrencyPolicy: Forbid, template: *application}
  edits:
  - {set: {spec: {template: {volumes: [{name: spark-local-dir-1, emptyDir: {}}], driver: {volumeMounts: [{name: spark-local-dir-1, mountPath: /scratch}]}}}}}
  - {set: {spec: {template: {volumes: [{name: spark-local-dir-1, configMap: {name: a}}], driver: {volumeMounts: [{name: spark-local-dir-1, mountPath: /scratch}]}}}}, finds: "deny spec.template.volumes[0].configMap operator-refuses-value"}
  - {set: {spec: {concurrencyPolicy: null}}, finds: warn spec.concurrencyPolicy operator-requires-field}
  - {set: {spec: {concurrencyPolicy: forbid}}, finds: warn spec.concurrencyPolicy operator-refuses-value}
  - {set: {spec: {template: {monitoring: {exposeDriverMetrics: true, prometheus: {jmxExporterJar: /agent.jar}}}}}, finds: warn metadata.name name-too-long}
- good:
    apiVersion: sparkoperator.k8s.io/v1alpha1
    kind: SparkConnect
    metadata: {name: demo, namespace: shop}
    spec: {sparkVersion: 4.0.0, image: "spark:4.0.0", server: {}, executor: {instances: 1}}
  edits:
  - {set: {}, cluster: *older, finds: deny spec.executor.template operator-requires-field}
  - {set: {metadata: {name: 1st}}, finds: deny metadata.name invalid-name}
  - {set: {metadata: {name: v1.2}, spec: {executor: {template: {}}}}, cluster: *older, finds: deny metadata.name invalid-name}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: spark-operator, namespace: spark}
    spec: {template: {spec: {containers: [{name: controller, image: "spark-operator/controller:2.5.2", args: [controller, start, --zap-log-level=info, --namespaces=shop, --kube-api-qps=20]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: controller, image: "spark-operator:2.0.2", args: [controller, start, --max-tracked-executor-per-app=9]}]}}}}, finds: "deny spec.template.spec.containers[0].args[2] operator-argument"}
  - {set: {spec: {template: {spec: {containers: [{name: spark-operator, image: "spark-operator:v1beta2-1.3.8-3.1.1", args: [-v=2, -logtostderr, -namespace=shop, -enable-webhook=true]}]}}}}}
- good: &rollup
    apiVersion: sparkoperator.k8s.io/v1beta2
    kind: SparkApplication
    metadata: {name: rollup, namespace: batch}
    spec: {type: Scala, image: "rollup:1", sparkVersion: 3.5.5, mainApplicationFile: "local:///rollup.jar", driver: {serviceAccount: spark}, executor: {}}
  edits:
  - {set: {spec: {driver: {sidecars: [{name: proxy, image: "proxy:1"}, &logs {name: logs, image: "logs:1"}, *logs]}}}, finds: "warn spec.driver.sidecars[2].name invalid-container"}
  - {set: {spec: {executor: {initContainers: [*logs, *logs]}}}, finds: "warn spec.executor.initContainers[1].name invalid-container"}
  - {set: {spec: {driver: {sidecars: [*logs, {name: logs, image: "logs:2"}]}}}, finds: "deny spec.driver.sidecars[1].name invalid-container"}
  - {set: {spec: {volumes: [&cache {name: cache, emptyDir: {}}]}}, finds: "warn spec.volumes[0].name ignored-field"}
  - {set: {spec: {volumes: [*cache, {name: spare, emptyDir: {}}], driver: {volumeMounts: [{name: cache, mountPath: /cache}]}}}}
  - {set: {spec: {driver: {envSecretKeyRefs: {TOKEN: {name: login, key: token}}}}}, cluster: &login [{kind: Secret, metadata: {name: login, namespace: batch}, data: {token: eA==}}]}
  - {set: {spec: {driver: {envSecretKeyRefs: {TOKEN: {name: login, key: word}}}}}, cluster: *login, finds: warn spec.driver.envSecretKeyRefs.TOKEN.key reference-mismatch}
  - {set: {spec: {executor: {secrets: [{name: keys, path: /keys, secretType: Generic}]}}}, cluster: *login, finds: "warn spec.executor.secrets[0].name missing-reference"}
- good: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: watch, namespace: batch}, spec: {selector: {matchLabels: {sparkoperator.k8s.io/app-name: rollup}}, endpoints: [{port: spark-driver-ui-port}]}}
  edits:
  - {set: {}, cluster: &services [*rollup, {kind: Service, metadata: {name: other, namespace: batch}}]}
  - {set: {spec: {selector: {matchLabels: {team: sales}}}}, cluster: *services, finds: warn spec.selector selector-matches-nothing}
