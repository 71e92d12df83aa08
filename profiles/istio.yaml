name: istio
title: Istio
upstream: {repo: istio/istio, tag: 1.30.3}

# Without its webhook, istiod still uses much of what the webhook refuses, so nothing here denies.
conditions:
  catch-all:
    not: [{path: .delegate}]
    any: [{not: [{path: .match}]}, {path: ".match[]", all: [{path: .uri.prefix, is: [/]}, {path: .*, count: {atMost: 1}}]}]
kinds:
- group: networking.istio.io
  kind: VirtualService
  plural: virtualservices
  versions: [v1, v1beta1, v1alpha3]
  source: &routes pkg/config/validation/virtualservice.go
  leaveAlone: ["spec.http[].(headers|match)", "spec.http[].route[].headers"]
  references:
  - {id: gateway, at: ["spec.gateways[]", "spec.(http|tcp|tls)[].match[].gateways[]"], unless: &mesh [{is: [mesh, "*.*"]}], path: ., form: namespaceSlashName, to: Gateway, source: &gateways pkg/config/analysis/analyzers/virtualservice/gateways.go}
  - {id: destination, at: &destinations ["spec.(http|tcp|tls)[].route[].destination", "spec.http[].mirror", "spec.http[].mirrors[].destination"], path: .host, form: host, to: Service, has: [{path: .port.number, is: portNumber}], source: &hosts pkg/config/analysis/analyzers/virtualservice/destinationhosts.go}
  - {id: subset, at: *destinations, path: .subset, name: <.host>, form: host, to: DestinationRule, nameAt: $target.spec.host, has: [{path: .subset, among: "$target.spec.subsets[].name", called: subset}], source: pkg/config/analysis/analyzers/virtualservice/destinationrules.go}
  - {id: delegate, at: "spec.http[].delegate", path: .name, to: VirtualService, namespaceFrom: .namespace, source: *routes}
  - id: gateway-serves-host
    at: spec.gateways[]
    when: [{path: spec.hosts}]
    unless: *mesh
    path: .
    form: namespaceSlashName
    to: Gateway
    optional: true
    requires: [{any: [{path: "spec.hosts[]", is: ["<$target.spec.servers[].hosts[]>"]}, {path: "$target.spec.servers[].hosts[]", is: ["<spec.hosts[]>", "*/<spec.hosts[]>"]}, {path: "$target.spec.servers[].hosts[]", matches: '/\*|\.svc\.'}]}]
    why: it serves none of these hosts
    fix: add the host to one of its servers
    source: *gateways
  - id: destination-port
    at: *destinations
    when: [{path: "spec.gateways[]", noneOf: [mesh]}]
    unless: [{path: .port.number}]
    path: .host
    form: host
    to: Service
    optional: true
    requires: [{any: [{path: "$target.spec.ports[]", count: {atMost: 1}}, {path: "$target.spec.ports[].port", is: [80, 443]}]}]
    why: it has several ports, so Istio assumes the gateway's
    fix: set port.number
    source: *hosts
  - {id: destination-half-named, at: *destinations, when: [{path: .host, matches: '^[^.]+\.[^.]+$'}], path: .host, form: host, to: Service, optional: true, requires: [{path: $target.metadata.name, is: [<$here.host>]}], why: &dot Istio completes only a name that has no dot, fix: &full write NAME.NAMESPACE.svc.cluster.local, source: &model pilot/pkg/model/config.go}
  constraints:
  - {id: has-routes, path: spec.http, unless: [{path: spec.(tcp|tls)}], check: required, severity: warn, why: "Istio's webhook wants http, tcp or tls routes", source: &checks pkg/config/validation/validation.go}
  - {id: has-action, at: "spec.http[]", path: .route, unless: [{path: .(redirect|directResponse|delegate)}], check: required, severity: warn, why: "Istio's webhook wants a route, redirect, directResponse or delegate", source: *routes}
  - {id: answer-stands-alone, at: "spec.http[]", path: .(route|rewrite|fault), when: [{path: .(redirect|directResponse)}], check: forbidden, severity: warn, why: Istio's webhook refuses it beside redirect or directResponse, source: *routes}
  - {id: one-mirror-field, at: "spec.http[]", path: .mirror, when: [{path: .mirrors}], check: forbidden, severity: warn, why: Istio's webhook refuses it beside mirrors, source: *routes}
  - {id: one-rewrite, at: "spec.http[].rewrite", path: .uri, when: [{path: .uriRegexRewrite}], check: forbidden, severity: warn, why: Istio's webhook refuses it beside uriRegexRewrite, source: *checks}
  - {id: pattern-syntax, path: ["spec.http[].match[].(uri|authority|method|scheme).regex", "spec.http[].match[].(headers|queryParams).*.regex", "spec.http[].rewrite.uriRegexRewrite.match"], check: {format: re2}, severity: warn, why: Istio reads it as RE2, source: *checks}
  - {id: mesh-wildcard, path: "spec.hosts[]", when: [{path: "spec.gateways[]", count: {atMost: 0}}, {path: "spec.(http|tcp|tls)[].match[].gateways", count: {atMost: 0}}], check: {not: [{matches: '^\*$'}]}, severity: warn, why: Istio's webhook refuses the host * for the mesh, fix: name a host or a gateway, source: *checks}
  - {id: host-complete, at: *destinations, path: .host, check: {noneOf: ["*.svc"]}, severity: warn, why: *dot, fix: *full, source: *model}
  - {id: uri-is-literal, path: "spec.http[].match[].uri.(prefix|exact)", check: {matches: '^(/[^*]*)?$'}, severity: warn, why: "a path starts with /, and a * here matches only itself", fix: "write the bare path, or use regex", source: &route pilot/pkg/networking/core/route/route.go}
  - id: route-unreachable
    path: spec.http
    check:
      not:
      - all: [{path: "spec.http[1]"}, {path: "spec.http[0]", all: [catch-all]}]
      - all: [{path: "spec.http[2]"}, {path: "spec.http[1]", all: [catch-all]}]
      - all: [{path: "spec.http[3]"}, {path: "spec.http[2]", all: [catch-all]}]
    severity: warn
    why: Istio drops the routes that follow one that matches everything
    fix: put that one last
    source: *route
- group: networking.istio.io
  kind: DestinationRule
  plural: destinationrules
  versions: [v1, v1beta1, v1alpha3]
  source: *checks
  constraints:
  - {id: subset-unique, path: "spec.subsets[].name", check: unique, severity: warn, why: a route picks a subset by its name, source: *checks}
  - {id: host-complete, path: spec.host, check: {noneOf: ["*.svc", "*.<metadata.namespace>"]}, severity: warn, why: *dot, fix: *full, source: *model}
  references:
  - {id: host, path: spec.host, form: host, to: Service, source: *model}
  - {id: subset-pods, at: "spec.subsets[]", unless: [{path: [".labels[topology.kubernetes.io/zone]", ".labels[topology.kubernetes.io/region]", ".labels[topology.istio.io/cluster]", ".labels[topology.istio.io/network]", ".labels[kubernetes.io/hostname]"]}], when: [{path: spec.host, any: [{is: ["*.svc.cluster.local"]}, {noneOf: ["*.*"]}]}], selector: .labels, to: Pod, namespace: any, source: pkg/config/analysis/analyzers/destinationrule/subset.go}
- group: networking.istio.io
  kind: Gateway
  plural: gateways
  versions: [v1, v1beta1, v1alpha3]
  source: *checks
  references:
  # The Secret is read in the namespace of the gateway's pods.
  - {id: credential, at: "spec.servers[].tls", unless: [{path: .credentialName, is: ["*://*"]}], path: .credentialName, to: Secret, namespace: any, source: pkg/config/analysis/analyzers/gateway/secret.go}
  - {id: pods, selector: spec.selector, to: Pod, namespace: any, source: pkg/config/analysis/analyzers/gateway/gateway.go}
  - id: credential-beside-pods
    at: spec.servers[].tls
    when: [{path: spec.selector.istio, is: [ingressgateway]}]
    path: .credentialName
    to: Secret
    namespace: any
    optional: true
    requires: [{path: $target.metadata.namespace, default: "", is: ["", "*istio*", "*ingress*", "*gateway*"]}]
    why: Istio reads it in the namespace of the gateway's pods, not in this one
    fix: put it there, if they run elsewhere
    source: pkg/config/analysis/analyzers/gateway/secret.go
  constraints:
  - {id: port-name-unique, path: "spec.servers[].port.name", check: unique, severity: warn, why: Istio's webhook refuses the Gateway, source: *checks}
  - {id: tls-required, at: "spec.servers[]", path: .tls, when: [{path: .port.protocol, is: [HTTPS, TLS, https, tls]}], check: required, severity: warn, why: Istio's webhook refuses an HTTPS or TLS server without it, source: *checks}
  - {id: credential-required, at: "spec.servers[].tls", path: .credentialName, when: [&ends {path: .mode, is: [SIMPLE, MUTUAL, OPTIONAL_MUTUAL]}], unless: [{path: .(credentialNames|serverCertificate|tlsCertificates)}], check: required, severity: warn, why: the gateway needs a certificate in this mode, source: *checks}
  - {id: tls-needs-protocol, at: "spec.servers[]", path: .port.protocol, when: [{path: .tls, all: [*ends]}], check: {noneOf: [HTTP, http, TCP, tcp]}, severity: warn, why: Istio's webhook refuses TLS settings on a plain port, fix: use HTTPS or TLS, source: *checks}
- group: security.istio.io
  kind: AuthorizationPolicy
  plural: authorizationpolicies
  versions: [v1, v1beta1]
  source: &authz pkg/config/analysis/analyzers/authz/authorizationpolicies.go
  references:
  # In the root namespace a selector reaches the whole mesh.
  - {id: workloads, selector: spec.selector, unless: &root [{path: metadata.namespace, is: [istio-system]}], to: Pod, source: *authz}
  constraints:
  - {id: principal-without-scheme, path: "spec.rules[].from[].source.(principals|notPrincipals)[]", check: {noneOf: ["spiffe://*"]}, severity: warn, why: Istio adds spiffe:// itself, fix: start with the trust domain, source: pilot/pkg/security/authz/model/generator.go}
  - {id: star-at-an-end, path: ["spec.rules[].from[].source.(principals|notPrincipals)[]", "spec.rules[].to[].operation.(paths|notPaths)[]"], check: {not: [{matches: '[^{*]\*[^}*]'}]}, severity: warn, why: a * is a wildcard only at the start or the end, fix: "list each value, or use {*} in a path", source: pilot/pkg/security/authz/matcher/string.go}
  - {id: rules-required, path: spec.rules, when: [{path: spec.action, is: [DENY, CUSTOM]}], check: required, severity: warn, why: the policy never applies, fix: "add the rule {} to match every request", source: *checks}
- {group: security.istio.io, kind: PeerAuthentication, plural: peerauthentications, versions: [v1, v1beta1], source: *checks, references: [{id: workloads, selector: spec.selector, unless: *root, to: Pod, source: &authn pilot/pkg/model/authentication.go}]}
- {group: security.istio.io, kind: RequestAuthentication, plural: requestauthentications, versions: [v1, v1beta1], source: *checks, references: [{id: workloads, selector: spec.selector, unless: *root, to: Pod, source: *authn}]}
- {group: networking.istio.io, kind: Sidecar, plural: sidecars, versions: [v1, v1beta1, v1alpha3], source: *checks, references: [{id: workloads, selector: spec.workloadSelector.labels, to: Pod, source: pkg/config/analysis/analyzers/sidecar/selector.go}]}
- {group: networking.istio.io, kind: EnvoyFilter, plural: envoyfilters, versions: [v1alpha3], source: &push pilot/pkg/model/push_context.go, leaveAlone: [spec.configPatches], references: [{id: workloads, selector: spec.workloadSelector.labels, unless: *root, to: Pod, source: *push}]}
