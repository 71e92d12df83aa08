//! Tells the manifests in a folder from the other files that a repository keeps beside them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;

use super::document::{self, Parsed};
use super::files::{self, Entry};

/// Why a file in a folder is not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NotKubernetes,
    HelmTemplate,
    /// A kustomization, or one of its patches, which would be denied for what its base supplies.
    Kustomize,
}

/// What the kustomizations among the files say is not a whole object.
pub struct Kustomized(HashSet<PathBuf>);

impl Kustomized {
    pub fn among<'a>(entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut parts = HashSet::new();
        for Entry { path, .. } in entries.filter(|entry| entry.in_folder && is_kustomization(&entry.path)) {
            let documents = files::read(path).map(|source| document::read(&source)).unwrap_or_default();
            for (_, kustomization) in documents.into_iter().flatten() {
                let lists =
                    ["patches", "patchesStrategicMerge", "patchesJson6902"].map(|key| kustomization[key].as_array());
                let patches = lists.into_iter().flatten().flatten();
                let names = patches.filter_map(|patch| patch.as_str().or(patch["path"].as_str()));
                parts.extend(names.map(|name| files::identity(&path.with_file_name(name))));
            }
            parts.insert(files::identity(path));
        }
        Self(parts)
    }

    fn holds(&self, path: &Path) -> bool {
        !self.0.is_empty() && self.0.contains(&files::identity(path))
    }
}

fn is_kustomization(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name == "kustomization.yaml" || name == "kustomization.yml" || name == "Kustomization")
}

/// What the file's path alone shows.
pub fn reason_by_path(path: &Path, kustomized: &Kustomized) -> Option<Reason> {
    let is_chart_templates =
        |folder: &Path| folder.ends_with("templates") && folder.with_file_name("Chart.yaml").is_file();
    let extension = path.extension().unwrap_or_default();
    if kustomized.holds(path) {
        Some(Reason::Kustomize)
    } else if !["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        Some(Reason::NotKubernetes)
    } else {
        path.ancestors().any(is_chart_templates).then_some(Reason::HelmTemplate)
    }
}

/// Whether the file is meant as a manifest, even a broken one.
pub fn is_manifest(text: &str, documents: &[Parsed]) -> bool {
    const KEYS: [&str; 3] = ["apiVersion", "kind", "metadata"];
    let has_most = |has: &dyn Fn(&str) -> bool| KEYS.into_iter().filter(|key| has(key)).count() >= 2;
    let mentions = |key: &str| text.contains(&format!("{key}:")) || text.contains(&format!("\"{key}\""));
    let holds = |value: &Value| {
        has_most(&|key| value.get(key).is_some()) || value.get("kind").and(value.get("items")).is_some()
    };
    documents.iter().any(|document| match document {
        Ok((_, Value::String(_))) | Err(_) => has_most(&mentions),
        Ok((_, value)) => holds(value),
    })
}
