- good:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: cart, namespace: shop}
    spec:
      parentRefs: [{name: public, namespace: edge, sectionName: web}]
      rules: [{backendRefs: [{name: cart, port: 80}]}]
  edits:
  - set: {}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: &public {name: public, namespace: edge}, spec: {listeners: [{name: web, port: 80, protocol: HTTP, allowedRoutes: &all {namespaces: {from: All}}}]}}]
  - set: {}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public, spec: {listeners: [{name: web, port: 80, protocol: HTTP}]}}]
    finds: "warn spec.parentRefs[0].name reference-mismatch"
  - set: {}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public, spec: {listeners: [{name: web, port: 80, protocol: TCP, allowedRoutes: *all}]}}]
    finds: "warn spec.parentRefs[0].name reference-mismatch"
  - set: {}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public, spec: {listeners: [{name: http, port: 80, protocol: HTTP, allowedRoutes: *all}]}}]
    finds: "warn spec.parentRefs[0].sectionName reference-mismatch"
  - set: {}
    files:
    - &selective {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public, spec: {listeners: [{name: web, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: Selector, selector: {matchLabels: {public: "true"}}}}}]}}
    - {kind: Namespace, metadata: {name: shop}}
    finds: "warn spec.parentRefs[0].name reference-mismatch"
  - {set: {}, files: [*selective, {kind: Namespace, metadata: {name: shop, labels: {public: "true"}}}]}
  - {set: {}, files: [*selective]}
  - {set: {}, files: [{kind: Service, metadata: {name: cart, namespace: shop}, spec: {ports: [{port: 8080}]}}], finds: "warn spec.rules[0].backendRefs[0].port reference-mismatch"}
  - set: {spec: {hostnames: [a.example.com, b.example.com]}}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public, spec: {listeners: [{name: web, port: 80, protocol: HTTP, hostname: b.example.com, allowedRoutes: *all}]}}]
  - set: {spec: {hostnames: [a.example.com]}}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public, spec: {listeners: [{name: web, port: 80, protocol: HTTP, hostname: "*.example.com", allowedRoutes: *all}]}}]
  - set: {spec: {hostnames: ["*.example.com"]}}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public, spec: {listeners: [{name: web, port: 80, protocol: HTTP, hostname: a.example.com, allowedRoutes: *all}]}}]
  - set: {spec: {hostnames: [a.example.com]}}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: *public, spec: {listeners: [{name: web, port: 80, protocol: HTTP, hostname: b.example.com, allowedRoutes: *all}]}}]
    finds: "warn spec.parentRefs[0].name reference-mismatch"
  - set: &across {spec: {rules: [{backendRefs: [{name: cart, namespace: store, port: 80}]}]}}
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: ReferenceGrant, metadata: &grant {name: shop, namespace: store}, spec: {from: &from [{kind: HTTPRoute, namespace: shop}], to: [{kind: Service}]}}]
  - set: *across
    cluster: [{apiVersion: gateway.networking.k8s.io/v1, kind: ReferenceGrant, metadata: *grant, spec: {from: *from, to: [{kind: Service, name: till}]}}]
    finds: "warn spec.rules[0].backendRefs[0] missing-reference"
  - {set: {spec: {rules: [{matches: [{path: {type: RegularExpression, value: "/(?!admin).*"}}], backendRefs: [{name: cart, port: 80}]}]}}, finds: "warn spec.rules[0].matches[0].path.value operator-refuses-value"}
- good:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: public, namespace: edge}
    spec: {gatewayClassName: envoy, listeners: [{name: web, port: 80, protocol: HTTP}]}
  edits:
  - {set: {spec: {listeners: [{name: web, port: 443, protocol: HTTPS}]}}, finds: "warn spec.listeners[0].tls operator-requires-field"}
  - {set: {spec: {listeners: [{name: web, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {selector: {matchLabels: {edge: open}}}}}]}}, finds: "warn spec.listeners[0].allowedRoutes.namespaces.selector ignored-field"}
- good:
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: upgrade, namespace: edge}
    spec:
      hostnames: [shop.example.com]
      parentRefs: [{name: both, sectionName: http}]
      rules: [{filters: [{type: RequestRedirect, requestRedirect: {scheme: https}}]}]
  edits:
  - set: {}
    files:
    - &both
      apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: both, namespace: edge}
      spec:
        gatewayClassName: envoy
        listeners:
        - {name: http, port: 80, protocol: HTTP, hostname: "*.example.com"}
        - {name: https, port: 443, protocol: HTTPS, hostname: "*.example.com", tls: {certificateRefs: [{name: wildcard}]}}
  - {set: {spec: {parentRefs: [{name: both}]}}, files: [*both], finds: "warn spec.parentRefs[0].name reference-mismatch"}
  - {set: {spec: {parentRefs: [{name: both, port: 80}]}}, files: [*both]}
  - {set: {spec: {hostnames: [example.com]}}, files: [*both], finds: "warn spec.parentRefs[0].name reference-mismatch"}
  - {set: {spec: {hostnames: ["*.shop.example.com"]}}, files: [*both]}
  - {set: {spec: {hostnames: ["shop.${DOMAIN}"]}}, files: [*both]}
  - {set: {spec: {rules: [{matches: [{path: {value: /api/*}}], backendRefs: [{name: cart, port: 80}]}]}}, finds: "warn spec.rules[0].matches[0].path.value operator-refuses-value"}
- good: {apiVersion: gateway.networking.k8s.io/v1, kind: TCPRoute, metadata: {name: db, namespace: edge}, spec: {parentRefs: [{name: both}], rules: [{backendRefs: [{name: db, port: 5432}]}]}}
  edits:
  - {set: {}, files: [*both], finds: "warn spec.parentRefs[0].name reference-mismatch"}
