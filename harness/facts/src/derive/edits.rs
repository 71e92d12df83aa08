//! Edits that aim at no fact, to find what the profile lacks.

use cr_preflight_schema::Schema;
use cr_preflight_tree::Step;
use fastrand::Rng;
use serde_json::{Value, json};

use super::draft::Draft;
use crate::places::{Place, below};

/// The object with one field removed, repeated, changed or added, and that field.
pub fn edited(sound: &Value, schema: Schema, seed: u64) -> Option<(Value, Place)> {
    let mut draft = Draft { object: sound.clone(), rng: Rng::with_seed(seed), schema: Some(schema) };
    let mut places = Vec::new();
    collect(&sound["spec"], below(&[], "spec"), &mut places);
    let mut place = draft.pick(places)?;
    match draft.get(&place).clone() {
        _ if place.len() > 1 && draft.one_in(6) => draft.remove(&place),
        Value::Object(_) => {
            place = draft.unset_field(place)?;
            draft.set(&place);
            if draft.one_in(2) {
                draft.spoil(&place);
            }
            draft.add_required();
        }
        Value::Array(items) => draft.put(&place, json!([&items[..], items.get(..1)?].concat())),
        _ => draft.spoil(&place),
    }
    Some((draft.object, place))
}

fn collect(value: &Value, place: Place, places: &mut Vec<Place>) {
    for (key, child) in value.as_object().into_iter().flatten() {
        collect(child, below(&place, key), places);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        collect(item, [&place[..], &[Step::Index(index)]].concat(), places);
    }
    // A map has many fields to add.
    places.extend(std::iter::repeat_n(place, if value.is_object() { 3 } else { 1 }));
}

impl Draft<'_> {
    /// A field that the schema has somewhere below the map.
    fn unset_field(&mut self, mut place: Place) -> Option<Place> {
        loop {
            let keys = self.schema_at(&place)?.fields().map(|field| field.0);
            let unset: Vec<_> = keys.filter(|key| self.get(&place)[key].is_null()).collect();
            place = below(&place, self.pick(unset)?);
            if self.schema_at(&place)?.is("array") {
                place.push(Step::Index(0));
            }
            if self.schema_at(&place)?.fields().next().is_none() || self.one_in(4) {
                return Some(place);
            }
        }
    }

    fn spoil(&mut self, place: &[Step]) {
        let listed = self.listed(place);
        let choices = match self.get(place) {
            _ if !listed.is_empty() => listed.into_iter().map(Value::from).collect(),
            Value::Bool(old) => vec![json!(!old)],
            Value::Number(_) => [-1, 0, 1, 2, 70_000].map(Value::from).into(),
            Value::String(old) => {
                let others = ["", "0", "-1", "1d", "1.5", "10GB"].map(String::from);
                let near = [old.to_uppercase(), format!("{old}_x"), format!("{old} x"), format!("{old:x<70}")];
                others.into_iter().chain(near).map(Value::from).collect()
            }
            _ => Vec::new(),
        };
        if let Some(value) = self.pick(choices) {
            self.put(place, value);
        }
    }
}
