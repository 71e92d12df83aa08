name: minio-operator
title: MinIO Operator
upstream: {repo: minio/operator, tag: v7.1.1}
operator:
  newest: 7.1.1
  images: [minio/operator]
  containers: [minio-operator, operator]
  source: resources/base/deployment.yaml, helm/operator/templates/operator-deployment.yaml
  watch: {variables: [WATCHED_NAMESPACE], whenUnset: all, source: pkg/controller/controller.go}
  kubernetes:
  - {releases: ">=5.0.0 <6.0.0", min: "1.21", source: README.md@v5.0.0}
  - {releases: ">=6.0.0 <7.0.0", min: "1.28", source: README.md@v6.0.0}
  - {releases: ">=7.0.0 <7.1.1", min: "1.29", source: README.md@v7.0.0}
  - {releases: ">=7.1.1", min: "1.30", source: README.md}
kinds:
- group: minio.min.io
  kind: Tenant
  plural: tenants
  versions: [v2]
  source: pkg/resources/statefulsets/minio-statefulset.go, pkg/resources/statefulsets/kes-statefulset.go
  sites:
  - {path: ["spec.pools[].resources", spec.kes.resources, spec.sideCars.resources], type: resources, complete: true, defaults: create}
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
  - {path: [spec.additionalVolumes, spec.sideCars.volumes], type: volumes, complete: true}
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
  - {path: spec.additionalVolumeMounts, type: volumeMounts, complete: true, supplies: *supplied}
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
  - path: metadata.name
    check: {name: {template: "<metadata.name>-console", format: serviceName}}
    why: the console's Service is named after the tenant
    source: pkg/apis/minio.min.io/v2/names.go
  - path: metadata.name
    check: {name: {template: "<metadata.name>-<spec.pools[].name>", maxLength: 52}}
    why: each pool's StatefulSet is named TENANT-POOL
    source: pkg/apis/minio.min.io/v2/names.go
  - path: spec.pools[].name
    check: {name: {format: dnsLabel}}
    why: it goes into the names of the pool's StatefulSet and pods
    source: pkg/apis/minio.min.io/v2/names.go
  - path: metadata.name
    check: {name: {template: "<metadata.name>-kes", maxLength: 52}}
    when: [{path: spec.kes}]
    why: the StatefulSet of KES is named after the tenant
    source: pkg/apis/minio.min.io/v2/names.go
  - path: spec.pools[].name
    check: unique
    why: two pools of one name share one StatefulSet
    source: pkg/controller/main-controller.go
  - at: spec.pools[]
    path: .volumeClaimTemplate.metadata.name
    check: {name: {template: "<.volumeClaimTemplate.metadata.name>0", format: dnsLabel}}
    why: the pods' volumes are named after it
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.pools[].(servers|volumesPerServer)
    check: {atLeast: 1}
    why: the operator refuses an empty pool
    source: pkg/apis/minio.min.io/v2/helper.go
  - at: spec.pools[]
    path: .volumesPerServer
    check: {atLeast: 2}
    when: [{path: .servers, is: [2, 3]}]
    why: the operator wants four drives or more in a pool of two or three servers
    source: pkg/apis/minio.min.io/v2/helper.go
  - path: spec.configuration.name
    check: required
    severity: warn
    releases: ">=6.0.0"
    why: the operator takes the root credentials from this Secret and starts nothing without it
    source: pkg/apis/minio.min.io/v2/helper.go
  - path: spec.kes.gcpWorkloadIdentityPool
    check: required
    when: [{path: spec.kes.gcpCredentialSecretName}]
    why: the operator refuses gcpCredentialSecretName without it
    source: pkg/apis/minio.min.io/v2/helper.go
  - path: spec.kes.gcpCredentialSecretName
    check: required
    when: [{path: spec.kes.gcpWorkloadIdentityPool}]
    why: the operator refuses gcpWorkloadIdentityPool without it
    source: pkg/apis/minio.min.io/v2/helper.go
  - path: spec.sideCars.containers[].name
    check: {noneOf: [minio, sidecar, validate-arguments]}
    releases: ">=5.0.0"
    why: these containers are added, not merged, and the pod has one of that name
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.initContainers[].name
    check: {noneOf: [minio, sidecar, validate-arguments]}
    releases: ">=5.0.0"
    why: these containers are added, not merged, and the pod has one of that name
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.env[].valueFrom
    check: ignored
    severity: warn
    releases: ">=6.0.0"
    why: the operator writes only literal values to MinIO's environment file
    fix: put the variable in the Secret that spec.configuration names
    source: pkg/configuration/tenant_configuration.go
  - path: spec.sideCars.volumes
    check: ignored
    unless: [{path: spec.sideCars.containers}]
    severity: warn
    why: the operator adds these volumes only along with sideCars.containers
    fix: use additionalVolumes
    source: pkg/resources/statefulsets/minio-statefulset.go
  # The two lists must be of one length, which takes a check for each index.
  - path: spec.additionalVolumes[0]
    check: ignored
    unless: [{path: "spec.additionalVolumeMounts[0]"}]
    severity: warn
    why: the operator drops additionalVolumes and additionalVolumeMounts unless they are equally long
    fix: give each volume exactly one mount
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.additionalVolumeMounts[0]
    check: ignored
    unless: [{path: "spec.additionalVolumes[0]"}]
    severity: warn
    why: the operator drops additionalVolumes and additionalVolumeMounts unless they are equally long
    fix: give each volume exactly one mount
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.additionalVolumes[1]
    check: ignored
    unless: [{path: "spec.additionalVolumeMounts[1]"}]
    severity: warn
    why: the operator drops additionalVolumes and additionalVolumeMounts unless they are equally long
    fix: give each volume exactly one mount
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.additionalVolumeMounts[1]
    check: ignored
    unless: [{path: "spec.additionalVolumes[1]"}]
    severity: warn
    why: the operator drops additionalVolumes and additionalVolumeMounts unless they are equally long
    fix: give each volume exactly one mount
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.additionalVolumes[2]
    check: ignored
    unless: [{path: "spec.additionalVolumeMounts[2]"}]
    severity: warn
    why: the operator drops additionalVolumes and additionalVolumeMounts unless they are equally long
    fix: give each volume exactly one mount
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.additionalVolumeMounts[2]
    check: ignored
    unless: [{path: "spec.additionalVolumes[2]"}]
    severity: warn
    why: the operator drops additionalVolumes and additionalVolumeMounts unless they are equally long
    fix: give each volume exactly one mount
    source: pkg/resources/statefulsets/minio-statefulset.go
  - path: spec.podManagementPolicy
    check: {oneOf: [Parallel, OrderedReady]}
    severity: warn
    why: the operator replaces any other value with Parallel
    source: pkg/apis/minio.min.io/v2/helper.go
  - path: spec.buckets[].name
    check: {name: {maxLength: 63, format: subdomain}}
    severity: warn
    why: it must be an S3 bucket name, or the tenant never finishes starting
    source: pkg/apis/minio.min.io/v2/helper.go
  - at: spec.pools[]
    path: .volumesPerServer
    check: immutableOnceSet
    why: the pods' mounts follow it, but the StatefulSet keeps its claim templates
    fix: restore it and add a pool
    source: pkg/resources/statefulsets/minio-statefulset.go, pkg/controller/main-controller.go
  - at: spec.pools[]
    path: .servers
    check: immutableOnceSet
    why: the operator never resizes a pool
    fix: restore it and add a pool
    source: pkg/controller/main-controller.go
  - at: spec.pools[]
    path: .volumeClaimTemplate.metadata.name
    check: immutable
    severity: warn
    why: the pods' mounts follow it, but the StatefulSet keeps its claim templates
    source: pkg/resources/statefulsets/minio-statefulset.go, pkg/controller/main-controller.go
  - at: spec.pools[]
    path: .volumeClaimTemplate.spec.resources.requests.storage
    check: growOnly
    why: the operator only ever expands a pool's claims
    source: pkg/controller/pvc.go
  - at: spec.pools[]
    path: .volumeClaimTemplate.spec.resources.requests.storage
    check: immutableOnceSet
    severity: warn
    releases: "<6.0.0"
    onlyIfKnown: true
    why: this release does not expand a pool's claims
    source: pkg/controller/main-controller.go@v5.0.15
  - at: spec.pools[]
    path: .volumeClaimTemplate.spec.(storageClassName|accessModes)
    check: immutable
    severity: warn
    why: the pool's StatefulSet keeps its claim templates until it is deleted
    source: pkg/controller/main-controller.go
