//! A file's text, and places in it.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::scalar::Dialect;
use super::secrets::Secrets;

/// Bytes between two remembered positions. Lines won't do: minified JSON has only one.
const STRIDE: usize = 256;

#[derive(Default)]
pub struct Source {
    /// The path as the user gave it.
    pub name: String,
    pub text: String,
    /// The file's canonical path, if it is one of those that are checked.
    pub path: Option<PathBuf>,
    /// The user named its folder, not the file.
    pub is_found: bool,
    pub dialect: Dialect,
    pub secrets: Secrets,
    milestones: OnceLock<Vec<(usize, Position)>>,
}

/// Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Source {
    pub fn new(name: String, text: String) -> Arc<Self> {
        Arc::new(Self { name, text, ..Self::default() })
    }

    pub fn of_file(entry: &super::files::Entry, text: String, dialect: Dialect) -> Arc<Self> {
        let (name, path) = (entry.name(), Some(entry.identity.clone()));
        Arc::new(Self { name, text, path, is_found: entry.in_folder, dialect, ..Self::default() })
    }

    /// Where the line that holds this offset begins.
    pub fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind(['\n', '\r']).map_or(0, |index| index + 1)
    }

    /// Where its line break begins.
    pub fn line_end(&self, offset: usize) -> usize {
        offset + first_line(&self.text[offset..]).len()
    }

    pub fn position(&self, offset: usize) -> Position {
        let first = (0, Position { line: 1, column: 1 });
        let milestones = self.milestones.get_or_init(|| {
            let next = |&(from, position): &(usize, Position)| {
                let to = self.text.ceil_char_boundary(from + STRIDE);
                (to < self.text.len()).then(|| (to, self.advance(position, from..to)))
            };
            std::iter::successors(Some(first), next).collect()
        });
        let passed = milestones.partition_point(|(at, _)| *at <= offset);
        let (from, position) = *milestones[..passed].last().unwrap_or(&first);
        self.advance(position, from..offset)
    }

    fn advance(&self, mut position: Position, over: Range<usize>) -> Position {
        for (index, character) in self.text[over.clone()].char_indices() {
            let lone_return = || character == '\r' && !self.text[over.start + index..].starts_with("\r\n");
            if character == '\n' || lone_return() {
                position = Position { line: position.line + 1, column: 1 };
            } else {
                position.column += 1;
            }
        }
        position
    }
}

/// A stretch of one line of a source.
#[derive(Clone)]
pub struct Place {
    source: Arc<Source>,
    span: Range<usize>,
    /// The document around it, which shows what is secret.
    document: Range<usize>,
}

/// A place with the text beside it on its line, less what may be secret.
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Place {
    /// The most bytes that are marked, or shown on either side.
    const REACH: usize = 120;

    /// The start of `span`, as far as the end of its first line.
    pub fn new(source: &Arc<Source>, document: &Range<usize>, span: Range<usize>) -> Self {
        let text = &source.text;
        let start = text.floor_char_boundary(span.start);
        let end = text.floor_char_boundary(span.end.clamp(start, start + Self::REACH));
        let length = first_line(&text[start..end]).trim_end().len();
        Self { source: Arc::clone(source), span: start..start + length, document: document.clone() }
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    pub fn file(&self) -> &str {
        &self.source.name
    }

    /// Not in an object that was read from a cluster.
    pub fn is_in_text(&self) -> bool {
        !self.source.text.is_empty()
    }

    pub fn offset(&self) -> usize {
        self.span.start
    }

    pub fn start(&self) -> Position {
        self.source.position(self.span.start)
    }

    /// The position just past the place.
    pub fn end(&self) -> Position {
        self.source.position(self.span.end)
    }

    pub fn excerpt(&self) -> Excerpt {
        let (text, Range { start, end }) = (&self.source.text, self.span.clone());
        let from = text.ceil_char_boundary(start.saturating_sub(Self::REACH)).max(self.document.start).min(start);
        let to = text.floor_char_boundary(end + Self::REACH).min(self.document.end).max(end);
        let before = text[from..start].rsplit(['\n', '\r']).next().unwrap_or_default();
        let parts = [start - before.len()..start, start..end, end..end + first_line(&text[end..to]).len()];
        let [before, marked, after] = parts.map(|part| self.source.secrets.conceal(&self.source, &self.document, part));
        Excerpt { before, marked, after }
    }
}

fn first_line(text: &str) -> &str {
    text.split(['\n', '\r']).next().unwrap_or_default()
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_in_text() {
            return f.write_str(self.file());
        }
        let Position { line, column } = self.start();
        write!(f, "{}:{line}:{column}", self.file())
    }
}

/// Input that can't be used, and why.
#[derive(Clone)]
pub struct BadInput {
    pub file: String,
    /// Absent where the fault is the whole file's.
    pub place: Option<Place>,
    pub message: String,
}

impl BadInput {
    pub fn at(place: Place, message: impl Into<String>) -> Self {
        Self { file: place.file().to_owned(), place: Some(place).filter(Place::is_in_text), message: message.into() }
    }

    pub fn file(file: impl Into<String>, message: impl fmt::Display) -> Self {
        Self { file: file.into(), place: None, message: message.to_string() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_characters_whatever_ends_the_lines() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = format!("é: 1{ending}").repeat(300) + &"ü".repeat(400) + "x";
            let offset = text.len() - 1;
            let place = Place::new(&Source::new("f".into(), text), &(offset..offset + 1), offset..offset + 1);
            assert_eq!(place.to_string(), "f:301:401");
            assert_eq!(place.end().column, 402);
        }
    }
}
