//! Objects that hold a resources block, one for each way in which the API server merges and tracks it.

use serde_json::{Value, json};

use super::definitions::with_schema;
use super::scenarios::database;

#[derive(Clone, Copy, Debug)]
pub enum Holder {
    PlainBlock,
    AtomicList,
    KeyedList,
    Deployment,
}

impl Holder {
    pub const ALL: [Holder; 4] = [Holder::PlainBlock, Holder::AtomicList, Holder::KeyedList, Holder::Deployment];

    /// The group and the plural.
    pub fn resource(self) -> (&'static str, &'static str) {
        match self {
            Holder::PlainBlock => ("postgresql.cnpg.io", "clusters"),
            Holder::AtomicList => ("example.com", "atomicfarms"),
            Holder::KeyedList => ("example.com", "keyedfarms"),
            Holder::Deployment => ("apps", "deployments"),
        }
    }

    /// Where the block that is edited stands, and where its neighbour in a list does.
    pub fn pointers(self) -> (&'static str, Option<&'static str>) {
        match self {
            Holder::PlainBlock => ("/spec/resources", None),
            Holder::AtomicList | Holder::KeyedList => ("/spec/workers/1/resources", Some("/spec/workers/0/resources")),
            Holder::Deployment => {
                ("/spec/template/spec/containers/1/resources", Some("/spec/template/spec/containers/0/resources"))
            }
        }
    }

    pub fn object(self, name: &str, replicas: usize, resources: &Value) -> Value {
        let containers = json!([
            {"name": "proxy", "image": "proxy:1", "resources": {"requests": {"cpu": "100m"}}},
            {"name": "app", "image": "app:1", "resources": resources},
        ]);
        let farm = |kind| {
            let spec = json!({"replicas": replicas, "workers": containers});
            json!({"apiVersion": "example.com/v1", "kind": kind, "spec": spec})
        };
        let mut object = match self {
            Holder::PlainBlock => {
                let mut object = database();
                (object["spec"]["instances"], object["spec"]["resources"]) = (replicas.into(), resources.clone());
                object
            }
            Holder::AtomicList => farm("AtomicFarm"),
            Holder::KeyedList => farm("KeyedFarm"),
            Holder::Deployment => {
                let template = json!({"metadata": {"labels": {"app": name}}, "spec": {"containers": containers}});
                let spec =
                    json!({"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template});
                json!({"apiVersion": "apps/v1", "kind": "Deployment", "spec": spec})
            }
        };
        object["metadata"] = json!({"name": name, "namespace": "default"});
        object
    }
}

pub fn definitions() -> [Value; 2] {
    let object = |properties| json!({"type": "object", "properties": properties});
    let amounts = json!({"type": "object", "additionalProperties": {"x-kubernetes-int-or-string": true}});
    let resources = object(json!({"requests": amounts, "limits": amounts}));
    let mut worker = object(json!({"name": {"type": "string"}, "image": {"type": "string"}, "resources": resources}));
    worker["required"] = json!(["name"]);
    let atomic = json!({"type": "array", "items": worker});
    let keyed = json!({"type": "array", "items": worker, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"]});
    [("AtomicFarm", atomic), ("KeyedFarm", keyed)].map(|(kind, workers)| {
        let spec = object(json!({"replicas": {"type": "integer"}, "workers": workers}));
        with_schema("example.com", "v1", kind, &object(json!({"spec": spec})))
    })
}
