//! Which faults deny: by how their site was found, and by the Kubernetes release.

use crate::support::{SILENT, create, object, pod, widget};

const TOLERATIONS: &str = "tolerations: [{key: a, operator: Exists, effect: NoSelect}]";

fn severities(spec: &str, settings: &str) -> Vec<String> {
    create(widget(spec)).settings(settings).findings().iter().map(|line| line[..4].to_owned()).collect()
}

#[test]
fn shape_alone_warns_unless_shapes_are_strict() {
    for spec in [
        TOLERATIONS,
        "resources: {limits: {memory: 4GiB}}",
        "resources: {requests: {cpu: 1}, limits: {cpu: 0}}",
        "env: [{name: A, value: 1}]",
        "{image: app, podLabels: {a: b c}}",
        "{image: app, selector: {matchExpressions: [{key: a, operator: Is}]}}",
        "{image: app, resources: {limits: {memory: 4GiB}, heapRatio: 0.25}}",
        "{resources: {requests: {storage: 1Gi}}, tolerations: [{operator: Is}]}",
        "server: {replicas: 1, requests: {cpu: many}}",
    ] {
        assert_eq!(severities(spec, "{}"), ["warn"], "{spec}");
        assert_eq!(severities(spec, "strictShapes: true"), ["deny"], "{spec}");
    }
}

#[test]
fn evidence_of_a_pod_denies() {
    for spec in [
        format!("{{image: app, {TOLERATIONS}}}"),
        format!("{{resources: {{limits: {{cpu: 1}}}}, {TOLERATIONS}}}"),
        format!("template: {{spec: {{containers: [{{name: app}}], {TOLERATIONS}}}}}"),
        "worker: {image: {repository: app}, resources: {limits: {memory: 4GiB}}}".into(),
        "server: {image: app, limits: {cpu: many}}".into(),
        "template: {metadata: {labels: {a: b c}}, spec: {containers: [{name: app}]}}".into(),
    ] {
        assert_eq!(severities(&spec, "{}"), ["deny"], "{spec}");
    }
}

#[test]
fn a_request_above_its_limit_denies_anywhere_but_in_an_embedded_manifest() {
    const AMOUNTS: &str = "requests: {cpu: 2}, limits: {cpu: 1}";
    assert_eq!(severities(&format!("resources: {{{AMOUNTS}}}"), "{}"), ["deny"]);
    assert_eq!(severities(&format!("tikv: {{replicas: 3, {AMOUNTS}}}"), "{}"), ["deny"]);
    let containers = format!("containers: [{{name: app, image: app, resources: {{{AMOUNTS}}}}}]");
    for spec in [
        format!("objects: [{{apiVersion: v1, kind: Pod, spec: {{{containers}}}}}]"),
        format!("template: {{apiVersion: example.org/v1, kind: Gadget, spec: {{resources: {{{AMOUNTS}}}}}}}"),
        format!("forProvider: {{manifest: {{apiVersion: v1, kind: Pod, spec: {{{containers}}}}}}}"),
    ] {
        assert_eq!(severities(&spec, "{}"), ["warn"], "{spec}");
    }
    let policy = format!("objects: [{{apiVersion: kyverno.io/v1, kind: Policy, spec: {{resources: {{{AMOUNTS}}}}}}}]");
    assert_eq!(severities(&policy, "{}"), SILENT);
}

#[test]
fn inline_amounts_and_embedded_resources_are_not_defaulted_or_bounded() {
    for spec in [
        "tikv: {replicas: 3, requests: {cpu: 8}}",
        "item: {apiVersion: example.org/v1, kind: Gadget, spec: {resources: {requests: {cpu: 8}}}}",
    ] {
        assert_eq!(severities(spec, "cpu: {defaultLimit: 8, maxRequest: 1}"), SILENT, "{spec}");
    }
}

#[test]
fn a_template_in_any_brackets_is_passed_over() {
    for value in ["{{ .a }}", "$(a)", "${a}", "<< a >>", "[[ a ]]", "<%= a %>"] {
        assert_eq!(severities(&format!("{{image: app, resources: {{limits: {{cpu: '{value}'}}}}}}"), "{}"), SILENT);
    }
}

fn on_releases(object: &serde_json::Value, releases: &[&str]) -> Vec<String> {
    let on = |release| {
        let findings = create(object.clone()).settings(&format!("kubernetesVersion: '{release}'")).findings();
        findings.first().map_or("none", |line| &line[..4]).to_owned()
    };
    releases.iter().map(on).collect()
}

#[test]
fn a_fault_in_a_field_that_older_releases_drop_denies_only_on_a_newer_one() {
    let fault = pod("securityContext: {procMount: Open}");
    assert_eq!(on_releases(&fault, &["", "1.29", "1.33"]), ["warn", "none", "deny"]);
    assert!(create(fault).text().contains("(from Kubernetes 1.33)"));
}

#[test]
fn what_a_gate_or_a_newer_release_allows_only_warns() {
    let name = pod("env: [{name: 'a b', value: c}]");
    assert_eq!(on_releases(&name, &["", "1.29", "1.31", "1.32"]), ["warn", "deny", "warn", "none"]);
    let toleration =
        object("v1", "Pod", "{containers: [{name: a, image: a}], tolerations: [{key: a, operator: Lt, value: '1'}]}");
    assert_eq!(on_releases(&toleration, &["", "1.34", "1.35"]), ["warn", "deny", "warn"]);
}

#[test]
fn a_derived_services_name_follows_the_release_unless_the_operator_wants_a_letter() {
    let found = |format: &str, release: &str| {
        let kind = format!(
            "{{group: example.com, kind: Widget, versions: [v1], constraints: [{{path: spec.name, check: {{name: {{format: {format}}}}}}}]}}"
        );
        severities(
            "name: 5g-core",
            &format!("{{kubernetesVersion: '{release}', profiles: [{{name: widget, kinds: [{kind}]}}]}}"),
        )
        .concat()
    };
    assert_eq!(["", "1.33", "1.34", "1.36"].map(|release| found("serviceName", release)), ["warn", "deny", "warn", ""]);
    assert_eq!(found("dns1035Label", "1.36"), "deny");
}
