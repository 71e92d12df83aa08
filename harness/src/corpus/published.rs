//! A corpus: a folder for each project, with `objects.jsonl` and `crds.jsonl`.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::files::{folders, read_text};
use crate::request::group_and_version;

#[derive(Deserialize)]
pub struct Example {
    #[serde(skip)]
    pub project: String,
    /// The file in that project's repository.
    pub source: String,
    pub object: Value,
}

impl Example {
    pub fn read_all(corpora: &[PathBuf]) -> Result<Vec<Self>> {
        let lines = read_lines::<Self>(corpora, "objects.jsonl")?.into_iter();
        Ok(lines.map(|(project, it)| Self { project, ..it }).collect())
    }

    pub fn kind(&self) -> &str {
        self.object["kind"].as_str().unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        let metadata = &self.object["metadata"];
        let name = metadata["name"].as_str();
        name.or(metadata["generateName"].as_str()).unwrap_or_default()
    }
}

impl fmt::Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, name) = (self.kind(), self.name());
        write!(f, "{} {} {kind} {name}", self.project, self.source)
    }
}

pub struct Crds(pub Vec<Value>);

impl Crds {
    pub fn read(corpus: &Path) -> Result<Self> {
        Self::read_all(&[corpus.to_owned()])
    }

    /// Of two CRDs with one name, the first is kept.
    pub fn read_all(corpora: &[PathBuf]) -> Result<Self> {
        let crds = read_lines::<Value>(corpora, "crds.jsonl")?.into_iter().map(|(_, crd)| crd);
        let mut names = HashSet::new();
        Ok(Self(crds.filter(|crd| names.insert(crd["metadata"]["name"].to_string())).collect()))
    }

    pub fn find(&self, group: &str, kind: &str) -> Option<&Value> {
        let defines = |crd: &&Value| crd["spec"]["group"] == group && crd["spec"]["names"]["kind"] == kind;
        self.0.iter().find(defines)
    }

    pub fn of(&self, object: &Value) -> Option<&Value> {
        self.find(group_and_version(object).0, object["kind"].as_str()?)
    }

    pub fn schema(&self, group: &str, kind: &str, version: &str) -> Option<&Value> {
        let versions = self.find(group, kind)?["spec"]["versions"].as_array()?;
        let version = versions.iter().find(|it| it["name"] == version)?;
        version.pointer("/schema/openAPIV3Schema")
    }

    pub fn schema_of(&self, object: &Value) -> Option<&Value> {
        let (group, version) = group_and_version(object);
        self.schema(group, object["kind"].as_str()?, version)
    }
}

/// Each line of the file of that name in each project that has it, with the project's name.
fn read_lines<T: DeserializeOwned>(corpora: &[PathBuf], name: &str) -> Result<Vec<(String, T)>> {
    let mut lines = Vec::new();
    let projects = corpora.iter().map(|corpus| folders(corpus)).collect::<Result<Vec<_>>>()?;
    for folder in projects.iter().flatten().filter(|it| it.join(name).exists()) {
        let (path, project) = (folder.join(name), folder.file_name().unwrap_or_default());
        for line in serde_json::Deserializer::from_str(&read_text(&path)?).into_iter() {
            let line = line.with_context(|| format!("cannot parse {}", path.display()))?;
            lines.push((project.display().to_string(), line));
        }
    }
    ensure!(!lines.is_empty(), "no folder in {corpora:?} has a {name}");
    Ok(lines)
}
