//! The mistakes that people make in YAML, each at a field that is picked at random.

use cr_preflight_schema::Schema;
use fastrand::Rng;
use serde_json::{Value, json};

use super::samples::{self, pick};

pub struct Slip {
    pub name: &'static str,
    pub pointer: String,
    /// The key or the pointer that an edit must give the field back.
    pub undo: Option<String>,
}

#[derive(Clone)]
struct Field<'a> {
    pointer: String,
    schema: Schema<'a>,
    value: Value,
}

/// Changes the object and says what undoes that, or gives `None` if the field is not one for this slip.
type Maker = fn(&mut Value, &Field, &mut Rng) -> Option<Option<String>>;

const MAKERS: [(&str, Maker); 16] = [
    ("misspelt key", misspell),
    ("indented too little", move_out),
    ("indented too much", move_in),
    ("block not indented", spill),
    ("field left out", |object, field, _| take(object, &field.pointer).map(|_| None)),
    ("null", |object, field, _| set(object, field, Value::Null)),
    ("another type", |object, field, rng| set(object, field, samples::any(rng))),
    ("quotes", |object, field, _| match &field.value {
        Value::Number(_) | Value::Bool(_) => set(object, field, field.value.to_string().into()),
        other => set(object, field, other.as_str()?.parse().ok()?),
    }),
    ("dash", |object, field, _| match &field.value {
        Value::Array(items) => set(object, field, items.first()?.clone()),
        other => set(object, field, json!([other])),
    }),
    ("mistyped text", |object, field, rng| set(object, field, mistyped(field.value.as_str()?, rng).into())),
    ("another value", |object, field, rng| match field.value {
        Value::Object(_) | Value::Array(_) => None,
        _ => set(object, field, samples::fitting(field.schema, 0, rng)),
    }),
    ("another number", |object, field, rng| {
        field.value.as_number().and_then(|_| set(object, field, samples::number(field.schema, rng)))
    }),
    ("list changed", change_list),
    ("field added", add_field),
    ("field added", add_field),
    ("metadata", spoil_metadata),
];

/// An update keeps its name and version, which say what it updates.
pub fn make(object: &mut Value, schema: Schema, is_update: bool, rng: &mut Rng) -> Slip {
    let mut fields = Vec::new();
    collect(object, schema, String::new(), &mut fields);
    loop {
        let (name, maker) = MAKERS[rng.usize(..MAKERS.len())];
        if name == "metadata" && is_update {
            continue;
        }
        for _ in 0..20 {
            let field = &fields[rng.usize(..fields.len())];
            let mut changed = object.clone();
            if let Some(undo) = maker(&mut changed, field, rng).filter(|_| changed != *object) {
                *object = changed;
                return Slip { name, pointer: field.pointer.clone(), undo };
            }
        }
        // An object with nothing but its name has no field to spoil.
        if fields.len() == 1 && rng.usize(..8) == 0 {
            object["extra"] = true.into();
            return Slip { name: "field added", pointer: "/extra".to_owned(), undo: None };
        }
    }
}

fn collect<'a>(value: &Value, schema: Schema<'a>, pointer: String, fields: &mut Vec<Field<'a>>) {
    for (key, child) in value.as_object().into_iter().flatten() {
        if !pointer.is_empty() || !matches!(key.as_str(), "apiVersion" | "kind" | "metadata") {
            collect(child, schema.child(key), below(&pointer, key), fields);
        }
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        collect(item, schema.items(), format!("{pointer}/{index}"), fields);
    }
    fields.push(Field { pointer, schema, value: value.clone() });
}

fn below(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

fn parent_and_key(pointer: &str) -> Option<(&str, String)> {
    pointer.rsplit_once('/').map(|(parent, key)| (parent, key.replace("~1", "/").replace("~0", "~")))
}

fn set(object: &mut Value, field: &Field, value: Value) -> Option<Option<String>> {
    *object.pointer_mut(&field.pointer).filter(|_| !field.pointer.is_empty())? = value;
    Some(None)
}

fn take(object: &mut Value, pointer: &str) -> Option<Value> {
    let (parent, key) = parent_and_key(pointer)?;
    object.pointer_mut(parent)?.as_object_mut()?.remove(&key)
}

/// Only where the key is free. To kubectl an object with `items` is a list.
fn insert(object: &mut Value, map: &str, key: &str, value: Value) -> Option<()> {
    let fields = object.pointer_mut(map)?.as_object_mut().filter(|_| !(map.is_empty() && key == "items"))?;
    fields.insert(key.to_owned(), value).is_none().then_some(())
}

fn mistyped(text: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let at = rng.usize(..letters.len().max(1));
    match rng.usize(..7) {
        0 if !letters.is_empty() => drop(letters.remove(at)),
        1 if at + 1 < letters.len() => letters.swap(at, at + 1),
        2 => letters.insert(at, rng.lowercase()),
        3 => return text.to_lowercase(),
        4 if !letters.is_empty() => letters[0] = letters[0].to_ascii_uppercase(),
        5 => letters.insert(at, ['_', '-', ' '][rng.usize(..3)]),
        _ => return text.strip_suffix('s').map_or_else(|| format!("{text}s"), str::to_owned),
    }
    letters.into_iter().collect()
}

fn misspell(object: &mut Value, field: &Field, rng: &mut Rng) -> Option<Option<String>> {
    let (parent, key) = parent_and_key(&field.pointer)?;
    let value = take(object, &field.pointer)?;
    insert(object, parent, &mistyped(&key, rng), value).map(|()| Some(key))
}

fn move_out(object: &mut Value, field: &Field, _: &mut Rng) -> Option<Option<String>> {
    let (parent, key) = parent_and_key(&field.pointer)?;
    let value = take(object, &field.pointer)?;
    let mut outer = parent_and_key(parent)?.0;
    while object.pointer(outer)?.is_array() {
        outer = parent_and_key(outer)?.0;
    }
    insert(object, outer, &key, value).map(|()| Some(field.pointer.clone()))
}

fn move_in(object: &mut Value, field: &Field, rng: &mut Rng) -> Option<Option<String>> {
    let (parent, key) = parent_and_key(&field.pointer).filter(|(parent, _)| !parent.is_empty())?;
    let value = take(object, &field.pointer)?;
    let siblings: Vec<_> = object.pointer(parent)?.as_object()?.iter().filter(|(_, it)| it.is_object()).collect();
    let sibling = below(parent, pick(&siblings, rng)?.0);
    insert(object, &sibling, &key, value).map(|()| Some(field.pointer.clone()))
}

fn spill(object: &mut Value, field: &Field, _: &mut Rng) -> Option<Option<String>> {
    let (parent, _) = parent_and_key(&field.pointer)?;
    set(object, field, Value::Null)?;
    field
        .value
        .as_object()?
        .iter()
        .try_for_each(|(key, value)| insert(object, parent, key, value.clone()))
        .map(|()| None)
}

fn change_list(object: &mut Value, field: &Field, rng: &mut Rng) -> Option<Option<String>> {
    let mut items = field.value.as_array()?.clone();
    match rng.usize(..4) {
        0 => items.clear(),
        1 => items.reverse(),
        2 => items.push(samples::fitting(field.schema.items(), 1, rng)),
        _ => items.push(pick(&items, rng)?.clone()),
    }
    set(object, field, items.into())
}

fn add_field(object: &mut Value, field: &Field, rng: &mut Rng) -> Option<Option<String>> {
    let declared: Vec<_> = field.schema.fields().collect();
    let (key, schema) = *pick(&declared, rng)?;
    insert(object, &field.pointer, key, samples::fitting(schema, 0, rng)).map(|()| None)
}

fn spoil_metadata(object: &mut Value, _: &Field, rng: &mut Rng) -> Option<Option<String>> {
    let text = samples::text(rng);
    let (key, value) = match rng.usize(..11) {
        0 => {
            object["apiVersion"] = format!("{}9", object["apiVersion"].as_str()?).into();
            return Some(None);
        }
        1 => ("generateName", take(object, "/metadata/name").map(|_| text)?),
        2 => ("name", "n".repeat(rng.usize(40..300)).into()),
        3 => ("labels", json!({text.as_str()?: "a"})),
        4 => ("labels", json!({"app": text})),
        5 => ("annotations", json!({text.as_str()?: "a"})),
        6 => ("finalizers", json!([text])),
        7 => (["label", "annotation", "nameSpace", "spec"][rng.usize(..4)], json!({"a": "b"})),
        8 => (["labels", "finalizers", "ownerReferences"][rng.usize(..3)], samples::any(rng)),
        _ => ("name", text),
    };
    object["metadata"].as_object_mut()?.insert(key.to_owned(), value);
    Some(None)
}
