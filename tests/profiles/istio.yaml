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
  - {set: {}, cluster: [{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: public, namespace: edge}, spec: {servers: [{hosts: ["*"]}]}}]}
  - {set: {}, cluster: [{apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: private, namespace: edge}}], finds: "warn spec.gateways[1] missing-reference"}
  - {set: {spec: {http: [{route: *route, redirect: {uri: /}}]}}, finds: "warn spec.http[0].route operator-refuses-value"}
  - {set: {spec: {hosts: ["*"], gateways: null}}, finds: "warn spec.hosts[0] operator-refuses-value"}
  - {set: {spec: {hosts: ["*"]}}}
- good:
    apiVersion: networking.istio.io/v1
    kind: VirtualService
    metadata: {name: site, namespace: shop}
    spec:
      hosts: [shop.example.com]
      gateways: [public]
      http: [&api {match: [{uri: {prefix: /api}}], route: &to [{destination: {host: cart}}]}, &rest {match: [{uri: {prefix: /}}], route: *to}]
  edits:
  - {set: {spec: {http: [*rest, *api]}}, finds: warn spec.http operator-refuses-value}
  - {set: {spec: {http: [{match: [{uri: {prefix: /}, port: 80}], route: *to}, *api]}}}
  - {set: {}, cluster: [&public {apiVersion: networking.istio.io/v1, kind: Gateway, metadata: {name: public, namespace: shop}, spec: {servers: [{hosts: ["*.example.com"]}]}}]}
  - {set: {spec: {hosts: [example.org]}}, cluster: [*public], finds: "warn spec.gateways[0] reference-mismatch"}
  - {set: {}, cluster: [{kind: Service, metadata: *cart, spec: {ports: [{port: 8080}, {port: 9090}]}}], finds: ["warn spec.http[0].route[0].destination.host reference-mismatch", "warn spec.http[1].route[0].destination.host reference-mismatch"]}
  - set: {spec: {http: [{route: [{destination: {host: cart.shop}}]}]}}
    cluster: [{kind: Service, metadata: *cart, spec: {ports: [{port: 8080}]}}]
    finds: "warn spec.http[0].route[0].destination.host reference-mismatch"
