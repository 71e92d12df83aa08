//! Building the tree from JSON.

use std::cell::Cell;
use std::fmt;

use bumpalo::Bump;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Field, Node, Slot, Value};

/// The deepest nesting of maps and lists that is judged, counting the object itself.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub root: Field<'a>,
    /// Some map or list lay below the reader's depth, and was skipped.
    pub too_deep: bool,
}

/// An arena that holds the tree of this JSON without doubling far past its need.
pub fn arena_for(json: &[u8]) -> Bump {
    const LARGE: std::ops::Range<usize> = 1 << 20..4 << 20;
    // A typical tree takes about twice its text; the densest has a node for every two bytes.
    let typical = json.len().min(LARGE.end) * 5 / 2;
    let counted =
        LARGE.contains(&json.len()).then(|| json.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count());
    Bump::with_capacity((typical + counted.unwrap_or_default().min(json.len() / 2) * size_of::<Node>()).max(4096))
}

/// Reads one JSON value, as part of a larger text or alone.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub arena: &'a Bump,
    pub depth: usize,
}

impl<'a> Reader<'a> {
    pub fn read(self, json: &'a str) -> serde_json::Result<Document<'a>> {
        let mut input = serde_json::Deserializer::from_str(json);
        input.disable_recursion_limit();
        self.deserialize(&mut input)
    }
}

impl<'a> DeserializeSeed<'a> for Reader<'a> {
    type Value = Document<'a>;

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<Document<'a>, D::Error> {
        let node = Node::new(self.arena, None, Slot::Root, Value::Null);
        let shared = self.arena.alloc(Shared { arena: self.arena, too_deep: Cell::new(false) });
        Filler { shared, node, depth: self.depth }.deserialize(input)?;
        Ok(Document { root: node.into(), too_deep: shared.too_deep.get() })
    }
}

struct Shared<'a> {
    arena: &'a Bump,
    too_deep: Cell<bool>,
}

/// Gives a node its value.
#[derive(Clone, Copy)]
struct Filler<'a> {
    shared: &'a Shared<'a>,
    node: &'a Node<'a>,
    depth: usize,
}

impl<'a> Filler<'a> {
    fn child(self, slot: Slot<'a>) -> Self {
        let node = Node::new(self.shared.arena, Some(self.node), slot, Value::Null);
        Filler { shared: self.shared, node, depth: self.depth.saturating_sub(1) }
    }

    fn set<E>(self, value: Value<'a>) -> Result<(), E> {
        self.node.value.set(value);
        Ok(())
    }

    fn set_number<E>(self, number: Option<serde_json::Number>) -> Result<(), E> {
        self.set(number.map_or(Value::Null, |number| number_value(self.shared.arena, &number)))
    }

    #[cold]
    fn fill_at_the_bottom(self, raw: &'a RawValue) -> serde_json::Result<()> {
        if raw.get().starts_with(['[', '{']) {
            self.shared.too_deep.set(true);
            return self.set(Value::Skipped(raw));
        }
        serde_json::Deserializer::from_str(raw.get()).deserialize_any(self)
    }

    /// `metadata.managedFields` is often half of an object, and only defaults on an update read it.
    fn is_bookkeeping(self, key: &str) -> bool {
        key == "managedFields" && self.node.parent.is_some_and(|top| top.parent.is_none())
    }
}

fn number_value<'a>(arena: &'a Bump, number: &serde_json::Number) -> Value<'a> {
    match number.as_i64().map(i32::try_from) {
        Some(Ok(small)) => Value::Small(small),
        _ => Value::Number(arena.alloc_str(&number.to_string())),
    }
}

impl<'a> DeserializeSeed<'a> for Filler<'a> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<(), D::Error> {
        if self.depth == 0 {
            return self.fill_at_the_bottom(<&RawValue>::deserialize(input)?).map_err(D::Error::custom);
        }
        input.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Filler<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.set(Value::Bool(value))
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.set_number(Some(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        self.set_number(Some(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.set_number(serde_json::Number::from_f64(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<(), E> {
        self.set(Value::Text(text))
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.set(Value::Text(self.shared.arena.alloc_str(text)))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        self.node.value.set(Value::List(None));
        let (mut last, mut index) = (None, 0);
        while let Some(item) = items.next_element_seed(Item { list: self, index })? {
            self.node.attach(last, Some(item));
            (last, index) = (Some(item), index.saturating_add(1));
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        self.node.value.set(Value::Map(None));
        let mut last = None;
        while let Some(key) = entries.next_key_seed(Key(self.shared.arena))? {
            let child = self.child(Slot::Key(key));
            if self.is_bookkeeping(key) {
                child.node.value.set(Value::Skipped(entries.next_value()?));
            } else {
                entries.next_value_seed(child)?;
            }
            self.node.attach(last, Some(child.node));
            last = Some(child.node);
        }
        Ok(())
    }
}

/// Makes a list's next node only once it is known that there is one.
struct Item<'a> {
    list: Filler<'a>,
    index: u32,
}

impl<'a> DeserializeSeed<'a> for Item<'a> {
    type Value = &'a Node<'a>;

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<Self::Value, D::Error> {
        let item = self.list.child(Slot::Index(self.index));
        item.deserialize(input).map(|()| item.node)
    }
}

struct Key<'a>(&'a Bump);

impl<'a> DeserializeSeed<'a> for Key<'a> {
    type Value = &'a str;

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<&'a str, D::Error> {
        input.deserialize_str(self)
    }
}

impl<'a> Visitor<'a> for Key<'a> {
    type Value = &'a str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_borrowed_str<E>(self, key: &'a str) -> Result<&'a str, E> {
        Ok(key)
    }

    fn visit_str<E>(self, key: &str) -> Result<&'a str, E> {
        Ok(self.0.alloc_str(key))
    }
}

impl<'a> Field<'a> {
    /// The JSON that this field holds, in a string or skipped by the reader, as a tree of its own.
    pub fn unfolded(self, arena: &'a Bump) -> Self {
        let json = match self.value() {
            Value::Skipped(raw) => raw.get(),
            Value::Text(text) => text,
            _ => return self,
        };
        Reader { arena, depth: MAX_DEPTH }.read(json).map_or(self, |document| document.root)
    }
}

pub fn from_value<'a>(arena: &'a Bump, value: &'a serde_json::Value) -> Document<'a> {
    let shared = arena.alloc(Shared { arena, too_deep: Cell::new(false) });
    let node = Node::new(arena, None, Slot::Root, Value::Null);
    borrow(Filler { shared, node, depth: MAX_DEPTH }, value);
    Document { root: node.into(), too_deep: shared.too_deep.get() }
}

fn borrow<'a>(filler: Filler<'a>, value: &'a serde_json::Value) {
    use serde_json::Value as Json;
    let node = filler.node;
    let mut last = None;
    let mut append = |slot, value| {
        let mut child = filler.child(slot);
        // It mirrors the object from three levels down, which must not count towards the object's depth.
        if matches!(slot, Slot::Key(key) if filler.is_bookkeeping(key)) {
            child.depth = MAX_DEPTH + 1;
        }
        borrow(child, value);
        node.attach(last, Some(child.node));
        last = Some(child.node);
    };
    match value {
        Json::Null => {}
        Json::Bool(value) => node.value.set(Value::Bool(*value)),
        Json::Number(number) => node.value.set(number_value(filler.shared.arena, number)),
        Json::String(text) => node.value.set(Value::Text(text)),
        _ if filler.depth == 0 => filler.shared.too_deep.set(true),
        Json::Array(items) => {
            node.value.set(Value::List(None));
            (0..).zip(items).for_each(|(index, item)| append(Slot::Index(index), item));
        }
        Json::Object(entries) => {
            node.value.set(Value::Map(None));
            entries.iter().for_each(|(key, value)| append(Slot::Key(key), value));
        }
    }
}
