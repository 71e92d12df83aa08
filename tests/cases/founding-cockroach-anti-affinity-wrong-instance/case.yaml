summary: The anti-affinity kept the instance name of an example, so it matched none of the pods of this cluster.
verdict: warn
path: spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].podAffinityTerm.labelSelector
source: cockroachdb/cockroach-operator, a report of a new cluster that was never provisioned
