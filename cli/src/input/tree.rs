//! A parsed document that remembers where each value is written.

use std::ops::Range;
use std::sync::Arc;

use cr_preflight_policy::Step;
use serde_json::Value;

pub struct Node {
    /// Byte offsets in the file. A collection's is its first token.
    pub span: Range<usize>,
    /// Just past its last token.
    pub end: usize,
    pub form: Form,
    pub content: Content,
}

/// How a node is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Plain,
    Quoted,
    /// By indentation, which for a scalar means after `|` or `>`.
    Block,
    /// In brackets or braces.
    Flow,
}

/// An alias shares its anchor's node.
pub enum Content {
    Scalar(Value),
    List(Vec<Arc<Node>>),
    /// Merged keys stand where their `<<` does. Of two equal keys the later counts.
    Map(Vec<Entry>),
}

#[derive(Clone)]
pub struct Entry {
    pub key: String,
    pub key_span: Range<usize>,
    pub value: Arc<Node>,
    /// Just past the value, or the alias that stands for it.
    pub end: usize,
}

impl Node {
    pub fn to_json(&self) -> Value {
        match &self.content {
            Content::Scalar(value) => value.clone(),
            Content::List(items) => items.iter().map(|item| item.to_json()).collect(),
            Content::Map(entries) => entries.iter().map(|entry| (entry.key.clone(), entry.value.to_json())).collect(),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        if let Content::Map(entries) = &self.content { entries } else { &[] }
    }

    pub fn child(&self, step: &Step) -> Option<&Node> {
        match (step, &self.content) {
            (Step::Index(index), Content::List(items)) => items.get(*index).map(|item| &**item),
            (Step::Key(key), _) => self.entries().iter().rfind(|entry| entry.key == *key).map(|entry| &*entry.value),
            _ => None,
        }
    }

    pub fn at(&self, steps: &[Step]) -> Option<&Node> {
        steps.iter().try_fold(self, Node::child)
    }

    /// Where the field is written or, if it is absent, the nearest field around it.
    pub fn span_of<'a>(&self, steps: impl IntoIterator<Item = &'a Step>) -> Range<usize> {
        let (mut node, mut span) = (self, self.opening());
        for step in steps {
            let child = match (step, &node.content) {
                (Step::Index(index), Content::List(items)) => items.get(*index).map(|item| (item, item.opening())),
                (Step::Key(key), Content::Map(entries)) => {
                    entries.iter().rfind(|entry| entry.key == *key).map(|entry| (&entry.value, entry.span()))
                }
                _ => None,
            };
            let Some(child) = child else { break };
            (node, span) = (child.0, child.1);
        }
        span
    }

    /// What is marked when the node as a whole is meant: a map's first entry stands for it.
    fn opening(&self) -> Range<usize> {
        match &self.content {
            Content::Map(entries) => {
                let first = entries.first().filter(|first| first.key_span.start >= self.span.start);
                first.map_or(self.span.clone(), Entry::span)
            }
            _ => self.span.clone(),
        }
    }
}

impl Entry {
    /// The key, with its value if that is a scalar and no alias.
    fn span(&self) -> Range<usize> {
        match self.value.content {
            Content::Scalar(_) => self.key_span.start..self.value.span.end.max(self.key_span.end),
            _ => self.key_span.clone(),
        }
    }
}
