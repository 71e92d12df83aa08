//! Which places an object has, roughly: it may claim one that is absent, and never misses one that is there.

use std::cell::Cell;

use cr_preflight_tree::Field;

use crate::{Needed, Trail};

pub struct Outline {
    places: Box<[Cell<bool>; Trail::COUNT]>,
    has_selector: Cell<bool>,
}

impl Outline {
    pub fn of(object: Field) -> Self {
        let places = Box::new([const { Cell::new(false) }; Trail::COUNT]);
        let outline = Outline { places, has_selector: Cell::new(false) };
        outline.note_below(object, Trail::ROOT);
        outline
    }

    fn note_below(&self, field: Field, trail: Trail) {
        for child in field.children() {
            let key = child.key();
            let trail = if child.index().is_some() { trail } else { trail.then(key) };
            self.mark(trail, key);
            if child.has_children() {
                self.has_selector.update(|found| found || key == "labelSelector");
                self.note_below(child, trail);
            }
        }
    }

    /// For a field that was added since.
    pub fn note(&self, field: Field) -> Trail {
        let trail = match field.parent() {
            None => Trail::ROOT,
            Some(list) if field.index().is_some() => self.note(list),
            Some(map) => self.note(map).then(field.key()),
        };
        self.mark(trail, field.key());
        trail
    }

    #[inline(always)]
    fn mark(&self, trail: Trail, key: &str) {
        self.places[trail.slot()].set(true);
        self.places[Trail::anywhere(key).slot()].set(true);
    }

    pub fn meets(&self, needs: Needed) -> bool {
        needs.iter().all(|trails| trails.iter().any(|trail| self.places[trail.slot()].get()))
    }

    pub fn has_label_selector(&self) -> bool {
        self.has_selector.get()
    }
}
