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
