//! The seeded fragments, and the objects that carry them to the API server.

use anyhow::{Context, Result};
use fastrand::Rng;
use serde::Deserialize;
use serde_json::{Value, json};

use super::grammar::Grammar;
use super::slips::{retyped, slip};

/// The content of `subjects.yaml`, which explains the fields.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Catalogue {
    pod: Value,
    pub crdb_cluster: Value,
    pub subjects: Vec<Subject>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    #[serde(rename = "type")]
    pub site_type: String,
    rule: Option<String>,
    share: usize,
    pub crdb: Option<String>,
    pub homes: Vec<Home>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Home {
    #[serde(default)]
    pub carrier: Carrier,
    pub at: String,
    with: Option<Value>,
    pub keys: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub enum Carrier {
    #[default]
    Pod,
    PersistentVolumeClaim,
    Service,
    PodDisruptionBudget,
}

pub struct Fragment<'a> {
    pub subject: &'a Subject,
    pub value: Value,
    pub seed: u64,
}

impl Subject {
    pub fn is_a_pod(&self) -> bool {
        matches!(self.site_type.as_str(), "podSpec" | "podTemplate")
    }
}

impl Catalogue {
    pub fn load() -> Result<Self> {
        Ok(serde_saphyr::from_str(include_str!("subjects.yaml"))?)
    }

    /// `count` fragments from each seed. A later seed starts with the odd values that have been tried least.
    pub fn generate(&self, seeds: &[u64], count: usize) -> Result<Vec<Fragment<'_>>> {
        let (mut grammar, mut fragments) = (Grammar::load()?, Vec::new());
        for seed in seeds {
            fragments.extend(self.generate_from(&mut grammar, *seed, count)?);
        }
        Ok(fragments)
    }

    fn generate_from(&self, grammar: &mut Grammar, seed: u64, count: usize) -> Result<Vec<Fragment<'_>>> {
        let mut rng = Rng::with_seed(seed);
        let shares = (self.subjects.iter()).flat_map(|subject| vec![subject; subject.share]);
        let fragments = shares.cycle().take(count).map(|subject| {
            let rule = subject.rule.as_ref().unwrap_or(&subject.site_type);
            let seed = rng.u64(..);
            let value = match rng.u8(..100) {
                0..56 => grammar.odd(rule, seed)?,
                56..76 => {
                    let mut value = grammar.plain(rule, seed)?;
                    slip(&mut value, &mut rng);
                    value
                }
                // A whole template of another type can't be sent as a Pod.
                76 if subject.homes.iter().all(|home| !home.at.is_empty()) => {
                    retyped(&grammar.plain(rule, seed)?, &mut rng)
                }
                _ => grammar.plain(rule, seed)?,
            };
            Ok(Fragment { subject, value, seed })
        });
        fragments.collect()
    }

    /// The volumes that a lone container or mount may name.
    pub fn volume_names(&self) -> Value {
        self.pod["spec"]["volumes"].as_array().into_iter().flatten().map(|volume| volume["name"].clone()).collect()
    }

    /// The `metadata` and `spec` of the home, with the value in its place.
    pub fn template(&self, home: &Home, value: &Value) -> Result<Value> {
        let mut template = match home.carrier {
            Carrier::Pod => self.pod.clone(),
            _ => json!({}),
        };
        if let Some(with) = &home.with {
            json_patch::merge(&mut template, with);
        }
        put(&mut template, &home.at, value)?;
        Ok(template)
    }
}

impl Carrier {
    pub fn collection(self) -> &'static str {
        match self {
            Self::Pod => "/api/v1/namespaces/default/pods",
            Self::PersistentVolumeClaim => "/api/v1/namespaces/default/persistentvolumeclaims",
            Self::Service => "/api/v1/namespaces/default/services",
            Self::PodDisruptionBudget => "/apis/policy/v1/namespaces/default/poddisruptionbudgets",
        }
    }

    pub fn object(self, template: &Value) -> Value {
        let api_version = match self {
            Self::PodDisruptionBudget => "policy/v1",
            _ => "v1",
        };
        let mut object = template.clone();
        object["apiVersion"] = api_version.into();
        object["kind"] = format!("{self:?}").into();
        if let metadata @ (Value::Null | Value::Object(_)) = &mut object["metadata"] {
            metadata["name"] = "fragment".into();
        }
        // What the ServiceAccount admission plugin, which is off here, does in any cluster.
        if let (Self::Pod, Some(Value::Object(spec))) = (self, object.get_mut("spec")) {
            let is_unset = |key| spec.get(key).is_none_or(|name| name.is_null() || name == "");
            if is_unset("serviceAccountName") && is_unset("serviceAccount") {
                spec.insert("serviceAccountName".into(), "default".into());
            }
        }
        object
    }
}

/// Sets the place that a JSON pointer names, making maps on the way.
pub fn put(object: &mut Value, pointer: &str, value: &Value) -> Result<()> {
    let mut place = object;
    for step in pointer.split('/').skip(1) {
        place = match step.parse::<usize>() {
            Ok(index) => (place.get_mut(index)).with_context(|| format!("no {pointer}"))?,
            Err(_) => &mut place[step],
        };
    }
    place.clone_from(value);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_fragments() {
        let catalogue = Catalogue::load().unwrap();
        let values = |seed| -> Vec<Value> {
            let fragments = catalogue.generate(&[seed], 1000).unwrap();
            fragments.into_iter().map(|it| it.value).collect()
        };
        assert_eq!(values(1), values(1));
        assert_ne!(values(1), values(2));
    }
}
