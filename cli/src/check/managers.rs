//! What a server-side apply makes of a stored object, by the sets of fields in its `managedFields`.

use serde_json::{Map, Value};

use crate::repository::kustomization::items;

/// kubectl takes over the fields of its own client-side applies.
const KUBECTL: &str = "kubectl";
const CLIENT_SIDE: &str = "kubectl-client-side-apply";

fn entries(stored: &Value) -> &[Value] {
    items(&stored["metadata"]["managedFields"])
}

fn is_an_apply(entry: &Value) -> bool {
    entry["operation"] == "Apply" && entry.get("subresource").is_none()
}

/// Operators apply too, so the file's manager is the one that has most in common with it.
pub fn likely_manager<'a>(stored: &'a Value, file: &Value) -> Option<&'a str> {
    let shared = |entry: &&Value| in_common(&entry["fieldsV1"], file);
    entries(stored).iter().filter(|entry| is_an_apply(entry)).max_by_key(shared).filter(|own| shared(own) > 0)?["manager"].as_str()
}

fn in_common(set: &Value, file: &Value) -> usize {
    let written = |member: &str| match member.strip_prefix("f:") {
        Some(key) => file.get(key),
        None => identity_in(member).and_then(|identity| items(file).iter().find(|item| is_item(&identity, item))),
    };
    let members = set.as_object().into_iter().flatten();
    members.filter_map(|(member, below)| Some(1 + in_common(below, written(member)?))).sum()
}

pub fn applied(stored: &Value, file: &Value, manager: &str) -> Value {
    let mut owners = Owners::default();
    for entry in entries(stored) {
        let is_own = (is_an_apply(entry) && entry["manager"] == manager)
            || (manager == KUBECTL && entry["manager"] == CLIENT_SIDE);
        if is_own { &mut owners.own } else { &mut owners.others }.push(&entry["fieldsV1"]);
    }
    owners.merged(stored, file)
}

/// The sets that hold one place: the applying manager's, and the rest.
#[derive(Default)]
struct Owners<'a> {
    own: Vec<&'a Value>,
    others: Vec<&'a Value>,
}

impl<'a> Owners<'a> {
    fn below(&self, member: &str) -> Self {
        let [own, others] =
            [&self.own, &self.others].map(|sets| sets.iter().filter_map(|set| set.get(member)).collect());
        Self { own, others }
    }

    fn members(&self) -> impl Iterator<Item = &'a String> {
        self.own.iter().chain(&self.others).filter_map(|set| set.as_object()).flat_map(Map::keys)
    }

    /// A map or list that is owned as a whole is replaced as one.
    fn is_atomic(&self) -> bool {
        self.members().next().is_none() && !(self.own.is_empty() && self.others.is_empty())
    }

    fn merged(&self, stored: &Value, file: &Value) -> Value {
        match (stored, file) {
            (Value::Object(stored), Value::Object(file)) if !self.is_atomic() || file.is_empty() => {
                let mut merged = file.clone();
                for (key, value) in stored {
                    let owners = self.below(&format!("f:{key}"));
                    let kept = file.get(key).map_or_else(|| owners.left(value), |new| Some(owners.merged(value, new)));
                    merged.extend(kept.map(|kept| (key.clone(), kept)));
                }
                merged.into()
            }
            (Value::Array(stored), Value::Array(file)) if self.members().next().is_some() => {
                let (mut merged, members) = (file.clone(), self.items());
                for item in stored {
                    let Some((member, identity)) = members.iter().find(|(_, identity)| is_item(identity, item)) else {
                        continue;
                    };
                    let owners = self.below(member);
                    match file.iter().position(|new| is_item(identity, new)) {
                        Some(index) => merged[index] = owners.merged(item, &file[index]),
                        None => merged.extend(owners.left(item).map(|left| with_identity(left, identity))),
                    }
                }
                merged.into()
            }
            _ => file.clone(),
        }
    }

    /// What stays of a stored value that the file lacks.
    fn left(&self, stored: &Value) -> Option<Value> {
        match stored {
            _ if self.own.is_empty() => Some(stored.clone()),
            _ if self.others.is_empty() => None,
            Value::Object(_) => Some(self.merged(stored, &Map::new().into())),
            Value::Array(_) if !self.is_atomic() => Some(self.merged(stored, &Value::Array(Vec::new()))),
            _ => Some(stored.clone()),
        }
    }

    fn items(&self) -> Vec<(&'a str, Value)> {
        self.members().filter_map(|member| Some((member.as_str(), identity_in(member)?))).collect()
    }
}

/// A keyed list's items go by `k:` and their keys, and a set's by `v:` and their value.
fn identity_in(member: &str) -> Option<Value> {
    serde_json::from_str(member.strip_prefix("k:").or(member.strip_prefix("v:"))?).ok()
}

/// A file may leave out a key that has a default, such as a port's protocol.
fn is_item(identity: &Value, item: &Value) -> bool {
    match identity.as_object() {
        Some(keys) => {
            keys.keys().any(|key| item.get(key).is_some())
                && keys.iter().all(|(key, value)| item.get(key).is_none_or(|own| own == value))
        }
        None => identity == item,
    }
}

fn with_identity(mut item: Value, identity: &Value) -> Value {
    if let (Some(fields), Some(keys)) = (item.as_object_mut(), identity.as_object()) {
        fields.extend(keys.clone());
    }
    item
}
