//! Runs kustomize or Helm.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::time::Duration;

use wait_timeout::ChildExt;

const PATIENCE: Duration = Duration::from_secs(300);
const MAX_OUTPUT_BYTES: u64 = 256 << 20;
const MAX_COMPLAINT_BYTES: usize = 400;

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
    let mut child = command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).spawn()?;
    let Some(status) = child.wait_timeout(PATIENCE)? else {
        child.kill()?;
        child.wait()?;
        return Ok(Err(format!("it took more than {} seconds", PATIENCE.as_secs())));
    };
    Ok(if status.success() { Ok(text(stdout)?) } else { Err(complaint(&text(stderr)?)) })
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

/// The cause alone. These programs go on to quote whole objects and patches, which may hold secrets.
fn complaint(stderr: &str) -> String {
    let mut lines = stderr.lines().skip_while(|line| !line.starts_with("Error") && !line.starts_with("error"));
    let mut line = lines.next().or(stderr.lines().next()).unwrap_or("it failed, and did not say why").to_owned();
    // Helm puts the reason under the template's name.
    if line.ends_with(|last: char| last.is_ascii_digit()) && line.contains("/templates/") {
        line = format!("{line}: {}", lines.take_while(|line| line.starts_with(' ')).last().unwrap_or_default().trim());
    }
    let quotations = [
        "map[",
        "{\"",
        "{\\\"",
        "\\n",
        "`",
        "[patch: ",
        "literal source",
        "env source",
        "invalid utf8",
        "illegal base64",
    ];
    let end = quotations.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len());
    // kustomize names each layer on the way down, and the cause comes last.
    let told = &line[..end];
    let cause = told.rsplit("accumulating resources").next().unwrap_or(told);
    let cause = cause.trim_start_matches("Error:").trim_start_matches("error:").trim_start_matches([':', ' ']);
    let cause =
        if cause.starts_with("from '") { format!("reading {}", &cause["from ".len()..]) } else { cause.to_owned() };
    let start = cause.ceil_char_boundary(cause.len().saturating_sub(MAX_COMPLAINT_BYTES));
    format!("{}{}{}", if start > 0 { "..." } else { "" }, &cause[start..], if end < line.len() { "..." } else { "" })
}
