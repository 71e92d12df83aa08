//! Turns the paths on the command line into text.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::WalkBuilder;

use super::source::{BadInput, Source};

const MAX_FILE_BYTES: u64 = 256 << 20;

pub struct Entry {
    pub path: PathBuf,
    pub identity: PathBuf,
    /// The user named its folder, so it may be any kind of file.
    pub in_folder: bool,
    /// How many parts of the path lie below the folder that was named.
    pub depth: usize,
}

impl Entry {
    pub fn name(&self) -> String {
        name(&self.path)
    }
}

/// Whether to leave out of a folder what git does.
#[derive(Clone, Copy, PartialEq)]
pub enum Gitignore {
    Honour,
    Disregard,
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

/// Each file once, in the order given; a folder's in the order of their names, without hidden ones.
pub fn list(paths: &[PathBuf], gitignore: Gitignore) -> Vec<Result<Entry, BadInput>> {
    let is_folder = |path: &Path| !is_stdin(path) && path.is_dir();
    let named: HashSet<PathBuf> = paths.iter().map(|path| identity(path)).collect();
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for given in paths {
        let mut found = if is_folder(given) { walk(given, gitignore) } else { vec![Ok(given.clone())] };
        // A folder of which git ignores everything was named for what it holds.
        if found.is_empty() {
            found = walk(given, Gitignore::Disregard);
        }
        entries.extend(found.into_iter().filter_map(|found| match found {
            Ok(path) => {
                let (identity, depth) = (identity(&path), path.iter().count().saturating_sub(given.iter().count()));
                let in_folder = !named.contains(&identity);
                seen.insert(identity.clone()).then_some(Ok(Entry { path, identity, in_folder, depth }))
            }
            Err(bad) => Some(Err(bad)),
        }));
    }
    entries
}

/// The same for every path to one file.
pub fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The top of the git checkout that holds the path.
pub fn checkout_of(path: &Path) -> Option<PathBuf> {
    identity(path).ancestors().find(|folder| folder.join(".git").exists()).map(Path::to_owned)
}

pub fn walk(folder: &Path, gitignore: Gitignore) -> Vec<Result<PathBuf, BadInput>> {
    let (honours, is_in_checkout) = (gitignore == Gitignore::Honour, checkout_of(folder).is_some());
    let mut walker = WalkBuilder::new(folder);
    // Only the repository's own rules count, so that every machine checks the same files.
    walker.standard_filters(false).git_ignore(honours).parents(honours && is_in_checkout).require_git(is_in_checkout);
    walker.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let entries = walker.follow_links(true).sort_by_file_name(Ord::cmp).build();
    entries
        .filter_map(|entry| match entry {
            Ok(entry) => entry.file_type()?.is_file().then(|| Ok(entry.into_path())),
            Err(error) => {
                // The others are loops of links, and patterns that git would pass over too.
                let (cause, path) = (error.io_error()?, path_of(&error).unwrap_or(folder));
                let unreadable = || BadInput::file(name(path), format!("can't be read: {cause}"));
                Some(if path.is_dir() { Err(unreadable()) } else { Ok(path.to_owned()) })
            }
        })
        .collect()
}

fn path_of(error: &ignore::Error) -> Option<&Path> {
    match error {
        ignore::Error::WithPath { path, .. } => Some(path),
        ignore::Error::WithDepth { err, .. } => path_of(err),
        _ => None,
    }
}

pub fn read(path: &Path) -> Result<Arc<Source>, BadInput> {
    Ok(Source::new(name(path), text(path)?))
}

/// Reads UTF-8, or UTF-16 after a byte-order mark, as kubectl does.
pub fn text(path: &Path) -> Result<String, BadInput> {
    match bytes(path) {
        Ok(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
        Err(error) => Err(BadInput::file(name(path), format!("can't be read: {error}"))),
    }
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is larger than {} MiB; split it", MAX_FILE_BYTES >> 20));
    let reader: Box<dyn Read> = if is_stdin(path) {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > MAX_FILE_BYTES {
        return Err(too_large());
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    if reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(too_large());
    }
    // Else a failed `helm template | cr-preflight check -` would pass.
    if is_stdin(path) && bytes.trim_ascii().is_empty() {
        return Err(io::Error::other("it is empty; did the command before the pipe fail?"));
    }
    Ok(bytes)
}
