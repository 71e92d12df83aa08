name: volsync
title: VolSync
upstream: {repo: backube/volsync, tag: v0.16.0}

otherKinds:
- {group: snapshot.storage.k8s.io, kind: VolumeSnapshotClass, plural: volumesnapshotclasses, versions: [v1], clusterScoped: true}
kinds:
- group: volsync.backube
  kind: ReplicationSource
  plural: replicationsources
  versions: [v1alpha1]
  source: &utils internal/controller/utils/utils.go
  leaveAlone: &opaque [spec.external]
  idle: &paused [{when: [{path: spec.paused, is: [true]}]}]
  # A mover's memory grows with the data, so no default limit is safe.
  sites: &sites
  - {path: spec.(restic|rclone|rsync|rsyncTLS|syncthing).moverResources, type: resources, complete: true, defaults: never}
  - {path: spec.(restic|rclone|rsyncTLS).moverSecurityContext, type: podSecurityContext}
  - {path: spec.(restic|rclone|rsyncTLS).moverAffinity, type: affinity}
  - {path: spec.(restic|rclone|rsync|rsyncTLS).moverPodLabels, type: labels}
  references:
  - {id: source-claim, path: spec.sourcePVC, unless: [{path: spec.external}], to: PersistentVolumeClaim, source: &restic internal/controller/mover/restic/mover.go}
  - &repository {id: restic-repository, path: spec.restic.repository, to: Secret, has: [{value: RESTIC_REPOSITORY, is: key}, {value: RESTIC_PASSWORD, is: key}], source: *restic}
  - &config {id: rclone-config, path: spec.rclone.rcloneConfig, to: Secret, has: [{value: rclone.conf, is: key}], source: &rclone internal/controller/mover/rclone/mover.go}
  - &caSecret {id: ca-secret, at: spec.(restic|rclone).customCA, when: [{path: .key}], path: .secretName, to: Secret, has: [{path: .key, is: key}], source: &ca internal/controller/utils/customca.go}
  - &caMap {id: ca-config-map, at: spec.(restic|rclone).customCA, when: [{path: .key}], unless: [{path: .secretName}], path: .configMapName, to: ConfigMap, has: [{path: .key, is: key}], source: *ca}
  - &cacheClass {id: cache-storage-class, path: spec.restic.cacheStorageClassName, to: StorageClass, source: *restic}
  - &class {id: storage-class, path: spec.(restic|rclone|rsync|rsyncTLS).storageClassName, to: StorageClass, source: &volumes internal/controller/volumehandler/volumehandler.go}
  - &snapshots {id: snapshot-class, at: spec.(restic|rclone|rsync|rsyncTLS), when: [{path: .copyMethod, is: [Snapshot]}], path: .volumeSnapshotClassName, to: VolumeSnapshotClass, source: *volumes}
  - &account {id: mover-account, path: spec.(restic|rclone|rsync|rsyncTLS).moverServiceAccount, to: ServiceAccount, source: internal/controller/utils/sahandler.go}
  - &key {id: shared-key, path: spec.rsyncTLS.keySecret, to: Secret, has: [{value: psk.txt, is: key}], source: &tls internal/controller/mover/rsynctls/mover.go}
  - {id: ssh-keys, path: spec.rsync.sshKeys, to: Secret, has: [{value: source, is: key}, {value: destination.pub, is: key}], source: internal/controller/mover/rsync/mover.go}
  constraints:
  - id: one-source-method
    path: spec.(rclone|rsync|rsyncTLS|syncthing|external)
    when: [{path: spec.restic}]
    check: forbidden
    why: &one VolSync runs nothing if more than one method is set
    source: &builder internal/controller/mover/builder.go
  - {id: source-claim-required, path: spec.sourcePVC, when: [{path: spec.(restic|rclone|rsync|rsyncTLS|syncthing)}], check: required, why: it names the claim to copy, source: *restic}
  - {id: schedule-cron, path: spec.trigger.schedule, unless: [{path: [spec.trigger.manual, spec.external, spec.syncthing]}], check: {format: cron}, why: VolSync reads it as a cron expression of five fields, source: &machine internal/controller/statemachine/machine.go}
  - {id: schedule-ignored, path: spec.trigger.schedule, when: [{path: spec.trigger.manual}], unless: [{path: spec.external}], check: ignored, severity: warn, why: no scheduled run starts while trigger.manual is set, fix: remove trigger.manual once its run is done, source: *machine}
  - &copy {id: copy-method-required, at: spec.(restic|rclone|rsync|rsyncTLS), path: .copyMethod, check: required, severity: warn, why: VolSync has no default for it, fix: set it to Snapshot or Direct, source: *volumes}
  - &repositoryRequired {id: restic-repository-required, at: spec.restic, path: .repository, check: required, why: it names the Secret with the repository's address and password, source: *restic}
  - &rcloneRequired {id: rclone-fields-required, at: spec.rclone, path: [.rcloneConfig, .rcloneConfigSection, .rcloneDestPath], check: required, why: the rclone mover does not start without it, source: *rclone}
  - {id: retain-within-units, path: spec.restic.retain.within, check: {matches: '^\s*(-?[0-9]+[ymdh])+(\s.*)?$'}, severity: warn, why: "restic takes only the units y, m, d and h", fix: write it as 14d or 1y6m, source: *restic}
  - &caKey {id: ca-key-required, at: spec.(restic|rclone).customCA, path: .key, when: [{path: .(secretName|configMapName)}], check: required, severity: warn, why: without it VolSync uses no custom authority, source: *ca}

- group: volsync.backube
  kind: ReplicationDestination
  plural: replicationdestinations
  versions: [v1alpha1]
  source: *utils
  leaveAlone: *opaque
  idle: *paused
  sites: *sites
  references:
  - {id: destination-claim, path: spec.(restic|rclone|rsync|rsyncTLS).destinationPVC, to: PersistentVolumeClaim, source: *volumes}
  - *repository
  - *config
  - *caSecret
  - *caMap
  - *cacheClass
  - *class
  - *snapshots
  - *account
  - *key
  makes:
  - {id: rsync-service, when: [{path: spec.rsync}], kind: Service, names: [volsync-rsync-dst-<metadata.name>], source: internal/controller/mover/rsync/mover.go}
  - {id: rsync-tls-service, when: [{path: spec.rsyncTLS}], kind: Service, names: [volsync-rsync-tls-dst-<metadata.name>], source: *tls}
  - {id: rsync-tls-key, when: [{path: spec.rsyncTLS}], unless: [{path: spec.rsyncTLS.keySecret}], kind: Secret, names: [volsync-rsync-tls-<metadata.name>], source: *tls}
  constraints:
  - {id: one-destination-method, path: spec.(rclone|rsync|rsyncTLS|external), when: [{path: spec.restic}], check: forbidden, why: *one, source: *builder}
  - {id: schedule-cron, path: spec.trigger.schedule, unless: [{path: [spec.trigger.manual, spec.external]}], check: {format: cron}, why: VolSync reads it as a cron expression of five fields, source: *machine}
  - *repositoryRequired
  - *rcloneRequired
  - id: new-claim-fields-required
    at: spec.(restic|rclone|rsync|rsyncTLS)
    path: [.capacity, .accessModes]
    unless: [{path: .destinationPVC}]
    check: required
    why: VolSync needs it to make the claim that receives the data
    fix: set it, or name a claim in destinationPVC
    source: *volumes
  - {id: destination-copy-method, path: spec.(restic|rclone|rsync|rsyncTLS).copyMethod, check: {noneOf: [Clone]}, severity: warn, why: "a destination can't keep its image as a clone, so no run completes", fix: use Snapshot or Direct, source: *volumes}
  - *copy
  - *caKey
