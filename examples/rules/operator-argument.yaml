bad:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cockroach-operator}
  spec:
    template:
      spec:
        containers:
        - name: cockroach-operator
          image: cockroachdb/cockroach-operator:v2.10.0
          args: [feature-gates, AffinityRules=true]
good:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cockroach-operator}
  spec:
    template:
      spec:
        containers:
        - name: cockroach-operator
          image: cockroachdb/cockroach-operator:v2.10.0
          args: [-feature-gates, AffinityRules=true]
