//! Runs kustomize or Helm.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::time::Duration;

use wait_timeout::ChildExt;

use super::complaint;

const PATIENCE: Duration = Duration::from_secs(300);
const MAX_OUTPUT_BYTES: u64 = 256 << 20;

/// What it prints, or why it failed. `None` if it is not installed.
pub fn run(command: &mut Command) -> Option<Result<String, String>> {
    match output(command) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => Some(Err(format!("{} can't be run: {error}", command.get_program().display()))),
        Ok(result) => Some(result),
    }
}

fn output(command: &mut Command) -> io::Result<Result<String, String>> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    // Both are short-lived Go programs, which by default spend much of their time collecting garbage.
    command.env("GOGC", std::env::var_os("GOGC").unwrap_or("300".into()));
    let mut child = command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).spawn()?;
    let Some(status) = child.wait_timeout(PATIENCE)? else {
        child.kill()?;
        child.wait()?;
        return Ok(Err(format!("it took more than {} seconds", PATIENCE.as_secs())));
    };
    Ok(if status.success() { Ok(text(stdout)?) } else { Err(complaint::cause_in(&text(stderr)?)) })
}

fn text(mut file: File) -> io::Result<String> {
    if file.metadata()?.len() > MAX_OUTPUT_BYTES {
        return Err(io::Error::other(format!("it printed more than {} MiB", MAX_OUTPUT_BYTES >> 20)));
    }
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
