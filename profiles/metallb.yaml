name: metallb
title: MetalLB
upstream: {repo: metallb/metallb, tag: v0.16.1}

otherKinds:
- {group: metallb.io, kind: Community, plural: communities, versions: [v1beta1]}
kinds:
- group: metallb.io
  kind: IPAddressPool
  plural: ipaddresspools
  versions: [v1beta1]
  source: &config internal/config/config.go
  constraints:
  - id: address-range
    path: spec.addresses[]
    check: {any: [{format: cidr}, {is: ["*-*"]}]}
    why: MetalLB takes a CIDR range or FIRST-LAST, and no bare address
    fix: write one range in each item, with /32 or /128 for a single address
    source: *config
  - {id: address-unique, path: "spec.addresses[]", check: unique, severity: warn, why: MetalLB refuses ranges that overlap, source: *config}
  - {id: namespace-unique, path: "spec.serviceAllocation.namespaces[]", check: unique, severity: warn, why: MetalLB refuses the pool, source: *config}
  - {id: range-ends, path: "spec.addresses[]", check: {any: [{noneOf: ["*-*"]}, {format: ipRange}, {is: ["*$*"]}]}, why: each end of a range is a whole address with no prefix length, fix: write it as 192.0.2.10-192.0.2.20, source: *config}
  references:
  - id: advertised
    to: [L2Advertisement, BGPAdvertisement]
    where:
    - any:
      - {path: "$target.spec.ipAddressPools[]", is: [<metadata.name>]}
      - {path: "$target.spec.ipAddressPools[]", count: {atMost: 0}}
      - {path: $target.spec.ipAddressPoolSelectors}
    why: MetalLB hands out the pool's addresses, but announces them only for an advertisement
    source: *config
  - &home
    id: operator-namespace
    when: [{path: metadata.namespace}]
    to: Deployment
    namespace: any
    optional: true
    where: [{path: "$target.spec.template.spec.containers[].image", is: ["*metallb/controller:*"]}]
    requires: [{path: $target.metadata.namespace, default: "", is: ["", <metadata.namespace>]}]
    reportAt: metadata.namespace
    why: MetalLB reads only its own namespace
    fix: move this there
    source: internal/k8s/controllers/config_controller.go
  - {id: namespaces, at: "spec.serviceAllocation.namespaceSelectors[]", selector: ., to: Namespace, source: *config}
  - {id: services, selector: "spec.serviceAllocation.serviceSelectors[]", to: Service, namespace: any, source: *config}
- group: metallb.io
  kind: L2Advertisement
  plural: l2advertisements
  versions: [v1beta1]
  source: *config
  constraints:
  - &once {id: pool-unique, path: "spec.ipAddressPools[]", check: unique, severity: warn, why: MetalLB refuses the advertisement, source: *config}
  references:
  - &pool {id: pool, path: "spec.ipAddressPools[]", to: IPAddressPool, source: *config}
  - &pools {id: pool-selector, selector: "spec.ipAddressPoolSelectors[]", to: IPAddressPool, source: *config}
  - &nodes {id: nodes, selector: "spec.nodeSelectors[]", to: Node, source: *config}
  - *home
- group: metallb.io
  kind: BGPAdvertisement
  plural: bgpadvertisements
  versions: [v1beta1]
  source: *config
  constraints:
  - *once
  - {id: aggregation-length, path: spec.aggregationLength, check: {atMost: 32}, why: it is the length of an IPv4 prefix, source: *config}
  - {id: aggregation-length-v6, path: spec.aggregationLengthV6, check: {atMost: 128}, why: it is the length of an IPv6 prefix, source: *config}
  references:
  - *pool
  - *pools
  - *nodes
  - *home
  - {id: peer, path: "spec.peers[]", to: BGPPeer, source: *config}
  - {id: community, at: "spec.communities[]", unless: [{is: ["*:*"]}], path: ., to: Community, nameAt: "$target.spec.communities[].name", source: *config}
- group: metallb.io
  kind: BGPPeer
  plural: bgppeers
  versions: [v1beta2]
  source: *config
  constraints:
  - {id: peer-address-ip, path: spec.peerAddress, check: {format: ip}, severity: warn, why: MetalLB resolves no names, source: *config}
  - {id: own-address-ip, path: spec.(sourceAddress|routerID), check: {format: ip}, why: MetalLB refuses the peer, source: *config}
  - {id: one-password, path: spec.password, when: [{path: spec.passwordSecret.name}], check: forbidden, why: MetalLB refuses it beside passwordSecret, source: *config}
  - {id: multi-hop-external, path: spec.ebgpMultiHop, when: [{path: spec.peerASN, is: [<spec.myASN>]}], check: {noneOf: [true]}, severity: warn, why: MetalLB refuses it for a peer in its own AS, fix: remove it, source: *config}
  - {id: keepalive-within-hold, path: spec.keepaliveTime, check: {noLongerThan: <spec.holdTime>}, severity: warn, why: MetalLB refuses a keepalive that is longer than holdTime, source: *config}
  references:
  - *nodes
  - {id: bfd-profile, path: spec.bfdProfile, to: BFDProfile, source: *config}
  - id: password
    path: spec.passwordSecret.name
    to: Secret
    has: [{value: password, is: key}]
    requires: [{path: $target.type, is: [kubernetes.io/basic-auth]}]
    why: MetalLB reads only a Secret of type kubernetes.io/basic-auth
    fix: give the Secret that type
    source: *config
  - *home
- {group: metallb.io, kind: BFDProfile, plural: bfdprofiles, versions: [v1beta1], source: *config}
