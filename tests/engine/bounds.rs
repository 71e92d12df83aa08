use crate::support::{SILENT, create, pod, widget};

fn findings(resources: &str, memory: &str) -> Vec<String> {
    create(widget(&format!("resources: {resources}"))).settings(&format!("memory: {memory}")).findings()
}

#[test]
fn a_bound_itself_is_allowed() {
    let bounds = "{minRequest: 1Gi, maxRequest: 1Gi, minLimit: 4Gi, maxLimit: 4Gi, maxLimitRequestRatio: 4}";
    assert_eq!(findings("{requests: {memory: 1024Mi}, limits: {memory: 4294967296}}", bounds), SILENT);
    assert_eq!(
        findings("{requests: {memory: 1G}, limits: {memory: 4294967297}}", bounds),
        [
            "deny spec.resources.limits.memory above-maximum",
            "deny spec.resources.limits.memory ratio-too-high",
            "deny spec.resources.requests.memory below-minimum",
        ]
    );
}

#[test]
fn a_limit_of_zero_is_above_any_maximum_and_below_no_minimum() {
    assert_eq!(
        findings("{limits: {memory: 0}}", "{maxLimit: 1Ti}"),
        ["deny spec.resources.limits.memory above-maximum"]
    );
    assert_eq!(findings("{limits: {memory: 0}}", "{minLimit: 1Gi}"), SILENT);
}

#[test]
fn ignore_values_requires_and_does_not_bound() {
    let settings = "{ignoreValues: true, maxLimit: 1Gi}";
    assert_eq!(
        findings("{limits: {memory: 2Gi}}", settings),
        ["deny spec.resources.requests.memory resource-required"]
    );
}

#[test]
fn nothing_is_required_where_no_default_could_go() {
    assert_eq!(findings("{requests: {storage: 1Gi}}", "{required: true}"), SILENT);
    assert_eq!(create(pod("")).settings("memory: {required: true}").findings().len(), 2);
}

#[test]
fn an_ignored_image_escapes_bounds_and_defaults_but_not_the_core_rules() {
    let request = create(pod("resources: {requests: {cpu: 9}, limits: {cpu: 8}}"));
    let request = request.settings("{cpu: {maxLimit: 1}, memory: {defaultLimit: 1Gi}, ignoreImages: ['app:*']}");
    assert_eq!(request.findings(), ["deny spec.containers[0].resources.requests.cpu request-over-limit"]);
}

#[test]
fn nothing_is_required_or_withheld_that_the_place_cannot_hold() {
    let site = "{path: spec.resources, type: resources, defaults: never, prunes: [ephemeral-storage], withheld: it sizes itself}";
    let kind = format!("{{group: example.com, kind: Widget, versions: [v1], sites: [{site}]}}");
    let findings = |settings: &str| {
        create(widget("size: 1"))
            .settings(&format!("{{{settings}, profiles: [{{name: a, kinds: [{kind}]}}]}}"))
            .findings()
    };
    assert_eq!(findings("cpu: {required: true}").len(), 2);
    assert_eq!(findings("ephemeralStorage: {required: true, defaultLimit: 1Gi}"), SILENT);
}
