//! Text and lists that are either compiled in or read from the settings, and how values written as strings are read.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use crate::rules::catalog::Rule;
use crate::version::{Minor, Release, Releases};

/// A string. YAML's unquoted numbers and booleans are taken as their text.
#[derive(Clone, Default, PartialEq)]
pub struct Text(pub Cow<'static, str>);

#[derive(Clone)]
pub struct List<T: Clone + 'static>(pub Cow<'static, [T]>);

/// Whether a fact names the upstream file that shows it. The name is for people, so the module does not carry it.
#[derive(Clone, Debug, Default)]
pub struct Source(pub bool);

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Text(text.to_owned().into())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        crate::text::Shortened(self, 200).fmt(f)
    }
}

impl<T: Clone> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Clone> Default for List<T> {
    fn default() -> Self {
        List(Cow::Borrowed(&[]))
    }
}

impl<T: Clone> From<Vec<T>> for List<T> {
    fn from(items: Vec<T>) -> Self {
        List(items.into())
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Text(Borrowed({:?}))", self.0)
    }
}

impl<T: Clone + fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "List(Borrowed(&{:?}))", self.0)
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

impl<'de, T: Clone + Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Vec::deserialize(input).map(List::from)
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

impl<'de, T: Clone + Deserialize<'de> + 'static> Visitor<'de> for OneOrMore<T> {
    type Value = List<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string or a list of strings")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<List<T>, E> {
        T::deserialize(serde::de::value::StrDeserializer::new(text)).map(|one| vec![one].into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<List<T>, A::Error> {
        List::deserialize(serde::de::value::SeqAccessDeserializer::new(items))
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
schema!(Source, {"type": "string", "description": "FILE, FILE@TAG or OWNER/REPO:FILE@TAG"});
schema!(Release, {"type": "string", "description": "A version such as 1.2.3"});
schema!(Releases, {"type": "string", "description": "One or two bounds, such as >=1.2.0 <2.0.0"});
schema!(Minor, {"type": "string", "description": "A Kubernetes version such as 1.31, v1.31.4-eks-1 or openshift-4.18"});
schema!(Rule, {"enum": Rule::ALL.iter().map(|rule| rule.id()).collect::<Vec<_>>()});

#[cfg(feature = "schema")]
impl<T: Clone + schemars::JsonSchema> schemars::JsonSchema for List<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Vec::<T>::json_schema(generator)
    }
}
