//! Sound objects of realistic shape, in any size.

use serde_json::{Map, Value, json};

pub fn postgres() -> Value {
    json!({
        "apiVersion": "postgresql.cnpg.io/v1",
        "kind": "Cluster",
        "metadata": {"name": "orders", "namespace": "db"},
        "spec": {
            "instances": 3,
            "imageName": "registry.example.com/postgresql:17.2",
            "bootstrap": {"initdb": {"database": "orders", "owner": "orders"}},
            "postgresql": {"parameters": {"max_connections": "200", "shared_buffers": "256MB"}},
            "storage": {"size": "20Gi", "storageClass": "fast"},
            "resources": {
                "requests": {"cpu": "500m", "memory": "1Gi"},
                "limits": {"cpu": "1", "memory": "1Gi"},
            },
            "affinity": {
                "nodeSelector": {"pool": "general"},
                "tolerations": [{"key": "dedicated", "operator": "Exists", "effect": "NoSchedule"}],
            },
        },
    })
}

/// A sharded cluster, whose kind has one of the largest profiles.
pub fn mongodb(replica_sets: usize, storage: &str) -> Value {
    let volume = json!({"persistentVolumeClaim": {"resources": {"requests": {"storage": storage}}}});
    json!({
        "apiVersion": "psmdb.percona.com/v1",
        "kind": "PerconaServerMongoDB",
        "metadata": {"name": "notes", "namespace": "db"},
        "spec": {
            "crVersion": "1.22.0",
            "image": "registry.example.com/mongodb:7.0.24",
            "enableVolumeExpansion": true,
            "replsets": list(replica_sets, |index| json!({"name": format!("rs{index:04}"), "size": 3, "volumeSpec": volume})),
            "sharding": {"enabled": true, "configsvrReplSet": {"size": 3, "volumeSpec": volume}, "mongos": {"size": 2}},
        },
    })
}

pub fn deployment() -> Value {
    json!({
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": "web", "namespace": "shop", "labels": {"app": "web"}},
        "spec": {
            "replicas": 2,
            "selector": {"matchLabels": {"app": "web"}},
            "template": pod_template("web"),
        },
    })
}

/// A kind with no profile, holding `pods` pod templates of about 1 KB each.
pub fn unknown_kind(pods: usize) -> Value {
    let stage = |index| {
        let name = format!("stage-{index}");
        json!({"name": name, "replicas": 1, "template": pod_template(&name)})
    };
    custom_resource(json!({"stages": list(pods, stage)}))
}

pub fn custom_resource(spec: Value) -> Value {
    let mut object = json!({
        "apiVersion": "example.com/v1",
        "kind": "Pipeline",
        "metadata": {"name": "nightly", "namespace": "shop"},
    });
    object["spec"] = spec;
    object
}

pub fn list(length: usize, item: impl FnMut(usize) -> Value) -> Value {
    (0..length).map(item).collect()
}

fn pod_template(name: &str) -> Value {
    json!({
        "metadata": {"labels": {"app": name}},
        "spec": {
            "containers": [{
                "name": "main",
                "image": "registry.example.com/shop/server:1.42.0",
                "args": ["--listen=:8080", "--log-format=json"],
                "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}],
                "env": [
                    {"name": "STAGE", "value": name},
                    {"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "api", "key": "token"}}},
                ],
                "resources": {
                    "requests": {"cpu": "100m", "memory": "128Mi"},
                    "limits": {"cpu": "1", "memory": "512Mi"},
                },
                "readinessProbe": {"httpGet": {"path": "/ready", "port": "http"}, "periodSeconds": 5},
                "securityContext": {"allowPrivilegeEscalation": false, "runAsNonRoot": true},
                "volumeMounts": [
                    {"name": "config", "mountPath": "/etc/server", "readOnly": true},
                    {"name": "scratch", "mountPath": "/tmp"},
                ],
            }],
            "volumes": [
                {"name": "config", "configMap": {"name": "server"}},
                {"name": "scratch", "emptyDir": {"sizeLimit": "1Gi"}},
            ],
            "nodeSelector": {"kubernetes.io/os": "linux"},
            "tolerations": [
                {"key": "dedicated", "operator": "Equal", "value": "shop", "effect": "NoSchedule"},
            ],
        },
    })
}

/// The object with what `kubectl apply` and the API server add before admission.
pub fn as_applied(mut object: Value) -> Value {
    let last_applied = object.to_string();
    object["metadata"]["annotations"]["kubectl.kubernetes.io/last-applied-configuration"] = last_applied.into();
    object["metadata"]["managedFields"] = json!([{
        "manager": "kubectl-client-side-apply",
        "operation": "Update",
        "apiVersion": object["apiVersion"],
        "time": "2026-01-05T09:00:00Z",
        "fieldsType": "FieldsV1",
        "fieldsV1": {"f:spec": field_set(&object["spec"])},
    }]);
    object
}

fn field_set(value: &Value) -> Map<String, Value> {
    let fields = value.as_object().into_iter().flatten();
    let fields = fields.map(|(key, field)| (format!("f:{key}"), field_set(field).into()));
    fields.collect()
}

/// A cloud provider's worker Node, about 6 KB without its managed fields.
pub fn node(index: usize) -> Value {
    let name = format!("worker-{index:04}.compute.example.com");
    let zone = format!("region-1{}", ["a", "b", "c"][index % 3]);
    let room = json!({
        "cpu": "7910m", "memory": "31444276Ki", "ephemeral-storage": "95491281146",
        "hugepages-1Gi": "0", "hugepages-2Mi": "0", "pods": "110",
    });
    let conditions = ["MemoryPressure", "DiskPressure", "PIDPressure", "Ready"].map(|kind| {
        json!({
            "type": kind, "status": if kind == "Ready" { "True" } else { "False" },
            "lastHeartbeatTime": "2026-01-05T09:00:00Z", "lastTransitionTime": "2026-01-01T00:00:00Z",
            "reason": "KubeletIsHealthy", "message": "kubelet is posting its status",
        })
    });
    let images = list(20, |image| {
        let repository = format!("registry.example.com/team/service-{image}");
        let names = [format!("{repository}@sha256:{image:064x}"), repository];
        json!({"names": names, "sizeBytes": 184_000_000})
    });
    json!({
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {
            "name": name,
            "uid": format!("{index:08x}-93b4-4e0a-8a57-2f6d1b9e4c30"),
            "resourceVersion": (48_000_000 + index).to_string(),
            "creationTimestamp": "2026-01-01T00:00:00Z",
            "labels": {
                "kubernetes.io/hostname": name, "pool": "general",
                "kubernetes.io/arch": "amd64", "beta.kubernetes.io/arch": "amd64",
                "kubernetes.io/os": "linux", "beta.kubernetes.io/os": "linux",
                "node.kubernetes.io/instance-type": "standard-8",
                "beta.kubernetes.io/instance-type": "standard-8",
                "topology.kubernetes.io/region": "region-1", "topology.kubernetes.io/zone": zone,
                "failure-domain.beta.kubernetes.io/region": "region-1",
                "failure-domain.beta.kubernetes.io/zone": zone,
                "topology.disk.csi.example.com/zone": zone,
                "cloud.example.com/node-group": "general-2026-01",
                "cloud.example.com/node-image": "image-0f3a9c1d7e5b24680",
                "cloud.example.com/capacity-type": "on-demand",
                "cloud.example.com/launch-template": "template-07d1c55e9b3a4f2c8",
                "cloud.example.com/instance-family": "standard",
            },
            "annotations": {
                "csi.volume.kubernetes.io/nodeid": format!(r#"{{"disk.csi.example.com":"i-{index:017x}"}}"#),
                "node.alpha.kubernetes.io/ttl": "300",
                "volumes.kubernetes.io/controller-managed-attach-detach": "true",
            },
        },
        "spec": {
            "providerID": format!("example:///{zone}/i-{index:017x}"),
            "taints": [{"key": "dedicated", "value": "shop", "effect": "NoSchedule"}],
        },
        "status": {
            "addresses": [{"type": "Hostname", "address": name}],
            "allocatable": room, "capacity": room, "conditions": conditions, "images": images,
            "nodeInfo": {
                "architecture": "amd64", "operatingSystem": "linux", "osImage": "Linux 2026",
                "kubeletVersion": "v1.33.4", "kubeProxyVersion": "", "kernelVersion": "6.12.40",
                "containerRuntimeVersion": "containerd://2.0.5",
                "bootID": "4e0a8a57-93b4-4e0a-8a57-2f6d1b9e4c30",
                "machineID": format!("{index:032x}"), "systemUUID": format!("{index:032x}"),
            },
        },
    })
}
