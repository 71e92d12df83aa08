//! One request, and the engine with one profile in its settings.

use cr_preflight_policy::tooling::Inventory;
use cr_preflight_policy::tooling::format::CORE_KINDS;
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

/// Gives Kubernetes' own kinds the apiVersion that an example leaves out.
fn typed(object: &Value) -> Value {
    let mut object = object.clone();
    if object["apiVersion"].is_null() {
        let group = CORE_KINDS.iter().find(|core| object["kind"] == core.kind).map_or("", |core| core.group);
        let known = LookupKind::ALL.iter().find(|kind| object["kind"] == kind.kind());
        object["apiVersion"] =
            known.map_or(format!("{group}/v1"), |kind| kind.api_version().into()).trim_start_matches('/').into();
    }
    object
}

struct Surroundings<'a> {
    case: &'a Case,
    inventory: Inventory<'a>,
}

impl Cluster for Surroundings<'_> {
    fn inventory(&self) -> Option<&Inventory<'_>> {
        Some(&self.inventory)
    }

    fn ask(&self, query: &Query) -> Answer<'_> {
        let answer = |json: &Value| Answer::Complete(json.to_string().into_bytes().into());
        let mut objects = self.case.objects_of(query.kind);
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
        self.judge_beside(case, &[])
    }

    pub fn judge_beside(&self, case: &Case, files: &[Value]) -> Verdict {
        let kinds: Vec<_> =
            LookupKind::ALL.iter().copied().filter(|kind| case.objects_of(*kind).next().is_some()).collect();
        let mut known = self.with_lookups.borrow_mut();
        let position = known.iter().position(|entry| entry.0 == kinds).unwrap_or_else(|| {
            known.push((kinds.clone(), self.settings.clone().with_lookups(kinds)));
            known.len() - 1
        });
        let settings = &known[position].1;
        let [dump, files]: [Vec<Value>; 2] =
            [&case.cluster[..], files].map(|objects| objects.iter().map(typed).collect());
        let files: Vec<&Value> = files.iter().chain([&case.object]).collect();
        let inventory = Inventory::new(&dump.iter().collect::<Vec<_>>(), &files, &[settings]);
        evaluate(&case.object, case.stored.as_ref(), settings, &Surroundings { case, inventory })
    }
}
