//! Builds the tree of one YAML document, within limits.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, StrInput, StructureStyle};

use super::lenient::{self, Respelt};
use super::scalar::{self, Dialect};
use super::tabs;
use super::tree::{Content, Entry, Form, Node};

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
    /// What the parser stumbled on, if kubectl's does not.
    lenience: Option<lenient::Kind>,
}

fn refuse<T>(span: &Range<usize>, message: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal { span: span.clone(), message: message.into(), lenience: None })
}

/// The document in `range` of the file, or none if it holds only comments.
pub fn parse(file: &str, range: Range<usize>, dialect: Dialect) -> Result<Option<Arc<Node>>, Refusal> {
    let text = &file[range.clone()];
    if let Some((index, control)) = text.char_indices().find(|(_, character)| is_forbidden(*character)) {
        let (at, code) = (range.start + index, u32::from(control));
        return refuse(
            &(at..at + 1),
            format!("YAML can't hold the control character U+{code:04X}; remove it, or save the file as UTF-8"),
        );
    }
    let mut respelt = Respelt::new(text);
    loop {
        let options = granit_parser::options! { emit_comments: false };
        let mut builder = Builder {
            events: Parser::new_from_str_with_options(respelt.text(), options),
            respelt: &respelt,
            text,
            base: range.start,
            dialect,
            written_to: range.start,
            anchors: HashMap::new(),
            scalar_anchors: HashMap::new(),
            alias_budget: text.len().saturating_mul(MAX_ALIAS_RATIO).min(MAX_ALIASED_BYTES),
        };
        let built = builder.document();
        drop(builder);
        match built {
            Ok(tree) => {
                let Some(at) = tabs::first_refused(file, &range, tree.as_deref(), dialect) else { return Ok(tree) };
                return refuse(&(at..at + 1), "not valid YAML: this line begins with a tab; use spaces");
            }
            Err(refusal)
                if refusal.lenience.is_some_and(|kind| respelt.mend(kind, refusal.span.start - range.start)) => {}
            Err(refusal) => return Err(refusal),
        }
    }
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
    respelt: &'a Respelt<'a>,
    text: &'a str,
    base: usize,
    dialect: Dialect,
    /// The end of the latest token that is not empty.
    written_to: usize,
    anchors: HashMap<usize, Measured>,
    /// By name, for the aliases that were respelt.
    scalar_anchors: HashMap<&'a str, usize>,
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
            Some(Ok((event, span))) => {
                let span = self.offset(&span.start)..self.offset(&span.end);
                let token =
                    self.text.get(span.start - self.base..span.end - self.base).unwrap_or_default().trim_ascii_end();
                if !token.is_empty() && (event.is_node() || token.starts_with([']', '}'])) {
                    self.written_to = span.start + if event.is_node() { token.len() } else { 1 };
                }
                Ok((event, span))
            }
            Some(Err(error)) => {
                let at = self.offset(error.marker());
                let message = match error.kind() {
                    ErrorKind::RecursionLimitExceeded => too_deep(),
                    _ => format!("not valid YAML: {}", error.info()),
                };
                Err(Refusal { span: at..at + 1, message, lenience: lenient::Kind::of(error.kind()) })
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
        let (anchor, form) = (event.anchor_id(), form_of(&event));
        let (mut bytes, mut depth) = (NODE_BYTES, 0);
        let mut count = |child: Measured| {
            bytes += child.bytes;
            depth = depth.max(child.depth + 1);
            child.node
        };
        let content = match event {
            Event::Alias { anchor_id, .. } => return self.alias(anchor_id, &span, level),
            Event::Scalar { value, style, tag, .. } => {
                let own = span.start - self.base..span.end - self.base;
                if let Some(name) = self.respelt.alias_at(own.clone()) {
                    return match self.scalar_anchors.get(name) {
                        Some(&anchor) => self.alias(anchor, &span, level),
                        None => refuse(&span, "not valid YAML: no text above has this anchor"),
                    };
                }
                self.scalar_anchors
                    .extend(anchor.and_then(|anchor| Some((anchor_before(self.text, own.start)?, anchor))));
                bytes += value.len();
                let value = self.respelt.restore(value, own);
                let resolved = scalar::resolve(&value, style, tag.as_deref(), self.dialect);
                Content::Scalar(resolved.or_else(|why| refuse(&span, why))?)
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
                        let above = entries.len();
                        merge(&mut entries, &value, &key_span)?;
                        if self.dialect == Dialect::Kustomize {
                            entries.rotate_left(above);
                        }
                    } else {
                        entries.push(Entry { key, key_span, value, end: self.written_to });
                    }
                }
                Content::Map(entries)
            }
            _ => return refuse(&span, "not valid YAML: a value is missing"),
        };
        let measured = Measured { node: Arc::new(Node { span, end: self.written_to, form, content }), bytes, depth };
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

fn anchor_before(text: &str, at: usize) -> Option<&str> {
    text.get(..at)?.rsplit_once('&')?.1.split_ascii_whitespace().next()
}

fn form_of(event: &Event) -> Form {
    match event {
        Event::Scalar { style: ScalarStyle::Plain { .. }, .. } => Form::Plain,
        Event::Scalar { style: ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. }, .. } => {
            Form::Quoted
        }
        Event::SequenceStart { style: StructureStyle::Flow, .. }
        | Event::MappingStart { style: StructureStyle::Flow, .. } => Form::Flow,
        _ => Form::Block,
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
