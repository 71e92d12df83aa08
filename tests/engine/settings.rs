use cr_preflight_policy::Settings;

use crate::support::{SILENT, create, widget, with, yaml};

const OVER_LIMIT: &str = "resources: {requests: {cpu: 2}, limits: {cpu: 1}}";

#[test]
fn a_refusal_names_the_fault_and_the_nearest_valid_name() {
    for (settings, words) in [
        ("memroy: {}", &["memroy", "memory"][..]),
        ("cpu: {defaultLimits: 1}", &["cpu", "defaultLimits", "is defaultLimit"]),
        ("rules: {request-over-limits: warn}", &["request-over-limits", "is request-over-limit"]),
        ("rules: {request-over-limit: warning}", &["warning", "is warn"]),
        ("rules: {'*': deny}", &["*", "warn or off"]),
        ("rules: {not-checked: deny}", &["not-checked", "never denies"]),
        ("lookups: [Nodes]", &["lookups[0]", "is Node"]),
        ("lookups: [Secret]", &["Secret"]),
        ("lookups: [Service, Servise]", &["lookups[1]", "is Service"]),
        ("lookups: [Ingress.k8s.io]", &["is Ingress.networking.k8s.io"]),
        ("kubernetesVersion: 1.30", &["kubernetesVersion", "in quotes"]),
        ("memory: {maxLimit: 1GB}", &["memory.maxLimit", "1GB"]),
        ("memory: {defaultLimit: 512m}", &["memory.defaultLimit", "Mi"]),
        ("memory: {defaultLimit: 1Gi, maxLimit: 1G}", &["memory.defaultLimit", "maxLimit"]),
        ("cpu: {defaultRequest: 2, defaultLimit: 1}", &["cpu.defaultRequest", "defaultLimit"]),
        ("cpu: {defaultRequest: 1, defaultLimit: 5, maxLimitRequestRatio: 4}", &["maxLimitRequestRatio"]),
        ("profiles: [{name: a, kinds: [{group: g, kind: K, versions: []}]}]", &["profiles[0].kinds[0].versions"]),
        ("profiles: [{name: a, kind: []}]", &["profiles[0]", "is kinds"]),
    ] {
        let message = Settings::from_json(&yaml(settings)).expect_err(settings).to_string();
        assert!(words.iter().all(|word| message.contains(word)), "{settings}: {message}");
    }
}

#[test]
fn settings_of_a_released_version_open_whole() {
    let settings = include_str!("../stored/settings-0.1.yaml");
    let spec = "{size: 1Gi, name: a_b, worker: {image: app, resources: {limits: {memory: 16Gi}}}}";
    assert_eq!(
        create(widget(spec)).settings(settings).findings(),
        [
            "deny spec.name invalid-name",
            "deny spec.worker.resources.limits.memory above-maximum",
            "deny spec.worker.resources.requests.memory resource-required",
            "warn spec.worker.resources.limits.cpu default-added",
            "warn spec.worker.resources.requests.cpu default-added",
        ]
    );
}

#[test]
fn a_named_rule_outranks_the_rest() {
    let findings = |rules| create(widget(OVER_LIMIT)).settings(&format!("rules: {rules}")).findings();
    assert_eq!(findings("{'*': warn}"), ["warn spec.resources.requests.cpu request-over-limit"]);
    assert_eq!(
        findings("{'*': 'off', request-over-limit: deny}"),
        ["deny spec.resources.requests.cpu request-over-limit"]
    );
    assert_eq!(findings("{'*': 'off'}"), SILENT);
    // What kubectl makes of an unquoted off.
    assert_eq!(findings("{request-over-limit: false}"), SILENT);
}

#[test]
fn a_warning_can_be_made_to_deny() {
    let request =
        create(widget("resources: {requests: {memory: 512m}}")).settings("rules: {implausible-quantity: deny}");
    assert_eq!(request.findings(), ["deny spec.resources.requests.memory implausible-quantity"]);
}

#[test]
fn the_annotation_yields_to_bounds_and_to_rules_named_with_deny() {
    let ignoring = "{cr-preflight/ignore: 'above-maximum, request-over-limit'}";
    let findings = |settings| {
        create(with(widget(OVER_LIMIT), &["metadata", "annotations"], ignoring)).settings(settings).findings()
    };
    assert_eq!(findings("{}"), SILENT);
    assert_eq!(findings("cpu: {maxLimit: 500m}"), ["deny spec.resources.limits.cpu above-maximum"]);
    assert_eq!(findings("rules: {request-over-limit: deny}"), ["deny spec.resources.requests.cpu request-over-limit"]);
}

#[test]
fn the_kubernetes_version_picks_the_rules_and_the_default_is_lenient() {
    let findings =
        |settings| create(widget("{image: app, env: [{name: 1st, value: a}]}")).settings(settings).findings();
    assert_eq!(findings("{}"), ["warn spec.env[0].name invalid-env"]);
    assert_eq!(findings("kubernetesVersion: v1.34.1-eks-1"), SILENT);
    assert_eq!(findings("kubernetesVersion: openshift-4.16"), ["deny spec.env[0].name invalid-env"]);
}
