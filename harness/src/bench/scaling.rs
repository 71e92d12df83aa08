//! Requests of the kinds that invite quadratic work.

use serde_json::{Map, Value, json};

use super::objects::{as_applied, custom_resource, deployment, list, mongodb};
use super::workloads::{Workload, pod_templates};
use crate::Outcome;
use crate::request::{create, update};

/// Each is a request and the same ten times larger.
pub fn pairs() -> Vec<[Workload; 2]> {
    let pair = |make: fn(usize) -> Workload, count: usize| [make(count / 10), make(count)];
    vec![
        pair(|count| pod_templates("560 pod templates", count), 560),
        pair(stored_tolerations, 20_000),
        pair(mounts, 10_000),
        pair(stored_containers, 5_000),
        pair(replica_sets, 1_500),
        pair(defaulted_containers, 2_000),
        pair(defaulted_unnamed_pools, 2_000),
        pair(defaulted_pools_by_key, 1_500),
        pair(written_back, 10_000),
        pair(deep_lists, 120),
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

/// Every claim grows, so each replica set is held against its stored self.
fn replica_sets(count: usize) -> Workload {
    let request = update(&mongodb(count, "5Gi"), &mongodb(count, "6Gi"));
    Workload::new("Update of 1,500 MongoDB replica sets", Outcome::Admit, &request)
}

/// The limit equals the default, so the policy must find out who wrote it.
fn defaulted_container(image: &str) -> Value {
    json!({"image": image, "resources": {"requests": {"memory": "64Mi"}, "limits": {"memory": "1Gi"}}})
}

fn new_image_with_defaults(name: &str, with_image: impl Fn(&str) -> Value) -> Workload {
    let request = update(&with_image("app:1"), &with_image("app:2"));
    Workload::with_settings(name, Outcome::Admit, &request, &json!({"memory": {"defaultLimit": "1Gi"}}))
}

fn defaulted_containers(count: usize) -> Workload {
    new_image_with_defaults("Update of 2,000 containers, with defaults", |image| {
        let name = |index| format!("c{index:05}");
        let mut object = deployment();
        object["spec"]["template"]["spec"]["containers"] = list(count, |index| {
            let mut container = defaulted_container(image);
            container["name"] = name(index).into();
            container
        });
        let owned = json!({"f:image": {}, "f:resources": {"f:requests": {"f:memory": {}}}});
        let items: Map<_, _> =
            (0..count).map(|index| (format!("k:{}", json!({"name": name(index)})), owned.clone())).collect();
        let fields = json!({"f:spec": {"f:template": {"f:spec": {"f:containers": items}}}});
        object["metadata"]["managedFields"] = json!([{"manager": "helm", "fieldsV1": fields}]);
        object
    })
}

fn defaulted_unnamed_pools(count: usize) -> Workload {
    new_image_with_defaults("Update of 2,000 unnamed pools, with defaults", |image| {
        let pools = list(count, |index| {
            let mut pool = defaulted_container(image);
            pool["zone"] = format!("z{index:05}").into();
            pool
        });
        as_applied(custom_resource(json!({"pools": pools})))
    })
}

/// It stays under 1 MiB, above which a request is first counted through, at a fifth more fuel.
fn defaulted_pools_by_key(count: usize) -> Workload {
    new_image_with_defaults("Update of a map of 1,500 pools, with defaults", |image| {
        as_applied(custom_resource(json!({"pools": wide_map(count, &defaulted_container(image))})))
    })
}

fn wide_map(count: usize, value: &Value) -> Map<String, Value> {
    (0..count).map(|index| (format!("k{index:05}"), value.clone())).collect()
}

/// An operator adds its finalizer and its empty structs. One is a fault, excused only if nothing else has changed.
fn written_back(count: usize) -> Workload {
    let mut stored = deployment();
    stored["spec"]["zones"] = wide_map(count, &json!({"size": 1})).into();
    let mut object = stored.clone();
    object["metadata"]["finalizers"] = json!(["example.com/clean-up"]);
    object["spec"]["zones"] = wide_map(count, &json!({"size": 1, "storage": {}})).into();
    object["spec"]["template"]["spec"]["containers"][0]["livenessProbe"] = json!({});
    Workload::new("Write-back of a map of 10,000 keys", Outcome::Warn, &update(&stored, &object))
}

/// A stored fault lies at the bottom, so the items of every level must be paired.
fn deep_lists(depth: usize) -> Workload {
    let with_image = |image: &str| {
        let faulty = json!({"image": image, "resources": {"requests": {"cpu": "2"}, "limits": {"cpu": "1"}}});
        let bottom = json!([faulty, list(100 * depth, |_| 1.into())]);
        let nested = (1..depth).fold(bottom, |inner, _| json!([inner]));
        custom_resource(json!({"steps": nested}))
    };
    let request = update(&with_image("app:1"), &with_image("app:2"));
    Workload::new("Update of 12,000 values, 120 lists deep", Outcome::Warn, &request)
}
