- good:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: SecurityPolicy
    metadata: {name: login, namespace: shop}
    spec:
      targetRefs: [{group: gateway.networking.k8s.io, kind: HTTPRoute, name: checkout}]
      basicAuth: {users: {name: users}}
  edits:
  - {set: {}, files: [{kind: Secret, metadata: {name: users, namespace: shop}, data: {.htpasswd: eA==}}]}
  - {set: {}, files: [{kind: Secret, metadata: {name: users, namespace: shop}, data: {auth: eA==}}], finds: warn spec.basicAuth.users.name reference-mismatch}
  - {set: {}, files: [{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: checkout, namespace: store}}], finds: "warn spec.targetRefs[0].name missing-reference"}
- good:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: Backend
    metadata: {name: nas, namespace: shop}
    spec: {endpoints: [{fqdn: {hostname: nas.example.com, port: 80}}]}
  edits:
  - {set: {spec: {endpoints: [{fqdn: {hostname: 192.0.2.1, port: 80}}]}}, finds: "warn spec.endpoints[0].fqdn.hostname operator-refuses-value"}
- good:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: EnvoyProxy
    metadata: {name: public, namespace: edge}
    spec: {provider: {type: Kubernetes, kubernetes: {envoyDeployment: {replicas: 2}}}}
  edits:
  - {set: {spec: {provider: {kubernetes: {envoyService: {loadBalancerSourceRanges: [192.0.2.1]}}}}}, finds: "warn spec.provider.kubernetes.envoyService.loadBalancerSourceRanges[0] operator-refuses-value"}
- good:
    apiVersion: gateway.envoyproxy.io/v1alpha1
    kind: BackendTrafficPolicy
    metadata: {name: limits, namespace: shop}
    spec: {targetSelectors: [{kind: HTTPRoute, matchLabels: {limit: strict}}], rateLimit: {local: {rules: [&limit {limit: {requests: 9, unit: Second}}]}}}
  edits:
  - {set: {spec: {rateLimit: {local: {rules: [*limit, *limit]}}}}, finds: warn spec.rateLimit.local.rules operator-refuses-value}
  - {set: {}, cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: cart, namespace: shop, labels: {limit: strict}}}]}
  - {set: {}, cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: cart, namespace: shop}}], finds: "warn spec.targetSelectors[0] selector-matches-nothing"}
- good: {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: EnvoyProxy, metadata: {name: tuned, namespace: edge}, spec: {}}
  edits:
  - set: {}
    cluster:
    - &class {apiVersion: gateway.networking.k8s.io/v1, kind: GatewayClass, metadata: {name: envoy}}
    - {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: &public {name: public, namespace: edge}, spec: {infrastructure: {parametersRef: {name: tuned}}}}
  - {set: {}, cluster: [*class, {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public}], finds: warn metadata.name missing-reference}
