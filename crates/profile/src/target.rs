//! The kinds that references lead to. A profile writes only their names; the rest is filled in when it is packed.

use std::marker::PhantomData;

use cr_preflight_tree::json_schema_of;
use cr_preflight_tree::text::{Quoted, closest};
use serde::{Deserialize, Deserializer};

use crate::packed::{Items, Packed, Packer, Word};
use crate::{KindProfile, OneOrMore, Pack, Text};

/// What it takes to read a kind from a cluster.
#[derive(Clone, Debug, Default, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OtherKind {
    pub group: Text,
    pub kind: Text,
    pub plural: Text,
    /// In the order in which they are tried.
    pub versions: Vec<Text>,
    #[serde(default)]
    pub cluster_scoped: bool,
}

/// One of Kubernetes' own kinds, each of which is served as v1.
pub struct CoreKind {
    pub group: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
    pub is_cluster_scoped: bool,
}

const fn namespaced(group: &'static str, kind: &'static str, plural: &'static str) -> CoreKind {
    CoreKind { group, kind, plural, is_cluster_scoped: false }
}

const fn global(group: &'static str, kind: &'static str, plural: &'static str) -> CoreKind {
    CoreKind { group, kind, plural, is_cluster_scoped: true }
}

pub const CORE_KINDS: &[CoreKind] = &[
    namespaced("", "ConfigMap", "configmaps"),
    global("", "Namespace", "namespaces"),
    global("", "Node", "nodes"),
    global("", "PersistentVolume", "persistentvolumes"),
    namespaced("", "PersistentVolumeClaim", "persistentvolumeclaims"),
    namespaced("", "Pod", "pods"),
    namespaced("", "Secret", "secrets"),
    namespaced("", "Service", "services"),
    namespaced("", "ServiceAccount", "serviceaccounts"),
    namespaced("apps", "DaemonSet", "daemonsets"),
    namespaced("apps", "Deployment", "deployments"),
    namespaced("apps", "ReplicaSet", "replicasets"),
    namespaced("apps", "StatefulSet", "statefulsets"),
    namespaced("batch", "CronJob", "cronjobs"),
    namespaced("batch", "Job", "jobs"),
    namespaced("networking.k8s.io", "Ingress", "ingresses"),
    global("networking.k8s.io", "IngressClass", "ingressclasses"),
    global("node.k8s.io", "RuntimeClass", "runtimeclasses"),
    global("rbac.authorization.k8s.io", "ClusterRole", "clusterroles"),
    namespaced("rbac.authorization.k8s.io", "Role", "roles"),
    global("scheduling.k8s.io", "PriorityClass", "priorityclasses"),
    global("storage.k8s.io", "StorageClass", "storageclasses"),
];

/// `Kind` or `Kind.group`, or a list of them.
#[derive(Clone, Debug)]
pub struct Targets(Vec<OtherKind>);

impl Pack for Targets {
    type View<'a> = Items<'a, OtherKind>;

    fn pack(&self, packer: &mut Packer) -> Word {
        self.0.pack(packer)
    }

    fn view(packed: &Packed, word: Word) -> Self::View<'_> {
        Vec::<OtherKind>::view(packed, word)
    }
}

impl<'de> Deserialize<'de> for Targets {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let names: Vec<Text> = input.deserialize_any(OneOrMore(PhantomData))?;
        let named = |name: &Text| {
            let (kind, group) = name.split_once('.').unwrap_or((name, ""));
            OtherKind { kind: kind.into(), group: group.into(), ..OtherKind::default() }
        };
        Ok(Targets(names.iter().map(named).collect()))
    }
}

json_schema_of!(Targets, {"type": ["string", "array"], "items": {"type": "string"}, "description": "Kind or Kind.group, or a list of them"});

/// The kinds that one profile may name. Kubernetes' own come first, so a bare `Service` is always the core one.
pub(crate) struct Catalogue(Vec<OtherKind>);

impl Catalogue {
    pub fn new(own: &[KindProfile], others: Vec<OtherKind>) -> Self {
        let core = CORE_KINDS.iter().map(|core| OtherKind {
            group: core.group.into(),
            kind: core.kind.into(),
            plural: core.plural.into(),
            versions: vec!["v1".into()],
            cluster_scoped: core.is_cluster_scoped,
        });
        let mut all: Vec<OtherKind> = core.chain(others).collect();
        for entry in own {
            match all.iter_mut().find(|known| *known.kind == *entry.kind && *known.group == *entry.group) {
                Some(known) => {
                    let is_new = |version: &&Text| known.versions.iter().all(|listed| **listed != ***version);
                    let more: Vec<Text> = entry.versions.iter().filter(is_new).cloned().collect();
                    known.versions.extend(more);
                }
                None => all.push(OtherKind {
                    group: entry.group.clone(),
                    kind: entry.kind.clone(),
                    plural: entry.plural.clone(),
                    versions: entry.versions.clone(),
                    cluster_scoped: entry.cluster_scoped,
                }),
            }
        }
        Catalogue(all)
    }

    pub fn resolve(&self, targets: &mut Targets) -> Result<(), String> {
        for target in &mut targets.0 {
            let is_meant = |known: &(usize, &OtherKind)| {
                *known.1.kind == *target.kind && (target.group.is_empty() || *known.1.group == *target.group)
            };
            let found: Vec<_> = self.0.iter().enumerate().filter(is_meant).collect();
            let written = Quoted(&target.kind);
            *target = match found[..] {
                [(_, only)] => only.clone(),
                [(position, core), ..] if position < CORE_KINDS.len() => core.clone(),
                [_, ..] => return Err(format!("several groups have the kind {written}; write it as Kind.group")),
                [] => {
                    let nearest = closest(&target.kind, self.0.iter().map(|known| &*known.kind)).unwrap_or_default();
                    return Err(format!(
                        "unknown kind {written}; list it with its group under otherKinds (the nearest known one is {nearest})"
                    ));
                }
            };
        }
        Ok(())
    }
}
