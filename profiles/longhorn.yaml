name: longhorn
title: Longhorn
upstream: {repo: longhorn/longhorn-manager, tag: v1.12.1}

kinds:
- group: longhorn.io
  kind: RecurringJob
  plural: recurringjobs
  versions: [v1beta2]
  source: &jobs controller/recurring_job_controller.go
  leaveAlone: [spec.labels, spec.parameters]
  references:
  - {id: job-beside-manager, path: metadata.namespace, name: longhorn-manager, to: DaemonSet, why: Longhorn runs only the jobs in its own namespace, fix: move the job to Longhorn's namespace, source: "controller/recurring_job_controller.go, types/deploy.go"}
  makes:
  - {id: cron-job, kind: CronJob, names: [<metadata.name>], source: *jobs}
  constraints:
  - {id: job-required, path: [spec.cron, spec.task], check: required, why: Longhorn refuses a job without it, source: &store datastore/longhorn.go}
  - {id: job-cron, path: spec.cron, check: {format: cron}, why: it is the schedule of a CronJob, source: *jobs}
  - {id: job-name-fits, path: metadata.name, unless: [{path: spec.name}], check: {name: {maxLength: 40}}, why: Longhorn refuses a longer job name, source: "datastore/longhorn.go, webhook/resources/recurringjob/mutator.go"}
  - {id: job-name-no-dots, path: metadata.name, check: {matches: '^[^.]*$'}, severity: warn, why: "it names the CronJob's container, which can't have a dot", fix: use dashes, source: *jobs}
  - {id: group-name, path: "spec.groups[]", check: {matches: '^[a-zA-Z0-9][a-zA-Z0-9_.-]+$'}, why: Longhorn refuses this group name, fix: "use two or more letters, digits, dots or dashes, and one item for each group", source: *store}
  - {id: backup-parameters, path: spec.parameters.*, ofKey: true, when: [&backup {path: spec.task, is: [backup, backup-force-create]}], check: {oneOf: [full-backup-interval, volume-backup-policy]}, severity: warn, why: Longhorn refuses a parameter that it does not know, source: *store}
  - {id: full-backup-interval, path: spec.parameters.full-backup-interval, when: [*backup], check: {format: integer}, why: it is a count of backups, source: *store}

- group: longhorn.io
  kind: BackupTarget
  plural: backuptargets
  versions: [v1beta2]
  source: &target controller/backup_target_controller.go
  references:
  - {id: credentials, path: spec.credentialSecret, when: [&locked {path: spec.backupTargetURL, is: ["s3://*", "cifs://*", "azblob://*"]}], to: Secret, source: *target}
  - id: s3-login
    path: spec.credentialSecret
    when: [{path: spec.backupTargetURL, is: ["s3://*"]}]
    to: Secret
    optional: true
    # A target's values read as "", so this asks for one of the keys.
    requires: [{path: $target.data.(AWS_SECRET_ACCESS_KEY|AWS_IAM_ROLE_ARN), is: [""]}]
    why: it has neither the key AWS_SECRET_ACCESS_KEY nor AWS_IAM_ROLE_ARN
    fix: name its keys AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY
    source: &backups engineapi/backups.go
  - {id: azure-account, path: spec.credentialSecret, when: [{path: spec.backupTargetURL, is: ["azblob://*"]}], to: Secret, optional: true, has: [{value: AZBLOB_ACCOUNT_NAME, is: key}], source: *backups}
  - {id: cifs-login, path: spec.credentialSecret, when: [{path: spec.backupTargetURL, is: ["cifs://*"]}], to: Secret, optional: true, has: [{value: CIFS_USERNAME, is: key}], source: *backups}
  constraints:
  # Longhorn itself writes this object from its settings, one field at a time.
  - {id: credentials-required, path: spec.credentialSecret, when: [*locked], check: required, severity: warn, why: Longhorn does not reach such a store without a Secret, source: *target}
  - {id: target-has-scheme, path: spec.backupTargetURL, check: {matches: '^[a-zA-Z0-9]+:/'}, severity: warn, why: the scheme tells the kind of store, fix: "start it with s3://, nfs://, cifs:// or azblob://", source: util/util.go}
  - {id: poll-interval, path: spec.pollInterval, check: {format: duration}, why: Longhorn reads it as a Go duration, fix: write it as 300s or 5m, source: k8s/pkg/apis/longhorn/v1beta2/backuptarget.go}
