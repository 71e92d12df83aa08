//! Gives a draft's values the types that its CRD asks for. Without one they are guessed from the text.

use cr_preflight_schema::Schema;
use cr_preflight_tree::Step;
use serde_json::{Value, json};

use super::draft::Draft;
use crate::places::text_of;

pub fn schema_at<'s>(root: Schema<'s>, place: &[Step]) -> Option<Schema<'s>> {
    let descend = |schema: Schema<'s>, step: &Step| match step {
        Step::Key(key) => schema.child(key),
        Step::Index(_) => schema.items(),
    };
    Some(place.iter().fold(root, descend)).filter(|schema| schema.exists())
}

impl<'s> Draft<'s> {
    pub fn schema_at(&self, place: &[Step]) -> Option<Schema<'s>> {
        schema_at(self.schema?, place)
    }

    pub fn typed(&self, place: &[Step], text: &str) -> Option<Value> {
        let literal = serde_json::from_str::<Value>(text).ok().filter(|value| text_of(value) == text);
        match self.schema_at(place) {
            _ if matches!(place.first(), Some(Step::Key(key)) if key == "metadata") => Some(text.into()),
            Some(schema) if schema.is("string") => Some(text.into()),
            Some(schema) if schema.is_int_or_string() => literal.filter(Value::is_i64).or(Some(text.into())),
            Some(schema) if schema.is("integer") => literal.filter(Value::is_i64),
            Some(schema) if schema.is("number") => literal.filter(Value::is_number),
            Some(schema) if schema.is("boolean") => literal.filter(Value::is_boolean),
            Some(schema) if schema.is("object") || schema.is("array") => None,
            _ => literal.or(Some(text.into())),
        }
    }

    /// The values of the place's enum.
    pub fn listed(&self, place: &[Step]) -> Vec<String> {
        let values = self.schema_at(place).and_then(|schema| schema.keyword("enum").as_array());
        values.into_iter().flatten().map(text_of).collect()
    }

    pub fn any_value(&mut self, place: &[Step]) -> Value {
        match self.schema_at(place) {
            Some(schema) => self.sample(schema),
            None => self.pick([json!("a"), json!("b"), json!(2), json!(true)]).unwrap_or_default(),
        }
    }

    fn sample(&mut self, schema: Schema) -> Value {
        match self.pick(schema.keyword("enum").as_array().into_iter().flatten()) {
            Some(listed) => listed.clone(),
            None if schema.is("array") => json!([self.sample(schema.items())]),
            None if schema.is("boolean") => json!(!self.one_in(3)),
            None if schema.is("string") => json!(self.pick(["a", "b"])),
            None if schema.is_scalar() => {
                json!(schema.keyword("minimum").as_i64().unwrap_or(0).max(self.rng.i64(1..3)))
            }
            None if schema.values().exists() => json!({"a": self.sample(schema.values())}),
            None => json!({}),
        }
    }

    /// Adds the fields that the schema requires, since CEL rules are not run on an object that lacks one.
    pub fn add_required(&mut self) {
        if let Some(schema) = self.schema {
            let mut object = self.object.take();
            self.add_required_below(&mut object, schema);
            self.object = object;
        }
    }

    fn add_required_below(&mut self, value: &mut Value, schema: Schema) {
        match value {
            Value::Object(map) if schema.exists() => {
                for key in schema.keyword("required").as_array().into_iter().flatten().filter_map(Value::as_str) {
                    if !map.contains_key(key) && schema.child(key).keyword("default").is_null() {
                        map.insert(key.into(), self.sample(schema.child(key)));
                    }
                }
                map.iter_mut().for_each(|(key, child)| self.add_required_below(child, schema.child(key)));
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.add_required_below(item, schema.items())),
            _ => {}
        }
    }
}
