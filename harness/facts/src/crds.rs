//! The CRDs in a corpus, and the facts whose paths they lack.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cr_preflight_profile::{KindProfile, View};
use cr_preflight_schema::{Definition, Version, profile_paths};
use serde_json::Value;

/// One line of JSON for each CRD. Only those that a profile needs are parsed.
#[derive(Default)]
pub struct Corpus(Vec<String>);

impl Corpus {
    /// Reads crds.jsonl in the folder, and in each folder in it.
    pub fn add(&mut self, folder: &Path) -> Result<()> {
        let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
        let folders = entries.flatten().map(|entry| entry.path()).chain([folder.to_owned()]);
        let mut files: Vec<_> = folders.map(|it| it.join("crds.jsonl")).filter(|file| file.is_file()).collect();
        ensure!(!files.is_empty(), "{} holds no crds.jsonl", folder.display());
        files.sort();
        for file in files {
            let text = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
            self.0.extend(text.lines().map(String::from));
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// There may be several, from different releases.
    pub fn of(&self, kind: View<KindProfile>) -> Vec<Value> {
        let name = format!("\"{}.{}\"", kind.plural(), kind.group());
        self.0.iter().filter(|line| line.contains(&name)).filter_map(|line| serde_json::from_str(line).ok()).collect()
    }
}

/// Each version of these CRDs that the entry covers.
pub fn versions<'c>(crds: &'c [Value], kind: View<KindProfile>) -> Vec<Version<'c>> {
    let definitions = crds.iter().filter_map(|crd| Definition::read(crd).ok());
    let own = definitions.filter(|it| it.kind == kind.kind() && it.group == kind.group());
    own.flat_map(|it| it.versions).filter(|it| kind.versions().contains(it.name) && it.schema.exists()).collect()
}

/// By the fact's id, the paths that none of these CRDs has. `entry` is the kind's position in the profile.
pub fn pruned(profile: &Value, entry: usize, crds: &[Value]) -> BTreeMap<String, String> {
    let definitions: Vec<_> = crds.iter().filter_map(|crd| Definition::read(crd).ok()).collect();
    let mut missing = definitions.iter().map(|crd| {
        let schemas = |group: &str, kind: &str, version: &str| {
            Some(crd.version(version).filter(|_| crd.group == group && crd.kind == kind)?.schema)
        };
        profile_paths::compare(profile, &schemas).missing
    });
    let mut in_all = missing.next().unwrap_or_default();
    for others in missing {
        in_all.retain(|one| others.iter().any(|other| other.fact == one.fact && other.message == one.message));
    }
    in_all.retain(|it| it.fact.0 == entry && it.fact.1 == "constraints" && it.has_every_version && !it.names_releases);
    let id = |index: usize| Some(profile["kinds"][entry]["constraints"][index]["id"].as_str()?.to_owned());
    in_all.into_iter().filter_map(|it| Some((id(it.fact.2)?, it.message))).collect()
}

/// The version of a CRD that the object is written in.
pub fn version_of<'c>(crds: &'c [Value], object: &Value) -> Option<Version<'c>> {
    let (group, name) = object["apiVersion"].as_str()?.split_once('/')?;
    let mut definitions = crds.iter().filter_map(|crd| Definition::read(crd).ok());
    definitions
        .find(|it| it.group == group && object["kind"] == it.kind)?
        .versions
        .into_iter()
        .find(|it| it.name == name)
}
