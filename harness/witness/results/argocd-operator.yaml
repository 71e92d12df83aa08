# Written by `make witness` with --record.
release: "v0.18.0"
kubernetes: v1.34.3
denyingFacts: 26
facts:
  ArgoCD/agent-enabled-refused: {outcome: confirmed, evidence: a failure in its status}
  ArgoCD/application-set-volumes-name-refused: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/controller-sidecar-containers-name-refused: {outcome: confirmed, evidence: the server refuses its statefulsets}
  ArgoCD/dex-volumes-name-refused: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/host-refused: {outcome: confirmed, evidence: the server refuses its ingresses}
  ArgoCD/image-required: {outcome: not-shown, evidence: it is about other releases}
  ArgoCD/ingress-path-allowed: {outcome: confirmed, evidence: the server refuses its ingresses}
  ArgoCD/keycloak-forbidden: {outcome: confirmed, evidence: a failure in its status}
  ArgoCD/mount-path-refused: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/mount-path-refused-without-enabled: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/mount-path-refused-without-enabled-2: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/mount-path-refused-without-repo-enabled: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/mount-path-refused-without-repo-enabled-2: {outcome: not-shown, evidence: it is about other releases}
  ArgoCD/name-fits: {outcome: confirmed, evidence: the server refuses its services}
  ArgoCD/name-fits-without-controller-enabled: {outcome: not-shown, evidence: it is about other releases}
  ArgoCD/provider-refused-without-dex: {outcome: confirmed, evidence: a failure in its status}
  ArgoCD/provider-required: {outcome: confirmed, evidence: a failure in its status}
  ArgoCD/repo-sidecar-containers-name-refused: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/server-sidecar-containers-name-refused: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/service-type-allowed: {outcome: confirmed, evidence: the server refuses its services}
  ArgoCD/volumes-name-refused-without-enabled: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/volumes-name-refused-without-repo-enabled: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCD/volumes-name-refused-without-tmp: {outcome: confirmed, evidence: the server refuses its deployments}
  ArgoCDExport/name-fits-with-schedule: {outcome: confirmed, evidence: the server refuses its cronjobs}
  ArgoCDExport/name-fits-without-schedule: {outcome: confirmed, evidence: the server refuses its persistentvolumeclaims}
  ArgoCDExport/schedule-cron: {outcome: confirmed, evidence: the server refuses its cronjobs}
