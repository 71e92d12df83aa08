//! What a profile says about one kind: its sites, its pods and its claims.

use super::{Condition, Constraint, Needs, Paths, Source, Table, Template, Text};
use crate::rules::catalog::Rule;

records! {
    pub struct KindProfile {
        pub group: Text,
        pub kind: Text,
        /// Other versions get shape search alone.
        pub versions: Vec<Text>,
        #[serde(default)]
        pub plural: Text,
        #[serde(default)]
        pub source: Source,
        /// Places that are never judged or defaulted.
        #[serde(default)]
        pub leave_alone: Paths,
        #[serde(default)]
        pub sites: Vec<SiteFact>,
        #[serde(default)]
        pub pods: Vec<PodsFact>,
        #[serde(default)]
        pub claims: Vec<ClaimFact>,
        #[serde(default)]
        pub constraints: Vec<Constraint>,
    }

    /// A place that holds a Kubernetes type.
    pub struct SiteFact {
        pub path: Paths,
        #[serde(rename = "type")]
        pub kind: SiteType,
        /// The operator uses it as written, so required fields and references are judged.
        #[serde(default)]
        pub complete: bool,
        /// Keys inside a partial site that the operator takes as written.
        #[serde(default)]
        pub whole: Vec<Text>,
        #[serde(default)]
        pub supplies: Supplies,
        #[serde(default)]
        pub defaults: Defaulting,
        /// The only resources that may be defaulted.
        #[serde(default)]
        pub holds: Vec<Text>,
        /// The image that a bare resources block belongs to.
        #[serde(default)]
        pub image: Paths,
        /// Rules that don't apply here.
        #[serde(default)]
        pub relax: Vec<Rule>,
        /// Rules that only warn here.
        #[serde(default)]
        pub soften: Vec<Rule>,
        /// The type's fields share a map with the operator's own.
        #[serde(default)]
        pub inline: bool,
        /// The value is a string of YAML.
        #[serde(default)]
        pub yaml: bool,
        #[serde(default)]
        pub when: Vec<Condition>,
        #[serde(default)]
        pub unless: Vec<Condition>,
        #[serde(default)]
        pub source: Source,
        #[serde(skip)]
        pub needs: Needs,
    }

    /// All the names that the operator may add to the pods; a list that is left out is open.
    #[derive(Default)]
    pub struct Supplies {
        pub containers: Option<Vec<Template>>,
        pub init_containers: Option<Vec<Template>>,
        pub volumes: Option<Vec<Template>>,
    }

    /// A group of like pods.
    #[derive(Default)]
    #[serde(default)]
    pub struct PodsFact {
        pub at: Paths,
        pub when: Vec<Condition>,
        pub unless: Vec<Condition>,
        /// A map whose keys are named as in a pod spec.
        pub spec: Paths,
        pub node_selector: Paths,
        pub node_affinity: Paths,
        pub pod_anti_affinity: Paths,
        pub tolerations: Paths,
        pub topology_spread_constraints: Paths,
        pub priority_class_name: Paths,
        pub runtime_class_name: Paths,
        pub service_account_name: Paths,
        pub makes_service_account: bool,
        pub default_service_account: Option<Template>,
        /// Accounts that other releases or builds use in its place.
        pub other_service_accounts: Vec<Text>,
        /// The block of each container that runs with none unless it is written there.
        pub resources: Paths,
        pub replicas: Paths,
        /// The count where `replicas` gives none.
        pub default_replicas: Option<u32>,
        /// Conditions under which the operator adds a required anti-affinity by host.
        pub one_per_node: Option<Vec<Condition>>,
        pub labels: Table<Template>,
        pub labels_from: Paths,
        pub labels_closed: bool,
        pub source: Source,
    }

    /// A claim that the operator builds from its own fields.
    #[derive(Default)]
    #[serde(default)]
    pub struct ClaimFact {
        pub at: Paths,
        pub when: Vec<Condition>,
        pub unless: Vec<Condition>,
        pub size: Paths,
        /// The first that is set counts; with none, the cluster's default class is needed.
        pub class: Paths,
        pub source: Source,
    }
}

choices! {
    #[derive(Default)]
    pub enum Defaulting {
        Never,
        /// Fill a block that already holds cpu or memory.
        #[default]
        Complete,
        /// Also add an absent block.
        Create,
    }

    pub enum SiteType {
        Resources,
        Quantity,
        StorageSize,
        Tolerations,
        Affinity,
        NodeAffinity,
        PodAffinity,
        PodAntiAffinity,
        TopologySpreadConstraints,
        NodeSelector,
        Labels,
        Annotations,
        Metadata,
        LabelSelector,
        Container,
        Containers,
        InitContainers,
        Env,
        EnvFrom,
        ContainerPorts,
        Probe,
        Lifecycle,
        ImagePullPolicy,
        VolumeMounts,
        Volumes,
        SecurityContext,
        PodSecurityContext,
        ClaimSpec,
        Claim,
        Claims,
        PodSpec,
        PodTemplate,
        ServiceSpec,
        DisruptionBudgetSpec,
    }
}
