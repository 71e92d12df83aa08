bad:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: demo}
  spec:
    cephVersion: {image: "ceph/ceph:v19.2.3"}
    dataDirHostPath: /var/lib/rook
    storage:
      useAllNodes: true
      nodes:
      - {name: node-a, deviceFilter: sdb}
good:
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: demo}
  spec:
    cephVersion: {image: "ceph/ceph:v19.2.3"}
    dataDirHostPath: /var/lib/rook
    storage:
      useAllNodes: false
      nodes:
      - {name: node-a, deviceFilter: sdb}
