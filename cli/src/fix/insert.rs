//! Adds an entry to a map in that map's own style, and moves one.

use cr_preflight_policy::Step;

use super::splice::{Editor, Splice};
use crate::input::tree::{Content, Entry, Form, Node};

const USUAL_INDENT: usize = 2;

impl Editor<'_> {
    /// `value` is what follows the key's colon; its later lines are indented as if the key began its line.
    /// The entry goes as near to the offset `near` as it can, and otherwise last.
    pub fn insert(&self, steps: &[Step], value: &str, near: Option<usize>) -> Option<Splice> {
        let depth = (0..=steps.len()).rev().find(|depth| self.tree.at(&steps[..*depth]).is_some())?;
        let holder = self.tree.at(&steps[..depth])?;
        let key =
            |step: &Step| if let Step::Key(key) = step { Some(self.spelt(&key.as_str().into(), "")) } else { None };
        let keys: Vec<String> = steps[depth..].iter().map(key).collect::<Option<_>>()?;
        let in_flow =
            (0..=depth).any(|depth| self.tree.at(&steps[..depth]).is_some_and(|node| node.form == Form::Flow));
        let gap = if value.starts_with(['\n', '\r', ' ']) || value.is_empty() { "" } else { " " };
        let value = format!("{gap}{value}");

        if matches!(&holder.content, Content::Scalar(scalar) if scalar.is_null()) {
            let entry = self.entry(&steps[..depth])?;
            let colon = entry.key_span.end + self.source.text[entry.key_span.end..].find(':')? + 1;
            let written = colon..self.end_of(entry).max(colon);
            return Some(match self.nested(&keys, &value, in_flow) {
                same_line if in_flow || keys.is_empty() => Splice::new(written, same_line),
                below => {
                    let (comment, line_end) = (written.end, self.source.line_end(written.end));
                    let below = self.indented(&below, self.column(entry));
                    Splice::new(colon..line_end, format!("{}{below}", &self.source.text[comment..line_end]))
                }
            });
        }
        let (key, inner) = keys.split_first().filter(|_| matches!(holder.content, Content::Map(_)))?;
        let entry = format!("{key}:{}", self.nested(inner, &value, in_flow));
        self.add_entry(holder, &entry, near.unwrap_or(usize::MAX))
    }

    fn add_entry(&self, map: &Node, entry: &str, near: usize) -> Option<Splice> {
        let own: Vec<&Entry> = map.entries().iter().filter(|entry| entry.key_span.start >= map.span.start).collect();
        let Some(first) = own.first() else {
            return (map.form == Form::Flow).then(|| Splice::new(map.end - 1..map.end - 1, entry));
        };
        let start = first.key_span.start;
        let lead = &self.source.text[self.source.line_start(start)..start];
        let separator = match map.form {
            Form::Flow if lead.trim_ascii().is_empty() => format!(",{}{lead}", self.line_break),
            Form::Flow => ", ".to_owned(),
            _ => format!("{}{}", self.line_break, " ".repeat(self.column(first))),
        };
        let entry = self.indented(entry, self.column(first));
        Some(match own.iter().rfind(|entry| entry.key_span.start < near).map(|entry| self.end_of(entry)) {
            Some(end) => {
                let at = if map.form == Form::Flow { end } else { self.source.line_end(end) };
                Splice::new(at..at, separator + &entry)
            }
            None => Splice::new(start..start, entry + &separator),
        })
    }

    /// What follows a key's colon, for a value under these further keys.
    fn nested(&self, keys: &[String], value: &str, in_flow: bool) -> String {
        keys.iter().rev().fold(value.to_owned(), |inner, key| match in_flow {
            true => format!(" {{{key}:{inner}}}"),
            false => self.indented(&format!("{}{key}:{inner}", self.line_break), self.indent_step()),
        })
    }

    fn indent_step(&self) -> usize {
        let nested = self.tree.entries().iter().filter(|entry| entry.value.form == Form::Block);
        let mut steps =
            nested.filter_map(|outer| self.column(outer.value.entries().first()?).checked_sub(self.column(outer)));
        steps.find(|step| *step > 0).unwrap_or(USUAL_INDENT)
    }

    fn column(&self, entry: &Entry) -> usize {
        self.source.position(entry.key_span.start).column - 1
    }

    fn indented(&self, text: &str, by: usize) -> String {
        self.map_later_lines(text, |line| if line.is_empty() { String::new() } else { " ".repeat(by) + line })
    }

    fn map_later_lines(&self, text: &str, change: impl Fn(&str) -> String) -> String {
        let lines = text.split(self.line_break).enumerate();
        lines
            .map(|(index, line)| if index == 0 { line.to_owned() } else { change(line) })
            .collect::<Vec<_>>()
            .join(self.line_break)
    }

    pub fn relocate(&self, from: &[Step], to: &[Step]) -> Option<Vec<Splice>> {
        let (entry, (last, holder)) = (self.entry(from)?, from.split_last()?);
        let (holder, text) = (self.tree.at(holder)?, &self.source.text);
        let colon = entry.key_span.end + text[entry.key_span.end..].find(':')? + 1;
        let into_flow =
            (0..to.len()).any(|depth| self.tree.at(&to[..depth]).is_some_and(|node| node.form == Form::Flow));
        // A comment on its last line goes with it.
        let end = if holder.form == Form::Block && !into_flow {
            self.source.line_end(self.end_of(entry))
        } else {
            self.end_of(entry)
        };
        let value = if into_flow && entry.value.form == Form::Block {
            entry.value.to_json().to_string()
        } else {
            let outdent = |line: &str| {
                line[line.bytes().take(self.column(entry)).take_while(|byte| *byte == b' ').count()..].to_owned()
            };
            self.map_later_lines(text.get(colon..end)?, outdent)
        };
        let (removal, mut insertion) =
            (self.remove(holder, last)?, self.insert(to, &value, Some(entry.key_span.start))?);
        // Out of the end of a map, it lands where it was.
        if removal.range.contains(&insertion.range.start) && insertion.range.is_empty() {
            insertion.range = removal.range.start..removal.range.start;
        }
        Some(vec![removal, insertion])
    }
}
