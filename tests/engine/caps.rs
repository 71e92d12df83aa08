//! A cap that skips a rule says so.

use crate::support::{create, object, update, widget, with};

const NOT_CHECKED: &str = "warn object not-checked";

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    format!("[{}]", (0..count).map(item).collect::<Vec<_>>().join(", "))
}

#[test]
fn a_fact_that_runs_out_of_steps_is_told_of_and_leaves_the_others_their_share() {
    let profile = "profiles: [{name: widget, kinds: [{group: example.com, kind: Widget, versions: [v1], constraints: [
        {at: 'spec.users[]', path: .role, check: {oneOf: ['<spec.roles[].name>']}},
        {path: spec.size, check: required}]}]}]";
    let findings = |count| {
        let (users, roles) = (list(count, |n| format!("{{role: r{n}}}")), list(count, |n| format!("{{name: r{n}}}")));
        create(widget(&format!("{{users: {users}, roles: {roles}}}"))).settings(profile).findings()
    };
    assert_eq!(findings(50), ["deny spec.size operator-requires-field"]);
    assert_eq!(findings(1000), ["deny spec.size operator-requires-field", NOT_CHECKED]);
}

#[test]
fn too_many_blocks_for_defaults_are_told_of() {
    let workers = list(2049, |_| "{resources: {limits: {cpu: 1}}}".into());
    let request = create(widget(&format!("workers: {workers}"))).settings("memory: {defaultLimit: 1Gi}");
    assert_eq!(request.findings(), [NOT_CHECKED]);
}

#[test]
fn too_many_selectors_are_told_of() {
    let findings = |count| {
        let terms = list(count, |n| format!("{{topologyKey: zone{n}, labelSelector: {{matchLabels: {{app: a}}}}}}"));
        let affinity = format!("{{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: {terms}}}}}");
        let template = format!(
            "{{metadata: {{labels: {{app: a}}}}, spec: {{containers: [{{name: a, image: a}}], affinity: {affinity}}}}}"
        );
        create(object("apps/v1", "Deployment", &format!("template: {template}"))).findings()
    };
    assert!(findings(32).is_empty());
    assert_eq!(findings(33), [NOT_CHECKED]);
}

#[test]
fn a_fault_in_the_last_of_500_items_is_denied() {
    let disk = "volumeSpec: {emptyDir: {}}";
    let sets = list(500, |n| format!("{{name: rs{n}, size: {}, {disk}}}", if n == 499 { 2 } else { 3 }));
    let sharding = format!("{{enabled: true, configsvrReplSet: {{size: 3, {disk}}}, mongos: {{size: 2}}}}");
    let spec = format!("{{image: mongo, replsets: {sets}, sharding: {sharding}}}");
    let mongodb = object("psmdb.percona.com/v1", "PerconaServerMongoDB", &spec);
    assert_eq!(create(mongodb).findings(), ["deny spec.replsets[499].size operator-refuses-value"]);
}

#[test]
fn reading_a_long_value_or_a_wide_map_for_each_item_takes_steps() {
    let profile = "profiles: [{name: widget, kinds: [{group: example.com, kind: Widget, versions: [v1], constraints: [
        {at: 'spec.users[]', path: .role, check: required, when: [{path: spec.zone, is: ['*east*']}]}]}]}]";
    let users = widget(&format!("{{users: {}, zone: west}}", list(1000, |_| "{}".into())));
    let (mut long, mut wide) = (users.clone(), users.clone());
    long["spec"]["zone"] = "w".repeat(10_000).into();
    for n in 0..10_000 {
        wide["spec"][format!("a{n}")] = 1.into();
    }
    assert!(create(users).settings(profile).findings().is_empty());
    assert_eq!(create(long).settings(profile).findings(), [NOT_CHECKED]);
    assert_eq!(create(wide).settings(profile).findings(), [NOT_CHECKED]);
}

#[test]
fn too_many_field_managers_are_told_of() {
    let findings = |managers| {
        let workers = list(500, |n| format!("{{name: w{n}, resources: {{limits: {{memory: 1Gi}}}}}}"));
        let stored = widget(&format!("workers: {workers}"));
        let edited = with(stored.clone(), &["spec", "size"], "2");
        let edited = with(edited, &["metadata", "managedFields"], &list(managers, |_| "{fieldsV1: {}}".into()));
        update(stored, edited).settings("memory: {defaultLimit: 1Gi}").findings()
    };
    assert!(findings(10).is_empty());
    assert_eq!(findings(101), [NOT_CHECKED]);
}
