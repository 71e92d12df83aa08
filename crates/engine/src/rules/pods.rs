//! The groups of like pods that an object stands for, as its profile describes them or its sites suggest.

use std::borrow::Cow;

use cr_preflight_kube::amounts::{Phase, containers_of};
use cr_preflight_kube::selector::Requirement;
use cr_preflight_profile::{Patterns, PodsFact, Scope, SiteType, View};
use cr_preflight_tree::Field;
use rustc_hash::FxHashSet;

use crate::caps::Cap;
use crate::sites::{Subject, is_switched_off};

/// Labels that Kubernetes' controllers put on pods, by a part of their key.
const CONTROLLERS_LABELS: [&str; 5] =
    ["statefulset.kubernetes.io/", "apps.kubernetes.io/", "controller-", "pod-template-", "job-name"];

#[derive(Clone, Copy)]
pub struct PodGroup<'s, 'a> {
    pub scope: Scope<'a>,
    subject: &'s Subject<'a>,
    pub fact: Option<View<'a, PodsFact>>,
    /// A map whose keys are named as in a pod spec.
    pub spec: Option<Field<'a>>,
    /// The spec is used as written.
    pub is_complete: bool,
}

#[derive(Clone, Copy)]
pub struct Container<'a> {
    /// Its resources, which may be absent.
    pub block: Field<'a>,
    pub phase: Phase,
    /// The operator adds nothing to the block.
    pub is_whole: bool,
}

pub fn groups<'s, 'a>(subject: &'s Subject<'a>) -> Vec<PodGroup<'s, 'a>> {
    let mut groups = described(subject, |_| true);
    let has_facts = subject.layers().any(|layer| !layer.kind.pods().is_empty());
    let mut seen = FxHashSet::default();
    for site in subject.sites.iter().filter(|_| !has_facts) {
        let holder = match (site.kind, site.field.key()) {
            (SiteType::NodeSelector, "nodeSelector") | (SiteType::Affinity, "affinity") => site.field.parent(),
            _ => site.pod_spec(),
        };
        if let Some(spec) = holder.filter(|spec| {
            spec.is_map()
                && seen.insert(spec.id())
                && !site.is_switched_off()
                && subject.caps.allows(Cap::PodGroups, groups.len())
        }) {
            groups.push(PodGroup {
                scope: subject.scope.at(spec),
                subject,
                fact: None,
                spec: Some(spec),
                is_complete: site.is_complete() && site.pod_spec().is_some(),
            });
        }
    }
    groups
}

/// The groups that the profile describes, of those facts that are wanted.
pub fn described<'s, 'a>(subject: &'s Subject<'a>, is_wanted: fn(View<PodsFact>) -> bool) -> Vec<PodGroup<'s, 'a>> {
    let mut groups = Vec::new();
    for fact in subject.layers().flat_map(|layer| layer.kind.pods().iter()).filter(|fact| is_wanted(*fact)) {
        subject.scope.each_scope(fact.at(), &mut |scope| {
            if scope.allows(fact.when(), fact.unless())
                && !subject.is_idle(scope.here)
                && subject.caps.allows(Cap::PodGroups, groups.len())
            {
                let spec = scope.first_place(fact.spec());
                let is_that_spec = |own: Field| spec.is_some_and(|spec| spec.exists() && spec.id() == own.id());
                let is_complete =
                    subject.sites.iter().any(|site| site.is_complete() && site.pod_spec().is_some_and(is_that_spec));
                groups.push(PodGroup { scope, subject, fact: Some(fact), spec, is_complete });
            }
        });
    }
    groups
}

impl<'a> PodGroup<'_, 'a> {
    /// Where the profile says that a setting is, else where a pod spec has it. It may be absent.
    pub fn place(&self, paths: fn(View<PodsFact>) -> Patterns, keys: &[&'a str]) -> Option<Field<'a>> {
        let place = match self.fact.map(paths).filter(|paths| !paths.is_empty()) {
            Some(paths) => self.scope.first_place(paths),
            None => self.spec.map(|spec| keys.iter().fold(spec, |field, key| field.reach(key, self.scope.arena))),
        };
        place.filter(|place| !place.exists() || place.lineage().all(|field| !self.subject.taken.is_left_alone(field)))
    }

    fn setting(&self, paths: fn(View<PodsFact>) -> Patterns, keys: &[&'a str]) -> Option<Field<'a>> {
        match self.fact.map(paths).filter(|paths| !paths.is_empty()) {
            Some(paths) => self.scope.first_set(paths),
            None => self.spec?.at(keys).if_set(),
        }
        .filter(|field| field.lineage().all(|field| !self.subject.taken.is_left_alone(field)))
    }

    pub fn node_selector(&self) -> Option<Field<'a>> {
        self.setting(|fact| fact.node_selector(), &["nodeSelector"])
    }

    pub fn node_affinity(&self) -> Option<Field<'a>> {
        self.setting(|fact| fact.node_affinity(), &["affinity", "nodeAffinity"])
    }

    pub fn anti_affinity(&self) -> Option<Field<'a>> {
        self.setting(|fact| fact.pod_anti_affinity(), &["affinity", "podAntiAffinity"])
    }

    pub fn spread(&self) -> Option<Field<'a>> {
        self.setting(|fact| fact.topology_spread_constraints(), &["topologySpreadConstraints"])
    }

    /// Where the tolerations are or would go, if it is known that the pods get no others.
    pub fn tolerations(&self) -> Option<Field<'a>> {
        self.place(|fact| fact.tolerations(), &["tolerations"])
            .filter(|place| self.fact.is_some() || self.is_complete || place.is_list())
    }

    pub fn replicas(&self) -> Option<(u64, Field<'a>)> {
        let fact = self.fact?;
        let place = self.scope.first_place(fact.replicas());
        let count =
            place.and_then(|place| u64::try_from(place.integer()?).ok()).or(fact.default_replicas().map(u64::from))?;
        Some((count, place.unwrap_or(self.scope.here)))
    }

    /// The containers that are known of, in the order in which they start.
    pub fn containers(&self) -> Vec<Container<'a>> {
        let mut described = Vec::new();
        self.scope.each_possible(self.fact.map(|fact| fact.resources()).unwrap_or_default(), &mut |block| {
            described.extend((!is_switched_off(block)).then_some(block));
        });
        let mut containers = Vec::new();
        for (container, phase) in self.subject.caps.take(Cap::Containers, self.spec.into_iter().flat_map(containers_of))
        {
            let block = container.get("resources");
            let position = described.iter().position(|other| other.id() == block.id());
            let is_described = position.map(|position| described.remove(position)).is_some();
            containers.push(Container { block, phase, is_whole: is_described || self.is_complete });
        }
        containers.extend(described.into_iter().map(|block| Container {
            block,
            phase: Phase::Lasting,
            is_whole: true,
        }));
        containers
    }

    /// The resources blocks of containers that run side by side.
    pub fn blocks(&self) -> Vec<Field<'a>> {
        let lasting = self.containers().into_iter().filter(|container| container.phase == Phase::Lasting);
        lasting.map(|container| container.block).collect()
    }

    pub fn labels(&self) -> PodLabels<'a> {
        let mut known = Vec::new();
        let Some(fact) = self.fact else {
            let template = self.spec.and_then(Field::parent).filter(|template| template.parent().is_some());
            let labels = template.iter().flat_map(|template| template.at(&["metadata", "labels"]).entries());
            known.extend(self.subject.caps.take(Cap::Labels, labels).map(PodLabel::written));
            return PodLabels { known, is_closed: false };
        };
        for (key, template) in fact.labels().iter() {
            let value = self.scope.expand(template).into_iter().next().filter(|value| !value.contains('*'));
            known.push(PodLabel { key, value, names_the_object: template.fixed().is_none() });
        }
        self.scope.each_present(fact.labels_from(), &mut |labels| {
            known.extend(self.subject.caps.take(Cap::Labels, labels.entries()).map(PodLabel::written))
        });
        PodLabels { is_closed: fact.labels_closed() && known.len() < Cap::Labels.most(), known }
    }
}

pub struct PodLabel<'a> {
    pub key: &'a str,
    /// `None` if it differs from pod to pod.
    pub value: Option<Cow<'a, str>>,
    /// The operator makes it from this object, so another value means another object's pods.
    pub names_the_object: bool,
}

impl<'a> PodLabel<'a> {
    fn written(label: Field<'a>) -> Self {
        PodLabel {
            key: label.key(),
            value: label.scalar().filter(|value| !value.contains(['{', '$', '%'])),
            names_the_object: false,
        }
    }
}

pub struct PodLabels<'a> {
    /// Later ones override earlier ones.
    pub known: Vec<PodLabel<'a>>,
    pub is_closed: bool,
}

impl<'a> PodLabels<'a> {
    pub fn get(&self, key: &str) -> Option<&PodLabel<'a>> {
        self.known.iter().rev().find(|label| label.key == key)
    }

    /// `None` if it can't be told.
    pub fn meet(&self, requirement: &Requirement) -> Option<bool> {
        match self.get(requirement.key) {
            _ if requirement.is_templated() => None,
            Some(label) => label.value.as_deref().map(|value| requirement.is_met_by(Some(value))),
            None if self.is_closed && !CONTROLLERS_LABELS.iter().any(|part| requirement.key.contains(part)) => {
                Some(requirement.is_met_by(None))
            }
            None => None,
        }
    }

    pub fn surely_match(&self, selector: Field<'a>) -> bool {
        selector.is_map() && Requirement::of_selector(selector).all(|requirement| self.meet(&requirement) == Some(true))
    }
}
