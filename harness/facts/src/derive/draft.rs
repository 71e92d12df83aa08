//! An object under construction. Every choice is drawn from a seeded generator.

use cr_preflight_profile::{Items, Patterns, Segment, SegmentView};
use cr_preflight_schema::Schema;
use cr_preflight_tree::Step;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::places::{Place, below, is_set, present, text_of, value_at};

pub struct Draft<'s> {
    pub object: Value,
    pub rng: Rng,
    pub schema: Option<Schema<'s>>,
}

impl Draft<'_> {
    pub fn get(&self, place: &[Step]) -> &Value {
        value_at(&self.object, place)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        self.rng.choice(choices.into_iter().collect::<Vec<_>>())
    }

    /// Makes the maps and lists on the way, in place of whatever else is there.
    fn slot(&mut self, place: &[Step]) -> &mut Value {
        place.iter().fold(&mut self.object, |value, step| match step {
            Step::Key(key) => {
                if !value.is_object() {
                    *value = json!({});
                }
                &mut value[key]
            }
            Step::Index(index) => {
                let mut items = if let Value::Array(items) = value.take() { items } else { Vec::new() };
                items.resize(items.len().max(index + 1), json!({}));
                *value = items.into();
                &mut value[index]
            }
        })
    }

    pub fn put(&mut self, place: &[Step], value: Value) {
        if !place.is_empty() {
            *self.slot(place) = value;
        }
    }

    /// Fails if the schema's type can't hold the text.
    pub fn write(&mut self, place: &[Step], text: &str) -> Option<()> {
        let value = self.typed(place, text)?;
        self.put(place, value);
        Some(())
    }

    /// Leaves a value that is set as it is.
    pub fn set(&mut self, place: &[Step]) {
        if !is_set(self.get(place)) {
            let value = self.any_value(place);
            self.put(place, value);
        }
    }

    pub fn remove(&mut self, place: &[Step]) {
        let Some((last, parent)) = place.split_last().filter(|_| !self.get(place).is_null()) else { return };
        match (last, self.slot(parent)) {
            (Step::Key(key), Value::Object(map)) => drop(map.remove(key)),
            (Step::Index(index), Value::Array(items)) => drop(items.remove(*index)),
            _ => {}
        }
    }

    pub fn rename(&mut self, place: &[Step], key: &str) -> Option<()> {
        self.set(place);
        let value = self.get(place).clone();
        self.remove(place);
        self.put(&below(place.split_last()?.1, key), value);
        Some(())
    }

    /// The matches that are set.
    pub fn matches(&self, scope: &[Step], paths: Patterns) -> Vec<Place> {
        present(&self.object, scope, paths).into_iter().filter(|place| is_set(self.get(place))).collect()
    }

    /// One place that the paths match, or will once it is written.
    pub fn reach(&mut self, scope: &[Step], paths: Patterns) -> Option<Place> {
        let Some(pattern) = self.pick(paths.iter()) else { return Some(scope.to_vec()) };
        let (mut place, segments) = self.start(scope, pattern);
        for segment in segments.iter() {
            let step = match segment {
                SegmentView::Key(key) => Step::Key(key.into()),
                SegmentView::AnyKeyOf(keys) => Step::Key(self.pick(keys.iter())?.into()),
                SegmentView::EachValue => Step::Key(self.any_key(&place)),
                SegmentView::EachItem => {
                    let length = self.get(&place).as_array().map_or(0, Vec::len);
                    Step::Index(if length == 0 || self.one_in(6) { length } else { self.rng.usize(..length) })
                }
                SegmentView::ItemAt(index) => Step::Index(index as usize),
                SegmentView::ItemsWith(key, value) => self.item_with(&place, key, value)?,
                SegmentView::AnyDepth | SegmentView::Scope => continue,
                // Only references have these.
                SegmentView::Target | SegmentView::Here => return None,
            };
            place.push(step);
        }
        Some(place)
    }

    /// A full path stays inside the scope as far as the two agree.
    fn start<'p>(&self, scope: &[Step], mut segments: Items<'p, Segment>) -> (Place, Items<'p, Segment>) {
        let mut depth = 0;
        while let Some((first, rest)) = segments.split_first() {
            let agrees = match (first, scope.get(depth)) {
                (SegmentView::Scope, _) => return (scope.to_vec(), rest),
                (SegmentView::Key(key), Some(Step::Key(own))) => key == own,
                (SegmentView::AnyKeyOf(keys), Some(Step::Key(own))) => keys.contains(own),
                (SegmentView::EachValue, Some(Step::Key(_))) | (SegmentView::EachItem, Some(Step::Index(_))) => true,
                (SegmentView::ItemAt(index), Some(Step::Index(own))) => index as usize == *own,
                (SegmentView::ItemsWith(key, value), Some(Step::Index(_))) => {
                    has(self.get(&scope[..=depth]), key, value)
                }
                _ => false,
            };
            if !agrees {
                break;
            }
            (depth, segments) = (depth + 1, rest);
        }
        (scope[..depth].to_vec(), segments)
    }

    fn any_key(&mut self, map: &[Step]) -> String {
        let mut keys: Vec<String> = self.get(map).as_object().into_iter().flat_map(|map| map.keys().cloned()).collect();
        if keys.is_empty() || self.one_in(6) {
            keys = self.schema_at(map).into_iter().flat_map(Schema::fields).map(|field| field.0.into()).collect();
        }
        self.pick(keys).unwrap_or_else(|| format!("key{}", self.rng.u8(..10)))
    }

    fn item_with(&mut self, list: &[Step], key: &str, value: &str) -> Option<Step> {
        let items = self.get(list).as_array().map_or(&[][..], Vec::as_slice);
        let step = Step::Index(items.iter().position(|item| has(item, key, value)).unwrap_or(items.len()));
        let item = [list, std::slice::from_ref(&step)].concat();
        self.write(&key.split('.').fold(item, |place, key| below(&place, key)), value)?;
        Some(step)
    }

    /// Copies an item of a list, or an entry of a map, that lies on the way to the place.
    pub fn duplicate(&mut self, place: &[Step]) -> Option<()> {
        let items: Vec<_> = (1..place.len()).filter(|depth| matches!(place[*depth], Step::Index(_))).collect();
        let depth = self.pick(items).or_else(|| self.pick(1..place.len()))?;
        let (holder, copy) = (&place[..depth], self.get(&place[..=depth]).clone());
        let step = match self.get(holder) {
            Value::Array(items) => Step::Index(items.len()),
            other => Step::Key(format!("copy{}", other.as_object()?.len())),
        };
        self.put(&[holder, &[step]].concat(), copy);
        Some(())
    }
}

fn has(item: &Value, dotted_key: &str, value: &str) -> bool {
    text_of(dotted_key.split('.').fold(item, |value, key| &value[key])) == value
}
