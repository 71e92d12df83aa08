//! Matches the fields of an updated object with those of the stored one.

use std::cell::RefCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Field, NodeId, Value};

/// Keys that say which item of a list this is, wherever it stands.
const IDENTITY_KEYS: [&[&str]; 5] = [&["name"], &["metadata", "name"], &["id"], &["component"], &["groupName"]];

/// Above this many keys a map is paired through a table, not by searching.
const NARROW_MAP: usize = 16;

pub struct Pairing<'a> {
    other_root: Field<'a>,
    pairs: RefCell<FxHashMap<NodeId, Field<'a>>>,
    paired_parents: RefCell<FxHashSet<NodeId>>,
}

impl<'a> Pairing<'a> {
    pub fn with(other_root: Field<'a>) -> Self {
        Pairing { other_root, pairs: RefCell::default(), paired_parents: RefCell::default() }
    }

    /// The same place in the other object, which may be absent there; `None` below a list item that has no counterpart.
    pub fn counterpart(&self, field: Field<'a>) -> Option<Field<'a>> {
        let Some(parent) = field.parent() else { return Some(self.other_root) };
        let other_parent = self.counterpart(parent)?;
        let is_item = field.index().is_some();
        if !is_item && (field.is_absent() || other_parent.entries().nth(NARROW_MAP).is_none()) {
            return Some(other_parent.get(field.key()));
        }
        if self.paired_parents.borrow_mut().insert(parent.id()) {
            self.pair_children(parent, other_parent);
        }
        let paired = self.pairs.borrow().get(&field.id()).copied();
        paired.or_else(|| (!is_item).then(|| other_parent.absent_child(field.key())))
    }

    fn pair_children(&self, parent: Field<'a>, other_parent: Field<'a>) {
        let mut others: Vec<Option<Field>> = other_parent.children().map(Some).collect();
        // Each identity's first free position, and for each position the next with the same identity.
        let mut first = FxHashMap::default();
        let mut next = vec![None; others.len()];
        for (position, other) in others.iter().enumerate().rev() {
            next[position] = other.and_then(|other| first.insert(identity(other), position));
        }
        let mut pairs = self.pairs.borrow_mut();
        let mut unmatched = Vec::new();
        for child in parent.children() {
            let identity = identity(child);
            let found = first.remove(&identity);
            if let Some(following) = found.and_then(|position| next[position]) {
                first.insert(identity, following);
            }
            match found.and_then(|position| others[position].take()) {
                Some(other) => drop(pairs.insert(child.id(), other)),
                None if name_of(child).is_none() => unmatched.push(child),
                None => {}
            }
        }
        for child in unmatched {
            let same_index = child.index().and_then(|index| *others.get(index)?);
            pairs.extend(same_index.filter(|other| name_of(*other).is_none()).map(|other| (child.id(), other)));
        }
    }
}

fn name_of(item: Field) -> Option<Field> {
    IDENTITY_KEYS.iter().map(|keys| item.at(keys)).find(|name| name.is_set() && name.is_scalar())
}

fn identity(child: Field) -> u64 {
    match child.index() {
        None => FxBuildHasher.hash_one(child.key()),
        Some(_) => name_of(child).map_or_else(|| child.digest(), |name| !name.digest()),
    }
}

/// SplitMix64's finisher: sums of mixed hashes must not cancel out.
fn mix(hash: u64) -> u64 {
    let hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    hash ^ (hash >> 31)
}

fn digest_text(seed: u64, text: &str) -> u64 {
    mix(text.bytes().fold(seed, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
}

impl<'a> Field<'a> {
    fn absent_child(self, key: &'a str) -> Self {
        Field { node: self.node, missing: self.missing.or(Some(key)) }
    }

    /// A hash of the content, whatever the order of keys.
    pub fn digest(self) -> u64 {
        match self.value() {
            Value::Absent | Value::Null => 1,
            Value::Bool(value) => 2 + u64::from(value),
            Value::Small(number) => mix(u64::from(number.cast_unsigned()) << 8 | 4),
            Value::Number(number) => digest_text(5, number),
            Value::Text(text) => digest_text(6, text),
            Value::Skipped(raw) => digest_text(7, raw.get()),
            Value::List(_) => self.children().fold(8, |hash, item| mix(hash.rotate_left(7) ^ item.digest())),
            Value::Map(_) => {
                let entries = self.children().map(|entry| digest_text(entry.digest(), entry.key()));
                mix(entries.fold(9, u64::wrapping_add))
            }
        }
    }

    /// Equal content, whatever the order of keys.
    pub fn same_as(self, other: Self) -> bool {
        match (self.value(), other.value()) {
            (Value::Absent | Value::Null, Value::Absent | Value::Null) => true,
            (Value::Bool(ours), Value::Bool(theirs)) => ours == theirs,
            (Value::Small(ours), Value::Small(theirs)) => ours == theirs,
            (Value::Text(ours), Value::Text(theirs)) => crate::text::same(ours, theirs),
            (Value::Small(_) | Value::Number(_), Value::Small(_) | Value::Number(_)) => self.scalar() == other.scalar(),
            (Value::Skipped(ours), Value::Skipped(theirs)) => ours.get() == theirs.get(),
            (Value::List(_), Value::List(_)) | (Value::Map(_), Value::Map(_)) => self.same_children_as(other),
            _ => false,
        }
    }

    fn same_children_as(self, other: Self) -> bool {
        let (mut ours, mut theirs) = (self.children(), other.children());
        loop {
            match (ours.next(), theirs.next()) {
                (None, None) => return true,
                (Some(our), Some(their)) if !crate::text::same(our.key(), their.key()) => {
                    let mut rest: FxHashMap<_, _> = theirs.chain([their]).map(|entry| (entry.key(), entry)).collect();
                    let mut matches = |our: Field<'a>| rest.remove(our.key()).is_some_and(|their| our.same_as(their));
                    return matches(our) && ours.all(matches) && rest.is_empty();
                }
                (Some(our), Some(their)) if our.same_as(their) => {}
                _ => return false,
            }
        }
    }
}
