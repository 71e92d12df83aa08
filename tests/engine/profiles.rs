//! The profile vocabulary, through profiles in the settings.

use crate::support::{Request, SILENT, create, object, update, widget, with};

fn profiled(request: Request, facts: &str) -> Request {
    let kind = format!("{{group: example.com, kind: Widget, versions: [v1], {facts}}}");
    request.settings(&format!("profiles: [{{name: widgets, kinds: [{kind}]}}]"))
}

fn constrained(request: Request, constraint: &str) -> Vec<String> {
    profiled(request, &format!("constraints: [{{{constraint}}}]")).findings()
}

#[test]
fn each_check_on_a_value_tells_bad_from_good() {
    for (constraint, bad, good, finding) in [
        ("path: spec.a, check: required", "a: ''", "a: 0", "spec.a operator-requires-field"),
        ("path: 'spec.a[]', check: {includes: x}", "a: [w]", "a: [w, x]", "spec.a[0] operator-requires-field"),
        ("path: spec.a, check: forbidden", "a: {}", "a: []", "spec.a operator-refuses-value"),
        ("path: spec.a, check: {oneOf: [x*]}", "a: ax", "a: xa", "spec.a operator-refuses-value"),
        ("path: spec.a, check: {noneOf: [<metadata.name>]}", "a: demo", "a: b", "spec.a operator-refuses-value"),
        (
            "path: spec.a, check: {atMost: '<spec.b?1Gi>'}",
            "a: 2Gi",
            "{a: 2Gi, b: 2Gi}",
            "spec.a operator-refuses-value",
        ),
        ("path: spec.a, check: {atLeast: 3}, default: 1", "b: 1", "a: 3", "spec.a operator-refuses-value"),
        (
            "path: spec.a, check: {below: '<#spec.b[]>'}",
            "{a: 1, b: [x]}",
            "{a: 0, b: [x]}",
            "spec.a operator-refuses-value",
        ),
        (
            "path: spec.a, check: {keyOf: spec.b}",
            "{a: x, b: {w: 1}}",
            "{a: x, b: {x: 1}}",
            "spec.a operator-refuses-value",
        ),
        (
            "path: spec.a, check: {noLongerThan: '<spec.b?30s>'}",
            "a: 1m",
            "{a: 1m, b: 90s}",
            "spec.a operator-refuses-value",
        ),
        (
            "path: spec.a, check: {selects: spec.b}",
            "{a: {matchLabels: {app: x}}, b: {app: w}}",
            "{a: {matchLabels: {app: x}}, b: {app: x, tier: w}}",
            "spec.a operator-refuses-value",
        ),
        ("path: spec.a, check: {format: semver}", "a: '8.15'", "a: 8.15.0", "spec.a operator-refuses-value"),
        (
            "path: spec.a.*, ofKey: true, check: {oneOf: [x]}",
            "a: {w: x}",
            "a: {x: w}",
            "spec.a.w operator-refuses-value",
        ),
        ("path: spec.a, check: odd", "a: 2", "a: 3", "spec.a operator-refuses-value"),
        ("path: 'spec.a[]', check: unique", "a: [x, x]", "a: [x, w]", "spec.a[1] operator-refuses-value"),
        ("path: spec.a, check: {format: cron}", "a: '0 0 0 * * *'", "a: '@daily'", "spec.a operator-refuses-value"),
        ("path: spec.a, check: {format: hostPort}", "a: db", "a: 'db:5432'", "spec.a operator-refuses-value"),
        (
            "path: spec.a, check: ignored, when: [{path: spec.b, is: [true]}]",
            "{a: 1, b: true}",
            "a: 1",
            "spec.a ignored-field",
        ),
        ("path: spec.a, check: {usedBy: ['<spec.**.ref>']}", "a: x", "{a: x, b: [{ref: x}]}", "spec.a ignored-field"),
        (
            "path: spec.a, check: {name: {template: 'x-<spec.a>', maxLength: 4}}",
            "a: abc",
            "a: ab",
            "spec.a name-too-long",
        ),
        ("path: spec.a, check: {name: {format: dns1035Label}}", "a: 1a", "a: a1", "spec.a invalid-name"),
    ] {
        assert_eq!(constrained(create(widget(bad)), constraint), [format!("deny {finding}")], "{constraint}");
        assert_eq!(constrained(create(widget(good)), constraint), SILENT, "{constraint}");
    }
}

#[test]
fn each_check_on_an_update_tells_bad_from_good() {
    for (check, stored, bad, good, rule) in [
        ("immutable", "a: 1Gi", "a: 2Gi", "a: 1024Mi", "immutable-field"),
        ("immutable", "b: 1", "a: x", "b: 2", "immutable-field"),
        ("immutableOnceSet", "a: x", "a: w", "b: 1", "immutable-field"),
        ("notRemovable", "a: x", "b: 1", "a: w", "immutable-field"),
        ("growOnly", "a: 1Gi", "a: 1G", "a: 2G", "grow-only-field"),
        ("noDowngrade", "a: 'db:1.10'", "a: 'db:1.9'", "a: 'db:1.11'", "grow-only-field"),
    ] {
        let findings = |new| constrained(update(widget(stored), widget(new)), &format!("path: spec.a, check: {check}"));
        assert_eq!(findings(bad), [format!("deny spec.a {rule}")], "{check}");
        assert_eq!(findings(good), SILENT, "{check}");
    }
}

#[test]
fn an_edit_can_always_be_undone_with_the_annotation_that_the_finding_names() {
    let shrink = |object| {
        let mut request = profiled(update(widget("a: 2Gi"), object), "constraints: [{path: spec.a, check: growOnly}]");
        request.settings["rules"] = serde_json::json!({"grow-only-field": "deny"});
        request.text()
    };
    assert!(shrink(widget("a: 1Gi")).contains("cr-preflight/ignore: grow-only-field"));
    assert_eq!(
        shrink(with(widget("a: 1Gi"), &["metadata", "annotations"], "cr-preflight/ignore: grow-only-field")),
        ""
    );
}

#[test]
fn a_field_that_is_at_fault_can_be_repaired_though_it_is_immutable() {
    let facts =
        "sites: [{path: spec.disk.size, type: storageSize}], constraints: [{path: spec.disk, check: immutable}]";
    for strict in [false, true] {
        let findings = |stored| {
            let mut request = profiled(update(widget(stored), widget("disk: {size: 10Gi}")), facts);
            request.settings["strictUpdates"] = strict.into();
            request.findings()
        };
        assert_eq!(findings("disk: {size: 10GB}"), ["warn spec.disk immutable-field"]);
        assert_eq!(findings("disk: {size: 10G}"), ["deny spec.disk immutable-field"]);
    }
}

#[test]
fn a_profile_too_large_to_pack_is_refused() {
    let sites: Vec<_> =
        (0..9000).map(|n| serde_json::json!({"path": format!("spec.part{n}"), "type": "env"})).collect();
    let kind = serde_json::json!({"group": "example.com", "kind": "Widget", "versions": ["v1"], "sites": sites});
    let settings = serde_json::json!({"profiles": [{"name": "vast", "kinds": [kind]}]});
    let error = cr_preflight_policy::Settings::from_json(&settings).unwrap_err();
    assert!(error.to_string().ends_with("is too large; split its kinds over several profiles"), "{error}");
}

#[test]
fn a_scope_keeps_a_fact_to_its_own_item() {
    let constraint = "at: 'spec.pools[]', path: .min, check: {atMost: <.max>}";
    let pools = widget("pools: [{min: 1, max: 2}, {min: 5, max: 9}, {min: 4, max: 3}]");
    assert_eq!(constrained(create(pools), constraint), ["deny spec.pools[2].min operator-refuses-value"]);
}

#[test]
fn how_sure_a_site_is_decides_what_is_judged() {
    let spec = "pod: {containers: [{name: ap, volumeMounts: [{name: data, mountPath: /data}]}]}";
    let findings = |facts| {
        profiled(create(widget(spec)), &format!("sites: [{{path: spec.pod, type: podSpec, {facts}}}]")).findings()
    };
    let no_volume = "deny spec.pod.containers[0].volumeMounts[0].name volume-not-found";
    assert_eq!(findings(""), SILENT);
    assert_eq!(findings("complete: true"), ["deny spec.pod.containers[0].image invalid-container", no_volume]);
    assert_eq!(findings("supplies: {volumes: [config]}"), [no_volume]);
    assert_eq!(
        findings("supplies: {volumes: [da*], containers: [app]}"),
        ["deny spec.pod.containers[0].name invalid-container"]
    );
    assert_eq!(
        findings("complete: true, relax: [invalid-container], soften: [volume-not-found]"),
        [no_volume.replace("deny", "warn")]
    );
}

#[test]
fn a_site_may_be_yaml_in_a_string_or_be_left_alone() {
    let request = create(widget("{extra: '[{key: a, operator: Is}]', raw: {resources: {limits: {cpu: many}}}}"));
    let facts = "leaveAlone: spec.raw, sites: [{path: spec.extra, type: tolerations, yaml: true}]";
    assert_eq!(profiled(request, facts).findings(), ["deny spec.extra invalid-toleration"]);
}

#[test]
fn a_component_that_is_switched_off_only_warns() {
    let spec = "metrics: {enabled: false, resources: {limits: {cpu: many}}}";
    assert_eq!(create(widget(spec)).findings(), ["warn spec.metrics.resources.limits.cpu invalid-quantity"]);
}

#[test]
fn another_version_gets_shape_search_alone() {
    let other = object("example.com/v2", "Widget", "resources: {limits: {cpu: many}}");
    let findings = constrained(create(other), "path: spec.a, check: required");
    assert_eq!(findings, ["warn spec.resources.limits.cpu invalid-quantity"]);
}

#[test]
fn a_profile_in_the_settings_replaces_a_built_in_one() {
    let request = create(object("postgresql.cnpg.io/v1", "Cluster", "{instances: 1, storage: {size: 10GB}}"));
    assert_eq!(request.findings(), ["deny spec.storage.size invalid-quantity"]);
    let own = "profiles: [{name: mine, kinds: [{group: postgresql.cnpg.io, kind: Cluster, versions: [v1]}]}]";
    assert_eq!(request.settings(own).findings(), ["warn spec.storage.size invalid-quantity"]);
}
