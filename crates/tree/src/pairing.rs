//! Matches the fields of an updated object with those of the stored one.

use std::cell::RefCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::likeness::Likeness;
use crate::{Field, NodeId};

/// Keys that say which item of a list this is, wherever it stands.
const IDENTITY_KEYS: [&[&str]; 5] = [&["name"], &["metadata", "name"], &["id"], &["component"], &["groupName"]];

/// Above this many keys a map is paired through a table, not by searching.
const NARROW_MAP: usize = 16;

/// Changed items are compared each with each, so more than this are paired by their index.
const MOST_COMPARED: usize = 32;

/// Comparing items reads all that is in them, so inside more lists than this they are paired by their index.
const MOST_NESTED: usize = 6;

/// A place this far above the one that was asked for is remembered, so that a deep one is not sought from the top.
const LONGEST_CLIMB: usize = 8;

pub struct Pairing<'a> {
    other_root: Field<'a>,
    pairs: RefCell<FxHashMap<NodeId, Field<'a>>>,
    paired_parents: RefCell<FxHashSet<NodeId>>,
    /// Items that share only an index with their counterpart.
    guessed: RefCell<FxHashSet<NodeId>>,
    landmarks: RefCell<FxHashMap<NodeId, Field<'a>>>,
}

impl<'a> Pairing<'a> {
    pub fn with(other_root: Field<'a>) -> Self {
        let (pairs, paired_parents, guessed, landmarks) = Default::default();
        Pairing { other_root, pairs, paired_parents, guessed, landmarks }
    }

    /// The same place in the other object, which may be absent there; `None` below a list item that has no counterpart.
    pub fn counterpart(&self, field: Field<'a>) -> Option<Field<'a>> {
        self.climb(field, 0)
    }

    fn landmark(&self, holder: Field<'a>) -> Option<Field<'a>> {
        let known = self.landmarks.borrow().get(&holder.id()).copied();
        known.or_else(|| {
            let other = self.counterpart(holder)?;
            self.landmarks.borrow_mut().extend((!other.is_absent()).then_some((holder.id(), other)));
            Some(other)
        })
    }

    fn climb(&self, field: Field<'a>, climbed: usize) -> Option<Field<'a>> {
        let Some(parent) = field.parent() else { return Some(self.other_root) };
        let other_parent =
            if climbed < LONGEST_CLIMB { self.climb(parent, climbed + 1)? } else { self.landmark(parent)? };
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

    /// Whether the counterpart may be another item's, which only happens to have had this one's index.
    pub fn is_a_guess(&self, field: Field<'a>) -> bool {
        self.counterpart(field).is_some() && field.lineage().any(|one| self.guessed.borrow().contains(&one.id()))
    }

    /// Makes these two items a pair, whatever their names.
    pub fn join(&self, item: Field<'a>, other: Field<'a>) {
        self.pairs.borrow_mut().insert(item.id(), other);
    }

    fn pair_children(&self, parent: Field<'a>, other_parent: Field<'a>) {
        let is_deep = parent.lineage().filter(|holder| holder.index().is_some()).nth(MOST_NESTED).is_some();
        let identity = |child| identity(child, is_deep);
        let mut others: Vec<Option<Field>> = other_parent.children().map(Some).collect();
        // Each identity's first free position, and for each position the next with the same identity.
        let mut first = FxHashMap::default();
        let mut next = vec![None; others.len()];
        for (position, other) in others.iter().enumerate().rev() {
            next[position] = other.and_then(|other| first.insert(identity(other), position));
        }
        let mut changed = Vec::new();
        for child in parent.children() {
            let identity = identity(child);
            let found = first.remove(&identity);
            if let Some(following) = found.and_then(|position| next[position]) {
                first.insert(identity, following);
            }
            match found.and_then(|position| others[position].take()) {
                Some(other) if is_deep && is_an_unnamed_item(child) => {
                    self.join(child, other);
                    self.guessed.borrow_mut().insert(child.id());
                }
                Some(other) => self.join(child, other),
                None if !is_deep && is_an_unnamed_item(child) => changed.push(child),
                None => {}
            }
        }
        if !changed.is_empty() {
            let is_as_long = parent.children().count() == others.len();
            others.iter_mut().for_each(|other| *other = other.filter(|other| other.item_name().is_none()));
            self.pair_alike(&mut changed, &mut others);
            self.pair_by_index(&changed, &others, is_as_long);
        }
    }

    /// The most alike first. Leaves the items that are like no other.
    fn pair_alike(&self, items: &mut Vec<Field<'a>>, others: &mut [Option<Field<'a>>]) {
        if items.len() > MOST_COMPARED || others.iter().flatten().count() > MOST_COMPARED {
            return;
        }
        let theirs: Vec<_> =
            others.iter().flatten().filter_map(|one| Some((one.index()?, Likeness::of(*one)))).collect();
        let mut candidates = Vec::new();
        for (position, item) in items.iter().enumerate() {
            let ours = Likeness::of(*item);
            for (index, likeness) in &theirs {
                let rank = ours.compare(likeness).map(|score| (score, item.index() == Some(*index)));
                candidates.extend(rank.map(|rank| (rank, position, *index)));
            }
        }
        let mut left: Vec<Option<Field>> = items.drain(..).map(Some).collect();
        while let Some((_, position, index)) = candidates.iter().copied().max() {
            candidates.retain(|candidate| candidate.1 != position && candidate.2 != index);
            if let Some((item, other)) = left[position].take().zip(others[index].take()) {
                self.join(item, other);
            }
        }
        items.extend(left.into_iter().flatten());
    }

    fn pair_by_index(&self, items: &[Field<'a>], others: &[Option<Field<'a>>], is_as_long: bool) {
        for item in items {
            let Some(other) = item.index().and_then(|index| *others.get(index)?) else { continue };
            self.join(*item, other);
            if !is_as_long || Likeness::of(*item).compare(&Likeness::of(other)).is_none() {
                self.guessed.borrow_mut().insert(item.id());
            }
        }
    }
}

fn is_an_unnamed_item(child: Field) -> bool {
    child.index().is_some() && child.item_name().is_none()
}

fn identity(child: Field, is_deep: bool) -> u64 {
    let Some(index) = child.index() else { return FxBuildHasher.hash_one(child.key()) };
    match child.item_name() {
        Some(name) => !name.digest(),
        None if is_deep => FxBuildHasher.hash_one(index),
        None => child.digest(),
    }
}

impl<'a> Field<'a> {
    /// The field that tells this item from the others of its list.
    pub fn item_name(self) -> Option<Self> {
        IDENTITY_KEYS.iter().map(|keys| self.at(keys)).find(|name| name.is_set() && name.is_scalar())
    }

    fn absent_child(self, key: &'a str) -> Self {
        Field { node: self.node, missing: self.missing.or(Some(key)) }
    }
}
