//! Turns the paths on the command line into text.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::source::{BadInput, Source};

const MAX_FILE_BYTES: u64 = 256 << 20;

pub struct Entry {
    pub path: PathBuf,
    /// The user named its folder, so it may be any kind of file.
    pub in_folder: bool,
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Each file once, in the order given; a folder's in the order of their names, without hidden ones.
pub fn list(paths: &[PathBuf]) -> Vec<Result<Entry, BadInput>> {
    let is_folder = |path: &Path| !is_stdin(path) && path.is_dir();
    let named: HashSet<PathBuf> = paths.iter().map(|path| identity(path)).collect();
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for path in paths {
        let found = if is_folder(path) { walk(path) } else { vec![Ok(path.clone())] };
        entries.extend(found.into_iter().filter_map(|found| match found {
            Ok(path) => {
                let identity = identity(&path);
                let in_folder = !named.contains(&identity);
                seen.insert(identity).then_some(Ok(Entry { path, in_folder }))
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

fn walk(folder: &Path) -> Vec<Result<PathBuf, BadInput>> {
    let walker = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    walker
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .filter_map(|entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
            Err(error) if error.loop_ancestor().is_some() => None,
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                let unreadable = || BadInput::file(path.display().to_string(), format!("can't be read: {error}"));
                Some(if path.is_dir() { Err(unreadable()) } else { Ok(path.to_owned()) })
            }
        })
        .collect()
}

/// Reads UTF-8, or UTF-16 after a byte-order mark, as kubectl does.
pub fn read(path: &Path) -> Result<Arc<Source>, BadInput> {
    let name = if is_stdin(path) { "<stdin>".to_owned() } else { path.display().to_string() };
    match bytes(path) {
        Ok(bytes) => Ok(Source::new(name, encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
        Err(error) => Err(BadInput::file(name, format!("can't be read: {error}"))),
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
    if is_stdin(path) && bytes.is_empty() {
        return Err(io::Error::other("it is empty; did the command before the pipe fail?"));
    }
    Ok(bytes)
}
