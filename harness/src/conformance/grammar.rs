//! Expands the rules in `grammar/` into fragments. A rule is JSON with these additions:
//!
//! | Written | Gives |
//! |---|---|
//! | `$name` | The rule of that name |
//! | `#` and `<ab*3>` in a string | A number that is new in this fragment; `ababab` |
//! | `key?`, `key??` | The key in one fragment of two, or of six |
//! | `$any: [A, B]` | One of them; a map is merged with the keys beside it |
//! | `$list: A`, `$times: [N, A]` | A list of one to three, or of N |
//! | `$map: [KEY, VALUE]` | A map of one or two entries |
//! | `$join: [A, B]`, `$range: [LOW, HIGH]` | Joined strings; a whole number |
//! | `$odd: [A, B]` | Now and then one of these instead |
//! | `$also: [A, B]` | Now and then one of these merged over the map, where null removes a key |
//!
//! An oddity is a value at or past a boundary; whether it is valid is for the server to say. A
//! fragment takes at most one, since a second fault would hide that the first was missed.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use serde_json::{Map, Value};

const FILES: [&str; 8] = [
    include_str!("grammar/containers.yaml"),
    include_str!("grammar/names.yaml"),
    include_str!("grammar/pods.yaml"),
    include_str!("grammar/resources.yaml"),
    include_str!("grammar/scheduling.yaml"),
    include_str!("grammar/security.yaml"),
    include_str!("grammar/services.yaml"),
    include_str!("grammar/volumes.yaml"),
];

pub struct Grammar {
    rules: BTreeMap<String, Value>,
    tried: HashMap<Oddity, usize>,
}

/// An odd value in one field. The addresses of their nodes serve as identity only.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Oddity {
    field: *const Value,
    value: *const Value,
}

impl Grammar {
    pub fn load() -> Result<Self> {
        let mut rules = BTreeMap::new();
        for file in FILES {
            rules.append(&mut serde_saphyr::from_str(file)?);
        }
        let tried = HashMap::new();
        Ok(Self { rules, tried })
    }

    pub fn plain(&self, rule: &str, seed: u64) -> Result<Value> {
        Ok(self.expand(rule, seed, None)?.0)
    }

    /// The plain fragment, but for the oddity on its way that has been tried least.
    pub fn odd(&mut self, rule: &str, seed: u64) -> Result<Value> {
        let (_, passed) = self.expand(rule, seed, None)?;
        let mut passed: Vec<_> = passed.into_iter().enumerate().collect();
        Rng::with_seed(seed).shuffle(&mut passed);
        let rarest = (passed.into_iter()).min_by_key(|(_, oddity)| self.tried.get(oddity));
        if let Some((_, oddity)) = rarest {
            *self.tried.entry(oddity).or_default() += 1;
        }
        Ok(self.expand(rule, seed, rarest.map(|(index, _)| index))?.0)
    }

    fn expand(&self, rule: &str, seed: u64, take: Option<usize>) -> Result<(Value, Vec<Oddity>)> {
        let mut expansion =
            Expansion { rules: &self.rules, rng: Rng::with_seed(seed), counter: 0, passed: Vec::new(), take };
        let root = expansion.rule(rule)?;
        Ok((expansion.node(root, root)?, expansion.passed))
    }
}

struct Expansion<'a> {
    rules: &'a BTreeMap<String, Value>,
    rng: Rng,
    counter: usize,
    passed: Vec<Oddity>,
    /// The index, among those passed, of the oddity to take.
    take: Option<usize>,
}

impl<'a> Expansion<'a> {
    fn rule(&self, name: &str) -> Result<&'a Value> {
        (self.rules.get(name)).with_context(|| format!("the grammar has no rule {name}"))
    }

    fn node(&mut self, node: &'a Value, field: &'a Value) -> Result<Value> {
        match node {
            Value::String(text) => match text.strip_prefix('$') {
                Some(name) if name.chars().all(char::is_alphabetic) => self.node(self.rule(name)?, field),
                _ => Ok(self.text(text)?.into()),
            },
            Value::Array(items) => items.iter().map(|item| self.node(item, field)).collect(),
            Value::Object(map) => {
                if let Some(odd) = self.oddity(map.get("$odd"), field) {
                    return self.node(odd, field);
                }
                let mut value = self.usual(map, field)?;
                if let Some(patch) = self.oddity(map.get("$also"), field) {
                    json_patch::merge(&mut value, &self.node(patch, field)?);
                }
                Ok(value)
            }
            _ => Ok(node.clone()),
        }
    }

    fn oddity(&mut self, values: Option<&'a Value>, field: &Value) -> Option<&'a Value> {
        let values = values?.as_array()?;
        let first = self.passed.len();
        (self.passed).extend(values.iter().map(|value| Oddity { field, value }));
        values.get(self.take?.checked_sub(first)?)
    }

    fn usual(&mut self, map: &'a Map<String, Value>, field: &'a Value) -> Result<Value> {
        let is_form = |key: &str| key.starts_with('$') && !matches!(key, "$odd" | "$also");
        let mut value = match map.iter().find(|(key, _)| is_form(key)) {
            Some((form, operand)) => self.form(form, operand, field)?,
            None => Map::new().into(),
        };
        for (key, node) in map.iter().filter(|(key, _)| !key.starts_with('$')) {
            let name = key.trim_end_matches('?');
            let one_in = match key.len() - name.len() {
                0 => 1,
                1 => 2,
                _ => 6,
            };
            if self.rng.u8(..one_in) == 0 {
                let entries = value.as_object_mut().context("keys beside a non-map")?;
                entries.insert(self.text(name)?, self.node(node, node)?);
            }
        }
        Ok(value)
    }

    fn form(&mut self, form: &str, operand: &'a Value, field: &'a Value) -> Result<Value> {
        let whole = |number: &Value| number.as_u64().context("a whole number is wanted");
        match (form, operand.as_array().map_or(&[][..], Vec::as_slice)) {
            ("$any", choices) => {
                let choice = self.rng.choice(choices).context("$any without choices")?;
                self.node(choice, field)
            }
            ("$list", _) => {
                let length = [1, 1, 1, 2, 2, 3][self.rng.usize(..6)];
                (0..length).map(|_| self.node(operand, field)).collect()
            }
            ("$times", [length, item]) => (0..whole(length)?).map(|_| self.node(item, field)).collect(),
            ("$map", [key, value]) => {
                (0..self.rng.u8(1..=2)).map(|_| Ok((self.string(key, field)?, self.node(value, field)?))).collect()
            }
            ("$join", parts) => {
                let parts = parts.iter().map(|part| self.string(part, field));
                Ok(parts.collect::<Result<String>>()?.into())
            }
            ("$range", [low, high]) => Ok(self.rng.u64(whole(low)?..=whole(high)?).into()),
            _ => bail!("the grammar has a bad {form}: {operand}"),
        }
    }

    fn string(&mut self, node: &'a Value, field: &'a Value) -> Result<String> {
        Ok(serde_json::from_value(self.node(node, field)?)?)
    }

    fn text(&mut self, pattern: &str) -> Result<String> {
        if let Some((before, rest)) = pattern.split_once('<') {
            let (unit, rest) = rest.split_once('*').context("a repetition without *")?;
            let (count, after) = rest.split_once('>').context("a repetition without >")?;
            return Ok([before, &unit.repeat(count.parse()?), &self.text(after)?].concat());
        }
        self.counter += usize::from(pattern.contains('#'));
        Ok(pattern.replace('#', &self.counter.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_oddity_is_taken_before_any_is_repeated() {
        let rule = json!({"a": {"$any": ["x#"], "$odd": ["<y*2>", 0]}, "$also": [{"a": null}]});
        let mut grammar = Grammar { rules: BTreeMap::from([("rule".to_owned(), rule)]), tried: HashMap::new() };
        assert_eq!(grammar.plain("rule", 1).unwrap(), json!({"a": "x1"}));
        let mut odd = [1, 2, 3].map(|seed| grammar.odd("rule", seed).unwrap().to_string());
        odd.sort();
        assert_eq!(odd, [r#"{"a":"yy"}"#, r#"{"a":0}"#, "{}"]);
    }
}
