bad:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec: {replica: 2}
good:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: demo}
  spec: {replicas: 2}
cluster:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget, plural: widgets}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, properties: {replicas: {type: integer}}}
