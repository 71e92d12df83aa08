//! The real objects that the property tests start from.

use std::fs;
use std::sync::LazyLock;

use cr_preflight_harness::bench::objects;
use cr_preflight_harness::cases::{Attempt, Case};
use cr_preflight_harness::files::{in_project, read_yaml};
use serde_json::{Value, json};

pub struct Sample {
    pub attempt: Attempt,
    pub settings: Value,
}

/// The cases, each rule's example, and the benchmark's objects: a new rule is covered unasked.
pub static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let cases = Case::read_all(&in_project("tests/cases")).unwrap();
    let cases = cases.into_iter().flat_map(|case| [case.bad, case.good]);
    let sound = [objects::postgres(), objects::deployment(), objects::unknown_kind(2)];
    let sound = sound.map(|object| Attempt { object, stored: None, cluster: Vec::new() });
    let with_no_settings = |attempt| Sample { attempt, settings: json!({}) };
    let plain = cases.chain(sound).map(with_no_settings);
    plain.chain(rule_examples()).collect()
});

fn rule_examples() -> Vec<Sample> {
    let files = fs::read_dir(in_project("examples/rules")).unwrap();
    let mut files: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let read = |file| {
        let example: Value = read_yaml(file).unwrap();
        Sample {
            attempt: Attempt {
                object: example["bad"].clone(),
                stored: example.get("old").cloned(),
                cluster: example["cluster"].as_array().cloned().unwrap_or_default(),
            },
            settings: example.get("settings").cloned().unwrap_or(json!({})),
        }
    };
    files.iter().map(|file| read(file.as_path())).collect()
}
