//! A finding carries its fix as data.

use cr_preflight_policy::Action;
use serde_json::json;

use crate::support::{create, pod, widget};

fn edit_of(object: serde_json::Value) -> Option<(String, Action, bool)> {
    let verdict = create(object).verdict();
    let edit = verdict.denials.iter().chain(&verdict.warnings).next().unwrap().edit.clone()?;
    Some((edit.path.to_string().replace("spec.containers[0].", ""), edit.action, edit.is_safe))
}

#[test]
fn an_edit_is_safe_only_where_nothing_else_can_be_meant() {
    for (container, path, action, is_safe) in [
        ("resources: {limits: {memory: 2GiB}}", "resources.limits.memory", Action::Set(json!("2Gi")), true),
        ("resources: {limits: {memroy: 2Gi}}", "resources.limits.memroy", Action::Rename("memory".into()), true),
        ("imagePullPolicy: always", "imagePullPolicy", Action::Set(json!("Always")), true),
        ("ports: [{containerPort: '80'}]", "ports[0].containerPort", Action::Set(json!(80)), true),
        ("env: [{name: PIN, value: 1234}]", "env[0].value", Action::Quote, true),
        ("resources: {limits: {memory: 512m}}", "resources.limits.memory", Action::Set(json!("512Mi")), false),
        ("resources: {requests: {cpu: 2}, limits: {cpu: 1}}", "resources.limits.cpu", Action::Set(json!("2")), false),
        (
            "readinessProbe: {tcpSocket: {port: 1}, terminationGracePeriodSeconds: 1}",
            "readinessProbe.terminationGracePeriodSeconds",
            Action::Remove,
            false,
        ),
    ] {
        assert_eq!(edit_of(pod(container)), Some((path.to_owned(), action, is_safe)), "{container}");
    }
}

#[test]
fn a_move_names_its_target() {
    let Some((_, Action::Move(target), false)) = edit_of(pod("securityContext: {}, runAsUser: 1")) else { panic!() };
    assert_eq!(target.to_string(), "spec.containers[0].securityContext.runAsUser");
}

#[test]
fn no_edit_overwrites_a_field_and_none_is_safe_at_a_doubtful_site() {
    assert_eq!(edit_of(pod("resources: {limits: {memory: 1Gi, memroy: 2Gi}}")), None);
    assert_eq!(edit_of(widget("resources: {limits: {memory: 2GiB}}")).map(|edit| edit.2), Some(false));
}
