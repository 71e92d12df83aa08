//! Look-ups under each RBAC. The real host never answers a list that RBAC refuses, so none may be sent.

use cr_preflight_harness::host::{Access, DEFAULT_ACCOUNT, Operation, Resource};
use cr_preflight_harness::{HostCalls, Response, request};
use serde_json::{Value, json};

use crate::POLICY;

const OTHER_ACCOUNT: &str = "system:serviceaccount:guards:policies";
const READ: &[&str] = &["get", "list", "watch"];
const FOLLOW: &[&str] = &["list", "watch"];

fn rules(response: &Response) -> Vec<&str> {
    response.findings().map(|finding| finding.rule).collect()
}

/// The answer to a Pod that is too large for the only Node, and whether Nodes were listed.
fn judge(access: &Access) -> (Response, bool) {
    let status = json!({"allocatable": {"cpu": "2"}});
    let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "small"}, "status": status});
    let spec = json!({"containers": [{"name": "app", "image": "app:1", "resources": {"requests": {"cpu": "8"}}}]});
    let pod =
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "app", "namespace": "shop"}, "spec": spec});
    let host_calls = HostCalls::cluster(vec![node]).under(access.clone());
    let response = POLICY.validate(&request::create(&pod), &json!({"lookups": ["Node"]}), &host_calls);
    (response, host_calls.made().iter().any(|call| matches!(call.operation, Operation::List { .. })))
}

#[test]
fn any_account_with_rbac_gets_a_real_answer_even_if_it_may_not_review() {
    for account in [DEFAULT_ACCOUNT, OTHER_ACCOUNT] {
        for (verbs, may_review) in [(READ, true), (FOLLOW, true), (READ, false), (FOLLOW, false)] {
            let access = Access { account, bindings: vec![(account, verbs)], may_review };
            assert_eq!(rules(&judge(&access).0), ["no-node-fits"], "{access:?}");
        }
    }
}

#[test]
fn a_role_that_is_bound_to_a_group_counts() {
    let bindings = vec![("system:serviceaccounts:guards", FOLLOW)];
    assert_eq!(rules(&judge(&Access { account: OTHER_ACCOUNT, bindings, may_review: true }).0), ["no-node-fits"]);
}

#[test]
fn missing_rbac_gives_not_checked_and_no_list() {
    for (account, bindings) in [
        (DEFAULT_ACCOUNT, vec![]),
        (DEFAULT_ACCOUNT, vec![(DEFAULT_ACCOUNT, &["get"][..])]),
        (DEFAULT_ACCOUNT, vec![(DEFAULT_ACCOUNT, &["get", "list"])]),
        (OTHER_ACCOUNT, vec![]),
        (OTHER_ACCOUNT, vec![(OTHER_ACCOUNT, &["list"])]),
        (OTHER_ACCOUNT, vec![(OTHER_ACCOUNT, &["watch"])]),
        (OTHER_ACCOUNT, vec![(DEFAULT_ACCOUNT, READ)]),
    ] {
        let access = Access { account, bindings, may_review: true };
        let (response, was_listed) = judge(&access);
        assert_eq!((rules(&response), was_listed), (vec!["not-checked"], false), "{access:?}");
        assert!(response.allowed && response.warnings[0].contains("list and watch nodes"), "{response}");
    }
}

#[test]
fn node_pools_are_read_in_the_version_that_is_served() {
    let metadata = json!({"name": "events", "namespace": "shop", "labels": {"strimzi.io/cluster": "events"},
        "annotations": {"strimzi.io/node-pools": "enabled"}});
    let object = |version: &str, kind: &str, spec: Value| json!({"apiVersion": format!("kafka.strimzi.io/{version}"), "kind": kind, "metadata": metadata, "spec": spec});
    let resource =
        |version: &str| Resource { api_version: format!("kafka.strimzi.io/{version}"), kind: "KafkaNodePool".into() };
    let judge = |served: &str, absent: &str, granted: &[&str]| {
        let pool = object(served, "KafkaNodePool", json!({"replicas": 1, "roles": ["broker"]}));
        let kafka = object(served, "Kafka", json!({"kafka": {"config": {"default.replication.factor": 3}}}));
        let host_calls = HostCalls::cluster(vec![pool])
            .not_serving(resource(absent))
            .granting_only(granted.iter().map(|it| resource(it)));
        POLICY.validate(&request::create(&kafka), &json!({"lookups": ["KafkaNodePool"]}), &host_calls)
    };
    for (served, absent) in [("v1", "v1beta2"), ("v1beta2", "v1")] {
        let response = judge(served, absent, &["v1", "v1beta2"]);
        assert!(response.findings().any(|it| it.path.contains("default.replication.factor")), "{response}");
        assert!(!rules(&response).contains(&"not-checked"), "{response}");
    }
    let response = judge("v1beta2", "v1", &["v1"]);
    assert!(response.warnings.iter().any(|it| it.contains("contextAwareResources")), "{response}");
}
