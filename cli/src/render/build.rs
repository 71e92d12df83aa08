//! Makes the objects of one root.

use std::path::{Path, PathBuf};

use globset::Glob;
use serde_json::Value;

use super::roots::{Job, Method};
use super::{Workshop, helm, kustomize};
use crate::input::{Place, Resource, Source, document, unpack_unchecked};

#[derive(Default)]
pub struct Built {
    /// Each with the file that it comes from, if that is known.
    pub objects: Vec<(Resource, Option<PathBuf>)>,
    /// The files that these objects stand for.
    pub files: Vec<PathBuf>,
}

pub struct Unbuilt {
    pub why: String,
    /// Where the cause is written, if that is known.
    pub place: Option<Place>,
    /// Other values could mend the chart.
    pub may_want_values: bool,
}

impl From<String> for Unbuilt {
    fn from(why: String) -> Self {
        Self { why, place: None, may_want_values: false }
    }
}

pub fn run(workshop: &Workshop, job: &Job) -> Result<Built, Unbuilt> {
    match &job.method {
        Method::Kustomize(overlay) => kustomize::build(workshop, &job.folder, overlay),
        Method::Helm(options) => helm::template(workshop, &job.folder, options),
        Method::Directory(options) => Ok(directory(workshop.written, &job.folder, options)),
        Method::Missing => Err("there is no such folder".to_owned().into()),
    }
}

/// The objects that a program printed.
pub fn objects_in(output: String) -> Result<Vec<Resource>, String> {
    let mut objects = Vec::new();
    for parsed in document::read(&Source::new(String::new(), output)) {
        let (document, value) = parsed.map_err(|bad| format!("in its output, {}", bad.message))?;
        for object in unpack_unchecked(document, value) {
            objects.push(object.map_err(|bad| format!("in its output, {}", bad.message))?);
        }
    }
    Ok(objects)
}

fn directory(written: &[Resource], folder: &Path, options: &Value) -> Built {
    let glob = |key: &str| {
        let pattern = options[key].as_str().filter(|pattern| !pattern.is_empty())?;
        Some(Glob::new(pattern).ok()?.compile_matcher())
    };
    let (include, exclude) = (glob("include"), glob("exclude"));
    let is_applied = |file: &Path| {
        file.strip_prefix(folder).is_ok_and(|inner| {
            (options["recurse"] == true || inner.iter().count() == 1)
                && include.as_ref().is_none_or(|glob| glob.is_match(inner))
                && !exclude.as_ref().is_some_and(|glob| glob.is_match(inner))
        })
    };
    let with_file = |resource: &Resource| {
        let file = resource.document().source().path.as_ref().filter(|file| is_applied(file))?;
        Some((resource.clone(), Some(file.clone())))
    };
    let objects: Vec<_> = written.iter().filter_map(with_file).collect();
    Built { files: objects.iter().filter_map(|(_, file)| file.clone()).collect(), objects }
}
