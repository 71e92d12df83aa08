summary: A misspelt pod label left the spread constraint selecting none of the database pods.
verdict: warn
path: spec.topologySpreadConstraints[0].labelSelector
source: cockroachdb/cockroach-operator, a report of a new cluster that was never provisioned
