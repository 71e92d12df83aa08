//! A kind that `lookups` may name, and how it is read.

use std::fmt;

use cr_preflight_profile::CoreKind;

use super::{KindName, LookupKind};

#[derive(Clone, Debug, PartialEq)]
pub struct ReadableKind {
    pub group: String,
    pub kind: String,
    pub plural: String,
    /// Each that may be the one served.
    pub versions: Vec<String>,
    pub is_cluster_scoped: bool,
    /// Some rule gets it by name.
    pub is_got: bool,
    /// Some rule lists it in all namespaces, which costs the host one watch.
    pub is_listed: bool,
}

pub struct KindQuery<'a> {
    pub kind: &'a ReadableKind,
    /// `None` lists the kind in all namespaces.
    pub name: Option<&'a str>,
    pub namespace: Option<&'a str>,
}

impl ReadableKind {
    pub(crate) fn name(&self) -> KindName<'_> {
        KindName { group: &self.group, kind: &self.kind }
    }

    pub(crate) fn merge(&mut self, other: ReadableKind) {
        self.is_got |= other.is_got;
        self.is_listed |= other.is_listed;
        for version in other.versions {
            if !self.versions.contains(&version) {
                self.versions.push(version);
            }
        }
    }

    /// Only references read it.
    pub fn is_for_references(&self) -> bool {
        self.name().fixed().is_none()
    }

    pub fn api_versions(&self) -> impl Iterator<Item = String> {
        let slash = if self.group.is_empty() { "" } else { "/" };
        self.versions.iter().map(move |version| format!("{}{slash}{version}", self.group))
    }

    /// What RBAC must allow. The host serves a list from a watch.
    pub fn verbs(&self) -> &'static [&'static str] {
        match (self.is_got, self.is_listed) {
            (true, true) => &["get", "list", "watch"],
            (false, true) => &["list", "watch"],
            (_, false) => &["get"],
        }
    }

    pub(crate) fn verbs_in_words(&self) -> String {
        self.verbs().join(", ").replace(", watch", " and watch")
    }

    /// All that the rules read of it besides `metadata`; none if they may read anything.
    pub fn field_masks(&self) -> &'static [&'static str] {
        match self.name().fixed() {
            Some(fixed) => fixed.field_masks(),
            None if self.name() == KindName::POD => &["spec.containers.ports", "spec.initContainers.ports"],
            None => &[],
        }
    }
}

impl From<LookupKind> for ReadableKind {
    fn from(fixed: LookupKind) -> Self {
        let name = KindName::from(fixed);
        ReadableKind {
            group: name.group.into(),
            kind: name.kind.into(),
            plural: fixed.plural().into(),
            versions: fixed.api_versions().filter_map(|full| full.rsplit('/').next()).map(str::to_owned).collect(),
            is_cluster_scoped: name.core().is_some_and(|core| core.is_cluster_scoped),
            is_got: !fixed.is_listed(),
            is_listed: fixed.is_listed(),
        }
    }
}

impl From<&CoreKind> for ReadableKind {
    fn from(core: &CoreKind) -> Self {
        ReadableKind {
            group: core.group.into(),
            kind: core.kind.into(),
            plural: core.plural.into(),
            versions: vec!["v1".into()],
            is_cluster_scoped: core.is_cluster_scoped,
            is_got: true,
            is_listed: false,
        }
    }
}

/// As `lookups` takes it.
impl fmt::Display for ReadableKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let dot = if self.group.is_empty() { "" } else { "." };
        write!(f, "{}{dot}{}", self.kind, self.group)
    }
}
