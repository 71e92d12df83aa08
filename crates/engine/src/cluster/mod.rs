//! Reading other objects: the trait that a front end provides, and what a request has learnt through it.

mod failure;
mod found;
mod inventory;
mod lookups;
mod made;
mod others;
mod readable;

use std::borrow::Cow;

pub use self::failure::Failure;
pub use self::found::{Found, KindName, NAMESPACE_NAME, Pick, is_unsettled, settled};
pub use self::inventory::{Extent, Inventory, Unsure};
pub use self::lookups::{Basis, ClusterVersion, Listing, Lookups, Replies};
pub use self::others::Others;
pub use self::readable::{KindQuery, ReadableKind};

/// Answers look-ups. It is asked only about kinds that the settings allow, and once for each query in a request.
pub trait Cluster {
    fn ask(&self, query: &Query) -> Answer<'_>;

    /// The same, for a kind that is not a `LookupKind`.
    #[doc(hidden)]
    fn ask_about(&self, _: &KindQuery) -> Answer<'_> {
        Answer::Unknown
    }

    /// Objects that are at hand. References are followed among these, and nothing is asked for them.
    #[doc(hidden)]
    fn inventory(&self) -> Option<&Inventory<'_>> {
        None
    }
}

/// A cluster of which nothing is known.
pub struct NoCluster;

impl Cluster for NoCluster {
    fn ask(&self, _: &Query) -> Answer<'_> {
        Answer::Unknown
    }
}

pub struct Query<'a> {
    pub kind: LookupKind,
    /// `None` lists the kind in all namespaces.
    pub name: Option<&'a str>,
    pub namespace: Option<&'a str>,
}

pub enum Answer<'a> {
    /// JSON: `{"items": [...]}` for a list, else the object.
    Complete(Cow<'a, [u8]>),
    /// The same, but there may be more, so what is missing from it proves nothing.
    Partial(Cow<'a, [u8]>),
    /// The object does not exist.
    Absent,
    Unknown,
    /// Gives a `not-checked` warning.
    Failed(String),
}

/// A kind that the policy can read. Secrets are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum LookupKind {
    Deployment,
    Node,
    Namespace,
    LimitRange,
    ResourceQuota,
    StorageClass,
    PriorityClass,
    RuntimeClass,
    ServiceAccount,
    OperatorGroup,
    KafkaNodePool,
}

impl LookupKind {
    pub const ALL: &'static [LookupKind] = &[
        LookupKind::Deployment,
        LookupKind::Node,
        LookupKind::Namespace,
        LookupKind::LimitRange,
        LookupKind::ResourceQuota,
        LookupKind::StorageClass,
        LookupKind::PriorityClass,
        LookupKind::RuntimeClass,
        LookupKind::ServiceAccount,
        LookupKind::OperatorGroup,
        LookupKind::KafkaNodePool,
    ];

    const fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            LookupKind::Deployment => ("apps/v1", "Deployment", "deployments"),
            LookupKind::Node => ("v1", "Node", "nodes"),
            LookupKind::Namespace => ("v1", "Namespace", "namespaces"),
            LookupKind::LimitRange => ("v1", "LimitRange", "limitranges"),
            LookupKind::ResourceQuota => ("v1", "ResourceQuota", "resourcequotas"),
            LookupKind::StorageClass => ("storage.k8s.io/v1", "StorageClass", "storageclasses"),
            LookupKind::PriorityClass => ("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses"),
            LookupKind::RuntimeClass => ("node.k8s.io/v1", "RuntimeClass", "runtimeclasses"),
            LookupKind::ServiceAccount => ("v1", "ServiceAccount", "serviceaccounts"),
            LookupKind::OperatorGroup => ("operators.coreos.com/v1", "OperatorGroup", "operatorgroups"),
            LookupKind::KafkaNodePool => ("kafka.strimzi.io/v1", "KafkaNodePool", "kafkanodepools"),
        }
    }

    pub const fn api_version(self) -> &'static str {
        self.names().0
    }

    /// Each version that may be the one served, newest first.
    #[doc(hidden)]
    pub fn api_versions(self) -> impl Iterator<Item = &'static str> {
        // Strimzi serves v1 only from 0.49, and v1beta2 only before 1.0.
        let older = (self == LookupKind::KafkaNodePool).then_some("kafka.strimzi.io/v1beta2");
        [self.api_version()].into_iter().chain(older)
    }

    pub const fn kind(self) -> &'static str {
        self.names().1
    }

    pub const fn plural(self) -> &'static str {
        self.names().2
    }

    /// Listed in all namespaces, which costs the host one watch; the others are got by name.
    pub fn is_listed(self) -> bool {
        !matches!(
            self,
            LookupKind::Namespace | LookupKind::PriorityClass | LookupKind::RuntimeClass | LookupKind::ServiceAccount
        )
    }

    /// All that the rules read of such an object, besides its `metadata`.
    pub fn field_masks(self) -> &'static [&'static str] {
        match self {
            LookupKind::Deployment => &[
                "spec.template.metadata.annotations",
                "spec.template.spec.containers.args",
                "spec.template.spec.containers.command",
                "spec.template.spec.containers.env",
                "spec.template.spec.containers.envFrom",
                "spec.template.spec.containers.image",
                "spec.template.spec.containers.name",
            ],
            LookupKind::Node => {
                &["spec.taints", "status.allocatable", "status.nodeInfo.architecture", "status.nodeInfo.kubeletVersion"]
            }
            LookupKind::LimitRange | LookupKind::OperatorGroup => &["spec"],
            LookupKind::ResourceQuota => &["spec", "status.used"],
            LookupKind::StorageClass => &["allowVolumeExpansion"],
            LookupKind::KafkaNodePool => &["spec.replicas", "spec.roles"],
            LookupKind::Namespace
            | LookupKind::PriorityClass
            | LookupKind::RuntimeClass
            | LookupKind::ServiceAccount => &["metadata"],
        }
    }
}
