- good:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    metadata: {name: general}
    spec:
      limits: {cpu: 200, memory: 800Gi}
      disruption: {consolidateAfter: 1m, budgets: [{nodes: "0", schedule: 0 9 * * mon-fri, duration: 8h}]}
      template:
        spec:
          nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: general}
          taints: [{key: team, effect: NoSchedule}, {key: team, effect: NoExecute}]
          requirements:
          - {key: karpenter.sh/capacity-type, operator: In, values: [spot, on-demand]}
          - {key: karpenter.k8s.aws/instance-generation, operator: Gte, values: ["5"]}
          - {key: karpenter.k8s.aws/instance-family, operator: In, values: [m7i-flex, c6g], minValues: 2}
          - {key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a, us-east-1-wl1-bos-wlz-1]}
  edits:
  - {set: {}, cluster: [{apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default}}], finds: warn spec.template.spec.nodeClassRef.name missing-reference}
  - {set: {spec: {limits: {memory: 0}}}}
  - {set: {spec: {limits: {memory: 800}}}, finds: warn spec.limits.memory operator-refuses-value}
  - {set: {spec: {disruption: {budgets: [{nodes: "0", schedule: TZ=Europe/Oslo 0 9 * * *, duration: 8h}]}}}, finds: "warn spec.disruption.budgets[0].schedule operator-refuses-value"}
  - {set: {spec: {template: {spec: {startupTaints: [{key: team, effect: NoSchedule}]}}}}, finds: "deny spec.template.spec.startupTaints[0].key operator-refuses-value"}
  - {set: {spec: {template: {spec: {startupTaints: [{key: team, effect: NoExecute}]}}}}, finds: "deny spec.template.spec.startupTaints[0].key operator-refuses-value"}
  - {set: {spec: {template: {spec: {requirements: [{key: kubernetes.io/arch, operator: In, values: [x86_64]}]}}}}, finds: &value "warn spec.template.spec.requirements[0].values[0] operator-refuses-value"}
  - {set: {spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [m6i]}]}}}}, finds: *value}
  - {set: {spec: {template: {spec: {requirements: [{key: karpenter.k8s.aws/instance-family, operator: In, values: [m]}]}}}}, finds: *value}
  - {set: {spec: {template: {spec: {requirements: [{key: karpenter.k8s.aws/instance-category, operator: In, values: [t3]}]}}}}, finds: *value}
  - {set: {spec: {template: {spec: {requirements: [{key: karpenter.k8s.aws/instance-size, operator: In, values: [t3.large]}]}}}}, finds: *value}
  - {set: {spec: {template: {spec: {requirements: [{key: karpenter.k8s.aws/instance-memory, operator: In, values: [8Gi]}]}}}}, finds: *value}
  - {set: {spec: {template: {spec: {requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [use1-az1]}]}}}}, finds: *value}
  - {set: {spec: {template: {spec: {nodeClassRef: {group: example.com, kind: NodeClass}, requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [Large_D2]}]}}}}}
- good:
    apiVersion: karpenter.k8s.aws/v1
    kind: EC2NodeClass
    metadata: {name: general}
    spec:
      role: nodes
      amiSelectorTerms: [{alias: bottlerocket@latest}]
      subnetSelectorTerms: [{tags: {karpenter.sh/discovery: "*"}}]
      securityGroupSelectorTerms: [{name: nodes}]
      blockDeviceMappings: [{deviceName: /dev/xvdb, ebs: {volumeSize: 80Gi}}]
      userData: "[settings.kubernetes]\nmax-pods = 60\n"
  edits:
  - {set: {spec: {userData: "#!/bin/bash\necho hello\n"}}, finds: warn spec.userData operator-refuses-value}
  - {set: {spec: {amiFamily: Custom, userData: "#!/bin/bash\necho hello\n"}}}
  - {set: {spec: {amiSelectorTerms: [{alias: al2023@20240807}]}}, finds: "warn spec.amiSelectorTerms[0].alias operator-refuses-value"}
  - {set: {spec: {blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 80Gi}}]}}, finds: "warn spec.blockDeviceMappings[0].deviceName operator-requires-field"}
  - {set: {spec: {kubelet: {podsPerCore: 4}}}, finds: warn spec.kubelet.podsPerCore ignored-field}
