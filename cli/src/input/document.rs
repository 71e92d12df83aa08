//! Cuts a file into documents as kubectl does: at lines of `---`, and after each JSON object.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use cr_preflight_policy::Step;
use rayon::prelude::*;
use serde_json::Value;

use super::scalar::{self, Dialect};
use super::source::{BadInput, Place, Source};
use super::tree::Node;
use super::yaml;

/// A tree takes ten times the memory of its text, so a larger file is read again where there is a finding to place.
const TREES_KEPT_UP_TO: usize = 16 << 20;

/// Where a document is written.
pub struct Document {
    source: Arc<Source>,
    range: Range<usize>,
    /// Past any comments.
    start: usize,
    tree: OnceLock<Option<Arc<Node>>>,
}

impl Document {
    pub fn without_text(name: String) -> Self {
        Self { source: Source::new(name, String::new()), range: 0..0, start: 0, tree: OnceLock::from(None) }
    }

    pub fn start(&self) -> Place {
        Place::new(&self.source, &self.range, self.start..self.range.end)
    }

    pub fn place_of<'a>(&self, steps: impl IntoIterator<Item = &'a Step>) -> Place {
        match self.tree() {
            Some(tree) => Place::new(&self.source, &self.range, tree.span_of(steps)),
            None => self.start(),
        }
    }

    /// JSON is read as YAML here, for its positions alone.
    pub fn tree(&self) -> Option<&Node> {
        let parse = || yaml::parse(&self.source.text, self.range.clone(), self.source.dialect).ok().flatten();
        self.tree.get_or_init(parse).as_deref()
    }

    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}

pub type Parsed = Result<(Document, Value), BadInput>;

/// Each document that is not empty, in order. A bad one doesn't hide the others.
pub fn read(source: &Arc<Source>) -> Vec<Parsed> {
    let parts = split(source).into_par_iter();
    parts.flat_map_iter(|part| part.map_or_else(|bad| vec![Err(bad)], |range| read_part(source, range))).collect()
}

pub fn split(source: &Arc<Source>) -> Vec<Result<Range<usize>, BadInput>> {
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    for line in source.text.split_inclusive('\n') {
        let span = end..end + line.len();
        end = span.end;
        let Some(rest) = line.strip_prefix("---").map(str::trim) else { continue };
        parts.push(Ok(start..span.start));
        start = end;
        if !rest.is_empty() && !rest.starts_with('#') {
            let message = "kubectl allows only a comment after ---; give it a line of its own, ended by LF or CRLF";
            parts.push(Err(BadInput::at(Place::new(source, &span, span.clone()), message)));
        }
    }
    parts.push(Ok(start..end));
    parts
}

fn read_part(source: &Arc<Source>, mut range: Range<usize>) -> Vec<Parsed> {
    let document = |range, start, tree| Document { source: Arc::clone(source), range, start, tree };
    let mut documents = Vec::new();
    while let Some((span, value)) = leading_json(&source.text, &range) {
        range.start = span.end;
        documents.push(Ok((document(span.clone(), span.start, OnceLock::new()), value)));
    }
    match yaml::parse(&source.text, range.clone(), source.dialect) {
        Ok(None) => {}
        Ok(Some(tree)) => {
            let (mut value, start) = (tree.to_json(), tree.span.start);
            if source.dialect == Dialect::Kustomize {
                quote_annotations(&mut value);
            }
            // Each item of a list will need its place.
            // A CRD is large, and seldom has a finding.
            let is_small = source.text.len() <= TREES_KEPT_UP_TO && value["kind"] != "CustomResourceDefinition";
            let is_kept = is_small || value.get("items").is_some();
            let kept = if is_kept { OnceLock::from(Some(tree)) } else { OnceLock::new() };
            documents.extend((!value.is_null()).then(|| Ok((document(range, start, kept), value))));
        }
        Err(refusal) => documents.push(Err(explain(source, range, refusal))),
    }
    documents
}

fn quote_annotations(object: &mut Value) {
    let annotations = object.pointer_mut("/metadata/annotations").and_then(Value::as_object_mut);
    for value in annotations.into_iter().flat_map(|annotations| annotations.values_mut()) {
        if value.is_number() || value.is_boolean() {
            *value = value.to_string().into();
        }
    }
}

fn leading_json(file: &str, range: &Range<usize>) -> Option<(Range<usize>, Value)> {
    let text = Some(file[range.clone()].trim_ascii_start()).filter(|text| text.starts_with('{'))?;
    let mut stream = serde_json::Deserializer::from_str(text).into_iter();
    let mut value = stream.next()?.ok()?;
    drop_zero_fractions(&mut value);
    let start = range.end - text.len();
    Some((start..start + stream.byte_offset(), value))
}

fn drop_zero_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_zero_fractions),
        Value::Object(fields) => fields.values_mut().for_each(drop_zero_fractions),
        Value::Number(number) if !number.is_i64() => *value = scalar::float(number.as_f64().unwrap_or_default()),
        _ => {}
    }
}

/// Adds the likely cause, which the parser can't name and may notice only a line later.
fn explain(source: &Arc<Source>, document: Range<usize>, refusal: yaml::Refusal) -> BadInput {
    let text = &source.text;
    let at = text.floor_char_boundary(refusal.span.start.clamp(document.start, document.end));
    let from = text[document.start..at]
        .rmatch_indices('\n')
        .nth(1)
        .map_or(document.start, |(index, _)| document.start + index);
    let to = text[at..document.end].find('\n').map_or(document.end, |index| at + index);
    let cause = text[from..to].lines().find_map(|line| {
        let start = line.trim_ascii_start();
        let causes = [
            (
                line.contains("{{"),
                "If this is a template, render it first, as in: helm template CHART | cr-preflight check -",
            ),
            (
                line.contains('\u{a0}'),
                "There is a no-break space (U+00A0) on this line or the one above; type a space in its place",
            ),
            (line.trim_start_matches(' ').starts_with('\t'), "Indent with spaces, not tabs"),
            (start.starts_with("```"), "Remove the Markdown fence"),
            (start.starts_with("//") || start.starts_with("/*"), "kubectl reads no // or /* comments"),
        ];
        causes.into_iter().find_map(|(applies, cause)| applies.then_some(cause))
    });
    let message = cause.map_or_else(|| refusal.message.clone(), |cause| format!("{}. {cause}", refusal.message));
    BadInput::at(Place::new(source, &document, refusal.span), message)
}
