- good:
    apiVersion: mongodbcommunity.mongodb.com/v1
    kind: MongoDBCommunity
    metadata: {name: notes, namespace: shop}
    spec:
      members: 3
      type: ReplicaSet
      version: 7.0.14
      security: {authentication: {modes: [SCRAM]}}
      users:
      - {name: app_user, db: admin, passwordSecretRef: {name: app}, scramCredentialsSecretName: app, roles: [{name: read, db: notes}]}
  edits:
  - {set: {spec: {version: "7.0"}}, finds: deny spec.version operator-refuses-value}
  - {set: {spec: {version: null}}, finds: deny spec.version operator-requires-field}
  - {set: {spec: {version: 7.0.14-ent}}}
  - {set: {spec: {featureCompatibilityVersion: 7.0.14}}, finds: deny spec.featureCompatibilityVersion operator-refuses-value}
  - {set: {spec: {featureCompatibilityVersion: "7.0"}}}
  - {set: {spec: {arbiters: 3}}, finds: deny spec.arbiters operator-refuses-value}
  - {set: {spec: {users: [{name: app, passwordSecretRef: {name: app}, roles: []}]}}, finds: "deny spec.users[0].scramCredentialsSecretName operator-requires-field"}
  - set: {spec: {users: [&app {name: app, passwordSecretRef: {name: app}, scramCredentialsSecretName: app}, {name: etl, passwordSecretRef: {name: etl}, scramCredentialsSecretName: app}]}}
    finds: "deny spec.users[1].scramCredentialsSecretName operator-refuses-value"
  - set:
      spec:
        security:
          authentication: {modes: [SCRAM, X509], agentMode: SCRAM}
          tls: {enabled: true, certificateKeySecretRef: {name: tls}, caConfigMapRef: {name: ca}}
        users: [*app, {name: CN=etl, db: $external, scramCredentialsSecretName: app}]
  - set: {spec: {statefulSet: {spec: {template: {spec: {topologySpreadConstraints: [&zones {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}, *zones]}}}}}}
    finds:
    - warn spec.statefulSet.spec.template.spec.topologySpreadConstraints[1].topologyKey invalid-topology-spread
    - warn spec.statefulSet.spec.template.spec.topologySpreadConstraints[1].topologyKey operator-refuses-value
  - {set: {spec: {statefulSet: {spec: {template: {spec: {containers: [{name: mongod, resources: {requests: {memory: 2Gi}}}]}}}}}}, finds: "deny spec.statefulSet.spec.template.spec.containers[0].resources.requests.memory operator-refuses-value"}
  - {set: {spec: {statefulSet: {spec: {template: {spec: {containers: [{name: mongod, securityContext: &seccomp {seccompProfile: {type: RuntimeDefault}}}]}}}}}}, finds: "warn spec.statefulSet.spec.template.spec.containers[0].securityContext.seccompProfile ignored-field"}
  - {set: {spec: {statefulSet: {spec: {template: {spec: {securityContext: *seccomp, containers: [{name: mongod, securityContext: *seccomp}]}}}}}}}
  - {set: {spec: {statefulSet: {spec: {nodeSelector: {disk: ssd}}}}}, finds: warn spec.statefulSet.spec.nodeSelector ignored-field}
  - {set: {spec: {statefulSet: {spec: {template: {spec: {containers: [{name: mongodb-agent, readinessProbe: {tcpSocket: {port: 27017}}}]}}}}}}, finds: "deny spec.statefulSet.spec.template.spec.containers[0].readinessProbe.tcpSocket operator-refuses-value"}
  - {set: {spec: {statefulSet: {spec: {template: {spec: {containers: [{name: mongodb-agent, readinessProbe: {failureThreshold: 60}}]}}}}}}}
  - {set: {spec: {statefulSet: {spec: {volumeClaimTemplates: [{metadata: {name: data-volume}, spec: {accessModes: [ReadWriteOncePod]}}]}}}}, finds: "deny spec.statefulSet.spec.volumeClaimTemplates[0].spec.accessModes[0] operator-refuses-value"}
  - {set: {spec: {statefulSet: {spec: {volumeClaimTemplates: [{metadata: {name: data-volume, labels: {team: shop}}}]}}}}}
  - set: {spec: {statefulSet: {spec: {volumeClaimTemplates: [{metadata: {name: data-volume, labels: {team: shop}}}]}}}}
    cluster:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: operator, namespace: shop}
      spec: {template: {spec: {containers: [{name: operator, image: "registry.example.com/mongodb/mongodb-kubernetes-operator:0.7.2"}]}}}
    finds: ["warn spec.users[0].name invalid-name", "warn spec.statefulSet.spec.volumeClaimTemplates[0].metadata.labels ignored-field"]
  - set: {}
    cluster:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: operator, namespace: operators}
      spec: {template: {spec: {containers: [{name: operator, image: "registry.example.com/mongodb/mongodb-kubernetes:1.10.0", env: [{name: WATCH_NAMESPACE, value: operators}]}]}}}
    finds: warn metadata.namespace namespace-not-watched
  - {set: {}, cluster: [{kind: Secret, metadata: {name: app, namespace: shop}, stringData: {password: x}}]}
  - {set: {}, cluster: &others [{kind: Secret, metadata: {name: other, namespace: shop}}], finds: "warn spec.users[0].passwordSecretRef.name missing-reference"}
  - {set: {status: {phase: Running}}, cluster: *others}
  - {set: {}, files: [{kind: Secret, metadata: {name: app, namespace: shop}, stringData: {pass: x}}], finds: "warn spec.users[0].passwordSecretRef.name reference-mismatch"}
