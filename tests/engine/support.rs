//! A request written in YAML, and its findings in a form that is short to compare.

use cr_preflight_policy::{Answer, Cluster, LookupKind, Query, Settings, Verdict, evaluate};
use serde_json::{Value, json};

pub const SILENT: [&str; 0] = [];

pub fn yaml(text: &str) -> Value {
    serde_saphyr::from_str(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub fn object(api_version: &str, kind: &str, spec: &str) -> Value {
    let metadata = json!({"name": "demo", "namespace": "shop"});
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": yaml(spec)})
}

/// A kind with no built-in profile.
pub fn widget(spec: &str) -> Value {
    object("example.com/v1", "Widget", spec)
}

/// A Pod whose one container has these further keys.
pub fn pod(container: &str) -> Value {
    object("v1", "Pod", &format!("containers: [{{name: app, image: 'app:1', {container}}}]"))
}

pub fn with(mut object: Value, keys: &[&str], value: &str) -> Value {
    *keys.iter().fold(&mut object, |place, key| &mut place[key]) = yaml(value);
    object
}

#[derive(Clone)]
pub struct Request {
    pub object: Value,
    pub stored: Option<Value>,
    pub settings: Value,
    /// A list of objects; with anything else each look-up fails.
    pub cluster: Value,
}

pub fn create(object: Value) -> Request {
    Request { object, stored: None, settings: json!({}), cluster: json!([]) }
}

pub fn update(stored: Value, object: Value) -> Request {
    Request { stored: Some(stored), ..create(object) }
}

impl Request {
    pub fn settings(self, settings: &str) -> Self {
        Request { settings: yaml(settings), ..self }
    }

    /// Also turns on the look-ups of these objects' kinds.
    pub fn cluster(self, objects: &str) -> Self {
        Request { cluster: yaml(objects), ..self }
    }

    fn objects_of(&self, kind: LookupKind) -> impl Iterator<Item = &Value> {
        self.cluster.as_array().into_iter().flatten().filter(move |object| object["kind"] == kind.kind())
    }

    pub fn verdict(&self) -> Verdict {
        let kinds = LookupKind::ALL.iter().copied().filter(|kind| self.objects_of(*kind).next().is_some());
        let settings = Settings::from_json(&self.settings).unwrap().with_lookups(kinds);
        evaluate(&self.object, self.stored.as_ref(), &settings, self)
    }

    /// Each as `deny PATH RULE` or `warn PATH RULE`.
    pub fn findings(&self) -> Vec<String> {
        let verdict = self.verdict();
        let denials = verdict.denials.iter().map(|finding| ("deny", finding));
        let all = denials.chain(verdict.warnings.iter().map(|finding| ("warn", finding)));
        all.map(|(severity, finding)| format!("{severity} {} {}", finding.path, finding.rule)).collect()
    }

    pub fn text(&self) -> String {
        let verdict = self.verdict();
        verdict.denials.iter().chain(&verdict.warnings).map(|finding| format!("{finding}\n")).collect()
    }

    /// Each as `PATH=VALUE`.
    pub fn additions(&self) -> Vec<String> {
        self.verdict().additions.iter().map(|added| format!("{}={}", added.path, added.value)).collect()
    }
}

impl Cluster for Request {
    fn ask(&self, query: &Query) -> Answer<'_> {
        let answer = |json: &Value| Answer::Complete(json.to_string().into_bytes().into());
        let mut objects = self.objects_of(query.kind);
        match query.name {
            _ if !self.cluster.is_array() => Answer::Failed("connection refused".into()),
            Some(name) => objects.find(|object| object["metadata"]["name"] == name).map_or(Answer::Absent, answer),
            None => answer(&json!({"items": objects.collect::<Vec<_>>()})),
        }
    }
}
