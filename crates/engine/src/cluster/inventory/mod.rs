//! The objects that the command has at hand, indexed once so that each reference costs the same however many there are.

mod entries;
mod shelf;
mod unsure;

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;

use self::entries::{entries_of, kind_of, name_of, namespace_of};
use self::shelf::{Shelf, each_text};
pub use self::unsure::Unsure;
use super::found::{Found, KindName, Pick};
use crate::settings::Settings;

/// Where all objects of a kind are known.
#[derive(Clone, Debug, PartialEq)]
pub enum Extent {
    Everywhere,
    /// In these namespaces, which may be none.
    In(Vec<String>),
}

impl Extent {
    pub const NOWHERE: Extent = Extent::In(Vec::new());

    /// `None` stands for all namespaces.
    pub fn covers(&self, namespace: Option<&str>) -> bool {
        match self {
            Extent::Everywhere => true,
            Extent::In(namespaces) => namespaces.iter().any(|one| Some(one.as_str()) == namespace),
        }
    }
}

pub struct Inventory<'v> {
    /// By kind, and then one for each group.
    shelves: FxHashMap<String, Vec<Shelf<'v>>>,
    objects: Vec<&'v Value>,
    namespaces: FxHashSet<&'v str>,
    dumped_namespaces: FxHashSet<&'v str>,
    /// Then a kind that was not read is out of sight, not absent from some files.
    pub(crate) is_of_a_cluster: bool,
    /// Each text that stands in an object outside its metadata, with that object's namespace.
    mentions: OnceLock<FxHashSet<(Option<String>, String)>>,
}

impl<'v> Inventory<'v> {
    /// `dump` holds all of each kind that it has; `files` are to be applied over it. Makers are read from each of the
    /// settings' profiles.
    pub fn new(dump: &[&'v Value], files: &[&'v Value], settings: &[&Settings]) -> Self {
        Self::of_unsure_files(dump, files, &[], settings)
    }

    /// `unsure` says for each of `files`, in their order, what may still change in it.
    pub fn of_unsure_files(dump: &[&'v Value], files: &[&'v Value], unsure: &[Unsure], settings: &[&Settings]) -> Self {
        let identity = |object: &&'v Value| {
            let KindName { group, kind } = kind_of(object);
            (group, kind, namespace_of(object), name_of(object))
        };
        let replaced: FxHashSet<_> =
            if dump.is_empty() { FxHashSet::default() } else { files.iter().map(identity).collect() };
        let kept = dump.iter().filter(|object| !replaced.contains(&identity(object)));
        let objects: Vec<&Value> = files.iter().chain(kept).copied().collect();
        let home = |object: &&'v Value| match kind_of(object) == KindName::in_core("Namespace") {
            true => Some(name_of(object)),
            false => namespace_of(object),
        };
        let mut inventory = Inventory {
            shelves: FxHashMap::default(),
            namespaces: objects.iter().filter_map(home).collect(),
            dumped_namespaces: dump.iter().filter_map(|object| namespace_of(object)).collect(),
            objects: Vec::new(),
            is_of_a_cluster: false,
            mentions: OnceLock::new(),
        };
        let unsure = unsure.iter().copied().take(files.len()).chain(std::iter::repeat(Unsure::default()));
        let entries = |(object, unsure): (&&'v Value, Unsure)| {
            entries_of(object, settings).into_iter().map(move |entry| unsure.blur(entry))
        };
        for entry in objects.iter().zip(unsure).flat_map(entries) {
            inventory.shelve(entry.kind_name(), |_| ());
            let shelves = inventory.shelves.get_mut(&*entry.kind).into_iter().flatten();
            if let Some(shelf) = shelves.into_iter().find(|shelf| shelf.group == entry.group) {
                shelf.entries.push(entry);
            }
        }
        dump.iter().for_each(|object| inventory.shelve(kind_of(object), |shelf| shelf.extent = Extent::Everywhere));
        Inventory { objects, ..inventory }
    }

    /// For a dump whose reader knows how far it got with each group and kind, also where it found nothing.
    pub fn read_to<'k>(&mut self, extents: impl Iterator<Item = (&'k str, &'k str, &'k Extent)>) {
        self.is_of_a_cluster = true;
        self.dumped_namespaces.clear();
        extents
            .for_each(|(group, kind, extent)| self.shelve(KindName { group, kind }, |it| it.extent = extent.clone()));
    }

    fn shelve(&mut self, name: KindName, change: impl FnOnce(&mut Shelf<'v>)) {
        let shelves = self.shelves.entry(name.kind.to_owned()).or_default();
        if shelves.iter().all(|shelf| shelf.group != name.group) {
            shelves.push(Shelf::new(name.group));
        }
        shelves.iter_mut().find(|shelf| shelf.group == name.group).map(change);
    }

    fn shelf(&self, name: KindName) -> Option<&Shelf<'v>> {
        self.shelves.get(name.kind)?.iter().find(|shelf| shelf.group == name.group)
    }

    /// At most `most` of them.
    pub(crate) fn find(&self, kind: KindName, pick: Pick, namespace: Option<&str>, most: usize) -> Vec<Found<'_>> {
        self.shelf(kind).map(|shelf| shelf.find(pick, namespace, most)).unwrap_or_default()
    }

    /// A dump of one namespace says nothing of the others, unless it shows that they don't exist.
    pub(crate) fn is_whole(&self, kind: KindName, namespace: Option<&str>) -> bool {
        let dumped = &self.dumped_namespaces;
        let has_all_namespaces = self.shelf(KindName::in_core("Namespace")).is_some_and(|it| it.extent.covers(None));
        let is_absent = |namespace| has_all_namespaces && !self.has_namespace(namespace);
        self.shelf(kind).is_some_and(|shelf| shelf.extent.covers(namespace))
            && namespace.is_none_or(|namespace| dumped.len() != 1 || dumped.contains(namespace) || is_absent(namespace))
    }

    pub fn has_read_a_whole_kind(&self) -> bool {
        self.shelves.values().flatten().any(|shelf| shelf.extent != Extent::NOWHERE && shelf.was_searched())
    }

    pub(crate) fn groups_with(&self, kind: &str) -> impl Iterator<Item = &str> {
        self.shelves.get(kind).into_iter().flatten().map(|shelf| shelf.group.as_str())
    }

    pub(crate) fn has_namespace(&self, namespace: &str) -> bool {
        self.namespaces.contains(namespace)
    }

    /// Whether an object in that namespace, or in none, holds this text.
    pub(crate) fn mentions(&self, namespace: Option<&str>, text: &str) -> bool {
        let mentions = self.mentions.get_or_init(|| {
            let names: FxHashSet<&str> =
                self.shelves.values().flatten().flat_map(|shelf| &shelf.entries).map(|entry| &*entry.name).collect();
            let mut mentions = FxHashSet::default();
            for object in self.objects.iter().filter(|object| !kind_of(object).is_secret()) {
                for (_, part) in object.as_object().into_iter().flatten().filter(|(key, _)| *key != "metadata") {
                    each_text(part, &mut |text| {
                        if names.contains(text) {
                            mentions.insert((namespace_of(object).map(str::to_owned), text.to_owned()));
                        }
                    });
                }
            }
            mentions
        });
        [namespace, None].iter().any(|namespace| mentions.contains(&(namespace.map(str::to_owned), text.to_owned())))
    }
}
