//! Whether the CRD itself refuses whatever a fact denies.

use cr_preflight_profile::{CheckView, Concern};
use cr_preflight_schema::{Fault, FaultKind, Standing, Version};
use cr_preflight_tree::{Path, Step};

use crate::case::Case;
use crate::derive::schema_at;
use crate::proof::{Gap, Search};

/// The search ends at the first case that the CRD lets through, so few facts cost this many.
const SAMPLES: u64 = 160;

pub struct Refusal {
    /// The CRD's complaint about one of the cases.
    pub complaint: String,
    /// The samples stand for every failing value: they are all that there are, or the nearest to a bound.
    pub is_exhaustive: bool,
}

pub fn refusal(search: &Search, version: &Version) -> Option<Refusal> {
    if search.fact.constraint.concern().is_the_cluster() {
        return None;
    }
    let mut refusal: Option<Refusal> = None;
    for seed in 0..SAMPLES {
        let Some((case, place)) = search.failing(seed).filter(|it| search.gap_in(&it.0) >= Gap::OnlyWarns) else {
            continue;
        };
        let fault = new_fault(search, version, &case, &place, seed)?;
        let is_exhaustive = is_exhaustive(search, &place, &fault) && refusal.is_none_or(|it| it.is_exhaustive);
        refusal = Some(Refusal { complaint: format!("{}: {}", Path::new(fault.path), fault.problem), is_exhaustive });
    }
    refusal
}

/// A fault at the place, or above it, that the mended case lacks.
fn new_fault(search: &Search, version: &Version, case: &Case, place: &[Step], seed: u64) -> Option<Fault> {
    let constraint = search.fact.constraint;
    let stored = case.stored.clone().map(|stored| version.as_stored(stored));
    let mut faults = version.review(case.object.clone(), stored.as_ref()).faults;
    faults.retain(|fault| fault.kind == FaultKind::Violation && fault.standing == Standing::Refused);
    let problems: Vec<_> = faults.iter().map(|fault| fault.problem.clone()).collect();
    let is_lone = |fault: &Fault| problems.iter().filter(|problem| **problem == fault.problem).count() == 1;
    faults.retain(|fault| match constraint.check() {
        // That the value which was made up is a bad one says nothing of the others.
        CheckView::Forbidden | CheckView::Ignored => place.starts_with(&fault.path) && fault.path != place,
        // A value that is bad in itself is at fault in both of its places.
        CheckView::Unique => is_lone(fault) && without_indexes(place).starts_with(&without_indexes(&fault.path)),
        _ => place.starts_with(&fault.path),
    });
    if faults.is_empty() {
        return None;
    }
    // Of an update, only what the object would not get as a new one.
    let near = if stored.is_some() { case.object.clone() } else { search.mended(case, seed)?.object };
    let unrelated = version.review(near, None).faults;
    let is_same = |one: &Fault, other: &Fault| {
        one.path == other.path && (one.problem == other.problem || (stored.is_none() && one.path == place))
    };
    faults.into_iter().find(|fault| !unrelated.iter().any(|other| is_same(fault, other)))
}

fn without_indexes(place: &[Step]) -> Vec<&Step> {
    place.iter().filter(|step| matches!(step, Step::Key(_))).collect()
}

fn is_exhaustive(search: &Search, place: &[Step], fault: &Fault) -> bool {
    let constraint = search.fact.constraint;
    let Some(schema) = search.schema.and_then(|root| schema_at(root, place)) else { return false };
    // A CEL rule may depend on fields that no sample varied.
    let has_rules = search.schema.and_then(|root| schema_at(root, &fault.path)).is_some_and(|at_fault| {
        at_fault.keyword("x-kubernetes-validations").is_array() || at_fault.keyword("oneOf").is_array()
    });
    let is_fixed = |text: Option<&str>| text.is_some_and(|text| !text.contains('*'));
    !has_rules
        && match constraint.check() {
            CheckView::Required => true,
            CheckView::NoneOf(listed) => listed.iter().all(|one| is_fixed(one.fixed())),
            CheckView::OneOf(listed) => schema.is_enum() && listed.iter().all(|one| one.fixed().is_some()),
            CheckView::AtMost(bound)
            | CheckView::AtLeast(bound)
            | CheckView::Above(bound)
            | CheckView::Below(bound) => is_fixed(bound.fixed()) && schema.is("integer"),
            _ => constraint.concern() == Concern::Value && schema.is_enum(),
        }
}
