//! Reading typed values, such as the settings, out of the tree, with errors that name the place and the nearest valid name.

use std::fmt;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};

use super::field::Children;
use super::{Field, Path, Value};
use crate::text::{Quoted, closest};

#[derive(Debug)]
pub struct Error {
    path: Option<Path>,
    message: String,
}

impl Error {
    fn unknown(what: &str, name: &str, known: &[&str]) -> Self {
        let nearest = closest(name, known.iter().copied()).unwrap_or_default();
        de::Error::custom(format_args!("unknown {what} {}; the nearest valid one is {nearest}", Quoted(name)))
    }

    #[cold]
    #[inline(never)]
    fn at(mut self, field: Field) -> Self {
        self.path.get_or_insert_with(|| field.path());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.path {
            Some(path) if !path.steps().is_empty() => write!(f, "{path}: {}", self.message),
            _ => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Error { path: None, message: message.to_string() }
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Error::unknown("key", name, known)
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Error::unknown("value", name, known)
    }
}

/// A list's items or a map's entries. An error from one of them gets its path here.
struct Parts<'a> {
    rest: Children<'a>,
    current: Field<'a>,
}

impl<'a> SeqAccess<'a> for Parts<'a> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.rest.next().map(|item| seed.deserialize(item).map_err(|error| error.at(item))).transpose()
    }
}

impl<'a> MapAccess<'a> for Parts<'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        // A key with nothing under it is how YAML files leave a value out.
        let Some(entry) = self.rest.find(|entry| entry.exists()) else { return Ok(None) };
        self.current = entry;
        seed.deserialize(BorrowedStrDeserializer::new(entry.key())).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.current).map_err(|error| error.at(self.current))
    }
}

impl<'a> Field<'a> {
    fn parts(self) -> Parts<'a> {
        Parts { rest: self.children(), current: self }
    }

    #[cold]
    fn mismatch(self, expected: &dyn de::Expected) -> Error {
        <Error as de::Error>::custom(format_args!("expected {expected}, found {}", self.type_name()))
    }
}

// Each hint visits only the one form that it asks for, which keeps derived code small in the module.
impl<'a> Deserializer<'a> for Field<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value() {
            Value::Absent | Value::Null | Value::Skipped(_) => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(value),
            Value::Small(number) => visitor.visit_i64(number.into()),
            Value::Number(text) => match self.integer() {
                Some(integer) => visitor.visit_i64(integer),
                None => visitor.visit_f64(text.parse().unwrap_or_default()),
            },
            Value::Text(text) => visitor.visit_borrowed_str(text),
            Value::List(_) => visitor.visit_seq(self.parts()),
            Value::Map(_) => visitor.visit_map(self.parts()),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.exists() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if !self.is_list() {
            return Err(self.mismatch(&"a list"));
        }
        visitor.visit_seq(self.parts())
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if !self.is_map() {
            return Err(self.mismatch(&"a map"));
        }
        visitor.visit_map(self.parts())
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        match self.value() {
            Value::Text(text) => visitor.visit_enum(text.into_deserializer()),
            Value::Map(_) if self.entries().count() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.parts()))
            }
            _ => Err(self.mismatch(&"a name, or a map with one key")),
        }
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct tuple
        tuple_struct identifier ignored_any
    }
}
