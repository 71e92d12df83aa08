//! What the module asks of the host when it follows references.

use cr_preflight_harness::host::Operation;
use cr_preflight_harness::{HostCalls, request};
use serde_json::{Value, json};

use crate::POLICY;

fn object(api_version: &str, kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": "shop"}, "spec": spec})
}

/// The rules that fire, and each kind that was read with whether it was listed.
fn judge(spec: Value, lookups: &[&str]) -> (Vec<String>, Vec<(String, bool)>) {
    let cluster = vec![
        object("v1", "Service", "chat", json!({"ports": [{"port": 80}]})),
        object("v1", "Secret", "login", Value::Null),
        object("example.com/v1", "Database", "pg", json!({})),
    ];
    let references = json!([
        {"path": "spec.services[]", "to": "Service", "has": [{"path": "spec.port", "is": "port"}]},
        {"path": "spec.secret", "to": "Secret"},
    ]);
    let makes = json!([{"kind": "Service", "names": ["<metadata.name>-rw"]}]);
    let kinds = json!([
        {"group": "example.com", "kind": "Widget", "versions": ["v1"], "references": references},
        {"group": "example.com", "kind": "Database", "plural": "databases", "versions": ["v1"], "makes": makes},
    ]);
    let settings = json!({"lookups": lookups, "profiles": [{"name": "widgets", "kinds": kinds}]});
    let host = HostCalls::cluster(cluster);
    let response =
        POLICY.validate(&request::create(&object("example.com/v1", "Widget", "demo", spec)), &settings, &host);
    assert!(response.allowed, "{response}");
    let calls =
        host.made().into_iter().map(|call| (call.resource.kind, matches!(call.operation, Operation::List { .. })));
    (response.findings().map(|finding| finding.rule.to_string()).collect(), calls.collect())
}

#[test]
fn a_name_costs_one_get_and_a_secret_none() {
    let (rules, calls) = judge(json!({"services": ["chat", "chat"], "port": 81, "secret": "gone"}), &["Service"]);
    assert_eq!((rules, calls), (vec!["reference-mismatch".into()], vec![("Service".into(), false)]));
}

#[test]
fn makers_are_listed_only_for_an_object_that_is_missing() {
    let lookups = ["Service", "Database.example.com"];
    assert_eq!(judge(json!({"services": ["chat"]}), &lookups), (vec![], vec![("Service".into(), false)]));
    let (rules, calls) = judge(json!({"services": ["pg-rw"]}), &lookups);
    assert!(rules.is_empty() && calls.contains(&("Database".into(), true)), "{rules:?} {calls:?}");
    assert_eq!(judge(json!({"services": ["pg-ro"]}), &lookups).0, ["missing-reference"]);
}

#[test]
fn gets_are_capped_and_no_odd_name_is_sent() {
    let names: Vec<String> = (0..100).map(|number| format!("service-{number}")).collect();
    let (rules, calls) = judge(json!({"services": names}), &["Service"]);
    assert!(calls.len() == 16 && rules.contains(&"not-checked".into()), "{rules:?} {calls:?}");
    assert_eq!(judge(json!({"services": ["a/b", "A b"]}), &["Service"]), (vec![], vec![]));
}

#[test]
fn an_operators_new_release_is_held_against_the_kinds_that_may_be_listed() {
    let example =
        serde_saphyr::from_str::<Value>(include_str!("../../../examples/rules/upgrade-strands.yaml")).unwrap();
    let request = request::apply(Some(&example["old"]), &example["bad"]);
    let host = HostCalls::cluster(example["cluster"].as_array().unwrap().clone());
    let rules = |lookups: Value| -> Vec<String> {
        POLICY.validate(&request, &json!({"lookups": lookups}), &host).findings().map(|it| it.rule.to_owned()).collect()
    };
    assert_eq!((rules(json!([])), rules(json!(["Kafka"]))), (vec![], vec!["upgrade-strands".to_owned()]));
}
