name: velero
title: Velero
upstream: {repo: vmware-tanzu/velero, tag: v1.18.1}

kinds:
- group: velero.io
  kind: Schedule
  plural: schedules
  versions: [v1]
  source: &schedule pkg/controller/schedule_controller.go
  idle: [{when: [{path: spec.paused, is: [true]}]}]
  references:
  - {id: storage-location, path: spec.template.storageLocation, to: BackupStorageLocation, source: &backup pkg/controller/backup_controller.go}
  - id: storage-location-writable
    path: spec.template.storageLocation
    unless: [{path: spec.paused, is: [true]}]
    to: BackupStorageLocation
    optional: true
    requires: [{path: $target.spec.accessMode, default: ReadWrite, is: [ReadWrite]}]
    why: it is read-only, so no backup is made
    fix: name a location whose accessMode is ReadWrite
    source: *backup
  - {id: snapshot-location, path: "spec.template.volumeSnapshotLocations[]", to: VolumeSnapshotLocation, source: *backup}
  - {id: resource-policy, path: spec.template.resourcePolicy.name, to: ConfigMap, source: *backup}
  - &home
    id: operator-namespace
    when: [{path: metadata.namespace}]
    to: Deployment
    namespace: any
    optional: true
    where: [{path: "$target.spec.template.spec.containers[].image", is: ["*velero/velero:*"]}]
    requires: [{path: $target.metadata.namespace, default: "", is: ["", <metadata.namespace>]}]
    reportAt: metadata.namespace
    why: Velero reads only its own namespace
    fix: move this there
    source: pkg/cmd/server/server.go
  - &default
    id: default-location
    unless: [{path: [spec.storageLocation, spec.template.storageLocation]}]
    to: BackupStorageLocation
    where: [{any: [{path: $target.spec.default, is: [true]}, {path: $target.metadata.name, is: [default]}]}]
    why: with no storageLocation it needs a default one
    fix: name a location, or set spec.default on one
    source: *backup
  - &included {id: included-namespace, at: ["spec.includedNamespaces[]", "spec.template.includedNamespaces[]"], unless: [{path: status.startTimestamp}, {is: ["*?*", "*[*", "*,*"]}], path: ., to: Namespace, source: pkg/util/collections/includes_excludes.go}
  constraints:
  - {id: schedule-cron, path: spec.schedule, check: {format: cron}, why: Velero makes no backups from a schedule that it can't read, source: *schedule}
  - {id: durations, path: spec.template.(ttl|csiSnapshotTimeout|itemOperationTimeout), check: {format: duration}, why: &duration "Velero reads it as a Go duration, whose largest unit is the hour", fix: &hours "write it as 720h or 10m", source: &types pkg/apis/velero/v1/backup_types.go}
  - {id: hook-timeout-duration, path: "spec.template.hooks.resources[].(pre|post)[].exec.timeout", check: {format: duration}, why: *duration, fix: *hours, source: *types}
  - {id: one-label-selector, path: spec.template.orLabelSelectors, when: [{path: spec.template.labelSelector}], check: forbidden, why: &selectors Velero fails validation if labelSelector is set too, source: *backup}
  - id: old-and-scoped-filters
    path: spec.template.(includedClusterScopedResources|excludedClusterScopedResources|includedNamespaceScopedResources|excludedNamespaceScopedResources)
    when: [{path: spec.template.(includedResources|excludedResources|includeClusterResources)}]
    check: forbidden
    why: &filters Velero refuses a scoped filter beside includedResources, excludedResources or includeClusterResources
    fix: &oneSort use filters of one sort only
    source: *backup
  - id: namespace-included-and-excluded
    path: spec.template.excludedNamespaces[]
    unless: [{path: "spec.template.includedNamespaces[]", matches: '[*]'}]
    check: {noneOf: ["<spec.template.includedNamespaces[]>"]}
    why: Velero fails validation if a namespace is both included and excluded
    fix: take it out of one list
    source: &lists pkg/util/collections/includes_excludes.go
  - id: star-alone
    path: spec.template.includedNamespaces[]
    when: [{path: "spec.template.includedNamespaces[]", count: {atLeast: 2}}]
    check: {not: [{matches: '^[*]$'}]}
    severity: warn
    why: Velero fails validation if the list holds * beside other names
    fix: keep either * or the names
    source: *lists
  - &commas {id: one-name-each, at: &specs [spec, spec.template], path: ".(includedNamespaces|excludedNamespaces|includedResources|excludedResources)[]", check: {noneOf: ["*,*"]}, severity: warn, why: Velero does not split it at commas, fix: give each name a list item of its own, source: *lists}
  - &star {id: star-excluded, at: *specs, path: ".(excludedNamespaces|excludedResources)[]", check: {not: [{matches: '^[*]$'}]}, severity: warn, why: Velero fails validation on a * in this list, fix: list what is to be included instead, source: *lists}

- group: velero.io
  kind: Backup
  plural: backups
  versions: [v1]
  source: *backup
  references:
  - {id: backup-storage-location, path: spec.storageLocation, to: BackupStorageLocation, source: *backup}
  - {id: backup-resource-policy, path: spec.resourcePolicy.name, unless: [&processed {path: status.phase}], to: ConfigMap, source: *backup}
  - *home
  - *default
  - *included
  - {id: backup-snapshot-location, path: "spec.volumeSnapshotLocations[]", unless: [*processed], to: VolumeSnapshotLocation, source: *backup}
  # Velero itself writes Backups, also failed ones and those that it finds in a bucket, so clashing filters only warn.
  constraints:
  - {id: backup-durations, path: spec.(ttl|csiSnapshotTimeout|itemOperationTimeout), check: {format: duration}, why: *duration, fix: *hours, source: *types}
  - {id: backup-one-label-selector, path: spec.orLabelSelectors, when: [{path: spec.labelSelector}], unless: [*processed], check: forbidden, severity: warn, why: *selectors, source: *backup}
  - id: backup-old-and-scoped-filters
    path: spec.(includedClusterScopedResources|excludedClusterScopedResources|includedNamespaceScopedResources|excludedNamespaceScopedResources)
    when: [{path: spec.(includedResources|excludedResources|includeClusterResources)}]
    unless: [*processed]
    check: forbidden
    severity: warn
    why: *filters
    fix: *oneSort
    source: *backup
  - *commas
  - *star

- group: velero.io
  kind: Restore
  plural: restores
  versions: [v1]
  source: &restore pkg/controller/restore_controller.go
  # Init containers of hooks join the restored pods, and use their volumes.
  leaveAlone: [spec.hooks]
  references:
  - {id: resource-modifier, path: spec.resourceModifier.name, unless: [*processed], to: ConfigMap, source: *restore}
  - *home
  - {id: restored-backup, path: spec.backupName, unless: [*processed], to: Backup, source: *restore}
  constraints:
  - {id: restore-source-required, path: spec.backupName, unless: [{path: spec.scheduleName}, *processed], check: required, why: a restore needs a backup or a schedule, fix: set backupName or scheduleName, source: *restore}
  # Velero fills in the other name once it has begun.
  - {id: restore-one-source, path: spec.scheduleName, when: [{path: spec.backupName}], unless: [*processed], check: forbidden, severity: warn, why: a new restore fails validation if backupName is set too, source: *restore}
  - {id: restore-one-label-selector, path: spec.orLabelSelectors, when: [{path: spec.labelSelector}], unless: [*processed], check: forbidden, why: *selectors, source: *restore}
  - {id: existing-resource-policy, path: spec.existingResourcePolicy, check: {oneOf: [none, update]}, severity: warn, why: the restore fails validation with any other, source: *restore}
  - {id: restore-duration, path: spec.itemOperationTimeout, check: {format: duration}, why: *duration, fix: *hours, source: pkg/apis/velero/v1/restore_types.go}
  - *commas
  - *star

- group: velero.io
  kind: BackupStorageLocation
  plural: backupstoragelocations
  versions: [v1]
  source: &store pkg/persistence/object_store.go
  leaveAlone: [spec.config]
  references:
  - {id: credential, at: [spec.credential, spec.objectStorage.caCertRef], path: .name, to: Secret, has: [{path: .key, is: key}], source: *store}
  - *home
  constraints:
  - {id: bucket-without-path, path: spec.objectStorage.bucket, check: {matches: '^/*[^/]*/*$'}, why: Velero refuses a bucket with a slash inside, fix: "give the bare name, and put the path in prefix", source: *store}
  - {id: location-durations, path: spec.(backupSyncPeriod|validationFrequency), check: {format: duration}, why: *duration, fix: *hours, source: pkg/apis/velero/v1/backupstoragelocation_types.go}
  # Warnings, since a later plugin may know more keys.
  - id: aws-config-key
    path: spec.config.*
    ofKey: true
    when: [&aws {path: spec.provider, is: [aws, velero.io/aws]}]
    check: {oneOf: [region, s3Url, publicUrl, kmsKeyId, "customerKeyEncryption*", s3ForcePathStyle, signatureVersion, credentialsFile, profile, serverSideEncryption, insecureSkipTLSVerify, enableSharedConfig, tagging, checksumAlgorithm, bucket, prefix, caCert]}
    severity: warn
    why: &key the plugin refuses a location with a key that it does not know
    fix: &remove correct it, or remove it
    source: vmware-tanzu/velero-plugin-for-aws:velero-plugin-for-aws/object_store.go@v1.13.2
  - {id: gcp-config-key, path: spec.config.*, ofKey: true, when: [{path: spec.provider, is: [gcp, velero.io/gcp]}], check: {oneOf: [kmsKeyName, serviceAccount, credentialsFile, storeEndpoint, universeDomain, bucket, prefix, caCert]}, severity: warn, why: *key, fix: *remove, source: "vmware-tanzu/velero-plugin-for-gcp:velero-plugin-for-gcp/object_store.go@v1.13.2"}

- group: velero.io
  kind: VolumeSnapshotLocation
  plural: volumesnapshotlocations
  versions: [v1]
  source: &snapshots pkg/apis/velero/v1/volume_snapshot_location_type.go
  leaveAlone: [spec.config]
  references:
  - {id: snapshot-credential, at: spec.credential, path: .name, to: Secret, has: [{path: .key, is: key}], source: *snapshots}
  constraints:
  - {id: aws-region, path: spec.config.region, when: [*aws], check: required, severity: warn, why: the plugin takes no snapshots without it, source: "vmware-tanzu/velero-plugin-for-aws:velero-plugin-for-aws/volume_snapshotter.go@v1.13.2"}
