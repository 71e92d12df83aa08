# Faults to plant, each one that the API server refuses, and how their places are found without asking the engine.
#
# holds, under   a written map is a place if it has a plain value at one of these pointers, and its key ends with `under`
# declares       an absent field is a place if its schema has these paths; it is then written as `blank`, in a list if it is one
# faults         merged over the place, one at a time
# floor          the share of this type that must be reported, as a denial or a warning, in percent

# What these groups embed are patterns, or values whose meaning depends on a chart: a change to them is not known to be a fault.
opaqueGroups: [kyverno.io, policies.kyverno.io, helm.toolkit.fluxcd.io, kustomize.toolkit.fluxcd.io]
plants:
- type: resources
  floor: 95
  holds: [/limits/cpu, /limits/memory, /requests/cpu, /requests/memory]
  declares: [limits, requests]
  faults: [{requests: {memory: 2Gi}, limits: {memory: 1Gi}}, {limits: {memory: 1GB}}, {requests: {cpu: "-1"}}]
- type: tolerations
  floor: 95
  under: tolerations
  holds: [/key, /operator, /effect]
  declares: [tolerationSeconds, effect]
  blank: {key: dedicated}
  faults: [{operator: Equals}, {effect: NoScheduling}, {operator: Exists, value: db}, {effect: NoSchedule, tolerationSeconds: 60}]
- type: affinity
  floor: 95
  holds:
  - /requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/0/key
  - /preferredDuringSchedulingIgnoredDuringExecution/0/preference/matchExpressions/0/key
  declares: [requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms]
  faults:
  - &badOperator {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Equals, values: [a]}]}]}}
  - {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Exists, values: [a]}]}]}}
  - {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 200, preference: {matchExpressions: [{key: zone, operator: Exists}]}}]}
- type: affinity
  floor: 95
  holds: [/requiredDuringSchedulingIgnoredDuringExecution/0/topologyKey, /preferredDuringSchedulingIgnoredDuringExecution/0/podAffinityTerm/topologyKey]
  declares: ["requiredDuringSchedulingIgnoredDuringExecution[].topologyKey"]
  faults:
  - &badKey {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "host name", labelSelector: {}}]}
  - {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchExpressions: [{key: app, operator: In}]}}]}
  - {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 101, podAffinityTerm: {topologyKey: zone}}]}
- type: affinity
  floor: 95
  declares: [nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution, podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution]
  faults: [{nodeAffinity: *badOperator}, {podAntiAffinity: *badKey}]
- type: topology spread
  holds: [/maxSkew, /whenUnsatisfiable]
  declares: [maxSkew, whenUnsatisfiable]
  blank: {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
  faults: [{maxSkew: -1}, {whenUnsatisfiable: NoSchedule}]
- {type: node selectors, under: nodeselector, holds: [/kubernetes.io~1os, /kubernetes.io~1hostname, /disktype], faults: [{disktype: fast ssd}]}
- type: containers
  under: containers
  holds: [/name]
  declares: [name, image, terminationMessagePolicy]
  blank: {name: extra, image: example.com/extra}
  faults: [{name: My_Container}, {imagePullPolicy: always}, {ports: [{containerPort: 70000}]}]
- type: env
  under: env
  holds: [/value, /valueFrom/secretKeyRef/key, /valueFrom/configMapKeyRef/key, /valueFrom/fieldRef/fieldPath]
  declares: [name, valueFrom.fieldRef]
  blank: {name: EXTRA}
  faults: [{value: a, valueFrom: {secretKeyRef: {name: a, key: a}}}, {name: A=B}]
- type: mounts
  under: volumemounts
  holds: [/mountPath]
  declares: [mountPath, mountPropagation]
  blank: {name: extra, mountPath: /extra}
  faults: [{subPath: ../up}, {mountPropagation: Shared}]
- type: volumes
  under: volumes
  holds: [/configMap/name, /secret/secretName, /persistentVolumeClaim/claimName, /hostPath/path, /emptyDir/medium]
  declares: [name, hostPath.path, emptyDir]
  blank: {name: extra, emptyDir: {}}
  faults: [{emptyDir: {}, hostPath: {path: /data}}, {name: My_Volume}]
- type: security contexts
  under: securitycontext
  holds: [/runAsUser, /runAsNonRoot, /fsGroup, /privileged, /allowPrivilegeEscalation]
  declares: [runAsUser, seccompProfile]
  faults: [{runAsUser: -1}, {seccompProfile: {type: Default}}]
- type: claims
  holds: [/resources/requests/storage]
  declares: [accessModes, resources.requests]
  blank: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  faults: [{resources: {requests: {storage: 10GB}}}, {accessModes: [RWO]}]
