//! Volume mounts and devices, and whether the volumes that they name exist.

use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{Quoted, near_miss};
use rustc_hash::FxHashSet;

use super::judge::Judge;
use crate::rules::{At, Mend};

pub fn mount<'a>(judge: Judge<'_, 'a>, mount: Field<'a>) {
    if mount.entries().nth(2).is_none() && judge.is_complete() {
        return;
    }
    let (expression, propagation, recursive) =
        (mount.get("subPathExpr"), mount.get("mountPropagation"), mount.get("recursiveReadOnly"));
    if expression.is_set() && mount.get("subPath").is_set() {
        say!(judge, judge.at(expression), "the mount has both subPath and subPathExpr", "keep one");
    }
    let is_in_container = judge.site().field.id() != mount.parent().unwrap_or(mount).id();
    let privileged = || mount.lineage().nth(2).unwrap_or(mount).at(&["securityContext", "privileged"]);
    if propagation.text() == "Bidirectional" && is_in_container && judge.is_off(privileged()) {
        say!(
            judge,
            judge.at(propagation),
            "Bidirectional is only for privileged containers",
            "use HostToContainer, or set securityContext.privileged"
        );
    }
    if matches!(recursive.text(), "Enabled" | "IfPossible") {
        let judge = judge.since(31);
        if judge.is_off(mount.get("readOnly")) {
            say!(judge, judge.at(recursive), "works only on a read-only mount", "set readOnly: true");
        }
        if matches!(propagation.text(), "HostToContainer" | "Bidirectional") {
            say!(judge, judge.at(recursive), "does not go with mountPropagation", "remove one of the two");
        }
    }
}

/// Outside a pod spec, only the profile can say which volumes there are.
fn name_supplied_volumes<'a>(judge: Judge<'_, 'a>, uses: Field<'a>) {
    if judge.site().pod_spec().is_none() && judge.supplied(|supplies| supplies.volumes()).is_some() {
        uses.items().for_each(|one| names_a_volume(judge, one.get("name"), &FxHashSet::default()));
    }
}

pub fn devices<'a>(judge: Judge<'_, 'a>, devices: Field<'a>) {
    name_supplied_volumes(judge, devices);
    let judge = judge.under(Rule::InvalidMount);
    for (device_key, mount_key, what) in
        [("name", "name", "mounted or attached"), ("devicePath", "mountPath", "a path in this container")]
    {
        let mut used: FxHashSet<&str> =
            devices.sibling("volumeMounts").items().filter_map(|mount| mount.get(mount_key).str()).collect();
        for field in devices.items().map(|device| device.get(device_key)) {
            if let Some(shown) = judge.word(field).filter(|text| !used.insert(text)).map(Quoted) {
                say!(judge, judge.at(field), "{shown} is already {what}", "change or remove one of the two");
            }
        }
    }
}

/// Each mount and device of a pod names one of its volumes, or one that the operator adds.
pub fn references<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    let volumes = pod.get("volumes");
    let knows_all = judge.is_complete() || judge.supplied(|supplies| supplies.volumes()).is_some();
    let declared: FxHashSet<&str> = volumes.items().map(|volume| volume.get("name").text()).collect();
    let is_claim = |volume: &Field| volume.get("persistentVolumeClaim").exists() || volume.get("ephemeral").exists();
    let mut not_claims = None;
    for container in super::pod::containers(pod) {
        for mount in container.get("volumeMounts").items().filter(|_| knows_all) {
            names_a_volume(judge, mount.get("name"), &declared);
        }
        for name in container.get("volumeDevices").items().map(|device| device.get("name")) {
            let others = || {
                volumes
                    .items()
                    .filter(|volume| !is_claim(volume))
                    .map(|volume| volume.get("name").text())
                    .collect::<FxHashSet<&str>>()
            };
            if name.is_set() && not_claims.get_or_insert_with(others).contains(name.text()) {
                say!(
                    judge,
                    Rule::InvalidMount.at(name),
                    "only a claim can be attached as a device",
                    "name a persistentVolumeClaim or ephemeral volume"
                );
            } else if knows_all {
                names_a_volume(judge, name, &declared);
            }
        }
    }
}

fn names_a_volume<'a>(judge: Judge<'_, 'a>, field: Field<'a>, declared: &FxHashSet<&'a str>) {
    let Some(name) = judge.word(field).filter(|name| !declared.contains(name)) else { return };
    let supplied = judge.supplied(|supplies| supplies.volumes()).unwrap_or_default();
    if !supplied.is_empty() && judge.is_supplied(name, supplied) {
        return;
    }
    let (fault, shown) = (Rule::VolumeNotFound.at(field), Quoted(name));
    match near_miss(
        name,
        declared.iter().take(64).copied().chain(supplied.iter().filter_map(|template| template.fixed())),
    )
    .map(Quoted)
    {
        Some(right) => {
            say!(judge, fault.suggesting(Mend::SetText(right.0)), "the pod has no volume {shown}", "write {right}")
        }
        None => say!(
            judge,
            fault,
            "the pod has no volume {shown}",
            "add one of that name under volumes, or remove the mount"
        ),
    }
}

pub fn mount_list<'a>(judge: Judge<'_, 'a>, mounts: Field<'a>) {
    judge.under(Rule::InvalidMount).unique_by_once_merged(mounts, "mountPath", "a mount's path in this container");
    name_supplied_volumes(judge, mounts);
}
