//! The findings that a repository already has, so that only new ones fail. It holds no line and no value.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cr_preflight_policy::Step;
use serde::{Deserialize, Serialize};

use crate::check::report::{Placed, Report, Severity};
use crate::input::{BadInput, Resource, files, value_at};

pub const USUAL_NAME: &str = ".cr-preflight-baseline.json";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Baseline {
    version: u64,
    findings: Vec<Entry>,
}

/// Stands once for each such finding.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    /// From the baseline's folder.
    file: String,
    object: String,
    /// With a list's items by their names, where they have any.
    field: String,
    rule: String,
    severity: Severity,
}

fn folder_of(baseline: &Path) -> PathBuf {
    files::identity(Path::new(".").join(baseline).parent().unwrap_or(baseline))
}

impl Entry {
    fn new(folder: &Path, resource: &Resource, Placed { finding, severity, place }: &Placed) -> Self {
        let path = place.source().path.as_ref().and_then(|path| pathdiff::diff_paths(path, folder));
        let steps = finding.path.steps();
        let token = |(position, step): (usize, &Step)| match step {
            Step::Key(key) => format!(".{key}"),
            Step::Index(index) => {
                match value_at(&resource.object, &steps[..=position]).and_then(|item| item["name"].as_str()) {
                    Some(name) => format!("[name={name}]"),
                    None => format!("[{index}]"),
                }
            }
        };
        Self {
            file: path.map_or_else(|| place.file().to_owned(), |path| path.display().to_string().replace('\\', "/")),
            object: resource.to_string(),
            field: steps.iter().enumerate().map(token).collect::<String>().trim_start_matches('.').to_owned(),
            rule: finding.rule.id().to_owned(),
            severity: *severity,
        }
    }
}

pub fn write(file: &Path, report: &Report) -> Result<(), BadInput> {
    let (folder, mut findings) = (folder_of(file), Vec::new());
    for checked in &report.objects {
        findings.extend(checked.outcome.findings.iter().map(|placed| Entry::new(&folder, &checked.resource, placed)));
    }
    findings.sort();
    // One that a merge has broken is written again.
    let is_another_file = |text: String| !text.trim().is_empty() && !text.contains("\"findings\": [");
    if file.exists() && read(file).is_err() && files::text(file).map_or(true, is_another_file) {
        return Err(BadInput::file(
            file.display().to_string(),
            "is not a baseline, so it was not replaced; remove it, or name another file",
        ));
    }
    let save = || -> io::Result<()> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut draft = builder.tempfile_in(&folder)?;
        writeln!(draft, "{}", serde_json::to_string_pretty(&Baseline { version: VERSION, findings })?)?;
        draft.persist(file)?;
        Ok(())
    };
    save().map_err(|why| BadInput::file(file.display().to_string(), format!("can't be written: {why}")))
}

fn read(file: &Path) -> Result<Vec<Entry>, BadInput> {
    let bad = |message: String| BadInput::file(file.display().to_string(), message);
    let text = files::text(file).map_err(|unread| bad(format!("{}; make it with --write-baseline", unread.message)))?;
    let not_one = |why: String| bad(format!("is not a baseline: {why}; mend it, or make one with --write-baseline"));
    if let Some(line) = text.lines().position(|line| line.starts_with("<<<<<<<")) {
        return Err(not_one(format!("it has a merge conflict at line {}", line + 1)));
    }
    let value: serde_json::Value =
        serde_json::from_str(&text).map_err(|why| not_one(format!("it is not JSON ({why})")))?;
    if value["version"].as_u64().is_some_and(|version| version != VERSION) {
        return Err(bad(format!("this release reads version {VERSION} of the baseline; upgrade, or write it again")));
    } else if !value["findings"].is_array() {
        return Err(not_one("it has no list of findings".to_owned()));
    }
    // Read from the text, so that a complaint has its line.
    Ok(serde_json::from_str::<Baseline>(&text).map_err(|why| not_one(why.to_string()))?.findings)
}

/// A denial in the baseline covers a warning too, but not the reverse.
pub fn apply(file: &Path, report: &mut Report) -> Result<(), BadInput> {
    let (folder, mut left) = (folder_of(file), BTreeMap::<Entry, usize>::new());
    for entry in read(file)? {
        *left.entry(entry).or_default() += 1;
    }
    for checked in &mut report.objects {
        let known = checked.outcome.findings.extract_if(.., |placed| {
            let entry = Entry::new(&folder, &checked.resource, placed);
            let mut take =
                |entry: Entry| left.get_mut(&entry).filter(|count| **count > 0).map(|count| *count -= 1).is_some();
            take(entry.clone()) || take(Entry { severity: Severity::Deny, ..entry })
        });
        report.in_baseline += known.count();
    }
    // Those of files that were not checked this time may still be there.
    let sources = report.objects.iter().filter_map(|checked| checked.outcome.place.source().path.as_ref());
    let checked: std::collections::HashSet<&PathBuf> = sources.collect();
    let is_gone = |entry: &Entry| {
        let path = files::identity(&folder.join(&entry.file));
        checked.contains(&path) || !path.exists()
    };
    let gone: usize = left.iter().filter(|(entry, count)| **count > 0 && is_gone(entry)).map(|(_, count)| count).sum();
    if gone > 0 {
        report.notes.push(format!("{gone} of the baseline's findings are gone; --write-baseline drops them"));
    }
    Ok(())
}
