//! Follows a kustomization before kustomize does, which has no switch that keeps it off the network.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Workshop;
use crate::input::files;
use crate::repository::kustomization::{self, PLUGIN_KEYS, is_inline, items, texts};

pub struct Reach<'a> {
    workshop: &'a Workshop<'a>,
    seen: HashSet<PathBuf>,
}

impl<'a> Reach<'a> {
    /// The files that building this would read, or what it needs that is not allowed.
    pub fn of(workshop: &'a Workshop, kustomization: &Value, folder: &Path) -> Result<Vec<PathBuf>, String> {
        let mut reach = Self { workshop, seen: HashSet::new() };
        reach.layer(kustomization, folder, false)?;
        Ok(reach.seen.into_iter().collect())
    }

    /// `configures`: its objects are the settings of plugins, which may name more files.
    fn layer(&mut self, kustomization: &Value, folder: &Path, configures: bool) -> Result<(), String> {
        let fields = kustomization.as_object().into_iter().flatten();
        // kustomize takes its keys in any case, and `<<` may hide what a key holds.
        let known = [
            "resources",
            "bases",
            "components",
            "patches",
            "patchesStrategicMerge",
            "patchesJson6902",
            "configurations",
            "crds",
            "replacements",
            "openapi",
            "configMapGenerator",
            "secretGenerator",
        ];
        for (key, value) in fields {
            let is_respelt =
                known.iter().chain(&PLUGIN_KEYS).any(|known| key != known && key.eq_ignore_ascii_case(known));
            let is_plain = matches!(key.as_str(), "apiVersion" | "kind" | "resources");
            if is_respelt || (configures && !is_plain) || has_respelt_path(value) {
                self.remote(&format!("what {key} in {} names can't be followed", self.workshop.library.name(folder)))?;
            }
        }
        if !items(&kustomization["helmCharts"]).is_empty() || kustomization.get("helmChartInflationGenerator").is_some()
        {
            self.remote("it has helmCharts, which kustomize may download")?;
        }
        for name in kustomization::resources(kustomization).chain(texts(&kustomization["components"])) {
            self.follow(name, folder, configures)?;
        }
        for entry in PLUGIN_KEYS.iter().flat_map(|key| texts(&kustomization[key])) {
            if is_inline(entry) {
                kustomization::values_of(entry).iter().try_for_each(|settings| self.settings(settings))?;
            } else {
                self.follow(entry, folder, true)?;
            }
        }
        kustomization::ingredients(kustomization).into_iter().try_for_each(|name| self.follow(name, folder, false))
    }

    fn follow(&mut self, name: &str, folder: &Path, configures: bool) -> Result<(), String> {
        if is_remote(name) {
            // A URL may hold a token.
            let shown = name.rsplit('@').next().unwrap_or(name).split('?').next().unwrap_or_default();
            return self.remote(&format!("it uses {shown}, which is not in the repository"));
        }
        let path = files::identity(&folder.join(name));
        if path.exists() && !path.starts_with(&self.workshop.layout.top) {
            self.remote(&format!("{name} lies outside the repository"))?;
        }
        if configures && path.is_file() {
            kustomization::values_in(&path).iter().try_for_each(|settings| self.settings(settings))?;
        }
        match kustomization::file_in(&path) {
            Some(file) if self.seen.insert(file.clone()) || configures && self.seen.insert(path.clone()) => {
                match kustomization::values_in(&file).first() {
                    Some(value) => self.layer(value, &path, configures),
                    None => Err(format!("{} is empty, or not valid YAML", self.workshop.library.name(&file))),
                }
            }
            Some(_) => Ok(()),
            None => {
                self.seen.extend(path.is_file().then_some(path));
                Ok(())
            }
        }
    }

    fn settings(&self, settings: &Value) -> Result<(), String> {
        match settings {
            Value::String(text) if !is_inline(text) && text.contains("://") => {
                self.remote("a transformer or generator names a URL")
            }
            Value::Array(items) => items.iter().try_for_each(|item| self.settings(item)),
            Value::Object(fields) => {
                let is_data = |key: &str| matches!(key, "annotations" | "literals" | "labels");
                fields.iter().filter(|(key, _)| !is_data(key)).try_for_each(|(_, value)| self.settings(value))
            }
            _ => Ok(()),
        }
    }

    fn remote(&self, why: &str) -> Result<(), String> {
        if self.workshop.permissions.remote {
            Ok(())
        } else {
            Err(format!("{why}; give --allow-remote, or exclude it"))
        }
    }
}

fn has_respelt_path(value: &Value) -> bool {
    let entries = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let mut keys = entries.iter().filter_map(Value::as_object).flat_map(|entry| entry.keys());
    keys.any(|key| ["path", "files", "envs", "env"].iter().any(|known| key != known && key.eq_ignore_ascii_case(known)))
}

/// kustomize takes these for a URL even where a folder has that name.
fn is_remote(name: &str) -> bool {
    let (lower, first) = (name.to_ascii_lowercase(), name.split('/').next().unwrap_or_default());
    name.contains("://")
        || lower.starts_with("git::")
        || lower.starts_with("github.com")
        || (first.contains('@') && name.contains([':', '/']))
}
