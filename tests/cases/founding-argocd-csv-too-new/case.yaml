summary: Release 0.4.0 watches batch/v1 CronJobs, which Kubernetes 1.19 does not serve, so it crash-looped; here as the ClusterServiceVersion,
  whose image is a digest.
verdict: reject
path: spec.version
source: argoproj-labs/argocd-operator issue 862
