name: minio-operator
title: MinIO Operator
upstream: {repo: minio/operator, tag: v7.1.1}
retired: [labelled-services]
operator:
  newest: 7.1.1
  images: [minio/operator]
  containers: [minio-operator, operator]
  source: resources/base/deployment.yaml, helm/operator/templates/operator-deployment.yaml
  watch: {variables: [WATCHED_NAMESPACE], whenUnset: all, source: pkg/controller/controller.go}
  kubernetes:
  # No API is named as missing, since certificates can be supplied instead of requested.
  - {releases: ">=4.0.0 <4.1.0", max: "1.21", source: pkg/controller/cluster/csr.go@v4.0.11}
  - {releases: ">=4.1.0 <=4.2.3", min: "1.19", source: pkg/controller/cluster/csr.go@v4.1.0}
  - {releases: ">=5.0.0 <6.0.0", min: "1.21", source: README.md@v5.0.0}
  - {releases: ">=6.0.0 <7.0.0", min: "1.28", source: README.md@v6.0.0}
  - {releases: ">=7.0.0 <7.1.1", min: "1.29", source: README.md@v7.0.0}
  - {releases: ">=7.1.1", min: "1.30", source: README.md}
conditions:
  tls: {any: [{path: spec.requestAutoCert, default: true, is: [true]}, {path: spec.externalCertSecret}]}
kinds:
- group: minio.min.io
  kind: Tenant
  plural: tenants
  versions: [v2]
  source: pkg/resources/statefulsets/minio-statefulset.go, pkg/resources/statefulsets/kes-statefulset.go
  sites:
  - {path: "spec.pools[].resources", type: resources, complete: true, defaults: create, memorySettings: [spec.env]}
  - {path: [spec.kes.resources, spec.sideCars.resources], type: resources, complete: true, defaults: create}
  - {path: "spec.pools[].volumeClaimTemplate", type: claim, complete: true}
  - {path: spec.sideCars.volumeClaimTemplates, type: claims, complete: true}
  - {path: ["spec.pools[].affinity", spec.kes.affinity], type: affinity, complete: true}
  - {path: ["spec.pools[].tolerations", spec.kes.tolerations], type: tolerations, complete: true}
  - {path: ["spec.pools[].nodeSelector", spec.kes.nodeSelector], type: nodeSelector, complete: true}
  - {path: ["spec.pools[].topologySpreadConstraints", spec.kes.topologySpreadConstraints], type: topologySpreadConstraints, complete: true}
  - {path: ["spec.pools[].securityContext", spec.kes.securityContext], type: podSecurityContext, complete: true}
  - {path: ["spec.pools[].containerSecurityContext", spec.kes.containerSecurityContext], type: securityContext, complete: true}
  - {path: ["spec.pools[].labels", spec.(kes|poolsMetadata).labels, spec.serviceMetadata.(minioServiceLabels|consoleServiceLabels|kesServiceLabels)], type: labels}
  - {path: ["spec.pools[].annotations", spec.(kes|poolsMetadata).annotations, spec.serviceMetadata.(minioServiceAnnotations|consoleServiceAnnotations|kesServiceAnnotations)], type: annotations}
  - {path: spec.(liveness|readiness|startup), type: probe, complete: true}
  - {path: spec.lifecycle, type: lifecycle, complete: true}
  - {path: [spec.imagePullPolicy, spec.kes.imagePullPolicy], type: imagePullPolicy}
  # These go into a file, not into the pod.
  - {path: spec.env, type: env, soften: [invalid-env]}
  - {path: spec.additionalVolumes, type: volumes, complete: true, when: [{path: spec.additionalVolumeMounts}]}
  - {path: spec.sideCars.volumes, type: volumes, complete: true, when: [{path: spec.sideCars.containers}]}
  - path: spec.sideCars.containers
    type: containers
    complete: true
    supplies: &supplied
      volumes:
      - cfg-vol
      - configuration
      - <metadata.name>-tls
      - <spec.pools[].volumeClaimTemplate.metadata.name?>*
      - <spec.additionalVolumes[].name>
      - <spec.sideCars.volumes[].name>
      - <spec.sideCars.volumeClaimTemplates[].metadata.name>
  - {path: spec.initContainers, type: initContainers, complete: true, supplies: *supplied}
  # The mounts are dropped unless the two lists are of one length.
  - path: spec.additionalVolumeMounts
    type: volumeMounts
    complete: true
    supplies: *supplied
    when: [{path: spec.additionalVolumes}]
    unless: [{path: "spec.(additionalVolumes|additionalVolumeMounts)[1]"}]
  - {path: spec.additionalVolumeMounts, type: volumeMounts, complete: true, supplies: *supplied, soften: [volume-not-found]}
  pods:
  - at: spec.pools[]
    spec: .
    priorityClassName: spec.priorityClassName
    resources: .resources
    replicas: .servers
    labels: {v1.min.io/tenant: <metadata.name>, v1.min.io/pool: <.name>, v1.min.io/console: <metadata.name>-console}
    labelsFrom: [spec.poolsMetadata.labels, .labels]
  - at: spec.kes
    spec: .
    resources: .resources
    labels: {v1.min.io/kes: <metadata.name>-kes}
    labelsFrom: .labels
    replicas: .replicas
    defaultReplicas: 2
  constraints:
  - id: name-fits
    path: metadata.name
    check: {name: {template: "<metadata.name>-console", format: serviceName}}
    why: the console's Service is named after the tenant
    source: pkg/apis/minio.min.io/v2/names.go
  - id: name-fits-2
    path: metadata.name
    check: {name: {template: "<metadata.name>-<spec.pools[].name>", maxLength: 52, mayFitUpTo: 54}}
    why: each pool's StatefulSet is named TENANT-POOL
    source: pkg/apis/minio.min.io/v2/names.go
  - id: pools-name-fits
    path: spec.pools[].name
    check: {name: {format: dnsLabel}}
    why: it goes into the names of the pool's StatefulSet and pods
    source: pkg/apis/minio.min.io/v2/names.go
  - id: name-fits-with-kes
    path: metadata.name
    check: {name: {template: "<metadata.name>-kes", maxLength: 52, mayFitUpTo: 54}}
    when: [{path: spec.kes}]
    why: the StatefulSet of KES is named after the tenant
    source: pkg/apis/minio.min.io/v2/names.go
  - id: volume-claim-template-name-fits
    at: spec.pools[]
    path: .volumeClaimTemplate.metadata.name
    check: {name: {template: "<.volumeClaimTemplate.metadata.name>0", format: dnsLabel}}
    why: the pods' volumes are named after it
    source: pkg/resources/statefulsets/minio-statefulset.go
  - id: servers-minimum
    path: spec.pools[].(servers|volumesPerServer)
    check: {atLeast: 1}
    why: the operator refuses an empty pool
    source: pkg/apis/minio.min.io/v2/helper.go
  - id: volumes-per-server-minimum-with-servers
    at: spec.pools[]
    path: .volumesPerServer
    check: {atLeast: 2}
    when: [{path: .servers, is: [2, 3]}]
    why: the operator wants four drives or more in a pool of two or three servers
    source: pkg/apis/minio.min.io/v2/helper.go
  - id: volumes-per-server-minimum-with-servers-2
    at: spec.pools[]
    path: .volumesPerServer
    check: {atLeast: 4}
    when: [{path: .servers, is: [1]}]
    releases: "<4.4.24"
    onlyIfKnown: true
    why: this release wants four drives or more on a single server
    source: pkg/apis/minio.min.io/v2/helper.go@v4.4.23
  - id: volumes-per-server-minimum-with-servers-3
    at: spec.pools[]
    path: .volumesPerServer
    check: {atLeast: 2}
    when: [{path: .servers, is: [1]}, {path: "spec.pools[1]"}]
    severity: warn
    why: MinIO does not join a pool of one drive with another pool
    fix: make a new tenant whose pools each have several drives
    source: pkg/apis/minio.min.io/v2/helper.go, minio/minio:cmd/endpoint-ellipses.go@RELEASE.2025-04-08T15-41-24Z
  # Warnings, since the Secret in spec.configuration can override the variable.
  - id: minio-storage-class-standard-value-refused-with-servers
    at: spec.pools[]
    path: &parity spec.env[name=MINIO_STORAGE_CLASS_STANDARD].value
    check: {noneOf: ["EC:1*", "EC:2", "EC:3", "EC:4", "EC:5", "EC:6", "EC:7", "EC:8"]}
    when: [{path: .servers, is: [1]}, {path: .volumesPerServer, is: [1]}]
    severity: warn
    why: &half MinIO refuses a parity above half of a pool's drives
    fix: use EC:0, or more drives
    source: &parity-source minio/minio:internal/config/storageclass/storage-class.go@RELEASE.2025-04-08T15-41-24Z
  - id: minio-storage-class-standard-value-refused-with-servers-2
    at: spec.pools[]
    path: *parity
    check: {noneOf: ["EC:3", "EC:4", "EC:5", "EC:6", "EC:7", "EC:8"]}
    when: [{path: .(servers|volumesPerServer), is: [1]}, {path: .(servers|volumesPerServer), is: [2, 3, 4, 5]}]
    severity: warn
    why: *half
    fix: lower it, or use more drives
    source: *parity-source
  - id: external-cert-secret-type-allowed
    path: ["spec.(externalCertSecret|externalCaCertSecret|externalClientCertSecrets)[].type", spec.externalClientCertSecret.type, spec.kes.externalCertSecret.type]
    check: {oneOf: [kubernetes.io/tls, cert-manager.io/v1, cert-manager.io/v1alpha2, Opaque, opaque]}
    severity: warn
    why: with any other type the pods look for the keys public.crt and private.key in the Secret
    source: pkg/resources/statefulsets/minio-statefulset.go
  - id: external-cert-secret-required
    path: spec.kes.externalCertSecret
    check: required
    when: [{path: spec.kes}, {path: spec.externalClientCertSecret.name}]
    unless: [{path: spec.externalClientCertSecret.type, is: [kubernetes.io/tls, cert-manager.io/v1alpha2]}]
    releases: ">=4.2.10"
    why: with this type of externalClientCertSecret, the operator crashes without it
    fix: set it, or give externalClientCertSecret the type kubernetes.io/tls
    source: pkg/resources/statefulsets/minio-statefulset.go
  - id: container-security-context-pod-security
    at: spec.pools[]
    path: .containerSecurityContext
    check: {podSecurity: baseline}
    unless: [{path: .containerSecurityContext}]
    severity: warn
    why: the operator's default for it neither drops capabilities nor forbids privilege escalation
    source: pkg/resources/statefulsets/minio-statefulset.go
  - id: configuration-name-required
    path: spec.configuration.name
    check: required
    severity: warn
    releases: ">=6.0.0"
    why: the operator takes the root credentials from this Secret and starts nothing without it
    source: pkg/apis/minio.min.io/v2/helper.go
  - id: gcp-workload-identity-pool-required
    path: spec.kes.gcpWorkloadIdentityPool
    check: required
    when: [{path: spec.kes.gcpCredentialSecretName}]
    why: the operator refuses gcpCredentialSecretName without it
    source: pkg/apis/minio.min.io/v2/helper.go
  - id: gcp-credential-secret-name-required
    path: spec.kes.gcpCredentialSecretName
    check: required
    when: [{path: spec.kes.gcpWorkloadIdentityPool}]
    why: the operator refuses gcpWorkloadIdentityPool without it
    source: pkg/apis/minio.min.io/v2/helper.go
  - id: containers-name-refused
    path: ["spec.sideCars.containers[].name", "spec.initContainers[].name"]
    check: {noneOf: [minio, sidecar, validate-arguments]}
    releases: ">=5.0.0"
    why: these containers are added, not merged, and the pod has one of that name
    source: pkg/resources/statefulsets/minio-statefulset.go
  - id: value-from-ignored
    path: spec.env[].valueFrom
    check: ignored
    severity: warn
    releases: ">=6.0.0"
    why: the operator writes only literal values to MinIO's environment file
    fix: put the variable in the Secret that spec.configuration names
    source: pkg/configuration/tenant_configuration.go
  - id: volumes-ignored
    path: spec.sideCars.volumes
    check: ignored
    unless: [{path: spec.sideCars.containers}]
    severity: warn
    why: the operator adds these volumes only along with sideCars.containers
    fix: use additionalVolumes
    source: pkg/resources/statefulsets/minio-statefulset.go
  - id: volume-without-mount
    path: spec.additionalVolumes
    check: ignored
    unless: [{path: "spec.additionalVolumeMounts[]", count: {atLeast: "<#spec.additionalVolumes[]>"}}]
    severity: warn
    why: the operator drops additionalVolumes and additionalVolumeMounts unless they are equally long
    fix: give each volume exactly one mount
    source: pkg/resources/statefulsets/minio-statefulset.go
  - id: mount-without-volume
    path: spec.additionalVolumeMounts
    check: ignored
    unless: [{path: "spec.additionalVolumes[]", count: {atLeast: "<#spec.additionalVolumeMounts[]>"}}]
    severity: warn
    why: the operator drops additionalVolumes and additionalVolumeMounts unless they are equally long
    fix: give each volume exactly one mount
    source: pkg/resources/statefulsets/minio-statefulset.go
  - id: buckets-name-fits
    path: spec.buckets[].name
    check: {name: {maxLength: 63, format: subdomain}}
    severity: warn
    why: it must be an S3 bucket name, or the tenant never finishes starting
    source: pkg/apis/minio.min.io/v2/helper.go
  # In a tenant that the operator refused, or that is down, the change may be the repair.
  - id: volumes-per-server-immutable
    at: spec.pools[]
    path: .volumesPerServer
    check: immutableOnceSet
    unless: &stuck
    - {path: status.currentState, is: ["pool #*", "Can't modify server count*"]}
    - {path: status.healthStatus, is: [red]}
    why: the pods' mounts follow it, but the StatefulSet keeps its claim templates
    fix: restore it and add a pool
    source: pkg/resources/statefulsets/minio-statefulset.go, pkg/controller/main-controller.go
  - id: servers-immutable
    at: spec.pools[]
    path: .servers
    check: immutableOnceSet
    unless: *stuck
    why: the operator never resizes a pool
    fix: restore it and add a pool
    source: pkg/controller/main-controller.go
  - id: volume-claim-template-name-immutable
    at: spec.pools[]
    path: .volumeClaimTemplate.metadata.name
    check: immutable
    severity: warn
    why: the pods' mounts follow it, but the StatefulSet keeps its claim templates
    source: pkg/resources/statefulsets/minio-statefulset.go, pkg/controller/main-controller.go
  # A warning, since going back is the repair after an expansion that the class refuses.
  - id: requests-storage-grow-only
    at: spec.pools[]
    path: .volumeClaimTemplate.spec.resources.requests.storage
    check: growOnly
    severity: warn
    why: the operator only ever expands a pool's claims
    source: pkg/controller/pvc.go
  - id: requests-storage-immutable
    at: spec.pools[]
    path: .volumeClaimTemplate.spec.resources.requests.storage
    check: immutableOnceSet
    severity: warn
    releases: "<6.0.0"
    onlyIfKnown: true
    why: this release does not expand a pool's claims
    source: pkg/controller/main-controller.go@v5.0.15
  - id: storage-class-name-immutable
    at: spec.pools[]
    path: .volumeClaimTemplate.spec.(storageClassName|accessModes)
    check: immutable
    severity: warn
    why: the pool's StatefulSet keeps its claim templates until it is deleted
    source: pkg/controller/main-controller.go
  - id: sub-path-immutable
    path: spec.subPath
    check: immutable
    severity: warn
    why: MinIO would look for its data in another directory of each drive
    source: pkg/apis/minio.min.io/v2/helper.go
  references:
  - {id: configuration-secret, path: spec.configuration.name, to: Secret, has: [{value: config.env, is: key}], source: pkg/controller/tenants.go}
  - {id: user-secrets, unless: [{path: status.provisionedUsers, is: [true]}], path: "spec.users[].name", to: Secret, has: [{value: CONSOLE_ACCESS_KEY, is: key}],
    source: "pkg/controller/operator.go, pkg/apis/minio.min.io/v2/helper.go"}
  - {id: certificates, path: ["spec.(externalCertSecret|externalCaCertSecret|externalClientCertSecrets)[].name", spec.kes.(externalCertSecret|clientCertSecret).name], to: Secret,
    source: "pkg/resources/statefulsets/minio-statefulset.go, pkg/resources/statefulsets/kes-statefulset.go"}
  - {id: kes-secret, path: spec.kes.kesSecret.name, to: Secret, has: [{value: server-config.yaml, is: key}], source: pkg/resources/statefulsets/kes-statefulset.go}
  makes:
  # Older releases add these labels.
  - &service {id: service, when: [tls], kind: Service, names: [minio], ports: [https-minio, 443], labels: {v1.min.io/tenant: <metadata.name>, v1.min.io/console: <metadata.name>-console},
    labelsFrom: spec.serviceMetadata.(minioServiceLabels|consoleServiceLabels), labelsClosed: true, source: "pkg/resources/services/service.go, pkg/resources/services/service.go@v5.0.15"}
  - {<<: *service, id: plain-service, when: [], unless: [tls], ports: [http-minio, 80]}
  - {<<: *service, id: console, names: [<metadata.name>-console], ports: [https-console, 9443]}
  - {<<: *service, id: plain-console, when: [], unless: [tls], names: [<metadata.name>-console], ports: [http-console, 9090]}
  - {<<: *service, id: headless-service, when: [], names: [<metadata.name>-hl], ports: [http-minio, https-minio, 9000, sftp-minio, 8022]}
  - {id: kes-service, when: [{path: spec.kes}], kind: Service, names: [<metadata.name>-kes-hl-svc], ports: [http-kes, 7373], source: &names pkg/apis/minio.min.io/v2/names.go}
  - {id: secrets, kind: Secret, names: [<metadata.name>-tls, <metadata.name>-client-tls, <metadata.name>-kes-tls], source: *names}
  - {id: account, kind: ServiceAccount, names: [<metadata.name>-sa, <spec.serviceAccountName>], source: pkg/controller/service-account.go}
  - {id: pools, kind: StatefulSet, names: ["<metadata.name>-<spec.pools[].name>"], source: *names}
