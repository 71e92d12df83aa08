//! Pairs a checked object with the stored one that it would update.

use std::borrow::Cow;
use std::collections::HashMap;

use cr_preflight_policy::Verdict;
use serde_json::Value;

use super::cluster::ByNamespace;
use super::managers;
use crate::input::{BadInput, Resource};

pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// How the files will be applied.
#[derive(Clone, Copy)]
pub enum Apply<'a> {
    /// As the stored object shows that it was.
    AsBefore,
    ClientSide,
    /// By this manager.
    ServerSide(&'a str),
}

/// The objects of `--old`, by group, kind and name, and then by namespace.
pub struct Stored<'a>(HashMap<(&'a str, &'a str, &'a str), ByNamespace<'a>>);

impl<'a> Stored<'a> {
    pub fn new(resources: &'a [Resource]) -> Self {
        let mut by_name: HashMap<_, ByNamespace> = HashMap::new();
        for resource in resources {
            if let Some(name) = resource.name() {
                by_name.entry((resource.group(), resource.kind(), name)).or_default().add(resource);
            }
        }
        Self(by_name)
    }

    /// A guess could deny a sound update, so what is ambiguous is an error.
    pub fn find(&self, new: &'a Resource) -> Result<Option<&'a Resource>, BadInput> {
        let named = new.name().and_then(|name| self.0.get(&(new.group(), new.kind(), name)));
        let mut found = named.into_iter().flat_map(|named| named.that_may_be_in(new.namespace()));
        let Some(old) = found.next() else { return Ok(None) };
        if let Some(other) = found.find(|other| other.object != old.object) {
            let (first, second) = (old.place_of(&[]), other.place_of(&[]));
            let message = format!("--old holds {new} both at {first} and at {second}; give --namespace, or remove one");
            return Err(new.bad(&["metadata", "name"], message));
        }
        if old.version() != new.version() {
            let (stored, wanted) = (old.api_version(), format!("{}.{}.{}", new.kind(), new.version(), new.group()));
            let message = format!(
                "--old holds {new} as {stored}, which only the API server can convert; dump it with: kubectl get {wanted} -o yaml"
            );
            return Err(new.bad(&["apiVersion"], message));
        }
        Ok(Some(old))
    }
}

/// What admission would be given after `kubectl apply`.
///
/// An object from a cluster holds what the API server and the operator filled in. An apply keeps that, so a file
/// that lacks such a field does not remove it. Between two files, or two dumps, the new one replaces the old.
pub fn as_applied<'a>(new: &'a Resource, old: &Value, apply: Apply) -> Cow<'a, Value> {
    if old["metadata"]["uid"].as_str().is_none_or(str::is_empty) || new.metadata("uid").is_some() {
        return Cow::Borrowed(&new.object);
    }
    let last_applied = old["metadata"]["annotations"][LAST_APPLIED].as_str();
    let last_applied = last_applied.and_then(|json| serde_json::from_str(json).ok());
    let manager = match apply {
        Apply::AsBefore if last_applied.is_none() => managers::likely_manager(old, &new.object),
        Apply::ServerSide(manager) => Some(manager),
        Apply::AsBefore | Apply::ClientSide => None,
    };
    let mut applied =
        manager.map_or_else(|| new.object.clone(), |manager| managers::applied(old, &new.object, manager));
    if manager.is_none() {
        keep_unmanaged(&mut applied, old, &last_applied.unwrap_or_default());
    }
    // It shows which amounts are in the file, and so are no earlier defaults of ours. kubectl has room for 256 KiB.
    let file = new.object.to_string();
    if let Some(metadata) = applied["metadata"].as_object_mut().filter(|_| file.len() <= 256 << 10) {
        let annotations = metadata.entry("annotations").or_insert_with(|| Value::Object(Default::default()));
        annotations.as_object_mut().map(|annotations| annotations.insert(LAST_APPLIED.into(), file.into()));
    }
    Cow::Owned(applied)
}

fn keep_unmanaged(new: &mut Value, stored: &Value, last_applied: &Value) {
    let (Some(new), Some(stored)) = (new.as_object_mut(), stored.as_object()) else { return };
    for (key, value) in stored {
        match new.get_mut(key) {
            Some(written) => keep_unmanaged(written, value, &last_applied[key]),
            None if last_applied.get(key).is_none() => drop(new.insert(key.clone(), value.clone())),
            None => {}
        }
    }
}

/// It comes from a cluster, but does not show which fields an apply would remove.
pub fn hides_its_authors(old: &Value) -> bool {
    let metadata = &old["metadata"];
    metadata["uid"].is_string()
        && metadata["managedFields"].is_null()
        && metadata["annotations"][LAST_APPLIED].is_null()
}

/// So that an update replaces all of it.
pub fn as_a_file(old: &Resource) -> Resource {
    let mut file = old.clone();
    file.object["metadata"]["uid"].take();
    file
}

/// A denial that comes only from keeping the fields that the file lacks is not certain.
pub fn doubt_unshared_denials(verdict: &mut Verdict, replaced: &Verdict) {
    let unshared = verdict
        .denials
        .extract_if(.., |it| !replaced.denials.iter().any(|other| (other.rule, &other.path) == (it.rule, &it.path)));
    for mut finding in unshared {
        finding.problem += " (unless the apply removes a stored field; dump --old with --show-managed-fields)";
        finding.edit.iter_mut().for_each(|edit| edit.is_safe = false);
        verdict.warnings.push(finding);
    }
}
