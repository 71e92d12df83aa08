//! Answers the engine's look-ups from a dump and from the checked files.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::{BTreeMap, HashMap, HashSet};

use cr_preflight_policy::tooling::{Extent, Inventory};
use cr_preflight_policy::{Answer, Cluster, LookupKind, Query, Verdict};
use serde_json::{Value, json};

use super::nodes;
use super::policies::Policies;
use crate::input::{Resource, group_and_version};

/// The cluster's objects, from `--cluster` or from the cluster itself.
#[derive(Default)]
pub struct Dump {
    pub objects: Vec<Resource>,
    /// How far each group and kind was read. A file is taken to hold all of each kind that it has.
    pub extents: Option<Vec<(String, String, Extent)>>,
}

impl Dump {
    fn extent_of(&self, kind: LookupKind) -> &Extent {
        const NOWHERE: &Extent = &Extent::NOWHERE;
        let group = group_and_version(kind.api_version()).0;
        match &self.extents {
            Some(read) => read.iter().find(|it| it.0 == group && it.1 == kind.kind()).map_or(NOWHERE, |it| &it.2),
            None if self.objects.iter().any(|resource| is_kind(resource, kind)) => &Extent::Everywhere,
            None => NOWHERE,
        }
    }
}

pub struct Files<'a> {
    shelves: Vec<Shelf<'a>>,
    /// The objects among which references are followed.
    inventory: Inventory<'a>,
}

/// What is known of one kind. Its lists are written once, since every object may ask for them.
struct Shelf<'a> {
    kind: LookupKind,
    /// Where what is not here does not exist.
    extent: &'a Extent,
    lists: Lists<'a>,
    by_name: HashMap<&'a str, ByNamespace<'a>>,
}

/// The engine reads a list anew for each object, so each is given as little as decides its verdict.
enum Lists<'a> {
    /// Rules read only those in the object's namespace.
    Namespaced(HashMap<&'a str, Vec<u8>>),
    Whole {
        all: Vec<u8>,
        sample: Option<Vec<u8>>,
    },
}

#[derive(Default)]
pub struct ByNamespace<'a>(BTreeMap<Option<&'a str>, Vec<&'a Resource>>);

impl<'a> ByNamespace<'a> {
    pub fn add(&mut self, resource: &'a Resource) {
        self.0.entry(resource.namespace()).or_default().push(resource);
    }

    pub fn that_may_be_in<'s>(&'s self, namespace: Option<&'s str>) -> impl Iterator<Item = &'a Resource> {
        let all: &'s BTreeMap<Option<&'s str>, Vec<&'a Resource>> = &self.0;
        let there = namespace.into_iter().flat_map(move |name| [all.get(&Some(name)), all.get(&None)]).flatten();
        let anywhere = namespace.is_none().then(|| all.values()).into_iter().flatten();
        there.chain(anywhere).flatten().copied()
    }
}

/// The kinds that look-ups can be answered for, and whether all their objects are known.
pub fn kinds_among(dump: &Dump, checked: &[Resource]) -> Vec<(LookupKind, bool)> {
    let known = |&kind: &LookupKind| {
        let complete = *dump.extent_of(kind) != Extent::NOWHERE;
        (complete || checked.iter().any(|resource| is_kind(resource, kind))).then_some((kind, complete))
    };
    LookupKind::ALL.iter().filter_map(known).collect()
}

impl<'a> Files<'a> {
    pub fn new(dump: &'a Dump, checked: &'a [Resource], policies: &Policies) -> Self {
        let shelves = LookupKind::ALL.iter().filter_map(|&kind| Shelf::new(kind, dump, checked, policies));
        let objects = |all: &'a [Resource]| all.iter().map(|resource| &resource.object).collect::<Vec<&Value>>();
        let unsure: Vec<_> = checked.iter().map(|resource| resource.unsure).collect();
        let mut inventory =
            Inventory::of_unsure_files(&objects(&dump.objects), &objects(checked), &unsure, &policies.all_settings());
        if let Some(extents) = &dump.extents {
            inventory.read_to(extents.iter().map(|(group, kind, extent)| (&**group, &**kind, extent)));
        }
        Self { shelves: shelves.collect(), inventory }
    }

    /// Whether a reference was looked for among a kind that the dump has.
    pub fn has_read_the_dump(&self) -> bool {
        self.inventory.has_read_a_whole_kind()
    }

    /// The verdict of `judge`, given the cluster as an object in this namespace needs it.
    pub fn consult(&self, namespace: Option<&str>, judge: impl Fn(&dyn Cluster) -> Verdict) -> Verdict {
        let view = View { files: self, namespace, may_sample: true, has_sampled: Cell::new(false) };
        let verdict = judge(&view);
        if view.has_sampled.get() && nodes::is_at_issue(&verdict) {
            judge(&View { may_sample: false, ..view })
        } else {
            verdict
        }
    }
}

struct View<'a> {
    files: &'a Files<'a>,
    namespace: Option<&'a str>,
    may_sample: bool,
    has_sampled: Cell<bool>,
}

impl<'a> Lists<'a> {
    fn new(kind: LookupKind, resources: impl Iterator<Item = &'a Resource>) -> Self {
        use LookupKind::{KafkaNodePool, LimitRange, Node, OperatorGroup, ResourceQuota};
        fn list(items: impl serde::Serialize) -> Vec<u8> {
            json!({ "items": items }).to_string().into_bytes()
        }
        if matches!(kind, LimitRange | ResourceQuota | OperatorGroup | KafkaNodePool) {
            let mut items: HashMap<_, Vec<_>> = HashMap::new();
            for resource in resources {
                items
                    .entry(resource.namespace().unwrap_or_default())
                    .or_default()
                    .push(as_listed(&resource.object, kind));
            }
            return Self::Namespaced(items.into_iter().map(|(namespace, items)| (namespace, list(items))).collect());
        }
        let items: Vec<Value> = resources.map(|resource| as_listed(&resource.object, kind)).collect();
        Self::Whole { sample: (kind == Node).then(|| nodes::sample(&items)).flatten().map(list), all: list(&items) }
    }
}

impl<'a> Shelf<'a> {
    fn new(kind: LookupKind, dump: &'a Dump, checked: &'a [Resource], policies: &Policies) -> Option<Self> {
        let of_kind = |all: &'a [Resource]| all.iter().filter(move |resource| is_kind(resource, kind));
        let mut resources: Vec<&Resource> = of_kind(checked).collect();
        let replaced: HashSet<_> = resources.iter().map(|resource| (resource.namespace(), resource.name())).collect();
        let extent = dump.extent_of(kind);
        resources.extend(of_kind(&dump.objects).filter(|dumped| {
            !replaced.contains(&(dumped.namespace(), dumped.name())) && !replaced.contains(&(None, dumped.name()))
        }));
        if resources.is_empty() && *extent == Extent::NOWHERE {
            return None;
        }
        let is_wanted = |resource: &&Resource| {
            kind.is_listed() && (kind != LookupKind::Deployment || policies.is_operator(&resource.object))
        };
        let lists = Lists::new(kind, resources.iter().copied().filter(is_wanted));
        let mut by_name: HashMap<_, ByNamespace> = HashMap::new();
        for resource in resources {
            by_name.entry(resource.name().unwrap_or_default()).or_default().add(resource);
        }
        Some(Self { kind, extent, lists, by_name })
    }

    fn get(&self, name: &str, namespace: Option<&str>) -> Answer<'_> {
        let mut found = self.by_name.get(name).into_iter().flat_map(|named| named.that_may_be_in(namespace));
        match found.next() {
            // Overlays for several clusters may each define it.
            Some(first) if found.any(|other| other.object != first.object) => Answer::Unknown,
            Some(only) => self.answer(only.object.to_string().into_bytes().into(), namespace),
            None if self.extent.covers(namespace) => Answer::Absent,
            None => Answer::Unknown,
        }
    }

    fn answer<'b>(&self, json: Cow<'b, [u8]>, namespace: Option<&str>) -> Answer<'b> {
        if self.extent.covers(namespace) { Answer::Complete(json) } else { Answer::Partial(json) }
    }
}

impl Cluster for View<'_> {
    fn ask(&self, query: &Query) -> Answer<'_> {
        let Some(shelf) = self.files.shelves.iter().find(|shelf| shelf.kind == query.kind) else {
            return Answer::Unknown;
        };
        if let Some(name) = query.name {
            return shelf.get(name, query.namespace);
        }
        let list = match &shelf.lists {
            Lists::Namespaced(lists) => {
                self.namespace.and_then(|name| lists.get(name)).map_or(br#"{"items":[]}"#.as_slice(), Vec::as_slice)
            }
            Lists::Whole { sample: Some(sample), .. } if self.may_sample => {
                self.has_sampled.set(true);
                sample
            }
            Lists::Whole { all, .. } => all,
        };
        shelf.answer(Cow::Borrowed(list), self.namespace.filter(|_| matches!(shelf.lists, Lists::Namespaced(_))))
    }

    fn inventory(&self) -> Option<&Inventory<'_>> {
        Some(&self.files.inventory)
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
    if let Some(metadata) = listed.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata
            .retain(|key, _| key != "managedFields" && (kind != LookupKind::Node || key == "name" || key == "labels"));
    }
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
