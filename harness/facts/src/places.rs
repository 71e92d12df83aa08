//! Reads a JSON object as the engine does.

use bumpalo::Bump;
use cr_preflight_profile::{Effort, Patterns, Scope};
use cr_preflight_tree::{Field, Step, from_value};
use serde_json::Value;

pub type Place = Vec<Step>;

pub fn below(place: &[Step], key: &str) -> Place {
    [place, &[Step::Key(key.to_owned())]].concat()
}

pub fn value_at<'v>(object: &'v Value, place: &[Step]) -> &'v Value {
    place.iter().fold(object, |value, step| match step {
        Step::Key(key) => &value[key],
        Step::Index(index) => &value[index],
    })
}

/// A scalar's text, else nothing.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => String::new(),
    }
}

pub fn is_set(value: &Value) -> bool {
    !value.is_null() && value != "" && value.as_array().is_none_or(|items| !items.is_empty())
}

pub fn field_at<'a>(scope: Scope<'a>, place: &[Step]) -> Field<'a> {
    place.iter().fold(scope.root, |field, step| match step {
        Step::Key(key) => field.reach(scope.arena.alloc_str(key), scope.arena),
        Step::Index(index) => field.items().nth(*index).unwrap_or_else(|| field.reach("", scope.arena)),
    })
}

/// The second lifetime lets `read` use views of a profile, which outlive the tree.
pub struct Reading<'a, 'p: 'a>(Scope<'a>, std::marker::PhantomData<&'a &'p ()>);

impl<'a> std::ops::Deref for Reading<'a, '_> {
    type Target = Scope<'a>;

    fn deref(&self) -> &Scope<'a> {
        &self.0
    }
}

pub fn in_scope<'p, T>(object: &Value, place: &[Step], read: impl for<'a> FnOnce(Reading<'a, 'p>) -> T) -> T {
    let (arena, effort) = (Bump::new(), Effort::default());
    let root = from_value(&arena, object).root;
    let whole = Scope { root, here: root, arena: &arena, effort: &effort, pair: None };
    read(Reading(whole.at(field_at(whole, place)), std::marker::PhantomData))
}

pub fn present(object: &Value, scope: &[Step], paths: Patterns) -> Vec<Place> {
    let mut places = Vec::new();
    in_scope(object, scope, |scope| scope.each_present(paths, &mut |field| places.push(field.path().steps().to_vec())));
    places
}

/// Each match, present or not.
pub fn possible(object: &Value, scope: &[Step], paths: Patterns) -> Vec<Place> {
    let mut places = Vec::new();
    in_scope(object, scope, |scope| scope.each_place(paths, &mut |field| places.push(field.path().steps().to_vec())));
    places
}

pub fn scopes(object: &Value, at: Patterns) -> Vec<Place> {
    if at.is_empty() { vec![Vec::new()] } else { present(object, &[], at) }
}
