//! What a kustomization names.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::input::files::{self, Entry};
use crate::input::{BadInput, Dialect, Source, document, folder};

const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
/// Lists of files, folders or inline documents that configure a plugin, built in or not.
pub const PLUGIN_KEYS: [&str; 3] = ["generators", "transformers", "validators"];

pub fn is_named_as_one(path: &Path) -> bool {
    path.file_name().is_some_and(|name| FILE_NAMES.iter().any(|known| name == *known))
}

pub fn file_in(folder: &Path) -> Option<PathBuf> {
    FILE_NAMES.iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

/// The documents of a file, as far as they can be read.
pub fn values_in(file: &Path) -> Vec<Value> {
    // A device or a pipe could be read for ever.
    if file.is_file() { files::text(file).map(|text| values_of(&text)).unwrap_or_default() } else { Vec::new() }
}

/// Where it is not YAML, unless it is a template.
pub fn errors_in(entry: &Entry) -> Vec<BadInput> {
    let source = Source::of_file(entry, files::text(&entry.path).unwrap_or_default(), Dialect::Kustomize);
    let errors: Vec<BadInput> = document::read(&source).into_iter().take(1).filter_map(Result::err).collect();
    if errors.iter().any(folder::is_at_template_action) { Vec::new() } else { errors }
}

pub fn values_of(text: &str) -> Vec<Value> {
    document::read(&Source::new(String::new(), text.to_owned())).into_iter().flatten().map(|(_, value)| value).collect()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn texts(list: &Value) -> impl Iterator<Item = &str> {
    items(list).iter().filter_map(Value::as_str)
}

/// The files and folders whose objects it builds on.
pub fn resources(kustomization: &Value) -> impl Iterator<Item = &str> {
    ["resources", "bases"].into_iter().flat_map(|key| texts(&kustomization[key]))
}

pub fn patch_files(kustomization: &Value) -> impl Iterator<Item = &str> {
    let lists = ["patches", "patchesStrategicMerge", "patchesJson6902"].map(|key| items(&kustomization[key]));
    let names = lists.into_iter().flatten().filter_map(|patch| patch.as_str().or(patch["path"].as_str()));
    names.filter(|name| !is_inline(name))
}

pub fn is_inline(entry: &str) -> bool {
    entry.contains('\n') || entry.starts_with('{')
}

/// The files that it reads, but not as objects to apply.
pub fn ingredients(kustomization: &Value) -> Vec<&str> {
    let mut names: Vec<&str> = patch_files(kustomization).collect();
    names.extend(PLUGIN_KEYS.iter().chain(&["configurations", "crds"]).flat_map(|key| texts(&kustomization[key])));
    names.extend(items(&kustomization["replacements"]).iter().filter_map(|one| one["path"].as_str()));
    names.extend(kustomization["openapi"]["path"].as_str());
    for generator in ["configMapGenerator", "secretGenerator"].into_iter().flat_map(|key| items(&kustomization[key])) {
        names.extend(texts(&generator["files"]).map(|file| file.split_once('=').map_or(file, |(_, path)| path)));
        names.extend(texts(&generator["envs"]).chain(generator["env"].as_str()));
    }
    for chart in items(&kustomization["helmCharts"]) {
        names.extend(texts(&chart["additionalValuesFiles"]).chain(chart["valuesFile"].as_str()));
    }
    names.retain(|name| !is_inline(name));
    names
}
