summary: The operator was given a limit equal to its 32Mi request, so the database binary that it runs in its own pod was
  killed.
verdict: reject
path: spec.template.spec.containers[0].resources.limits.memory
source: cockroachdb/cockroach-operator, a report of a new cluster that was never provisioned
