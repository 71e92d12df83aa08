//! Says that pods run and claims are bound, for operators that wait for that before they go on.

use anyhow::Result;
use cr_preflight_apiserver::Client;
use serde_json::{Value, json};

/// Takes one entry of the audit log.
pub fn pretend(client: &Client, entry: &Value) -> Result<()> {
    let object = &entry["responseObject"];
    let status = match entry["objectRef"]["resource"].as_str() {
        _ if entry["verb"] == "delete" || object["status"]["phase"] != "Pending" => return Ok(()),
        Some("pods") if object["metadata"]["ownerReferences"][0]["kind"] == "Job" => json!({"phase": "Succeeded"}),
        Some("pods") => running(&object["spec"]),
        Some("persistentvolumeclaims") => {
            json!({"phase": "Bound", "capacity": object["spec"]["resources"]["requests"]})
        }
        _ => return Ok(()),
    };
    let [namespace, resource, name] =
        [&object["metadata"]["namespace"], &entry["objectRef"]["resource"], &object["metadata"]["name"]]
            .map(|part| part.as_str().unwrap_or_default());
    // It may be gone already, so any answer will do.
    client
        .merge_patch(&format!("/api/v1/namespaces/{namespace}/{resource}/{name}/status"), &json!({"status": status}))?;
    Ok(())
}

fn running(pod: &Value) -> Value {
    let conditions = ["PodScheduled", "Initialized", "ContainersReady", "Ready"]
        .map(|name| json!({"type": name, "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}));
    let status = |container: &Value| {
        json!({"name": container["name"], "image": container["image"], "imageID": "", "ready": true, "started": true,
            "restartCount": 0, "state": {"running": {}}})
    };
    let containers: Vec<_> = pod["containers"].as_array().into_iter().flatten().map(status).collect();
    json!({"phase": "Running", "podIP": "127.0.0.1", "conditions": conditions, "containerStatuses": containers})
}
