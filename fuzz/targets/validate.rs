//! The input is a payload, or a rule's example, whose YAML survives more mutations than JSON does.

#![no_main]

use cr_preflight_policy::{Answer, Cluster, LookupKind, Query, tooling};
use serde_json::{Value, json};

struct Objects<'a>(&'a Value);

impl Cluster for Objects<'_> {
    fn ask(&self, query: &Query) -> Answer<'_> {
        let answer = if query.name.is_some() { self.0[0].to_string() } else { json!({"items": self.0}).to_string() };
        Answer::Complete(answer.into_bytes().into())
    }
}

fn is_answered(payload: &[u8], cluster: &Value) -> bool {
    let answer = tooling::validate(payload, &Objects(cluster));
    answer.starts_with(br#"{"accepted":true"#) || (answer.starts_with(br#"{"accepted":false"#) && answer.len() < 40_000)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    assert!(is_answered(input, &Value::Null));
    assert!(tooling::validate_settings(input).starts_with(br#"{"valid":"#));
    let Ok(example) = serde_saphyr::from_slice::<Value>(input) else { return };
    let every_look_up = json!({"lookups": LookupKind::ALL.iter().map(|kind| kind.kind()).collect::<Vec<_>>()});
    for (operation, stored) in [("CREATE", &Value::Null), ("UPDATE", &example["good"])] {
        let request = json!({"operation": operation, "object": example["bad"], "oldObject": stored});
        let payload = json!({"request": request, "settings": example.get("settings").unwrap_or(&every_look_up)});
        assert!(is_answered(payload.to_string().as_bytes(), &example["cluster"]));
    }
});
