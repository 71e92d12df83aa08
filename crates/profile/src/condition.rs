//! Conditions. They test values with the same checks that constraints have.

use std::fmt;

use cr_preflight_tree::text::{Quoted, closest};
use cr_preflight_tree::version::Releases;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{Check, Pack, Paths, Table, Template, Text, ValueFormat};

/// A match of the path passes if it passes every test. With no test it passes if it is set.
#[derive(Clone, Debug, Default, Pack)]
pub struct Condition {
    /// Empty for the scope itself.
    pub path: Paths,
    pub default: Option<Text>,
    /// Checks on the match's value; or `all`, `any` and `not`, which have the match as their scope.
    pub tests: Vec<Check>,
    /// How many matches must pass. With neither this nor `every`, one is enough.
    pub count: Option<Count>,
    pub every: bool,
    /// Until the profile is packed: the named condition that this stands for.
    pub name: Option<Text>,
}

#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Count {
    pub at_least: Option<Template>,
    pub at_most: Option<Template>,
}

/// Holds if some match of the path passes every test; with no test, if one is set.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
struct WrittenCondition {
    path: Paths,
    default: Option<Text>,
    /// The same as oneOf.
    is: Option<Vec<Template>>,
    one_of: Option<Vec<Template>>,
    none_of: Option<Vec<Template>>,
    at_most: Option<Template>,
    at_least: Option<Template>,
    above: Option<Template>,
    below: Option<Template>,
    no_longer_than: Option<Template>,
    key_of: Option<Paths>,
    odd: bool,
    format: Option<ValueFormat>,
    matches: Option<Text>,
    version: Option<Releases>,
    all: Option<Vec<Condition>>,
    any: Option<Vec<Condition>>,
    not: Option<Vec<Condition>>,
    count: Option<Count>,
    every: bool,
}

impl From<WrittenCondition> for Condition {
    fn from(written: WrittenCondition) -> Self {
        let tests = [
            written.is.map(Check::OneOf),
            written.one_of.map(Check::OneOf),
            written.none_of.map(Check::NoneOf),
            written.at_most.map(Check::AtMost),
            written.at_least.map(Check::AtLeast),
            written.above.map(Check::Above),
            written.below.map(Check::Below),
            written.no_longer_than.map(Check::NoLongerThan),
            written.key_of.map(Check::KeyOf),
            written.odd.then_some(Check::Odd),
            written.format.map(Check::Format),
            written.matches.map(Check::Matches),
            written.version.map(Check::Version),
            written.all.map(Check::All),
            written.any.map(Check::Any),
            written.not.map(Check::Not),
        ];
        let WrittenCondition { path, default, count, every, .. } = written;
        Condition { path, default, tests: tests.into_iter().flatten().collect(), count, every, name: None }
    }
}

struct NameOrMap;

impl<'de> Visitor<'de> for NameOrMap {
    type Value = Condition;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a condition, or the name of one")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Condition, E> {
        Ok(Condition { name: Some(name.into()), ..Condition::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Condition, A::Error> {
        let condition = Condition::from(WrittenCondition::deserialize(MapAccessDeserializer::new(map))?);
        if condition.path.patterns().is_empty() && condition.tests.is_empty() && condition.count.is_some() {
            return Err(A::Error::missing_field("path"));
        }
        Ok(condition)
    }
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(NameOrMap)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Condition {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Condition".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let name = serde_json::json!({"type": "string", "description": "A name from the profile's conditions"});
        schemars::json_schema!({"anyOf": [name, generator.subschema_for::<WrittenCondition>()]})
    }
}

/// Puts each named condition in the place of its name.
pub(crate) struct Names<'n> {
    known: &'n Table<Condition>,
    /// Names that use names could multiply without end.
    room: usize,
}

impl<'n> Names<'n> {
    const DEEPEST: usize = 12;

    pub fn new(known: &'n Table<Condition>) -> Self {
        Names { known, room: 50_000 }
    }

    pub fn resolve(&mut self, conditions: &mut [Condition]) -> Result<(), String> {
        conditions.iter_mut().try_for_each(|condition| self.resolve_one(condition, 0))
    }

    fn resolve_one(&mut self, condition: &mut Condition, depth: usize) -> Result<(), String> {
        self.room = self.room.checked_sub(1).ok_or("has too many conditions")?;
        if depth > Names::DEEPEST {
            return Err(format!("has conditions that use themselves, or are nested more than {} deep", Names::DEEPEST));
        }
        if let Some(name) = condition.name.take() {
            let Some((_, named)) = self.known.0.iter().find(|entry| *entry.0 == *name) else {
                let nearest = closest(&name, self.known.0.iter().map(|entry| &*entry.0));
                let hint = nearest
                    .map_or("define it under conditions".into(), |near| format!("the nearest valid one is {near}"));
                return Err(format!("unknown condition {}; {hint}", Quoted(&name)));
            };
            *condition = named.clone();
            return self.resolve_one(condition, depth + 1);
        }
        let mut inner = condition.tests.iter_mut().flat_map(Check::conditions_mut);
        inner.try_for_each(|inner| self.resolve_one(inner, depth + 1))
    }
}
