//! What a container or a pod requests.

use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;

/// In a resources block, the field that says what the container requests: Kubernetes takes a lone limit as the request.
pub fn effective_request<'a>(block: Field<'a>, resource: &'a str) -> Field<'a> {
    let request = block.at(&["requests", resource]);
    if request.exists() { request } else { block.at(&["limits", resource]) }
}

/// When a container runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Alone but for the sidecars that started before it.
    Init,
    /// From its start to the pod's end.
    Lasting,
}

/// A pod's containers, in the order in which they start.
pub fn containers_of(pod: Field<'_>) -> impl Iterator<Item = (Field<'_>, Phase)> {
    let phase = |init: Field| if init.get("restartPolicy").text() == "Always" { Phase::Lasting } else { Phase::Init };
    let inits = pod.get("initContainers").items().map(move |init| (init, phase(init)));
    inits.chain(pod.get("containers").items().map(|container| (container, Phase::Lasting)))
}

/// The most that containers take at once, given in the order in which they start. Negative amounts count as none.
pub fn peak(amounts: impl Iterator<Item = (Option<Quantity>, Phase)>) -> Quantity {
    let (mut running, mut peak) = (0i128, 0);
    for (amount, phase) in amounts {
        let with_it = running.saturating_add(amount.map_or(0, |amount| amount.thousandths().max(0)));
        peak = with_it.max(peak);
        if phase == Phase::Lasting {
            running = with_it;
        }
    }
    Quantity::from_thousandths(peak.cast_unsigned())
}

/// What a pod's containers request at their peak.
pub fn pod_request<'a>(pod: Field<'a>, resource: &'a str) -> Quantity {
    let request = |container: Field<'a>| effective_request(container.get("resources"), resource).quantity();
    peak(containers_of(pod).map(|(container, phase)| (request(container), phase)))
}
