//! The admin's settings, which docs/settings.md describes.

mod resource;
mod severities;

use std::fmt;

use bumpalo::Bump;
use serde::Deserialize;

pub use self::resource::{Amount, Range, Resource, ResourceSettings};
pub use self::severities::{Choice, Severities};
use crate::cluster::LookupKind;
use crate::document::{self, Field};
use crate::profile::Profiles;
use crate::profile::format::{Packed, Parsed, schema};
use crate::rules::catalog::Rule;
use crate::version::{Image, Minor};

/// All optional: the default validates, mutates nothing and reads nothing.
#[derive(Clone, Debug, Default)]
pub struct Settings(pub(crate) Options);

/// The settings of the cr-preflight policy.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Settings"))]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Options {
    memory: ResourceSettings,
    cpu: ResourceSettings,
    ephemeral_storage: ResourceSettings,
    /// Containers with such an image are exempt from bounds and defaults; a final * matches any ending.
    ignore_images: Vec<String>,
    /// deny, warn or off for each rule id; "*" is for the rest, and takes warn or off.
    pub rules: Severities,
    /// Stored faults deny an update too.
    pub strict_updates: bool,
    /// If absent, it is read from Nodes where lookups allows that.
    kubernetes_version: StatedVersion,
    /// The kinds that the policy may read.
    pub lookups: Vec<LookupKind>,
    /// More operators; one for a built-in group and kind replaces it.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<crate::profile::format::Profile>"))]
    profiles: Vec<Packed>,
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

schema!(StatedVersion, {"type": "string", "description": "Such as 1.31, v1.31.4-eks-1 or openshift-4.18"});

/// Names the key at fault and, where there is one, the nearest valid name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsError(String);

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        crate::text::Shortened(&self.0, 1000).fmt(f)
    }
}

impl std::error::Error for SettingsError {}

impl Settings {
    /// Reads and checks settings, as `validate_settings` does.
    pub fn from_json(json: &serde_json::Value) -> Result<Self, SettingsError> {
        let arena = Bump::new();
        Options::read_and_check(document::from_value(&arena, json).root).map(Settings)
    }

    /// Allows these look-ups too.
    #[must_use]
    pub fn with_lookups(mut self, kinds: impl IntoIterator<Item = LookupKind>) -> Self {
        self.0.lookups.extend(kinds);
        self
    }

    /// Whether a profile knows this Deployment as an operator; no rule reads the others.
    pub fn is_operator(&self, deployment: &serde_json::Value) -> bool {
        let containers = deployment.pointer("/spec/template/spec/containers").and_then(serde_json::Value::as_array);
        containers.into_iter().flatten().any(|container| {
            let text = |key| container.get(key).and_then(serde_json::Value::as_str).unwrap_or_default();
            self.0.profiles().operator_in(text("name"), &Image::parse(text("image"))).is_some()
        })
    }
}

impl Rule {
    pub fn from_id(id: &str) -> Result<Rule, SettingsError> {
        id.parse().map_err(|problem| SettingsError(format!("{} {problem}", crate::text::Quoted(id))))
    }
}

impl Options {
    /// Reads settings that the host has had checked already.
    pub fn read(settings: Field) -> Result<Self, SettingsError> {
        if !settings.exists() || (settings.is_map() && !settings.has_children()) {
            return Ok(Options::default());
        }
        Options::deserialize(settings).map_err(|error| SettingsError(error.to_string()))
    }

    pub fn read_and_check(settings: Field) -> Result<Self, SettingsError> {
        let options = Options::read(settings)?;
        for resource in Resource::ALL {
            let checked = options.of(resource).check(resource);
            checked.map_err(|problem| SettingsError(format!("{}.{problem}", resource.setting())))?;
        }
        let profiles = || options.profiles.iter().map(Packed::profile);
        for (index, profile) in profiles().enumerate() {
            profile.lint().map_err(|problem| SettingsError(format!("profiles[{index}].{problem}")))?;
            let earlier = || profiles().take(index).flat_map(|other| other.kinds().iter());
            if let Some(kind) = profile.kinds().iter().find(|kind| earlier().any(|other| other.is_same_kind_as(*kind)))
            {
                let kind = crate::text::Shortened(kind.kind(), 63);
                return Err(SettingsError(format!(
                    "profiles[{index}]: an earlier profile covers {kind} too; keep one"
                )));
            }
        }
        Ok(options)
    }

    pub fn of(&self, resource: Resource) -> &ResourceSettings {
        match resource {
            Resource::Cpu => &self.cpu,
            Resource::Memory => &self.memory,
            Resource::EphemeralStorage => &self.ephemeral_storage,
        }
    }

    pub fn has_defaults(&self) -> bool {
        Resource::ALL.into_iter().any(|resource| self.of(resource).has_defaults())
    }

    pub fn has_bounds(&self) -> bool {
        Resource::ALL.into_iter().any(|resource| self.of(resource).has_bounds())
    }

    pub fn ignores_images(&self) -> bool {
        !self.ignore_images.is_empty()
    }

    pub fn ignores_image(&self, image: &str) -> bool {
        let matches =
            |pattern: &String| pattern.strip_suffix('*').map_or(pattern == image, |start| image.starts_with(start));
        self.ignore_images.iter().any(matches)
    }

    pub fn stated_version(&self) -> Option<Minor> {
        self.kubernetes_version.0
    }

    pub fn profiles(&self) -> Profiles<'_> {
        Profiles(&self.profiles)
    }
}
