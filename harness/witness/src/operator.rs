//! How to run one operator: the format of harness/witness/operators/NAME.yaml, which docs/witness.md describes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Operator {
    pub release: String,
    pub crds: Vec<PathBuf>,
    pub programs: Vec<Program>,
    #[serde(default)]
    pub webhooks: Vec<Webhooks>,
    #[serde(default)]
    pub objects: Vec<Value>,
    #[serde(default)]
    pub beside: Vec<Beside>,
    #[serde(default)]
    pub sound: Vec<Value>,
    #[serde(default)]
    pub examples: Vec<Example>,
    #[serde(default)]
    pub failed_status: Vec<StatusPattern>,
    #[serde(default)]
    pub log_errors: Vec<String>,
    #[serde(default)]
    pub disregard: Vec<String>,
    #[serde(default)]
    pub volatile: Vec<String>,
    #[serde(default)]
    pub dropped: Vec<String>,
    #[serde(default)]
    pub needs: BTreeMap<Need, Vec<String>>,
    #[serde(default)]
    pub ready_pods: bool,
    pub quiet_seconds: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Program {
    pub name: String,
    #[serde(default)]
    pub args: Vec<String>,
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    #[serde(default)]
    pub files: BTreeMap<PathBuf, String>,
    #[serde(default)]
    pub in_pod: bool,
    pub port: Option<u16>,
    pub ready_log: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, untagged)]
pub enum Webhooks {
    InFile {
        port: u16,
        file: PathBuf,
    },
    Written {
        port: u16,
        path: String,
        group: String,
        resources: Vec<String>,
        #[serde(default)]
        mutating: bool,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beside {
    /// Empty for every kind.
    #[serde(default)]
    pub kinds: Vec<String>,
    pub objects: Vec<Value>,
}

/// Merge patches on the first sound object of the fact's kind.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub fact: String,
    pub both: Option<Value>,
    pub bad: Value,
    pub good: Option<Value>,
    pub stored: Option<Value>,
}

/// Fields, each with a text that it must contain, of some map in `status`.
pub type StatusPattern = BTreeMap<String, String>;

/// What a fact's failure takes that a run lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Need {
    Pod,
    Network,
    Install,
}

impl Operator {
    pub fn read(file: &Path) -> Result<Self> {
        serde_saphyr::from_str(&text_of(file)?).map_err(|error| anyhow!("{}: {error}", file.display()))
    }

    pub fn need_of(&self, fact: &str) -> Option<Need> {
        self.needs.iter().find(|(_, ids)| ids.iter().any(|id| names(id, fact))).map(|(need, _)| *need)
    }
}

/// Whether `ID`, `KIND/ID` or `KIND/*` names the fact `KIND/ID`.
pub fn names(id: &str, fact: &str) -> bool {
    id == fact || fact.split_once('/').is_some_and(|(kind, own)| id == own || id.strip_suffix("/*") == Some(kind))
}

fn text_of(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

/// The objects in a YAML file or a corpus's objects.jsonl, or in those directly in a folder.
pub fn objects_in(path: &Path) -> Result<Vec<Value>> {
    if path.is_dir() {
        let mut files: Vec<_> = fs::read_dir(path)?.flatten().map(|entry| entry.path()).collect();
        files.retain(|file| {
            file.ends_with("objects.jsonl") || file.extension().is_some_and(|it| it == "yaml" || it == "yml")
        });
        files.sort();
        return Ok(files.iter().map(|file| objects_in(file)).collect::<Result<Vec<_>>>()?.concat());
    }
    let text = text_of(path)?;
    if path.extension().is_some_and(|it| it == "jsonl") {
        return text.lines().map(|line| Ok(serde_json::from_str::<Value>(line)?["object"].take())).collect();
    }
    // A bundle of CRDs is past the parser's default limits.
    let options = serde_saphyr::options! { budget: None };
    serde_saphyr::from_multiple_with_options(&text, options).map_err(|error| anyhow!("{}: {error}", path.display()))
}
