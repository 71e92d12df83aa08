//! The built-in profiles, against the examples in tests/profiles/.

use std::fs;

use cr_preflight_policy::tooling::builtin_profiles;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Request, create};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    /// Passes in silence.
    good: Value,
    #[serde(default)]
    edits: Vec<Edit>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Edit {
    /// A merge patch on the good object.
    set: Value,
    /// Another, which gives the stored object of an update.
    stored: Option<Value>,
    #[serde(default)]
    cluster: Vec<Value>,
    /// Every finding: none, one or a list.
    #[serde(default)]
    finds: Value,
}

impl Edit {
    fn mismatch(&self, good: &Value) -> Option<String> {
        let patched = |patch| {
            let mut object = good.clone();
            json_patch::merge(&mut object, patch);
            object
        };
        let (stored, cluster) = (self.stored.as_ref().map(patched), json!(self.cluster));
        let mut found = Request { stored, cluster, ..create(patched(&self.set)) }.findings();
        let wanted = self.finds.as_array().map_or(std::slice::from_ref(&self.finds), Vec::as_slice);
        let mut wanted: Vec<&str> = wanted.iter().filter_map(Value::as_str).collect();
        found.sort();
        wanted.sort_unstable();
        (found != wanted).then(|| format!("{} with {}: {found:?}, not {wanted:?}", good["kind"], self.set))
    }
}

#[test]
fn each_profile_finds_what_its_examples_say() {
    let unchanged = Edit { set: json!({}), stored: None, cluster: Vec::new(), finds: Value::Null };
    let mut mismatches = Vec::new();
    for name in builtin_profiles().map(|profile| profile.name()) {
        let file = format!("tests/profiles/{name}.yaml");
        let text = fs::read_to_string(&file).unwrap_or_else(|error| panic!("{file}: {error}"));
        let examples: Vec<Example> = serde_saphyr::from_str(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        for Example { good, edits } in &examples {
            let found = edits.iter().chain([&unchanged]).filter_map(|edit| edit.mismatch(good));
            mismatches.extend(found.map(|mismatch| format!("{name}: {mismatch}")));
        }
    }
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}
