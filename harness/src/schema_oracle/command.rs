//! The command's verdicts.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Trial;
use super::subjects::Kind;

#[derive(Clone, Default)]
pub struct Answer {
    pub findings: Vec<Value>,
    /// Why the command would not read the object.
    pub error: Option<String>,
}

impl Answer {
    pub fn denials(&self) -> impl Iterator<Item = &Value> {
        self.findings.iter().filter(|finding| finding["severity"] == "deny")
    }

    /// What the schema rules refuse it for. The engine's rules know more than the server, and are not compared.
    pub fn refusal(&self) -> Option<&str> {
        let mut by_schema =
            self.denials().filter(|it| it["rule"] == "field-not-in-schema" || it["rule"] == "schema-violation");
        self.error.as_deref().or_else(|| by_schema.next()?["message"].as_str())
    }
}

/// One run for all, with an object to a line.
pub fn check(command: &Path, kinds: &[Kind], trials: &[&Trial]) -> Result<Vec<Answer>> {
    let folder = tempfile::tempdir()?;
    let write = |name: &str, objects: Vec<&Value>| {
        fs::write(folder.path().join(name), objects.iter().map(|object| format!("{object}\n---\n")).collect::<String>())
    };
    write("crds.json", kinds.iter().map(|kind| &kind.crd).collect())?;
    write("old.json", trials.iter().filter_map(|trial| trial.stored.as_ref()).collect())?;
    write("objects.json", trials.iter().map(|trial| &trial.object).collect())?;
    let program = command.canonicalize().with_context(|| format!("cannot find {}", command.display()))?;
    let arguments = "check objects.json --crds crds.json --old old.json --format json".split(' ');
    let output = Command::new(program).args(arguments).current_dir(&folder).output()?;
    let report: Value = serde_json::from_slice(&output.stdout)
        .with_context(|| format!("the command failed: {}", String::from_utf8_lossy(&output.stderr)))?;

    let mut answers = vec![Answer::default(); trials.len()];
    let entries = ["objects", "errors"].into_iter().flat_map(|key| report[key].as_array().into_iter().flatten());
    let mut answered = 0;
    for entry in entries {
        let location = &entry["location"];
        ensure!(location["file"] == "objects.json", "the command said: {entry}");
        let answer = location["line"].as_u64().and_then(|line| answers.get_mut(line as usize / 2));
        *answer.context("the command named a line that holds no object")? = Answer {
            findings: entry["findings"].as_array().cloned().unwrap_or_default(),
            error: entry["message"].as_str().map(str::to_owned),
        };
        answered += 1;
    }
    ensure!(answered == trials.len(), "the command answered for {answered} of {} objects", trials.len());
    Ok(answers)
}
