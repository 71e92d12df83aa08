//! The built command, run as a user runs it.

mod catalogues;
mod check;
mod context;
mod fix;
mod formats;
mod gate;
mod manifests;
mod profile;
mod references;
mod render;
mod render_permissions;
mod render_roots;
mod repository;
mod scale;
mod schema_sites;
mod schemas;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const OVER_LIMIT: &str = "\
apiVersion: example.com/v1
kind: Widget
metadata:
  name: db
spec:
  resources:
    requests:
      memory: 2Gi
    limits:
      memory: 1Gi
";
const OVER_LIMIT_FINDING: &str = "deny request-over-limit spec.resources.requests.memory";
const CRDS: &str = include_str!("fixtures/crds.yaml");

fn sound() -> String {
    OVER_LIMIT.replace("2Gi", "512Mi")
}

/// A scratch folder that the command runs in.
struct Folder(TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    fn pipe(&self, stdin: &str, arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cr-preflight"));
        command
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env_remove("CLICOLOR_FORCE")
            .env("NO_PROXY", "127.0.0.1");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // The command may have ended without reading.
        let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), stdout, stderr }
    }

    fn report(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("check --format json {arguments}")).stdout).unwrap()
    }

    /// `SEVERITY RULE PATH` for each finding of a run on good input.
    fn findings(&self, arguments: &str) -> Vec<String> {
        let report = self.report(arguments);
        assert_eq!(report["errors"], serde_json::json!([]));
        let findings = items(&report["objects"]).iter().flat_map(|object| items(&object["findings"]));
        findings.map(|finding| ["severity", "rule", "path"].map(|key| text(&finding[key])).join(" ")).collect()
    }
}

impl Run {
    #[track_caller]
    fn ends(&self, status: i32, fragments: &[&str]) -> &Self {
        let all = format!("{}{}", self.stderr, self.stdout);
        assert_eq!(self.status, status, "{all}");
        fragments.iter().for_each(|fragment| assert!(all.contains(fragment), "no {fragment:?} in:\n{all}"));
        self
    }

    fn documents(&self) -> Vec<Value> {
        self.stdout.split("\n---\n").map(|document| serde_saphyr::from_str(document).unwrap()).collect()
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap_or_else(|| panic!("not a list: {list}"))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not text: {value}"))
}

#[test]
fn explain_knows_every_rule_and_the_nearest_to_a_typo() {
    let folder = Folder::with(&[]);
    folder.run("explain").ends(0, &cr_preflight_policy::Rule::ALL.iter().map(|rule| rule.id()).collect::<Vec<_>>());
    folder.run("explain [request-over-limit]").ends(0, &["by default: deny", "bad:", "good:"]);
    folder.run("explain request-over-limt").ends(2, &["request-over-limit"]);
}

#[test]
fn help_has_examples_and_completions_know_the_rules() {
    let folder = Folder::with(&[]);
    for command in ["", "check ", "explain ", "profile ", "manifests ", "completions "] {
        folder.run(&format!("{command}--help")).ends(0, &["Example"]);
    }
    folder.run("completions bash").ends(0, &["--show-defaults", "request-over-limit"]);
    folder.run("check").ends(2, &["Usage"]);
}
