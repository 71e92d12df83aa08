//! Finds what makes a schema unusable, before any object is judged by it.

use cr_preflight_tree::Step;
use cr_preflight_tree::text::Shortened;
use serde_json::Value;

use crate::schema::{Dialect, Schema};
use crate::server::fault::Broken;
use crate::server::pattern;

/// Schemas within schemas.
pub const MOST_LEVELS: usize = 64;

const TYPES: [&str; 7] = ["object", "array", "string", "integer", "number", "boolean", "null"];

pub fn verify(schema: Schema, path: Vec<Step>) -> Result<(), Broken> {
    Reader { dialect: schema.dialect, path }.schema(schema.document(), 0)
}

struct Reader {
    dialect: Dialect,
    path: Vec<Step>,
}

impl Reader {
    fn schema(&mut self, node: &Value, level: usize) -> Result<(), Broken> {
        let keywords = match node {
            Value::Object(keywords) => keywords,
            Value::Null | Value::Bool(_) if self.dialect == Dialect::JsonSchema => return Ok(()),
            _ => return Err(self.broken("a schema must be a map, with a type".to_owned())),
        };
        if level > MOST_LEVELS {
            return Err(self.broken(format!("the schema is nested more than {MOST_LEVELS} levels deep")));
        }
        for (name, value) in keywords.iter().filter(|(_, value)| !value.is_null()) {
            self.path.push(Step::Key(name.clone()));
            if let Some(wanted) = self.unmet_form(name, value) {
                return Err(self.broken(format!("{} must be {wanted}", Shortened(name, 48))));
            }
            self.parts(name, value, level + 1)?;
            self.path.pop();
        }
        Ok(())
    }

    fn parts(&mut self, keyword: &str, value: &Value, level: usize) -> Result<(), Broken> {
        let parts: Vec<(Step, &Value)> = match (keyword, value) {
            ("items" | "additionalProperties" | "not", Value::Object(_)) => return self.schema(value, level),
            ("properties" | "definitions" | "$defs", Value::Object(named)) => {
                named.iter().map(|(key, part)| (Step::Key(key.clone()), part)).collect()
            }
            ("allOf" | "anyOf" | "oneOf", Value::Array(listed)) => {
                listed.iter().enumerate().map(|(index, part)| (Step::Index(index), part)).collect()
            }
            // JSON Schema's patterns are JavaScript's, so there one that Go refuses is merely not checked.
            ("pattern", Value::String(source)) if self.dialect == Dialect::Crd => {
                return pattern::verify(source).map_err(|why| self.broken(format!("this pattern is invalid: {why}")));
            }
            _ => return Ok(()),
        };
        for (step, part) in parts {
            self.path.push(step);
            self.schema(part, level)?;
            self.path.pop();
        }
        Ok(())
    }

    /// What the keyword should hold, if it holds something else.
    fn unmet_form(&self, keyword: &str, value: &Value) -> Option<&'static str> {
        let is_lenient = self.dialect == Dialect::JsonSchema;
        let is_list_of = |fits: &dyn Fn(&Value) -> bool| value.as_array().is_some_and(|items| items.iter().all(fits));
        let is_type = |value: &Value| value.as_str().is_some_and(|name| TYPES.contains(&name));
        let (fits, wanted) = match keyword {
            "type" => (
                is_type(value) || (is_lenient && is_list_of(&is_type)),
                "object, array, string, integer, number or boolean",
            ),
            "properties" => (value.is_object(), "a map of schemas"),
            "items" | "not" => (value.is_object() || is_lenient, "a schema"),
            "additionalProperties" => (value.is_object() || value.is_boolean(), "a schema, true or false"),
            "allOf" | "anyOf" | "oneOf" | "enum" => (value.is_array(), "a list"),
            "required" | "x-kubernetes-list-map-keys" => (is_list_of(&Value::is_string), "a list of field names"),
            "pattern" | "format" => (value.is_string(), "text"),
            "minimum" | "maximum" | "multipleOf" => (value.is_number(), "a number"),
            "minLength" | "maxLength" | "minItems" | "maxItems" | "minProperties" | "maxProperties" => {
                (value.is_number(), "a number")
            }
            "nullable" | "x-kubernetes-preserve-unknown-fields" | "x-kubernetes-int-or-string" => {
                (value.is_boolean(), "true or false")
            }
            "x-kubernetes-validations" => {
                (is_list_of(&|it| it["rule"].is_string()), "a list of maps, each with a rule")
            }
            "$ref" => (is_lenient, "left out, since a CRD can't have references"),
            _ => return None,
        };
        (!fits).then_some(wanted)
    }

    fn broken(&self, message: String) -> Broken {
        Broken { path: self.path.clone(), message }
    }
}
