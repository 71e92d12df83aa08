//! The files that `--exclude` leaves out of a folder.

use std::path::{self, Path, PathBuf};

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

/// Patterns, each set with the folder that it is written for.
#[derive(Clone, Default)]
pub struct Excludes(Vec<(PathBuf, GlobSet)>);

impl Excludes {
    /// As in .gitignore, a pattern with no slash inside it matches at any depth.
    pub fn add(&mut self, folder: &Path, patterns: &[String]) -> Result<(), globset::Error> {
        let mut set = GlobSetBuilder::new();
        for pattern in patterns {
            let pattern = pattern.trim_end_matches('/');
            let anchored = pattern.trim_start_matches("./");
            let globs = match pattern.contains('/') {
                true => [anchored.trim_start_matches('/').to_owned(), anchored.to_owned()],
                false => [format!("**/{pattern}"), pattern.to_owned()],
            };
            for glob in globs {
                set.add(GlobBuilder::new(&glob).literal_separator(true).build()?);
            }
        }
        if !patterns.is_empty() {
            self.0.push((absolute(folder), set.build()?));
        }
        Ok(())
    }

    /// Whether the file, or a folder on the way to it, matches.
    pub fn hold(&self, file: &Path) -> bool {
        self.0.iter().any(|(folder, set)| {
            let whole = absolute(file);
            let is_folder_named = |path: &Path| path.file_name().is_some() && set.is_match(path);
            whole.strip_prefix(folder).unwrap_or(file).ancestors().any(is_folder_named)
        })
    }
}

/// Without `..`, but with its links, since a pattern is about the names that the user sees.
fn absolute(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        if part == path::Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    whole
}
