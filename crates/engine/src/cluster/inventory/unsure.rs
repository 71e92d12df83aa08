//! The parts of an object in a file that something may change before it is applied.

use crate::cluster::found::Known;
use crate::cluster::made::Entry;

#[derive(Clone, Copy, Default)]
pub struct Unsure {
    pub namespace: bool,
    pub labels: bool,
    /// All but its metadata.
    pub body: bool,
}

impl Unsure {
    /// For the object's own entry, and for those of what it makes.
    pub(super) fn blur(self, entry: Entry<'_>) -> Entry<'_> {
        let labels = entry.known.labels && !self.labels;
        let known = Known { labels, ..if self.body { Known::NOTHING } else { entry.known } };
        Entry { namespace: entry.namespace.filter(|_| !self.namespace), known, ..entry }
    }
}
