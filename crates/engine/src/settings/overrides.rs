//! The setting `overrides`: other limits and rules for some namespaces.

use std::sync::OnceLock;

use cr_preflight_kube::names::Format;
use cr_preflight_tree::text::Quoted;
use serde::Deserialize;

use super::{ResourceSettings, Settings, Severities, matches_name};

/// Lays its keys over the other settings, key by key, for objects in these namespaces.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Override {
    /// Names; a final * matches any ending.
    namespaces: Vec<String>,
    #[serde(default)]
    memory: ResourceSettings,
    #[serde(default)]
    cpu: ResourceSettings,
    #[serde(default)]
    ephemeral_storage: ResourceSettings,
    ignore_images: Option<Vec<String>>,
    #[serde(default)]
    rules: Severities,
    /// The result, made when a request needs it.
    #[serde(skip)]
    laid: OnceLock<Box<Settings>>,
}

impl Override {
    pub(super) fn laid_over(&self, base: &Settings) -> &Settings {
        self.laid.get_or_init(|| {
            Box::new(Settings {
                memory: self.memory.laid_over(&base.memory),
                cpu: self.cpu.laid_over(&base.cpu),
                ephemeral_storage: self.ephemeral_storage.laid_over(&base.ephemeral_storage),
                ignore_images: self.ignore_images.as_ref().unwrap_or(&base.ignore_images).clone(),
                rules: self.rules.laid_over(&base.rules),
                lookups: base.lookups.clone(),
                profiles: base.profiles.clone(),
                overrides: Vec::new(),
                ..*base
            })
        })
    }

    /// For when the settings under it change.
    pub(super) fn forget(&mut self) {
        self.laid.take();
    }

    /// The first fault, starting with the key that has it.
    pub(super) fn check_namespaces(&self) -> Result<(), String> {
        let is_a_name = |pattern: &&String| {
            Format::DnsLabel
                .accepts(&pattern.strip_suffix('*').map_or(pattern.to_string(), |start| format!("{start}a")))
        };
        match self.namespaces.iter().find(|pattern| !is_a_name(pattern)) {
            Some(odd) => {
                Err(format!("namespaces: {} is not a namespace's name; a * may stand only at the end", Quoted(odd)))
            }
            None if self.namespaces.is_empty() => Err("namespaces: must name at least one".into()),
            None => Ok(()),
        }
    }
}

impl Settings {
    /// With the first override that matches. An object with no namespace has none.
    pub(crate) fn for_namespace(&self, namespace: &str) -> &Settings {
        let matches = |one: &&Override| {
            !namespace.is_empty() && one.namespaces.iter().any(|pattern| matches_name(pattern, namespace))
        };
        self.overrides.iter().find(matches).map_or(self, |one| one.laid_over(self))
    }
}
