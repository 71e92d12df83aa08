name: envoy-gateway
title: Envoy Gateway
upstream: {repo: envoyproxy/gateway, tag: v1.9.0}

otherKinds:
- {group: gateway.networking.k8s.io, kind: Gateway, plural: gateways, versions: [v1, v1beta1]}
- {group: gateway.networking.k8s.io, kind: HTTPRoute, plural: httproutes, versions: [v1, v1beta1]}
- {group: gateway.networking.k8s.io, kind: GRPCRoute, plural: grpcroutes, versions: [v1]}
- {group: gateway.networking.k8s.io, kind: GatewayClass, plural: gatewayclasses, versions: [v1, v1beta1], clusterScoped: true}
- {group: gateway.networking.k8s.io, kind: ReferenceGrant, plural: referencegrants, versions: [v1, v1beta1]}
kinds:
- group: gateway.envoyproxy.io
  kind: EnvoyProxy
  plural: envoyproxies
  versions: [v1alpha1]
  source: internal/infrastructure/kubernetes/proxy/resource_provider.go, api/v1alpha1/kubernetes_helpers.go
  leaveAlone: ["spec.provider.kubernetes.*.patch", spec.bootstrap, spec.telemetry]
  # The pods run in the controller's namespace, and a new resources block would replace its default requests.
  sites:
  - {path: spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).container.resources, type: resources, defaults: never}
  - {path: spec.provider.kubernetes.envoyDeployment.initContainers, type: initContainers, defaults: never}
  - {path: spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).pod.affinity, type: affinity}
  - {path: spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).pod.tolerations, type: tolerations}
  - {path: spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).pod.nodeSelector, type: nodeSelector}
  - {path: spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).pod.topologySpreadConstraints, type: topologySpreadConstraints}
  constraints:
  - {id: source-range-cidr, path: "spec.provider.kubernetes.envoyService.loadBalancerSourceRanges[]", check: {format: cidr}, severity: warn, why: Envoy Gateway refuses the whole EnvoyProxy, source: api/v1alpha1/validation/envoyproxy_validate.go}
  references:
  - {id: env-secret, at: "spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).container.env[].valueFrom.secretKeyRef", unless: &optional [{path: .optional, is: [true]}], path: .name, to: Secret, namespace: any, has: [{path: .key, is: key}], source: &pods internal/infrastructure/kubernetes/proxy/resource_provider.go}
  - {id: env-config-map, at: "spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).container.env[].valueFrom.configMapKeyRef", unless: *optional, path: .name, to: ConfigMap, namespace: any, has: [{path: .key, is: key}], source: *pods}
  - {id: volume-secret, at: "spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).pod.volumes[].secret", unless: *optional, path: .secretName, to: Secret, namespace: any, source: *pods}
  - {id: volume-config-map, at: "spec.provider.kubernetes.(envoyDeployment|envoyDaemonSet).pod.volumes[].configMap", unless: *optional, path: .name, to: ConfigMap, namespace: any, source: *pods}
  - {id: in-use, to: [GatewayClass, Gateway], where: [{path: [$target.spec.parametersRef.name, $target.spec.infrastructure.parametersRef.name], is: [<metadata.name>]}], why: it takes effect only where a parametersRef names it, fix: name it in the GatewayClass or the Gateway, source: internal/provider/kubernetes/controller.go}
  makes:
  - {id: service, kind: Service, names: [<spec.provider.kubernetes.envoyService.name>], namespace: any, labels: {app.kubernetes.io/name: envoy, app.kubernetes.io/component: proxy}, source: *pods}
- group: gateway.envoyproxy.io
  kind: ClientTrafficPolicy
  plural: clienttrafficpolicies
  versions: [v1alpha1]
  source: internal/gatewayapi/clienttrafficpolicy.go
  references:
  - &target {id: target, at: &targets [spec.targetRef, "spec.targetRefs[]"], path: .name, to: [Gateway, HTTPRoute, GRPCRoute], kindFrom: .kind, groupFrom: .group, source: &helpers internal/gatewayapi/helpers.go}
  - &listener {id: target-listener, at: *targets, when: [{path: .kind, is: [Gateway]}], path: .name, to: Gateway, optional: true, has: [{path: .sectionName, among: "$target.spec.listeners[].name", called: listener}], source: *helpers}
  - &selected {id: target-selector, at: "spec.targetSelectors[]", when: [{path: .(matchLabels|matchExpressions)}], unless: [{path: .namespaces}], selector: ., to: [Gateway, HTTPRoute, GRPCRoute], kindFrom: .kind, groupFrom: .group, source: *helpers}
  - {id: client-authority, at: "spec.tls.clientValidation.caCertificateRefs[]", path: .name, to: [Secret, ConfigMap], kindFrom: .kind, namespaceFrom: .namespace, source: internal/gatewayapi/clienttrafficpolicy.go}
- group: gateway.envoyproxy.io
  kind: BackendTrafficPolicy
  plural: backendtrafficpolicies
  versions: [v1alpha1]
  source: &traffic internal/gatewayapi/backendtrafficpolicy.go
  references:
  - *target
  - *listener
  - &rule {id: target-rule, at: *targets, when: [{path: .kind, is: [HTTPRoute, GRPCRoute]}], path: .name, to: [HTTPRoute, GRPCRoute], kindFrom: .kind, optional: true, has: [{path: .sectionName, among: "$target.spec.rules[].name", called: rule}], source: *helpers}
  - *selected
  constraints:
  - {id: rate-limit-pattern, at: "spec.rateLimit.(local|global).rules[].clientSelectors[].headers[]", path: .value, when: [{path: .type, is: [RegularExpression]}], check: {format: re2}, severity: warn, why: Envoy Gateway refuses the policy, source: *traffic}
  - {id: rate-limit-cidr, path: "spec.rateLimit.(local|global).rules[].clientSelectors[].sourceCIDR.value", check: {format: cidr}, severity: warn, why: Envoy Gateway refuses the policy, source: *traffic}
  - {id: one-default-limit, path: spec.rateLimit.local.rules, check: {not: [{path: "spec.rateLimit.local.rules[]", not: [{path: .clientSelectors}], count: {atLeast: 2}}]}, severity: warn, why: Envoy Gateway refuses two local rules without clientSelectors, fix: keep one, source: *traffic}
- group: gateway.envoyproxy.io
  kind: SecurityPolicy
  plural: securitypolicies
  versions: [v1alpha1]
  source: &security internal/gatewayapi/securitypolicy.go
  references:
  - *target
  - *listener
  - *rule
  - {id: oidc-client-secret, at: spec.oidc.clientSecret, path: .name, to: Secret, namespaceFrom: .namespace, has: [{value: client-secret, is: key}], source: *security}
  - {id: oidc-client-id, at: spec.oidc.clientIDRef, path: .name, to: Secret, namespaceFrom: .namespace, has: [{value: client-id, is: key}], source: *security}
  - {id: basic-auth-users, at: spec.basicAuth.users, path: .name, to: Secret, namespaceFrom: .namespace, has: [{value: .htpasswd, is: key}], source: *security}
  - {id: api-keys, at: "spec.apiKeyAuth.credentialRefs[]", path: .name, to: Secret, namespaceFrom: .namespace, source: *security}
  - {id: auth-backend, at: ["spec.extAuth.(http|grpc).backendRefs[]", spec.extAuth.(http|grpc).backendRef, "spec.oidc.provider.backendRefs[]", "spec.jwt.providers[].remoteJWKS.backendRefs[]"], path: .name, to: [Service, Backend], kindFrom: .kind, groupFrom: .group, namespaceFrom: .namespace, source: *security}
  - {id: auth-backend-port, at: ["spec.extAuth.(http|grpc).backendRefs[]", spec.extAuth.(http|grpc).backendRef], path: .name, to: Service, kindFrom: .kind, groupFrom: .group, namespaceFrom: .namespace, optional: true, has: [{path: .port, is: portNumber}], source: *security}
  - *selected
  - id: grant
    at: ["spec.extAuth.(http|grpc).backendRefs[]", spec.extAuth.(http|grpc).backendRef, spec.oidc.clientSecret, spec.basicAuth.users, "spec.apiKeyAuth.credentialRefs[]"]
    when: [{path: metadata.namespace}, {path: .namespace, noneOf: [<metadata.namespace>]}]
    to: ReferenceGrant
    namespaceFrom: .namespace
    where: [{path: "$target.spec.from[]", all: [{path: .kind, is: [<kind>]}, {path: .namespace, is: [<metadata.namespace>]}]}]
    why: what is in another namespace must be granted there
    source: internal/gatewayapi/validate.go
  constraints:
  - {id: client-cidr, path: "spec.authorization.rules[].principal.clientCIDRs[]", check: {format: cidr}, severity: warn, why: Envoy Gateway refuses the policy, source: *security}
  - {id: redirect-url, path: spec.oidc.redirectURL, check: {matches: '^(https?|%REQ\(x-forwarded-proto\)%)://[^/]+/.'}, severity: warn, why: Envoy Gateway refuses one without a scheme or a path, fix: "write it as https://HOST/oauth2/callback", source: *security}
  - {id: provider-url, path: "spec.jwt.providers[].remoteJWKS.uri", check: {format: url}, severity: warn, why: Envoy Gateway refuses the policy, source: *security}
  - {id: provider-unique, path: "spec.jwt.providers[].name", check: unique, severity: warn, why: Envoy Gateway refuses the policy, source: *security}
  - {id: provider-known, path: "spec.authorization.rules[].principal.jwt.provider", unless: [{path: spec.mergeType}], check: {oneOf: ["<spec.jwt.providers[].name>"]}, severity: warn, why: the rule reads the claims of one of this policy's providers, source: api/v1alpha1/authorization_types.go}
  - {id: pass-through-needs-jwt, path: spec.jwt, when: [{path: spec.oidc.passThroughAuthHeader, is: [true]}], unless: [{path: spec.mergeType}], check: required, severity: warn, why: Envoy Gateway refuses passThroughAuthHeader without it, source: *security}
  - {id: denies-all, at: spec.authorization, path: .defaultAction, when: [{path: .rules}], unless: [{path: ".rules[].action", is: [Allow]}], check: required, severity: warn, why: "no rule allows anything and the default is Deny, so every request is refused", fix: set it to Allow, source: api/v1alpha1/authorization_types.go}
- group: gateway.envoyproxy.io
  kind: EnvoyExtensionPolicy
  plural: envoyextensionpolicies
  versions: [v1alpha1]
  source: internal/gatewayapi/envoyextensionpolicy.go
  leaveAlone: ["spec.wasm[].config"]
  references:
  - *target
  - *listener
  - *rule
  - *selected
  - {id: processor, at: "spec.extProc[].backendRefs[]", path: .name, to: [Service, Backend], kindFrom: .kind, groupFrom: .group, namespaceFrom: .namespace, has: [{path: .port, is: portNumber}], source: internal/gatewayapi/validate.go}
- group: gateway.envoyproxy.io
  kind: HTTPRouteFilter
  plural: httproutefilters
  versions: [v1alpha1]
  source: &filters internal/gatewayapi/filters.go
  references:
  - {id: credential, at: spec.credentialInjection.credential.valueRef, path: .name, to: Secret, namespaceFrom: .namespace, has: [{value: credential, is: key}], source: *filters}
  constraints:
  - {id: rewrite-pattern, path: spec.urlRewrite.path.replaceRegexMatch.pattern, check: {format: re2}, severity: warn, why: Envoy Gateway refuses each route that uses the filter, source: *filters}
- group: gateway.envoyproxy.io
  kind: Backend
  plural: backends
  versions: [v1alpha1]
  source: &backend internal/gatewayapi/backend.go
  constraints:
  - {id: address-ip, path: "spec.endpoints[].ip.address", check: {format: ip}, severity: warn, why: Envoy Gateway refuses the Backend, source: *backend}
  - {id: hostname-not-ip, path: "spec.endpoints[].fqdn.hostname", check: {not: [{format: ip}]}, severity: warn, why: Envoy Gateway refuses an address as a hostname, fix: put it under ip.address, source: *backend}
  - {id: hostname-qualified, path: "spec.endpoints[].fqdn.hostname", check: {oneOf: ["*.*"]}, severity: warn, why: Envoy Gateway refuses a name without a dot, fix: "write it in full, as NAME.NAMESPACE.svc.cluster.local", source: *backend}
