//! Maps and lists: required fields, sizes and repeated items.

use cr_preflight_tree::Step;
use cr_preflight_tree::text::Shortened;
use rustc_hash::FxHashMap;
use serde_json::{Map, Value};

use super::wording::wanted;
use super::{Place, Validator};
use crate::schema::Schema;
use crate::server::fault::{Fault, below};

impl Validator {
    pub(super) fn map(&mut self, place: Place, fields: &Map<String, Value>) {
        let schema = place.schema;
        self.size(fields.len(), schema, ["minProperties", "maxProperties"], "key");
        for key in schema.words("required").filter(|key| !fields.contains_key(*key)) {
            self.malformed += 1;
            let fix = format!("set it to {}", wanted(schema.child(key)));
            self.faults.push(Fault::violation(&below(&self.path, key), "is required by the schema", fix));
        }
        if schema.is_embedded() && !self.path.is_empty() {
            self.embedded_object(place.value);
        }
        for (key, value) in fields {
            let stored = place.stored.and_then(|stored| stored.get(key));
            self.at(Step::Key(key.clone()), |it| it.visit(Place { value, schema: schema.child(key), stored }));
        }
    }

    pub(super) fn list(&mut self, place: Place, items: &[Value]) {
        let schema = place.schema;
        self.size(items.len(), schema, ["minItems", "maxItems"], "item");
        let keys = schema.list_keys();
        // Only the items of a list with keys can be told to be the same as stored ones.
        let stored = keys.as_ref().zip(place.stored.and_then(Value::as_array));
        let stored = stored.map(|(keys, items)| by_identity(items, keys)).unwrap_or_default();
        let is_unique = keys.is_some() || schema.is_set() || schema.keyword("uniqueItems") == true;
        let mut seen = FxHashMap::default();
        for (index, value) in items.iter().enumerate() {
            let identity = is_unique.then(|| identity(value, keys.as_deref()));
            let stored = identity.as_ref().and_then(|identity| stored.get(identity).copied());
            self.at(Step::Index(index), |it| {
                let malformed = it.malformed;
                it.visit(Place { value, schema: schema.items(), stored });
                let first = identity.map_or(index, |identity| *seen.entry(identity).or_insert(index));
                if first != index && it.malformed == malformed {
                    it.repeated(first, keys.as_deref());
                }
            });
        }
    }

    fn repeated(&mut self, first: usize, keys: Option<&[&str]>) {
        self.repeats.push(self.path.clone());
        match keys.map(|keys| keys.join(" and ")) {
            Some(keys) => {
                let keys = Shortened(&keys, 80);
                self.refuse(format!("has the same {keys} as item {first}"), format!("give each item its own {keys}"));
            }
            None => self.refuse(format!("repeats item {first}"), "remove one of them"),
        }
    }

    fn size(&mut self, size: usize, schema: Schema, keywords: [&str; 2], noun: &str) {
        let [least, most] = keywords.map(|keyword| schema.keyword(keyword).as_u64());
        let problem = || format!("has {size} {noun}{}", if size == 1 { "" } else { "s" });
        if let Some(most) = most.filter(|most| size as u64 > *most) {
            self.malformed += 1;
            self.refuse(problem(), format!("give it at most {most}"));
        } else if let Some(least) = least.filter(|least| (size as u64) < *least) {
            self.refuse(problem(), format!("give it at least {least}"));
        }
    }
}

/// What must differ between two items: their keys, or all of them.
fn identity(item: &Value, keys: Option<&[&str]>) -> String {
    match keys {
        Some(keys) => keys.iter().map(|key| format!("{},", item[key])).collect(),
        None => item.to_string(),
    }
}

fn by_identity<'v>(items: &'v [Value], keys: &[&str]) -> FxHashMap<String, &'v Value> {
    items.iter().rev().map(|item| (identity(item, Some(keys)), item)).collect()
}

/// Whether an update leaves the value as it is. The order of a list with keys doesn't count.
pub fn is_same(value: &Value, stored: &Value, schema: Schema) -> bool {
    match (value, stored, schema.list_keys()) {
        _ if value == stored => true,
        (Value::Object(fields), Value::Object(old), _) => {
            let is_kept =
                |(key, value): (&String, _)| old.get(key).is_some_and(|old| is_same(value, old, schema.child(key)));
            fields.len() == old.len() && fields.iter().all(is_kept)
        }
        (Value::Array(items), Value::Array(old), Some(keys)) if items.len() == old.len() => {
            let old = by_identity(old, &keys);
            items
                .iter()
                .all(|item| old.get(&identity(item, Some(&keys))).is_some_and(|old| is_same(item, old, schema.items())))
        }
        _ => false,
    }
}
