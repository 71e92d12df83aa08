//! Recognises lists, and an item that has lost its dash.

use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::ends_with_ignoring_case as ends_with;

use super::fit::{are, has, is};

pub fn list(list: Field) -> Option<SiteType> {
    let key = list.key();
    let first = list.items().take(2).find(|first| first.is_map())?;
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
        None => None,
    })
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
    NAMES.iter().find(|name| ends_with(key, name.0)).map(|name| name.1)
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
