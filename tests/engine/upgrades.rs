//! An operator's new release against the resources that are stored.

use serde_json::{Value, json};

use crate::support::{Request, SILENT, object, update, yaml};

const STRANDS: [&str; 1] = ["warn spec.template.spec.containers[0].image upgrade-strands"];

fn operator(release: &str, env: &str) -> Value {
    let container = format!("{{name: strimzi-cluster-operator, image: 'strimzi/operator:{release}', env: [{env}]}}");
    let template = format!("{{metadata: {{labels: {{a: b}}}}, spec: {{containers: [{container}]}}}}");
    object("apps/v1", "Deployment", &format!("{{selector: {{matchLabels: {{a: b}}}}, template: {template}}}"))
}

fn beside(request: Request, kafka: &str) -> Request {
    Request { cluster: json!([object("kafka.strimzi.io/v1beta2", "Kafka", &format!("kafka: {kafka}"))]), ..request }
}

#[test]
fn only_what_worked_before_and_would_not_now_is_warned_of() {
    let upgrade = |kafka| beside(update(operator("0.44.0", ""), operator("0.45.0", "")), kafka);
    assert_eq!(upgrade("{version: 3.7.1}").findings(), STRANDS);
    assert!(upgrade("{version: 3.7.1}").text().contains("no image for version 3.7.1 of the Kafka \"demo\""));
    for sound_or_already_broken in ["{version: 3.8.0}", "{version: 3.1.0}", "{version: 3.7.1, image: 'own:1'}"] {
        assert_eq!(upgrade(sound_or_already_broken).findings(), SILENT);
    }
}

#[test]
fn the_deployments_own_variables_count() {
    let upgrade = |env| beside(update(operator("0.44.0", ""), operator("0.45.0", env)), "{version: 3.7.1}").findings();
    assert_eq!(upgrade("{name: STRIMZI_KAFKA_IMAGES, value: '3.7.1=own:1'}"), SILENT);
    assert_eq!(upgrade("{name: STRIMZI_NAMESPACE, value: elsewhere}"), SILENT);
}

#[test]
fn any_fact_that_begins_with_the_new_release_strands() {
    let fact = "{id: no-zones, path: spec.zones, check: forbidden, releases: '>=2.0.0', why: it has no zones}";
    let kind = format!("{{group: example.com, kind: Widget, versions: [v1], constraints: [{fact}]}}");
    let settings = yaml(&format!(
        "profiles: [{{name: widgets, operator: {{newest: 2.0.0, images: [strimzi/operator]}}, kinds: [{kind}]}}]"
    ));
    let upgrade = |from, to| Request {
        settings: settings.clone(),
        cluster: json!([object("example.com/v1", "Widget", "zones: 3")]),
        ..update(operator(from, ""), operator(to, ""))
    };
    assert_eq!(upgrade("1.9.0", "2.0.0").findings(), STRANDS);
    for (from, to) in [("1.8.0", "1.9.0"), ("2.0.0", "2.0.1"), ("1.9.0", "latest")] {
        assert_eq!(upgrade(from, to).findings(), SILENT);
    }
}
