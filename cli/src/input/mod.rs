//! Reads Kubernetes objects from files, folders and standard input, as kubectl does.
//!
//! The way is `files` (text), `document` (one for each `---`), `yaml` and `scalar` (values), `resource` (objects).

pub mod document;
pub mod files;
pub mod folder;
mod lenient;
pub mod origin;
mod resource;
mod scalar;
mod secrets;
mod source;
mod tabs;
pub mod tree;
pub mod yaml;

use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use crate::Failure;
use files::{Entry, Gitignore};
pub use folder::Reason;
pub use resource::{Resource, group_and_version, unpack, unpack_unchecked, value_at};
pub use scalar::Dialect;
pub use secrets::masked;
pub use source::{BadInput, Excerpt, Place, Source};

/// What some paths hold, in their order.
#[derive(Default)]
pub struct Input {
    pub resources: Vec<Resource>,
    pub errors: Vec<BadInput>,
    pub passed_over: Vec<(String, Reason)>,
}

impl Input {
    /// Reads files that are what they seem, such as dumps. `repository` reads those that are checked.
    pub fn read(paths: &[PathBuf]) -> Self {
        let read = |entry: Entry| match folder::reason_by_path(&entry.path).filter(|_| entry.in_folder) {
            Some(reason) => Ok(Self::passing_over(&entry, reason)),
            None => Ok(Self::of_file(&entry, &Source::of_file(&entry, files::text(&entry.path)?, Dialect::Kubectl))),
        };
        Self::join(files::list(paths, Gitignore::Disregard).into_par_iter().map(|entry| entry.and_then(read)))
    }

    pub fn join(parts: impl ParallelIterator<Item = Result<Self, BadInput>>) -> Self {
        let parts = parts.map(|part| part.unwrap_or_else(|bad| Self { errors: vec![bad], ..Self::default() }));
        parts.reduce(Self::default, |mut all, mut next| {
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

    pub fn passing_over(entry: &Entry, reason: Reason) -> Self {
        Self { passed_over: vec![(entry.name(), reason)], ..Self::default() }
    }

    pub fn of_file(entry: &Entry, source: &Arc<Source>) -> Self {
        let documents = document::read(source);
        if entry.in_folder && !folder::is_manifest(&source.text, &documents) {
            return Self::passing_over(entry, Reason::NotKubernetes);
        }
        Self::of_documents(documents)
    }

    pub fn of_documents(documents: Vec<document::Parsed>) -> Self {
        let mut input = Self::default();
        for parsed in documents {
            for unpacked in parsed.map_or_else(|bad| vec![Err(bad)], |(document, value)| unpack(document, value)) {
                match unpacked {
                    Ok(resource) => input.resources.push(resource),
                    Err(bad) => input.errors.push(bad),
                }
            }
        }
        input
    }
}

#[cfg(test)]
mod tests;
