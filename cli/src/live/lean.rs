//! Drops from listed objects what no rule reads: a cluster is large, and some of it is secret.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::kinds::ApiKind;

/// An object less the records of who wrote it, which are dropped as each item of a page is read.
#[derive(Deserialize)]
#[serde(from = "Value")]
pub struct Unsigned(pub Value);

impl From<Value> for Unsigned {
    fn from(mut object: Value) -> Self {
        keep(&mut object, "/metadata", |key| key != "managedFields");
        keep(&mut object, "/metadata/annotations", |key| key != crate::check::LAST_APPLIED);
        Self(object)
    }
}

fn map_at<'v>(value: &'v mut Value, pointer: &str) -> Option<&'v mut Map<String, Value>> {
    value.pointer_mut(pointer)?.as_object_mut()
}

fn keep(value: &mut Value, pointer: &str, is_kept: impl Fn(&str) -> bool) {
    map_at(value, pointer).into_iter().for_each(|map| map.retain(|key, _| is_kept(key)));
}

fn each_item<'v>(value: &'v mut Value, pointer: &str) -> impl Iterator<Item = &'v mut Value> + use<'v> {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).into_iter().flatten()
}

pub fn trim(kind: &ApiKind, object: &mut Value) {
    match (kind.group(), kind.kind.as_str()) {
        ("", "Secret" | "ConfigMap") => {
            for pointer in ["/data", "/binaryData", "/metadata/annotations"] {
                map_at(object, pointer).into_iter().flat_map(Map::values_mut).for_each(|value| *value = "".into());
            }
        }
        ("", "Node") => keep(object, "/status", |key| matches!(key, "allocatable" | "nodeInfo")),
        ("", "Pod") => {
            keep(object, "", |key| key != "status");
            keep(object, "/metadata", |key| matches!(key, "name" | "namespace" | "labels"));
            keep(object, "/spec", |key| matches!(key, "containers" | "initContainers" | "serviceAccountName"));
            for list in ["/spec/containers", "/spec/initContainers"] {
                each_item(object, list)
                    .for_each(|container| keep(container, "", |key| matches!(key, "name" | "ports")));
            }
        }
        ("apps" | "batch", _) | ("", "Service") => keep(object, "", |key| key != "status"),
        _ => {}
    }
}

pub fn crd(crd: Value) -> Value {
    let Unsigned(mut crd) = crd.into();
    keep(&mut crd, "", |key| key != "status");
    for version in each_item(&mut crd, "/spec/versions") {
        version.pointer_mut("/schema/openAPIV3Schema").into_iter().for_each(drop_descriptions);
    }
    crd["apiVersion"] = "apiextensions.k8s.io/v1".into();
    crd["kind"] = "CustomResourceDefinition".into();
    crd
}

fn drop_descriptions(schema: &mut Value) {
    keep(schema, "", |key| key != "description");
    map_at(schema, "/properties").into_iter().flat_map(Map::values_mut).for_each(drop_descriptions);
    for below in ["items", "additionalProperties"] {
        schema.get_mut(below).into_iter().for_each(drop_descriptions);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn of_a_secret_only_names_and_keys_are_kept() {
        let annotations = json!({crate::check::LAST_APPLIED: "hunter2", "example.com/copy": "hunter2"});
        let metadata = json!({"name": "login", "annotations": annotations, "managedFields": []});
        let Unsigned(mut secret) = json!({"metadata": metadata, "data": {"password": "hunter2"}}).into();
        trim(&ApiKind::new("v1", "Secret", "secrets", true), &mut secret);
        let metadata = json!({"name": "login", "annotations": {"example.com/copy": ""}});
        assert_eq!(secret, json!({"metadata": metadata, "data": {"password": ""}}));
    }

    #[test]
    fn a_field_called_description_is_no_description() {
        let mut schema =
            json!({"description": "a", "properties": {"description": {"description": "b", "type": "string"}}});
        drop_descriptions(&mut schema);
        assert_eq!(schema, json!({"properties": {"description": {"type": "string"}}}));
    }
}
