//! The requests that are measured. Each names its outcome, so a module can't look fast by giving up.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::meter::{Cost, Meter};
use super::objects::{as_applied, custom_resource, deployment, list, node, postgres, unknown_kind};
use crate::files::{in_project, read_yaml, yaml_files};
use crate::request::{create, update};
use crate::{HostCalls, Outcome, Response, payload};

/// policy-server's limit on a request.
const LARGEST_REQUEST: usize = 2 << 20;

pub struct Workload {
    pub name: String,
    pub payload: Vec<u8>,
    pub outcome: Outcome,
    pub host_calls: HostCalls,
}

impl Workload {
    pub fn new(name: &str, outcome: Outcome, request: &Value) -> Self {
        Self::with_settings(name, outcome, request, &json!({}))
    }

    pub fn with_settings(name: &str, outcome: Outcome, request: &Value, settings: &Value) -> Self {
        Self { name: name.into(), payload: payload(request, settings), outcome, host_calls: HostCalls::none() }
    }

    /// The cost on a fresh instance of the policy, which must reach the expected outcome.
    pub fn cost(&self, policy: &Meter) -> Result<Cost> {
        let mut instance = policy.instantiate(&self.host_calls)?;
        let answer = instance.validate(&self.payload)?;
        // Only the outcome is read, so any object will do for the patch.
        let response = Response::from_guest(Ok(answer), Some(&Value::Null));
        let (name, expected, outcome) = (&self.name, self.outcome, response.outcome());
        ensure!(
            outcome == expected && response.code != Some(500),
            "{name}: {outcome:?} instead of {expected:?}\n{response}"
        );
        Ok(instance.cost())
    }

    /// The cost on a fresh instance of a module that admits everything.
    pub fn baseline_cost(&self, baseline: &Meter) -> Result<Cost> {
        let mut instance = baseline.instantiate(&HostCalls::none())?;
        instance.validate(&self.payload)?;
        Ok(instance.cost())
    }
}

pub fn small_profiled() -> Workload {
    let request = create(&as_applied(postgres()));
    Workload::new("Profiled resource", Outcome::Admit, &request)
}

pub fn workload_kind() -> Workload {
    let request = create(&as_applied(deployment()));
    Workload::new("Deployment", Outcome::Admit, &request)
}

pub fn pod_templates(name: &str, count: usize) -> Workload {
    Workload::new(name, Outcome::Admit, &create(&unknown_kind(count)))
}

/// What a cluster sends all day, with no look-up.
pub fn everyday() -> Vec<Workload> {
    let stored = as_applied(postgres());
    let changed = |pointer: &str, value: Value| {
        let mut object = stored.clone();
        if let Some(field) = object.pointer_mut(pointer) {
            *field = value;
        }
        object
    };
    let mut relabelled = stored.clone();
    relabelled["metadata"]["labels"] = json!({"team": "payments"});
    let scaled = changed("/spec/instances", json!(5));
    let over_limit = changed("/spec/resources/requests/memory", json!("2Gi"));
    let unlimited = changed("/spec/resources/limits", json!({"memory": "1Gi"}));
    let defaults = json!({"cpu": {"defaultLimit": "2"}});
    vec![
        small_profiled(),
        Workload::new("The same, bare", Outcome::Admit, &create(&postgres())),
        workload_kind(),
        pod_templates("Unknown kind, 56 pod templates", 56),
        pod_templates("Unknown kind, 560 pod templates", 560),
        Workload::new("Metadata-only update", Outcome::Admit, &update(&stored, &relabelled)),
        Workload::new("Update of the spec", Outcome::Admit, &update(&stored, &scaled)),
        Workload::new("Denial", Outcome::Reject, &create(&over_limit)),
        Workload::with_settings("Mutation", Outcome::Warn, &create(&unlimited), &defaults),
    ]
}

/// The first sound object in the tests of a built-in profile.
fn example_of(profile: &str) -> Result<Value> {
    let tests: Vec<Value> = read_yaml(&in_project(&format!("tests/profiles/{profile}.yaml")))?;
    let first = tests.iter().find_map(|test| test.get("good"));
    first.cloned().with_context(|| format!("the tests of {profile} have no good object"))
}

/// An example of each built-in profile, under the profile's name.
pub fn profiles() -> Result<Vec<Workload>> {
    let mut workloads = Vec::new();
    for file in yaml_files(&in_project("profiles"))? {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        workloads.push(Workload::new(&name, Outcome::Admit, &create(&as_applied(example_of(&name)?))));
    }
    Ok(workloads)
}

/// A request that no Node has room for, so that every one of them must be examined.
pub fn node_look_up() -> Workload {
    let mut object = postgres();
    object["spec"]["resources"] = json!({"requests": {"cpu": "1", "memory": "64Gi"}});
    let (request, settings) = (create(&object), json!({"lookups": ["Node"]}));
    Workload {
        host_calls: HostCalls::cluster((0..5000).map(node).collect()),
        ..Workload::with_settings("Look-up over 5,000 Nodes", Outcome::Warn, &request, &settings)
    }
}

/// Requests of 2 MiB that pack in as many values, sites, findings or defaults as they can.
pub fn densest() -> Vec<Workload> {
    let filled = |item: Value| {
        let count = (LARGEST_REQUEST - 4096) / (item.to_string().len() + 1);
        list(count, |_| item.clone())
    };
    let in_custom_resource = |item| create(&custom_resource(json!({"items": filled(item)})));
    let in_pod = |field: &str, item| {
        let mut object = deployment();
        object["spec"]["template"]["spec"][field] = filled(item);
        create(&object)
    };
    let bad_limit = json!({"resources": {"limits": {"cpu": "x"}}});
    let no_limit = json!({"resources": {"requests": {"cpu": 1}}});
    let defaults = json!({"cpu": {"defaultLimit": "2"}, "memory": {"defaultLimit": "1Gi"}});
    vec![
        Workload::new("Zeros", Outcome::Admit, &in_custom_resource(json!(0))),
        Workload::new("Nested lists", Outcome::Admit, &in_custom_resource(json!([[[[]]]]))),
        Workload::new("Maps of one key", Outcome::Admit, &in_custom_resource(json!({"a": 0}))),
        Workload::new("Faulty limits", Outcome::Warn, &in_custom_resource(bad_limit)),
        Workload::new("Empty containers", Outcome::Reject, &in_pod("containers", json!({}))),
        Workload::with_settings(
            "Empty containers, with defaults",
            Outcome::Reject,
            &in_pod("containers", json!({})),
            &defaults,
        ),
        Workload::with_settings("Limits too many to default", Outcome::Warn, &in_custom_resource(no_limit), &defaults),
    ]
}
