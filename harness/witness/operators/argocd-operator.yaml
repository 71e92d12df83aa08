release: v0.18.0
crds: [config/crd/bases]
programs:
- name: argocd-operator
  args: [--metrics-bind-address=0, "--health-probe-bind-address=127.0.0.1:8081", --zap-encoder=json, --zap-stacktrace-level=panic]
  env: {WATCH_NAMESPACE: "", REDIS_CONFIG_PATH: "${CHECKOUT}/build/redis"}
  readyLog: Starting workers
beside:
- kinds: [ArgoCDExport]
  objects:
  - apiVersion: argoproj.io/v1beta1
    kind: ArgoCD
    metadata: {name: deploys}
    spec: {controller: &off {enabled: false}, redis: *off, repo: *off, server: *off}
readyPods: true
# It works on one object at a time, and makes several keys for each.
quietSeconds: 8
disregard:
# Its cache may lag behind the Secret that it has just made.
- could not find secret argocd-secret
failedStatus:
- {type: Reconciled, status: "False"}
sound:
- {apiVersion: argoproj.io/v1beta1, kind: ArgoCD, metadata: {name: deploys}, spec: {}}
- {apiVersion: argoproj.io/v1alpha1, kind: ArgoCDExport, metadata: {name: nightly}, spec: {argocd: deploys, schedule: 0 3 * * *, storage: {backend: local}}}
examples:
- fact: mount-path-refused-without-repo-enabled
  both: {spec: {repo: &mounted {volumes: [{name: extra, emptyDir: {}}], volumeMounts: [{name: extra, mountPath: /extra}]}}}
  bad: {spec: {repo: &onSsh {volumeMounts: [{name: extra, mountPath: /app/config/ssh}]}}}
- {fact: mount-path-refused-without-enabled, both: {spec: {server: *mounted}}, bad: {spec: {server: *onSsh}}}
- {fact: mount-path-refused-without-enabled-2, both: {spec: {applicationSet: *mounted}}, bad: {spec: {applicationSet: *onSsh}}}
- fact: dex-volumes-name-refused
  both: &dex {spec: {sso: {provider: dex, dex: {<<: *mounted, config: "connectors: []"}}}}
  bad: {spec: {sso: {dex: {volumes: [{name: dexconfig, emptyDir: {}}], volumeMounts: null}}}}
- {fact: mount-path-refused, both: *dex, bad: {spec: {sso: {dex: {volumeMounts: [{name: extra, mountPath: /shared}]}}}}}
- {fact: provider-required, both: *dex, bad: {spec: {sso: {provider: null}}}}
- {fact: keycloak-forbidden, both: *dex, bad: {spec: {sso: {keycloak: {host: sso.example.com}}}}}
- {fact: provider-refused-without-dex, bad: {spec: {sso: {provider: keycloak}}}}
