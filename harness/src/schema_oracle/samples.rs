//! Values to write into a field.

use cr_preflight_schema::Schema;
use fastrand::Rng;
use serde_json::{Map, Value, json};

/// Each is right for some format, pattern or rule, or just misses it.
const TEXTS: [&str; 44] = [
    "",
    "a",
    "db-1",
    "Name",
    "a b",
    "a_b",
    "a.b",
    "*",
    "*.example.com",
    "example.com",
    "é٤",
    "true",
    "3",
    "-1",
    "1.5",
    "50%",
    "500m",
    "1Gi",
    "1GB",
    "30s",
    "1h30m",
    "5 min",
    "1d",
    "0",
    "/path",
    "/a//b",
    "http://example.com",
    "https://example.com:443/a?b=c",
    "http://a b",
    "s3://",
    "a@example.com",
    "192.0.2.1",
    "192.0.2.300",
    "010.0.0.1",
    "192.0.2.0/24",
    "2001:db8::1",
    "00:00:5e:00:53:01",
    "2026-01-31",
    "2026-02-30",
    "2026-01-31T12:00:00Z",
    "2026-01-31 12:00",
    "YQ==",
    "123e4567-e89b-42d3-a456-426614174000",
    "0 3 * * *",
];

pub fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    rng.choice(items)
}

pub fn text(rng: &mut Rng) -> Value {
    TEXTS[rng.usize(..TEXTS.len())].into()
}

/// At or beside a bound of the schema's, or of a machine's.
pub fn number(schema: Schema, rng: &mut Rng) -> Value {
    let bounds = ["minimum", "maximum"].into_iter().filter_map(|keyword| schema.keyword(keyword).as_i64());
    let mut numbers =
        vec![json!(-1), json!(0), json!(1), json!(2), json!(7), json!(0.5), json!(65536), json!(1i64 << 32)];
    numbers.extend(bounds.flat_map(|bound| [bound.saturating_sub(1), bound, bound.saturating_add(1)]).map(Value::from));
    numbers.swap_remove(rng.usize(..numbers.len()))
}

pub fn any(rng: &mut Rng) -> Value {
    let mut values =
        vec![json!(true), json!(3), json!(1.5), text(rng), json!([]), json!({}), json!(["a"]), json!({"a": "b"})];
    values.swap_remove(rng.usize(..values.len()))
}

/// A value of the schema's type with its required fields, so that it often gets as far as the rules.
pub fn fitting(schema: Schema, depth: usize, rng: &mut Rng) -> Value {
    if let Some(choice) = schema.keyword("enum").as_array().and_then(|choices| pick(choices, rng)) {
        return choice.clone();
    }
    match schema.keyword("type").as_str() {
        Some("boolean") => rng.bool().into(),
        Some("integer" | "number") => number(schema, rng),
        Some("string") if depth > 0 && rng.usize(..4) > 0 => "name".into(),
        Some("string") => text(rng),
        Some("array") => (0..rng.usize(1..3)).map(|_| fitting(schema.items(), depth + 1, rng)).collect(),
        Some("object") if schema.values().exists() => json!({"key": fitting(schema.values(), depth + 1, rng)}),
        Some("object") => {
            let required = schema.keyword("required").as_array();
            let mut fields = Map::new();
            for (key, field) in schema.fields() {
                if required.is_some_and(|keys| keys.contains(&key.into())) || (depth < 2 && rng.usize(..5) == 0) {
                    fields.insert(key.to_owned(), fitting(field, depth + 1, rng));
                }
            }
            fields.into()
        }
        _ => any(rng),
    }
}
