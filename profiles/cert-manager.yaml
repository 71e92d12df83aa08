name: cert-manager
title: cert-manager
upstream: {repo: cert-manager/cert-manager, tag: v1.21.1}

kinds:
- group: cert-manager.io
  kind: Certificate
  plural: certificates
  versions: [v1]
  source: &types pkg/apis/certmanager/v1/types_certificate.go
  constraints:
  - {id: secret-name, path: spec.secretName, check: {name: {format: subdomain}}, why: it names the Secret, source: &certificate internal/apis/certmanager/validation/certificate.go}
  - id: subject-required
    path: spec.dnsNames
    unless: [{path: spec.(commonName|literalSubject|uris|emailAddresses|ipAddresses|otherNames)}]
    check: required
    why: cert-manager refuses a Certificate that names nobody
    fix: set dnsNames, commonName, uris, emailAddresses or ipAddresses
    source: *certificate
  - {id: common-name-fits, path: spec.commonName, check: {name: {maxLength: 64}}, why: a common name has room for 64 bytes, fix: put the name in dnsNames alone, source: *certificate}
  - {id: ip-address, path: "spec.ipAddresses[]", check: {format: ip}, why: cert-manager takes single addresses only, source: *certificate}
  - {id: duration-format, path: spec.(duration|renewBefore), check: {format: duration}, why: cert-manager knows no unit above hours, fix: "write hours, such as 2160h for 90 days", source: *types}
  - {id: duration-minimum, path: spec.duration, check: {not: [{noLongerThan: 59m59s}]}, why: cert-manager refuses a lifetime under an hour, fix: use 1h or more, source: *certificate}
  - {id: renew-before-minimum, path: spec.renewBefore, check: {not: [{noLongerThan: 4m59s}]}, why: cert-manager needs five minutes to renew, fix: use 5m or more, source: *certificate}
  - {id: renew-before-maximum, path: spec.renewBefore, check: {noLongerThan: "<spec.duration?2160h>"}, why: "it must be shorter than duration, which defaults to 2160h", source: *certificate}
  - {id: renew-before-twice, path: spec.renewBeforePercentage, when: [{path: spec.renewBefore}], check: forbidden, why: cert-manager refuses it beside renewBefore, source: *certificate}
  - id: rsa-key-size
    at: spec.privateKey
    path: .size
    when: [{path: .algorithm, default: RSA, is: [RSA]}, {path: .size, above: 0}]
    check: {all: [{atLeast: 2048, atMost: 8192}]}
    why: an RSA key, which is the default, has 2048 to 8192 bits
    fix: use 2048, 3072 or 4096, or set the algorithm to ECDSA
    source: *certificate
  - {id: ecdsa-key-size, at: spec.privateKey, path: .size, when: [{path: .algorithm, is: [ECDSA]}, {path: .size, above: 0}], check: {oneOf: [256, 384, 521]}, why: the size picks one of three curves, source: *certificate}
  - id: issuer-kind
    at: spec.issuerRef
    path: .kind
    when: [{path: .kind}, {path: .group, default: cert-manager.io, is: [cert-manager.io, ""]}]
    check: {oneOf: [Issuer, ClusterIssuer]}
    why: cert-manager's own group has no other issuers
    fix: use Issuer or ClusterIssuer, or set the group of the external issuer
    source: *certificate
  - {id: issuer-group, path: spec.issuerRef.group, check: {noneOf: ["cert-manager.io/*", certmanager.k8s.io]}, severity: warn, why: no issuer answers requests for that group, fix: use cert-manager.io, source: pkg/controller/certificaterequests/sync.go}
  - {id: literal-subject-alone, path: spec.commonName, when: [{path: spec.literalSubject}], check: forbidden, severity: warn, why: cert-manager refuses it beside literalSubject, source: *certificate}
  - {id: keystore-password, at: spec.keystores.(jks|pkcs12), path: .passwordSecretRef.name, unless: [{path: .password}], check: required, why: "a keystore needs a password, even with create off", source: *certificate}
  - {id: keystore-password-twice, at: spec.keystores.(jks|pkcs12), path: .password, when: [{path: .passwordSecretRef.name}], check: forbidden, why: cert-manager refuses it beside passwordSecretRef, source: *certificate}
  - {id: name-constraints-need-ca, path: spec.nameConstraints, unless: [{path: spec.isCA, is: [true]}], check: forbidden, why: only a CA's certificate can have them, fix: "remove it, or set isCA to true", source: *certificate}
  - {id: output-format-unique, path: "spec.additionalOutputFormats[].type", check: unique, why: cert-manager refuses a format that is listed twice, source: *certificate}
  - {id: renewal-time-zone, path: "spec.renewal.windows[].timezone", check: {format: timeZone}, why: cert-manager refuses a window in an unknown zone, source: *certificate}
  references:
  - {id: issuer, at: spec.issuerRef, path: .name, to: &issuers [Issuer, ClusterIssuer], kindFrom: .kind, groupFrom: .group, source: pkg/issuer/helper.go}
  - id: wildcard-needs-dns01
    at: spec.issuerRef
    path: .name
    to: *issuers
    kindFrom: .kind
    groupFrom: .group
    optional: true
    requires:
    - any:
      - {path: "$target.spec.acme.solvers[].http01", count: {atMost: 0}}
      - {path: "$target.spec.acme.solvers[].dns01"}
      - {path: "spec.dnsNames[]", matches: '^\*\.', count: {atMost: 0}}
    why: it has only http01 solvers, and a wildcard name is proved over DNS
    fix: add a dns01 solver to the issuer, or list the names one by one
    source: pkg/util/solverpicker/solverpicker.go
  - id: acme-common-name
    at: spec.issuerRef
    when: [{path: spec.commonName, noneOf: ["<spec.dnsNames[]>", "<spec.ipAddresses[]>"]}]
    path: .name
    to: *issuers
    kindFrom: .kind
    groupFrom: .group
    optional: true
    requires: [{path: $target.spec.acme, count: {atMost: 0}}]
    reportAt: spec.commonName
    why: it is an ACME issuer, which fails a request whose commonName is not among its dnsNames
    fix: add the name to dnsNames
    source: pkg/controller/certificaterequests/acme/acme.go
  - {id: keystore-secret, at: spec.keystores.(jks|pkcs12), when: [{path: .create, is: [true]}], path: .passwordSecretRef.name, to: Secret, has: [{path: .passwordSecretRef.key, is: key}], source: &secret pkg/controller/certificates/issuing/internal/secret.go}
  makes:
  - id: secret
    kind: Secret
    names: [<spec.secretName>]
    keys: [tls.crt, tls.key, ca.crt, key.der, tls-combined.pem, keystore.jks, truststore.jks, keystore.p12, truststore.p12]
    source: *secret
  # Replicators copy a Secret that is marked for them into other namespaces.
  - id: secret-copies
    when: [{path: ["spec.secretTemplate.annotations[reflector.v1.k8s.emberstack.com/reflection-auto-enabled]", "spec.secretTemplate.annotations[replicator.v1.mittwald.de/replicate-to]", "spec.secretTemplate.annotations[replicator.v1.mittwald.de/replicate-to-matching]", "spec.secretTemplate.annotations[kubed.appscode.com/sync]"]}]
    kind: Secret
    names: [<spec.secretName>]
    namespace: any
    source: *secret
- group: cert-manager.io
  kind: Issuer
  plural: issuers
  versions: [v1]
  source: &issuerTypes pkg/apis/certmanager/v1/types_issuer.go
  leaveAlone: &opaque ["spec.acme.solvers[].dns01.webhook.config"]
  sites: &sites
  - {path: "spec.acme.solvers[].http01.(ingress|gatewayHTTPRoute).podTemplate.spec", type: podSpec, defaults: never, source: pkg/issuer/acme/http/pod.go}
  constraints: &issuerFacts
  - {id: one-issuer-type, path: spec.(acme|ca|selfSigned|vault|venafi), check: {count: {atLeast: 1, atMost: 1}}, why: an issuer has exactly one type, fix: "set one of acme, ca, selfSigned, vault and venafi", source: &issuer internal/apis/certmanager/validation/issuer.go}
  - {id: acme-server-url, path: spec.acme.server, check: {format: url}, why: cert-manager fetches the ACME directory from it, source: pkg/issuer/acme/setup.go}
  - {id: acme-account-secret, at: spec.acme.privateKeySecretRef, path: .name, check: required, why: cert-manager keeps the account's key in this Secret, source: *issuer}
  - {id: acme-binding-key, at: spec.acme.externalAccountBinding.keySecretRef, path: .key, check: required, why: it has no default, source: *issuer}
  - {id: acme-server-retired, path: spec.acme.server, check: {noneOf: ["https://acme-v01.api.letsencrypt.org*", "https://acme-staging.api.letsencrypt.org*"]}, severity: warn, why: cert-manager does not speak ACME v1, fix: use the acme-v02 or acme-staging-v02 address, source: pkg/issuer/acme/setup.go}
  - {id: acme-ca-bundle, at: spec.acme, path: .caBundle, when: [{path: .skipTLSVerify, is: [true]}], check: forbidden, why: cert-manager refuses it beside skipTLSVerify, source: *issuer}
  - {id: one-solver-type, at: "spec.acme.solvers[]", path: .(http01|dns01), check: {count: {atLeast: 1, atMost: 1}}, why: a solver has exactly one type, fix: give each list item either http01 or dns01, source: *issuer}
  - {id: http01-route, at: "spec.acme.solvers[].http01", path: .(ingress|gatewayHTTPRoute), check: {count: {atLeast: 1}}, why: the solver needs a way in, fix: set ingress or gatewayHTTPRoute, source: *issuer}
  - {id: one-ingress-choice, at: "spec.acme.solvers[].http01.ingress", path: .(class|ingressClassName|name), check: {count: {atMost: 1}}, severity: warn, why: cert-manager's webhook takes only one of them, fix: "keep one of ingressClassName, class and name", source: *issuer}
  - {id: solver-service-type, path: "spec.acme.solvers[].http01.(ingress|gatewayHTTPRoute).serviceType", check: {oneOf: [ClusterIP, NodePort, ""]}, why: cert-manager refuses other types for the solver's Service, fix: use ClusterIP or NodePort, source: *issuer}
  - {id: one-dns-provider, at: "spec.acme.solvers[].dns01", path: .(akamai|azureDNS|cloudDNS|cloudflare|route53|digitalocean|rfc2136|webhook), check: {count: {atMost: 1}}, why: a solver has one provider, fix: give each provider a solver of its own, source: *issuer}
  - {id: cloudflare-credential, at: &cloudflare "spec.acme.solvers[].dns01.cloudflare", path: .(apiKeySecretRef|apiTokenSecretRef), check: {count: {atLeast: 1, atMost: 1}}, why: cert-manager needs exactly one credential, fix: set apiTokenSecretRef or apiKeySecretRef, source: *issuer}
  - {id: cloudflare-email, at: *cloudflare, path: .email, when: [{path: .apiKeySecretRef}], check: required, why: an API key goes with the account's email, fix: "set it, or use apiTokenSecretRef for a token", source: *issuer}
  - {id: cloudflare-key, at: "spec.acme.solvers[].dns01.cloudflare.(apiKeySecretRef|apiTokenSecretRef)", path: .key, check: required, why: it has no default, source: *issuer}
  - {id: azure-principal, at: "spec.acme.solvers[].dns01.azureDNS", path: .(clientID|tenantID|clientSecretSecretRef), when: [{path: .(clientID|tenantID|clientSecretSecretRef)}], check: required, severity: warn, why: a service principal needs all three, fix: "set it, or use managedIdentity alone", source: *issuer}
  - {id: dns-zone-wildcard, path: "spec.acme.solvers[].selector.dnsZones[]", check: {matches: '^[^*]'}, severity: warn, why: "a star is no pattern here, so ordinary names in the zone don't match", fix: "write the zone alone, which covers its subdomains", source: pkg/controller/acmeorders/selectors/dns_zones.go}
  references:
  - {id: ca-secret, path: spec.ca.secretName, to: Secret, has: &pair [{value: tls.crt, is: key}, {value: tls.key, is: key}], source: &ca pkg/issuer/ca/setup.go}
  - id: credential
    at: &credentials ["spec.acme.solvers[].dns01.(cloudflare|route53|cloudDNS|azureDNS|digitalocean|acmeDNS|rfc2136).(apiKeySecretRef|apiTokenSecretRef|accessKeyIDSecretRef|secretAccessKeySecretRef|serviceAccountSecretRef|clientSecretSecretRef|tokenSecretRef|accountSecretRef|tsigSecretSecretRef)",
      spec.acme.externalAccountBinding.keySecretRef, spec.vault.auth.tokenSecretRef, spec.vault.auth.(appRole|kubernetes).secretRef]
    path: .name
    to: Secret
    has: &key [{path: .key, is: key}]
    source: &readers pkg/issuer/acme/dns/dns.go, pkg/issuer/acme/setup.go, internal/vault/vault.go
  makes:
  - {id: account-key, unless: &noKey [{path: spec.acme.disableAccountKeyGeneration, is: [true]}], kind: Secret, names: [<spec.acme.privateKeySecretRef.name>], source: pkg/issuer/acme/setup.go}
- group: cert-manager.io
  kind: ClusterIssuer
  plural: clusterissuers
  versions: [v1]
  clusterScoped: true
  source: *issuerTypes
  leaveAlone: *opaque
  sites: *sites
  constraints: *issuerFacts
  # Its Secrets are in a namespace that a flag of the controller names.
  references:
  - {id: ca-secret, path: spec.ca.secretName, to: Secret, namespace: any, has: *pair, source: *ca}
  - {id: credential, at: *credentials, path: .name, to: Secret, namespace: any, has: *key, source: *readers}
  makes:
  - {id: account-key, unless: *noKey, kind: Secret, names: [<spec.acme.privateKeySecretRef.name>], namespace: any, source: pkg/issuer/acme/setup.go}
