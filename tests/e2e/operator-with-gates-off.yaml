- type: Exchange
  request: |
    !KubernetesGetResource
    api_version: apps/v1
    kind: Deployment
    name: cr-preflight-access-check
    namespace: cr-preflight-access-check
    disable_cache: true
    field_masks:
    - spec.template.metadata.annotations
    - spec.template.spec.containers.args
    - spec.template.spec.containers.command
    - spec.template.spec.containers.env
    - spec.template.spec.containers.envFrom
    - spec.template.spec.containers.image
    - spec.template.spec.containers.name
  response:
    type: Error
    message: >-
      ApiError: deployments "cr-preflight-access-check" is forbidden:
      User "system:serviceaccount:kubewarden:policy-server" cannot get resource "deployments"
- type: Exchange
  request: |
    !KubernetesCanI
    request:
      user: system:serviceaccount:kubewarden:policy-server
      groups: ["system:authenticated", "system:serviceaccounts", "system:serviceaccounts:kubewarden"]
      resource_attributes: {group: "apps", resource: deployments, verb: list}
    disable_cache: false
  response:
    type: Success
    payload: '{"allowed": true}'
- type: Exchange
  request: |
    !KubernetesCanI
    request:
      user: system:serviceaccount:kubewarden:policy-server
      groups: ["system:authenticated", "system:serviceaccounts", "system:serviceaccounts:kubewarden"]
      resource_attributes: {group: "apps", resource: deployments, verb: watch}
    disable_cache: false
  response:
    type: Success
    payload: '{"allowed": true}'
- type: Exchange
  request: |
    !KubernetesListResourceAll
    api_version: apps/v1
    kind: Deployment
    label_selector: null
    field_selector: null
    field_masks:
    - spec.template.metadata.annotations
    - spec.template.spec.containers.args
    - spec.template.spec.containers.command
    - spec.template.spec.containers.env
    - spec.template.spec.containers.envFrom
    - spec.template.spec.containers.image
    - spec.template.spec.containers.name
  response:
    type: Success
    payload: |
      {"apiVersion": "apps/v1", "kind": "DeploymentList", "metadata": {}, "items": [{
        "metadata": {"name": "cockroach-operator-manager", "namespace": "cockroach-operator-system"},
        "spec": {"template": {"spec": {"containers": [
          {"name": "cockroach-operator", "image": "cockroachdb/cockroach-operator:v2.8.0", "args": ["-zap-log-level", "info"]}
        ]}}}
      }]}
