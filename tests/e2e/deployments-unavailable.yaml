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
    type: Error
    message: "error finding resource apps/v1 / Deployment: the server is currently unable to handle the request"
