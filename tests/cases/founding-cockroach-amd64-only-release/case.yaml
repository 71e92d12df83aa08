summary: Releases before 22.2 have amd64 images only, and here every node is arm64. The report hints at this without showing
  its nodes.
verdict: warn
path: spec.cockroachDBVersion
source: cockroachdb/cockroach-operator, a report of a new cluster that was never provisioned
