//! The formats for programs.

use serde_json::{Value, json};

use crate::{Folder, OVER_LIMIT, items, text};

fn mixed() -> Folder {
    Folder::with(&[("my app/db.yaml", OVER_LIMIT), ("my app/notes.txt", "")])
}

#[test]
fn json_keeps_its_form() {
    let mut report = mixed().report(". missing.yaml");
    let finding = &mut report["objects"][0]["findings"][0];
    let [message, problem, fix] = ["message", "problem", "fix"].map(|key| finding[key].take());
    assert_eq!(
        message,
        format!("spec.resources.requests.memory: {}; {} [request-over-limit]", text(&problem), text(&fix))
    );
    assert!(text(&report["errors"][0]["message"].take()).starts_with("can't be read"));
    let expected = json!({
        "formatVersion": 1,
        "toolVersion": env!("CARGO_PKG_VERSION"),
        "status": "bad-input",
        "summary": {"objects": 1, "denied": 1, "denials": 1, "warnings": 0, "errors": 1, "passedOver": 1, "silenced": 0, "inBaseline": 0},
        "objects": [{
            "apiVersion": "example.com/v1", "kind": "Widget", "namespace": null, "name": "db",
            "location": {"file": "./my app/db.yaml", "line": 1, "column": 1, "endColumn": 27},
            "root": null, "cluster": null,
            "operation": "create", "coverage": "shape", "profile": null, "schema": null, "admitted": false, "failing": null,
            "findings": [{
                "rule": "request-over-limit", "severity": "deny",
                "path": "spec.resources.requests.memory", "pointer": "/spec/resources/requests/memory",
                "problem": null, "fix": null, "message": null, "fact": null,
                "edit": {
                    "action": "set", "path": "spec.resources.limits.memory", "pointer": "/spec/resources/limits/memory",
                    "value": "2Gi", "to": null, "safe": false,
                },
                "location": {"file": "./my app/db.yaml", "line": 8, "column": 7, "endColumn": 18},
            }],
            "omittedDenials": 0, "omittedWarnings": 0, "defaults": [], "removedDefaults": [],
        }],
        "errors": [{"message": null, "location": {"file": "missing.yaml", "line": null, "column": null, "endColumn": null}}],
        "passedOver": [{"file": "./my app/notes.txt", "reason": "not-kubernetes"}],
        "lookups": [],
        "kindsNotChecked": [], "withoutLimits": [], "kindsWithoutSchema": [{"apiVersion": "example.com/v1", "kind": "Widget", "objects": 1}],
        "notes": [],
    });
    assert_eq!(report, expected);
}

#[test]
fn a_pointer_leads_to_a_key_with_a_slash() {
    let folder = Folder::with(&[("db.yaml", &format!("{OVER_LIMIT}      example.com/gpu: -1\n"))]);
    assert_eq!(
        folder.report("db.yaml")["objects"][0]["findings"][1]["pointer"],
        "/spec/resources/limits/example.com~1gpu"
    );
}

#[test]
fn sarif_ties_each_result_to_its_rule_and_line() {
    let log: Value =
        serde_json::from_str(&mixed().run("check . missing.yaml --format sarif").ends(2, &[]).stdout).unwrap();
    let run = &log["runs"][0];
    let [result] = items(&run["results"]) else { panic!("{run}") };
    let rule = &run["tool"]["driver"]["rules"][result["ruleIndex"].as_u64().unwrap() as usize];
    assert_eq!(
        [&log["version"], &result["ruleId"], &rule["id"], &result["level"]],
        ["2.1.0", "request-over-limit", "request-over-limit", "error"]
    );
    let place = json!({"artifactLocation": {"uri": "my%20app/db.yaml"}, "region": {"startLine": 8, "startColumn": 7, "endColumn": 18}});
    assert_eq!(result["locations"][0]["physicalLocation"], place);
    assert_eq!(run["invocations"][0]["executionSuccessful"], false);
    assert_eq!(run["invocations"][0]["toolExecutionNotifications"][0]["level"], "error");
}

#[test]
fn github_gets_a_command_for_each_finding_and_error() {
    mixed().run("check . missing.yaml --format github").ends(2, &[
        "::error file=missing.yaml,title=bad input::missing.yaml: can't be read",
        "\n::error file=my app/db.yaml,line=8,col=7,endColumn=18,title=Widget db::./my app/db.yaml:8:7: spec.resources.requests.memory: 2Gi",
    ]);
}

#[test]
fn users_text_stays_text() {
    let odd = r#"x\n::warning::a,b%0A\e[2J\u009b\u202e##[error]"#;
    let object = OVER_LIMIT.replace("db", &format!("\"{odd}\"")).replace("2Gi", "2Gi # ##[error] \u{202e}");
    let folder =
        Folder::with(&[("a,b\n::warning::\u{1b}[2J.yaml", &object), ("raw.yaml", "apiVersion: v1\nkind: \u{1b}[2J\n")]);
    for format in ["text", "github", "json", "sarif"] {
        let run = folder.run(&format!("check . --format {format}"));
        let all = run.ends(2, &["request-over-limit"]).stdout.clone() + &run.stderr;
        assert!(!all.contains(['\u{1b}', '\u{9b}', '\u{202e}']) && !all.contains("##["), "{all}");
        assert!(!all.lines().any(|line| line.trim_start().starts_with("::warning")), "{all}");
    }
    folder.run("check . --format github").ends(2, &["file=a%2Cb\u{fffd}%3A%3Awarning", "a%2Cb%250A"]);
    assert_eq!(folder.report(".")["objects"][0]["name"], "x\n::warning::a,b%0A\u{1b}[2J\u{9b}\u{202e}##[error]");
}
