apiVersion: v1
kind: Node
metadata:
  name: node-0
  labels:
    kubernetes.io/hostname: node-0
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
    topology.kubernetes.io/zone: zone-0
    node-role.kubernetes.io/master: ''
status:
  allocatable:
    cpu: '8'
    memory: 32Gi
    pods: '110'
  conditions:
  - type: Ready
    status: 'True'
  nodeInfo:
    architecture: amd64
    kubeletVersion: v1.19.0+d59ce34
    operatingSystem: linux
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels:
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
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
    architecture: amd64
    kubeletVersion: v1.19.0+d59ce34
    operatingSystem: linux
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels:
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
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
    architecture: amd64
    kubeletVersion: v1.19.0+d59ce34
    operatingSystem: linux
