//! Recognises maps.

use cr_preflight_kube::selector::{PREFERRED, REQUIRED};
use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;
use cr_preflight_tree::text::{ends_with_ignoring_case as ends_with, near_miss};

use super::amounts::is_block;
use super::fit::{are, has, is, is_a_slip_for};
use super::lists::lone_item;

pub fn map(map: Field) -> Option<SiteType> {
    by_inner_keys(map).or_else(|| by_own_key(map))
}

fn by_inner_keys(map: Field) -> Option<SiteType> {
    let mut tried_resources = false;
    map.entries().find_map(|entry| match entry.key() {
        "limits" | "requests" if !std::mem::replace(&mut tried_resources, true) => {
            is_block(map).then_some(SiteType::Resources)
        }
        "nodeAffinity" | "podAffinity" | "podAntiAffinity" if has(entry, &[REQUIRED, PREFERRED]) => {
            is(map, SiteType::Affinity)
        }
        REQUIRED | PREFERRED => affinity(map),
        "claims" if ends_with(map.key(), "resources") && entry.is_list() => is(map, SiteType::Resources),
        "accessModes" | "storageClassName" | "volumeMode" => claim(map),
        "resources" if entry.at(&["requests", "storage"]).exists() => claim(map),
        "containers" if entry.items().any(|container| has(container, &["name", "image"])) => pod_spec(map),
        "httpGet" | "tcpSocket" if has(entry, &["port"]) && has_timing(map) => is(map, SiteType::Probe),
        "postStart" | "preStop" if entry.is_map() => is(map, SiteType::Lifecycle),
        "terminationMessagePolicy"
        | "securityContext"
        | "volumeMounts"
        | "livenessProbe"
        | "readinessProbe"
        | "lifecycle"
            if map.get("image").str().is_some() && has(map, &["name"]) =>
        {
            is(map, SiteType::Container)
        }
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

/// A key with a domain, and a string under it.
fn has_a_label(map: Field) -> bool {
    map.entries().any(|entry| entry.key().contains('/') && entry.str().is_some())
}

fn has_timing(probe: Field) -> bool {
    has(probe, &["periodSeconds", "initialDelaySeconds", "failureThreshold"])
}

fn by_own_key(map: Field) -> Option<SiteType> {
    let key = map.key();
    let is_flat = || map.entries().all(Field::is_scalar);
    // The last letter sorts most keys out at once.
    match key.as_bytes().last()? {
        b'r' if ends_with(key, "nodeSelector") && (is_flat() || has_a_label(map)) => Some(SiteType::NodeSelector),
        b'r' if key == "sidecar" && map.get("image").str().is_some() && has(map, &["name"]) => {
            is(map, SiteType::Container)
        }
        b'r' if ends_with(key, "container") && has(map, &["image"]) => is(map, SiteType::Container),
        b't' if ends_with(key, "securityContext") => {
            is(map, SiteType::SecurityContext).or_else(|| is(map, SiteType::PodSecurityContext))
        }
        b'e' if key.ends_with("Probe") => is(map, SiteType::Probe),
        b's' | b'p' if matches!(key, "liveness" | "readiness" | "startup") => is(map, SiteType::Probe),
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
        b's' | b'v' => lone_item(map),
        _ => None,
    }
}

fn affinity(map: Field) -> Option<SiteType> {
    let terms = || map.entries().flat_map(|entry| entry.items().take(1).chain([entry]));
    if ends_with(map.key(), "nodeAffinity") {
        Some(SiteType::NodeAffinity)
    } else if ends_with(map.key(), "podAffinity") || ends_with(map.key(), "podAntiAffinity") {
        Some(SiteType::PodAffinity)
    } else if terms().any(|term| has(term, &["nodeSelectorTerms", "preference", "matchExpressions"])) {
        Some(SiteType::NodeAffinity)
    } else {
        is(map, SiteType::PodAffinity).filter(|_| terms().any(|term| has(term, &["topologyKey", "podAffinityTerm"])))
    }
}

/// An affinity whose distinctive keys are themselves the slip.
fn misspelt_affinity(map: Field) -> Option<SiteType> {
    let is_slip = |entry: Field, keys: &[&'static str]| is_a_slip_for(entry.key(), keys);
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
    let shape = SiteType::PodSpec.shape()?;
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
    // Network policies prefix a key with its source, and some selectors take wildcards, JSON paths or a Node's comparisons.
    let is_extended = |text: &str| text.contains([':', '*', '?', '[']) || text.starts_with(['.', '$']);
    let expressions = || map.get("matchExpressions").items();
    let extends =
        map.get("matchLabels").entries().any(|label| is_extended(label.key()) || label.text().contains(['*', '?']))
            || expressions().any(|one| {
                is_extended(one.get("key").text())
                    || matches!(one.get("operator").text(), "Gt" | "Lt" | "Equals" | "NotEquals")
            });
    is(map, SiteType::LabelSelector).filter(|_| !extends)
}

fn is_under(map: Field, words: &[&str]) -> bool {
    let holder = if map.key() == "spec" { map.parent().unwrap_or(map) } else { map };
    let name = if holder.key().is_empty() { holder.get("kind").text() } else { holder.key() }.to_ascii_lowercase();
    words.iter().any(|word| name.contains(word))
}

fn budget(map: Field) -> Option<SiteType> {
    let shape = SiteType::DisruptionBudgetSpec.shape()?;
    let belongs = |entry: Field| matches!(entry.key(), "enabled" | "create") || shape.position(entry.key()).is_some();
    (map.entries().all(belongs) && is_under(map, &["pdb", "disruption", "budget"]))
        .then_some(SiteType::DisruptionBudgetSpec)
}

fn service(map: Field) -> Option<SiteType> {
    let is_whole_spec = map.key() == "spec" || map.key().ends_with("Spec");
    // A lone `type` or a list of ports is as often the operator's own summary of a Service.
    let has_ports =
        || map.get("ports").items().any(|port| port.get("port").integer().is_some()) && map.entries().nth(1).is_some();
    let has_rare_key = || {
        has(map, &["sessionAffinity", "publishNotReadyAddresses", "internalTrafficPolicy"]) && has(map, &["selector"])
    };
    ((is_whole_spec || has_ports() || has_rare_key()) && is_under(map, &["service", "svc"]))
        .then(|| is(map, SiteType::ServiceSpec))?
}

/// Metadata that stands beside a spec, in a template or under a kind's name is an object's.
fn is_for_an_object(metadata: Field) -> bool {
    const HOLDERS: [&str; 6] = ["template", "pod", "service", "deployment", "statefulSet", "ingress"];
    let holds_one = |holder: Field| has(holder, &["spec"]) || HOLDERS.iter().any(|word| ends_with(holder.key(), word));
    metadata.key() != "metadata" || metadata.parent().is_some_and(holds_one)
}
