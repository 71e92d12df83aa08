apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          status: &open {type: object, x-kubernetes-preserve-unknown-fields: true}
          spec:
            type: object
            properties:
              colour: &text {type: string}
              portName: *text
              legacy: *text
              shade: *text
              disk: *text
              room: *text
              wing: *text
              tail: *text
              replicas: &number {type: integer}
              depth: *number
              heat: *number
              speed: *number
              voltage: *number
              weight: *number
              height: {type: integer, maximum: 9}
              resources: *open
              helper: {type: object, properties: {resources: *open}}
