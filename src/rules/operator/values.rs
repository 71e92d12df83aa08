//! Constraints on a field's presence and value.

use std::borrow::Cow;
use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::applied::{Applied, Value};
use crate::profile::format::{Paths, Template, ValueFormat};
use crate::quantity::Quantity;
use crate::rules::catalog::Rule;
use crate::text::{Alternatives, Quoted, Shortened, matches_glob, near_miss};

pub fn required(applied: &Applied) {
    applied.each_place(&mut |field| {
        if !field.is_set() {
            say!(applied, Rule::OperatorRequiresField.at(field), "is not set", "set it");
        }
    });
}

pub fn includes<'a>(applied: &Applied<'_, 'a>, wanted: &'a Template) {
    let Some(wanted) = applied.scope.expand(wanted).into_iter().next() else { return };
    let (mut first, mut is_found) = (None, false);
    applied.each_place(&mut |field| {
        first = first.or(Some(field));
        is_found |= field.scalar().is_some_and(|text| matches_glob(&wanted, &text) || crate::text::is_templated(&text));
    });
    if let Some(first) = first.filter(|_| !is_found) {
        let wanted = Quoted(&wanted);
        say!(applied, Rule::OperatorRequiresField.at(first), "none here is {wanted}", "make one {wanted}");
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
    templates: &'a [Template],
    expanded: OnceCell<Vec<Cow<'a, str>>>,
}

impl<'r, 'c, 'a> Candidates<'r, 'c, 'a> {
    fn new(applied: &'r Applied<'c, 'a>, templates: &'a [Template]) -> Self {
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

pub fn one_of<'a>(applied: &Applied<'_, 'a>, allowed: &'a [Template]) {
    let allowed = Candidates::new(applied, allowed);
    applied.each_value(&mut |field, text| {
        if !allowed.contain(text) && applied.applies() {
            let (fault, shown, choices) =
                (Rule::OperatorRefusesValue.at(field), Value(field, text), Alternatives(allowed.all()));
            match near_miss(text, allowed.all().iter().take(64).map(AsRef::as_ref)).map(Quoted) {
                Some(near) => {
                    applied.report_with_fix(fault, format_args!("{shown} is not known"), format_args!("write {near}"))
                }
                None if allowed.all().is_empty() => {
                    say!(applied, fault, "{shown} names nothing that is defined", "define it, or remove this")
                }
                None => say!(applied, fault, "{shown} is not allowed", "use {choices}"),
            }
        }
    });
}

pub fn none_of<'a>(applied: &Applied<'_, 'a>, refused: &'a [Template]) {
    let refused = Candidates::new(applied, refused);
    applied.each_value(&mut |field, text| {
        if refused.contain(text) {
            let shown = Value(field, text);
            say!(applied, Rule::OperatorRefusesValue.at(field), "{shown} is not allowed", "use another value");
        }
    });
}

pub fn used_by<'a>(applied: &Applied<'_, 'a>, users: &'a [Template]) {
    let users = Candidates::new(applied, users);
    applied.each_value(&mut |field, text| {
        if !users.contain(text) {
            let shown = Value(field, text);
            say!(applied, Rule::IgnoredField.at(field), "nothing uses {shown}", "refer to it, or remove it");
        }
    });
}

pub fn key_of<'a>(applied: &Applied<'_, 'a>, maps: &'a Paths) {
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

pub fn bounded<'a>(applied: &Applied<'_, 'a>, bound: &'a Template, kind: Bound) {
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

pub fn format(applied: &Applied, format: ValueFormat) {
    applied.each_value(&mut |field, text| {
        let (fault, shown) = (Rule::OperatorRefusesValue.at(field), Value(field, text));
        let words = || text.split_whitespace().filter(|word| !word.starts_with("TZ=") && !word.starts_with("CRON_TZ="));
        let fields = words().next().filter(|first| !first.starts_with('@')).map(|_| words().count());
        match (format, fields) {
            (ValueFormat::Cron, Some(count)) if count != 5 => {
                say!(applied, fault, "{shown} has {count} fields, not 5", "write minute, hour, day, month and weekday")
            }
            (ValueFormat::CronWithSeconds, Some(count)) if count != 6 => {
                say!(applied, fault, "{shown} has {count} fields, not 6", "put the seconds first")
            }
            (ValueFormat::HostPort, _) if !has_port(text) => {
                say!(applied, fault, "{shown} has no port", "write HOST:PORT")
            }
            _ => {}
        }
    });
}

pub fn has_port(address: &str) -> bool {
    address
        .rsplit_once(':')
        .is_some_and(|(_, port)| port.split('/').next().is_some_and(|port| port.parse::<u16>().is_ok()))
}
