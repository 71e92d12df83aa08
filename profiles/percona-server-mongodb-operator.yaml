name: percona-server-mongodb-operator
title: Percona Operator for MongoDB
upstream: {repo: percona/percona-server-mongodb-operator, tag: v1.22.0}
retired: [labelled-services, labelled-routers]
conditions:
  switched-on: {path: .enabled, is: [true]}
  done: {path: status.state, is: [ready]}
otherKinds:
- {group: cert-manager.io, kind: Issuer, plural: issuers, versions: [v1]}
- {group: cert-manager.io, kind: ClusterIssuer, plural: clusterissuers, versions: [v1], clusterScoped: true}
kinds:
- group: psmdb.percona.com
  kind: PerconaServerMongoDB
  versions: [v1]
  plural: perconaservermongodbs
  source: pkg/apis/psmdb/v1/psmdb_defaults.go, pkg/psmdb/statefulset.go, pkg/psmdb/mongos.go
  idle:
  - at: [spec.(backup|pmm|logcollector|sharding), "spec.replsets[].(arbiter|nonvoting|hidden)", spec.sharding.configsvrReplSet.(nonvoting|hidden)]
    unless: [switched-on]
  sites:
  - path:
    - spec.replsets[].resources
    - spec.replsets[].(arbiter|nonvoting|hidden).resources
    - spec.sharding.configsvrReplSet.resources
    - spec.sharding.configsvrReplSet.(nonvoting|hidden).resources
    type: resources
    complete: true
    defaults: never
    withheld: the operator computes the cache's size from the memory limit
  - {path: spec.sharding.mongos.resources, type: resources, complete: true, defaults: create}
  - {path: spec.(backup|pmm|logcollector).resources, type: resources, complete: true, defaults: create}
  - path:
    - spec.replsets[].volumeSpec.persistentVolumeClaim
    - spec.replsets[].(nonvoting|hidden).volumeSpec.persistentVolumeClaim
    - spec.sharding.configsvrReplSet.volumeSpec.persistentVolumeClaim
    type: claimSpec
    inline: true
  - path:
    - spec.replsets[].affinity.advanced
    - spec.replsets[].(arbiter|nonvoting|hidden).affinity.advanced
    - spec.sharding.(configsvrReplSet|mongos).affinity.advanced
    type: affinity
    complete: true
  - path:
    - spec.replsets[].tolerations
    - spec.replsets[].(arbiter|nonvoting|hidden).tolerations
    - spec.sharding.(configsvrReplSet|mongos).tolerations
    type: tolerations
    complete: true
  - path:
    - spec.replsets[].topologySpreadConstraints
    - spec.replsets[].(arbiter|nonvoting|hidden).topologySpreadConstraints
    - spec.sharding.(configsvrReplSet|mongos).topologySpreadConstraints
    type: topologySpreadConstraints
    # The operator reads a maxSkew of 0 as 1.
    unless: [{path: ".**.maxSkew", is: [0]}]
  - path:
    - spec.replsets[].nodeSelector
    - spec.replsets[].(arbiter|nonvoting|hidden).nodeSelector
    - spec.sharding.(configsvrReplSet|mongos).nodeSelector
    type: nodeSelector
    complete: true
  - path:
    - spec.replsets[].labels
    - spec.replsets[].(arbiter|nonvoting|hidden).labels
    - spec.sharding.(configsvrReplSet|mongos).labels
    type: labels
  - path:
    - spec.replsets[].annotations
    - spec.replsets[].(arbiter|nonvoting|hidden).annotations
    - spec.sharding.(configsvrReplSet|mongos).annotations
    type: annotations
  - path:
    - spec.replsets[].podDisruptionBudget
    - spec.replsets[].(arbiter|nonvoting|hidden).podDisruptionBudget
    - spec.sharding.(configsvrReplSet|mongos).podDisruptionBudget
    type: disruptionBudgetSpec
    complete: true
  # The operator drops a sidecar that has its own container's name, so that one need not be whole.
  - path: &sidecars ["spec.replsets[].sidecars", "spec.replsets[].(arbiter|nonvoting|hidden).sidecars", spec.sharding.(configsvrReplSet|mongos).sidecars]
    type: containers
    when: [{path: .**.name, is: [mongod, mongod-arbiter, mongod-nv, mongod-hidden, mongos]}]
  - path: *sidecars
    type: containers
    complete: true
    supplies:
      volumes: [mongod-data, bin, config, mongosh, tmp, ssl, ssl-internal, users-secret-file, ldap, ldap-tls, hookscript,
        pbm-hookscript, ca-bundle, ca-bundle-in, log-collector-volume, logrotate-config,
        "<metadata.name>-mongodb-keyfile", "<metadata.name>-mongodb-encryption-key",
        "<spec.secrets.(keyFile|encryptionKey|vault)>", "<spec.**.sidecarVolumes[].name>",
        "<spec.**.sidecarPVCs[].metadata.name>"]
  - path:
    - spec.replsets[].sidecarVolumes
    - spec.replsets[].(arbiter|nonvoting|hidden).sidecarVolumes
    - spec.sharding.(configsvrReplSet|mongos).sidecarVolumes
    type: volumes
    complete: true
  - path: spec.backup.volumeMounts
    type: volumeMounts
    complete: true
    supplies:
      volumes: [mongod-data, bin, config, mongosh, tmp, ssl, ssl-internal, users-secret-file, ldap, ldap-tls, hookscript,
        pbm-hookscript, ca-bundle, ca-bundle-in, log-collector-volume, logrotate-config,
        "<metadata.name>-mongodb-keyfile", "<metadata.name>-mongodb-encryption-key",
        "<spec.secrets.(keyFile|encryptionKey|vault)>", "<spec.**.sidecarVolumes[].name>",
        "<spec.**.sidecarPVCs[].metadata.name>"]
  pods:
  - at: spec.replsets[]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", spec.(backup|pmm|logcollector).resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-server-mongodb
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: mongod
      app.kubernetes.io/replset: <.name>
    labelsFrom: .labels
  - at: spec.replsets[].arbiter
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources"]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-server-mongodb
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: arbiter
      app.kubernetes.io/replset: <spec.replsets[].name>
    labelsFrom: .labels
  - at: spec.replsets[].nonvoting
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", spec.(backup|pmm|logcollector).resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-server-mongodb
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: nonVoting
      app.kubernetes.io/replset: <spec.replsets[].name>
    labelsFrom: .labels
  - at: spec.replsets[].hidden
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", spec.(backup|pmm|logcollector).resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-server-mongodb
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: hidden
      app.kubernetes.io/replset: <spec.replsets[].name>
    labelsFrom: .labels
  - at: spec.sharding.configsvrReplSet
    when: [{path: spec.sharding.enabled, is: [true]}]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", spec.(backup|pmm|logcollector).resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-server-mongodb
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: cfg
      app.kubernetes.io/replset: cfg
    labelsFrom: .labels
  - at: spec.sharding.mongos
    when: [{path: spec.sharding.enabled, is: [true]}]
    unless: [{path: spec.pause, is: [true]}]
    spec: .
    nodeAffinity: .affinity.advanced.nodeAffinity
    podAntiAffinity: .affinity.advanced.podAntiAffinity
    replicas: .size
    resources: [.resources, ".sidecars[].resources", spec.pmm.resources]
    onePerNode:
    - {path: .affinity.antiAffinityTopologyKey, default: kubernetes.io/hostname, is: [kubernetes.io/hostname]}
    - {path: .affinity.advanced, default: absent, is: [absent]}
    labels:
      app.kubernetes.io/name: percona-server-mongodb
      app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/component: mongos
    labelsFrom: .labels
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {format: serviceName}}
    why: the names of Services start with it
    source: pkg/psmdb/service.go
  - id: replsets-name-fits
    path: spec.replsets[].name
    check: {name: {format: dnsLabel}}
    why: it is part of the names of a Service and a StatefulSet
    source: pkg/psmdb/service.go
  - id: replsets-name-unique
    path: spec.replsets[].name
    check: unique
    why: each replica set gets the StatefulSet of its name
    source: pkg/controller/perconaservermongodb/statefulset.go
  - id: replsets-name-refused
    path: spec.replsets[].name
    check: {noneOf: [cfg, mongos]}
    when: [{path: spec.sharding.enabled, is: [true]}]
    why: a sharded cluster has its own StatefulSet of that name
    source: pkg/naming/naming.go
  - id: name-fits-2
    path: metadata.name
    check: {name: {template: "<metadata.name><spec.replsets[].name>", maxLength: 50}}
    releases: ">=1.10.0"
    why: the operator allows 50 for it and a replica set's name together
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: name-fits-with-sharding-enabled
    path: metadata.name
    check: {name: {template: "<metadata.name>-mongos", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: spec.sharding.enabled, is: [true]}]
    releases: ">=1.12.0"
    why: the routers' StatefulSet is NAME-mongos
    source: pkg/psmdb/mongos.go
  - id: name-fits-with-arbiter-enabled
    at: spec.replsets[]
    path: metadata.name
    check: {name: {template: "<metadata.name>-<.name>-arbiter", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: .arbiter.enabled, is: [true]}, {path: .arbiter.size, above: 0}]
    why: a StatefulSet is named NAME-REPLSET-arbiter
    source: pkg/naming/naming.go
  - id: name-fits-with-nonvoting-enabled
    at: spec.replsets[]
    path: metadata.name
    check: {name: {template: "<metadata.name>-<.name>-nv", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: .nonvoting.enabled, is: [true]}, {path: .nonvoting.size, above: 0}]
    why: a StatefulSet is named NAME-REPLSET-nv
    source: pkg/naming/naming.go
  - id: name-fits-with-hidden-enabled
    at: spec.replsets[]
    path: metadata.name
    check: {name: {template: "<metadata.name>-<.name>-hidden", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: .hidden.enabled, is: [true]}, {path: .hidden.size, above: 0}]
    why: a StatefulSet is named NAME-REPLSET-hidden
    source: pkg/naming/naming.go
  - id: name-fits-without-encryption-key
    path: metadata.name
    check: {name: {template: "<metadata.name>-mongodb-encryption-key", maxLength: 63}}
    unless:
    - {path: spec.secrets.encryptionKey}
    - {path: spec.secrets.vault}
    - {path: "spec.replsets[].configuration", is: ["*enableEncryption*"]}
    - {path: "spec.replsets[].storage.engine", is: [inMemory]}
    why: a volume is named NAME-mongodb-encryption-key
    fix: shorten it, or give spec.secrets.encryptionKey a shorter name
    source: pkg/psmdb/statefulset.go
  - id: encryption-key-fits
    path: spec.secrets.encryptionKey
    check: {name: {format: dnsLabel}}
    unless:
    - {path: spec.secrets.vault}
    - {path: "spec.replsets[].configuration", is: ["*enableEncryption*"]}
    - {path: "spec.replsets[].storage.engine", is: [inMemory]}
    why: it is also the name of a volume
    source: pkg/psmdb/statefulset.go
  - id: vault-fits
    path: spec.secrets.vault
    check: {name: {format: dnsLabel}}
    unless:
    - {path: "spec.replsets[].configuration", is: ["*enableEncryption*"]}
    - {path: "spec.replsets[].storage.engine", is: [inMemory]}
    why: it is also the name of a volume
    source: pkg/psmdb/statefulset.go
  - id: key-file-fits
    path: spec.secrets.keyFile
    check: {name: {format: dnsLabel}}
    why: it is also the name of a volume
    source: pkg/psmdb/statefulset.go
  - id: one-replset-without-sharding
    path: spec.replsets[1]
    check: forbidden
    unless: [{path: spec.sharding.enabled, is: [true]}]
    why: without sharding the operator runs only one replica set
    fix: remove it, or set spec.sharding.enabled
    source: pkg/controller/perconaservermongodb/psmdb_controller.go
  - id: configsvr-repl-set-required
    path: spec.sharding.(configsvrReplSet|mongos)
    check: required
    when: [{path: spec.sharding.enabled, is: [true]}]
    why: a sharded cluster needs config servers and routers
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: requests-storage-required-without-empty-dir
    at: spec.replsets[]
    path: .volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: required
    unless: [{path: .volumeSpec.(emptyDir|hostPath)}]
    why: the operator needs a claim's size, an emptyDir or a hostPath
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: requests-storage-required-with-sharding-enabled
    at: spec.sharding.configsvrReplSet
    path: .volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: required
    when: [{path: spec.sharding.enabled, is: [true]}]
    unless: [{path: .volumeSpec.(emptyDir|hostPath)}]
    why: the operator needs a claim's size, an emptyDir or a hostPath
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: requests-storage-required-with-enabled
    at: spec.replsets[].(nonvoting|hidden)
    path: .volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: required
    when: [{path: .enabled, is: [true]}, {path: .volumeSpec}]
    unless: [{path: .volumeSpec.(emptyDir|hostPath)}]
    why: the operator needs a claim's size, an emptyDir or a hostPath
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: replsets-size-odd-without-replset-size
    at: spec.replsets[]
    path: .size
    check: odd
    unless:
    - {path: spec.unsafeFlags.replsetSize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    - {path: .arbiter.enabled, is: [true]}
    releases: ">=1.16.0"
    why: the operator stops at an unsafe size
    fix: use an odd number, or set spec.unsafeFlags.replsetSize
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: replsets-size-minimum-with-size
    at: spec.replsets[]
    path: .size
    check: {atLeast: 3}
    when: [{path: .size, below: 2}]
    unless:
    - {path: spec.unsafeFlags.replsetSize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    - {path: .arbiter.enabled, is: [true]}
    releases: ">=1.16.0"
    why: the operator stops at an unsafe size
    fix: use 3 or more, or set spec.unsafeFlags.replsetSize
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: configsvr-repl-set-size-odd
    at: spec.sharding.configsvrReplSet
    path: .size
    check: odd
    when: [{path: spec.sharding.enabled, is: [true]}]
    unless:
    - {path: spec.unsafeFlags.replsetSize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    releases: ">=1.16.0"
    why: the operator stops at an unsafe size
    fix: use an odd number, or set spec.unsafeFlags.replsetSize
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: configsvr-repl-set-size-minimum
    at: spec.sharding.configsvrReplSet
    path: .size
    check: {atLeast: 3}
    when: [{path: spec.sharding.enabled, is: [true]}, {path: .size, below: 2}]
    unless:
    - {path: spec.unsafeFlags.replsetSize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    releases: ">=1.16.0"
    why: the operator stops at an unsafe size
    fix: use 3 or more, or set spec.unsafeFlags.replsetSize
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: replsets-size-minimum-with-arbiter-enabled
    at: spec.replsets[]
    path: .size
    check: {atLeast: 4}
    when: [{path: .arbiter.enabled, is: [true]}]
    unless:
    - {path: spec.unsafeFlags.replsetSize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    releases: ">=1.16.0"
    why: the operator stops at an unsafe size for a set with an arbiter
    fix: use 4 or more, or set spec.unsafeFlags.replsetSize
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: even-size-with-arbiter
    at: spec.replsets[]
    path: .size
    check: {not: [{odd: true}]}
    when: [{path: .arbiter.enabled, is: [true]}, {path: .size, above: 4}]
    unless:
    - {path: spec.unsafeFlags.replsetSize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    releases: ">=1.16.0"
    why: with an arbiter the operator wants an even size
    fix: use an even number, or set spec.unsafeFlags.replsetSize
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: arbiter-size-allowed
    at: spec.replsets[]
    path: .arbiter.size
    check: {oneOf: [1]}
    when: [{path: .arbiter.enabled, is: [true]}]
    unless:
    - {path: spec.unsafeFlags.replsetSize, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    releases: ">=1.16.0"
    why: the operator wants exactly one arbiter
    fix: use 1, or set spec.unsafeFlags.replsetSize
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: replsets-size-odd-with-cr-version
    at:
    - spec.replsets[]
    - spec.sharding.configsvrReplSet
    path: .size
    check: odd
    when: [{path: spec.crVersion, version: "<1.16.0"}]
    unless:
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: .arbiter.enabled, is: [true]}
    severity: warn
    why: with a crVersion below 1.16.0 the operator quietly runs more pods
    fix: use an odd number, or set spec.allowUnsafeConfigurations
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: replsets-size-minimum-with-cr-version
    at:
    - spec.replsets[]
    - spec.sharding.configsvrReplSet
    path: .size
    check: {atLeast: 3}
    when: [{path: spec.crVersion, version: "<1.16.0"}, {path: .size, below: 2}]
    unless:
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.pause, is: [true]}
    - {path: .arbiter.enabled, is: [true]}
    severity: warn
    why: with a crVersion below 1.16.0 the operator quietly runs more pods
    fix: use 3 or more, or set spec.allowUnsafeConfigurations
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: replsets-size-minimum-with-cr-version-2
    at: spec.replsets[]
    path: .size
    check: {atLeast: 4}
    when: [{path: spec.crVersion, version: "<1.16.0"}, {path: .arbiter.enabled, is: [true]}]
    unless: [{path: spec.allowUnsafeConfigurations, is: [true]}, {path: spec.pause, is: [true]}]
    severity: warn
    why: with a crVersion below 1.16.0 the operator quietly runs more pods
    fix: use 4 or more with an arbiter, or set spec.allowUnsafeConfigurations
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: mongos-size-minimum
    path: spec.sharding.mongos.size
    check: {atLeast: 2}
    when: [{path: spec.crVersion, version: "<1.16.0"}, {path: spec.sharding.enabled, is: [true]}]
    unless: [{path: spec.allowUnsafeConfigurations, is: [true]}, {path: spec.pause, is: [true]}]
    severity: warn
    why: with a crVersion below 1.16.0 the operator quietly runs more pods
    fix: use 2 or more, or set spec.allowUnsafeConfigurations
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: arbiter-enabled-refused
    path: spec.sharding.configsvrReplSet.arbiter.enabled
    check: {noneOf: [true]}
    when: [{path: spec.sharding.enabled, is: [true]}]
    severity: warn
    why: the operator gives config servers no arbiter
    fix: remove the arbiter
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: configsvr-repl-set-termination-grace-period-seconds-minimum
    path: spec.sharding.(configsvrReplSet|mongos).terminationGracePeriodSeconds
    check: {atLeast: 30}
    when: [{path: spec.sharding.enabled, is: [true]}]
    unless:
    - {path: spec.unsafeFlags.terminationGracePeriod, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    releases: ">=1.16.0"
    why: the operator stops at a shorter period
    fix: use 30 or more, or set spec.unsafeFlags.terminationGracePeriod
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: replsets-termination-grace-period-seconds-minimum
    at: ["spec.replsets[]", "spec.replsets[].(arbiter|nonvoting|hidden)"]
    path: .terminationGracePeriodSeconds
    check: {atLeast: 30}
    unless:
    - {path: .enabled, is: [false]}
    - {path: spec.unsafeFlags.terminationGracePeriod, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    releases: ">=1.16.0"
    why: the operator stops at a shorter period
    fix: use 30 or more, or set spec.unsafeFlags.terminationGracePeriod
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: tls-mode-refused
    path: spec.tls.mode
    check: {noneOf: [disabled]}
    unless:
    - {path: spec.unsafeFlags.tls, is: [true]}
    - {path: spec.allowUnsafeConfigurations, is: [true]}
    - {path: spec.crVersion, version: "<1.16.0"}
    releases: ">=1.16.0"
    why: the operator stops unless running without TLS is confirmed
    fix: set spec.unsafeFlags.tls, or use another mode
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: tls-mode-allowed
    path: spec.tls.mode
    check: {oneOf: [disabled]}
    when: [{path: spec.allowUnsafeConfigurations, is: [true]}]
    severity: warn
    releases: ">=1.16.0"
    why: spec.allowUnsafeConfigurations switches TLS off whatever the mode
    fix: use spec.unsafeFlags in its place
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: update-strategy-refused
    path: spec.updateStrategy
    check: {noneOf: [SmartUpdate]}
    when: [{path: spec.unmanaged, is: [true]}]
    why: the operator refuses SmartUpdate for an unmanaged cluster
    fix: use RollingUpdate or OnDelete
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: update-strategy-required
    path: spec.updateStrategy
    check: required
    when: [{path: spec.unmanaged, is: [true]}]
    releases: ">=1.20.0"
    why: the default is SmartUpdate, which the operator refuses for an unmanaged cluster
    fix: use RollingUpdate or OnDelete
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: engine-refused
    path: spec.replsets[].storage.engine
    check: {noneOf: [mmapv1]}
    why: the operator refuses this engine
    fix: use wiredTiger
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: engine-allowed
    path: spec.sharding.configsvrReplSet.storage.engine
    check: {oneOf: [wiredTiger]}
    when: [{path: spec.sharding.enabled, is: [true]}]
    why: the operator allows config servers no other engine
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: configsvr-repl-set-external-nodes-required
    path: spec.sharding.configsvrReplSet.externalNodes
    check: required
    when: [{path: spec.sharding.enabled, is: [true]}, {path: "spec.replsets[].externalNodes"}]
    why: in a sharded cluster either every replica set has external nodes or none does
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: replsets-external-nodes-required
    path: spec.replsets[].externalNodes
    check: required
    when: [{path: spec.sharding.enabled, is: [true]}, {path: spec.sharding.configsvrReplSet.externalNodes}]
    why: in a sharded cluster either every replica set has external nodes or none does
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: votes-allowed
    at: spec.replsets[].externalNodes[]
    path: .votes
    check: {oneOf: [0, 1]}
    why: a member has one vote or none
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: priority-maximum
    at: spec.replsets[].externalNodes[]
    path: .priority
    check: {atMost: 1000}
    why: the operator refuses a higher priority
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: priority-maximum-with-votes
    at: spec.replsets[].externalNodes[]
    path: .priority
    check: {atMost: 0}
    when: [{path: .votes, is: [0]}]
    why: a member with no vote can't have a priority
    fix: use 0, or give it a vote
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: anti-affinity-topology-key-allowed-without-advanced
    at:
    - spec.replsets[].affinity
    - spec.replsets[].(arbiter|nonvoting|hidden).affinity
    - spec.sharding.(configsvrReplSet|mongos).affinity
    path: .antiAffinityTopologyKey
    check: {oneOf: [none, kubernetes.io/hostname, topology.kubernetes.io/zone, topology.kubernetes.io/region]}
    unless: [{path: .advanced}, {path: spec.crVersion, version: "<1.16.0"}]
    severity: warn
    releases: ">=1.16.0"
    why: the operator replaces other keys with kubernetes.io/hostname
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: anti-affinity-topology-key-allowed-with-cr-version
    at:
    - spec.replsets[].affinity
    - spec.replsets[].(arbiter|nonvoting|hidden).affinity
    - spec.sharding.(configsvrReplSet|mongos).affinity
    path: .antiAffinityTopologyKey
    check: {oneOf: [none, kubernetes.io/hostname, failure-domain.beta.kubernetes.io/zone, failure-domain.beta.kubernetes.io/region]}
    when: [{path: spec.crVersion, version: "<1.16.0"}]
    unless: [{path: .advanced}]
    severity: warn
    why: with a crVersion below 1.16.0 the operator replaces other keys with kubernetes.io/hostname
    fix: use affinity.advanced
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: sidecars-name-refused
    path:
    - spec.replsets[].sidecars[].name
    - spec.sharding.configsvrReplSet.sidecars[].name
    check: {noneOf: [mongod]}
    severity: warn
    why: the operator drops a sidecar that has its own container's name
    source: pkg/apis/psmdb/v1/psmdb_types.go
  - id: sidecars-name-refused-with-backup-enabled
    path: spec.replsets[].sidecars[].name
    check: {noneOf: [backup-agent]}
    when: [{path: spec.backup.enabled, is: [true]}]
    why: backups add a container of that name, and the two are not merged
    source: pkg/psmdb/statefulset.go
  - id: storage-name-defined
    at: spec.backup.tasks[]
    path: .storageName
    check: {keyOf: spec.backup.storages}
    when: [{path: spec.backup.enabled, is: [true]}, {path: .enabled, is: [true]}]
    why: the operator stops at a task whose storage is unknown
    source: pkg/controller/perconaservermongodb/backup.go
  - id: tasks-schedule-cron
    at: spec.backup.tasks[]
    path: .schedule
    check: {format: cron}
    when: [{path: spec.backup.enabled, is: [true]}, {path: .enabled, is: [true]}]
    why: the operator can't parse it
    source: pkg/controller/perconaservermongodb/backup.go
  - id: schedule-required
    at: spec.backup.tasks[]
    path: .(schedule|storageName)
    check: required
    when: [{path: spec.backup.enabled, is: [true]}, {path: .enabled, is: [true]}]
    why: the operator stops at an enabled task without it
    source: pkg/controller/perconaservermongodb/backup.go
  - id: tasks-name-fits
    at: spec.backup.tasks[]
    path: .name
    check: {name: {format: labelValue}}
    when: [{path: spec.backup.enabled, is: [true]}, {path: .enabled, is: [true]}]
    why: each scheduled backup carries it as a label
    source: pkg/naming/labels.go
  - id: tasks-name-unique
    path: spec.backup.tasks[].name
    check: unique
    when: [{path: spec.backup.enabled, is: [true]}]
    severity: warn
    why: the operator keeps one schedule for each name
    source: pkg/controller/perconaservermongodb/backup.go
  - id: main-required
    path: spec.backup.storages.*.main
    check: {includes: "true"}
    when: [{path: spec.backup.enabled, is: [true]}, {path: spec.backup.storages.*}]
    unless:
    - {path: spec.crVersion, version: "<1.20.0"}
    - {path: spec.backup.storages.*.main}
    # Holds if there is only one storage.
    - {path: spec.backup.storages.*.main, default: 1, is: ["<#spec.backup.storages.*>"]}
    releases: ">=1.20.0"
    reportAt: spec.backup.storages
    why: with several storages the operator stops unless one is the main one
    fix: "set main: true on one of them"
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: pitr-enabled-refused-with-backup-enabled
    path: spec.backup.pitr.enabled
    check: {noneOf: [true]}
    when: [{path: spec.backup.enabled, is: [true]}, {path: spec.crVersion, version: "<1.20.0"}]
    unless: [{path: spec.backup.storages.*.main, default: 1, is: ["<#spec.backup.storages.*>"]}, {path: spec.backup.storages.*.main}]
    severity: warn
    why: with a crVersion below 1.20.0 the operator switches it off unless there is exactly one storage
    fix: keep one storage, or raise spec.crVersion
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: storages-type-allowed
    path: spec.backup.storages.*.type
    check: {oneOf: [s3, minio, gcs, azure, oss, filesystem]}
    when: [{path: spec.backup.enabled, is: [true]}]
    severity: warn
    why: the operator can't back up to another type
    source: pkg/psmdb/backup/pbm.go
  - id: main-unique
    path: spec.backup.storages.*.main
    check: unique
    when: [{path: spec.backup.enabled, is: [true]}]
    unless: [{path: spec.crVersion, version: "<1.20.0"}, {path: spec.backup.storages.*.main, is: [false]}]
    releases: ">=1.20.0"
    why: the operator allows one main storage
    fix: remove it from all but one
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: backup-enabled-refused
    path: spec.backup.enabled
    check: {noneOf: [true]}
    when: [{path: spec.unmanaged, is: [true]}]
    releases: "<1.19.0"
    onlyIfKnown: true
    why: the operator refuses backups of an unmanaged cluster
    fix: switch backups off
    source: pkg/apis/psmdb/v1/psmdb_defaults.go@v1.18.0
  - id: pitr-enabled-refused-without-backup-enabled
    path: spec.backup.pitr.enabled
    check: {noneOf: [true]}
    unless: [{path: spec.backup.enabled, is: [true]}]
    severity: warn
    why: the operator switches it off while backups are off
    fix: set spec.backup.enabled
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: sse-customer-algorithm-forbidden
    at: spec.backup.storages.*.s3.serverSideEncryption
    path: .sseCustomerAlgorithm
    check: forbidden
    when:
    - {path: spec.backup.enabled, is: [true]}
    - {path: .sseAlgorithm}
    - {path: spec.backup.storages.*.type, is: [s3]}
    why: the operator refuses it together with sseAlgorithm
    fix: keep one of the two
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: upgrade-options-schedule-cron
    path: spec.upgradeOptions.schedule
    check: {format: cron}
    severity: warn
    why: the operator's version check fails each reconcile at a schedule that it can't parse
    source: pkg/controller/perconaservermongodb/version.go
  # Warnings, since the text may be in a comment.
  - id: configuration-refused
    path: ["spec.replsets[].configuration", spec.sharding.configsvrReplSet.configuration]
    check: {noneOf: ["*mode: requireTLS*", "*mode: preferTLS*", "*mode: allowTLS*"]}
    unless: [{path: spec.pause, is: [true]}, {path: spec.crVersion, version: "<1.16.0"}]
    severity: warn
    releases: ">=1.16.0"
    why: the operator stops at a net.tls.mode in the configuration
    fix: move it to spec.tls.mode
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: engine-refused-with-enable-encryption-true
    at: spec.replsets[]
    path: .storage.engine
    check: {noneOf: [inMemory]}
    when: [{path: .configuration, is: ["*enableEncryption: true*"]}]
    severity: warn
    releases: ">=1.21.0"
    why: the operator refuses this engine together with encryption
    fix: remove enableEncryption from the configuration
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: users-name-fits
    at: spec.users[]
    path: .name
    check: {name: {template: "<metadata.name>-<.name>-hash", maxLength: 63, format: labelValue}}
    unless: [{path: .db, is: [$external]}, {path: spec.crVersion, version: ">=1.23.0"}]
    severity: warn
    why: the operator tracks the user's password in an annotation named CLUSTER-USER-hash
    source: pkg/controller/perconaservermongodb/custom_users.go
  - id: users-name-unique
    path: spec.users[].name
    check: unique
    severity: warn
    releases: ">=1.20.0"
    why: the operator skips a repeated name, even in another database
    source: pkg/controller/perconaservermongodb/custom_users.go
  - id: roles-required
    path: spec.users[].roles
    check: required
    severity: warn
    releases: ">=1.20.0"
    why: the operator skips a user with no role
    source: pkg/controller/perconaservermongodb/custom_users.go
  - id: cluster-forbidden
    at: spec.roles[].privileges[].resource
    path: .cluster
    check: forbidden
    when: [{path: .(db|collection)}]
    severity: warn
    why: the operator skips a role whose resource has it beside db or collection
    source: pkg/controller/perconaservermongodb/custom_users.go
  - id: external-traffic-policy-forbidden
    at: ["spec.replsets[].expose", spec.sharding.(configsvrReplSet|mongos).expose]
    path: .externalTrafficPolicy
    check: forbidden
    unless: [{path: .(type|exposeType), is: [NodePort, LoadBalancer]}, {path: .enabled, is: [false]}]
    severity: warn
    why: a ClusterIP Service can't be created with it
    fix: remove it, or use the type NodePort or LoadBalancer
    source: pkg/psmdb/service.go, pkg/psmdb/mongos.go
  - id: empty-dir-ignored
    at: ["spec.replsets[]", spec.sharding.configsvrReplSet]
    path: .volumeSpec.(emptyDir|hostPath)
    check: ignored
    when: [{path: .volumeSpec.persistentVolumeClaim.resources}]
    severity: warn
    why: the operator uses the claim when there is one
    fix: keep one of the two
    source: pkg/psmdb/statefulset.go
  - id: enable-volume-expansion-refused
    path: spec.enableVolumeExpansion
    check: {noneOf: [true]}
    when: [{path: spec.storageScaling}]
    unless: [{path: spec.storageScaling.(enableVolumeScaling|enableExternalAutoscaling), is: [true]}]
    severity: warn
    why: with spec.storageScaling the operator reads only the switch in there
    fix: set spec.storageScaling.enableVolumeScaling
    source: pkg/apis/psmdb/v1/psmdb_types.go
  - id: tls-secret-required
    path: spec.vault.tlsSecret
    check: required
    when: [{path: spec.vault.endpointURL, is: ["https://*"]}]
    why: the operator needs it for an https endpoint
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  - id: max-size-minimum
    path: spec.storageScaling.autoscaling.maxSize
    check: {atLeast: 1Gi}
    when:
    - {path: spec.storageScaling.autoscaling.enabled, is: [true]}
    - {path: spec.storageScaling.autoscaling.maxSize, above: 0}
    why: the operator refuses a smaller ceiling
    source: pkg/apis/psmdb/v1/psmdb_defaults.go
  # A warning, since the operator itself lowers the size again when a resize fails.
  - id: requests-storage-grow-only
    at:
    - spec.replsets[]
    - spec.replsets[].(nonvoting|hidden)
    - spec.sharding.configsvrReplSet
    path: .volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: growOnly
    when: [{path: [spec.enableVolumeExpansion, spec.storageScaling.enableVolumeScaling], is: [true]}]
    severity: warn
    why: claims can't shrink, and the operator stops at a size below theirs
    source: pkg/controller/perconaservermongodb/volumes.go
  - id: requests-storage-immutable
    at:
    - spec.replsets[]
    - spec.replsets[].(nonvoting|hidden)
    - spec.sharding.configsvrReplSet
    path: .volumeSpec.persistentVolumeClaim.resources.requests.storage
    check: immutableOnceSet
    unless:
    - {path: [spec.enableVolumeExpansion, spec.storageScaling.enableVolumeScaling], is: [true]}
    - {path: spec.crVersion, version: ">=1.16.0 <1.18.0"}
    severity: warn
    why: the operator resizes no claim unless volume expansion is on
    fix: set spec.enableVolumeExpansion
    source: pkg/controller/perconaservermongodb/volumes.go
  - id: storage-class-name-immutable
    at:
    - spec.replsets[]
    - spec.replsets[].(nonvoting|hidden)
    - spec.sharding.configsvrReplSet
    path:
    - .volumeSpec.persistentVolumeClaim.(storageClassName|accessModes|selector)
    - .sidecarPVCs
    check: immutable
    severity: warn
    why: it is in the StatefulSet's claim templates, which can't change
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: pkg/psmdb/statefulset.go
  - id: persistent-volume-claim-not-removable
    at: spec.replsets[]
    path: .volumeSpec.persistentVolumeClaim
    check: notRemovable
    severity: warn
    why: a StatefulSet can't lose its claim template
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: pkg/psmdb/statefulset.go
  # The operator makes the other Secrets under spec.secrets where they are absent.
  references:
  - {id: users-secret, when: &unmanaged [{path: spec.unmanaged, is: [true]}], path: spec.secrets.users, default: percona-server-mongodb-users, to: Secret,
    why: the operator makes none for an unmanaged cluster, source: &secrets pkg/controller/perconaservermongodb/secrets.go}
  - {id: vault-secret, unless: [{path: "spec.replsets[].configuration", is: ["*enableEncryption: false*"]}], path: spec.secrets.vault, to: Secret, source: pkg/psmdb/statefulset.go}
  - {id: vault-ca, when: &vault [{path: spec.vault.endpointURL}], path: spec.vault.tlsSecret, to: Secret, has: [{value: ca.crt, is: key}], source: pkg/secret/vault/client.go}
  - {id: vault-token, when: *vault, path: spec.vault.syncUsers.tokenSecret, to: Secret, has: [{value: token, is: key}], source: pkg/secret/vault/client.go}
  - {id: user-password, at: "spec.users[]", unless: [{path: .db, is: [$external]}], path: .passwordSecretRef.name, to: Secret,
    has: [{value: "<.passwordSecretRef.key?password>", is: key}], source: pkg/controller/perconaservermongodb/custom_users.go}
  - &storage {id: s3-credentials, at: spec.backup.storages.*, when: [{path: .type, is: [s3, minio]}], path: .(s3|minio).credentialsSecret, to: Secret,
    has: [{value: AWS_ACCESS_KEY_ID, is: key}, {value: AWS_SECRET_ACCESS_KEY, is: key}], source: pkg/psmdb/backup/pbm.go}
  - {<<: *storage, id: gcs-credentials, when: [{path: .type, is: [gcs]}], path: .gcs.credentialsSecret, has: []}
  - {<<: *storage, id: azure-credentials, when: [{path: .type, is: [azure]}], path: .azure.credentialsSecret,
    has: [{value: AZURE_STORAGE_ACCOUNT_NAME, is: key}, {value: AZURE_STORAGE_ACCOUNT_KEY, is: key}]}
  - {id: issuer, at: spec.tls.issuerConf, unless: [{path: spec.tls.mode, is: [disabled]}], path: .name, to: [Issuer, ClusterIssuer], kindFrom: .kind, groupFrom: .group,
    source: pkg/psmdb/tls/certificate.go}
  makes:
  - {id: users, unless: *unmanaged, kind: Secret, names: ["<spec.secrets.users?percona-server-mongodb-users>"], source: *secrets}
  - id: secrets
    kind: Secret
    names: [<spec.secrets.(ssl|sslInternal|keyFile|encryptionKey)>, internal-<metadata.name>-users, <metadata.name>-ssl, <metadata.name>-ssl-internal,
      <metadata.name>-ca-cert, <metadata.name>-mongodb-keyfile, <metadata.name>-mongodb-encryption-key, <metadata.name>-custom-user-secret]
    source: pkg/apis/psmdb/v1/psmdb_defaults.go, pkg/controller/perconaservermongodb/ssl.go
  # The ports may be set in the configuration's text.
  - &service
    id: replset-service
    at: ["spec.replsets[]", spec.sharding.configsvrReplSet]
    kind: Service
    names: ["<metadata.name>-<.name?cfg>"]
    labels:
      <<: &labels
        app.kubernetes.io/name: percona-server-mongodb
        app.kubernetes.io/part-of: percona-server-mongodb
        app.kubernetes.io/managed-by: percona-server-mongodb-operator
        app.kubernetes.io/instance: <metadata.name>
      app.kubernetes.io/replset: <.name?cfg>
    labelsFrom: .expose.(labels|serviceLabels)
    labelsClosed: true
    source: pkg/psmdb/service.go, pkg/psmdb/mongos.go, pkg/naming/labels.go
  - {<<: *service, id: member-services, when: [{path: .expose.enabled, is: [true]}], names: ["<metadata.name>-<.name?cfg>-*"],
    labels: {<<: *labels, app.kubernetes.io/replset: "<.name?cfg>", app.kubernetes.io/component: external-service}}
  - {<<: *service, id: router-services, at: spec.sharding.mongos, names: [<metadata.name>-mongos*],
    labels: {<<: *labels, app.kubernetes.io/component: mongos}}
- group: psmdb.percona.com
  kind: PerconaServerMongoDBBackup
  versions: [v1]
  plural: perconaservermongodbbackups
  source: pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
  constraints:
  - id: storage-name-required-without-external
    path: spec.storageName
    check: required
    # Releases after 1.22.0 take volume snapshots under this type.
    unless: [{path: spec.type, is: [external]}]
    why: the operator fails a backup without it
    source: pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
  - id: percona-server-mongo-db-backup-cluster-name-required
    path: spec.clusterName
    check: required
    releases: ">=1.21.0"
    why: the operator fails a backup without it
    source: pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
  references:
  - &cluster
    id: cluster
    unless: [done]
    path: spec.clusterName
    to: PerconaServerMongoDB
    has: [{path: spec.storageName, among: $target.spec.backup.storages, called: storage}]
    source: pkg/controller/perconaservermongodbbackup/backup.go
- group: psmdb.percona.com
  kind: PerconaServerMongoDBRestore
  versions: [v1]
  plural: perconaservermongodbrestores
  source: pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  constraints:
  - id: percona-server-mongo-db-restore-cluster-name-required
    path: spec.clusterName
    check: required
    why: the operator fails a restore without it
    source: pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  - id: backup-name-required
    path: spec.backupName
    check: required
    unless: [{path: spec.backupSource}]
    why: a restore needs it or backupSource
    source: pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  - id: destination-required
    path: spec.backupSource.destination
    check: required
    when: [{path: spec.backupSource}]
    unless: [{path: spec.backupSource.type, is: [external]}]
    why: it tells the operator which backup to read
    source: pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  - id: destination-allowed
    path: spec.backupSource.destination
    check: {oneOf: ["s3://*"]}
    when: [{path: spec.backupSource.s3}]
    why: the operator wants this form for an S3 source
    fix: write s3://BUCKET/PATH
    source: pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  - id: storage-name-required-with-backup-source
    path: spec.storageName
    check: required
    when: [{path: spec.backupSource}]
    unless:
    - {path: spec.backupSource.(s3|gcs|azure|minio|oss|filesystem)}
    - {path: spec.backupSource.type, is: [external]}
    why: backupSource describes no storage of its own
    source: pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  - id: pitr-type-allowed
    path: spec.pitr.type
    check: {oneOf: [date, latest]}
    why: the operator knows no other type
    source: pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  references:
  - {<<: *cluster, id: restored-cluster, has: [], source: &restore pkg/controller/perconaservermongodbrestore/psmdb_restore_controller.go}
  - {id: backup, unless: [done], path: spec.backupName, to: PerconaServerMongoDBBackup, source: *restore}
operator:
  newest: 1.22.0
  images: [percona-server-mongodb-operator]
  packages: [percona-server-mongodb-operator]
  source: deploy/operator.yaml, installers/olm/generate.sh
  watch:
    variables: [WATCH_NAMESPACE]
    alsoOwn: true
    whenUnset: unknown
    source: cmd/manager/main.go
  kubernetes:
  - releases: ">=1.0.0 <1.13.0"
    max: "1.24"
    maxApi: policy/v1beta1 PodDisruptionBudget
    source: pkg/psmdb/pdb.go@v1.12.0
  - {releases: ">=1.13.0", min: "1.21", minApi: policy/v1 PodDisruptionBudget, source: pkg/psmdb/pdb.go}
