# Written by `make witness` with --record.
release: "v1.21.1"
kubernetes: v1.34.3
denyingFacts: 41
facts:
  Certificate/common-name-fits: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/duration-format: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/duration-minimum: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/ecdsa-key-size: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/ip-address: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/issuer-kind: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/keystore-password: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/keystore-password-twice: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/name-constraints-need-ca: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/output-format-unique: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/renew-before-maximum: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/renew-before-minimum: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/renew-before-twice: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/renewal-time-zone: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/rsa-key-size: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/secret-name: {outcome: confirmed, evidence: its webhook refuses it}
  Certificate/subject-required: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/acme-account-secret: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/acme-binding-key: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/acme-ca-bundle: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/acme-server-url: {outcome: confirmed, evidence: a warning event}
  ClusterIssuer/cloudflare-credential: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/cloudflare-email: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/cloudflare-key: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/http01-route: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/one-dns-provider: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/one-issuer-type: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/one-solver-type: {outcome: confirmed, evidence: its webhook refuses it}
  ClusterIssuer/solver-service-type: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/acme-account-secret: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/acme-binding-key: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/acme-ca-bundle: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/acme-server-url: {outcome: confirmed, evidence: a warning event}
  Issuer/cloudflare-credential: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/cloudflare-email: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/cloudflare-key: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/http01-route: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/one-dns-provider: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/one-issuer-type: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/one-solver-type: {outcome: confirmed, evidence: its webhook refuses it}
  Issuer/solver-service-type: {outcome: confirmed, evidence: its webhook refuses it}
