name: cilium
title: Cilium
upstream: {repo: cilium/cilium, tag: 02904c9bb25567e06b55639622528a8b8c829f25}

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
- {group: cilium.io, kind: CiliumClusterwideNetworkPolicy, plural: ciliumclusterwidenetworkpolicies, versions: [v2], clusterScoped: true, source: *rules, leaveAlone: [spec, specs], constraints: *policy}
- group: cilium.io
  kind: CiliumL2AnnouncementPolicy
  plural: ciliuml2announcementpolicies
  versions: [v2alpha1]
  clusterScoped: true
  source: &l2 pkg/k8s/apis/cilium.io/v2alpha1/l2announcement_types.go@3b84ddf3accb26d2fd287c608e7054e25a0a3351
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
  source: &cluster pkg/k8s/apis/cilium.io/v2/bgp_cluster_types.go@0d505231bc6889384c429bb8e91f6f9f24d1957c
  references:
  - {id: nodes, selector: spec.nodeSelector, to: Node, source: *cluster}
  - {id: peer-config, path: "spec.bgpInstances[].peers[].peerConfigRef.name", to: CiliumBGPPeerConfig, source: *cluster}
- group: cilium.io
  kind: CiliumBGPPeerConfig
  plural: ciliumbgppeerconfigs
  versions: [v2, v2alpha1]
  clusterScoped: true
  source: &peer pkg/k8s/apis/cilium.io/v2/bgp_peer_types.go@0aef66f806e4f197b53f6a08454d0fc166c08b5c
  references:
  - {id: advertisements, selector: "spec.families[].advertisements", to: CiliumBGPAdvertisement, source: *peer}
  - {id: password, path: spec.authSecretRef, to: Secret, namespace: any, source: *peer}
otherKinds:
- {group: cilium.io, kind: CiliumBGPAdvertisement, plural: ciliumbgpadvertisements, versions: [v2, v2alpha1], clusterScoped: true}
