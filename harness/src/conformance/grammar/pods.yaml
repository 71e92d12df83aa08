# Whole pods: their own fields, and the rules that tie fields together.
plainContainer: {name: app-#, image: example.com/app}
dnsConfig:
  nameservers?: {$list: $ip, $odd: [[$ip, $ip, $ip], [$ip, $ip, $ip, $ip]]}
  searches?:
    $list: {$any: [$subdomain], $odd: [., _sip._tcp.example.com, a_b.example.com, a_.example.com, example.com..]}
    $odd:
    - {$times: [32, s#]}
    - {$times: [33, s#]}
    - {$times: [8, "<s*253>"]}
    - {$times: [9, "<s*226>"]}
    - {$times: [9, "<s*227>"]}
  options?: {$list: {name: $word, value?: {$any: ["2"], $odd: [2]}}}
podResources:
  $any: [{limits: {cpu: 64, memory: 1Ti}}, {requests: {cpu: 32, memory: 512Gi}, limits?: {cpu: 64, memory: 1Ti}}, {}]
  $also:
  - {limits: {ephemeral-storage: 1Gi}}
  - {limits: {example.com/gpu: 1}}
  - {limits: {hugepages-2Mi: 1Gi, memory: 1Ti}}
  - {requests: {cpu: 65}, limits: {cpu: 64}}
  - {requests: {memory: -1}}
  - {claims: [{name: gpu}]}
podSpec:
  containers: {$any: [[$plainContainer], [$plainContainer], $containers], $odd: [[], $plainContainer]}
  initContainers??: $initContainers
  volumes:
  - {name: data, persistentVolumeClaim: {claimName: data}}
  - {name: block, persistentVolumeClaim: {claimName: block}}
  - {name: spare, persistentVolumeClaim: {claimName: spare}}
  - {name: config, configMap: {name: config}}
  - {name: scratch, emptyDir: {}}
  - {$any: [{name: extra, emptyDir: {}}, $volume]}
  resourceClaims:
  - {name: gpu, resourceClaimName: gpu}
  - name: $dnsLabel
    $any: [{resourceClaimName: $subdomain}, {resourceClaimTemplateName: $subdomain}]
    $also: [{name: gpu}, {resourceClaimName: a, resourceClaimTemplateName: b}, {resourceClaimName: null, resourceClaimTemplateName: null}]
  restartPolicy??: {$any: [Always, OnFailure, Never], $odd: ["", always, Sometimes]}
  terminationGracePeriodSeconds??: {$any: [30, 600], $odd: [0, -1]}
  dnsPolicy??: {$any: [ClusterFirst, ClusterFirstWithHostNet, Default], $odd: ["", None, clusterFirst]}
  dnsConfig??: $dnsConfig
  hostAliases??: {$list: {ip: $ip, hostnames?: {$list: $subdomain}}}
  hostname??: $dnsLabel
  subdomain??: $dnsLabel
  serviceAccountName??: $subdomain
  priorityClassName??: $subdomain
  runtimeClassName??: $subdomain
  schedulerName??: $word
  preemptionPolicy??: {$any: [Never, PreemptLowerPriority], $odd: ["", Always]}
  imagePullSecrets??: {$list: $reference, $odd: [[registry]]}
  automountServiceAccountToken??: $flag
  enableServiceLinks??: $flag
  nodeSelector??: $nodeSelector
  tolerations??: $tolerations
  affinity??: $affinity
  topologySpreadConstraints??: $topologySpreadConstraints
  securityContext??: $podSecurityContext
  readinessGates??: {$list: {conditionType: $labelKey}}
  resources??: $podResources
  $any: [{}, {}, {}, {nodeName: $subdomain}, {schedulingGates: {$list: {name: $labelKey}}}]
  $also:
  - {serviceAccountName: null, serviceAccount: Not_Valid}
  - {serviceAccountName: a, serviceAccount: Not_Valid}
  - {restartPolicy: Never, activeDeadlineSeconds: {$any: [1, 2147483647]}}
  - {restartPolicy: Never, activeDeadlineSeconds: {$any: [0, -1, 2147483648]}}
  - {dnsPolicy: None, dnsConfig: {nameservers: [192.0.2.1]}}
  - {dnsPolicy: None, dnsConfig: {nameservers: null, searches: [example.com]}}
  - {schedulingGates: [{name: a}, {name: a}], nodeName: null}
  - {schedulingGates: [{name: a}], nodeName: node}
  - {overhead: {cpu: 1}}
  - {overhead: {$any: [{cpu: -1}, {gpu: 1}, {memory: 1GB}]}}
  - {priority: {$any: [-5, 2000000001]}}
  - {hostnameOverride: {$any: [host.example.com, Not_Valid, "", "<h*60>.com", "<h*61>.com"]}}
  - {hostnameOverride: host, $any: [{hostNetwork: $flag}, {setHostnameAsFQDN: $flag}]}
  - {containers: [{$any: [$plainContainer], env: [{name: A, valueFrom: {fileKeyRef: {volumeName: {$any: [scratch, data, absent]}, path: a, key: A}}}]}]}
  - {ephemeralContainers: [{name: debug, image: a}]}
  - {shareProcessNamespace: true, hostPID: $flag}
  - {hostUsers: false, $any: [{}, {hostNetwork: true}, {hostPID: true}, {hostIPC: true}]}
  - {hostUsers: false, containers: [{$any: [$plainContainer], volumeDevices: [{name: block, devicePath: /a}]}]}
  - {hostUsers?: $flag, containers: [{$any: [$plainContainer], securityContext: {procMount: Unmasked}}]}
  - {hostNetwork: true, containers: [{$any: [$plainContainer], ports: [{containerPort: 80, hostPort?: {$any: [0, 80, 81]}}]}]}
  - {hostNetwork: true, initContainers: [{$any: [$plainContainer], ports: [{containerPort: 80, hostPort: 81}]}]}
  - {hostNetwork: true, containers: {$times: [2, {$any: [$plainContainer], ports: [{containerPort: 80}]}]}}
  - {hostNetwork: true, securityContext: {sysctls: [{name: {$any: [net.core.somaxconn, net/core/somaxconn, kernel.sem]}, value: "1"}]}}
  - {hostIPC: true, securityContext: {sysctls: [{name: {$any: [kernel.shmmax, kernel.sem, kernel.msgmax, fs.mqueue.msg_max, kernel.shmx, vm.a]}, value: "1"}]}}
  - {hostNetwork: $flag, securityContext: {windowsOptions: {hostProcess: true}}}
  - {hostNetwork: true, securityContext: {windowsOptions: {hostProcess: $flag}}, containers: [$hostProcessContainer]}
  - {hostNetwork: $flag, containers: [$hostProcessContainer, {$any: [$hostProcessContainer, $plainContainer]}]}
  - {os: {name: {$any: [linux, windows, Linux, darwin, ""]}}}
  - {os: {name: linux}, securityContext: {windowsOptions: {}}}
  - {os: {name: linux}, containers: [{$any: [$plainContainer], securityContext: {windowsOptions: {runAsUserName: a}}}]}
  - {containers: [{name: twin, image: a}], initContainers: [{name: twin, image: a}]}
  - {containers: [{$any: [$plainContainer], volumeMounts: [{name: absent, mountPath: /a}]}]}
  - {initContainers: [{$any: [$plainContainer], volumeMounts: [{name: absent, mountPath: /a}]}]}
  - {containers: [{$any: [$plainContainer], volumeDevices: [{name: {$any: [absent, scratch]}, devicePath: /a}]}]}
  - {containers: [{$any: [$plainContainer], resources: {claims: [{name: absent}]}}]}
  - {restartPolicy: {$any: [Never, OnFailure]}, containers: [{$any: [$plainContainer], resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}]}
  - {terminationGracePeriodSeconds: 10, containers: [{$any: [$plainContainer], lifecycle: {preStop: {sleep: {seconds: {$any: [10, 11]}}}}}]}
  - {resources: {requests: {cpu: {$any: [2, 1999m]}}}, containers: {$times: [2, {$any: [$plainContainer], resources: {requests: {cpu: 1}}}]}}
  - {resources: {requests: null, limits: {cpu: {$any: [2, 1999m]}}}, containers: {$times: [2, {$any: [$plainContainer], resources: {requests: {cpu: 1}}}]}}
  - {resources: {requests: {memory: 1Mi}, limits: {memory: 1Gi}}, containers: [{$any: [$plainContainer], resources: {requests: {memory: 1Mi}, limits: {memory: {$any: [1Gi, 1025Mi]}}}}]}
  - resources: {requests: {cpu: 1500m}}
    containers: [{$any: [$plainContainer], resources: {requests: {cpu: 1}}}]
    initContainers: [{$any: [$plainContainer], restartPolicy?: Always, resources: {requests: {cpu: 1}}}]
  - containers: [$plainContainer]
    initContainers: null
    volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: $claimSpec}}}, {name: b, persistentVolumeClaim: {claimName: other}}]
windowsPod:
  os: {name: windows}
  containers: [$plainContainer]
  $any:
  - {$any: [{hostPID: $flag}, {hostIPC: $flag}, {hostUsers: $flag}, {shareProcessNamespace: $flag}, {resources: {limits: {cpu: 64}}}]}
  - {securityContext: {$any: [$linuxSetting, $linuxPodSetting]}}
  - {containers: [{$any: [$plainContainer], securityContext: {$any: [$linuxSetting, $linuxContainerSetting]}}]}
hostProcessContainer: {$any: [$plainContainer], securityContext: {windowsOptions: {hostProcess: {$any: [true, true, false]}}}}
linuxSetting:
  $any: [{runAsUser: 0}, {runAsGroup: 1}, {runAsNonRoot: true}, {seLinuxOptions: {}}, {seccompProfile: {type: Unconfined}}, {appArmorProfile: {type: Unconfined}}]
linuxPodSetting:
  $any: [{fsGroup: 1}, {fsGroupChangePolicy: Always}, {supplementalGroups: [1]}, {supplementalGroups: []}, {supplementalGroupsPolicy: Merge},
    {sysctls: [$sysctl]}, {sysctls: []}, {seLinuxChangePolicy: Recursive}]
linuxContainerSetting:
  $any: [{capabilities: {}}, {privileged: false}, {readOnlyRootFilesystem: false}, {allowPrivilegeEscalation: false}, {procMount: Default}]
podTemplate:
  metadata?: $metadata
  spec: $podSpec
  $also:
  - {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: {$any: ["10", "-5", "0", "+1", "01", high, "2147483648"]}}}}
  - {metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: {$any: [runtime/default, docker/default, localhost/a, localhost/../a, strict]}}}}
  - metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: unconfined}}
    spec: {securityContext: {seccompProfile: {type: {$any: [RuntimeDefault, Unconfined]}, localhostProfile: null}}}
  - metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: {$any: [runtime/default, unconfined, localhost/a, strict]}}}
    spec: {containers: [{name: {$any: [app, app, other]}, image: a, securityContext?: {appArmorProfile: {type: Unconfined}}}]}
  - {metadata: {annotations: {scheduler.alpha.kubernetes.io/tolerations: {$any: ["[]", "[{\"operator\":\"Exists\"}]", "[{\"operator\":\"In\"}]", "{"]}}}}
  - {metadata: {labels: {tier: db}}, spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, $any: [$tierKeys]}]}}}}
  - {metadata: {labels: {tier: db}}, spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, $any: [$tierKeys]}]}}
tierKeys:
  matchLabelKeys: [tier]
  labelSelector: {$any: [{}, {matchLabels: {tier: db}}, {matchExpressions: [{key: tier, operator: Exists}]}]}
