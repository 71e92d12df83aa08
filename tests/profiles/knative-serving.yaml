- good:
    apiVersion: serving.knative.dev/v1
    kind: Service
    metadata: {name: orders, namespace: shop, labels: {networking.knative.dev/visibility: cluster-local}}
    spec:
      template:
        metadata: {name: orders-green, annotations: {autoscaling.knative.dev/min-scale: "1", autoscaling.knative.dev/maxScale: "5"}}
        spec:
          containerConcurrency: 10
          containers:
          - image: registry.example.com/orders:2
            ports: [{name: h2c, containerPort: 8080}]
            readinessProbe: {successThreshold: 1, periodSeconds: 0, tcpSocket: {port: 0}}
            livenessProbe: {httpGet: {path: /healthz}}
            volumeMounts: [{name: scratch, mountPath: /scratch}]
          volumes: [{name: scratch, emptyDir: {}}]
      traffic: [{revisionName: orders-blue, percent: 90, tag: blue}, {latestRevision: true, percent: 10, tag: green}]
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: "", image: orders, resources: {}}]}}}}}
  - {set: {spec: {template: {spec: {containers: [{image: orders, resources: {requests: {cpu: 2}, limits: {cpu: 1}}}]}}}}, finds: "deny spec.template.spec.containers[0].resources.requests.cpu request-over-limit"}
  - {set: {spec: {template: {spec: {containers: [{image: orders, ports: [{name: http, containerPort: 8080}]}]}}}}, finds: "deny spec.template.spec.containers[0].ports[0].name operator-refuses-value"}
  - {set: {spec: {template: {spec: {containers: [{image: orders, ports: [{containerPort: 9090}]}]}}}}, finds: "deny spec.template.spec.containers[0].ports[0].containerPort operator-refuses-value"}
  - {set: {spec: {template: {spec: {containers: [{image: orders}, {image: proxy}]}}}}, finds: deny spec.template.spec.containers operator-requires-field}
  - {set: {spec: {template: {spec: {containers: [{image: orders, ports: [{containerPort: 80}]}, {image: proxy, env: [{name: PORT, value: "81"}]}]}}}}}
  - {set: {spec: {template: {spec: {containers: [{image: orders, env: [{name: PORT, value: "81"}]}]}}}}, finds: "deny spec.template.spec.containers[0].env[0].name operator-refuses-value"}
  - {set: {spec: {template: {spec: {volumes: [{name: tmp, emptyDir: {}}]}}}}, finds: "deny spec.template.spec.containers[0].volumeMounts[0].name operator-refuses-value"}
  - {set: {metadata: {annotations: {autoscaling.knative.dev/min-scale: "1"}}}, finds: "deny metadata.annotations[autoscaling.knative.dev/min-scale] operator-refuses-value"}
  - {set: {spec: {template: {metadata: {annotations: {prometheus.io/scrape: "true", autoscaling.keda.sh/paused: "true"}}}}}}
  - {set: {spec: {template: {metadata: {annotations: {autoscaling.knative.dev/minscale: "1"}}}}}, finds: "warn spec.template.metadata.annotations[autoscaling.knative.dev/minscale] operator-refuses-value"}
  - {set: {metadata: {labels: null, annotations: {networking.knative.dev/visibility: cluster-local}}}, finds: "warn metadata.annotations[networking.knative.dev/visibility] ignored-field"}
  - {set: {spec: {template: {metadata: {name: green}}}}, finds: deny spec.template.metadata.name operator-refuses-value}
  - {set: {}, cluster: [&red {apiVersion: serving.knative.dev/v1, kind: Revision, metadata: {name: orders-red, namespace: shop}}], finds: "warn spec.traffic[0].revisionName missing-reference"}
  - {set: {spec: {traffic: [{revisionName: orders-green, percent: 100}]}}, cluster: [*red]}
- good:
    apiVersion: serving.knative.dev/v1beta1
    kind: DomainMapping
    metadata: {name: shop.example.com, namespace: shop}
    spec: {ref: {apiVersion: serving.knative.dev/v1, kind: Service, name: orders, namespace: shop}}
  edits:
  - {set: {}, cluster: [&orders {apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: orders, namespace: shop}}]}
  - {set: {spec: {ref: {name: order}}}, files: [*orders], finds: warn spec.ref.name missing-reference}
  - {set: {spec: {ref: {namespace: web}}}, finds: deny spec.ref.namespace operator-refuses-value}
