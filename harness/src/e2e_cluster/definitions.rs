//! The CRDs that the cases need.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::corpus::Crds;
use crate::request::group_and_version;

/// Kinds that a look-up lists beside the cases' own.
const LOOKED_UP: [(&str, &str, &str); 2] =
    [("operators.coreos.com", "v1", "OperatorGroup"), ("kafka.strimzi.io", "v1beta2", "KafkaNodePool")];

/// The corpus's CRD where it has the object's version, and else a stand-in with no schema.
pub fn for_objects<'a>(objects: impl Iterator<Item = &'a Value>, crds: &Crds) -> Vec<Value> {
    let kinds = objects.map(|object| {
        let (group, version) = group_and_version(object);
        (group, version, object["kind"].as_str().unwrap_or_default())
    });
    let custom: BTreeSet<_> = kinds.filter(|it| it.0.contains('.')).chain(LOOKED_UP).collect();
    let definitions = custom.into_iter().map(|(group, version, kind)| {
        let real = crds.schema(group, kind, version).and(crds.find(group, kind));
        let origin = real.map_or("a stand-in", |_| "the corpus's CRD");
        println!("{kind}.{version}.{group}: {origin}");
        real.cloned().unwrap_or_else(|| stand_in(group, version, kind))
    });
    definitions.collect()
}

fn stand_in(group: &str, version: &str, kind: &str) -> Value {
    with_schema(group, version, kind, &json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true}))
}

pub fn with_schema(group: &str, version: &str, kind: &str, schema: &Value) -> Value {
    let plural = kind.to_lowercase() + "s";
    let version = json!({"name": version, "served": true, "storage": true, "schema": {"openAPIV3Schema": schema}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [version],
        },
    })
}
