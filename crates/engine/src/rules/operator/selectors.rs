//! Selectors, in anti-affinities and spread constraints above all, that select none of the pods that they are written for.

use cr_preflight_kube::selector::{PREFERRED, REQUIRED, Requirement};
use cr_preflight_profile::{Patterns, Rule};
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::PathOf;
use cr_preflight_tree::text::{Shortened, is_templated, near_miss};

use super::applied::Applied;
use crate::caps::Cap;
use crate::rules::pods::{PodGroup, PodLabels, described};
use crate::rules::{At, Context};

pub fn run(context: &Context) {
    let groups = described(context.subject, |fact| !fact.labels().is_empty() || !fact.labels_from().is_empty());
    let mut all_labels: Option<Vec<PodLabels>> = None;
    for (index, group) in groups.iter().enumerate() {
        let (apart, spread) = (anti_affinity_selectors(context, group), group.spread());
        if apart.is_empty() && spread.is_none() {
            continue;
        }
        let all_labels = all_labels.get_or_insert_with(|| groups.iter().map(PodGroup::labels).collect());
        let Some(own) = all_labels.get(index) else { continue };
        let keeps_own_apart = apart.iter().any(|selector| own.surely_match(*selector));
        let spread = context
            .capped(Cap::Selectors, spread.into_iter().flat_map(Field::items))
            .map(|constraint| (constraint.get("labelSelector"), true));
        for (selector, must_match) in apart.iter().map(|selector| (*selector, false)).chain(spread) {
            // One component may be kept from another on purpose.
            if !all_labels.iter().any(|labels| labels.surely_match(selector)) {
                judge(context, own, selector, must_match, keeps_own_apart);
            }
        }
    }
}

fn anti_affinity_selectors<'a>(context: &Context, group: &PodGroup<'_, 'a>) -> Vec<Field<'a>> {
    let Some(rules) = group.anti_affinity() else { return Vec::new() };
    let terms =
        rules.get(REQUIRED).items().chain(rules.get(PREFERRED).items().map(|weighted| weighted.get("podAffinityTerm")));
    let in_this_namespace = |term: &Field| !term.get("namespaces").is_set() && !term.get("namespaceSelector").exists();
    context.capped(Cap::Selectors, terms).filter(in_this_namespace).map(|term| term.get("labelSelector")).collect()
}

/// A spread constraint must match its own pods. An anti-affinity may be meant for others, so it needs a sign of a slip.
fn judge<'a>(
    context: &Context<'_, 'a>,
    labels: &PodLabels<'a>,
    selector: Field<'a>,
    must_match: bool,
    keeps_own_apart: bool,
) {
    let fault = Rule::SelectorMissesPods.at(selector);
    // Then it is about these pods, even if the profile does not know all of their labels.
    let is_partly_met = || {
        let mut requirements = context.capped(Cap::Selectors, Requirement::of_selector(selector));
        requirements.any(|wanted| wanted.operator == "In" && labels.meet(&wanted) == Some(true))
    };
    for wanted in context
        .capped(Cap::Selectors, Requirement::of_selector(selector))
        .filter(|wanted| wanted.operator == "In" && !wanted.is_templated())
    {
        let (Some(value), meets) = (wanted.values.first(), labels.meet(&wanted)) else { continue };
        let (key, asked) = (Shortened(wanted.key, 64), Shortened(value, 48));
        let known_keys = || labels.known.iter().map(|label| label.key);
        let with_that_value = labels.known.iter().find(|label| label.value.as_deref() == Some(value));
        match (labels.get(wanted.key), meets) {
            (Some(label), Some(false)) => {
                let actual = label.value.as_deref().unwrap_or_default();
                let is_slip = near_miss(actual, wanted.values.iter().take(16).copied()).is_some();
                if must_match || is_slip || (!keeps_own_apart && (label.names_the_object || with_that_value.is_some()))
                {
                    let actual = Shortened(actual, 48);
                    return say!(
                        context,
                        fault,
                        "wants {key}={asked}, but the pods have {actual}",
                        "make the two agree"
                    );
                }
            }
            (None, _) if let Some(near) = near_miss(wanted.key, known_keys()).map(|near| Shortened(near, 64)) => {
                return say!(context, fault, "wants the label {key}, but the pods have {near}", "make the two agree");
            }
            (None, Some(false)) if must_match || (!keeps_own_apart && with_that_value.is_some()) => {
                return match with_that_value.map(|label| Shortened(label.key, 64)) {
                    Some(other) => say!(context, fault, "the pods have no label {key}", "select {other}={asked}"),
                    None => say!(
                        context,
                        fault,
                        "the pods have no label {key}",
                        "select a label that they have, or give them this one"
                    ),
                };
            }
            (None, None)
                if let Some(own) = with_that_value.filter(|label| label.names_the_object)
                    && !keeps_own_apart
                    && is_partly_met() =>
            {
                let own = Shortened(own.key, 64);
                return say!(context, fault, "the operator gives the pods no label {key}", "select {own}={asked}");
            }
            _ => {}
        }
    }
}

/// A workload's own selector, against the labels of its template.
pub fn selects<'a>(applied: &Applied<'_, 'a>, labels: Patterns<'a>) {
    let Some(labels) = applied.scope.first_place(labels) else { return };
    applied.each_set(&mut |selector| {
        let is_missed = |wanted: &Requirement<'a>| {
            let label = labels.get(wanted.key);
            !wanted.is_templated() && !is_templated(label.text()) && !wanted.is_met_by(label.scalar().as_deref())
        };
        if let Some(missed) = applied
            .context
            .capped(Cap::Selectors, Requirement::of_selector(selector))
            .filter(is_missed)
            .map(|one| one.key)
            .min()
        {
            let (fault, key, labels) = (Rule::OperatorRefusesValue.at(selector), Shortened(missed, 64), PathOf(labels));
            say!(applied, fault, "does not match {labels} in {key}", "make the two agree");
        }
    });
}
