//! The harness against a stand-in controller, on a real API server.
//!
//! These call the library, which needs no network namespace, so they also run where `unshare` is refused.

use std::fs;
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;

use clap::Parser;
use cr_preflight_apiserver::free_ports;
use cr_preflight_witness::{Options, Report, run};
use serde_json::{Value, json};
use tempfile::TempDir;

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand_in");

/// A checkout of this project that knows only the stand-in.
struct Project {
    root: TempDir,
    port: u16,
}

impl Project {
    fn with_sound(spec: Value) -> Self {
        let (root, [port]) = (TempDir::new().unwrap(), free_ports().unwrap());
        let good = json!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "one"}, "spec": spec});
        let program = env!("CARGO_BIN_EXE_witness-stand-in");
        let operator = json!({
            "release": "v1.0.0",
            "crds": ["crd.yaml"],
            "programs": [{"name": program, "args": ["${SERVER}", port.to_string()], "port": port}],
            "webhooks": [{"port": port, "path": "/", "group": "example.com", "resources": ["widgets"]}],
            "failedStatus": [{"phase": "Failed"}],
            "readyPods": true,
            "quietSeconds": 1.5,
        });
        let files = [
            ("profiles", fs::read_to_string(Path::new(CHECKOUT).join("profile.yaml")).unwrap()),
            ("tests/profiles", json!([{"good": good}]).to_string()),
            ("harness/witness/operators", operator.to_string()),
        ];
        for (folder, text) in files {
            fs::create_dir_all(root.path().join(folder)).unwrap();
            fs::write(root.path().join(folder).join("widgets.yaml"), text).unwrap();
        }
        Self { root, port }
    }

    fn arguments(&self) -> [&str; 5] {
        ["widgets", "--checkout", CHECKOUT, "--root", self.root.path().to_str().unwrap()]
    }

    fn run(&self, more: &[&str]) -> Report {
        let report = run(&Options::parse_from([&["witness"], &self.arguments()[..], more].concat())).unwrap();
        assert!(TcpStream::connect(("127.0.0.1", self.port)).is_err(), "the stand-in still runs");
        report
    }
}

fn first_lines(report: &Report) -> Vec<&str> {
    report.lines.iter().filter_map(|entry| entry.lines().next()).collect()
}

#[test]
#[ignore = "starts servers: make witness-test"]
fn each_fact_gets_the_outcome_that_the_controller_earns_it() {
    let expected = [
        "Widget/colour: confirmed (its webhook refuses it)",
        "Widget/port-name: confirmed (the server refuses its deployments)",
        "Widget/depth: confirmed (an error in the log)",
        "Widget/heat: confirmed (a failure in its status)",
        "Widget/speed: confirmed (a warning event)",
        "Widget/weight: contradicted (the operator takes it)",
        "Widget/height: crd-refuses (the operator never sees it)",
        "Widget/room: confirmed (the server refuses its pods)",
        "Widget/legacy: confirmed (the same objects are made without it)",
        "Widget/shade: contradicted (the operator takes it)",
        "Widget/disk: confirmed (the update reaches no object)",
        "Widget/shade-immutable: contradicted (the operator takes it)",
        "Widget/wing: inconclusive (the good example fails too)",
    ];
    let facts = expected.map(|line| line.split_once(':').unwrap().0);
    let project = Project::with_sound(json!({"replicas": 1}));
    let report = project.run(&[&["--record", "--pairs=1"], &facts[..]].concat());
    assert_eq!(first_lines(&report), expected, "{:#?}", report.lines);
    assert!(report.has_faults);

    let results = fs::read_to_string(project.root.path().join("harness/witness/results/widgets.yaml")).unwrap();
    let results: Value = serde_saphyr::from_str(&results).unwrap();
    assert_eq!((&results["release"], &results["denyingFacts"]), (&json!("v1.0.0"), &json!(14)));
    assert_eq!(results["facts"]["Widget/weight"]["outcome"], "contradicted");
}

#[test]
#[ignore = "starts servers: make witness-test"]
fn a_crash_is_laid_to_the_example_that_caused_it() {
    let report = Project::with_sound(json!({"replicas": 1})).run(&["--pairs=1", "voltage"]);
    assert_eq!(first_lines(&report), ["Widget/voltage: confirmed (the operator exits)"], "{:#?}", report.lines);
    assert!(!report.has_faults);
}

#[test]
#[ignore = "starts servers: make witness-test"]
fn edits_find_a_false_denial_and_a_missing_fact() {
    let report = Project::with_sound(json!({"portName": "web", "weight": 1})).run(&["--edits=20"]);
    let has = |class, place| first_lines(&report).iter().any(|it| it.starts_with(class) && it.ends_with(place));
    assert!(has("we deny, operator content", "spec.shade") || has("we deny, operator content", "spec.weight"));
    assert!(has("operator fails, we are silent", "spec.portName"), "{:#?}", report.lines);
    assert!(!has("we deny, operator content", "spec.portName"));
}

#[test]
#[ignore = "starts servers: make witness-test"]
fn a_default_that_reaches_no_pod_is_told_from_one_that_does() {
    let report = Project::with_sound(json!({"replicas": 1, "helper": {}})).run(&["--defaults"]);
    let expected = [("default reaches a pod", 4), ("default reaches no pod", 4), ("update leaves the pods", 2)];
    assert_eq!(report.counts, expected.into(), "{:#?}", report.lines);
    assert!(report.lines.iter().all(|line| line.contains("spec.helper.resources")));
}

#[test]
fn the_command_runs_nothing_without_a_network_namespace() {
    let project = Project::with_sound(json!({}));
    let mut command = Command::new(env!("CARGO_BIN_EXE_witness"));
    let output = command.args(project.arguments()).env("PATH", project.root.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("cannot run unshare"));
}
