//! Keeps what may be secret out of excerpts, which end up in logs.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::source::Source;
use super::tree::{Content, Node};
use super::yaml;

const MASK: &str = "***";
/// What is under a key with one of these in it is hidden.
const SECRET_WORDS: [&str; 11] = [
    "pass",
    "pwd",
    "secret",
    "token",
    "credential",
    "apikey",
    "accesskey",
    "privatekey",
    "licensekey",
    "authorization",
    "dsn",
];
/// Fields that only say where a secret is.
const REFERENCES: [&str; 7] = ["name", "key", "namespace", "secretname", "optional", "fieldpath", "resource"];

type Spans = Arc<[Range<usize>]>;

/// The hidden stretches of each document that was asked about, in order.
#[derive(Default)]
pub struct Secrets(Mutex<HashMap<Range<usize>, Spans>>);

impl Secrets {
    /// The text of `part`, with a mask for each secret in it.
    pub fn conceal(&self, source: &Source, document: &Range<usize>, part: Range<usize>) -> String {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let spans = known.entry(document.clone()).or_insert_with(|| find(source, document));
        let (mut shown, mut from) = (String::new(), part.start);
        for span in spans[spans.partition_point(|span| span.end <= part.start)..].iter() {
            if span.start >= part.end || part.is_empty() {
                break;
            }
            shown += &source.text[from..span.start.max(from)];
            shown += MASK;
            from = span.end.min(part.end);
        }
        shown + &source.text[from..part.end]
    }

    pub fn are_in(&self, source: &Source, document: &Range<usize>, part: Range<usize>) -> bool {
        self.conceal(source, document, part.clone()) != source.text[part]
    }
}

fn find(source: &Source, document: &Range<usize>) -> Spans {
    let mut spans = Vec::new();
    match yaml::parse(&source.text, document.clone(), source.dialect) {
        Ok(Some(tree)) => in_tree(&tree, tree.entries().is_empty(), &mut spans),
        _ => in_broken_text(&source.text, document, &mut spans),
    }
    spans.retain(|span| !span.is_empty());
    spans.sort_by_key(|span| (span.start, usize::MAX - span.end));
    spans.dedup_by(|later, earlier| later.start < earlier.end);
    spans.into()
}

fn names_a_secret(text: &str) -> bool {
    let letters = text.to_ascii_lowercase().replace(['_', '-'], "");
    SECRET_WORDS.iter().any(|word| letters.contains(word))
}

fn has_login(text: &str) -> bool {
    text.split_once("://").is_some_and(|(_, rest)| rest.contains('@'))
}

/// A program's message, with a mask for each address that has a login and each value that follows a secret's name.
pub fn masked(message: &str) -> String {
    let mut follows_a_name = false;
    let mask = |word: &str| {
        let sign = word.find(['=', ':']).filter(|at| names_a_secret(&word[..*at]));
        let shown = match sign {
            _ if follows_a_name || has_login(word) => MASK.to_owned(),
            Some(at) if at + 1 < word.len() => format!("{}{MASK}", &word[..=at]),
            _ => word.to_owned(),
        };
        follows_a_name = sign.is_some_and(|at| at + 1 == word.len());
        shown
    };
    message.split_whitespace().map(mask).collect::<Vec<_>>().join(" ")
}

fn in_tree(node: &Node, is_secret: bool, spans: &mut Vec<Range<usize>>) {
    match &node.content {
        Content::Scalar(value) => {
            let text = value.as_str().unwrap_or_default();
            if is_secret || has_login(text) || (text.contains(['=', ':']) && names_a_secret(text)) {
                spans.push(node.span.clone());
            }
        }
        Content::List(items) => {
            // As in `[--password, hunter2]`.
            let mut follows_flag = false;
            for item in items {
                in_tree(item, is_secret || follows_flag, spans);
                let text = if let Content::Scalar(value) = &item.content { value.as_str() } else { None };
                follows_flag = text.is_some_and(|text| text.starts_with('-') && names_a_secret(text));
            }
        }
        Content::Map(entries) => {
            let is_pair = entries.iter().any(|entry| entry.key == "name");
            for entry in entries {
                let key = entry.key.to_ascii_lowercase();
                let is_map = !entry.value.entries().is_empty();
                // A misspelt `value` holds the secret all the same, so only references are shown in such places.
                let hides = matches!(&*key, "data" | "stringdata" | "binarydata" | "literals")
                    || key.ends_with("annotations")
                    || ["env", "envs", "envvars", "environment", "envvariables"].iter().any(|end| key.ends_with(end))
                    || (is_pair && key == "value")
                    || (names_a_secret(&key) && !is_map && key != "secretname");
                let is_reference = is_pair && REFERENCES.contains(&&*key) && !is_map;
                in_tree(&entry.value, hides || (is_secret && !is_reference), spans);
            }
        }
    }
}

/// Nothing is sure in a document that can't be parsed: if it may hold a secret, only its keys are shown.
fn in_broken_text(file: &str, document: &Range<usize>, spans: &mut Vec<Range<usize>>) {
    let text = &file[document.clone()];
    let lower = text.to_ascii_lowercase();
    let has_data = lower.replace("metadata", "").contains("data");
    if !names_a_secret(text)
        && !has_data
        && !["env", "value", "annotations", "@", "key"].iter().any(|word| lower.contains(word))
    {
        return;
    }
    let mut start = document.start;
    for line in text.split_inclusive(['\n', '\r']) {
        let rest = line.trim_start_matches([' ', '\t', '-', '\u{a0}']);
        let is_key =
            |key: &str| key.len() < 64 && key.chars().all(|c| c.is_ascii_alphanumeric() || "._-/\"".contains(c));
        let value = match rest.split_once(':') {
            Some((key, value)) if is_key(key) && value.starts_with([' ', '\n', '\r']) => value.trim_ascii_start(),
            _ => rest,
        };
        let from = start + line.len() - value.len();
        spans.push(from..from + value.trim_ascii_end().len());
        start += line.len();
    }
}
