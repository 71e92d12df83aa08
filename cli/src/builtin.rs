//! The kinds that the built-in profiles cover.

use cr_preflight_policy::tooling::builtin_profiles;
use cr_preflight_policy::tooling::format::{KindProfile, View};

/// Each entry, with its profile's name.
pub fn kinds() -> impl Iterator<Item = (&'static str, View<'static, KindProfile>)> {
    builtin_profiles().flat_map(|profile| profile.kinds().iter().map(move |entry| (profile.name(), entry)))
}

/// The first entry for the kind, however its letters are cased.
pub fn find(group: &str, kind: &str) -> Option<(&'static str, View<'static, KindProfile>)> {
    kinds().find(|(_, entry)| entry.kind().eq_ignore_ascii_case(kind) && entry.group() == group)
}
