//! What the host makes of the guest's answer, and the findings in it.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result};
use json_patch::Patch;
use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Response {
    pub allowed: bool,
    pub message: Option<String>,
    pub code: Option<u16>,
    pub warnings: Vec<String>,
    pub audit_annotations: Option<BTreeMap<String, String>>,
    /// The difference between the request's object and `mutated_object`, if there is any.
    pub patch: Option<Patch>,
    pub mutated_object: Option<Value>,
}

/// What a user of kubectl notices.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Admit,
    Warn,
    Reject,
}

/// A line of the form `PATH: what is wrong; what to do [rule-id]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finding<'a> {
    pub path: &'a str,
    pub rule: &'a str,
    pub denies: bool,
    pub line: &'a str,
}

#[derive(Deserialize)]
struct GuestAnswer {
    accepted: bool,
    message: Option<String>,
    code: Option<u16>,
    mutated_object: Option<Value>,
    audit_annotations: Option<BTreeMap<String, String>>,
    warnings: Option<Vec<String>>,
}

impl Response {
    /// `object` is the request's, which the patch is made against.
    pub fn from_guest(answer: Result<Vec<u8>>, object: Option<&Value>) -> Self {
        answer.and_then(|bytes| Self::decode(&bytes, object)).unwrap_or_else(|error| Self {
            message: Some(format!("internal server error: {error}")),
            code: Some(500),
            ..Self::default()
        })
    }

    fn decode(bytes: &[u8], object: Option<&Value>) -> Result<Self> {
        let answer: GuestAnswer = serde_json::from_slice(bytes)?;
        let patch = match &answer.mutated_object {
            Some(mutated) => {
                let object = object.context("the policy mutated a request with no object")?;
                Some(json_patch::diff(object, mutated)).filter(|patch| !patch.is_empty())
            }
            None => None,
        };
        Ok(Self {
            allowed: answer.accepted,
            message: answer.message,
            code: answer.code,
            warnings: answer.warnings.unwrap_or_default(),
            audit_annotations: answer.audit_annotations,
            patch,
            mutated_object: answer.mutated_object,
        })
    }

    pub fn outcome(&self) -> Outcome {
        match (self.allowed, self.warnings.is_empty()) {
            (false, _) => Outcome::Reject,
            (true, false) => Outcome::Warn,
            (true, true) => Outcome::Admit,
        }
    }

    /// The denials, then the warnings. Other lines, such as a count of the rest, are left out.
    pub fn findings(&self) -> impl Iterator<Item = Finding<'_>> {
        let denials = self.message.iter().flat_map(|message| message.lines());
        let denials = denials.filter_map(|line| Finding::parse(line, true));
        let warnings = self.warnings.iter();
        denials.chain(warnings.filter_map(|line| Finding::parse(line, false)))
    }
}

/// Everything that the policy said, a line each.
impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.message.iter().flat_map(|message| message.lines()) {
            writeln!(f, "  denied: {line}")?;
        }
        for line in &self.warnings {
            writeln!(f, "  warned: {line}")?;
        }
        Ok(())
    }
}

impl<'a> Finding<'a> {
    fn parse(line: &'a str, denies: bool) -> Option<Self> {
        let (path, rest) = line.split_once(": ")?;
        let (_, rule) = rest.strip_suffix(']')?.rsplit_once(" [")?;
        Some(Self { path, rule, denies, line })
    }
}
