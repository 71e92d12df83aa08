- good:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: cart, namespace: shop}
    spec: {refreshInterval: 1h, secretStoreRef: {name: vault, kind: ClusterSecretStore}, data: [{secretKey: password, remoteRef: {key: cart}}]}
  edits:
  - {set: {spec: {refreshInterval: 1d}}, finds: deny spec.refreshInterval operator-refuses-value}
  - {set: {spec: {refreshInterval: "0"}}}
  - {set: {spec: {target: {template: {data: {url: "{{ .db-password }}"}}}}}, finds: warn spec.target.template.data.url operator-refuses-value}
  - {set: {spec: {target: {template: {data: {url: '{{ index . "db-password" }}'}}}}}}
  - {set: {}, cluster: [&vault {apiVersion: external-secrets.io/v1, kind: ClusterSecretStore, metadata: {name: vault}, spec: {provider: {fake: {data: []}}, conditions: [{namespaces: [shop]}]}}]}
  - {set: {spec: {secretStoreRef: {kind: null}}}, cluster: [*vault], finds: warn spec.secretStoreRef.name missing-reference}
  - {set: {metadata: {namespace: blog}}, cluster: [*vault], finds: warn spec.secretStoreRef.name reference-mismatch}
- good: *vault
  edits:
  - {set: {spec: {conditions: [{namespaceRegexes: ["*-prod"]}]}}, finds: "warn spec.conditions[0].namespaceRegexes[0] operator-refuses-value"}
- good:
    apiVersion: external-secrets.io/v1alpha1
    kind: PushSecret
    metadata: {name: cart, namespace: shop}
    spec: {secretStoreRefs: [{name: vault, kind: ClusterSecretStore}], selector: {secret: {name: cart}}}
  edits:
  - {set: {}, cluster: [&other {kind: Secret, metadata: {name: other, namespace: shop}}], finds: warn spec.selector.secret.name missing-reference}
  - {set: {}, cluster: [*other, {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: cart, namespace: shop}, spec: {dataFrom: [{extract: {key: cart}}]}}]}
