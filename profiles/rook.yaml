name: rook
title: Rook
upstream: {repo: rook/rook, tag: v1.20.6}
retired: [labelled-dashboard, labelled-service]
operator:
  newest: 1.20.6
  images: [rook/ceph]
  containers: [rook-ceph-operator]
  source: deploy/examples/operator.yaml
  kubernetes:
  - {releases: "<=1.6.1", max: "1.24", source: pkg/operator/ceph/disruption/clusterdisruption/add.go@v1.6.1}
  - {releases: ">=1.8.0 <1.10.0", min: "1.16", source: Documentation/quickstart.md@v1.8.0}
  - {releases: ">=1.10.0 <1.11.0", min: "1.19", source: Documentation/Getting-Started/quickstart.md@v1.10.0}
  - {releases: ">=1.11.0 <1.12.0", min: "1.21", source: Documentation/Getting-Started/quickstart.md@v1.11.0}
  - {releases: ">=1.12.0 <1.13.0", min: "1.22", source: Documentation/Getting-Started/quickstart.md@v1.12.0}
  - {releases: ">=1.13.0 <1.14.0", min: "1.22", source: Documentation/Getting-Started/quickstart.md@v1.13.0}
  - {releases: ">=1.14.0 <1.15.0", min: "1.25", source: Documentation/Getting-Started/quickstart.md@v1.14.0}
  - {releases: ">=1.15.0 <1.16.0", min: "1.26", source: Documentation/Getting-Started/quickstart.md@v1.15.0}
  - {releases: ">=1.16.0 <1.17.0", min: "1.27", source: Documentation/Getting-Started/quickstart.md@v1.16.0}
  - {releases: ">=1.17.0 <1.18.0", min: "1.28", source: Documentation/Getting-Started/quickstart.md@v1.17.0}
  - {releases: ">=1.18.0 <1.19.0", min: "1.29", source: Documentation/Getting-Started/quickstart.md@v1.18.0}
  - {releases: ">=1.19.0 <1.20.0", min: "1.30", source: Documentation/Getting-Started/quickstart.md@v1.19.0}
  - {releases: ">=1.20.0", min: "1.31", source: Documentation/Getting-Started/quickstart.md@v1.20.0}
  memory:
    warnBelow: 512Mi
    why: it reconciles every resource at once when it starts
    source: deploy/charts/rook-ceph/values.yaml
conditions:
  external: {path: spec.external.enable, is: [true]}
otherKinds:
- {group: ceph.rook.io, kind: CephObjectZoneGroup, plural: cephobjectzonegroups, versions: [v1]}
kinds:
- group: ceph.rook.io
  kind: CephCluster
  plural: cephclusters
  versions: [v1]
  source: pkg/apis/ceph.rook.io/v1/placement.go, pkg/apis/ceph.rook.io/v1/resources.go, pkg/operator/ceph/cluster/mon/spec.go, pkg/operator/ceph/cluster/osd/deviceSet.go
  leaveAlone: spec.cephConfig
  implied: [{path: spec.resources, unless: [external]}]
  sites:
  - {path: spec.resources.(mon|mgr), type: resources, complete: true, defaults: create, holds: [cpu, ephemeral-storage], unless: [external],
    withheld: a default for memory could fall under the least that the operator recommends}
  - {path: spec.resources.(mon|mgr), type: resources, complete: true, holds: [cpu, ephemeral-storage]}
  - {path: spec.resources.(mgr-sidecar|crashcollector|logcollector|exporter|cleanup), type: resources, complete: true}
  - &osd {path: spec.resources.osd, type: resources, defaults: never, withheld: an OSD sizes its cache by its memory,
    unless: [external, {path: [spec.resources.(osd-hdd|osd-ssd|osd-nvme), "spec.storage.nodes[].resources", spec.storage.storageClassDeviceSets]}]}
  - {<<: *osd, path: "spec.storage.storageClassDeviceSets[].resources", unless: [external, {path: spec.resources.(osd|osd-hdd|osd-ssd|osd-nvme)}]}
  # An OSD sizes its cache by its memory, a limit can kill its preparation, and a node's block hides the cluster's.
  - {path: [spec.resources.*, "spec.storage.(nodes|storageClassDeviceSets)[].resources"], type: resources, defaults: never}
  - {path: spec.labels.*, type: labels}
  - {path: spec.annotations.*, type: annotations}
  - {path: [spec.placement.(all|mon|arbiter|mgr|osd|prepareosd).nodeAffinity, "spec.storage.storageClassDeviceSets[].(placement|preparePlacement).nodeAffinity"], type: nodeAffinity, complete: true}
  - {path: [spec.placement.(all|mon|arbiter|mgr|osd|prepareosd).podAffinity, "spec.storage.storageClassDeviceSets[].(placement|preparePlacement).podAffinity"], type: podAffinity, complete: true}
  - {path: [spec.placement.(all|mon|arbiter|mgr|osd|prepareosd).podAntiAffinity, "spec.storage.storageClassDeviceSets[].(placement|preparePlacement).podAntiAffinity"], type: podAntiAffinity, complete: true}
  - {path: [spec.placement.(all|mon|arbiter|mgr|osd|prepareosd).tolerations, "spec.storage.storageClassDeviceSets[].(placement|preparePlacement).tolerations"], type: tolerations, complete: true}
  - {path: [spec.placement.(all|mon|arbiter|mgr|osd|prepareosd).topologySpreadConstraints, "spec.storage.storageClassDeviceSets[].(placement|preparePlacement).topologySpreadConstraints"], type: topologySpreadConstraints, complete: true}
  - {path: "spec.storage.storageClassDeviceSets[].volumeClaimTemplates[].spec", type: claimSpec, complete: true}
  # The operator takes only the class and the size from a monitor's template.
  - path: [spec.mon.volumeClaimTemplate.spec, "spec.mon.zones[].volumeClaimTemplate.spec", "spec.mon.stretchCluster.zones[].volumeClaimTemplate.spec"]
    type: claimSpec
    soften: [invalid-claim]
  # Tolerations under `all` are added to a daemon's own, so with them the whole list is in no one place.
  pods:
  - at: spec.mon
    unless: [{path: spec.external.enable, is: [true]}, {path: [spec.mon.stretchCluster, spec.mon.floatingMon.name, spec.placement.all.tolerations]}]
    nodeAffinity: [spec.placement.mon.nodeAffinity, spec.placement.all.nodeAffinity]
    tolerations: spec.placement.mon.tolerations
    podAntiAffinity: spec.placement.mon.podAntiAffinity
    topologySpreadConstraints: spec.placement.mon.topologySpreadConstraints
    priorityClassName: [spec.priorityClassNames.mon, spec.priorityClassNames.all]
    resources: spec.resources.mon
    replicas: .count
    defaultReplicas: 3
    onePerNode: [{path: .allowMultiplePerNode, default: false, is: [false]}]
    labels: {app: rook-ceph-mon}
    labelsFrom: [spec.labels.all, spec.labels.mon]
  - at: spec.mon
    when: [{path: spec.placement.all.tolerations}]
    unless: [{path: spec.external.enable, is: [true]}, {path: [spec.mon.stretchCluster, spec.mon.floatingMon.name]}]
    nodeAffinity: [spec.placement.mon.nodeAffinity, spec.placement.all.nodeAffinity]
    podAntiAffinity: spec.placement.mon.podAntiAffinity
    topologySpreadConstraints: spec.placement.mon.topologySpreadConstraints
    priorityClassName: [spec.priorityClassNames.mon, spec.priorityClassNames.all]
    resources: spec.resources.mon
    replicas: .count
    defaultReplicas: 3
    onePerNode: [{path: .allowMultiplePerNode, default: false, is: [false]}]
    labels: {app: rook-ceph-mon}
    labelsFrom: [spec.labels.all, spec.labels.mon]
  - at: spec.mgr
    unless: [{path: spec.external.enable, is: [true]}, {path: [spec.mon.stretchCluster, spec.mon.floatingMon.name, spec.placement.all.tolerations]}]
    nodeAffinity: [spec.placement.mgr.nodeAffinity, spec.placement.all.nodeAffinity]
    tolerations: spec.placement.mgr.tolerations
    podAntiAffinity: spec.placement.mgr.podAntiAffinity
    topologySpreadConstraints: spec.placement.mgr.topologySpreadConstraints
    priorityClassName: [spec.priorityClassNames.mgr, spec.priorityClassNames.all]
    resources: spec.resources.mgr
    replicas: .count
    defaultReplicas: 1
    onePerNode: [{path: .allowMultiplePerNode, default: false, is: [false]}]
    labels: {app: rook-ceph-mgr}
    labelsFrom: [spec.labels.all, spec.labels.mgr]
  - at: spec.mgr
    when: [{path: spec.placement.all.tolerations}]
    unless: [{path: spec.external.enable, is: [true]}, {path: [spec.mon.stretchCluster, spec.mon.floatingMon.name]}]
    nodeAffinity: [spec.placement.mgr.nodeAffinity, spec.placement.all.nodeAffinity]
    podAntiAffinity: spec.placement.mgr.podAntiAffinity
    topologySpreadConstraints: spec.placement.mgr.topologySpreadConstraints
    priorityClassName: [spec.priorityClassNames.mgr, spec.priorityClassNames.all]
    resources: spec.resources.mgr
    replicas: .count
    defaultReplicas: 1
    onePerNode: [{path: .allowMultiplePerNode, default: false, is: [false]}]
    labels: {app: rook-ceph-mgr}
    labelsFrom: [spec.labels.all, spec.labels.mgr]
  - at: spec.storage
    when: [{path: .useAllNodes, is: [true]}]
    unless: [{path: spec.external.enable, is: [true]}, {path: .onlyApplyOSDPlacement, is: [true]}]
    nodeAffinity: [spec.placement.osd.nodeAffinity, spec.placement.all.nodeAffinity]
    priorityClassName: [spec.priorityClassNames.osd, spec.priorityClassNames.all]
  - at: spec.storage.storageClassDeviceSets[]
    unless: [{path: spec.external.enable, is: [true]}]
    nodeAffinity: .placement.nodeAffinity
    priorityClassName: [spec.priorityClassNames.osd, spec.priorityClassNames.all]
    replicas: .count
  constraints:
  - id: data-dir-host-path-pod-security
    path: spec.dataDirHostPath
    check: {podSecurity: privileged}
    unless: [{path: spec.external.enable, is: [true]}]
    why: Ceph's daemons mount host paths, and OSDs run privileged
    source: pkg/operator/ceph/cluster/osd/spec.go
  - id: data-dir-host-path-required-with-use-all-nodes
    path: spec.dataDirHostPath
    check: required
    when: [{path: spec.storage.useAllNodes, is: [true]}]
    unless: [{path: spec.external.enable, is: [true]}]
    why: the operator prepares no OSD on a node without it
    source: pkg/operator/ceph/cluster/osd/create.go
  - id: data-dir-host-path-required-with-nodes
    path: spec.dataDirHostPath
    check: required
    when: [{path: spec.storage.nodes}]
    unless: [{path: [spec.external.enable, spec.storage.useAllNodes], is: [true]}]
    why: the operator prepares no OSD on a node without it
    source: pkg/operator/ceph/cluster/osd/create.go
  - id: data-dir-host-path-required-with-enable
    path: spec.dataDirHostPath
    check: required
    when: [{path: spec.external.enable, is: [true]}, {path: spec.cephVersion.image}]
    why: the operator refuses an external cluster that has a Ceph image but no data directory
    source: pkg/operator/ceph/cluster/cluster_external.go
  - id: data-dir-host-path-refused
    path: spec.dataDirHostPath
    check: {noneOf: [/etc/ceph, /etc/ceph/, /rook, /rook/, /var/log/ceph, /var/log/ceph/]}
    why: the operator needs that path inside its pods and starts nothing
    source: pkg/operator/ceph/cluster/cluster.go
  - id: image-required
    path: spec.cephVersion.image
    check: required
    unless: [{path: spec.external.enable, is: [true]}]
    severity: warn
    why: the operator has no default Ceph image
    source: pkg/operator/ceph/cluster/version.go
  - id: ceph-at-least-16
    path: spec.cephVersion.image
    check: {version: ">=16.0.0"}
    when:
    - {path: spec.cephVersion.image, is: ["*ceph/ceph:v*"]}
    unless: [{path: spec.external.enable, is: [true]}]
    releases: ">=1.10.0 <1.13.0"
    onlyIfKnown: true
    why: the running operator needs Ceph 16.2 or later
    fix: use a newer Ceph image
    source: pkg/operator/ceph/version/version.go@v1.10.0
  - id: ceph-at-least-17
    path: spec.cephVersion.image
    check: {version: ">=17.0.0"}
    when:
    - {path: spec.cephVersion.image, is: ["*ceph/ceph:v*"]}
    unless: [{path: spec.external.enable, is: [true]}]
    releases: ">=1.13.0 <1.16.0"
    onlyIfKnown: true
    why: the running operator needs Ceph 17.2 or later
    fix: use a newer Ceph image
    source: pkg/operator/ceph/version/version.go@v1.13.0
  - id: ceph-at-least-18
    path: spec.cephVersion.image
    check: {version: ">=18.0.0"}
    when:
    - {path: spec.cephVersion.image, is: ["*ceph/ceph:v*"]}
    unless: [{path: spec.external.enable, is: [true]}]
    releases: ">=1.16.0 <1.19.0"
    onlyIfKnown: true
    why: the running operator needs Ceph 18.2 or later
    fix: use a newer Ceph image
    source: pkg/operator/ceph/version/version.go@v1.16.0
  - id: ceph-at-least-19
    path: spec.cephVersion.image
    check: {version: ">=19.0.0"}
    when:
    - {path: spec.cephVersion.image, is: ["*ceph/ceph:v*"]}
    unless: [{path: spec.external.enable, is: [true]}]
    releases: ">=1.19.0"
    onlyIfKnown: true
    why: the running operator needs Ceph 19.2 or later
    fix: use a newer Ceph image
    source: pkg/operator/ceph/version/version.go
  - id: ceph-at-most-18
    path: spec.cephVersion.image
    check: {version: "<19.0.0"}
    when:
    - {path: spec.cephVersion.image, is: ["*ceph/ceph:v*"]}
    unless: [{path: spec.external.enable, is: [true]}, {path: spec.cephVersion.allowUnsupported, is: [true]}]
    releases: ">=1.12.0 <1.15.0"
    onlyIfKnown: true
    why: the running operator supports no Ceph newer than 18
    fix: upgrade Rook first, or set allowUnsupported
    source: pkg/operator/ceph/version/version.go@v1.14.0
  - id: ceph-at-most-19
    path: spec.cephVersion.image
    check: {version: "<20.0.0"}
    when:
    - {path: spec.cephVersion.image, is: ["*ceph/ceph:v*"]}
    unless: [{path: spec.external.enable, is: [true]}, {path: spec.cephVersion.allowUnsupported, is: [true]}]
    releases: ">=1.15.0 <1.18.8"
    onlyIfKnown: true
    why: the running operator supports no Ceph newer than 19
    fix: upgrade Rook first, or set allowUnsupported
    source: pkg/operator/ceph/version/version.go@v1.18.0
  - id: ceph-at-most-20
    path: spec.cephVersion.image
    check: {version: "<21.0.0"}
    when:
    - {path: spec.cephVersion.image, is: ["*ceph/ceph:v*"]}
    unless: [{path: spec.external.enable, is: [true]}, {path: spec.cephVersion.allowUnsupported, is: [true]}]
    releases: ">=1.18.8 <1.20.6"
    onlyIfKnown: true
    why: the running operator supports no Ceph newer than 20
    fix: upgrade Rook first, or set allowUnsupported
    source: pkg/operator/ceph/version/version.go@v1.20.0
  - id: count-odd
    path: spec.mon.count
    check: odd
    unless: [{path: spec.external.enable, is: [true]}, {path: spec.mon.externalMonIDs}]
    severity: warn
    why: an even number of monitors survives no more failures than one fewer
    source: pkg/operator/ceph/cluster/mon/mon.go
  - id: allow-multiple-per-node-refused
    path: spec.mon.allowMultiplePerNode
    check: {noneOf: [true]}
    when: [{path: spec.network.(provider|hostNetwork), is: [host, true]}, {path: spec.mon.count, default: 3, above: 1}]
    unless: [{path: spec.external.enable, is: [true]}]
    why: on the host's network the operator refuses monitors that may share a node
    fix: set it to false
    source: pkg/operator/ceph/cluster/mon/mon.go
  - id: modules-name-refused
    path: spec.mgr.modules[].name
    check: {noneOf: [dashboard, prometheus, crash]}
    severity: warn
    why: the operator refuses this module here, and skips those listed after it
    fix: remove it, and use spec.dashboard, spec.monitoring or spec.crashCollector
    source: pkg/operator/ceph/cluster/mgr/mgr.go
  - id: count-allowed
    path: spec.mon.count
    check: {oneOf: [0, 3, 5]}
    when: [{path: spec.mon.stretchCluster.zones}]
    unless: [{path: spec.external.enable, is: [true]}]
    why: a stretch cluster has three or five monitors
    fix: use 5
    source: pkg/operator/ceph/cluster/cluster.go
  - id: arbiter-required
    path: spec.mon.stretchCluster.zones[].arbiter
    check: {includes: true}
    when: [{path: spec.mon.stretchCluster.zones}]
    unless: [{path: spec.external.enable, is: [true]}]
    why: a stretch cluster needs exactly one arbiter zone
    source: pkg/operator/ceph/cluster/cluster.go
  - id: arbiter-unique
    path: spec.mon.stretchCluster.zones[arbiter=true].arbiter
    check: unique
    unless: [{path: spec.external.enable, is: [true]}]
    why: a stretch cluster needs exactly one arbiter zone
    source: pkg/operator/ceph/cluster/cluster.go
  - id: zones-name-required
    path: spec.mon.stretchCluster.zones[].name
    check: required
    unless: [{path: spec.external.enable, is: [true]}]
    why: each zone of a stretch cluster needs a name
    source: pkg/operator/ceph/cluster/cluster.go
  - id: public-forbidden
    path: spec.network.addressRanges.(public|cluster)
    check: forbidden
    unless:
    - {path: spec.external.enable, is: [true]}
    - {path: spec.network.provider, is: [host, multus]}
    - {path: spec.network.hostNetwork, is: [true]}
    severity: warn
    why: address ranges need the provider host or multus
    source: pkg/apis/ceph.rook.io/v1/network.go
  - id: public-required
    path: spec.network.selectors.public
    check: required
    when: [{path: spec.network.provider, is: [multus]}, {path: spec.network.addressRanges.public}]
    unless: [{path: spec.external.enable, is: [true]}]
    why: with multus, addressRanges.public needs its network
    source: pkg/apis/ceph.rook.io/v1/network.go
  - id: cluster-required
    path: spec.network.selectors.cluster
    check: required
    when: [{path: spec.network.provider, is: [multus]}, {path: spec.network.addressRanges.cluster}]
    unless: [{path: spec.external.enable, is: [true]}]
    why: with multus, addressRanges.cluster needs its network
    source: pkg/apis/ceph.rook.io/v1/network.go
  - id: use-all-nodes-refused
    path: spec.storage.useAllNodes
    check: {noneOf: [true]}
    when: [{path: spec.storage.nodes}]
    severity: warn
    why: with it the operator ignores storage.nodes and the devices listed there
    fix: set it to false, or remove storage.nodes
    source: pkg/operator/ceph/cluster/osd/create.go
  - id: nodes-name-node-name
    path: spec.storage.nodes[].name
    check: nodeName
    unless: [{path: spec.storage.useAllNodes, is: [true]}, {path: spec.external.enable, is: [true]}]
    severity: warn
    why: the operator prepares OSDs only on nodes that it finds
    source: pkg/operator/k8sutil/node.go
  - id: nodes-name-unique
    path: spec.storage.nodes[].name
    check: unique
    severity: warn
    why: the operator reads only the first entry for a node
    source: pkg/apis/ceph.rook.io/v1/storage.go
  - id: nodes-required
    path: spec.storage.nodes
    check: required
    when: [{path: spec.storage.useAllDevices, is: [true]}]
    unless:
    - {path: spec.storage.useAllNodes, is: [true]}
    - {path: spec.external.enable, is: [true]}
    - {path: spec.storage.storageClassDeviceSets}
    severity: warn
    why: without nodes or useAllNodes the operator prepares no device
    fix: list the nodes, or set useAllNodes
    source: pkg/operator/ceph/cluster/osd/create.go
  - id: device-filter-ignored
    at: [spec.storage, "spec.storage.nodes[]"]
    path: .(deviceFilter|devicePathFilter)
    check: ignored
    when: [{path: [.devices, spec.storage.devices]}]
    severity: warn
    why: a list of devices wins over a filter
    fix: keep one of the two
    source: pkg/operator/ceph/cluster/osd/provision_spec.go
  - id: device-path-filter-ignored
    at: [spec.storage, "spec.storage.nodes[]"]
    path: .devicePathFilter
    check: ignored
    when: [{path: [.deviceFilter, spec.storage.deviceFilter]}]
    unless: [{path: [.devices, spec.storage.devices]}]
    severity: warn
    why: deviceFilter wins over it
    fix: keep one of the two
    source: pkg/operator/ceph/cluster/osd/provision_spec.go
  - id: use-all-devices-allowed
    path: spec.storage.useAllDevices
    check: {oneOf: [true]}
    default: "false"
    when: [{path: spec.storage.useAllNodes, is: [true]}]
    unless:
    - {path: spec.external.enable, is: [true]}
    - {path: spec.storage.(devices|deviceFilter|devicePathFilter|nodes|storageClassDeviceSets)}
    severity: warn
    why: no device is selected, so the operator prepares no new OSD
    fix: set it to true, or set devices, deviceFilter or devicePathFilter
    source: pkg/operator/ceph/cluster/osd/provision_spec.go
  - id: device-filter-refused
    path: [spec.storage.deviceFilter, "spec.storage.nodes[].deviceFilter"]
    check: {noneOf: ["/dev/*", "^/dev/*"]}
    severity: warn
    why: it is matched against short names such as sdb
    fix: drop /dev/, or use devicePathFilter
    source: pkg/daemon/ceph/osd/daemon.go
  - id: devices-name-refused
    path: ["spec.storage.devices[].name", "spec.storage.nodes[].devices[].name"]
    check: {noneOf: ["^*", "*[*"]}
    severity: warn
    why: a device's name is not read as a pattern
    fix: use deviceFilter or devicePathFilter
    source: pkg/daemon/ceph/osd/daemon.go
  - id: osd-config-integer
    at: [spec.storage, "spec.storage.(nodes|devices)[]", "spec.storage.nodes[].devices[]"]
    path: .config.(databaseSizeMB|walSizeMB|osdsPerDevice)
    check: {format: integer}
    severity: warn
    why: the operator drops a value that is not a whole number
    fix: write digits alone
    source: pkg/operator/ceph/cluster/osd/config/config.go
  # journalSizeMB and storeType do nothing either, but older examples hold them.
  - id: config-allowed
    at: [spec.storage, "spec.storage.(nodes|devices)[]", "spec.storage.nodes[].devices[]"]
    path: .config.*
    ofKey: true
    check: {oneOf: [deviceClass, metadataDevice, osdsPerDevice, encryptedDevice, databaseSizeMB, walSizeMB, initialWeight, primaryAffinity, journalSizeMB, storeType]}
    severity: warn
    why: the operator reads no other key
    source: pkg/operator/ceph/cluster/osd/config/config.go
  - id: placement-allowed
    path: spec.placement.*
    ofKey: true
    check: {oneOf: [all, mon, mgr, osd, prepareosd, arbiter, cleanup, mds, rgw, nfs, rbdmirror]}
    severity: warn
    why: the operator reads placement only under a daemon's key
    fix: put it under all, mon, mgr, osd, prepareosd, arbiter or cleanup
    source: pkg/apis/ceph.rook.io/v1/placement.go
  - id: resources-allowed
    path: spec.resources.*
    ofKey: true
    check: {oneOf: [mon, mgr, mgr-sidecar, osd, "osd-*", prepareosd, crashcollector, logcollector, exporter, cleanup, cmd-reporter, floating-mon-shutdown, all, mds, rgw, nfs, rbdmirror]}
    severity: warn
    why: the operator reads resources only under a daemon's key
    fix: put it under a key such as mon, mgr, osd or prepareosd
    source: pkg/apis/ceph.rook.io/v1/resources.go
  - id: volume-claim-templates-ignored
    path: [spec.storage.volumeClaimTemplates, "spec.storage.nodes[].volumeClaimTemplates"]
    check: ignored
    severity: warn
    why: the operator makes OSD claims only for device sets
    fix: use storageClassDeviceSets
    source: pkg/operator/ceph/cluster/osd/deviceSet.go
  - id: placement-mds-ignored
    path: spec.placement.(mds|rgw|nfs|rbdmirror)
    check: ignored
    severity: warn
    why: this daemon takes its placement from its own resource
    fix: set it in the CephFilesystem, CephObjectStore, CephNFS or CephRBDMirror
    source: pkg/apis/ceph.rook.io/v1/placement.go
  - id: resources-mds-ignored
    path: spec.resources.(mds|rgw|nfs|rbdmirror)
    check: ignored
    severity: warn
    why: this daemon takes its resources from its own resource
    fix: set it in the CephFilesystem, CephObjectStore, CephNFS or CephRBDMirror
    source: pkg/apis/ceph.rook.io/v1/resources.go
  - id: all-ignored
    path: spec.resources.all
    check: ignored
    severity: warn
    why: unlike placement, resources has no key for all daemons
    fix: set it for each daemon
    source: pkg/apis/ceph.rook.io/v1/resources.go
  - id: osd-ignored
    path: spec.placement.(osd|prepareosd).*
    check: ignored
    when: [{path: spec.storage.storageClassDeviceSets}]
    unless:
    - {path: spec.storage.useAllNodes, is: [true]}
    - {path: spec.storage.nodes}
    - {path: "spec.storage.storageClassDeviceSets[].placement.*"}
    severity: warn
    why: OSDs on claims take the placement of their device set
    fix: move it to the device set
    source: pkg/operator/ceph/cluster/osd/spec.go, pkg/operator/ceph/cluster/osd/provision_spec.go
  - id: memory-minimum
    path: [spec.resources.osd.limits.memory, "spec.storage.(nodes|storageClassDeviceSets)[].resources.limits.memory"]
    check: {atLeast: 2Gi}
    severity: warn
    why: that is the least that the operator recommends for an OSD
    source: pkg/operator/ceph/cluster/osd/osd.go
  - id: cpu-maximum
    at: spec.storage.nodes[]
    path: .resources.requests.cpu
    check: {atMost: "<spec.resources.osd.limits.cpu>"}
    unless: [{path: spec.storage.useAllNodes, is: [true]}, {path: .resources.limits.*}]
    severity: warn
    why: a node without limits inherits those in spec.resources.osd
    fix: give the node limits of its own
    source: pkg/operator/ceph/cluster/osd/osd.go
  - id: memory-maximum
    at: spec.storage.nodes[]
    path: .resources.requests.memory
    check: {atMost: "<spec.resources.osd.limits.memory>"}
    unless: [{path: spec.storage.useAllNodes, is: [true]}, {path: .resources.limits.*}]
    severity: warn
    why: a node without limits inherits those in spec.resources.osd
    fix: give the node limits of its own
    source: pkg/operator/ceph/cluster/osd/osd.go
  - id: memory-minimum-with-memory
    path: spec.resources.mon.limits.memory
    check: {atLeast: 1Gi}
    when: [{path: spec.resources.mon.limits.memory, above: 0}]
    severity: warn
    why: that is the least that the operator recommends for a monitor
    source: pkg/operator/ceph/cluster/mon/mon.go
  - id: memory-minimum-with-memory-2
    path: spec.resources.mgr.limits.memory
    check: {atLeast: 512Mi}
    when: [{path: spec.resources.mgr.limits.memory, above: 0}]
    severity: warn
    why: that is the least that the operator recommends for a manager
    source: pkg/operator/ceph/cluster/mgr/mgr.go
  - id: memory-minimum-with-memory-3
    path: spec.resources.prepareosd.limits.memory
    check: {atLeast: 1Gi}
    when: [{path: spec.resources.prepareosd.limits.memory, above: 0}]
    severity: warn
    why: a preparation that runs out of memory leaves the disk half made
    fix: remove the limit
    source: Documentation/CRDs/Cluster/ceph-cluster-crd.md
  - id: storage-class-device-sets-name-unique
    path: spec.storage.storageClassDeviceSets[].name
    check: unique
    why: the operator configures no OSD while two sets share a name
    source: pkg/operator/ceph/cluster/osd/osd.go
  - id: storage-class-device-sets-name-fits-with-count
    at: spec.storage.storageClassDeviceSets[]
    path: .name
    check: {name: {format: subdomain}}
    when: [{path: .count, above: 0}]
    why: the claims are named after it
    source: pkg/operator/ceph/cluster/osd/deviceSet.go
  - id: storage-class-device-sets-name-fits-with-count-2
    at: spec.storage.storageClassDeviceSets[]
    path: .name
    check: {name: {template: "<.name>-<.volumeClaimTemplates[].metadata.name?data>-0xxxxx-bridge", maxLength: 63}}
    when: [{path: .count, above: 0}]
    why: a volume is named SET-TEMPLATE-INDEX, five random letters and -bridge
    source: pkg/operator/ceph/cluster/osd/deviceSet.go, pkg/operator/ceph/cluster/osd/volumes.go
  - id: volume-claim-templates-required
    at: spec.storage.storageClassDeviceSets[]
    path: .volumeClaimTemplates
    check: required
    why: the operator makes no OSD for a set without a template
    source: pkg/operator/ceph/cluster/osd/deviceSet.go
  - id: volume-claim-templates-name-unique
    at: spec.storage.storageClassDeviceSets[]
    path: .volumeClaimTemplates[].metadata.name
    check: unique
    default: data
    when: [{path: .count, above: 0}]
    why: the operator refuses two templates of one name, and takes none to mean data
    source: pkg/operator/ceph/cluster/osd/deviceSet.go
  - id: volume-claim-templates-name-required
    at: spec.storage.storageClassDeviceSets[]
    path: .volumeClaimTemplates[].metadata.name
    check: {includes: data}
    when: [{path: .count, above: 0}, {path: ".volumeClaimTemplates[1]"}]
    unless: [{path: ".volumeClaimTemplates[].metadata.name", default: data, is: [data]}]
    why: of several templates, the one named data holds the OSD
    source: pkg/operator/ceph/cluster/osd/create.go
  - id: volume-claim-templates-name-allowed
    at: spec.storage.storageClassDeviceSets[]
    path: .volumeClaimTemplates[].metadata.name
    check: {oneOf: [data, metadata, wal]}
    when:
    - {path: ".volumeClaimTemplates[1]"}
    - {path: ".volumeClaimTemplates[].metadata.name", default: data, is: [data]}
    severity: warn
    why: of several templates the OSD uses only those with these names
    source: pkg/operator/ceph/cluster/osd/create.go
  - id: volume-mode-allowed
    at: spec.storage.storageClassDeviceSets[]
    path: .volumeClaimTemplates[].spec.volumeMode
    check: {oneOf: [Block]}
    default: Filesystem
    when: [{path: .count, above: 0}]
    why: the OSD attaches the claim as a raw device
    source: pkg/operator/ceph/cluster/osd/spec.go
  - id: requests-storage-grow-only
    at: spec.storage.storageClassDeviceSets[]
    path: .volumeClaimTemplates[].spec.resources.requests.storage
    check: growOnly
    severity: warn
    why: claims that exist keep their size
    source: pkg/operator/ceph/cluster/osd/deviceSet.go
  - id: storage-class-name-immutable
    at: spec.storage.storageClassDeviceSets[]
    path: .volumeClaimTemplates[].spec.storageClassName
    check: immutableOnceSet
    severity: warn
    why: claims that exist keep their class
    source: pkg/operator/ceph/cluster/osd/deviceSet.go
  - id: count-grow-only
    path: spec.storage.storageClassDeviceSets[].count
    check: growOnly
    severity: warn
    why: the operator removes no OSD when the count drops
    fix: purge the surplus OSDs by hand as well
    source: pkg/operator/ceph/cluster/osd/deviceSet.go
  references:
  - {id: kms-token, path: spec.security.kms.tokenSecretName, to: Secret, source: pkg/daemon/ceph/osd/kms/kms.go}
  - {id: config-secrets, at: spec.cephConfigFromSecret.*.*, path: .name, to: Secret, has: &key [{path: .key, is: key}], source: pkg/operator/ceph/cluster/cluster.go}
  makes:
  - &metrics {id: metrics-service, kind: Service, names: [rook-ceph-mgr], ports: [http-metrics, 9283], labels: {app: rook-ceph-mgr, rook_cluster: &any "*"}, labelsClosed: true,
    source: pkg/operator/ceph/cluster/mgr/spec.go}
  - {<<: *metrics, id: dashboard, when: &ssl [{path: spec.dashboard.ssl, is: [true]}], names: [rook-ceph-mgr-dashboard], labelsFrom: spec.labels.(all|dashboard), ports: [https-dashboard, "<spec.dashboard.port?8443>"]}
  - {<<: *metrics, id: plain-dashboard, unless: *ssl, names: [rook-ceph-mgr-dashboard], labelsFrom: spec.labels.(all|dashboard), ports: [http-dashboard, "<spec.dashboard.port?7000>"]}
  - {id: external-metrics, when: [external], kind: Service, names: [rook-ceph-mgr-external], source: pkg/operator/ceph/cluster/mgr/spec.go}
  - {id: exporter-service, kind: Service, names: [rook-ceph-exporter], labels: {app: rook-ceph-exporter, rook_cluster: *any}, labelsClosed: true, source: pkg/operator/ceph/cluster/nodedaemon/exporter.go}
  - id: monitor-services
    kind: Service
    names: [rook-ceph-mon-*]
    labels:
      <<: &daemon {rook_cluster: *any, ceph_daemon_id: *any, ceph_daemon_type: *any, rook.io/operator-namespace: *any, app.kubernetes.io/name: *any, app.kubernetes.io/instance: *any,
        app.kubernetes.io/component: *any, app.kubernetes.io/part-of: *any, app.kubernetes.io/managed-by: rook-ceph-operator, app.kubernetes.io/created-by: rook-ceph-operator}
      app: rook-ceph-mon
      mon: *any
      mon_cluster: *any
      mon_daemon: *any
      pvc_name: *any
      pvc_size: *any
      zone: *any
    labelsClosed: true
    source: pkg/operator/ceph/cluster/mon/spec.go, pkg/operator/ceph/controller/spec.go
  - {id: secrets, kind: Secret, names: [rook-ceph-mon, rook-ceph-config, rook-ceph-dashboard-password, rook-csi-*],
    source: "pkg/operator/ceph/cluster/mon/mon.go, pkg/operator/ceph/config/store.go, pkg/operator/ceph/cluster/mgr/dashboard.go, pkg/operator/ceph/csi/secrets.go"}
  - {id: endpoints, kind: ConfigMap, names: [rook-ceph-mon-endpoints, rook-config-override], source: "pkg/operator/ceph/cluster/mon/mon.go, pkg/operator/k8sutil/pod.go"}
- group: ceph.rook.io
  kind: CephBlockPool
  plural: cephblockpools
  versions: [v1]
  source: pkg/operator/ceph/pool/validate.go
  constraints:
  - id: ceph-block-pool-erasure-coded-forbidden
    at: spec
    path: .erasureCoded
    check: forbidden
    when: [{path: .replicated.size, above: 0}, {path: .erasureCoded.(dataChunks|codingChunks), above: 0}]
    why: a pool is replicated or erasure coded, not both
    fix: keep one of the two
    source: pkg/operator/ceph/pool/validate.go
  - id: replicated-size-minimum
    at: spec
    path: .replicated.size
    check: {atLeast: 2}
    when: [{path: .replicated.size, is: [1]}, {path: .replicated.requireSafeReplicaSize, is: [true]}]
    why: requireSafeReplicaSize refuses a single copy
    fix: raise it, or set requireSafeReplicaSize to false
    source: pkg/operator/ceph/pool/validate.go
  - id: ceph-block-pool-replicas-per-failure-domain-maximum
    at: spec
    path: .replicated.replicasPerFailureDomain
    check: {below: "<.replicated.size>"}
    when: [{path: .replicated.size, above: 0}]
    why: the copies must span more than one failure domain
    source: pkg/operator/ceph/pool/validate.go
  - id: ceph-block-pool-sub-failure-domain-refused
    at: spec
    path: .replicated.subFailureDomain
    check: {noneOf: ["<.failureDomain>"]}
    why: it must differ from failureDomain
    source: pkg/operator/ceph/pool/validate.go
  - id: failure-domain-allowed
    at: spec
    path: .failureDomain
    check: {oneOf: [osd, host, chassis, rack, row, pdu, pod, room, datacenter, zone, region, root]}
    severity: warn
    why: it must be a type in the CRUSH map
    source: pkg/operator/ceph/pool/validate.go
  - id: ceph-block-pool-compression-mode-allowed
    at: spec
    path: .parameters.compression_mode
    check: {oneOf: [none, passive, aggressive, force]}
    why: the operator refuses any other mode
    source: pkg/operator/ceph/pool/validate.go
  - id: replicated-size-required
    path: spec.replicated.size
    check: required
    unless: [{path: spec.erasureCoded.(dataChunks|codingChunks), above: 0}]
    why: a pool must be replicated or erasure coded
    fix: set it, or erasureCoded
    source: pkg/apis/ceph.rook.io/v1/pool.go, pkg/daemon/ceph/client/pool.go
  - id: data-chunks-minimum
    path: spec.erasureCoded.dataChunks
    check: {atLeast: 2}
    when: [{path: spec.erasureCoded.dataChunks, above: 0}]
    why: erasure coding needs two data chunks
    source: pkg/apis/ceph.rook.io/v1/pool.go
  - id: erasure-coded-forbidden-with-mgr
    path: spec.erasureCoded
    check: forbidden
    when:
    - {path: spec.name, is: [.mgr, .nfs, .rgw.root]}
    - {path: spec.erasureCoded.(dataChunks|codingChunks), above: 0}
    why: Ceph's built-in pools can't be erasure coded
    fix: use replicated
    source: pkg/apis/ceph.rook.io/v1/pool.go
  - id: mirroring-mode-required
    path: spec.mirroring.mode
    check: required
    when: [{path: spec.mirroring.enabled, is: [true]}]
    why: mirroring has no default mode
    source: pkg/operator/ceph/pool/validate.go
  - id: interval-required
    at: spec.mirroring.snapshotSchedules[]
    path: .interval
    check: required
    when: [{path: .startTime}, {path: spec.mirroring.enabled, is: [true]}]
    why: the operator refuses a startTime without it
    source: pkg/operator/ceph/pool/validate.go
  - id: ceph-block-pool-data-chunks-immutable
    at: spec
    path: .erasureCoded.(dataChunks|codingChunks)
    when: [{path: .erasureCoded.dataChunks, above: 0}]
    check: immutableOnceSet
    severity: warn
    why: a pool that exists keeps the chunks that it was made with
    fix: restore it and make a new pool
    source: pkg/daemon/ceph/client/pool.go
  references:
  - &cluster {id: cluster, to: CephCluster, where: [{path: $target.metadata.name}], why: the operator waits for one in this namespace, source: pkg/operator/ceph/controller/controller_utils.go}
  - &peers {id: peer-secrets, path: "spec.mirroring.peers.secretNames[]", to: Secret, source: pkg/operator/ceph/pool/peers.go}
- group: ceph.rook.io
  kind: CephFilesystem
  plural: cephfilesystems
  versions: [v1]
  source: pkg/operator/ceph/file/mds/spec.go
  sites:
  - {path: spec.metadataServer.resources, type: resources, complete: true, defaults: never, withheld: the memory limit sets the size of the metadata cache}
  - {path: spec.metadataServer.labels, type: labels}
  - {path: spec.metadataServer.annotations, type: annotations}
  - {path: spec.metadataServer.placement.nodeAffinity, type: nodeAffinity, complete: true}
  - {path: spec.metadataServer.placement.podAffinity, type: podAffinity, complete: true}
  - {path: spec.metadataServer.placement.podAntiAffinity, type: podAntiAffinity, complete: true}
  - {path: spec.metadataServer.placement.tolerations, type: tolerations, complete: true}
  - {path: spec.metadataServer.placement.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  pods:
  - at: spec.metadataServer
    nodeAffinity: .placement.nodeAffinity
    podAntiAffinity: .placement.podAntiAffinity
    tolerations: .placement.tolerations
    topologySpreadConstraints: .placement.topologySpreadConstraints
    priorityClassName: .priorityClassName
    resources: .resources
    replicas: .activeCount
    labels: {app: rook-ceph-mds, rook_file_system: <metadata.name>}
    labelsFrom: .labels
  constraints:
  - id: ceph-filesystem-name-fits
    path: metadata.name
    check: {name: {template: "rook-ceph-mds-<metadata.name>-a-keyring", format: dnsLabel}}
    why: a volume of the metadata servers is named after it
    source: pkg/operator/ceph/file/mds/mds.go, pkg/operator/ceph/config/keyring/volume.go
  - id: data-pools-name-unique
    path: spec.dataPools[].name
    check: unique
    why: the operator refuses two data pools of one name
    source: pkg/operator/ceph/file/filesystem.go
  - id: erasure-coded-forbidden-with-data-pools
    at: [spec.metadataPool, "spec.dataPools[0]"]
    path: .erasureCoded
    check: forbidden
    when: [{path: spec.dataPools}, {path: .erasureCoded.dataChunks, above: 0}]
    # Once the file system exists, the order of its pools no longer matters.
    unless: [{path: .replicated.size, above: 0}, {path: status.phase, is: [Ready]}]
    why: Ceph makes a file system only if its metadata pool and first data pool are replicated
    fix: use replicated here, and erasure coding in a further data pool
    source: pkg/daemon/ceph/client/filesystem.go
  - id: metadata-pool-replicated-size-required
    at: [spec.metadataPool, "spec.dataPools[]"]
    path: .replicated.size
    check: required
    when: [{path: spec.dataPools}]
    unless: [{path: .erasureCoded.(dataChunks|codingChunks), above: 0}]
    severity: warn
    why: the operator creates a pool only if it is replicated or erasure coded
    source: pkg/daemon/ceph/client/pool.go
  - id: erasure-coded-forbidden-with-data-pools-2
    at: [spec.metadataPool, "spec.dataPools[]"]
    path: .erasureCoded
    check: forbidden
    when:
    - {path: spec.dataPools}
    - {path: .replicated.size, above: 0}
    - {path: .erasureCoded.(dataChunks|codingChunks), above: 0}
    why: a pool is replicated or erasure coded, not both
    fix: keep one of the two
    source: pkg/operator/ceph/pool/validate.go, pkg/operator/ceph/file/filesystem.go
  - id: replicated-size-minimum-with-data-pools
    at: [spec.metadataPool, "spec.dataPools[]"]
    path: .replicated.size
    check: {atLeast: 2}
    when:
    - {path: spec.dataPools}
    - {path: .replicated.size, is: [1]}
    - {path: .replicated.requireSafeReplicaSize, is: [true]}
    why: requireSafeReplicaSize refuses a single copy
    fix: raise it, or set requireSafeReplicaSize to false
    source: pkg/operator/ceph/pool/validate.go, pkg/operator/ceph/file/filesystem.go
  - id: replicas-per-failure-domain-maximum-with-data-pools
    at: [spec.metadataPool, "spec.dataPools[]"]
    path: .replicated.replicasPerFailureDomain
    check: {below: "<.replicated.size>"}
    when: [{path: spec.dataPools}, {path: .replicated.size, above: 0}]
    why: the copies must span more than one failure domain
    source: pkg/operator/ceph/pool/validate.go, pkg/operator/ceph/file/filesystem.go
  - id: sub-failure-domain-refused-with-data-pools
    at: [spec.metadataPool, "spec.dataPools[]"]
    path: .replicated.subFailureDomain
    check: {noneOf: ["<.failureDomain>"]}
    when: [{path: spec.dataPools}]
    why: it must differ from failureDomain
    source: pkg/operator/ceph/pool/validate.go, pkg/operator/ceph/file/filesystem.go
  - id: failure-domain-allowed-with-data-pools
    at: [spec.metadataPool, "spec.dataPools[]"]
    path: .failureDomain
    check: {oneOf: [osd, host, chassis, rack, row, pdu, pod, room, datacenter, zone, region, root]}
    when: [{path: spec.dataPools}]
    severity: warn
    why: it must be a type in the CRUSH map
    source: pkg/operator/ceph/pool/validate.go, pkg/operator/ceph/file/filesystem.go
  - id: compression-mode-allowed-with-data-pools
    at: [spec.metadataPool, "spec.dataPools[]"]
    path: .parameters.compression_mode
    check: {oneOf: [none, passive, aggressive, force]}
    when: [{path: spec.dataPools}]
    why: the operator refuses any other mode
    source: pkg/operator/ceph/pool/validate.go, pkg/operator/ceph/file/filesystem.go
  - id: ceph-filesystem-data-chunks-immutable
    at: spec.dataPools[]
    path: .erasureCoded.(dataChunks|codingChunks)
    when: [{path: .erasureCoded.dataChunks, above: 0}]
    check: immutableOnceSet
    severity: warn
    why: a pool that exists keeps the chunks that it was made with
    fix: restore it and make a new pool
    source: pkg/daemon/ceph/client/pool.go
  references: [*cluster, {<<: *peers, source: pkg/operator/ceph/file/controller.go}]
- group: ceph.rook.io
  kind: CephObjectStore
  plural: cephobjectstores
  versions: [v1]
  source: pkg/operator/ceph/object/spec.go
  sites:
  - {path: spec.gateway.resources, type: resources, complete: true, defaults: create, unless: [{path: spec.gateway.externalRgwEndpoints}]}
  - {path: spec.gateway.labels, type: labels}
  - {path: spec.gateway.annotations, type: annotations}
  - {path: spec.gateway.placement.nodeAffinity, type: nodeAffinity, complete: true}
  - {path: spec.gateway.placement.podAffinity, type: podAffinity, complete: true}
  - {path: spec.gateway.placement.podAntiAffinity, type: podAntiAffinity, complete: true}
  - {path: spec.gateway.placement.tolerations, type: tolerations, complete: true}
  - {path: spec.gateway.placement.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  pods:
  - at: spec.gateway
    unless: [{path: spec.gateway.externalRgwEndpoints}]
    nodeAffinity: .placement.nodeAffinity
    podAntiAffinity: .placement.podAntiAffinity
    tolerations: .placement.tolerations
    topologySpreadConstraints: .placement.topologySpreadConstraints
    priorityClassName: .priorityClassName
    resources: .resources
    replicas: .instances
    labels: {app: rook-ceph-rgw, rook_object_store: <metadata.name>}
    labelsFrom: .labels
    onePerNode: [{path: .hostNetwork, is: [true]}]
  constraints:
  - id: name-fits-without-external-rgw-endpoints
    path: metadata.name
    check: {name: {maxLength: 38}}
    unless: [{path: spec.gateway.externalRgwEndpoints}]
    why: the gateway's volumes are named after it
    source: pkg/apis/ceph.rook.io/v1/object.go
  - id: name-refused-without-external-rgw-endpoints
    path: metadata.name
    check: {noneOf: ["*.*"]}
    unless: [{path: spec.gateway.externalRgwEndpoints}]
    why: the gateway's Service and volumes are named after it, and can't hold a dot
    source: pkg/operator/ceph/object/spec.go
  - id: gateway-port-minimum
    path: spec.gateway.port
    check: {atLeast: 1}
    default: 0
    unless: [{path: spec.gateway.securePort, above: 0}]
    why: the gateway needs port or securePort
    fix: set one of the two
    source: pkg/apis/ceph.rook.io/v1/object.go
  - id: ssl-certificate-ref-required
    path: spec.gateway.sslCertificateRef
    check: required
    when: [{path: spec.gateway.securePort, above: 0}]
    unless:
    - {path: spec.gateway.externalRgwEndpoints}
    - {path: "spec.gateway.service.annotations[service.beta.openshift.io/serving-cert-secret-name]"}
    severity: warn
    why: without a certificate the gateway does not listen on securePort
    source: pkg/operator/ceph/object/config.go
  - id: dns-name-fits
    path: [spec.hosting.advertiseEndpoint.dnsName, "spec.hosting.dnsNames[]"]
    check: {name: {format: subdomain}}
    why: the operator refuses wildcards and other such names
    source: pkg/apis/ceph.rook.io/v1/object.go
  - id: data-pool-name-forbidden
    path: spec.sharedPools.dataPoolName
    check: forbidden
    when: [{path: [spec.dataPool.replicated.size, spec.dataPool.erasureCoded.dataChunks], above: 0}]
    unless: [{path: spec.gateway.externalRgwEndpoints}]
    why: the store has its own dataPool, and the operator takes only one of the two
    source: pkg/operator/ceph/object/objectstore.go
  - id: metadata-pool-name-forbidden
    path: spec.sharedPools.metadataPoolName
    check: forbidden
    when: [{path: [spec.metadataPool.replicated.size, spec.metadataPool.erasureCoded.dataChunks], above: 0}]
    unless: [{path: spec.gateway.externalRgwEndpoints}]
    why: the store has its own metadataPool, and the operator takes only one of the two
    source: pkg/operator/ceph/object/objectstore.go
  - id: pool-placements-name-unique
    path: spec.sharedPools.poolPlacements[].name
    check: unique
    unless: [{path: spec.gateway.externalRgwEndpoints}]
    why: the operator refuses two placements of one name
    source: pkg/operator/ceph/object/shared_pools.go, pkg/operator/ceph/object/controller.go
  - id: default-unique
    path: spec.sharedPools.poolPlacements[default=true].default
    check: unique
    unless: [{path: spec.gateway.externalRgwEndpoints}]
    why: only one placement can be the default
    source: pkg/operator/ceph/object/shared_pools.go, pkg/operator/ceph/object/controller.go
  - id: erasure-coded-forbidden-with-data-chunks
    path: spec.metadataPool.erasureCoded
    check: forbidden
    when: [{path: spec.metadataPool.erasureCoded.dataChunks, above: 0}]
    severity: warn
    why: the gateway's metadata needs a replicated pool
    fix: use replicated
    source: Documentation/CRDs/Object-Storage/ceph-object-store-crd.md
  - &one-kind
    id: ceph-object-store-erasure-coded-forbidden
    at: spec.(metadataPool|dataPool)
    path: .erasureCoded
    check: forbidden
    when: [{path: .replicated.size, above: 0}, {path: .erasureCoded.(dataChunks|codingChunks), above: 0}]
    why: a pool is replicated or erasure coded, not both
    fix: keep one of the two
    source: &validated pkg/operator/ceph/pool/validate.go, pkg/operator/ceph/object/rgw.go, pkg/operator/ceph/object/zone/controller.go
  - &safe-size
    id: replicated-size-minimum-with-size
    at: spec.(metadataPool|dataPool)
    path: .replicated.size
    check: {atLeast: 2}
    when: [{path: .replicated.size, is: [1]}, {path: .replicated.requireSafeReplicaSize, is: [true]}]
    why: requireSafeReplicaSize refuses a single copy
    fix: raise it, or set requireSafeReplicaSize to false
    source: *validated
  - &spread
    id: ceph-object-store-replicas-per-failure-domain-maximum
    at: spec.(metadataPool|dataPool)
    path: .replicated.replicasPerFailureDomain
    check: {below: "<.replicated.size>"}
    when: [{path: .replicated.size, above: 0}]
    why: the copies must span more than one failure domain
    source: *validated
  - &sub-domain
    id: ceph-object-store-sub-failure-domain-refused
    at: spec.(metadataPool|dataPool)
    path: .replicated.subFailureDomain
    check: {noneOf: ["<.failureDomain>"]}
    why: it must differ from failureDomain
    source: *validated
  - &domain
    id: ceph-object-store-failure-domain-allowed
    at: spec.(metadataPool|dataPool)
    path: .failureDomain
    check: {oneOf: [osd, host, chassis, rack, row, pdu, pod, room, datacenter, zone, region, root]}
    severity: warn
    why: it must be a type in the CRUSH map
    source: *validated
  - &compression
    id: ceph-object-store-compression-mode-allowed
    at: spec.(metadataPool|dataPool)
    path: .parameters.compression_mode
    check: {oneOf: [none, passive, aggressive, force]}
    why: the operator refuses any other mode
    source: *validated
  - &chunks
    id: ceph-object-store-data-chunks-immutable
    at: spec.(metadataPool|dataPool)
    path: .erasureCoded.(dataChunks|codingChunks)
    when: [{path: .erasureCoded.dataChunks, above: 0}]
    check: immutableOnceSet
    severity: warn
    why: a pool that exists keeps the chunks that it was made with
    fix: restore it and make a new pool
    source: pkg/daemon/ceph/client/pool.go
  references:
  - *cluster
  - {id: gateway-certificates, path: spec.gateway.(sslCertificateRef|caBundleRef), to: Secret, source: &gateway pkg/operator/ceph/object/spec.go}
  - {id: gateway-secrets, at: spec.gateway.rgwConfigFromSecret.*, path: .name, to: Secret, has: *key, source: pkg/operator/ceph/object/config.go}
  - {id: zone, unless: [{path: spec.gateway.externalRgwEndpoints}], path: spec.zone.name, to: CephObjectZone, source: pkg/operator/ceph/object/controller.go}
  makes:
  - {id: gateway-service, kind: Service, names: [rook-ceph-rgw-<metadata.name>], ports: [http, https, <spec.gateway.(port|securePort)>],
    labels: {<<: *daemon, app: rook-ceph-rgw, rgw: <metadata.name>, rook_object_store: <metadata.name>}, labelsFrom: spec.gateway.service.labels, labelsClosed: true, source: *gateway}
- group: ceph.rook.io
  kind: CephObjectZone
  plural: cephobjectzones
  versions: [v1]
  source: pkg/operator/ceph/object/zone/controller.go
  constraints: [*one-kind, *safe-size, *spread, *sub-domain, *domain, *compression, *chunks]
  references:
  - *cluster
  - {id: zone-group, path: spec.zoneGroup, to: CephObjectZoneGroup, source: pkg/operator/ceph/object/zone/controller.go}
- group: ceph.rook.io
  kind: CephClient
  plural: cephclients
  versions: [v1]
  source: pkg/operator/ceph/client/controller.go
  constraints:
  - id: name-refused-without-name
    path: metadata.name
    check: &reserved {noneOf: [admin, "rgw*", rbd-mirror, rbd-mirror-peer, bootstrap-mds, bootstrap-mgr, bootstrap-mon, bootstrap-osd, bootstrap-rgw, bootstrap-rbd-mirror]}
    unless: [{path: spec.name}]
    why: the operator makes no client with a name that Ceph's daemons use
    source: pkg/operator/ceph/client/controller.go
  - id: name-refused
    path: spec.name
    check: *reserved
    why: the operator makes no client with a name that Ceph's daemons use
    source: pkg/operator/ceph/client/controller.go
  references: [*cluster]
  makes:
  - {id: client-secret, kind: Secret, names: [rook-ceph-client-<metadata.name>, <spec.secretName>], source: pkg/operator/ceph/client/controller.go}
- group: ceph.rook.io
  kind: CephNFS
  plural: cephnfses
  versions: [v1]
  source: pkg/operator/ceph/nfs/spec.go
  sites:
  - {path: spec.server.resources, type: resources, complete: true, defaults: create}
  - {path: spec.server.labels, type: labels}
  - {path: spec.server.annotations, type: annotations}
  - {path: spec.server.placement.nodeAffinity, type: nodeAffinity, complete: true}
  - {path: spec.server.placement.podAffinity, type: podAffinity, complete: true}
  - {path: spec.server.placement.podAntiAffinity, type: podAntiAffinity, complete: true}
  - {path: spec.server.placement.tolerations, type: tolerations, complete: true}
  - {path: spec.server.placement.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  pods:
  - at: spec.server
    nodeAffinity: .placement.nodeAffinity
    podAntiAffinity: .placement.podAntiAffinity
    tolerations: .placement.tolerations
    topologySpreadConstraints: .placement.topologySpreadConstraints
    priorityClassName: .priorityClassName
    resources: .resources
    replicas: .active
    labels: {app: rook-ceph-nfs, ceph_nfs: <metadata.name>}
    labelsFrom: .labels
  constraints:
  - id: ceph-nfs-name-fits
    path: metadata.name
    check: {name: {template: "rook-ceph-nfs-<metadata.name>-a-keyring", format: dnsLabel}}
    why: a volume of the servers is named after it
    source: pkg/operator/ceph/nfs/spec.go, pkg/operator/ceph/config/keyring/volume.go
  - id: active-minimum
    path: spec.server.active
    check: {atLeast: 1}
    why: the operator refuses to run no server
    source: pkg/operator/ceph/nfs/nfs.go
  - id: sidecar-required
    path: spec.security.sssd.sidecar
    check: required
    when: [{path: spec.security.sssd}]
    why: SSSD can run only as a sidecar
    source: pkg/apis/ceph.rook.io/v1/nfs.go
  - id: sub-path-unique
    path: spec.security.sssd.sidecar.additionalFiles[].subPath
    check: unique
    why: the operator refuses two files at one path
    source: pkg/apis/ceph.rook.io/v1/nfs.go
  references: [*cluster]
  makes:
  - {id: server-services, kind: Service, names: [rook-ceph-nfs-<metadata.name>-*], labels: {<<: *daemon, app: rook-ceph-nfs, nfs: *any, ceph_nfs: <metadata.name>, instance: *any},
    labelsClosed: true, source: pkg/operator/ceph/nfs/spec.go}
- group: ceph.rook.io
  kind: CephObjectStoreUser
  plural: cephobjectstoreusers
  versions: [v1]
  source: pkg/operator/ceph/object/user/controller.go
  constraints:
  - id: store-required
    path: spec.store
    check: required
    why: a user belongs to one object store
    source: pkg/operator/ceph/object/user/controller.go
  references:
  - {id: user-store, path: spec.store, to: CephObjectStore, namespaceFrom: spec.clusterNamespace, source: &users pkg/operator/ceph/object/user/controller.go}
  makes:
  - {id: user-secret, kind: Secret, names: [rook-ceph-object-user-<spec.store>-<metadata.name>], keys: [AccessKey, SecretKey, Endpoint, SSLCertSecretName], source: *users}
- group: ceph.rook.io
  kind: CephBucketTopic
  plural: cephbuckettopics
  versions: [v1]
  source: pkg/apis/ceph.rook.io/v1/topic.go
  constraints:
  - id: http-required
    path: spec.endpoint.http
    check: required
    unless: [{path: spec.endpoint.(amqp|kafka)}]
    why: a topic needs an endpoint
    fix: set http, amqp or kafka
    source: pkg/apis/ceph.rook.io/v1/topic.go
  - id: amqp-forbidden
    path: spec.endpoint.(amqp|kafka)
    check: forbidden
    when: [{path: spec.endpoint.http}]
    why: a topic has only one endpoint
    source: pkg/apis/ceph.rook.io/v1/topic.go
  - id: kafka-forbidden
    path: spec.endpoint.kafka
    check: forbidden
    when: [{path: spec.endpoint.amqp}]
    unless: [{path: spec.endpoint.http}]
    why: a topic has only one endpoint
    source: pkg/apis/ceph.rook.io/v1/topic.go
  references:
  - {id: topic-store, path: spec.objectStoreName, to: CephObjectStore, namespaceFrom: spec.objectStoreNamespace, source: pkg/operator/ceph/object/topic/provisioner.go}

- group: objectbucket.io
  kind: ObjectBucketClaim
  plural: objectbucketclaims
  versions: [v1alpha1]
  source: &claims Documentation/Storage-Configuration/Object-Storage-RGW/ceph-object-bucket-claim.md
  leaveAlone: [spec.additionalConfig]
  references:
  - {id: bucket-class, path: spec.storageClassName, to: StorageClass, source: *claims}
  makes:
  - {id: bucket-access, kind: [Secret, ConfigMap], names: [<metadata.name>], source: *claims}
