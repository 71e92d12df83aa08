//! An operator's first write: the stored object after a round trip through its structs, with a finalizer.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use fastrand::Rng;
use serde_json::{Map, Value, json};

use crate::policy::Reused;
use crate::{Response, request};

/// For each place in each kind, the keys under which some object has a map.
#[derive(Default)]
pub struct KnownMaps(BTreeMap<String, BTreeSet<String>>);

pub struct Trip {
    pub settings: &'static str,
    /// The paths of the empty maps.
    pub added: Vec<String>,
    pub response: Response,
}

impl KnownMaps {
    pub fn of<'a>(objects: impl Iterator<Item = &'a Value>) -> Self {
        let mut maps = Self::default();
        objects.for_each(|object| maps.learn(&object["spec"], &place_of_spec(object)));
        maps
    }

    fn learn(&mut self, value: &Value, place: &str) {
        for item in value.as_array().into_iter().flatten() {
            self.learn(item, &format!("{place}[]"));
        }
        for (key, child) in value.as_object().into_iter().flatten() {
            if child.is_object() {
                self.0.entry(place.to_owned()).or_default().insert(key.clone());
            }
            self.learn(child, &format!("{place}.{key}"));
        }
    }

    fn write_back(&self, stored: &Value, rng: &mut Rng) -> (Value, Vec<String>) {
        let mut object = stored.clone();
        let finalizers = stored["metadata"]["finalizers"].as_array().into_iter().flatten().cloned();
        object["metadata"]["finalizers"] = finalizers.chain(["example.com/clean-up".into()]).collect();
        let mut filling = Filling { maps: self, one_in: rng.u8(1..=4), rng, added: Vec::new() };
        if let Some(spec) = object.get_mut("spec") {
            filling.visit(spec, &place_of_spec(stored));
        }
        (object, filling.added)
    }
}

fn place_of_spec(object: &Value) -> String {
    format!("{}.{} spec", object["kind"].as_str().unwrap_or_default(), request::group_and_version(object).0)
}

struct Filling<'a> {
    maps: &'a KnownMaps,
    rng: &'a mut Rng,
    /// How rarely an absent map is added.
    one_in: u8,
    added: Vec<String>,
}

impl Filling<'_> {
    fn visit(&mut self, value: &mut Value, place: &str) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.visit(item, &format!("{place}[]"))),
            Value::Object(fields) => {
                self.add_to(fields, place);
                fields.iter_mut().for_each(|(key, child)| self.visit(child, &format!("{place}.{key}")));
            }
            _ => {}
        }
    }

    fn add_to(&mut self, fields: &mut Map<String, Value>, place: &str) {
        let known = self.maps.0.get(place).into_iter().flatten().map(String::as_str);
        // Go writes these structs of a container and of a template even when they are empty.
        let is_container = fields.contains_key("image") || place.ends_with("ontainers[]");
        let core = [is_container.then_some("resources"), fields.contains_key("spec").then_some("metadata")];
        for key in known.chain(core.into_iter().flatten()) {
            if !fields.contains_key(key) && self.rng.u8(..self.one_in) == 0 {
                let empty = if key == "metadata" { json!({"creationTimestamp": null}) } else { json!({}) };
                fields.insert(key.to_owned(), empty);
                self.added.push(format!("{place}.{key}"));
            }
        }
    }
}

/// Creates the object under each of some settings, and writes back what is admitted.
pub fn trips(policy: &mut Reused, maps: &KnownMaps, object: &Value, rng: &mut Rng) -> Vec<Trip> {
    let empty = json!({});
    let demanding = json!({
        "cpu": {"defaultRequest": "100m", "defaultLimit": "500m", "required": true},
        "memory": {"defaultRequest": "256Mi", "defaultLimit": "512Mi", "required": true},
    });
    let mut trips = Vec::new();
    for (settings, on_create, on_update) in [
        ("empty settings", &empty, &empty),
        ("defaults and required", &demanding, &demanding),
        ("defaults and required, set after its creation", &empty, &demanding),
    ] {
        let created = policy.validate(&request::create(object), on_create);
        if created.allowed {
            let stored = created.mutated_object.as_ref().unwrap_or(object);
            let (written, added) = maps.write_back(stored, rng);
            let response = policy.validate(&request::update(stored, &written), on_update);
            trips.push(Trip { settings, added, response });
        }
    }
    trips
}

impl Trip {
    pub fn is_harmless(&self) -> bool {
        self.response.allowed && self.response.patch.is_none()
    }
}

impl fmt::Display for Trip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "  written back with {} empty maps, under {}:", self.added.len(), self.settings)?;
        if let Some(patch) = &self.response.patch {
            writeln!(f, "  changed: {patch}")?;
        }
        self.response.message.iter().flat_map(|it| it.lines()).try_for_each(|line| writeln!(f, "  denied: {line}"))
    }
}
