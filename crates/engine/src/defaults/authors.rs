//! Tells an earlier default of ours from a value that someone wrote.
//!
//! The API server records who set each field before mutating webhooks run, so what we add has no owner there.

use std::cell::{Cell, OnceCell, RefCell};

use bumpalo::Bump;
use cr_preflight_tree::text::same;
use cr_preflight_tree::{Field, NodeId, Pairing};
use rustc_hash::FxHashMap;

use crate::caps::{Cap, Caps};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Above this many keys a set is read through a table, not by searching.
const NARROW_MAP: usize = 16;

pub struct Authors<'a> {
    object: Field<'a>,
    arena: &'a Bump,
    /// Each manager's set of fields.
    managed: OnceCell<Vec<Field<'a>>>,
    sets_read: Cell<usize>,
    /// From the object to the file that `kubectl apply` was given.
    applied: OnceCell<Option<Pairing<'a>>>,
    /// The entries of a list's set by the name of their item, kept since each container asks.
    named: Index<'a>,
    /// The same for a wide map's set, by key.
    keyed: Index<'a>,
}

type Index<'a> = RefCell<FxHashMap<NodeId, FxHashMap<&'a str, Field<'a>>>>;

/// What one manager's set says of a place.
enum Claim<'a> {
    None,
    Whole,
    /// Its claims on what is inside.
    Parts(Field<'a>),
}

impl<'a> Authors<'a> {
    pub fn new(object: Field<'a>, arena: &'a Bump) -> Self {
        let (managed, sets_read, applied, named, keyed) = Default::default();
        Authors { object, arena, managed, sets_read, applied, named, keyed }
    }

    /// Whether the object shows that nobody wrote this value. Where it shows nothing, somebody did.
    pub fn is_unclaimed(&self, field: Field<'a>, could_be_a_default: bool, caps: &Caps) -> bool {
        let metadata = self.object.get("metadata");
        let managed = self.managed.get_or_init(|| {
            metadata.get("managedFields").unfolded(self.arena).items().map(|entry| entry.get("fieldsV1")).collect()
        });
        self.sets_read.update(|count| count + managed.len());
        if !caps.allows(Cap::Managers, self.sets_read.get())
            || managed.iter().any(|set| !matches!(self.claim(*set, field), Claim::None))
        {
            return false;
        }
        // Applying the value that is already there changes no owner, but shows in the annotation.
        let applied = self.applied.get_or_init(|| {
            let file = metadata.at(&["annotations", LAST_APPLIED]).unfolded(self.arena);
            file.is_map().then(|| Pairing::with(file))
        });
        match applied {
            Some(file) if file.counterpart(field).is_some_and(Field::exists) => false,
            Some(_) => !managed.is_empty() || could_be_a_default,
            None => !managed.is_empty(),
        }
    }

    fn claim(&self, set: Field<'a>, field: Field<'a>) -> Claim<'a> {
        let Some(parent) = field.parent() else { return Claim::Parts(set) };
        let parts = match self.claim(set, parent) {
            Claim::Parts(parts) => parts,
            settled => return settled,
        };
        let own = match field.index() {
            None => self.of_key(parts, field.key()),
            Some(_) => self.of_item(parts, field),
        };
        match own {
            // A list with no keys is owned as one value. A map with nothing under it was only written empty.
            Some(own) if !own.has_children() && !field.is_map() => Claim::Whole,
            Some(own) => Claim::Parts(own),
            None => Claim::None,
        }
    }

    /// A key's entry is `f:` and the key.
    fn of_key(&self, parts: Field<'a>, key: &str) -> Option<Field<'a>> {
        let mut entries = parts.entries().filter_map(|entry| Some((entry.key().strip_prefix("f:")?, entry)));
        if parts.entries().nth(NARROW_MAP).is_none() {
            return entries.find(|(own, _)| same(own, key)).map(|(_, entry)| entry);
        }
        self.keyed.borrow_mut().entry(parts.id()).or_insert_with(|| entries.collect()).get(key).copied()
    }

    /// An item's entry is `k:` and the JSON of the keys that identify it.
    fn of_item(&self, parts: Field<'a>, item: Field<'a>) -> Option<Field<'a>> {
        let keys_of = |entry: Field<'a>| {
            let reader = cr_preflight_tree::Reader { arena: self.arena, depth: 2 };
            Some(reader.read(entry.key().strip_prefix("k:")?).ok()?.root)
        };
        let is_its = |entry: &Field<'a>| {
            keys_of(*entry).is_some_and(|keys| keys.entries().all(|key| key.same_as(item.get(key.key()))))
        };
        let mut named = self.named.borrow_mut();
        let by_name = named.entry(parts.id()).or_insert_with(|| {
            parts.entries().filter_map(|entry| Some((keys_of(entry)?.get("name").str()?, entry))).collect()
        });
        match by_name.get(item.get("name").text()) {
            Some(entry) if is_its(entry) => Some(*entry),
            None if !by_name.is_empty() => None,
            // Past the first few, the item is taken to be this manager's.
            _ => parts.entries().take(64).find(is_its).or_else(|| parts.entries().nth(64)),
        }
    }
}
