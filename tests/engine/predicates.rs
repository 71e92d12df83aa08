//! One language for checks and conditions, facts by their id, and profiles that extend a built-in one.

use cr_preflight_policy::Settings;

use crate::support::{Request, SILENT, create, object, widget, with, yaml};

fn settings(top: &str, constraint: &str) -> String {
    let kind = format!("{{group: example.com, kind: Widget, versions: [v1], constraints: [{{{constraint}}}]}}");
    format!("profiles: [{{name: widgets, {top} kinds: [{kind}]}}]")
}

fn fires(top: &str, constraint: &str, spec: &str) -> bool {
    !create(widget(spec)).settings(&settings(top, constraint)).findings().is_empty()
}

fn refusal(settings: &str) -> String {
    Settings::from_json(&yaml(settings)).unwrap_err().to_string()
}

#[test]
fn each_test_of_a_value_means_the_same_in_a_check_and_in_a_condition() {
    for (test, good, bad) in [
        ("oneOf: [x*]", "xa", "ax"),
        ("noneOf: [x]", "a", "x"),
        ("atMost: <spec.bound>", "5", "6"),
        ("atLeast: 1Gi", "1024Mi", "1G"),
        ("above: 5", "6", "5"),
        ("below: 5", "4", "5"),
        ("noLongerThan: 1m", "60s", "1m1s"),
        ("keyOf: spec", "bound", "other"),
        ("format: integer", "'60'", "sixty"),
        ("format: cron", "'59 23 * * *'", "'99 99 * * *'"),
        ("format: promql", "'((up))'", "'((up)'"),
        ("format: re2", "'[[:alpha:]]'", "'[[:alpha:]'"),
        ("format: goTemplate", "'{{ .a }}'", "'{{ .a }'"),
        ("format: timeZone", "Asia/Tokyo", "Asia/Kyoto"),
        ("matches: '^[a-z]+[0-9]$'", "ab1", "Ab1"),
        ("version: '>=1.2.0'", "v1.2.3", "1.1.9"),
        ("any: [{is: [a]}, {format: integer}]", "a", "b"),
        ("all: [{above: 1}, {below: 3}]", "2", "3"),
        ("not: [{is: [a]}, {is: [b]}]", "c", "b"),
    ] {
        let found = |constraint: String| {
            [good, bad, "'${A}'"].map(|value| fires("", &constraint, &format!("{{a: {value}, bound: 5}}")))
        };
        assert_eq!(found(format!("path: spec.a, check: {{{test}}}")), [false, true, false], "{test}");
        assert_eq!(
            found(format!("path: spec.bound, check: forbidden, when: [{{path: spec.a, {test}}}]")),
            [true, false, false],
            "{test}"
        );
        assert_eq!(
            found(format!("path: spec.bound, check: forbidden, unless: [{{path: spec.a, {test}}}]")),
            [false, true, false],
            "{test}"
        );
    }
}

#[test]
fn a_condition_counts_the_items_that_pass_or_asks_it_of_every_one() {
    let holds = |condition: &str| {
        let constraint = format!("path: spec.a, check: forbidden, when: [{{path: 'spec.pools[]', {condition}}}]");
        fires("", &constraint, "{a: 1, pools: [{role: data, size: 3}, {role: data, size: 0}, {role: web, size: 1}]}")
    };
    const DATA: &str = "all: [{path: .role, is: [data]}]";
    assert!(
        holds(&format!("{DATA}, count: {{atLeast: 2, atMost: 2}}"))
            && !holds(&format!("{DATA}, count: {{atMost: <spec.a>}}"))
    );
    assert!(holds("every: true, all: [{path: .role}]") && !holds(&format!("every: true, {DATA}")));
    assert!(!holds("all: [{path: .role, is: [web]}, {path: .size, is: [3]}]"));
}

#[test]
fn a_check_counts_the_matches_of_its_path() {
    let constraint = "path: 'spec.store.(s3|gcs)', check: {count: {atLeast: 1, atMost: 1}}";
    let findings = |spec| create(widget(spec)).settings(&settings("", constraint)).findings();
    assert_eq!(findings("store: {s3: {}}"), SILENT);
    assert_eq!(findings("store: {s3: {}, gcs: {}}"), ["deny spec.store operator-refuses-value"]);
    assert_eq!(findings("store: {}"), ["deny spec.store.s3 operator-requires-field"]);
}

#[test]
fn a_template_over_a_list_blames_only_its_own_item() {
    let constraint =
        "path: 'spec.pools[].name', check: {name: {template: '<metadata.name>-<spec.pools[].name>', maxLength: 8}}";
    let findings =
        create(widget("pools: [{name: a}, {name: analytics}]")).settings(&settings("", constraint)).findings();
    assert_eq!(findings, ["deny spec.pools[1].name name-too-long"]);
}

#[test]
fn a_condition_can_be_named() {
    let named =
        "conditions: {paused: {path: spec.paused, is: [true]}, idle: {any: [paused, {path: spec.size, is: [0]}]}},";
    let constraint = "path: spec.a, check: required, unless: [idle]";
    assert_eq!(["size: 1", "size: 0", "paused: true"].map(|spec| fires(named, constraint, spec)), [true, false, false]);
    assert!(
        refusal(&settings(named, "path: spec.a, check: required, when: [pasued]"))
            .contains("the nearest valid one is paused")
    );
    assert!(refusal(&settings("conditions: {idle: {not: [idle]}},", constraint)).contains("use themselves"));
    assert!(refusal(&settings("", "path: spec.a, check: {matches: '('}")).contains("not a usable pattern"));
}

fn long_named_postgres() -> serde_json::Value {
    let cluster = object("postgresql.cnpg.io/v1", "Cluster", "{instances: 2, storage: {size: 1Gi}}");
    with(cluster, &["metadata", "name"], &"a".repeat(51))
}

fn house_rule(extends: &str) -> String {
    let kind = "{group: postgresql.cnpg.io, kind: Cluster, versions: [v1], constraints: [{id: three, path: spec.instances, check: {atLeast: 3}}]}";
    format!("profiles: [{{name: house, {extends} kinds: [{kind}]}}]")
}

fn facts(request: &Request) -> Vec<String> {
    request.verdict().denials.iter().map(|finding| finding.fact.as_ref().unwrap().to_string()).collect()
}

#[test]
fn an_extension_keeps_the_built_in_checks_and_a_replacement_is_announced() {
    let (extending, replacing) = (house_rule("extends: cloudnative-pg,"), house_rule(""));
    assert_eq!(facts(&create(long_named_postgres()).settings(&extending)).len(), 2);
    assert_eq!(facts(&create(long_named_postgres()).settings(&replacing)), ["house/three"]);
    let notes = |settings: &str| Settings::from_json(&yaml(settings)).unwrap().notes();
    assert!(notes(&extending).is_empty() && notes(&replacing)[0].contains("extends: cloudnative-pg"));
    assert!(refusal(&house_rule("extends: cloudnative,")).contains("the nearest valid one is cloudnative-pg"));
}

#[test]
fn one_fact_can_be_silenced_by_its_id() {
    let request = create(long_named_postgres()).settings(&house_rule("extends: cloudnative-pg,"));
    let built_in = facts(&request).remove(0);
    let ruled = |level| {
        request
            .clone()
            .settings(&format!("{}\nrules: {{{built_in}: '{level}'}}", house_rule("extends: cloudnative-pg,")))
    };
    assert_eq!(facts(&ruled("off")), ["house/three"]);
    assert_eq!(ruled("warn").verdict().warnings.len(), 1);
    let annotated = |request: Request| {
        let object = with(long_named_postgres(), &["metadata", "annotations", "cr-preflight/ignore"], &built_in);
        facts(&Request { object, ..request })
    };
    assert_eq!((annotated(request.clone()).len(), annotated(ruled("deny")).len()), (1, 2));
    assert!(
        refusal(&format!("rules: {{{built_in}x: warn}}")).ends_with(&format!("the nearest valid one is {built_in}"))
    );
}

#[test]
fn released_profiles_still_load_and_mean_the_same() {
    let mut request = create(object(
        "keda.sh/v1alpha1",
        "ScaledObject",
        "{scaleTargetRef: {name: a}, triggers: [{type: cpu, metricType: Utilization, metadata: {value: 60%}}], minReplicaCount: 1}",
    ));
    let released =
        [include_str!("../stored/profile-0.1-keda.yaml"), include_str!("../stored/profile-0.1-cloudnative-pg.yaml")];
    request.settings = serde_json::json!({"profiles": released.map(yaml)});
    assert_eq!(request.findings(), ["deny spec.triggers[0].metadata.value operator-refuses-value"]);
    assert_eq!(Request { object: long_named_postgres(), ..request }.findings(), ["deny metadata.name name-too-long"]);
}
