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
        OperatorGroup, KafkaNodePool. Each also needs contextAwareResources and RBAC. Set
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
    AlertmanagerConfig, AnalysisTemplate, ApmServer, AppProject, Application,
    ApplicationSet, ArgoCD, ArgoCDExport, AuthorizationPolicy, AutoscalingRunnerSet, BFDProfile,
    BGPAdvertisement, BGPPeer, Backend, BackendTLSPolicy, BackendTrafficPolicy, Backup,
    BackupSchedule, BackupStorageLocation, Beat, Binding, CassandraDatacenter,
    CassandraTask, CephBlockPool, CephBucketTopic, CephClient, CephCluster,
    CephFilesystem, CephNFS, CephObjectStore, CephObjectStoreUser, CephObjectZone, Certificate,
    CiliumBGPClusterConfig, CiliumBGPPeerConfig, CiliumClusterwideNetworkPolicy,
    CiliumL2AnnouncementPolicy, CiliumNetworkPolicy, ClickHouseInstallation,
    ClickHouseInstallationTemplate, ClickHouseKeeperInstallation, ClientTrafficPolicy, Cluster,
    ClusterAnalysisTemplate, ClusterExternalSecret, ClusterIssuer, ClusterSecretStore,
    ClusterServiceVersion, ClusterServingRuntime, ClusterStorageContainer,
    ClusterTrainingRuntime, ClusterWorkflowTemplate, Connection, CrdbCluster, CronWorkflow,
    DMCluster, Database, Deployment, DestinationRule, Dragonfly, ElasticMapsServer,
    Elasticsearch, ElasticsearchAutoscaler, EnterpriseSearch, EnvoyExtensionPolicy,
    EnvoyProxy, Exchange, Experiment, ExternalSecret, Federation, FlinkBlueGreenDeployment,
    FlinkDeployment, FlinkSessionJob, FlinkStateSnapshot, GRPCRoute, Gateway,
    GatewayClass, GitRepository, Grafana, GrafanaAlertRuleGroup, GrafanaContactPoint,
    GrafanaDashboard, GrafanaDatasource, GrafanaFolder, GrafanaLibraryPanel, Grant,
    HTTPRoute, HTTPRouteFilter, HelmChart, HelmRelease, HelmRepository,
    HorizontalRunnerAutoscaler, IPAddressPool, InferenceGraph, InferenceService, IngressRoute,
    IngressRouteTCP, IngressRouteUDP, Instrumentation, Issuer, JAXJob, K8ssandraCluster, Kafka,
    KafkaBridge, KafkaConnect, KafkaConnector, KafkaMirrorMaker2, KafkaNodePool,
    KafkaRebalance, KafkaTopic, KafkaUser, Kibana, Kustomization, L2Advertisement,
    ListenerSet, Logstash, MPIJob, MariaDB, MaxScale, MedusaBackupSchedule, Middleware,
    MiddlewareTCP, MongoDBCommunity, OCIRepository, Observability, OpAMPBridge,
    OpenSearchCluster, OpenTelemetryCollector, OperatorPolicy, PGAdmin, PGUpgrade,
    PackageRegistry, PaddleJob, PerconaServerMongoDB, PerconaServerMongoDBBackup,
    PerconaServerMongoDBRestore, PerconaServerMySQL, PerconaServerMySQLBackup,
    PerconaServerMySQLRestore, PerconaXtraDBCluster, PerconaXtraDBClusterBackup,
    PerconaXtraDBClusterRestore, Permission, PhysicalBackup, Pipeline, PodMonitor, Policy, Pooler,
    PostgresCluster, Probe, Prometheus, PrometheusAgent, PrometheusRule, Provider,
    PushSecret, PyTorchJob, Queue, RabbitmqCluster, RayCluster, RayCronJob, RayJob, RayService,
    Receiver, Redis, RedisCluster, RedisReplication, RedisSentinel, ReferenceGrant,
    ReplicationDestination, ReplicationSource, Restore, Rollout, RunnerDeployment,
    RunnerSet, ScaledJob, ScaledObject, Schedule, ScheduledBackup,
    ScheduledSparkApplication, ScheduledTask, ScrapeConfig, ScyllaCluster, ScyllaDBDatacenter,
    SecretStore, SecurityPolicy, ServersTransport, ServiceMonitor, ServingRuntime, Shovel,
    SparkApplication, SparkConnect, SqlJob, Subscription, SuperStream, TCPRoute, TFJob,
    TLSOption, TLSRoute, TLSStore, TargetAllocator, Task, Tenant, ThanosRuler,
    TidbCluster, TidbDashboard, TidbInitializer, TidbMonitor, TidbNGMonitoring,
    TopicPermission, TraefikService, TrainJob, TrainingRuntime, TriggerAuthentication, UDPRoute,
    User, VLAgent, VLCluster, VLSingle, VMAgent, VMAlert, VMAlertmanager,
    VMAlertmanagerConfig, VMAnomaly, VMAuth, VMCluster, VMNodeScrape, VMPodScrape, VMProbe,
    VMRule, VMScrapeConfig, VMServiceScrape, VMSingle, VMStaticScrape, VMUser, VTCluster,
    VTSingle, Vhost, VirtualService, VolumeSnapshotLocation, WorkflowTemplate,
    XGBoostJob, postgresql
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
      - argocdexports
    - apiGroups: [argoproj.io]
      apiVersions: [v1alpha1, v1beta1]
      operations: [CREATE, UPDATE]
      resources: [argocds]
    - apiGroups: [autoscaling.k8s.elastic.co]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [elasticsearchautoscalers]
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
      resources: [ciliumbgpclusterconfigs, ciliumbgppeerconfigs]
    - apiGroups: [clickhouse-keeper.altinity.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [clickhousekeeperinstallations]
    - apiGroups: [clickhouse.altinity.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [clickhouseinstallations, clickhouseinstallationtemplates]
    - apiGroups: [control.k8ssandra.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [scheduledtasks, cassandratasks]
    - apiGroups: [crdb.cockroachlabs.com]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [crdbclusters]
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
    - apiGroups: [kustomize.toolkit.fluxcd.io]
      apiVersions: [v1beta2, v1]
      operations: [CREATE, UPDATE]
      resources: [kustomizations]
    - apiGroups: [logstash.k8s.elastic.co]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [logstashes]
    - apiGroups: [maps.k8s.elastic.co]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [elasticmapsservers]
    - apiGroups: [medusa.k8ssandra.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [medusabackupschedules]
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
      apiVersions: [v1alpha3, v1beta1, v1]
      operations: [CREATE, UPDATE]
      resources: [virtualservices, destinationrules, gateways]
    - apiGroups: [notification.toolkit.fluxcd.io]
      apiVersions: [v1beta1, v1beta2, v1]
      operations: [CREATE, UPDATE]
      resources: [receivers]
    - apiGroups: [notification.toolkit.fluxcd.io]
      apiVersions: [v1beta1, v1beta2, v1beta3]
      operations: [CREATE, UPDATE]
      resources: [alerts, providers]
    - apiGroups: [observability.redhat.com]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [observabilities]
    - apiGroups: [opensearch.opster.io]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [opensearchclusters]
    - apiGroups: [opensearch.org]
      apiVersions: [v1]
      operations: [CREATE, UPDATE]
      resources: [opensearchclusters]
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
      resources: [authorizationpolicies]
    - apiGroups: [serving.kserve.io]
      apiVersions: [v1alpha1]
      operations: [CREATE, UPDATE]
      resources: [servingruntimes, clusterservingruntimes, inferencegraphs, clusterstoragecontainers]
    - apiGroups: [serving.kserve.io]
      apiVersions: [v1beta1]
      operations: [CREATE, UPDATE]
      resources: [inferenceservices]
    - apiGroups: [source.toolkit.fluxcd.io]
      apiVersions: [v1beta2, v1]
      operations: [CREATE, UPDATE]
      resources: [gitrepositories, ocirepositories, helmrepositories, helmcharts]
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
      resources: [tasks, pipelines]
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
  image: registry.example.com/policies/cr-preflight:v0.1.0
createdAt: "2026-12-25T14:36:28Z"
description: >-
  Denies custom resources that can never work, at the faulty field and with the
  fix, and adds missing limits
displayName: Custom Resource Preflight
install: |
  Make policy objects for the CRDs of your cluster with the `cr-preflight` command:
  ```console
  kubectl get crd -o yaml | cr-preflight manifests --module registry://registry.example.com/policies/cr-preflight:v0.1.0 | kubectl apply -f -
  ```
  To look at the module first:
  ```console
  kwctl pull registry.example.com/policies/cr-preflight:v0.1.0
  ```
keywords: [custom resource, operator, resources, limits, affinity, validation]
license: Apache-2.0
provider:
  name: cr-preflight
recommendations:
- url: https://artifacthub.io/packages/helm/kubewarden/kubewarden-controller
version: "0.1.0"
