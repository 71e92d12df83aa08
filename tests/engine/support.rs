//! A request written in YAML, and its findings in a form that is short to compare.

use cr_preflight_policy::tooling::Inventory;
use cr_preflight_policy::tooling::format::CORE_KINDS;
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
    /// Objects that are checked beside it.
    pub files: Value,
}

pub fn create(object: Value) -> Request {
    Request { object, stored: None, settings: json!({}), cluster: json!([]), files: json!([]) }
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
        let (dump, files) = (typed(&self.cluster), typed(&self.files));
        let files: Vec<&Value> = files.iter().chain([&self.object]).collect();
        let inventory = Inventory::new(&dump.iter().collect::<Vec<_>>(), &files, &[&settings]);
        evaluate(&self.object, self.stored.as_ref(), &settings, &Surroundings { request: self, inventory })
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

/// Gives Kubernetes' own kinds the apiVersion that a test leaves out.
fn typed(objects: &Value) -> Vec<Value> {
    let mut objects = objects.as_array().cloned().unwrap_or_default();
    for object in objects.iter_mut().filter(|object| object["apiVersion"].is_null()) {
        let fixed = LookupKind::ALL.iter().find(|kind| object["kind"] == kind.kind());
        let group = CORE_KINDS.iter().find(|core| object["kind"] == core.kind).map_or("", |core| core.group);
        let version = fixed.map_or(format!("{group}/v1"), |kind| kind.api_version().into());
        object["apiVersion"] = version.trim_start_matches('/').into();
    }
    objects
}

struct Surroundings<'a> {
    request: &'a Request,
    inventory: Inventory<'a>,
}

impl Cluster for Surroundings<'_> {
    fn ask(&self, query: &Query) -> Answer<'_> {
        self.request.ask(query)
    }

    fn inventory(&self) -> Option<&Inventory<'_>> {
        Some(&self.inventory)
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
