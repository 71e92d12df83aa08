- good:
    apiVersion: autoscaling.k8s.io/v1
    kind: VerticalPodAutoscaler
    metadata: {name: orders, namespace: shop}
    spec:
      targetRef: {apiVersion: apps/v1, kind: Deployment, name: orders}
      resourcePolicy: {containerPolicies: [{containerName: "*", minAllowed: {cpu: 50m, memory: 64Mi}, maxAllowed: {cpu: 2, memory: 1Gi}}]}
  edits:
  - set: {}
    cluster:
    - &orders {kind: Deployment, metadata: {name: orders, namespace: shop}, spec: {template: {spec: {containers: [{name: app, image: orders}]}}}}
  - {set: {spec: {targetRef: {kind: StatefulSet}}}, files: [*orders], finds: warn spec.targetRef.name missing-reference}
  - {set: {spec: {targetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout}}}, cluster: [*orders]}
  - {set: {spec: {targetRef: {kind: deployment}}}, finds: deny spec.targetRef.kind operator-refuses-value}
  - {set: {spec: {resourcePolicy: {containerPolicies: [{containerName: app}, {containerName: istio-proxy}, {containerName: logs, mode: "Off"}]}}}, files: [*orders]}
  - {set: {spec: {resourcePolicy: {containerPolicies: [{containerName: orders}]}}}, files: [*orders], finds: "warn spec.resourcePolicy.containerPolicies[0].containerName reference-mismatch"}
  - {set: {spec: {resourcePolicy: {containerPolicies: [{containerName: app, maxAllowed: {memory: 512m}}]}}}, finds: "warn spec.resourcePolicy.containerPolicies[0].maxAllowed.memory operator-refuses-value"}
  - {set: {spec: {resourcePolicy: {containerPolicies: [{containerName: "app-*"}]}}}, finds: "warn spec.resourcePolicy.containerPolicies[0].containerName operator-refuses-value"}
  - set: {}
    files:
    - &horizontal
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: by-load, namespace: shop}
      spec: {scaleTargetRef: {kind: Deployment, name: orders}, metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]}
    finds: warn spec.targetRef.name reference-mismatch
  - {set: {spec: {updatePolicy: {updateMode: "Off"}}}, files: [*horizontal]}
  - {set: {spec: {resourcePolicy: {containerPolicies: [{containerName: "*", controlledResources: [memory]}]}}}, files: [*horizontal]}
