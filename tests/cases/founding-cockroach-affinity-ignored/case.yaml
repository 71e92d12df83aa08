summary: The operator never read its dashless flag, so the gate stayed off and the affinity was dropped.
verdict: reject
path: spec.affinity
source: cockroachdb/cockroach-operator issue 730
