- good:
    apiVersion: argoproj.io/v1beta1
    kind: ArgoCD
    metadata: {name: deploys, namespace: ops}
    spec: {server: {host: cd.example.com, ingress: {enabled: true}}}
  edits:
  - {set: {spec: {repo: {volumes: [&certs {name: tls-certs, emptyDir: {}}]}}}, finds: "deny spec.repo.volumes[0].name operator-refuses-value"}
  - {set: {spec: {server: {ingress: {path: argocd}}}}, finds: deny spec.server.ingress.path operator-refuses-value}
  - {set: {spec: {localUsers: [{name: ci, tokenLifetime: 30d}]}}, finds: "warn spec.localUsers[0].tokenLifetime operator-refuses-value"}
  - {set: {spec: {repo: {enabled: false, volumes: [*certs]}}}}
  - {set: {spec: {repo: {remote: "repo.example.com:8081", resources: &upside-down {requests: {cpu: 2}, limits: {cpu: 1}}, initContainers: [{name: fetch}]}}}}
  - {set: {spec: {repo: {remote: "repo.example.com:8081"}, server: {resources: *upside-down}}}, finds: deny spec.server.resources.requests.cpu request-over-limit}
  - {set: {spec: {server: {volumes: [*certs]}, applicationSet: {volumes: [*certs]}}}, finds: ["deny spec.server.volumes[0].name operator-refuses-value", "deny spec.applicationSet.volumes[0].name operator-refuses-value"]}
  - {set: {spec: {repo: &scratch {volumes: [{name: tmp, emptyDir: {}}], volumeMounts: [{name: tmp, mountPath: /tmp}]}}}}
  - set: {spec: {repo: *scratch}}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: operator, namespace: operators}, spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/argoprojlabs/argocd-operator:v0.11.0"}]}}}}]
    finds: "deny spec.repo.volumeMounts[0].mountPath operator-refuses-value"
  - {set: {spec: {server: *scratch}}, finds: ["warn spec.server.volumes[0].name operator-refuses-value", "warn spec.server.volumeMounts[0].mountPath operator-refuses-value"]}
  - {set: {spec: {server: {volumeMounts: [{name: tls-certs, mountPath: /app/config/tls}]}}}, finds: "deny spec.server.volumeMounts[0].mountPath operator-refuses-value"}
  - {set: {spec: {applicationSet: {volumeMounts: [{name: cache, mountPath: /tmp}]}}}, finds: ["deny spec.applicationSet.volumeMounts[0].mountPath operator-refuses-value", "warn spec.applicationSet.volumeMounts[0].name operator-refuses-value"]}
  - set: {spec: {sso: {provider: dex, dex: {openShiftOAuth: true, volumes: [{name: dexconfig, emptyDir: {}}], volumeMounts: [{name: dexconfig, mountPath: /tmp}]}}}}
    finds: ["deny spec.sso.dex.volumes[0].name operator-refuses-value", "deny spec.sso.dex.volumeMounts[0].mountPath operator-refuses-value"]
  - set: {spec: {server: {sidecarContainers: [{name: argocd-server, image: "a:1"}]}, controller: {sidecarContainers: [{name: argocd-application-controller, image: "a:1"}]}}}
    finds: ["deny spec.server.sidecarContainers[0].name operator-refuses-value", "deny spec.controller.sidecarContainers[0].name operator-refuses-value"]
  - {set: {spec: {sso: {provider: keycloak}}}, finds: warn spec.sso.provider operator-refuses-value}
  - set: {spec: {sso: {provider: keycloak}}}
    cluster: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: operator, namespace: operators}, spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/argoprojlabs/argocd-operator:v0.18.0"}]}}}}]
    finds: deny spec.sso.provider operator-refuses-value
  - {set: {apiVersion: argoproj.io/v1alpha1, spec: {sso: {provider: keycloak}, dex: {openShiftOAuth: true}}}}
  - {set: {spec: {sso: {provider: oidc}}}, finds: warn spec.sso.provider operator-refuses-value}
  - {set: {spec: {server: {service: {type: Loadbalancer}}}}, finds: deny spec.server.service.type operator-refuses-value}
  - {set: {spec: {server: {host: "https://cd.example.com"}}}, finds: deny spec.server.host operator-refuses-value}
  - {set: {spec: {server: {host: "cd.example.com:8443", ingress: null}}}}
  - {set: {spec: {argoCDAgent: {principal: {enabled: true}, agent: {enabled: true}}}}, finds: deny spec.argoCDAgent.agent.enabled operator-refuses-value}
  - {set: {spec: {repo: {logLevel: warning}}}, finds: warn spec.repo.logLevel operator-refuses-value}
  - {set: {spec: {controller: {sharding: {enabled: true, maxShards: 4}}}}, finds: warn spec.controller.sharding.maxShards ignored-field}
  - {set: {apiVersion: argoproj.io/v1alpha1, spec: {resourceCustomizations: "a/B: {}"}}, finds: warn spec.resourceCustomizations ignored-field}
- good:
    apiVersion: argoproj.io/v1alpha1
    kind: ArgoCDExport
    metadata: {name: nightly, namespace: ops}
    spec: {argocd: deploys, schedule: 0 3 * * *}
  edits:
  - {set: {spec: {schedule: 0 0 3 * * *}}, finds: deny spec.schedule operator-refuses-value}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: operators}
    spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/argoprojlabs/argocd-operator:v0.18.0", args: [--leader-elect, --label-selector=team=a]}]}}}
  edits:
  - {set: {spec: {template: {spec: {containers: [{name: manager, image: "registry.example.com/argoprojlabs/argocd-operator:v0.8.0", args: [--label-selector=team=a]}]}}}}, finds: "deny spec.template.spec.containers[0].args[0] operator-argument"}
- good: &deploys {apiVersion: argoproj.io/v1beta1, kind: ArgoCD, metadata: {name: deploys, namespace: ops}, spec: {import: {name: nightly}}}
  edits:
  - {set: {}, cluster: &exports [{apiVersion: argoproj.io/v1alpha1, kind: ArgoCDExport, metadata: {name: nightly, namespace: ops}, spec: {argocd: old}}]}
  - {set: {spec: {import: {name: weekly}}}, cluster: *exports, finds: warn spec.import.name missing-reference}
- good:
    apiVersion: monitoring.coreos.com/v1
    kind: ServiceMonitor
    metadata: {name: cd, namespace: ops}
    spec: {selector: {matchLabels: {app.kubernetes.io/name: deploys-server-metrics}}, endpoints: [{port: metrics}]}
  edits:
  - {set: {}, cluster: &made [*deploys, {kind: Service, metadata: {name: web, namespace: ops}}]}
  - {set: {spec: {selector: {matchLabels: {app.kubernetes.io/name: deploys-server}}}}, cluster: *made, finds: "warn spec.endpoints[0].port reference-mismatch"}
  - {set: {spec: {selector: {matchLabels: {app.kubernetes.io/name: argocd-metrics}}}}, cluster: *made, finds: warn spec.selector selector-matches-nothing}
