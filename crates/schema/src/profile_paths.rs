//! Holds a profile against its kinds' schemas, since a fact with a mistyped path would never fire.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::paths::{Node, follow};
use crate::schema::Schema;

/// Each list of facts, with the key that sets a fact's scope.
const SECTIONS: [(&str, &str); 5] =
    [("leaveAlone", ""), ("sites", "path"), ("pods", "at"), ("claims", "at"), ("constraints", "at")];
const PATH_KEYS: [&str; 16] = [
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
const CONDITION_KEYS: [&str; 4] = ["when", "unless", "onePerNode", "undoWhen"];
/// Conditions whose scope is the value that is tested.
const NESTING_KEYS: [&str; 3] = ["all", "any", "not"];
/// Keys whose text may hold `<` and is no template.
const PROSE_KEYS: [&str; 6] = ["why", "fix", "source", "releases", "version", "matches"];

/// The schema of a group, kind and version.
pub type Schemas<'f, 'a> = dyn Fn(&str, &str, &str) -> Option<Schema<'a>> + 'f;

#[derive(Default)]
pub struct Comparison {
    pub paths_checked: usize,
    pub entries_without_schema: usize,
    pub missing: Vec<Missing>,
}

pub struct Missing {
    /// Where the fact is in the profile: the index of its kind, its section, and its index there.
    pub fact: (usize, &'static str, usize),
    /// As "the CRD of Widget has no spec.size".
    pub message: String,
    /// Otherwise the path may be in a version that is not at hand.
    pub has_every_version: bool,
    /// The fact is about some releases only, whose CRD may differ.
    pub names_releases: bool,
}

/// `profile` is as it is written.
pub fn compare<'a>(profile: &'a Value, schemas: &Schemas<'_, 'a>) -> Comparison {
    let entries: Vec<_> = each(&profile["kinds"]).map(|it| Entry::new(it, schemas)).collect();
    let entries_without_schema = entries.iter().filter(|it| it.roots.is_empty()).count();
    let mut comparison = Comparison { entries_without_schema, ..Comparison::default() };
    for (position, entry) in entries.iter().enumerate().filter(|(_, it)| !it.roots.is_empty()) {
        for (section, scope_key) in SECTIONS {
            for (index, fact) in each(&entry.written[section]).enumerate() {
                let holders = entry.holders(&entries, section, fact);
                let search = Search::through(
                    fact,
                    scope_key,
                    &profile["conditions"],
                    holders.iter().flat_map(|it| it.roots.clone()).collect(),
                );
                let kinds = holders.iter().map(|it| it.kind).collect::<Vec<_>>().join(" or ");
                comparison.paths_checked += search.checked;
                comparison.missing.extend(search.missing.iter().map(|path| Missing {
                    fact: (position, section, index),
                    message: format!("the CRD of {kinds} has no {path}"),
                    has_every_version: holders.iter().all(|it| it.has_every_version),
                    names_releases: fact.get("releases").is_some(),
                }));
            }
        }
    }
    comparison
}

struct Entry<'a> {
    written: &'a Value,
    kind: &'a str,
    roots: Vec<Node<'a>>,
    has_every_version: bool,
}

impl<'a> Entry<'a> {
    fn new(written: &'a Value, schemas: &Schemas<'_, 'a>) -> Self {
        let [group, kind] = ["group", "kind"].map(|it| written[it].as_str().unwrap_or_default());
        let versions = each(&written["versions"]);
        let listed = versions.len();
        let schemas = versions.filter_map(|it| schemas(group, kind, it.as_str()?));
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
    /// The profile's named conditions, and those of them that are being read.
    named: &'a Value,
    names_open: Vec<&'a str>,
    roots: Vec<Node<'a>>,
    checked: usize,
    missing: BTreeSet<String>,
}

struct Scope<'a> {
    written: &'a Value,
    nodes: Vec<Node<'a>>,
}

impl<'a> Search<'a> {
    fn through(fact: &'a Value, scope_key: &str, named: &'a Value, roots: Vec<Node<'a>>) -> Self {
        let mut scope = Scope { written: if fact.is_string() { fact } else { &fact[scope_key] }, nodes: roots.clone() };
        let mut search = Self { named, names_open: Vec::new(), roots, checked: 0, missing: BTreeSet::new() };
        if !scope.written.is_null() {
            scope.nodes = search.paths(scope.written, &scope);
        }
        search.fact(fact, scope_key, &scope);
        search
    }

    /// A fact, a condition or a check.
    fn fact(&mut self, fact: &'a Value, scope_key: &str, scope: &Scope<'a>) {
        let own = (scope_key != "path" && fact.get("path").is_some())
            .then(|| Scope { written: &fact["path"], nodes: self.paths(&fact["path"], scope) });
        let tested = own.as_ref().unwrap_or(scope);
        for (key, value) in fact.as_object().into_iter().flatten() {
            match key.as_str() {
                key if key == scope_key || key == "path" || PROSE_KEYS.contains(&key) => {}
                key if PATH_KEYS.contains(&key) || CHECKS_OF_PATHS.contains(&key) => drop(self.paths(value, scope)),
                key if CONDITION_KEYS.contains(&key) => self.conditions(value, scope),
                key if NESTING_KEYS.contains(&key) => self.conditions(value, tested),
                "check" => {
                    for (key, value) in value.as_object().into_iter().flatten() {
                        match key.as_str() {
                            key if PROSE_KEYS.contains(&key) => {}
                            key if CHECKS_OF_PATHS.contains(&key) => drop(self.paths(value, scope)),
                            key if NESTING_KEYS.contains(&key) => self.conditions(value, tested),
                            _ => self.templates(value, scope),
                        }
                    }
                }
                _ => self.templates(value, scope),
            }
        }
    }

    fn conditions(&mut self, conditions: &'a Value, scope: &Scope<'a>) {
        for condition in each(conditions) {
            match condition.as_str() {
                Some(name) if self.names_open.contains(&name) => {}
                Some(name) => {
                    self.names_open.push(name);
                    self.fact(&self.named[name], "", scope);
                    self.names_open.pop();
                }
                None => self.fact(condition, "", scope),
            }
        }
    }

    fn templates(&mut self, value: &Value, scope: &Scope<'a>) {
        match value {
            Value::String(text) => {
                for (inside, _) in text.split('<').skip(1).filter_map(|it| it.split_once('>')) {
                    let path = inside.split_once('?').map_or(inside, |(path, _)| path);
                    self.paths(&path.trim_start_matches(['#', '@']).into(), scope);
                }
            }
            Value::Array(items) => items.iter().for_each(|it| self.templates(it, scope)),
            Value::Object(map) => map.values().for_each(|it| self.templates(it, scope)),
            _ => {}
        }
    }

    fn paths(&mut self, paths: &Value, scope: &Scope<'a>) -> Vec<Node<'a>> {
        let mut reached = Vec::new();
        for path in each(paths).filter_map(Value::as_str) {
            let (from, name) = match path.starts_with('.') {
                true => (&scope.nodes, format!("{path} in {}", scope.written)),
                false => (&self.roots, path.to_owned()),
            };
            let nodes = follow(from, path).unwrap_or_else(|_| vec![Node::Open]);
            self.checked += 1;
            // A missing scope is reported once, and not again for each path in it.
            if nodes.is_empty() && !from.is_empty() {
                self.missing.insert(name);
            }
            reached.extend(nodes);
        }
        reached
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
conditions: {big: {path: "spec.pools[]", any: [{path: .name, matches: "<x>"}, {path: .i}, big]}}
constraints: [{path: metadata.name, check: {name: {template: "<spec.h>"}}, when: [big], why: "a <b> c"}]
"#;
        let [schema, entry]: [Value; 2] = [schema, entry].map(|it| serde_saphyr::from_str(it).unwrap());
        let mut missing = BTreeSet::new();
        for (section, scope_key) in SECTIONS {
            let search = Search::through(
                &entry[section][0],
                scope_key,
                &entry["conditions"],
                vec![Node::Root(Schema::new(&schema, crate::Dialect::Crd))],
            );
            missing.extend(search.missing);
        }
        let missing = missing.iter().filter_map(|it| it.split(' ').next());
        let missing = missing.collect::<Vec<_>>().join(" ");
        assert_eq!(missing, ".c .d .e .i spec.a spec.b spec.f spec.g spec.h");
    }
}
