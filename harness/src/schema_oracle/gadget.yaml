# A made-up kind with the keywords that published CRDs seldom use, and sound objects of it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Gadget, plural: gadgets}
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
      scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        x-kubernetes-validations:
        - {rule: "!self.metadata.name.startsWith('db-')"}
        properties:
          metadata:
            type: object
            properties: {name: {type: string, maxLength: 60}}
          status:
            type: object
            required: [replicas]
            properties: {replicas: {type: integer}}
          spec:
            type: object
            required: [mode]
            x-kubernetes-validations:
            - {rule: "!has(self.replicas) || self.replicas <= self.max__dash__replicas", fieldPath: .replicas}
            - {rule: "self.?limits.memory.optMap(m, m != '1GB').orValue(true)"}
            - {rule: "!has(oldSelf.zones) || has(self.zones)", messageExpression: "'zones stay in mode ' + self.mode"}
            - {rule: "!has(self.source) || self.source.__namespace__ != 'a'"}
            properties:
              mode: {type: string, enum: [Fast, Safe], default: Safe}
              replicas: {type: integer, format: int32}
              max-replicas: {type: integer, default: 5, minimum: 1, maximum: 100, exclusiveMaximum: true}
              size:
                type: integer
                multipleOf: 2
                x-kubernetes-validations:
                - {rule: "oldSelf.hasValue() ? self >= oldSelf.value() : self > 0", optionalOldSelf: true}
              ratio: {type: number, multipleOf: 0.25, minimum: 0, exclusiveMinimum: true}
              level: {type: string, nullable: true, enum: [low, high]}
              note: {type: string, nullable: true, default: nil, minLength: 2, maxLength: 3}
              port:
                x-kubernetes-int-or-string: true
                x-kubernetes-validations:
                - {rule: "type(self) == string ? self.endsWith('%') : self > 0"}
              limits:
                type: object
                minProperties: 1
                maxProperties: 2
                properties: {memory: &short {type: string, maxLength: 64}, cpu: *short, disk: *short}
              source:
                type: object
                properties: {git: *short, image: *short, namespace: *short, tag: *short}
                oneOf: [{required: [git]}, {required: [image]}]
                not: {required: [git, tag]}
              address:
                type: string
                anyOf: [{format: ipv4}, {format: ipv6}]
                allOf: [{minLength: 3}, {pattern: '^[\w-.:]+$'}]
              zones:
                type: array
                minItems: 1
                maxItems: 3
                items: *short
                x-kubernetes-list-type: set
                x-kubernetes-validations: [{rule: self == oldSelf}]
              ports:
                type: array
                maxItems: 8
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [number, protocol]
                items:
                  type: object
                  required: [number]
                  properties:
                    number: {type: integer, minimum: 1}
                    protocol: {type: string, default: TCP, maxLength: 4}
                    name: {type: string, maxLength: 15, x-kubernetes-validations: [{rule: self == oldSelf}]}
              weights: {type: array, items: {type: integer, default: 1}}
              tuning:
                type: object
                default: {}
                properties: {threads: {type: integer, default: 4}}
              byName: {type: object, additionalProperties: {type: string, pattern: '^\d+$'}}
              anything: {type: object, additionalProperties: true}
              free: {x-kubernetes-preserve-unknown-fields: true}
              partly:
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties: {known: {type: object, properties: {a: *short}}}
              rows: {type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: object}}
              manifest: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
              formats:
                type: object
                properties:
                  byte: {type: string, format: byte}
                  cidr: {type: string, format: cidr}
                  date: {type: string, format: date}
                  time: {type: string, format: date-time}
                  duration: {type: string, format: duration}
                  email: {type: string, format: email}
                  hostname: {type: string, format: hostname}
                  mac: {type: string, format: mac}
                  uri: {type: string, format: uri}
                  uuid: {type: string, format: uuid4}
                  other: {type: string, format: phone}
              library:
                type: object
                properties:
                  url: {<<: *short, x-kubernetes-validations: [{rule: "url(self).getHostname() != '' && url(self).getPort() == ''"}]}
                  ip: {<<: *short, x-kubernetes-validations: [{rule: "isIP(self) ? ip(self).family() == 4 : isCIDR(self)"}]}
                  wait: {<<: *short, x-kubernetes-validations: [{rule: "duration(self) >= duration('1s')"}]}
                  amount: {<<: *short, x-kubernetes-validations: [{rule: "!isQuantity(self) || quantity(self).isInteger()"}]}
                  label: {<<: *short, x-kubernetes-validations: [{rule: "!format.dns1123Label().validate(self).hasValue()"}]}
                  count: {<<: *short, x-kubernetes-validations: [{rule: "int(self.split('.')[0]) >= 0"}]}
                  word: {<<: *short, x-kubernetes-validations: [{rule: "size(self) <= 2 || self.lowerAscii().indexOf('a') > 0"}]}
---
apiVersion: example.com/v1
kind: Gadget
metadata: {name: shapes}
spec:
  mode: Fast
  replicas: 3
  size: 4
  ratio: 0.5
  level: low
  note: ok
  port: 80
  limits: {memory: 1Gi}
  source: {git: repo, namespace: team}
  address: 192.0.2.1
  zones: [a, b]
  ports: [{number: 80, name: http}, {number: 53, protocol: UDP}]
  weights: [1, 2]
  byName: {a: "1"}
status: {replicas: 1}
---
apiVersion: example.com/v1
kind: Gadget
metadata: {name: open}
spec:
  anything: {a: 1, b: [x]}
  free: {a: {b: 1}}
  partly: {known: {a: x}, other: {b: 1}}
  rows: [{a: 1}]
  manifest:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: inner, namespace: team, labels: {app: a}}
    data: {a: b}
---
apiVersion: example.com/v1
kind: Gadget
metadata: {name: texts}
spec:
  formats:
    byte: YQ==
    cidr: 192.0.2.0/24
    date: "2026-01-31"
    time: "2026-01-31T12:00:00Z"
    duration: 1h
    email: a@example.com
    hostname: db.example.com
    mac: "00:00:5e:00:53:01"
    uri: https://example.com/a
    uuid: 123e4567-e89b-42d3-a456-426614174000
    other: x
  library: {url: "https://example.com/a", ip: 192.0.2.1, wait: 5s, amount: 1Gi, label: db, count: "1.2", word: bar}
