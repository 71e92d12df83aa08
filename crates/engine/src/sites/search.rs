//! Shape search: walks what no profile has claimed, and stays out of what is not meant for Kubernetes as written.

use cr_preflight_tree::Field;

use super::recognise::{recognise, recognise_scalar};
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
fn is_opaque(key: &str) -> bool {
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
    for top in root.entries().filter(|top| top.key() != "metadata") {
        visit(top, taken, sites);
    }
    // Where a type's fields share a map with the operator's own, the others are still to be searched.
    for index in 0..sites.len() {
        let Some(site) = sites.get(index).copied().filter(|site| site.fact.is_some_and(|fact| fact.inline())) else {
            continue;
        };
        let shape = site.kind.shape();
        let maps: Vec<Field> = if site.field.is_list() { site.field.items().collect() } else { vec![site.field] };
        for entry in maps
            .into_iter()
            .flat_map(Field::entries)
            .filter(|entry| shape.is_none_or(|shape| shape.position(entry.key()).is_none()))
        {
            visit(entry, taken, sites);
        }
    }
}

fn visit<'a>(field: Field<'a>, taken: &TakenPlaces, sites: &mut Vec<Site<'a>>) {
    let found = |kind| Site { field, kind, certainty: Certainty::Shape, fact: None };
    if !field.has_children() {
        sites.extend(recognise_scalar(field).filter(|_| taken.is_free(field)).map(found));
    } else if taken.is_free(field) && !is_opaque(field.key()) && !is_foreign_object(field) {
        match recognise(field) {
            Some(kind) => sites.push(found(kind)),
            None => field.children().for_each(|child| visit(child, taken, sites)),
        }
    }
}

/// A whole custom resource inside another follows rules of its own, which its profile would know.
fn is_foreign_object(field: Field) -> bool {
    let Some((group, _)) = field.get("apiVersion").str().and_then(|version| version.split_once('/')) else {
        return false;
    };
    group.contains('.') && field.get("kind").is_set()
}
