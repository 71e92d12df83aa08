//! Operator knowledge: its format, the built-in profiles, and applying a profile's paths to an object.

pub mod format;
mod scope;

pub use scope::{Effort, Scope};

use self::format::{KindProfile, Operator, Profile};
use crate::text::{index_key, same};
use crate::version::Image;

mod builtin {
    #![allow(unused_imports)]
    use std::borrow::Cow::Borrowed;

    use super::format::{
        Check::*, Defaulting::*, Firmness::*, FlagParser::*, InstallMode::*, NameFormat::*, Piece::*, SecurityLevel::*,
        Segment::*, SiteType::*, TypedRule::*, ValueFormat::*, Watches::*, *,
    };
    use crate::rules::catalog::Rule::*;
    use crate::version::{Minor, Release, Releases};

    include!(concat!(env!("OUT_DIR"), "/profiles.rs"));
}
use builtin::PROFILES;

/// The built-in profiles of operators.
pub fn operators() -> &'static [Profile] {
    PROFILES.get(1..).unwrap_or_default()
}

/// An object's group, version and kind.
#[derive(Clone, Copy, Default)]
pub struct TypeName<'a> {
    pub group: &'a str,
    pub version: &'a str,
    pub kind: &'a str,
}

impl<'a> TypeName<'a> {
    pub fn of(object: crate::document::Field<'a>) -> Option<Self> {
        let (api_version, kind) = (object.get("apiVersion").if_set()?.str()?, object.get("kind").if_set()?.str()?);
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        Some(TypeName { group, version, kind })
    }
}

/// The profile that covers an object.
#[derive(Clone, Copy)]
pub struct Profiled<'a> {
    pub profile: &'a Profile,
    pub kind: &'a KindProfile,
}

/// A profile that describes its operator.
#[derive(Clone, Copy)]
pub struct KnownOperator<'a> {
    pub title: &'a str,
    pub facts: &'a Operator,
}

impl Profile {
    pub fn is_of_workloads(&self) -> bool {
        PROFILES.first().is_some_and(|workloads| std::ptr::eq(workloads, self))
    }

    pub fn known_operator(&self) -> Option<KnownOperator<'_>> {
        self.operator.as_ref().map(|facts| KnownOperator { title: self.title(), facts })
    }
}

impl KnownOperator<'_> {
    pub fn runs_as(&self, container_name: &str, image: &Image) -> bool {
        let names = &self.facts.containers;
        self.facts.images.iter().any(|name| image.is(name))
            && (names.is_empty() || names.iter().any(|name| same(name, container_name)))
    }
}

/// The profiles in the settings, which come first, and the built-in ones.
#[derive(Clone, Copy)]
pub struct Profiles<'a>(pub &'a [Profile]);

fn indexed<'a>(index: &'static [(u32, usize)], name: &str) -> impl Iterator<Item = &'a Profile> + use<'a> {
    let key = index_key(name);
    let from = index.iter().skip(index.partition_point(|entry| entry.0 < key));
    from.take_while(move |entry| entry.0 == key).filter_map(|entry| PROFILES.get(entry.1))
}

impl<'a> Profiles<'a> {
    pub fn for_type(self, name: TypeName) -> Option<Profiled<'a>> {
        let is_kind = |entry: &KindProfile| same(&entry.kind, name.kind) && same(&entry.group, name.group);
        let mut candidates = self.0.iter().chain(indexed(builtin::BY_KIND, name.kind));
        let profile = candidates.find(|profile| profile.kinds.iter().any(is_kind))?;
        let has_version = |entry: &KindProfile| entry.versions.iter().any(|version| same(version, name.version));
        profile.kinds.iter().find(|entry| is_kind(entry) && has_version(entry)).map(|kind| Profiled { profile, kind })
    }

    pub fn operator_in(self, container_name: &str, image: &Image) -> Option<KnownOperator<'a>> {
        let candidates = self.0.iter().chain(indexed(builtin::BY_IMAGE, image.last_part()));
        candidates.filter_map(Profile::known_operator).find(|operator| operator.runs_as(container_name, image))
    }

    pub fn operator_packaged_as(self, package: &str) -> Option<KnownOperator<'a>> {
        let mut operators = self.0.iter().chain(PROFILES).filter_map(Profile::known_operator);
        operators.find(|operator| operator.facts.packages.iter().any(|name| same(name, package)))
    }
}

impl KindProfile {
    /// Whether any fact depends on this label of the object.
    pub fn reads_label(&self, label: &str) -> bool {
        use self::format::{Check, Condition, Pattern, Segment};
        let reads = |pattern: &Pattern| match &*pattern.segments {
            [Segment::Key(first), Segment::Key(second), rest @ ..]
                if &**first == "metadata" && &**second == "labels" =>
            {
                !matches!(rest, [Segment::Key(key), ..] if **key != *label)
            }
            _ => false,
        };
        let tests = |when: &[Condition], unless: &[Condition]| {
            when.iter().chain(unless).any(|test| test.path.iter().any(reads))
        };
        self.sites.iter().any(|site| tests(&site.when, &site.unless))
            || self.pods.iter().any(|pods| pods.labels_from.iter().any(reads) || tests(&pods.when, &pods.unless))
            || self.constraints.iter().any(|constraint| {
                let template = if let Check::Name(name) = &constraint.check { name.template.as_ref() } else { None };
                constraint.path.iter().chain(template.into_iter().flat_map(|template| template.patterns())).any(reads)
                    || tests(&constraint.when, &constraint.unless)
            })
    }
}
