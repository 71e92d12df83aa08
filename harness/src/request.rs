//! Admission requests, as the API server sends them and the host passes them on.

use serde_json::{Value, json};

pub fn create(object: &Value) -> Value {
    build("CREATE", object, [("object", object)])
}

pub fn update(stored: &Value, object: &Value) -> Value {
    build("UPDATE", object, [("oldObject", stored), ("object", object)])
}

pub fn delete(stored: &Value) -> Value {
    build("DELETE", stored, [("oldObject", stored)])
}

/// What `kubectl apply` sends: an update if the object is stored, else a creation.
pub fn apply(stored: Option<&Value>, object: &Value) -> Value {
    stored.map_or_else(|| create(object), |stored| update(stored, object))
}

/// The API group and version of an object; the core group is empty.
pub fn group_and_version(object: &Value) -> (&str, &str) {
    let api_version = object["apiVersion"].as_str().unwrap_or_default();
    api_version.split_once('/').unwrap_or(("", api_version))
}

fn build<const N: usize>(operation: &str, subject: &Value, objects: [(&str, &Value); N]) -> Value {
    let (group, version) = group_and_version(subject);
    let kind = subject["kind"].as_str().unwrap_or_default();
    // Only the CRD knows the plural. The audit scanner sends the kind in its place, so no policy
    // can rely on it.
    let resource = json!({"group": group, "version": version, "resource": kind.to_lowercase() + "s"});
    let kind = json!({"group": group, "version": version, "kind": kind});
    let mut request = json!({
        "uid": "7c1f0d52-93b4-4e0a-8a57-2f6d1b9e4c30",
        "kind": kind,
        "resource": resource,
        "requestKind": kind,
        "requestResource": resource,
        "operation": operation,
        "userInfo": {"username": "developer", "groups": ["system:authenticated"]},
        "dryRun": false,
    });
    for field in ["name", "namespace"] {
        if let Some(text) = subject["metadata"][field].as_str() {
            request[field] = text.into();
        }
    }
    for (field, object) in objects {
        request[field] = object.clone();
    }
    request
}
