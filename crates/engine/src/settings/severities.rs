//! The setting `rules`.

use cr_preflight_profile::{Rule, Table};
use cr_preflight_tree::json_schema_of;
use cr_preflight_tree::text::{Quoted, closest};
use cr_preflight_tree::written::Parsed;
use serde::de::{Deserialize, Deserializer, Error};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Deny,
    Warn,
    Off,
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Parsed(|text| match text {
            "deny" => Ok(Level::Deny),
            "warn" => Ok(Level::Warn),
            // kubectl reads an unquoted `off` as false.
            "off" | "false" => Ok(Level::Off),
            _ => {
                let nearest = closest(text, ["deny", "warn", "off"]).unwrap_or_default();
                Err(format!("is not deny, warn or off; the nearest valid one is {nearest}"))
            }
        }))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Severities {
    named: Vec<(Rule, Level)>,
    /// By `PROFILE/ID`.
    pub facts: Vec<(String, Level)>,
    /// What `"*"` says.
    pub rest: Option<Level>,
}

impl Severities {
    pub fn of_fact(&self, profile: &str, id: &str) -> Option<Level> {
        self.facts.iter().find(|entry| entry.0.split_once('/') == Some((profile, id))).map(|entry| entry.1)
    }

    pub fn of_rule(&self, rule: Rule) -> Option<Level> {
        self.named.iter().find(|entry| entry.0 == rule).map(|entry| entry.1)
    }

    /// A rule that the base names stays as it is, whatever `"*"` says here.
    pub fn laid_over(&self, base: &Severities) -> Severities {
        let named = [&self.named[..], &base.named].concat();
        Severities { named, facts: [&self.facts[..], &base.facts].concat(), rest: self.rest.or(base.rest) }
    }

    /// No rule can report anything, as in the policy object that only adds defaults.
    pub fn are_all_off(&self) -> bool {
        let mut levels = self.named.iter().map(|entry| entry.1).chain(self.facts.iter().map(|entry| entry.1));
        self.rest == Some(Level::Off) && levels.all(|level| level == Level::Off)
    }

    fn set(&mut self, id: &str, level: Level) -> Result<(), String> {
        if id.contains('/') {
            self.facts.push((id.to_owned(), level));
            return Ok(());
        }
        match (id.ne("*").then(|| id.parse()).transpose()?, level) {
            (None, Level::Deny) => return Err("takes warn or off; name each rule that is to deny".into()),
            (None, _) => self.rest = Some(level),
            (Some(Rule::NotChecked | Rule::DefaultAdded | Rule::DefaultWithheld), Level::Deny) => {
                return Err("never denies; use warn or off".into());
            }
            (Some(Rule::UnreadableRequest), Level::Warn | Level::Off) => {
                return Err("always denies; leave it out".into());
            }
            (Some(rule), _) => self.named.push((rule, level)),
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Severities {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut severities = Severities::default();
        for (id, level) in Table::<Level>::deserialize(input)?.0.iter() {
            severities.set(id, *level).map_err(|problem| D::Error::custom(format_args!("{} {problem}", Quoted(id))))?;
        }
        Ok(severities)
    }
}

json_schema_of!(Severities, {
    "type": "object",
    "properties": {"*": {"enum": ["warn", "off", false]}},
    "propertyNames": {"anyOf": [
        {"enum": Rule::ALL.iter().map(|rule| rule.id()).chain(["*"]).collect::<Vec<_>>()},
        {"pattern": "^[^/]+/[^/]+$", "description": "The id of a fact in a profile"}
    ]},
    "additionalProperties": {"enum": ["deny", "warn", "off", false]}
});
