name: traefik
title: Traefik
upstream: {repo: traefik/traefik, tag: v3.7.9}

conditions:
  # NAME@PROVIDER is not the name of an object.
  other-provider: {path: .name, is: ["*@*"]}
kinds:
- group: traefik.io
  kind: IngressRoute
  plural: ingressroutes
  versions: [v1alpha1]
  source: &http pkg/provider/kubernetes/crd/kubernetes_http.go
  references:
  - {id: service, at: "spec.routes[].services[]", unless: [other-provider], path: .name, to: [Service, TraefikService], kindFrom: .kind, namespaceFrom: .namespace, source: *http}
  - {id: service-port, at: "spec.routes[].services[]", path: .name, to: Service, kindFrom: .kind, namespaceFrom: .namespace, optional: true, where: &internal [{path: $target.spec.type, default: ClusterIP, noneOf: [ExternalName]}], has: &port [{path: .port, is: port}], source: &crd pkg/provider/kubernetes/crd/kubernetes.go}
  - {id: middleware, at: "spec.routes[].middlewares[]", unless: [other-provider], path: .name, to: Middleware, namespaceFrom: .namespace, source: *http}
  - {id: transport, at: "spec.routes[].services[]", unless: [{path: .serversTransport, is: ["*@*"]}, {path: .namespace}], path: .serversTransport, to: ServersTransport, source: *http}
  - {id: certificate, path: spec.tls.secretName, to: Secret, has: &pair [{value: tls.crt, is: key}, {value: tls.key, is: key}], source: *crd}
  - &options {id: tls-options, at: spec.tls.options, unless: [other-provider, {path: .name, is: [default]}], path: .name, to: TLSOption, namespaceFrom: .namespace, source: *http}
  - {id: parent, at: "spec.parentRefs[]", path: .name, to: IngressRoute, namespaceFrom: .namespace, source: *http}
  constraints:
  - {id: match-unique, path: "spec.routes[].match", check: unique, severity: warn, why: "a router is named after its rule, so the later route replaces the earlier", source: *http}
  - {id: service-port-required, at: "spec.routes[].services[]", path: .port, when: [{path: .kind, default: Service, is: [Service]}], unless: [other-provider], check: required, severity: warn, why: Traefik drops a route whose Service has no port named, source: *crd}
  - &quotes {id: match-quotes, path: "spec.routes[].match", check: {not: [{all: [{any: [{is: ["*'*"]}, {noneOf: ["*`*"]}]}, {matches: '\b(Host|HostSNI|Path|PathPrefix)\(\s*[^`"\s${]'}]}]}, severity: warn, why: Traefik can't parse a value that is bare or in single quotes, fix: put the values in backticks, source: pkg/rules/parser.go}
  - {id: match-host-alone, path: "spec.routes[].match", check: {not: [{all: [{is: ["*/*"]}, {matches: '\bHost\(`[^`$]*/'}]}]}, severity: warn, why: Host matches a bare name, fix: "drop the scheme, and put the path in PathPrefix", source: &matchers pkg/muxer/http/matcher.go}
  - {id: match-path, path: "spec.routes[].match", check: {not: [{all: [{is: ["*Path*"]}, {matches: '\bPath(Prefix)?\(`([^/${]|[^`{]*\*`)'}]}]}, severity: warn, why: "a path starts with /, and a * matches only itself", fix: "write the bare path, or use PathRegexp", source: *matchers}
  - id: match-old-syntax
    at: spec.routes[]
    path: .match
    unless: [{path: .syntax, is: [v2]}]
    check: {not: [{all: [{is: ["*,*", "*Header*", "*{*"]}, {matches: '\b(Host|Path|PathPrefix|Method)\(`[^`]*`\s*,|\b(Headers|HeadersRegexp|HostHeader)\(|`[^`]*\{[a-z]+:[^`=-]'}]}]}
    severity: warn
    why: it is Traefik 2's syntax, which Traefik 3 reads only if told to
    fix: "join single values with ||, and use Header and the Regexp matchers"
    source: *matchers
  - {id: internal-service-kind, at: "spec.routes[].services[]", path: .kind, default: Service, when: [other-provider], check: {oneOf: [TraefikService]}, severity: warn, why: Traefik looks for a Kubernetes Service of that name, source: *http}
  - {id: middleware-namespace, path: "spec.routes[].middlewares[].name", check: {any: [{noneOf: ["*@kubernetescrd"]}, {is: ["*-*"]}]}, severity: warn, why: with a provider it is written NAMESPACE-NAME@kubernetescrd, fix: give the bare name, source: *crd}
- group: traefik.io
  kind: IngressRouteTCP
  plural: ingressroutetcps
  versions: [v1alpha1]
  source: &tcp pkg/provider/kubernetes/crd/kubernetes_tcp.go
  references:
  - &service {id: service, at: "spec.routes[].services[]", path: .name, to: Service, namespaceFrom: .namespace, source: *crd}
  - &service-port {id: service-port, at: "spec.routes[].services[]", path: .name, to: Service, namespaceFrom: .namespace, optional: true, where: *internal, has: *port, source: *crd}
  - {id: middleware, at: "spec.routes[].middlewares[]", unless: [other-provider], path: .name, to: MiddlewareTCP, namespaceFrom: .namespace, source: *tcp}
  - *options
  - {id: certificate, path: spec.tls.secretName, to: Secret, has: *pair, source: *crd}
  constraints:
  - *quotes
  - {id: sni-needs-tls, path: spec.tls, when: [{path: "spec.routes[].match", matches: 'HostSNI\(`[^*]'}], check: required, severity: warn, why: Traefik drops a route that names a host without TLS, fix: "set it, or match HostSNI(`*`)", source: pkg/server/router/tcp/manager.go}
- {group: traefik.io, kind: IngressRouteUDP, plural: ingressrouteudps, versions: [v1alpha1], source: pkg/provider/kubernetes/crd/kubernetes_udp.go, references: [*service, *service-port]}
- group: traefik.io
  kind: TraefikService
  plural: traefikservices
  versions: [v1alpha1]
  source: *http
  references:
  - {id: service, at: &members ["spec.(weighted|highestRandomWeight).services[]", spec.mirroring, "spec.mirroring.mirrors[]"], unless: [other-provider], path: .name, to: [Service, TraefikService], kindFrom: .kind, namespaceFrom: .namespace, source: *http}
  - {id: service-port, at: *members, path: .name, to: Service, kindFrom: .kind, namespaceFrom: .namespace, optional: true, where: *internal, has: *port, source: *crd}
- group: traefik.io
  kind: Middleware
  plural: middlewares
  versions: [v1alpha1]
  source: *crd
  leaveAlone: [spec.plugin, spec.headers]
  references:
  - {id: chain, at: "spec.chain.middlewares[]", unless: [other-provider], path: .name, to: Middleware, namespaceFrom: .namespace, source: *crd}
  - {id: users, path: spec.(basicAuth|digestAuth).secret, to: Secret, source: *crd}
  - {id: error-service, at: spec.errors.service, unless: [other-provider], path: .name, to: [Service, TraefikService], kindFrom: .kind, namespaceFrom: .namespace, has: *port, source: *crd}
  - {id: auth-service, path: spec.forwardAuth.address, form: host, to: Service, namespace: any, source: pkg/middlewares/auth/forward.go}
  - {id: users-in-one-key, path: spec.(basicAuth|digestAuth).secret, to: Secret, optional: true, requires: [{any: [{path: $target.type, is: [kubernetes.io/basic-auth]}, {path: $target.data.*, count: {atMost: 1}, default: ""}]}], why: Traefik wants exactly one key unless its type is kubernetes.io/basic-auth, fix: "keep one key with htpasswd lines, or use that type", source: *crd}
  constraints:
  - {id: one-type, path: "spec.*", check: {count: {atLeast: 1, atMost: 1}}, severity: warn, why: Traefik builds only a middleware that has exactly one type, fix: give each Middleware one type, source: pkg/server/middleware/middlewares.go}
  - id: pattern-syntax
    path: [spec.(redirectRegex|replacePathRegex).regex, "spec.stripPrefixRegex.regex[]", spec.forwardAuth.authResponseHeadersRegex]
    check: {format: re2}
    severity: warn
    why: Traefik drops each route that uses a middleware that it can't build
    source: pkg/middlewares/redirect/redirect.go, pkg/middlewares/replacepathregex/replace_path_regex.go, pkg/middlewares/stripprefixregex/strip_prefix_regex.go, pkg/middlewares/auth/forward.go
  - &range {id: source-range, path: "spec.(ipAllowList|ipWhiteList).sourceRange[]", check: {any: [{format: ip}, {format: cidr}]}, severity: warn, why: Traefik takes only addresses and CIDR ranges, fix: write one address or range in each item, source: pkg/ip/checker.go}
  - {id: forward-auth-address, at: spec.forwardAuth, path: .address, check: required, severity: warn, why: Traefik builds no forwardAuth without it, source: *crd}
  - {id: auth-secret, at: spec.(basicAuth|digestAuth), path: .secret, check: required, severity: warn, why: Traefik reads the users from that Secret, source: *crd}
  - {id: scheme-required, at: spec.redirectScheme, path: .scheme, check: required, severity: warn, why: Traefik builds no redirectScheme without it, source: pkg/middlewares/redirect/redirect_scheme.go}
- {group: traefik.io, kind: MiddlewareTCP, plural: middlewaretcps, versions: [v1alpha1], source: *crd, constraints: [*range]}
- {group: traefik.io, kind: ServersTransport, plural: serverstransports, versions: [v1alpha1], source: *crd, references: [{id: certificates, path: "spec.certificatesSecrets[]", to: Secret, has: *pair, source: *crd}]}
- {group: traefik.io, kind: TLSOption, plural: tlsoptions, versions: [v1alpha1], source: *crd, references: [{id: authorities, path: "spec.clientAuth.secretNames[]", to: Secret, source: *crd}]}
- {group: traefik.io, kind: TLSStore, plural: tlsstores, versions: [v1alpha1], source: *crd, constraints: [{id: store-name, path: metadata.name, check: {oneOf: [default]}, severity: warn, why: Traefik serves certificates only from the store of that name, source: pkg/server/router/tcp/manager.go}], references: [{id: certificates, path: [spec.defaultCertificate.secretName, "spec.certificates[].secretName"], to: Secret, has: *pair, source: *crd}]}
