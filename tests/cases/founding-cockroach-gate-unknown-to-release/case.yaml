summary: The obvious repair for ignored tolerations names a gate that this release lacks, and crash-loops the operator.
verdict: reject
path: spec.template.spec.containers[0].args[1]
source: cockroachdb/cockroach-operator issue 730
