# Service and PodDisruptionBudget specs. Cluster addresses lie in the ranges that ../../apiserver gives the server.
servicePort:
  name: $dnsLabel
  port: $port
  protocol?: $protocol
  targetPort?: $portOrName
  appProtocol??: $labelKey
servicePorts:
  $list: $servicePort
  $odd:
  - []
  - [{port: 80}]
  - [{port: 80}, {port: 81}]
  - [{name: a, port: 80}, {port: 81}]
  - [{name: a, port: 80}, {name: a, port: 81}]
  - [{name: a, port: 80}, {name: b, port: 80, protocol: TCP}]
  - [{name: a, port: 53}, {name: b, port: 53, protocol: UDP}]
  - [{port: 80, nodePort: 30080}]
  - [{port: 80, nodePort: 0}]
  - [{port: 80, nodePort: {$any: [-1, 65536]}}]
  - [{name: a, port: 80, nodePort: 30080}, {name: b, port: 81, nodePort: 30080}]
  - [{name: a, port: 53, nodePort: 30053}, {name: b, port: 53, nodePort: 30053, protocol: UDP}]
trafficPolicy: {$any: [Cluster, Local], $odd: ["", local, OnlyLocal]}
cidr:
  $any: [192.0.2.0/24, 0.0.0.0/0, "2001:db8::/32"]
  $odd: ["", 192.0.2.1, 192.0.2.1/24, 192.0.2.0/32, 192.0.2.0/33, 192.0.02.0/24, 192.0.2.0/024, " 192.0.2.0/24 ", "2001:db8::/129", any]
serviceSpec:
  ports: $servicePorts
  selector?: $labels
  sessionAffinity??: {$any: [None, ClientIP], $odd: ["", clientIP, Cookie]}
  internalTrafficPolicy??: $trafficPolicy
  externalIPs??: {$list: $ip}
  trafficDistribution??: {$any: [PreferClose], $odd: ["", PreferSameZone, PreferSameNode, Nearest]}
  publishNotReadyAddresses??: $flag
  $any:
  - type?: {$any: [ClusterIP], $odd: ["", clusterIP, Headless, Ingress]}
    clusterIP?: {$any: [None, "", 10.96.1.#], $odd: [none, 10.96.1, 10.96.1.256, 10.96.1.0/24, "fd00::1:a"]}
    ipFamilyPolicy??: {$any: [SingleStack, PreferDualStack, RequireDualStack], $odd: ["", DualStack]}
  - {type: NodePort, externalTrafficPolicy?: $trafficPolicy, ipFamilies??: {$any: [[IPv4], [IPv6]], $odd: [[ipv4], [IPv4, IPv4], [IPv4, IPv6], [""]]}}
  - type: LoadBalancer
    externalTrafficPolicy?: $trafficPolicy
    loadBalancerSourceRanges?: {$list: $cidr}
    loadBalancerClass??: $labelKey
    loadBalancerIP??: $ip
    allocateLoadBalancerNodePorts??: $flag
  - {type: ExternalName, externalName: {$any: [$subdomain], $odd: [example.com., ., "https://example.com"]}}
  $also:
  - {clusterIP: None}
  - {clusterIP: None, ports: null}
  - {clusterIP: 10.96.2.1}
  - {ports: null}
  - {clusterIP: 10.96.2.1, clusterIPs: [10.96.2.1]}
  - {clusterIP: 10.96.2.1, clusterIPs: [10.96.2.2]}
  - {clusterIP: null, clusterIPs: [10.96.2.1]}
  - {clusterIP: None, clusterIPs: [None, 10.96.2.1]}
  - {clusterIP: 10.96.2.1, clusterIPs: [10.96.2.1, {$any: [10.96.2.2, "fd00::1:b"]}], ipFamilyPolicy: RequireDualStack}
  - {clusterIP: 10.96.2.1, clusterIPs: [10.96.2.1, "fd00::1:b"], ipFamilyPolicy: {$any: [SingleStack, null]}}
  - {clusterIP: 10.96.2.1, ipFamilies: [IPv6]}
  - {ipFamilies: [IPv6, IPv4], ipFamilyPolicy: {$any: [SingleStack, PreferDualStack, RequireDualStack]}}
  - {ipFamilies: [IPv4, IPv6, IPv4], ipFamilyPolicy: RequireDualStack}
  - {ipFamilyPolicy: SingleStack}
  - {externalName: example.com}
  - {externalName: Not_Valid}
  - {externalTrafficPolicy: Local}
  - {externalTrafficPolicy: Cluster, externalIPs: [192.0.2.1]}
  - {healthCheckNodePort: 31000}
  - {type: LoadBalancer, clusterIP: null, externalTrafficPolicy: Local, healthCheckNodePort: {$any: [31000, -1, 65536]}}
  - {loadBalancerSourceRanges: [192.0.2.0/24]}
  - {loadBalancerSourceRanges: []}
  - {loadBalancerClass: example.com/internal}
  - {loadBalancerIP: 192.0.2.1}
  - {allocateLoadBalancerNodePorts: $flag}
  - {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: {$any: [1, 86400]}}}}
  - {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: {$any: [0, -1, 86401]}}}}
  - {sessionAffinity: ClientIP, sessionAffinityConfig: {}}
  - {sessionAffinity: {$any: [None, null]}, sessionAffinityConfig: {clientIP: {timeoutSeconds: {$any: [0, 60]}}}}
countOrShare:
  $any: [1, 3, "50%"]
  $odd: [0, -1, "0%", "100%", "101%", "007%", "-1%", "+1%", "12.5%", "1", "", "%", "50 %", half, 0.5, 2147483648, "99999999999999999999%"]
disruptionBudgetSpec:
  selector?: $labelSelector
  unhealthyPodEvictionPolicy??: {$any: [IfHealthyBudget, AlwaysAllow], $odd: ["", Always]}
  $any: [{minAvailable: $countOrShare}, {maxUnavailable: $countOrShare}]
  $also: [{minAvailable: 1, maxUnavailable: 1}, {minAvailable: 0, maxUnavailable: "0%"}, {minAvailable: null, maxUnavailable: null}]
