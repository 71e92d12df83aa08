//! The denying facts that are known to lack a proof. The list may only shrink.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};

pub const FILE: &str = "tests/profiles/unproven.txt";

/// Without the file, every fact must be proven.
pub fn read(root: &Path) -> Result<BTreeSet<String>> {
    match fs::read_to_string(root.join(FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(BTreeSet::new()),
        text => Ok(text.context(FILE)?.split_whitespace().map(String::from).collect()),
    }
}

pub fn write(root: &Path, lines: &BTreeSet<String>) -> Result<()> {
    fs::write(root.join(FILE), lines.iter().flat_map(|line| [line, "\n"]).collect::<String>()).context(FILE)
}
