# Published examples that are truly broken, and so must be denied: at these paths, and nowhere else.
- project: opentelemetry-operator
  source: tests/e2e-prometheuscr/create-sm-prometheus-exporters/05-install.yaml
  name: simplest
  paths: ["spec.config.service.pipelines.metrics.exporters[2]"]
  proof: the exporter's settings are indented outside `exporters`, and a collector exits on a pipeline that names no component
- project: percona-server-mongodb-operator
  source: e2e-tests/limits/conf/no-storage-rs0.yml
  name: no-storage
  paths: ["spec.replsets[0].volumeSpec.persistentVolumeClaim.resources.requests.storage"]
  proof: it is the input of upstream's test that a cluster without a storage size is refused
- project: percona-server-mongodb-operator
  source: pkg/psmdb/backup/testdata/cr-with-pbm-config.yaml
  name: test-cluster
  paths: [spec.backup.storages.test-s3-storage.s3.serverSideEncryption.sseCustomerAlgorithm]
  proof: a unit test's input with both kinds of S3 encryption, which CheckNSetDefaults in pkg/apis/psmdb/v1/psmdb_defaults.go refuses
- project: percona-xtradb-cluster-operator
  source: e2e-tests/cross-site/conf/restore-backup-minio.yml
  name: backup-minio
  paths: [spec.pxcCluster]
  proof: the test script fills in the empty cluster name, without which the restore fails
- project: percona-xtradb-cluster-operator
  source: e2e-tests/validation-hook/conf/cr-with-haproxy-and-proxysql.yaml
  name: cluster1
  paths: [spec.proxysql.enabled]
  proof: &refused it is an input that upstream's test expects the operator's validation to refuse
- project: percona-xtradb-cluster-operator
  source: e2e-tests/validation-hook/conf/cr-with-no-storage.yaml
  name: no-storage
  paths:
  - spec.proxysql.volumeSpec.persistentVolumeClaim.resources.requests.storage
  - spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
  proof: *refused
- project: percona-xtradb-cluster-operator
  source: e2e-tests/validation-hook/conf/cr-with-too-long-name.yaml
  name: cluster1fdsafdsfasgasdfdsafdsageafeawfaw
  paths: [metadata.name]
  proof: *refused
- project: victoriametrics-operator
  source: config/examples/vmcluster_with_additional_claim.yaml
  name: example-persistent
  paths:
  - spec.vmstorage.claimTemplates[0].spec.accessModes
  - spec.vmstorage.containers[0].name
  - spec.vmstorage.containers[0].volumeMounts[0].name
  proof: the sidecar has no image, and its claim has no access mode and, under the misspelt key `matedata`, no name
- project: victoriametrics-operator
  source: config/examples/vmcluster_with_service_override.yaml
  name: example-service-change
  paths: ["spec.vmstorage.containers[0].name"]
  proof: MergePatchContainers appends a container whose name it does not know as it stands, and this one has no image
- project: kyverno-policies
  source: velero/validate-cron-schedule/.kyverno-test/resources.yaml
  name: badschedule01
  paths: [spec.schedule]
  proof: it is a policy's example of a bad schedule, with six fields where Velero reads five
- project: argo-cd
  source: docs/operator-manual/applicationset.yaml
  name: test-hello-world-appset
  paths: ["spec.generators[6].matrix"]
  proof: its matrix has no generators, and applicationset/generators/matrix.go fails on fewer than two
