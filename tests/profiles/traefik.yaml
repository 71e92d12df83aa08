- good:
    apiVersion: traefik.io/v1alpha1
    kind: IngressRoute
    metadata: {name: cart, namespace: shop}
    spec:
      routes: [&route {match: "Host(`cart.example.com`)", kind: Rule, services: [{name: cart, port: 80}], middlewares: [{name: login}]}]
  edits:
  - {set: {spec: {routes: [*route, *route]}}, finds: "warn spec.routes[1].match operator-refuses-value"}
  - {set: {spec: {routes: [{match: "Host('cart.example.com')"}]}}, finds: "warn spec.routes[0].match operator-refuses-value"}
  - {set: {}, files: [{kind: Service, metadata: &cart {name: cart, namespace: shop}, spec: {ports: [{port: 8080}]}}], finds: "warn spec.routes[0].services[0].port reference-mismatch"}
  - {set: {}, files: [{kind: Service, metadata: *cart, spec: {type: ExternalName, externalName: cart.example.com, ports: [{port: 8080}]}}]}
  - {set: {}, cluster: &other [{apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {name: compress, namespace: shop}}], finds: "warn spec.routes[0].middlewares[0].name missing-reference"}
  - {cluster: *other, set: {spec: {routes: [{match: "Path(`/`)", middlewares: [{name: login@file}]}]}}}
- good:
    apiVersion: traefik.io/v1alpha1
    kind: Middleware
    metadata: {name: office, namespace: shop}
    spec: {ipAllowList: {sourceRange: [192.0.2.0/24, 198.51.100.1]}}
  edits:
  - {set: {spec: {ipAllowList: {sourceRange: [office.example.com]}}}, finds: "warn spec.ipAllowList.sourceRange[0] operator-refuses-value"}
- good: {apiVersion: traefik.io/v1alpha1, kind: IngressRoute, metadata: {name: rules, namespace: shop}, spec: {routes: [{match: "Host(`a.example.com`) && PathRegexp(`/v[0-9]{1,2}(/|$)`)"}]}}
  edits:
  - {set: {spec: {routes: [{match: "Host(`https://a.example.com`)"}]}}, finds: &rule "warn spec.routes[0].match operator-refuses-value"}
  - {set: {spec: {routes: [{match: "PathPrefix(`/api/*`)"}]}}, finds: *rule}
  - {set: {spec: {routes: [{match: "Host(`a.example.com`, `b.example.com`)"}]}}, finds: *rule}
  - {set: {spec: {routes: [{match: "Host(`a.example.com`, `b.example.com`)", syntax: v2}]}}}
  - {set: {spec: {routes: [{match: "Host(`a.${DOMAIN}`) && PathPrefix(`${BASE}`)"}]}}}
- good: {apiVersion: traefik.io/v1alpha1, kind: IngressRouteTCP, metadata: {name: db, namespace: shop}, spec: {routes: [{match: "HostSNI(`*`)"}]}}
  edits:
  - {set: {spec: {routes: [{match: "HostSNI(`db.example.com`)"}]}}, finds: warn spec.tls operator-requires-field}
  - {set: {spec: {routes: [{match: "HostSNI('*')"}]}}, finds: *rule}
- good: {apiVersion: traefik.io/v1alpha1, kind: Middleware, metadata: {name: login, namespace: shop}, spec: {basicAuth: {secret: users}}}
  edits:
  - {set: {}, cluster: [{kind: Secret, metadata: &users {name: users, namespace: shop}, data: {users: eA==}}]}
  - {set: {}, cluster: [{kind: Secret, metadata: *users, data: &pair {username: eA==, password: eA==}}], finds: warn spec.basicAuth.secret reference-mismatch}
  - {set: {}, cluster: [{kind: Secret, metadata: *users, type: kubernetes.io/basic-auth, data: *pair}]}
