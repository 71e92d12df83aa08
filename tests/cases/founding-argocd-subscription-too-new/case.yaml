summary: Release 0.4.0 watches batch/v1 CronJobs, which Kubernetes 1.19 does not serve, so it crash-looped; here as the Subscription
  of a console install.
verdict: reject
path: spec.startingCSV
source: argoproj-labs/argocd-operator issue 862
