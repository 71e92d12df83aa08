name: gateway-api
title: Gateway API
upstream: {repo: kubernetes-sigs/gateway-api, tag: v1.6.1}

# Many controllers implement these kinds, each in its own way, so nothing here denies.
conditions:
  placed: {path: metadata.namespace}
  elsewhere: {path: .namespace, noneOf: [<metadata.namespace>]}
kinds:
- {group: gateway.networking.k8s.io, kind: GatewayClass, plural: gatewayclasses, versions: [v1, v1beta1], clusterScoped: true, source: apis/v1/gatewayclass_types.go}
- group: gateway.networking.k8s.io
  kind: Gateway
  plural: gateways
  versions: [v1, v1beta1]
  source: &gateway apis/v1/gateway_types.go
  constraints:
  - &selector {id: namespace-selector-ignored, at: "spec.listeners[].allowedRoutes.namespaces", path: .selector, when: [{path: .from, default: Same, is: [Same]}], check: ignored, severity: warn, why: it is read only when from is Selector, source: *gateway}
  - &needs-selector {id: namespace-selector-required, at: "spec.listeners[].allowedRoutes.namespaces", path: .selector, when: [{path: .from, is: [Selector]}], check: required, severity: warn, why: it says which namespaces may attach routes, source: *gateway}
  - {id: https-needs-tls, at: "spec.listeners[protocol=HTTPS]", path: .tls, unless: [{path: "metadata.annotations.*"}, {path: spec.infrastructure}], check: required, severity: warn, why: most controllers serve no HTTPS without a certificate, source: *gateway}
  references:
  - {id: class, path: spec.gatewayClassName, to: GatewayClass, source: *gateway}
  - &certificate {id: certificate, at: "spec.listeners[].tls.certificateRefs[]", path: .name, to: Secret, kindFrom: .kind, groupFrom: .group, namespaceFrom: .namespace, source: *gateway}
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
  makes:
  - {id: service, kind: Service, names: [<metadata.name>, <metadata.name>-<spec.gatewayClassName>, <spec.gatewayClassName>-gateway-<metadata.name>], source: *gateway}
  - {id: pods, kind: Pod, names: ["<metadata.name>-*"], source: *gateway}
- group: gateway.networking.k8s.io
  kind: ListenerSet
  plural: listenersets
  versions: [v1]
  source: &set apis/v1/listenerset_types.go
  constraints: [*selector, *needs-selector]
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
    where: [&listener {path: "$target.spec.listeners[].name", is: ["<$here.sectionName?*>"]}]
    requires:
    - path: $target.spec.listeners[]
      all: [&section {path: .name, is: ["<$here.sectionName?*>"]}, {path: .allowedRoutes.namespaces.from, is: [All, Selector]}]
    why: its listener takes routes from its own namespace only
    fix: set allowedRoutes.namespaces.from on the listener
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
    requires: [{path: "$target.spec.listeners[]", all: [*section, {any: [{path: .protocol, noneOf: [TCP, UDP, TLS]}, {path: .allowedRoutes.kinds}]}]}]
    why: its listener is not for HTTP or HTTPS
    fix: name an HTTP or HTTPS listener
    source: *gateway
  # A wildcard on either side is taken to match.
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
      - *section
      - any:
        - {path: .hostname, count: {atMost: 0}}
        - {path: .hostname, is: ["<spec.hostnames[]>"]}
        - {path: [.hostname, "spec.hostnames[]"], matches: '^\*'}
    why: its listener serves none of this route's hostnames
    fix: use the listener's hostname, or name another listener
    source: *gateway
  - &backend
    id: backend
    at: spec.rules[].backendRefs[]
    path: .name
    to: Service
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
  constraints:
  - {id: pattern-syntax, at: ["spec.rules[].matches[].path", "spec.rules[].matches[].(headers|queryParams)[]"], path: .value, when: [{path: .type, is: [RegularExpression]}], check: {format: re2}, severity: warn, why: controllers that are built on Envoy or Go read it as RE2, source: *http}
- {group: gateway.networking.k8s.io, kind: GRPCRoute, plural: grpcroutes, versions: [v1], source: apis/v1/grpcroute_types.go, references: [*parent, *allowed, *protocol, *hostname, *backend, *granted, *mirror]}
- {group: gateway.networking.k8s.io, kind: TLSRoute, plural: tlsroutes, versions: [v1, v1alpha2, v1alpha3], source: apis/v1/tlsroute_types.go, references: &stream [*parent, *allowed, *backend, *granted]}
- {group: gateway.networking.k8s.io, kind: TCPRoute, plural: tcproutes, versions: [v1, v1alpha2], source: apis/v1/tcproute_types.go, references: *stream}
- {group: gateway.networking.k8s.io, kind: UDPRoute, plural: udproutes, versions: [v1, v1alpha2], source: apis/v1/udproute_types.go, references: *stream}
- {group: gateway.networking.k8s.io, kind: ReferenceGrant, plural: referencegrants, versions: [v1, v1beta1], source: *grant}
- group: gateway.networking.k8s.io
  kind: BackendTLSPolicy
  plural: backendtlspolicies
  versions: [v1, v1alpha3]
  source: &tls apis/v1/backendtlspolicy_types.go
  references:
  - {id: target, at: "spec.targetRefs[]", path: .name, to: Service, kindFrom: .kind, groupFrom: .group, has: [{path: .sectionName, is: portName}], source: *tls}
  - {id: authority, at: "spec.validation.caCertificateRefs[]", path: .name, to: [ConfigMap, Secret], kindFrom: .kind, groupFrom: .group, source: *tls}
