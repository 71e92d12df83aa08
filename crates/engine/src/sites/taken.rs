//! The places that a profile has spoken for.

use cr_preflight_tree::{Field, NodeId};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Taken {
    /// It has a site of its own, so a site around it does not judge it.
    AsSite,
    LeftAlone,
}

#[derive(Default)]
pub struct TakenPlaces {
    places: FxHashMap<NodeId, Taken>,
    /// A bit for each place. Nearly every field is asked about, and this answers for most without hashing.
    sieve: u64,
}

impl TakenPlaces {
    pub fn take(&mut self, field: Field, how: Taken) {
        if !field.is_absent() {
            self.places.insert(field.id(), how);
            self.sieve |= field.id().bit();
        }
    }

    #[inline]
    fn get(&self, field: Field) -> Option<Taken> {
        if self.sieve & field.id().bit() == 0 || field.is_absent() {
            return None;
        }
        self.places.get(&field.id()).copied()
    }

    #[inline]
    pub fn is_free(&self, field: Field) -> bool {
        self.get(field).is_none()
    }

    pub fn is_left_alone(&self, field: Field) -> bool {
        self.get(field) == Some(Taken::LeftAlone)
    }
}
