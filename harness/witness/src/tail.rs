//! Follows a file that another process appends to.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};

pub struct Tail {
    reader: BufReader<File>,
    partial: Vec<u8>,
}

impl Tail {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { reader: BufReader::new(file), partial: Vec::new() })
    }

    /// The lines that were completed since the last call.
    pub fn lines(&mut self) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        while self.reader.read_until(b'\n', &mut self.partial)? > 0 && self.partial.ends_with(b"\n") {
            lines.push(String::from_utf8_lossy(&self.partial).trim_end().to_owned());
            self.partial.clear();
        }
        Ok(lines)
    }
}
