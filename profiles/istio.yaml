name: istio
title: Istio
upstream: {repo: istio/istio, tag: 1.30.3}

# Without its webhook, istiod still uses much of what the webhook refuses, so nothing here denies.
kinds:
- group: networking.istio.io
  kind: VirtualService
  plural: virtualservices
  versions: [v1, v1beta1, v1alpha3]
  source: &routes pkg/config/validation/virtualservice.go
  leaveAlone: ["spec.http[].(headers|match)", "spec.http[].route[].headers"]
  references:
  - {id: gateway, at: "spec.gateways[]", unless: [{is: [mesh, "*.*"]}], path: ., form: namespaceSlashName, to: Gateway, source: pkg/config/analysis/analyzers/virtualservice/gateways.go}
  - {id: destination, at: &destinations ["spec.(http|tcp|tls)[].route[].destination", "spec.http[].mirror", "spec.http[].mirrors[].destination"], path: .host, form: host, to: Service, has: [{path: .port.number, is: portNumber}], source: pkg/config/analysis/analyzers/virtualservice/destinationhosts.go}
  - {id: subset, at: *destinations, when: [{path: .subset}], path: .host, form: host, to: DestinationRule, nameAt: $target.spec.host, has: [{path: .subset, among: "$target.spec.subsets[].name", called: subset}], source: pkg/config/analysis/analyzers/virtualservice/destinationrules.go}
  - {id: delegate, at: "spec.http[].delegate", path: .name, to: VirtualService, namespaceFrom: .namespace, source: *routes}
  constraints:
  - {id: has-routes, path: spec.http, unless: [{path: spec.(tcp|tls)}], check: required, severity: warn, why: "Istio's webhook wants http, tcp or tls routes", source: &checks pkg/config/validation/validation.go}
  - {id: has-action, at: "spec.http[]", path: .route, unless: [{path: .(redirect|directResponse|delegate)}], check: required, severity: warn, why: "Istio's webhook wants a route, redirect, directResponse or delegate", source: *routes}
  - {id: answer-stands-alone, at: "spec.http[]", path: .(route|rewrite|fault), when: [{path: .(redirect|directResponse)}], check: forbidden, severity: warn, why: Istio's webhook refuses it beside redirect or directResponse, source: *routes}
  - {id: one-mirror-field, at: "spec.http[]", path: .mirror, when: [{path: .mirrors}], check: forbidden, severity: warn, why: Istio's webhook refuses it beside mirrors, source: *routes}
  - {id: one-rewrite, at: "spec.http[].rewrite", path: .uri, when: [{path: .uriRegexRewrite}], check: forbidden, severity: warn, why: Istio's webhook refuses it beside uriRegexRewrite, source: *checks}
  - {id: pattern-syntax, path: ["spec.http[].match[].(uri|authority|method|scheme).regex", "spec.http[].match[].(headers|queryParams).*.regex", "spec.http[].rewrite.uriRegexRewrite.match"], check: {format: re2}, severity: warn, why: Istio reads it as RE2, source: *checks}
  - {id: mesh-wildcard, path: "spec.hosts[]", when: [{path: "spec.gateways[]", count: {atMost: 0}}, {path: "spec.(http|tcp|tls)[].match[].gateways", count: {atMost: 0}}], check: {not: [{matches: '^\*$'}]}, severity: warn, why: Istio's webhook refuses the host * for the mesh, fix: name a host or a gateway, source: *checks}
- group: networking.istio.io
  kind: DestinationRule
  plural: destinationrules
  versions: [v1, v1beta1, v1alpha3]
  source: *checks
  constraints:
  - {id: subset-unique, path: "spec.subsets[].name", check: unique, severity: warn, why: a route picks a subset by its name, source: *checks}
- group: networking.istio.io
  kind: Gateway
  plural: gateways
  versions: [v1, v1beta1, v1alpha3]
  source: *checks
  references:
  # The Secret is read in the namespace of the gateway's pods.
  - {id: credential, at: "spec.servers[].tls", unless: [{path: .credentialName, is: ["*://*"]}], path: .credentialName, to: Secret, namespace: any, source: pkg/config/analysis/analyzers/gateway/secret.go}
  - {id: pods, selector: spec.selector, to: Pod, namespace: any, source: pkg/config/analysis/analyzers/gateway/gateway.go}
  constraints:
  - {id: port-name-unique, path: "spec.servers[].port.name", check: unique, severity: warn, why: Istio's webhook refuses the Gateway, source: *checks}
  - {id: tls-required, at: "spec.servers[]", path: .tls, when: [{path: .port.protocol, is: [HTTPS, TLS, https, tls]}], check: required, severity: warn, why: Istio's webhook refuses an HTTPS or TLS server without it, source: *checks}
- {group: security.istio.io, kind: AuthorizationPolicy, plural: authorizationpolicies, versions: [v1, v1beta1], source: &authz pkg/config/analysis/analyzers/authz/authorizationpolicies.go, references: [{id: workloads, selector: spec.selector, unless: [{path: metadata.namespace, is: [istio-system]}], to: Pod, source: *authz}]}
