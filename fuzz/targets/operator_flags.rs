//! The first byte picks an operator, and the lines are its image's tag and its arguments.

#![no_main]

use cr_preflight_policy::{NoCluster, Settings, evaluate, tooling};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let operators = tooling::builtin_profiles().filter_map(|profile| profile.operator());
    let Some(operator) = operators.filter(|operator| operator.flags().is_some()).cycle().nth(input.0.into()) else { return };
    let Some(repository) = operator.images().iter().next() else { return };
    let mut lines = input.1.lines();
    let tag = lines.next().filter(|tag| !tag.is_empty()).map_or_else(|| operator.newest().to_string(), String::from);
    let container = json!({
        "name": operator.containers().iter().next().unwrap_or("manager"),
        "image": format!("{repository}:{tag}"),
        "args": lines.collect::<Vec<_>>(),
    });
    let install = json!({"apiVersion": "apps/v1", "kind": "Deployment", "spec": {"template": {"spec": {"containers": [container]}}}});
    let verdict = evaluate(&install, None, &Settings::default(), &NoCluster);
    for finding in verdict.denials.iter().chain(&verdict.warnings) {
        assert!(!finding.to_string().contains(char::is_control));
    }
});
