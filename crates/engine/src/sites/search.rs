//! Shape search: walks what no profile has claimed, and stays out of what is not meant for Kubernetes as written.

use std::cell::OnceCell;

use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;

use super::evidence::{Surroundings, certainty};
use super::recognise::{has_inline_amounts, recognise, recognise_scalar};
use super::{Certainty, Site, TakenPlaces};

/// Groups whose objects hold patterns of Kubernetes' types, or a cloud's own look-alikes. A subdomain counts too.
const GROUPS_LEFT_ALONE: [&str; 20] = [
    "kyverno.io",
    "gatekeeper.sh",
    "kubewarden.io",
    "policy.open-cluster-management.io",
    "policy.karmada.io",
    "policy.jspolicy.com",
    "wgpolicyk8s.io",
    "openreports.io",
    "admissionregistration.k8s.io",
    "apiextensions.k8s.io",
    "apiextensions.crossplane.io",
    "template.openshift.io",
    "kustomize.config.k8s.io",
    "kustomize.toolkit.fluxcd.io",
    "kro.run",
    "core.oam.dev",
    "cnrm.cloud.google.com",
    "services.k8s.aws",
    "azure.com",
    "upbound.io",
];

/// Whether shape search stays out of this API group's kinds.
pub fn is_left_alone(group: &str) -> bool {
    let is_within =
        |domain: &&str| group.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
    // Kubernetes' own kinds that hold pods have a profile, and the API server checks the rest.
    group.is_empty() || GROUPS_LEFT_ALONE.iter().any(is_within)
}

/// Keys under which another program's input lies: a chart's values, a patch, a schema, a cloud's API.
pub fn is_opaque(key: &str) -> bool {
    matches!(
        key,
        "status"
            | "values"
            | "valuesObject"
            | "helmValues"
            | "chartValues"
            | "helm"
            | "patch"
            | "patches"
            | "patchesStrategicMerge"
            | "schema"
            | "openAPIV3Schema"
            | "forProvider"
            | "initProvider"
    )
}

/// Operators that wrap a Helm chart take its values as their spec, and a chart may rewrite any of them.
pub fn holds_chart_values(group: &str, spec: Field) -> bool {
    const CHARTS_KEYS: [&str; 6] =
        ["nameOverride", "fullnameOverride", "namespaceOverride", "extraManifests", "extraDeploy", "subcharts"];
    group.split('.').any(|word| matches!(word, "charts" | "helm"))
        || CHARTS_KEYS.iter().any(|key| !spec.get(key).is_absent())
        || ["rbac", "serviceAccount"]
            .iter()
            .any(|key| spec.get(key).get("create").bool().is_some() && spec.get("image").is_map())
}

pub fn by_shape<'a>(root: Field<'a>, taken: &TakenPlaces, sites: &mut Vec<Site<'a>>) {
    let mut search = Search { taken, sites, is_embedded: false };
    search.among(root, &mut root.entries().filter(|top| top.key() != "metadata"));
    // Where a type's fields share a map with the operator's own, the others are still to be searched.
    for index in 0..search.sites.len() {
        let Some(site) = search.sites.get(index).copied().filter(|site| site.is_inline && site.fact.is_some()) else {
            continue;
        };
        let maps: Vec<Field> = if site.field.is_list() { site.field.items().collect() } else { vec![site.field] };
        maps.into_iter().for_each(|map| search.beside(map, site.kind));
    }
}

struct Search<'s, 'a> {
    taken: &'s TakenPlaces,
    sites: &'s mut Vec<Site<'a>>,
    /// Inside a manifest that the object holds whole.
    is_embedded: bool,
}

impl<'a> Search<'_, 'a> {
    fn among(&mut self, holder: Field<'a>, children: &mut dyn Iterator<Item = Field<'a>>) {
        let surroundings = OnceCell::new();
        for field in children {
            let found = match field.has_children() {
                true if self.taken.is_free(field) => self.look_into(field),
                true => None,
                false => recognise_scalar(field).filter(|_| self.taken.is_free(field)),
            };
            if let Some(kind) = found {
                self.add(field, kind, false, || *surroundings.get_or_init(|| Surroundings::of(holder)));
            }
        }
    }

    /// The keys of a map that are not those of the type that is inline in it.
    fn beside(&mut self, map: Field<'a>, kind: SiteType) {
        let shape = kind.shape();
        self.among(
            map,
            &mut map.entries().filter(|entry| shape.is_none_or(|shape| shape.position(entry.key()).is_none())),
        );
    }

    fn add(&mut self, field: Field<'a>, kind: SiteType, is_inline: bool, around: impl FnOnce() -> Surroundings) {
        let certainty = if self.is_embedded { Certainty::Embedded } else { certainty(field, kind, is_inline, around) };
        self.sites.push(Site { field, kind, certainty, fact: None, is_inline });
    }

    /// The type that this map or list is; or else it is searched.
    fn look_into(&mut self, field: Field<'a>) -> Option<SiteType> {
        if is_opaque(field.key()) {
            // Crossplane's provider for Kubernetes takes a manifest where the others take a cloud's API.
            let manifest = field.get("manifest");
            return group_of_manifest(manifest)
                .filter(|_| field.key() == "forProvider")
                .and_then(|_| self.look_into(manifest));
        }
        match (group_of_manifest(field), recognise(field)) {
            (Some(group), _) if !group.is_empty() && is_left_alone(group) => {}
            (Some(_), _) => {
                let was_embedded = std::mem::replace(&mut self.is_embedded, true);
                self.among(field, &mut field.entries());
                self.is_embedded = was_embedded;
            }
            (None, Some(kind)) => return Some(kind),
            (None, None) if has_inline_amounts(field) => {
                self.add(field, SiteType::Resources, true, Surroundings::default);
                self.beside(field, SiteType::Resources);
            }
            (None, None) => self.among(field, &mut field.children()),
        }
        None
    }
}

/// If this is a whole object. A claim template often has the same two keys, but is a part of its workload.
pub fn group_of_manifest(field: Field<'_>) -> Option<&str> {
    let version = field.get("apiVersion").str()?;
    let is_a_template = cr_preflight_tree::text::ends_with_ignoring_case(field.key(), "claimTemplate");
    let is_whole =
        field.get("kind").is_set() && ["metadata", "spec"].iter().any(|key| field.get(key).is_map()) && !is_a_template;
    is_whole.then(|| version.split_once('/').map_or("", |(group, _)| group))
}
