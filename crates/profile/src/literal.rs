//! Texts, and how values written as strings are read.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use cr_preflight_tree::json_schema_of;
use cr_preflight_tree::text::{Shortened, same};
use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use crate::packed::{Items, Pack, Packed, Packer, Word};

/// A string. YAML's unquoted numbers and booleans are taken as their text.
#[derive(Clone, Debug, Default)]
pub struct Text(String);

/// Words for a message. They are packed as one short line.
#[derive(Clone, Debug, Default)]
pub struct Prose(Text);

/// The upstream files that show a fact. They are for people, so the module does not carry them.
#[derive(Clone, Debug, Default)]
pub struct Source(Text);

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
    type View<'a> = &'a str;

    fn pack(&self, packer: &mut Packer) -> Word {
        packer.text(if packer.keeps_sources { &self.0 } else { "" })
    }

    fn view(packed: &Packed, word: Word) -> &str {
        packed.text(word)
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
        Text::deserialize(input).map(Source)
    }
}

impl<'de> Deserialize<'de> for Prose {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Text::deserialize(input).map(Prose)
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

json_schema_of!(Text, {"type": ["string", "number", "boolean"]});
json_schema_of!(Prose, {"type": "string"});
json_schema_of!(Source, {"type": "string", "description": "FILE, FILE@TAG or OWNER/REPO:FILE@TAG"});
