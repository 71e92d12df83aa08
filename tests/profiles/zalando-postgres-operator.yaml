- good:
    apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {name: shop-db, namespace: shop}
    spec:
      teamId: shop
      numberOfInstances: 2
      postgresql: {version: "17"}
      volume: {size: 10Gi}
      users: {clerk: []}
      databases: {orders: clerk}
  edits:
  - {set: {spec: {databases: {old-orders: clerk}}}, finds: deny spec.databases.old-orders operator-refuses-value}
  - {set: {spec: {databases: {old-orders: clerk}, clone: {cluster: shop-old}}}}
  - {set: {spec: {preparedDatabases: {stock: {schemas: {"2024": {}}}}}}, finds: deny spec.preparedDatabases.stock.schemas.2024 operator-refuses-value}
  - {set: {spec: {databases: {Old_Orders2: clerk}, users: {billing.read-only_1: []}}}}
  - {set: {spec: {preparedDatabases: {old-stock: {}}}}, finds: warn spec.preparedDatabases.old-stock operator-refuses-value}
  - {set: {spec: {clone: {cluster: 1-shop}}}, finds: deny spec.clone.cluster invalid-name}
  - set: {spec: {additionalVolumes: [&scratch {name: tmp, mountPath: /tmp, volumeSource: {emptyDir: {}}}, *scratch]}}
    finds: ["warn spec.additionalVolumes[1].name operator-refuses-value", "warn spec.additionalVolumes[1].mountPath operator-refuses-value"]
  - {set: {spec: {sidecars: [{name: stats, image: "stats:2"}, {name: stats, image: "stats:1"}]}}, finds: "warn spec.sidecars[1].name invalid-container"}
  - {set: {spec: {users: {Clerk: []}}}, finds: deny spec.users.Clerk operator-refuses-value}
  - {set: {spec: {users: {admin: []}}}, finds: warn spec.users.admin operator-refuses-value}
  - {set: {spec: {databases: {orders: postgres}}}, finds: warn spec.databases.orders operator-refuses-value}
  - {set: {spec: {databases: {postgres: postgres}}}}
  - {set: {spec: {databases: {orders: nobody}}}, finds: warn spec.databases.orders operator-refuses-value}
  - {set: {spec: {connectionPooler: {user: pool-user}}}, finds: deny spec.connectionPooler.user operator-refuses-value}
  - {set: {spec: {patroni: {pg_hba: [host all all all md5, host replication standby all md5]}}}, finds: "warn spec.patroni.pg_hba[0] operator-requires-field"}
  - {set: {spec: {patroni: {pg_hba: [local all all trust]}}}, finds: "warn spec.patroni.pg_hba[0] operator-requires-field"}
  - {set: {spec: {patroni: {pg_hba: [local all all trust, host replication standby all md5]}}}}
  - {set: {spec: {enableMasterLoadBalancer: true}}, finds: warn spec.allowedSourceRanges operator-requires-field}
  - {set: {spec: {sidecars: [{name: stats, image: "stats:1", volumeMounts: [{name: data, mountPath: /x}]}]}}, finds: "warn spec.sidecars[0].volumeMounts ignored-field"}
  - {set: {spec: {resources: {requests: {memory: 2Gi}, limits: {memory: "0"}}}}}
  - {stored: {}, set: {spec: {volume: {size: 5Gi}}}, finds: warn spec.volume.size grow-only-field}
  - set: {}
    cluster: [{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}]
    finds: warn metadata.namespace pod-security-refuses
  - set: {spec: {env: [{name: TZ, value: UTC}], envFrom: [{secretRef: {name: s}}], sidecars: [{name: stats, image: "stats:1", command: [run]}]}}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: operator, namespace: ops}, spec: {selector: {matchLabels: {app: op}}, template: {metadata: {labels: {app: op}}, spec: {containers: [{name: op, image: "registry.example.com/acid/postgres-operator:v1.7.1"}]}}}}]
    finds: [deny spec.env field-newer-than-operator, deny spec.envFrom field-newer-than-operator, "deny spec.sidecars[0].command field-newer-than-operator"]
  - {set: {spec: {tls: {secretName: certificate}}}, cluster: &secrets [{kind: Secret, metadata: {name: certificate, namespace: shop}}]}
  - {set: {spec: {tls: {secretName: server}}}, cluster: *secrets, finds: warn spec.tls.secretName missing-reference}
  - {set: {spec: {envFrom: [{secretRef: {name: clerk.shop-db.credentials.postgresql.acid.zalan.do}}]}}, cluster: *secrets}
  - {set: {spec: {users: {night_shift: []}, envFrom: [{secretRef: {name: night-shift.shop-db.credentials.postgresql.acid.zalan.do}}]}}, cluster: *secrets}
  - {set: {spec: {clone: {cluster: shop-old}}}, cluster: [{kind: Service, metadata: {name: web, namespace: shop}}], finds: warn spec.clone.cluster missing-reference}
- good: {apiVersion: apps/v1, kind: Deployment, metadata: {name: operator, namespace: ops}, spec: {selector: {matchLabels: {app: op}}, template: {metadata: {labels: {app: op}}, spec: {containers: [{name: op, image: "registry.example.com/zalando/postgres-operator:v1.14.0", args: [-kubeqps=20]}]}}}}
  edits:
  - set: {spec: {template: {spec: {containers: [{name: op, image: "registry.example.com/zalando/postgres-operator:v1.13.0", args: [-kubeqps=20]}]}}}}
    finds: "deny spec.template.spec.containers[0].args[0] operator-argument"
  - set: {spec: {template: {spec: {containers: [{name: op, image: "registry.example.com/acid/postgres-operator:v1.5.0"}]}}}}
    cluster: [{apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.22.3}}}]
    finds: "deny spec.template.spec.containers[0].image operator-kubernetes-version"
