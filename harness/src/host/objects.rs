//! A cluster that is a list of objects, seen as policy-server's caches show it.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};

use super::{Call, Operation, Resource};

pub(super) struct Objects(pub(super) Vec<Value>);

const CLUSTER_SCOPED: [&str; 5] = ["Node", "Namespace", "StorageClass", "PriorityClass", "RuntimeClass"];

impl Objects {
    pub(super) fn answer(&self, call: &Call) -> Result<Vec<u8>> {
        let Resource { api_version, kind } = &call.resource;
        let namespaced = !CLUSTER_SCOPED.contains(&kind.as_str());
        let (Operation::Get { namespace, .. } | Operation::List { namespace, .. }) = &call.operation;
        let scope = namespace.as_deref().filter(|_| namespaced);
        let mut found = self.0.iter().filter(|object| {
            object["apiVersion"] == *api_version
                && object["kind"] == *kind
                && scope.is_none_or(|scope| object["metadata"]["namespace"] == scope)
        });
        let answer = match &call.operation {
            Operation::Get { name, .. } => {
                ensure!(
                    !namespaced || namespace.is_some(),
                    "Resource {api_version}/{kind} is namespaced, but no namespace was provided"
                );
                let object = found.find(|object| object["metadata"]["name"] == *name);
                let object = object.with_context(|| {
                    format!("Cannot find {api_version}/{kind} named '{name}' inside of namespace '{namespace:?}'")
                })?;
                masked(object, call)
            }
            Operation::List { label_selector: None, field_selector: None, .. } => {
                ensure!(
                    namespaced || namespace.is_none(),
                    "resource {api_version}/{kind} is cluster wide. Cannot search for it inside of a namespace"
                );
                let items = found.map(|object| as_cached(masked(object, call)));
                let kind = format!("{kind}List");
                let mut list = json!({"apiVersion": api_version, "kind": kind, "metadata": {}});
                list["items"] = items.collect();
                list
            }
            Operation::List { .. } => bail!("the harness evaluates no selectors"),
        };
        Ok(answer.to_string().into_bytes())
    }
}

/// The host's watches drop the two bulkiest parts of the metadata.
fn as_cached(mut object: Value) -> Value {
    if let Some(metadata) = object.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.insert("managedFields".into(), json!([]));
        let annotations = metadata.entry("annotations").or_insert_with(|| json!({}));
        if let Some(annotations) = annotations.as_object_mut() {
            annotations.remove("kubectl.kubernetes.io/last-applied-configuration");
        }
    }
    object
}

/// The object cut down to the call's field masks, which never touch its type or metadata.
fn masked(object: &Value, call: &Call) -> Value {
    match &call.field_masks {
        Some(masks) if !masks.is_empty() => {
            let masks = masks.iter().map(String::as_str);
            let masks = masks.filter(|mask| !mask.starts_with("metadata."));
            let masks: Vec<_> = masks.chain(["apiVersion", "kind", "metadata"]).collect();
            keep(object, &masks)
        }
        _ => object.clone(),
    }
}

/// Masks pass through lists. Of `a` and `a.b` the longer wins, as in the host.
fn keep(value: &Value, masks: &[&str]) -> Value {
    match value {
        Value::Array(items) if !masks.is_empty() => items.iter().map(|item| keep(item, masks)).collect(),
        Value::Object(fields) if !masks.is_empty() => {
            let mut kept = Map::new();
            for (key, field) in fields {
                let below: Vec<_> = masks
                    .iter()
                    .filter_map(|mask| mask.split_once('.').filter(|(first, _)| first == key))
                    .map(|(_, rest)| rest)
                    .collect();
                if !below.is_empty() || masks.contains(&key.as_str()) {
                    kept.insert(key.clone(), keep(field, &below));
                }
            }
            kept.into()
        }
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(operation: &str, call: &Value) -> Result<Value> {
        let deployment = |namespace: &str| {
            json!({
                "apiVersion": "apps/v1", "kind": "Deployment", "status": {"replicas": 1},
                "metadata": {"name": "web", "namespace": namespace, "managedFields": [{}]},
                "spec": {"replicas": 1, "containers": [{"name": "main", "image": "web:1"}]},
            })
        };
        let mut call = call.clone();
        (call["api_version"], call["kind"]) = ("apps/v1".into(), "Deployment".into());
        let call = Call::from_guest(operation, call.to_string().as_bytes())?;
        let answer = Objects(vec![deployment("a"), deployment("b")]).answer(&call)?;
        Ok(serde_json::from_slice(&answer)?)
    }

    #[test]
    fn masks_pass_through_lists_and_spare_the_metadata() {
        let masks = ["spec.containers.image", "metadata.name"];
        let call = json!({"namespace": "b", "field_masks": masks});
        let expected = json!([{
            "apiVersion": "apps/v1", "kind": "Deployment",
            "metadata": {"name": "web", "namespace": "b", "managedFields": [], "annotations": {}},
            "spec": {"containers": [{"image": "web:1"}]},
        }]);
        let list = ask("list_resources_by_namespace", &call).unwrap();
        assert_eq!(list["items"], expected);
    }

    #[test]
    fn a_missing_object_is_told_in_the_hosts_words() {
        let call = json!({"name": "web", "namespace": "c", "disable_cache": false});
        assert_eq!(
            ask("get_resource", &call).unwrap_err().to_string(),
            r#"Cannot find apps/v1/Deployment named 'web' inside of namespace 'Some("c")'"#
        );
    }
}
