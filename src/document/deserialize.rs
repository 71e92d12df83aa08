//! Reading typed values, such as the settings, out of the tree, with errors that name the place and the nearest valid name.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};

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

impl<'a> IntoDeserializer<'a, Error> for Field<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Field<'a> {
    /// A key with nothing under it is how YAML files leave a value out.
    fn filled_entries(self) -> MapDeserializer<'a, impl Iterator<Item = (&'a str, Field<'a>)>, Error> {
        MapDeserializer::new(self.entries().filter(|entry| entry.exists()).map(|entry| (entry.key(), entry)))
    }

    #[cold]
    fn mismatch(self, expected: &dyn de::Expected) -> Error {
        <Error as de::Error>::custom(format_args!("expected {expected}, found {}", self.type_name())).at(self)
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
            Value::List(_) => visitor.visit_seq(SeqDeserializer::new(self.items())),
            Value::Map(_) => visitor.visit_map(self.filled_entries()),
        }
        .map_err(|error: Error| error.at(self))
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.exists() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if !self.is_list() {
            return Err(self.mismatch(&"a list"));
        }
        visitor.visit_seq(SeqDeserializer::new(self.items())).map_err(|error: Error| error.at(self))
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if !self.is_map() {
            return Err(self.mismatch(&"a map"));
        }
        visitor.visit_map(self.filled_entries()).map_err(|error| error.at(self))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        match self.value() {
            Value::Text(text) => visitor.visit_enum(text.into_deserializer()),
            Value::Map(_) if self.entries().count() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.filled_entries()))
            }
            _ => Err(self.mismatch(&"a name, or a map with one key")),
        }
        .map_err(|error: Error| error.at(self))
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct tuple
        tuple_struct identifier ignored_any
    }
}
