//! Texts, and how values written as strings are read.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use super::packed::{Items, Pack, Packed, Packer, Word};
use crate::rules::catalog::Rule;
use crate::text::{Shortened, same};
use crate::version::{Minor, Release, Releases};

/// A string. YAML's unquoted numbers and booleans are taken as their text.
#[derive(Clone, Debug, Default)]
pub struct Text(String);

/// Words for a message. They are packed as one short line.
#[derive(Clone, Debug, Default)]
pub struct Prose(Text);

/// Whether a fact names the upstream file that shows it. The name is for people, so the module does not carry it.
#[derive(Clone, Debug, Default)]
pub struct Source(bool);

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Text(text.to_owned())
    }
}

impl Items<'_, Text> {
    pub fn contains(self, text: &str) -> bool {
        self.iter().any(|one| same(one, text))
    }
}

impl Pack for Text {
    type View<'a> = &'a str;

    fn pack(&self, packer: &mut Packer) -> Word {
        packer.text(self)
    }

    fn view(packed: &Packed, word: Word) -> &str {
        packed.text(word)
    }
}

impl Pack for Prose {
    type View<'a> = &'a str;

    fn pack(&self, packer: &mut Packer) -> Word {
        packer.text(&Shortened(&self.0.trim().replace('\n', " "), 200).to_string())
    }

    fn view(packed: &Packed, word: Word) -> &str {
        packed.text(word)
    }
}

impl Pack for Source {
    type View<'a> = bool;

    fn pack(&self, packer: &mut Packer) -> Word {
        self.0.pack(packer)
    }

    fn view(packed: &Packed, word: Word) -> bool {
        bool::view(packed, word)
    }
}

struct Scalar;

impl Visitor<'_> for Scalar {
    type Value = Text;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<Text, E> {
        Ok(text.into())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Text, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Text, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Text, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Text, E> {
        self.visit_str(&serde_json::Value::from(number).to_string())
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Scalar)
    }
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Text::deserialize(input).map(|text| Source(!text.is_empty()))
    }
}

impl<'de> Deserialize<'de> for Prose {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Text::deserialize(input).map(Prose)
    }
}

/// Reads a `T` from a string with `parse`, whose error goes after the quoted text.
pub struct Parsed<T, P>(pub fn(&str) -> Result<T, P>);

impl<'de, T, P: fmt::Display> Visitor<'de> for Parsed<T, P> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string, in quotes if it looks like a number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        self.0(text).map_err(|problem| E::custom(format_args!("{} {problem}", crate::text::Quoted(text))))
    }

    // Not floats: an unquoted 1.30 has already become 1.3.
    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }
}

/// Reads one string, or a list of them.
pub struct OneOrMore<T>(pub PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for OneOrMore<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string or a list of strings")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec<T>, E> {
        T::deserialize(serde::de::value::StrDeserializer::new(text)).map(|one| vec![one])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(items))
    }
}

/// Gives a type that no derive reads its JSON Schema.
macro_rules! schema {
    ($type:ty, $schema:tt) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}
pub(crate) use schema;

/// Reads a type through its `FromStr`.
macro_rules! written_as_string {
    ($($type:ty),*) => {$(
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                input.deserialize_any($crate::profile::format::Parsed(str::parse::<$type>))
            }
        }
    )*};
}
pub(crate) use written_as_string;

written_as_string!(Release, Releases, Minor, Rule);
schema!(Text, {"type": ["string", "number", "boolean"]});
schema!(Prose, {"type": "string"});
schema!(Source, {"type": "string", "description": "FILE, FILE@TAG or OWNER/REPO:FILE@TAG"});
schema!(Release, {"type": "string", "description": "A version such as 1.2.3"});
schema!(Releases, {"type": "string", "description": "One or two bounds, such as >=1.2.0 <2.0.0"});
schema!(Minor, {"type": "string", "description": "A Kubernetes version such as 1.31, v1.31.4-eks-1 or openshift-4.18"});
schema!(Rule, {"enum": Rule::ALL.iter().map(|rule| rule.id()).collect::<Vec<_>>()});
