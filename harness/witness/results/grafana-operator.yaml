# Written by `make witness` with --record.
release: "v5.23.0"
kubernetes: v1.34.3
denyingFacts: 36
facts:
  Grafana/admin-password-required: {outcome: confirmed, evidence: an error in the log}
  Grafana/admin-user-required: {outcome: confirmed, evidence: an error in the log}
  Grafana/backend-has-one-target: {outcome: confirmed, evidence: the server refuses its ingresses}
  Grafana/backend-port-name-forbidden: {outcome: confirmed, evidence: the server refuses its ingresses}
  Grafana/cpu-maximum: {outcome: not-shown, evidence: it is about other releases}
  Grafana/cpu-minimum: {outcome: confirmed, evidence: the server refuses its deployments}
  Grafana/env-value-forbidden: {outcome: confirmed, evidence: the server refuses its deployments}
  Grafana/exec-forbidden: {outcome: confirmed, evidence: the server refuses its deployments}
  Grafana/labels-app-allowed: {outcome: confirmed, evidence: the server refuses its deployments}
  Grafana/match-labels-app-allowed: {outcome: confirmed, evidence: the server refuses its deployments}
  Grafana/memory-maximum: {outcome: confirmed, evidence: the server refuses its deployments}
  Grafana/memory-minimum: {outcome: confirmed, evidence: the server refuses its deployments}
  Grafana/name-fits-without-external: {outcome: confirmed, evidence: the server refuses its services}
  Grafana/name-fits-without-external-2: {outcome: not-shown, evidence: it is about other releases}
  Grafana/ports-name-refused: {outcome: confirmed, evidence: the server refuses its services}
  Grafana/ports-name-required: {outcome: confirmed, evidence: the server refuses its services}
  Grafana/run-as-user-minimum: {outcome: not-shown, evidence: it takes a running pod}
  Grafana/selector-matches: {outcome: confirmed, evidence: the server refuses its deployments}
  Grafana/url-allowed: {outcome: crd-refuses, evidence: the operator never sees it}
  GrafanaContactPoint/type-required: {outcome: confirmed, evidence: a failure in its status}
  GrafanaDashboard/config-map-ref-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaDashboard/grafana-com-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaDashboard/gzip-json-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaDashboard/json-required: {outcome: confirmed, evidence: a failure in its status}
  GrafanaDashboard/jsonnet-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaDashboard/jsonnet-lib-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaDashboard/oci-forbidden: {outcome: crd-refuses, evidence: the operator never sees it}
  GrafanaDashboard/url-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaLibraryPanel/config-map-ref-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaLibraryPanel/grafana-com-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaLibraryPanel/gzip-json-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaLibraryPanel/json-required: {outcome: confirmed, evidence: a failure in its status}
  GrafanaLibraryPanel/jsonnet-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaLibraryPanel/jsonnet-lib-forbidden: {outcome: confirmed, evidence: a failure in its status}
  GrafanaLibraryPanel/oci-forbidden: {outcome: crd-refuses, evidence: the operator never sees it}
  GrafanaLibraryPanel/url-forbidden: {outcome: confirmed, evidence: a failure in its status}
