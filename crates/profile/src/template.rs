//! Text with paths in it, such as `<metadata.name>-<.name?main>`.

use std::fmt;
use std::str::FromStr;

use cr_preflight_tree::json_schema_of;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};

use crate::packed::{Items, Packed, Packer, Word};
use crate::{Pack, Paths, Pattern, Text};

#[derive(Clone, Debug, Pack)]
pub struct Template {
    pieces: Vec<Piece>,
    /// The text, if it has no paths.
    fixed: Option<Text>,
}

#[derive(Clone, Debug, Pack)]
pub enum Piece {
    Literal(Text),
    /// The value at a path, or else a default.
    Hole(Paths, Option<Text>),
    /// How many matches a path has.
    CountOf(Paths),
    /// The key of each match.
    KeyOf(Paths),
}

impl Default for Template {
    fn default() -> Self {
        Template { pieces: Vec::new(), fixed: Some(Text::default()) }
    }
}

impl Template {
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Paths> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Literal(_) => None,
            Piece::Hole(paths, _) | Piece::CountOf(paths) | Piece::KeyOf(paths) => Some(paths),
        })
    }
}

impl FromStr for Template {
    type Err = &'static str;

    fn from_str(mut rest: &str) -> Result<Self, Self::Err> {
        let (mut pieces, fixed) = (Vec::new(), (!rest.contains('<')).then(|| rest.into()));
        while !rest.is_empty() {
            let (piece, after) = match rest.strip_prefix('<') {
                Some(inner) => {
                    let (hole, after) = inner.split_once('>').ok_or("has a < that is never closed")?;
                    let (path, default) =
                        hole.split_once('?').map_or((hole, None), |(path, text)| (path, Some(text.into())));
                    let paths = path.strip_prefix(['#', '@']).unwrap_or(path).parse::<Pattern>()?.into();
                    match path.as_bytes().first() {
                        Some(b'#') => (Piece::CountOf(paths), after),
                        Some(b'@') => (Piece::KeyOf(paths), after),
                        _ => (Piece::Hole(paths, default), after),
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
        Ok(Template { pieces, fixed })
    }
}

impl<'de> Deserialize<'de> for Template {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = Text::deserialize(input)?;
        text.parse()
            .map_err(|problem| D::Error::custom(format_args!("{} {problem}", cr_preflight_tree::text::Quoted(&text))))
    }
}

/// A map with keys of the author's choice.
#[derive(Clone, Debug)]
pub struct Table<V>(pub Vec<(Text, V)>);

impl<V> Default for Table<V> {
    fn default() -> Self {
        Table(Vec::new())
    }
}

impl<V: Pack> Pack for Table<V> {
    type View<'a> = Items<'a, (Text, V)>;

    fn pack(&self, packer: &mut Packer) -> Word {
        self.0.pack(packer)
    }

    fn view(packed: &Packed, word: Word) -> Self::View<'_> {
        Vec::<(Text, V)>::view(packed, word)
    }
}

impl<'de, V: Deserialize<'de>> Visitor<'de> for Table<V> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Table)
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Table<V> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(Table::default())
    }
}

json_schema_of!(Template, {"type": ["string", "number", "boolean"], "description": "Text with paths in angle brackets"});

#[cfg(feature = "schema")]
impl<V: schemars::JsonSchema> schemars::JsonSchema for Table<V> {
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
