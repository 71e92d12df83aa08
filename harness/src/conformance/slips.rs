//! Slips of the hand that need no knowledge of the type: a lost key, a wrong JSON type, a typo.

use fastrand::Rng;
use serde_json::{Value, json};

/// Makes one slip somewhere inside the fragment. The root is never emptied, as that means absent.
pub fn slip(fragment: &mut Value, rng: &mut Rng) {
    let mut pointers = Vec::new();
    list_containers(fragment, "", &mut pointers);
    let parent = (rng.choice(pointers)).and_then(|pointer| fragment.pointer_mut(&pointer));
    match parent {
        Some(Value::Array(items)) => {
            let index = rng.usize(..items.len());
            match rng.u8(..3) {
                0 => items.push(items[index].clone()),
                _ => items[index] = altered(&items[index], rng),
            }
        }
        Some(Value::Object(map)) => {
            let key = rng.choice(map.keys()).cloned().unwrap_or_default();
            let value = map.remove(&key).unwrap_or_default();
            match rng.u8(..12) {
                0..=2 => {}
                3 => map.extend([(misspelt(&key, rng), value)]),
                4 => map.extend([(key, value), ("fromTheFuture".into(), json!("yes"))]),
                _ => map.extend([(key, altered(&value, rng))]),
            }
        }
        _ => *fragment = retyped(fragment, rng),
    }
}

/// The JSON pointer of each list and map with content, once for each thing in it.
fn list_containers(value: &Value, pointer: &str, pointers: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        Value::Object(map) => {
            (map.keys().map(|key| key.replace('~', "~0").replace('/', "~1"))).zip(map.values()).collect()
        }
        _ => Vec::new(),
    };
    for (step, child) in children {
        pointers.push(pointer.to_owned());
        list_containers(child, &format!("{pointer}/{step}"), pointers);
    }
}

fn misspelt(key: &str, rng: &mut Rng) -> String {
    match rng.u8(..3) {
        0 => key.to_lowercase(),
        1 => format!("{key}s"),
        _ => key.chars().take(key.len().saturating_sub(1)).collect(),
    }
}

fn altered(value: &Value, rng: &mut Rng) -> Value {
    match (rng.u8(..6), value) {
        (0, _) => Value::Null,
        (1, Value::String(_)) => json!(""),
        (1, Value::Number(_)) => json!(0),
        (1 | 2, Value::Array(_)) => json!([]),
        (1 | 2, Value::Object(_)) => json!({}),
        (1 | 2, Value::Bool(flag)) => json!(!flag),
        (2, Value::String(text)) if rng.bool() => json!(text.to_uppercase()),
        (2, Value::String(text)) => json!(format!("{text} ")),
        (2, Value::Number(_)) => json!(rng.choice([-1, 1 << 31, i64::MAX])),
        _ => retyped(value, rng),
    }
}

pub fn retyped(value: &Value, rng: &mut Rng) -> Value {
    let choices = match value {
        Value::String(_) => vec![json!(5), json!(true), json!([value]), json!({"name": value})],
        Value::Number(_) => vec![json!(value.to_string()), json!(1.5), json!(true)],
        Value::Bool(_) => vec![json!(value.to_string()), json!(1)],
        Value::Array(items) => items.iter().take(1).cloned().chain([json!("text")]).collect(),
        Value::Object(_) | Value::Null => vec![json!([value]), json!("text")],
    };
    rng.choice(choices).unwrap_or_default()
}
