//! Sorts a cluster's CRDs by operator.

use std::collections::BTreeMap;

use cr_preflight_policy::tooling;
use serde_json::Value;

use super::kinds::Kind;
use super::names;
use super::objects::items;
use crate::builtin;
use crate::crd::Crd;

/// The kinds worth judging, under the name of the profile that knows their group, or else of the group.
pub fn of(crds: &[Crd], settings: &Value) -> BTreeMap<String, Vec<Kind>> {
    let profiled = profiled_kinds(settings);
    let olm = Kind::olm();
    let mut operators: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for crd in crds {
        let in_group = || profiled.iter().filter(|entry| entry.group == crd.group);
        let profile = in_group().find(|entry| entry.kind == crd.kind);
        let holds_core_types = crd.versions.iter().any(|(_, survey)| survey.holds_core_types());
        let is_worth_it = profile.is_some() || (holds_core_types && !tooling::is_left_alone(&crd.group));
        let is_install = olm.iter().any(|install| install.group == crd.group && install.kind == crd.kind);
        if is_worth_it && !is_install && !crd.versions.is_empty() {
            let name = profile.or(in_group().next()).map_or(crd.group.as_str(), |entry| entry.profile);
            let versions = crd.versions.iter().map(|(version, _)| version.clone()).collect();
            let (group, kind, plural) = (crd.group.clone(), crd.kind.clone(), crd.plural.clone());
            let kind = Kind { group, kind, plural, versions, preferred: preferred_versions(crd, &profiled) };
            operators.entry(name.to_owned()).or_default().push(kind);
        }
    }
    names::made_valid(operators)
}

struct Profiled<'a> {
    profile: &'a str,
    is_builtin: bool,
    group: &'a str,
    kind: &'a str,
    versions: Vec<&'a str>,
}

fn profiled_kinds(settings: &Value) -> Vec<Profiled<'_>> {
    let builtin = builtin::kinds().map(|(profile, entry)| Profiled {
        profile,
        is_builtin: true,
        group: entry.group(),
        kind: entry.kind(),
        versions: entry.versions().iter().collect(),
    });
    let own = items(&settings["profiles"]).flat_map(|profile| {
        items(&profile["kinds"]).filter_map(|entry| {
            Some(Profiled {
                profile: profile["name"].as_str()?,
                is_builtin: false,
                group: entry["group"].as_str()?,
                kind: entry["kind"].as_str()?,
                versions: items(&entry["versions"]).filter_map(Value::as_str).collect(),
            })
        })
    });
    builtin.chain(own).collect()
}

/// The served versions that the kind's profile knows. Among them the stored one wins, since converting to it loses
/// nothing that the operator would see.
fn preferred_versions(crd: &Crd, profiled: &[Profiled]) -> Vec<String> {
    let mut entries: Vec<_> = profiled.iter().filter(|it| it.group == crd.group && it.kind == crd.kind).collect();
    if entries.iter().any(|entry| !entry.is_builtin) {
        entries.retain(|entry| !entry.is_builtin);
    }
    let mut versions: Vec<String> = crd.versions.iter().map(|(version, _)| version.clone()).collect();
    let is_known = |version: &String| entries.iter().any(|entry| entry.versions.contains(&version.as_str()));
    if versions.iter().any(is_known) {
        versions.retain(is_known);
    }
    match &crd.storage_version {
        Some(stored) if versions.contains(stored) => vec![stored.clone()],
        _ => versions,
    }
}
