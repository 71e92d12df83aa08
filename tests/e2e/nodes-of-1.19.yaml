- type: Exchange
  request: |
    !KubernetesListResourceAll
    api_version: v1
    kind: Node
    label_selector: null
    field_selector: null
    field_masks:
    - spec.taints
    - status.allocatable
    - status.nodeInfo.architecture
    - status.nodeInfo.kubeletVersion
  response:
    type: Success
    payload: |
      {"apiVersion": "v1", "kind": "NodeList", "metadata": {}, "items": [{
        "metadata": {"name": "control-plane-0", "labels": {"node-role.kubernetes.io/master": ""}},
        "status": {"nodeInfo": {"architecture": "amd64", "kubeletVersion": "v1.19.16"}}
      }]}
