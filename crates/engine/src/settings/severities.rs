//! The setting `rules`.

use cr_preflight_profile::{Rule, Table};
use cr_preflight_tree::json_schema_of;
use cr_preflight_tree::text::{Quoted, closest};
use cr_preflight_tree::written::Parsed;
use serde::de::{Deserialize, Deserializer, Error};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Deny,
    Warn,
    Off,
}

impl<'de> Deserialize<'de> for Choice {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Parsed(|text| match text {
            "deny" => Ok(Choice::Deny),
            "warn" => Ok(Choice::Warn),
            // kubectl reads an unquoted `off` as false.
            "off" | "false" => Ok(Choice::Off),
            _ => {
                let nearest = closest(text, ["deny", "warn", "off"]).unwrap_or_default();
                Err(format!("is not deny, warn or off; the nearest valid one is {nearest}"))
            }
        }))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Severities {
    named: Vec<(Rule, Choice)>,
    /// What `"*"` says.
    pub rest: Option<Choice>,
}

impl Severities {
    pub fn named(&self, rule: Rule) -> Option<Choice> {
        self.named.iter().find(|entry| entry.0 == rule).map(|entry| entry.1)
    }

    /// No rule can report anything, as in the policy object that only adds defaults.
    pub fn are_all_off(&self) -> bool {
        self.rest == Some(Choice::Off) && self.named.iter().all(|entry| entry.1 == Choice::Off)
    }

    fn set(&mut self, id: &str, choice: Choice) -> Result<(), String> {
        match (id.ne("*").then(|| id.parse()).transpose()?, choice) {
            (None, Choice::Deny) => return Err("takes warn or off; name each rule that is to deny".into()),
            (None, _) => self.rest = Some(choice),
            (Some(Rule::NotChecked | Rule::DefaultAdded), Choice::Deny) => {
                return Err("never denies; use warn or off".into());
            }
            (Some(Rule::UnreadableRequest), Choice::Warn | Choice::Off) => {
                return Err("always denies; leave it out".into());
            }
            (Some(rule), _) => self.named.push((rule, choice)),
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Severities {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut severities = Severities::default();
        for (id, choice) in Table::<Choice>::deserialize(input)?.0.iter() {
            severities
                .set(id, *choice)
                .map_err(|problem| D::Error::custom(format_args!("{} {problem}", Quoted(id))))?;
        }
        Ok(severities)
    }
}

json_schema_of!(Severities, {
    "type": "object",
    "properties": {"*": {"enum": ["warn", "off", false]}},
    "propertyNames": {"enum": Rule::ALL.iter().map(|rule| rule.id()).chain(["*"]).collect::<Vec<_>>()},
    "additionalProperties": {"enum": ["deny", "warn", "off", false]}
});
