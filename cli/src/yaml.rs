//! Writes YAML for people to read and edit.

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_saphyr::{FlowMap, FlowSeq};

use crate::output::escape::printable;

/// Keys that say what a map is, and so come before the rest.
const LEADING: [&str; 10] =
    ["apiVersion", "apiGroups", "group", "kind", "name", "metadata", "plural", "versions", "path", "type"];
/// The longest list or site that stays on one line.
const MAX_FLOW_BYTES: usize = 100;

pub fn to_string(value: &Value) -> String {
    // JSON is YAML too, and is always to be had.
    serde_saphyr::to_string(&Tidy(value)).unwrap_or_else(|_| format!("{value:#}\n"))
}

/// Each line as a comment.
pub fn comment<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().map(|line| format!("# {}", printable(line)).trim_end().to_owned() + "\n").collect()
}

struct Tidy<'a>(&'a Value);
struct Fields<'a>(&'a serde_json::Map<String, Value>);

impl Serialize for Tidy<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_short = || self.0.to_string().len() <= MAX_FLOW_BYTES;
        match self.0 {
            Value::Array(items) if items.iter().all(Value::is_string) && is_short() => {
                FlowSeq(items).serialize(serializer)
            }
            Value::Array(items) => serializer.collect_seq(items.iter().map(Tidy)),
            Value::Object(fields) if fields.contains_key("path") && fields.contains_key("type") => {
                FlowMap(Fields(fields)).serialize(serializer)
            }
            Value::Object(fields) => Fields(fields).serialize(serializer),
            scalar => scalar.serialize(serializer),
        }
    }
}

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields: Vec<_> = self.0.iter().map(|(key, value)| (key, Tidy(value))).collect();
        fields.sort_by_key(|(key, _)| LEADING.iter().position(|leading| leading == key).unwrap_or(LEADING.len()));
        serializer.collect_map(fields)
    }
}
