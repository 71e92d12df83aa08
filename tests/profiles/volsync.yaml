- good:
    apiVersion: volsync.backube/v1alpha1
    kind: ReplicationSource
    metadata: {name: photos, namespace: media}
    spec: {sourcePVC: photos, trigger: {schedule: 0 3 * * *}, restic: {repository: photos-restic, copyMethod: Snapshot, retain: {within: 14d}}}
  edits:
  - {set: {spec: {trigger: {schedule: 0 24 * * *}}}, finds: deny spec.trigger.schedule operator-refuses-value}
  - {set: {spec: {trigger: {manual: once}}}, finds: warn spec.trigger.schedule ignored-field}
  - {set: {spec: {restic: {retain: {within: 2w}}}}, finds: warn spec.restic.retain.within operator-refuses-value}
  - {set: {spec: {rsync: {copyMethod: Direct}}}, finds: deny spec.rsync operator-refuses-value}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: photos-restic, namespace: media}, data: {RESTIC_REPOSITORY: eA==}}], finds: warn spec.restic.repository reference-mismatch}
  - {set: {spec: {restic: null, rclone: &rclone {copyMethod: Direct, rcloneConfig: remote, rcloneConfigSection: s3, rcloneDestPath: photos}}}}
- good:
    apiVersion: volsync.backube/v1alpha1
    kind: ReplicationDestination
    metadata: {name: photos, namespace: media}
    spec: {trigger: {manual: once}, restic: {repository: photos-restic, copyMethod: Snapshot, capacity: 5Gi, accessModes: [ReadWriteOnce]}}
  edits:
  - {set: {spec: {restic: {capacity: null}}}, finds: deny spec.restic.capacity operator-requires-field}
  - {set: {spec: {restic: {capacity: null, destinationPVC: photos}}}}
  - {set: {spec: {restic: {copyMethod: Clone}}}, finds: warn spec.restic.copyMethod operator-refuses-value}
  - {set: {spec: {rsync: {destinationPVC: photos, copyMethod: Direct}}}, finds: deny spec.rsync operator-refuses-value}
- good: {apiVersion: volsync.backube/v1alpha1, kind: ReplicationSource, metadata: {name: mail, namespace: home}, spec: {sourcePVC: mail, rsyncTLS: {copyMethod: Snapshot, volumeSnapshotClassName: fast, keySecret: psk}}}
  edits:
  - {set: {}, cluster: [{apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotClass, metadata: {name: ceph}}], finds: warn spec.rsyncTLS.volumeSnapshotClassName missing-reference}
  - {set: {}, cluster: [{kind: Secret, metadata: {name: psk, namespace: home}, data: {key: eA==}}], finds: warn spec.rsyncTLS.keySecret reference-mismatch}
