//! Operator knowledge: its format, the built-in profiles, and applying a profile's paths to an object.

pub mod format;
mod outline;
mod scope;

pub use outline::Outline;
pub use scope::{Effort, Scope};

use self::format::{CheckView, Condition, Items, KindProfile, Operator, Packed, Patterns, Profile, SegmentView, View};
use crate::text::{index_key, same};
use crate::version::Image;

mod builtin {
    use std::borrow::Cow::Borrowed;

    use super::format::Packed;

    include!(concat!(env!("OUT_DIR"), "/profiles.rs"));
}
use builtin::PROFILES;

/// The built-in profiles of operators.
pub fn operators() -> impl Iterator<Item = View<'static, Profile>> + Clone {
    PROFILES.iter().skip(1).map(Packed::profile)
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
    pub profile: View<'a, Profile>,
    pub kind: View<'a, KindProfile>,
}

/// A profile that describes its operator.
#[derive(Clone, Copy)]
pub struct KnownOperator<'a> {
    pub title: &'a str,
    pub facts: View<'a, Operator>,
}

impl<'a> View<'a, Profile> {
    pub(crate) fn is_of_workloads(self) -> bool {
        PROFILES.first().is_some_and(|workloads| self.is_in(workloads))
    }

    pub(crate) fn known_operator(self) -> Option<KnownOperator<'a>> {
        self.operator().map(|facts| KnownOperator { title: self.shown_as(), facts })
    }
}

impl KnownOperator<'_> {
    pub fn runs_as(&self, container_name: &str, image: &Image) -> bool {
        let names = self.facts.containers();
        self.facts.images().iter().any(|name| image.is(name)) && (names.is_empty() || names.contains(container_name))
    }
}

/// The profiles in the settings, which come first, and the built-in ones.
#[derive(Clone, Copy)]
pub struct Profiles<'a>(pub &'a [Packed]);

impl<'a> Profiles<'a> {
    /// Those in the settings, and the built-in ones that may be for this name.
    fn candidates(
        self,
        index: &'static [(u32, usize)],
        name: &str,
    ) -> impl Iterator<Item = View<'a, Profile>> + use<'a> {
        let key = index_key(name);
        let from = index.iter().skip(index.partition_point(|entry| entry.0 < key));
        let builtin = from.take_while(move |entry| entry.0 == key).filter_map(|entry| PROFILES.get(entry.1));
        self.0.iter().chain(builtin).map(Packed::profile)
    }

    pub fn for_type(self, name: TypeName) -> Option<Profiled<'a>> {
        let is_kind = |entry: View<KindProfile>| same(entry.kind(), name.kind) && same(entry.group(), name.group);
        let profile =
            self.candidates(builtin::BY_KIND, name.kind).find(|profile| profile.kinds().iter().any(is_kind))?;
        let kind = profile.kinds().iter().find(|entry| is_kind(*entry) && entry.versions().contains(name.version))?;
        Some(Profiled { profile, kind })
    }

    pub fn operator_in(self, container_name: &str, image: &Image) -> Option<KnownOperator<'a>> {
        let mut operators = self.candidates(builtin::BY_IMAGE, image.last_part()).filter_map(View::known_operator);
        operators.find(|operator| operator.runs_as(container_name, image))
    }

    pub fn operator_packaged_as(self, package: &str) -> Option<KnownOperator<'a>> {
        let mut operators = self.0.iter().chain(PROFILES).map(Packed::profile).filter_map(View::known_operator);
        operators.find(|operator| operator.facts.packages().contains(package))
    }
}

impl View<'_, KindProfile> {
    /// Whether any fact depends on this label of the object.
    pub(crate) fn reads_label(self, label: &str) -> bool {
        let reads = |paths: Patterns| {
            paths.iter().any(|pattern| {
                let mut segments = pattern.iter();
                matches!(segments.next(), Some(SegmentView::Key("metadata")))
                    && matches!(segments.next(), Some(SegmentView::Key("labels")))
                    && !matches!(segments.next(), Some(SegmentView::Key(key)) if key != label)
            })
        };
        let tests = |conditions: Items<Condition>| conditions.iter().any(|condition| reads(condition.path()));
        self.sites().iter().any(|site| tests(site.when()) || tests(site.unless()))
            || self.pods().iter().any(|pods| reads(pods.labels_from()) || tests(pods.when()) || tests(pods.unless()))
            || self.constraints().iter().any(|constraint| {
                let template = if let CheckView::Name(name) = constraint.check() { name.template() } else { None };
                reads(constraint.path())
                    || template.is_some_and(|template| template.paths().any(reads))
                    || tests(constraint.when())
                    || tests(constraint.unless())
            })
    }
}
