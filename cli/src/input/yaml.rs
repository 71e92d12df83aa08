//! Builds the tree of one YAML document, within limits.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, StrInput};

use super::scalar;
use super::tree::{Content, Entry, Node};

/// Above the engine's own limit, so that an object a little too deep is denied as the module denies it.
const MAX_DEPTH: usize = 200;
/// What aliases may add to a document: this multiple of its own size, up to `MAX_ALIASED_BYTES`.
const MAX_ALIAS_RATIO: usize = 100;
const MAX_ALIASED_BYTES: usize = 8 << 20;
/// About what a node adds to JSON beside its text.
const NODE_BYTES: usize = 4;

pub struct Refusal {
    pub span: Range<usize>,
    pub message: String,
}

fn refuse<T>(span: &Range<usize>, message: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal { span: span.clone(), message: message.into() })
}

/// The document in `range` of the file, or none if it holds only comments.
pub fn parse(file: &str, range: Range<usize>) -> Result<Option<Arc<Node>>, Refusal> {
    let text = &file[range.clone()];
    if let Some((index, control)) = text.char_indices().find(|(_, character)| is_forbidden(*character)) {
        let (at, code) = (range.start + index, u32::from(control));
        return refuse(
            &(at..at + 1),
            format!("YAML can't hold the control character U+{code:04X}; remove it, or save the file as UTF-8"),
        );
    }
    let options = granit_parser::options! { emit_comments: false };
    let mut builder = Builder {
        events: Parser::new_from_str_with_options(text, options),
        text,
        base: range.start,
        anchors: HashMap::new(),
        alias_budget: text.len().saturating_mul(MAX_ALIAS_RATIO).min(MAX_ALIASED_BYTES),
    };
    builder.document()
}

fn is_forbidden(character: char) -> bool {
    character.is_control() && !matches!(character, '\t' | '\n' | '\r' | '\u{85}')
}

/// A node with the size and depth that it has once its aliases are expanded.
#[derive(Clone)]
struct Measured {
    node: Arc<Node>,
    bytes: usize,
    depth: usize,
}

struct Builder<'a> {
    events: Parser<'a, StrInput<'a>>,
    text: &'a str,
    base: usize,
    anchors: HashMap<usize, Measured>,
    alias_budget: usize,
}

impl<'a> Builder<'a> {
    fn document(&mut self) -> Result<Option<Arc<Node>>, Refusal> {
        let mut root = None;
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(root),
                (event, span) if event.is_node() && root.is_some() => {
                    return refuse(
                        &span,
                        "kubectl would drop this document; put a line of --- before it, and end lines with LF or CRLF",
                    );
                }
                (event, span) if event.is_node() => root = Some(self.node(event, span, 0)?.node),
                _ => {}
            }
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, Range<usize>), Refusal> {
        match self.events.next_event() {
            Some(Ok((event, span))) => Ok((event, self.offset(&span.start)..self.offset(&span.end))),
            Some(Err(error)) => {
                let at = self.offset(error.marker());
                let message = match error.kind() {
                    ErrorKind::RecursionLimitExceeded => too_deep(),
                    _ => format!("not valid YAML: {}", error.info()),
                };
                refuse(&(at..at + 1), message)
            }
            None => Ok((Event::stream_end(), self.base..self.base)),
        }
    }

    fn offset(&self, marker: &Marker) -> usize {
        let counted = || self.text.chars().take(marker.index()).map(char::len_utf8).sum();
        self.base + marker.byte_offset().unwrap_or_else(counted)
    }

    fn node(&mut self, event: Event, span: Range<usize>, level: usize) -> Result<Measured, Refusal> {
        if level > MAX_DEPTH {
            return refuse(&span, too_deep());
        }
        let anchor = event.anchor_id();
        let (mut bytes, mut depth) = (NODE_BYTES, 0);
        let mut count = |child: Measured| {
            bytes += child.bytes;
            depth = depth.max(child.depth + 1);
            child.node
        };
        let content = match event {
            Event::Alias { anchor_id, .. } => return self.alias(anchor_id, &span, level),
            Event::Scalar { value, style, tag, .. } => {
                bytes += value.len();
                Content::Scalar(scalar::resolve(&value, style, tag.as_deref()).or_else(|why| refuse(&span, why))?)
            }
            Event::SequenceStart { .. } => {
                let mut items = Vec::new();
                while let Some((event, span)) = self.next_inside()? {
                    items.push(count(self.node(event, span, level + 1)?));
                }
                Content::List(items)
            }
            Event::MappingStart { .. } => {
                let mut entries = Vec::new();
                while let Some((event, key_span)) = self.next_inside()? {
                    let merges = matches!(event.scalar(), Some(("<<", ScalarStyle::Plain { .. })));
                    let key = key_text(&count(self.node(event, key_span.clone(), level + 1)?), &key_span)?;
                    let (event, span) = self.next()?;
                    let value = count(self.node(event, span, level + 1)?);
                    if merges {
                        merge(&mut entries, &value, &key_span)?;
                    } else {
                        entries.push(Entry { key, key_span, value });
                    }
                }
                Content::Map(entries)
            }
            _ => return refuse(&span, "not valid YAML: a value is missing"),
        };
        let measured = Measured { node: Arc::new(Node { span, content }), bytes, depth };
        if let Some(anchor) = anchor {
            self.anchors.insert(anchor, measured.clone());
        }
        Ok(measured)
    }

    /// The next event, unless it closes the collection.
    fn next_inside(&mut self) -> Result<Option<(Event<'a>, Range<usize>)>, Refusal> {
        Ok(Some(self.next()?).filter(|(event, _)| event.is_node()))
    }

    fn alias(&mut self, anchor: usize, span: &Range<usize>, level: usize) -> Result<Measured, Refusal> {
        let Some(target) = self.anchors.get(&anchor) else {
            return refuse(span, "this alias stands inside its own anchor");
        };
        if level + target.depth > MAX_DEPTH {
            return refuse(span, too_deep());
        }
        let Some(left) = self.alias_budget.checked_sub(target.bytes) else {
            let most = MAX_ALIASED_BYTES >> 20;
            return refuse(
                span,
                format!("aliases expand this document more than {MAX_ALIAS_RATIO} times, or by more than {most} MiB"),
            );
        };
        self.alias_budget = left;
        Ok(target.clone())
    }
}

fn too_deep() -> String {
    format!("this is nested more than {MAX_DEPTH} levels deep")
}

fn key_text(key: &Node, span: &Range<usize>) -> Result<String, Refusal> {
    let text = match &key.content {
        Content::Scalar(value) => scalar::key(value),
        _ => None,
    };
    match text {
        // Text copied from a web page: the field would land at the wrong level, under another name.
        Some(text) if text.starts_with('\u{a0}') => refuse(span, "this key is not indented as it seems"),
        Some(text) => Ok(text),
        None => refuse(span, "a key must be text, a number or a boolean; quote it"),
    }
}

/// kubectl lets a merged key replace one written above the `<<`, and an earlier map of a list replace a later.
fn merge(entries: &mut Vec<Entry>, merged: &Arc<Node>, span: &Range<usize>) -> Result<(), Refusal> {
    let maps = match &merged.content {
        Content::List(maps) => maps.as_slice(),
        _ => std::slice::from_ref(merged),
    };
    for map in maps.iter().rev() {
        let Content::Map(more) = &map.content else {
            return refuse(span, "<< takes a map, or a list of maps");
        };
        entries.extend_from_slice(more);
    }
    Ok(())
}
