//! The examples that docs/rules.md and `cr-preflight explain` show.

use cr_preflight_policy::{Rule, Severity};
use serde_json::json;

use crate::support::{Request, yaml};

/// The command's tests run the examples of the rules that need a CRD.
fn engines_rules() -> impl Iterator<Item = &'static Rule> {
    Rule::ALL.iter().filter(|rule| !matches!(rule, Rule::FieldNotInSchema | Rule::SchemaViolation))
}

fn request(rule: Rule, side: &str) -> Request {
    let example = yaml(rule.example());
    Request {
        object: example[side].clone(),
        stored: example.get("old").cloned(),
        settings: example["settings"].clone(),
        cluster: example.get("cluster").cloned().unwrap_or(json!([])),
        files: json!([]),
    }
}

#[test]
fn each_bad_example_breaks_its_own_rule_alone_at_the_default_severity() {
    let is_wrong = |rule: &&Rule| {
        let findings = request(**rule, "bad").findings();
        let severity = if rule.severity() == Severity::Deny { "deny " } else { "warn " };
        findings.is_empty() || !findings.iter().all(|line| line.starts_with(severity) && line.ends_with(rule.id()))
    };
    let wrong: Vec<_> = engines_rules().filter(is_wrong).map(|rule| (rule, request(*rule, "bad").findings())).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_good_example_passes_in_silence() {
    let findings: String = engines_rules().map(|rule| request(*rule, "good").text()).collect();
    assert_eq!(findings, "");
}

#[test]
fn released_rule_ids_are_kept() {
    for id in include_str!("../stored/rule-ids.txt").lines() {
        assert_eq!(Rule::from_id(id).map(Rule::id), Ok(id));
    }
}

#[test]
fn settings_may_still_name_each_released_fact() {
    for line in include_str!("../stored/fact-ids.txt").lines() {
        let (profile, ids) = line.split_once(' ').unwrap();
        let rules: serde_json::Map<_, _> =
            ids.split(' ').map(|id| (format!("{profile}/{id}"), json!("warn"))).collect();
        if let Err(error) = cr_preflight_policy::Settings::from_json(&json!({"rules": rules})) {
            panic!("list the fact under `retired`: {error}");
        }
    }
}
