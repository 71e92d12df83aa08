summary: The version has no image variable in the operator, so no database pod is made. Found in the source while tracing
  the report.
verdict: reject
path: spec.cockroachDBVersion
source: cockroachdb/cockroach-operator, a report of a new cluster that was never provisioned
