//! Which fields of which objects a kustomization may change. It errs towards more.

use std::path::Path;

use serde_json::{Value, json};

use super::kustomization::{is_inline, items, texts, values_in, values_of};
use crate::input::Resource;

/// The keys on the way to a field, without lists' indexes. It stands for all that is below it too.
pub type Keys = Vec<String>;

pub struct Patch {
    /// `None` matches any.
    kind: Option<String>,
    name: Option<String>,
    pub fields: Vec<Keys>,
}

impl Patch {
    fn new(kind: &Value, name: &Value, fields: Vec<Keys>) -> Self {
        // Anything else is a regular expression or a variable.
        let literal = |value: &Value| {
            let is_literal =
                |text: &&str| !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-.:".contains(c));
            value.as_str().filter(is_literal).map(str::to_owned)
        };
        Self { kind: literal(kind), name: literal(name), fields }
    }

    pub fn is_for_every(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind) && self.name.is_none()
    }

    /// A layer between may have given the name a prefix or a suffix, if `is_renamed`.
    pub fn may_target(&self, resource: &Resource, is_renamed: bool) -> bool {
        let own = resource.name().unwrap_or_default();
        self.kind.as_ref().is_none_or(|kind| kind == resource.kind())
            && self.name.as_ref().is_none_or(|name| name == own || (is_renamed && name.contains(own)))
    }
}

fn load(entry: &str, folder: &Path) -> Vec<Value> {
    if is_inline(entry) { values_of(entry) } else { values_in(&folder.join(entry)) }
}

/// Each entry of its lists of patches, with the documents that it holds or names.
fn entries<'k>(kustomization: &'k Value, folder: &Path) -> impl Iterator<Item = (&'k Value, Vec<Value>)> {
    let lists = ["patches", "patchesStrategicMerge", "patchesJson6902"].map(|key| items(&kustomization[key]));
    lists.into_iter().flatten().map(move |entry| match entry["patch"].as_str() {
        Some(inline) => (entry, values_of(inline)),
        None => (entry, entry.as_str().or(entry["path"].as_str()).map(|it| load(it, folder)).unwrap_or_default()),
    })
}

/// Those that its patches put into Flux Kustomizations, which then lay them over their own folders.
pub fn handed_down(kustomization: &Value, folder: &Path) -> Vec<Patch> {
    let mut given = Vec::new();
    for body in entries(kustomization, folder).flat_map(|(_, bodies)| bodies) {
        given.extend_from_slice(items(&body["spec"]["patches"]));
        let adds_patches = |it: &&Value| it["path"].as_str().is_some_and(|path| path.starts_with("/spec/patches"));
        for value in items(&body).iter().filter(adds_patches).map(|operation| &operation["value"]) {
            given.extend_from_slice(value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        }
    }
    given.retain(|entry| entry["patch"].is_string());
    all_of(&json!({"patches": given}), folder)
}

pub fn all_of(kustomization: &Value, folder: &Path) -> Vec<Patch> {
    let mut patches = Vec::new();
    for (entry, bodies) in entries(kustomization, folder) {
        let target = entry.get("target");
        if bodies.is_empty() {
            patches.push(Patch::new(&entry["target"]["kind"], &entry["target"]["name"], vec![Keys::new()]));
        }
        patches.extend(bodies.iter().map(|body| match target {
            Some(target) => Patch::new(&target["kind"], &target["name"], fields_of(body)),
            None => Patch::new(&body["kind"], &body["metadata"]["name"], fields_of(body)),
        }));
    }
    for entry in items(&kustomization["replacements"]) {
        let loaded = entry["path"].as_str().map_or_else(|| vec![entry.clone()], |path| load(path, folder));
        let replacements =
            loaded.iter().flat_map(|one| one.as_array().map_or(std::slice::from_ref(one), Vec::as_slice));
        for target in replacements.flat_map(|replacement| items(&replacement["targets"])) {
            let fields = texts(&target["fieldPaths"]).map(keys_of_field_path).collect();
            patches.push(Patch::new(&target["select"]["kind"], &target["select"]["name"], fields));
        }
    }
    let mut for_all = |fields: &[&str]| {
        let keys = |field: &&str| field.split_terminator('.').map(str::to_owned).collect();
        patches.push(Patch { kind: None, name: None, fields: fields.iter().map(keys).collect() });
    };
    let has = |key: &str| !kustomization[key].is_null() && kustomization[key] != Value::Array(Vec::new());
    for (key, field) in [
        ("transformers", ""),
        ("namespace", "metadata.namespace"),
        ("namePrefix", "metadata.name"),
        ("nameSuffix", "metadata.name"),
    ] {
        if has(key) {
            for_all(&[field]);
        }
    }
    patches
}

fn fields_of(body: &Value) -> Vec<Keys> {
    let Some(operations) = body.as_array() else {
        let mut fields = Vec::new();
        // Only Kubernetes' own kinds have lists that merge.
        let group = body["apiVersion"].as_str().unwrap_or_default().split('/').next().unwrap_or_default();
        merged_fields(body, !group.contains('.'), &mut Keys::new(), &mut fields);
        let is_identity = |keys: &Keys| matches!(&*keys.join("."), "apiVersion" | "kind" | "metadata.name");
        fields.retain(|keys| !is_identity(keys));
        return fields;
    };
    let pointers = operations.iter().flat_map(|operation| [&operation["path"], &operation["from"]]);
    let keys = |pointer: &str| {
        let keys = pointer.split('/').filter(|token| !is_index(token));
        keys.map(|token| token.replace("~1", "/").replace("~0", "~")).collect()
    };
    pointers.filter_map(Value::as_str).map(keys).collect()
}

fn merged_fields(value: &Value, lists_merge: bool, keys: &mut Keys, fields: &mut Vec<Keys>) {
    match value {
        Value::Object(map) if !map.contains_key("$patch") => {
            for (key, value) in map {
                keys.push(key.clone());
                merged_fields(value, lists_merge, keys, fields);
                keys.pop();
            }
        }
        Value::Array(list) if lists_merge && !list.is_empty() && list.iter().all(|item| item.get("name").is_some()) => {
            list.iter().for_each(|item| merged_fields(item, lists_merge, keys, fields));
        }
        _ => fields.push(keys.clone()),
    }
}

/// As far as it is plain: `spec.containers.[name=app].image`, or `metadata.labels` of `metadata.labels.[a.b/c]`.
fn keys_of_field_path(path: &str) -> Keys {
    let is_selector = |token: &&str| token.starts_with('[') && token.ends_with(']') && token.contains('=');
    let tokens = path.split('.').filter(|token| !is_index(token) && !is_selector(token));
    tokens.take_while(|token| !token.contains(['[', '\\'])).map(str::to_owned).collect()
}

fn is_index(token: &str) -> bool {
    matches!(token, "-" | "*") || token.bytes().all(|byte| byte.is_ascii_digit())
}
