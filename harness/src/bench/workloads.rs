//! The requests that are measured. Each names its outcome, so a module can't look fast by giving up.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::meter::{Cost, Meter};
use super::objects::{as_applied, custom_resource, deployment, list, node, postgres, unknown_kind};
use crate::request::{create, update};
use crate::{HostCalls, Outcome, Response, payload};

/// policy-server's limit on a request.
const LARGEST_REQUEST: usize = 2 << 20;

pub struct Workload {
    pub name: &'static str,
    pub payload: Vec<u8>,
    pub outcome: Outcome,
    pub host_calls: HostCalls,
}

impl Workload {
    fn new(name: &'static str, outcome: Outcome, request: &Value) -> Self {
        Self::with_settings(name, outcome, request, &json!({}))
    }

    fn with_settings(name: &'static str, outcome: Outcome, request: &Value, settings: &Value) -> Self {
        Self { name, payload: payload(request, settings), outcome, host_calls: HostCalls::none() }
    }

    /// The cost on a fresh instance of the policy, which must reach the expected outcome.
    pub fn cost(&self, policy: &Meter) -> Result<Cost> {
        let mut instance = policy.instantiate(&self.host_calls)?;
        let answer = instance.validate(&self.payload)?;
        // Only the outcome is read, so any object will do for the patch.
        let response = Response::from_guest(Ok(answer), Some(&Value::Null));
        let (name, expected, outcome) = (self.name, self.outcome, response.outcome());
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

fn pod_templates(name: &'static str, count: usize) -> Workload {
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

/// Pairs of a request and the same ten times larger, of the kinds that invite quadratic work.
pub fn scaling() -> Vec<[Workload; 2]> {
    let pair = |make: fn(usize) -> Workload, count: usize| [make(count / 10), make(count)];
    vec![
        pair(|count| pod_templates("560 pod templates", count), 560),
        pair(stored_tolerations, 20_000),
        pair(mounts, 10_000),
        pair(stored_containers, 5_000),
    ]
}

/// The stored list is reversed, so no item is matched by its index.
fn stored_tolerations(count: usize) -> Workload {
    let with_tolerations = |order: &dyn Fn(usize) -> usize| {
        let faulty = |index| json!({"key": format!("k{:05}", order(index)), "effect": "Never"});
        let mut object = deployment();
        object["spec"]["template"]["spec"]["tolerations"] = list(count, faulty);
        object
    };
    let stored = with_tolerations(&|index| count - 1 - index);
    let request = update(&stored, &with_tolerations(&|index| index));
    Workload::new("20,000 faulty tolerations, all stored", Outcome::Warn, &request)
}

fn mounts(count: usize) -> Workload {
    let name = |index| format!("v{index:05}");
    let mut object = deployment();
    let pod = &mut object["spec"]["template"]["spec"];
    pod["volumes"] = list(count, |index| json!({"name": name(index), "emptyDir": {}}));
    pod["containers"][0]["volumeMounts"] =
        list(count, |index| json!({"name": name(count - 1 - index), "mountPath": format!("/{}", name(index))}));
    Workload::new("10,000 mounts", Outcome::Admit, &create(&object))
}

fn stored_containers(count: usize) -> Workload {
    let with_image = |image: &str| {
        let resources = json!({"requests": {"cpu": "2"}, "limits": {"cpu": "1"}});
        let mut object = deployment();
        object["spec"]["template"]["spec"]["containers"] =
            list(count, |index| json!({"name": format!("c{index:05}"), "image": image, "resources": resources}));
        object
    };
    let request = update(&with_image("app:1"), &with_image("app:2"));
    Workload::new("5,000 faulty containers, all stored", Outcome::Warn, &request)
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
