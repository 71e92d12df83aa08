//! The admin's settings, which docs/settings.md describes.

mod lookups;
mod overrides;
mod profiles;
mod resource;
mod severities;

use std::sync::Arc;

use bumpalo::Bump;
use cr_preflight_profile::{Packed, SettingsError};
use cr_preflight_tree::version::{Image, Minor};
use cr_preflight_tree::written::Parsed;
use cr_preflight_tree::{Field, from_value, json_schema_of};
use serde::Deserialize;

use self::overrides::Override;
pub use self::resource::{Amount, Range, Resource, ResourceSettings};
pub use self::severities::{Level, Severities};
use crate::cluster::LookupKind;
use crate::profiles::Profiles;

/// The settings of the cr-preflight policy. All are optional: the default validates, mutates nothing and reads nothing.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Settings {
    memory: ResourceSettings,
    cpu: ResourceSettings,
    ephemeral_storage: ResourceSettings,
    /// Containers with such an image are exempt from bounds and defaults; a final * matches any ending.
    ignore_images: Vec<String>,
    /// deny, warn or off for each rule's or fact's id; "*" is for the rest, and takes warn or off.
    pub(crate) rules: Severities,
    /// Stored faults deny an update too.
    pub(crate) strict_updates: bool,
    /// Faults at sites that are found by shape alone deny too.
    pub(crate) strict_shapes: bool,
    /// If absent, it is read from Nodes where lookups allows that.
    kubernetes_version: StatedVersion,
    /// The kinds that the policy may read, as Kind or Kind.group.
    pub(crate) lookups: lookups::Allowed,
    /// More operators; one for a built-in group and kind replaces it, unless it has `extends`.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<cr_preflight_profile::Profile>"))]
    #[serde(deserialize_with = "shared")]
    profiles: Arc<[Packed]>,
    /// Other limits and rules for some namespaces. The first that matches counts.
    overrides: Vec<Override>,
}

fn shared<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Arc<[Packed]>, D::Error> {
    Vec::deserialize(input).map(Arc::from)
}

/// A final `*` matches any ending.
fn matches_name(pattern: &str, name: &str) -> bool {
    pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start))
}

/// A form that was left blank sends an empty string, which states none.
#[derive(Clone, Copy, Debug, Default)]
struct StatedVersion(Option<Minor>);

impl<'de> Deserialize<'de> for StatedVersion {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Parsed(|text| {
            (!text.is_empty()).then(|| text.parse::<Minor>()).transpose().map(StatedVersion)
        }))
    }
}

json_schema_of!(StatedVersion, {"type": "string", "description": "Such as 1.31, v1.31.4-eks-1 or openshift-4.18"});

impl Settings {
    /// Reads and checks settings, as `validate_settings` does.
    pub fn from_json(json: &serde_json::Value) -> Result<Self, SettingsError> {
        let arena = Bump::new();
        Settings::read_and_check(from_value(&arena, json).root)
    }

    /// Allows these look-ups too.
    #[must_use]
    pub fn with_lookups(mut self, kinds: impl IntoIterator<Item = LookupKind>) -> Self {
        self.overrides.iter_mut().for_each(Override::forget);
        self.lookups.fixed.extend(kinds);
        self
    }

    /// Whether a profile knows this Deployment as an operator; no rule reads the others.
    pub fn is_operator(&self, deployment: &serde_json::Value) -> bool {
        self.operator_in(deployment).is_some()
    }

    /// The name of the profile whose operator this Deployment runs.
    #[doc(hidden)]
    pub fn operator_in(&self, deployment: &serde_json::Value) -> Option<&str> {
        let containers = deployment.pointer("/spec/template/spec/containers")?.as_array()?;
        containers.iter().find_map(|container| self.operator_run_by(container))
    }

    #[doc(hidden)]
    pub fn operator_run_by(&self, container: &serde_json::Value) -> Option<&str> {
        let text = |key| container.get(key).and_then(serde_json::Value::as_str).unwrap_or_default();
        Some(self.profiles().operator_in(text("name"), &Image::parse(text("image")))?.profile)
    }

    /// Reads settings that the host has had checked already.
    #[doc(hidden)]
    pub fn read(settings: Field) -> Result<Self, SettingsError> {
        if !settings.exists() || (settings.is_map() && !settings.has_children()) {
            return Ok(Settings::default());
        }
        let mut settings = Settings::deserialize(settings).map_err(SettingsError::new)?;
        settings.resolve_lookups().map_err(SettingsError::new)?;
        Ok(settings)
    }

    #[doc(hidden)]
    pub fn read_and_check(settings: Field) -> Result<Self, SettingsError> {
        let settings = Settings::read(settings)?;
        settings.check_profiles().and_then(|()| settings.check_limits_and_rules()).map_err(SettingsError::new)?;
        for (index, one) in settings.overrides.iter().enumerate() {
            let checked = one.check_namespaces().and_then(|()| one.laid_over(&settings).check_limits_and_rules());
            checked.map_err(|problem| SettingsError::new(format!("overrides[{index}].{problem}")))?;
        }
        Ok(settings)
    }

    fn check_limits_and_rules(&self) -> Result<(), String> {
        for resource in Resource::ALL {
            self.of(resource).check(resource).map_err(|problem| format!("{}.{problem}", resource.setting()))?;
        }
        self.check_fact_ids()
    }

    pub(crate) fn of(&self, resource: Resource) -> &ResourceSettings {
        match resource {
            Resource::Cpu => &self.cpu,
            Resource::Memory => &self.memory,
            Resource::EphemeralStorage => &self.ephemeral_storage,
        }
    }

    pub(crate) fn has_defaults(&self) -> bool {
        Resource::ALL.into_iter().any(|resource| self.of(resource).has_defaults())
    }

    pub(crate) fn wants_amounts(&self) -> bool {
        self.has_defaults() || Resource::ALL.into_iter().any(|resource| self.of(resource).is_required())
    }

    pub(crate) fn has_bounds(&self) -> bool {
        Resource::ALL.into_iter().any(|resource| self.of(resource).has_bounds())
    }

    pub(crate) fn ignores_images(&self) -> bool {
        !self.ignore_images.is_empty()
    }

    pub(crate) fn ignores_image(&self, image: &str) -> bool {
        self.ignore_images.iter().any(|pattern| matches_name(pattern, image))
    }

    pub(crate) fn stated_version(&self) -> Option<Minor> {
        self.kubernetes_version.0
    }

    pub(crate) fn profiles(&self) -> Profiles<'_> {
        Profiles(&self.profiles)
    }
}
