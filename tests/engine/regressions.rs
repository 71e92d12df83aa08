//! The folders of tests/regressions/.

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Request, yaml};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Expected {
    admitted: bool,
    why: String,
    #[serde(default)]
    silent: bool,
    #[serde(default)]
    unchanged: bool,
    never_adds: Option<String>,
}

fn mismatch(folder: &Path) -> Option<String> {
    let read = |name: &str| fs::read_to_string(folder.join(name)).ok();
    let expected: Expected = serde_saphyr::from_str(&read("expect.yaml").unwrap()).unwrap();
    let cluster: Vec<Value> =
        read("cluster.yaml").map_or(Vec::new(), |text| serde_saphyr::from_multiple(&text).unwrap());
    let request = Request {
        files: serde_json::json!([]),
        object: yaml(&read("object.yaml").unwrap()),
        stored: read("old.yaml").map(|text| yaml(&text)),
        settings: read("settings.yaml").map_or(json!({}), |text| yaml(&text)),
        cluster: json!(cluster),
    };
    let verdict = request.verdict();
    let holds = verdict.denials.is_empty() == expected.admitted
        && (!expected.silent || verdict.warnings.is_empty())
        && (!expected.unchanged || (verdict.additions.is_empty() && verdict.removals.is_empty()))
        && verdict.additions.iter().all(|added| Some(&added.value) != expected.never_adds.as_ref());
    (!holds).then(|| format!("{}: {}\n{}", folder.display(), expected.why, request.text()))
}

#[test]
fn each_regression_holds() {
    let entries = fs::read_dir("tests/regressions").unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    assert!(folders.len() >= 23);
    let mismatches: Vec<String> = folders.iter().filter_map(|folder| mismatch(folder)).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}
