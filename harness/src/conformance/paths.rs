//! Paths as the API server and the policy write them, and when two are about the same fault.

use serde_json::{Value, json};

pub type Path = Vec<Step>;

#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    Key(String),
    Index(usize),
}

/// The steps of a JSON pointer.
pub fn steps(pointer: &str) -> Path {
    pointer.split('/').skip(1).map(|step| step.parse().map_or_else(|_| Step::Key(step.into()), Step::Index)).collect()
}

pub fn parts(value: &Value) -> Vec<(Step, &Value)> {
    match value {
        Value::Array(items) => (0..).map(Step::Index).zip(items).collect(),
        Value::Object(map) => map.iter().map(|(key, value)| (Step::Key(key.clone()), value)).collect(),
        _ => Vec::new(),
    }
}

/// An object that holds nothing but this value at this path. Each list has one item.
pub fn alone(path: &[Step], value: &Value) -> Value {
    path.iter().rev().fold(value.clone(), |inner, step| match step {
        Step::Key(key) => json!({key: inner}),
        Step::Index(_) => json!([inner]),
    })
}

/// The places in `value` that a written path can mean. It ends at the first key that is not there.
/// The server leaves out some indexes; then it means each item that has the next key.
pub fn resolve(written: &str, value: &Value) -> Vec<Path> {
    let written = written.strip_prefix('.').unwrap_or(written);
    let (word, rest) = match written.strip_prefix('[') {
        Some(bracketed) => bracketed.split_once(']').unwrap_or((bracketed, "")),
        None => written.split_at(written.find(['.', '[']).unwrap_or(written.len())),
    };
    let below = |step: Step, rest: &str, inner: &Value| -> Vec<Path> {
        resolve(rest, inner).into_iter().map(|path| [vec![step.clone()], path].concat()).collect()
    };
    match (value, word.parse::<usize>()) {
        _ if written.is_empty() => vec![Path::new()],
        // The server gives the position in a list of keys without the list's name.
        (Value::Object(map), Ok(_)) if !map.contains_key(word) => vec![Path::new()],
        (Value::Array(_), Ok(index)) => below(Step::Index(index), rest, &value[index]),
        (Value::Array(items), Err(_)) if !items.is_empty() => {
            let some_have_it = items.iter().any(|item| item.get(word).is_some());
            let meant = items.iter().enumerate().filter(|(_, item)| !some_have_it || item.get(word).is_some());
            meant.flat_map(|(index, item)| below(Step::Index(index), written, item)).collect()
        }
        (Value::Object(map), _) if let Some(inner) = map.get(word) => below(Step::Key(word.into()), rest, inner),
        (Value::Object(_) | Value::Null, _) => vec![vec![Step::Key(word.into())]],
        _ => vec![Path::new()],
    }
}

/// At the blamed field, inside it, at what holds it, or at another key of its map: a rule that ties two
/// fields can be blamed on either.
pub fn is_near(found: &[Step], blamed: &[Step]) -> bool {
    match (found.split_last(), blamed.split_last()) {
        _ if found.starts_with(blamed) => true,
        (Some((Step::Key(_), map)), Some((Step::Key(_), holder))) if map == holder => true,
        (_, Some((_, holder))) => found == holder,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_path_is_followed_as_far_as_the_object_goes() {
        let object = json!({"mounts": [{"name": "a"}, {"subPath": "b"}], "limits": {"a.b/c": 1}});
        assert_eq!(resolve("mounts[0].name", &object), [steps("/mounts/0/name")]);
        assert_eq!(resolve("mounts.subPath", &object), [steps("/mounts/1/subPath")]);
        assert_eq!(resolve("mounts.path", &object), [steps("/mounts/0/path"), steps("/mounts/1/path")]);
        assert_eq!(resolve("dns.servers[0]", &object), [steps("/dns")]);
        assert_eq!(resolve("limits[a.b/c]", &object), [[Step::Key("limits".into()), Step::Key("a.b/c".into())]]);
    }

    #[test]
    fn another_item_or_branch_is_not_near() {
        let is_near = |found| is_near(&steps(found), &steps("/env/1/valueFrom"));
        assert!(["/env/1/valueFrom", "/env/1/valueFrom/fieldRef", "/env/1", "/env/1/value"].into_iter().all(is_near));
        assert!(!["/env/0/valueFrom", "/env", "/env/1/other/name", "/ports/1", ""].into_iter().any(is_near));
    }
}
