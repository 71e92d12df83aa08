//! The kinds that a policy matches.

use std::collections::BTreeMap;

use cr_preflight_policy::tooling;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Kind {
    pub group: String,
    pub kind: String,
    pub plural: String,
    pub versions: Vec<String>,
    /// Those of them that are best to judge, if any is better than the others.
    pub preferred: Vec<String>,
}

impl Kind {
    fn new(group: &str, kind: &str, plural: &str, versions: &[&str]) -> Self {
        let versions = versions.iter().map(|&version| version.to_owned()).collect();
        Self {
            group: group.to_owned(),
            kind: kind.to_owned(),
            plural: plural.to_owned(),
            versions,
            preferred: Vec::new(),
        }
    }

    /// With only the newest of its preferred versions.
    pub fn in_one_version(&self) -> Self {
        let candidates = if self.preferred.is_empty() { &self.versions } else { &self.preferred };
        let newest = candidates.iter().max_by_key(|version| age(version));
        Self { versions: newest.into_iter().cloned().collect(), ..self.clone() }
    }

    pub fn deployments() -> Vec<Self> {
        vec![Self::new("apps", "Deployment", "deployments", &["v1"])]
    }

    /// How the Operator Lifecycle Manager installs an operator.
    pub fn olm() -> Vec<Self> {
        [("ClusterServiceVersion", "clusterserviceversions"), ("Subscription", "subscriptions")]
            .map(|(kind, plural)| Self::new("operators.coreos.com", kind, plural, &["v1alpha1"]))
            .into()
    }
}

/// Each built-in profile's name, with the kinds that it judges.
pub fn builtin_operators() -> Vec<(&'static str, Vec<Kind>)> {
    let operators = tooling::builtin_profiles().map(|profile| {
        let mut kinds: Vec<Kind> = Vec::new();
        for entry in profile.kinds().iter() {
            let versions: Vec<&str> = entry.versions().iter().collect();
            let entry = Kind::new(entry.group(), entry.kind(), entry.plural(), &versions);
            // A kind may have an entry for each version.
            match kinds.iter_mut().find(|kind| kind.group == entry.group && kind.kind == entry.kind) {
                Some(kind) => kind.versions.extend(entry.versions),
                None => kinds.push(entry),
            }
        }
        (profile.name(), kinds)
    });
    operators.collect()
}

/// Admission rules. A rule stands for each of its versions of each of its resources, so only kinds with the
/// same versions share one.
pub fn rules(kinds: &[Kind]) -> Value {
    let mut resources: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for kind in kinds {
        let mut versions: Vec<&String> = kind.versions.iter().collect();
        versions.sort_by_key(|version| age(version));
        resources.entry((&kind.group, versions)).or_default().push(&kind.plural);
    }
    let rule = |((group, versions), resources)| json!({"apiGroups": [group], "apiVersions": versions, "resources": resources, "operations": ["CREATE", "UPDATE"]});
    resources.into_iter().map(rule).collect()
}

/// Each kind's newest version under `None`, and its older ones under their names.
pub fn by_age(kinds: &[Kind]) -> BTreeMap<Option<&str>, Vec<Kind>> {
    let mut layers: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for kind in kinds {
        let newest = kind.versions.iter().max_by_key(|version| age(version));
        for version in &kind.versions {
            let layer = (Some(version) != newest).then_some(version.as_str());
            layers.entry(layer).or_default().push(Kind { versions: vec![version.clone()], ..kind.clone() });
        }
    }
    layers
}

/// Orders v1alpha1, v1alpha2, v1beta1, v1, v2alpha1.
fn age(version: &str) -> (u32, usize, u32) {
    let number = |text: &str| text.trim_start_matches('v').parse().unwrap_or_default();
    let stages = ["alpha", "beta"].into_iter().enumerate();
    let mut staged = stages.filter_map(|(stage, word)| {
        version.split_once(word).map(|(major, minor)| (number(major), stage, number(minor)))
    });
    staged.next().unwrap_or((number(version), 2, 0))
}
