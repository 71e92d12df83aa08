//! One object to apply, and what followed.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Serialize)]
pub struct Trial {
    pub object: Value,
    /// What the object is changed to once the operator is quiet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update: Option<Value>,
    /// The update passes through our defaults.
    #[serde(skip)]
    pub is_mutated: bool,
}

impl Trial {
    pub fn create(object: &Value) -> Self {
        Self { object: object.clone(), update: None, is_mutated: false }
    }

    pub fn update(stored: &Value, new: &Value) -> Self {
        Self { update: Some(new.clone()), ..Self::create(stored) }
    }
}

/// Where a failure shows, from the earliest and surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The trial itself could not be carried out.
    Harness,
    Crd,
    Webhook,
    Crash,
    RefusedWrite,
    Event,
    Status,
    Log,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Sign {
    pub source: Source,
    /// The resource of a refused write.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub resource: String,
    pub text: String,
}

impl Sign {
    pub fn new(source: Source, text: impl Into<String>) -> Self {
        Self { source, resource: String::new(), text: text.into() }
    }
}

/// Each scalar of each object that the operator wrote, by `RESOURCE/NAME/PATH`.
pub type Made = BTreeMap<String, String>;

/// What followed one request.
#[derive(Clone, Default, Serialize)]
pub struct Observation {
    pub signs: BTreeSet<Sign>,
    /// The operator wrote something or spoke of it, and then fell quiet.
    pub was_handled: bool,
    pub made: Made,
}

#[derive(Clone, Default, Serialize)]
pub struct Record {
    pub namespace: String,
    pub created: Observation,
    /// Absent also if the object was not admitted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updated: Option<Observation>,
}

impl Record {
    pub fn last(&self) -> &Observation {
        self.updated.as_ref().unwrap_or(&self.created)
    }
}

impl Observation {
    pub fn first_source(&self) -> Option<Source> {
        self.signs.first().map(|sign| sign.source)
    }

    pub fn is_admitted(&self) -> bool {
        self.first_source().is_none_or(|source| source > Source::Webhook)
    }

    /// A line for the terminal.
    pub fn summary(&self) -> String {
        match self.signs.first() {
            Some(sign) => {
                let words = sign.text.split_once("denied the request: ").map_or(&*sign.text, |parts| parts.1);
                format!("{:?}: {:.400}", sign.source, words.replace('\n', " "))
            }
            None if self.was_handled => "no failure".into(),
            None => "no reaction, or no end to it".into(),
        }
    }
}

/// The paths at which two sets of made objects differ.
pub fn differences<'m>(one: &'m Made, other: &'m Made) -> BTreeSet<&'m str> {
    one.keys().chain(other.keys()).filter(|path| one.get(*path) != other.get(*path)).map(String::as_str).collect()
}
