- good:
    apiVersion: networking.istio.io/v1
    kind: VirtualService
    metadata: {name: cart, namespace: shop}
    spec:
      hosts: [cart]
      gateways: [mesh, edge/public]
      http: [{route: &route [{destination: {host: cart, subset: v1}}]}]
  edits:
  - {set: {}, cluster: [{apiVersion: networking.istio.io/v1, kind: DestinationRule, metadata: &cart {name: cart, namespace: shop}, spec: {host: cart.shop.svc.cluster.local, subsets: [{name: v1}]}}]}
  - {set: {}, cluster: [{apiVersion: networking.istio.io/v1, kind: DestinationRule, metadata: *cart, spec: {host: cart, subsets: [{name: v2}]}}], finds: "warn spec.http[0].route[0].destination.subset reference-mismatch"}
  - {set: {}, cluster: [{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: public, namespace: edge}}]}
  - {set: {}, cluster: [{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: private, namespace: edge}}], finds: "warn spec.gateways[1] missing-reference"}
  - {set: {spec: {http: [{route: *route, redirect: {uri: /}}]}}, finds: "warn spec.http[0].route operator-refuses-value"}
  - {set: {spec: {hosts: ["*"], gateways: null}}, finds: "warn spec.hosts[0] operator-refuses-value"}
  - {set: {spec: {hosts: ["*"]}}}
