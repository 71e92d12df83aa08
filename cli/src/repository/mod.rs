//! Reads the files that are checked, knowing that in a repository a file is often not what gets applied.
//!
//! `layout` finds what kustomize, Flux and Argo CD do with each file, and `allowance` what that means for a finding.

pub mod allowance;
pub mod deployer;
mod exclude;
pub mod kustomization;
mod layout;
pub mod patch;
mod relations;
pub mod stated_defaults;
pub mod stray_crds;
mod unknown;
mod variables;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::input::files::{self, Entry, Gitignore};
use crate::input::{BadInput, Dialect, Input, Reason, Source, folder};
pub use exclude::Excludes;
pub use layout::{Layer, Layout};
pub use variables::Variables;

/// Texts to read in place of the files at these canonical paths.
pub type Drafts = HashMap<PathBuf, String>;

pub struct Repository {
    pub input: Input,
    pub layout: Layout,
    /// The kustomizations and Chart.yaml files where rendering may start.
    pub starts: Vec<PathBuf>,
}

/// A file's text, or why it is not read.
type Loaded = (Entry, Result<String, Reason>);

pub fn read(paths: &[PathBuf], excludes: &Excludes, drafts: &Drafts) -> Repository {
    let load = |entry: Entry| -> Result<Loaded, BadInput> {
        let is_kustomization = kustomization::is_named_as_one(&entry.path);
        let reason = match entry.in_folder {
            true if excludes.hold(&entry.path) => Some(Reason::Excluded),
            true => folder::reason_by_path(&entry.path).or(is_kustomization.then_some(Reason::Kustomize)),
            false => None,
        };
        let text = match (reason, drafts.get(&entry.identity)) {
            (Some(reason), _) => Err(reason),
            (None, Some(draft)) => Ok(draft.clone()),
            (None, None) => Ok(files::text(&entry.path)?),
        };
        Ok((entry, text))
    };
    let entries = files::list(paths, Gitignore::Honour);
    let loaded: Vec<_> = entries.into_par_iter().map(|entry| entry.and_then(load)).collect();
    let known: Vec<_> = loaded.iter().flatten().map(|(entry, text)| (&*entry.identity, text.as_deref().ok())).collect();
    let layout = Layout::discover(top_of(paths), paths, &known);
    let starts =
        loaded.iter().flatten().filter(|loaded| may_start(loaded)).map(|(entry, _)| entry.identity.clone()).collect();
    let mut input = Input::join(loaded.into_par_iter().map(|loaded| read_file(loaded?, &layout)));
    if !layout.layers.is_empty() {
        input.resources.par_iter_mut().for_each(|resource| resource.unsure = relations::unsure_in(&layout, resource));
    }
    Repository { input, layout, starts }
}

fn may_start((entry, text): &Loaded) -> bool {
    (kustomization::is_named_as_one(&entry.path) || entry.path.ends_with("Chart.yaml"))
        && *text != Err(Reason::Excluded)
        && is_in_use(entry)
}

fn is_in_use(entry: &Entry) -> bool {
    !folder::is_test_data(entry) && !folder::is_in_scaffold(entry)
}

/// The git checkout of the first path; failing that the working folder, if the path is given from there.
fn top_of(paths: &[PathBuf]) -> PathBuf {
    let here = files::identity(Path::new("."));
    let Some(first) = paths.iter().find(|path| !files::is_stdin(path)) else { return here };
    let mut path = files::identity(first);
    files::checkout_of(first).unwrap_or_else(|| {
        if first.is_relative() && path.starts_with(&here) {
            return here;
        } else if !path.is_dir() {
            path.pop();
        }
        path
    })
}

fn read_file((entry, text): Loaded, layout: &Layout) -> Result<Input, BadInput> {
    let is_listed = layout.lists(&entry.identity);
    let may_be_anything = entry.in_folder && !is_listed;
    let text = match text {
        Ok(_) if may_be_anything && layout.is_ingredient(&entry.identity) => Err(Reason::Kustomize),
        Ok(_) if may_be_anything && folder::is_test_data(&entry) => Err(Reason::TestData),
        text => text,
    };
    let dialect = if is_listed { Dialect::Kustomize } else { Dialect::Kubectl };
    let source = match text {
        Ok(text) => Source::of_file(&entry, text, dialect),
        Err(Reason::Kustomize) if kustomization::is_named_as_one(&entry.path) && is_in_use(&entry) => {
            return Ok(Input {
                errors: kustomization::errors_in(&entry),
                ..Input::passing_over(&entry, Reason::Kustomize)
            });
        }
        Err(reason) => return Ok(Input::passing_over(&entry, reason)),
    };
    // Else a render that failed and left an empty file would pass.
    if !entry.in_folder && source.text.trim().is_empty() {
        return Err(BadInput::file(entry.name(), "is empty; did the command that wrote it fail?"));
    }
    let input = Input::of_file(&entry, &source);
    let may_be_template = may_be_anything || (entry.in_folder && folder::is_in_scaffold(&entry));
    if may_be_template && input.errors.iter().any(folder::is_at_template_action) {
        return Ok(Input::passing_over(&entry, Reason::Template));
    }
    Ok(input)
}
