//! One reference in one place: what it may lead to, and how its findings are put.

use std::fmt::{self, Arguments};

use cr_preflight_profile::{PartSort, Reference, Rule, Scope, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Alternatives, Shortened};

use super::Session;
use super::selector::Selector;
use crate::caps::Cap;
use crate::cluster::{Found, KindName, NAMESPACE_NAME, Pick};
use crate::rules::{Fault, Origin};

#[derive(Clone)]
pub struct Link<'c, 'a> {
    pub session: &'c Session<'c, 'a>,
    pub scope: Scope<'a>,
    /// Where findings go.
    pub field: Field<'a>,
    /// With its profile's name. Kubernetes' own types have none.
    pub fact: Option<(&'a str, View<'a, Reference>)>,
    pub kinds: Vec<KindName<'a>>,
    /// Empty for any.
    pub namespaces: Vec<&'a str>,
    pub namespace_selector: Option<Field<'a>>,
    pub is_optional: bool,
    /// What the target must have, besides what the fact says.
    pub parts: Vec<(PartSort, Field<'a>, &'a str)>,
}

/// The objects that a link leads to.
pub struct Targets<'a> {
    pub found: Vec<Found<'a>>,
    /// No others exist.
    pub is_whole: bool,
    pub is_cut_short: bool,
}

impl<'a> Link<'_, 'a> {
    pub fn fact(&self) -> Option<View<'a, Reference>> {
        self.fact.map(|(_, fact)| fact)
    }

    /// Those that `is_meant` takes, among the objects that the link's kinds, namespaces and `where` allow.
    pub fn targets(&self, pick: Pick, is_meant: &dyn Fn(&Found<'a>) -> bool) -> Targets<'a> {
        let mut targets = Targets { found: Vec::new(), is_whole: true, is_cut_short: false };
        let (others, effort) = (&self.session.others, self.scope.effort);
        let is_meant = |found: &Found<'a>| effort.spend(1) && is_meant(found) && self.admits(found);
        let places: Vec<Option<&str>> =
            if self.namespaces.is_empty() { vec![None] } else { self.namespaces.iter().copied().map(Some).collect() };
        for kind in &self.kinds {
            for namespace in places.iter().take_while(|_| effort.spend(16)) {
                let sighting = others.find(*kind, pick, *namespace);
                targets.is_whole &= sighting.is_whole;
                targets.is_cut_short |= sighting.is_cut_short;
                targets.found.extend(sighting.found.into_iter().filter(is_meant));
            }
        }
        if targets.found.is_empty() && targets.is_whole && !self.is_optional {
            let made = self.kinds.iter().flat_map(|kind| others.yet_to_be_made(*kind));
            targets
                .found
                .extend(made.filter(|made| places.iter().any(|place| made.may_be_in(*place))).filter(is_meant));
        }
        targets
    }

    fn admits(&self, found: &Found<'a>) -> bool {
        let is_selected = |(selector, namespace)| self.selects_namespace(selector, namespace) != Some(false);
        let conditions = self.fact().map(|fact| fact.only_where()).unwrap_or_default();
        self.namespace_selector.zip(found.namespace).is_none_or(is_selected)
            && (conditions.is_empty() || !found.known.rest || {
                let scope = self.facing(found);
                conditions.iter().all(|condition| scope.holds(condition) != Some(false))
            })
    }

    pub fn facing(&self, found: &Found<'a>) -> Scope<'a> {
        self.scope.facing(found.object(self.scope.arena))
    }

    /// `None` if it can't be told.
    pub fn selects_namespace(&self, selector: Field<'a>, namespace: &'a str) -> Option<bool> {
        let selector = Selector::read(selector)?;
        if selector.keys().all(|key| key == NAMESPACE_NAME) {
            return Some(selector.matches(&|_| Some(namespace)));
        }
        let mut copies = self.session.others.find(KindName::in_core("Namespace"), Pick::Named(namespace), None).found;
        copies.retain(|copy| copy.is_named(namespace));
        let fits = |copy: &Found<'a>| {
            !copy.known.labels
                || selector.matches(&|key| if key == NAMESPACE_NAME { Some(namespace) } else { copy.label(key) })
        };
        (!copies.is_empty()).then(|| copies.iter().any(fits))
    }

    /// Whether a fault may be concluded from these. If not for a cap, the user is told.
    pub fn has_seen_all(&self, targets: &Targets) -> bool {
        if targets.is_cut_short {
            self.session.context.subject.caps.reach(Cap::Targets);
        }
        let is_out_of_sight = !targets.is_whole && self.session.others.inventory().is_some_and(|it| it.is_of_a_cluster);
        !targets.is_cut_short && !is_out_of_sight
    }

    /// Of an object in another namespace a message gives only the name.
    pub fn may_describe(&self, found: &Found) -> bool {
        found.may_be_in(self.session.namespace)
    }

    pub fn kind(&self) -> String {
        let mut kinds: Vec<&str> = self.kinds.iter().map(|kind| kind.kind).collect();
        kinds.dedup();
        Shortened(&Alternatives(&kinds).to_string(), 80).to_string()
    }

    pub fn place(&self) -> InNamespace<'_> {
        InNamespace(&self.namespaces)
    }

    /// With the profile's reason, and its fix unless `is_fix_exact`. Those of a fact that has `requires` or `total` are
    /// about these alone.
    pub fn report(&self, fault: Fault<'a>, problem: Arguments, fix: Arguments, is_fix_exact: bool) {
        let key = (fault.field.id(), problem.to_string());
        if fault.rule != Rule::ReferenceMismatch && !self.session.missing.borrow_mut().insert(key) {
            return;
        }
        let words = self.fact().filter(|fact| fact.requires().is_empty() && fact.total().is_none());
        let (why, own_fix) = words.map(|fact| (fact.why(), fact.fix())).unwrap_or_default();
        self.say(fault, problem, why, fix, if is_fix_exact { "" } else { own_fix });
    }

    pub fn say(&self, fault: Fault<'a>, problem: Arguments, why: &str, fix: Arguments, own_fix: &str) {
        let origin = self.fact.map_or(Origin::Rule, |(profile, fact)| Origin::Reference { profile, id: fact.id() });
        let (colon, own) = (if why.is_empty() { "" } else { ": " }, format_args!("{own_fix}"));
        let fix = if own_fix.is_empty() { fix } else { own };
        self.session.context.resting_on(origin).report(fault, format_args!("{problem}{colon}{why}"), fix);
    }
}

pub struct InNamespace<'n>(&'n [&'n str]);

impl fmt::Display for InNamespace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() { Ok(()) } else { write!(f, " in namespace {}", Alternatives(self.0)) }
    }
}
