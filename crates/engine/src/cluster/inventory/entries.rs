//! What one object in a file or dump puts in sight: itself, its pods, and what is made from it.

use std::borrow::Cow;

use bumpalo::Bump;
use cr_preflight_profile::Scope;
use cr_preflight_tree::from_value;
use serde_json::{Map, Value, json};

use crate::cluster::found::{KindName, Known, NAMESPACE_NAME, is_unsettled, settled};
use crate::cluster::made::{Entry, as_far_as_known, made_by};
use crate::profiles::TypeName;
use crate::settings::Settings;

/// In the keys of annotations and labels that ask a controller to fill a Secret or ConfigMap, or to copy it.
const FILLERS: [&str; 4] = ["generat", "inject", "cert-manager.io/", "service-account.name"];
const COPIERS: [&str; 5] = ["replicat", "reflect", "kubed.", "/sync", "mirror"];

fn type_of(object: &Value) -> TypeName<'_> {
    let api_version = object["apiVersion"].as_str().unwrap_or_default();
    let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
    TypeName { group, version, kind: object["kind"].as_str().unwrap_or_default() }
}

pub fn kind_of(object: &Value) -> KindName<'_> {
    let TypeName { group, kind, .. } = type_of(object);
    KindName { group, kind }
}

pub fn name_of(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap_or_default()
}

pub fn namespace_of(object: &Value) -> Option<&str> {
    object["metadata"]["namespace"].as_str().and_then(settled)
}

fn keys(map: &Value) -> impl Iterator<Item = &String> {
    map.as_object().into_iter().flat_map(Map::keys)
}

fn is_marked(object: &Value, words: &[&str]) -> bool {
    let mut marks = keys(&object["metadata"]["annotations"]).chain(keys(&object["metadata"]["labels"]));
    marks.any(|key| words.iter().any(|word| key.contains(word)))
}

pub fn entries_of<'v>(object: &'v Value, settings: &[&Settings]) -> Vec<Entry<'v>> {
    let (kind, namespace) = (kind_of(object), namespace_of(object));
    let name = match object["metadata"]["generateName"].as_str() {
        Some(start) if name_of(object).is_empty() => format!("{start}*").into(),
        _ => as_far_as_known(name_of(object)),
    };
    let entry = |kind: KindName<'v>, body| Entry {
        group: kind.group.into(),
        kind: kind.kind.into(),
        name: name.clone(),
        namespace: namespace.map(Cow::Borrowed),
        known: Known::ALL,
        body,
    };
    let mut entries = Vec::new();
    if kind.is_secret() || kind == KindName::in_core("ConfigMap") {
        let (body, known) = without_values(object);
        entries.push(Entry { known, ..entry(kind, Cow::Owned(body)) });
        entries.extend(is_marked(object, &COPIERS).then(|| Entry::bare(kind, &name, None)));
    } else {
        let known = if object["sops"].is_object() { Known::NOTHING } else { Known::ALL };
        let body = if kind == KindName::in_core("Namespace") { with_its_name_label(object) } else { None };
        entries.push(Entry { known, ..entry(kind, body.map_or(Cow::Borrowed(object), Cow::Owned)) });
    }
    let templates = [&object["spec"]["template"], &object["spec"]["jobTemplate"]["spec"]["template"]];
    for template in templates.into_iter().filter(|template| template["spec"]["containers"].is_array()) {
        // An operator may add labels and ports of its own.
        let known = if kind.core().is_some() { Known::ALL } else { Known::NOTHING };
        entries.push(Entry { known, ..entry(KindName::POD, Cow::Borrowed(template)) });
    }
    entries
        .extend(certificates_asked_for(object).map(|name| Entry::bare(KindName::in_core("Secret"), name, namespace)));
    if kind == (KindName { group: "bitnami.com", kind: "SealedSecret" }) {
        entries.push(Entry::bare(KindName::in_core("Secret"), &name, namespace));
    }
    for profiled in settings.iter().filter_map(|settings| settings.profiles().for_type(type_of(object))) {
        let has_pods = |pods: bool| pods && !profiled.is_workload();
        if profiled.layers().any(|layer| !layer.kind.makes().is_empty() || has_pods(!layer.kind.pods().is_empty())) {
            let arena = Bump::new();
            entries.extend(made_by(Scope::of(from_value(&arena, object).root, &arena), profiled, namespace));
        }
    }
    entries
}

/// As the API server stores it.
fn with_its_name_label(namespace: &Value) -> Option<Value> {
    let mut labels = namespace["metadata"]["labels"].as_object().cloned().unwrap_or_default();
    labels.insert(NAMESPACE_NAME.into(), name_of(namespace).into());
    let mut stored = namespace.clone();
    stored.get_mut("metadata")?.as_object_mut()?.insert("labels".into(), labels.into());
    Some(stored)
}

/// No value of a Secret is kept, so none can reach a condition or a message.
fn without_values(object: &Value) -> (Value, Known) {
    let maps = ["data", "stringData", "binaryData"].map(|key| &object[key]);
    let data: Map<String, Value> = maps.into_iter().flat_map(keys).map(|key| (key.clone(), "".into())).collect();
    let sort = object["type"].as_str().unwrap_or("Opaque");
    let is_filled_later = data.is_empty()
        || is_marked(object, &FILLERS)
        || is_marked(object, &COPIERS)
        || maps.iter().any(|map| map.is_string())
        || data.keys().any(|key| is_unsettled(key));
    let known = Known { keys: !is_filled_later, rest: !is_filled_later && !is_unsettled(sort), ..Known::ALL };
    let metadata = &object["metadata"];
    let metadata = json!({"name": metadata["name"], "namespace": metadata["namespace"], "labels": metadata["labels"]});
    (json!({"metadata": metadata, "type": sort, "data": data}), known)
}

/// The Secrets that cert-manager makes for an annotated Ingress or Gateway.
fn certificates_asked_for(object: &Value) -> impl Iterator<Item = &str> {
    fn items(list: &Value) -> impl Iterator<Item = &Value> {
        list.as_array().into_iter().flatten()
    }
    let spec = if is_marked(object, &["cert-manager.io/", "tls-acme"]) { &object["spec"] } else { &Value::Null };
    let of_listeners = items(&spec["listeners"]).flat_map(|listener| items(&listener["tls"]["certificateRefs"]));
    let names = items(&spec["tls"]).map(|tls| &tls["secretName"]).chain(of_listeners.map(|to| &to["name"]));
    names.filter_map(Value::as_str)
}
