//! Stored faults: each one turns one denial of an update into a warning.

use std::cell::{Cell, RefCell};
use std::fmt::Arguments;
use std::hash::{DefaultHasher, Hash, Hasher};

use cr_preflight_tree::{Field, NodeId, Pairing};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::{Fault, Sink};

/// Past this the object is hopeless anyway, and keeping more would only cost memory.
const MOST_FAULTS: usize = 100_000;

/// The faults of one object, without their text.
#[derive(Default)]
pub struct Ledger {
    entries: RefCell<FxHashMap<u64, Entry>>,
    /// Each field that is at fault or holds one that is.
    places: RefCell<FxHashSet<Place>>,
    overflowed: Cell<bool>,
}

/// An absent field has its parent's id, so its key is needed too.
type Place = (NodeId, u32);

fn place_of(field: Field) -> Place {
    (field.id(), if field.is_absent() { cr_preflight_tree::text::index_key(field.key()) } else { 0 })
}

struct Entry {
    count: u32,
    measure: Measure,
}

#[derive(Clone, Copy)]
enum Measure {
    Gap(i64),
    Content(u64),
}

impl Measure {
    fn of(fault: &Fault) -> Measure {
        fault.gap.map_or_else(|| Measure::Content(fault.field.digest()), Measure::Gap)
    }
}

/// The rule, the innermost list item of the stored object, and the keys below it. `None` under an item that is new.
fn key_of<'a>(fault: &Fault<'a>, to_stored: Option<&Pairing<'a>>) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    fault.rule.hash(&mut hasher);
    let outer = fault.field.embedding();
    if outer.is_some() {
        fault.field.path_in_document().hash(&mut hasher);
    }
    for field in outer.unwrap_or(fault.field).lineage() {
        if field.index().is_some() {
            to_stored.map_or(Some(field), |pairing| pairing.counterpart(field)).map(Field::id)?.hash(&mut hasher);
            break;
        }
        field.key().hash(&mut hasher);
    }
    Some(hasher.finish())
}

impl<'a> Sink<'a> for Ledger {
    fn take(&self, fault: Fault<'a>, _: Arguments, _: Arguments) {
        let mut entries = self.entries.borrow_mut();
        if entries.len() >= MOST_FAULTS {
            self.overflowed.set(true);
        } else if let Some(key) = key_of(&fault, None) {
            let mut places = self.places.borrow_mut();
            fault.field.lineage().all(|field| places.insert(place_of(field)));
            let measure = Measure::of(&fault);
            let entry = entries.entry(key).or_insert(Entry { count: 0, measure });
            entry.count += 1;
            if let (Measure::Gap(kept), Measure::Gap(gap)) = (entry.measure, measure) {
                entry.measure = Measure::Gap(kept.max(gap));
            }
        }
    }
}

impl Ledger {
    /// Uses up a stored fault that is the same rule at the same place, with the same value or one further from its bound.
    pub fn excuses<'a>(&self, fault: &Fault<'a>, to_stored: &Pairing<'a>) -> bool {
        let mut entries = self.entries.borrow_mut();
        let Some(key) = key_of(fault, Some(to_stored)) else { return false };
        let Some(entry) = entries.get_mut(&key) else { return self.overflowed.get() };
        let is_no_worse = match (entry.measure, Measure::of(fault)) {
            (Measure::Gap(stored), Measure::Gap(now)) => now <= stored,
            (Measure::Content(stored), Measure::Content(now)) => now == stored,
            _ => false,
        };
        let excuses = is_no_worse && entry.count > 0;
        entry.count -= u32::from(excuses);
        excuses
    }

    /// Whether the stored object has a fault in this field, so that changing it may be the repair.
    pub fn has_fault_in<'a>(&self, field: Field<'a>, to_stored: &Pairing<'a>) -> bool {
        to_stored.counterpart(field).is_some_and(|stored| self.places.borrow().contains(&place_of(stored)))
    }

    pub fn is_empty(&self) -> bool {
        self.entries.borrow().is_empty()
    }

    /// Whether this has a fault that `earlier`, of the same object, had not.
    pub fn adds_to(&self, earlier: &Ledger) -> bool {
        let earlier = earlier.entries.borrow();
        self.entries
            .borrow()
            .iter()
            .any(|(key, entry)| earlier.get(key).is_none_or(|before| before.count < entry.count))
    }
}
