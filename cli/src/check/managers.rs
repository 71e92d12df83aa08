//! Reads from `managedFields` what a server-side apply would remove.

use serde_json::{Map, Value};

use crate::repository::kustomization::items;

/// The fields that the file's earlier apply set and nobody shares, in the form of a last-applied annotation.
/// `None` if the stored object was not applied on the server's side.
pub fn last_applied(stored: &Value, file: &Value) -> Option<Value> {
    let entries: Vec<&Value> =
        items(&stored["metadata"]["managedFields"]).iter().filter(|it| it.get("subresource").is_none()).collect();
    // Operators apply too, so the file's manager is the one that has most in common with it.
    let appliers = entries.iter().filter(|entry| entry["operation"] == "Apply");
    let own = appliers
        .max_by_key(|entry| in_common(&entry["fieldsV1"], file))
        .filter(|own| in_common(&own["fieldsV1"], file) > 0)?;
    let others: Vec<&Value> = entries.iter().filter(|entry| *entry != own).map(|entry| &entry["fieldsV1"]).collect();
    Some(unshared(&own["fieldsV1"], &others))
}

fn fields(set: &Value) -> impl Iterator<Item = (&str, &Value)> {
    set.as_object().into_iter().flatten().filter_map(|(key, below)| Some((key.strip_prefix("f:")?, below)))
}

fn in_common(set: &Value, file: &Value) -> usize {
    fields(set).filter_map(|(key, below)| Some(1 + in_common(below, file.get(key)?))).sum()
}

/// A map that others have a part in is marked, since only the manager's own keys go from it.
fn unshared(set: &Value, others: &[&Value]) -> Value {
    let mut owned = Map::new();
    for (key, below) in fields(set) {
        let shared: Vec<&Value> = others.iter().filter_map(|other| other.get(format!("f:{key}"))).collect();
        if shared.is_empty() || fields(below).next().is_some() {
            owned.insert(key.to_owned(), unshared(below, &shared));
        }
    }
    if !others.is_empty() {
        owned.insert(SHARED.to_owned(), true.into());
    }
    owned.into()
}

/// No object has such a key.
pub const SHARED: &str = "\0shared";
