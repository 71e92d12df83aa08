name: cilium
title: Cilium
upstream: {repo: cilium/cilium, tag: v1.19.4}

# What a policy may combine differs between releases, so nothing here denies.
kinds:
- group: cilium.io
  kind: CiliumNetworkPolicy
  plural: ciliumnetworkpolicies
  versions: [v2]
  source: &rules pkg/policy/api/rule_validation.go
  # Cilium's selectors and ports only look like Kubernetes' own.
  leaveAlone: [spec, specs]
  references:
  - {id: endpoints, selector: [spec.endpointSelector, "specs[].endpointSelector"], to: Pod, source: *rules}
  - {id: peers, selector: ["spec.ingress[].fromEndpoints[]", "spec.egress[].toEndpoints[]"], to: Pod, why: a peer in another namespace needs the label k8s:io.kubernetes.pod.namespace, source: &scope pkg/k8s/apis/cilium.io/utils/utils.go}
  - &service {id: service, at: "spec.egress[].toServices[].k8sService", path: .serviceName, to: Service, namespaceFrom: .namespace, namespace: any, source: pkg/policy/api/service.go}
  # The dns rule may be in any policy, and one that leaves out DNS altogether leaves it to another.
  - &dns
    id: names-need-dns-rule
    when: [{path: "spec.egress[].toFQDNs"}, {path: "spec.egress[].toPorts[].ports[].port", is: [53]}]
    unless: [{path: "spec.egress[].toPorts[].rules.dns"}]
    to: [CiliumNetworkPolicy, CiliumClusterwideNetworkPolicy]
    where: [{path: [$target.spec.egress, "$target.specs[].egress"]}]
    optional: true
    requires: [{path: ["$target.spec.egress[].toPorts[].rules.dns", "$target.specs[].egress[].toPorts[].rules.dns"]}]
    reportAt: "spec.egress[].toFQDNs"
    why: it has no dns rule, and Cilium learns a name's addresses only from look-ups that one covers
    fix: add rules.dns beside port 53
    source: pkg/policy/api/egress.go
  constraints: &policy
  - {id: rule-has-direction, at: [spec, "specs[]"], path: .ingress, unless: [{path: .(ingressDeny|egress|egressDeny)}], check: required, severity: warn, why: Cilium refuses a rule that has no ingress or egress entry, fix: "add an entry, which may be {} to allow nothing", source: *rules}
  - id: one-kind-of-source
    at: ["spec.(ingress|ingressDeny)[]", "specs[].(ingress|ingressDeny)[]"]
    path: .(fromEndpoints|fromCIDR|fromCIDRSet|fromEntities|fromNodes|fromGroups)
    check: {count: {atMost: 1}}
    severity: warn
    why: Cilium refuses the whole policy if one entry has two kinds of source
    fix: give each kind an entry of its own
    source: *rules
  - id: one-kind-of-destination
    at: ["spec.(egress|egressDeny)[]", "specs[].(egress|egressDeny)[]"]
    path: .(toEndpoints|toCIDR|toCIDRSet|toEntities|toServices|toGroups|toNodes|toFQDNs)
    check: {count: {atMost: 1}}
    severity: warn
    why: Cilium refuses the whole policy if one entry has two kinds of destination
    fix: give each kind an entry of its own
    source: *rules
  - {id: icmp-or-ports, at: ["spec.(ingress|ingressDeny|egress|egressDeny)[]", "specs[].(ingress|ingressDeny|egress|egressDeny)[]"], path: .icmps, when: [{path: .toPorts}], check: forbidden, severity: warn, why: Cilium refuses it beside toPorts, fix: give it an entry of its own, source: *rules}
  - {id: dns-egress-only, path: ["spec.ingress[].toPorts[].rules.dns", "specs[].ingress[].toPorts[].rules.dns"], check: forbidden, severity: warn, why: Cilium takes DNS rules only for egress, source: *rules}
  - {id: dns-needs-port, at: ["spec.egress[].toPorts[]", "specs[].egress[].toPorts[]"], path: .ports, when: [{path: .rules.dns}], check: required, severity: warn, why: Cilium refuses DNS rules without a port, fix: add port 53, source: *rules}
  - {id: http-over-tcp, at: ["spec.(ingress|egress)[].toPorts[]", "specs[].(ingress|egress)[].toPorts[]"], path: ".ports[].protocol", when: [{path: .rules.http}], check: {noneOf: [UDP, SCTP, ANY]}, severity: warn, why: Cilium takes HTTP rules only for TCP, fix: use TCP, source: *rules}
  - {id: selector-required, at: [spec, "specs[]"], path: .endpointSelector, unless: [{path: .nodeSelector}], check: required, severity: warn, why: Cilium refuses a rule that selects nothing, fix: "write {} for all pods", source: *rules}
  - {id: nodes-clusterwide, path: [spec.nodeSelector, "specs[].nodeSelector"], when: [&namespaced {path: kind, is: [CiliumNetworkPolicy]}], check: forbidden, severity: warn, why: Cilium refuses it in a namespaced policy, fix: use a CiliumClusterwideNetworkPolicy, source: pkg/k8s/apis/cilium.io/v2/cnp_types.go}
  - {id: own-namespace, path: ["spec.endpointSelector.matchLabels[io.kubernetes.pod.namespace]", "spec.endpointSelector.matchLabels[k8s:io.kubernetes.pod.namespace]"], when: [*namespaced, {path: metadata.namespace}], check: {oneOf: [<metadata.namespace>]}, severity: warn, why: the policy applies only in its own namespace, fix: put the policy in that namespace, source: *scope}
  - {id: namespace-label, path: ["spec.ingress[].fromEndpoints[].matchLabels.*", "spec.egress[].toEndpoints[].matchLabels.*"], ofKey: true, check: {noneOf: [kubernetes.io/metadata.name, "k8s:kubernetes.io/metadata.name"]}, severity: warn, why: it is a label of namespaces and this selects pods, fix: "use k8s:io.kubernetes.pod.namespace", source: *scope}
  - {id: port-range, path: "spec.(ingress|ingressDeny|egress|egressDeny)[].toPorts[].ports[].port", check: {any: [{noneOf: ["*-*"]}, {matches: '[A-Za-z]'}]}, severity: warn, why: Cilium reads no range here, fix: put the last port in endPort, source: *rules}
  - {id: http-pattern, path: "spec.(ingress|egress)[].toPorts[].rules.http[].(path|method)", check: {format: re2}, severity: warn, why: Cilium refuses the whole policy, source: pkg/policy/api/http.go}
- {group: cilium.io, kind: CiliumClusterwideNetworkPolicy, plural: ciliumclusterwidenetworkpolicies, versions: [v2], clusterScoped: true, source: *rules, leaveAlone: [spec, specs], constraints: *policy, references: [{id: endpoints, selector: spec.endpointSelector, to: Pod, namespace: any, source: *rules}, {id: nodes, selector: spec.nodeSelector, to: Node, source: *rules}, *service, *dns]}
- group: cilium.io
  kind: CiliumL2AnnouncementPolicy
  plural: ciliuml2announcementpolicies
  versions: [v2alpha1]
  clusterScoped: true
  source: &l2 pkg/k8s/apis/cilium.io/v2alpha1/l2announcement_types.go
  leaveAlone: [spec.serviceSelector]
  references:
  - {id: nodes, selector: spec.nodeSelector, to: Node, source: *l2}
  constraints:
  - {id: interface-pattern, path: "spec.interfaces[]", check: {format: re2}, severity: warn, why: Cilium reads it as a regular expression, source: *l2}
  - {id: announces-something, path: spec.loadBalancerIPs, default: false, unless: [{path: spec.externalIPs, is: [true]}], check: {oneOf: [true]}, severity: warn, why: the policy announces nothing without this or externalIPs, source: *l2}
- group: cilium.io
  kind: CiliumBGPClusterConfig
  plural: ciliumbgpclusterconfigs
  versions: [v2, v2alpha1]
  clusterScoped: true
  source: &cluster pkg/k8s/apis/cilium.io/v2/bgp_cluster_types.go
  references:
  - {id: nodes, selector: spec.nodeSelector, to: Node, source: *cluster}
  - {id: peer-config, path: "spec.bgpInstances[].peers[].peerConfigRef.name", to: CiliumBGPPeerConfig, source: *cluster}
- group: cilium.io
  kind: CiliumBGPPeerConfig
  plural: ciliumbgppeerconfigs
  versions: [v2, v2alpha1]
  clusterScoped: true
  source: &peer pkg/k8s/apis/cilium.io/v2/bgp_peer_types.go
  references:
  - {id: advertisements, selector: "spec.families[].advertisements", to: CiliumBGPAdvertisement, source: *peer}
  - {id: password, path: spec.authSecretRef, to: Secret, namespace: any, source: *peer}
  constraints:
  - {id: family-advertises, at: "spec.families[]", path: .advertisements, check: required, severity: warn, why: Cilium announces nothing for this family, fix: select a CiliumBGPAdvertisement by its labels, source: *peer}
- group: cilium.io
  kind: CiliumBGPAdvertisement
  plural: ciliumbgpadvertisements
  versions: [v2, v2alpha1]
  clusterScoped: true
  source: &advert pkg/k8s/apis/cilium.io/v2/bgp_advert_types.go
  leaveAlone: [spec]
  constraints:
  - {id: advertised-selector, at: "spec.advertisements[]", path: .selector, when: [{path: .advertisementType, is: [Service, CiliumPodIPPool]}], check: required, severity: warn, why: without it Cilium announces none of them, source: *advert}
- group: cilium.io
  kind: CiliumLoadBalancerIPPool
  plural: ciliumloadbalancerippools
  versions: [v2, v2alpha1]
  clusterScoped: true
  source: &pool operator/pkg/lbipam/lbipam.go@669f18e3e0474760a42e86a2e5637e350384393d
  leaveAlone: [spec]
  references:
  - {id: services, selector: spec.serviceSelector, to: Service, namespace: any, source: pkg/k8s/apis/cilium.io/v2/lbipam_types.go}
  constraints:
  - {id: blocks-required, path: spec.blocks, check: required, severity: warn, why: the pool has no addresses, source: *pool}
  - {id: block-cidr, path: "spec.blocks[].cidr", check: {format: cidr}, severity: warn, why: &whole Cilium drops the whole pool, source: *pool}
  - {id: block-address, at: "spec.blocks[]", path: .(start|stop), unless: [{path: .cidr}], check: {format: ip}, severity: warn, why: *whole, source: *pool}
  - {id: block-start, at: "spec.blocks[]", path: .start, unless: [{path: .cidr}], check: required, severity: warn, why: *whole, fix: put start and stop in one list item, source: *pool}
  - {id: block-range-ignored, at: "spec.blocks[]", path: .(start|stop), when: [{path: .cidr}], check: ignored, severity: warn, why: Cilium hands out the whole cidr, fix: keep either cidr or the range, source: *pool}
