//! `cr-preflight profile`: drafts a profile for each API group, from what its schemas show.

use std::path::PathBuf;

use cr_preflight_policy::tooling;
use cr_preflight_schema::sites::Site;
use serde_json::{Value, json};

use crate::crd::{self, Crd};
use crate::{Failure, Printed, builtin, yaml};

const HEADER: &str = "\
Settings drafted from CRD schemas, which show where the core types are, but not what the operator does with them.
So every site is partial: only the values that are present are judged. Where the operator uses a site as written,
add `complete: true`; where it may be given a resources block that is absent, add `defaults: create`.";

pub fn run(paths: &[PathBuf]) -> Result<Printed, Failure> {
    let (mut profiles, mut notes, mut gaps) = (Vec::new(), Vec::new(), Vec::new());
    for crds in crd::read(paths)?.chunk_by(|a, b| a.group == b.group) {
        let mut kinds = Vec::new();
        for crd in crds {
            let about = |remark| format!("{} ({}) {remark}", crd.kind, crd.group);
            let (entries, caveat) = draft(crd);
            notes.extend(caveat.map(about));
            gaps.extend(unseen(crd).filter(|_| !entries.is_empty()).map(about));
            kinds.extend(entries);
        }
        if !kinds.is_empty() {
            profiles.push(json!({"name": profile_name(&crds[0].group), "kinds": kinds}));
        }
    }
    // The notes go in the file too, since that is what gets read later.
    let header = yaml::comment(HEADER.lines().chain(notes.iter().chain(&gaps).map(String::as_str)));
    Ok(Printed { text: header + &yaml::to_string(&json!({ "profiles": profiles })), notes })
}

fn profile_name(group: &str) -> String {
    group.to_lowercase().split(['.', '-']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// An entry for each set of versions that have the same sites, and what the user must know before using them.
fn draft(crd: &Crd) -> (Vec<Value>, Option<String>) {
    if tooling::is_left_alone(&crd.group) {
        return (Vec::new(), Some("is left out: what it holds only looks like core types".to_owned()));
    }
    let mut entries: Vec<(Vec<&str>, Vec<Value>)> = Vec::new();
    for (version, survey) in crd.versions.iter().filter(|(_, survey)| !survey.sites.is_empty()) {
        let sites = survey.sites.iter().map(Site::entry).collect();
        match entries.iter_mut().find(|(_, known)| *known == sites) {
            Some((versions, _)) => versions.push(version),
            None => entries.push((vec![version], sites)),
        }
    }
    let caveat = match builtin::find(&crd.group, &crd.kind) {
        _ if entries.is_empty() => Some("is left out: its schema shows no core type".to_owned()),
        Some((name, _)) => Some(format!("has a built-in profile, {name}; this draft would replace it, and knows less")),
        None => None,
    };
    let entry = |(versions, sites)| json!({"group": crd.group, "kind": crd.kind, "plural": crd.plural, "versions": versions, "sites": sites});
    (entries.into_iter().map(entry).collect(), caveat)
}

fn unseen(crd: &Crd) -> Option<String> {
    let mut paths: Vec<&String> =
        crd.versions.iter().flat_map(|(_, survey)| survey.open.iter().chain(&survey.unspeakable)).collect();
    paths.sort_by_key(|path| (path.len(), *path));
    paths.dedup();
    let paths: Vec<&str> = paths.into_iter().map(String::as_str).collect();
    (!paths.is_empty()).then(|| format!("has fields that only shape search can cover: {}", first_few(&paths)))
}

fn first_few(paths: &[&str]) -> String {
    match paths.split_at_checked(3) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => paths.join(", "),
    }
}
