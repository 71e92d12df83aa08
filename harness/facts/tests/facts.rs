//! The built-in profiles, and the tool itself on a small project.

use std::fs;
use std::path::{Path, PathBuf};

use cr_preflight_facts::{Options, Report, run};
use serde_json::{Value, json};

#[test]
fn each_built_in_profile_meets_its_examples_and_proves_its_facts() {
    let report = run(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), &Options::default()).unwrap();
    assert!(report.faults.is_empty(), "{}", report.faults.join("\n"));
}

/// A project with one profile, whose facts have the ids a, b, c and so on.
fn project(name: &str, facts: &[&str], edits: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("facts-{name}"));
    let _ = fs::remove_dir_all(&root);
    let fact = |(id, fact)| format!("{{id: {id}, why: it fails, source: main.go, {fact}}}");
    let facts = ('a'..).zip(facts).map(fact).collect::<Vec<_>>().join(", ");
    let profile = format!(
        "{{name: widgets, title: Widgets, upstream: {{repo: example/widgets, tag: v1.0.0}}, kinds: [
          {{group: example.com, kind: Widget, plural: widgets, versions: [v1], source: main.go, constraints: [{facts}]}}]}}"
    );
    let examples =
        format!("[{{good: {{apiVersion: example.com/v1, kind: Widget, metadata: {{name: a}}}}, edits: [{edits}]}}]");
    for (folder, text) in [("profiles", profile), ("tests/profiles", examples)] {
        fs::create_dir_all(root.join(folder)).unwrap();
        fs::write(root.join(folder).join("widgets.yaml"), text).unwrap();
    }
    root
}

fn headings(lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| line.split(':').next().unwrap().replace("widgets/Widget/", "")).collect()
}

fn faults(root: &Path) -> Vec<String> {
    headings(&run(root, &Options::default()).unwrap().faults)
}

const NEVER_FIRES: &str = "path: spec.a, check: forbidden, when: [{path: spec.b}], unless: [{path: spec.b}]";

#[test]
fn a_fact_that_never_fires_or_never_passes_is_a_fault() {
    let facts = [
        "at: 'spec.pools[]', path: .size, check: {atMost: <spec.most>}, when: [{path: .role, is: [data]}]",
        NEVER_FIRES,
        "path: spec.c, check: {noneOf: ['*']}",
        "path: spec.d, check: growOnly",
    ];
    assert_eq!(faults(&project("gaps", &facts, "")), ["unproven b", "unproven c"]);
}

#[test]
fn a_written_example_proves_what_is_not_derived_and_must_be_true() {
    let facts = ["path: spec.a, check: {matches: '^x{3}[0-9]$'}, fix: change it"];
    assert_eq!(faults(&project("underived", &facts, "")), ["unproven a"]);
    assert!(faults(&project("written", &facts, "{set: {spec: {a: xxx1}}}")).is_empty());
    assert_eq!(
        faults(&project("untrue", &facts, "{set: {spec: {a: xxx1}}}, {set: {spec: {a: z}}}")),
        ["example widgets"]
    );
}

fn against_crd(root: PathBuf, spec: Value) -> Report {
    let schema = json!({"openAPIV3Schema": {"type": "object", "required": ["spec"], "properties": {"spec": spec}}});
    let crd = json!({"metadata": {"name": "widgets.example.com"}, "spec": {
        "group": "example.com", "names": {"kind": "Widget", "plural": "widgets"},
        "versions": [{"name": "v1", "schema": schema}]}});
    fs::write(root.join("crds.jsonl"), crd.to_string()).unwrap();
    run(&root, &Options { crds: vec![root.clone()], ..Options::default() }).unwrap()
}

#[test]
fn only_a_fact_whose_every_failing_value_the_crd_refuses_is_marked() {
    let facts = [
        "path: spec.count, check: {atLeast: 1}",
        "path: spec.count, check: {atLeast: 2}",
        "path: spec.mode, check: {oneOf: [fast, slow]}",
        "path: spec.pace, check: {oneOf: [fast]}",
        "path: spec.count, check: required",
        "path: spec.text, check: required",
        "path: spec.defaulted, check: required",
        "path: spec.digits, check: forbidden",
        "path: spec.misspelt, check: forbidden",
    ];
    let spec = json!({"type": "object", "required": ["count", "text", "defaulted"], "properties": {
        "count": {"type": "integer", "minimum": 1},
        "mode": {"type": "string", "enum": ["fast", "slow"]},
        "pace": {"type": "string", "enum": ["fast", "slow"]},
        "text": {"type": "string"},
        "defaulted": {"type": "integer", "default": 1},
        "digits": {"type": "string", "pattern": "^[0-9]+$"}}});
    let report = against_crd(project("crd", &facts, ""), spec);
    assert_eq!(headings(&report.notes), ["crd-refuses a", "crd-refuses c", "crd-refuses e"]);
    // The example lacks the fields that these facts require.
    assert_eq!(headings(&report.faults), ["example widgets", "pruned i"]);
}
