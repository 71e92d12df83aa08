name: external-secrets
title: External Secrets
upstream: {repo: external-secrets/external-secrets, tag: v2.9.0}

conditions:
  named: {path: spec.target.name}
  # Replicators copy a Secret that is marked for them. It gets this object's annotations unless the template has its own.
  copied:
    path: [metadata.annotations, spec.target.template.metadata.annotations]
    any: [{path: [".[reflector.v1.k8s.emberstack.com/reflection-auto-enabled]", ".[replicator.v1.mittwald.de/replicate-to]",
      ".[replicator.v1.mittwald.de/replicate-to-matching]", ".[kubed.appscode.com/sync]"]}]
  no-secret: {any: [{path: spec.target.creationPolicy, is: [None]}, {path: spec.target.manifest.kind, noneOf: [Secret]}]}
  open-keys: {any: [{all: [passes-through, {path: spec.dataFrom}]}, {path: spec.target.manifest}, {path: spec.target.template.templateFrom}, {path: spec.target.creationPolicy, is: [Merge, CreateOrMerge]}]}
  # What is fetched goes into the Secret under its own keys.
  passes-through: {any: [{path: spec.target.template.mergePolicy, is: [Merge]}, {not: [{path: spec.target.template.data.*}]}]}
kinds:
- group: external-secrets.io
  kind: ExternalSecret
  plural: externalsecrets
  versions: [v1, v1beta1]
  source: &types apis/externalsecrets/v1/externalsecret_types.go
  leaveAlone: [spec.target.template.metadata]
  constraints:
  - {id: refresh-interval, path: spec.refreshInterval, check: {format: duration}, why: External Secrets knows no unit above hours, fix: "write it as 1h, or 24h for a day", source: *types}
  - {id: data-required, path: spec.data, unless: [{path: spec.dataFrom}], check: required, severity: warn, why: the webhook refuses an ExternalSecret that fetches nothing, fix: set data or dataFrom, source: &webhook apis/externalsecrets/v1/externalsecret_validator.go}
  - {id: delete-needs-owner, at: spec.target, path: .deletionPolicy, when: [{path: .creationPolicy, is: [Merge, None, CreateOrMerge]}], check: {noneOf: [Delete]}, severity: warn, why: the webhook refuses to delete a Secret that is not its own, fix: "set creationPolicy to Owner, or use Retain", source: *webhook}
  - {id: merge-needs-secret, at: spec.target, path: .deletionPolicy, when: [{path: .creationPolicy, is: [None]}], check: {noneOf: [Merge]}, severity: warn, why: the webhook refuses it with creationPolicy None, fix: use Retain, source: *webhook}
  - {id: one-data-source, at: "spec.dataFrom[]", path: [.extract, .find, .sourceRef.generatorRef], check: {count: {atMost: 1}}, severity: warn, why: "the webhook refuses an entry with more than one of extract, find and generatorRef", fix: give each a list item of its own, source: *webhook}
  - {id: data-source-required, at: "spec.dataFrom[]", path: .extract, unless: [{path: .(find|sourceRef)}], check: required, severity: warn, why: the webhook refuses an entry that fetches nothing, fix: "set extract, find or sourceRef in this list item", source: *webhook}
  - {id: secret-key-unique, path: "spec.data[].secretKey", check: unique, severity: warn, why: one value replaces the other, source: *webhook}
  - {id: rewrite-pattern, path: "spec.dataFrom[].rewrite[].regexp.source", check: {format: re2}, why: the sync fails on a pattern that does not compile, source: runtime/esutils/utils.go}
  # Some providers hand the pattern to their own server.
  - {id: find-pattern, path: "spec.dataFrom[].find.name.regexp", check: {format: re2}, severity: warn, why: it is a regular expression and not a glob, source: runtime/find/find.go}
  # A warning, since flags can change the delimiters.
  - {id: template-syntax, path: [spec.target.template.data.*, spec.target.template.metadata.(labels|annotations).*, "spec.target.template.templateFrom[].literal", "spec.dataFrom[].rewrite[].transform.template"], check: {format: goTemplate}, severity: warn, why: the sync fails on a template that does not parse, source: &template runtime/template/v2/template.go}
  - &fetched
    id: template-keys-fetched
    at: spec
    path: [.target.template.data.*, .target.template.metadata.(labels|annotations).*, ".target.template.templateFrom[].literal"]
    unless: [{path: .dataFrom}]
    when: [{path: .data}]
    check: {placeholders: {opening: "{{ .", closing: "}}", until: ["{{ range", "{{ with", "{{ else with", "{{ define", "{{ block"], among: ["<.data[].secretKey>"]}}
    severity: warn
    why: the sync fails on a key that was not fetched
    fix: fetch it under data, with this name as its secretKey
    source: *template
  # The API server defaults target, so a file without it may be a mere patch.
  - {id: store-required, path: spec.secretStoreRef.name, when: [{path: spec.target}, {path: "spec.(data|dataFrom)[]", not: [{path: .sourceRef}]}], check: required, severity: warn, why: there is no default store, source: &manager pkg/controllers/secretstore/client_manager.go}
  - id: docker-config-key
    path: spec.target.template.type
    unless:
    - &other-keys {any: [{path: [spec.target.manifest, spec.target.template.templateFrom]}, {path: spec.target.creationPolicy, is: [Merge, CreateOrMerge, None]}, {all: [passes-through, {path: spec.dataFrom}]}]}
    - {path: "spec.target.template.data[.dockerconfigjson]"}
    - {all: [passes-through, {path: "spec.data[].secretKey", is: [.dockerconfigjson]}]}
    check: {noneOf: [kubernetes.io/dockerconfigjson]}
    severity: warn
    why: the API server refuses a Secret of this type without the key .dockerconfigjson
    fix: add that key to template.data
    source: &render pkg/controllers/externalsecret/externalsecret_controller_template.go
  - id: tls-keys
    path: spec.target.template.type
    unless:
    - *other-keys
    - all:
      - any: [{path: "spec.target.template.data[tls.crt]", is: ['*']}, {all: [passes-through, {path: "spec.data[].secretKey", is: [tls.crt]}]}]
      - any: [{path: "spec.target.template.data[tls.key]", is: ['*']}, {all: [passes-through, {path: "spec.data[].secretKey", is: [tls.key]}]}]
    check: {noneOf: [kubernetes.io/tls]}
    severity: warn
    why: the API server refuses a Secret of this type unless it has both tls.crt and tls.key
    fix: add both keys to template.data
    source: *render
  references:
  - {id: store, at: [spec.secretStoreRef, "spec.(data|dataFrom)[].sourceRef.storeRef"], path: .name, to: &stores [SecretStore, ClusterSecretStore], kindFrom: .kind, source: *manager}
  - id: store-allows-namespace
    when: [{path: metadata.namespace}, {path: spec.secretStoreRef.kind, is: [ClusterSecretStore]}]
    path: spec.secretStoreRef.name
    to: ClusterSecretStore
    optional: true
    requires:
    - any:
      - {path: "$target.spec.conditions[]", count: {atMost: 0}}
      - {path: "$target.spec.conditions[].namespaceRegexes"}
      - {path: "$target.spec.conditions[].namespaces[]", is: [<metadata.namespace>]}
    orSelectsNamespace: $target.spec.conditions[].namespaceSelector
    why: its conditions neither list nor select this namespace
    fix: add the namespace to the store's conditions, or give it the labels that they select
    source: *manager
  - {id: template-config-map, at: "spec.target.template.templateFrom[].configMap", path: .name, to: ConfigMap, has: &items [{path: ".items[].key", is: key}], source: &parser pkg/controllers/templating/parser.go}
  - {id: template-secret, at: "spec.target.template.templateFrom[].secret", path: .name, to: Secret, has: *items, source: *parser}
  # One that merges counts as making the Secret, so that the keys it adds are not missed.
  makes:
  - {id: target, when: [passes-through], unless: [no-secret, open-keys], kind: Secret, names: [<spec.target.name>], keys: &keys ["<spec.data[].secretKey>", <@spec.target.template.data.*>], source: &controller pkg/controllers/externalsecret/externalsecret_controller.go}
  - {id: namesake, when: [passes-through], unless: [named, no-secret, open-keys], kind: Secret, names: [<metadata.name>], keys: *keys, source: *controller}
  - {id: target-rendered, unless: [no-secret, open-keys, passes-through], kind: Secret, names: [<spec.target.name>], keys: &rendered [<@spec.target.template.data.*>], source: *render}
  - {id: namesake-rendered, unless: [named, no-secret, open-keys, passes-through], kind: Secret, names: [<metadata.name>], keys: *rendered, source: *render}
  - {id: target-any-keys, when: [open-keys], unless: [no-secret], kind: Secret, names: [<spec.target.name>], source: *controller}
  - {id: namesake-any-keys, when: [open-keys], unless: [named, no-secret], kind: Secret, names: [<metadata.name>], source: *controller}
  - {id: target-copies, when: [copied], kind: Secret, names: [<spec.target.name>], namespace: any, source: *controller}
  - {id: namesake-copies, when: [copied], unless: [named], kind: Secret, names: [<metadata.name>], namespace: any, source: *controller}
  - {id: target-config-map, when: &configMap [{path: spec.target.manifest.kind, is: [ConfigMap]}], kind: ConfigMap, names: [<spec.target.name>], source: *controller}
  - {id: namesake-config-map, when: *configMap, unless: [named], kind: ConfigMap, names: [<metadata.name>], source: *controller}
- group: external-secrets.io
  kind: ClusterExternalSecret
  plural: clusterexternalsecrets
  versions: [v1, v1beta1]
  clusterScoped: true
  source: &cluster pkg/controllers/clusterexternalsecret/clusterexternalsecret_controller.go
  leaveAlone: [spec.externalSecretSpec.target.template.metadata]
  constraints:
  - {id: refresh-times, path: [spec.refreshTime, spec.externalSecretSpec.refreshInterval], check: {format: duration}, why: External Secrets knows no unit above hours, fix: "write it as 1h, or 24h for a day", source: apis/externalsecrets/v1/clusterexternalsecret_types.go}
  - {id: template-syntax, path: spec.externalSecretSpec.target.template.data.*, check: {format: goTemplate}, severity: warn, why: the sync fails on a template that does not parse, source: *template}
  - {<<: *fetched, at: spec.externalSecretSpec}
  - {id: namespaces-required, path: spec.namespaceSelectors, unless: [{path: spec.(namespaceSelector|namespaces)}], check: required, severity: warn, why: it reaches no namespace, fix: "add a selector, which may be {} for all", source: *cluster}
  references:
  - {id: store, at: spec.externalSecretSpec.secretStoreRef, path: .name, to: *stores, kindFrom: .kind, namespace: any, source: *manager}
  - {id: namespaces, at: [spec.namespaceSelector, "spec.namespaceSelectors[]"], selector: ., to: Namespace, source: *cluster}
  makes:
  - {id: target, kind: Secret, names: [<spec.externalSecretSpec.target.name>], namespace: any, source: *cluster}
  - {id: namesake, unless: [{path: spec.externalSecretSpec.target.name}], kind: Secret, names: [<spec.externalSecretName>, <metadata.name>], namespace: any, source: *cluster}
- group: external-secrets.io
  kind: SecretStore
  plural: secretstores
  versions: [v1, v1beta1]
  source: &store apis/externalsecrets/v1/secretstore_types.go
  constraints:
  - {id: conditions-ignored, path: spec.conditions, check: ignored, severity: warn, why: only a ClusterSecretStore serves other namespaces, source: *manager}
  - {id: own-namespace, at: spec.provider.**, path: .namespace, when: [{path: metadata.namespace}, {path: .name}], check: {oneOf: [<metadata.namespace>]}, severity: warn, why: a SecretStore reads only from its own namespace, fix: "move what it names here, or use a ClusterSecretStore", source: &utils runtime/esutils/utils.go}
  references:
  - {id: credential, at: spec.provider.**, when: &key [{path: .key}, {path: .type, default: Secret, is: [Secret]}], path: .name, to: Secret, has: &has-key [{path: .key, is: key}], source: &resolve runtime/esutils/resolvers/secret_ref.go}
  - {id: authority, at: spec.provider.**.caProvider, when: &map [{path: .type, is: [ConfigMap]}], path: .name, to: ConfigMap, has: *has-key, source: *utils}
  - {id: service-account, at: spec.provider.**.(serviceAccountRef|serviceAccount), path: .name, to: ServiceAccount, source: *utils}
- group: external-secrets.io
  kind: ClusterSecretStore
  plural: clustersecretstores
  versions: [v1, v1beta1]
  clusterScoped: true
  source: *store
  constraints:
  - {id: namespace-pattern, path: "spec.conditions[].namespaceRegexes[]", check: {format: re2}, severity: warn, why: the webhook refuses a pattern that does not compile, source: apis/externalsecrets/v1/secretstore_validator.go}
  - id: credential-namespace
    at: spec.provider.(barbican|chef|doppler|dvls|gitlab|ibm|keepersecurity|onboardbase|onepassword|onepasswordSDK|oracle).**
    path: .namespace
    when: [{path: .name}, {path: .key}]
    check: required
    severity: warn
    why: this provider refuses a ClusterSecretStore that does not say where the Secret is
    source: *utils
  references:
  - {id: credential, at: spec.provider.**, when: *key, path: .name, to: Secret, namespaceFrom: .namespace, namespace: any, has: *has-key, source: *resolve}
  - id: credential-beside-operator
    at: spec.provider.(aws|azurekv|gcpsm|infisical|kubernetes|scaleway|vault).**
    when: *key
    unless: [{path: .namespace}]
    path: .name
    to: Secret
    namespace: any
    optional: true
    requires: [{path: $target.metadata.namespace, default: "", noneOf: ["external-secrets*", kube-system]}]
    why: with no namespace named, it is sought beside each ExternalSecret
    fix: name its namespace
    source: *resolve
  - {id: authority, at: spec.provider.**.caProvider, when: *map, path: .name, to: ConfigMap, namespaceFrom: .namespace, namespace: any, has: *has-key, source: *utils}
  - {id: service-account, at: spec.provider.**.(serviceAccountRef|serviceAccount), path: .name, to: ServiceAccount, namespaceFrom: .namespace, namespace: any, source: *utils}
  - {id: namespaces, at: "spec.conditions[].namespaceSelector", selector: ., to: Namespace, source: *manager}
- group: external-secrets.io
  kind: PushSecret
  plural: pushsecrets
  versions: [v1alpha1]
  source: &push pkg/controllers/pushsecret/pushsecret_controller.go
  leaveAlone: [spec.template.metadata, "spec.data[].metadata"]
  constraints:
  - {id: refresh-interval, path: spec.refreshInterval, check: {format: duration}, why: External Secrets knows no unit above hours, fix: "write it as 1h, or 24h for a day", source: apis/externalsecrets/v1alpha1/pushsecret_types.go}
  - {id: template-syntax, path: spec.template.data.*, check: {format: goTemplate}, severity: warn, why: the sync fails on a template that does not parse, source: *template}
  references:
  - {id: store, at: "spec.secretStoreRefs[]", unless: [{path: .labelSelector}], path: .name, to: *stores, kindFrom: .kind, source: *push}
  - {id: pushed-secret, path: spec.selector.secret.name, to: Secret, source: *push}
  - {id: pushed-key, at: "spec.data[]", unless: [{path: spec.template}, {path: .conversionStrategy, is: [ReverseUnicode]}], path: spec.selector.secret.name, to: Secret, optional: true, has: [{path: .match.secretKey, is: key}], source: *push}
  - {id: store-selector, at: "spec.secretStoreRefs[]", selector: .labelSelector, to: *stores, kindFrom: .kind, source: *push}
