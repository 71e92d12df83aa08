//! Paths with wildcards, such as `spec.(server|repo).pools[].size`.

use std::marker::PhantomData;
use std::str::FromStr;

use cr_preflight_tree::json_schema_of;
use cr_preflight_tree::written::Parsed;
use serde::{Deserialize, Deserializer};

use crate::packed::{Items, Packed, Packer, Word};
use crate::{OneOrMore, Pack, Text};

#[derive(Clone, Debug)]
pub struct Pattern {
    /// Starts at the scope, not at the object.
    pub relative: bool,
    pub segments: Vec<Segment>,
}

/// A pattern's view is its segments, of which the first is `Scope` if it is relative.
impl Pack for Pattern {
    type View<'a> = Items<'a, Segment>;

    fn pack(&self, packer: &mut Packer) -> Word {
        let start = self.relative.then_some(Segment::Scope);
        start.into_iter().chain(self.segments.iter().cloned()).collect::<Vec<_>>().pack(packer)
    }

    #[inline]
    fn view(packed: &Packed, word: Word) -> Items<'_, Segment> {
        Vec::<Segment>::view(packed, word)
    }
}

#[derive(Clone, Debug, Pack)]
pub enum Segment {
    /// Stays first: `split_key` knows its tag.
    Key(Text),
    AnyKeyOf(Vec<Text>),
    EachValue,
    EachItem,
    ItemAt(u32),
    /// The items that have this key with this value.
    ItemsWith(Text, Text),
    AnyDepth,
    Scope,
    /// The object that a reference leads to.
    Target,
    /// The reference's own scope.
    Here,
}

impl<'a> Items<'a, Segment> {
    /// The first segment, if it is a `Key`. Most are, and this costs a third of a view.
    #[inline]
    pub(crate) fn split_key(self) -> Option<(&'a [u8], Self)> {
        const KEY_TAG: Word = 0;
        let (packed, block, rest) = self.split_word()?;
        (packed.word(block, 0) == KEY_TAG).then(|| (packed.bytes(packed.word(block, 1)), rest))
    }

    /// The rest of a relative pattern.
    #[inline]
    pub(crate) fn after_scope(self) -> Option<Self> {
        match self.split_key().is_none().then(|| self.split_first())?? {
            (SegmentView::Scope, rest) => Some(rest),
            _ => None,
        }
    }
}

/// One path or several.
#[derive(Clone, Debug, Default)]
pub struct Paths(Vec<Pattern>);

pub type Patterns<'a> = Items<'a, Pattern>;

impl Pack for Paths {
    type View<'a> = Patterns<'a>;

    fn pack(&self, packer: &mut Packer) -> Word {
        self.0.pack(packer)
    }

    #[inline]
    fn view(packed: &Packed, word: Word) -> Patterns<'_> {
        Vec::<Pattern>::view(packed, word)
    }
}

impl Paths {
    pub(crate) fn patterns(&self) -> &[Pattern] {
        &self.0
    }
}

impl From<Pattern> for Paths {
    fn from(only: Pattern) -> Self {
        Paths(vec![only])
    }
}

/// More than any CRD needs; matching recurses once for each.
const MOST_SEGMENTS: usize = 32;

impl FromStr for Pattern {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let relative = text.starts_with('.');
        let mut rest = text.strip_prefix('.').unwrap_or(text);
        let mut segments = Vec::new();
        while !rest.is_empty() {
            let (segment, after) = match rest.strip_prefix('[') {
                Some(inner) => {
                    let (inside, after) = inner.split_once(']').ok_or("has a [ that is never closed")?;
                    (bracketed(inside), after)
                }
                None => {
                    let (word, after) = rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len()));
                    (bare(word)?, after)
                }
            };
            segments.push(match segment {
                Segment::Key(key) if segments.is_empty() && text.starts_with('$') => match &*key {
                    "$target" => Segment::Target,
                    "$here" => Segment::Here,
                    _ => return Err("may start with $target or $here; put another key with a $ in brackets"),
                },
                other => other,
            });
            rest = match after.strip_prefix('.') {
                Some("") => return Err("ends with a dot"),
                Some(next) => next,
                None if after.is_empty() || after.starts_with('[') => after,
                None => return Err("lacks a dot after ]"),
            };
        }
        if text.is_empty() || segments.len() > MOST_SEGMENTS {
            return Err("must have from 1 to 32 steps");
        }
        Ok(Pattern { relative, segments })
    }
}

fn bracketed(inside: &str) -> Segment {
    match (inside.parse(), inside.split_once('=')) {
        _ if inside.is_empty() => Segment::EachItem,
        (Ok(index), _) => Segment::ItemAt(index),
        (_, Some((key, value))) => Segment::ItemsWith(key.into(), value.into()),
        _ if inside == "*" => Segment::EachItem,
        _ => Segment::Key(inside.into()),
    }
}

fn bare(word: &str) -> Result<Segment, &'static str> {
    let key = |key: &str| match key.is_empty() || key.contains(['(', ')', '|', '*', ']', '<', '>', '{', '}', ' ']) {
        true => Err("has a step that is not a key, *, ** or (a|b); put an odd key in brackets"),
        false => Ok(Text::from(key)),
    };
    Ok(match word.strip_prefix('(').and_then(|word| word.strip_suffix(')')) {
        Some(keys) => Segment::AnyKeyOf(keys.split('|').map(key).collect::<Result<_, _>>()?),
        None if word == "*" => Segment::EachValue,
        None if word == "**" => Segment::AnyDepth,
        None => Segment::Key(key(word)?),
    })
}

impl<'de> Deserialize<'de> for Paths {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(OneOrMore(PhantomData)).map(Paths)
    }
}

impl<'de> serde::Deserialize<'de> for Pattern {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Parsed(str::parse::<Pattern>))
    }
}

json_schema_of!(Paths, {"type": ["string", "array"], "items": {"type": "string"}, "description": "A path such as spec.pools[].size, or a list of them"});
