//! Rule ids, and the profile format, which docs/profiles.md describes.
//!
//! A profile is read into these types and then packed; rules see only views of the packed form.

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod condition;
mod constraint;
mod effort;
mod error;
mod kind;
mod languages;
mod lint;
mod literal;
mod needs;
mod operator;
mod outline;
mod packed;
mod pattern;
mod plain;
mod predicate;
mod reads;
mod reference;
mod reference_lint;
mod rule;
mod scope;
mod site_type;
mod strict;
mod target;
mod template;
mod value_format;

use cr_preflight_pack_derive::Pack;
use serde::Deserialize;

pub use condition::{Condition, Count};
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
pub use predicate::{Outcome, ValueTest};
pub use reference::*;
pub use rule::{Family, Rule, Severity};
pub use scope::{Pair, Scope};
pub use site_type::SiteType;
pub use target::{CORE_KINDS, CoreKind, OtherKind, Targets};
pub use template::*;
pub use value_format::ValueFormat;

/// What cr-preflight knows about one operator.
#[derive(Clone, Debug, Deserialize, Pack)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Profile {
    pub name: Text,
    /// The name in messages.
    #[serde(default)]
    pub title: Prose,
    /// The built-in profile that this one adds to. Without it, an entry for a built-in kind replaces the built-in one.
    pub extends: Option<Text>,
    /// Conditions by name, for use wherever one is wanted.
    #[serde(default)]
    pub conditions: Table<Condition>,
    /// The ids of facts that are gone, which settings may still name.
    #[serde(default)]
    pub retired: Vec<Text>,
    pub upstream: Option<Upstream>,
    #[serde(default)]
    pub kinds: Vec<KindProfile>,
    /// Kinds that references lead to, and that are neither Kubernetes' own nor under `kinds`.
    #[serde(default)]
    pub other_kinds: Vec<OtherKind>,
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

impl Profile {
    fn resolve_targets(&mut self) -> Result<(), String> {
        if self.kinds.iter().all(|kind| kind.references.is_empty() && kind.makes.is_empty()) {
            return Ok(());
        }
        let catalogue = target::Catalogue::new(&self.kinds, std::mem::take(&mut self.other_kinds));
        for kind in &mut self.kinds {
            kind.references.iter_mut().try_for_each(|fact| catalogue.resolve(&mut fact.to))?;
            kind.makes.iter_mut().try_for_each(|fact| catalogue.resolve(&mut fact.kind))?;
        }
        Ok(())
    }

    pub fn packed(mut self, keeps_sources: bool) -> Result<Packed, String> {
        let named = std::mem::take(&mut self.conditions);
        let mut names = condition::Names::new(&named);
        self.resolve_targets()?;
        for kind in &mut self.kinds {
            kind.conditions_mut().into_iter().try_for_each(|conditions| names.resolve(conditions))?;
            kind.work_out_what_it_reads();
            kind.work_out_needs();
        }
        packed::Packer::pack_whole(&self, keeps_sources)
            .ok_or("is too large; split its kinds over several profiles".into())
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Profile::deserialize(input)?.packed(false).map_err(serde::de::Error::custom)
    }
}
