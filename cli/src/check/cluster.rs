//! Answers the engine's look-ups from a dump and from the checked files.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use cr_preflight_policy::{Answer, Cluster, LookupKind, Query};
use serde_json::{Value, json};

use super::policies::Policies;
use crate::input::{Resource, group_and_version};

pub struct Files<'a> {
    shelves: Vec<Shelf<'a>>,
}

/// What is known of one kind.
struct Shelf<'a> {
    kind: LookupKind,
    /// The dump holds this kind, so what is not here does not exist.
    complete: bool,
    /// Written once, since every object may ask for it.
    list: Vec<u8>,
    by_name: HashMap<&'a str, Vec<&'a Resource>>,
}

impl<'a> Files<'a> {
    pub fn new(dump: &'a [Resource], checked: &'a [Resource], policies: &Policies) -> Self {
        let shelves = LookupKind::ALL.iter().filter_map(|&kind| Shelf::new(kind, dump, checked, policies));
        Self { shelves: shelves.collect() }
    }

    /// The kinds that it can answer for, and whether it knows all their objects.
    pub fn kinds(&self) -> impl Iterator<Item = (LookupKind, bool)> {
        self.shelves.iter().map(|shelf| (shelf.kind, shelf.complete))
    }
}

impl<'a> Shelf<'a> {
    fn new(kind: LookupKind, dump: &'a [Resource], checked: &'a [Resource], policies: &Policies) -> Option<Self> {
        let of_kind = |all: &'a [Resource]| all.iter().filter(move |resource| is_kind(resource, kind));
        let mut resources: Vec<&Resource> = of_kind(checked).collect();
        let replaced: HashSet<_> = resources.iter().map(|resource| (resource.namespace(), resource.name())).collect();
        let complete = of_kind(dump).next().is_some();
        resources.extend(of_kind(dump).filter(|dumped| {
            !replaced.contains(&(dumped.namespace(), dumped.name())) && !replaced.contains(&(None, dumped.name()))
        }));
        if resources.is_empty() {
            return None;
        }
        let is_wanted = |resource: &&&Resource| {
            kind.is_listed() && (kind != LookupKind::Deployment || policies.is_operator(&resource.object))
        };
        let items: Vec<Value> =
            resources.iter().filter(is_wanted).map(|resource| as_listed(&resource.object, kind)).collect();
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for resource in resources {
            by_name.entry(resource.name().unwrap_or_default()).or_default().push(resource);
        }
        Some(Self { kind, complete, list: json!({ "items": items }).to_string().into_bytes(), by_name })
    }

    fn get(&self, name: &str, namespace: Option<&str>) -> Answer<'_> {
        let mut found = self.by_name.get(name).into_iter().flatten().filter(|resource| resource.may_be_in(namespace));
        match found.next() {
            // Overlays for several clusters may each define it.
            Some(first) if found.any(|other| other.object != first.object) => Answer::Unknown,
            Some(only) => self.answer(only.object.to_string().into_bytes().into()),
            None if self.complete => Answer::Absent,
            None => Answer::Unknown,
        }
    }

    fn answer<'b>(&self, json: Cow<'b, [u8]>) -> Answer<'b> {
        if self.complete { Answer::Complete(json) } else { Answer::Partial(json) }
    }
}

impl Cluster for Files<'_> {
    fn ask(&self, query: &Query) -> Answer<'_> {
        match (self.shelves.iter().find(|shelf| shelf.kind == query.kind), query.name) {
            (None, _) => Answer::Unknown,
            (Some(shelf), Some(name)) => shelf.get(name, query.namespace),
            (Some(shelf), None) => shelf.answer(Cow::Borrowed(&shelf.list)),
        }
    }
}

fn is_kind(resource: &Resource, kind: LookupKind) -> bool {
    resource.kind() == kind.kind() && resource.group() == group_and_version(kind.api_version()).0
}

/// Whether the engine reads this kind, and it lives in no namespace.
pub fn is_cluster_scoped(resource: &Resource) -> bool {
    use LookupKind::{Namespace, Node, PriorityClass, RuntimeClass, StorageClass};
    [Namespace, Node, PriorityClass, RuntimeClass, StorageClass].into_iter().any(|kind| is_kind(resource, kind))
}

/// As the host lists it. The engine reads the list anew for each object, so its size matters.
fn as_listed(object: &Value, kind: LookupKind) -> Value {
    let mut listed = masked(object, &[kind.field_masks(), &["metadata"]].concat());
    listed.get_mut("metadata").and_then(Value::as_object_mut).map(|metadata| metadata.remove("managedFields"));
    listed
}

/// A mask is a dotted path that passes through lists.
fn masked(value: &Value, masks: &[&str]) -> Value {
    let field = |(key, value): (&String, &Value)| {
        let below: Vec<&str> = masks.iter().filter_map(|mask| mask.strip_prefix(key)?.strip_prefix('.')).collect();
        let kept = if masks.contains(&key.as_str()) {
            Some(value.clone())
        } else {
            (!below.is_empty()).then(|| masked(value, &below))
        };
        Some((key.clone(), kept?))
    };
    match value {
        Value::Array(items) => items.iter().map(|item| masked(item, masks)).collect(),
        Value::Object(fields) => fields.iter().filter_map(field).collect(),
        scalar => scalar.clone(),
    }
}
