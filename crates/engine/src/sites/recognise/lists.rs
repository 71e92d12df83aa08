//! Recognises lists, and types that have lost or gained a dash.

use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::ends_with_ignoring_case as ends_with;

use super::fit::{are, has, has_a_stray_dash, is};
use super::maps::resources;

pub fn list(list: Field) -> Option<SiteType> {
    let key = list.key();
    let Some(first) = list.items().take(2).find(|first| first.is_map()) else {
        // A dash too many.
        if key == "imagePullPolicy" {
            return Some(SiteType::ImagePullPolicy).filter(|_| list.items().nth(1).is_none());
        }
        let inner = list.items().next().filter(|inner| inner.is_list() && inner.has_children())?;
        return named_list(key).and_then(|kind| are(inner, kind));
    };
    let any_has = |keys| list.items().any(|item| has(item, keys));
    let anchored = first.entries().find_map(|entry| match entry.key() {
        "maxSkew" | "whenUnsatisfiable" => are(list, SiteType::TopologySpreadConstraints),
        "tolerationSeconds" => are(list, SiteType::Tolerations),
        // Taints have an effect too, but no operator.
        "effect" if has(first, &["operator"]) => are(list, SiteType::Tolerations),
        "containerPort" => are(list, SiteType::ContainerPorts),
        "mountPath" if has(first, &["name"]) => are(list, SiteType::VolumeMounts),
        _ => None,
    });
    anchored.or_else(|| match named_list(key) {
        Some(kind @ SiteType::Tolerations) if any_has(&["operator", "effect", "key"]) => is_distinctive(list, kind),
        Some(kind @ SiteType::TopologySpreadConstraints) if any_has(&["topologyKey", "maxSkew"]) => {
            is_distinctive(list, kind)
        }
        Some(kind) => are(list, kind).filter(|_| list.items().any(|item| is_telling(item, kind))),
        None if key == "spec" && list.items().nth(1).is_none() => spec_in(list, first),
        None if key == "resources" && list.items().all(|item| resources(item).is_some()) => Some(SiteType::Resources),
        None => named_maps(key).find(|kind| kind.shape().is_some_and(|shape| has_a_stray_dash(list, shape))),
    })
}

/// No kind's spec is a list.
fn spec_in(list: Field, only: Field) -> Option<SiteType> {
    let is_in_a_template = list.parent().is_some_and(|holder| holder.parent().is_some());
    let marked =
        [("containers", SiteType::PodSpec), ("accessModes", SiteType::ClaimSpec), ("ports", SiteType::ServiceSpec)];
    marked.into_iter().filter(|mark| is_in_a_template && has(only, &[mark.0])).find_map(|mark| is(only, mark.1))
}

fn named(key: &str, names: &'static [(&str, SiteType)]) -> impl Iterator<Item = SiteType> {
    names.iter().filter(move |name| ends_with(key, name.0)).map(|name| name.1)
}

/// The list that a key's ending suggests.
fn named_list(key: &str) -> Option<SiteType> {
    const NAMES: [(&str, SiteType); 13] = [
        ("tolerations", SiteType::Tolerations),
        ("topologySpreadConstraints", SiteType::TopologySpreadConstraints),
        ("containers", SiteType::Containers),
        ("sidecars", SiteType::Containers),
        ("env", SiteType::Env),
        ("envs", SiteType::Env),
        ("envVars", SiteType::Env),
        ("environment", SiteType::Env),
        ("environmentVariables", SiteType::Env),
        ("envFrom", SiteType::EnvFrom),
        ("volumes", SiteType::Volumes),
        ("volumeMounts", SiteType::VolumeMounts),
        ("ports", SiteType::ContainerPorts),
    ];
    named(key, &NAMES).next()
}

/// The maps that a key's ending suggests.
fn named_maps(key: &str) -> impl Iterator<Item = SiteType> {
    const NAMES: [(&str, SiteType); 11] = [
        ("nodeAffinity", SiteType::NodeAffinity),
        ("podAffinity", SiteType::PodAffinity),
        ("podAntiAffinity", SiteType::PodAffinity),
        ("affinity", SiteType::Affinity),
        ("securityContext", SiteType::PodSecurityContext),
        ("securityContext", SiteType::SecurityContext),
        ("nessProbe", SiteType::Probe),
        ("startupProbe", SiteType::Probe),
        ("lifecycle", SiteType::Lifecycle),
        ("podResources", SiteType::Resources),
        ("podMetadata", SiteType::Metadata),
    ];
    named(key, &NAMES)
}

/// Whether an item has more of its type than a look-alike under the same name would.
fn is_telling(item: Field, kind: SiteType) -> bool {
    match kind {
        SiteType::Tolerations => has(item, &["operator", "effect"]),
        SiteType::TopologySpreadConstraints => has(item, &["maxSkew"]),
        SiteType::Containers => has(item, &["image", "resources", "env", "volumeMounts", "securityContext"]),
        SiteType::Env => has(item, &["name"]),
        SiteType::Volumes => has(item, &["name"]) && item.entries().any(Field::is_map),
        SiteType::ContainerPorts => has(item, &["containerPort"]),
        _ => item.has_children(),
    }
}

/// One item, written without its dash, under a key that names the list.
pub fn lone_item(map: Field) -> Option<SiteType> {
    let is_marked = |kind: &SiteType| match kind {
        SiteType::Env => has(map, &["value", "valueFrom"]),
        SiteType::Containers => map.get("name").is_set() && has(map, &["image"]),
        SiteType::VolumeMounts => has(map, &["mountPath"]),
        _ => true,
    };
    let kind = named_list(map.key()).filter(|kind| is_telling(map, *kind) && is_marked(kind))?;
    is(map, kind).filter(|_| !matches!(map.key(), "environment" | "ports"))
}

/// Under the type's own name a stray key is more likely a mistake than another type, so long as most keys belong.
fn is_distinctive(list: Field, kind: SiteType) -> Option<SiteType> {
    let shape = kind.shape()?;
    let (known, other): (Vec<Field>, Vec<Field>) =
        list.items().take(8).flat_map(Field::entries).partition(|entry| shape.position(entry.key()).is_some());
    (known.len() >= other.len()).then_some(kind)
}
