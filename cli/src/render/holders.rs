//! Finds the values of a Flux Kustomization's variables, as far as the repository holds them.

use std::collections::HashMap;
use std::path::Path;

use super::roots::Job;
use crate::input::Resource;
use crate::input::origin::Basis;
use crate::repository::Variables;
use crate::repository::kustomization::items;

/// Kind and name.
type Key = (String, String);

/// The ConfigMaps and Secrets that variables may come from.
pub struct Holders<'a> {
    written: HashMap<Key, Vec<&'a Resource>>,
    rendered: HashMap<(String, Key), Vec<Resource>>,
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
        let mut variables = self.variables_in(&job.root.cluster, declarer);
        variables.is_complete &= job.root.basis == Basis::Applied;
        variables
    }

    pub fn variables_in(&self, cluster: &str, declarer: &Resource) -> Variables {
        let Some(post_build) = declarer.object["spec"].get("postBuild") else { return Variables::default() };
        let mut variables = Variables::none_set();
        for reference in items(&post_build["substituteFrom"]) {
            let [kind, name] = ["kind", "name"].map(|key| reference[key].as_str().unwrap_or_default().to_owned());
            let Some(holder) = self.find(cluster, (kind, name), declarer) else {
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
