//! The setting `lookups`: which kinds may be named, and what each name stands for.

use cr_preflight_profile::{CORE_KINDS, KindProfile, OtherKind, Profile, View};
use cr_preflight_tree::json_schema_of;
use cr_preflight_tree::text::{Quoted, closest};
use serde::Deserialize;

use super::Settings;
use crate::cluster::{LookupKind, ReadableKind};
use crate::profiles::all_built_in;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Allowed {
    /// As written, until they are resolved.
    names: Vec<String>,
    pub fixed: Vec<LookupKind>,
    /// Those that only references read.
    pub others: Vec<ReadableKind>,
}

impl From<Vec<String>> for Allowed {
    fn from(names: Vec<String>) -> Self {
        Allowed { names, ..Allowed::default() }
    }
}

json_schema_of!(Allowed, {"type": "array", "items": {"type": "string", "description": "Kind, or Kind.group"}});

/// How the profiles use a kind.
enum Use<'p> {
    Named(View<'p, OtherKind>),
    Searched(View<'p, OtherKind>),
    Maker(View<'p, KindProfile>),
    /// Held against its operator's next release.
    Stored(View<'p, KindProfile>),
}

impl Use<'_> {
    fn kind(&self) -> &str {
        match self {
            Use::Named(target) | Use::Searched(target) => target.kind(),
            Use::Maker(entry) | Use::Stored(entry) => entry.kind(),
        }
    }

    fn readable(&self) -> ReadableKind {
        let (group, plural, versions, is_cluster_scoped) = match *self {
            Use::Named(to) | Use::Searched(to) => (to.group(), to.plural(), to.versions(), to.cluster_scoped()),
            Use::Maker(entry) | Use::Stored(entry) => {
                (entry.group(), entry.plural(), entry.versions(), entry.cluster_scoped())
            }
        };
        ReadableKind {
            group: group.into(),
            kind: self.kind().into(),
            plural: plural.into(),
            versions: versions.iter().map(str::to_owned).collect(),
            is_cluster_scoped,
            is_got: !matches!(self, Use::Searched(_)),
            is_listed: !matches!(self, Use::Named(_)),
        }
    }
}

fn each_use<'p>(profile: View<'p, Profile>, visit: &mut dyn FnMut(Use<'p>)) {
    for entry in profile.kinds().iter() {
        for fact in entry.references().iter() {
            let is_named = !fact.path().is_empty() && fact.name_at().is_empty();
            fact.to().iter().for_each(|to| visit(if is_named { Use::Named(to) } else { Use::Searched(to) }));
        }
        // No Secret is ever looked for, so neither is what makes one.
        if entry.makes().iter().flat_map(|fact| fact.kind().iter()).any(|made| made.kind() != "Secret") {
            visit(Use::Maker(entry));
        }
        if profile.operator().is_some() && entry.depends_on_the_release() {
            visit(Use::Stored(entry));
        }
    }
}

impl Settings {
    /// Every kind with a wanted name that may be read, once.
    fn readable_kinds(&self, is_wanted: &dyn Fn(&str) -> bool) -> Vec<ReadableKind> {
        let fixed = LookupKind::ALL.iter().filter(|kind| is_wanted(kind.kind()));
        let mut all: Vec<ReadableKind> = fixed.map(|kind| (*kind).into()).collect();
        let fixed = all.len();
        let mut add = |kind: ReadableKind| match all.iter_mut().enumerate().find(|known| known.1.name() == kind.name())
        {
            Some((position, known)) if position >= fixed => known.merge(kind),
            Some(_) => {}
            None if kind.plural.is_empty() || kind.name().is_secret() => {}
            None => all.push(kind),
        };
        CORE_KINDS.iter().filter(|core| is_wanted(core.kind)).for_each(|core| add(core.into()));
        let mut note = |used: Use| {
            if is_wanted(used.kind()) {
                add(used.readable());
            }
        };
        self.profiles.iter().for_each(|packed| each_use(packed.profile(), &mut note));
        all_built_in().for_each(|profile| each_use(profile, &mut note));
        all
    }

    pub(super) fn resolve_lookups(&mut self) -> Result<(), String> {
        let names = std::mem::take(&mut self.lookups.names);
        let fixed = |name: &str| LookupKind::ALL.iter().copied().find(|kind| kind.kind() == name);
        let rest: Vec<&str> =
            names.iter().filter(|name| fixed(name).is_none()).filter_map(|name| name.split('.').next()).collect();
        let known = if rest.is_empty() { Vec::new() } else { self.readable_kinds(&|kind| rest.contains(&kind)) };
        for (index, name) in names.iter().enumerate() {
            if let Some(kind) = fixed(name) {
                self.lookups.fixed.push(kind);
                continue;
            }
            let kind = self.meant_by(name, &known).map_err(|problem| format!("lookups[{index}]: {problem}"))?;
            match kind.name().fixed() {
                Some(kind) => self.lookups.fixed.push(kind),
                None if self.lookups.others.contains(kind) => {}
                None => self.lookups.others.push(kind.clone()),
            }
        }
        Ok(())
    }

    fn meant_by<'k>(&self, name: &str, known: &'k [ReadableKind]) -> Result<&'k ReadableKind, String> {
        let (kind, group) = name.split_once('.').map_or((name, None), |(kind, group)| (kind, Some(group)));
        let is_meant = |known: &&ReadableKind| known.kind == kind && group.is_none_or(|group| known.group == group);
        let meant: Vec<&ReadableKind> = known.iter().filter(is_meant).collect();
        let written = Quoted(name);
        match meant[..] {
            [only] => Ok(only),
            [first, ..] if first.name().core().is_some() => Ok(first),
            [first, second, ..] => Err(format!("{written} is a kind in several groups; write {first} or {second}")),
            [] => {
                let all = self.readable_kinds(&|_| true);
                let bare = all.iter().map(|known| known.kind.clone());
                let names: Vec<String> = bare.chain(all.iter().map(ToString::to_string)).collect();
                let namesakes = names.iter().filter(|one| one.split_once('.').is_some_and(|parts| parts.0 == kind));
                let nearest = closest(name, namesakes.map(String::as_str))
                    .or_else(|| closest(name, names.iter().map(String::as_str)))
                    .unwrap_or_default();
                let why = match kind.to_ascii_lowercase().as_str() {
                    "secret" | "secrets" => "can't be read, since that would give the policy their data",
                    _ => "is not a kind that a rule or profile reads",
                };
                Err(format!("{written} {why}; the nearest valid one is {nearest}"))
            }
        }
    }

    /// The kinds that `lookups` names.
    #[doc(hidden)]
    pub fn looked_up(&self) -> Vec<ReadableKind> {
        let fixed = LookupKind::ALL.iter().filter(|kind| self.lookups.fixed.contains(kind));
        fixed.map(|kind| (*kind).into()).chain(self.lookups.others.iter().cloned()).collect()
    }

    #[doc(hidden)]
    pub fn has_profiles(&self) -> bool {
        !self.profiles.is_empty()
    }

    /// The groups and kinds that the rules may read for an object of this kind, apart from `LookupKind`s.
    #[doc(hidden)]
    pub fn kinds_read_for(&self, object: &serde_json::Value) -> Vec<(&str, &str)> {
        let group = object["apiVersion"].as_str().and_then(|full| full.split_once('/')).map_or("", |parts| parts.0);
        let mut profiles: Vec<View<Profile>> = all_built_in().collect();
        profiles.extend(self.profiles.iter().map(|packed| packed.profile()));
        let entries = || profiles.iter().flat_map(|profile| profile.kinds().iter());
        let own = entries().filter(|entry| object["kind"] == entry.kind() && entry.group() == group);
        let targets = own.flat_map(|entry| entry.references().iter()).flat_map(|fact| fact.to().iter());
        let mut kinds: Vec<_> = targets.map(|to| (to.group(), to.kind())).collect();
        kinds.extend(entries().filter(|entry| !entry.makes().is_empty()).map(|entry| (entry.group(), entry.kind())));
        if let Some(profile) = self.operator_in(object).and_then(|operator| self.profiles().named(operator)) {
            kinds.extend(profile.kinds().iter().map(|entry| (entry.group(), entry.kind())));
        }
        kinds
    }

    /// Every kind that `lookups` could name.
    #[doc(hidden)]
    pub fn readable(&self) -> Vec<ReadableKind> {
        self.readable_kinds(&|_| true)
    }
}
