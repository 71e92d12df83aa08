- good:
    apiVersion: jaegertracing.io/v1
    kind: Jaeger
    metadata: {name: traces, namespace: shop}
    spec:
      strategy: production
      storage: {type: elasticsearch, secretName: search, esIndexCleaner: {schedule: 55 23 * * *}}
      collector: {maxReplicas: 5, resources: {limits: {memory: 256Mi}}}
  edits:
  - {set: {spec: {strategy: proDuction, allInOne: {tolerations: [{key: a, operator: Sometimes}]}}}, finds: "warn spec.allInOne.tolerations[0].operator invalid-toleration"}
  - {set: {spec: {strategy: Production}}}
  - {set: {spec: {strategy: prod}}, finds: warn spec.strategy operator-refuses-value}
  - {set: {spec: {storage: {type: opensearch}}}, finds: warn spec.storage.type operator-refuses-value}
  - {set: {spec: {storage: null}}, finds: warn spec.storage.type operator-refuses-value}
  - {set: {spec: {collector: {resources: {requests: {memory: 1Gi}}}}}, finds: deny spec.collector.resources.requests.memory request-over-limit}
  - {set: {spec: {strategy: allInOne, collector: {resources: {requests: {memory: 1Gi}}}}}, finds: warn spec.collector.resources.requests.memory request-over-limit}
  - {set: {}, files: [{kind: Secret, metadata: {name: search, namespace: logs}}], finds: warn spec.storage.secretName missing-reference}
