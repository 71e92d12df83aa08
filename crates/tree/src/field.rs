//! Reading the tree.

use std::borrow::Cow;

use bumpalo::Bump;

use super::{Link, Node, Slot, Value};
use crate::quantity::Quantity;

/// A place in an object, which may hold nothing.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub(crate) node: &'a Node<'a>,
    /// The first key below `node` that was asked for and is not there.
    pub(crate) missing: Option<&'a str>,
}

/// Tells one node of a request from every other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// One of 64 bits, a different one for neighbours.
    #[inline]
    pub fn bit(self) -> u64 {
        1 << (self.0 / size_of::<Node>() % 64)
    }
}

impl<'a> From<&'a Node<'a>> for Field<'a> {
    fn from(node: &'a Node<'a>) -> Self {
        Field { node, missing: None }
    }
}

pub struct Children<'a>(Link<'a>);

impl<'a> Iterator for Children<'a> {
    type Item = Field<'a>;

    fn next(&mut self) -> Option<Field<'a>> {
        let node = self.0?;
        self.0 = node.next.get();
        Some(node.into())
    }
}

#[inline(never)]
fn find<'a>(map: &'a Node<'a>, wanted: &str) -> Link<'a> {
    let Value::Map(mut next) = map.value.get() else { return None };
    while let Some(node) = next {
        if matches!(node.slot, Slot::Key(key) if crate::text::same(key, wanted)) {
            break;
        }
        next = node.next.get();
    }
    next
}

impl<'a> Field<'a> {
    #[inline]
    pub fn value(self) -> Value<'a> {
        if self.missing.is_some() { Value::Absent } else { self.node.value.get() }
    }

    #[inline(never)]
    pub fn get(self, key: &'a str) -> Self {
        if self.missing.is_some() {
            return self;
        }
        find(self.node, key).map_or(Field { node: self.node, missing: Some(key) }, Field::from)
    }

    /// The entry with this key, and how many others were passed in looking for it.
    #[inline]
    pub fn search(self, wanted: &[u8]) -> (Option<Self>, usize) {
        let (Children(mut next), mut passed) = (self.entries(), 0);
        while let Some(node) = next {
            if matches!(node.slot, Slot::Key(key) if crate::text::same_bytes(key.as_bytes(), wanted)) {
                break;
            }
            (next, passed) = (node.next.get(), passed + 1);
        }
        (next.map(Field::from), passed)
    }

    pub fn at(self, keys: &[&'a str]) -> Self {
        keys.iter().fold(self, |field, key| field.get(key))
    }

    /// Like `get`, but the path goes on past an absent key.
    pub fn reach(self, key: &'a str, arena: &'a Bump) -> Self {
        let Some(missing) = self.missing else { return self.get(key) };
        Field::from(Node::new(arena, Some(self.node), Slot::Key(missing), Value::Absent)).get(key)
    }

    pub fn children(self) -> Children<'a> {
        Children(if self.missing.is_some() { None } else { self.node.first_child() })
    }

    pub fn items(self) -> Children<'a> {
        Children(if let Value::List(first) = self.value() { first } else { None })
    }

    pub fn entries(self) -> Children<'a> {
        Children(if let Value::Map(first) = self.value() { first } else { None })
    }

    /// The key that this field is under; empty for a list's item.
    pub fn key(self) -> &'a str {
        match (self.missing, self.node.slot) {
            (Some(key), _) | (None, Slot::Key(key)) => key,
            _ => "",
        }
    }

    pub fn index(self) -> Option<usize> {
        match (self.missing, self.node.slot) {
            (None, Slot::Index(index)) => Some(index as usize),
            _ => None,
        }
    }

    pub fn parent(self) -> Option<Self> {
        if self.missing.is_some() { Some(self.node.into()) } else { self.node.parent.map(Field::from) }
    }

    /// This field, then its parent, and so on up to the object.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |field| field.parent())
    }

    pub fn sibling(self, key: &'a str) -> Self {
        self.parent().unwrap_or(self).get(key)
    }

    /// The same place, which may have been given a value since it was found absent.
    pub fn refreshed(self) -> Self {
        self.missing.map_or(self, |key| Field::from(self.node).get(key))
    }

    pub fn id(self) -> NodeId {
        NodeId(std::ptr::from_ref(self.node).addr())
    }

    pub fn is_absent(self) -> bool {
        matches!(self.value(), Value::Absent)
    }

    pub fn is_null(self) -> bool {
        matches!(self.value(), Value::Null)
    }

    /// Present and not null.
    pub fn exists(self) -> bool {
        !matches!(self.value(), Value::Absent | Value::Null)
    }

    /// Present, and not null, `""` or `[]`.
    pub fn is_set(self) -> bool {
        !matches!(self.value(), Value::Absent | Value::Null | Value::Text("") | Value::List(None))
    }

    pub fn if_set(self) -> Option<Self> {
        self.is_set().then_some(self)
    }

    pub fn is_map(self) -> bool {
        matches!(self.value(), Value::Map(_))
    }

    pub fn is_list(self) -> bool {
        matches!(self.value(), Value::List(_))
    }

    pub fn is_scalar(self) -> bool {
        !self.is_map() && !self.is_list()
    }

    pub fn has_children(self) -> bool {
        self.children().next().is_some()
    }

    pub fn str(self) -> Option<&'a str> {
        if let Value::Text(text) = self.value() { Some(text) } else { None }
    }

    /// The string, or an empty one.
    pub fn text(self) -> &'a str {
        self.str().unwrap_or_default()
    }

    pub fn bool(self) -> Option<bool> {
        if let Value::Bool(value) = self.value() { Some(value) } else { None }
    }

    pub fn is_true(self) -> bool {
        self.bool() == Some(true)
    }

    pub fn integer(self) -> Option<i64> {
        match self.value() {
            Value::Small(number) => Some(number.into()),
            // The API server writes 2.0 back as 2.
            Value::Number(number) => number.strip_suffix(".0").unwrap_or(number).parse().ok(),
            _ => None,
        }
    }

    /// A string, number or boolean, as text.
    pub fn scalar(self) -> Option<Cow<'a, str>> {
        match self.value() {
            Value::Text(text) => Some(text.into()),
            Value::Number(number) => Some(number.strip_suffix(".0").unwrap_or(number).into()),
            Value::Small(number) => Some(number.to_string().into()),
            Value::Bool(value) => Some(if value { "true" } else { "false" }.into()),
            _ => None,
        }
    }

    pub fn quantity(self) -> Option<Quantity> {
        match self.value() {
            Value::Text(text) | Value::Number(text) => Quantity::parse(text),
            Value::Small(number @ 0..) => Some(Quantity::whole(number.cast_unsigned().into())),
            Value::Small(number) => Quantity::parse(&number.to_string()),
            _ => None,
        }
    }

    pub fn type_name(self) -> &'static str {
        match self.value() {
            Value::Absent | Value::Null => "null",
            Value::Bool(_) => "a boolean",
            Value::Small(_) | Value::Number(_) => "a number",
            Value::Text(_) => "a string",
            Value::List(_) => "a list",
            Value::Map(_) | Value::Skipped(_) => "a map",
        }
    }
}
