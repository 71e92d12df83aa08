- good:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: cart, namespace: shop}
    spec:
      selector: {matchLabels: {app: cart}}
      template: &template
        metadata: {labels: {app: cart, tier: web}}
        spec: {containers: [{name: cart, image: "cart:1", ports: [{containerPort: 8080}]}]}
      strategy: {canary: {stableService: cart, canaryService: cart-next, steps: [{setWeight: 20}, {pause: {}}]}}
  edits:
  - {set: {spec: {selector: {matchLabels: {app: web}}}}, finds: deny spec.selector operator-refuses-value}
  - {set: {spec: {selector: {matchExpressions: [{key: tier, operator: NotIn, values: [web]}]}}}, finds: deny spec.selector operator-refuses-value}
  - {set: {spec: {selector: {matchLabels: null}}}, finds: deny spec.selector.matchLabels operator-requires-field}
  - {set: {spec: {template: null, workloadRef: {apiVersion: apps/v1, kind: Deployment, name: cart}}}}
  - {set: {spec: {template: null, workloadRef: {kind: Deployment, name: cart}}}, finds: deny spec.workloadRef.apiVersion operator-requires-field}
  - {set: {spec: {template: null, workloadRef: {apiVersion: v1, kind: Deployment, name: cart}}}, finds: deny spec.workloadRef.apiVersion operator-refuses-value}
  - {set: {spec: {template: null, workloadRef: {apiVersion: v1, kind: PodTemplate, name: cart, scaleDown: onSuccess}}}, finds: warn spec.workloadRef.scaleDown operator-refuses-value}
  - {stored: {}, set: {spec: {selector: {matchLabels: {tier: web}}}}, finds: warn spec.selector.matchLabels immutable-field}
  - {set: {spec: {strategy: {canary: {trafficRouting: {nginx: {stableIngresses: [a, b]}}}}}}}
  - {set: {spec: {strategy: {canary: {trafficRouting: {nginx: {}}}}}}, finds: deny spec.strategy.canary.trafficRouting.nginx.stableIngress operator-requires-field}
  - {set: {spec: {strategy: {canary: {trafficRouting: {istio: {}}}}}}, finds: deny spec.strategy.canary.trafficRouting.istio.virtualService operator-requires-field}
  - {set: {spec: {strategy: {canary: {trafficRouting: {alb: {servicePort: 80}}}}}}, finds: deny spec.strategy.canary.trafficRouting.alb.ingress operator-requires-field}
  - {set: {spec: {strategy: {canary: {trafficRouting: {alb: {ingress: a, ingresses: [b], servicePort: 80}}}}}}, finds: deny spec.strategy.canary.trafficRouting.alb.ingress operator-refuses-value}
  - {set: {spec: {strategy: {canary: {pingPong: {pingService: a, pongService: b}, trafficRouting: {nginx: {stableIngress: a}}}}}}, finds: deny spec.strategy.canary.pingPong operator-refuses-value}
  - set: {spec: {strategy: {canary: {trafficRouting: {alb: {ingress: a, servicePort: 80}, managedRoutes: [{name: beta}]}, steps: [{setHeaderRoute: {name: beta, match: [{headerName: user, headerValue: {prefix: b}}]}}]}}}}
    finds: "deny spec.strategy.canary.steps[0].setHeaderRoute.match[0].headerValue.prefix operator-refuses-value"
  - {set: {spec: {strategy: {canary: {antiAffinity: {}}}}}, finds: deny spec.strategy.canary.antiAffinity.requiredDuringSchedulingIgnoredDuringExecution operator-requires-field}
  - {set: {spec: {strategy: {canary: {analysis: {startingStep: 3, templates: [{templateName: errors}]}}}}}, finds: warn spec.strategy.canary.analysis.startingStep operator-refuses-value}
  - {set: {spec: {strategy: {canary: {steps: [{experiment: {templates: [{name: a, specRef: preview}]}}]}}}}, finds: "deny spec.strategy.canary.steps[0].experiment.templates[0].specRef operator-refuses-value"}
  - {set: {spec: {strategy: {canary: {steps: [{experiment: {templates: [{name: a, specRef: canary}, {name: a, specRef: stable}]}}]}}}}, finds: "deny spec.strategy.canary.steps[0].experiment.templates[1].name operator-refuses-value"}
  - set: {spec: {strategy: {canary: {steps: [{experiment: {templates: [{name: the-candidate-with-the-new-checkout-and-new-prices, specRef: canary, service: {}}]}}]}}}}
    finds: "warn spec.strategy.canary.steps[0].experiment.templates[0].name name-too-long"
  - {set: {spec: {strategy: {canary: null, blueGreen: {activeService: cart, autoPromotionEnabled: false, autoPromotionSeconds: 30}}}}, finds: warn spec.strategy.blueGreen.autoPromotionSeconds ignored-field}
- good:
    apiVersion: argoproj.io/v1alpha1
    kind: Experiment
    metadata: {name: trial, namespace: shop}
    spec: {templates: [{name: new, selector: {matchLabels: {app: cart}}, template: *template}]}
  edits:
  - {set: {spec: {templates: [{name: new, selector: {matchLabels: {app: till}}, template: *template}]}}, finds: "deny spec.templates[0].selector operator-refuses-value"}
  - {set: {spec: {templates: [{name: new, selector: {matchLabels: {app: cart, rollouts-pod-template-hash: abc}}, template: *template}]}}}
  - {set: {spec: {templates: [{name: v1.2, service: {}, selector: {matchLabels: {app: cart}}, template: *template}]}}, finds: "deny spec.templates[0].name invalid-name"}
- good:
    apiVersion: argoproj.io/v1alpha1
    kind: AnalysisTemplate
    metadata: {name: errors, namespace: shop}
    spec: {metrics: [{name: rate, count: 3, interval: 1m, provider: &provider {prometheus: {query: up}}}]}
  edits:
  - {set: {spec: {metrics: [{name: rate, count: 3, provider: *provider}]}}, finds: "deny spec.metrics[0].interval operator-requires-field"}
  - {set: {spec: {metrics: [{name: rate, interval: "{{args.every}}", provider: *provider}]}}}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: argo-rollouts, namespace: argo-rollouts}
    spec: {template: {spec: {containers: [{name: controller, image: "registry.example.com/argoproj/argo-rollouts:v1.9.1", args: [--metricsPort=8090, --leader-elect]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: controller, image: "registry.example.com/argoproj/argo-rollouts:v1.8.3", args: [--metricsPort=8090]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
  - {set: {spec: {template: {spec: {containers: [{name: controller, image: "registry.example.com/argoproj/argo-rollouts:v1.9.0-rc3", args: [--metricsport=8090]}]}}}}}
  - set: {spec: {template: {spec: {containers: [{name: controller, image: "registry.example.com/argoproj/argo-rollouts:v1.1.1"}]}}}}
    cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.23.1}}}]
    finds: "deny spec.template.spec.containers[0].image operator-kubernetes-version"
- good:
    apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: cart, namespace: shop}
    spec:
      selector: {matchLabels: {app: cart}}
      template: {metadata: {labels: {app: cart}}, spec: {containers: [{name: cart, image: "cart:1"}]}}
      strategy: {canary: {stableService: cart, canaryService: cart-next, analysis: {templates: [{templateName: errors}]}}}
  edits:
  - set: {}
    cluster: &around
    - {kind: Service, metadata: {name: cart, namespace: shop}, spec: {selector: {app: cart, rollouts-pod-template-hash: 5d4f}}}
    - {kind: Service, metadata: {name: cart-next, namespace: shop}, spec: {selector: {app: cart}}}
    - {kind: Service, metadata: {name: till, namespace: shop}, spec: {selector: {app: till}}}
    - {apiVersion: argoproj.io/v1alpha1, kind: AnalysisTemplate, metadata: {name: errors, namespace: shop}, spec: {}}
    - {apiVersion: argoproj.io/v1alpha1, kind: ClusterAnalysisTemplate, metadata: {name: latency}, spec: {}}
    - {apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: cart, namespace: shop}, spec: {http: [{name: main}]}}
  - {set: {spec: {strategy: {canary: {canaryService: preview}}}}, cluster: *around, finds: warn spec.strategy.canary.canaryService missing-reference}
  - {set: {spec: {strategy: {canary: {canaryService: till}}}}, cluster: *around, finds: warn spec.strategy.canary.canaryService reference-mismatch}
  - {set: {spec: {strategy: {canary: {analysis: {templates: [{templateName: latency, clusterScope: true}]}}}}}, cluster: *around}
  - {set: {spec: {strategy: {canary: {analysis: {templates: [{templateName: latency}]}}}}}, cluster: *around, finds: "warn spec.strategy.canary.analysis.templates[0].templateName missing-reference"}
  - {set: {spec: {strategy: {canary: {trafficRouting: {istio: {virtualService: {name: cart, routes: [main]}}}}}}}, cluster: *around}
  - {set: {spec: {strategy: {canary: {trafficRouting: {istio: {virtualService: {name: edge.gateways, routes: [main]}}}}}}}, cluster: *around}
  - set: {spec: {strategy: {canary: {trafficRouting: {istio: {virtualService: {name: cart, routes: [primary]}}}}}}}
    cluster: *around
    finds: "warn spec.strategy.canary.trafficRouting.istio.virtualService.routes[0] reference-mismatch"
  - set: {spec: {strategy: {canary: {trafficRouting: {istio: {virtualService: {name: cart, routes: [primary]}}}}}}}
    cluster: [{apiVersion: networking.istio.io/v1, kind: VirtualService, metadata: {name: cart, namespace: shop}, spec: {tls: [{}]}}]
