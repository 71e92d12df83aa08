# Written by `make generate`; an edit here is lost.
name: cr-preflight
annotations:
  kubewarden/contextAwareResources: |
    - apiVersion: apps/v1
      kind: Deployment
    - apiVersion: v1
      kind: Node
    - apiVersion: v1
      kind: Namespace
    - apiVersion: v1
      kind: LimitRange
    - apiVersion: v1
      kind: ResourceQuota
    - apiVersion: storage.k8s.io/v1
      kind: StorageClass
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
    - apiVersion: node.k8s.io/v1
      kind: RuntimeClass
    - apiVersion: v1
      kind: ServiceAccount
    - apiVersion: operators.coreos.com/v1
      kind: OperatorGroup
    - apiVersion: kafka.strimzi.io/v1
      kind: KafkaNodePool
    - apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaNodePool
    - apiVersion: v1
      kind: ConfigMap
    - apiVersion: v1
      kind: PersistentVolume
    - apiVersion: v1
      kind: PersistentVolumeClaim
    - apiVersion: v1
      kind: Pod
    - apiVersion: v1
      kind: Service
    - apiVersion: apps/v1
      kind: DaemonSet
    - apiVersion: apps/v1
      kind: ReplicaSet
    - apiVersion: apps/v1
      kind: StatefulSet
    - apiVersion: batch/v1
      kind: CronJob
    - apiVersion: batch/v1
      kind: Job
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
    - apiVersion: networking.k8s.io/v1
      kind: IngressClass
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
    - apiVersion: actions.summerwind.dev/v1alpha1
      kind: RunnerDeployment
    - apiVersion: actions.summerwind.dev/v1alpha1
      kind: RunnerSet
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
    - apiVersion: argoproj.io/v1alpha1
      kind: AnalysisTemplate
    - apiVersion: argoproj.io/v1alpha1
      kind: ClusterAnalysisTemplate
    - apiVersion: networking.istio.io/v1
      kind: VirtualService
    - apiVersion: networking.istio.io/v1beta1
      kind: VirtualService
    - apiVersion: networking.istio.io/v1alpha3
      kind: VirtualService
    - apiVersion: networking.istio.io/v1
      kind: DestinationRule
    - apiVersion: networking.istio.io/v1beta1
      kind: DestinationRule
    - apiVersion: networking.istio.io/v1alpha3
      kind: DestinationRule
    - apiVersion: argoproj.io/v1alpha1
      kind: Rollout
    - apiVersion: argoproj.io/v1alpha1
      kind: Experiment
    - apiVersion: argoproj.io/v1alpha1
      kind: WorkflowTemplate
    - apiVersion: argoproj.io/v1alpha1
      kind: ClusterWorkflowTemplate
    - apiVersion: argoproj.io/v1alpha1
      kind: ArgoCDExport
    - apiVersion: argoproj.io/v1alpha1
      kind: ArgoCD
    - apiVersion: argoproj.io/v1beta1
      kind: ArgoCD
    - apiVersion: awx.ansible.com/v1beta1
      kind: AWX
    - apiVersion: awx.ansible.com/v1beta1
      kind: AWXBackup
    - apiVersion: awx.ansible.com/v1alpha1
      kind: AWXMeshIngress
    - apiVersion: cassandra.datastax.com/v1beta1
      kind: CassandraDatacenter
    - apiVersion: cert-manager.io/v1
      kind: Issuer
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
    - apiVersion: cilium.io/v2
      kind: CiliumNetworkPolicy
    - apiVersion: cilium.io/v2
      kind: CiliumClusterwideNetworkPolicy
    - apiVersion: cilium.io/v2
      kind: CiliumBGPPeerConfig
    - apiVersion: cilium.io/v2alpha1
      kind: CiliumBGPPeerConfig
    - apiVersion: cilium.io/v2
      kind: CiliumBGPAdvertisement
    - apiVersion: cilium.io/v2alpha1
      kind: CiliumBGPAdvertisement
    - apiVersion: clickhouse.altinity.com/v1
      kind: ClickHouseInstallationTemplate
    - apiVersion: clickhouse.altinity.com/v1
      kind: ClickHouseInstallation
    - apiVersion: clickhouse-keeper.altinity.com/v1
      kind: ClickHouseKeeperInstallation
    - apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
    - apiVersion: enterprisesearch.k8s.elastic.co/v1
      kind: EnterpriseSearch
    - apiVersion: packageregistry.k8s.elastic.co/v1alpha1
      kind: PackageRegistry
    - apiVersion: kibana.k8s.elastic.co/v1
      kind: Kibana
    - apiVersion: apm.k8s.elastic.co/v1
      kind: ApmServer
    - apiVersion: maps.k8s.elastic.co/v1alpha1
      kind: ElasticMapsServer
    - apiVersion: logstash.k8s.elastic.co/v1alpha1
      kind: Logstash
    - apiVersion: beat.k8s.elastic.co/v1beta1
      kind: Beat
    - apiVersion: agent.k8s.elastic.co/v1alpha1
      kind: Agent
    - apiVersion: postgresql.cnpg.io/v1
      kind: Backup
    - apiVersion: barmancloud.cnpg.io/v1
      kind: ObjectStore
    - apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
    - apiVersion: postgresql.cnpg.io/v1
      kind: Pooler
    - apiVersion: postgresql.cnpg.io/v1
      kind: ScheduledBackup
    - apiVersion: crdb.cockroachlabs.com/v1alpha1
      kind: CrdbCluster
    - apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
    - apiVersion: postgres-operator.crunchydata.com/v1
      kind: PostgresCluster
    - apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PGAdmin
    - apiVersion: dragonflydb.io/v1alpha1
      kind: Dragonfly
    - apiVersion: gateway.networking.k8s.io/v1
      kind: GatewayClass
    - apiVersion: gateway.networking.k8s.io/v1beta1
      kind: GatewayClass
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
    - apiVersion: gateway.networking.k8s.io/v1beta1
      kind: Gateway
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: EnvoyProxy
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
    - apiVersion: gateway.networking.k8s.io/v1beta1
      kind: HTTPRoute
    - apiVersion: gateway.networking.k8s.io/v1
      kind: GRPCRoute
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: Backend
    - apiVersion: gateway.networking.k8s.io/v1
      kind: ReferenceGrant
    - apiVersion: gateway.networking.k8s.io/v1beta1
      kind: ReferenceGrant
    - apiVersion: external-secrets.io/v1
      kind: SecretStore
    - apiVersion: external-secrets.io/v1beta1
      kind: SecretStore
    - apiVersion: external-secrets.io/v1
      kind: ClusterSecretStore
    - apiVersion: external-secrets.io/v1beta1
      kind: ClusterSecretStore
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
    - apiVersion: external-secrets.io/v1beta1
      kind: ExternalSecret
    - apiVersion: flink.apache.org/v1beta1
      kind: FlinkDeployment
    - apiVersion: flink.apache.org/v1beta1
      kind: FlinkBlueGreenDeployment
    - apiVersion: flink.apache.org/v1beta1
      kind: FlinkSessionJob
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: GitRepository
    - apiVersion: source.toolkit.fluxcd.io/v1beta2
      kind: GitRepository
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: HelmRepository
    - apiVersion: source.toolkit.fluxcd.io/v1beta2
      kind: HelmRepository
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: Bucket
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: OCIRepository
    - apiVersion: source.toolkit.fluxcd.io/v1beta2
      kind: OCIRepository
    - apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
    - apiVersion: kustomize.toolkit.fluxcd.io/v1beta2
      kind: Kustomization
    - apiVersion: source.toolkit.fluxcd.io/v1
      kind: HelmChart
    - apiVersion: source.toolkit.fluxcd.io/v1beta2
      kind: HelmChart
    - apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
    - apiVersion: helm.toolkit.fluxcd.io/v2beta2
      kind: HelmRelease
    - apiVersion: helm.toolkit.fluxcd.io/v2beta1
      kind: HelmRelease
    - apiVersion: notification.toolkit.fluxcd.io/v1beta3
      kind: Provider
    - apiVersion: notification.toolkit.fluxcd.io/v1beta2
      kind: Provider
    - apiVersion: notification.toolkit.fluxcd.io/v1beta1
      kind: Provider
    - apiVersion: gateway.networking.k8s.io/v1
      kind: ListenerSet
    - apiVersion: grafana.integreatly.org/v1beta1
      kind: Grafana
    - apiVersion: grafana.integreatly.org/v1beta1
      kind: GrafanaFolder
    - apiVersion: infinispan.org/v1
      kind: Infinispan
    - apiVersion: infinispan.org/v2alpha1
      kind: Backup
    - apiVersion: networking.istio.io/v1
      kind: Gateway
    - apiVersion: networking.istio.io/v1beta1
      kind: Gateway
    - apiVersion: networking.istio.io/v1alpha3
      kind: Gateway
    - apiVersion: jaegertracing.io/v1
      kind: Jaeger
    - apiVersion: medusa.k8ssandra.io/v1alpha1
      kind: MedusaConfiguration
    - apiVersion: k8ssandra.io/v1alpha1
      kind: K8ssandraCluster
    - apiVersion: medusa.k8ssandra.io/v1alpha1
      kind: MedusaBackupJob
    - apiVersion: medusa.k8ssandra.io/v1alpha1
      kind: MedusaBackup
    - apiVersion: karpenter.k8s.aws/v1
      kind: EC2NodeClass
    - apiVersion: keda.sh/v1alpha1
      kind: TriggerAuthentication
    - apiVersion: keda.sh/v1alpha1
      kind: ClusterTriggerAuthentication
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledJob
    - apiVersion: k8s.keycloak.org/v2alpha1
      kind: Keycloak
    - apiVersion: k8s.keycloak.org/v2beta1
      kind: Keycloak
    - apiVersion: eventing.knative.dev/v1
      kind: Broker
    - apiVersion: serving.knative.dev/v1
      kind: Service
    - apiVersion: messaging.knative.dev/v1
      kind: Channel
    - apiVersion: serving.knative.dev/v1
      kind: Revision
    - apiVersion: serving.knative.dev/v1
      kind: Route
    - apiVersion: serving.kserve.io/v1alpha1
      kind: ServingRuntime
    - apiVersion: serving.kserve.io/v1alpha1
      kind: ClusterServingRuntime
    - apiVersion: serving.kserve.io/v1beta1
      kind: InferenceService
    - apiVersion: serving.kserve.io/v1alpha1
      kind: InferenceGraph
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: ClusterTrainingRuntime
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainingRuntime
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
    - apiVersion: kubeflow.org/v1
      kind: TFJob
    - apiVersion: kubeflow.org/v1
      kind: XGBoostJob
    - apiVersion: kubeflow.org/v1
      kind: PaddleJob
    - apiVersion: kubeflow.org/v1
      kind: JAXJob
    - apiVersion: kubeflow.org/v1
      kind: MPIJob
    - apiVersion: ray.io/v1
      kind: RayCluster
    - apiVersion: ray.io/v1alpha1
      kind: RayCluster
    - apiVersion: ray.io/v1
      kind: RayJob
    - apiVersion: ray.io/v1alpha1
      kind: RayJob
    - apiVersion: ray.io/v1
      kind: RayService
    - apiVersion: ray.io/v1alpha1
      kind: RayService
    - apiVersion: ray.io/v1
      kind: RayCronJob
    - apiVersion: cdi.kubevirt.io/v1beta1
      kind: DataVolume
    - apiVersion: k8s.cni.cncf.io/v1
      kind: NetworkAttachmentDefinition
    - apiVersion: instancetype.kubevirt.io/v1beta1
      kind: VirtualMachineClusterInstancetype
    - apiVersion: instancetype.kubevirt.io/v1beta1
      kind: VirtualMachineInstancetype
    - apiVersion: cdi.kubevirt.io/v1beta1
      kind: DataSource
    - apiVersion: kubevirt.io/v1
      kind: VirtualMachine
    - apiVersion: longhorn.io/v1beta2
      kind: RecurringJob
    - apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
    - apiVersion: k8s.mariadb.com/v1alpha1
      kind: ExternalMariaDB
    - apiVersion: k8s.mariadb.com/v1alpha1
      kind: MaxScale
    - apiVersion: k8s.mariadb.com/v1alpha1
      kind: Backup
    - apiVersion: k8s.mariadb.com/v1alpha1
      kind: SqlJob
    - apiVersion: metallb.io/v1beta1
      kind: L2Advertisement
    - apiVersion: metallb.io/v1beta1
      kind: BGPAdvertisement
    - apiVersion: metallb.io/v1beta1
      kind: IPAddressPool
    - apiVersion: metallb.io/v1beta2
      kind: BGPPeer
    - apiVersion: metallb.io/v1beta1
      kind: Community
    - apiVersion: metallb.io/v1beta1
      kind: BFDProfile
    - apiVersion: minio.min.io/v2
      kind: Tenant
    - apiVersion: mongodbcommunity.mongodb.com/v1
      kind: MongoDBCommunity
    - apiVersion: observability.redhat.com/v1
      kind: Observability
    - apiVersion: opensearch.opster.io/v1
      kind: OpenSearchCluster
    - apiVersion: opensearch.org/v1
      kind: OpenSearchCluster
    - apiVersion: opentelemetry.io/v1beta1
      kind: OpenTelemetryCollector
    - apiVersion: opentelemetry.io/v1alpha1
      kind: OpenTelemetryCollector
    - apiVersion: opentelemetry.io/v1alpha1
      kind: TargetAllocator
    - apiVersion: opentelemetry.io/v1alpha1
      kind: OpAMPBridge
    - apiVersion: psmdb.percona.com/v1
      kind: PerconaServerMongoDB
    - apiVersion: psmdb.percona.com/v1
      kind: PerconaServerMongoDBBackup
    - apiVersion: ps.percona.com/v1
      kind: PerconaServerMySQL
    - apiVersion: ps.percona.com/v1
      kind: PerconaServerMySQLBackup
    - apiVersion: pxc.percona.com/v1
      kind: PerconaXtraDBCluster
    - apiVersion: pxc.percona.com/v1
      kind: PerconaXtraDBClusterBackup
    - apiVersion: monitoring.coreos.com/v1
      kind: Prometheus
    - apiVersion: monitoring.coreos.com/v1alpha1
      kind: PrometheusAgent
    - apiVersion: monitoring.coreos.com/v1alpha1
      kind: AlertmanagerConfig
    - apiVersion: monitoring.coreos.com/v1beta1
      kind: AlertmanagerConfig
    - apiVersion: monitoring.coreos.com/v1
      kind: Alertmanager
    - apiVersion: monitoring.coreos.com/v1
      kind: ThanosRuler
    - apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
    - apiVersion: rabbitmq.com/v1beta1
      kind: Vhost
    - apiVersion: rabbitmq.com/v1beta1
      kind: Exchange
    - apiVersion: rabbitmq.com/v1beta1
      kind: Queue
    - apiVersion: rabbitmq.com/v1beta1
      kind: User
    - apiVersion: redis.redis.opstreelabs.in/v1beta2
      kind: Redis
    - apiVersion: redis.redis.opstreelabs.in/v1beta2
      kind: RedisReplication
    - apiVersion: redis.redis.opstreelabs.in/v1beta2
      kind: RedisCluster
    - apiVersion: redis.redis.opstreelabs.in/v1beta2
      kind: RedisSentinel
    - apiVersion: cluster.redpanda.com/v1alpha2
      kind: Redpanda
    - apiVersion: redpanda.vectorized.io/v1alpha1
      kind: Cluster
    - apiVersion: ceph.rook.io/v1
      kind: CephCluster
    - apiVersion: ceph.rook.io/v1
      kind: CephObjectZone
    - apiVersion: ceph.rook.io/v1
      kind: CephObjectStore
    - apiVersion: ceph.rook.io/v1
      kind: CephObjectZoneGroup
    - apiVersion: ceph.rook.io/v1
      kind: CephNFS
    - apiVersion: objectbucket.io/v1alpha1
      kind: ObjectBucketClaim
    - apiVersion: scylla.scylladb.com/v1
      kind: ScyllaCluster
    - apiVersion: scylla.scylladb.com/v1alpha1
      kind: ScyllaDBDatacenter
    - apiVersion: solr.apache.org/v1beta1
      kind: SolrCloud
    - apiVersion: sparkoperator.k8s.io/v1beta2
      kind: SparkApplication
    - apiVersion: sparkoperator.k8s.io/v1beta2
      kind: ScheduledSparkApplication
    - apiVersion: sparkoperator.k8s.io/v1alpha1
      kind: SparkConnect
    - apiVersion: databases.spotahome.com/v1
      kind: RedisFailover
    - apiVersion: kafka.strimzi.io/v1beta2
      kind: Kafka
    - apiVersion: kafka.strimzi.io/v1
      kind: Kafka
    - apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaConnect
    - apiVersion: kafka.strimzi.io/v1
      kind: KafkaConnect
    - apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaMirrorMaker2
    - apiVersion: kafka.strimzi.io/v1
      kind: KafkaMirrorMaker2
    - apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaBridge
    - apiVersion: kafka.strimzi.io/v1
      kind: KafkaBridge
    - apiVersion: tekton.dev/v1
      kind: Task
    - apiVersion: tekton.dev/v1beta1
      kind: Task
    - apiVersion: tekton.dev/v1
      kind: Pipeline
    - apiVersion: tekton.dev/v1beta1
      kind: Pipeline
    - apiVersion: pingcap.com/v1alpha1
      kind: TidbCluster
    - apiVersion: pingcap.com/v1alpha1
      kind: DMCluster
    - apiVersion: pingcap.com/v1alpha1
      kind: TidbMonitor
    - apiVersion: pingcap.com/v1alpha1
      kind: TidbDashboard
    - apiVersion: pingcap.com/v1alpha1
      kind: TidbNGMonitoring
    - apiVersion: traefik.io/v1alpha1
      kind: TraefikService
    - apiVersion: traefik.io/v1alpha1
      kind: Middleware
    - apiVersion: traefik.io/v1alpha1
      kind: ServersTransport
    - apiVersion: traefik.io/v1alpha1
      kind: TLSOption
    - apiVersion: traefik.io/v1alpha1
      kind: IngressRoute
    - apiVersion: traefik.io/v1alpha1
      kind: MiddlewareTCP
    - apiVersion: velero.io/v1
      kind: BackupStorageLocation
    - apiVersion: velero.io/v1
      kind: VolumeSnapshotLocation
    - apiVersion: velero.io/v1
      kind: Backup
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
    - apiVersion: operator.victoriametrics.com/v1beta1
      kind: VMSingle
    - apiVersion: operator.victoriametrics.com/v1
      kind: VLSingle
    - apiVersion: operator.victoriametrics.com/v1
      kind: VTSingle
    - apiVersion: operator.victoriametrics.com/v1beta1
      kind: VMAgent
    - apiVersion: operator.victoriametrics.com/v1
      kind: VLAgent
    - apiVersion: operator.victoriametrics.com/v1beta1
      kind: VMAlert
    - apiVersion: operator.victoriametrics.com/v1beta1
      kind: VMAlertmanager
    - apiVersion: operator.victoriametrics.com/v1beta1
      kind: VMAuth
    - apiVersion: operator.victoriametrics.com/v1
      kind: VMAnomaly
    - apiVersion: operator.victoriametrics.com/v1beta1
      kind: VMCluster
    - apiVersion: operator.victoriametrics.com/v1
      kind: VLCluster
    - apiVersion: operator.victoriametrics.com/v1
      kind: VTCluster
    - apiVersion: snapshot.storage.k8s.io/v1
      kind: VolumeSnapshotClass
    - apiVersion: volsync.backube/v1alpha1
      kind: ReplicationDestination
    - apiVersion: acid.zalan.do/v1
      kind: postgresql
  kubewarden/mutation: "true"
  kubewarden/questions-ui: |
    # Written by `make generate`; an edit here is lost.
    # These settings are edited as YAML: profiles, overrides.
    questions:
    - group: Settings
      type: map[
      default: {}
      label: Severities
      required: false
      tooltip: >-
        deny, warn or off for a rule id. The key * is for the rest, and takes warn or
        off.
      variable: rules
    - group: Settings
      type: boolean
      default: false
      label: Strict shapes
      required: false
      tooltip: A fault in what only looks like a Kubernetes type denies too.
      variable: strictShapes
    - group: Settings
      type: boolean
      default: false
      label: Strict updates
      required: false
      tooltip: A fault that is already stored denies an update too.
      variable: strictUpdates
    - group: Settings
      type: string
      default: ""
      label: Kubernetes version
      required: false
      tooltip: >-
        Such as 1.31 or openshift-4.18. If empty, it is read from Nodes where that is
        allowed.
      variable: kubernetesVersion
    - group: Settings
      type: array[
      default: []
      label: Look-ups
      required: false
      tooltip: >-
        Kinds that the policy may read, out of Deployment, Node, Namespace, LimitRange,
        ResourceQuota, StorageClass, PriorityClass, RuntimeClass, ServiceAccount,
        OperatorGroup, KafkaNodePool and those that references lead to, such as Service or
        Issuer.cert-manager.io. Each also needs contextAwareResources and RBAC. Set
        timeoutEvalSeconds to 10, or a slow look-up denies.
      variable: lookups
    - group: Settings
      type: array[
      default: []
      label: Exempt images
      required: false
      tooltip: >-
        Containers with such an image get no bounds or defaults. A final * matches any
        ending.
      variable: ignoreImages
    - group: Memory
      type: string
      default: ""
      label: Default request
      required: false
      tooltip: Added where neither a request nor a limit is set.
      variable: memory.defaultRequest
    - group: Memory
      type: string
      default: ""
      label: Default limit
      required: false
      tooltip: Added where no limit is set, and raised to the request if need be.
      variable: memory.defaultLimit
    - group: Memory
      type: string
      default: ""
      label: Least request
      required: false
      tooltip: A smaller request is denied.
      variable: memory.minRequest
    - group: Memory
      type: string
      default: ""
      label: Greatest request
      required: false
      tooltip: A larger request is denied.
      variable: memory.maxRequest
    - group: Memory
      type: string
      default: ""
      label: Least limit
      required: false
      tooltip: A smaller limit is denied.
      variable: memory.minLimit
    - group: Memory
      type: string
      default: ""
      label: Greatest limit
      required: false
      tooltip: A larger limit is denied, and so is a limit of 0.
      variable: memory.maxLimit
    - group: Memory
      type: string
      default: ""
      label: Greatest ratio
      required: false
      tooltip: How many times its request a limit may be.
      variable: memory.maxLimitRequestRatio
    - group: Memory
      type: boolean
      default: false
      label: Required
      required: false
      tooltip: A request and a limit must be set for each container that the policy knows of.
      variable: memory.required
    - group: Memory
      type: boolean
      default: false
      label: Required, with no bounds
      required: false
      tooltip: As Required, and the bounds are not applied.
      variable: memory.ignoreValues
    - group: CPU
      type: string
      default: ""
      label: Default request
      required: false
      tooltip: Added where neither a request nor a limit is set.
      variable: cpu.defaultRequest
    - group: CPU
      type: string
      default: ""
      label: Default limit
      required: false
      tooltip: Added where no limit is set, and raised to the request if need be.
      variable: cpu.defaultLimit
    - group: CPU
      type: string
      default: ""
      label: Least request
      required: false
      tooltip: A smaller request is denied.
      variable: cpu.minRequest
    - group: CPU
      type: string
      default: ""
      label: Greatest request
      required: false
      tooltip: A larger request is denied.
      variable: cpu.maxRequest
    - group: CPU
      type: string
      default: ""
      label: Least limit
      required: false
      tooltip: A smaller limit is denied.
      variable: cpu.minLimit
    - group: CPU
      type: string
      default: ""
      label: Greatest limit
      required: false
      tooltip: A larger limit is denied, and so is a limit of 0.
      variable: cpu.maxLimit
    - group: CPU
      type: string
      default: ""
      label: Greatest ratio
      required: false
      tooltip: How many times its request a limit may be.
      variable: cpu.maxLimitRequestRatio
    - group: CPU
      type: boolean
      default: false
      label: Required
      required: false
      tooltip: A request and a limit must be set for each container that the policy knows of.
      variable: cpu.required
    - group: CPU
      type: boolean
      default: false
      label: Required, with no bounds
      required: false
      tooltip: As Required, and the bounds are not applied.
      variable: cpu.ignoreValues
    - group: Ephemeral storage
      type: string
      default: ""
      label: Default request
      required: false
      tooltip: Added where neither a request nor a limit is set.
      variable: ephemeralStorage.defaultRequest
    - group: Ephemeral storage
      type: string
      default: ""
      label: Default limit
      required: false
      tooltip: Added where no limit is set, and raised to the request if need be.
      variable: ephemeralStorage.defaultLimit
    - group: Ephemeral storage
      type: string
      default: ""
      label: Least request
      required: false
      tooltip: A smaller request is denied.
      variable: ephemeralStorage.minRequest
    - group: Ephemeral storage
      type: string
      default: ""
      label: Greatest request
      required: false
      tooltip: A larger request is denied.
      variable: ephemeralStorage.maxRequest
    - group: Ephemeral storage
      type: string
      default: ""
      label: Least limit
      required: false
      tooltip: A smaller limit is denied.
      variable: ephemeralStorage.minLimit
    - group: Ephemeral storage
      type: string
      default: ""
      label: Greatest limit
      required: false
      tooltip: A larger limit is denied, and so is a limit of 0.
      variable: ephemeralStorage.maxLimit
    - group: Ephemeral storage
      type: string
      default: ""
      label: Greatest ratio
      required: false
      tooltip: How many times its request a limit may be.
      variable: ephemeralStorage.maxLimitRequestRatio
    - group: Ephemeral storage
      type: boolean
      default: false
      label: Required
      required: false
      tooltip: A request and a limit must be set for each container that the policy knows of.
      variable: ephemeralStorage.required
    - group: Ephemeral storage
      type: boolean
      default: false
      label: Required, with no bounds
      required: false
      tooltip: As Required, and the bounds are not applied.
      variable: ephemeralStorage.ignoreValues
  kubewarden/resources: >-
    AWX, AWXBackup, AWXMeshIngress, AWXRestore, Agent, Alert, Alertmanager,
    AlertmanagerConfig, AnalysisTemplate, ApiServerSource, ApmServer, AppProject,
    Application, ApplicationSet, ArgoCD, ArgoCDExport, AuthorizationPolicy,
    AutoscalingRunnerSet, BFDProfile, BGPAdvertisement, BGPPeer, Backend, BackendTLSPolicy,
    BackendTrafficPolicy, Backup, BackupSchedule, BackupStorageLocation, BackupTarget, Beat,
    Binding, Broker, Cache, CassandraDatacenter, CassandraTask, CephBlockPool,
    CephBucketTopic, CephClient, CephCluster, CephFilesystem, CephNFS, CephObjectStore,
    CephObjectStoreUser, CephObjectZone, Certificate, CiliumBGPAdvertisement,
    CiliumBGPClusterConfig, CiliumBGPPeerConfig, CiliumClusterwideNetworkPolicy,
    CiliumL2AnnouncementPolicy, CiliumLoadBalancerIPPool, CiliumNetworkPolicy, ClickHouseInstallation,
    ClickHouseInstallationTemplate, ClickHouseKeeperInstallation,
    ClientTrafficPolicy, Cluster, ClusterAnalysisTemplate, ClusterExternalSecret, ClusterIssuer,
    ClusterSecretStore, ClusterServiceVersion, ClusterServingRuntime,
    ClusterStorageContainer, ClusterTrainingRuntime, ClusterWorkflowTemplate, Connection, ContainerSource,
    CrdbCluster, CronWorkflow, DMCluster, DataVolume, Database, Deployment,
    DestinationRule, DomainMapping, Dragonfly, EC2NodeClass, ElasticMapsServer, Elasticsearch,
    ElasticsearchAutoscaler, EnterpriseSearch, EnvoyExtensionPolicy, EnvoyFilter,
    EnvoyProxy, Exchange, Experiment, ExternalSecret, Federation,
    FlinkBlueGreenDeployment, FlinkDeployment, FlinkSessionJob, FlinkStateSnapshot, GRPCRoute, Gateway,
    GatewayClass, GitRepository, Grafana, GrafanaAlertRuleGroup, GrafanaContactPoint,
    GrafanaDashboard, GrafanaDatasource, GrafanaFolder, GrafanaLibraryPanel, Grant,
    HTTPRoute, HTTPRouteFilter, HelmChart, HelmRelease, HelmRepository,
    HorizontalRunnerAutoscaler, IPAddressPool, InferenceGraph, InferenceService, Infinispan,
    IngressRoute, IngressRouteTCP, IngressRouteUDP, Instrumentation, Issuer, JAXJob, Jaeger,
    K8ssandraCluster, Kafka, KafkaBridge, KafkaConnect, KafkaConnector,
    KafkaMirrorMaker2, KafkaNodePool, KafkaRebalance, KafkaTopic, KafkaUser, Keycloak,
    KeycloakRealmImport, Kibana, Kustomization, L2Advertisement, ListenerSet, Logstash, MPIJob,
    MariaDB, MaxScale, MedusaBackupJob, MedusaBackupSchedule, MedusaRestoreJob,
    Middleware, MiddlewareTCP, MongoDBCommunity, NodePool, OCIRepository,
    ObjectBucketClaim, Observability, OpAMPBridge, OpenSearchCluster, OpenSearchISMPolicy,
    OpenTelemetryCollector, OpensearchIndexTemplate, OpensearchRole, OpensearchUser,
    OpensearchUserRoleBinding, OperatorPolicy, PGAdmin, PGUpgrade, PackageRegistry, PaddleJob,
    PeerAuthentication, PerconaServerMongoDB, PerconaServerMongoDBBackup,
    PerconaServerMongoDBRestore, PerconaServerMySQL, PerconaServerMySQLBackup,
    PerconaServerMySQLRestore, PerconaXtraDBCluster, PerconaXtraDBClusterBackup,
    PerconaXtraDBClusterRestore, Permission, PhysicalBackup, PingSource, Pipeline, PipelineRun,
    PodMonitor, Policy, Pooler, PostgresCluster, Probe, Prometheus, PrometheusAgent,
    PrometheusRule, Provider, PushSecret, PyTorchJob, Queue, RabbitmqCluster, RayCluster,
    RayCronJob, RayJob, RayService, Receiver, RecurringJob, Redis, RedisCluster,
    RedisFailover, RedisReplication, RedisSentinel, Redpanda, ReferenceGrant,
    ReplicationDestination, ReplicationSource, RequestAuthentication, Restore, Rollout,
    RunnerDeployment, RunnerSet, ScaledJob, ScaledObject, Schedule, ScheduledBackup,
    ScheduledSparkApplication, ScheduledTask, ScrapeConfig, ScyllaCluster, ScyllaDBDatacenter,
    SecretStore, SecurityPolicy, ServersTransport, Service, ServiceMonitor,
    ServingRuntime, Shovel, Sidecar, SinkBinding, SolrBackup, SolrCloud, SparkApplication,
    SparkConnect, SqlJob, Subscription, SuperStream, TCPRoute, TFJob, TLSOption, TLSRoute,
    TLSStore, TargetAllocator, Task, TaskRun, Tenant, ThanosRuler, TidbCluster,
    TidbDashboard, TidbInitializer, TidbMonitor, TidbNGMonitoring, Topic,
    TopicPermission, TraefikService, TrainJob, TrainingRuntime, Trigger, TriggerAuthentication,
    UDPRoute, User, VLAgent, VLCluster, VLSingle, VMAgent, VMAlert, VMAlertmanager,
    VMAlertmanagerConfig, VMAnomaly, VMAuth, VMCluster, VMNodeScrape, VMPodScrape,
    VMProbe, VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser,
    VTCluster, VTSingle, VerticalPodAutoscaler, Vhost, VirtualMachine, VirtualService,
    VolumeSnapshotLocation, Workflow, WorkflowTemplate, XGBoostJob, postgresql
  kubewarden/rules: |
    - apiGroups: [acid.zalan.do]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [postgresqls]
    - apiGroups: [actions.github.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [autoscalingrunnersets]
    - apiGroups: [actions.summerwind.dev]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [runnerdeployments, runnersets, horizontalrunnerautoscalers]
    - apiGroups: [agent.k8s.elastic.co]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [agents]
    - apiGroups: [apm.k8s.elastic.co]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [apmservers]
    - apiGroups: [apps]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [deployments]
    - apiGroups: [argoproj.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources:
      - applications
      - applicationsets
      - appprojects
      - rollouts
      - analysistemplates
      - clusteranalysistemplates
      - experiments
      - cronworkflows
      - workflowtemplates
      - clusterworkflowtemplates
      - workflows
      - argocdexports
    - apiGroups: [argoproj.io]
      apiVersions: [v1alpha1, v1beta1]
      operations: [CREATE, UPDATE]
      resources: [argocds]
    - apiGroups: [autoscaling.k8s.elastic.co]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [elasticsearchautoscalers]
    - apiGroups: [autoscaling.k8s.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [verticalpodautoscalers]
    - apiGroups: [awx.ansible.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [awxmeshingresses]
    - apiGroups: [awx.ansible.com]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [awxs, awxbackups, awxrestores]
    - apiGroups: [beat.k8s.elastic.co]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [beats]
    - apiGroups: [cassandra.datastax.com]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [cassandradatacenters]
    - apiGroups: [cdi.kubevirt.io]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [datavolumes]
    - apiGroups: [ceph.rook.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources:
      - cephclusters
      - cephblockpools
      - cephfilesystems
      - cephobjectstores
      - cephobjectzones
      - cephclients
      - cephnfses
      - cephobjectstoreusers
      - cephbuckettopics
    - apiGroups: [cert-manager.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [certificates, issuers, clusterissuers]
    - apiGroups: [cilium.io]
      apiVersions: [v2]
      operations: [CREATE, UPDATE]
      resources: [ciliumnetworkpolicies, ciliumclusterwidenetworkpolicies]
    - apiGroups: [cilium.io]
      apiVersions: [v2alpha1]
      operations: [CREATE, UPDATE]
      resources: [ciliuml2announcementpolicies]
    - apiGroups: [cilium.io]
      apiVersions: [v2alpha1, v2]
      operations: [CREATE, UPDATE]
      resources:
      - ciliumbgpclusterconfigs
      - ciliumbgppeerconfigs
      - ciliumbgpadvertisements
      - ciliumloadbalancerippools
    - apiGroups: [clickhouse-keeper.altinity.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [clickhousekeeperinstallations]
    - apiGroups: [clickhouse.altinity.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [clickhouseinstallations, clickhouseinstallationtemplates]
    - apiGroups: [cluster.redpanda.com]
      apiVersions: [v1alpha2]
      operations: [CREATE, UPDATE]
      resources: [redpandas, topics, users]
    - apiGroups: [control.k8ssandra.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [scheduledtasks, cassandratasks]
    - apiGroups: [crdb.cockroachlabs.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [crdbclusters]
    - apiGroups: [databases.spotahome.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [redisfailovers]
    - apiGroups: [dragonflydb.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [dragonflies]
    - apiGroups: [elasticsearch.k8s.elastic.co]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [elasticsearches]
    - apiGroups: [enterprisesearch.k8s.elastic.co]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [enterprisesearches]
    - apiGroups: [eventing.knative.dev]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [triggers, brokers]
    - apiGroups: [external-secrets.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [pushsecrets]
    - apiGroups: [external-secrets.io]
      apiVersions: [v1beta1, v1]
      operations: [CREATE, UPDATE]
      resources: [externalsecrets, clusterexternalsecrets, secretstores, clustersecretstores]
    - apiGroups: [flink.apache.org]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [flinkdeployments, flinkbluegreendeployments, flinksessionjobs, flinkstatesnapshots]
    - apiGroups: [gateway.envoyproxy.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources:
      - envoyproxies
      - clienttrafficpolicies
      - backendtrafficpolicies
      - securitypolicies
      - envoyextensionpolicies
      - httproutefilters
      - backends
    - apiGroups: [gateway.networking.k8s.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [listenersets, grpcroutes]
    - apiGroups: [gateway.networking.k8s.io]
      apiVersions: [v1alpha2, v1]
      operations: [CREATE, UPDATE]
      resources: [tcproutes, udproutes]
    - apiGroups: [gateway.networking.k8s.io]
      apiVersions: [v1alpha2, v1alpha3, v1]
      operations: [CREATE, UPDATE]
      resources: [tlsroutes]
    - apiGroups: [gateway.networking.k8s.io]
      apiVersions: [v1alpha3, v1]
      operations: [CREATE, UPDATE]
      resources: [backendtlspolicies]
    - apiGroups: [gateway.networking.k8s.io]
      apiVersions: [v1beta1, v1]
      operations: [CREATE, UPDATE]
      resources: [gatewayclasses, gateways, httproutes, referencegrants]
    - apiGroups: [grafana.integreatly.org]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources:
      - grafanas
      - grafanadashboards
      - grafanalibrarypanels
      - grafanaalertrulegroups
      - grafanacontactpoints
      - grafanadatasources
      - grafanafolders
    - apiGroups: [helm.toolkit.fluxcd.io]
      apiVersions: [v2beta1, v2beta2, v2]
      operations: [CREATE, UPDATE]
      resources: [helmreleases]
    - apiGroups: [infinispan.org]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [infinispans]
    - apiGroups: [infinispan.org]
      apiVersions: [v2alpha1]
      operations: [CREATE, UPDATE]
      resources: [caches, backups, restores]
    - apiGroups: [jaegertracing.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [jaegers]
    - apiGroups: [k8s.keycloak.org]
      apiVersions: [v2alpha1, v2beta1]
      operations: [CREATE, UPDATE]
      resources: [keycloaks, keycloakrealmimports]
    - apiGroups: [k8s.mariadb.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources:
      - mariadbs
      - maxscales
      - backups
      - physicalbackups
      - restores
      - sqljobs
      - databases
      - grants
      - users
      - connections
    - apiGroups: [k8ssandra.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [k8ssandraclusters]
    - apiGroups: [kafka.strimzi.io]
      apiVersions: [v1beta2, v1]
      operations: [CREATE, UPDATE]
      resources:
      - kafkas
      - kafkanodepools
      - kafkaconnects
      - kafkamirrormaker2s
      - kafkabridges
      - kafkaconnectors
      - kafkarebalances
      - kafkatopics
      - kafkausers
    - apiGroups: [karpenter.k8s.aws]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [ec2nodeclasses]
    - apiGroups: [karpenter.sh]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [nodepools]
    - apiGroups: [keda.sh]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [scaledobjects, scaledjobs, triggerauthentications]
    - apiGroups: [kibana.k8s.elastic.co]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [kibanas]
    - apiGroups: [kubeflow.org]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [pytorchjobs, tfjobs, xgboostjobs, paddlejobs, jaxjobs, mpijobs]
    - apiGroups: [kubevirt.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [virtualmachines]
    - apiGroups: [kustomize.toolkit.fluxcd.io]
      apiVersions: [v1beta2, v1]
      operations: [CREATE, UPDATE]
      resources: [kustomizations]
    - apiGroups: [logstash.k8s.elastic.co]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [logstashes]
    - apiGroups: [longhorn.io]
      apiVersions: [v1beta2]
      operations: [CREATE, UPDATE]
      resources: [recurringjobs, backuptargets]
    - apiGroups: [maps.k8s.elastic.co]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [elasticmapsservers]
    - apiGroups: [medusa.k8ssandra.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [medusabackupschedules, medusabackupjobs, medusarestorejobs]
    - apiGroups: [messaging.knative.dev]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [subscriptions]
    - apiGroups: [metallb.io]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [ipaddresspools, l2advertisements, bgpadvertisements, bfdprofiles]
    - apiGroups: [metallb.io]
      apiVersions: [v1beta2]
      operations: [CREATE, UPDATE]
      resources: [bgppeers]
    - apiGroups: [minio.min.io]
      apiVersions: [v2]
      operations: [CREATE, UPDATE]
      resources: [tenants]
    - apiGroups: [mongodbcommunity.mongodb.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [mongodbcommunity]
    - apiGroups: [monitoring.coreos.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources:
      - prometheuses
      - alertmanagers
      - thanosrulers
      - servicemonitors
      - podmonitors
      - probes
      - prometheusrules
    - apiGroups: [monitoring.coreos.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [prometheusagents, scrapeconfigs]
    - apiGroups: [monitoring.coreos.com]
      apiVersions: [v1alpha1, v1beta1]
      operations: [CREATE, UPDATE]
      resources: [alertmanagerconfigs]
    - apiGroups: [networking.istio.io]
      apiVersions: [v1alpha3]
      operations: [CREATE, UPDATE]
      resources: [envoyfilters]
    - apiGroups: [networking.istio.io]
      apiVersions: [v1alpha3, v1beta1, v1]
      operations: [CREATE, UPDATE]
      resources: [virtualservices, destinationrules, gateways, sidecars]
    - apiGroups: [notification.toolkit.fluxcd.io]
      apiVersions: [v1beta1, v1beta2, v1]
      operations: [CREATE, UPDATE]
      resources: [receivers]
    - apiGroups: [notification.toolkit.fluxcd.io]
      apiVersions: [v1beta1, v1beta2, v1beta3]
      operations: [CREATE, UPDATE]
      resources: [alerts, providers]
    - apiGroups: [objectbucket.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [objectbucketclaims]
    - apiGroups: [observability.redhat.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [observabilities]
    - apiGroups: [opensearch.opster.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources:
      - opensearchclusters
      - opensearchroles
      - opensearchusers
      - opensearchuserrolebindings
      - opensearchismpolicies
      - opensearchindextemplates
    - apiGroups: [opensearch.org]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources:
      - opensearchclusters
      - opensearchroles
      - opensearchusers
      - opensearchuserrolebindings
      - opensearchismpolicies
      - opensearchindextemplates
    - apiGroups: [opentelemetry.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [targetallocators, opampbridges, instrumentations]
    - apiGroups: [opentelemetry.io]
      apiVersions: [v1alpha1, v1beta1]
      operations: [CREATE, UPDATE]
      resources: [opentelemetrycollectors]
    - apiGroups: [operator.victoriametrics.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [vlsingles, vtsingles, vlagents, vmanomalies, vlclusters, vtclusters]
    - apiGroups: [operator.victoriametrics.com]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources:
      - vmsingles
      - vmagents
      - vmalerts
      - vmalertmanagers
      - vmauths
      - vmclusters
      - vmusers
      - vmrules
      - vmalertmanagerconfigs
      - vmservicescrapes
      - vmpodscrapes
      - vmstaticscrapes
      - vmnodescrapes
      - vmprobes
      - vmscrapeconfigs
    - apiGroups: [operators.coreos.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [clusterserviceversions, subscriptions]
    - apiGroups: [packageregistry.k8s.elastic.co]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [packageregistries]
    - apiGroups: [pingcap.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources:
      - tidbclusters
      - dmclusters
      - tidbmonitors
      - tidbdashboards
      - tidbngmonitorings
      - tidbinitializers
      - backups
      - restores
      - backupschedules
    - apiGroups: [postgres-operator.crunchydata.com]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [pgupgrades, pgadmins]
    - apiGroups: [postgres-operator.crunchydata.com]
      apiVersions: [v1beta1, v1]
      operations: [CREATE, UPDATE]
      resources: [postgresclusters]
    - apiGroups: [postgresql.cnpg.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [clusters, poolers, scheduledbackups, backups, databases]
    - apiGroups: [ps.percona.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [perconaservermysqls, perconaservermysqlbackups, perconaservermysqlrestores]
    - apiGroups: [psmdb.percona.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [perconaservermongodbs, perconaservermongodbbackups, perconaservermongodbrestores]
    - apiGroups: [pxc.percona.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [perconaxtradbclusters, perconaxtradbclusterbackups, perconaxtradbclusterrestores]
    - apiGroups: [rabbitmq.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [superstreams]
    - apiGroups: [rabbitmq.com]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources:
      - rabbitmqclusters
      - queues
      - exchanges
      - bindings
      - vhosts
      - policies
      - operatorpolicies
      - users
      - permissions
      - topicpermissions
      - federations
      - shovels
    - apiGroups: [ray.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [raycronjobs]
    - apiGroups: [ray.io]
      apiVersions: [v1alpha1, v1]
      operations: [CREATE, UPDATE]
      resources: [rayclusters, rayjobs, rayservices]
    - apiGroups: [redis.redis.opstreelabs.in]
      apiVersions: [v1beta2]
      operations: [CREATE, UPDATE]
      resources: [redis, redisreplications, redisclusters, redissentinels]
    - apiGroups: [redpanda.vectorized.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [clusters]
    - apiGroups: [scylla.scylladb.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [scyllaclusters]
    - apiGroups: [scylla.scylladb.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [scylladbdatacenters]
    - apiGroups: [security.istio.io]
      apiVersions: [v1beta1, v1]
      operations: [CREATE, UPDATE]
      resources: [authorizationpolicies, peerauthentications, requestauthentications]
    - apiGroups: [serving.knative.dev]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [services]
    - apiGroups: [serving.knative.dev]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [domainmappings]
    - apiGroups: [serving.kserve.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [servingruntimes, clusterservingruntimes, inferencegraphs, clusterstoragecontainers]
    - apiGroups: [serving.kserve.io]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [inferenceservices]
    - apiGroups: [solr.apache.org]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [solrclouds, solrbackups]
    - apiGroups: [source.toolkit.fluxcd.io]
      apiVersions: [v1beta2, v1]
      operations: [CREATE, UPDATE]
      resources: [gitrepositories, ocirepositories, helmrepositories, helmcharts]
    - apiGroups: [sources.knative.dev]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [pingsources, apiserversources, containersources, sinkbindings]
    - apiGroups: [sparkoperator.k8s.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [sparkconnects]
    - apiGroups: [sparkoperator.k8s.io]
      apiVersions: [v1beta2]
      operations: [CREATE, UPDATE]
      resources: [sparkapplications, scheduledsparkapplications]
    - apiGroups: [tekton.dev]
      apiVersions: [v1beta1, v1]
      operations: [CREATE, UPDATE]
      resources: [tasks, pipelines, pipelineruns, taskruns]
    - apiGroups: [traefik.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources:
      - ingressroutes
      - ingressroutetcps
      - ingressrouteudps
      - traefikservices
      - middlewares
      - middlewaretcps
      - serverstransports
      - tlsoptions
      - tlsstores
    - apiGroups: [trainer.kubeflow.org]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [trainjobs, trainingruntimes, clustertrainingruntimes]
    - apiGroups: [velero.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [schedules, backups, restores, backupstoragelocations, volumesnapshotlocations]
    - apiGroups: [volsync.backube]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [replicationsources, replicationdestinations]
containersImages:
- name: policy
  image: registry.example.com/policies/cr-preflight:v0.2.0
createdAt: "2026-12-31T00:47:33Z"
description: >-
  Denies custom resources that can never work, at the faulty field and with the
  fix, and adds missing limits
displayName: Custom Resource Preflight
install: |
  Make policy objects for the CRDs of your cluster with the `cr-preflight` command:
  ```console
  cr-preflight manifests --live --module registry://registry.example.com/policies/cr-preflight:v0.2.0 | kubectl apply -f -
  ```
  To look at the module first:
  ```console
  kwctl pull registry.example.com/policies/cr-preflight:v0.2.0
  ```
keywords: [custom resource, operator, resources, limits, affinity, validation]
license: Apache-2.0
provider:
  name: cr-preflight
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/kubewarden-controller
version: "0.2.0"
