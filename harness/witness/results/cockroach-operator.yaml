# Written by `make witness` with --record.
release: "v2.18.3"
kubernetes: v1.34.3
denyingFacts: 27
facts:
  CrdbCluster/additional-annotations-since: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/additional-labels-immutable: {outcome: confirmed, evidence: its webhook refuses it}
  CrdbCluster/additional-labels-since: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/affinity-gate: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/automount-service-account-token-since: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/cockroach-db-version-required: {outcome: confirmed, evidence: its webhook refuses it}
  CrdbCluster/cockroach-db-version-shipped: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/grpc-port-refused: {outcome: confirmed, evidence: the server refuses its services}
  CrdbCluster/host-path-forbidden: {outcome: confirmed, evidence: a failure in its status}
  CrdbCluster/host-refused: {outcome: not-shown, evidence: it takes a running pod}
  CrdbCluster/host-required: {outcome: confirmed, evidence: its webhook refuses it}
  CrdbCluster/http-port-refused: {outcome: confirmed, evidence: the server refuses its services}
  CrdbCluster/image-name-allowed: {outcome: confirmed, evidence: the operator exits}
  CrdbCluster/image-name-forbidden: {outcome: confirmed, evidence: its webhook refuses it}
  CrdbCluster/ingress-has-a-part: {outcome: confirmed, evidence: its webhook refuses it}
  CrdbCluster/ingress-since: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/log-config-map-since: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/name-fits: {outcome: confirmed, evidence: the server refuses its services}
  CrdbCluster/node-selector-since: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/priority-class-name-since: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/pvc-not-removable: {outcome: confirmed, evidence: the server refuses its statefulsets}
  CrdbCluster/pvc-required: {outcome: confirmed, evidence: a failure in its status}
  CrdbCluster/sql-port-refused: {outcome: confirmed, evidence: the server refuses its services}
  CrdbCluster/termination-grace-period-secs-since: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/tolerations-gate: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/topology-spread-constraints-gate: {outcome: not-shown, evidence: it takes another install or cluster}
  CrdbCluster/volume-mode-refused: {outcome: confirmed, evidence: its webhook refuses it}
