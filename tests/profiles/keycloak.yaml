- good:
    apiVersion: k8s.keycloak.org/v2alpha1
    kind: Keycloak
    metadata: {name: sso, namespace: identity}
    spec:
      instances: 2
      hostname: {hostname: sso.example.com}
      http: {tlsSecret: sso-tls}
      db: {vendor: postgres, host: db, passwordSecret: {name: db, key: password}}
      additionalOptions: [{name: log-level, value: info}]
      unsupported: {podTemplate: {spec: {containers: [{volumeMounts: [{name: theme, mountPath: /opt/keycloak/themes}]}], volumes: [{name: theme, emptyDir: {}}]}}}
  edits:
  - {set: {spec: {resources: {limits: {memory: 1Gi}}}}, finds: warn spec.resources.limits.memory operator-refuses-value}
  - {set: {spec: {resources: {requests: {memory: 3Gi}}}}, finds: warn spec.resources.requests.memory operator-refuses-value}
  - {set: {spec: {resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}}}}
  - {set: {spec: {additionalOptions: [{name: KC_LOG_LEVEL, value: info}]}}, finds: &option "warn spec.additionalOptions[0].name operator-refuses-value"}
  - {set: {spec: {additionalOptions: [{name: quarkus.http.access-log.enabled, value: "true"}]}}, finds: *option}
  - {set: {spec: {http: null}}, finds: warn spec.http.tlsSecret operator-requires-field}
  - {set: {spec: {http: {tlsSecret: null, httpEnabled: true}}}}
  - {set: {spec: {hostname: {hostname: "sso.example.com:8443"}}}, finds: warn spec.hostname.hostname operator-refuses-value}
  - {set: {spec: {hostname: {backchannelDynamic: true}}}, finds: warn spec.hostname.hostname operator-refuses-value}
  - {set: {spec: {hostname: {hostname: "https://sso.example.com", admin: "https://admin.example.com"}}}}
  - {set: {spec: {unsupported: {podTemplate: {spec: {containers: [{name: logs, image: shipper}]}}}}}, finds: "warn spec.unsupported.podTemplate.spec.containers[0].image ignored-field"}
  - {set: {}, files: [{kind: Secret, metadata: {name: db, namespace: identity}, stringData: {pass: a}}], finds: warn spec.db.passwordSecret.key reference-mismatch}
- good:
    apiVersion: k8s.keycloak.org/v2alpha1
    kind: KeycloakRealmImport
    metadata: {name: shop, namespace: identity}
    spec: {keycloakCRName: sso, realm: {realm: shop}}
  edits:
  - {set: {}, files: [{apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: sso, namespace: keycloak}}], finds: warn spec.keycloakCRName missing-reference}
