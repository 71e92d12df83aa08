# Tolerations, affinity and topology spread.
effect: {$any: [NoSchedule, PreferNoSchedule, NoExecute], $odd: ["", noschedule, NoExec, NoScheduleNoAdmit, "NoSchedule "]}
toleration:
  $any:
  - {key: $labelKey, operator?: Equal, value?: $labelValue, effect?: $effect}
  - {key?: $labelKey, operator: Exists, effect?: $effect}
  - {key: $labelKey, operator: Exists, effect: NoExecute, tolerationSeconds: {$any: [0, 300], $odd: [-1, 9223372036854775807]}}
  $also:
  - {operator: Exists, value: "true"}
  - {operator: Exists, value: ""}
  - {operator: Equal, key: null}
  - {operator: null, key: ""}
  - {operator: "", key: dedicated}
  - {operator: Equals}
  - {operator: exists}
  - {operator: In}
  - {operator: Gt, key: tier, value: "5"}
  - {operator: Lt, key: tier, value: "five"}
  - {effect: NoSchedule, tolerationSeconds: 60}
  - {effect: PreferNoSchedule, tolerationSeconds: 0}
  - {effect: null, tolerationSeconds: 60}
  - {operator: Equal, key: spot, value: true}
tolerations: {$list: $toleration}
nodeRequirement:
  $any: [$selectorRequirement, $selectorRequirement, {key: $labelKey, operator: {$any: [Gt, Lt]}, values: [{$any: ["4", "1024"]}]}]
  $also:
  - {operator: Gt, values: []}
  - {operator: Lt, values: ["1", "2"]}
  - {operator: Gt, values: [many]}
  - {operator: Gt, values: ["-1"]}
  - {operator: Lt, values: ["1.5"]}
  - {operator: Gt, values: [4]}
fieldRequirement:
  key: {$any: [metadata.name], $odd: [metadata.namespace, spec.nodeName, name, ""]}
  operator: {$any: [In, NotIn], $odd: [Exists, Gt, ""]}
  values: {$any: [[$subdomain]], $odd: [[], [a, b]]}
nodeTerm:
  $any: [{matchExpressions: {$list: $nodeRequirement}, matchFields??: [$fieldRequirement]}, {matchFields?: [$fieldRequirement]}]
weight: {$range: [1, 100], $odd: [0, 1, 100, 101, -1, 1000]}
nodeAffinity:
  requiredDuringSchedulingIgnoredDuringExecution?:
    nodeSelectorTerms: {$list: $nodeTerm}
    $odd: [{}, {nodeSelectorTerms: []}, [$nodeTerm], {matchExpressions: [$nodeRequirement]}]
  preferredDuringSchedulingIgnoredDuringExecution?: {$list: {weight: $weight, preference: $nodeTerm}}
podTerm:
  topologyKey: {$any: [kubernetes.io/hostname, $labelKey]}
  namespaces??: {$list: $dnsLabel}
  namespaceSelector??: $labelSelector
  $any:
  - {labelSelector?: $labelSelector}
  - {labelSelector: $labelSelector, matchLabelKeys??: {$list: $labelKey}, mismatchLabelKeys??: [$labelKey]}
  $also:
  - {labelSelector: null, matchLabelKeys: [tier]}
  - {labelSelector: null, mismatchLabelKeys: [tier]}
  - {labelSelector: null, matchLabelKeys: []}
  - {labelSelector: {}, matchLabelKeys: [tier], mismatchLabelKeys: [tier]}
  - {labelSelector: {}, matchLabelKeys: [tier, tier]}
  - {labelSelector: {matchLabels: {tier: db}}, matchLabelKeys: [tier]}
  - {labelSelector: {matchLabels: {tier: db}}, mismatchLabelKeys: [tier]}
  - {labelSelector: {matchExpressions: [{key: tier, operator: Exists}]}, matchLabelKeys: [tier]}
  - {labelSelector: {matchLabels: {tier: db}, matchExpressions: [{key: tier, operator: Exists}]}, matchLabelKeys: [tier]}
podAffinity:
  requiredDuringSchedulingIgnoredDuringExecution?: {$list: $podTerm, $odd: [$podTerm, [{weight: 1, podAffinityTerm: $podTerm}]]}
  preferredDuringSchedulingIgnoredDuringExecution?: {$list: {weight: $weight, podAffinityTerm: $podTerm}, $odd: [[$podTerm]]}
affinity:
  $any: [{nodeAffinity: $nodeAffinity}, {podAffinity: $podAffinity}, {podAntiAffinity: $podAffinity, nodeAffinity??: $nodeAffinity}]
inclusionPolicy: {$any: [Honor, Ignore], $odd: ["", honor, Honour]}
spreadConstraint:
  maxSkew: {$any: [1, 2, 10], $odd: [0, -1, 2147483647]}
  topologyKey: $labelKey
  nodeAffinityPolicy??: $inclusionPolicy
  nodeTaintsPolicy??: $inclusionPolicy
  labelSelector: $labelSelector
  matchLabelKeys??: {$list: $labelKey}
  $any:
  - {whenUnsatisfiable: DoNotSchedule, minDomains?: {$any: [1, 3], $odd: [0, -1]}}
  - {whenUnsatisfiable: {$any: [ScheduleAnyway], $odd: ["", doNotSchedule, NoSchedule]}}
  $also:
  - {whenUnsatisfiable: ScheduleAnyway, minDomains: 2}
  - {labelSelector: null, matchLabelKeys: [tier]}
  - {labelSelector: null, matchLabelKeys: null}
  - {matchLabelKeys: [tier, tier]}
  - {labelSelector: {matchLabels: {tier: db}}, matchLabelKeys: [tier]}
  - {labelSelector: {matchExpressions: [{key: tier, operator: Exists}]}, matchLabelKeys: [tier]}
  - {labelSelector: {matchLabels: {tier: db}, matchExpressions: [{key: tier, operator: Exists}]}, matchLabelKeys: [tier]}
topologySpreadConstraints:
  $list: $spreadConstraint
  $odd:
  - [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}, {maxSkew: 2, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]
  - [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}, {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]
