//! Which objects a policy's namespace and selectors let it see.

use std::collections::{BTreeMap, HashMap};

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kube::core::{Selector, SelectorExt};
use serde::Deserialize;
use serde_json::Value;

use crate::input::Resource;
use crate::repository::kustomization::items;

type Labels = BTreeMap<String, String>;

/// The API server gives every Namespace this label.
const NAME_LABEL: &str = "kubernetes.io/metadata.name";

#[derive(Default)]
pub struct Reach {
    /// An AdmissionPolicy's own.
    namespace: Option<String>,
    namespaces: Option<Selector>,
    /// Then a namespace's name is enough to apply its selector.
    reads_only_the_name: bool,
    objects: Option<Selector>,
}

/// The labels of the Namespaces in sight; `None` where copies of one differ.
#[derive(Default)]
pub struct Namespaces(HashMap<String, Option<Labels>>);

fn labels_of(resource: &Resource) -> Labels {
    Labels::deserialize(&resource.object["metadata"]["labels"]).unwrap_or_default()
}

impl Namespaces {
    /// A file adds its labels to those that the cluster has.
    pub fn new(dump: &[Resource], files: &[Resource]) -> Self {
        let [mut all, written] = [dump, files].map(|resources| {
            let mut all: HashMap<String, Option<Labels>> = HashMap::new();
            for namespace in resources.iter().filter(|it| it.kind() == "Namespace" && it.group().is_empty()) {
                let (name, labels) = (namespace.name().unwrap_or_default().to_owned(), labels_of(namespace));
                all.entry(name).or_insert(Some(labels.clone())).take_if(|known| *known != labels);
            }
            all
        });
        for (name, labels) in written {
            let stored = all.remove(&name).flatten().into_iter().flatten();
            all.insert(name, labels.map(|labels| stored.chain(labels).collect()));
        }
        Self(all)
    }
}

impl Reach {
    pub fn of(policy: &Resource) -> Self {
        let spec = &policy.object["spec"];
        let selector = |json: &Value| {
            Selector::try_from(LabelSelector::deserialize(json).ok()?).ok().filter(|it| !it.selects_all())
        };
        let written = &spec["namespaceSelector"];
        let in_labels = written["matchLabels"].as_object().into_iter().flatten().map(|(key, _)| key.as_str());
        let mut keys = in_labels.chain(items(&written["matchExpressions"]).iter().filter_map(|it| it["key"].as_str()));
        Self {
            namespace: policy.namespace().filter(|_| policy.kind() == "AdmissionPolicy").map(str::to_owned),
            namespaces: selector(written),
            reads_only_the_name: keys.all(|key| key == NAME_LABEL),
            objects: selector(&spec["objectSelector"]),
        }
    }

    /// `None` if that depends on a namespace that is not known.
    pub fn includes(&self, resource: &Resource, namespaces: &Namespaces) -> Option<bool> {
        if self.objects.as_ref().is_some_and(|selector| !selector.matches(&labels_of(resource))) {
            return Some(false);
        }
        let Some(selector) = &self.namespaces else {
            return self.namespace.as_deref().map_or(Some(true), |own| Some(own == resource.namespace()?));
        };
        let name = resource.namespace()?;
        let known = namespaces.0.get(name).cloned().flatten();
        let mut labels = known.or(self.reads_only_the_name.then(Labels::new))?;
        labels.insert(NAME_LABEL.to_owned(), name.to_owned());
        Some(selector.matches(&labels))
    }
}
