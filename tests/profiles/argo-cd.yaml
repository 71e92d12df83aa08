- good:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: cart, namespace: argocd}
    spec:
      project: shop
      source: {repoURL: "https://git.example.com/shop.git", path: cart}
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
      syncPolicy: {syncOptions: [CreateNamespace=true]}
  edits:
  - {set: {spec: {destination: {name: in-cluster}}}, finds: deny spec.destination.name operator-refuses-value}
  - {set: {spec: {syncPolicy: {syncOptions: [createNamespace=true]}}}, finds: "warn spec.syncPolicy.syncOptions[0] operator-refuses-value"}
  - {set: {spec: {source: null, sources: [&chart {repoURL: "https://charts.example.com", chart: cart, targetRevision: 1.0.0, helm: {valueFiles: [$values/cart.yaml]}}]}}, finds: "warn spec.sources[0].helm.valueFiles[0] operator-refuses-value"}
  - {set: {spec: {source: null, sources: [*chart, {repoURL: "https://git.example.com/shop.git", ref: values}]}}}
  - {set: {spec: {source: null, sources: [*chart, {repoURL: "https://git.example.com/shop.git", ref: my.values}]}}, finds: "deny spec.sources[1].ref operator-refuses-value"}
  - {set: {}, cluster: [&project {apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: shop, namespace: argocd}, spec: {sourceRepos: ["*"]}}]}
  - {set: {spec: {project: blog}}, cluster: [*project], finds: warn spec.project missing-reference}
  - {set: {spec: {project: default}}, cluster: [*project]}
- good: *project
  edits:
  - {set: {spec: {syncWindows: [{kind: deny, schedule: 0 22 * * 5, duration: 2d, applications: ["*"]}]}}, finds: "warn spec.syncWindows[0].duration operator-refuses-value"}
- good:
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: cart, namespace: argocd}
    spec:
      goTemplate: true
      generators: [{matrix: {generators: [&clusters {clusters: {}}, {list: {elements: [{app: cart}]}}]}}]
      template: {metadata: {name: "{{ .app }}-{{ .name }}"}, spec: {project: shop, destination: {server: "{{ .server }}"}}}
  edits:
  - {set: {spec: {template: {metadata: {name: "{{ .app-name }}"}}}}, finds: warn spec.template.metadata.name operator-refuses-value}
