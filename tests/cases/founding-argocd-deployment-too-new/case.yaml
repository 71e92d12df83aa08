summary: Release 0.4.0 watches batch/v1 CronJobs, which Kubernetes 1.19 does not serve, so it crash-looped; here as a plain
  Deployment.
verdict: reject
path: spec.template.spec.containers[1].image
source: argoproj-labs/argocd-operator issue 862
