//! Reading YAML and JSON files, and finding the checkout's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A path inside the checkout that this harness was built from.
pub fn in_project(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(relative)
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The one document of a YAML or JSON file.
pub fn read_yaml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_saphyr::from_str(&read_text(path)?).with_context(|| format!("cannot parse {}", path.display()))
}

/// Every document of a YAML file.
pub fn read_documents(path: &Path) -> Result<Vec<Value>> {
    serde_saphyr::from_multiple(&read_text(path)?).with_context(|| format!("cannot parse {}", path.display()))
}

/// The folders directly under `parent`, in order of name.
pub fn folders(parent: &Path) -> Result<Vec<PathBuf>> {
    entries(parent, Path::is_dir)
}

/// The `.yaml` files directly under `parent`, in order of name.
pub fn yaml_files(parent: &Path) -> Result<Vec<PathBuf>> {
    entries(parent, |path| path.extension() == Some("yaml".as_ref()))
}

fn entries(parent: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(parent).with_context(|| format!("cannot list {}", parent.display()))?;
    let mut paths = Vec::new();
    for entry in entries {
        let path = entry?.path();
        if is_wanted(&path) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}
