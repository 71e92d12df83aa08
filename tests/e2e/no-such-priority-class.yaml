- type: Exchange
  request: |
    !KubernetesGetResource
    api_version: scheduling.k8s.io/v1
    kind: PriorityClass
    name: urgent
    namespace: null
    disable_cache: false
    field_masks:
    - metadata
  response:
    type: Error
    message: Cannot find scheduling.k8s.io/v1/PriorityClass named 'urgent' inside of namespace 'None'
