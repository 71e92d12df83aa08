- good:
    apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: cart, namespace: shop}
    spec:
      endpointSelector: {matchLabels: {"k8s:app": cart}}
      egress: [{toEntities: [world], toPorts: [{ports: [{port: "443", protocol: TCP}]}]}]
  edits:
  - {set: {spec: {egress: [{toEntities: [world], toCIDR: [192.0.2.0/24]}]}}, finds: "warn spec.egress[0] operator-refuses-value"}
  - {set: {spec: {egress: [{}]}}}
  - {set: {spec: {egress: []}}, finds: warn spec.ingress operator-requires-field}
  - {set: {}, cluster: &pod [{kind: Pod, metadata: {name: cart, namespace: shop, labels: {app: cart}}}]}
  - {cluster: *pod, set: {spec: {endpointSelector: {matchLabels: {"k8s:app": till}}}}, finds: warn spec.endpointSelector selector-matches-nothing}
  - {cluster: *pod, set: {spec: {endpointSelector: {matchLabels: {io.cilium.k8s.policy.serviceaccount: cart, "k8s:io.kubernetes.pod.namespace": shop}}}}}
- good:
    apiVersion: cilium.io/v2alpha1
    kind: CiliumL2AnnouncementPolicy
    metadata: {name: office}
    spec: {loadBalancerIPs: true, interfaces: ["^eth[0-9]+"]}
  edits:
  - {set: {spec: {interfaces: ["*"]}}, finds: "warn spec.interfaces[0] operator-refuses-value"}
  - {set: {spec: {loadBalancerIPs: null}}, finds: warn spec.loadBalancerIPs operator-refuses-value}
- good:
    apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {name: out, namespace: shop}
    spec: {endpointSelector: {}, egress: [&names {toFQDNs: [{matchName: example.com}]}]}
  edits:
  - set: &uninspected {spec: {egress: [*names, {toPorts: [{ports: &dns [{port: "53"}]}]}]}}
    files: [&other {apiVersion: cilium.io/v2, kind: CiliumClusterwideNetworkPolicy, metadata: {name: dns}, spec: {endpointSelector: {}, egress: [{toPorts: [{ports: *dns}]}]}}]
    finds: warn spec.egress[0].toFQDNs reference-mismatch
  - set: *uninspected
    files: [{<<: *other, spec: {endpointSelector: {}, egress: [{toPorts: [{ports: *dns, rules: {dns: [{matchPattern: "*"}]}}]}]}}]
  - {set: {spec: {egress: [*names, {toPorts: [{ports: *dns, rules: {dns: [{matchPattern: "*"}]}}]}]}}}
  - set: {spec: {egress: [{toEndpoints: [{matchLabels: {app: db}}]}]}}
    cluster: &pods [{kind: Pod, metadata: {name: db, namespace: data, labels: {app: db}}}, {kind: Pod, metadata: {name: cart, namespace: shop}}]
    finds: "warn spec.egress[0].toEndpoints[0] selector-matches-nothing"
  - {set: {spec: {egress: [{toEndpoints: [{matchLabels: {app: db, "k8s:io.kubernetes.pod.namespace": data}}]}]}}, cluster: *pods}
- good: {apiVersion: cilium.io/v2, kind: CiliumLoadBalancerIPPool, metadata: {name: lan}, spec: {blocks: [{start: 192.0.2.10, stop: 192.0.2.20}]}}
  edits:
  - {set: {spec: {blocks: [{start: 192.0.2.10}, {stop: 192.0.2.20}]}}, finds: "warn spec.blocks[1].start operator-requires-field"}
