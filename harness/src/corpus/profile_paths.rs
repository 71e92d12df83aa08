//! Checks that every path of a profile exists in its kind's CRD.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;

use super::published::Crds;
use super::schema::{Node, follow};
use crate::files::read_yaml;

/// Each list of facts, with the key that sets a fact's scope.
const SECTIONS: [(&str, &str); 5] =
    [("leaveAlone", ""), ("sites", "path"), ("pods", "at"), ("claims", "at"), ("constraints", "at")];
const PATH_KEYS: [&str; 17] = [
    "path",
    "image",
    "spec",
    "nodeSelector",
    "nodeAffinity",
    "podAntiAffinity",
    "tolerations",
    "topologySpreadConstraints",
    "priorityClassName",
    "runtimeClassName",
    "serviceAccountName",
    "resources",
    "replicas",
    "labelsFrom",
    "size",
    "class",
    "reportAt",
];
const CHECKS_OF_PATHS: [&str; 2] = ["keyOf", "selects"];
const CONDITION_KEYS: [&str; 3] = ["when", "unless", "onePerNode"];
/// Keys whose text may hold `<` and is no template.
const PROSE_KEYS: [&str; 5] = ["why", "fix", "source", "releases", "version"];

/// Prints what is missing, and returns the failures.
pub fn check(profiles: &[PathBuf], crds: &Crds, prints_unconfirmed: bool) -> Result<Vec<String>> {
    let (mut checked, mut without_crd) = (0, 0);
    let (mut missing, mut unconfirmed) = (BTreeSet::new(), BTreeSet::new());
    for file in profiles {
        let profile: Value = read_yaml(file)?;
        let entries: Vec<_> = each(&profile["kinds"]).map(|it| Entry::new(it, crds)).collect();
        without_crd += entries.iter().filter(|it| it.roots.is_empty()).count();
        for entry in entries.iter().filter(|it| !it.roots.is_empty()) {
            for (section, scope_key) in SECTIONS {
                for fact in each(&entry.written[section]) {
                    let holders = entry.holders(&entries, section, fact);
                    let roots = holders.iter().flat_map(|it| it.roots.clone()).collect();
                    let search =
                        (Search::through(fact, scope_key, roots)).with_context(|| file.display().to_string())?;
                    let kinds: Vec<_> = holders.iter().map(|it| it.kind).collect();
                    let (file, kinds) = (file.display(), kinds.join(" or "));
                    let line = |path| format!("{file}: the CRD of {kinds} has no {path}");
                    // What these versions lack may be in one that the corpus doesn't have.
                    match holders.iter().all(|it| it.has_every_version) {
                        true => missing.extend(search.missing.iter().map(line)),
                        false => unconfirmed.extend(search.missing.iter().map(line)),
                    }
                    checked += search.checked;
                }
            }
        }
    }
    for line in unconfirmed.iter().filter(|_| prints_unconfirmed) {
        println!("(unconfirmed) {line}");
    }
    for line in &missing {
        println!("{line}");
    }
    let (files, missing, unconfirmed) = (profiles.len(), missing.len(), unconfirmed.len());
    println!("Paths in {files} profiles: {checked} checked, {missing} missing from their CRD");
    println!("  Unconfirmed, as the corpus lacks one of their kind's versions: {unconfirmed}");
    println!("  Kinds not checked, as the corpus has no CRD for them: {without_crd}");
    let failure = (missing > 0).then(|| "a profile names a path that its CRD lacks".to_owned());
    Ok(failure.into_iter().collect())
}

struct Entry<'a> {
    written: &'a Value,
    kind: &'a str,
    roots: Vec<Node<'a>>,
    has_every_version: bool,
}

impl<'a> Entry<'a> {
    fn new(written: &'a Value, crds: &'a Crds) -> Self {
        let [group, kind] = ["group", "kind"].map(|it| written[it].as_str().unwrap_or_default());
        let versions = each(&written["versions"]);
        let listed = versions.len();
        let schemas = versions.filter_map(|it| crds.schema(group, kind, it.as_str()?));
        let roots: Vec<_> = schemas.map(Node::Root).collect();
        Self { written, kind, has_every_version: roots.len() == listed, roots }
    }

    /// The entries in whose CRDs a fact's paths are sought. A fact that names several places may be
    /// shared by kinds that each have one of them.
    fn holders<'s>(&'s self, entries: &'s [Self], section: &str, fact: &Value) -> Vec<&'s Self> {
        let is_several = |it: &Value| it.is_array() || it.as_str().is_some_and(|it| it.contains('|'));
        if !is_several(&fact["at"]) && !is_several(&fact["path"]) {
            return vec![self];
        }
        let holds = |entry: &&Self| each(&entry.written[section]).any(|it| it == fact);
        entries.iter().filter(holds).collect()
    }
}

struct Search<'a> {
    roots: Vec<Node<'a>>,
    checked: usize,
    missing: BTreeSet<String>,
}

struct Scope<'a> {
    written: &'a Value,
    nodes: Vec<Node<'a>>,
}

impl<'a> Search<'a> {
    fn through(fact: &'a Value, scope_key: &str, roots: Vec<Node<'a>>) -> Result<Self> {
        let mut scope = Scope { written: if fact.is_string() { fact } else { &fact[scope_key] }, nodes: roots.clone() };
        let mut search = Self { roots, checked: 0, missing: BTreeSet::new() };
        if !scope.written.is_null() {
            scope.nodes = search.paths(scope.written, &scope)?;
        }
        search.fact(fact, scope_key, &scope)?;
        Ok(search)
    }

    fn fact(&mut self, fact: &Value, scope_key: &str, scope: &Scope<'a>) -> Result<()> {
        for (key, value) in fact.as_object().into_iter().flatten() {
            match key.as_str() {
                key if key == scope_key || PROSE_KEYS.contains(&key) => {}
                key if PATH_KEYS.contains(&key) => drop(self.paths(value, scope)?),
                key if CONDITION_KEYS.contains(&key) => {
                    each(value).try_for_each(|condition| self.fact(condition, "", scope))?;
                }
                _ => self.templates(value, scope)?,
            }
        }
        Ok(())
    }

    fn templates(&mut self, value: &Value, scope: &Scope<'a>) -> Result<()> {
        match value {
            Value::String(text) => {
                for (inside, _) in text.split('<').skip(1).filter_map(|it| it.split_once('>')) {
                    let path = inside.split_once('?').map_or(inside, |(path, _)| path);
                    self.paths(&path.trim_start_matches('#').into(), scope)?;
                }
                Ok(())
            }
            Value::Array(items) => items.iter().try_for_each(|it| self.templates(it, scope)),
            Value::Object(map) => map.iter().try_for_each(|(key, it)| match CHECKS_OF_PATHS.contains(&key.as_str()) {
                true => self.paths(it, scope).map(drop),
                false => self.templates(it, scope),
            }),
            _ => Ok(()),
        }
    }

    fn paths(&mut self, paths: &Value, scope: &Scope<'a>) -> Result<Vec<Node<'a>>> {
        let mut reached = Vec::new();
        for path in each(paths).filter_map(Value::as_str) {
            let (from, name) = match path.starts_with('.') {
                true => (&scope.nodes, format!("{path} in {}", scope.written)),
                false => (&self.roots, path.to_owned()),
            };
            let nodes = follow(from, path)?;
            self.checked += 1;
            // A missing scope is reported once, and not again for each path in it.
            if nodes.is_empty() && !from.is_empty() {
                self.missing.insert(name);
            }
            reached.extend(nodes);
        }
        Ok(reached)
    }
}

/// The items of a list, or the value alone.
fn each(value: &Value) -> std::slice::Iter<'_, Value> {
    match value {
        Value::Null => [].iter(),
        Value::Array(items) => items.iter(),
        _ => std::slice::from_ref(value).iter(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_found_in_every_part_of_an_entry() {
        let schema = "properties: {spec: {properties: {pools: {items: {properties: {name: {}}}}}}}";
        let entry = r#"
leaveAlone: [spec.a]
sites: [{path: ["spec.pools[]", spec.b], when: [{path: .c, is: ["<.d?1>"]}, {path: .name, version: "<1 >0"}]}]
pods: [{at: "spec.pools[]", replicas: .e, labels: {path: "<.name>-<spec.f>"}}]
claims: [{size: spec.g}]
constraints: [{path: metadata.name, check: {name: {template: "<spec.h>"}}, why: "a <b> c"}]
"#;
        let [schema, entry]: [Value; 2] = [schema, entry].map(|it| serde_saphyr::from_str(it).unwrap());
        let mut missing = BTreeSet::new();
        for (section, scope_key) in SECTIONS {
            let search = Search::through(&entry[section][0], scope_key, vec![Node::Root(&schema)]);
            missing.extend(search.unwrap().missing);
        }
        let missing = missing.iter().filter_map(|it| it.split(' ').next());
        let missing = missing.collect::<Vec<_>>().join(" ");
        assert_eq!(missing, ".c .d .e spec.a spec.b spec.f spec.g spec.h");
    }
}
