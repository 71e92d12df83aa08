//! Text with paths in it, such as `<metadata.name>-<.name?main>`.

use std::fmt;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};

use super::{List, Pattern, Text, schema};

#[derive(Clone, Debug, Default)]
pub struct Template(pub List<Piece>);

#[derive(Clone, Debug)]
pub enum Piece {
    Literal(Text),
    /// The value at a path, or else a default.
    Hole(Pattern, Option<Text>),
    /// How many matches a path has.
    CountOf(Pattern),
}

impl Template {
    /// The text, if it has no paths.
    pub fn fixed(&self) -> Option<&str> {
        match &*self.0 {
            [] => Some(""),
            [Piece::Literal(text)] => Some(text),
            _ => None,
        }
    }

    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.0.iter().filter_map(|piece| if let Piece::Hole(pattern, _) = piece { Some(pattern) } else { None })
    }
}

impl FromStr for Template {
    type Err = &'static str;

    fn from_str(mut rest: &str) -> Result<Self, Self::Err> {
        let mut pieces = Vec::new();
        while !rest.is_empty() {
            let (piece, after) = match rest.strip_prefix('<') {
                Some(inner) => {
                    let (hole, after) = inner.split_once('>').ok_or("has a < that is never closed")?;
                    let (path, default) =
                        hole.split_once('?').map_or((hole, None), |(path, text)| (path, Some(text.into())));
                    match path.strip_prefix('#') {
                        Some(counted) => (Piece::CountOf(counted.parse()?), after),
                        None => (Piece::Hole(path.parse()?, default), after),
                    }
                }
                None => {
                    let (text, after) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
                    (Piece::Literal(text.into()), after)
                }
            };
            pieces.push(piece);
            rest = after;
        }
        Ok(Template(pieces.into()))
    }
}

impl<'de> Deserialize<'de> for Template {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = Text::deserialize(input)?;
        text.parse().map_err(|problem| D::Error::custom(format_args!("{} {problem}", crate::text::Quoted(&text))))
    }
}

/// A map with keys of the author's choice.
#[derive(Clone, Debug)]
pub struct Table<V: Clone + 'static>(pub List<(Text, V)>);

impl<V: Clone> Default for Table<V> {
    fn default() -> Self {
        Table(List::default())
    }
}

impl<V: Clone> Table<V> {
    pub fn get(&self, key: &str) -> Option<&V> {
        self.0.iter().find(|entry| *entry.0 == *key).map(|entry| &entry.1)
    }
}

impl<'de, V: Clone + Deserialize<'de>> Visitor<'de> for Table<V> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<Vec<_>, _>>().map(|entries| Table(entries.into()))
    }
}

impl<'de, V: Clone + Deserialize<'de>> Deserialize<'de> for Table<V> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(Table::default())
    }
}

schema!(Template, {"type": ["string", "number", "boolean"], "description": "Text with paths in angle brackets"});

#[cfg(feature = "schema")]
impl<V: Clone + schemars::JsonSchema> schemars::JsonSchema for Table<V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        std::collections::BTreeMap::<String, V>::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        std::collections::BTreeMap::<String, V>::json_schema(generator)
    }
}
