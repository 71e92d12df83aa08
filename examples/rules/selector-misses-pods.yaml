bad:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: demo}
  spec:
    selector: {matchLabels: {db: primary}}
    template:
      metadata: {labels: {db: primary}}
      spec:
        containers: [{name: app, image: "app:1.0"}]
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {db: pimary}}
good:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: demo}
  spec:
    selector: {matchLabels: {db: primary}}
    template:
      metadata: {labels: {db: primary}}
      spec:
        containers: [{name: app, image: "app:1.0"}]
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {db: primary}}
