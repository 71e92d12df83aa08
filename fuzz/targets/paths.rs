//! The input's lines are a profile's paths and a template, which are then applied to an object.

#![no_main]

use cr_preflight_policy::{NoCluster, Settings, evaluate};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let [path, at, template] = ["spec", ".", "<.>"].map(|usual| lines.next().unwrap_or(usual));
    let checks = [json!("required"), json!("immutable"), json!("notRemovable"), json!({"oneOf": [template]})];
    let kind = json!({
        "group": "a", "kind": "A", "versions": ["v1"],
        "sites": [{"path": path, "type": "podSpec", "complete": true, "defaults": "create"}],
        "pods": [{"at": at, "spec": path, "labels": {"a": template}}],
        "constraints": checks.map(|check| json!({"at": at, "path": path, "check": check})),
    });
    let settings = json!({"profiles": [{"name": "a", "kinds": [kind]}], "cpu": {"defaultLimit": 1}});
    let Ok(settings) = Settings::from_json(&settings) else { return };
    let object = |spec| json!({"apiVersion": "a/v1", "kind": "A", "metadata": {"generateName": "a"}, "spec": spec});
    let (new, stored) = (object(json!({"a": [{"name": "a"}, [1], null], "b": {"a": ""}})), object(json!({"a": 1})));
    let verdict = evaluate(&new, Some(&stored), &settings, &NoCluster);
    assert!(verdict.denials.iter().all(|finding| !finding.to_string().contains(char::is_control)));
});
