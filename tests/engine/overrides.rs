//! Other limits and rules for some namespaces.

use cr_preflight_policy::Settings;

use crate::support::{SILENT, create, pod, with, yaml};

const SETTINGS: &str = "
memory: {defaultLimit: 1Gi, maxLimit: 2Gi, minLimit: 64Mi}
rules: {implausible-quantity: deny}
overrides:
- {namespaces: [data-lab], memory: {maxLimit: 0}, rules: {below-minimum: warn}}
- {namespaces: [data-*, search], memory: {defaultLimit: 4Gi, maxLimit: 64Gi}}";

fn findings(namespace: &str, limits: &str) -> Vec<String> {
    let object = with(pod(&format!("resources: {{limits: {{{limits}}}}}")), &["metadata", "namespace"], namespace);
    let findings = create(object).settings(SETTINGS).findings();
    findings.iter().map(|line| format!("{} {}", &line[..4], line.rsplit(' ').next().unwrap())).collect()
}

#[test]
fn the_first_that_matches_counts() {
    assert_eq!(findings("shop", "memory: 8Gi"), ["deny above-maximum"]);
    assert_eq!(findings("null", "memory: 8Gi"), ["deny above-maximum"]);
    assert_eq!(findings("data-eu", "memory: 8Gi"), SILENT);
    assert_eq!(findings("search", "memory: 99Gi"), ["deny above-maximum"]);
    assert_eq!(findings("data-lab", "memory: 99Gi"), SILENT);
}

#[test]
fn keys_that_it_does_not_name_stay() {
    assert_eq!(findings("data-eu", "memory: 32Mi"), ["deny below-minimum"]);
    assert_eq!(findings("data-lab", "memory: 32Mi, cpu: 500"), ["deny implausible-quantity", "warn below-minimum"]);
    let limit = |namespace| {
        create(with(pod(""), &["metadata", "namespace"], namespace)).settings(SETTINGS).verdict().additions[0]
            .value
            .clone()
    };
    assert_eq!(["data-lab", "data-eu"].map(limit), ["1Gi", "4Gi"]);
}

#[test]
fn a_contradiction_with_the_settings_above_is_refused() {
    for (one, problem) in [
        ("{namespaces: [a], memory: {maxLimit: 512Mi}}", "overrides[0].memory.defaultLimit: 1Gi is above maxLimit"),
        ("{namespaces: ['*-prod']}", "a * may stand only at the end"),
        ("{namespaces: []}", "at least one"),
        ("{namespaces: [a], lookups: [Node]}", "unknown key"),
        ("{namespaces: [a], rules: {keda/nothing: warn}}", "overrides[0].rules"),
    ] {
        let settings = yaml(&format!("{{memory: {{defaultLimit: 1Gi}}, overrides: [{one}]}}"));
        let error = Settings::from_json(&settings).unwrap_err().to_string();
        assert!(error.contains(problem), "{error}");
    }
}
