//! A parsed document that remembers where each value is written.

use std::ops::Range;
use std::sync::Arc;

use cr_preflight_policy::Step;
use serde_json::Value;

pub struct Node {
    /// Byte offsets in the file. A collection's is its first token.
    pub span: Range<usize>,
    pub content: Content,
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
}

impl Node {
    pub fn to_json(&self) -> Value {
        match &self.content {
            Content::Scalar(value) => value.clone(),
            Content::List(items) => items.iter().map(|item| item.to_json()).collect(),
            Content::Map(entries) => entries.iter().map(|entry| (entry.key.clone(), entry.value.to_json())).collect(),
        }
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
