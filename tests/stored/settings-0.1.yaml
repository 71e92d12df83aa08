# Every key of the settings and of the profile format in release 0.1. Admins have stored such files, so never edit this one.
memory: {minRequest: 64Mi, maxRequest: 4Gi, minLimit: 64Mi, maxLimit: 8Gi, maxLimitRequestRatio: 4, required: true}
cpu: {defaultRequest: 100m, defaultLimit: 2}
ephemeralStorage: {ignoreValues: false}
ignoreImages: ["registry.example.com/tools/*"]
rules: {implausible-quantity: deny, unknown-field: warn, not-checked: "off"}
strictUpdates: true
kubernetesVersion: "1.31"
lookups:
  [Deployment, Node, Namespace, LimitRange, ResourceQuota, StorageClass, PriorityClass, RuntimeClass, ServiceAccount,
   OperatorGroup, KafkaNodePool]
profiles:
- name: widgets
  title: the widget operator
  upstream: {repo: example/widgets, tag: v2.0.0}
  kinds:
  - group: example.com
    kind: Widget
    plural: widgets
    versions: [v1]
    source: api/widget.go
    leaveAlone: [spec.raw]
    sites:
    - {path: spec.size, type: storageSize, source: api/widget.go}
    - {path: spec.worker.resources, type: resources, complete: true, defaults: create, holds: [cpu, memory], image: spec.worker.image}
    - path: spec.(front|back).pod
      type: podSpec
      whole: [affinity]
      supplies: {containers: [app], initContainers: [], volumes: ["<metadata.name>-*"]}
      defaults: never
      relax: [invalid-port]
      soften: [invalid-probe]
      inline: true
      when: [{path: spec.mode, is: [full], default: full}]
      unless: [{path: spec.replicas, above: 9, below: 99}]
    - {path: "spec.extras[name=tolerations].text", type: tolerations, yaml: true}
    pods:
    - at: "spec.pools[]"
      when: [{path: .image, version: ">=1.0.0"}]
      unless: [{path: .paused}]
      spec: .pod
      nodeSelector: .nodes
      nodeAffinity: .near
      podAntiAffinity: .apart
      tolerations: .tolerations
      topologySpreadConstraints: .spread
      priorityClassName: .priority
      runtimeClassName: .runtime
      serviceAccountName: .account
      makesServiceAccount: false
      defaultServiceAccount: <metadata.name>
      resources: .resources
      replicas: .replicas
      defaultReplicas: 1
      onePerNode: []
      labels: {app: <metadata.name>}
      labelsFrom: .labels
      labelsClosed: true
      source: pods.go
    claims:
    - {at: "spec.disks[]", when: [{path: .size}], unless: [{path: .local}], size: .size, class: [.class, spec.class], source: claims.go}
    constraints:
    - {path: spec.name, check: {name: {template: "<spec.name>-0", maxLength: 52, format: dnsLabel}}, why: it names pods, fix: rename it}
    - {at: spec.x, path: .a, check: required, severity: warn, releases: "<2.0.0", onlyIfKnown: true, reportAt: ., source: x.go}
    - {at: spec.x, path: .a, check: {includes: a}, when: [{path: .b}], unless: [{path: .c}], default: a}
    - {path: spec.x, check: forbidden}
    - {path: spec.x, check: {oneOf: [a]}}
    - {path: spec.x, check: {noneOf: [a]}}
    - {path: spec.x, check: {atMost: "<#spec.pools[]>"}}
    - {path: spec.x, check: {atLeast: "<spec.min?1>"}}
    - {path: spec.x, check: {below: 9}}
    - {path: spec.x, check: {keyOf: spec.map}}
    - {path: spec.x, check: odd}
    - {path: spec.x.*, check: unique}
    - {path: spec.x, check: {format: cronWithSeconds}}
    - {path: spec.x, check: ignored}
    - {path: spec.x, check: {usedBy: ["<spec.**.ref>"]}}
    - {path: spec.x, check: immutable}
    - {path: spec.x, check: immutableOnceSet}
    - {path: spec.x, check: notRemovable}
    - {path: spec.x, check: growOnly}
    - {path: spec.x, check: noDowngrade}
    - {path: spec.x, check: {gate: Extras}}
    - {path: spec.x, check: {flag: debug}}
    - {path: spec.x, check: {since: 2.0.0}}
    - {path: spec.x, check: {shippedAsVariable: IMAGE_}}
    - {path: spec.x, check: {shippedInVariable: IMAGES}}
    - {path: spec.x, check: {architecture: amd64}}
    - {path: spec.x, check: nodeName}
    - {path: spec.x, check: {podSecurity: baseline}}
    - {path: spec.x, check: {logic: kafkaHeap}}
  operator:
    newest: 2.0.0
    images: [widget-operator]
    containers: [manager]
    packages: [widgets]
    digests: {"sha256:0123": 1.0.0}
    source: deploy/operator.yaml
    watch: {variables: [NAMESPACES], flags: [namespaces], unknownWith: [selector], alsoOwn: true, whenUnset: own, allFrom: kube-system, source: main.go}
    kubernetes:
    - {releases: ">=1.0.0 <=2.0.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, max: "1.40", maxApi: example/v1 Thing, source: main.go}
    flags: {parser: pflag, subcommands: [start], completeFor: ">=1.0.0", known: [{name: debug, boolean: true, releases: ">1.0.0"}], source: main.go}
    gates:
      flag: gates
      variable: GATES
      completeFor: ">=1.0.0"
      known: [{name: Extras, releases: ">=1.0.0", onIn: ">=2.0.0", group: All}, {name: All}]
      source: gates.go
    installModes: {releases: ">=1.0.0", supported: [OwnNamespace, SingleNamespace, MultiNamespace, AllNamespaces], source: bundle.yaml}
    memory: {denyUpTo: 32Mi, warnBelow: 256Mi, why: it caches every pod, source: main.go}
