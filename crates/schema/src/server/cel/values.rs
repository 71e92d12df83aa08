//! JSON as a rule sees it, typed by its schema.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, TimeDelta};
use kube_cel::cel::Value;
use kube_cel::cel::objects::{Key, Map, OptionalValue};
use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use crate::schema::Schema;
use crate::server::formats;

pub struct Inputs {
    pub(super) new: Value,
    pub(super) old: Option<Value>,
    /// The addresses of the lists in those two that are sets or maps, and so are equal in any order.
    unordered: FxHashSet<usize>,
}

impl Inputs {
    pub fn new(value: &Json, stored: Option<&Json>, schema: Schema) -> Self {
        let mut inputs = Self { new: Value::Null, old: None, unordered: FxHashSet::default() };
        inputs.new = inputs.convert(value, schema);
        inputs.old = stored.map(|stored| inputs.convert(stored, schema));
        inputs
    }

    pub(super) fn is_unordered(&self, list: &Arc<Vec<Value>>) -> bool {
        self.unordered.contains(&Arc::as_ptr(list).addr())
    }

    fn convert(&mut self, json: &Json, schema: Schema) -> Value {
        match json {
            Json::Null => Value::Null,
            Json::Bool(flag) => Value::Bool(*flag),
            Json::Number(number) => match number.as_i64().filter(|_| !schema.is("number")) {
                Some(whole) => Value::Int(whole),
                None => Value::Float(number.as_f64().unwrap_or_default()),
            },
            Json::String(written) => formatted(written, schema).unwrap_or_else(|| text(written)),
            Json::Array(items) => {
                let list = Arc::new(items.iter().map(|item| self.convert(item, schema.items())).collect::<Vec<_>>());
                if schema.is_set() || schema.list_keys().is_some() {
                    self.unordered.insert(Arc::as_ptr(&list).addr());
                }
                Value::List(list)
            }
            Json::Object(fields) => {
                // A field that is null counts as absent.
                let present = fields.iter().filter(|(key, value)| !value.is_null() || !schema.has(key));
                map(present.map(|(key, value)| (key.clone().into(), self.convert(value, schema.child(key)))).collect())
            }
        }
    }
}

fn formatted(written: &str, schema: Schema) -> Option<Value> {
    Some(match schema.keyword("format").as_str().filter(|_| schema.is("string"))? {
        "duration" => Value::Duration(TimeDelta::nanoseconds(formats::nanoseconds(written)?)),
        "date-time" => Value::Timestamp(DateTime::parse_from_rfc3339(written).ok()?),
        "date" => Value::Timestamp(formats::date(written)?.and_hms_opt(0, 0, 0)?.and_utc().fixed_offset()),
        "byte" => Value::Bytes(Arc::new(formats::bytes(written)?)),
        _ => return None,
    })
}

pub fn text(text: &str) -> Value {
    Value::String(Arc::new(text.to_owned()))
}

pub fn map(entries: HashMap<Key, Value>) -> Value {
    Value::Map(Map { map: Arc::new(entries) })
}

pub fn optional(value: Option<Value>) -> Value {
    Value::Opaque(Arc::new(value.map_or_else(OptionalValue::none, OptionalValue::of)))
}

/// What an optional holds, if the value is one.
pub fn as_optional(value: &Value) -> Option<Option<&Value>> {
    match value {
        Value::Opaque(opaque) => opaque.downcast_ref::<OptionalValue>().map(OptionalValue::value),
        _ => None,
    }
}

pub fn as_key(value: &Value) -> Option<Key> {
    match value {
        Value::String(text) => Some(Key::String(Arc::clone(text))),
        Value::Int(whole) => Some(Key::Int(*whole)),
        Value::UInt(whole) => Some(Key::Uint(*whole)),
        Value::Bool(flag) => Some(Key::Bool(*flag)),
        _ => None,
    }
}

/// The key that a rule spells as this identifier: `__namespace__`, `max__dash__age`.
pub fn unescaped(identifier: &str) -> String {
    let word = identifier.strip_prefix("__").and_then(|rest| rest.strip_suffix("__"));
    if let Some(reserved) = word.filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())) {
        return reserved.to_owned();
    }
    let marks = [("__dash__", "-"), ("__dot__", "."), ("__slash__", "/"), ("__underscores__", "__")];
    marks.iter().fold(identifier.to_owned(), |key, (escape, mark)| key.replace(escape, mark))
}

/// About how many steps it takes to read or copy the value.
pub fn weight(value: &Value) -> usize {
    match value {
        Value::String(text) => 1 + text.len() / 16,
        Value::Bytes(bytes) => 1 + bytes.len() / 16,
        Value::List(items) => 1 + items.len() / 8,
        Value::Map(entries) => 1 + entries.map.len() / 8,
        _ => 1,
    }
}
