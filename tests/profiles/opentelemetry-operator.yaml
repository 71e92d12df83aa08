- good:
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: gateway, namespace: shop}
    spec:
      config:
        receivers: {otlp: {protocols: {grpc: {}}}}
        processors: {batch: {}}
        exporters: {debug: {}}
        service: {pipelines: {traces: {receivers: [otlp], processors: [batch], exporters: [debug]}}}
  edits:
  - {set: {spec: {config: {processors: null}}}, finds: "deny spec.config.service.pipelines.traces.processors[0] operator-refuses-value"}
  - {set: {spec: {mode: sidecar, args: {config: /more.yaml}, config: {processors: null}}}}
  - {set: {metadata: {name: 5g.core}}}
  - {set: {spec: {config: {service: {pipelines: {traces: {exporters: []}}}}}}, finds: deny spec.config.service.pipelines.traces.exporters operator-requires-field}
  - {set: {spec: {config: {service: {pipelines: {traces: {processors: [batch, batch]}}}}}}, finds: "deny spec.config.service.pipelines.traces.processors[1] operator-refuses-value"}
  - {set: {spec: {image: "otel/opentelemetry-collector-contrib:0.111.0", config: {exporters: {logging: {}}}}}, finds: deny spec.config.exporters.logging operator-refuses-value}
  - {set: {spec: {image: "otel/opentelemetry-collector-contrib:0.110.0", config: {exporters: {logging: {}}}}}}
  - {set: {spec: {config: {exporters: {logging: {}}}}}, finds: warn spec.config.exporters.logging operator-refuses-value}
  - {set: {spec: {ports: [{name: web, port: 80, nodePort: 30080}]}}, finds: "deny spec.ports[0].nodePort operator-refuses-value"}
  - {set: {spec: {ports: [{name: web, port: 80, nodePort: 0}, {name: web, port: 81}]}}, finds: "deny spec.ports[1].name operator-refuses-value"}
  - {set: {spec: {ports: [{name: my_port, port: 80}]}}, finds: "deny spec.ports[0].name invalid-name"}
  - {set: {spec: {ingress: {hostname: example.com}}}, finds: warn spec.ingress.type operator-requires-field}
  - {set: {spec: {autoscaler: {minReplicas: 2}}}, finds: deny spec.autoscaler.maxReplicas operator-requires-field}
  - {set: {spec: {autoscaler: {maxReplicas: 4, targetCPUUtilization: 70}}}, finds: warn spec.resources.requests.cpu operator-requires-field}
  - {set: {spec: {autoscaler: {maxReplicas: 4, targetMemoryUtilization: 70}, resources: {limits: {memory: 1Gi}}}}}
  - {set: {spec: {livenessProbe: {periodSeconds: 5}}}, finds: warn spec.livenessProbe ignored-field}
  - {set: {spec: {livenessProbe: {periodSeconds: 5}, config: {extensions: {health_check: {}}, service: {extensions: [health_check]}}}}}
  - {set: {spec: {targetAllocator: {enabled: true}}}, finds: deny spec.mode operator-refuses-value}
  - set: {spec: {mode: daemonset, hostPID: true, ports: [{name: web, port: 80, hostPort: 80}]}}
    cluster: [{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}}]
    finds: [warn spec.hostPID pod-security-refuses, "warn spec.ports[0].hostPort pod-security-refuses"]
- good: {apiVersion: opentelemetry.io/v1alpha1, kind: TargetAllocator, metadata: {name: targets, namespace: shop}, spec: {allocationStrategy: least-weighted}}
  edits:
  - {set: {spec: {podDisruptionBudget: {maxUnavailable: 1}}}, finds: deny spec.podDisruptionBudget operator-refuses-value}
  - {set: {metadata: {name: 5g.core}}}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: operators}
    spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/open-telemetry/opentelemetry-operator/opentelemetry-operator:0.158.0", args: [--labels-filter=team]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/open-telemetry/opentelemetry-operator/opentelemetry-operator:0.158.0", resources: {limits: {memory: 100Mi}}}]}}}}, finds: "warn spec.template.spec.containers[0].resources.limits.memory operator-memory"}
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/open-telemetry/opentelemetry-operator/opentelemetry-operator:0.108.0", args: [--labels-filter=team]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
- good: &traces
    apiVersion: opentelemetry.io/v1beta1
    kind: OpenTelemetryCollector
    metadata: {name: traces, namespace: shop}
    spec:
      configmaps: [{name: rules, mountpath: /rules}]
      config: {receivers: {otlp: {protocols: {grpc: {endpoint: "0.0.0.0:4317"}}}}, exporters: {debug: {}}, service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}}
  edits:
  - {set: {}, cluster: [{kind: ConfigMap, metadata: {name: rules, namespace: shop}}]}
  - {set: {}, cluster: [{kind: ConfigMap, metadata: {name: other, namespace: shop}}], finds: "warn spec.configmaps[0].name missing-reference"}
- good: {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: watch, namespace: shop}, spec: {selector: {matchLabels: {app.kubernetes.io/name: traces-collector-monitoring}}, endpoints: [{port: monitoring}]}}
  edits:
  - {set: {}, cluster: &services [*traces, {kind: Service, metadata: {name: other, namespace: shop}}]}
  - {set: {spec: {selector: {matchLabels: {team: sales}}}}, cluster: *services, finds: warn spec.selector selector-matches-nothing}
