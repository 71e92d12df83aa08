//! Follows a kustomization before kustomize does, which has no switch that keeps it off the network.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Workshop;
use super::build::Unbuilt;
use crate::input::files;
use crate::repository::kustomization::{self, PLUGIN_KEYS, is_inline, items, texts};

pub const UNREADABLE: &str = "is empty, or not valid YAML";

pub struct Reach<'a> {
    workshop: &'a Workshop<'a>,
    seen: HashSet<PathBuf>,
    /// The kustomization that is being followed, unless it is Flux's or Argo CD's own.
    file: Option<PathBuf>,
    missing: Option<Unbuilt>,
}

pub struct Reached {
    /// Those that building it would read.
    pub files: Vec<PathBuf>,
    /// The first that is named and not there, which says more than kustomize's own complaint.
    pub missing: Option<Unbuilt>,
}

impl<'a> Reach<'a> {
    /// Fails with what it needs that is not allowed.
    pub fn of(workshop: &'a Workshop, kustomization: &Value, folder: &Path) -> Result<Reached, Unbuilt> {
        let mut reach = Self { workshop, seen: HashSet::new(), file: None, missing: None };
        reach.layer(kustomization, folder, false)?;
        Ok(Reached { files: reach.seen.into_iter().collect(), missing: reach.missing })
    }

    /// At the place in the current kustomization that has this text.
    fn failure(&self, why: String, text: &str) -> Unbuilt {
        Unbuilt { place: self.file.as_ref().map(|file| self.workshop.library.place_of_text(file, text)), ..why.into() }
    }

    /// `configures`: its objects are the settings of plugins, which may name more files.
    fn layer(&mut self, kustomization: &Value, folder: &Path, configures: bool) -> Result<(), Unbuilt> {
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
                self.remote(
                    &format!("what {key} in {} names can't be followed", self.workshop.library.name(folder)),
                    key,
                )?;
            }
        }
        if !items(&kustomization["helmCharts"]).is_empty() || kustomization.get("helmChartInflationGenerator").is_some()
        {
            self.remote("it has helmCharts, which kustomize may download", "helmChart")?;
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

    fn follow(&mut self, name: &str, folder: &Path, configures: bool) -> Result<(), Unbuilt> {
        if is_remote(name) {
            // A URL may hold a token.
            let shown = name.rsplit('@').next().unwrap_or(name).split('?').next().unwrap_or_default();
            return self.remote(&format!("it uses {shown}, which is not in the repository"), name);
        }
        let path = files::identity(&folder.join(name));
        if path.exists() && !path.starts_with(&self.workshop.layout.top) {
            self.remote(&format!("{name} lies outside the repository"), name)?;
        } else if !path.exists() && self.missing.is_none() {
            self.missing = Some(self.failure(format!("it uses {name}, which does not exist"), name));
        }
        if configures && path.is_file() {
            kustomization::values_in(&path).iter().try_for_each(|settings| self.settings(settings))?;
        }
        match kustomization::file_in(&path) {
            Some(file) if self.seen.insert(file.clone()) || configures && self.seen.insert(path.clone()) => {
                let outer = self.file.replace(file.clone());
                let Some(value) = kustomization::values_in(&file).into_iter().next() else {
                    return Err(self.failure(format!("{} {UNREADABLE}", self.workshop.library.name(&file)), ""));
                };
                self.layer(&value, &path, configures)?;
                self.file = outer;
                Ok(())
            }
            Some(_) => Ok(()),
            None => {
                self.seen.extend(path.is_file().then_some(path));
                Ok(())
            }
        }
    }

    fn settings(&self, settings: &Value) -> Result<(), Unbuilt> {
        match settings {
            Value::String(text) if !is_inline(text) && text.contains("://") => {
                self.remote("a transformer or generator names a URL", "")
            }
            Value::Array(items) => items.iter().try_for_each(|item| self.settings(item)),
            Value::Object(fields) => {
                let is_data = |key: &str| matches!(key, "annotations" | "literals" | "labels");
                fields.iter().filter(|(key, _)| !is_data(key)).try_for_each(|(_, value)| self.settings(value))
            }
            _ => Ok(()),
        }
    }

    fn remote(&self, why: &str, text: &str) -> Result<(), Unbuilt> {
        if self.workshop.permissions.remote {
            Ok(())
        } else {
            Err(self.failure(format!("{why}; give --allow-remote, or exclude it"), text))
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
