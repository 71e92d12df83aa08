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
  - {set: {spec: {source: null, sources: [*chart, {repoURL: "https://git.example.com/shop.git", ref: my.values}]}}, finds: ["deny spec.sources[1].ref operator-refuses-value", "warn spec.sources[0].helm.valueFiles[0] operator-refuses-value"]}
  - {set: {}, cluster: [&project {apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: shop, namespace: argocd}, spec: {sourceRepos: ["*"], destinations: [{server: "*", namespace: "*"}]}}]}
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
- good:
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: till, namespace: argocd}
    spec:
      project: stores
      destination: {server: "https://kubernetes.default.svc", namespace: store-1}
      sources:
      - {repoURL: "https://git.example.com/tills.git", path: chart, helm: {valueFiles: [$site/till.yaml, base.yaml]}}
      - {repoURL: "https://git.example.com/sites", ref: site}
  edits:
  - set: {}
    cluster:
    - &stores
      apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {name: stores, namespace: argocd}
      spec:
        sourceRepos: ["https://git.example.com/tills", "https://git.example.com/sites.git"]
        destinations: [{server: "https://kubernetes.default.svc", namespace: store-*}]
  - {set: {spec: {destination: {namespace: office}}}, cluster: [*stores], finds: warn spec.destination reference-mismatch}
  - {set: {spec: {destination: {server: "https://far.example.com"}}}, cluster: [*stores], finds: warn spec.destination reference-mismatch}
  - {set: {spec: {sources: [{repoURL: "https://git.example.com/other", path: .}]}}, cluster: [*stores], finds: "warn spec.sources[0].repoURL reference-mismatch"}
  - {set: {metadata: {namespace: store-1}}, cluster: [*stores], finds: warn metadata.namespace reference-mismatch}
  - {set: {spec: {sources: [{repoURL: "oci://registry.example.com/charts", chart: till, targetRevision: 1.0.0}]}}, finds: "warn spec.sources[0].repoURL operator-refuses-value"}
  - {set: {spec: {sources: [{repoURL: "oci://registry.example.com/charts/till", chart: till, targetRevision: 1.0.0}]}}}
- good:
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: tills, namespace: argocd}
    spec:
      goTemplate: true
      generators: [{list: {elements: [{name: north}, {name: south}]}}]
      template: {metadata: {name: "till-{{.name}}"}, spec: {project: default, destination: {name: in-cluster}}}
  edits:
  - {set: {spec: {goTemplate: null}}, finds: warn spec.template.metadata.name operator-refuses-value}
  - {set: {spec: {template: {metadata: {name: "till-{{name}}"}}}}, finds: warn spec.template.metadata.name operator-refuses-value}
  - {set: {spec: {template: {metadata: {name: till}}}}, finds: warn spec.template.metadata.name operator-refuses-value}
