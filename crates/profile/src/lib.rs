//! Rule ids, and the profile format, which docs/profiles.md describes.
//!
//! A profile is read into these types and then packed; rules see only views of the packed form.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod constraint;
mod effort;
mod error;
mod kind;
mod lint;
mod literal;
mod needs;
mod operator;
mod outline;
mod packed;
mod pattern;
mod plain;
mod rule;
mod scope;
mod site_type;
mod template;

use cr_preflight_pack_derive::Pack;
use serde::Deserialize;

pub use constraint::*;
pub use effort::Effort;
pub use error::SettingsError;
pub use kind::*;
pub use literal::*;
pub use needs::{Needed, Needs, Trail};
pub use operator::*;
pub use outline::Outline;
pub use packed::{Items, Pack, Packed, View};
pub use pattern::*;
pub use rule::{Family, Rule, Severity};
pub use scope::Scope;
pub use site_type::SiteType;
pub use template::*;

/// What cr-preflight knows about one operator.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Profile {
    pub name: Text,
    /// The name in messages.
    #[serde(default)]
    pub title: Prose,
    pub upstream: Option<Upstream>,
    #[serde(default)]
    pub kinds: Vec<KindProfile>,
    pub operator: Option<Operator>,
}

/// Where the facts were read.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Upstream {
    pub repo: Text,
    pub tag: Text,
}

impl<'a> View<'a, Profile> {
    pub fn shown_as(self) -> &'a str {
        if self.title().is_empty() { self.name() } else { self.title() }
    }
}

impl Packed {
    pub fn profile(&self) -> View<'_, Profile> {
        Profile::view(self, self.root)
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let mut profile = Profile::deserialize(input)?;
        profile.kinds.iter_mut().for_each(KindProfile::work_out_needs);
        let packed = packed::Packer::pack_whole(&profile);
        packed.ok_or_else(|| serde::de::Error::custom("is too large; split its kinds over several profiles"))
    }
}
