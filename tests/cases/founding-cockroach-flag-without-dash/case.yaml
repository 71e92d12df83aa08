summary: The feature-gates flag had no dash, so it and every flag after it were ignored.
verdict: reject
path: spec.template.spec.containers[0].args[0]
source: cockroachdb/cockroach-operator issue 730
