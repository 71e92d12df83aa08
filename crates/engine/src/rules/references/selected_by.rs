//! An object that another one must pick up, by a selector or by conditions alone.

use cr_preflight_profile::{NamespaceRule, Reference, Rule, View};
use cr_preflight_tree::text::{Quoted, Shortened};

use super::demands;
use super::link::{Link, Targets};
use super::selector::Selector;
use crate::cluster::{Found, Pick};
use crate::rules::At;

pub fn follow<'a>(link: &Link<'_, 'a>, fact: View<'a, Reference>) {
    let labels = link.session.context.subject.metadata().get("labels");
    let label = |key: &'a str| labels.get(key).str();
    let selects = |found: &Found<'a>| {
        let selector = link.facing(found).first_set(fact.selected_by());
        !found.known.rest || selector.is_some_and(|field| Selector::read(field).is_none_or(|it| it.matches(&label)))
    };
    let watches = |found: &Found<'a>| {
        let (scope, own) = (link.facing(found), link.session.namespace);
        !found.known.rest
            || fact.any_namespace_when().iter().any(|condition| scope.holds(condition) != Some(false))
            || match scope.first_set(fact.namespace_selector()) {
                Some(selector) => own.is_none_or(|own| link.selects_namespace(selector, own) != Some(false)),
                None => fact.namespace() == NamespaceRule::Any || found.may_be_in(own),
            }
    };
    let all = link.targets(Pick::All, &|_| true);
    let has_demands = !fact.has().is_empty() || !fact.requires().is_empty() || fact.total().is_some();
    let picking = all.found.iter().copied().filter(|found| selects(found) && watches(found));
    let found: Vec<Found> = picking.take(if has_demands { usize::MAX } else { 1 }).collect();
    if !found.is_empty() {
        return demands::check(link, &Targets { found, ..all });
    } else if link.is_optional || !link.has_seen_all(&all) {
        return;
    }
    let (fault, kind) = (Rule::SelectorMatchesNothing.at(link.field), link.kind());
    let among = if all.is_whole { "" } else { " in the files" };
    let problem = format!("no {kind}{among} picks this up");
    let wanted = |found: &Found<'a>| {
        let selector = Selector::read(link.facing(found).first_set(fact.selected_by())?)?;
        selector.0.into_iter().find(|requirement| !requirement.is_met_by(label(requirement.key)))
    };
    if let Some((found, wanted)) =
        all.found.iter().filter(|found| watches(found)).find_map(|it| Some((it, wanted(it)?)))
    {
        let (name, key) = (Quoted(found.name), Shortened(wanted.key, 63));
        let hint = match (link.may_describe(found), wanted.operator, &wanted.values[..]) {
            (true, "In", [value, ..]) => format!("{name} wants the label {key}: {}", Quoted(value)),
            _ => format!("{name} selects other labels"),
        };
        link.report(
            fault,
            format_args!("{problem}, and {hint}"),
            format_args!("give it the labels that are selected"),
            false,
        );
    } else if let Some(found) = all.found.iter().find(|found| selects(found)).filter(|_| all.is_whole) {
        let problem = format_args!("{problem}, and {} does not look in this namespace", Quoted(found.name));
        link.report(fault, problem, format_args!("move it, or widen that one's namespace selector"), true);
    } else if all.is_whole {
        link.report(fault, format_args!("{problem}"), format_args!("create one that selects it"), false);
    }
}

/// For a fact that has only `where`.
pub fn search(link: &Link) {
    let targets = link.targets(Pick::All, &|_| true);
    if !targets.found.is_empty() {
        demands::check(link, &targets);
    } else if targets.is_whole && !link.is_optional && link.has_seen_all(&targets) {
        let problem = format_args!("there is no {} for it{}", link.kind(), link.place());
        link.report(Rule::MissingReference.at(link.field), problem, format_args!("create one"), false);
    }
}
