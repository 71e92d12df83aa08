# What `make demo` plays. It fails unless each scene has exactly the findings under `at`,
# and each repair (a JSON patch, or another cluster) is admitted in silence.

- title: "CloudNativePG: a request above its limit, so the first Job could never be created"
  apply: postgres-request-over-limit.yaml
  expect: reject
  at: [spec.resources.requests.memory]
  repair:
    title: After raising the limit to 512Mi
    patch: [{op: replace, path: /spec/resources/limits/memory, value: 512Mi}]

- title: "Strimzi: a storage option indented under the limits, and a size in a unit that does not exist"
  apply: kafka-misplaced-key.yaml
  expect: reject
  at: [spec.kafka.resources.limits.deleteClaim, spec.kafka.storage.size]
  repair:
    title: After moving deleteClaim under storage and writing 10Gi
    patch:
      - {op: move, from: /spec/kafka/resources/limits/deleteClaim, path: /spec/kafka/storage/deleteClaim}
      - {op: replace, path: /spec/kafka/storage/size, value: 10Gi}

- title: "CockroachDB: the operator's flag has no dash, so it is never read"
  apply: cockroach-operator-dashless-flag.yaml
  expect: reject
  at: ["spec.template.spec.containers[0].args[0]"]
  repair:
    title: After adding the dash
    patch: [{op: replace, path: /spec/template/spec/containers/0/args/0, value: -feature-gates}]

- title: "CockroachDB: tolerations and affinity that this same operator would drop without a word"
  apply: cockroach-ignored-tolerations.yaml
  cluster: cockroach-operator-dashless-flag.yaml
  expect: reject
  at: [spec.affinity, spec.tolerations]
  repair:
    title: After upgrading the operator and turning its gates on, as in examples/cluster/cockroach-operator.yaml
    cluster: cluster/cockroach-operator.yaml

- title: "CockroachDB: a memory limit under which the operator's own child process is killed"
  apply: cockroach-operator-memory-limit.yaml
  expect: reject
  at: ["spec.template.spec.containers[0].resources.limits.memory"]
  repair:
    title: After raising the limit to 512Mi
    patch: [{op: replace, path: /spec/template/spec/containers/0/resources/limits/memory, value: 512Mi}]

- title: "CockroachDB: a misspelt label, so the spread constraint selects none of the pods"
  apply: cockroach-selector-typo.yaml
  cluster: cluster/cockroach-operator.yaml
  expect: warn
  at: ["spec.topologySpreadConstraints[0].labelSelector"]
  repair:
    title: After correcting the label
    patch: [{op: replace, path: /spec/additionalLabels/db, value: primary}]

- title: "Argo CD operator: a release that needs an API which this cluster does not serve yet"
  apply: argocd-operator-too-new.yaml
  cluster: cluster/kubernetes-1.19.yaml
  expect: reject
  at: [spec.startingCSV]
  repair:
    title: After pinning release 0.3.0
    patch:
      - {op: replace, path: /spec/startingCSV, value: argocd-operator.v0.3.0}
      - {op: replace, path: /spec/installPlanApproval, value: Manual}

- title: "Defaults: a CrdbCluster with no CPU limit is given one"
  apply: cockroach-no-cpu-limit.yaml
  settings: {cpu: {defaultLimit: "2"}}
  expect: warn
  at: [spec.resources.limits.cpu]
  stores: {/spec/resources/limits/cpu: "2"}

- title: "A kind with no profile: Kubernetes' own types are found by their shape"
  apply: unknown-kind.yaml
  expect: reject
  at: ["spec.workers[0].resources.requests.cpu", "spec.workers[0].resources.requests.cpu", "spec.workers[0].tolerations[0].effect"]
  repair:
    title: After writing 500m and NoSchedule
    patch:
      - {op: replace, path: /spec/workers/0/resources/requests/cpu, value: 500m}
      - {op: replace, path: /spec/workers/0/tolerations/0/effect, value: NoSchedule}
