//! A set of names that is a short list until it has to be a table.

use rustc_hash::FxHashSet;

use crate::text::same;

#[derive(Default)]
pub struct Seen<'a> {
    few: [&'a str; 12],
    count: usize,
    many: FxHashSet<&'a str>,
}

impl<'a> Seen<'a> {
    pub fn contains(&self, name: &str) -> bool {
        self.few.iter().take(self.count).any(|one| same(one, name))
            || (!self.many.is_empty() && self.many.contains(name))
    }

    /// False if it was there already.
    pub fn insert(&mut self, name: &'a str) -> bool {
        if self.contains(name) {
            return false;
        }
        match self.few.get_mut(self.count) {
            Some(free) => (*free, self.count) = (name, self.count + 1),
            None => drop(self.many.insert(name)),
        }
        true
    }

    /// The first few, to suggest from.
    pub fn sample(&self) -> &[&'a str] {
        self.few.get(..self.count).unwrap_or_default()
    }
}

impl<'a> FromIterator<&'a str> for Seen<'a> {
    fn from_iter<I: IntoIterator<Item = &'a str>>(names: I) -> Self {
        let mut seen = Seen::default();
        for name in names {
            seen.insert(name);
        }
        seen
    }
}
