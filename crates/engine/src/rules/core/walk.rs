//! Walks a site along its shape: JSON types, unknown keys, required keys, and each shape's own check.

use cr_preflight_kube::check::Check;
use cr_preflight_kube::shape::{Presence, Shape, Ty};
use cr_preflight_profile::Rule;
use cr_preflight_tree::text::Quoted;
use cr_preflight_tree::{Field, Value};

use super::judge::Judge;
use super::{container, dispatch, restarts, volumes};
use crate::rules::{At, Mend};
use crate::sites::Certainty;

/// The shapes above the one being walked, for saying where a misplaced key belongs.
struct Above<'p, 'a> {
    shape: &'static Shape,
    map: Field<'a>,
    next: Option<&'p Above<'p, 'a>>,
}

pub fn site<'a>(judge: Judge<'_, 'a>, field: Field<'a>, ty: &Ty) {
    // Of all types, only a quantity has no empty form.
    if field.is_set() || (judge.is_complete() && field.str().is_some() && matches!(ty, Ty::Then(Ty::Any, _))) {
        value(judge, field, ty, None);
    }
}

/// False if the value has the wrong JSON type.
fn value<'a>(judge: Judge<'_, 'a>, field: Field<'a>, ty: &Ty, above: Option<&Above<'_, 'a>>) -> bool {
    let judged = |text: &str| judge.word(field).is_some() || (text.is_empty() && judge.is_complete());
    match (ty, field.value()) {
        (Ty::Any, _) | (Ty::Text, Value::Text(_)) | (Ty::Bool, Value::Bool(_)) => {}
        (Ty::Named(format), Value::Text(text)) if judged(text) => judge.format(field, text, *format),
        (Ty::OneOf(allowed), Value::Text(text)) if judged(text) => judge.one_of(field, text, allowed),
        (Ty::Named(_) | Ty::OneOf(_), Value::Text(_)) => {}
        (Ty::Int(min, max), Value::Small(number)) if (*min..=*max).contains(&number) => {}
        (Ty::Int(min, max), _) if let Some(number) = field.integer() => {
            judge.range(field, number, (*min).into(), (*max).into())
        }
        (Ty::Long, _) if field.integer().is_some() => {}
        (Ty::Map(shape), Value::Map(_)) => map(judge, field, shape, above),
        (Ty::List(item_type), Value::List(_)) => field.items().for_each(|one| item(judge, one, item_type, above)),
        (Ty::TextMap, Value::Map(_)) => {
            let wrong = field.entries().filter(|entry| entry.exists() && entry.str().is_none());
            wrong.for_each(|entry| judge.wrong_type(entry, "a string"));
        }
        (Ty::Then(inner, check), _) => {
            let judge =
                if *check == Check::RestartRules { judge.since(restarts::read_since(judge, field)) } else { judge };
            let is_typed = value(judge, field, inner, above);
            if is_typed {
                dispatch::run(*check, judge, field);
            }
            return is_typed;
        }
        _ => {
            judge.wrong_type(field, wanted(ty));
            return false;
        }
    }
    true
}

fn wanted(ty: &Ty) -> &'static str {
    match ty {
        Ty::Bool => "a boolean",
        Ty::Int(..) | Ty::Long => "a whole number",
        Ty::Map(_) | Ty::TextMap => "a map",
        Ty::List(_) => "a list",
        _ => "a string",
    }
}

fn item<'a>(judge: Judge<'_, 'a>, item: Field<'a>, ty: &Ty, above: Option<&Above<'_, 'a>>) {
    if !judge.owns(item) {
        return;
    }
    if item.exists() {
        value(judge, item, ty, above);
        return;
    }
    // Kubernetes reads a null item as an empty one.
    match ty {
        _ if !judge.is_complete() => {}
        Ty::Named(format) => judge.format(item, "", *format),
        Ty::OneOf(allowed) => judge.one_of(item, "", allowed),
        _ => ty.shape().into_iter().for_each(|shape| map(judge, item, shape, above)),
    }
}

fn map<'a>(judge: Judge<'_, 'a>, field: Field<'a>, shape: &'static Shape, above: Option<&Above<'_, 'a>>) {
    let mut judge = shape.topic.map_or(judge, |topic| judge.under(dispatch::rule_of(topic)));
    if judge.certainty == Certainty::Partial && shape.check == Some(Check::Container) {
        judge = container::as_merged(judge, field);
    }
    if shape.is_whole && !judge.is_complete() && field.entries().any(Field::is_set) {
        judge = judge.as_whole(true);
    }
    if shape.check == Some(Check::Volume) {
        judge = judge.since(volumes::read_since(judge, field));
    }
    let partial = judge.fact().filter(|_| judge.certainty == Certainty::Partial);
    let as_written = partial.map(|fact| fact.whole()).unwrap_or_default();
    let here = Above { shape, map: field, next: above };
    let (mut lacking, mut may_be_another_type) = (shape.required, false);
    for entry in field.entries() {
        let Some((position, key)) =
            shape.position(entry.key()).and_then(|position| Some((position, shape.keys.get(position)?)))
        else {
            unknown_key(judge, entry, &here);
            may_be_another_type |= judge.is_whole && !is_slip(entry.key(), shape);
            continue;
        };
        if !entry.exists() || (key.presence != Presence::Explicit && means_unset(entry, &key.ty)) {
            continue;
        }
        lacking &= !(1 << position);
        if judge.owns(entry) {
            let judge = judge.inside(key);
            let judge = if as_written.contains(key.name) { judge.as_complete() } else { judge };
            value(judge, entry, &key.ty, Some(&here));
        }
    }
    if may_be_another_type {
        judge = judge.as_whole(false);
    }
    while let Some(key) =
        shape.keys.get(lacking.trailing_zeros() as usize).filter(|_| judge.is_complete() || judge.is_whole)
    {
        judge.missing(field.get(key.name), shape.noun);
        lacking &= lacking - 1;
    }
    if let Some(check) = &shape.check {
        dispatch::run(*check, judge, field);
    }
}

/// Go's zero value for the type, which it can't tell from an absent key.
fn means_unset(field: Field, ty: &Ty) -> bool {
    match (field.value(), ty) {
        (Value::Text("") | Value::Small(0) | Value::List(None), Ty::Then(inner, _)) => means_unset(field, inner),
        (Value::Text(""), Ty::Text | Ty::Named(_) | Ty::OneOf(_))
        | (Value::Small(0), Ty::Int(..) | Ty::Long)
        | (Value::List(None), Ty::List(_)) => true,
        _ => false,
    }
}

/// Keys that so many types have that one out of place says nothing.
const COMMON_KEYS: [&str; 9] = ["name", "key", "value", "type", "path", "kind", "image", "mode", "namespace"];

/// Misspelt, or a level too high.
fn is_slip(key: &str, shape: &Shape) -> bool {
    shape.misspelt(key).is_some() || (!COMMON_KEYS.contains(&key) && shape.holder_of(key).is_some())
}

/// A key that is neither a slip nor at the wrong level may be newer than we know, and is passed over.
#[cold]
fn unknown_key<'a>(judge: Judge<'_, 'a>, entry: Field<'a>, here: &Above<'_, 'a>) {
    let is_shared_map = here.next.is_none() && judge.site().is_inline;
    // Operators written in Ansible or Python really read keys in snake case.
    let is_another_convention = judge.is_by_shape() && entry.key().contains('_');
    if is_shared_map || is_another_convention || !judge.owns(entry) || !entry.exists() {
        return;
    }
    let (name, noun, fault) = (entry.key(), here.shape.noun, Rule::UnknownField.at(entry));
    let shown = Quoted(name);
    if let Some(right) = here.shape.misspelt(name) {
        return say!(
            judge,
            fault.mended_by(Mend::Rename(right)),
            "{shown} is not a field of {noun}, so it is dropped",
            "write {right}"
        );
    }
    if COMMON_KEYS.contains(&name) && !judge.is_complete() {
        return;
    }
    if let Some(holder) = here.shape.holder_of(name) {
        let fault = fault.suggesting(Mend::MoveInto(entry.sibling(holder)));
        return say!(judge, fault, "{shown} is not a field of {noun}, so it is dropped", "move it under {holder}");
    }
    let mut outer = std::iter::successors(here.next, |above| above.next).take(2);
    if let Some(above) = outer.clone().find(|above| above.shape.position(name).is_some()) {
        let (fault, home) = (fault.suggesting(Mend::MoveInto(above.map)), above.shape.noun);
        say!(judge, fault, "{shown} is not a field of {noun}, so it is dropped", "move it up, into {home}");
    } else if let Some((above, holder)) = outer.find_map(|above| Some((above, above.shape.holder_of(name)?))) {
        let (fault, home) = (fault.suggesting(Mend::MoveInto(above.map.get(holder))), above.shape.noun);
        say!(judge, fault, "{shown} is not a field of {noun}, so it is dropped", "move it under {holder} of {home}");
    }
}
