//! Comparing the content of fields.

use rustc_hash::FxHashMap;

use crate::{Field, Value};

/// The digest of null, `""`, `[]` and a map of nothing else.
const BLANK: u64 = 1;

/// SplitMix64's finisher: sums of mixed hashes must not cancel out.
pub(crate) fn mix(hash: u64) -> u64 {
    let hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    hash ^ (hash >> 31)
}

pub(crate) fn digest_text(seed: u64, text: &str) -> u64 {
    mix(text.bytes().fold(seed, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
}

impl<'a> Field<'a> {
    /// A hash of the content, whatever the order of keys. Blank entries, which programs add and drop freely, do not count.
    pub fn digest(self) -> u64 {
        match self.value() {
            Value::Absent | Value::Null | Value::Text("") | Value::List(None) => BLANK,
            Value::Bool(value) => 2 + u64::from(value),
            Value::Small(number) => mix(u64::from(number.cast_unsigned()) << 8 | 4),
            Value::Number(number) => digest_text(5, number),
            Value::Text(text) => digest_text(6, text),
            Value::Skipped(raw) => digest_text(7, raw.get()),
            Value::List(_) => self.children().fold(8, |hash, item| mix(hash.rotate_left(7) ^ item.digest())),
            Value::Map(_) => {
                let entries = self.children().map(|entry| (entry.digest(), entry.key()));
                let filled = entries.filter(|entry| entry.0 != BLANK).map(|(digest, key)| digest_text(digest, key));
                filled.reduce(u64::wrapping_add).map_or(BLANK, mix)
            }
        }
    }

    /// Holds only what Go writes for a value that is not set: null, `""`, `[]`, 0, false, and maps of those.
    pub fn is_zero(self) -> bool {
        match self.value() {
            Value::Bool(false) | Value::Small(0) => true,
            Value::Map(_) => self.entries().all(Field::is_zero),
            _ => !self.is_set(),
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
