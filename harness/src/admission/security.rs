//! Pods that meet the restricted level but for a change or two, and namespaces that enforce a level.

use json_patch::merge;
use serde_json::{Value, json};

use super::dice::Dice;

pub fn labels(dice: &mut Dice) -> Value {
    let level = dice.pick(&json!(["baseline", "baseline", "restricted", "restricted", "restricted", "privileged"]));
    let mut labels = json!({"pod-security.kubernetes.io/enforce": level});
    if dice.below(3) > 0 {
        let minor =
            dice.pick(&json!([0, 7, 8, 18, 19, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 99]));
        let version = if dice.one_in(10) { "latest".to_owned() } else { format!("v1.{minor}") };
        labels["pod-security.kubernetes.io/enforce-version"] = version.into();
    }
    labels
}

pub fn pod(dice: &mut Dice) -> Value {
    let is_windows = dice.one_in(10);
    let mut container = |name: &str| {
        let mut container = json!({"name": name, "image": "app:1"});
        if !is_windows {
            container["securityContext"] =
                json!({"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}});
        }
        if dice.one_in(3) {
            merge(&mut container, &container_change(dice));
        }
        container
    };
    let mut sidecar = container("sidecar");
    sidecar["restartPolicy"] = "Always".into();
    let mut spec = json!({"containers": [container("app")], "initContainers": [sidecar]});
    spec["securityContext"]["runAsNonRoot"] = true.into();
    match is_windows {
        true => spec["os"] = json!({"name": "windows"}),
        false => spec["securityContext"]["seccompProfile"] = json!({"type": "RuntimeDefault"}),
    }
    if dice.one_in(4) {
        spec["hostUsers"] = dice.one_in(4).into();
    }
    if dice.one_in(2) {
        merge(&mut spec, &pod_change(dice));
    }
    let mut pod = json!({"spec": spec});
    if dice.one_in(15) {
        let profile = dice.pick(&json!(["unconfined", "runtime/default", "localhost/own"]));
        pod["metadata"] = json!({"annotations": {"container.apparmor.security.beta.kubernetes.io/app": profile}});
    }
    pod
}

/// What both a pod's and a container's security context take.
fn shared_setting(dice: &mut Dice) -> Value {
    let selinux_type = dice.pick(&json!(["container_t", "container_kvm_t", "container_engine_t", "spc_t", ""]));
    let profile = dice.pick(&json!(["Unconfined", "RuntimeDefault"]));
    dice.pick(&json!([
        {"runAsUser": 0}, {"runAsUser": 1000}, {"runAsGroup": 0},
        {"runAsNonRoot": false}, {"runAsNonRoot": true}, {"runAsNonRoot": null},
        {"seccompProfile": {"type": profile}}, {"seccompProfile": null}, {"appArmorProfile": {"type": profile}},
        {"seLinuxOptions": {"type": selinux_type}}, {"seLinuxOptions": {"user": "system_u"}},
        {"seLinuxOptions": {"role": "system_r"}}, {"seLinuxOptions": {"level": "s0:c1,c2"}},
        {"windowsOptions": {"hostProcess": false}},
    ]))
}

fn container_change(dice: &mut Dice) -> Value {
    let capability = dice.pick(&json!(["NET_BIND_SERVICE", "CHOWN", "SYS_ADMIN", "NET_RAW", "CAP_CHOWN"]));
    let own = dice.pick(&json!([
        {"privileged": true, "allowPrivilegeEscalation": null}, {"privileged": false},
        {"allowPrivilegeEscalation": true}, {"allowPrivilegeEscalation": null},
        {"capabilities": {"add": [capability]}}, {"capabilities": {"drop": ["all"]}}, {"capabilities": null},
        {"procMount": "Unmasked"}, {"procMount": "Default"}, null,
    ]));
    let (host, action) = (dice.pick(&json!(["", "db.example.com"])), ["httpGet", "tcpSocket"][dice.below(2)]);
    let handler = json!({action: {"host": host, "port": 80}});
    let (probe, hook) =
        (["livenessProbe", "readinessProbe", "startupProbe"][dice.below(3)], ["postStart", "preStop"][dice.below(2)]);
    match dice.below(8) {
        0..3 => json!({"securityContext": own}),
        3..5 => json!({"securityContext": shared_setting(dice)}),
        5 => json!({"ports": [{"containerPort": 80, "hostPort": dice.pick(&json!([0, 80]))}]}),
        6 => json!({probe: handler}),
        _ => json!({"lifecycle": {hook: handler}}),
    }
}

fn pod_change(dice: &mut Dice) -> Value {
    let sysctl = dice.pick(&json!([
        "kernel.shm_rmid_forced",
        "net.ipv4.ip_local_port_range",
        "net.ipv4.tcp_syncookies",
        "net.ipv4.ping_group_range",
        "net.ipv4.ip_unprivileged_port_start",
        "net.ipv4.ip_local_reserved_ports",
        "net.ipv4.tcp_keepalive_time",
        "net.ipv4.tcp_keepalive_intvl",
        "net.ipv4.tcp_keepalive_probes",
        "net.ipv4.tcp_fin_timeout",
        "net.ipv4.tcp_rmem",
        "net.ipv4.tcp_wmem",
        "net.core.somaxconn",
        "kernel.msgmax",
        "net/ipv4/tcp_syncookies",
    ]));
    let mut volume = dice.pick(&json!([
        {"emptyDir": {}}, {"hostPath": {"path": "/data"}}, {"nfs": {"server": "files.example.com", "path": "/"}},
        {"secret": {"secretName": "keys"}}, {"csi": {"driver": "example.com"}}, {"image": {"reference": "data:1"}}, {},
    ]));
    volume["name"] = "data".into();
    let host_namespace = ["hostNetwork", "hostPID", "hostIPC"][dice.below(3)];
    match dice.below(7) {
        0..2 => json!({"securityContext": {"sysctls": [{"name": sysctl, "value": "1"}]}}),
        2..5 => json!({"securityContext": shared_setting(dice)}),
        5 => json!({"volumes": [volume]}),
        _ => json!({host_namespace: !dice.one_in(3)}),
    }
}
