//! The Kubernetes types that a site can hold.

use cr_preflight_kube::shape::{Shape, Topic, Ty};
use cr_preflight_kube::types::{
    affinity, budget, claim, container, env, handlers, labels, mounts, pod, ports, quantities, resources, security,
    service, spread, tolerations, volumes,
};
use serde::Deserialize;

use crate::Pack;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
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

impl SiteType {
    /// What it holds, and the topic of faults that no shape inside claims.
    pub fn described(self) -> (&'static Ty, Topic) {
        match self {
            SiteType::Resources => (const { &Ty::Map(&resources::REQUIREMENTS) }, Topic::Quantity),
            SiteType::Quantity => (&quantities::AMOUNT, Topic::Quantity),
            SiteType::StorageSize => (&quantities::STORAGE_SIZE, Topic::StorageSize),
            SiteType::Tolerations => (&tolerations::TOLERATIONS, Topic::Toleration),
            SiteType::Affinity => (const { &Ty::Map(&affinity::AFFINITY) }, Topic::Affinity),
            SiteType::NodeAffinity => (const { &Ty::Map(&affinity::NODE_AFFINITY) }, Topic::Affinity),
            SiteType::PodAffinity | SiteType::PodAntiAffinity => {
                (const { &Ty::Map(&affinity::POD_AFFINITY) }, Topic::Affinity)
            }
            SiteType::TopologySpreadConstraints => (&spread::CONSTRAINTS, Topic::TopologySpread),
            SiteType::NodeSelector | SiteType::Labels => (&labels::LABELS, Topic::Label),
            SiteType::Annotations => (&labels::ANNOTATIONS, Topic::Annotation),
            SiteType::Metadata => (const { &Ty::Map(&labels::METADATA) }, Topic::Label),
            SiteType::LabelSelector => (&labels::SELECTOR, Topic::Selector),
            SiteType::Container => (const { &Ty::Map(&container::CONTAINER) }, Topic::Container),
            SiteType::Containers | SiteType::InitContainers => (&container::CONTAINERS, Topic::Container),
            SiteType::Env => (&env::VARIABLES, Topic::Env),
            SiteType::EnvFrom => (&env::SOURCES, Topic::Env),
            SiteType::ContainerPorts => (&ports::PORTS, Topic::Port),
            SiteType::Probe => (const { &Ty::Map(&handlers::PROBE) }, Topic::Probe),
            SiteType::Lifecycle => (const { &Ty::Map(&handlers::LIFECYCLE) }, Topic::Lifecycle),
            SiteType::ImagePullPolicy => (&container::PULL_POLICY, Topic::Container),
            SiteType::VolumeMounts => (&mounts::MOUNTS, Topic::Mount),
            SiteType::Volumes => (&volumes::VOLUMES, Topic::Volume),
            SiteType::SecurityContext => (const { &Ty::Map(&security::CONTAINER_SECURITY) }, Topic::SecurityContext),
            SiteType::PodSecurityContext => (const { &Ty::Map(&security::POD_SECURITY) }, Topic::SecurityContext),
            SiteType::ClaimSpec => (const { &Ty::Map(&claim::CLAIM_SPEC) }, Topic::Claim),
            SiteType::Claim => (const { &Ty::Map(&claim::CLAIM) }, Topic::Claim),
            SiteType::Claims => (const { &Ty::List(&Ty::Map(&claim::CLAIM)) }, Topic::Claim),
            SiteType::PodSpec => (const { &Ty::Map(&pod::POD_SPEC) }, Topic::PodSpec),
            SiteType::PodTemplate => (const { &Ty::Map(&pod::POD_TEMPLATE) }, Topic::PodSpec),
            SiteType::ServiceSpec => (const { &Ty::Map(&service::SERVICE_SPEC) }, Topic::Service),
            SiteType::DisruptionBudgetSpec => (const { &Ty::Map(&budget::BUDGET_SPEC) }, Topic::DisruptionBudget),
        }
    }

    /// Its keys, or those of its items.
    pub fn shape(self) -> Option<&'static Shape> {
        self.described().0.shape()
    }
}
