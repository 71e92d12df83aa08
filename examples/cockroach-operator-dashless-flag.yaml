apiVersion: apps/v1
kind: Deployment
metadata: {name: cockroach-operator, namespace: db}
spec:
  selector:
    matchLabels: {app: cockroach-operator}
  template:
    metadata:
      labels: {app: cockroach-operator}
    spec:
      containers:
        - name: cockroach-operator
          image: cockroachdb/cockroach-operator:v2.1.0
          args:
            - feature-gates  # should be -feature-gates
            - AffinityRules=true
          env:
            - {name: WATCH_NAMESPACE, value: db}
