//! Values that settings and profiles write as strings.

use std::fmt;

use serde::de::{Error, Visitor};

use crate::version::{Minor, Release, Releases};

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

impl<'de> serde::Deserialize<'de> for Release {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Parsed(str::parse::<Release>))
    }
}

impl<'de> serde::Deserialize<'de> for Releases {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Parsed(str::parse::<Releases>))
    }
}

impl<'de> serde::Deserialize<'de> for Minor {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Parsed(str::parse::<Minor>))
    }
}

/// Gives a type with a hand-written reader its JSON Schema, if the calling crate has the feature `schema`.
#[macro_export]
macro_rules! json_schema_of {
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

json_schema_of!(Release, {"type": "string", "description": "A version such as 1.2.3"});
json_schema_of!(Releases, {"type": "string", "description": "One or two bounds, such as >=1.2.0 <2.0.0"});
json_schema_of!(Minor, {"type": "string", "description": "A Kubernetes version such as 1.31, v1.31.4-eks-1 or openshift-4.18"});
