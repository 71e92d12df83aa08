//! How values and types are named in a finding.

use cr_preflight_tree::Step;
use cr_preflight_tree::text::{Alternatives, Quoted, Shortened};
use serde_json::{Value, json};

use crate::schema::Schema;
use crate::server::fault::{Fault, Repair, Standing};
use crate::server::formats;

/// Whether the value may be a secret, and so is never repeated.
pub fn is_private(path: &[Step]) -> bool {
    let keys =
        || path.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.to_lowercase()) } else { None });
    let is_free_form =
        |key: String| ["annotations", "env", "envs", "envvars", "environment"].iter().any(|word| key.ends_with(word));
    let is_secret = |key: String| ["password", "token", "secret"].iter().any(|word| key.ends_with(word));
    keys().any(is_free_form) || keys().next_back().is_some_and(is_secret)
}

pub fn shown(path: &[Step], value: &Value) -> String {
    match value {
        Value::Object(_) => "this map".to_owned(),
        Value::Array(_) => "this list".to_owned(),
        _ if is_private(path) => "this value".to_owned(),
        Value::String(text) => Quoted(text).to_string(),
        scalar => scalar.to_string(),
    }
}

/// A value of the schema's, as one would type it.
pub fn typed(value: &Value) -> String {
    value.as_str().filter(|text| !text.is_empty()).map_or_else(|| value.to_string(), str::to_owned)
}

/// What the schema takes, as "a whole number or text".
pub fn wanted(schema: Schema) -> String {
    if schema.is_enum() {
        return allowed(schema.list("enum"));
    }
    let noun = |name| match name {
        "object" => "a map",
        "array" => "a list",
        "string" => "text",
        "integer" => "a whole number",
        "number" => "a number",
        "boolean" => "true or false",
        _ => "null",
    };
    let nouns: Vec<_> = schema.types().into_iter().map(noun).collect();
    if nouns.is_empty() { "a value".to_owned() } else { Alternatives(&nouns).to_string() }
}

pub fn allowed(values: &[Value]) -> String {
    const MOST: usize = 20;
    let words: Vec<String> = values.iter().take(MOST).map(|value| Shortened(&typed(value), 64).to_string()).collect();
    match words.split_last() {
        _ if values.len() > MOST => format!("{} or one of {} more", words.join(", "), values.len() - MOST),
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

pub fn wrong_type(path: &[Step], value: &Value, schema: Schema) -> Fault {
    let wanted = wanted(schema);
    let problem = match value {
        Value::Null => "is empty".to_owned(),
        Value::Object(_) => "is a map".to_owned(),
        Value::Array(_) => "is a list".to_owned(),
        Value::Bool(_) => format!("{} is a boolean", shown(path, value)),
        Value::Number(number) if number.is_f64() => format!("{} is a number with a fraction", shown(path, value)),
        Value::Number(_) => format!("{} is a number", shown(path, value)),
        Value::String(_) => format!("{} is text", shown(path, value)),
    };
    let problem = format!("{problem}, but the schema takes {wanted}");
    let mut fault = match conversion(value, schema) {
        // YAML reads 1.10 as 1.1 and `on` as true, so only the file has the text.
        _ if (value.is_number() || value.is_boolean()) && schema.takes_type_of(&json!("")) => {
            let is_safe = !schema.is_enum() && schema.keyword("pattern").is_null() && !schema.is_int_or_string();
            Fault::violation(path, problem, "put it in quotes").with(Repair::Quote, is_safe)
        }
        Some((fix, _, _)) if is_private(path) || value.is_object() => Fault::violation(path, problem, fix),
        Some((fix, new, is_safe)) => Fault::violation(path, problem, fix).with(Repair::Set(new), is_safe),
        None if value.is_null() => {
            Fault::violation(path, problem, "fill it in or remove it").with(Repair::Remove, false)
        }
        None => Fault::violation(path, problem, format!("write {wanted}{}", some_fields(schema))),
    };
    // Where there is a format, the API server doesn't tell text from a list.
    let has_format = schema.keyword("format").as_str().and_then(formats::named).is_some();
    if has_format && schema.is("string") && value.as_array().is_some_and(|items| !items.iter().any(Value::is_object)) {
        fault.standing = Standing::Doubtful;
    }
    fault
}

fn some_fields(schema: Schema) -> String {
    let names: Vec<&str> = if schema.is("array") { schema.items() } else { schema }.names().collect();
    match &names[..] {
        [] => String::new(),
        names if schema.is("array") => format!(" of maps with {}", Alternatives(names)),
        names => format!(" with {}", Alternatives(names)),
    }
}

/// The same value in the schema's type: how to write it, what it becomes, and whether that is surely what was meant.
fn conversion(value: &Value, schema: Schema) -> Option<(&'static str, Value, bool)> {
    match value {
        Value::Null => None,
        _ if schema.is("array") && schema.items().takes_type_of(value) => {
            Some(("make it an item of a list, with a dash before it", json!([value]), false))
        }
        Value::String(text) => {
            let bare: Value = text.to_lowercase().parse().ok()?;
            let fits = (bare.is_number() || bare.is_boolean()) && schema.takes_type_of(&bare);
            fits.then_some(("remove the quotes", bare, true))
        }
        Value::Array(items) => match &items[..] {
            [only] if !only.is_object() && schema.takes_type_of(only) => {
                Some(("write the one item alone", only.clone(), false))
            }
            _ => None,
        },
        _ => None,
    }
}
