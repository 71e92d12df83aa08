//! Whether what lies around a site that was found by shape shows that it reaches a Pod.

use cr_preflight_profile::SiteType;
use cr_preflight_tree::Field;

use super::Certainty;
use super::recognise::is_containers_block;

/// Whether the map is a pod spec or a container, or has a container's `image` or `resources`.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    has_image: bool,
    has_resources: bool,
}

impl Surroundings {
    pub fn of(map: Field) -> Self {
        let (image, resources) = (map.get("image"), map.get("resources"));
        let names_an_image = |image: Field| image.str().is_some_and(|text| !text.is_empty());
        Surroundings {
            has_image: names_an_image(image)
                || ["repository", "name", "tag"].iter().any(|key| names_an_image(image.get(key)))
                || has_containers(map),
            has_resources: is_containers_block(resources),
        }
    }
}

fn has_containers(map: Field) -> bool {
    map.get("containers")
        .items()
        .take(8)
        .any(|container| container.get("image").is_set() || container.get("name").is_set())
}

/// `around` is asked only if the type could be a Pod's.
pub fn certainty(field: Field, kind: SiteType, is_inline: bool, around: impl FnOnce() -> Surroundings) -> Certainty {
    use SiteType::*;
    let is_in_a_pod = match kind {
        PodSpec | PodTemplate => true,
        Container => field.get("image").is_set(),
        Containers | InitContainers => field
            .items()
            .any(|container| container.get("image").is_set() || is_containers_block(container.get("resources"))),
        Metadata => has_containers(field.sibling("spec")),
        // Other objects have these too, or the operator reads them itself.
        Labels | Annotations | LabelSelector | ServiceSpec | DisruptionBudgetSpec | StorageSize | Quantity => false,
        Resources if is_inline => Surroundings::of(field).has_image,
        Resources => around().has_image && !has_own_keys(field),
        Tolerations
        | Affinity
        | NodeAffinity
        | PodAffinity
        | PodAntiAffinity
        | TopologySpreadConstraints
        | NodeSelector
        | Env
        | EnvFrom
        | ContainerPorts
        | Probe
        | Lifecycle
        | ImagePullPolicy
        | VolumeMounts
        | Volumes
        | SecurityContext
        | PodSecurityContext
        | ClaimSpec
        | Claim
        | Claims => {
            let around = around();
            around.has_image || around.has_resources
        }
    };
    if is_in_a_pod { Certainty::InAPod } else { Certainty::Shape }
}

/// A block with keys of the operator's own is the operator's own type, and may have its own units.
fn has_own_keys(block: Field) -> bool {
    let is_foreign = |key| {
        SiteType::Resources.shape().is_some_and(|shape| shape.position(key).is_none() && shape.misspelt(key).is_none())
    };
    block.entries().any(|entry| is_foreign(entry.key()) && !matches!(entry.key(), "cpu" | "memory"))
}
