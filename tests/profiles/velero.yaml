- good:
    apiVersion: velero.io/v1
    kind: Schedule
    metadata: {name: nightly, namespace: velero}
    spec: {schedule: 0 2 * * *, template: {includedNamespaces: [shop], storageLocation: vault, ttl: 240h}}
  edits:
  - {set: {spec: {schedule: "@every 6h"}}}
  - {set: {spec: {schedule: 0 0 2 * * *}}, finds: deny spec.schedule operator-refuses-value}
  - {set: {spec: {template: {ttl: 30d}}}, finds: deny spec.template.ttl operator-refuses-value}
  - {set: {spec: {template: {includedNamespaces: ["*"], excludedNamespaces: [shop]}}}}
  - {set: {spec: {template: {excludedNamespaces: [mail]}}}}
  - {set: {spec: {template: {excludedNamespaces: [shop]}}}, finds: "deny spec.template.excludedNamespaces[0] operator-refuses-value"}
  - {set: {spec: {template: {includedNamespaces: ["*", shop]}}}, finds: "warn spec.template.includedNamespaces[0] operator-refuses-value"}
  - {set: {spec: {template: {includeClusterResources: false, excludedClusterScopedResources: [nodes]}}}, finds: deny spec.template.excludedClusterScopedResources operator-refuses-value}
  - {set: {}, cluster: [{apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: {name: default, namespace: velero}}], finds: warn spec.template.storageLocation missing-reference}
  - {set: {}, cluster: [{apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: {name: vault, namespace: velero}, spec: {accessMode: ReadOnly}}], finds: warn spec.template.storageLocation reference-mismatch}
- good: {apiVersion: velero.io/v1, kind: Backup, metadata: {name: once, namespace: velero}, spec: {ttl: 24h}}
  edits:
  - {set: {spec: {ttl: 1d}}, finds: deny spec.ttl operator-refuses-value}
- good: {apiVersion: velero.io/v1, kind: Restore, metadata: {name: back, namespace: velero}, spec: {backupName: once}}
  edits:
  - {set: {spec: {scheduleName: nightly}}, finds: warn spec.scheduleName operator-refuses-value}
  - {set: {spec: {scheduleName: nightly}, status: {phase: InProgress}}}
- good: {apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: {name: vault, namespace: velero}, spec: {provider: aws, objectStorage: {bucket: backups/}}}
  edits:
  - {set: {spec: {objectStorage: {bucket: backups/shop}}}, finds: deny spec.objectStorage.bucket operator-refuses-value}
- good: {apiVersion: velero.io/v1, kind: VolumeSnapshotLocation, metadata: {name: disks, namespace: velero}, spec: {provider: aws, config: {region: eu-west-1}}}
- good: {apiVersion: velero.io/v1, kind: Schedule, metadata: {name: plain, namespace: velero}, spec: {schedule: "@daily", template: {includedNamespaces: [shop]}}}
  edits:
  - {set: {spec: {template: {excludedResources: ["*"]}}}, finds: "warn spec.template.excludedResources[0] operator-refuses-value"}
  - {set: {}, cluster: [{kind: Namespace, metadata: {name: shops}}], finds: "warn spec.template.includedNamespaces[0] missing-reference"}
  - {set: {}, cluster: [{apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: &offsite {name: offsite, namespace: velero}, spec: {}}], finds: warn metadata.name missing-reference}
  - {set: {}, cluster: [{apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: *offsite, spec: {default: true}}]}
