- good:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: cart, namespace: shop}
    spec: {interval: 1h, chart: {spec: {chart: cart, sourceRef: {kind: HelmRepository, name: charts}}}, values: {replicas: 2}}
  edits:
  - {set: {spec: {values: {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}}}
  - {set: {spec: {dependsOn: [{name: cart}]}}, finds: "warn spec.dependsOn[0].name operator-refuses-value"}
  - {set: {spec: {dependsOn: [{name: cart, namespace: staging}]}}}
  - {set: {}, cluster: [&charts {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: charts, namespace: flux-system}, spec: {url: "https://charts.example.com"}}], finds: warn spec.chart.spec.sourceRef.name missing-reference}
  - {set: {spec: {chart: {spec: {sourceRef: {namespace: flux-system}}}}}, cluster: [*charts]}
  - {set: {spec: {valuesFrom: [{kind: ConfigMap, name: cart}]}}, cluster: [&values {kind: ConfigMap, metadata: {name: cart, namespace: shop}, data: {cart.yaml: "a: 1"}}], finds: "warn spec.valuesFrom[0].name reference-mismatch"}
  - {set: {spec: {valuesFrom: [{kind: ConfigMap, name: cart, valuesKey: cart.yaml}]}}, cluster: [*values]}
- good: &apps
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec: {interval: 1h, prune: true, path: ./apps, sourceRef: {kind: GitRepository, name: fleet}}
  edits:
  - set: &substituted {spec: {postBuild: {substituteFrom: [{kind: Secret, name: domains}]}}}
    files: [&fetched {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: domains, namespace: vault}, spec: {dataFrom: [{extract: {key: a}}]}}]
    finds: "warn spec.postBuild.substituteFrom[0].name missing-reference"
  - set: *substituted
    files: [{<<: *fetched, spec: {dataFrom: [{extract: {key: a}}], target: {template: {metadata: {annotations: {reflector.v1.k8s.emberstack.com/reflection-auto-enabled: "true"}}}}}}]
  - {set: {spec: {dependsOn: [{name: storage}]}}, cluster: [*apps], finds: "warn spec.dependsOn[0].name missing-reference"}
  - {set: {spec: {wait: true, healthChecks: [{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: apps, namespace: shop}]}}}
  - {set: {spec: {wait: true, healthChecks: [{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: db, namespace: shop}]}}, finds: warn spec.healthChecks ignored-field}
  - {set: {spec: {wait: true, healthChecks: [{apiVersion: apps/v1, kind: Deployment, name: apps, namespace: shop}]}}, finds: warn spec.healthChecks ignored-field}
- good: *charts
  edits:
  - {set: {spec: {url: "oci://registry.example.com/charts"}}, finds: deny spec.url operator-refuses-value}
  - {set: {spec: {url: "oci://registry.example.com/charts", type: oci}}}
- good: {apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, metadata: {name: cart, namespace: shop}, spec: {interval: 1h, url: "oci://registry.example.com:5000/cart", ref: {tag: 1.0.0}}}
  edits:
  - {set: {spec: {url: "oci://registry.example.com/cart:1.0.0"}}, finds: deny spec.url operator-refuses-value}
- good: {apiVersion: notification.toolkit.fluxcd.io/v1, kind: Receiver, metadata: {name: push, namespace: shop}, spec: {type: github, secretRef: {name: hook}, resources: [{kind: GitRepository, name: fleet}]}}
  edits:
  - {set: {spec: {resources: [{kind: GitRepository, name: "*"}]}}, finds: "warn spec.resources[0].matchLabels operator-requires-field"}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: hook, namespace: shop}, data: {secret: eA==}}], finds: warn spec.secretRef.name reference-mismatch}
- good: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: fleet, namespace: shop}, spec: {interval: 1h, url: "ssh://git@git.example.com:2222/shop/fleet", secretRef: {name: deploy}}}
  edits:
  - {set: {spec: {url: "ssh://git@git.example.com:shop/fleet"}}, finds: warn spec.url operator-refuses-value}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: deploy, namespace: shop}, data: {identity: eA==}}], finds: warn spec.secretRef.name reference-mismatch}
- good: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: cart, namespace: shop}, spec: {interval: 1h, chartRef: {kind: OCIRepository, name: cart}, dependsOn: [{name: db}]}}
  edits:
  - {set: {}, cluster: [{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: &db {name: db, namespace: shop}, spec: {dependsOn: [{name: cart}]}}], finds: "warn spec.dependsOn[0].name reference-mismatch"}
  - {set: {}, cluster: [{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: *db, spec: {dependsOn: [{name: cart, namespace: staging}]}}]}
- good: {apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Provider, metadata: {name: chat, namespace: shop}, spec: {type: slack, secretRef: {name: chat}}}
  edits:
  - {set: {}, cluster: [&token {kind: Secret, metadata: {name: chat, namespace: shop}, data: {token: eA==}}], finds: warn spec.secretRef.name reference-mismatch}
  - {set: {spec: {address: "https://chat.example.com"}}, cluster: [*token]}
