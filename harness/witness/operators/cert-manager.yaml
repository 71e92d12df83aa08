release: v1.21.1
crds: [deploy/crds]
programs:
- name: cert-manager-webhook
  args: [--kubeconfig=kubeconfig, --secure-port=10250, --tls-cert-file=tls.crt, --tls-private-key-file=tls.key, --metrics-listen-address=0]
  port: 10250
- name: cert-manager-controller
  args:
  - --kubeconfig=kubeconfig
  - --leader-elect=false
  - --kube-api-qps=500
  - --kube-api-burst=500
  - --cluster-resource-namespace=operator
  - --cluster-issuer-ambient-credentials=false
  - --metrics-listen-address=127.0.0.1:9402
  - --internal-healthz-listen-address=127.0.0.1:9403
  - --v=2
  readyLog: starting controller
webhooks:
- {port: 10250, path: /mutate, group: cert-manager.io, resources: [certificaterequests], mutating: true}
- {port: 10250, path: /validate, group: cert-manager.io, resources: ["*/*"]}
beside:
- kinds: [Certificate]
  objects:
  - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: own}, spec: {selfSigned: {}}}
sound:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: shop}
  spec: {secretName: shop-tls, commonName: shop.example.com, dnsNames: [shop.example.com], privateKey: {algorithm: ECDSA}, issuerRef: {name: own}}
- {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: public}, spec: &acme {acme: {server: "https://127.0.0.1:1/directory", privateKeySecretRef: {name: "account-${NAMESPACE}"}}}}
- {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: own}, spec: {selfSigned: {}}}
- {apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: public}, spec: *acme}
- {apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: own}, spec: {selfSigned: {}}}
failedStatus:
- {type: Ready, status: "False"}
disregard:
# No ACME server runs here.
- "127.0.0.1:1: connect"
# Only advice.
- empty Issuer DN
examples:
- {fact: renew-before-twice, both: {spec: {renewBefore: 360h}}, bad: {spec: {renewBeforePercentage: 30}}}
- {fact: acme-server-url, bad: {spec: {acme: {server: acme.example.com/directory}}}}
- fact: renewal-time-zone
  bad: {spec: {renewal: {policy: RenewBefore, windows: [{cron: "0 2 * * *", windowDuration: 2h, timezone: Berlin}]}}}
  good: {spec: {renewal: {policy: RenewBefore, windows: [{cron: "0 2 * * *", windowDuration: 2h, timezone: Europe/Berlin}]}}}
- fact: one-solver-type
  bad: {spec: {acme: {solvers: [{http01: {ingress: {}}, dns01: {cloudflare: {apiTokenSecretRef: {name: dns, key: token}}}}]}}}
  good: {spec: {acme: {solvers: [{http01: {ingress: {}}}]}}}
- fact: acme-ca-bundle
  bad: {spec: {acme: {skipTLSVerify: true, caBundle: "${CA_BUNDLE}"}}}
  good: {spec: {acme: {caBundle: "${CA_BUNDLE}"}}}
