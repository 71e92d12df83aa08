//! A default of ours gives way to what the user writes later. A value that someone wrote does not.

use serde_json::{Value, json};

use crate::support::{Request, SILENT, object, update, with, yaml};

const MEMORY: &str = "memory: {defaultRequest: 256Mi, defaultLimit: 1Gi}";
const DEFAULTED: &str = "{requests: {memory: 256Mi}, limits: {memory: 1Gi}}";
const GROWN: &str = "{requests: {memory: 4Gi}, limits: {memory: 1Gi}}";
const DENIED: [&str; 1] = ["deny spec.resources.requests.memory request-over-limit"];

fn postgres(resources: &str) -> Value {
    object(
        "postgresql.cnpg.io/v1",
        "Cluster",
        &format!("{{instances: 1, storage: {{size: 1Gi}}, resources: {resources}}}"),
    )
}

fn owning(object: Value, spec: &str) -> Value {
    with(object, &["metadata", "managedFields"], &format!("[{{manager: helm, fieldsV1: {{'f:spec': {spec}}}}}]"))
}

fn applied(mut object: Value, file: &Value) -> Value {
    object["metadata"]["annotations"] = json!({"kubectl.kubernetes.io/last-applied-configuration": file.to_string()});
    object
}

fn after_defaults(object: Value) -> Request {
    update(postgres(DEFAULTED), object).settings(MEMORY)
}

fn removals(request: &Request) -> Vec<String> {
    request.verdict().removals.iter().map(ToString::to_string).collect()
}

#[test]
fn our_limit_rises_to_a_later_request() {
    let by_manager = owning(postgres(GROWN), "{'f:resources': {'f:requests': {'f:memory': {}}}}");
    let by_annotation = applied(postgres(GROWN), &postgres("{requests: {memory: 4Gi}}"));
    for request in [by_manager, by_annotation].map(after_defaults) {
        assert_eq!(request.additions(), ["spec.resources.limits.memory=4Gi"]);
        assert_eq!(request.findings(), ["warn spec.resources.limits.memory default-added"]);
    }
}

#[test]
fn our_request_goes_under_a_later_limit() {
    let shrunk = postgres("{requests: {memory: 256Mi}, limits: {memory: 128Mi}}");
    let request = after_defaults(owning(shrunk, "{'f:resources': {'f:limits': {'f:memory': {}}}}"));
    assert_eq!(removals(&request), ["spec.resources.requests.memory"]);
    assert_eq!(request.findings(), ["warn spec.resources.requests.memory default-added"]);
}

#[test]
fn a_limit_that_someone_wrote_or_may_have_stays() {
    let owned =
        owning(postgres(GROWN), "{'f:resources': {'f:limits': {'f:memory': {}}, 'f:requests': {'f:memory': {}}}}");
    let in_the_file = applied(owning(postgres(GROWN), "{'f:instances': {}}"), &postgres(GROWN));
    for object in [owned, in_the_file, postgres(GROWN)] {
        assert_eq!(after_defaults(object).findings(), DENIED);
    }
}

#[test]
fn our_limit_goes_where_it_can_not_rise() {
    let request = after_defaults(owning(postgres(GROWN), "{'f:resources': {'f:requests': {'f:memory': {}}}}"));
    let request = request.settings("memory: {defaultRequest: 256Mi, defaultLimit: 1Gi, maxLimit: 2Gi}");
    assert_eq!(removals(&request), ["spec.resources.limits.memory"]);
    assert!(request.verdict().denials.is_empty());
}

#[test]
fn both_give_way_to_buffers_that_no_longer_fit() {
    let tuned = with(postgres(DEFAULTED), &["spec", "postgresql"], "parameters: {shared_buffers: 4GB}");
    let request = after_defaults(owning(tuned, "{'f:postgresql': {}}"));
    assert_eq!(removals(&request), ["spec.resources.requests.memory", "spec.resources.limits.memory"]);
    assert!(request.verdict().denials.is_empty());
}

#[test]
fn an_edit_of_something_else_leaves_them_whatever_the_settings_now_say() {
    let scaled =
        owning(with(postgres(DEFAULTED), &["spec", "instances"], "3"), "{'f:instances': {}, 'f:resources': {}}");
    assert_eq!(after_defaults(scaled).settings("memory: {defaultRequest: 2Gi, defaultLimit: 2Gi}").findings(), SILENT);
}

#[test]
fn a_containers_owner_is_found_by_its_name() {
    let deployment = |resources: &str| {
        let containers = format!(
            "[{{name: proxy, image: proxy, resources: {DEFAULTED}}}, {{name: app, image: app, resources: {resources}}}]"
        );
        object("apps/v1", "Deployment", &format!("template: {{spec: {{containers: {containers}}}}}"))
    };
    let findings = |owned: &str| {
        let mut object = owning(deployment(GROWN), "{}");
        let containers = json!({r#"k:{"name":"app"}"#: {"f:resources": yaml(owned)}, r#"k:{"name":"proxy"}"#: {"f:resources": {"f:limits": {"f:memory": {}}}}});
        object["metadata"]["managedFields"][0]["fieldsV1"]["f:spec"] =
            json!({"f:template": {"f:spec": {"f:containers": containers}}});
        update(deployment(DEFAULTED), object).settings(MEMORY).findings()
    };
    let at = "spec.template.spec.containers[1].resources";
    assert_eq!(findings("{'f:requests': {'f:memory': {}}}"), [format!("warn {at}.limits.memory default-added")]);
    assert_eq!(findings("{'f:limits': {'f:memory': {}}}"), [format!("deny {at}.requests.memory request-over-limit")]);
}
