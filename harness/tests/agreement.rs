//! The command and the module give the same verdict on every case.

use std::path::Path;
use std::process::Command;

use cr_preflight_harness::cases::{Attempt, Case};
use cr_preflight_harness::files::in_project;
use cr_preflight_harness::{Policy, Response};
use serde_json::{Value, json};

#[test]
fn the_command_and_the_module_agree() {
    let policy = Policy::load(in_project("policy.wasm")).unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let settings_file = scratch.path().join("settings.json");
    let strict = json!({"cpu": {"defaultLimit": "1"}, "memory": {"defaultRequest": "256Mi", "maxLimit": "4Gi"}, "strictUpdates": true});
    let (mut compared, mut differences) = (0, Vec::new());
    for settings in [json!({}), strict] {
        std::fs::write(&settings_file, settings.to_string()).unwrap();
        for folder in ["tests/cases", "../shared/cases"].map(in_project).into_iter().filter(|folder| folder.is_dir()) {
            for case in Case::read_all(&folder).unwrap() {
                let sides: [(&Attempt, _, &[&str]); 2] = [
                    (&case.bad, "bad.yaml", &["cluster.yaml"]),
                    (&case.good, "good.yaml", &["good-cluster.yaml", "cluster.yaml"]),
                ];
                for (attempt, file, clusters) in sides {
                    let by_module = of_module(&attempt.apply(&policy, &settings));
                    let by_command = of_command(&folder.join(&case.name), file, clusters, &settings_file);
                    compared += 1;
                    if by_module != by_command {
                        differences.push(format!(
                            "{}/{file} with {settings}\n  module: {by_module:?}\n  command: {by_command:?}",
                            case.name
                        ));
                    }
                }
            }
        }
    }
    println!("{compared} verdicts compared");
    assert!(compared > 0 && differences.is_empty(), "{}", differences.join("\n"));
}

/// Denials word for word, warnings by path and rule (the module shortens them), and what is added.
fn of_module(response: &Response) -> Vec<String> {
    let findings = response.findings().map(|finding| {
        if finding.denies { finding.line.to_owned() } else { format!("{} {}", finding.path, finding.rule) }
    });
    let mut lines: Vec<String> = findings.collect();
    for operation in serde_json::to_value(&response.patch).unwrap().as_array().into_iter().flatten() {
        leaves(text(&operation["path"]), &operation["value"], &mut lines);
    }
    lines.sort();
    lines
}

fn leaves(pointer: &str, value: &Value, lines: &mut Vec<String>) {
    match value.as_object() {
        Some(fields) => fields.iter().for_each(|(key, value)| leaves(&format!("{pointer}/{key}"), value, lines)),
        None => lines.push(format!("+ {pointer} {value}")),
    }
}

fn of_command(case: &Path, file: &str, clusters: &[&str], settings: &Path) -> Vec<String> {
    let program = Path::new(env!("CARGO_BIN_EXE_harness")).with_file_name("cr-preflight");
    let mut command = Command::new(program);
    command.current_dir(case).args(["check", file, "--format", "json", "--settings"]).arg(settings);
    for (option, names) in [("--old", &["old.yaml"][..]), ("--cluster", clusters)] {
        command
            .args(names.iter().find(|name| case.join(name).exists()).map(|name| [option, name]).into_iter().flatten());
    }
    let output = command.output().expect("`make test` builds the command first");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["errors"], json!([]), "{}", case.display());
    let object = &report["objects"][0];
    let list = |key: &str| object[key].as_array().unwrap().iter();
    let finding = |finding: &Value| match text(&finding["severity"]) {
        "deny" => text(&finding["message"]).to_owned(),
        _ => format!("{} {}", text(&finding["path"]), text(&finding["rule"])),
    };
    // A denial carries no patch.
    let added = list("defaults")
        .filter(|_| object["admitted"] == true)
        .map(|added| format!("+ {} {}", text(&added["pointer"]), added["value"]));
    let mut lines: Vec<String> = list("findings").map(finding).chain(added).collect();
    lines.sort();
    lines
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
