//! A change as the least edit of the text, so that comments and layout stay.

use std::ops::Range;

use cr_preflight_policy::Step;
use serde_json::Value;

use super::change::{Action, Change};
use crate::input::document::Document;
use crate::input::tree::{Content, Form, Node};
use crate::input::{Dialect, Source, yaml};

#[derive(Clone, PartialEq)]
pub struct Splice {
    /// Byte offsets in the file.
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn touches(&self, other: &Self) -> bool {
        self.range.start <= other.range.end && other.range.start <= self.range.end
    }
}

/// That part of the text, with splices that do not overlap.
pub fn apply(text: &str, part: Range<usize>, splices: &[Splice]) -> String {
    let mut ordered: Vec<&Splice> = splices.iter().collect();
    ordered.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let (mut result, mut from) = (String::new(), part.start);
    for splice in ordered {
        result += text.get(from..splice.range.start).unwrap_or_default();
        result += &splice.text;
        from = splice.range.end;
    }
    result + text.get(from..part.end).unwrap_or_default()
}

pub struct Editor<'a> {
    pub source: &'a Source,
    pub tree: &'a Node,
    pub line_break: &'static str,
    pub is_json: bool,
}

impl<'a> Editor<'a> {
    pub fn new(document: &'a Document, tree: &'a Node) -> Self {
        let source = &**document.source();
        let rest = &source.text[source.line_end(tree.span.start)..];
        let line_break = ["\r\n", "\r"].into_iter().find(|ending| rest.starts_with(ending)).unwrap_or("\n");
        let is_quoted = |at: usize| source.text[at..].starts_with('"');
        let is_json = tree.form == Form::Flow && tree.entries().iter().all(|entry| is_quoted(entry.key_span.start));
        Self { source, tree, line_break, is_json }
    }

    pub fn splices(&self, Change { steps, action }: &Change) -> Option<Vec<Splice>> {
        let (last, holder) = steps.split_last()?;
        match action {
            Action::Set(value) => match self.tree.at(steps).filter(|node| node.end > node.span.start) {
                Some(node) => self.replace(node, value),
                None => Some(vec![self.insert(steps, &self.spelt(value, ""), None)?]),
            },
            Action::Rename(key) => {
                let span = self.entry(steps)?.key_span.clone();
                Some(vec![Splice::new(span.clone(), self.spelt(&key.as_str().into(), &self.source.text[span]))])
            }
            Action::Remove => Some(vec![self.remove(self.tree.at(holder)?, last)?]),
            Action::Move(to) => self.relocate(steps, to),
        }
    }

    pub fn entry(&self, steps: &[Step]) -> Option<&'a crate::input::tree::Entry> {
        let (Step::Key(key), holder) = steps.split_last()? else { return None };
        self.tree.at(holder)?.entries().iter().rfind(|entry| entry.key == *key)
    }

    fn replace(&self, node: &Node, value: &Value) -> Option<Vec<Splice>> {
        let span = Some(node.span.start..node.end).filter(|_| node.form != Form::Block)?;
        let written = &self.source.text[span.clone()];
        let spelt = self.spelt(value, written);
        // The value stays out of the edit, since it may be a secret.
        Some(if spelt == format!("\"{written}\"") {
            vec![Splice::new(span.start..span.start, "\""), Splice::new(span.end..span.end, "\"")]
        } else {
            vec![Splice::new(span, spelt)]
        })
    }

    /// The value in the style of the text that it replaces.
    pub fn spelt(&self, value: &Value, replaced: &str) -> String {
        let Some(text) = value.as_str().filter(|_| !self.is_json && !replaced.starts_with('"')) else {
            return value.to_string();
        };
        let listed = format!("[{text}]");
        let read = yaml::parse(&listed, 0..listed.len(), Dialect::Kubectl).ok().flatten().map(|list| list.to_json());
        if replaced.starts_with('\'') && !text.contains(char::is_control) {
            format!("'{}'", text.replace('\'', "''"))
        } else if read.is_some_and(|list| list == Value::Array(vec![value.clone()])) {
            text.to_owned()
        } else {
            value.to_string()
        }
    }

    /// Where each entry or item is written, with an item's dash.
    fn members(&self, holder: &Node) -> Vec<Range<usize>> {
        let dash = |at: usize| self.source.text[..at].rfind('-').filter(|_| holder.form == Form::Block).unwrap_or(at);
        match &holder.content {
            Content::List(items) => items.iter().map(|item| dash(item.span.start)..item.end).collect(),
            _ => holder.entries().iter().map(|entry| entry.key_span.start..self.end_of(entry)).collect(),
        }
    }

    /// An empty value ends after its colon.
    pub fn end_of(&self, entry: &crate::input::tree::Entry) -> usize {
        let colon = || self.source.text[entry.key_span.end..].find(':').map_or(0, |index| index + 1);
        if entry.end > entry.key_span.end { entry.end } else { entry.key_span.end + colon() }
    }

    pub fn remove(&self, holder: &Node, step: &Step) -> Option<Splice> {
        let index = match step {
            Step::Index(index) => *index,
            Step::Key(key) => holder.entries().iter().rposition(|entry| entry.key == *key)?,
        };
        let (members, source) = (self.members(holder), self.source);
        let own = members.get(index)?.clone();
        let line_start = source.line_start(own.start);
        let (before, after) =
            (index.checked_sub(1).map(|index| members[index].end), members.get(index + 1).map(|next| next.start));
        let splice = match (holder.form, before, after) {
            (Form::Flow, None, None) => Splice::new(own, ""),
            (_, None, None) => {
                let empty = if matches!(step, Step::Key(_)) { "{}" } else { "[]" };
                let head = source.text[..own.start].trim_ascii_end();
                // A comment after the key would swallow it.
                let is_after_key = head.ends_with(':') && !head[source.line_start(head.len())..].contains('#');
                if is_after_key {
                    Splice::new(head.len()..own.end, format!(" {empty}"))
                } else {
                    Splice::new(own, empty)
                }
            }
            (Form::Block, ..) if source.text[line_start..own.start].trim_ascii().is_empty() => {
                let head = &source.text[..line_start];
                let head = head.strip_suffix("\r\n").or(head.strip_suffix(['\n', '\r']));
                match head.filter(|_| line_start > self.tree.span.start) {
                    Some(head) => Splice::new(head.len()..source.line_end(own.end), ""),
                    None => Splice::new(own.start..after?, ""),
                }
            }
            (_, _, Some(after)) => {
                let comment = source.text.get(source.line_end(own.end)..after).and_then(|between| between.find('#'));
                Splice::new(own.start..comment.map_or(after, |index| source.line_end(own.end) + index), "")
            }
            (_, Some(before), None) => Splice::new(before..own.end, ""),
        };
        // Not so for what an alias or a merge key brought in.
        (splice.range.start <= splice.range.end).then_some(splice)
    }
}
