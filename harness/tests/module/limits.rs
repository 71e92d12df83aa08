//! Input that is too large, too deep or not a request at all.

use cr_preflight_harness::bench::objects::{custom_resource, deployment, list};
use cr_preflight_harness::{HostCalls, Outcome, Response, payload, request};
use serde_json::{Value, json};

use crate::scramble::{changed_at, positions, rng};
use crate::{POLICY, assert_well_formed};

const MIB: usize = 1 << 20;

/// Stands in an object for JSON text that serde_json would not build.
const HOLE: &str = "the hole";

#[track_caller]
fn answer(payload: &[u8]) -> Response {
    let answer = POLICY.call("validate", payload, &HostCalls::none());
    let response = Response::from_guest(answer, Some(&Value::Null));
    assert_well_formed(&response, &String::from_utf8_lossy(payload));
    response
}

#[track_caller]
fn answer_with(request: &Value, filling: &str) -> Response {
    let payload = String::from_utf8(payload(request, &json!({}))).unwrap();
    answer(payload.replace(&json!(HOLE).to_string(), filling).as_bytes())
}

fn holder() -> Value {
    custom_resource(HOLE.into())
}

/// A spec with which the object, counting itself, has so many levels.
fn levels(count: usize, open: &str, close: &str) -> String {
    format!("{}0{}", open.repeat(count - 1), close.repeat(count - 1))
}

fn text_of(bytes: usize) -> String {
    format!(r#"{{"notes":"{}"}}"#, "x".repeat(bytes))
}

/// Each spec that is past a limit, and how a denial names that limit.
fn past_the_limits() -> [(String, &'static str); 5] {
    [
        (text_of(3 * MIB), "3 MiB"),
        (levels(129, r#"{"a":"#, "}"), "128"),
        (levels(129, "[", "]"), "128"),
        (levels(200_000, r#"{"a":"#, "}"), "128"),
        (levels(200_000, "[", "]"), "128"),
    ]
}

#[test]
fn an_object_just_within_the_limits_is_admitted() {
    for spec in [text_of(3 * MIB - 1024), levels(128, r#"{"a":"#, "}"), levels(128, "[", "]")] {
        let response = answer_with(&request::create(&holder()), &spec);
        assert_eq!(response.outcome(), Outcome::Admit, "{response}");
    }
}

#[test]
fn an_object_past_a_limit_gets_a_short_denial_that_names_it() {
    for (spec, limit) in past_the_limits() {
        let stored = custom_resource(json!({}));
        for request in [request::create(&holder()), request::update(&stored, &holder())] {
            let message = answer_with(&request, &spec).message.unwrap_or_default();
            assert!(message.contains(limit) && message.len() < 300, "{limit}: {message}");
        }
    }
}

#[test]
fn an_object_past_a_limit_can_still_be_deleted_or_repaired() {
    let mut finalizing = holder();
    finalizing["metadata"]["deletionTimestamp"] = "2026-01-05T09:00:00Z".into();
    let released = finalizing.clone();
    finalizing["metadata"]["finalizers"] = json!(["example.com/clean-up"]);
    for (spec, limit) in past_the_limits() {
        for (what, request) in [
            ("deletion", request::delete(&holder())),
            ("finalizer removal", request::update(&finalizing, &released)),
            ("repair", request::update(&holder(), &custom_resource(json!({})))),
        ] {
            let response = answer_with(&request, &spec);
            assert!(response.allowed, "{what} past {limit}:\n{response}");
        }
    }
}

#[test]
fn a_flood_of_findings_ends_with_a_count_of_the_rest() {
    let mut object = deployment();
    object["spec"]["template"]["spec"]["tolerations"] =
        list(3000, |index| json!({"key": format!("k{index}"), "effect": "é".repeat(200)}));
    for settings in [json!({}), json!({"rules": {"*": "warn"}})] {
        let response = answer(&payload(&request::create(&object), &settings));
        let rest = 3000 - response.findings().count();
        let said = response.to_string();
        let last = said.lines().last().unwrap_or_default();
        assert!(last.contains(&rest.to_string()), "{rest} are not counted in: {last}");
    }
}

#[test]
fn a_very_long_path_still_leaves_room_for_the_rule() {
    let key = "é.".repeat(20_000);
    let site = json!({"resources": {"requests": {"cpu": "2"}, "limits": {"cpu": "1"}}});
    let spec = (0..20).fold(site, |inner, _| json!({&key: inner}));
    for settings in [json!({}), json!({"rules": {"*": "warn"}})] {
        let response = answer(&payload(&request::create(&custom_resource(spec.clone())), &settings));
        let rules: Vec<_> = response.findings().map(|finding| finding.rule).collect();
        assert_eq!(rules, ["request-over-limit"], "{response}");
    }
}

#[test]
fn a_malformed_payload_is_denied_and_never_echoed() {
    const PRIVATE: &str = "hunter2";
    let whole = payload(&request::create(&custom_resource(json!({"password": PRIVATE}))), &json!({}));
    let cut_short = (0..whole.len()).map(|length| whole[..length].to_vec());
    let misshapen = [
        r#""hunter2""#,
        "hunter2",
        r#"["hunter2"]"#,
        r#"{"hunter2":1}"#,
        r#"{"request":"hunter2","settings":{}}"#,
        r#"{"request":{"operation":"CREATE","object":"hunter2"},"settings":{}}"#,
        r#"{"request":{"operation":"CREATE","object":{"a":"hunter2\u12"}},"settings":{}}"#,
    ];
    let not_text = b"{\"request\":{\"operation\":\"CREATE\",\"object\":{\"hunter2\":\xff}}}".to_vec();
    for payload in cut_short.chain(misshapen.map(Vec::from)).chain([not_text]) {
        let message = answer(&payload).message.unwrap_or_default();
        let is_clear = (1..300).contains(&message.len()) && !message.contains(PRIVATE);
        assert!(is_clear, "{message:?} for {}", payload.escape_ascii());
    }
}

#[test]
fn any_json_in_the_request_around_the_object_gets_an_answer() {
    let mut rng = rng();
    let request = request::update(&custom_resource(json!({})), &custom_resource(json!({"a": 1})));
    let whole = json!({"request": request, "settings": {}});
    for position in positions(&whole) {
        for _ in 0..10 {
            answer(changed_at(&whole, &position, &mut rng).to_string().as_bytes());
        }
    }
}
