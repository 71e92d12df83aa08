//! How much two items with no name are alike, which tells an edited item from its neighbour.

use rustc_hash::FxHashSet;

use crate::Field;
use crate::compare::{digest_text, mix};

/// Hashes of an item's values, each with the keys that lead to it.
#[derive(Default)]
pub struct Likeness {
    /// The values that say what the item is for.
    traits: FxHashSet<u64>,
    /// Requests and limits, which defaults and resizing change.
    amounts: FxHashSet<u64>,
}

impl Likeness {
    pub fn of(item: Field) -> Self {
        let mut likeness = Likeness::default();
        likeness.note(item, 0, false);
        likeness
    }

    fn note(&mut self, field: Field, trail: u64, is_amount: bool) {
        for child in field.children() {
            let is_amount = is_amount || matches!(child.key(), "requests" | "limits");
            self.note(child, digest_text(trail, child.key()), is_amount);
        }
        if field.is_scalar() && !field.is_zero() {
            let set = if is_amount { &mut self.amounts } else { &mut self.traits };
            set.insert(mix(trail) ^ field.digest());
        }
    }

    /// Higher for more alike; `None` unless they share half of the smaller one's traits.
    pub fn compare(&self, other: &Likeness) -> Option<(usize, usize)> {
        let shared = self.traits.intersection(&other.traits).count();
        let (fewer, all) = (self.traits.len().min(other.traits.len()), self.traits.len() + other.traits.len() - shared);
        let percent = (shared * 100).checked_div(all).unwrap_or(100);
        (shared * 2 >= fewer).then(|| (percent, self.amounts.intersection(&other.amounts).count()))
    }
}
