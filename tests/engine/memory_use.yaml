# Each tells its application to use more than 1Gi. That container must get no default for its memory limit.
- {apiVersion: actions.summerwind.dev/v1alpha1, kind: RunnerDeployment, metadata: {name: builders, namespace: ci}, spec: {template: {spec: {organization: example, env: [{name: GRADLE_OPTS, value: -Xmx4g}]}}}}
- {apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: {name: cart, namespace: shop}, spec: {selector: {matchLabels: {app: cart}}, strategy: {canary: {}}, template: {metadata: {labels: {app: cart}}, spec: {containers: [{name: cart, image: 'cart:1', command: [java, -Xmx4g, -jar, cart.jar]}]}}}}
- {apiVersion: argoproj.io/v1beta1, kind: ArgoCD, metadata: {name: deploys, namespace: ops}, spec: {controller: {env: [{name: GOMEMLIMIT, value: 4GiB}]}}}
- {apiVersion: clickhouse.altinity.com/v1, kind: ClickHouseInstallation, metadata: {name: events, namespace: db}, spec: {configuration: {settings: {max_server_memory_usage: 8000000000}}, defaults: {templates: {podTemplate: pod}}, templates: {podTemplates: [{name: pod, spec: {containers: [{name: clickhouse, image: clickhouse/clickhouse-server, resources: {requests: {cpu: 1}}}]}}]}}}
- {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: orders, namespace: shop}, spec: {instances: 1, storage: {size: 10Gi}, postgresql: {parameters: {shared_buffers: 4GB}}}}
- {apiVersion: crdb.cockroachlabs.com/v1alpha1, kind: CrdbCluster, metadata: {name: orders, namespace: shop}, spec: {nodes: 3, cache: 4Gi, image: {name: 'cockroachdb/cockroach:v25.2.0'}, dataStore: {pvc: {spec: {accessModes: [ReadWriteOnce], volumeMode: Filesystem, resources: {requests: {storage: 10Gi}}}}}}}
- {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: orders, namespace: shop}, spec: {postgresVersion: 17, config: {parameters: {shared_buffers: 4GB}}, instances: [{name: a, dataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}]}}
- {apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: orders, namespace: shop}, spec: {postgresVersion: 17, patroni: {dynamicConfiguration: {postgresql: {parameters: {shared_buffers: 524288}}}}, instances: [{name: a, dataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}]}}
- {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, metadata: {name: mailer, namespace: shop}, spec: {jobTargetRef: {template: {spec: {containers: [{name: mailer, image: 'mailer:1', env: [{name: NODE_OPTIONS, value: --max-old-space-size=4096}]}]}}}, triggers: [{type: redis, metadata: {address: 'redis:6379', listName: mail}}]}}
- {apiVersion: kubeflow.org/v1, kind: PyTorchJob, metadata: {name: demo, namespace: shop}, spec: {pytorchReplicaSpecs: {Master: {replicas: 1, template: {spec: {containers: [{name: pytorch, image: train, env: [{name: JAVA_TOOL_OPTIONS, value: -Xmx4g}]}]}}}}}}
- {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: orders, namespace: db}, spec: {storage: {size: 100Gi}, myCnf: '[mariadb]

      innodb_buffer_pool_size=8G

      '}}
- {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: named, namespace: db}, spec: {storage: {size: 100Gi}, myCnfConfigMapKeyRef: {name: tuning, key: my.cnf}}}
- {apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: galera, namespace: db}, spec: {replicas: 3, storage: {size: 100Gi}, myCnf: '[mariadb]

      innodb_buffer_pool_size=8G

      ', galera: {enabled: true, recovery: {enabled: true, job: {resources: {requests: {cpu: 100m}}}}}}}
- {apiVersion: k8s.mariadb.com/v1alpha1, kind: MaxScale, metadata: {name: router, namespace: db}, spec: {mariaDbRef: {name: orders}, config: {params: {query_classifier_cache_size: 2Gi}}}}
- {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: store, namespace: shop}, spec: {configuration: {name: store-env}, env: [{name: GOMEMLIMIT, value: 4GiB}], pools: [{name: a, servers: 4, volumesPerServer: 1, volumeClaimTemplate: {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}}]}}
- {apiVersion: opensearch.org/v1, kind: OpenSearchCluster, metadata: {name: search, namespace: shop}, spec: {general: {serviceName: search, version: 2.19.0}, dashboards: {enable: true, env: [{name: NODE_OPTIONS, value: --max-old-space-size=4096}]}, nodePools: [{component: main, replicas: 3, roles: [cluster_manager, data]}]}}
- {apiVersion: opentelemetry.io/v1beta1, kind: OpenTelemetryCollector, metadata: {name: main, namespace: shop}, spec: {config: {receivers: {otlp: {protocols: {grpc: {}}}}, processors: {memory_limiter: {check_interval: 1s, limit_mib: 4000}}, exporters: {debug: {}}, service: {pipelines: {traces: {receivers: [otlp], processors: [memory_limiter], exporters: [debug]}}}}}}
- {apiVersion: opentelemetry.io/v1alpha1, kind: OpenTelemetryCollector, metadata: {name: main, namespace: shop}, spec: {config: "processors:\n  memory_limiter:\n    check_interval: 1s\n    limit_mib: 4000\n"}}
- {apiVersion: ps.percona.com/v1, kind: PerconaServerMySQL, metadata: {name: orders, namespace: db}, spec: {crVersion: 1.2.0, mysql: {size: 3, image: 'percona/percona-server:8.4', volumeSpec: {emptyDir: {}}}, backup: {enabled: true, image: 'percona/percona-xtrabackup:8.4', storages: {near: {type: s3, s3: {bucket: orders, credentialsSecret: keys}, containerOptions: {args: {xtrabackup: [--use-memory=4G]}}}}}}}
- {apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, metadata: {name: orders, namespace: db}, spec: {crVersion: 1.19.0, pxc: {size: 3, image: 'percona/percona-xtradb-cluster:8.0', volumeSpec: {emptyDir: {}}}, proxysql: {enabled: true, size: 2, image: 'percona/proxysql2:2.7.3', volumeSpec: {emptyDir: {}}, configuration: "mysql_variables=\n{\n  query_cache_size_MB=4096\n}\n"}}}
- {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: main, namespace: shop}, spec: {thanos: {}, containers: [{name: prometheus, env: [{name: GOMEMLIMIT, value: 4GiB}]}, {name: thanos-sidecar, env: [{name: GOMEMLIMIT, value: 2GiB}]}]}}
- {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: Redis, metadata: {name: cache, namespace: shop}, spec: {kubernetesConfig: {image: redis}, redisConfig: {dynamicConfig: [maxmemory 4gb]}}}
- {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisReplication, metadata: {name: cache, namespace: shop}, spec: {clusterSize: 3, kubernetesConfig: {image: redis}, env: [{name: REDIS_MAX_MEMORY, value: '4294967296'}]}}
- {apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: cache, namespace: shop}, spec: {clusterSize: 3, kubernetesConfig: {image: redis}, redisConfig: {dynamicConfig: [maxmemory 4gb]}}}
- {apiVersion: kafka.strimzi.io/v1, kind: Kafka, metadata: {name: events, namespace: shop}, spec: {kafka: {listeners: [{name: plain, port: 9092, type: internal, tls: false}]}, entityOperator: {topicOperator: {}, template: {topicOperatorContainer: {env: [{name: JAVA_OPTS, value: -Xmx4g}]}}}}}
- {apiVersion: kafka.strimzi.io/v1, kind: KafkaBridge, metadata: {name: web, namespace: shop}, spec: {replicas: 1, bootstrapServers: 'a:9092', http: {port: 8080}, jvmOptions: {-XX: {MaxDirectMemorySize: 4g}}}}
- {apiVersion: pingcap.com/v1alpha1, kind: Backup, metadata: {name: sunday, namespace: db}, spec: {br: {cluster: orders}, s3: {provider: aws, bucket: vault}, env: [{name: GOMEMLIMIT, value: 4GiB}]}}
- {apiVersion: pingcap.com/v1alpha1, kind: TidbCluster, metadata: {name: orders, namespace: db}, spec: {version: v8.5.0, pd: {replicas: 1, requests: {storage: 1Gi}, config: {}}, tikv: {replicas: 1, requests: {storage: 10Gi, cpu: 2}, config: {storage: {block-cache: {capacity: 8GB}}}}}}
- {apiVersion: pingcap.com/v1alpha1, kind: TidbCluster, metadata: {name: toml, namespace: db}, spec: {version: v8.5.0, pd: {replicas: 1, requests: {storage: 1Gi}, config: {}}, tikv: {replicas: 1, requests: {storage: 10Gi, cpu: 2}, config: '[storage.block-cache]

        capacity = "8GB"

        '}}}
