- good:
    apiVersion: longhorn.io/v1beta2
    kind: RecurringJob
    metadata: {name: nightly, namespace: longhorn-system}
    spec: {task: backup, cron: 0 2 * * ?, groups: [default], retain: 7, parameters: {full-backup-interval: "6"}}
  edits:
  - {set: {spec: {cron: 0 0 2 * * *}}, finds: deny spec.cron operator-refuses-value}
  - {set: {spec: {groups: ["default,db"]}}, finds: "deny spec.groups[0] operator-refuses-value"}
  - {set: {spec: {parameters: {full-backup-interval: 7d}}}, finds: deny spec.parameters.full-backup-interval operator-refuses-value}
  - {set: {metadata: {name: backup.nightly}}, finds: warn metadata.name operator-refuses-value}
  - {set: {}, cluster: [&manager {kind: DaemonSet, metadata: {name: longhorn-manager, namespace: longhorn-system}}]}
  - {set: {metadata: {namespace: shop}}, cluster: [*manager, {kind: DaemonSet, metadata: {name: logs, namespace: shop}}], finds: warn metadata.namespace missing-reference}
- good:
    apiVersion: longhorn.io/v1beta2
    kind: BackupTarget
    metadata: {name: default, namespace: longhorn-system}
    spec: {backupTargetURL: "s3://backups@eu-west-1/", credentialSecret: bucket, pollInterval: 5m0s}
  edits:
  - {set: {spec: {credentialSecret: ""}}, finds: warn spec.credentialSecret operator-requires-field}
  - {set: {spec: {backupTargetURL: "nfs://nas:/backups", credentialSecret: ""}}}
  - {set: {spec: {backupTargetURL: "", credentialSecret: ""}}}
  - {set: {spec: {backupTargetURL: backups@eu-west-1}}, finds: warn spec.backupTargetURL operator-refuses-value}
  - {set: {spec: {pollInterval: "300"}}, finds: deny spec.pollInterval operator-refuses-value}
  - {set: {}, files: [{kind: Secret, metadata: {name: bucket, namespace: default}}], finds: warn spec.credentialSecret missing-reference}
  - {set: {spec: {backupTargetURL: "cifs://nas/backups"}}, files: [&login {kind: Secret, metadata: {name: bucket, namespace: longhorn-system}, stringData: {username: a}}], finds: warn spec.credentialSecret reference-mismatch}
  - {set: {spec: {backupTargetURL: "azblob://backups@core.windows.net/"}}, files: [*login], finds: warn spec.credentialSecret reference-mismatch}
  - {set: {}, files: [*login], finds: warn spec.credentialSecret reference-mismatch}
  - {set: {}, files: [{kind: Secret, metadata: {name: bucket, namespace: longhorn-system}, stringData: {AWS_IAM_ROLE_ARN: a}}]}
