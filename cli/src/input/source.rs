//! A file's text, and places in it.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// Bytes between two remembered positions. Lines won't do: minified JSON has only one.
const STRIDE: usize = 256;

pub struct Source {
    /// The path as the user gave it.
    pub name: String,
    pub text: String,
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
        Arc::new(Self { name, text, milestones: OnceLock::new() })
    }

    fn position(&self, offset: usize) -> Position {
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
}

/// A place with the text beside it on its line.
pub struct Excerpt<'a> {
    pub before: &'a str,
    pub marked: &'a str,
    pub after: &'a str,
}

impl Place {
    /// The most bytes that are marked, or shown on either side.
    const REACH: usize = 120;

    /// The start of `span`, as far as the end of its first line.
    pub fn new(source: &Arc<Source>, span: Range<usize>) -> Self {
        let text = &source.text;
        let start = text.floor_char_boundary(span.start);
        let end = text.floor_char_boundary(span.end.clamp(start, start + Self::REACH));
        let length = first_line(&text[start..end]).trim_end().len();
        Self { source: Arc::clone(source), span: start..start + length }
    }

    pub fn file(&self) -> &str {
        &self.source.name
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

    pub fn excerpt(&self) -> Excerpt<'_> {
        let (text, Range { start, end }) = (&self.source.text, self.span.clone());
        let before = &text[text.ceil_char_boundary(start.saturating_sub(Self::REACH))..start];
        Excerpt {
            before: before.rsplit(['\n', '\r']).next().unwrap_or_default(),
            marked: &text[start..end],
            after: first_line(&text[end..text.floor_char_boundary(end + Self::REACH)]),
        }
    }
}

fn first_line(text: &str) -> &str {
    text.split(['\n', '\r']).next().unwrap_or_default()
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { line, column } = self.start();
        write!(f, "{}:{line}:{column}", self.file())
    }
}

/// Input that can't be used, and why.
pub struct BadInput {
    pub file: String,
    /// Absent where the fault is the whole file's.
    pub place: Option<Place>,
    pub message: String,
}

impl BadInput {
    pub fn at(place: Place, message: impl Into<String>) -> Self {
        Self { file: place.file().to_owned(), place: Some(place), message: message.into() }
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
            let place = Place::new(&Source::new("f".into(), text), offset..offset + 1);
            assert_eq!(place.to_string(), "f:301:401");
            assert_eq!(place.excerpt().marked, "x");
        }
    }
}
