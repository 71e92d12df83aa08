# Kubernetes' own kinds, in the profile format. They get no shape search.
name: workloads
upstream: {repo: kubernetes/api, tag: v0.34.3}
kinds:
- group: ""
  kind: Pod
  plural: pods
  versions: [v1]
  source: &core core/v1/types.go
  sites:
  - {path: spec, type: podSpec, complete: true, defaults: create}
  pods:
  - {spec: spec, labelsFrom: metadata.labels, labelsClosed: true}
  makes:
  - {id: ephemeral-claims, at: "spec.volumes[]", when: [{path: .ephemeral}], kind: PersistentVolumeClaim, names: [<metadata.name>-<.name>], source: *core}
- group: ""
  kind: PodTemplate
  plural: podtemplates
  versions: [v1]
  source: *core
  sites:
  - {path: template, type: podTemplate, complete: true, defaults: create}
- group: ""
  kind: ReplicationController
  plural: replicationcontrollers
  versions: [v1]
  source: *core
  sites: &template
  - {path: spec.template, type: podTemplate, complete: true, defaults: create}
  pods: &replicated
  - {spec: spec.template.spec, replicas: spec.replicas, labelsFrom: spec.template.metadata.labels, labelsClosed: true}
- group: ""
  kind: PersistentVolumeClaim
  plural: persistentvolumeclaims
  versions: [v1]
  source: *core
  sites:
  - {path: spec, type: claimSpec, complete: true}
- group: ""
  kind: Service
  plural: services
  versions: [v1]
  source: *core
  sites:
  - {path: spec, type: serviceSpec, complete: true}
  makes:
  - id: serving-certificate
    kind: Secret
    names: ["<metadata.annotations[service.beta.openshift.io/serving-cert-secret-name]>", "<metadata.annotations[service.alpha.openshift.io/serving-cert-secret-name]>"]
    source: openshift/service-ca-operator:pkg/controller/api/api.go
- group: policy
  kind: PodDisruptionBudget
  plural: poddisruptionbudgets
  versions: [v1]
  source: policy/v1/types.go
  sites:
  - {path: spec, type: disruptionBudgetSpec, complete: true}
- {group: apps, kind: Deployment, plural: deployments, versions: [v1], source: &apps apps/v1/types.go, sites: *template, pods: *replicated}
- {group: apps, kind: ReplicaSet, plural: replicasets, versions: [v1], source: *apps, sites: *template, pods: *replicated}
- {group: apps, kind: DaemonSet, plural: daemonsets, versions: [v1], source: *apps, sites: *template, pods: *replicated}
- group: apps
  kind: StatefulSet
  plural: statefulsets
  versions: [v1]
  source: *apps
  sites:
  - path: spec.template
    type: podTemplate
    complete: true
    defaults: create
    supplies: {volumes: ["<spec.volumeClaimTemplates[].metadata.name>"]}
  - {path: spec.volumeClaimTemplates, type: claims, complete: true}
  makes:
  - {id: claims, kind: PersistentVolumeClaim, names: ["<spec.volumeClaimTemplates[].metadata.name>-<metadata.name>-*"], source: *apps}
  pods: *replicated
- group: batch
  kind: Job
  plural: jobs
  versions: [v1]
  source: &batch batch/v1/types.go
  sites: *template
  pods:
  - {spec: spec.template.spec, labelsFrom: spec.template.metadata.labels}
- group: batch
  kind: CronJob
  plural: cronjobs
  versions: [v1, v1beta1]
  source: *batch
  sites:
  - {path: spec.jobTemplate.spec.template, type: podTemplate, complete: true, defaults: create}
  pods:
  - {at: spec.jobTemplate.spec.template, spec: .spec, labelsFrom: .metadata.labels}
# OLM adds volumes and accounts of its own to these pods, and rewrites the object from its bundle.
- group: operators.coreos.com
  kind: ClusterServiceVersion
  plural: clusterserviceversions
  versions: [v1alpha1]
  source: operator-framework/api:pkg/operators/v1alpha1/clusterserviceversion_types.go
  sites:
  - {path: "spec.install.spec.deployments[].spec.template", type: podTemplate, defaults: never}
- group: operators.coreos.com
  kind: Subscription
  plural: subscriptions
  versions: [v1alpha1]
  source: operator-framework/api:pkg/operators/v1alpha1/subscription_types.go
  sites:
  - {path: spec.config.resources, type: resources, complete: true, defaults: never}
  - {path: spec.config.tolerations, type: tolerations, complete: true}
  - {path: spec.config.nodeSelector, type: nodeSelector, complete: true}
  - {path: spec.config.affinity, type: affinity, complete: true}
  - {path: spec.config.env, type: env}
  - {path: spec.config.envFrom, type: envFrom}
  - {path: spec.config.volumes, type: volumes}
  - {path: spec.config.volumeMounts, type: volumeMounts}
