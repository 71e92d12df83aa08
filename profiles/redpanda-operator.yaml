name: redpanda-operator
title: Redpanda
upstream: {repo: redpanda-data/redpanda-operator, tag: operator/v26.2.2}

operator:
  newest: 26.2.2
  images: [redpanda-operator]
  containers: [manager]
  source: operator/chart/values.yaml, operator/chart/deployment.go
  watch: {flags: [namespace], whenUnset: all, source: operator/cmd/run/run.go}
kinds:
- group: cluster.redpanda.com
  kind: Redpanda
  plural: redpandas
  versions: [v1alpha2]
  source: &render operator/api/redpanda/v1alpha2/conversion/to_render.go
  # Most of clusterSpec is a chart's values, with types of their own.
  leaveAlone: [spec.clusterSpec.(config|console|connectors|listeners), spec.clusterSpec.resources.(cpu|memory), spec.clusterSpec.statefulset.podAntiAffinity]
  sites:
  - {path: spec.clusterSpec.resources, type: resources, inline: true, defaults: never, withheld: requests and limits replace the cores and memory that Redpanda is told to use, source: &values charts/redpanda/values.go}
  - {path: [spec.clusterSpec.tolerations, spec.clusterSpec.statefulset.tolerations], type: tolerations}
  - {path: spec.clusterSpec.statefulset.nodeSelector, type: nodeSelector}
  - {path: spec.clusterSpec.storage.persistentVolume.size, type: storageSize, source: &set charts/redpanda/statefulset.go}
  pods:
  - unless: [{path: spec.clusterSpec.statefulset.podTemplate.spec.(nodeSelector|tolerations|affinity)}, {path: spec.clusterSpec.tolerations}]
    nodeSelector: [spec.clusterSpec.statefulset.nodeSelector, spec.clusterSpec.nodeSelector]
    tolerations: spec.clusterSpec.statefulset.tolerations
    priorityClassName: spec.clusterSpec.statefulset.priorityClassName
    replicas: spec.clusterSpec.statefulset.replicas
    defaultReplicas: 3
  claims:
  - {unless: [&noDisk {path: spec.clusterSpec.storage.persistentVolume.enabled, is: [false]}, {path: spec.clusterSpec.storage.persistentVolume.storageClass, is: ["-"]}], size: spec.clusterSpec.storage.persistentVolume.size, class: [spec.clusterSpec.storage.persistentVolume.storageClass], source: *set}
  references:
  - {id: users, at: spec.clusterSpec.auth.sasl, when: [{path: .enabled, is: [true]}], unless: [{path: .users}], path: .secretRef, to: Secret, source: &secrets charts/redpanda/secrets.go}
  makes:
  - {id: services, kind: Service, names: [<metadata.name>, "<metadata.name>-*", <spec.clusterSpec.fullnameOverride>, "<spec.clusterSpec.fullnameOverride>-*", <spec.clusterSpec.service.name>], source: &helpers charts/redpanda/helpers.go}
  - {id: secrets, kind: Secret, names: ["<metadata.name>-*", "<spec.clusterSpec.fullnameOverride>-*"], source: *secrets}
  - {id: users-secret, when: [{path: spec.clusterSpec.auth.sasl.users}], kind: Secret, names: ["<spec.clusterSpec.auth.sasl.secretRef?redpanda-users>"], source: *secrets}
  constraints:
  - {id: name-fits, path: metadata.name, unless: [{path: spec.clusterSpec.(fullnameOverride|fullNameOverride)}], check: {name: {maxLength: 52, mayFitUpTo: 54}}, why: it names the StatefulSet, source: *helpers}
  - {id: claims-fixed, path: spec.clusterSpec.storage.persistentVolume.(size|storageClass), unless: [*noDisk], check: immutableOnceSet, severity: warn, why: "the API server refuses to change a StatefulSet's claim template", fix: "undo it, or also delete the StatefulSet with --cascade=orphan", source: "charts/redpanda/statefulset.go, operator/internal/lifecycle/client.go"}
  - {id: memory-floor, path: spec.clusterSpec.resources.memory.container.max, unless: [{path: spec.clusterSpec.resources.limits}], check: {atLeast: 320Mi}, severity: warn, why: "Redpanda gets 80% of it, and the operator refuses less than 256Mi", source: *values}
  - {id: memory-in-order, path: spec.clusterSpec.resources.memory.container.min, unless: [{path: spec.clusterSpec.resources.limits}], check: {atMost: <spec.clusterSpec.resources.memory.container.max>}, why: min becomes the request and max the limit, source: *values}
  - {id: limits-need-requests, path: spec.clusterSpec.resources.requests, when: [{path: spec.clusterSpec.resources.limits.*}], check: required, severity: warn, why: limits count only beside requests, source: *values}
  - {id: requests-need-limits, path: spec.clusterSpec.resources.limits, when: [{path: spec.clusterSpec.resources.requests.*}], check: required, severity: warn, why: requests count only beside limits, source: *values}
  - {id: cores-grow-only, path: spec.clusterSpec.resources.cpu.cores, when: [{path: spec.clusterSpec.image.tag, version: "<24.3.0"}], check: growOnly, severity: warn, why: a broker can lose cores only from Redpanda 24.3, source: charts/redpanda/chart/values.yaml}

- group: cluster.redpanda.com
  kind: Topic
  plural: topics
  versions: [v1alpha2]
  source: &topic operator/internal/controller/redpanda/topic_controller.go
  leaveAlone: [spec.additionalConfig]
  references:
  - &cluster {id: cluster, at: spec.cluster.clusterRef, path: .name, to: [Redpanda, Cluster], kindFrom: .kind, groupFrom: .group, namespaceFrom: .namespace, source: operator/pkg/client/factory.go}
  constraints:
  - {id: partitions-grow-only, path: spec.partitions, check: growOnly, severity: warn, why: the operator stops syncing a topic that has more partitions than this, source: *topic}

- group: cluster.redpanda.com
  kind: User
  plural: users
  versions: [v1alpha2]
  source: operator/pkg/client/factory.go
  # The operator may make the password's Secret.
  leaveAlone: [spec.authentication]
  references: [*cluster]
  makes:
  - {id: password, unless: [{path: spec.authentication.password.noGenerate, is: [true]}], kind: Secret, names: [<spec.authentication.password.valueFrom.secretKeyRef.name>], source: operator/pkg/client/users/client.go}

- group: redpanda.vectorized.io
  kind: Cluster
  plural: clusters
  versions: [v1alpha1]
  source: &legacy operator/pkg/resources/statefulset.go
  sites:
  - {path: [spec.resources, "spec.nodePools[].resources"], type: resources, inline: true, defaults: never, withheld: its requests set Redpanda's cores and memory}
  - {path: [spec.tolerations, "spec.nodePools[].tolerations"], type: tolerations}
  - {path: [spec.nodeSelector, "spec.nodePools[].nodeSelector"], type: nodeSelector}
  pods:
  - {when: [{path: spec.replicas, above: 0}], nodeSelector: spec.nodeSelector, tolerations: spec.tolerations, replicas: spec.replicas}
  - {at: "spec.nodePools[]", nodeSelector: .nodeSelector, tolerations: .tolerations, replicas: .replicas}
  makes:
  - {id: legacy-services, kind: Service, names: [<metadata.name>, "<metadata.name>-*"], source: operator/pkg/resources/cluster_service.go}
  constraints:
  - {id: legacy-name-fits, path: metadata.name, check: {name: {maxLength: 52, mayFitUpTo: 54}}, why: it names the StatefulSet, source: *legacy}
  - {id: capacity-grow-only, path: [spec.storage.capacity, "spec.nodePools[].storage.capacity"], check: growOnly, severity: warn, why: the claims that exist can't shrink, source: *legacy}
  - id: cpu-grow-only
    at: [spec.resources, "spec.nodePools[].resources"]
    path: .requests.cpu
    unless: [{path: spec.configuration.developerMode, is: [true]}, {path: .redpanda.cpu}]
    check: growOnly
    severity: warn
    why: "the webhook refuses fewer cores, with which a broker before 24.3 does not start"
    source: operator/api/vectorized/v1alpha1/cluster_webhook.go, charts/redpanda/chart/values.yaml
