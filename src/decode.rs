//! Reads the host's payload in one pass, keeping only what the engine needs.

use std::fmt;

use anyhow::{Context, Result};
use bumpalo::Bump;
use cr_preflight_engine::{MAX_SIZE, Request, TypeName};
use cr_preflight_tree::{Document, Field, MAX_DEPTH, Reader, from_value};
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};

pub struct Envelope<'a> {
    pub request: Request<'a>,
    pub settings: Field<'a>,
}

/// Deep enough to see `metadata.deletionTimestamp`.
const OUTLINE_DEPTH: usize = 2;

/// `None` for the requests that are exempt whatever they hold: DELETE, CONNECT and subresources.
pub fn envelope<'a>(payload: &'a [u8], arena: &'a Bump) -> Result<Option<Envelope<'a>>> {
    let json = str::from_utf8(payload)?;
    // A tree takes more memory than its text, so an outsize payload is first read in outline.
    let is_outsize = json.len() > MAX_SIZE;
    let mut parts = Parts::read(json, arena, if is_outsize { OUTLINE_DEPTH } else { MAX_DEPTH })?;
    let text = |part: Option<Document<'a>>| part.map_or("", |part| part.root.text());
    if matches!(text(parts.operation), "DELETE" | "CONNECT") || !text(parts.subresource).is_empty() {
        return Ok(None);
    }
    let is_too_large = is_outsize && parts.object.is_some_and(|object| object.root.json_length() > MAX_SIZE);
    if is_outsize && !is_too_large {
        parts = Parts::read(json, arena, MAX_DEPTH)?;
    }
    let nothing = || from_value(arena, &serde_json::Value::Null);
    let kind = parts.kind.unwrap_or_else(nothing).root;
    let request = Request {
        object: parts.operation.context("no operation").map(|_| parts.object.unwrap_or_else(nothing))?,
        is_too_large,
        stored: parts.stored.filter(|_| text(parts.operation) == "UPDATE").map(|stored| stored.root),
        name: TypeName {
            group: kind.get("group").text(),
            version: kind.get("version").text(),
            kind: kind.get("kind").text(),
        },
        namespace: text(parts.namespace),
    };
    Ok(Some(Envelope { request, settings: parts.settings.unwrap_or_else(nothing).root }))
}

#[derive(Default)]
struct Parts<'a> {
    operation: Option<Document<'a>>,
    subresource: Option<Document<'a>>,
    kind: Option<Document<'a>>,
    namespace: Option<Document<'a>>,
    object: Option<Document<'a>>,
    stored: Option<Document<'a>>,
    settings: Option<Document<'a>>,
}

impl<'a> Parts<'a> {
    fn read(json: &'a str, arena: &'a Bump, depth: usize) -> serde_json::Result<Self> {
        let mut parts = Parts::default();
        let mut input = serde_json::Deserializer::from_str(json);
        input.disable_recursion_limit();
        Level { parts: &mut parts, objects: Reader { arena, depth }, is_request: false }.deserialize(&mut input)?;
        input.end().map(|()| parts)
    }
}

/// The payload's own map, or the request inside it.
struct Level<'p, 'a> {
    parts: &'p mut Parts<'a>,
    objects: Reader<'a>,
    is_request: bool,
}

impl<'a> DeserializeSeed<'a> for Level<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_map(self)
    }
}

impl<'a> Visitor<'a> for Level<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        let Level { parts, objects, is_request } = self;
        let others = Reader { depth: MAX_DEPTH, ..objects };
        while let Some(key) = entries.next_key::<&str>()? {
            let (part, reader) = match (is_request, key) {
                (true, "operation") => (&mut parts.operation, others),
                (true, "subResource") => (&mut parts.subresource, others),
                (true, "kind") => (&mut parts.kind, others),
                (true, "namespace") => (&mut parts.namespace, others),
                (true, "object") => (&mut parts.object, objects),
                (true, "oldObject") => (&mut parts.stored, objects),
                (false, "settings") => (&mut parts.settings, others),
                (false, "request") => {
                    entries.next_value_seed(Level { parts, objects, is_request: true })?;
                    continue;
                }
                _ => {
                    entries.next_value::<IgnoredAny>()?;
                    continue;
                }
            };
            *part = Some(entries.next_value_seed(reader)?);
        }
        Ok(())
    }
}
