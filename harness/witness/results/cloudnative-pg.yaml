# Written by `make witness` with --record.
release: "v1.30.0"
kubernetes: v1.34.3
denyingFacts: 35
facts:
  Backup/backup-name-fits: {outcome: not-shown, evidence: it takes a running pod}
  Backup/backup-plugin-required: {outcome: confirmed, evidence: its webhook refuses it}
  Backup/online-forbidden: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/azure-login-required: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/barman-object-store-required: {outcome: not-shown, evidence: it takes a running pod}
  Cluster/external-cluster-allowed: {outcome: not-shown, evidence: it takes a running pod}
  Cluster/ldap-server-required: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/max-sync-replicas-maximum: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/min-sync-replicas-maximum: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/name-fits-with-pg-basebackup: {outcome: confirmed, evidence: the server refuses its jobs}
  Cluster/name-fits-with-recovery: {outcome: confirmed, evidence: the server refuses its jobs}
  Cluster/name-fits-with-volume-snapshots: {outcome: confirmed, evidence: the server refuses its jobs}
  Cluster/name-fits-without-disabled: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/number-maximum: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/one-bootstrap-method: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/one-cloud: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/postgres-uid-immutable: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/requests-storage-grow-only: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/s3-keys-required: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/service-template-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  Cluster/shared-buffers-postgres-shared-buffers: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/snapshot-group-required: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/source-allowed: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/source-required: {outcome: not-shown, evidence: it takes a running pod}
  Cluster/storage-class-name-fits: {outcome: confirmed, evidence: the server refuses its persistentvolumeclaims}
  Cluster/storage-required: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/storage-size-grow-only: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/storage-size-required: {outcome: confirmed, evidence: its webhook refuses it}
  Cluster/wal-storage-not-removable: {outcome: confirmed, evidence: its webhook refuses it}
  Pooler/name-refused: {outcome: confirmed, evidence: its webhook refuses it}
  Pooler/pooler-name-fits: {outcome: confirmed, evidence: the server refuses its services}
  ScheduledBackup/name-fits: {outcome: confirmed, evidence: the server refuses its backups}
  ScheduledBackup/name-fits-with-volume-snapshot: {outcome: not-shown, evidence: it takes a running pod}
  ScheduledBackup/online-forbidden: {outcome: confirmed, evidence: its webhook refuses it}
  ScheduledBackup/plugin-configuration-required: {outcome: confirmed, evidence: the server refuses its backups}
