name: keycloak
title: Keycloak
upstream: {repo: keycloak/keycloak, tag: 2dccc0bf371b5c11f50b59a022bd310b4f228550}

conditions:
  # Options may also come from the image, from variables or from arguments.
  customized: {path: [spec.image, spec.env, "spec.unsupported.podTemplate.spec.containers[0].(env|envFrom|args|command)"]}
kinds:
- group: k8s.keycloak.org
  kind: Keycloak
  plural: keycloaks
  versions: [v2alpha1, v2beta1]
  source: &server operator/src/main/java/org/keycloak/operator/controllers/KeycloakDeploymentDependentResource.java
  leaveAlone: [spec.(env|additionalOptions|readinessProbe|livenessProbe|startupProbe), "spec.unsupported.podTemplate.spec.containers[0].(name|resources)"]
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: never, source: &utils operator/src/main/java/org/keycloak/operator/Utils.java@225bd201891b127c6e5360622d79db25ff890f86}
  - {path: spec.scheduling.affinity, type: affinity, complete: true, unless: [{path: spec.unsupported.podTemplate.spec.affinity}]}
  - {path: spec.scheduling.tolerations, type: tolerations, complete: true, unless: [{path: spec.unsupported.podTemplate.spec.tolerations}]}
  - {path: spec.scheduling.topologySpreadConstraints, type: topologySpreadConstraints, complete: true, unless: [{path: spec.unsupported.podTemplate.spec.topologySpreadConstraints}]}
  - {path: spec.unsupported.podTemplate, type: podTemplate, whole: [affinity, tolerations, topologySpreadConstraints], defaults: never, soften: [invalid-container]}
  pods:
  - nodeSelector: spec.unsupported.podTemplate.spec.nodeSelector
    nodeAffinity: [spec.unsupported.podTemplate.spec.affinity.nodeAffinity, spec.scheduling.affinity.nodeAffinity]
    podAntiAffinity: [spec.unsupported.podTemplate.spec.affinity.podAntiAffinity, spec.scheduling.affinity.podAntiAffinity]
    tolerations: [spec.unsupported.podTemplate.spec.tolerations, spec.scheduling.tolerations]
    priorityClassName: [spec.unsupported.podTemplate.spec.priorityClassName, spec.scheduling.priorityClassName]
    replicas: spec.instances
    labels: {app.kubernetes.io/instance: <metadata.name>, app.kubernetes.io/component: server}
    labelsFrom: [spec.unsupported.podTemplate.metadata.labels]
  references:
  - {id: secret-key, at: [spec.db.(usernameSecret|passwordSecret), "spec.(additionalOptions|env)[].secret"], unless: [&optional {path: .optional, is: [true]}], path: .name, to: Secret, has: [{path: .key, is: key}], source: *server}
  - {id: tls-secret, path: spec.http.tlsSecret, unless: [{path: spec.http.tlsSecret, is: [INSECURE-DISABLE]}], to: Secret, has: [{value: tls.crt, is: key}, {value: tls.key, is: key}], source: &options operator/src/main/java/org/keycloak/operator/controllers/KeycloakDistConfigurator.java@b7fa2b16f60bc9a186c34fbc890dea514123e295}
  - {id: admin-user, path: spec.bootstrapAdmin.user.secret, unless: [{path: spec.bootstrapAdmin.user.secret, is: [<metadata.name>-initial-admin]}], to: Secret, has: [{value: username, is: key}, {value: password, is: key}], source: *options}
  - {id: admin-client, path: spec.bootstrapAdmin.service.secret, to: Secret, has: [{value: client-id, is: key}, {value: client-secret, is: key}], source: *options}
  - {id: truststore-secret, at: spec.truststores.*.secret, unless: [*optional], path: .name, to: Secret, source: *server}
  - {id: cache-config, at: spec.cache.configMapFile, unless: [*optional], path: .name, to: ConfigMap, has: [{path: .key, is: key}], source: *server}
  makes:
  - {id: services, kind: Service, names: [<metadata.name>-service, <metadata.name>-discovery, <spec.http.serviceName>], source: &service operator/src/main/java/org/keycloak/operator/controllers/KeycloakServiceDependentResource.java@4bff4298ccea238472f46bdd4315fc4f93f1534f}
  - {id: stateful-set, kind: StatefulSet, names: [<metadata.name>], source: *server}
  - {id: admin-secret, kind: Secret, names: [<metadata.name>-initial-admin], source: operator/src/main/java/org/keycloak/operator/controllers/KeycloakAdminSecretDependentResource.java@009721e6972643b1111d775586785ca7974c2fdd}
  constraints:
  - {id: name-fits, path: metadata.name, check: {name: {maxLength: 52, mayFitUpTo: 54, format: serviceName}}, why: it names the StatefulSet and its Services, source: *server}
  - &limit {id: limit-under-stock-request, path: spec.resources.limits.memory, unless: [{path: spec.resources.requests.memory}], check: {atLeast: 1700Mi}, severity: warn, why: "with no request here the operator adds its own, which is 1700Mi unless configured", fix: set a request of at most the limit, source: *utils}
  - &request {id: request-over-stock-limit, path: spec.resources.requests.memory, unless: [{path: spec.resources.limits.memory}], check: {atMost: 2Gi}, severity: warn, why: "with no limit here the operator adds its own, which is 2Gi unless configured", fix: set a limit of at least the request, source: *utils}
  - id: option-name
    path: spec.additionalOptions[].name
    check: {not: [{matches: '^(?i:quarkus[._-]|kc[._-]|-|java_|jgroups[.])'}]}
    severity: warn
    why: "the operator puts KC_ before the name, and Keycloak has no such option"
    fix: "name a Keycloak option, such as log-level, or set a variable under spec.env"
    source: *options
  - {id: option-once, path: "spec.additionalOptions[].name", check: unique, severity: warn, why: only the first counts, source: *server}
  - {id: template-overwritten, path: ["spec.unsupported.podTemplate.spec.containers[0].image", "spec.unsupported.podTemplate.spec.containers[0].resources.*", spec.unsupported.podTemplate.spec.imagePullSecrets], check: ignored, severity: warn, why: "the first container is Keycloak's, and the operator overwrites this", fix: set the field of that name under spec, source: *server}
  - id: tls-or-http
    path: spec.http.tlsSecret
    unless: [customized, {path: spec.http.httpEnabled, is: [true]}, {path: "spec.additionalOptions[].name", is: [http-enabled, "https-*", proxy]}]
    check: required
    severity: warn
    why: Keycloak does not start with neither a certificate nor plain HTTP
    fix: set it, or httpEnabled behind a proxy that ends TLS
    source: quarkus/runtime/src/main/java/org/keycloak/quarkus/runtime/configuration/mappers/HttpPropertyMappers.java@008e27bd470f14b03e8e5d8d15545f077db80bf0
  # Releases before 25, and the feature hostname:v1, read these fields otherwise.
  - {id: hostname-format, path: spec.hostname.hostname, check: {matches: '^(https?://.*|[^:/]*|\[.*\])$'}, severity: warn, why: Keycloak takes a bare host or a whole URL, fix: "start it with https://, or drop the port and path", source: &hostname services/src/main/java/org/keycloak/url/HostnameV2ProviderFactory.java@110a62421652e631dc667d8d9584dd52d101f96a}
  - id: hostname-is-url
    path: spec.hostname.(hostname|admin)
    when: [{path: spec.hostname, any: [{path: .admin}, {path: .backchannelDynamic, is: [true]}]}]
    unless: [{path: "spec.features.enabled[]", is: ["hostname:v1"]}]
    check: {format: url}
    severity: warn
    why: since release 25, Keycloak needs whole URLs here once admin or backchannelDynamic is set
    source: *hostname

- group: k8s.keycloak.org
  kind: KeycloakRealmImport
  plural: keycloakrealmimports
  versions: [v2alpha1, v2beta1]
  source: &import operator/src/main/java/org/keycloak/operator/controllers/KeycloakRealmImportJobDependentResource.java@fab9bf57b596ae146c11f3938db1a52e182a378c
  leaveAlone: [spec.realm]
  sites:
  - {path: spec.resources, type: resources, complete: true, defaults: never}
  references:
  - {id: server, path: spec.keycloakCRName, to: Keycloak, source: *import}
  - {id: placeholder, at: spec.placeholders.*.secret, path: .name, to: Secret, has: [{path: .key, is: key}], source: *import}
  constraints:
  - {id: import-name-fits, path: metadata.name, check: {name: {maxLength: 63}}, why: it names the Job, source: *import}
  - *limit
  - *request
