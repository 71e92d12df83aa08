//! Breaks published examples on purpose, and counts how often the policy notices.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use cr_preflight_schema::paths::{Node, follow};
use cr_preflight_schema::{Dialect, Schema};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::published::{Crds, Example};
use crate::request::{self, group_and_version};
use crate::tally::Share;
use crate::{Policy, Response};

/// The content of `faults.yaml`, which explains the fields.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Faults {
    opaque_groups: Vec<String>,
    plants: Vec<Plant>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Plant {
    #[serde(rename = "type")]
    name: String,
    floor: f64,
    under: String,
    holds: Vec<String>,
    declares: Vec<String>,
    blank: Value,
    faults: Vec<Value>,
}

#[derive(Clone)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

struct Place<'a> {
    plant: &'a Plant,
    steps: Vec<Step<'a>>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Written,
    Absent,
    AbsentList,
}

#[derive(Default)]
struct Score {
    written: Share,
    absent: Share,
    reported: Share,
    denied: Share,
    floor: f64,
}

/// Prints the share reported by type, and returns the failures.
pub fn check(
    policy: &Policy,
    judged: &[(&Example, Response)],
    crds: &Crds,
    prints_misses: bool,
) -> Result<Vec<String>> {
    let faults: Faults = serde_saphyr::from_str(include_str!("faults.yaml"))?;
    let mut seen = HashSet::new();
    let mut trials = Vec::new();
    for (example, before) in judged.iter().filter(|(_, before)| before.allowed) {
        let object = &example.object;
        if (faults.opaque_groups.iter()).any(|it| it == group_and_version(object).0) {
            continue;
        }
        let mut search = Search { plants: &faults.plants, steps: Vec::new(), places: Vec::new() };
        search.visit(object, crds.schema_of(object).unwrap_or(&Value::Null))?;
        // An absent field is tried once for each kind, or the commonest kinds would be all that counts.
        let counts = |place: &Place| place.form == Form::Written || seen.insert((example.kind(), place.path(false)));
        let places = search.places.into_iter().filter(counts);
        trials.extend(places.map(|place| (*example, before, place)));
    }
    let outcomes = trials.par_iter().flat_map_iter(|(example, before, place)| {
        let mut policy = policy.reused();
        place.plant.faults.iter().map(move |fault| {
            let request = request::create(&place.planted(&example.object, fault));
            let after = policy.validate(&request, &json!({}));
            let path = place.path(true);
            let is_old = |line| before.findings().any(|old| old.line == line);
            let new = after.findings().filter(|it| it.path.starts_with(&path) && !is_old(it.line));
            (example, place, fault, new.map(|it| it.denies).max())
        })
    });
    let mut scores = BTreeMap::<&str, Score>::new();
    for (example, place, fault, denies) in outcomes.collect::<Vec<_>>() {
        let score = scores.entry(&place.plant.name).or_default();
        match place.form {
            Form::Written => score.written.add(denies.is_some()),
            Form::Absent | Form::AbsentList => score.absent.add(denies.is_some()),
        }
        score.reported.add(denies.is_some());
        score.denied.add(denies == Some(true));
        score.floor = place.plant.floor;
        if prints_misses && denies.is_none() {
            println!("missed in {example}: {} {fault}", place.path(true));
        }
    }
    Ok(summarise(&scores))
}

fn summarise(scores: &BTreeMap<&str, Score>) -> Vec<String> {
    let titles = ["reported", "denied", "reported where written", "reported where absent"];
    println!("{:18}{}", "Planted faults", titles.map(|it| format!("{it:>24}")).concat());
    let mut failures = Vec::new();
    for (name, score) in scores {
        let shares = [score.reported, score.denied, score.written, score.absent];
        println!("{name:18}{}", shares.map(|it| format!("{it:>24}")).concat());
        if score.reported.percent() < score.floor {
            failures.push(format!("under {}% of the faults in {name} are reported", score.floor));
        }
    }
    failures
}

struct Search<'a> {
    plants: &'a [Plant],
    steps: Vec<Step<'a>>,
    places: Vec<Place<'a>>,
}

impl<'a> Search<'a> {
    fn visit(&mut self, value: &'a Value, schema: &'a Value) -> Result<()> {
        for (index, item) in value.as_array().into_iter().flatten().enumerate() {
            self.steps.push(Step::Index(index));
            self.visit(item, &schema["items"])?;
            self.steps.pop();
        }
        let Some(map) = value.as_object() else {
            return Ok(());
        };
        let key = self.steps.iter().rev().find_map(|step| match step {
            Step::Key(key) => Some(key.to_lowercase()),
            Step::Index(_) => None,
        });
        for plant in self.plants {
            let held = plant.holds.iter().filter_map(|it| value.pointer(it));
            if key.as_ref().is_some_and(|key| key.ends_with(&plant.under)) && { held }
                .any(|it| it.is_string() || it.is_number() || it.is_boolean())
            {
                self.found(plant, None, Form::Written);
            }
        }
        // A claim's `resources` has the schema of a container's, and other rules.
        let properties = &schema["properties"];
        if properties.get("accessModes").is_none() {
            let declared = properties.as_object().into_iter().flatten();
            for (key, field) in declared.filter(|(key, _)| !map.contains_key(*key)) {
                self.try_absent(key, field)?;
            }
        }
        for (key, child) in map.iter().filter(|(key, _)| *key != "status") {
            self.steps.push(Step::Key(key));
            self.visit(child, properties.get(key).unwrap_or(&schema["additionalProperties"]))?;
            self.steps.pop();
        }
        Ok(())
    }

    fn try_absent(&mut self, key: &'a str, field: &Value) -> Result<()> {
        let (schema, form) = match field.get("items") {
            Some(items) => (items, Form::AbsentList),
            None => (field, Form::Absent),
        };
        // Most fields are plain, and a map that takes any key declares none.
        if schema.get("properties").is_none() {
            return Ok(());
        }
        for plant in self.plants.iter().filter(|it| !it.declares.is_empty()) {
            let mut is_declared = true;
            for path in &plant.declares {
                let nodes =
                    follow(&[Node::Declared(Schema::new(schema, Dialect::Crd))], path).map_err(anyhow::Error::msg)?;
                is_declared &= matches!(nodes[..], [Node::Declared(_)]);
            }
            if is_declared {
                self.found(plant, Some(Step::Key(key)), form);
            }
        }
        Ok(())
    }

    fn found(&mut self, plant: &'a Plant, last: Option<Step<'a>>, form: Form) {
        let steps = self.steps.iter().cloned().chain(last).collect();
        self.places.push(Place { plant, steps, form });
    }
}

impl Place<'_> {
    /// As a finding writes it.
    fn path(&self, with_indexes: bool) -> String {
        let steps = self.steps.iter().map(|step| match step {
            Step::Key(key) if key.contains(['.', '/']) => format!("[{key}]"),
            Step::Key(key) => format!(".{key}"),
            Step::Index(index) if with_indexes => format!("[{index}]"),
            Step::Index(_) => "[]".to_owned(),
        });
        steps.collect::<String>().trim_start_matches('.').to_owned()
    }

    fn planted(&self, object: &Value, fault: &Value) -> Value {
        let mut object = object.clone();
        let place = self.steps.iter().fold(&mut object, |at, step| match step {
            Step::Key(key) => &mut at[key],
            Step::Index(index) => &mut at[index],
        });
        if self.form != Form::Written {
            place.clone_from(&self.plant.blank);
        }
        json_patch::merge(place, fault);
        if self.form == Form::AbsentList {
            *place = json!([place]);
        }
        object
    }
}
