# Containers and their parts. They refer only to the volumes and the resource claim of the pod in ../subjects.yaml.
envName:
  $any: [VAR_#, my.var-#, _x#]
  $odd: ["", 1ST, "MY VAR", A=B, "=", "a:b", a/b, "~!", ., .., ..a, VÄR, "A\tB", "A\n", "<E*300>"]
fieldRef:
  apiVersion??: {$any: [v1], $odd: ["", v2, apps/v1]}
  fieldPath:
    $any: [metadata.name, metadata.namespace, metadata.uid, "metadata.labels['app']", "metadata.annotations['Example.com/Key']"]
    $odd: ["", metadata.labels, metadata.annotations, spec.nodeName, spec.serviceAccountName, spec.host, spec.restartPolicy, spec.schedulerName,
      status.hostIP, status.hostIPs, status.podIP, status.podIPs, status.phase, status.podIp, .metadata.name, metadata.labels.app,
      "metadata.labels[app]", "metadata.labels[\"app\"]", "metadata.labels['']", "metadata.labels['a b']", "metadata.labels['Example.com/a']",
      "metadata.annotations['a/b/c']", "metadata.name['a']", "spec.containers[0].image"]
resourceFieldRef:
  $any:
  - {resource: {$any: [limits.cpu, requests.cpu]}, divisor?: {$any: [1m, "1", 1], $odd: ["0", 1000m, "0.001", 100m, 1Mi, "1e0", "1e-3", one]}}
  - resource: {$any: [limits.memory, requests.memory, limits.ephemeral-storage, requests.hugepages-2Mi]}
    divisor?: {$any: ["1", 1Mi, 1G, 1Ki, 1k], $odd: [0, 1m, 2Mi, 1024Ki, 1000k, 1024, 1000, "1e3", 1Ei, 1E, -1, 1MB]}
  - {resource: {$any: [limits.cpu], $odd: ["", cpu, limit.cpu, limits.storage, limits.example.com/gpu, limits.hugepages-, requests.ephemeral-storage]}}
keyRef: {name: $subdomain, key: $configKey, optional??: $flag}
envVar:
  name: $envName
  $any:
  - {value?: {$any: [$text], $odd: [true, 8080, 1.5, [a], {a: b}]}}
  - {value: $text}
  - valueFrom: {$any: [{fieldRef: $fieldRef}, {resourceFieldRef: $resourceFieldRef}, {configMapKeyRef: $keyRef}, {secretKeyRef: $keyRef}]}
  $also:
  - {value: a, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
  - {value: "", valueFrom: {fieldRef: {fieldPath: metadata.name}}}
  - {value: null, valueFrom: {secretKeyRef: $keyRef, configMapKeyRef: $keyRef}}
  - {value: null, valueFrom: {}}
  - {value: null, valueFrom: {secretRef: $keyRef}}
  - {value: null, valueFrom: {fileKeyRef: {volumeName: scratch, path: app.env, key: A}}}
  - {value: null, valueFrom: {fileKeyRef: {volumeName: scratch, path: {$any: ["", /a, a/../b, ..a]}, key: A}}}
  - {value: null, valueFrom: {fileKeyRef: {volumeName: scratch, path: app.env, key: {$any: ["", "1 a", A=B]}}}}
  - {secretKeyRef: $keyRef}
env: {$list: $envVar, $odd: [{NAME: value}, [NAME=value], [{name: A, value: "1"}, {name: A, value: "2"}]]}
envSource:
  prefix??: $envName
  $any: [{configMapRef: {name: $subdomain, optional??: $flag}}, {secretRef: $reference}]
  $also: [{configMapRef: $reference, secretRef: $reference}, {configMapRef: null, secretRef: null, secretKeyRef: $reference}]
envFrom: {$list: $envSource}
containerPorts:
  $list: {containerPort: $port, name?: $portName, protocol?: $protocol, hostPort??: $port, hostIP??: $ip}
  $odd:
  - [8080]
  - [{port: 8080}]
  - [{containerPort: "8080"}]
  - [{containerPort: 80, name: web}, {containerPort: 81, name: web}]
  - [{containerPort: 80}, {containerPort: 80}]
  - [{containerPort: 80, hostPort: 80}, {containerPort: 81, hostPort: 80, protocol: TCP}]
  - [{containerPort: 80, hostPort: 80}, {containerPort: 80, hostPort: 80, protocol: UDP}]
  - [{containerPort: 80, hostPort: 80}, {containerPort: 80, hostPort: 80, hostIP: 192.0.2.1}]
exec: {command: {$any: [[sh, -c, "true"], [/bin/check]], $odd: [[], [""], "sh -c true", [sleep, 5]]}}
httpGet:
  port: $portOrName
  path?: {$any: [/healthz], $odd: ["", healthz, "/a b"]}
  host??: $word
  scheme?: {$any: [HTTP, HTTPS], $odd: ["", http, TCP]}
  httpHeaders??: {$list: {name: {$any: [X-Probe, accept], $odd: ["", X_Probe, "X Probe", "Host:", X.Y, "-"]}, value?: $text}}
seconds: {$any: [1, 5, 30], $odd: [0, -1, 2147483647, 2147483648, 10s, "10", 0.5]}
probe:
  initialDelaySeconds?: $seconds
  periodSeconds?: $seconds
  timeoutSeconds??: $seconds
  failureThreshold??: $seconds
  successThreshold??: {$any: [1], $odd: [0, 2, -1]}
  $any: [{exec: $exec}, {httpGet: $httpGet}, {tcpSocket: {port: $portOrName}}, {grpc: {port: {$any: [$port], $odd: [grpc]}, service??: $word}}]
  $also:
  - {exec: $exec, tcpSocket: {port: 80}}
  - {grpc: {port: 80}, httpGet: {port: 80}}
  - {exec: null, httpGet: null, tcpSocket: null, grpc: null}
  - {exec: null, httpGet: null, tcpSocket: null, grpc: null, sleep: {seconds: 1}}
  - {terminationGracePeriodSeconds: 1}
  - {terminationGracePeriodSeconds: 0}
  - {terminationGracePeriodSeconds: -1}
hook:
  $any: [{exec: $exec}, {httpGet: $httpGet}, {tcpSocket: {port: $portOrName}}, {sleep: {seconds: {$any: [1, 5], $odd: [0, -1, 30, 31]}}}]
  $also: [{exec: $exec, sleep: {seconds: 1}}, {exec: null, httpGet: null, tcpSocket: null, sleep: null, grpc: {port: 80}}]
lifecycle: {postStart?: $hook, preStop?: $hook, $also: [{stopSignal: SIGTERM}, {stopSignal: STOP}]}
mount:
  name: {$any: [data, config, scratch], $odd: ["", Data, my_data]}
  mountPath: {$any: [/mnt/#, /etc/app#/conf], $odd: ["", relative, /, "C:\\data", "/a:b", /a/../b]}
  readOnly?: $flag
  mountPropagation??: {$any: [None, HostToContainer], $odd: ["", none, Shared]}
  $any: [{}, {}, {subPath: $relativePath}, {subPathExpr: {$any: [$(POD)/logs, $relativePath]}}]
  $also:
  - {subPath: a, subPathExpr: b}
  - {subPath: "", subPathExpr: b}
  - {recursiveReadOnly: Disabled}
  - {recursiveReadOnly: Enabled, readOnly: true, mountPropagation: None}
  - {recursiveReadOnly: Enabled, readOnly: null}
  - {recursiveReadOnly: IfPossible, readOnly: false}
  - {recursiveReadOnly: IfPossible, readOnly: true, mountPropagation: HostToContainer}
  - {recursiveReadOnly: "", readOnly: true}
  - {recursiveReadOnly: Always, readOnly: true}
  - {mountPropagation: Bidirectional}
volumeMounts:
  $list: $mount
  $odd: [[{name: data, mountPath: /a}, {name: config, mountPath: /a}], [{name: data, mountPath: /a}, {name: config, mountPath: /a/}]]
imagePullPolicy: {$any: [Always, IfNotPresent, Never], $odd: [always, IfNotExists, "Always ", ifNotPresent]}
resizePolicy:
  $any: [[{resourceName: cpu, restartPolicy: NotRequired}], [{resourceName: memory, restartPolicy: NotRequired}]]
  $odd:
  - [{resourceName: cpu, restartPolicy: NotRequired}, {resourceName: memory, restartPolicy: RestartContainer}]
  - [{resourceName: cpu, restartPolicy: NotRequired}, {resourceName: cpu, restartPolicy: NotRequired}]
  - [{resourceName: ephemeral-storage, restartPolicy: NotRequired}]
  - [{resourceName: cpu, restartPolicy: Always}]
  - [{resourceName: cpu}]
  - [{restartPolicy: NotRequired}]
anyContainer:
  name: $dnsLabel
  image: {$any: ["example.com/app:1.2", busybox], $odd: ["", " ", " busybox", "busybox\n", "Not An Image", "app::1"]}
  command??: {$any: [[sh, -c]], $odd: [sh, [1]]}
  args??: {$list: $text}
  workingDir??: $word
  imagePullPolicy??: {$any: [$imagePullPolicy], $odd: [""]}
  env??: $env
  envFrom??: $envFrom
  ports??: $containerPorts
  resources?: $resources
  volumeMounts??: $volumeMounts
  volumeDevices??:
    $any: [[{name: block, devicePath: {$any: [/dev/xvda], $odd: ["", xvda, /dev/../xvda]}}]]
    $odd: [[{name: block, devicePath: /a}, {name: block, devicePath: /b}], [{name: block, devicePath: /a}, {name: spare, devicePath: /a}]]
  securityContext??: $securityContext
  terminationMessagePath??: $word
  terminationMessagePolicy??: {$any: [File, FallbackToLogsOnError], $odd: ["", file, Logs]}
  tty??: $flag
  $also:
  - {volumeMounts: [{name: block, mountPath: /a}], volumeDevices: [{name: block, devicePath: /b}]}
  - {volumeMounts: [{name: data, mountPath: /a}], volumeDevices: [{name: block, devicePath: /a}]}
  - {volumeMounts: [{name: data, mountPath: /a, mountPropagation: Bidirectional}], securityContext: {privileged: true, allowPrivilegeEscalation: null}}
  - {volumeMounts: [{name: data, mountPath: /a, mountPropagation: Bidirectional}], securityContext: {privileged: false}}
  - {restartPolicy: Always}
  - {restartPolicy: Never}
  - {restartPolicy: OnFailure}
  - {restartPolicy: always}
  - {restartPolicy: ""}
  - {restartPolicy: Never, restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: [42]}}]}
  - {restartPolicy: Always, restartPolicyRules: [$restartRule]}
  - {restartPolicy: null, restartPolicyRules: [$restartRule]}
  - {restartPolicy: Never, restartPolicyRules: [{$any: [$restartRule], action: Stop}]}
  - {restartPolicy: Never, restartPolicyRules: {$any: [{$times: [20, $restartRule]}, {$times: [21, $restartRule]}]}}
  - {restartPolicyRules: [{action: Stop}]}
restartRule: {action: Restart, exitCodes: {operator: NotIn, values: [0]}}
container:
  $any: [$anyContainer]
  livenessProbe??: $probe
  readinessProbe??: $probe
  startupProbe??: $probe
  lifecycle??: $lifecycle
  resizePolicy??: $resizePolicy
containers:
  $list: $container
  $odd:
  - [{name: twin, image: a}, {name: twin, image: b}]
  - [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}, {name: b, image: b, ports: [{containerPort: 81, hostPort: 80}]}]
  - [{name: a, image: a, ports: [{containerPort: 80, name: web}]}, {name: b, image: b, ports: [{containerPort: 80, name: web}]}]
initContainer:
  $any: [$anyContainer, $anyContainer, {$any: [$container], restartPolicy: Always}]
  $also:
  - {restartPolicy: null, livenessProbe: $probe}
  - {restartPolicy: null, readinessProbe: $probe}
  - {restartPolicy: null, startupProbe: $probe}
  - {restartPolicy: null, lifecycle: {preStop: $hook}}
  - {restartPolicy: null, lifecycle: {}}
  - {restartPolicy: null, resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]}
  - {restartPolicy: null, resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}
initContainers:
  $list: $initContainer
  $odd:
  - [{name: twin, image: a}, {name: twin, image: b}]
  - [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}, {name: b, image: b, ports: [{containerPort: 81, hostPort: 80}]}]
