//! Reads Kubernetes objects from files, folders and standard input, as kubectl does.
//!
//! The way is `files` (text), `document` (one for each `---`), `yaml` and `scalar` (values), `resource` (objects).

pub mod document;
pub mod files;
mod folder;
mod resource;
mod scalar;
mod source;
mod tree;
mod yaml;

use std::path::PathBuf;

use rayon::prelude::*;

use crate::Failure;
pub use folder::Reason;
pub use resource::{Resource, group_and_version, unpack};
pub use source::{BadInput, Excerpt, Place, Source};

/// What some paths hold, in their order.
#[derive(Default)]
pub struct Input {
    pub resources: Vec<Resource>,
    pub errors: Vec<BadInput>,
    pub passed_over: Vec<(String, Reason)>,
}

impl Input {
    pub fn read(paths: &[PathBuf]) -> Self {
        let entries = files::list(paths);
        let kustomized = folder::Kustomized::among(entries.iter().flatten());
        let read = |entry: Result<files::Entry, BadInput>| {
            let read = entry.and_then(|entry| Self::read_file(&entry, &kustomized));
            read.unwrap_or_else(|bad| Self { errors: vec![bad], ..Self::default() })
        };
        entries.into_par_iter().map(read).reduce(Self::default, |mut all, mut next| {
            all.resources.append(&mut next.resources);
            all.errors.append(&mut next.errors);
            all.passed_over.append(&mut next.passed_over);
            all
        })
    }

    /// The objects, for input of which a part is no use.
    pub fn whole(self) -> Result<Vec<Resource>, Failure> {
        if self.errors.is_empty() { Ok(self.resources) } else { Err(Failure(self.errors)) }
    }

    fn read_file(entry: &files::Entry, kustomized: &folder::Kustomized) -> Result<Self, BadInput> {
        let pass_over =
            |reason| Self { passed_over: vec![(entry.path.display().to_string(), reason)], ..Self::default() };
        if entry.in_folder
            && let Some(reason) = folder::reason_by_path(&entry.path, kustomized)
        {
            return Ok(pass_over(reason));
        }
        let source = files::read(&entry.path)?;
        let documents = document::read(&source);
        if entry.in_folder && !folder::is_manifest(&source.text, &documents) {
            return Ok(pass_over(Reason::NotKubernetes));
        }
        let mut input = Self::default();
        for parsed in documents {
            for unpacked in parsed.map_or_else(|bad| vec![Err(bad)], |(document, value)| unpack(document, value)) {
                match unpacked {
                    Ok(resource) => input.resources.push(resource),
                    Err(bad) => input.errors.push(bad),
                }
            }
        }
        Ok(input)
    }
}

#[cfg(test)]
mod tests;
