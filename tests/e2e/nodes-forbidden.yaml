- type: Exchange
  request: |
    !KubernetesGetResource
    api_version: v1
    kind: Node
    name: cr-preflight-access-check
    namespace: cr-preflight-access-check
    disable_cache: true
    field_masks:
    - spec.taints
    - status.allocatable
    - status.nodeInfo.architecture
    - status.nodeInfo.kubeletVersion
  response:
    type: Error
    message: >-
      ApiError: nodes "cr-preflight-access-check" is forbidden:
      User "system:serviceaccount:kubewarden:policy-server" cannot get resource "nodes"
- type: Exchange
  request: |
    !KubernetesCanI
    request:
      user: system:serviceaccount:kubewarden:policy-server
      groups: ["system:authenticated", "system:serviceaccounts", "system:serviceaccounts:kubewarden"]
      resource_attributes: {group: "", resource: nodes, verb: list}
    disable_cache: false
  response:
    type: Success
    payload: '{"allowed": false}'
