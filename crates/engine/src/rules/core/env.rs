//! Environment variables, and the references that they share with downward API volumes. No value is ever quoted.

use cr_preflight_kube::names::{Format, is_classic_variable};
use cr_preflight_kube::types::env::{SOURCE, VALUE_FROM};
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::{Quantity, split_unit};
use cr_preflight_tree::shown::Plain;
use cr_preflight_tree::text::Quoted;
use rustc_hash::FxHashMap;

use super::judge::Judge;
use super::pod::containers;
use super::quantities::parsed;
use super::volumes::is_source;

pub fn variable_name<'a>(judge: Judge<'_, 'a>, name: Field<'a>) {
    if is_classic_variable(name.text()) {
        return;
    }
    let Some(text) = judge.word(name) else { return };
    if text.contains('=') {
        // What follows the sign is the value, so nothing is quoted.
        say!(judge, judge.at(name), "a variable's name can't hold =", "put what follows it under value");
    } else if !text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        say!(judge, judge.at(name), "a variable's name takes only printable ASCII", "rename it");
    } else {
        let shown = Quoted(text);
        say!(
            judge,
            judge.at(name).before(32).gated_from(30),
            "{shown} is not a variable's name",
            "use letters, digits and - _ . with no digit first"
        );
    }
}

const FIELDS_IN_VARIABLES: [&str; 10] = [
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.podIP",
    "status.podIPs",
    "status.hostIPs",
    "spec.host",
];
const FIELDS_IN_FILES: [&str; 5] =
    ["metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels", "metadata.annotations"];

pub fn field_path<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    let Some(path) = judge.word(field) else { return };
    let subscript = |map: &str| path.strip_prefix(map)?.strip_prefix("['")?.strip_suffix("']");
    if let Some(key) = subscript("metadata.labels") {
        judge.format(field, key, Format::LabelKey);
    } else if let Some(key) = subscript("metadata.annotations") {
        judge.format(field, &key.to_ascii_lowercase(), Format::LabelKey);
    } else {
        judge.one_of(field, path, if judge.rule == Rule::InvalidEnv { &FIELDS_IN_VARIABLES } else { &FIELDS_IN_FILES });
    }
}

const RESOURCE_FIELDS: [&str; 6] = [
    "limits.cpu",
    "limits.memory",
    "limits.ephemeral-storage",
    "requests.cpu",
    "requests.memory",
    "requests.ephemeral-storage",
];

pub fn resource_reference<'a>(judge: Judge<'_, 'a>, reference: Field<'a>) {
    let (resource, divisor) = (reference.get("resource"), reference.get("divisor"));
    if judge.rule != Rule::InvalidEnv {
        judge.need(reference.get("containerName"), "a file's reference to a resource");
    }
    let step = parsed(judge, divisor).filter(|step| !step.is_zero());
    let Some(name) = judge.word(resource) else { return };
    if !name.starts_with("limits.hugepages-") && !name.starts_with("requests.hugepages-") {
        judge.one_of(resource, name, &RESOURCE_FIELDS);
    }
    let Some(step) = step else { return };
    // The API server compares the canonical spelling, in which 1024 is not 1Ki and 1e3 is not 1k.
    let text = divisor.scalar().unwrap_or_default();
    let is_unit = |base: u64| (0..=6).any(|power| step == Quantity::whole(base.pow(power)));
    let (is_allowed, allowed) = match split_unit(text.trim()).1.as_bytes() {
        [b'e' | b'E', b'0'..=b'9' | b'+' | b'-', ..] => (false, "one unit with no exponent, such as 1"),
        _ if step == Quantity::whole(1) => return,
        _ if name.ends_with(".cpu") => (step == Quantity::from_thousandths(1), "1 or 1m"),
        [_, b'i'] => (is_unit(1024), "one unit, such as 1, 1Ki or 1Mi"),
        _ => (is_unit(1000), "one unit, such as 1, 1k or 1Mi"),
    };
    if !is_allowed {
        let shown = Plain(divisor);
        say!(judge, judge.at(divisor), "{shown} is not a divisor for this resource", "use {allowed}");
    }
}

pub fn value_from<'a>(judge: Judge<'_, 'a>, from: Field<'a>) {
    judge.exactly_one(
        from,
        &VALUE_FROM,
        &["secretKeyRef", "configMapKeyRef", "fieldRef", "resourceFieldRef", "fileKeyRef"],
    );
    if from.sibling("value").is_set() && (from.has_children() || judge.is_complete()) {
        say!(judge, judge.at(from), "the variable has both value and valueFrom", "keep one");
    }
}

pub fn variable_source<'a>(judge: Judge<'_, 'a>, source: Field<'a>) {
    judge.exactly_one(source, &SOURCE, &["configMapRef", "secretRef"]);
}

pub fn whole_object<'a>(judge: Judge<'_, 'a>, reference: Field<'a>) {
    let name = reference.get("name");
    // The API server checks this name as if it were a prefix, so a final dash passes.
    let as_prefix =
        |text: &str| text.strip_suffix('-').is_some_and(|start| Format::Subdomain.accepts(&format!("{start}a")));
    if let Some(text) = judge.word(name).filter(|text| !as_prefix(text)) {
        judge.format(name, text, Format::Subdomain);
    }
}

/// A file of variables is read only from an emptyDir.
pub fn files<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    let judge = judge.under(Rule::InvalidEnv).since(35);
    let mut volumes = None;
    for variable in containers(pod).flat_map(|container| container.get("env").items()) {
        let field = variable.at(&["valueFrom", "fileKeyRef", "volumeName"]);
        let Some(name) = judge.word(field) else { continue };
        let by_name = || pod.get("volumes").items().map(|volume| (volume.get("name").text(), volume)).collect();
        let volumes: &FxHashMap<&str, Field> = volumes.get_or_insert_with(by_name);
        // A volume with no source is an emptyDir.
        let has_other_source =
            |volume: &Field| volume.entries().any(|entry| entry.key() != "emptyDir" && is_source(entry));
        if volumes.get(name).map_or(judge.is_complete(), has_other_source) {
            let shown = Quoted(name);
            say!(judge, judge.at(field), "the pod has no emptyDir volume {shown}", "name one, or add it under volumes");
        }
    }
}
