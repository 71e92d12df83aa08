apiVersion: v1
kind: Node
metadata:
  name: control-plane-0
  labels: {node-role.kubernetes.io/master: ""}
status:
  nodeInfo: {architecture: amd64, kubeletVersion: v1.19.16}
