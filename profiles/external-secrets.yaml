name: external-secrets
title: External Secrets
upstream: {repo: external-secrets/external-secrets, tag: v2.9.0}

conditions:
  named: {path: spec.target.name}
  no-secret: {any: [{path: spec.target.creationPolicy, is: [None]}, {path: spec.target.manifest.kind, noneOf: [Secret]}]}
  open-keys: {any: [{path: spec.dataFrom}, {path: spec.target.template.(data|templateFrom)}, {path: spec.target.creationPolicy, is: [Merge, CreateOrMerge]}]}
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
  - {id: template-syntax, path: spec.target.template.data.*, check: {format: goTemplate}, severity: warn, why: the sync fails on a template that does not parse, source: &template runtime/template/v2/template.go}
  references:
  - {id: store, at: [spec.secretStoreRef, "spec.(data|dataFrom)[].sourceRef.storeRef"], path: .name, to: &stores [SecretStore, ClusterSecretStore], kindFrom: .kind, source: &manager pkg/controllers/secretstore/client_manager.go}
  - id: store-allows-namespace
    when: [{path: metadata.namespace}, {path: spec.secretStoreRef.kind, is: [ClusterSecretStore]}]
    path: spec.secretStoreRef.name
    to: ClusterSecretStore
    optional: true
    requires:
    - any:
      - {path: "$target.spec.conditions[]", count: {atMost: 0}}
      - {path: "$target.spec.conditions[].(namespaceSelector|namespaceRegexes)"}
      - {path: "$target.spec.conditions[].namespaces[]", is: [<metadata.namespace>]}
    why: its conditions don't list this namespace
    fix: add the namespace to the store's conditions
    source: *manager
  - {id: template-config-map, at: "spec.target.template.templateFrom[].configMap", path: .name, to: ConfigMap, has: &items [{path: ".items[].key", is: key}], source: &parser pkg/controllers/templating/parser.go}
  - {id: template-secret, at: "spec.target.template.templateFrom[].secret", path: .name, to: Secret, has: *items, source: *parser}
  # One that merges counts as making the Secret, so that the keys it adds are not missed.
  makes:
  - {id: target, unless: [no-secret, open-keys], kind: Secret, names: [<spec.target.name>], keys: &keys ["<spec.data[].secretKey>"], source: &controller pkg/controllers/externalsecret/externalsecret_controller.go}
  - {id: namesake, unless: [named, no-secret, open-keys], kind: Secret, names: [<metadata.name>], keys: *keys, source: *controller}
  - {id: target-any-keys, when: [open-keys], unless: [no-secret], kind: Secret, names: [<spec.target.name>], source: *controller}
  - {id: namesake-any-keys, when: [open-keys], unless: [named, no-secret], kind: Secret, names: [<metadata.name>], source: *controller}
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
  references:
  - {id: store, at: spec.externalSecretSpec.secretStoreRef, path: .name, to: *stores, kindFrom: .kind, namespace: any, source: *manager}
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
- group: external-secrets.io
  kind: ClusterSecretStore
  plural: clustersecretstores
  versions: [v1, v1beta1]
  clusterScoped: true
  source: *store
  constraints:
  - {id: namespace-pattern, path: "spec.conditions[].namespaceRegexes[]", check: {format: re2}, severity: warn, why: the webhook refuses a pattern that does not compile, source: apis/externalsecrets/v1/secretstore_validator.go}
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
