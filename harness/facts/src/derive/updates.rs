//! Stored objects, for the checks on updates.

use cr_preflight_profile::CheckView;
use serde_json::{Value, json};

use super::checks::Target;
use super::draft::Draft;
use crate::case::Case;
use crate::fact::Fact;
use crate::places::{below, text_of};

impl Draft<'_> {
    /// Makes an edit that the check refuses, and gives the object as it was before.
    pub fn make_refused_edit(&mut self, Target { fact, place, .. }: Target) -> Option<Value> {
        let steps: &[[&str; 2]] = match fact.check() {
            CheckView::GrowOnly => &[["2Gi", "1Gi"], ["5", "3"]],
            CheckView::NoDowngrade => &[["9.1.0", "9.0.0"], ["17", "16"], ["4.1.0", "3.9.0"]],
            _ => &[],
        };
        if let Some([was, now]) = self.pick(steps) {
            self.write(place, was)?;
            let stored = self.object.clone();
            return self.write(place, now).map(|()| stored);
        }
        self.set(place);
        let mut stored = self.object.clone();
        match fact.check() {
            CheckView::NotRemovable => self.remove(place),
            CheckView::Immutable if self.one_in(2) => self.remove(place),
            _ => {
                let changed = self.changed(place);
                self.put(place, changed);
            }
        }
        if !matches!(fact.check(), CheckView::NotRemovable) && self.one_in(3) {
            std::mem::swap(&mut stored, &mut self.object);
        }
        Some(stored)
    }

    fn changed(&mut self, place: &[cr_preflight_tree::Step]) -> Value {
        let old = self.get(place).clone();
        let listed = self.listed(place).into_iter().filter(|text| *text != text_of(&old));
        match (self.pick(listed), old) {
            (Some(text), _) => text.into(),
            (_, Value::Bool(old)) => json!(!old),
            (_, Value::Number(old)) => json!(old.as_i64().unwrap_or_default() + 2),
            (_, Value::String(old)) if old.starts_with(|it: char| it.is_ascii_digit()) => json!(format!("1{old}")),
            (_, Value::String(old)) => json!(old + "b"),
            (_, Value::Array(old)) => json!([&old[..], &old[..]].concat()),
            (_, mut map) => {
                let fields = self.schema_at(place).into_iter().flat_map(|schema| schema.fields());
                let key = self.pick(fields).map_or("added", |field| field.0);
                map[key] = self.any_value(&below(place, key));
                map
            }
        }
    }
}

/// The refused edit the other way round if it lowers something, else an edit of another field.
pub fn allowed_edit(fact: Fact, refused: &Case) -> Option<Case> {
    let (was, cluster) = (refused.stored.clone()?, refused.cluster.clone());
    let mut stored = match fact.constraint.check() {
        CheckView::GrowOnly | CheckView::NoDowngrade => refused.object.clone(),
        _ => was.clone(),
    };
    json_patch::merge(&mut stored, &json!({"spec": {"anotherField": true}}));
    Some(Case { object: was, stored: Some(stored), cluster })
}
