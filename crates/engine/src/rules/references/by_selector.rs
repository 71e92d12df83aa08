//! A selector that must match some object.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Quoted, Shortened};

use super::demands;
use super::link::{Link, Targets};
use super::near_miss::is_a_slip;
use super::selector::Selector;
use crate::cluster::{Found, NAMESPACE_NAME, Pick};
use crate::rules::At;

pub fn follow<'a>(link: &Link<'_, 'a>, field: Field<'a>) {
    let Some(selector) = Selector::read(field) else { return };
    let Some(targets) = matching(link, &selector) else { return };
    if !targets.found.is_empty() {
        // Among files, a selector this wide has other matches out of sight.
        let has_no_others = targets.is_whole || selector.labels().next().is_some();
        // An object whose labels are not all known may match, which is no reason to hold it to anything.
        let surely_matches = |found: &Found<'a>| found.known.labels || selector.matches(&|key| found.label(key));
        if has_no_others && targets.found.iter().any(surely_matches) {
            demands::check(link, &targets);
        }
        return;
    } else if link.is_optional || !link.has_seen_all(&targets) {
        return;
    }
    let (fault, kind, place) = (Rule::SelectorMatchesNothing.at(link.field), link.kind(), link.place());
    let among = if targets.is_whole { "" } else { " in the files" };
    let problem = format!("matches no {kind}{place}{among}");
    if let Some((found, key)) = nearly_matching(link, &selector) {
        let (name, key, has) = (Quoted(found.name), Shortened(key, 63), found.label(key));
        let has = match has.filter(|_| link.may_describe(&found)) {
            Some(value) => format!("has {key}: {}", Quoted(value)),
            None if has.is_some() => format!("has another {key}"),
            None => format!("lacks the label {key}"),
        };
        link.report(
            fault,
            format_args!("{problem}, and {name} {has}"),
            format_args!("make the selector and the labels agree"),
            false,
        );
    } else if let Some(namespace) = matching_elsewhere(link, &selector, targets.is_whole) {
        let namespace = Shortened(namespace, 63);
        let problem = format_args!("{problem}, but one in namespace {namespace}");
        link.report(fault, problem, format_args!("select that namespace, or put both objects in one"), true);
    } else if targets.is_whole {
        link.report(fault, format_args!("{problem}"), format_args!("use labels that one has, or create it"), false);
    }
}

/// By the first of its labels that is rare enough.
fn matching<'a>(link: &Link<'_, 'a>, selector: &Selector<'a>) -> Option<Targets<'a>> {
    let mut last = None;
    for pick in selector.picks() {
        let targets = link.targets(pick, &|found| selector.unmet(found).next().is_none());
        if !targets.is_cut_short {
            return Some(targets);
        }
        last = last.filter(|earlier: &Targets| !earlier.found.is_empty()).or(Some(targets));
    }
    last
}

/// The object that was plainly meant, and a label in which it differs.
fn nearly_matching<'a>(link: &Link<'_, 'a>, selector: &Selector<'a>) -> Option<(Found<'a>, &'a str)> {
    link.session.others.inventory()?;
    // A selector in a list picks peers, which the object is not named after. Nor is it after a Namespace that it names.
    let is_in_a_list = std::iter::successors(Some(link.field), |field| field.parent()).any(|it| it.index().is_some());
    let is_about_others = is_in_a_list || selector.keys().any(|key| key == NAMESPACE_NAME);
    let own_name = Some(link.session.context.subject.metadata().get("name").text()).filter(|_| !is_about_others);
    let names_it = |key: &str| key.ends_with("app") || key.ends_with("name") || key.ends_with("instance");
    let values = selector.labels().filter(|(key, _)| names_it(key)).map(|(_, value)| value);
    let namesake = values.chain(own_name).take(8).find_map(|name| {
        let named = link.targets(Pick::Named(name), &|found| found.name == name && found.known.labels).found;
        // One that fails on a second label, such as a component, is a sibling of what is meant.
        named.into_iter().find(|found| {
            let unmet: Vec<_> = selector.unmet(found).collect();
            unmet.len() == selector.0.len() || unmet.iter().all(|one| names_it(one.key))
        })
    });
    let misspelt = || {
        let is_one_slip_away = |found: &Found<'a>| {
            let unmet: Vec<_> = selector.unmet(found).collect();
            matches!(unmet[..], [one] if found.label(one.key).is_some_and(|has| one.values.iter().any(|value| is_a_slip(value, has))))
        };
        let mut picks = selector.labels().take(8).map(|(key, value)| Pick::LabelledLike(key, value));
        picks.find_map(|pick| link.targets(pick, &is_one_slip_away).found.into_iter().next())
    };
    let found = namesake.or_else(misspelt)?;
    let key = selector.unmet(&found).next()?.key;
    Some((found, key))
}

fn matching_elsewhere<'a>(link: &Link<'_, 'a>, selector: &Selector<'a>, is_whole: bool) -> Option<&'a str> {
    selector.labels().next().filter(|_| link.session.others.inventory().is_some())?;
    let mut found = matching(&Link { namespaces: Vec::new(), ..link.clone() }, selector)?.found;
    found.retain(|found| selector.labels().all(|(key, value)| found.label(key) == Some(value)));
    let namespace = found.iter().filter_map(|found| found.namespace).min()?;
    (is_whole || found.iter().all(|found| found.namespace == Some(namespace))).then_some(namespace)
}
