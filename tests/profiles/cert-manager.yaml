- good:
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: shop, namespace: shop}
    spec: {secretName: shop-tls, dnsNames: [shop.example.com], duration: 2160h, renewBefore: 360h, issuerRef: {name: public, kind: ClusterIssuer}}
  edits:
  - {set: {spec: {duration: 90d}}, finds: deny spec.duration operator-refuses-value}
  - {set: {spec: {duration: 30m, renewBefore: 5m}}, finds: deny spec.duration operator-refuses-value}
  - {set: {spec: {duration: 1h, renewBefore: 5m}}}
  - {set: {spec: {renewBefore: 1m}}, finds: deny spec.renewBefore operator-refuses-value}
  - {set: {spec: {duration: 24h}}, finds: deny spec.renewBefore operator-refuses-value}
  - {set: {spec: {privateKey: {size: 256}}}, finds: deny spec.privateKey.size operator-refuses-value}
  - {set: {spec: {privateKey: {size: 4096}}}}
  - {set: {spec: {privateKey: {algorithm: ECDSA, size: 256}}}}
  - {set: {spec: {issuerRef: {kind: AWSPCAIssuer}}}, finds: deny spec.issuerRef.kind operator-refuses-value}
  - {set: {spec: {issuerRef: {kind: AWSPCAIssuer, group: awspca.cert-manager.io}}}}
  - {set: {spec: {keystores: {jks: {create: false}}}}, finds: deny spec.keystores.jks.passwordSecretRef.name operator-requires-field}
  - {set: {spec: {keystores: {jks: {create: true, password: changeit}}}}}
  - {set: {spec: {nameConstraints: &permitted {permitted: {dnsDomains: [example.com]}}}}, finds: deny spec.nameConstraints operator-refuses-value}
  - {set: {spec: {nameConstraints: *permitted, isCA: true}}}
  - {set: {}, cluster: [&public {apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: public}, spec: {acme: {server: "https://acme.example.com/directory", privateKeySecretRef: {name: account}, solvers: [{http01: {ingress: {ingressClassName: nginx}}}]}}}]}
  - {set: {spec: {issuerRef: {kind: null}}}, cluster: [*public], finds: warn spec.issuerRef.name missing-reference}
  - {set: {spec: {dnsNames: ["*.example.com"]}}, cluster: [*public], finds: warn spec.issuerRef.name reference-mismatch}
  - {set: {spec: {commonName: example.com}}, cluster: [*public], finds: warn spec.commonName reference-mismatch}
  - {set: {spec: {commonName: shop.example.com}}, cluster: [*public]}
- good: *public
  edits:
  - {set: {spec: {acme: {solvers: [{dns01: {cloudflare: {apiKeySecretRef: {name: dns, key: key}}}}]}}}, finds: "deny spec.acme.solvers[0].dns01.cloudflare.email operator-requires-field"}
  - {set: {spec: {acme: {solvers: [{selector: {dnsZones: ["*.example.com"]}, http01: {ingress: {}}}]}}}, finds: "warn spec.acme.solvers[0].selector.dnsZones[0] operator-refuses-value"}
- good: {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: internal, namespace: shop}, spec: {ca: {secretName: root}}}
  edits:
  - {set: {spec: {ca: null, selfSigned: {}}}}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: root, namespace: shop}, data: {tls.crt: eA==}}], finds: warn spec.ca.secretName reference-mismatch}
  - {set: {spec: {ca: null, acme: {server: "https://acme.example.com/directory", privateKeySecretRef: {name: account}, solvers: [{selector: {dnsZones: ["*.example.com"]}, http01: {ingress: {}}}]}}}, finds: "warn spec.acme.solvers[0].selector.dnsZones[0] operator-refuses-value"}
