- good:
    apiVersion: metallb.io/v1beta1
    kind: IPAddressPool
    metadata: {name: office, namespace: metallb-system}
    spec: {addresses: [192.0.2.0/28, 192.0.2.100-192.0.2.120, "2001:db8::1 - 2001:db8::9", 198.51.100.7/24]}
  edits:
  - {set: {spec: {addresses: [192.0.2.1]}}, finds: "deny spec.addresses[0] operator-refuses-value"}
  - set: {}
    cluster:
    - &l2 {apiVersion: metallb.io/v1beta1, kind: L2Advertisement, metadata: &lab {name: lab, namespace: metallb-system}, spec: {ipAddressPools: [lab]}}
    - {apiVersion: metallb.io/v1beta1, kind: BGPAdvertisement, metadata: *lab, spec: {ipAddressPools: [lab]}}
    finds: warn metadata.name missing-reference
  - set: {}
    cluster: [*l2, {apiVersion: metallb.io/v1beta1, kind: BGPAdvertisement, metadata: *lab}]
- good:
    apiVersion: metallb.io/v1beta2
    kind: BGPPeer
    metadata: {name: router, namespace: metallb-system}
    spec: {myASN: 64512, peerASN: 64513, peerAddress: 192.0.2.1}
  edits:
  - {set: {spec: {peerASN: 64512, ebgpMultiHop: true}}, finds: warn spec.ebgpMultiHop operator-refuses-value}
  - {set: {spec: {holdTime: 9s, keepaliveTime: 30s}}, finds: warn spec.keepaliveTime operator-refuses-value}
  - {set: {spec: {routerID: router-1}}, finds: deny spec.routerID operator-refuses-value}
- good: {apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: lan, namespace: metallb-system}, spec: {addresses: [192.0.2.10 - 192.0.2.20]}}
  edits:
  - {set: {spec: {addresses: [192.0.2.10-20]}}, finds: "deny spec.addresses[0] operator-refuses-value"}
  - {set: {spec: {addresses: [192.0.2.10/24-192.0.2.20/24]}}, finds: "deny spec.addresses[0] operator-refuses-value"}
  - {set: {spec: {addresses: [$NET.0.10-$NET.0.20]}}}
  - {set: {}, cluster: [&controller {apiVersion: apps/v1, kind: Deployment, metadata: {name: controller, namespace: metallb-system}, spec: {template: {spec: {containers: [{name: a, image: "registry.example.com/metallb/controller:v0.16.1"}]}}}}]}
  - {set: {metadata: {namespace: default}}, cluster: [*controller], finds: warn metadata.namespace reference-mismatch}
