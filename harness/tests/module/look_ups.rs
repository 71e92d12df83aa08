//! What the module asks of the host, seen from the host's side.

use std::collections::BTreeSet;

use cr_preflight_harness::host::Operation;
use cr_preflight_harness::{HostCalls, request};
use serde_json::{Value, json};

use crate::POLICY;
use crate::samples::SAMPLES;

#[test]
fn nothing_is_read_until_the_settings_ask_for_it() {
    for sample in SAMPLES.iter() {
        let host_calls = HostCalls::cluster(sample.attempt.cluster.clone());
        POLICY.validate(&request::create(&sample.attempt.object), &json!({}), &host_calls);
        assert_eq!(host_calls.made(), []);
    }
}

#[test]
fn a_look_up_is_of_a_named_kind_made_once_with_masks_and_no_selector() {
    let mut kinds_asked = BTreeSet::new();
    for sample in SAMPLES.iter() {
        let host_calls = HostCalls::cluster(sample.attempt.cluster.clone());
        let (request, lookups) = (request::create(&sample.attempt.object), host_calls.lookups());
        POLICY.validate(&request, &json!({"lookups": lookups}), &host_calls);
        let calls = host_calls.made();
        for (index, call) in calls.iter().enumerate() {
            assert!(lookups.contains(&call.resource.kind.as_str()), "{call:?}");
            assert!(!calls[..index].contains(call), "twice: {call:?}");
            assert!(call.field_masks.is_some(), "{call:?}");
            if let Operation::List { .. } = call.operation {
                // Each distinct list query costs the host a permanent watch.
                let of_everything = Operation::List { namespace: None, label_selector: None, field_selector: None };
                assert_eq!(call.operation, of_everything);
            }
            kinds_asked.insert(call.resource.kind.clone());
        }
    }
    assert!(kinds_asked.contains("Node") && kinds_asked.contains("Deployment"));
}

#[test]
fn a_failed_look_up_is_reported_and_never_denies() {
    let mut failed = 0;
    for sample in SAMPLES.iter() {
        let request = request::create(&sample.attempt.object);
        let judge = |settings: Value, host_calls| POLICY.validate(&request, &settings, host_calls);
        let (unused, refusing) = (HostCalls::none(), HostCalls::none());
        let lookups = HostCalls::cluster(sample.attempt.cluster.clone()).lookups();
        let response = judge(json!({"lookups": lookups}), &refusing);
        assert_eq!(response.message, judge(json!({}), &unused).message);
        let says_so = response.findings().any(|it| it.rule == "not-checked");
        assert_eq!(says_so, !refusing.made().is_empty(), "{response}for {request}");
        failed += usize::from(says_so);
    }
    assert!(failed > 0);
}
