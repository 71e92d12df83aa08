summary: A stock operator has the gate for spread constraints off, and drops the field without a word.
verdict: reject
path: spec.topologySpreadConstraints
source: cockroachdb/cockroach-operator, a report of a new cluster that was never provisioned
