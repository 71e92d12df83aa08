//! One reported failure and its repair, in the form that tests/cases/README.md describes.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::files::{folders, read_documents, read_yaml};
use crate::{HostCalls, Outcome, Policy, Response, request};

pub struct Case {
    pub name: String,
    pub verdict: Outcome,
    pub path: String,
    pub bad: Attempt,
    pub good: Attempt,
}

/// An object as it is applied, and what the cluster holds at the time.
#[derive(Debug, Clone)]
pub struct Attempt {
    pub object: Value,
    pub stored: Option<Value>,
    pub cluster: Vec<Value>,
}

impl Case {
    pub fn read_all(parent: &Path) -> Result<Vec<Self>> {
        folders(parent)?.iter().map(|dir| Self::read(dir)).collect()
    }

    fn read(dir: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Label {
            verdict: Outcome,
            path: String,
        }
        let first_of = |names: &[&str]| {
            let mut paths = names.iter().map(|name| dir.join(name));
            paths.find(|path| path.exists())
        };
        let attempt = |object: &str, clusters: &[&str]| -> Result<Attempt> {
            let stored = first_of(&["old.yaml"]).map(|path| read_yaml(&path));
            let cluster = first_of(clusters).map(|path| read_documents(&path));
            Ok(Attempt {
                object: read_yaml(&dir.join(object))?,
                stored: stored.transpose()?,
                cluster: cluster.transpose()?.unwrap_or_default(),
            })
        };
        let Label { verdict, path } = read_yaml(&dir.join("case.yaml"))?;
        Ok(Self {
            name: dir.file_name().unwrap_or_default().display().to_string(),
            verdict,
            path,
            bad: attempt("bad.yaml", &["cluster.yaml"])?,
            good: attempt("good.yaml", &["good-cluster.yaml", "cluster.yaml"])?,
        })
    }

    /// The failures that the product was started for; none of them may be missed.
    pub fn is_founding(&self) -> bool {
        self.name.starts_with("founding-")
    }
}

impl Attempt {
    /// Applies the object with these settings, and look-ups on for the kinds in its cluster.
    pub fn apply(&self, policy: &Policy, settings: &Value) -> Response {
        let host_calls = HostCalls::cluster(self.cluster.clone());
        let mut settings = settings.clone();
        let name = |object: &Value| {
            let (group, kind) = (request::group_and_version(object).0, object["kind"].as_str().unwrap_or_default());
            format!("{kind}.{group}").trim_end_matches('.').to_owned()
        };
        let mut lookups: BTreeSet<String> = self.cluster.iter().map(name).collect();
        lookups.retain(|kind| policy.validate_settings(&json!({"lookups": [kind]})).is_ok());
        if !lookups.is_empty() && settings.get("lookups").is_none() {
            settings["lookups"] = json!(lookups);
        }
        let request = request::apply(self.stored.as_ref(), &self.object);
        policy.validate(&request, &settings, &host_calls)
    }
}
