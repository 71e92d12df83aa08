//! The map in which a stray key would be at home.

use cr_preflight_tree::Step;
use serde_json::Value;

use super::{Level, Stray, fits};
use crate::schema::Schema;

/// What a step costs, so that the likeliest slip wins: a level of indentation is cheaper than a map left out.
const OUT: usize = 2;
const INTO_EMPTY: usize = 1;
const INTO_WRITTEN: usize = 2;
const INTO_ABSENT: usize = 3;
const MOST_COST: usize = 9;
/// Items of one list that are tried, from its end.
const MOST_ITEMS: usize = 8;

/// The path of that map.
pub fn find(stray: &Stray) -> Option<Vec<Step>> {
    let mut search = Search { stray, path: Vec::new(), best: None };
    for (out, level) in stray.outer.iter().chain([&stray.level]).rev().enumerate() {
        search.path = stray.path[..level.depth].to_vec();
        search.around(level, out * OUT);
    }
    search.best.map(|(_, path)| path)
}

struct Search<'s, 'a> {
    stray: &'s Stray<'s, 'a>,
    path: Vec<Step>,
    best: Option<(usize, Vec<Step>)>,
}

impl Search<'_, '_> {
    fn around(&mut self, level: &Level, cost: usize) {
        let key = self.stray.key;
        if level.names().any(|name| name == key) && !level.is_set(key) {
            self.offer(level.field(key), cost);
        }
        for name in level.names() {
            self.enter(name, level.field(name), level.fields.get(name), cost);
        }
    }

    fn offer(&mut self, field: Schema, cost: usize) {
        if self.is_cheaper(cost) && fits(self.stray.value, field) {
            self.best = Some((cost, self.path.clone()));
        }
    }

    fn is_cheaper(&self, cost: usize) -> bool {
        cost <= MOST_COST && self.best.as_ref().is_none_or(|(best, _)| cost < *best)
    }

    fn enter(&mut self, name: &str, schema: Schema, written: Option<&Value>, cost: usize) {
        // A key that is written elsewhere in the object says little about a map that is nowhere near it.
        let is_inside_stray_map = self.path.starts_with(self.stray.path);
        let step = match written {
            _ if name == "status" => return,
            Some(Value::Null) => INTO_EMPTY,
            Some(_) => INTO_WRITTEN,
            None if is_inside_stray_map => INTO_ABSENT,
            None => MOST_COST - OUT,
        };
        if !self.is_cheaper(cost + step) {
            return;
        }
        self.path.push(Step::Key(name.to_owned()));
        match written {
            Some(Value::Array(items)) => {
                for (index, item) in items.iter().enumerate().rev().take(MOST_ITEMS) {
                    self.path.push(Step::Index(index));
                    self.inside(schema.items(), Some(item), cost + step);
                    self.path.pop();
                }
            }
            _ => self.inside(schema, written, cost + step),
        }
        self.path.pop();
    }

    fn inside(&mut self, schema: Schema, written: Option<&Value>, cost: usize) {
        if written.is_some_and(|value| !value.is_object() && !value.is_null()) {
            return;
        }
        let key = self.stray.key;
        let child = |name: &str| written.and_then(|value| value.get(name));
        if child(key).is_none_or(Value::is_null) {
            if schema.has(key) {
                self.offer(schema.field(key), cost);
            } else if written.is_some_and(Value::is_null) && schema.values().exists() && cost == INTO_EMPTY {
                // A bare `limits:` beside the stray was to hold it, though any key would do there.
                self.offer(schema.values(), cost + INTO_WRITTEN);
            }
        }
        for (name, field) in schema.fields() {
            self.enter(name, field, child(name), cost);
        }
    }
}
