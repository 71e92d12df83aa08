name: karpenter
title: Karpenter
upstream: {repo: kubernetes-sigs/karpenter, tag: v1.14.1}

conditions:
  aws: {path: spec.template.spec.nodeClassRef.group, is: [karpenter.k8s.aws]}
  bottlerocket: {path: spec, any: [{path: .amiFamily, is: [Bottlerocket]}, {all: [{path: ".amiSelectorTerms[].alias", is: ["bottlerocket@*"]}], not: [{path: .amiFamily}]}]}
kinds:
- group: karpenter.sh
  kind: NodePool
  plural: nodepools
  versions: [v1]
  clusterScoped: true
  source: &claim pkg/apis/v1/nodeclaim_validation.go
  # Requirements look like a node selector's, but have operators of their own.
  leaveAlone: [spec.template.spec.requirements, spec.limits]
  sites:
  - {path: spec.template.metadata.labels, type: labels, source: pkg/apis/v1/nodepool_validation.go}
  references:
  - {id: node-class, at: spec.template.spec.nodeClassRef, path: .name, to: EC2NodeClass, kindFrom: .kind, groupFrom: .group, source: pkg/controllers/nodepool/readiness/controller.go}
  constraints:
  - {id: name-fits, path: metadata.name, check: {name: {format: labelValue}}, why: it becomes the label karpenter.sh/nodepool, source: pkg/controllers/provisioning/scheduling/nodeclaimtemplate.go}
  - {id: budget-cron, path: "spec.disruption.budgets[].schedule", check: {format: cron}, severity: warn, why: no node is disrupted while a schedule can't be read, source: &pool pkg/apis/v1/nodepool.go}
  - {id: budget-no-time-zone, path: "spec.disruption.budgets[].schedule", check: {noneOf: ["TZ=*", "CRON_TZ=*"]}, severity: warn, why: "Karpenter adds TZ=UTC itself, and then can't read the schedule", fix: write the times in UTC, source: *pool}
  - {id: memory-limit-has-unit, path: spec.limits.memory, when: [{path: spec.limits.memory, above: 0}], check: {atLeast: 128Mi}, severity: warn, why: "it is in bytes, and no node is that small", fix: write it as 1000Gi, source: *pool}
  - {id: taint-once, path: "spec.template.spec.(taints|startupTaints)[effect=NoSchedule].key", check: unique, why: &taint "the pool fails validation if a key and effect repeat, also across taints and startupTaints", source: *claim}
  - {id: evicting-taint-once, path: "spec.template.spec.(taints|startupTaints)[effect=NoExecute].key", check: unique, why: *taint, source: *claim}
  - &value {id: capacity-type, at: "spec.template.spec.requirements[key=karpenter.sh/capacity-type]", path: ".values[]", when: [aws], check: {oneOf: [on-demand, spot, reserved]}, severity: warn, why: no instance type has this value, source: &types "aws/karpenter-provider-aws:pkg/providers/instancetype/types.go@v1.14.1"}
  - {<<: *value, id: architecture, at: "spec.template.spec.requirements[key=kubernetes.io/arch]", check: {oneOf: [amd64, arm64]}}
  - {<<: *value, id: operating-system, at: "spec.template.spec.requirements[key=kubernetes.io/os]", check: {oneOf: [linux, windows]}}
  - {<<: *value, id: instance-type, at: "spec.template.spec.requirements[key=node.kubernetes.io/instance-type]", check: {matches: '^[a-z0-9-]+[.][a-z0-9-]+$'}, fix: "give a family and a size, such as m6i.large"}
  - {<<: *value, id: instance-family, at: "spec.template.spec.requirements[key=karpenter.k8s.aws/instance-family]", check: {any: [{is: [c*, m*, r*, t*], noneOf: ["*.*", "*,*", c, m, r, t]}, {matches: '^[a-z][a-z0-9-]+$'}]}, fix: "give the part before the dot, such as m6i"}
  - {<<: *value, id: instance-category, at: "spec.template.spec.requirements[key=karpenter.k8s.aws/instance-category]", check: {matches: '^[a-z]+(-[0-9]+tb)?$'}, fix: "give the letters before the generation, or use instance-family"}
  - {<<: *value, id: instance-size, at: "spec.template.spec.requirements[key=karpenter.k8s.aws/instance-size]", check: {matches: '^[a-z0-9-]+$'}, fix: "give the part after the dot, such as large"}
  - {<<: *value, id: instance-numbers, at: ["spec.template.spec.requirements[key=karpenter.k8s.aws/instance-cpu]", "spec.template.spec.requirements[key=karpenter.k8s.aws/instance-memory]", "spec.template.spec.requirements[key=karpenter.k8s.aws/instance-gpu-memory]", "spec.template.spec.requirements[key=karpenter.k8s.aws/instance-generation]"], check: {format: integer}, fix: "give a whole number, and memory in MiB"}
  - {<<: *value, id: zone, at: "spec.template.spec.requirements[key=topology.kubernetes.io/zone]", check: {any: [{is: ["*a", "*b", "*c", "*-wl*"]}, {matches: '[a-z]$'}]}, fix: "give a zone's name, such as eu-west-1a, not a region or a zone ID"}

- group: karpenter.k8s.aws
  kind: EC2NodeClass
  plural: ec2nodeclasses
  versions: [v1]
  clusterScoped: true
  source: *types
  leaveAlone: [spec]
  constraints:
  - {id: mapping-has-volume, at: "spec.blockDeviceMappings[]", path: .ebs, check: required, why: Karpenter fails on a mapping without it, source: "aws/karpenter-provider-aws:pkg/providers/launchtemplate/launchtemplate.go@v1.14.1"}
  - {id: mapping-has-device, at: "spec.blockDeviceMappings[]", path: .deviceName, check: required, severity: warn, why: Karpenter finds the node's disk by this name, source: *types}
  - {id: alias-version, path: "spec.amiSelectorTerms[].alias", check: {not: [{matches: '^al2(023)?@[0-9]'}]}, severity: warn, why: "the version is looked up as written, and releases start with v", fix: write it as al2023@v20240807, source: "aws/karpenter-provider-aws:pkg/providers/amifamily/al2023.go@v1.14.1"}
  - {id: bottlerocket-user-data, path: spec.userData, when: [bottlerocket], check: {not: [{matches: '^\s*(#!|MIME-Version:|apiVersion:)'}]}, severity: warn, why: Karpenter reads Bottlerocket's user data as TOML, fix: write Bottlerocket settings, source: "aws/karpenter-provider-aws:pkg/providers/amifamily/bootstrap/bottlerocket.go@v1.14.1"}
  - {id: bottlerocket-data-disk, path: "spec.blockDeviceMappings[].deviceName", when: [bottlerocket, {path: spec.blockDeviceMappings}], unless: [{path: spec.instanceStorePolicy}], check: {includes: /dev/xvdb}, severity: warn, why: Bottlerocket keeps images and pods' data on that device, source: &bottlerocket "aws/karpenter-provider-aws:pkg/providers/amifamily/bottlerocket.go@v1.14.1"}
  - {id: bottlerocket-pods-per-core, path: spec.kubelet.podsPerCore, when: [bottlerocket], check: ignored, severity: warn, why: Bottlerocket has no such setting, source: *bottlerocket}
