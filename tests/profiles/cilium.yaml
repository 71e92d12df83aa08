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
