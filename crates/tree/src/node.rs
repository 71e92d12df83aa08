//! The nodes of a tree, which live in one arena.
//!
//! Each node knows its parent, so a path is built only when there is a finding to report.

use std::cell::Cell;

use bumpalo::Bump;
use serde_json::value::RawValue;

use crate::Field;

pub type Link<'a> = Option<&'a Node<'a>>;

pub struct Node<'a> {
    pub(crate) slot: Slot<'a>,
    pub(crate) parent: Link<'a>,
    pub(crate) next: Cell<Link<'a>>,
    pub(crate) value: Cell<Value<'a>>,
}

#[derive(Clone, Copy)]
pub enum Slot<'a> {
    Key(&'a str),
    Index(u32),
    /// The top of a document; one written as YAML inside a string has that string as its parent.
    Root,
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Absent,
    Null,
    Bool(bool),
    Small(i32),
    /// Any other number, as JSON writes it.
    Number(&'a str),
    Text(&'a str),
    List(Link<'a>),
    Map(Link<'a>),
    /// Not read, since no rule looks there, but kept for writing the object back.
    Skipped(&'a RawValue),
}

impl<'a> Node<'a> {
    pub(crate) fn new(arena: &'a Bump, parent: Link<'a>, slot: Slot<'a>, value: Value<'a>) -> &'a Self {
        arena.alloc(Node { slot, parent, next: Cell::new(None), value: Cell::new(value) })
    }

    pub(crate) fn first_child(&self) -> Link<'a> {
        match self.value.get() {
            Value::List(first) | Value::Map(first) => first,
            _ => None,
        }
    }

    /// Links `child` in after `last`, or as the first child.
    pub(crate) fn attach(&self, last: Link<'a>, child: Link<'a>) {
        match (last, self.value.get()) {
            (Some(last), _) => last.next.set(child),
            (None, Value::List(_)) => self.value.set(Value::List(child)),
            (None, _) => self.value.set(Value::Map(child)),
        }
    }
}

/// Sets `keys` below `map` to `text`, making the maps between. Nothing that is present is replaced, not even null.
/// Gives the new value, and the first key that had to be made for it.
pub fn insert<'a>(arena: &'a Bump, map: Field<'a>, keys: &[&'a str], text: &'a str) -> Option<(Field<'a>, Field<'a>)> {
    let (key, rest) = keys.split_first()?;
    if !map.is_map() {
        return None;
    }
    let present = map.get(key);
    if !present.is_absent() {
        return insert(arena, present, rest, text);
    }
    let value = if rest.is_empty() { Value::Text(text) } else { Value::Map(None) };
    let child = append(arena, map, key, value);
    let leaf = insert(arena, child, rest, text).map_or(child, |(leaf, _)| leaf);
    Some((leaf, child))
}

/// Gives a map a last entry, whose key it must not have yet, or a list a last item.
pub fn append<'a>(arena: &'a Bump, holder: Field<'a>, key: &'a str, value: Value<'a>) -> Field<'a> {
    let slot = if holder.is_map() { Slot::Key(key) } else { Slot::Index(holder.children().count() as u32) };
    let child = Node::new(arena, Some(holder.node), slot, value);
    holder.node.attach(holder.children().last().map(|last| last.node), Some(child));
    child.into()
}

/// A field at the entry's path whose value is the entry's key. It is not put in the map.
pub fn key_as_value<'a>(arena: &'a Bump, entry: Field<'a>) -> Field<'a> {
    Node::new(arena, entry.node.parent, entry.node.slot, Value::Text(entry.key())).into()
}

/// Takes a key out of its map, or the last item out of its list. The field still knows its path.
pub fn remove(entry: Field) {
    let Some(map) = entry.parent().filter(|_| !entry.is_absent()) else { return };
    let mut before = None;
    for child in map.children() {
        if child.id() == entry.id() {
            return map.node.attach(before, entry.node.next.get());
        }
        before = Some(child.node);
    }
}
