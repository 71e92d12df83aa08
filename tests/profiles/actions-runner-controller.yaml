- good:
    apiVersion: actions.github.com/v1alpha1
    kind: AutoscalingRunnerSet
    metadata: {name: builders, namespace: ci, labels: {app.kubernetes.io/version: 0.14.2}}
    spec:
      githubConfigUrl: https://github.com/example
      githubConfigSecret: github
      template: {spec: {containers: [{name: runner, image: "registry.example.com/actions/actions-runner:2", command: [/home/runner/run.sh]}]}}
  edits:
  - {set: {spec: {githubConfigUrl: github.com/example}}, finds: deny spec.githubConfigUrl operator-refuses-value}
  - {set: {spec: {githubConfigUrl: "https://github.com/"}}, finds: deny spec.githubConfigUrl operator-refuses-value}
  - {set: {spec: {githubConfigSecret: null}}, finds: deny spec.githubConfigSecret operator-requires-field}
  - {set: {metadata: {labels: null}}, finds: "warn metadata.labels[app.kubernetes.io/version] operator-requires-field"}
  - {set: {spec: {template: {spec: {containers: [{name: runner, image: "registry.example.com/actions/actions-runner:2"}]}}}}, finds: "warn spec.template.spec.containers[0].command operator-requires-field"}
  - {set: {spec: {template: {spec: {containers: [{name: runner, image: "example.com/runner:2"}]}}}}}
- good:
    apiVersion: actions.summerwind.dev/v1alpha1
    kind: RunnerDeployment
    metadata: {name: builders, namespace: ci}
    spec: {template: {spec: {organization: example}}}
  edits:
  - {set: {spec: {selector: {matchLabels: {app: builders}}}}, finds: warn spec.selector operator-refuses-value}
  - {set: {spec: {selector: {matchLabels: {runner-deployment-name: builders}}}}}
  - {set: {spec: {template: {spec: {containerMode: dind}}}}, finds: warn spec.template.spec.containerMode operator-refuses-value}
  - {set: {spec: {template: {spec: {dockerVolumeMounts: &stray [{name: cache, mountPath: /cache}]}}}}, finds: "deny spec.template.spec.dockerVolumeMounts[0].name volume-not-found"}
  - set: {spec: {template: {spec: {containers: [{name: runner}], dockerVolumeMounts: *stray}}}}
    finds: ["warn spec.template.spec.dockerVolumeMounts[0].name volume-not-found", warn spec.template.spec.dockerVolumeMounts ignored-field]
  - {set: {spec: {template: {spec: {sidecarContainers: [{name: runner, image: "a:1"}]}}}}, finds: "deny spec.template.spec.sidecarContainers[0].name operator-refuses-value"}
  - {set: {spec: {template: {spec: {sidecarContainers: [{name: docker, image: "a:1"}]}}}}, finds: "deny spec.template.spec.sidecarContainers[0].name operator-refuses-value"}
  - {set: {spec: {template: {spec: {dockerEnabled: false, sidecarContainers: [{name: docker, image: "a:1"}]}}}}}
  - {set: {spec: {template: {spec: {volumes: [{name: var-run, emptyDir: {}}]}}}}, finds: "warn spec.template.spec.volumes[0].name operator-refuses-value"}
  - set: {spec: {template: {spec: {containerMode: kubernetes, containers: [{name: cache, image: "a:1"}], workVolumeClaimTemplate: &claim {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}}
    finds: "deny spec.template.spec.containers[0].name operator-requires-field"
- good:
    apiVersion: actions.summerwind.dev/v1alpha1
    kind: RunnerSet
    metadata: {name: builders, namespace: ci}
    spec: {organization: example, serviceName: builders, selector: {matchLabels: {app: builders}}, template: {metadata: {labels: {app: builders}}}}
  edits:
  - {set: {spec: {selector: {matchLabels: {team: builders}}}}, finds: deny spec.selector operator-refuses-value}
  - {set: {spec: {selector: {matchLabels: {runnerset-name: other}}}}}
  - {set: {spec: {selector: {matchExpressions: [{key: actions-runner, operator: Exists}]}}}}
  - {set: {spec: {selector: {matchLabels: {actions-runner: ""}}}}}
  - {set: {spec: {containerMode: kubernetes, workVolumeClaimTemplate: *claim, template: {spec: {serviceAccountName: jobs}}}}, finds: warn spec.template.spec.serviceAccountName ignored-field}
  - set: {spec: {containerMode: kubernetes, workVolumeClaimTemplate: {storageClassName: fast, accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}}}
    finds: "deny spec.workVolumeClaimTemplate.accessModes[0] operator-refuses-value"
- good:
    apiVersion: actions.summerwind.dev/v1alpha1
    kind: HorizontalRunnerAutoscaler
    metadata: {name: builders, namespace: ci}
    spec: {scaleTargetRef: {name: builders}, minReplicas: 0, maxReplicas: 5, scaleUpTriggers: [&job {githubEvent: {workflowJob: {}}}]}
  edits:
  - {set: {spec: {metrics: [{repositoryNames: [cart]}]}}, finds: "deny spec.metrics[0].type operator-requires-field"}
  - {set: {spec: {metrics: [{type: PercentageRunnersBusy}, {repositoryNames: [cart]}]}}, finds: "warn spec.metrics[1].type operator-requires-field"}
  - {set: {spec: {metrics: [{type: PercentageRunnersBusy, scaleUpThreshold: 75%}]}}, finds: "deny spec.metrics[0].scaleUpThreshold operator-refuses-value"}
  - {set: {spec: {scaleUpTriggers: [*job, *job]}}, finds: "warn spec.scaleUpTriggers[1] operator-refuses-value"}
  - {set: {spec: {scaleUpTriggers: [{githubEvent: {push: {}}}]}}, finds: "warn spec.scaleUpTriggers[0].githubEvent.workflowJob operator-requires-field"}
- good:
    apiVersion: actions.summerwind.dev/v1alpha1
    kind: HorizontalRunnerAutoscaler
    metadata: {name: builders, namespace: ci}
    spec: {scaleTargetRef: {name: builders}, minReplicas: 1, maxReplicas: 4, metrics: [{type: TotalNumberOfQueuedAndInProgressWorkflowRuns, repositoryNames: [shop]}]}
  edits:
  - {set: {}, cluster: &builders [{apiVersion: actions.summerwind.dev/v1alpha1, kind: RunnerDeployment, metadata: {name: builders, namespace: ci}, spec: {template: {spec: {organization: example}}}}]}
  - {set: {spec: {scaleTargetRef: {name: testers}}}, cluster: *builders, finds: warn spec.scaleTargetRef.name missing-reference}
  - {set: {spec: {metrics: [{type: TotalNumberOfQueuedAndInProgressWorkflowRuns}]}}, cluster: *builders, finds: "warn spec.metrics[0].repositoryNames reference-mismatch"}
- good:
    apiVersion: actions.github.com/v1alpha1
    kind: AutoscalingRunnerSet
    metadata: {name: builders, namespace: ci, labels: {app.kubernetes.io/version: 0.14.2}}
    spec: {githubConfigUrl: "https://git.example.com/shop", githubConfigSecret: github, template: {spec: {containers: [{name: runner, image: "runner:2", command: [/home/runner/run.sh]}]}}}
  edits:
  - {set: {}, cluster: &github [{kind: Secret, metadata: {name: github, namespace: ci}}]}
  - {set: {spec: {githubConfigSecret: token}}, cluster: *github, finds: warn spec.githubConfigSecret missing-reference}
  - {set: {spec: {githubConfigSecret: token, vaultConfig: {type: azure_key_vault}}}, cluster: *github}
  - {set: {spec: {listenerTemplate: {spec: {containers: [{name: listener}, {name: listener}]}}}}, finds: "warn spec.listenerTemplate.spec.containers[1].name invalid-container"}
