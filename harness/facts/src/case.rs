//! One request, and the engine with one profile in its settings.

use std::cell::RefCell;

use cr_preflight_policy::{Answer, Cluster, LookupKind, Query, Settings, Verdict, evaluate};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone, Serialize)]
pub struct Case {
    pub object: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stored: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cluster: Vec<Value>,
}

impl Case {
    fn objects_of(&self, kind: LookupKind) -> impl Iterator<Item = &Value> {
        self.cluster.iter().filter(move |object| object["kind"] == kind.kind())
    }
}

impl Cluster for Case {
    fn ask(&self, query: &Query) -> Answer<'_> {
        let answer = |json: &Value| Answer::Complete(json.to_string().into_bytes().into());
        let mut objects = self.objects_of(query.kind);
        match query.name {
            Some(name) => objects.find(|object| object["metadata"]["name"] == name).map_or(Answer::Absent, answer),
            None => answer(&json!({"items": objects.collect::<Vec<_>>()})),
        }
    }
}

pub struct Engine {
    settings: Settings,
    /// The same settings for each set of look-ups that a case has needed.
    with_lookups: RefCell<Vec<(Vec<LookupKind>, Settings)>>,
}

impl Engine {
    pub fn new(profile: &Value) -> anyhow::Result<Self> {
        let settings = Settings::from_json(&json!({"profiles": [profile]}))?;
        Ok(Engine { settings, with_lookups: RefCell::default() })
    }

    /// The kinds in the case's cluster may be looked up.
    pub fn judge(&self, case: &Case) -> Verdict {
        let kinds: Vec<_> =
            LookupKind::ALL.iter().copied().filter(|kind| case.objects_of(*kind).next().is_some()).collect();
        let mut known = self.with_lookups.borrow_mut();
        let position = known.iter().position(|entry| entry.0 == kinds).unwrap_or_else(|| {
            known.push((kinds.clone(), self.settings.clone().with_lookups(kinds)));
            known.len() - 1
        });
        evaluate(&case.object, case.stored.as_ref(), &known[position].1, case)
    }
}
