//! Where kubectl refuses a tab at the start of a line, which is in more places than YAML 1.2 does.

use std::collections::BTreeMap;
use std::ops::Range;

use super::scalar::Dialect;
use super::tree::{Content, Form, Node};

/// The scalars and the bracketed collections of a document, by where they start.
#[derive(Default)]
struct Tokens {
    scalars: BTreeMap<usize, (usize, Form)>,
    brackets: BTreeMap<usize, usize>,
}

pub fn first_refused(file: &str, document: &Range<usize>, tree: Option<&Node>, dialect: Dialect) -> Option<usize> {
    let text = &file[document.clone()];
    if !text.contains('\t') {
        return None;
    }
    let mut tokens = Tokens::default();
    if let Some(tree) = tree {
        // JSON may be indented as it likes.
        if tree.form == Form::Flow {
            return None;
        }
        tokens.collect(tree, false);
    }
    let mut start = document.start;
    text.split_inclusive(['\n', '\r']).find_map(|line| {
        let spaces = line.len() - line.trim_start_matches(' ').len();
        let at = start + spaces;
        start += line.len();
        let is_idle = || line.trim_ascii().is_empty() || line.trim_ascii().starts_with('#');
        let is_allowed = || (dialect == Dialect::Kustomize && is_idle()) || tokens.allow_tab(file, at, spaces);
        (line[spaces..].starts_with('\t') && !is_allowed()).then_some(at)
    })
}

impl Tokens {
    fn collect(&mut self, node: &Node, in_brackets: bool) {
        let is_flow = node.form == Form::Flow;
        if is_flow && !in_brackets {
            self.brackets.insert(node.span.start, node.end);
        }
        match &node.content {
            Content::Scalar(value) if value.is_null() && node.span.is_empty() => {}
            Content::Scalar(_) => drop(self.scalars.insert(node.span.start, (node.span.end, node.form))),
            Content::List(items) => items.iter().for_each(|item| self.collect(item, in_brackets || is_flow)),
            Content::Map(entries) => {
                entries.iter().for_each(|entry| self.collect(&entry.value, in_brackets || is_flow))
            }
        }
    }

    fn allow_tab(&self, file: &str, at: usize, spaces: usize) -> bool {
        let in_brackets = self.brackets.range(..at).next_back().is_some_and(|(_, end)| at < *end);
        match self.scalars.range(..=at).next_back() {
            Some((_, (end, Form::Quoted))) if at < *end => true,
            Some((_, (end, Form::Block))) if at < *end => spaces > 0,
            // The blanks after a plain scalar are read with it, as long as they are deeper than its key.
            Some((&start, &(end, Form::Plain))) if at < end || file[end..at].trim_ascii_start().is_empty() => {
                let line = file[..start].rsplit(['\n', '\r']).next().unwrap_or_default();
                let depth = if line.contains(':') && !in_brackets { line.find(|c| c != ' ' && c != '-') } else { None };
                spaces > depth.unwrap_or_default()
            }
            _ => in_brackets,
        }
    }
}
