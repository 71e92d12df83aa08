//! The real kubectl, as a user runs it.

use std::fmt;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::apiserver::ApiServer;

pub struct Kubectl {
    folder: TempDir,
}

#[derive(PartialEq)]
pub struct Output {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Kubectl {
    pub fn new(server: &ApiServer, token: &str) -> Result<Self> {
        let folder = TempDir::new()?;
        write_kubeconfig(folder.path(), server, &server.client.url, token)?;
        Ok(Self { folder })
    }

    /// Runs a command whose arguments hold no spaces.
    pub fn run(&self, command: &str) -> Result<Output> {
        Output::of(self.command(command).output().context("cannot run kubectl")?)
    }

    /// Runs the command with a path as its last argument.
    pub fn run_with(&self, command: &str, path: &Path) -> Result<Output> {
        Output::of(self.command(command).arg(path).output().context("cannot run kubectl")?)
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new("kubectl");
        command.args(["--kubeconfig=kubeconfig", "--cache-dir=cache"]).args(words.split_whitespace());
        command.current_dir(self.folder.path());
        command
    }

    /// Runs the command with `-f` and a file of these objects.
    pub fn on<'a>(&self, command: &str, objects: impl IntoIterator<Item = &'a Value>) -> Result<Output> {
        let documents: String = objects.into_iter().map(|it| format!("{it}\n")).collect();
        fs::write(self.folder.path().join("objects.json"), documents)?;
        self.run(&format!("{command} -f objects.json"))
    }

    /// The object as it is stored, or null.
    pub fn get(&self, object: &Value) -> Result<Value> {
        let text = self.on("get -o json --ignore-not-found", [object])?.or_fail()?;
        Ok(if text.is_empty() { Value::Null } else { serde_json::from_str(&text)? })
    }
}

impl Output {
    pub fn of(output: std::process::Output) -> Result<Self> {
        Ok(Self {
            succeeded: output.status.success(),
            stdout: String::from_utf8(output.stdout)?,
            stderr: String::from_utf8(output.stderr)?,
        })
    }

    pub fn or_fail(self) -> Result<String> {
        ensure!(self.succeeded, "the command failed:\n{self}");
        Ok(self.stdout)
    }
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.stderr.lines().chain(self.stdout.lines());
        lines.try_for_each(|line| writeln!(f, "    {line}"))
    }
}

pub fn write_kubeconfig(folder: &Path, server: &ApiServer, url: &str, token: &str) -> Result<()> {
    let authority = BASE64_STANDARD.encode(&server.identity.certificate);
    let cluster = json!({"server": url, "certificate-authority-data": authority});
    let config = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "test", "cluster": cluster}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    });
    Ok(fs::write(folder.join("kubeconfig"), config.to_string())?)
}
