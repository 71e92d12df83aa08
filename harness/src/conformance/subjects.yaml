# What is generated, and where each fragment is put.
#
# type    the site type in a profile, and the grammar's rule unless `rule` names another
# share   how many of every hundred fragments
# crdb    its place in a CrdbCluster
# homes   places in the object that the server judges: a pod, unless `carrier` says otherwise. `with` is merged into that
#         object first. A fragment is valid if some home takes it, so a fault of its surroundings is never counted as its own.
# keys    paths under `spec` at which an unknown kind holds it: the usual key, and others that real CRDs use
pod:
  spec:
    containers: [{name: main, image: example.com/main}]
    terminationGracePeriodSeconds: 9223372036854775807
    resourceClaims: [{name: gpu, resourceClaimName: gpu}]
    volumes:
    - {name: data, persistentVolumeClaim: {claimName: data}}
    - {name: block, persistentVolumeClaim: {claimName: block}}
    - {name: spare, persistentVolumeClaim: {claimName: spare}}
    - {name: config, configMap: {name: config}}
    - {name: scratch, emptyDir: {}}
crdbCluster:
  apiVersion: crdb.cockroachlabs.com/v1alpha1
  kind: CrdbCluster
  metadata: {name: fragment, namespace: default}
  spec:
    nodes: 3
    image: {name: "cockroachdb/cockroach:v25.2.0"}
    dataStore: {pvc: {spec: {accessModes: [ReadWriteOnce], volumeMode: Filesystem, resources: {requests: {storage: 10Gi}}}}}
subjects:
- type: resources
  share: 6
  crdb: /spec/resources
  homes: [{at: /spec/containers/0/resources, keys: &resourceKeys [resources, server/resources, podResources, web_resource_requirements]}]
- {type: resources, rule: quantities, share: 4, crdb: /spec/resources, homes: [{at: /spec/containers/0/resources, keys: *resourceKeys}]}
- type: tolerations
  share: 5
  crdb: /spec/tolerations
  homes: [{at: /spec/tolerations, keys: [tolerations, placement/all/tolerations, workerTolerations]}]
- {type: affinity, share: 4, crdb: /spec/affinity, homes: [{at: /spec/affinity, keys: [affinity, web_affinity, affinity/advanced]}]}
- type: nodeAffinity
  share: 4
  crdb: /spec/affinity/nodeAffinity
  homes: [{at: /spec/affinity/nodeAffinity, keys: [nodeAffinity, placement/mon/nodeAffinity, nodePlacement]}]
- type: podAffinity
  share: 2
  crdb: /spec/affinity/podAffinity
  homes: [{at: /spec/affinity/podAffinity, keys: [podAffinity, affinity/additionalPodAffinity]}]
- type: podAntiAffinity
  rule: podAffinity
  share: 2
  crdb: /spec/affinity/podAntiAffinity
  homes: [{at: /spec/affinity/podAntiAffinity, keys: [podAntiAffinity, affinity/additionalPodAntiAffinity]}]
- type: topologySpreadConstraints
  share: 4
  crdb: /spec/topologySpreadConstraints
  homes: [{at: /spec/topologySpreadConstraints, keys: [topologySpreadConstraints, pod/topologySpreadConstraints, spread]}]
- {type: nodeSelector, share: 2, crdb: /spec/nodeSelector, homes: [{at: /spec/nodeSelector, keys: [nodeSelector, worker/nodeSelector]}]}
- {type: labels, share: 1, crdb: /spec/additionalLabels, homes: [{at: /metadata/labels, keys: [podLabels, pod/metadata/labels, labels]}]}
- type: annotations
  share: 1
  crdb: /spec/additionalAnnotations
  homes: [{at: /metadata/annotations, keys: [podAnnotations, pod/metadata/annotations, annotations]}]
- {type: metadata, share: 1, homes: [{at: /metadata, keys: [service/metadata, podMetadata]}]}
- {type: labelSelector, share: 2, homes: [{carrier: PodDisruptionBudget, at: /spec/selector, keys: [selector, namespaceSelector, targets]}]}
- type: container
  share: 2
  homes: [{at: /spec/containers/0, keys: [container, exporter]}, {at: /spec/initContainers/0, with: {spec: {initContainers: [{}]}}, keys: [sidecar]}]
- {type: containers, share: 6, homes: [{at: /spec/containers, keys: [containers, pod/containers, extraContainers]}]}
- {type: initContainers, share: 3, homes: [{at: /spec/initContainers, keys: [initContainers, extraInitContainers]}]}
- {type: env, share: 4, homes: [{at: /spec/containers/0/env, keys: [env, server/env, extraEnvs]}]}
- {type: envFrom, share: 1, homes: [{at: /spec/containers/0/envFrom, keys: [envFrom, extraEnvFrom]}]}
- {type: containerPorts, share: 2, homes: [{at: /spec/containers/0/ports, keys: [ports, additionalPorts]}]}
- type: probe
  share: 3
  homes:
  - {at: /spec/containers/0/livenessProbe, keys: [livenessProbe, server/startupProbe, probes/liveness]}
  - {at: /spec/containers/0/readinessProbe, keys: [readinessProbe]}
- {type: lifecycle, share: 1, homes: [{at: /spec/containers/0/lifecycle, keys: [lifecycle, containerLifecycle]}]}
- {type: imagePullPolicy, share: 1, homes: [{at: /spec/containers/0/imagePullPolicy, keys: [imagePullPolicy, server/imagePullPolicy]}]}
- type: volumeMounts
  share: 2
  homes:
  - {at: /spec/containers/0/volumeMounts, keys: &mountKeys [volumeMounts, additionalVolumeMounts]}
  - at: /spec/containers/0/volumeMounts
    with: {spec: {containers: [{name: main, image: example.com/main, securityContext: {privileged: true}}]}}
    keys: *mountKeys
- type: securityContext
  rule: loneSecurityContext
  share: 3
  homes:
  - {at: &context /spec/containers/0/securityContext, keys: &contextKeys [securityContext, containerSecurityContext]}
  - {at: *context, with: {spec: {hostUsers: false}}, keys: *contextKeys}
  - {at: *context, with: {spec: {hostNetwork: true}}, keys: *contextKeys}
- {type: podSecurityContext, share: 3, homes: [{at: /spec/securityContext, keys: [securityContext, podSecurityContext]}]}
- {type: volumes, share: 8, homes: [{at: /spec/volumes, keys: [volumes, pod/volumes, sidecarVolumes]}]}
- type: claimSpec
  share: 4
  crdb: /spec/dataStore/pvc/spec
  homes: [{carrier: PersistentVolumeClaim, at: /spec, keys: [volumeClaimTemplate/spec, dataVolumeClaimSpec, storage]}]
- type: storageSize
  share: 1
  homes:
  - carrier: PersistentVolumeClaim
    at: /spec/resources/requests/storage
    with: {spec: {accessModes: [ReadWriteOnce]}}
    keys: [storage/resources/requests/storage, storage/size]
- {type: podSpec, share: 5, homes: [{at: /spec, keys: [podSpec, template/spec]}]}
- {type: podSpec, rule: windowsPod, share: 1, homes: [{at: /spec, keys: [podSpec, template/spec]}]}
- {type: podTemplate, share: 5, homes: [{at: "", keys: [template, podTemplate, submitterPodTemplate]}]}
- {type: serviceSpec, share: 5, homes: [{carrier: Service, at: /spec, keys: [service/spec, serviceTemplate/spec, service]}]}
- type: disruptionBudgetSpec
  share: 2
  homes: [{carrier: PodDisruptionBudget, at: /spec, keys: [podDisruptionBudget, podDisruptionBudget/spec, pdb]}]
