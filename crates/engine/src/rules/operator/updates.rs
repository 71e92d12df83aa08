//! Edits that can't take effect.

use std::borrow::Cow;
use std::fmt::Arguments;

use cr_preflight_profile::{Rule, Scope};
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;
use cr_preflight_tree::version::Release;

use super::applied::{Applied, Value, is_confidential};
use crate::decide::IGNORE_ANNOTATION;
use crate::rules::{At, Fault};

/// Whether setting or removing a field is a change too.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Counts,
    IsFree,
}

/// The same scope in the stored object, if it was there and the constraint applied to it.
fn stored_scope<'a>(applied: &Applied<'_, 'a>) -> Option<Scope<'a>> {
    let here = applied.context.before(applied.scope.here).filter(|here| here.exists())?;
    Some(Scope { root: applied.context.stored?.root, here, ..applied.scope })
}

/// The operator compares with what it last applied, so going back on an edit that it ignored must be possible.
fn refuse<'a>(applied: &Applied<'_, 'a>, fault: Fault<'a>, problem: Arguments, fix: Arguments) {
    let constraint = applied.constraint;
    let is_an_undo = || constraint.undo_when().iter().any(|condition| applied.scope.holds(condition) != Some(false));
    if stored_scope(applied).is_some_and(|stored| stored.allows(constraint.when(), constraint.unless()))
        && !is_an_undo()
    {
        let (own, id) = (constraint.fix(), fault.rule.id());
        let own = format_args!("{own}");
        let fix = if constraint.fix().is_empty() { fix } else { own };
        applied.report_with_fix(
            fault,
            problem,
            format_args!("{fix}, or to undo an edit that never took effect annotate {IGNORE_ANNOTATION}: {id}"),
        );
    }
}

/// Each place with its stored counterpart, where the two differ.
fn each_change<'a>(applied: &Applied<'_, 'a>, visit: &mut dyn FnMut(Field<'a>, Field<'a>)) {
    applied.each_place(&mut |field| {
        applied
            .context
            .before(field)
            .filter(|before| !before.same_as(field))
            .into_iter()
            .for_each(|before| visit(field, before));
    });
}

fn values<'a>(applied: &Applied<'_, 'a>, field: Field<'a>, before: Field<'a>) -> Option<(Cow<'a, str>, Cow<'a, str>)> {
    applied.value_of(field).zip(applied.value_of(before))
}

pub fn immutable(applied: &Applied, presence: Presence) {
    each_change(applied, &mut |field, before| {
        let fault = Rule::ImmutableField.at(field);
        let has_content = |field: Field| field.is_set() && (field.is_scalar() || field.has_children());
        match (values(applied, field, before), has_content(field), has_content(before)) {
            (Some((now, was)), ..)
                if now == was || Quantity::parse(&now).is_some_and(|now| Some(now) == Quantity::parse(&was)) => {}
            (Some((_, was)), ..) if !is_confidential(before) => {
                let was = cr_preflight_tree::text::Quoted(&was);
                refuse(applied, fault, format_args!("can't be changed from {was}"), format_args!("restore it"));
            }
            (_, true, true) => refuse(applied, fault, format_args!("can't be changed"), format_args!("restore it")),
            (_, now, was) if now != was && presence == Presence::Counts => {
                // With the block above it, a whole part of the workload may have come or gone.
                let holder = field.parent().filter(|holder| holder.exists());
                let is_lone = holder.and_then(|holder| applied.context.before(holder)).is_some_and(Field::exists);
                let (change, fix) = if now { ("set", "remove it") } else { ("removed", "restore it") };
                refuse(
                    applied,
                    fault.doubtful_if(!is_lone),
                    format_args!("can't be {change} once the object exists"),
                    format_args!("{fix}"),
                );
            }
            _ => {}
        }
    });
}

pub fn not_removable(applied: &Applied) {
    let Some(stored) = stored_scope(applied) else { return };
    let Some(forward) = applied.context.stored.map(|stored| &stored.forward) else { return };
    stored.each_present(applied.constraint.path(), &mut |before| {
        if before.is_set() && forward.counterpart(before).is_none_or(|now| !now.is_set()) {
            let Some(nearest) = before.lineage().find_map(|field| forward.counterpart(field)) else { return };
            let gone = cr_preflight_tree::shown::PathOf(before);
            refuse(
                applied,
                Rule::ImmutableField.at(nearest),
                format_args!("the stored {gone} can't be removed"),
                format_args!("restore it"),
            );
        }
    });
}

pub fn grow_only(applied: &Applied) {
    lowered(applied, |now, was| Some(Quantity::parse(now)? < Quantity::parse(was)?));
}

pub fn no_downgrade(applied: &Applied) {
    lowered(applied, |now, was| Some(Release::in_value(now)? < Release::in_value(was)?));
}

fn lowered(applied: &Applied, is_lower: fn(&str, &str) -> Option<bool>) {
    each_change(applied, &mut |field, before| {
        if let Some((now, was)) = values(applied, field, before).filter(|(now, was)| is_lower(now, was) == Some(true)) {
            let (now, was) = (Value(field, &now), Value(before, &was));
            refuse(
                applied,
                Rule::GrowOnlyField.at(field),
                format_args!("{now} is below the stored {was}"),
                format_args!("keep or raise it"),
            );
        }
    });
}
