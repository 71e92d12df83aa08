//! Flux's `postBuild` substitution, as far as the repository holds the values. The rest stays unknown.

use std::collections::HashMap;
use std::path::Path;

use serde_json::Value;

use super::roots::Job;
use crate::input::Resource;
use crate::repository::kustomization::{items, values_of};

const SWITCH: &str = "kustomize.toolkit.fluxcd.io/substitute";

/// `None` for a value that is set, but secret.
type Values = HashMap<String, Option<String>>;
/// Kind and name.
type Key = (String, String);

/// The ConfigMaps and Secrets that variables may come from.
pub struct Holders<'a> {
    written: HashMap<Key, Vec<&'a Resource>>,
    rendered: HashMap<(String, Key), Vec<Resource>>,
}

#[derive(Default)]
pub struct Variables {
    values: Values,
    /// There are no others, so a stated default counts.
    is_complete: bool,
}

fn key_of(resource: &Resource) -> Option<Key> {
    let holds_values = resource.group().is_empty() && matches!(resource.kind(), "ConfigMap" | "Secret");
    holds_values.then(|| (resource.kind().to_owned(), resource.name().unwrap_or_default().to_owned()))
}

impl<'a> Holders<'a> {
    pub fn new(resources: &'a [Resource]) -> Self {
        let mut written: HashMap<_, Vec<_>> = HashMap::new();
        for (key, resource) in resources.iter().filter_map(|resource| Some((key_of(resource)?, resource))) {
            written.entry(key).or_default().push(resource);
        }
        Self { written, rendered: HashMap::new() }
    }

    pub fn learn<'r>(&mut self, cluster: &str, resources: impl Iterator<Item = &'r Resource>) {
        for (key, resource) in resources.filter_map(|resource| Some((key_of(resource)?, resource))) {
            self.rendered.entry((cluster.to_owned(), key)).or_default().push(resource.clone());
        }
    }

    pub fn variables_of(&self, job: &Job) -> Variables {
        let Some(declarer) = job.declarer.as_deref() else { return Variables::default() };
        let Some(post_build) = declarer.object["spec"].get("postBuild") else { return Variables::default() };
        let mut variables = Variables { values: Values::new(), is_complete: true };
        for reference in items(&post_build["substituteFrom"]) {
            let [kind, name] = ["kind", "name"].map(|key| reference[key].as_str().unwrap_or_default().to_owned());
            let Some(holder) = self.find(&job.root.cluster, (kind, name), declarer) else {
                variables.is_complete = false;
                continue;
            };
            let is_public = holder.kind() == "ConfigMap" && holder.object.get("sops").is_none();
            for key in ["data", "stringData"] {
                variables.set(&holder.object[key], is_public);
            }
        }
        variables.set(&post_build["substitute"], true);
        variables
    }

    /// The cluster's own, or else one that is written in the same folder as the Flux Kustomization.
    fn find(&self, cluster: &str, key: Key, declarer: &Resource) -> Option<&Resource> {
        let folder = |resource: &Resource| Path::new(resource.place_of(&[]).file()).parent().map(Path::to_owned);
        let beside = self.written.get(&key).into_iter().flatten().copied().filter(|it| folder(it) == folder(declarer));
        let rendered = self.rendered.get(&(cluster.to_owned(), key));
        let candidates: Vec<&Resource> = rendered.map_or_else(|| beside.collect(), |all| all.iter().collect());
        let mut found = candidates.into_iter().filter(|holder| holder.may_be_in(declarer.namespace()));
        let first = found.next()?;
        found.all(|other| other.object["data"] == first.object["data"]).then_some(first)
    }
}

impl Variables {
    fn set(&mut self, map: &Value, is_public: bool) {
        for (name, value) in map.as_object().into_iter().flatten() {
            let text = value.as_str().filter(|_| is_public).map(|text| text.replace('\n', ""));
            self.values.insert(name.clone(), text);
        }
    }

    pub fn substitute(&self, mut resource: Resource) -> Resource {
        let is_off = ["labels", "annotations"].iter().any(|map| resource.object["metadata"][map][SWITCH] == "disabled");
        if !is_off && (self.is_complete || !self.values.is_empty()) {
            self.substitute_in(&mut resource.object);
        }
        resource
    }

    fn substitute_in(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.substitute_in(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.substitute_in(field)),
            Value::String(text) if text.contains("${") => {
                // Flux substitutes in YAML that it wrote itself, without needless quotes, so `"${PORT}"` becomes a number.
                let is_bare = text.starts_with(|first: char| first == '$' || first.is_alphanumeric())
                    && !text.contains(": ")
                    && !text.contains(" #")
                    && !text.contains('\n')
                    && !text.ends_with([':', ' ']);
                let filled = self.fill(text);
                let reread = (is_bare && !filled.contains("${")).then(|| values_of(&format!("v: {filled}\n")).pop());
                *value = reread.flatten().and_then(|mut map| Some(map.get_mut("v")?.take())).unwrap_or(filled.into());
            }
            _ => {}
        }
    }

    fn fill(&self, mut text: &str) -> String {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once("${")
            && let Some((inside, after)) = rest.split_once('}')
        {
            filled += before;
            match self.value_of(inside).filter(|_| !before.ends_with('$') && !inside.contains('$')) {
                Some(value) => filled += value,
                None => filled += &format!("${{{inside}}}"),
            }
            text = after;
        }
        filled + text
    }

    /// Of `NAME`, or of `NAME:=DEFAULT` and its like.
    fn value_of<'a>(&'a self, expression: &'a str) -> Option<&'a str> {
        let end = expression.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(expression.len());
        let (name, rest) = expression.split_at(end);
        let default = [":=", ":-", "="].iter().find_map(|operator| rest.strip_prefix(operator));
        match self.values.get(name) {
            _ if default.is_none() && !rest.is_empty() => None,
            Some(Some(value)) if value.is_empty() => default.or(Some("")),
            Some(value) => value.as_deref(),
            None => default.filter(|_| self.is_complete),
        }
    }
}
