- good:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: MariaDB
    metadata: {name: orders, namespace: shop}
    spec: {storage: {size: 5Gi}}
  edits:
  - {stored: {}, set: {spec: {storage: {size: 2Gi}}}, finds: warn spec.storage.size grow-only-field}
  - {set: {spec: {storage: {volumeClaimTemplate: {storageClassName: fast}}}}, finds: deny spec.storage.volumeClaimTemplate.storageClassName ignored-field}
  - {set: {spec: {replicas: 3, galera: {enabled: true}, storage: {size: null, ephemeral: true}}}, finds: warn spec.storage.ephemeral operator-refuses-value}
  - {set: {spec: {replicas: 2, replication: {enabled: true}, sidecarContainers: [{name: agent, image: busybox}]}}, finds: "deny spec.sidecarContainers[0].name operator-refuses-value"}
  - {set: {spec: {sidecarContainers: [{name: agent, image: busybox}]}}}
  - {set: {spec: {volumeMounts: [{name: storage, mountPath: /var/lib/mysql}]}}, finds: "deny spec.volumeMounts[0].mountPath operator-refuses-value"}
  - {set: {spec: {initContainers: [{name: chown, image: busybox, volumeMounts: [{name: storage, mountPath: /var/lib/mysql}]}]}}, finds: "deny spec.initContainers[0].volumeMounts[0].mountPath operator-refuses-value"}
  - {set: {spec: {initContainers: [{name: chown, image: busybox, volumeMounts: [{name: storage, mountPath: /data}]}]}}}
  - {set: {spec: {volumes: [{name: config, emptyDir: {}}]}}, finds: "deny spec.volumes[0].name operator-refuses-value"}
  - {set: {spec: {servicePorts: [{name: sql, port: 3306}]}}, finds: "deny spec.servicePorts[0].port operator-refuses-value"}
  - {set: {spec: {port: 3307, servicePorts: [{name: proxy, port: 3306}]}}}
  - {set: {spec: {primaryService: {type: LoadBalancer}}}, finds: warn spec.primaryService.type operator-refuses-value}
  - {set: {spec: {service: {type: ClusterIP, externalTrafficPolicy: Local}}}, finds: warn spec.service.externalTrafficPolicy invalid-service}
  - {set: {spec: {service: {type: LoadBalancer, externalTrafficPolicy: Local, metadata: {labels: {team: shop}}}}}}
  - {stored: {}, set: {spec: {service: {type: LoadBalancer, loadBalancerSourceRanges: [10.0.0.0/8]}}}, finds: warn spec.service.loadBalancerSourceRanges immutable-field}
  - {stored: {}, set: {spec: {service: {type: LoadBalancer}}}}
  - {stored: {spec: {podDisruptionBudget: {maxUnavailable: 1}}}, set: {spec: {podDisruptionBudget: {maxUnavailable: 2}}}, finds: warn spec.podDisruptionBudget.maxUnavailable immutable-field}
  - {set: {spec: {galera: {config: {volumeClaimTemplate: {storageClassName: fast}}}}}}
  - stored: {spec: {replicas: 3, galera: {enabled: true, config: {reuseStorageVolume: true}}}}
    set: {spec: {replicas: 3, galera: {enabled: true, config: {reuseStorageVolume: false}}}}
    finds: warn spec.galera.config.reuseStorageVolume immutable-field
  - {set: {spec: {metrics: {exporter: &inverted {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}}}, finds: warn spec.metrics.exporter.resources.requests.cpu request-over-limit}
  - {set: {spec: {metrics: {enabled: true, exporter: *inverted}}}, finds: deny spec.metrics.exporter.resources.requests.cpu request-over-limit}
- good:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: MaxScale
    metadata: {name: router, namespace: shop}
    spec: {mariaDbRef: {name: orders}}
  edits:
  - {set: {spec: {mariaDbRef: null}}, finds: deny spec.mariaDbRef operator-requires-field}
  - {stored: {}, set: {spec: {kubernetesService: {sessionAffinity: ClientIP}}}, finds: warn spec.kubernetesService.sessionAffinity immutable-field}
- good:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: Backup
    metadata: {name: nightly, namespace: shop}
    spec: {mariaDbRef: {name: orders}, schedule: {cron: "0 2 * * *"}, storage: {volume: {emptyDir: {}}}}
  edits:
  - {set: {metadata: {name: the-nightly-backup-of-all-the-orders-of-the-whole-shop}}, finds: deny metadata.name name-too-long}
  - set: &remote {spec: {storage: {volume: null, s3: {bucket: vault, endpoint: s3.example.com, accessKeyIdSecretKeyRef: {name: keys, key: id}}}}}
    cluster: [{kind: Secret, metadata: {name: keys, namespace: shop}, stringData: {id: x}}]
  - {set: *remote, cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}], finds: warn spec.storage.s3.accessKeyIdSecretKeyRef.name missing-reference}
- good:
    apiVersion: k8s.mariadb.com/v1alpha1
    kind: PhysicalBackup
    metadata: {name: the-template-for-backups-of-the-orders-of-the-shop, namespace: shop}
    spec: {mariaDbRef: {name: orders}, schedule: {immediate: false}, storage: {volume: {emptyDir: {}}}}
  edits:
  - {set: {spec: {schedule: {cron: "0 2 * * *"}}}, finds: deny metadata.name name-too-long}
  - {set: {spec: {schedule: null}}, finds: deny metadata.name name-too-long}
- good:
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: mariadb-operator, namespace: operators}
    spec:
      selector: {matchLabels: {app: operator}}
      template:
        metadata: {labels: {app: operator}}
        spec:
          containers: [{name: controller, image: "registry.example.com/mariadb-operator/mariadb-operator:26.6.0", args: [--leader-elect, --log-level=INFO, --pprof]}]
  edits:
  - set: {spec: {template: {spec: {containers: [{name: controller, image: "registry.example.com/mariadb-operator/mariadb-operator:0.37.1", args: [--pprof]}]}}}}
    finds: "deny spec.template.spec.containers[0].args[0] operator-argument"
- good: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Grant, metadata: {name: cart, namespace: shop}, spec: {mariaDbRef: {name: orders}, privileges: [SELECT], username: cart}}
  edits:
  - {set: {}, cluster: &orders [{apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: orders, namespace: shop}, spec: {storage: {size: 1Gi}}}]}
  - {set: {spec: {mariaDbRef: {name: ordrs}}}, files: *orders, finds: warn spec.mariaDbRef.name missing-reference}
  - {set: {spec: {mariaDbRef: {name: hosted, kind: ExternalMariaDB}}}, cluster: *orders}
- good: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Database, metadata: {name: till, namespace: till}, spec: {mariaDbRef: {name: orders, namespace: shop}}}
  edits:
  - {set: {}, files: *orders}
  - {set: {spec: {mariaDbRef: {namespace: null}}}, files: *orders, finds: warn spec.mariaDbRef.name missing-reference}
- good: {apiVersion: k8s.mariadb.com/v1alpha1, kind: User, metadata: {name: cart, namespace: shop}, spec: {mariaDbRef: {name: orders}, passwordSecretKeyRef: {name: cart, key: password}}}
  edits:
  - {set: {}, files: [{kind: Secret, metadata: {name: cart, namespace: shop}, stringData: {pass: x}}], finds: warn spec.passwordSecretKeyRef.key reference-mismatch}
- good: {apiVersion: k8s.mariadb.com/v1alpha1, kind: Connection, metadata: {name: cart, namespace: shop}, spec: {mariaDbRef: {name: orders}, username: cart, passwordSecretKeyRef: {name: orders-password, key: password}}}
  edits:
  - {set: {}, files: *orders, cluster: [{kind: Secret, metadata: {name: other, namespace: shop}}]}
