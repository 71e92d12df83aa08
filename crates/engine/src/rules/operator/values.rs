//! Constraints on a field's presence and value.

use std::borrow::Cow;

use cr_preflight_profile::{CheckView, Count, Outcome, Rule, Template, ValueFormat, ValueTest, View};
use cr_preflight_tree::shown::PathOf;
use cr_preflight_tree::text::{Alternatives, Quoted, Shortened, matches_glob, near_miss};
use cr_preflight_tree::{Field, key_as_value};
use rustc_hash::FxHashSet;

use super::applied::{Applied, Value, is_confidential};
use crate::rules::{At, Mend};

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
    applied.each_set(&mut |field| {
        say!(applied, Rule::OperatorRefusesValue.at(field).suggesting(Mend::Remove), "can't be set here", "remove it")
    });
}

pub fn ignored(applied: &Applied) {
    applied.each_set(&mut |field| {
        say!(applied, Rule::IgnoredField.at(field).suggesting(Mend::Remove), "has no effect", "remove it")
    });
}

/// Any check on one value.
pub fn value<'a>(applied: &Applied<'_, 'a>, check: CheckView<'a>) {
    let test = ValueTest::new(applied.scope, check);
    applied.each_value(&mut |field, text| {
        // A pattern has to be compiled, which costs more than any condition.
        if matches!(check, CheckView::Matches(_)) && !applied.applies() {
            return;
        }
        if let Outcome::Fails(missed) = test.of(field, text)
            && applied.applies()
        {
            match missed {
                Some((bound, gap)) => out_of_bounds(applied, check, Value(field, text), &bound, gap),
                None => refused(applied, check, Value(field, text), test.candidates()),
            }
        }
    });
}

#[cold]
fn out_of_bounds<'a>(applied: &Applied<'_, 'a>, check: CheckView, shown: Value<'_, 'a>, bound: &str, gap: i128) {
    let (fault, bound) = (Rule::OperatorRefusesValue.at(shown.0).by(gap), Shortened(bound, 48));
    match check {
        CheckView::AtMost(_) => say!(applied, fault, "{shown} is above {bound}", "use {bound} or less"),
        CheckView::AtLeast(_) => say!(applied, fault, "{shown} is below {bound}", "use {bound} or more"),
        CheckView::Above(_) => say!(applied, fault, "{shown} is not above {bound}", "use more than {bound}"),
        CheckView::Below(_) => say!(applied, fault, "{shown} is not below {bound}", "use less than {bound}"),
        _ => say!(applied, fault, "{shown} is longer than {bound}", "use {bound} or less"),
    }
}

#[cold]
fn refused<'a>(applied: &Applied<'_, 'a>, check: CheckView, shown: Value<'_, 'a>, candidates: &[Cow<'a, str>]) {
    let Value(field, text) = shown;
    let (fault, choices) = (Rule::OperatorRefusesValue.at(field), Alternatives(candidates));
    let near =
        || near_miss(text, candidates.iter().take(64).map(AsRef::as_ref)).filter(|_| text.parse::<i64>().is_err());
    match check {
        CheckView::OneOf(_) | CheckView::KeyOf(_) if candidates.is_empty() => {
            say!(applied, fault, "{shown} names nothing that is defined", "define it, or remove this")
        }
        CheckView::OneOf(listed) if let Some(near) = near() => {
            let kept = applied.scope.arena.alloc_str(near);
            let mend = if applied.constraint.of_key() { Mend::Rename(kept) } else { Mend::SetText(kept) };
            // A name from elsewhere in the object may be the one that is misspelt.
            let is_fixed = listed.iter().any(|one| one.fixed() == Some(near));
            let fault = match (field.str().is_some() || applied.constraint.of_key())
                && !near.contains('*')
                && !is_confidential(field)
            {
                true if is_fixed => fault.mended_by(mend),
                true => fault.suggesting(mend),
                false => fault,
            };
            applied.report_with_fix(
                fault,
                format_args!("{shown} is not allowed"),
                format_args!("write {}", Quoted(near)),
            );
        }
        CheckView::OneOf(_) => say!(applied, fault, "{shown} is not allowed", "use {choices}"),
        CheckView::KeyOf(_) => say!(applied, fault, "{shown} names nothing that is defined", "use {choices}"),
        CheckView::UsedBy(_) => {
            say!(applied, Rule::IgnoredField.at(field), "nothing uses {shown}", "refer to it, or remove it")
        }
        CheckView::Odd => {
            let next = text.parse::<u64>().unwrap_or_default() + 1;
            say!(applied, fault, "{text} is even", "use an odd number such as {next}");
        }
        CheckView::Format(format) => {
            let (problem, fix) = format.complaint(text);
            match format {
                // A template may hold a password, and the problem gives the place.
                ValueFormat::GoTemplate | ValueFormat::Promql => say!(applied, fault, "{problem}", "{fix}"),
                _ => say!(applied, fault, "{shown} {problem}", "{fix}"),
            }
        }
        CheckView::Version(range) => say!(applied, fault, "{shown} is not allowed", "use {range}"),
        _ => say!(applied, fault, "{shown} is not allowed", "use another value"),
    }
}

/// `all`, `any` and `not`.
pub fn conditions<'a>(applied: &Applied<'_, 'a>, check: CheckView<'a>) {
    applied.scope.each_present(applied.constraint.path(), &mut |field| {
        let judged = if applied.constraint.of_key() { key_as_value(applied.scope.arena, field) } else { field };
        if applied.applies() && applied.scope.at(judged).satisfies(check) == Some(false) {
            say!(applied, Rule::OperatorRefusesValue.at(field), "can't be used as it is", "change it");
        }
    });
}

pub fn count<'a>(applied: &Applied<'_, 'a>, bounds: View<'a, Count>) {
    let (mut number, mut last) = (0u32, None);
    applied.each_set(&mut |field| (number, last) = (number.saturating_add(1), Some(field)));
    let Some(bound) = applied.scope.miscount(bounds, number) else { return };
    // The list or map that holds them stays the same place while items come and go.
    let place = last.and_then(Field::parent).or_else(|| applied.scope.first_place(applied.constraint.path()));
    let (field, gap) = (place.unwrap_or(applied.scope.here), number.abs_diff(bound).into());
    match number > bound {
        true => say!(
            applied,
            Rule::OperatorRefusesValue.at(field).by(gap),
            "has {number} of these, and may have {bound}",
            "remove some"
        ),
        false => say!(
            applied,
            Rule::OperatorRequiresField.at(field).by(gap),
            "has {number} of these, and needs {bound}",
            "add more"
        ),
    }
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
