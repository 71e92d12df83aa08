summary: The CRD was newer than the operator, which had no tolerations field yet. The fix is an upgrade and the gate, not
  the gate alone.
verdict: reject
path: spec.tolerations
source: cockroachdb/cockroach-operator issue 730
