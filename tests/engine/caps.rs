//! A cap that skips a rule says so.

use crate::support::{create, object, widget};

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
