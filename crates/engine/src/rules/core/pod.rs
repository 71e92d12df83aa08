//! Pod specs and templates: their own fields, and what spans their containers.

use cr_preflight_kube::amounts::{effective_request, pod_request};
use cr_preflight_kube::names::Format;
use cr_preflight_kube::types::pod::RESOURCE_CLAIM;
use cr_preflight_profile::Rule;
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::{Plain, Shown};
use rustc_hash::FxHashSet;

use super::judge::Judge;
use super::{env, mounts, network, pod_os, ports};
use crate::rules::At;

pub fn containers<'a>(pod: Field<'a>) -> impl Iterator<Item = Field<'a>> {
    pod.get("containers").items().chain(pod.get("initContainers").items())
}

pub fn pod<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    judge
        .under(Rule::InvalidContainer)
        .unique_once_merged(&mut containers(pod).map(|container| container.get("name")), "a container's name");
    mounts::references(judge, pod);
    env::files(judge, pod);
    ports::on_the_host(judge, pod);
    network::dns_policy(judge, pod);
    pod_os::namespaces(judge, pod);
    pod_os::operating_system(judge, pod);
    device_claims(judge, pod);
    let alias = pod.get("serviceAccount");
    if let Some(name) = judge.word(alias).filter(|_| !pod.get("serviceAccountName").is_set()) {
        judge.format(alias, name, Format::Subdomain);
    }
    if pod.get("restartPolicy").text() == "Never" {
        let policies = containers(pod)
            .flat_map(|container| container.get("resizePolicy").items())
            .map(|policy| policy.get("restartPolicy"));
        for policy in policies.filter(|policy| policy.text() == "RestartContainer") {
            say!(
                judge,
                Rule::InvalidContainer.at(policy).since(33),
                "the pod never restarts its containers",
                "use NotRequired"
            );
        }
    }
}

pub fn scheduling_gates<'a>(judge: Judge<'_, 'a>, gates: Field<'a>) {
    judge.unique_by_once_merged(gates, "name", "a gate");
    gates
        .sibling("nodeName")
        .if_set()
        .into_iter()
        .for_each(|node| judge.forbid(node, "while the pod has schedulingGates"));
}

pub fn ephemeral_containers<'a>(judge: Judge<'_, 'a>, list: Field<'a>) {
    let is_running_pod = judge.context().subject.name.kind == "Pod";
    if !is_running_pod {
        say!(judge, judge.at(list), "can only be added to a Pod that is running", "remove them, and use kubectl debug");
    }
}

fn device_claims<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    let judge = judge.since(34);
    let claims = pod.get("resourceClaims");
    judge.unique_by_once_merged(claims, "name", "a resource claim's name");
    let mut declared = None;
    let uses = containers(pod).flat_map(|container| container.at(&["resources", "claims"]).items());
    for name in uses.map(|one| one.get("name")).filter(|name| name.is_set() && judge.is_complete()) {
        let all = || claims.items().map(|claim| claim.get("name").text()).collect::<FxHashSet<&str>>();
        if !declared.get_or_insert_with(all).contains(name.text()) {
            let shown = Shown(name);
            say!(
                judge,
                Rule::InvalidContainer.at(name),
                "the pod has no resource claim {shown}",
                "add it under resourceClaims"
            );
        }
    }
}

/// Resources for the pod as a whole must cover its containers'.
pub fn shared_resources<'a>(judge: Judge<'_, 'a>, block: Field<'a>) {
    // Beside containers in a custom resource, this key is more often the operator's own.
    let Some(pod) = block.parent().filter(|_| !judge.is_by_shape()) else { return };
    block.get("claims").if_set().into_iter().for_each(|claims| judge.forbid(claims, "for the pod as a whole"));
    for entry in ["requests", "limits"].into_iter().flat_map(|key| block.get(key).entries()) {
        if entry.key() == "ephemeral-storage" || entry.key().contains('/') {
            say!(
                judge,
                Rule::InvalidResourceName.at(entry),
                "the pod as a whole takes only cpu, memory and huge pages",
                "move it to a container"
            );
        }
    }
    for resource in ["cpu", "memory"] {
        let (request, limit) = (effective_request(block, resource), block.at(&["limits", resource]));
        let total = pod_request(pod, resource);
        if let Some(short) = request.quantity().map(|given| total.above(&given)).filter(|short| *short > 0) {
            let shown = Plain(request);
            say!(
                judge,
                Rule::RequestOverLimit.at(request).by(short),
                "{shown} is less than the {total} that the containers request",
                "raise it, or lower theirs"
            );
        }
        let Some(most) = limit.quantity() else { continue };
        for own in pod.get("containers").items().map(|container| container.at(&["resources", "limits", resource])) {
            if own.quantity().is_some_and(|own| own > most) {
                let (shown, pods) = (Plain(own), Plain(limit));
                say!(
                    judge,
                    Rule::RequestOverLimit.at(own),
                    "{shown} is above the pod's limit of {pods}",
                    "lower it, or raise the pod's"
                );
            }
        }
    }
}

pub fn resource_claim<'a>(judge: Judge<'_, 'a>, claim: Field<'a>) {
    judge.exactly_one(claim, &RESOURCE_CLAIM, &["resourceClaimName", "resourceClaimTemplateName"]);
}
