- good:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: cart, namespace: shop}
    spec: {refreshInterval: 1h, secretStoreRef: {name: vault, kind: ClusterSecretStore}, data: [{secretKey: password, remoteRef: {key: cart}}]}
  edits:
  - {set: {spec: {refreshInterval: 1d}}, finds: deny spec.refreshInterval operator-refuses-value}
  - {set: {spec: {refreshInterval: "0"}}}
  - {set: {spec: {data: [{secretKey: db-password, remoteRef: {key: cart}}], target: {template: {data: {url: "{{ .db-password }}"}}}}}, finds: warn spec.target.template.data.url operator-refuses-value}
  - {set: {spec: {target: {template: {data: {url: '{{ index . "db-password" }}'}}}}}}
  - {set: {}, cluster: [&vault {apiVersion: external-secrets.io/v1, kind: ClusterSecretStore, metadata: {name: vault}, spec: {provider: {fake: {data: []}}, conditions: [{namespaces: [shop]}]}}]}
  - {set: {spec: {secretStoreRef: {kind: null}}}, cluster: [*vault], finds: warn spec.secretStoreRef.name missing-reference}
  - {set: {metadata: {namespace: blog}}, cluster: [*vault], finds: warn spec.secretStoreRef.name reference-mismatch}
  - {set: {spec: {target: {template: {data: {url: "db://{{ .password | urlquery }}"}}}}}}
  - {set: {spec: {target: {template: {data: {url: "db://{{ .passwd }}"}}}}}, finds: warn spec.target.template.data.url undeclared-name}
  - {set: {spec: {target: {template: {data: {url: "db://{{ .passwd }}"}}}, dataFrom: [{extract: {key: cart}}]}}}
  - {set: {spec: {target: {template: {data: {url: "{{ with .password | fromJson }}{{ .host }}{{ end }}"}}}}}}
  - set: {}
    cluster:
    - &selective {apiVersion: external-secrets.io/v1, kind: ClusterSecretStore, metadata: {name: vault}, spec: {conditions: [{namespaceSelector: {matchLabels: {vault: open}}}]}}
    - {kind: Namespace, metadata: {name: shop}}
    finds: warn spec.secretStoreRef.name reference-mismatch
  - {set: {}, cluster: [*selective, {kind: Namespace, metadata: {name: shop, labels: {vault: open}}}]}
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
- good:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: pull, namespace: shop}
    spec:
      secretStoreRef: {name: vault}
      data: [{secretKey: login, remoteRef: {key: registry}}]
      target: {template: {type: kubernetes.io/dockerconfigjson, data: {.dockerconfigjson: "{{ .login }}"}}}
  edits:
  - {set: {spec: {target: {template: {data: null}}}}, finds: warn spec.target.template.type operator-refuses-value}
  - {set: {spec: {target: {template: {data: null}}, dataFrom: [{extract: {key: registry}}]}}}
  - {set: {spec: {target: {template: {type: kubernetes.io/tls, data: {tls.crt: "{{ .login }}"}}}}}, finds: warn spec.target.template.type operator-refuses-value}
  - {set: {spec: {target: {template: {type: kubernetes.io/tls, data: {tls.crt: "{{ .login }}", tls.key: "{{ .login }}"}}}}}}
- good:
    apiVersion: external-secrets.io/v1
    kind: ClusterSecretStore
    metadata: {name: vault}
    spec: {provider: {vault: {server: "https://vault.example.com", auth: {tokenSecretRef: {name: login, key: token, namespace: external-secrets}}}}}
  edits:
  - {set: {}, cluster: [&login {kind: Secret, metadata: {name: login, namespace: external-secrets}, data: {token: eA==}}]}
  - {set: {spec: {provider: {vault: {auth: {tokenSecretRef: {key: password}}}}}}, cluster: [*login], finds: warn spec.provider.vault.auth.tokenSecretRef.key reference-mismatch}
  - {set: {spec: {provider: {vault: {auth: {tokenSecretRef: {namespace: null}}}}}}, cluster: [*login], finds: warn spec.provider.vault.auth.tokenSecretRef.name reference-mismatch}
  - {set: {spec: {provider: {vault: {auth: {tokenSecretRef: {namespace: null}}}}}}, cluster: [{kind: Secret, metadata: {name: login, namespace: shop}, data: {token: eA==}}]}
  - {set: {spec: {conditions: [{namespaceSelector: {matchLabels: {team: shop}}}]}}, cluster: [&shop {kind: Namespace, metadata: {name: shop}}], finds: "warn spec.conditions[0].namespaceSelector selector-matches-nothing"}
  - {set: {spec: {conditions: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: shop}}}]}}, cluster: [*shop]}
- good: {apiVersion: external-secrets.io/v1alpha1, kind: PushSecret, metadata: {name: login, namespace: external-secrets}, spec: {secretStoreRefs: [{name: vault}], selector: {secret: {name: login}}, data: [{match: {secretKey: token, remoteRef: {remoteKey: a}}}]}}
  edits:
  - {set: {}, cluster: [*login]}
  - {set: {spec: {data: [{match: {secretKey: password, remoteRef: {remoteKey: a}}}]}}, cluster: [*login], finds: "warn spec.data[0].match.secretKey reference-mismatch"}
  - {set: {}, files: [&rendering {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: login, namespace: external-secrets}, spec: {dataFrom: [{extract: {key: a}}], target: {template: {data: {token: a}}}}}]}
  - set: {}
    files: [{<<: *rendering, spec: {data: &token [{secretKey: token}], target: {template: {data: {url: a}}}}}]
    finds: "warn spec.data[0].match.secretKey reference-mismatch"
  - {set: {}, files: [{<<: *rendering, spec: {data: *token, target: {template: {mergePolicy: Merge, data: {url: a}}}}}]}
