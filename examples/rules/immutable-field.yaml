old:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: demo}
  spec:
    selector: {matchLabels: {app: demo}}
    template:
      metadata: {labels: {app: demo, tier: web}}
      spec: {containers: [{name: app, image: "app:1.0"}]}
    strategy: {canary: {}}
bad:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: demo}
  spec:
    selector: {matchLabels: {tier: web}}
    template:
      metadata: {labels: {app: demo, tier: web}}
      spec: {containers: [{name: app, image: "app:1.0"}]}
    strategy: {canary: {}}
good:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: demo}
  spec:
    selector: {matchLabels: {app: demo}}
    template:
      metadata: {labels: {app: demo, tier: web}}
      spec: {containers: [{name: app, image: "app:1.0"}]}
    strategy: {canary: {}}
