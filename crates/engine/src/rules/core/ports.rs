//! Containers' ports.

use cr_preflight_kube::names::Format;
use cr_preflight_profile::{Rule, SiteType};
use cr_preflight_tree::Field;
use rustc_hash::FxHashSet;

use super::judge::Judge;
use crate::rules::At;

/// A port given by number or by name. Zero and the empty name are left to the caller.
pub fn number_or_name<'a>(judge: Judge<'_, 'a>, port: Field<'a>) {
    match (port.integer(), port.str()) {
        (Some(0), _) => {}
        (Some(number), _) => judge.range(port, number, 1, 65535),
        (_, Some(_)) => judge.word(port).into_iter().for_each(|name| judge.format(port, name, Format::PortName)),
        _ => judge.wrong_type(port, "a port's number or name"),
    }
}

/// Ports on the Node. Init containers run one at a time, so each may take the same.
pub fn on_the_host<'a>(judge: Judge<'_, 'a>, pod: Field<'a>) {
    let shares_network = pod.get("hostNetwork").is_true();
    let ports = || pod.get("containers").items().flat_map(|container| container.get("ports").items());
    taken_once(judge, &mut ports(), shares_network);
    for init in pod.get("initContainers").items() {
        taken_once(judge, &mut init.get("ports").items(), shares_network);
    }
    for port in ports().take_while(|_| shares_network) {
        let (host, inner) = (port.get("hostPort"), port.get("containerPort"));
        if host.integer().zip(inner.integer()).is_some_and(|(host, inner)| host != 0 && host != inner) {
            say!(judge, Rule::InvalidPort.at(host), "with hostNetwork it must equal containerPort", "remove it");
        }
    }
}

/// For the ports of containers that run together.
pub fn taken_once<'a>(judge: Judge<'_, 'a>, ports: &mut dyn Iterator<Item = Field<'a>>, shares_network: bool) {
    let mut taken = FxHashSet::default();
    for port in ports {
        let written = Some(port.get("hostPort")).filter(|host| host.integer().is_some_and(|number| number != 0));
        let Some(field) = written.or_else(|| shares_network.then(|| port.get("containerPort"))) else { continue };
        let protocol = port.get("protocol").if_set().map_or("TCP", Field::text);
        if let Some(number) =
            field.integer().filter(|number| !taken.insert((*number, protocol, port.get("hostIP").text())))
        {
            say!(
                judge,
                Rule::InvalidPort.at(field).doubtful_if(judge.may_fold_repeats()),
                "port {number} of the Node is taken twice",
                "change one of the two"
            );
        }
    }
}

pub fn port_list<'a>(judge: Judge<'_, 'a>, ports: Field<'a>) {
    judge.under(Rule::InvalidPort).unique_by_once_merged(ports, "name", "a port's name in this container");
    let is_in_a_lone_container = judge.site().kind != SiteType::Containers || judge.is_by_shape();
    if judge.site().pod_spec().is_none() && is_in_a_lone_container {
        taken_once(judge, &mut ports.items(), false);
    }
}
