release: v2.18.3
crds: [config/crd/bases]
programs:
# It reads its certificate from a fixed folder. `inPod` keeps the mount to this program.
# Its log lines lose their random ids, which would make each retry look new.
- name: bash
  args:
  - -c
  - >-
    mkdir -p /tmp/k8s-webhook-server && mount --bind k8s-webhook-server /tmp/k8s-webhook-server &&
    exec cockroach-operator -skip-webhook-config -metrics-addr=0 -zap-log-level=info -feature-gates=$GATES
    2> >(sed -u 's/,"ReconcileId":"[^"]*"//' >&2)
  # The version check reads a pod's log.
  env: {GATES: "CrdbVersionValidator=false,AffinityRules=true,TolerationRules=true,TopologySpreadRules=true", RELATED_IMAGE_COCKROACH_v25_2_0: "example.com/cockroach:v25.2.0"}
  inPod: true
  port: 9443
  readyLog: Starting workers
webhooks:
- {port: 9443, file: config/webhook/manifests.yaml}
objects:
# It looks at a Node to tell which distribution this is.
- {apiVersion: v1, kind: Node, metadata: {name: one}}
beside:
# After it makes this account the operator waits for an event, which without the version check may never come.
- objects:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: orders-sa}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: orders.eu-sa}}
sound:
# Without TLS, since the operator makes certificates with the database's own program.
- apiVersion: crdb.cockroachlabs.com/v1alpha1
  kind: CrdbCluster
  metadata: {name: orders}
  spec:
    nodes: 3
    image: {name: "example.com/cockroach:v25.2.0"}
    dataStore: {pvc: {spec: {accessModes: [ReadWriteOnce], volumeMode: Filesystem, resources: {requests: {storage: 10Gi}}}}}
failedStatus:
- {status: Failed}
disregard: [pod not created, pod is not running]
examples:
- {fact: name-fits, bad: {metadata: {name: orders.eu}}}
- {fact: volume-mode-refused, bad: {spec: {dataStore: {pvc: {spec: {volumeMode: Block}}}}}}
- {fact: pvc-required, bad: {spec: {dataStore: {pvc: null}}}}
- {fact: host-path-forbidden, bad: {spec: {dataStore: {hostPath: {path: /data}}}}}
- {fact: cockroach-db-version-required, bad: {spec: {image: null}}}
- {fact: image-name-forbidden, bad: {spec: {cockroachDBVersion: v25.2.0}}}
- {fact: image-name-allowed, bad: {spec: {image: {name: example.com/cockroach}}}}
- {fact: pvc-not-removable, stored: {}, bad: {spec: {dataStore: {pvc: null, hostPath: {path: /data}}}}}
- {fact: grpc-port-refused, bad: {spec: {grpcPort: 26257}}, good: {spec: {grpcPort: 26259}}}
- {fact: http-port-refused, bad: {spec: {httpPort: 26257}}, good: {spec: {httpPort: 8081}}}
- {fact: ingress-has-a-part, bad: {spec: {ingress: {}}}}
- {fact: host-required, bad: {spec: {ingress: {ui: {ingressClassName: edge}}}}, good: {spec: {ingress: {ui: {host: ui.example.com}}}}}
needs:
  # Ingresses are made once the database is initialized.
  pod: [host-refused]
