name: tidb-operator
title: TiDB Operator
upstream: {repo: pingcap/tidb-operator, tag: v1.6.6}

conditions:
  paused: {path: spec.pause, is: [true]}
  complete: {path: status.phase, is: [Complete]}
kinds:
- group: pingcap.com
  kind: TidbCluster
  plural: tidbclusters
  versions: [v1alpha1]
  source: pkg/apis/pingcap/v1alpha1/types.go, pkg/apis/pingcap/v1alpha1/component_spec.go, pkg/controller/controller_utils.go
  leaveAlone:
  - spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump).config
  - "spec.pdms[].config"
  # The operator's own type: it fills in everything but the key.
  - spec.topologySpreadConstraints
  - spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).topologySpreadConstraints
  - "spec.pdms[].topologySpreadConstraints"
  # A store's capacity, which may be below the claim's size.
  - spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).limits.storage
  - "spec.pdms[].limits.storage"
  idle:
  - {at: spec.tikv.logTailer, unless: [{path: spec.tikv.(separateRocksDBLog|separateRaftLog), is: [true]}]}
  - {at: spec.tidb.slowLogTailer, when: [{path: spec.tidb.separateSlowLog, is: [false]}]}
  sites:
  - {path: spec.(pd|tikv|pump).requests.storage, type: storageSize}
  # A component holds its requests and limits itself, with the claim's size among them.
  # In TOML the cache's size is a bare `capacity`, under a heading of its own.
  - path: spec.tikv
    type: resources
    inline: true
    relax: [invalid-resource-name]
    when: [{path: .config, is: ["*block-cache*"]}]
    holds: [cpu, ephemeral-storage]
    withheld: its configuration sizes the block cache
  # `when` keeps a default from creating the component itself.
  - &component
    path: [spec.(pd|tidb|ticdc|tiproxy|pump), "spec.pdms[]"]
    type: resources
    inline: true
    relax: [invalid-resource-name]
    when: &written [{path: .}]
    defaults: create
    memorySettings: [.config, .env, .config.storage.block-cache.capacity, .config.memory-usage-limit, .config.performance.server-memory-quota]
  - {<<: *component, path: spec.(tikv|tiflash), defaults: complete, withheld: a store's caches may take several GiB}
  - {<<: *component, path: spec.discovery, defaults: complete}
  - {path: [spec.(tikv|tiflash).logTailer, spec.tidb.slowLogTailer, spec.tiflash.initializer], type: resources, inline: true, relax: [invalid-resource-name]}
  - {path: ["spec.(pd|tikv|tidb|ticdc|tiproxy).storageVolumes[].storageSize", "spec.tiflash.storageClaims[].resources.requests.storage"], type: storageSize}
  - {path: [spec.affinity, spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).affinity], type: affinity, complete: true}
  - {path: [spec.tolerations, spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).tolerations], type: tolerations, complete: true}
  - {path: [spec.nodeSelector, spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).nodeSelector], type: nodeSelector}
  - {path: [spec.labels, spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).labels], type: labels}
  - {path: [spec.annotations, spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).annotations], type: annotations}
  - {path: spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).env, type: env}
  # One with the name of the operator's own container is merged over it.
  - {path: spec.(pd|tikv|tidb|tiflash|ticdc|tiproxy|pump|discovery).additionalContainers, type: containers, defaults: never}
  - {path: spec.(pd|tikv|tidb|tiflash).initContainers, type: initContainers, complete: true}
  - {path: spec.(pd|tikv|tidb|tiflash|ticdc).additionalVolumes, type: volumes, complete: true}
  pods:
  - at: [spec.(pd|tikv|tiflash|ticdc|tiproxy|pump), "spec.pdms[]"]
    nodeSelector: [.nodeSelector, spec.nodeSelector]
    nodeAffinity: .affinity.nodeAffinity
    podAntiAffinity: .affinity.podAntiAffinity
    tolerations: [.tolerations, spec.tolerations]
    priorityClassName: [.priorityClassName, spec.priorityClassName]
    serviceAccountName: [.serviceAccount, spec.serviceAccount]
    resources: .
    replicas: .replicas
    labels: &labels
      app.kubernetes.io/name: tidb-cluster
      app.kubernetes.io/managed-by: tidb-operator
      app.kubernetes.io/component: "*"
      app.kubernetes.io/instance: "*"
    labelsFrom: [spec.labels, .labels]
  - at: spec.tidb
    when: &tailsSlowLog [{path: .separateSlowLog, default: true, is: [true]}]
    nodeSelector: [.nodeSelector, spec.nodeSelector]
    nodeAffinity: .affinity.nodeAffinity
    podAntiAffinity: .affinity.podAntiAffinity
    tolerations: [.tolerations, spec.tolerations]
    priorityClassName: [.priorityClassName, spec.priorityClassName]
    serviceAccountName: [.serviceAccount, spec.serviceAccount]
    resources: [., .slowLogTailer]
    replicas: .replicas
    labels: *labels
    labelsFrom: [spec.labels, .labels]
  - at: spec.tidb
    unless: *tailsSlowLog
    nodeSelector: [.nodeSelector, spec.nodeSelector]
    nodeAffinity: .affinity.nodeAffinity
    podAntiAffinity: .affinity.podAntiAffinity
    tolerations: [.tolerations, spec.tolerations]
    priorityClassName: [.priorityClassName, spec.priorityClassName]
    serviceAccountName: [.serviceAccount, spec.serviceAccount]
    resources: .
    replicas: .replicas
    labels: *labels
    labelsFrom: [spec.labels, .labels]
  - at: spec.discovery
    nodeSelector: [.nodeSelector, spec.nodeSelector]
    tolerations: [.tolerations, spec.tolerations]
    resources: .
    defaultReplicas: 1
  claims:
  - {at: spec.(pd|tikv|pump), size: .requests.storage, class: .storageClassName}
  - {at: "spec.tiflash.storageClaims[]", size: .resources.requests.storage, class: .storageClassName}
  - {at: "spec.pd.storageVolumes[]", size: .storageSize, class: [.storageClassName, spec.pd.storageClassName]}
  - {at: "spec.tikv.storageVolumes[]", size: .storageSize, class: [.storageClassName, spec.tikv.storageClassName]}
  - {at: "spec.tidb.storageVolumes[]", size: .storageSize, class: [.storageClassName, spec.tidb.storageClassName]}
  - {at: "spec.ticdc.storageVolumes[]", size: .storageSize, class: [.storageClassName, spec.ticdc.storageClassName]}
  constraints:
  - id: tidb-cluster-name-fits
    path: metadata.name
    check: {name: {format: serviceName}}
    why: the names of its Services start with it
    source: pkg/controller/controller_utils.go
  - id: name-fits-with-replicas
    path: metadata.name
    when: [{path: spec.(tiflash|tiproxy).replicas, above: 0}]
    check: {name: {template: <metadata.name>-tiflash, maxLength: 52, mayFitUpTo: 54}}
    why: it makes a StatefulSet named NAME-tiflash or NAME-tiproxy
    source: pkg/controller/controller_utils.go
  - id: name-fits-with-replicas-2
    path: metadata.name
    when: [{path: spec.ticdc.replicas, above: 0}]
    unless: [{path: spec.(tiflash|tiproxy).replicas, above: 0}]
    check: {name: {template: <metadata.name>-ticdc, maxLength: 52, mayFitUpTo: 54}}
    why: it makes a StatefulSet named NAME-ticdc
    source: pkg/controller/controller_utils.go
  - id: name-fits-with-replicas-3
    path: metadata.name
    when: [{path: spec.(tikv|tidb|pump).replicas, above: 0}]
    unless: [{path: spec.(tiflash|tiproxy|ticdc).replicas, above: 0}]
    check: {name: {template: <metadata.name>-tikv, maxLength: 52, mayFitUpTo: 54}}
    why: it makes StatefulSets with names such as NAME-tikv
    source: pkg/controller/controller_utils.go
  - id: name-fits-with-pd
    path: metadata.name
    when: [{path: spec.pd}]
    unless: [{path: spec.(tiflash|tiproxy|ticdc|tikv|tidb|pump).replicas, above: 0}]
    check: {name: {template: <metadata.name>-pd, maxLength: 52, mayFitUpTo: 54}}
    why: it makes a StatefulSet named NAME-pd
    source: pkg/controller/controller_utils.go
  - id: pd-requests-storage-required
    at: [spec.(pd|tikv|pump)]
    path: .requests.storage
    check: required
    why: the operator does nothing for the whole cluster until each store has a size
    source: &validation pkg/apis/pingcap/v1alpha1/validation/validation.go
  - id: storage-claims-required
    at: spec.tiflash
    path: [.storageClaims, ".storageClaims[].resources.requests.storage"]
    check: required
    why: the operator does nothing for the whole cluster until TiFlash has a claim with a size
    source: *validation
  - id: config-required
    at: spec.(pd|tikv|tidb)
    path: .config
    when: [{path: .replicas, above: 0}]
    unless: [{path: .config, is: [""]}]
    check: required
    severity: warn
    why: without it the operator makes no ConfigMap, and the pods wait for one
    fix: "write config: {}"
    source: pkg/manager/member/pd_member_manager.go, pkg/manager/member/tikv_member_manager.go, pkg/manager/member/tidb_member_manager.go
  - id: tidb-cluster-field-ref-forbidden
    at: [spec.(pd|tikv|tidb|tiflash|ticdc|pump|discovery), "spec.pdms[]"]
    path: ".env[].valueFrom.(fieldRef|resourceFieldRef)"
    check: forbidden
    why: the operator takes only Secret and ConfigMap references here, and stops at any other
    source: *validation
  - id: image-required-without-pd
    at: &added ["spec.(pd|tikv|tidb|tiflash|ticdc|pump|discovery).additionalContainers[]", "spec.pdms[].additionalContainers[]"]
    path: .image
    unless: &overrides [{path: .name, is: [pd, tikv, tidb, tiflash, ticdc, pump, discovery]}]
    check: required
    why: the operator does nothing for the whole cluster while a container has none
    source: *validation
  # The validation refuses this too, but examples/podpatch shows it as working.
  - id: image-required-with-pd
    at: *added
    path: .image
    when: *overrides
    check: required
    severity: warn
    why: the operator's validation wants one even where its own container is overridden
    source: *validation
  - id: storage-volumes-name-unique
    at: spec.(pd|tikv|tidb|ticdc)
    path: ".storageVolumes[].name"
    check: unique
    severity: warn
    why: volumes of one name share a single claim
    source: pkg/util/util.go
  - id: storage-volumes-name-fits
    at: "spec.(pd|tikv|tidb|ticdc).storageVolumes[]"
    path: .name
    check: {name: {format: dnsLabel}}
    why: it becomes part of a volume's name
    source: pkg/util/util.go
  - id: raft-log-volume-name-allowed
    at: spec.tikv
    path: .raftLogVolumeName
    when: [{path: .separateRaftLog, is: [true]}]
    check: &ownVolume {oneOf: ["<.(storageVolumes|additionalVolumes|additionalVolumeMounts)[].name>"]}
    why: the operator stops at a log volume that the component does not have
    source: *validation
  - id: rocks-db-log-volume-name-allowed
    at: spec.tikv
    path: .rocksDBLogVolumeName
    when: [{path: .separateRocksDBLog, is: [true]}]
    check: *ownVolume
    why: the operator stops at a log volume that the component does not have
    source: *validation
  - id: slow-log-volume-name-allowed
    at: spec.tidb
    path: .slowLogVolumeName
    when: [{path: .separateSlowLog, default: true, is: [true]}]
    check: *ownVolume
    why: the operator stops at a log volume that the component does not have
    source: *validation
  - id: data-sub-dir-refused
    path: spec.tikv.dataSubDir
    check: {noneOf: ["/*", "..", "../*", "*/..", "*/../*"]}
    why: the operator stops at a path that leaves the data volume
    fix: write a relative path without ..
    source: *validation
  - id: evict-leader-timeout-duration
    path: spec.tikv.evictLeaderTimeout
    check: {format: duration}
    why: the operator stops at anything but a Go duration
    fix: write it with the unit s, m or h
    source: *validation
  - id: scale-in-parallelism-minimum
    path: spec.(tikv|tidb|tiflash).scalePolicy.(scaleInParallelism|scaleOutParallelism)
    check: {atLeast: "1"}
    why: the operator stops at a parallelism that is not positive
    source: *validation
  - id: pd-addresses-allowed
    path: "spec.pdAddresses[]"
    check: {oneOf: ["http:*", "https:*", "HTTP*"]}
    why: the operator stops at an address that is not a URL
    fix: write http://HOST:PORT
    source: *validation
  - id: start-script-v2-feature-flags-allowed
    path: "spec.startScriptV2FeatureFlags[]"
    check: {oneOf: [WaitForDnsNameIpMatch, PreferPDAddressesOverDiscovery, BashShebang, NoWaitDNS]}
    severity: warn
    why: the operator stops at a flag that it does not know
    source: *validation
  - id: image-ignored
    at: spec.(pd|tikv|tidb)
    path: .image
    unless: [{path: .baseImage, is: [""]}]
    check: ignored
    severity: warn
    why: baseImage wins over it, and has a default
    fix: use baseImage and version
    source: pkg/apis/pingcap/v1alpha1/tidbcluster.go
  - id: replicas-odd
    path: spec.pd.replicas
    unless: [{path: spec.(cluster|pdAddresses)}, {path: spec.acrossK8s, is: [true]}]
    check: odd
    severity: warn
    why: PD needs a majority, so this survives no more failures than one member fewer
    source: pkg/manager/member/pd_failover.go
  - id: replicas-minimum
    path: spec.pd.replicas
    default: 0
    when: [{path: spec.(tikv|tidb).replicas, above: 0}]
    unless: [{path: spec.(cluster|pdAddresses)}]
    check: {atLeast: "1"}
    severity: warn
    why: TiKV and TiDB need a PD, and the operator does not remove the last one while they run
    source: pkg/manager/member/pd_scaler.go
  - id: replicas-grow-only
    path: spec.tikv.replicas
    when: [{path: spec.tikv.replicas, below: 4}]
    unless: [{path: [spec.cluster, spec.pd.config.replication.max-replicas]}, {path: spec.pd.config, is: ["*max-replicas*"]}]
    check: growOnly
    severity: warn
    why: the operator removes no store that PD needs for its max-replicas, which is 3 by default
    source: pkg/manager/member/tikv_scaler.go
  - {id: pdms-ignored, path: spec.pdms, unless: [{path: spec.pd.mode, is: [ms]}], check: ignored, severity: warn, fix: set spec.pd.mode to ms,
    why: the microservices run only in that mode, source: pkg/manager/member/pd_ms_member_manager.go}
  - id: additional-volume-mounts-name-allowed
    at: spec.(pd|tikv|tidb|ticdc)
    path: ".additionalVolumeMounts[].name"
    check:
      oneOf: ["<.additionalVolumes[].name>", "*-<.storageVolumes[].name>", pd, tikv, config, startup-script, annotations, slowlog,
        "*-tls", tidb-auth-token, tidb-bootstrap-sql, kube-api-access]
    severity: warn
    why: the pod has no such volume
    fix: add it to additionalVolumes, or write a storage volume's name as COMPONENT-NAME
    source: pkg/manager/member/tikv_member_manager.go, pkg/util/util.go
  - {id: load-balancer-source-ranges-allowed, path: "spec.(pd|tidb).service.loadBalancerSourceRanges[]", check: {oneOf: ["*/*"]}, fix: "write a range, such as 10.0.0.1/32",
    why: the operator stops at anything but a CIDR range, source: *validation}
  - id: requests-storage-grow-only
    path: [spec.(pd|tikv|pump).requests.storage, "spec.(pd|tikv|tidb|ticdc).storageVolumes[].storageSize", "spec.tiflash.storageClaims[].resources.requests.storage"]
    unless: &replacesVolumes [{path: spec.enablePVCReplace, is: [true]}]
    check: growOnly
    severity: warn
    why: claims can't shrink, and the operator replaces them only with VolumeReplacing on
    source: pkg/manager/volumes/pvc_modifier.go, pkg/features/features.go
  - id: storage-class-name-immutable
    path: spec.(pd|tikv|pump).storageClassName
    unless: *replacesVolumes
    check: immutableOnceSet
    severity: warn
    why: the volumes keep their class unless VolumeModifying or VolumeReplacing is on
    source: pkg/features/features.go
  - id: storage-volumes-not-removable
    at: spec.(pd|tikv|tidb|ticdc)
    path: .storageVolumes
    when: [{path: .replicas, above: 0}]
    unless: *replacesVolumes
    check: notRemovable
    severity: warn
    why: the operator does not change the claim templates of an existing StatefulSet
    source: pkg/manager/utils/statefulset.go
  - id: privileged-pod-security
    at: spec.(tikv|tiflash)
    path: .privileged
    when: [{path: .privileged, is: [true]}]
    unless: [{path: .securityContext}]
    check: {podSecurity: privileged}
    why: it makes the container privileged
    source: pkg/manager/member/tikv_member_manager.go, pkg/manager/member/tiflash_member_manager.go
  - id: sysctls-pod-security
    at: spec.(pd|tikv|tidb|tiflash)
    path: .podSecurityContext.sysctls
    when: [{path: .podSecurityContext.sysctls}, {path: ".annotations[tidb.pingcap.com/sysctl-init]", is: ["true"]}]
    check: {podSecurity: privileged}
    why: with sysctl-init the operator sets them in a privileged init container
    source: pkg/manager/member/tikv_member_manager.go
  # The operator makes no certificates, and mounts Secrets with fixed names.
  references:
  - &member {id: pd-certificate, when: [&secured {path: spec.tlsCluster.enabled, is: [true]}, {path: spec.pd}], path: spec.tlsCluster.enabled,
    name: <metadata.name>-pd-cluster-secret, to: Secret, source: pkg/util/util.go}
  - {<<: *member, id: tikv-certificate, when: [*secured, {path: spec.tikv}], name: <metadata.name>-tikv-cluster-secret}
  - {<<: *member, id: tidb-certificate, when: [*secured, {path: spec.tidb}], name: <metadata.name>-tidb-cluster-secret}
  - {<<: *member, id: tiflash-certificate, when: [*secured, {path: spec.tiflash}], name: <metadata.name>-tiflash-cluster-secret}
  - {<<: *member, id: ticdc-certificate, when: [*secured, {path: spec.ticdc}], name: <metadata.name>-ticdc-cluster-secret}
  - {<<: *member, id: server-certificate, when: [{path: spec.tidb.tlsClient.enabled, is: [true]}], path: spec.tidb.tlsClient.enabled, name: <metadata.name>-tidb-server-secret}
  makes:
  - &service
    id: pd-services
    at: spec.pd
    kind: Service
    names: [<metadata.name>-pd, <metadata.name>-pd-peer]
    labels: {app.kubernetes.io/name: tidb-cluster, app.kubernetes.io/managed-by: tidb-operator}
    source: pkg/controller/controller_utils.go, pkg/apis/label/label.go
  - {<<: *service, id: tidb-service, at: spec.tidb.service, names: [<metadata.name>-tidb]}
  - {<<: *service, id: other-services, at: spec, names: [<metadata.name>-discovery, <metadata.name>-tidb-peer, <metadata.name>-tikv-peer, <metadata.name>-tiflash-peer,
    <metadata.name>-ticdc-peer, <metadata.name>-tiproxy, <metadata.name>-tiproxy-peer, <metadata.name>-pump, "<metadata.name>-<spec.pdms[].name>*"]}
  - {id: root-password, when: [{path: spec.tidb.initializer.createPassword, is: [true]}], kind: Secret, names: [<metadata.name>-init], source: pkg/controller/controller_utils.go}
- group: pingcap.com
  kind: DMCluster
  plural: dmclusters
  versions: [v1alpha1]
  source: *validation
  leaveAlone: [spec.(master|worker).config, spec.topologySpreadConstraints, spec.(master|worker|discovery).topologySpreadConstraints,
    spec.(master|worker|discovery).limits.storage]
  sites:
  - &own {path: spec.(master|worker), type: resources, inline: true, relax: [invalid-resource-name], when: *written, defaults: create}
  - {path: spec.discovery, type: resources, inline: true, relax: [invalid-resource-name]}
  - {path: spec.(master|worker).storageSize, type: storageSize}
  pods:
  - at: spec.(master|worker)
    nodeSelector: [.nodeSelector, spec.nodeSelector]
    nodeAffinity: .affinity.nodeAffinity
    podAntiAffinity: .affinity.podAntiAffinity
    tolerations: [.tolerations, spec.tolerations]
    priorityClassName: [.priorityClassName, spec.priorityClassName]
    resources: .
    replicas: .replicas
  claims:
  - {at: spec.(master|worker), when: [{path: .replicas, above: 0}], size: .storageSize, class: .storageClassName}
  constraints:
  - id: dm-cluster-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-dm-master, maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: it makes a StatefulSet and a Service named NAME-dm-master
    source: pkg/controller/controller_utils.go
  - id: storage-size-required
    path: spec.master.storageSize
    when: [{path: spec.master.replicas, above: 0}]
    check: required
    why: the operator does nothing until the masters have a size
    source: *validation
  - id: version-refused
    path: spec.version
    check: {noneOf: ["v1.*"]}
    why: the operator runs only DM 2.0 and later
    source: *validation
  - id: dm-cluster-field-ref-forbidden
    path: "spec.(master|worker|discovery).env[].valueFrom.(fieldRef|resourceFieldRef)"
    check: forbidden
    why: the operator takes only Secret and ConfigMap references here, and stops at any other
    source: *validation
  makes:
  - {id: dm-services, kind: Service, names: [<metadata.name>-dm-*], source: pkg/controller/controller_utils.go}
- group: pingcap.com
  kind: TidbMonitor
  plural: tidbmonitors
  versions: [v1alpha1]
  source: pkg/monitor/monitor/util.go
  leaveAlone: [spec.externalLabels, spec.prometheus.remoteWrite]
  sites:
  - {<<: *own, path: spec.(prometheus|grafana)}
  - {path: spec.(reloader|initializer|thanos|prometheusReloader), type: resources, inline: true, relax: [invalid-resource-name]}
  - {path: spec.storage, type: storageSize, when: &persistent [{path: spec.persistent, is: [true]}]}
  pods:
  - {nodeSelector: spec.nodeSelector, tolerations: spec.tolerations, resources: spec.(prometheus|grafana|reloader), replicas: spec.replicas, defaultReplicas: 1}
  claims:
  - {when: *persistent, size: spec.storage, class: spec.storageClassName}
  constraints:
  - id: tidb-monitor-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-monitor, maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: it makes a StatefulSet named NAME-monitor, and Services
    source: pkg/monitor/monitor/util.go
  - id: storage-required
    path: spec.storage
    when: *persistent
    check: required
    why: the operator does nothing for a persistent monitor that has no size
    source: *validation
  - {id: clusters-required, path: spec.clusters, unless: [{path: spec.dm.clusters}], check: required, why: the operator skips a monitor with no cluster,
    source: pkg/monitor/monitor/monitor_manager.go}
  - {id: retention-time-duration, path: spec.prometheus.retentionTime, check: {format: prometheusDuration}, fix: "write it with a unit, such as 15d",
    why: the operator stops at anything but a Prometheus duration, source: *validation}
  references:
  - &watched {id: cluster, at: "spec.clusters[]", path: .name, to: TidbCluster, namespaceFrom: .namespace, source: pkg/monitor/monitor/monitor_manager.go}
  makes:
  - {id: monitor-services, kind: Service, names: [<metadata.name>-prometheus*, <metadata.name>-grafana*, <metadata.name>-monitor-reloader*], source: pkg/monitor/monitor/util.go}
- group: pingcap.com
  kind: TidbDashboard
  plural: tidbdashboards
  versions: [v1alpha1]
  source: pkg/manager/tidbdashboard/manager.go
  leaveAlone: [spec.topologySpreadConstraints, spec.limits.storage]
  sites:
  - {path: spec.requests.storage, type: storageSize}
  - {<<: *own, path: spec}
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-tidb-dashboard-exposed, format: serviceName}}
    why: it makes a Service named NAME-tidb-dashboard-exposed
    source: pkg/manager/tidbdashboard/fixture.go
  - id: name-fits-2
    path: metadata.name
    check: {name: {template: <metadata.name>-tidb-dashboard, maxLength: 52, mayFitUpTo: 54}}
    why: it makes a StatefulSet named NAME-tidb-dashboard
    source: pkg/manager/tidbdashboard/fixture.go
  - {id: requests-storage-required, path: spec.requests.storage, check: required, why: &alwaysClaims its StatefulSet always has a claim, source: pkg/manager/tidbdashboard/manager.go}
  references: [{<<: *watched, id: dashboard-cluster, source: pkg/controller/tidbdashboard/tidb_dashboard_control.go}]
  makes: [{id: dashboard-service, kind: Service, names: [<metadata.name>-tidb-dashboard-exposed], source: pkg/manager/tidbdashboard/fixture.go}]
- group: pingcap.com
  kind: TidbNGMonitoring
  plural: tidbngmonitorings
  versions: [v1alpha1]
  source: pkg/manager/tidbngmonitoring/ng_monitoring_manager.go
  leaveAlone: [spec.topologySpreadConstraints, spec.ngMonitoring.(config|topologySpreadConstraints), spec.ngMonitoring.limits.storage]
  sites:
  - {path: spec.ngMonitoring.requests.storage, type: storageSize}
  - {<<: *own, path: spec.ngMonitoring}
  constraints:
  - id: tidb-ng-monitoring-name-fits
    path: metadata.name
    check: {name: {template: <metadata.name>-ng-monitoring, maxLength: 52, mayFitUpTo: 54, format: serviceName}}
    why: it makes a StatefulSet and a Service named NAME-ng-monitoring
    source: pkg/manager/tidbngmonitoring/name.go
  - {id: ng-monitoring-requests-storage-required, path: spec.ngMonitoring.requests.storage, check: required, why: *alwaysClaims, source: pkg/manager/tidbngmonitoring/ng_monitoring_manager.go}
  references: [{<<: *watched, id: profiled-cluster, source: pkg/controller/tidbngmonitoring/tidb_ng_monitoring_control.go}]
  makes: [{id: profiler-service, kind: Service, names: [<metadata.name>-ng-monitoring], source: pkg/manager/tidbngmonitoring/name.go}]
- group: pingcap.com
  kind: TidbInitializer
  plural: tidbinitializers
  versions: [v1alpha1]
  source: pkg/manager/member/tidb_init_manager.go
  constraints:
  - id: cluster-name-fits
    path: spec.cluster.name
    check: {name: {template: <spec.cluster.name>-tidb-initializer, maxLength: 63}}
    why: its Job is named CLUSTER-tidb-initializer
    source: pkg/manager/member/tidb_init_manager.go
  references:
  - {id: initialized-cluster, path: spec.cluster.name, to: TidbCluster, source: &init pkg/manager/member/tidb_init_manager.go}
  - {id: passwords, unless: &initialized [{path: status.phase, is: [Completed]}], path: spec.passwordSecret, to: Secret, source: *init}
  - {id: init-sql, unless: *initialized, path: spec.initSqlConfigMap, to: ConfigMap, has: [{value: init-sql, is: key}], source: *init}
- group: pingcap.com
  kind: Backup
  plural: backups
  versions: [v1alpha1]
  source: pkg/backup/backup/backup_manager.go
  sites: &jobSites
  - {path: spec.resources, type: resources, complete: true, defaults: create}
  - {path: spec.storageSize, type: storageSize, unless: &withBr [{path: spec.br}]}
  pods: &jobPods
  - nodeAffinity: spec.affinity.nodeAffinity
    tolerations: spec.tolerations
    priorityClassName: spec.priorityClassName
    serviceAccountName: spec.serviceAccount
    defaultServiceAccount: tidb-backup-manager
    resources: spec.resources
  claims: &jobClaims
  - {unless: *withBr, size: spec.storageSize, class: spec.storageClassName}
  constraints:
  - id: backup-name-fits
    path: metadata.name
    check: {name: {template: backup-<metadata.name>, maxLength: 63}}
    why: its Job is named backup-NAME
    source: pkg/apis/pingcap/v1alpha1/backup.go
  - id: from-required
    path: [spec.from, spec.storageSize]
    unless: *withBr
    check: required
    why: without br the backup is a dump, which needs a server and a volume
    source: &jobValidation pkg/backup/util/util.go
  - &backupType
    id: backup-type-allowed
    path: spec.backupType
    when: *withBr
    check: {oneOf: [full, db, table]}
    why: the operator marks any other type invalid
    source: *jobValidation
  - &database
    id: db-required
    path: spec.br.db
    when: [{path: spec.br}, {path: spec.backupType, is: [db, table]}]
    check: required
    why: this backupType works on one database
    source: *jobValidation
  - &table
    id: table-required
    path: spec.br.table
    when: [{path: spec.br}, {path: spec.backupType, is: [table]}]
    check: required
    why: this backupType works on one table
    source: *jobValidation
  - &bucket
    id: bucket-required-with-br
    at: spec.(s3|gcs)
    path: .bucket
    when: *withBr
    # Only the first of s3, gcs and local is read.
    unless: [{path: spec.s3.bucket}]
    check: required
    why: BR does not take the bucket from path
    source: *jobValidation
  - &endpoint
    id: endpoint-allowed-with-br
    path: spec.s3.endpoint
    when: *withBr
    check: {oneOf: ["*://*"]}
    why: the operator refuses an endpoint without a scheme
    fix: start it with https:// or http://
    source: *jobValidation
  - &store {id: s3-required, path: spec.s3, unless: [{path: spec.(gcs|azblob|local)}], check: required, fix: "set s3, gcs, azblob or local",
    why: the operator makes no Job without a place for the backup, source: *jobValidation}
  - &ceph {id: endpoint-refused, path: spec.s3.endpoint, when: [{path: spec.s3.provider, is: [ceph]}], check: {noneOf: ["https://*"]},
    why: the operator takes only http for the provider ceph, fix: use another provider, source: *jobValidation}
  - &localMount {id: volume-mount-name-allowed, path: spec.local.volumeMount.name, when: *withBr, unless: [{path: spec.(s3|gcs)}], check: {oneOf: [<spec.local.volume.name>]},
    why: it must name spec.local.volume, source: *jobValidation}
  - {id: name-fits-with-log, path: metadata.name, when: [{path: spec.backupMode, is: [log]}], check: {name: {template: backup-<metadata.name>-log-start, maxLength: 63}},
    why: its first Job is named backup-NAME-log-start, source: pkg/apis/pingcap/v1alpha1/backup.go}
  references: &jobReferences
  - &brCluster {id: br-cluster, at: spec.br, unless: [complete], path: .cluster, to: TidbCluster, namespaceFrom: .clusterNamespace, source: pkg/backup/backup/backup_manager.go}
  - &s3 {id: s3-secret, unless: [complete], path: spec.s3.secretName, to: Secret, has: [{value: access_key, is: key}, {value: secret_key, is: key}], source: pkg/backup/util/util.go}
  - &gcs {<<: *s3, id: gcs-secret, path: spec.gcs.secretName, has: [{value: credentials, is: key}]}
  - {<<: *s3, id: azure-secret, path: spec.azblob.secretName, has: []}
  - {<<: *s3, id: login-secret, path: spec.(from|to).secretName, has: [{value: password, is: key}]}
- group: pingcap.com
  kind: Restore
  plural: restores
  versions: [v1alpha1]
  source: pkg/backup/restore/restore_manager.go
  sites: *jobSites
  pods: *jobPods
  claims: *jobClaims
  constraints:
  - id: restore-name-fits
    path: metadata.name
    check: {name: {template: restore-<metadata.name>, maxLength: 63}}
    why: its Job is named restore-NAME
    source: pkg/apis/pingcap/v1alpha1/restore.go
  - id: to-required
    path: [spec.to, spec.storageSize]
    unless: *withBr
    check: required
    why: without br the restore loads a dump, which needs a server and a volume
    source: *jobValidation
  - *backupType
  - *database
  - *table
  - *bucket
  - *endpoint
  - *store
  - *ceph
  - *localMount
  - {id: pitr-full-backup-storage-provider-s3-required, path: spec.pitrFullBackupStorageProvider.s3, when: [{path: spec.br}, {path: spec.restoreMode, is: [pitr]}], check: required,
    unless: [{path: [spec.logRestoreStartTs, spec.pitrFullBackupStorageProvider.(gcs|azblob|local)]}], source: *jobValidation,
    why: a point-in-time restore needs a start, fix: "name the full backup's storage, or set spec.logRestoreStartTs"}
  references: *jobReferences
- group: pingcap.com
  kind: BackupSchedule
  plural: backupschedules
  versions: [v1alpha1]
  source: pkg/backup/backupschedule/backup_schedule_manager.go
  pods:
  - {at: spec.backupTemplate, when: [{path: spec.schedule}], unless: [paused], tolerations: .tolerations,
    nodeAffinity: .affinity.nodeAffinity, serviceAccountName: .serviceAccount, defaultServiceAccount: tidb-backup-manager}
  constraints:
  - id: name-fits-with-schedule
    path: metadata.name
    when: [{path: spec.schedule}]
    unless: [paused]
    check: {name: {template: backup-<metadata.name>-2006-01-02t15-04-05, maxLength: 63}}
    why: each backup runs in a Job named backup-NAME-TIMESTAMP
    source: pkg/apis/pingcap/v1alpha1/backup_schedule.go
  - id: schedule-cron
    path: spec.schedule
    unless: [paused]
    check: {format: cron}
    why: the operator takes standard cron, without seconds
    source: pkg/backup/backupschedule/backup_schedule_manager.go
  - {id: bucket-required-with-schedule, at: spec.backupTemplate.(s3|gcs), path: .bucket, when: &templateWithBr [{path: spec.schedule}, {path: spec.backupTemplate.br}], check: required,
    unless: [paused, {path: spec.backupTemplate.s3.bucket}], why: BR does not take the bucket from path, source: *jobValidation}
  - {id: endpoint-allowed-with-schedule, path: spec.backupTemplate.s3.endpoint, when: *templateWithBr, unless: [paused], check: {oneOf: ["*://*"]}, fix: start it with https:// or http://,
    why: the operator refuses an endpoint without a scheme, source: *jobValidation}
  - {id: max-reserved-time-duration, path: spec.maxReservedTime, check: {format: duration}, fix: "write it in hours, such as 168h",
    why: the operator deletes no old backups unless it is a Go duration, source: &schedules pkg/backup/backupschedule/backup_schedule_manager.go}
  - {id: max-backups-ignored, path: spec.maxBackups, when: [{path: spec.maxReservedTime}, {path: spec.maxBackups, above: 0}], check: ignored, severity: warn,
    why: maxReservedTime wins over it, source: *schedules}
  references:
  - {<<: *brCluster, id: scheduled-cluster, at: spec.(backupTemplate|logBackupTemplate).br, unless: [paused]}
  - {<<: *s3, id: scheduled-s3-secret, unless: [paused], path: spec.(backupTemplate|logBackupTemplate).s3.secretName}
  - {<<: *gcs, id: scheduled-gcs-secret, unless: [paused], path: spec.(backupTemplate|logBackupTemplate).gcs.secretName}
operator:
  newest: 1.6.6
  images: [pingcap/tidb-operator]
  containers: [tidb-operator]
  source: charts/tidb-operator/templates/controller-manager-deployment.yaml
  kubernetes:
  - {releases: ">=1.0.0 <=1.0.1", max: "1.15", maxApi: apps/v1beta1 StatefulSet, source: pkg/controller/tidbcluster/tidb_cluster_controller.go@v1.0.1}
  - {releases: ">=1.1.0 <1.3.0", max: "1.21", maxApi: extensions/v1beta1 Ingress, source: pkg/controller/dependences.go@v1.2.7}
  flags:
    parser: go
    known:
    - {name: pod-webhook-enabled, boolean: true, releases: "<1.3.0"}
    - {name: selector, releases: ">=1.1.10"}
    - {name: leader-lease-duration, releases: ">=1.1.11"}
    - {name: cluster-permission-node, boolean: true, releases: ">=1.2.0"}
    - {name: dm-master-failover-period, releases: ">=1.2.0"}
    - {name: detect-node-failure, boolean: true, releases: ">=1.4.0"}
    - {name: kube-client-qps, releases: ">=1.4.1"}
    - {name: kube-client-burst, releases: ">=1.4.1"}
    - {name: leader-resource-lock, releases: ">=1.6.0"}
    source: pkg/controller/dependences.go
