//! What a target must have or allow. Of several targets, or copies of one, one that fits is enough.

use std::borrow::Cow;

use cr_preflight_profile::{Part, PartSort, Reference, Rule, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Alternatives, Quoted, near_miss};

use super::link::{Link, Targets};
use crate::cluster::{Found, is_unsettled, settled};
use crate::rules::{At, Mend};

/// All the parts of one sort that an object has; `None` if it may have others.
type Parts<'a> = Option<Vec<Cow<'a, str>>>;

pub fn check<'a>(link: &Link<'_, 'a>, targets: &Targets<'a>) {
    for (sort, field, wanted) in &link.parts {
        has(link, targets, *field, wanted, word_for(*sort), &|found| parts_of(link, found, *sort));
    }
    let Some(fact) = link.fact() else { return };
    fact.has().iter().for_each(|part| has_part(link, targets, part));
    requires(link, targets, fact);
    total(link, targets, fact);
}

fn word_for(sort: PartSort) -> &'static str {
    match sort {
        PartSort::Key => "key",
        PartSort::Port | PartSort::PortNumber => "port",
        PartSort::PortName => "port named",
    }
}

fn has_part<'a>(link: &Link<'_, 'a>, targets: &Targets<'a>, part: View<'a, Part>) {
    let listed = |found: &Found<'a>| match part.is() {
        Some(sort) => parts_of(link, found, sort),
        None => found.known.rest.then(|| {
            let mut all = Vec::new();
            link.facing(found).each_present(part.among(), &mut |field| match field.is_map() {
                true => all.extend(field.entries().map(|entry| entry.key().into())),
                false => all.extend(field.scalar()),
            });
            all
        }),
    };
    let word = Some(part.called()).filter(|word| !word.is_empty()).or(part.is().map(word_for)).unwrap_or_default();
    for wanted in part.value().map(|value| link.scope.expand(value)).unwrap_or_default() {
        has(link, targets, link.field, &wanted, word, &listed);
    }
    link.scope.each_present(part.path(), &mut |field| {
        field.scalar().into_iter().for_each(|wanted| has(link, targets, field, &wanted, word, &listed));
    });
}

fn parts_of<'a>(link: &Link<'_, 'a>, found: &Found<'a>, sort: PartSort) -> Parts<'a> {
    let object = found.object(link.scope.arena);
    if sort == PartSort::Key {
        let keys = ["data", "binaryData"].into_iter().flat_map(|map| object.get(map).entries());
        let keys: Vec<_> = keys.map(|entry| Cow::Borrowed(entry.key())).collect();
        // An empty one waits to be filled.
        return (found.known.keys && !keys.is_empty()).then_some(keys);
    }
    let spec = object.get("spec");
    let containers = ["containers", "initContainers"].into_iter().flat_map(|list| spec.get(list).items());
    let ports: Vec<Field> = containers.chain([spec]).flat_map(|holder| holder.get("ports").items()).collect();
    let keys: &[&str] = match sort {
        PartSort::PortName => &["name"],
        PartSort::PortNumber => &["port", "containerPort"],
        _ => &["name", "port", "containerPort"],
    };
    // A name in DNS leads straight to the pods, or out of the cluster, whatever ports are listed.
    let is_only_a_name = spec.get("type").text() == "ExternalName"
        || (spec.get("clusterIP").text() == "None" && link.parts.iter().any(|part| part.0 == sort));
    let values = ports.iter().flat_map(|port| keys.iter().filter_map(|key| port.get(key).if_set()?.scalar()));
    (found.known.ports && !is_only_a_name && (!ports.is_empty() || found.kind == "Pod")).then(|| values.collect())
}

/// The target, as the subject of a sentence.
fn title(targets: &Targets) -> String {
    match &targets.found[..] {
        [first, rest @ ..] if rest.iter().all(|other| other.name == first.name) => {
            format!("the {} {}", first.kind, Quoted(first.name))
        }
        [first, ..] => format!("each {} that it finds", first.kind),
        [] => String::new(),
    }
}

fn has<'a>(
    link: &Link<'_, 'a>,
    targets: &Targets<'a>,
    field: Field<'a>,
    wanted: &str,
    word: &str,
    listed: &dyn Fn(&Found<'a>) -> Parts<'a>,
) {
    if settled(wanted).is_none() {
        return;
    }
    let mut offered = Vec::new();
    for found in &targets.found {
        let Some(parts) = listed(found).filter(|parts| link.scope.effort.spend(parts.len() + 16)) else { return };
        if parts.iter().any(|part| part == wanted || is_unsettled(part)) {
            return;
        }
        offered.extend(parts.into_iter().filter(|_| link.may_describe(found)));
    }
    if !link.has_seen_all(targets) {
        return;
    }
    offered.sort_unstable();
    offered.dedup();
    let shown = if wanted.parse::<u32>().is_ok() { wanted.to_owned() } else { Quoted(wanted).to_string() };
    let (fault, title) = (Rule::ReferenceMismatch.at(field), title(targets));
    let problem = format_args!("{title} has no {word} {shown}");
    match near_miss(wanted, offered.iter().map(|part| &**part)).filter(|_| field.str() == Some(wanted)) {
        Some(near) => {
            let fault = fault.suggesting(Mend::SetText(link.scope.arena.alloc_str(near)));
            link.report(fault, problem, format_args!("write {}", Quoted(near)), true);
        }
        None if offered.is_empty() => {
            link.report(fault, problem, format_args!("add it there, or name one that it has"), false)
        }
        None if field.scalar().is_some_and(|own| own.contains(wanted)) => {
            link.report(fault, problem, format_args!("use {}, or add it there", Alternatives(&offered)), true);
        }
        None => link.report(fault, problem, format_args!("add it there"), false),
    }
}

fn mismatch<'a>(link: &Link<'_, 'a>, fact: View<'a, Reference>, problem: std::fmt::Arguments) {
    let fault = Rule::ReferenceMismatch.at(link.scope.first_place(fact.report_at()).unwrap_or(link.field));
    link.say(fault, problem, fact.why(), format_args!("change one of the two"), fact.fix());
}

fn requires<'a>(link: &Link<'_, 'a>, targets: &Targets<'a>, fact: View<'a, Reference>) {
    let fits = |found: &Found<'a>| {
        let scope = link.facing(found);
        let mut fits =
            !found.known.rest || fact.requires().iter().all(|condition| scope.holds(condition) != Some(false));
        scope.each_present(fact.or_selects_namespace(), &mut |selector| {
            fits = fits || link.session.namespace.and_then(|own| link.selects_namespace(selector, own)) != Some(false);
        });
        fits
    };
    if !fact.requires().is_empty() && !targets.found.iter().any(fits) && link.has_seen_all(targets) {
        mismatch(link, fact, format_args!("{} does not fit", title(targets)));
    }
}

fn total<'a>(link: &Link<'_, 'a>, targets: &Targets<'a>, fact: View<'a, Reference>) -> Option<()> {
    let total = fact.total()?;
    let least: i64 = link.scope.expand(total.at_least()).first()?.parse().ok()?;
    let mut sum = 0i64;
    for found in &targets.found {
        let number = link.facing(found).first_set(total.of()).filter(|_| found.known.rest)?;
        sum = sum.saturating_add(number.integer()?);
    }
    if sum < least && link.has_seen_all(targets) {
        mismatch(link, fact, format_args!("needs {least}, and the {} objects add up to {sum}", link.kind()));
    }
    Some(())
}
