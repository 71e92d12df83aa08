//! A case as the command sees it: with its CRD, and with the Secrets that the module may not read.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command as Process;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Attempt;
use crate::Response;
use crate::corpus::Crds;

pub struct Command {
    program: PathBuf,
    crds: Crds,
}

impl Command {
    pub fn new(program: &Path, corpora: &[PathBuf]) -> Result<Self> {
        let program = program.canonicalize().with_context(|| format!("cannot find {}", program.display()))?;
        Ok(Self { program, crds: Crds::read_all(corpora)? })
    }

    pub fn check(&self, attempt: &Attempt) -> Result<Response> {
        let (folder, mut process) = (tempfile::tempdir()?, Process::new(&self.program));
        process.args(["check", "--no-config", "--format", "json"]).current_dir(&folder);
        // A report may be older than the corpus's CRD, whose release no longer serves its version.
        let crd = self.crds.of(&attempt.object).filter(|_| self.crds.schema_of(&attempt.object).is_some());
        let inputs: [(&str, Vec<&Value>); 4] = [
            ("", vec![&attempt.object]),
            ("--old", attempt.stored.iter().collect()),
            ("--cluster", attempt.cluster.iter().collect()),
            ("--crds", crd.into_iter().collect()),
        ];
        for (flag, objects) in inputs.into_iter().filter(|(_, objects)| !objects.is_empty()) {
            let name = format!("file{flag}.json");
            fs::write(
                folder.path().join(&name),
                objects.iter().map(|object| format!("{object}\n")).collect::<String>(),
            )?;
            process.args([flag, &name].into_iter().filter(|argument| !argument.is_empty()));
        }
        let output = process.output()?;
        ensure!(output.status.code() != Some(2), "the command failed: {}", String::from_utf8_lossy(&output.stderr));
        let report: Value = serde_json::from_slice(&output.stdout)?;
        let lines = |severity: &str| -> Vec<String> {
            let findings = report["objects"][0]["findings"].as_array().into_iter().flatten();
            findings
                .filter(|it| it["severity"] == severity)
                .filter_map(|it| Some(it["message"].as_str()?.into()))
                .collect()
        };
        let (denials, warnings) = (lines("deny"), lines("warn"));
        let message = (!denials.is_empty()).then(|| denials.join("\n"));
        Ok(Response { allowed: message.is_none(), message, warnings, ..Response::default() })
    }
}
