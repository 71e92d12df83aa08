//! No update is trapped, and none slips through.

use serde_json::Value;

use crate::support::{SILENT, update, widget, with};

const KIND: &str = "
group: example.com
kind: Widget
versions: [v1]
idle: [{at: spec.proxy, unless: [{path: .enabled, is: [true]}]}]
sites:
- {path: spec.(server|proxy).resources, type: resources, defaults: create}
- {path: spec.exporter.resources, type: resources, defaults: create, optionalPart: true}
- {path: spec.tolerations, type: tolerations}
- {path: spec.containers, type: containers, defaults: create, supplies: {containers: [main]}}
constraints:
- {path: spec.size, check: growOnly, undoWhen: [{path: spec.size, is: [<status.size>]}]}
- {path: spec.tolerations, check: ignored}
- {at: spec.tls, path: .secret, check: required}";

fn findings(stored: Value, new: Value, settings: &str) -> Vec<String> {
    let mut request = update(stored, new).settings(settings);
    request.settings["profiles"] = serde_json::json!([{"name": "widget", "kinds": [crate::support::yaml(KIND)]}]);
    request.findings()
}

fn denials(stored: Value, new: Value, settings: &str) -> Vec<String> {
    findings(stored, new, settings).into_iter().filter(|line| line.starts_with("deny")).collect()
}

#[test]
fn a_write_back_is_neither_denied_nor_defaulted() {
    let written_back =
        widget("{size: 1024Mi, tls: {}, server: {resources: {limits: {}}, autoscale: {enabled: false}}, exporter: {}}");
    let settings = "{strictUpdates: true, memory: {required: true, defaultLimit: 1Gi}}";
    let found = findings(widget("size: 1Gi"), written_back, settings);
    assert!(found.iter().all(|line| line.starts_with("warn") && !line.contains("default-")), "{found:?}");
}

#[test]
fn an_edit_beside_empty_maps_and_a_limit_of_zero_are_judged() {
    assert_eq!(
        denials(widget("size: 1"), widget("{size: 2, tls: {}}"), "{}"),
        ["deny spec.tls.secret operator-requires-field"]
    );
    let unlimited = widget("server: {resources: {limits: {memory: 0}}}");
    assert_eq!(denials(widget("{}"), unlimited, "memory: {maxLimit: 1Gi}").len(), 1);
}

#[test]
fn a_running_part_is_not_held_to_required_but_a_new_one_is() {
    let (stored, required) = (widget("size: 1"), "memory: {required: true}");
    assert_eq!(denials(stored.clone(), widget("{size: 1, server: {logLevel: debug}}"), required), SILENT);
    assert_eq!(denials(stored, widget("{size: 1, exporter: {port: 1}}"), required).len(), 2);
}

#[test]
fn only_a_new_workload_gets_a_default() {
    let defaulted = |spec| findings(widget("size: 1"), widget(spec), "memory: {defaultLimit: 1Gi}");
    for running in [
        "server: {logLevel: debug}",
        "server: {resources: {requests: {cpu: 1}}}",
        "containers: [{name: main, image: b}]",
    ] {
        assert_eq!(defaulted(running), SILENT, "{running}");
    }
    assert_eq!(defaulted("exporter: {port: 1}"), ["warn spec.exporter.resources.limits.memory default-added"]);
    assert_eq!(
        defaulted("containers: [{name: log, image: b}]"),
        ["warn spec.containers[0].resources.limits.memory default-added"]
    );
}

#[test]
fn an_unnamed_item_gets_back_its_own_amounts_and_no_others() {
    let pool = |role: &str, replicas: u32, limits: &str| {
        format!(
            "{{role: {role}, zone: {role}, replicas: {replicas}, resources: {{requests: {{cpu: 1}}, limits: {{{limits}}}}}}}"
        )
    };
    let stored = widget(&format!("pools: [{}, {}]", pool("data", 3, "memory: 16Gi"), pool("web", 2, "memory: 2Gi")));
    let additions = |pools: String| {
        update(stored.clone(), widget(&format!("pools: [{pools}]"))).settings("memory: {defaultLimit: 1Gi}").additions()
    };
    assert_eq!(additions(pool("web", 5, "")), ["spec.pools[0].resources.limits.memory=2Gi"]);
    assert_eq!(additions(pool("cache", 1, "")), SILENT);
}

#[test]
fn a_partial_repair_gets_through_and_a_growing_fault_does_not() {
    let tolerations = |items: &str| widget(&format!("tolerations: [{items}]"));
    let stored = tolerations("{key: a, operator: Exists}, {key: b, operator: exists}");
    for repaired in ["{key: a, operator: Exists}", "{key: a, operator: Exists}, {key: b, operator: Exists}"] {
        assert_eq!(denials(stored.clone(), tolerations(repaired), "{}"), SILENT, "{repaired}");
    }
    let grown = tolerations("{key: a, operator: Exists}, {key: b, operator: Exists}, {key: c, operator: Exists}");
    assert_eq!(denials(stored, grown, "{}"), ["deny spec.tolerations ignored-field"]);
}

#[test]
fn repairing_an_items_name_does_not_make_its_other_faults_new() {
    let named = |name| widget(&format!("containers: [{{name: {name}, image: a, imagePullPolicy: Sometimes}}]"));
    assert_eq!(denials(named("My_Log"), named("log"), "{}"), SILENT);
    assert_eq!(denials(named("tail"), named("log"), "{}").len(), 1);
}

#[test]
fn a_fault_is_new_when_its_part_is_switched_on() {
    let proxy = |switch| widget(&format!("proxy: {{{switch} resources: {{limits: {{cpu: many}}}}}}"));
    for off in ["", "enabled: false,"] {
        assert_eq!(denials(widget("{}"), proxy(off), "{}"), SILENT);
        assert_eq!(
            denials(proxy(off), proxy("enabled: true,"), "{}"),
            ["deny spec.proxy.resources.limits.cpu invalid-quantity"]
        );
    }
}

#[test]
fn an_undo_needs_no_annotation_where_the_objects_show_it() {
    let shrunk = |status: &str| {
        let sized = |size| with(with(widget(size), &["status"], status), &["metadata", "generation"], "3");
        denials(sized("size: 9Gi"), sized("size: 5Gi"), "{}").len()
    };
    assert_eq!(
        ["{size: 5Gi}", "{observedGeneration: 2}", "{conditions: [{observedGeneration: 2}]}"].map(shrunk),
        [0; 3]
    );
    assert_eq!(["{}", "{size: 9Gi, observedGeneration: 3}"].map(shrunk), [1; 2]);
}
