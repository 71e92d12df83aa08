//! The built-in profiles, and finding the profile for a kind or an operator.

use builtin::PROFILES;
use cr_preflight_profile::{KindProfile, Operator, Packed, Profile, View};
use cr_preflight_tree::text::{index_key, same};
use cr_preflight_tree::version::Image;

use crate::rules::Origin;

mod builtin {
    use std::borrow::Cow::Borrowed;

    use cr_preflight_profile::Packed;

    include!(concat!(env!("OUT_DIR"), "/profiles.rs"));
}

/// The built-in profiles of operators.
pub fn operators() -> impl Iterator<Item = View<'static, Profile>> + Clone {
    PROFILES.iter().skip(1).map(Packed::profile)
}

pub fn built_in(name: &str) -> Option<View<'static, Profile>> {
    all_built_in().find(|profile| profile.name() == name)
}

/// With the profile of Kubernetes' own kinds.
pub fn all_built_in() -> impl Iterator<Item = View<'static, Profile>> + Clone {
    PROFILES.iter().map(Packed::profile)
}

/// An object's group, version and kind.
#[derive(Clone, Copy, Default)]
pub struct TypeName<'a> {
    pub group: &'a str,
    pub version: &'a str,
    pub kind: &'a str,
}

impl<'a> TypeName<'a> {
    fn is(self, entry: View<KindProfile>) -> bool {
        same(entry.kind(), self.kind) && same(entry.group(), self.group)
    }

    pub fn of(object: cr_preflight_tree::Field<'a>) -> Option<Self> {
        let (api_version, kind) = (object.get("apiVersion").if_set()?.str()?, object.get("kind").if_set()?.str()?);
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        Some(TypeName { group, version, kind })
    }
}

/// One profile's entry for an object's type.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub profile: View<'a, Profile>,
    pub kind: View<'a, KindProfile>,
}

impl<'a> Layer<'a> {
    fn of(profile: View<'a, Profile>, name: TypeName) -> Option<Self> {
        let kind = profile.kinds().iter().find(|entry| name.is(*entry) && entry.versions().contains(name.version))?;
        Some(Layer { profile, kind })
    }
}

/// The profile that covers an object.
#[derive(Clone, Copy)]
pub struct Profiled<'a> {
    pub profile: View<'a, Profile>,
    kind: View<'a, KindProfile>,
    /// Among these are the profiles that extend it.
    in_settings: &'a [Packed],
    name: TypeName<'a>,
}

/// A profile that describes its operator.
#[derive(Clone, Copy)]
pub struct KnownOperator<'a> {
    pub profile: &'a str,
    pub title: &'a str,
    pub facts: View<'a, Operator>,
}

impl<'a> Profiled<'a> {
    /// The extensions first, since the first entry for a place counts.
    pub fn layers(self) -> impl Iterator<Item = Layer<'a>> + Clone {
        let extensions = self.in_settings.iter().filter(move |other| !self.profile.is_in(other)).map(Packed::profile);
        let extensions =
            extensions.filter(|other| other.extends().is_some()).filter_map(move |other| Layer::of(other, self.name));
        extensions.chain([Layer { profile: self.profile, kind: self.kind }])
    }

    pub fn operator(self) -> Option<KnownOperator<'a>> {
        KnownOperator::of(self.profile).or_else(|| KnownOperator::of(built_in(self.profile.extends()?)?))
    }

    /// It is one of Kubernetes' or OLM's own kinds.
    pub fn is_workload(self) -> bool {
        PROFILES.first().is_some_and(|workloads| self.profile.is_in(workloads))
    }
}

impl<'a> KnownOperator<'a> {
    pub fn of(profile: View<'a, Profile>) -> Option<Self> {
        profile.operator().map(|facts| KnownOperator { profile: profile.name(), title: profile.shown_as(), facts })
    }

    /// For faults that rest on this section of `operator`.
    pub fn origin(&self, section: &'static str) -> Origin<'a> {
        Origin::Operator { profile: self.profile, section }
    }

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

    pub fn for_type(self, name: TypeName<'a>) -> Option<Profiled<'a>> {
        let covers =
            |profile: &View<Profile>| profile.extends().is_none() && profile.kinds().iter().any(|entry| name.is(entry));
        let whole =
            self.candidates(builtin::BY_KIND, name.kind).find(covers).and_then(|profile| Layer::of(profile, name));
        // An extension may bring a kind or a version of its own.
        let extensions = self.0.iter().map(Packed::profile).filter(|profile| profile.extends().is_some());
        let Layer { profile, kind } =
            whole.or_else(|| extensions.rev().find_map(|profile| Layer::of(profile, name)))?;
        Some(Profiled { profile, kind, in_settings: self.0, name })
    }

    pub fn named(self, name: &str) -> Option<View<'a, Profile>> {
        self.0.iter().map(Packed::profile).find(|profile| profile.name() == name).or_else(|| built_in(name))
    }

    pub fn operator_in(self, container_name: &str, image: &Image) -> Option<KnownOperator<'a>> {
        let mut operators = self.candidates(builtin::BY_IMAGE, image.last_part()).filter_map(KnownOperator::of);
        operators.find(|operator| operator.runs_as(container_name, image))
    }

    pub fn operator_packaged_as(self, package: &str) -> Option<KnownOperator<'a>> {
        let mut operators = self.0.iter().chain(PROFILES).map(Packed::profile).filter_map(KnownOperator::of);
        operators.find(|operator| operator.facts.packages().contains(package))
    }
}
