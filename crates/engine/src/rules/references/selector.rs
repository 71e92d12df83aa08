//! A map of labels or a LabelSelector.

use cr_preflight_kube::selector::Requirement;
use cr_preflight_tree::Field;

use crate::cluster::{Found, Pick, is_unsettled};

pub struct Selector<'a>(pub Vec<Requirement<'a>>);

/// Labels that no manifest shows: a controller puts them on pods, or a network plugin derives them.
fn is_added_later(key: &str) -> bool {
    const STARTS: [&str; 7] = [
        "statefulset.kubernetes.io/",
        "apps.kubernetes.io/",
        "batch.kubernetes.io/",
        "io.kubernetes.",
        "io.cilium.",
        "security.istio.io/",
        "service.istio.io/",
    ];
    key.contains(':')
        || key.ends_with("-hash")
        || matches!(key, "job-name" | "controller-uid")
        || STARTS.iter().any(|start| key.starts_with(start))
}

impl<'a> Selector<'a> {
    /// `None` if it is no selector, or is not final yet.
    pub fn read(field: Field<'a>) -> Option<Self> {
        let is_structured = field.entries().any(|entry| matches!(entry.key(), "matchLabels" | "matchExpressions"));
        let mut requirements: Vec<_> = match is_structured {
            true => Requirement::of_selector(field).collect(),
            false => Requirement::of_labels(field).collect(),
        };
        for requirement in &mut requirements {
            // Cilium's ways to say that it is the pod's own label.
            let key = requirement.key;
            requirement.key = key.strip_prefix("k8s:").or(key.strip_prefix("any:")).unwrap_or(key);
        }
        let is_final = |one: &Requirement| !one.is_templated() && !is_added_later(one.key);
        (field.is_map() && requirements.iter().all(is_final)).then_some(Selector(requirements))
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|requirement| requirement.key)
    }

    pub fn matches(&self, label: &dyn Fn(&'a str) -> Option<&'a str>) -> bool {
        self.0.iter().all(|one| label(one.key).is_some_and(is_unsettled) || one.is_met_by(label(one.key)))
    }

    pub fn unmet(&self, found: &Found<'a>) -> impl Iterator<Item = &Requirement<'a>> {
        self.0.iter().filter(|one| match found.label(one.key) {
            Some(value) => !is_unsettled(value) && !one.is_met_by(Some(value)),
            None => found.known.labels && !one.is_met_by(None),
        })
    }

    /// Each label that a match must have.
    pub fn labels(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().filter_map(|one| match (one.operator, &one.values[..]) {
            ("In", [only]) => Some((one.key, *only)),
            _ => None,
        })
    }

    /// Any one of these finds every match.
    pub fn picks(&self) -> impl Iterator<Item = Pick<'a>> {
        let all = self.labels().next().is_none().then_some(Pick::All);
        self.labels().map(|(key, value)| Pick::Labelled(key, value)).chain(all)
    }
}
