apiVersion: apps/v1
kind: Deployment
metadata:
  name: cockroach-operator-manager
  namespace: cockroach-operator-system
  labels:
    app: cockroach-operator
spec:
  replicas: 1
  selector:
    matchLabels:
      app: cockroach-operator
  template:
    metadata:
      labels:
        app: cockroach-operator
    spec:
      serviceAccountName: cockroach-operator-sa
      containers:
      - name: cockroach-operator
        image: cockroachdb/cockroach-operator:v2.17.0
        args:
        - -feature-gates
        - AffinityRules=true,TolerationRules=true,TopologySpreadRules=true
        - -zap-log-level
        - info
        env:
        - name: OPERATOR_NAME
          value: cockroachdb
        - name: RELATED_IMAGE_COCKROACH_v22_1_1
          value: cockroachdb/cockroach:v22.1.1
        - name: RELATED_IMAGE_COCKROACH_v22_1_2
          value: cockroachdb/cockroach:v22.1.2
        - name: RELATED_IMAGE_COCKROACH_v22_2_19
          value: cockroachdb/cockroach:v22.2.19
        resources:
          requests:
            cpu: 10m
            memory: 32Mi
---
apiVersion: v1
kind: Node
metadata:
  name: node-0
  labels:
    kubernetes.io/hostname: node-0
    kubernetes.io/os: linux
    kubernetes.io/arch: arm64
    topology.kubernetes.io/zone: zone-0
status:
  allocatable:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
  nodeInfo:
    architecture: arm64
    kubeletVersion: v1.30.4
    operatingSystem: linux
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels:
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    kubernetes.io/arch: arm64
    topology.kubernetes.io/zone: zone-1
status:
  allocatable:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
  nodeInfo:
    architecture: arm64
    kubeletVersion: v1.30.4
    operatingSystem: linux
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels:
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    kubernetes.io/arch: arm64
    topology.kubernetes.io/zone: zone-2
status:
  allocatable:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
  nodeInfo:
    architecture: arm64
    kubeletVersion: v1.30.4
    operatingSystem: linux
