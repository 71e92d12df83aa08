//! Placeholders in a text that name something which the object does not declare.

use std::borrow::Cow;

use cr_preflight_profile::{Placeholders, Rule, View};
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Alternatives, Quoted, is_templated, near_miss};

use super::applied::{Applied, is_confidential};
use crate::rules::At;

/// More would not fit in a message.
const MOST_NAMED: usize = 9;

pub fn declared<'a>(applied: &Applied<'_, 'a>, form: View<'a, Placeholders>) {
    let (effort, mut declared) = (applied.scope.effort, None::<Option<Vec<Cow<str>>>>);
    let (opening, closing) = (form.opening(), form.closing());
    let all_if_known =
        || Some(applied.scope.expand_all(form.among())).filter(|names| !names.iter().any(|name| is_templated(name)));
    applied.each_set(&mut |field| {
        let Some(mut rest) = field.str().filter(|text| effort.read(text) && is_templated(text)) else { return };
        for end in form.until().iter() {
            rest = around(rest, end).map_or(rest, |(before, _)| before);
        }
        let mut unknown = Vec::new();
        while let Some((inside, after)) = around(rest, opening).and_then(|(_, after)| after.split_once(closing)) {
            rest = after;
            let Some(names) = declared.get_or_insert_with(all_if_known) else { return };
            if !effort.spend(names.len() + 4) || unknown.len() == MOST_NAMED {
                break;
            }
            unknown.extend(undeclared(inside, names).filter(|name| !unknown.contains(name)));
        }
        if let Some(Some(names)) = declared.as_ref().filter(|_| !unknown.is_empty()) {
            report(applied, field, &unknown, names);
        }
    });
}

/// The text before and after the first opening. A space in it stands for any white space, and Go's trim marker.
fn around<'t>(text: &'t str, opening: &str) -> Option<(&'t str, &'t str)> {
    let (brackets, words) = opening.split_once(' ').unwrap_or((opening, ""));
    let (first, mut from) = (*brackets.as_bytes().first()?, 0);
    loop {
        let start = from + text.as_bytes().get(from..)?.iter().position(|byte| *byte == first)?;
        let after = text.get(start..)?.strip_prefix(brackets).and_then(|after| match words {
            "" => Some(after),
            _ => after.strip_prefix("- ").unwrap_or(after).trim_ascii_start().strip_prefix(words),
        });
        if let Some(after) = after {
            return Some((text.get(..start)?, after));
        }
        from = start + 1;
    }
}

fn is_in_a_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-') || !byte.is_ascii()
}

/// The name that a placeholder starts with, unless it is declared or can't be told. A declared name may have dots.
fn undeclared<'t>(inside: &'t str, names: &[Cow<str>]) -> Option<&'t str> {
    let is_meant = |name: &Cow<str>| {
        inside.strip_prefix(&**name).is_some_and(|rest| !rest.as_bytes().first().is_some_and(is_in_a_name))
    };
    let is_unknown = is_templated(inside) || inside.bytes().any(|byte| matches!(byte, b'\n' | b'$'));
    let name = inside.get(..inside.bytes().take_while(is_in_a_name).count())?;
    (!is_unknown && !name.is_empty() && !names.iter().any(is_meant)).then_some(name)
}

#[cold]
fn report<'a>(applied: &Applied<'_, 'a>, field: Field<'a>, unknown: &[&str], declared: &[Cow<str>]) {
    let fault = Rule::UndeclaredName.at(field);
    let shown = Alternatives(if is_confidential(field) { &["a name in its value"] } else { unknown });
    let near = || near_miss(unknown.first()?, declared.iter().take(64).map(AsRef::as_ref));
    let problem = format_args!("nothing declares {shown}");
    match near().filter(|_| unknown.len() == 1) {
        Some(near) => applied.report_with_fix(fault, problem, format_args!("write {}", Quoted(near))),
        None => applied.report(fault, problem, format_args!("declare it, or correct the placeholder")),
    }
}
