//! Shows that each denying fact of a profile fires and passes. "Testing a profile" in docs/profiles.md is the manual.

mod audit;
mod case;
mod crds;
mod derive;
mod examples;
mod fact;
pub mod pairs;
mod places;
mod polish;
mod proof;
mod redundancy;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::audit::Audit;
pub use crate::case::Case;
use crate::crds::Corpus;

/// Checks profiles/NAME.yaml against tests/profiles/NAME.yaml, and that each denying fact fires and passes.
#[derive(Default, clap::Parser)]
pub struct Options {
    /// Also hold the facts against the crds.jsonl files in this folder's folders
    #[arg(long, value_name = "DIR")]
    pub crds: Vec<PathBuf>,
    /// Print the cases in which this fact fires and passes: ID, KIND/ID or PROFILE/KIND/ID
    #[arg(long, value_name = "ID")]
    pub show: Option<String>,
    /// By default, all
    #[arg(value_name = "PROFILE")]
    pub profiles: Vec<String>,
}

#[derive(Default)]
pub struct Report {
    /// Any of these fails the run.
    pub faults: Vec<String>,
    pub notes: Vec<String>,
    pub summary: String,
}

pub fn run(root: &Path, options: &Options) -> Result<Report> {
    let mut corpus = Corpus::default();
    options.crds.iter().try_for_each(|folder| corpus.add(folder))?;
    let names = profile_names(root, &options.profiles)?;
    let (mut report, mut shown) = (Report::default(), Vec::new());
    let (mut written, mut derived, mut open) = (0, 0, 0);
    for name in &names {
        let audit = Audit::of(root, name, &corpus, options.show.as_deref())?;
        (written, derived) = (written + audit.written, derived + audit.derived);
        report.faults.extend(audit.faults);
        report.notes.extend(audit.notes);
        shown.extend(audit.shown);
        open += audit.unproven.len();
        report.faults.extend(audit.unproven.iter().map(|(fact, gap)| format!("unproven {fact}: {gap}")));
    }
    if let Some(id) = &options.show {
        ensure!(!shown.is_empty(), "no fact has the id {id}");
        report.notes = shown;
    }
    let faults = report.faults.len();
    report.summary = format!(
        "{} denying facts: {written} fire in written examples, {derived} in derived ones, {open} unproven; {faults} faults",
        written + derived + open
    );
    Ok(report)
}

/// A profile may also be named by its file.
fn profile_names(root: &Path, named: &[String]) -> Result<BTreeSet<String>> {
    let folder =
        fs::read_dir(root.join("profiles")).context("profiles/ is not here; run this at the project's root")?;
    let files: Vec<PathBuf> = match named {
        [] => folder.flatten().map(|it| it.path()).filter(|it| it.extension().is_some_and(|it| it == "yaml")).collect(),
        _ => named.iter().map(PathBuf::from).collect(),
    };
    Ok(files.iter().map(|file| file.file_stem().unwrap_or_default().to_string_lossy().into_owned()).collect())
}
