name: gateway-api
title: Gateway API
upstream: {repo: kubernetes-sigs/gateway-api, tag: v1.6.1}

# Many controllers implement these kinds, each in its own way, so nothing here denies.
conditions:
  placed: {path: metadata.namespace}
  elsewhere: {path: .namespace, noneOf: [<metadata.namespace>]}
  # Of a listener: the route's parentRef picks it.
  section: {all: [{path: .name, is: ["<$here.sectionName?*>"]}, {path: .port, is: ["<$here.port?*>"]}]}
otherKinds:
- {group: gateway.envoyproxy.io, kind: Backend, plural: backends, versions: [v1alpha1]}
kinds:
- group: gateway.networking.k8s.io
  kind: GatewayClass
  plural: gatewayclasses
  versions: [v1, v1beta1]
  clusterScoped: true
  source: &class apis/v1/gatewayclass_types.go
  constraints:
  - {id: parameters-namespace, at: spec.parametersRef, path: .namespace, when: [{path: .kind, is: [ConfigMap, EnvoyProxy]}], check: required, severity: warn, why: a GatewayClass has no namespace of its own, source: *class}
- group: gateway.networking.k8s.io
  kind: Gateway
  plural: gateways
  versions: [v1, v1beta1]
  source: &gateway apis/v1/gateway_types.go
  constraints:
  - &selector {id: namespace-selector-ignored, at: "spec.listeners[].allowedRoutes.namespaces", path: .selector, when: [{path: .from, default: Same, is: [Same]}], check: ignored, severity: warn, why: it is read only when from is Selector, source: *gateway}
  - &needs-selector {id: namespace-selector-required, at: "spec.listeners[].allowedRoutes.namespaces", path: .selector, when: [{path: .from, is: [Selector]}], check: required, severity: warn, why: it says which namespaces may attach routes, source: *gateway}
  - {id: https-needs-tls, at: "spec.listeners[protocol=HTTPS]", path: .tls, unless: [{path: "metadata.annotations.*"}, {path: spec.infrastructure}], check: required, severity: warn, why: most controllers serve no HTTPS without a certificate, source: *gateway}
  - &shared-port {id: port-shared, at: "spec.listeners[protocol=HTTP]", path: .port, check: {noneOf: ["<spec.listeners[protocol=HTTPS].port>", "<spec.listeners[protocol=TLS].port>", "<spec.listeners[protocol=TCP].port>"]}, severity: warn, why: a listener of another protocol has this port, fix: give each protocol a port of its own, source: *gateway}
  - &passthrough {id: passthrough-certificate, at: "spec.listeners[].tls", path: .certificateRefs, when: [{path: .mode, is: [Passthrough]}], check: ignored, severity: warn, why: the backend ends TLS in this mode, source: *gateway}
  references:
  - {id: class, path: spec.gatewayClassName, to: GatewayClass, source: *gateway}
  - &certificate {id: certificate, at: "spec.listeners[].tls.certificateRefs[]", path: .name, to: Secret, kindFrom: .kind, groupFrom: .group, namespaceFrom: .namespace, has: [{value: tls.crt, is: key}, {value: tls.key, is: key}], source: *gateway}
  - id: certificate-grant
    at: spec.listeners[].tls.certificateRefs[]
    when: [placed, elsewhere]
    to: ReferenceGrant
    namespaceFrom: .namespace
    where:
    - &from {path: "$target.spec.from[]", all: [{path: .kind, is: [<kind>]}, {path: .namespace, is: [<metadata.namespace>]}]}
    - {path: "$target.spec.to[]", all: [{path: .kind, is: ["<$here.kind?Secret>"]}, &named {any: [{path: .name, count: {atMost: 0}}, {path: .name, is: [<$here.name>]}]}]}
    why: a certificate in another namespace must be granted there
    source: &grant apis/v1/referencegrant_types.go
  - {id: route-namespaces, at: "spec.listeners[].allowedRoutes.namespaces.selector", when: [{path: "spec.listeners[].allowedRoutes.namespaces.from", is: [Selector]}], selector: ., to: Namespace, source: *gateway}
  makes:
  - {id: service, kind: Service, names: [<metadata.name>, <metadata.name>-<spec.gatewayClassName>, <spec.gatewayClassName>-gateway-<metadata.name>], source: *gateway}
  - {id: pods, kind: Pod, names: ["<metadata.name>-*"], source: *gateway}
- group: gateway.networking.k8s.io
  kind: ListenerSet
  plural: listenersets
  versions: [v1]
  source: &set apis/v1/listenerset_types.go
  constraints: [*selector, *needs-selector, *shared-port, *passthrough]
  references:
  - *certificate
  - id: gateway
    at: spec.parentRef
    path: .name
    to: Gateway
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    requires: [{path: $target.spec.allowedListeners.namespaces.from, is: [All, Same, Selector]}]
    why: it takes no ListenerSets
    fix: set allowedListeners.namespaces.from on the Gateway
    source: *set
- group: gateway.networking.k8s.io
  kind: HTTPRoute
  plural: httproutes
  versions: [v1, v1beta1]
  source: &http apis/v1/httproute_types.go
  references:
  - &parent
    id: parent
    at: spec.parentRefs[]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    has:
    - {path: .sectionName, among: "$target.spec.listeners[].name", called: listener}
    - {path: .port, among: "$target.spec.listeners[].port", called: listener port}
    source: apis/v1/shared_types.go
  - &allowed
    id: parent-allows-namespace
    at: spec.parentRefs[]
    when: [placed, elsewhere]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    where: [&listener {path: "$target.spec.listeners[]", all: [section]}]
    requires:
    - path: $target.spec.listeners[]
      all: [section, {path: .allowedRoutes.namespaces.from, is: [All, Selector]}]
    why: its listener takes routes from its own namespace only
    fix: set allowedRoutes.namespaces.from on the listener
    source: *gateway
  - &selected
    id: parent-selects-namespace
    at: spec.parentRefs[]
    when: [placed]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    where: [*listener]
    requires: [{path: "$target.spec.listeners[]", all: [section, {path: .allowedRoutes.namespaces.from, default: Same, noneOf: [Selector]}]}]
    orSelectsNamespace: $target.spec.listeners[].allowedRoutes.namespaces.selector
    why: its listener's selector does not match this namespace
    fix: give the Namespace the labels that allowedRoutes.namespaces.selector asks for
    source: *gateway
  - &protocol
    id: parent-serves-http
    at: spec.parentRefs[]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    where: [*listener]
    requires: [{path: "$target.spec.listeners[]", all: [section, {any: [{path: .protocol, noneOf: [TCP, UDP, TLS]}, {path: .allowedRoutes.kinds}]}]}]
    why: its listener is not for HTTP or HTTPS
    fix: name an HTTP or HTTPS listener
    source: *gateway
  - &hostname
    id: parent-serves-hostname
    at: spec.parentRefs[]
    when: [{path: spec.hostnames}]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    where: [*listener]
    requires:
    - path: $target.spec.listeners[]
      all:
      - section
      - any:
        - {path: .hostname, count: {atMost: 0}}
        - {path: .hostname, is: ["<spec.hostnames[]>"]}
        - {path: "spec.hostnames[]", is: [<.hostname>]}
    why: its listener serves none of this route's hostnames
    fix: use the listener's hostname, or name another listener
    source: *gateway
  - &backend
    id: backend
    at: spec.rules[].backendRefs[]
    path: .name
    to: [Service, Backend]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    has: [{path: .port, is: portNumber}]
    source: &reference apis/v1/object_reference_types.go
  # A mesh route, whose parent is a Service, needs no grant.
  - &granted
    id: backend-grant
    at: spec.rules[].backendRefs[]
    when: [placed, elsewhere]
    unless: [{path: "spec.parentRefs[].kind", is: [Service, ServiceEntry]}]
    to: ReferenceGrant
    namespaceFrom: .namespace
    where: [*from, {path: "$target.spec.to[]", all: [{path: .kind, is: ["<$here.kind?Service>"]}, *named]}]
    why: a backend in another namespace must be granted there
    source: *grant
  - &mirror {id: mirror, at: "spec.rules[].filters[].requestMirror.backendRef", path: .name, to: Service, kindFrom: .kind, groupFrom: .group, namespaceFrom: .namespace, has: [{path: .port, is: portNumber}], source: *reference}
  - &kinds
    id: parent-allows-kind
    at: spec.parentRefs[]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    where: [*listener]
    requires: [{path: "$target.spec.listeners[]", all: [section, {any: [{path: ".allowedRoutes.kinds[]", count: {atMost: 0}}, {path: ".allowedRoutes.kinds[].kind", is: [<kind>]}]}]}]
    why: its listener does not list this kind of route
    fix: add the kind to allowedRoutes.kinds, or name another listener
    source: *gateway
  - id: redirect-loop
    at: spec.parentRefs[]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    when:
    - {path: spec.hostnames}
    - path: spec.rules[]
      all: [{path: ".filters[].requestRedirect", all: [{path: .scheme, is: [https]}], not: [{path: .(hostname|path)}, {path: .port, noneOf: [443]}]}]
      not: [{path: ".matches[].headers"}]
    requires: [{not: [{path: "$target.spec.listeners[]", all: [section, {path: .protocol, is: [HTTPS]}]}]}]
    why: the redirect to HTTPS also attaches to its HTTPS listener, where it loops
    fix: name the HTTP listener in sectionName
    source: *http
  constraints:
  - {id: pattern-syntax, at: ["spec.rules[].matches[].path", "spec.rules[].matches[].(headers|queryParams)[]"], path: .value, when: [{path: .type, is: [RegularExpression]}], check: {format: re2}, severity: warn, why: controllers that are built on Envoy or Go read it as RE2, source: *http}
  - {id: path-is-literal, at: "spec.rules[].matches[].path", path: .value, unless: [{path: .type, is: [RegularExpression]}], check: {matches: '^[^*]*$'}, severity: warn, why: a * here matches only itself, fix: "drop it from a PathPrefix, or use the type RegularExpression", source: *http}
  - {id: rule-has-backend, at: "spec.rules[]", path: .backendRefs, unless: [{path: .filters}], check: required, severity: warn, why: requests that match this rule get an error, fix: "add a backend, in the same list item as the matches", source: *http}
  - &group {id: backend-group, at: "spec.rules[].backendRefs[]", path: .group, when: [{path: .kind, noneOf: [Service]}], check: required, severity: warn, why: only a Service is in the default group, source: *reference}
  - &core {id: service-group, at: "spec.rules[].backendRefs[]", path: .group, when: [{path: .kind, default: Service, is: [Service]}], check: {noneOf: [v1, apps, gateway.networking.k8s.io]}, severity: warn, why: a Service is in the group "", fix: remove it, source: *reference}
- {group: gateway.networking.k8s.io, kind: GRPCRoute, plural: grpcroutes, versions: [v1], source: apis/v1/grpcroute_types.go, references: [*parent, *allowed, *selected, *protocol, *hostname, *backend, *granted, *mirror, *kinds], constraints: [*group, *core]}
- group: gateway.networking.k8s.io
  kind: TLSRoute
  plural: tlsroutes
  versions: [v1, v1alpha2, v1alpha3]
  source: apis/v1/tlsroute_types.go
  references:
  - *parent
  - *allowed
  - *selected
  - *kinds
  - *hostname
  - *backend
  - *granted
  - id: parent-serves-tls
    at: spec.parentRefs[]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    where: [*listener]
    requires: [{path: "$target.spec.listeners[]", all: [section, {path: .protocol, noneOf: [HTTP, HTTPS, TCP, UDP]}]}]
    why: its listener is for another protocol
    fix: name a TLS listener
    source: *gateway
- group: gateway.networking.k8s.io
  kind: TCPRoute
  plural: tcproutes
  versions: [v1, v1alpha2]
  source: apis/v1/tcproute_types.go
  references:
  - *parent
  - *allowed
  - *selected
  - *kinds
  - *backend
  - *granted
  - id: parent-serves-tcp
    at: spec.parentRefs[]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    where: [*listener]
    requires: [{path: "$target.spec.listeners[]", all: [section, {path: .protocol, noneOf: [HTTP, HTTPS, UDP]}]}]
    why: its listener is for another protocol
    fix: name a TCP listener
    source: *gateway
- group: gateway.networking.k8s.io
  kind: UDPRoute
  plural: udproutes
  versions: [v1, v1alpha2]
  source: apis/v1/udproute_types.go
  references:
  - *parent
  - *allowed
  - *selected
  - *kinds
  - *backend
  - *granted
  - id: parent-serves-udp
    at: spec.parentRefs[]
    path: .name
    to: [Gateway, ListenerSet]
    kindFrom: .kind
    groupFrom: .group
    namespaceFrom: .namespace
    optional: true
    where: [*listener]
    requires: [{path: "$target.spec.listeners[]", all: [section, {path: .protocol, noneOf: [HTTP, HTTPS, TCP, TLS]}]}]
    why: its listener is for another protocol
    fix: name a UDP listener
    source: *gateway
- group: gateway.networking.k8s.io
  kind: ReferenceGrant
  plural: referencegrants
  versions: [v1, v1beta1]
  source: *grant
  constraints:
  - {id: granted-group, at: "spec.to[]", path: .group, when: [{path: .kind, is: [Service, Secret, ConfigMap]}], check: {noneOf: [v1, core, apps, gateway.networking.k8s.io]}, severity: warn, why: the grant matches nothing, fix: write "", source: *grant}
  - {id: granting-group, at: "spec.from[]", path: .group, default: core, when: [{path: .kind, is: [HTTPRoute, GRPCRoute, TLSRoute, TCPRoute, UDPRoute]}], check: {oneOf: [gateway.networking.k8s.io]}, severity: warn, why: the grant matches nothing, source: *grant}
- group: gateway.networking.k8s.io
  kind: BackendTLSPolicy
  plural: backendtlspolicies
  versions: [v1, v1alpha3]
  source: &tls apis/v1/backendtlspolicy_types.go
  references:
  - {id: target, at: "spec.targetRefs[]", path: .name, to: Service, kindFrom: .kind, groupFrom: .group, has: [{path: .sectionName, is: portName}], source: *tls}
  - {id: authority, at: "spec.validation.caCertificateRefs[]", path: .name, to: [ConfigMap, Secret], kindFrom: .kind, groupFrom: .group, source: *tls}
