use serde_json::json;

use crate::support::{SILENT, create, object, update, widget, with, yaml};

fn faulty() -> serde_json::Value {
    widget("resources: {limits: {cpu: many}}")
}

#[test]
fn an_object_that_is_being_deleted_is_not_judged() {
    let deleted = with(faulty(), &["metadata", "deletionTimestamp"], "'2026-01-01T00:00:00Z'");
    assert_eq!(update(widget("{}"), deleted).findings(), SILENT);
}

#[test]
fn a_change_of_metadata_or_status_is_not_judged_even_strictly() {
    let changed = with(with(faulty(), &["metadata", "finalizers"], "[]"), &["status"], "{ready: false}");
    assert_eq!(update(faulty(), changed).settings("strictUpdates: true").findings(), SILENT);
}

#[test]
fn a_kind_with_no_spec_is_judged_by_its_other_keys() {
    let with_cpu = |cpu| json!({"apiVersion": "example.com/v1", "kind": "Widget", "image": "app", "resources": {"limits": {"cpu": cpu}}});
    assert_eq!(update(with_cpu("1"), with_cpu("many")).findings(), ["deny resources.limits.cpu invalid-quantity"]);
}

#[test]
fn a_label_that_a_profile_reads_is_a_change() {
    let bare = object("kafka.strimzi.io/v1beta2", "KafkaTopic", "partitions: 1");
    let labelled = with(bare.clone(), &["metadata", "labels"], "{strimzi.io/cluster: demo}");
    assert_eq!(update(labelled, bare).findings(), ["warn metadata.labels operator-requires-field"]);
}

#[test]
fn a_generated_name_counts_as_its_prefix_and_five() {
    let profile = "profiles: [{name: widgets, kinds: [{group: example.com, kind: Widget, versions: [v1],
        constraints: [{path: metadata.name, check: {name: {maxLength: 10}}}]}]}]";
    let findings = |prefix| {
        let mut object = widget("{}");
        object["metadata"] = yaml(&format!("generateName: {prefix}"));
        create(object).settings(profile).findings()
    };
    assert_eq!(findings("demo-"), SILENT);
    assert_eq!(findings("demos-"), ["deny metadata.name name-too-long"]);
}
