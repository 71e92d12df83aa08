//! The objects of one kind, with an index for each way of picking them, built when it is first needed.

use std::hash::{BuildHasher, Hash};
use std::sync::OnceLock;

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde_json::Value;

use super::Extent;
use crate::cluster::found::{Found, Pick, is_unsettled};
use crate::cluster::made::Entry;

/// From the hash of a term and a place to positions on the shelf.
type Index = FxHashMap<u64, Vec<usize>>;

pub struct Shelf<'v> {
    pub group: String,
    pub extent: Extent,
    pub entries: Vec<Entry<'v>>,
    indexes: [OnceLock<Index>; 6],
}

#[derive(Clone, Copy, Hash)]
enum Place<'p> {
    Anywhere,
    In(Option<&'p str>),
}

/// The term for entries that any pick of its sort may find.
const OPEN: u64 = 0;

/// No name of an object is longer.
const LONGEST: usize = 253;

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

pub fn each_text<'v>(value: &'v Value, visit: &mut dyn FnMut(&'v str)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter().for_each(|item| each_text(item, visit)),
        Value::Object(map) => map.values().for_each(|item| each_text(item, visit)),
        _ => {}
    }
}

/// Two names that are one slip apart share one of these: the name's letters and digits, whole or less a letter.
fn slips(name: &str) -> Vec<u64> {
    let plain: Vec<u8> = name.to_ascii_lowercase().bytes().filter(u8::is_ascii_alphanumeric).take(LONGEST).collect();
    let letters = (0..plain.len()).filter(|at| plain[*at].is_ascii_alphabetic());
    letters.map(|at| hash([&plain[..at], &plain[at + 1..]].concat())).chain([hash(&plain)]).collect()
}

fn slips_of_label(key: &str, value: &str) -> Vec<u64> {
    slips(value).into_iter().map(|slip| hash((key, slip))).collect()
}

fn first_label(text: &str) -> &str {
    text.split('.').next().unwrap_or_default()
}

/// What an entry is filed under, for picks of this sort.
fn terms_of(entry: &Entry, sort: Pick) -> Vec<u64> {
    let mut terms = Vec::new();
    match sort {
        Pick::Named(_) => {
            terms.push(entry.name.strip_suffix('*').map_or(hash(&*entry.name), |start| hash((start, '*'))))
        }
        Pick::Like(_) => terms = slips(&entry.name),
        Pick::Labelled(..) => {
            for (key, value) in entry.body["metadata"]["labels"].as_object().into_iter().flatten() {
                let value = value.as_str().unwrap_or_default();
                terms.push(if is_unsettled(value) { OPEN } else { hash((key.as_str(), value)) });
            }
            terms.extend((!entry.known.labels).then_some(OPEN));
        }
        Pick::LabelledLike(..) => {
            for (key, value) in entry.body["metadata"]["labels"].as_object().into_iter().flatten() {
                terms.extend(slips_of_label(key, value.as_str().unwrap_or_default()));
            }
        }
        Pick::Mentioning(_) => {
            each_text(&entry.body, &mut |text| {
                terms.push(if text.starts_with('*') || is_unsettled(text) { OPEN } else { hash(first_label(text)) });
            });
            terms.extend((!entry.known.rest).then_some(OPEN));
        }
        Pick::All => terms.push(OPEN),
    }
    terms.sort_unstable();
    terms.dedup();
    terms
}

/// The index to look in, and the terms to look for.
fn terms_for(pick: Pick) -> (usize, Vec<u64>) {
    match pick {
        Pick::Named(name) => {
            let starts = (0..=name.len().min(LONGEST)).filter_map(|end| name.get(..end));
            (0, [hash(name)].into_iter().chain(starts.map(|start| hash((start, '*')))).collect())
        }
        Pick::Like(name) => (1, slips(name)),
        Pick::Labelled(key, value) => (2, vec![hash((key, value)), OPEN]),
        Pick::Mentioning(text) => (3, vec![hash(first_label(text)), OPEN]),
        Pick::All => (4, vec![OPEN]),
        Pick::LabelledLike(key, value) => (5, slips_of_label(key, value)),
    }
}

impl Shelf<'_> {
    pub fn new(group: &str) -> Self {
        Shelf { group: group.to_owned(), extent: Extent::NOWHERE, entries: Vec::new(), indexes: Default::default() }
    }

    pub fn was_searched(&self) -> bool {
        self.indexes.iter().any(|index| index.get().is_some())
    }

    fn index(&self, sort: Pick) -> Index {
        let mut index = Index::default();
        for (position, entry) in self.entries.iter().enumerate() {
            for term in terms_of(entry, sort) {
                for place in [Place::Anywhere, Place::In(entry.namespace.as_deref())] {
                    index.entry(hash((term, place))).or_default().push(position);
                }
            }
        }
        index
    }

    pub fn find(&self, pick: Pick, namespace: Option<&str>, most: usize) -> Vec<Found<'_>> {
        let (sort, terms) = terms_for(pick);
        let index = self.indexes[sort].get_or_init(|| self.index(pick));
        let places =
            if namespace.is_some() { &[Place::In(namespace), Place::In(None)][..] } else { &[Place::Anywhere] };
        let keys = terms.iter().flat_map(|term| places.iter().map(move |place| hash((*term, *place))));
        let positions = keys.filter_map(|key| index.get(&key)).flatten().take(most);
        positions.filter_map(|position| self.entries.get(*position)).map(Entry::found).collect()
    }
}
