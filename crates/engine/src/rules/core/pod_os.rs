//! What a pod may ask of the Node's kernel: host namespaces, and the fields of each operating system.

use cr_preflight_kube::types::pod::POD_SPEC;
use cr_preflight_kube::types::security::{CONTAINER_SECURITY, POD_SECURITY};
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Shown;

use super::judge::Judge;
use super::pod::containers;

const LINUX_POD_FIELDS: [&str; 11] = [
    "seLinuxOptions",
    "seccompProfile",
    "appArmorProfile",
    "fsGroup",
    "fsGroupChangePolicy",
    "sysctls",
    "runAsUser",
    "runAsGroup",
    "supplementalGroups",
    "supplementalGroupsPolicy",
    "seLinuxChangePolicy",
];

const LINUX_CONTAINER_FIELDS: [&str; 10] = [
    "seLinuxOptions",
    "seccompProfile",
    "appArmorProfile",
    "capabilities",
    "readOnlyRootFilesystem",
    "privileged",
    "allowPrivilegeEscalation",
    "procMount",
    "runAsUser",
    "runAsGroup",
];

pub fn namespaces<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    let shared = pod.get("shareProcessNamespace");
    if shared.is_true() && pod.get("hostPID").is_true() {
        judge.forbid(shared, "with hostPID");
    }
    let judge_security = judge.under(Rule::InvalidSecurityContext);
    for name in pod.at(&["securityContext", "sysctls"]).items().map(|sysctl| sysctl.get("name")) {
        if let Some(key) = namespace_of_sysctl(name.text()).filter(|key| pod.get(key).is_true()) {
            let shown = Shown(name);
            say!(
                judge,
                judge_security.at(name),
                "with {key}, {shown} would change the Node's own setting",
                "remove one of the two"
            );
        }
    }
    let judge = judge.since(33);
    let host_users = pod.get("hostUsers");
    if host_users.bool() == Some(false) {
        let on =
            ["hostNetwork", "hostPID", "hostIPC"].into_iter().map(|key| pod.get(key)).filter(|switch| switch.is_true());
        // An alpha gate lifts this for the network from 1.35.
        for switch in on {
            let fault = if switch.key() == "hostNetwork" { judge.at(switch).gated_from(35) } else { judge.at(switch) };
            say!(judge, fault, "is not allowed with hostUsers: false", "remove it");
        }
        let devices = containers(pod).filter_map(|container| container.get("volumeDevices").if_set());
        devices.for_each(|devices| judge.since(34).forbid(devices, "with hostUsers: false"));
    } else if host_users.is_true() || judge.is_complete() {
        for mount in containers(pod)
            .map(|container| container.at(&["securityContext", "procMount"]))
            .filter(|mount| mount.text() == "Unmasked")
        {
            say!(judge, judge_security.at(mount), "Unmasked needs a user namespace", "set hostUsers: false on the pod");
        }
    }
}

/// The key that shares this sysctl's namespace with the Node.
fn namespace_of_sysctl(name: &str) -> Option<&'static str> {
    let name = name.replace('/', ".");
    let is_ipc = |rest: &str| {
        matches!(
            rest,
            "sem" | "shm" | "shmall" | "shmmax" | "shmmni" | "shm_rmid_forced" | "msg" | "msgmax" | "msgmnb" | "msgmni"
        )
    };
    match name.split_once('.')? {
        ("net", _) => Some("hostNetwork"),
        ("kernel", rest) if is_ipc(rest) => Some("hostIPC"),
        ("fs", rest) if rest.starts_with("mqueue.") => Some("hostIPC"),
        _ => None,
    }
}

pub fn operating_system<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    let judge = judge.under(Rule::InvalidSecurityContext);
    let contexts = || containers(pod).map(|container| container.get("securityContext"));
    let own = pod.get("securityContext");
    match pod.at(&["os", "name"]).text() {
        "linux" => {
            contexts().chain([own]).for_each(|context| judge.forbid(context.get("windowsOptions"), "in a Linux pod"))
        }
        "windows" => {
            let of_pod = LINUX_POD_FIELDS
                .into_iter()
                .map(|key| own.get(key))
                .filter(|field| field.is_set() || field.key() != "sysctls");
            let of_containers =
                contexts().flat_map(|context| LINUX_CONTAINER_FIELDS.into_iter().map(move |key| context.get(key)));
            let switched_on =
                ["hostPID", "hostIPC"].into_iter().map(|key| pod.get(key)).filter(|switch| switch.is_true());
            let others = ["shareProcessNamespace", "hostUsers", "resources"].into_iter().map(|key| pod.get(key));
            of_pod
                .chain(of_containers)
                .chain(switched_on)
                .chain(others)
                .for_each(|field| judge.since(read_since(field.key())).forbid(field, "in a Windows pod"));
        }
        _ => {}
    }
    host_processes(judge, pod);
}

/// Earlier releases drop the field before they could refuse it.
fn read_since(name: &str) -> u8 {
    // They only reset this one to Default.
    if name == "procMount" {
        return 0;
    }
    [&POD_SPEC, &POD_SECURITY, &CONTAINER_SECURITY].iter().find_map(|shape| shape.key(name)).map_or(0, |key| key.since)
}

/// Either all of a Windows pod's containers are host processes, or none is.
fn host_processes<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    let switch = |holder: Field<'a>| holder.at(&["securityContext", "windowsOptions", "hostProcess"]);
    let for_all = switch(pod).bool();
    let mut some_off = false;
    for own in containers(pod).map(switch) {
        if own.bool().zip(for_all).is_some_and(|(own, all)| own != all) {
            say!(judge, judge.at(own), "differs from the pod's hostProcess", "remove it");
        }
        some_off |= own.bool().or(for_all) != Some(true);
    }
    let Some(on) = std::iter::once(pod).chain(containers(pod)).map(switch).find(|own| own.is_true()) else { return };
    if some_off && judge.is_complete() {
        say!(
            judge,
            judge.at(on),
            "only some of the pod's containers are host processes",
            "set hostProcess for the whole pod"
        );
    }
    if judge.is_off(pod.get("hostNetwork")) {
        say!(judge, judge.at(on), "a host process needs the Node's network", "set hostNetwork: true");
    }
}
