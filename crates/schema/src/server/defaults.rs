//! Drops the nulls that a schema doesn't allow, and fills in its defaults.

use cr_preflight_tree::MAX_DEPTH;
use serde_json::Value;

use crate::schema::Schema;

/// A schema that refers to itself could default without end.
const MOST_DEFAULTS: usize = 1 << 20;

pub fn fill(value: &mut Value, schema: Schema) {
    Filler { left: MOST_DEFAULTS }.fill(value, schema, 0);
}

struct Filler {
    left: usize,
}

impl Filler {
    fn fill(&mut self, value: &mut Value, schema: Schema, depth: usize) {
        if !schema.exists() || depth > MAX_DEPTH {
            return;
        }
        if value.is_null() && !schema.is_nullable() {
            *value = self.default_of(schema).unwrap_or_default();
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.fill(item, schema.items(), depth + 1)),
            Value::Object(fields) => {
                for (key, field) in schema.fields() {
                    if !fields.contains_key(key)
                        && let Some(default) = self.default_of(field)
                    {
                        fields.insert(key.to_owned(), default);
                    }
                }
                fields.retain(|key, value| {
                    let child = schema.child(key);
                    self.fill(value, child, depth + 1);
                    !value.is_null() || !child.exists() || child.is_nullable()
                });
            }
            _ => {}
        }
    }

    fn default_of(&mut self, schema: Schema) -> Option<Value> {
        let default = Some(schema.keyword("default")).filter(|default| !default.is_null())?;
        self.left = self.left.checked_sub(1)?;
        Some(default.clone())
    }
}
