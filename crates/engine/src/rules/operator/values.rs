//! Constraints on a field's presence and value.

use std::borrow::Cow;
use std::cell::OnceCell;

use cr_preflight_profile::{Items, Patterns, Rule, Template, View};
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::shown::PathOf;
use cr_preflight_tree::text::{Alternatives, Quoted, Shortened, matches_glob, near_miss};
use rustc_hash::FxHashSet;

use super::applied::{Applied, Value};
use crate::rules::At;

pub fn required(applied: &Applied) {
    applied.each_place(&mut |field| {
        let (fault, path) = (Rule::OperatorRequiresField.at(field), PathOf(field));
        match field.is_set() {
            true => {}
            false if applied.constraint.report_at().is_empty() => say!(applied, fault, "is not set", "set it"),
            false => say!(applied, fault, "{path} is not set", "set it"),
        }
    });
}

pub fn includes<'a>(applied: &Applied<'_, 'a>, wanted: View<'a, Template>) {
    let Some(wanted) = applied.scope.expand(wanted).into_iter().next() else { return };
    let (mut first, mut is_found) = (None, false);
    applied.each_place(&mut |field| {
        first = first.or(Some(field));
        is_found |= field
            .scalar()
            .is_some_and(|text| matches_glob(&wanted, &text) || cr_preflight_tree::text::is_templated(&text));
    });
    if let Some(first) = first.filter(|_| !is_found) {
        let (verb, wanted) = (if wanted.contains('*') { "has" } else { "is" }, Quoted(wanted.trim_matches('*')));
        say!(
            applied,
            Rule::OperatorRequiresField.at(first),
            "none here {verb} {wanted}",
            "add one that {verb} {wanted}"
        );
    }
}

pub fn forbidden(applied: &Applied) {
    applied
        .each_set(&mut |field| say!(applied, Rule::OperatorRefusesValue.at(field), "can't be set here", "remove it"));
}

pub fn ignored(applied: &Applied) {
    applied.each_set(&mut |field| say!(applied, Rule::IgnoredField.at(field), "has no effect", "remove it"));
}

/// What some templates stand for, worked out once a value needs it.
struct Candidates<'r, 'c, 'a> {
    applied: &'r Applied<'c, 'a>,
    templates: Items<'a, Template>,
    expanded: OnceCell<Vec<Cow<'a, str>>>,
}

impl<'r, 'c, 'a> Candidates<'r, 'c, 'a> {
    fn new(applied: &'r Applied<'c, 'a>, templates: Items<'a, Template>) -> Self {
        Candidates { applied, templates, expanded: OnceCell::new() }
    }

    fn all(&self) -> &[Cow<'a, str>] {
        self.expanded.get_or_init(|| self.applied.scope.expand_all(self.templates))
    }

    fn contain(&self, text: &str) -> bool {
        if self.templates.iter().all(|template| template.fixed().is_some()) {
            return self.applied.scope.is_among(text, self.templates);
        }
        self.applied.scope.effort.spend(self.all().len())
            && self.all().iter().any(|candidate| matches_glob(candidate, text))
    }
}

pub fn one_of<'a>(applied: &Applied<'_, 'a>, allowed: Items<'a, Template>) {
    let allowed = Candidates::new(applied, allowed);
    applied.each_value(&mut |field, text| {
        if !allowed.contain(text) && applied.applies() {
            let (fault, shown, choices) =
                (Rule::OperatorRefusesValue.at(field), Value(field, text), Alternatives(allowed.all()));
            match near_miss(text, allowed.all().iter().take(64).map(AsRef::as_ref)).map(Quoted) {
                Some(near) if text.parse::<i64>().is_err() => {
                    applied.report_with_fix(fault, format_args!("{shown} is not allowed"), format_args!("write {near}"))
                }
                _ if allowed.all().is_empty() => {
                    say!(applied, fault, "{shown} names nothing that is defined", "define it, or remove this")
                }
                _ => say!(applied, fault, "{shown} is not allowed", "use {choices}"),
            }
        }
    });
}

pub fn none_of<'a>(applied: &Applied<'_, 'a>, refused: Items<'a, Template>) {
    let refused = Candidates::new(applied, refused);
    applied.each_value(&mut |field, text| {
        if refused.contain(text) {
            let shown = Value(field, text);
            say!(applied, Rule::OperatorRefusesValue.at(field), "{shown} is not allowed", "use another value");
        }
    });
}

pub fn used_by<'a>(applied: &Applied<'_, 'a>, users: Items<'a, Template>) {
    let users = Candidates::new(applied, users);
    applied.each_value(&mut |field, text| {
        if !users.contain(text) {
            let shown = Value(field, text);
            say!(applied, Rule::IgnoredField.at(field), "nothing uses {shown}", "refer to it, or remove it");
        }
    });
}

pub fn key_of<'a>(applied: &Applied<'_, 'a>, maps: Patterns<'a>) {
    applied.each_value(&mut |field, text| {
        let mut keys = Vec::new();
        applied.scope.each_present(maps, &mut |map| keys.extend(map.entries().map(|entry| entry.key())));
        if applied.scope.effort.spend(keys.len()) && !keys.contains(&text) {
            let (fault, shown, choices) =
                (Rule::OperatorRefusesValue.at(field), Value(field, text), Alternatives(&keys));
            match keys.is_empty() {
                true => say!(applied, fault, "{shown} names nothing that is defined", "define it, or remove this"),
                false => say!(applied, fault, "{shown} names nothing that is defined", "use {choices}"),
            }
        }
    });
}

#[derive(Clone, Copy)]
pub enum Bound {
    AtMost,
    AtLeast,
    Below,
}

pub fn bounded<'a>(applied: &Applied<'_, 'a>, bound: View<'a, Template>, kind: Bound) {
    applied.each_value(&mut |field, text| {
        let Some(value) = Quantity::parse(text) else { return };
        let bounds = bound.fixed().map_or_else(|| applied.scope.expand(bound), |fixed| vec![fixed.into()]);
        for (bound, written) in bounds.iter().filter_map(|text| Some((Quantity::parse(text)?, Shortened(text, 48)))) {
            let (fault, shown) = (Rule::OperatorRefusesValue.at(field), Value(field, text));
            match kind {
                Bound::AtMost if value > bound => {
                    say!(applied, fault.by(value.above(&bound)), "{shown} is above {written}", "use {written} or less")
                }
                Bound::AtLeast if value < bound => {
                    say!(applied, fault.by(bound.above(&value)), "{shown} is below {written}", "use {written} or more")
                }
                Bound::Below if value >= bound => say!(
                    applied,
                    fault.by(value.above(&bound)),
                    "{shown} is not below {written}",
                    "use less than {written}"
                ),
                _ => {}
            }
        }
    });
}

pub fn odd(applied: &Applied) {
    applied.each_value(&mut |field, text| {
        if let Some(even) = text.parse::<u32>().ok().filter(|count| count % 2 == 0 && *count > 0) {
            let next = u64::from(even) + 1;
            say!(applied, Rule::OperatorRefusesValue.at(field), "{even} is even", "use an odd number such as {next}");
        }
    });
}

pub fn unique(applied: &Applied) {
    let mut seen = FxHashSet::default();
    applied.each_value(&mut |field, text| {
        if !seen.insert(text.to_owned()) {
            let shown = Value(field, text);
            say!(
                applied,
                Rule::OperatorRefusesValue.at(field),
                "{shown} is used twice",
                "change or remove one of the two"
            );
        }
    });
}
