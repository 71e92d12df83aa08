//! Tells the manifests in a folder from the other files that a repository keeps beside them.

use std::path::Path;

use serde::Serialize;
use serde_json::{Map, Value};

use super::document::Parsed;
use super::files::Entry;
use super::source::BadInput;

/// Why a file in a folder is not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NotKubernetes,
    HelmTemplate,
    /// A kustomization, or one of its patches, which would be denied for what its base supplies.
    Kustomize,
    /// Not YAML until Go's, Jinja's or the like has filled it in.
    Template,
    TestData,
    BrokenLink,
    Excluded,
}

const TEMPLATE_MARKS: [&str; 5] = ["{{", "{%", "{#", "<%", "%{"];
const TEST_FOLDERS: [&str; 6] = ["testdata", "test-data", "test_data", "fixtures", "__fixtures__", "__snapshots__"];

/// What the file's path alone shows.
pub fn reason_by_path(path: &Path) -> Option<Reason> {
    let is_chart_templates =
        |folder: &Path| folder.ends_with("templates") && folder.with_file_name("Chart.yaml").is_file();
    let extension = path.extension().unwrap_or_default();
    if !["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        Some(Reason::NotKubernetes)
    } else if path.ancestors().any(is_chart_templates) {
        Some(Reason::HelmTemplate)
    } else {
        (path.is_symlink() && !path.exists()).then_some(Reason::BrokenLink)
    }
}

/// A plain `test` is as often the name of a cluster, so it does not count.
pub fn is_test_data(entry: &Entry) -> bool {
    let mut folders = entry.path.ancestors().take(entry.depth).skip(1);
    folders.any(|folder| TEST_FOLDERS.iter().chain(&["tests/data", "test/data"]).any(|name| folder.ends_with(name)))
}

/// Whether a folder on the way says that it holds models for new files.
pub fn is_in_scaffold(entry: &Entry) -> bool {
    let names = entry.path.iter().rev().take(entry.depth).skip(1).map(|name| name.to_string_lossy().to_lowercase());
    names
        .into_iter()
        .any(|name| ["template", "skeleton", "scaffold", "cookiecutter", "{{"].iter().any(|word| name.contains(word)))
}

/// Whether the file is meant as a manifest, even a broken one.
pub fn is_manifest(text: &str, documents: &[Parsed]) -> bool {
    let mentions = |key: &&str| text.contains(&format!("{key}:")) || text.contains(&format!("\"{key}\""));
    let has_most_keys = || ["apiVersion", "kind", "metadata"].into_iter().filter(mentions).count() >= 2;
    // Such as Ansible's tasks, which may quote a manifest.
    let is_a_list = matches!(documents.first(), Some(Ok((_, Value::Array(_))))) || text.starts_with("- ");
    documents.iter().any(|document| match document {
        Ok((_, Value::String(_))) | Err(_) => has_most_keys() && !is_a_list,
        Ok((_, value)) => value.as_object().is_some_and(is_object),
    })
}

/// Other programs' files borrow some of Kubernetes' keys, so where one is missing the rest must fit.
fn is_object(fields: &Map<String, Value>) -> bool {
    const BODIES: [&str; 8] = ["spec", "data", "stringData", "rules", "roleRef", "webhooks", "provisioner", "items"];
    let has = |key: &str| fields.keys().any(|own| own.eq_ignore_ascii_case(key));
    let has_body = BODIES.into_iter().any(has) || fields.len() == 2;
    match fields.get("apiVersion").and_then(Value::as_str) {
        Some(version) if version.starts_with("ENC[") => false,
        Some(version) if has("kind") => version == "v1" || version.contains('/') || has("metadata") || has("spec"),
        Some(version) => has("metadata") && (has_body || is_group_and_version(version)),
        None if has("apiVersion") => has("kind") || has("metadata"),
        None => {
            has("kind")
                && (has("metadata") || fields.get("items").is_some_and(|items| items[0].get("metadata").is_some()))
        }
    }
}

/// `<EXTRA_LABELS>` or `$EXTRA_LABELS`, which a script replaces.
fn is_token(line: &str) -> bool {
    let name = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).or(line.strip_prefix('$'));
    name.is_some_and(|name| {
        name.len() > 1 && name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_')
    })
}

/// As in `apps/v1` or `example.com/v1beta2`.
fn is_group_and_version(text: &str) -> bool {
    let stage = text.split_once("/v").map(|(_, version)| version.trim_matches(|c: char| c.is_ascii_digit()));
    matches!(stage, Some("" | "alpha" | "beta"))
}

/// Whether the error lies at a template's action. One elsewhere in the file, as in a quoted text, excuses nothing.
pub fn is_at_template_action(bad: &BadInput) -> bool {
    let Some(place) = &bad.place else { return false };
    let (source, at) = (place.source(), place.offset());
    let is_action = |line: &str| {
        let marks = TEMPLATE_MARKS.iter().filter_map(|mark| line.find(mark));
        // Prometheus fills these in itself, so they only lack their quotes.
        let is_alert = line.contains("$labels") || line.contains("$value ");
        let is_quoted = |before: &str| before.contains('#') || before.matches(['"', '\'']).count() % 2 == 1;
        let is_insertion = line.trim_ascii_start().starts_with("${") || is_token(line.trim_ascii());
        // Quotes inside an action end the quotes around it.
        let breaks_quotes = |from: usize| line[from..].split("}}").next().is_some_and(|action| action.contains('"'));
        is_insertion || (!is_alert && marks.min().is_some_and(|mark| !is_quoted(&line[..mark]) || breaks_quotes(mark)))
    };
    // The parser may notice only on the next line that holds something.
    let lines = source.text[..source.line_end(at)].rsplit(['\n', '\r']).filter(|line| !line.trim_ascii().is_empty());
    lines.take(2).any(is_action)
}
