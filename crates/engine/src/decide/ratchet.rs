//! Stored faults: each one turns one denial of an update into a warning.

use std::cell::{Cell, RefCell};
use std::fmt::Arguments;
use std::hash::{DefaultHasher, Hash, Hasher};

use cr_preflight_profile::Rule;
use cr_preflight_tree::{Field, NodeId, Pairing};
use rustc_hash::FxHashMap;

use super::proof::is_idle;
use crate::rules::{Fault, Origin, Sink};
use crate::sites::Subject;

/// Past this the object is hopeless anyway, and keeping more would only cost memory.
const MOST_FAULTS: usize = 100_000;

/// The faults of the stored object, without their text.
pub struct Ledger<'s, 'a> {
    stored: &'s Subject<'a>,
    pairing: Pairing<'a>,
    entries: RefCell<FxHashMap<u64, Entry<'a>>>,
    /// Each field that holds a fault, and whether it is itself at fault.
    places: RefCell<FxHashMap<Place, bool>>,
    /// For each list, the items whose name is at fault.
    misnamed: RefCell<FxHashMap<NodeId, Vec<Field<'a>>>>,
    /// Some faults may be missing, so any may be a stored one.
    is_incomplete: Cell<bool>,
}

/// An absent field has its parent's id, so its key is needed too.
type Place = (NodeId, u32);

fn place_of(field: Field) -> Place {
    (field.id(), if field.is_absent() { cr_preflight_tree::text::index_key(field.key()) } else { 0 })
}

struct Entry<'a> {
    count: u32,
    field: Field<'a>,
    gap: Option<i64>,
}

/// The rule, the innermost list item of the stored object, and the keys below it. `None` under an item that is new.
fn key_of<'a>(fault: &Fault<'a>, to_stored: impl Fn(Field<'a>) -> Option<Field<'a>>) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    fault.rule.hash(&mut hasher);
    let outer = fault.field.embedding();
    if outer.is_some() {
        fault.field.path_in_document().hash(&mut hasher);
    }
    for field in outer.unwrap_or(fault.field).lineage() {
        if field.index().is_some() {
            to_stored(field)?.id().hash(&mut hasher);
            break;
        }
        field.key().hash(&mut hasher);
    }
    Some(hasher.finish())
}

impl<'a> Sink<'a> for Ledger<'_, 'a> {
    fn take(&self, fault: Fault<'a>, origin: Origin<'a>, _: Arguments, _: Arguments) {
        let mut entries = self.entries.borrow_mut();
        if entries.len() >= MOST_FAULTS || (fault.rule == Rule::NotChecked && self.stored.scope.effort.has_run_out()) {
            return self.is_incomplete.set(true);
        }
        self.note_place(fault.field);
        // A fault of a part that was off is new when the part is switched on.
        if let Some(key) = key_of(&fault, Some).filter(|_| !is_idle(&fault, origin, self.stored)) {
            let entry = entries.entry(key).or_insert(Entry { count: 0, field: fault.field, gap: fault.gap });
            entry.count += 1;
            entry.gap = entry.gap.max(fault.gap);
        }
    }
}

impl<'s, 'a> Ledger<'s, 'a> {
    pub fn new(stored: &'s Subject<'a>) -> Self {
        let (entries, places, misnamed, is_incomplete) = Default::default();
        Ledger { stored, pairing: Pairing::with(stored.root), entries, places, misnamed, is_incomplete }
    }

    fn note_place(&self, field: Field<'a>) {
        let mut places = self.places.borrow_mut();
        if places.insert(place_of(field), true) == Some(true) {
            return;
        }
        for holder in field.lineage().skip(1) {
            if places.contains_key(&place_of(holder)) {
                break;
            }
            places.insert(place_of(holder), false);
        }
        let is_its_name = |item: &Field| item.item_name().map_or(field.key() == "name", |name| name.id() == field.id());
        let item = field.lineage().take(3).find(|item| item.index().is_some()).filter(is_its_name);
        if let Some((item, list)) = item.and_then(|item| Some((item, item.parent()?))) {
            self.misnamed.borrow_mut().entry(list.id()).or_default().push(item);
        }
    }

    /// Like the pairing's, but an item whose name was repaired is still the same item.
    fn counterpart(&self, field: Field<'a>) -> Option<Field<'a>> {
        self.pairing.counterpart(field).or_else(|| {
            let (item, list) =
                field.lineage().find_map(|item| Some((item, self.pairing.counterpart(item.parent()?)?)))?;
            let mut misnamed = self.misnamed.borrow_mut();
            let candidates = misnamed.get_mut(&list.id())?;
            let position = candidates.iter().take(64).position(|stored| stored.index() == item.index())?;
            self.pairing.join(item, candidates.remove(position));
            self.pairing.counterpart(field)
        })
    }

    /// Uses up a stored fault of the same rule at the same place, if this one is no worse.
    pub fn excuses(&self, fault: &Fault<'a>) -> bool {
        let mut entries = self.entries.borrow_mut();
        let Some(key) = key_of(fault, |item| self.counterpart(item)) else { return false };
        let Some(entry) = entries.get_mut(&key) else { return self.is_incomplete.get() };
        let is_no_worse = match (entry.gap, fault.gap) {
            (Some(stored), Some(now)) => now <= stored,
            (None, None) => {
                entry.field.digest() == fault.field.digest()
                    || (fault.field.has_children() && self.adds_nothing(fault.field))
            }
            _ => false,
        };
        let excuses = is_no_worse && entry.count > 0;
        entry.count -= u32::from(excuses);
        excuses
    }

    /// Whether this map or list differs from the stored one only by what was taken out of it, or repaired in it.
    fn adds_nothing(&self, field: Field<'a>) -> bool {
        field.children().all(|child| {
            let stored = self.counterpart(child);
            let was_at_fault = |stored: Field| self.places.borrow().get(&place_of(stored)) == Some(&true);
            child.is_zero() && !child.is_scalar()
                || stored.is_some_and(|stored| {
                    was_at_fault(stored)
                        || if child.has_children() {
                            self.adds_nothing(child)
                        } else {
                            child.digest() == stored.digest()
                        }
                })
        })
    }

    /// Whether the stored object has a fault in this field, so that changing it may be the repair.
    pub fn has_fault_in(&self, field: Field<'a>) -> bool {
        self.counterpart(field).is_some_and(|stored| self.places.borrow().contains_key(&place_of(stored)))
    }
}
