//! The API server's own rules, applied to the fragments of Kubernetes objects that a custom resource holds.
//!
//! Each file describes some types as [`Shape`]s: their keys, what each key holds, and a function for what spans keys.

mod affinity;
mod budget;
mod checks;
mod claim;
mod container;
mod env;
mod handlers;
mod judge;
mod labels;
mod mounts;
pub mod names;
mod network;
mod pod;
mod pod_annotations;
mod pod_os;
mod ports;
mod quantities;
mod resources;
mod security;
mod seen;
mod service;
pub mod shape;
mod spread;
mod storage_drivers;
mod tolerations;
mod volumes;
mod walk;

use self::judge::{Judge, SiteJudge};
pub use self::quantities::is_plausible;
use self::shape::{Shape, Ty};
use super::Context;
use super::catalog::Rule;
use crate::profile::format::SiteType;

/// What a site of this type holds, and the rule for faults that no shape inside claims.
pub fn type_of(site: SiteType) -> (&'static Ty, Rule) {
    match site {
        SiteType::Resources => (const { &Ty::Map(&resources::REQUIREMENTS) }, Rule::InvalidQuantity),
        SiteType::Quantity => (&quantities::AMOUNT, Rule::InvalidQuantity),
        SiteType::StorageSize => (&quantities::STORAGE_SIZE, Rule::InvalidStorageSize),
        SiteType::Tolerations => (&tolerations::TOLERATIONS, Rule::InvalidToleration),
        SiteType::Affinity => (const { &Ty::Map(&affinity::AFFINITY) }, Rule::InvalidAffinity),
        SiteType::NodeAffinity => (const { &Ty::Map(&affinity::NODE_AFFINITY) }, Rule::InvalidAffinity),
        SiteType::PodAffinity | SiteType::PodAntiAffinity => {
            (const { &Ty::Map(&affinity::POD_AFFINITY) }, Rule::InvalidAffinity)
        }
        SiteType::TopologySpreadConstraints => (&spread::CONSTRAINTS, Rule::InvalidTopologySpread),
        SiteType::NodeSelector | SiteType::Labels => (&labels::LABELS, Rule::InvalidLabel),
        SiteType::Annotations => (&labels::ANNOTATIONS, Rule::InvalidAnnotation),
        SiteType::Metadata => (const { &Ty::Map(&labels::METADATA) }, Rule::InvalidLabel),
        SiteType::LabelSelector => (&labels::SELECTOR, Rule::InvalidSelector),
        SiteType::Container => (const { &Ty::Map(&container::CONTAINER) }, Rule::InvalidContainer),
        SiteType::Containers | SiteType::InitContainers => (&container::CONTAINERS, Rule::InvalidContainer),
        SiteType::Env => (&env::VARIABLES, Rule::InvalidEnv),
        SiteType::EnvFrom => (&env::SOURCES, Rule::InvalidEnv),
        SiteType::ContainerPorts => (&ports::PORTS, Rule::InvalidPort),
        SiteType::Probe => (const { &Ty::Map(&handlers::PROBE) }, Rule::InvalidProbe),
        SiteType::Lifecycle => (const { &Ty::Map(&handlers::LIFECYCLE) }, Rule::InvalidLifecycle),
        SiteType::ImagePullPolicy => (&container::PULL_POLICY, Rule::InvalidContainer),
        SiteType::VolumeMounts => (&mounts::MOUNTS, Rule::InvalidMount),
        SiteType::Volumes => (&volumes::VOLUMES, Rule::InvalidVolume),
        SiteType::SecurityContext => (const { &Ty::Map(&security::CONTAINER_SECURITY) }, Rule::InvalidSecurityContext),
        SiteType::PodSecurityContext => (const { &Ty::Map(&security::POD_SECURITY) }, Rule::InvalidSecurityContext),
        SiteType::ClaimSpec => (const { &Ty::Map(&claim::CLAIM_SPEC) }, Rule::InvalidClaim),
        SiteType::Claim => (const { &Ty::Map(&claim::CLAIM) }, Rule::InvalidClaim),
        SiteType::Claims => (const { &Ty::List(&Ty::Map(&claim::CLAIM)) }, Rule::InvalidClaim),
        SiteType::PodSpec => (const { &Ty::Map(&pod::POD_SPEC) }, Rule::InvalidPodSpec),
        SiteType::PodTemplate => (const { &Ty::Map(&pod::POD_TEMPLATE) }, Rule::InvalidPodSpec),
        SiteType::ServiceSpec => (const { &Ty::Map(&service::SERVICE_SPEC) }, Rule::InvalidService),
        SiteType::DisruptionBudgetSpec => (const { &Ty::Map(&budget::BUDGET_SPEC) }, Rule::InvalidDisruptionBudget),
    }
}

/// The keys of a site of this type, or of its items.
pub fn shape_of(site: SiteType) -> Option<&'static Shape> {
    type_of(site).0.shape()
}

pub fn run(context: &Context) {
    for site in context.subject.sites.iter().filter(|site| site.field.exists()) {
        let (ty, rule) = type_of(site.kind);
        let site_judge = SiteJudge::new(context, site);
        walk::site(Judge::new(&site_judge, rule), site.field, ty);
    }
}
