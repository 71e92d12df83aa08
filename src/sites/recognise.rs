//! Tells a Kubernetes type from its look-alikes: by a distinctive key inside, and by having no key that the type lacks.

use crate::document::Field;
use crate::profile::format::SiteType;
use crate::rules::core::shape::Shape;
use crate::rules::core::shape_of;
use crate::rules::selector::{PREFERRED, REQUIRED};
use crate::text::{ends_with_ignoring_case as ends_with, near_miss};

pub fn recognise(field: Field) -> Option<SiteType> {
    if field.is_list() { list(field) } else { by_inner_keys(field).or_else(|| by_own_key(field)) }
}

/// Every key is the shape's, or a slip for one, and holds a map, a list or a scalar as the shape's does.
fn fits(map: Field, shape: &Shape) -> bool {
    let belongs = |entry: Field| {
        shape.key(entry.key()).map_or_else(|| shape.misspelt(entry.key()).is_some(), |key| key.ty.has_build_of(entry))
    };
    map.is_map() && map.entries().all(belongs)
}

fn is(map: Field, kind: SiteType) -> Option<SiteType> {
    shape_of(kind).is_some_and(|shape| fits(map, shape)).then_some(kind)
}

fn are(list: Field, kind: SiteType) -> Option<SiteType> {
    shape_of(kind).is_some_and(|shape| list.items().all(|item| !item.exists() || fits(item, shape))).then_some(kind)
}

fn has(map: Field, keys: &[&str]) -> bool {
    map.entries().any(|entry| keys.iter().any(|key| crate::text::same(key, entry.key())))
}

fn list(list: Field) -> Option<SiteType> {
    let first = list.items().next().filter(|first| first.is_map())?;
    let key = list.key();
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
    anchored.or_else(|| {
        if ends_with(key, "tolerations") && any_has(&["operator", "effect", "key"]) {
            is_distinctive(list, SiteType::Tolerations)
        } else if ends_with(key, "topologySpreadConstraints") && any_has(&["topologyKey", "maxSkew"]) {
            is_distinctive(list, SiteType::TopologySpreadConstraints)
        } else if ends_with(key, "containers") || ends_with(key, "sidecars") {
            are(list, SiteType::Containers)
                .filter(|_| any_has(&["image", "resources", "env", "volumeMounts", "securityContext"]))
        } else if ["env", "envs", "envVars", "environment", "environmentVariables"]
            .iter()
            .any(|word| ends_with(key, word))
        {
            are(list, SiteType::Env).filter(|_| any_has(&["name"]))
        } else if ends_with(key, "envFrom") {
            are(list, SiteType::EnvFrom)
        } else if ends_with(key, "volumes") {
            are(list, SiteType::Volumes)
                .filter(|_| any_has(&["name"]) && list.items().any(|volume| volume.entries().any(Field::is_map)))
        } else if ends_with(key, "volumeMounts") {
            are(list, SiteType::VolumeMounts)
        } else {
            None
        }
    })
}

/// Under the type's own name a stray key is more likely a mistake than another type, so long as most keys belong.
fn is_distinctive(list: Field, kind: SiteType) -> Option<SiteType> {
    let shape = shape_of(kind)?;
    let (known, other): (Vec<Field>, Vec<Field>) =
        list.items().take(8).flat_map(Field::entries).partition(|entry| shape.position(entry.key()).is_some());
    (known.len() >= other.len()).then_some(kind)
}

fn by_inner_keys(map: Field) -> Option<SiteType> {
    let mut tried_resources = false;
    map.entries().find_map(|entry| match entry.key() {
        "limits" | "requests" if !std::mem::replace(&mut tried_resources, true) => resources(map),
        "nodeAffinity" | "podAffinity" | "podAntiAffinity" if has(entry, &[REQUIRED, PREFERRED]) => {
            is(map, SiteType::Affinity)
        }
        REQUIRED | PREFERRED => affinity(map),
        "accessModes" | "storageClassName" | "volumeMode" => claim(map),
        "resources" if entry.at(&["requests", "storage"]).exists() => claim(map),
        "containers" if entry.items().any(|container| has(container, &["name", "image"])) => pod_spec(map),
        "matchLabels" | "matchExpressions" => label_selector(map),
        "minAvailable" | "maxUnavailable" => budget(map),
        "ports"
        | "clusterIP"
        | "externalTrafficPolicy"
        | "loadBalancerSourceRanges"
        | "sessionAffinity"
        | "externalName"
        | "type" => service(map),
        _ => None,
    })
}

fn by_own_key(map: Field) -> Option<SiteType> {
    let key = map.key();
    let is_flat = || map.entries().all(Field::is_scalar);
    // The last letter sorts most keys out at once.
    match key.as_bytes().last()? {
        b'r' if ends_with(key, "nodeSelector") && is_flat() => Some(SiteType::NodeSelector),
        b'r' if ends_with(key, "container") && has(map, &["image"]) => is(map, SiteType::Container),
        b't' if ends_with(key, "securityContext") => {
            is(map, SiteType::SecurityContext).or_else(|| is(map, SiteType::PodSecurityContext))
        }
        b'e' if key.ends_with("Probe") => is(map, SiteType::Probe),
        b'e' if key == "lifecycle" => is(map, SiteType::Lifecycle),
        b'a' if ends_with(key, "metadata") && has(map, &["labels", "annotations"]) && is_for_an_object(map) => {
            is(map, SiteType::Metadata)
        }
        b'y' if ends_with(key, "affinity") && map.entries().any(|entry| entry.is_map() || entry.is_list()) => {
            misspelt_affinity(map)
        }
        b's' if matches!(key, "podLabels" | "serviceLabels") && is_flat() => Some(SiteType::Labels),
        b's' if matches!(key, "podAnnotations" | "serviceAnnotations") && is_flat() => Some(SiteType::Annotations),
        b's' if ends_with(key, "resources")
            && map.entries().any(|entry| near_miss(entry.key(), ["limits", "requests"]).is_some()) =>
        {
            map.entries().any(|amounts| has(amounts, &["cpu", "memory"])).then_some(SiteType::Resources)
        }
        // One item, written without its dash.
        b's' if key == "tolerations" && has(map, &["operator", "effect"]) => is(map, SiteType::Tolerations),
        b's' if key == "topologySpreadConstraints" && has(map, &["maxSkew"]) => {
            is(map, SiteType::TopologySpreadConstraints)
        }
        b's' if key == "volumeMounts" && has(map, &["mountPath"]) => is(map, SiteType::VolumeMounts),
        b'v' if key == "env" && has(map, &["name"]) && has(map, &["value", "valueFrom"]) => is(map, SiteType::Env),
        _ => None,
    }
}

fn resources(map: Field) -> Option<SiteType> {
    let is_amounts = |key: &str| matches!(key, "limits" | "requests");
    let amounts = || map.entries().filter(|entry| is_amounts(entry.key())).flat_map(Field::entries);
    let is_named = || map.key().to_ascii_lowercase().contains("resource");
    let is_anchor = |name: &str| {
        matches!(name, "cpu" | "memory" | "ephemeral-storage" | "storage")
            || name.starts_with("hugepages-")
            || (is_named() && (name.contains('/') || near_miss(name, ["cpu", "memory"]).is_some()))
    };
    let is_strict = map.entries().all(|entry| is_amounts(entry.key()) || entry.key() == "claims");
    // A nested map is another type's range or device, unless it is the other half of the block, indented too far.
    let is_flat = amounts().all(|amount| amount.is_scalar() || is_amounts(amount.key()));
    (is_flat && amounts().any(|amount| is_anchor(amount.key())) && (is_strict || is_named()))
        .then_some(SiteType::Resources)
}

fn affinity(map: Field) -> Option<SiteType> {
    let terms = || map.entries().flat_map(|entry| entry.items().take(1).chain([entry]));
    if ends_with(map.key(), "nodeAffinity") {
        Some(SiteType::NodeAffinity)
    } else if ends_with(map.key(), "podAffinity") || ends_with(map.key(), "podAntiAffinity") {
        Some(SiteType::PodAffinity)
    } else if terms().any(|term| has(term, &["nodeSelectorTerms", "preference"])) {
        is(map, SiteType::NodeAffinity)
    } else {
        is(map, SiteType::PodAffinity).filter(|_| terms().any(|term| has(term, &["topologyKey", "podAffinityTerm"])))
    }
}

/// An affinity whose distinctive keys are themselves the slip.
fn misspelt_affinity(map: Field) -> Option<SiteType> {
    let is_slip = |entry: Field, keys: &[&'static str]| near_miss(entry.key(), keys.iter().copied()).is_some();
    let has_slip = map.entries().any(|entry| {
        is_slip(entry, &["nodeAffinity", "podAffinity", "podAntiAffinity"])
            || entry.entries().any(|inner| is_slip(inner, &[REQUIRED, PREFERRED]))
    });
    is(map, SiteType::Affinity).filter(|_| has_slip)
}

fn claim(map: Field) -> Option<SiteType> {
    is(map, SiteType::ClaimSpec).filter(|_| has(map, &["accessModes", "resources"]))
}

fn pod_spec(map: Field) -> Option<SiteType> {
    let in_template = map.key() == "spec"
        && map.parent().is_some_and(|parent| ends_with(parent.key(), "template") || has(parent, &["kind"]));
    let shape = shape_of(SiteType::PodSpec)?;
    if in_template || ends_with(map.key(), "podSpec") {
        // Here a value of the wrong build is a mistake, and not another type; but an image in parts is one.
        let has_own_images = map.get("containers").items().any(|container| container.get("image").is_map());
        let is_known = |entry: Field| {
            shape.position(entry.key()).is_some()
                || shape.misspelt(entry.key()).is_some()
                || shape.holder_of(entry.key()).is_some()
        };
        return (map.entries().all(is_known) && !has_own_images).then_some(SiteType::PodSpec);
    }
    is(map, SiteType::PodSpec)
        .filter(|_| are(map.get("containers"), SiteType::Containers).is_some() && !has(map, &["resources"]))
}

fn label_selector(map: Field) -> Option<SiteType> {
    // Network policies prefix a key with its source, and some selectors take wildcards or a Node's comparisons.
    let is_extended = |text: &str| text.contains([':', '*', '?']);
    let expressions = || map.get("matchExpressions").items();
    let extends =
        map.get("matchLabels").entries().any(|label| is_extended(label.key()) || label.text().contains(['*', '?']))
            || expressions().any(|one| {
                is_extended(one.get("key").text())
                    || matches!(one.get("operator").text(), "Gt" | "Lt" | "Equals" | "NotEquals")
            });
    is(map, SiteType::LabelSelector).filter(|_| ends_with(map.key(), "selector") && !extends)
}

fn is_under(map: Field, words: &[&str]) -> bool {
    let holder = if map.key() == "spec" { map.parent().unwrap_or(map) } else { map };
    let name = if holder.key().is_empty() { holder.get("kind").text() } else { holder.key() }.to_ascii_lowercase();
    words.iter().any(|word| name.contains(word))
}

fn budget(map: Field) -> Option<SiteType> {
    let shape = shape_of(SiteType::DisruptionBudgetSpec)?;
    let belongs = |entry: Field| matches!(entry.key(), "enabled" | "create") || shape.position(entry.key()).is_some();
    (map.entries().all(belongs) && is_under(map, &["pdb", "disruption", "budget"]))
        .then_some(SiteType::DisruptionBudgetSpec)
}

fn service(map: Field) -> Option<SiteType> {
    let is_whole_spec = map.key() == "spec" || map.key().ends_with("Spec");
    // A lone `type` or a list of ports is as often the operator's own summary of a Service.
    let has_ports =
        || map.get("ports").items().any(|port| port.get("port").integer().is_some()) && map.entries().nth(1).is_some();
    ((is_whole_spec || has_ports()) && is_under(map, &["service", "svc"])).then(|| is(map, SiteType::ServiceSpec))?
}

/// Metadata that stands beside a spec, or in a template, is an object's.
fn is_for_an_object(metadata: Field) -> bool {
    let holder = metadata.parent();
    metadata.key() != "metadata"
        || holder.is_some_and(|holder| has(holder, &["spec"]) || ends_with(holder.key(), "template"))
}
