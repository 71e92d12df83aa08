//! What the cluster holds before the policies come: published objects, and copies of them with a fault.

use anyhow::Result;
use serde_json::{Value, json};

use super::{items, text};
use crate::apiserver::ApiServer;
use crate::corpus::{Crds, Example};
use crate::e2e_cluster::kubectl::Kubectl;

const NAMESPACE: &str = "published";

/// Returns the objects as they are stored. Each is in its CRD's stored version, since no conversion webhook runs.
pub fn store(
    server: &ApiServer,
    kubectl: &Kubectl,
    crds: &Crds,
    examples: &[Example],
    per_kind: usize,
) -> Result<Vec<Value>> {
    kubectl.run(&format!("create namespace {NAMESPACE}"))?.or_fail()?;
    let mut stored = Vec::new();
    for spec in crds.0.iter().map(|crd| &crd["spec"]) {
        let Some(version) = items(&spec["versions"]).find(|it| it["storage"] == true) else { continue };
        let api_version = format!("{}/{}", text(&spec["group"]), text(&version["name"]));
        let scope = if spec["scope"] == "Namespaced" { format!("namespaces/{NAMESPACE}/") } else { String::new() };
        let collection = format!("/apis/{api_version}/{scope}{}", text(&spec["names"]["plural"]));

        let objects = examples.iter().map(|it| &it.object);
        let sound = objects.filter(|it| it["apiVersion"] == api_version && it["kind"] == spec["names"]["kind"]);
        let faulty = sound.clone().cloned().filter_map(|mut it| raise_a_request(&mut it["spec"]).then_some(it));
        // Some examples are templates, which the server refuses.
        let create = |(number, mut object): (usize, Value), prefix: &str| {
            object["metadata"] = json!({"name": format!("{prefix}-{number}"), "labels": object["metadata"]["labels"]});
            server.client.post(&collection, &object).ok()?.into_object().ok()
        };
        stored.extend(sound.cloned().enumerate().filter_map(|it| create(it, "sound")).take(per_kind));
        stored.extend(faulty.enumerate().filter_map(|it| create(it, "faulty")).take(per_kind));
    }
    println!("\n{} objects of {} CRDs are stored", stored.len(), crds.0.len());
    Ok(stored)
}

/// Puts the first block's request of memory over its limit, if there is a block.
fn raise_a_request(value: &mut Value) -> bool {
    if ["/requests/memory", "/limits/memory"].iter().any(|amount| value.pointer(amount).is_some()) {
        json_patch::merge(value, &json!({"requests": {"memory": "8Gi"}, "limits": {"memory": "4Gi"}}));
        return true;
    }
    match value {
        Value::Object(map) => map.values_mut().any(raise_a_request),
        Value::Array(list) => list.iter_mut().any(raise_a_request),
        _ => false,
    }
}
