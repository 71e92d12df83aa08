//! The other objects that a fact needs: its operator's Deployment, a Node or the Namespace.

use cr_preflight_profile::{CheckView, TypedRule};
use cr_preflight_tree::version::{Release, Releases};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::fact::Fact;

/// The version, or the Node's name, that a cluster has if it lets the fact pass.
pub const KNOWN_TO_THE_CLUSTER: &str = "3.2.1";

fn just_before(Release(major, minor, patch): Release) -> Release {
    match (minor, patch) {
        (0, 0) => Release(major.saturating_sub(1), 99, 0),
        (_, 0) => Release(major, minor - 1, 99),
        _ => Release(major, minor, patch - 1),
    }
}

/// The releases on both sides of each bound.
pub fn around(range: Releases) -> Vec<Release> {
    let bounds = [range.from, range.before].into_iter();
    let stated = bounds.filter(|bound| ![Releases::ALL.from, Releases::ALL.before].contains(bound));
    stated.flat_map(|bound| [bound, just_before(bound)]).collect()
}

pub fn cluster(fact: Fact, object: &Value, passes: bool, rng: &mut Rng) -> Vec<Value> {
    let namespace = object["metadata"]["namespace"].as_str().unwrap_or("default");
    let either = |good, bad| if passes { good } else { bad };
    let node = |name, architecture| {
        let room = json!({"cpu": "64", "memory": "256Gi", "hugepages-2Mi": "1Gi"});
        let metadata = json!({"name": name, "labels": {"kubernetes.io/arch": architecture}});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": {"allocatable": room, "capacity": room}})
    };
    let other = match fact.constraint.check() {
        CheckView::Architecture(wanted) => Some(node("node", either(wanted, "other"))),
        CheckView::NodeName => Some(node(either(KNOWN_TO_THE_CLUSTER, "other"), "amd64")),
        CheckView::Logic(TypedRule::PostgresHugePages) => Some(node("node", "amd64")),
        CheckView::PodSecurity(_) => {
            let labels = json!({"pod-security.kubernetes.io/enforce": either("privileged", "restricted")});
            Some(json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace, "labels": labels}}))
        }
        _ => None,
    };
    other.into_iter().chain(deployment(fact, namespace, passes, rng)).collect()
}

fn deployment(fact: Fact, namespace: &str, passes: bool, rng: &mut Rng) -> Option<Value> {
    let operator = fact.profile.operator()?;
    let mut range = fact.constraint.releases().unwrap_or_default();
    let (mut args, mut env) = (Vec::new(), Vec::new());
    let shipped = if passes { KNOWN_TO_THE_CLUSTER } else { "0.0.1" };
    match fact.constraint.check() {
        CheckView::Since(release) if passes => range.from = range.from.max(release),
        CheckView::Since(release) => range.before = range.before.min(release),
        CheckView::Flag(name) => args.push(format!("--{name}={passes}")),
        CheckView::Gate(name) => {
            let gates = operator.gates()?;
            let known = gates.named(name)?.releases();
            range = Releases { from: range.from.max(known.from), before: range.before.min(known.before) };
            args.extend(gates.flag().map(|flag| format!("--{flag}={name}={passes}")));
            env.extend(gates.variable().map(|variable| json!({"name": variable, "value": format!("{name}={passes}")})));
        }
        CheckView::ShippedAsVariable(prefix) => {
            env.push(json!({"name": format!("{prefix}{}", shipped.replace('.', "_")), "value": "image"}));
        }
        CheckView::ShippedInVariable(name) => env.push(json!({"name": name, "value": format!("{shipped}=image")})),
        _ if fact.constraint.releases().is_none() => return None,
        _ => {}
    }
    let releases = around(range).into_iter().chain([operator.newest()]).filter(|release| range.contains(*release));
    let release = rng.choice(releases.collect::<Vec<_>>())?;
    let image = format!("registry.example.com/{}:{release}", operator.images().iter().next()?);
    let name = operator.containers().iter().next().unwrap_or("manager");
    let pod = json!({"containers": [{"name": name, "image": image, "args": args, "env": env}]});
    let metadata = json!({"name": "operator", "namespace": namespace});
    Some(
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": {"template": {"spec": pod}}}),
    )
}
