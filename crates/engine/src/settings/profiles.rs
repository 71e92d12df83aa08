//! The profiles in the settings, held against each other and the built-in ones.

use cr_preflight_profile::{KindProfile, Packed, Profile, View};
use cr_preflight_tree::text::{Quoted, Shortened, closest};

use super::Settings;
use crate::profiles::{all_built_in, built_in};

fn covers(profile: View<Profile>, kind: View<KindProfile>) -> bool {
    profile.extends().is_none() && profile.kinds().iter().any(|other| other.is_same_kind_as(kind))
}

impl Settings {
    fn own_profiles(&self) -> impl Iterator<Item = View<'_, Profile>> + Clone {
        self.profiles.iter().map(Packed::profile)
    }

    pub(super) fn check_profiles(&self) -> Result<(), String> {
        for (index, profile) in self.own_profiles().enumerate() {
            let unknown = |name| {
                let nearest = closest(name, all_built_in().map(|profile| profile.name())).unwrap_or_default();
                format!(
                    "profiles[{index}].extends: {} is not a built-in profile; the nearest valid one is {nearest}",
                    Quoted(name)
                )
            };
            let base = profile.extends().map(|name| built_in(name).ok_or_else(|| unknown(name))).transpose()?;
            profile.lint(base).map_err(|problem| format!("profiles[{index}].{problem}"))?;
            let is_taken = |kind: &View<KindProfile>| {
                base.is_none() && self.own_profiles().take(index).any(|other| covers(other, *kind))
            };
            if let Some(kind) = profile.kinds().iter().find(is_taken) {
                return Err(format!(
                    "profiles[{index}]: an earlier profile covers {} too; keep one",
                    Shortened(kind.kind(), 63)
                ));
            }
        }
        Ok(())
    }

    pub(super) fn check_fact_ids(&self) -> Result<(), String> {
        let mut all: Vec<View<Profile>> = self.own_profiles().collect();
        for profile in all_built_in() {
            all.push(profile);
        }
        let all = || all.iter().copied();
        for (written, _) in &self.rules.facts {
            let (name, id) = written.split_once('/').unwrap_or_default();
            let name = closest(name, all().map(|profile| profile.name())).unwrap_or_default();
            let ids = all().filter(|profile| profile.name() == name).flat_map(|profile| profile.fact_ids());
            let nearest = format!("{name}/{}", closest(id, ids).unwrap_or_default());
            if nearest != *written {
                return Err(format!("rules: {} is not a fact; the nearest valid one is {nearest}", Quoted(written)));
            }
        }
        Ok(())
    }

    /// What is valid but easily unintended: each built-in kind whose checks a profile here switches off.
    #[doc(hidden)]
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for own in self.own_profiles().filter(|own| own.extends().is_none()) {
            for kind in own.kinds().iter() {
                let Some(replaced) = all_built_in().find(|profile| covers(*profile, kind)) else { continue };
                let (name, kind, replaced) = (Shortened(own.name(), 63), kind.kind(), replaced.name());
                notes.push(format!(
                    "the profile {name} replaces all built-in checks of {kind}; to keep them, add `extends: {replaced}`"
                ));
            }
        }
        notes.dedup();
        notes
    }
}
