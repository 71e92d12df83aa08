//! What a container or a pod requests.

use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;

/// In a resources block, the field that says what the container requests: Kubernetes takes a lone limit as the request.
pub fn effective_request<'a>(block: Field<'a>, resource: &'a str) -> Field<'a> {
    let request = block.at(&["requests", resource]);
    if request.exists() { request } else { block.at(&["limits", resource]) }
}

/// What a pod's containers request at their peak: sidecars run beside all that starts after them, other init containers alone.
pub fn pod_request<'a>(pod: Field<'a>, resource: &'a str) -> Quantity {
    let request = |container: Field<'a>| {
        let quantity = effective_request(container.get("resources"), resource).quantity();
        quantity.map_or(0, |quantity| quantity.thousandths().max(0))
    };
    let (mut running, mut peak) = (0i128, 0);
    for init in pod.get("initContainers").items() {
        let with_it = running.saturating_add(request(init));
        peak = with_it.max(peak);
        if init.get("restartPolicy").text() == "Always" {
            running = with_it;
        }
    }
    let settled = pod.get("containers").items().map(request).fold(running, i128::saturating_add);
    Quantity::from_thousandths(settled.max(peak).cast_unsigned())
}
