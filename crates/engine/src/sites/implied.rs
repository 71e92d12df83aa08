//! Writes in the parts that run although the object leaves them out, so that defaults and `required` reach them.
//! Each is taken out again, unless a default went into it.

use bumpalo::Bump;
use cr_preflight_profile::{Items, Scope, Segment, SegmentView};
use cr_preflight_tree::{Field, Value, append, remove};

use crate::caps::Cap;
use crate::profiles::Profiled;

#[derive(Default)]
pub struct Implied<'a> {
    /// Each map and list that was made, after those that hold it.
    made: Vec<Field<'a>>,
}

impl<'a> Implied<'a> {
    pub fn are_in(profiled: Profiled) -> bool {
        profiled.layers().any(|layer| !layer.kind.implied().is_empty())
    }

    pub fn write_into(root: Field<'a>, profiled: Option<Profiled<'a>>, arena: &'a Bump) -> Self {
        let mut implied = Implied::default();
        for part in profiled.into_iter().flat_map(Profiled::layers).flat_map(|layer| layer.kind.implied().iter()) {
            if Scope::of(root, arena).allows(part.when(), part.unless()) {
                part.path().iter().for_each(|pattern| implied.make(root, pattern, arena));
            }
        }
        implied
    }

    fn make(&mut self, holder: Field<'a>, segments: Items<'a, Segment>, arena: &'a Bump) {
        let Some((first, rest)) = segments.split_first().filter(|_| self.made.len() < Cap::Blocks.most()) else {
            return;
        };
        match first {
            SegmentView::Key(key) => self.make_entry(holder, key, rest, arena),
            SegmentView::AnyKeyOf(keys) => keys.iter().for_each(|key| self.make_entry(holder, key, rest, arena)),
            SegmentView::EachItem => holder.items().for_each(|item| self.make(item, rest, arena)),
            SegmentView::ItemsWith(key, name) if matches!(holder.value(), Value::List(_)) => {
                let item = holder.items().find(|item| item.get(key).text() == name).unwrap_or_else(|| {
                    let item = append(arena, holder, "", Value::Map(None));
                    append(arena, item, key, Value::Text(name));
                    self.made.push(item);
                    item
                });
                self.make(item, rest, arena);
            }
            _ => {}
        }
    }

    fn make_entry(&mut self, map: Field<'a>, key: &'a str, rest: Items<'a, Segment>, arena: &'a Bump) {
        let mut entry = map.get(key);
        if map.is_map() && entry.is_absent() {
            let is_a_list = matches!(rest.split_first(), Some((SegmentView::EachItem | SegmentView::ItemsWith(..), _)));
            entry = append(arena, map, key, if is_a_list { Value::List(None) } else { Value::Map(None) });
            self.made.push(entry);
        }
        self.make(entry, rest, arena);
    }

    fn has_made(&self, field: Field) -> bool {
        self.made.iter().any(|made| made.id() == field.id())
    }

    /// A GitOps tool would see an item that is added to the user's own list as drift, for ever.
    pub fn lengthens_a_list(&self, block: Field<'a>) -> bool {
        let is_appended = |item: Field| {
            item.index().is_some() && self.has_made(item) && item.parent().is_some_and(|list| !self.has_made(list))
        };
        !self.made.is_empty() && block.lineage().any(is_appended)
    }

    /// Gives the name of each item that stays.
    pub fn take_out_unused(self) -> Vec<Field<'a>> {
        let mut names = Vec::new();
        for made in self.made.into_iter().rev() {
            let name = made.entries().next().filter(|_| made.index().is_some());
            if made.children().nth(usize::from(name.is_some())).is_none() {
                remove(made);
            } else {
                names.extend(name);
            }
        }
        names
    }
}
