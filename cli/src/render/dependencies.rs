//! Has Helm gather a chart's dependencies in a copy of it, so that the repository is not touched.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{fs, io};

use serde_json::Value;
use tempfile::TempDir;

use super::{Workshop, helm};
use crate::input::files::{self, Gitignore};
use crate::repository::kustomization::{items, values_in};

/// Helm's first format kept the dependencies in a file of their own.
const LISTS: [&str; 2] = ["Chart.yaml", "requirements.yaml"];

type Completed = Result<Arc<TempDir>, String>;

/// Each chart is completed once, however many roots use it.
#[derive(Default)]
pub struct Charts(Mutex<HashMap<PathBuf, Arc<OnceLock<Completed>>>>);

impl Charts {
    pub fn completed(&self, workshop: &Workshop, chart: &Path) -> Completed {
        // Read first: parsing may hand this thread another root, which would then wait for itself.
        let sources = sources_of(chart);
        let cell = Arc::clone(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(chart.into()).or_default());
        cell.get_or_init(|| complete(workshop, chart, &sources)).clone()
    }
}

/// The `repository` of each dependency that has one.
fn sources_of(chart: &Path) -> Vec<String> {
    let lists: Vec<Value> = LISTS.iter().flat_map(|name| values_in(&chart.join(name))).collect();
    let sources = lists.iter().flat_map(|list| items(&list["dependencies"])).filter_map(|it| it["repository"].as_str());
    sources.filter(|source| !source.is_empty()).map(str::to_owned).collect()
}

fn folder_of(source: &str, chart: &Path) -> Option<PathBuf> {
    Some(files::identity(&chart.join(source.strip_prefix("file://")?)))
}

fn complete(workshop: &Workshop, chart: &Path, sources: &[String]) -> Completed {
    let is_here = |source: &String| folder_of(source, chart).is_some_and(|it| it.starts_with(&workshop.layout.top));
    let are_all_here = sources.iter().all(is_here);
    if !are_all_here && !workshop.permissions.remote {
        return Err("its dependencies are not in charts/; give --allow-remote, or exclude it".to_owned());
    }
    let copy = copy(chart, sources).map_err(|error| format!("it can't be copied to a scratch folder: {error}"))?;
    helm::run(workshop, |command, _| {
        command.args(["dependency", "update"]).args(are_all_here.then_some("--skip-refresh")).arg(copy.path());
        Ok(())
    })?;
    Ok(Arc::new(copy))
}

fn copy(chart: &Path, sources: &[String]) -> io::Result<TempDir> {
    let copy = tempfile::tempdir()?;
    let hidden = Some(chart.join(".helmignore")).filter(|file| file.is_file());
    for file in files::walk(chart, Gitignore::Disregard).into_iter().flatten().chain(hidden).filter(|it| it.is_file()) {
        let inner = file.strip_prefix(chart).map_err(io::Error::other)?;
        let new = copy.path().join(inner);
        fs::create_dir_all(new.parent().unwrap_or(copy.path()))?;
        if LISTS.iter().any(|name| inner == Path::new(name)) {
            fs::write(new, with_whole_paths(&fs::read_to_string(&file)?, chart, sources))?;
        } else {
            fs::copy(&file, new)?;
        }
    }
    Ok(copy)
}

/// The copy lies elsewhere, so a relative path would miss.
fn with_whole_paths(list: &str, chart: &Path, sources: &[String]) -> String {
    let mut pieces = list.split("file://");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |whole, piece| {
        let paths = sources.iter().filter_map(|source| source.strip_prefix("file://"));
        let path = paths.filter(|path| piece.starts_with(path)).max_by_key(|path| path.len()).unwrap_or_default();
        format!("{whole}file://{}{}", files::identity(&chart.join(path)).display(), &piece[path.len()..])
    })
}
