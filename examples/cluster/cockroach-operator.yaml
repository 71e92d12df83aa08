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
          image: cockroachdb/cockroach-operator:v2.8.0
          args: [-feature-gates, "AffinityRules=true,TolerationRules=true,TopologySpreadRules=true"]
