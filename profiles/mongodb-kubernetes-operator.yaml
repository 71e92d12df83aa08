name: mongodb-kubernetes-operator
title: MongoDB Community Operator
upstream: {repo: mongodb/mongodb-kubernetes-operator, tag: v0.13.0}
kinds:
- group: mongodbcommunity.mongodb.com
  kind: MongoDBCommunity
  versions: [v1]
  plural: mongodbcommunity
  source: controllers/construct/mongodbstatefulset.go, pkg/util/merge/merge.go
  leaveAlone: [spec.additionalMongodConfig, spec.additionalConnectionStringConfig, spec.automationConfig]
  implied:
  - {path: ["spec.statefulSet.spec.template.spec.containers[name=mongod]", "spec.statefulSet.spec.template.spec.containers[name=mongodb-agent]"], source: pkg/util/merge/merge.go}
  sites:
  - path: spec.statefulSet.spec.template
    type: podTemplate
    whole: [affinity, tolerations]
    defaults: never
    withheld: a written limits or requests map replaces the operator's whole map
    supplies:
      volumes: [data-volume, logs-volume, healthstatus, automation-config, hooks, agent-scripts, tmp, tls-ca, tls-secret,
        prom-tls-secret, agent-certs-pem, "<metadata.name>-keyfile",
        "<spec.statefulSet.spec.volumeClaimTemplates[].metadata.name>"]
      containers: [mongod, mongodb-agent]
      initContainers: [mongod-posthook, mongodb-agent-readinessprobe]
  # The operator keeps one constraint for each key, so of several the faulty one may never reach a pod.
  - path: spec.statefulSet.spec.template.spec.topologySpreadConstraints
    type: topologySpreadConstraints
    complete: true
    soften: [invalid-topology-spread]
    when: [{path: "spec.statefulSet.spec.template.spec.topologySpreadConstraints[1]"}]
  - {path: spec.statefulSet.spec.template.spec.topologySpreadConstraints, type: topologySpreadConstraints, complete: true}
  - path: spec.statefulSet.spec.volumeClaimTemplates[]
    type: claim
    when: [{path: .metadata.name, is: [data-volume, logs-volume]}]
  - {path: "spec.statefulSet.spec.volumeClaimTemplates[]", type: claim, complete: true}
  - {path: spec.statefulSet.spec.selector, type: labelSelector}
  - {path: spec.statefulSet.metadata.labels, type: labels}
  - {path: spec.statefulSet.metadata.annotations, type: annotations}
  pods:
  - spec: spec.statefulSet.spec.template.spec
    replicas: spec.members
    defaultServiceAccount: mongodb-database
    otherServiceAccounts: [mongodb-kubernetes-appdb]
    unless: [{path: spec.statefulSet.spec.serviceName}]
    labels: {app: <metadata.name>-svc}
    labelsFrom: spec.statefulSet.spec.template.metadata.labels
    labelsClosed: true
  - spec: spec.statefulSet.spec.template.spec
    replicas: spec.members
    defaultServiceAccount: mongodb-database
    otherServiceAccounts: [mongodb-kubernetes-appdb]
    when: [{path: spec.statefulSet.spec.serviceName}]
    labels: {app: <spec.statefulSet.spec.serviceName>}
    labelsFrom: spec.statefulSet.spec.template.metadata.labels
    labelsClosed: true
  claims:
  - at: spec
    size: spec.statefulSet.spec.volumeClaimTemplates[metadata.name=data-volume].spec.resources.requests.storage
    class: spec.statefulSet.spec.volumeClaimTemplates[metadata.name=data-volume].spec.storageClassName
    unless: [{path: "spec.statefulSet.spec.volumeClaimTemplates[metadata.name=data-volume].spec.selector"}]
  - at: spec
    size: spec.statefulSet.spec.volumeClaimTemplates[metadata.name=logs-volume].spec.resources.requests.storage
    class: spec.statefulSet.spec.volumeClaimTemplates[metadata.name=logs-volume].spec.storageClassName
    unless: [{path: "spec.statefulSet.spec.volumeClaimTemplates[metadata.name=logs-volume].spec.selector"}]
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {maxLength: 52, mayFitUpTo: 54, format: dnsLabel}}
    why: it names a StatefulSet and a volume
    source: controllers/construct/mongodbstatefulset.go
  - id: name-fits-with-arbiters
    path: metadata.name
    check: {name: {template: "<metadata.name>-arb", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: spec.arbiters, above: 0}]
    releases: ">=0.7.3"
    why: the arbiters' StatefulSet is NAME-arb
    source: api/v1/mongodbcommunity_types.go
  - id: name-fits-without-service-name
    path: metadata.name
    check: {name: {template: "<metadata.name>-svc", format: serviceName}}
    unless: [{path: spec.statefulSet.spec.serviceName}]
    why: the Service is NAME-svc
    source: api/v1/mongodbcommunity_types.go
  - id: service-name-fits
    path: spec.statefulSet.spec.serviceName
    check: {name: {format: serviceName}}
    why: the operator makes a Service of this name
    source: controllers/replica_set_controller.go
  - id: version-required
    path: spec.version
    check: required
    unless: [{path: spec.featureCompatibilityVersion}]
    why: the operator has no default, and derives the feature compatibility version from it
    source: pkg/automationconfig/automation_config_builder.go
  - id: version-semver
    path: spec.version
    check: {format: semver}
    unless: [{path: spec.featureCompatibilityVersion}]
    why: the operator stops when it can't derive the feature compatibility version from it
    source: pkg/automationconfig/automation_config_builder.go
  - id: feature-compatibility-version-refused
    path: spec.featureCompatibilityVersion
    check: {noneOf: ["4.0.*", "4.2.*", "4.4.*", "5.0.*", "6.0.*", "7.0.*", "8.0.*", "8.2.*"]}
    releases: ">=0.7.9"
    why: the operator stops unless it has two parts
    fix: write MAJOR.MINOR, such as "7.0"
    source: pkg/automationconfig/automation_config_builder.go
  - id: members-minimum
    path: spec.members
    check: {atLeast: 1}
    default: 0
    releases: ">=0.7.0"
    why: the operator refuses a replica set with no member
    source: controllers/validation/validation.go
  - id: arbiters-maximum
    path: spec.arbiters
    check: {below: "<spec.members>"}
    when: [{path: spec.arbiters, above: 0}]
    why: the operator wants fewer arbiters than members
    source: controllers/validation/validation.go
  - id: replicas-allowed
    path: spec.statefulSet.spec.replicas
    check: {oneOf: ["<spec.members>"]}
    releases: ">=0.8.1"
    why: the operator stops if it differs from spec.members
    fix: remove it
    source: controllers/validation/validation.go
  - id: memory-maximum-without-limits
    at: &own
    - spec.statefulSet.spec.template.spec.containers[name=mongod]
    - spec.statefulSet.spec.template.spec.containers[name=mongodb-agent]
    path: .resources.requests.memory
    check: {atMost: 500M}
    unless: [{path: .resources.limits}]
    why: that is the operator's limit for a container with no limits of its own
    fix: set limits too, or lower the request
    source: pkg/kube/resourcerequirements/resource_requirements.go, pkg/util/merge/merge.go
  - id: memory-minimum-without-requests
    at: *own
    path: .resources.limits.memory
    check: {atLeast: 400M}
    unless: [{path: .resources.requests}]
    why: that is the operator's request for a container with no requests of its own
    fix: set requests too, or raise the limit
    source: pkg/kube/resourcerequirements/resource_requirements.go, pkg/util/merge/merge.go
  - id: cpu-maximum-without-limits
    at: *own
    path: .resources.requests.cpu
    check: {atMost: 1}
    unless: [{path: .resources.limits}]
    why: that is the operator's limit for a container with no limits of its own
    fix: set limits too, or lower the request
    source: pkg/kube/resourcerequirements/resource_requirements.go, pkg/util/merge/merge.go
  - id: cpu-minimum-without-requests
    at: *own
    path: .resources.limits.cpu
    check: {atLeast: 500m}
    unless: [{path: .resources.requests}]
    why: that is the operator's request for a container with no requests of its own
    fix: set requests too, or raise the limit
    source: pkg/kube/resourcerequirements/resource_requirements.go, pkg/util/merge/merge.go
  - id: memory-maximum-without-limits-2
    at: &ownInit
    - spec.statefulSet.spec.template.spec.initContainers[name=mongod-posthook]
    - spec.statefulSet.spec.template.spec.initContainers[name=mongodb-agent-readinessprobe]
    path: .resources.requests.memory
    check: {atMost: 500M}
    unless: [{path: .resources.limits}]
    releases: ">=0.10.0"
    why: that is the operator's limit for a container with no limits of its own
    fix: set limits too, or lower the request
    source: pkg/kube/resourcerequirements/resource_requirements.go, pkg/util/merge/merge.go
  - id: memory-minimum-without-requests-2
    at: *ownInit
    path: .resources.limits.memory
    check: {atLeast: 400M}
    unless: [{path: .resources.requests}]
    releases: ">=0.10.0"
    why: that is the operator's request for a container with no requests of its own
    fix: set requests too, or raise the limit
    source: pkg/kube/resourcerequirements/resource_requirements.go, pkg/util/merge/merge.go
  - id: cpu-maximum-without-limits-2
    at: *ownInit
    path: .resources.requests.cpu
    check: {atMost: 1}
    unless: [{path: .resources.limits}]
    releases: ">=0.10.0"
    why: that is the operator's limit for a container with no limits of its own
    fix: set limits too, or lower the request
    source: pkg/kube/resourcerequirements/resource_requirements.go, pkg/util/merge/merge.go
  - id: cpu-minimum-without-requests-2
    at: *ownInit
    path: .resources.limits.cpu
    check: {atLeast: 500m}
    unless: [{path: .resources.requests}]
    releases: ">=0.10.0"
    why: that is the operator's request for a container with no requests of its own
    fix: set requests too, or raise the limit
    source: pkg/kube/resourcerequirements/resource_requirements.go, pkg/util/merge/merge.go
  - id: volume-mounts-name-allowed-with-data
    at:
    - spec.statefulSet.spec.template.spec.containers[name=mongod].volumeMounts[]
    - spec.statefulSet.spec.template.spec.containers[name=mongodb-agent].volumeMounts[]
    path: .name
    check: {oneOf: [data-volume]}
    when: [{path: .mountPath, is: [/data]}]
    unless:
    - {path: "spec.additionalMongodConfig[storage.dbPath]"}
    - {path: spec.additionalMongodConfig.storage.dbPath}
    why: the operator mounts its own claim at /data, and a path takes one mount
    fix: remove the mount, and name the claim template data-volume
    source: controllers/construct/mongodbstatefulset.go, pkg/util/merge/merge.go
  - id: volume-mounts-name-allowed-with-mount-path
    at:
    - spec.statefulSet.spec.template.spec.containers[name=mongod].volumeMounts[]
    - spec.statefulSet.spec.template.spec.containers[name=mongodb-agent].volumeMounts[]
    path: .name
    check: {oneOf: [logs-volume]}
    when: [{path: .mountPath, is: [/var/log/mongodb-mms-automation]}]
    why: the operator mounts its own claim at this path, and a path takes one mount
    fix: remove the mount, and name the claim template logs-volume
    source: controllers/construct/mongodbstatefulset.go, pkg/util/merge/merge.go
  - id: volume-claim-templates-name-used
    path: spec.statefulSet.spec.volumeClaimTemplates[].metadata.name
    check: {usedBy: [data-volume, logs-volume, "<spec.statefulSet.spec.template.spec.(containers|initContainers)[].(volumeMounts|volumeDevices)[].name>"]}
    severity: warn
    why: the database is on the claims named data-volume and logs-volume
    fix: use one of those names, or mount it
    source: controllers/construct/mongodbstatefulset.go
  - id: volume-claim-templates-name-required
    path: spec.statefulSet.spec.volumeClaimTemplates[].metadata.name
    check: required
    why: the operator merges claim templates by name
    fix: name it data-volume or logs-volume
    source: pkg/util/merge/merge_statefulset.go
  - id: volumes-name-refused
    path: spec.statefulSet.spec.template.spec.volumes[].name
    check: {noneOf: [data-volume, logs-volume]}
    severity: warn
    why: the operator's claim template of that name takes this volume's place
    fix: describe the storage under volumeClaimTemplates
    source: pkg/util/merge/merge_statefulset.go
  - id: persistent-volume-claim-retention-policy-ignored
    path:
    - spec.statefulSet.spec.(persistentVolumeClaimRetentionPolicy|minReadySeconds|ordinals)
    - spec.statefulSet.spec.template.spec.(hostIPC|hostUsers|setHostnameAsFQDN)
    - spec.statefulSet.spec.template.spec.containers[name=mongod].envFrom
    - spec.statefulSet.spec.template.spec.containers[name=mongodb-agent].envFrom
    - spec.statefulSet.spec.volumeClaimTemplates[metadata.name=data-volume].spec.(volumeName|dataSourceRef)
    - spec.statefulSet.spec.volumeClaimTemplates[metadata.name=logs-volume].spec.(volumeName|dataSourceRef)
    check: ignored
    severity: warn
    why: the operator's merge leaves it out
    source: pkg/util/merge/merge_statefulset.go, pkg/util/merge/merge.go
  - id: seccomp-profile-ignored
    at: *own
    path: .securityContext.seccompProfile
    check: ignored
    unless: [{path: spec.statefulSet.spec.template.spec.securityContext.seccompProfile}]
    severity: warn
    releases: ">=0.7.6"
    why: the operator's merge leaves it out, unless MANAGED_SECURITY_CONTEXT is on
    fix: set it in the pod's securityContext
    source: pkg/util/merge/merge.go
  - id: containers-ignored
    path: spec.statefulSet.spec.(containers|initContainers|volumes|resources|affinity|tolerations|nodeSelector|securityContext|serviceAccountName|imagePullSecrets)
    check: ignored
    severity: warn
    why: a StatefulSet's spec has no such field
    fix: move it under template.spec, or for resources into a container there
    source: api/v1/mongodbcommunity_types.go
  - id: http-get-forbidden
    path: spec.statefulSet.spec.template.spec.containers[name=mongodb-agent].readinessProbe.(httpGet|tcpSocket)
    check: forbidden
    why: the operator's merge keeps its own exec handler, and a probe takes one
    fix: use exec
    source: pkg/util/merge/merge.go
  - id: access-modes-refused
    at: spec.statefulSet.spec.volumeClaimTemplates[]
    path: .spec.accessModes[]
    check: {noneOf: [ReadWriteOncePod]}
    when: [{path: .metadata.name, is: [data-volume, logs-volume]}]
    why: the operator's merge keeps its own ReadWriteOnce, and this mode must stand alone
    source: pkg/util/merge/merge_statefulset.go
  - id: topology-key-unique
    path: spec.statefulSet.spec.template.spec.topologySpreadConstraints[].topologyKey
    check: unique
    severity: warn
    why: the operator's merge keeps one constraint for each key
    source: pkg/util/merge/merge_podtemplate_spec.go
  - id: labels-ignored
    at: spec.statefulSet.spec.volumeClaimTemplates[]
    path: .metadata.(labels|annotations)
    check: ignored
    when: [{path: .metadata.name, is: [data-volume, logs-volume]}]
    severity: warn
    releases: "<0.8.1"
    onlyIfKnown: true
    why: the operator's merge leaves it out of its own claims
    source: pkg/util/merge/merge_statefulset.go@v0.8.0
  - id: app-allowed-without-app
    path: spec.statefulSet.spec.template.metadata.labels.app
    check: {oneOf: ["<metadata.name>-svc", "<spec.statefulSet.spec.serviceName>"]}
    unless: [{path: spec.statefulSet.spec.selector.matchLabels.app}]
    why: the StatefulSet selects its pods by the Service's name in this label
    fix: remove it, or use another key
    source: controllers/construct/mongodbstatefulset.go
  - id: app-allowed-with-app
    path: spec.statefulSet.spec.template.metadata.labels.app
    check: {oneOf: ["<metadata.name>-svc", "<spec.statefulSet.spec.serviceName>"]}
    when: [{path: spec.statefulSet.spec.selector.matchLabels.app}]
    severity: warn
    why: the operator's Service selects the pods by its own name in this label
    fix: remove it here and in the selector
    source: controllers/replica_set_controller.go
  - id: match-labels-allowed
    path: spec.statefulSet.spec.selector.matchLabels.*
    check: {oneOf: ["<metadata.name>-svc", "<spec.statefulSet.spec.serviceName>", "<spec.statefulSet.spec.template.metadata.labels.*>"]}
    why: a StatefulSet's selector must match its pods' labels
    fix: add the same label under template.metadata.labels
    source: pkg/util/merge/merge_statefulset.go
  - id: certificate-key-secret-ref-name-required
    path: spec.security.tls.certificateKeySecretRef.name
    check: required
    when: [{path: spec.security.tls.enabled, is: [true]}]
    why: TLS needs a certificate
    source: controllers/mongodb_tls.go
  - id: ca-certificate-secret-ref-required
    path: spec.security.tls.caCertificateSecretRef
    check: required
    when: [{path: spec.security.tls.enabled, is: [true]}]
    unless: [{path: spec.security.tls.caConfigMapRef}]
    why: TLS needs it or caConfigMapRef
    source: controllers/mongodb_tls.go
  # The operator compares with the last spec that worked, so a failed attempt at TLS can be undone.
  - id: tls-enabled-allowed
    path: spec.security.tls.enabled
    check: {oneOf: [true]}
    default: false
    when:
    - {path: "metadata.annotations[mongodb.com/v1.lastSuccessfulConfiguration]", is: ['*"tls":{"enabled":true,*']}
    why: the operator refuses to switch TLS off once it has worked
    fix: "keep it on, and set optional: true to let plain connections in"
    source: controllers/validation/validation.go
  - id: modes-refused-without-tls-enabled
    path: spec.security.authentication.modes[]
    check: {noneOf: [X509]}
    unless: [{path: spec.security.tls.enabled, is: [true]}]
    why: X.509 authentication needs TLS
    fix: enable spec.security.tls
    source: controllers/validation/validation.go
  - id: modes-unique
    path: spec.security.authentication.modes[]
    check: unique
    why: the operator refuses a repeated mode
    source: controllers/validation/validation.go
  - id: modes-refused-with-scram
    path: spec.security.authentication.modes[]
    check: {noneOf: [SCRAM-SHA-256]}
    when: [{path: "spec.security.authentication.modes[]", is: [SCRAM]}]
    why: it is the same as SCRAM, and the operator refuses a repeated mode
    fix: keep one of the two
    source: controllers/validation/validation.go
  - id: agent-mode-required
    path: spec.security.authentication.agentMode
    check: required
    when:
    - {path: "spec.security.authentication.modes[]", is: [X509]}
    - {path: "spec.security.authentication.modes[1]"}
    why: the operator can't choose between X509 and another mode
    source: controllers/validation/validation.go
  - id: agent-mode-allowed
    path: spec.security.authentication.agentMode
    check: {oneOf: ["<spec.security.authentication.modes[]>"]}
    when: [{path: spec.security.authentication.agentMode, is: [X509, SCRAM-SHA-1]}]
    why: the agent's mode must be among the modes
    source: controllers/validation/validation.go
  - id: password-secret-ref-name-required
    at: spec.users[]
    path:
    - .passwordSecretRef.name
    - .scramCredentialsSecretName
    check: required
    unless: [{path: .db, is: [$external]}]
    why: a user outside $external logs in with a password
    source: controllers/validation/validation.go, pkg/authentication/scram/scram.go
  - id: db-refused
    at: spec.users[]
    path: .db
    check: {noneOf: [$external]}
    unless: [{path: "spec.security.authentication.modes[]", is: [X509]}]
    releases: ">=0.8.3"
    why: such a user needs the X509 mode
    fix: add X509 to the authentication modes
    source: controllers/validation/validation.go
  - id: users-name-forbidden
    at: spec.users[]
    path: .name
    check: forbidden
    when: [{path: spec.security.authentication.modes}]
    unless: [{path: .db, is: [$external]}, {path: "spec.security.authentication.modes[]", is: ["SCRAM*"]}]
    why: a user outside $external needs a SCRAM mode
    fix: add SCRAM to the authentication modes, or set db to $external
    source: controllers/validation/validation.go
  - id: scram-credentials-secret-name-unique
    path: spec.users[].scramCredentialsSecretName
    check: unique
    # The operator does not read it for such a user.
    unless: [{path: "spec.users[db=$external].scramCredentialsSecretName"}]
    releases: ">=0.7.3"
    why: the operator refuses two users with one Secret
    source: controllers/validation/validation.go
  - id: users-name-fits
    at: spec.users[]
    path: .name
    check: {name: {template: "<metadata.name>-<.db?admin>-<.name>", format: subdomain}}
    unless: [{path: .connectionStringSecretName}]
    severity: warn
    releases: ">=0.6.1 <0.7.4"
    onlyIfKnown: true
    why: the Secret with the user's connection string is named NAME-DB-USER
    source: controllers/mongodb_users.go@v0.7.2
  - id: connection-string-secret-name-unique
    path: spec.users[].connectionStringSecretName
    check: unique
    why: the operator refuses two users with one Secret
    source: controllers/validation/validation.go
  - id: connection-string-secret-name-fits
    path: spec.users[].connectionStringSecretName
    check: {name: {format: subdomain}}
    why: the operator makes a Secret of this name
    source: controllers/mongodb_users.go
  # Warnings, since volumes are resized by making this edit and then recreating the StatefulSet.
  - id: requests-storage-immutable
    path:
    - spec.statefulSet.spec.volumeClaimTemplates[].spec.resources.requests.storage
    - spec.statefulSet.spec.volumeClaimTemplates[].spec.(storageClassName|selector)
    - spec.statefulSet.spec.(serviceName|podManagementPolicy|selector)
    check: immutable
    severity: warn
    why: the operator copies it into a part of the StatefulSet that can't change
    fix: restore it, or delete the StatefulSet with --cascade=orphan
    source: pkg/util/merge/merge_statefulset.go
  references:
  # Once the user exists, its password's Secret may be deleted.
  - {id: user-password, at: "spec.users[]", unless: [{path: .db, is: [$external]}, {path: status.phase, is: [Running]}], path: .passwordSecretRef.name, to: Secret,
    has: [{value: "<.passwordSecretRef.key?password>", is: key}], source: &users controllers/mongodb_users.go}
  - {id: metrics-password, at: spec.prometheus.passwordSecretRef, path: .name, to: Secret, has: [{value: "<.key?password>", is: key}], source: controllers/prometheus.go}
  - {id: certificate, when: &tls [{path: spec.security.tls.enabled, is: [true]}], path: spec.security.tls.certificateKeySecretRef.name, to: Secret, source: controllers/mongodb_tls.go}
  - &authority {id: ca-secret, when: *tls, path: spec.security.tls.caCertificateSecretRef.name, to: Secret, has: [{value: ca.crt, is: key}], source: controllers/mongodb_tls.go}
  - {<<: *authority, id: ca-config-map, unless: [{path: spec.security.tls.caCertificateSecretRef}], path: spec.security.tls.caConfigMapRef.name, to: ConfigMap}
  makes:
  - &connection
    id: connection-strings
    at: spec.users[]
    kind: Secret
    names: [<.connectionStringSecretName>, "<metadata.name>-<.db?admin>-<.name>"]
    namespaceFrom: .connectionStringSecretNamespace
    keys: [connectionString.standard, connectionString.standardSrv, username, password]
    source: *users
  # The operator rewrites what a Secret's name can't hold.
  - {<<: *connection, id: rewritten-connection-strings, when: [{path: .(db|name), matches: "[^-a-z0-9]"}], unless: [{path: .connectionStringSecretName}],
    names: [<metadata.name>-*], keys: null}
  - {id: secrets, kind: Secret, source: api/v1/mongodbcommunity_types.go, names: ["<spec.users[].scramCredentialsSecretName>-scram-credentials",
    <metadata.name>-agent-password, <metadata.name>-keyfile, <metadata.name>-config, <metadata.name>-ca-certificate, <metadata.name>-server-certificate-key]}
  - &service
    id: service
    unless: &renamed [{path: spec.statefulSet.spec.serviceName}]
    kind: Service
    names: [<metadata.name>-svc]
    ports: [mongodb, 27017, "<spec.additionalMongodConfig.net.port>", "<spec.additionalMongodConfig[net.port]>", prometheus, "<spec.prometheus.port?9216>"]
    labels: {app: <metadata.name>-svc}
    labelsClosed: true
    source: controllers/replica_set_controller.go
  - {<<: *service, id: named-service, when: *renamed, unless: [], names: [<spec.statefulSet.spec.serviceName>], labels: {app: <spec.statefulSet.spec.serviceName>}}
operator:
  newest: 0.13.0
  # The successor, whose releases start at 1.0.0, serves this kind with the same merge and checks.
  images: [mongodb-kubernetes-operator, mongodb/mongodb-kubernetes]
  source: config/manager/manager.yaml, mongodb/mongodb-kubernetes:public/mongodb-kubernetes.yaml@1.10.0
  watch:
    variables: [WATCH_NAMESPACE]
    whenUnset: unknown
    source: cmd/manager/main.go
