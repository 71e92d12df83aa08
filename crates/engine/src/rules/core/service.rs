//! Service specs.

use std::net::IpAddr;

use cr_preflight_kube::names::{Format, ip};
use cr_preflight_tree::Field;
use cr_preflight_tree::shown::Shown;
use rustc_hash::FxHashSet;

use super::judge::Judge;
use super::network::at_most;

pub fn ports<'a>(judge: Judge<'_, 'a>, ports: Field<'a>) {
    judge.unique_by_once_merged(ports, "name", "a port's name");
    let is_one_of_several = ports.items().nth(1).is_some();
    let mut taken = FxHashSet::default();
    for port in ports.items() {
        if is_one_of_several {
            judge.need(port.get("name"), "one of several ports");
        }
        let protocol = port.get("protocol").if_set().map_or("TCP", Field::text);
        for field in [port.get("port"), port.get("nodePort")] {
            if let Some(number) =
                field.integer().filter(|number| *number != 0 && !taken.insert((field.key(), *number, protocol)))
            {
                say!(
                    judge,
                    judge.at(field).doubtful_if(judge.may_fold_repeats()),
                    "an earlier port has {number} and the same protocol",
                    "change or remove one of the two"
                );
            }
        }
    }
}

pub fn external_addresses<'a>(judge: Judge<'_, 'a>, addresses: Field<'a>) {
    let is_local = |address: IpAddr| match address.to_canonical() {
        IpAddr::V4(address) => {
            address.is_unspecified()
                || address.is_loopback()
                || address.is_link_local()
                || address.octets().starts_with(&[224, 0, 0])
        }
        IpAddr::V6(address) => {
            address.is_unspecified()
                || address.is_loopback()
                || address.is_unicast_link_local()
                || address.segments()[0] & 0xff0f == 0xff02
        }
    };
    for field in addresses.items().filter(|field| ip(field.text()).is_some_and(is_local)) {
        let shown = Shown(field);
        say!(judge, judge.at(field), "{shown} is reachable only from its own host or link", "use an outside address");
    }
}

pub fn traffic_distribution<'a>(judge: Judge<'_, 'a>, field: Field<'a>) {
    if let name @ ("PreferSameZone" | "PreferSameNode") = field.text() {
        say!(judge, judge.at(field).before(34).gated_from(33), "{name} is not allowed", "use PreferClose");
    }
}

pub fn service<'a>(judge: Judge<'_, 'a>, service: Field<'a>) {
    cluster_addresses(judge, service);
    let timeout = service.at(&["sessionAffinityConfig", "clientIP", "timeoutSeconds"]);
    if let Some(seconds) = timeout.integer().filter(|_| service.get("sessionAffinity").text() == "ClientIP") {
        judge.range(timeout, seconds, 1, 86_400);
    }
    // Only the allocator checks the range, and an ExternalName never reaches it.
    let node_ports = service.get("ports").items().map(|port| port.get("nodePort"));
    for port in node_ports.filter(|_| service.get("type").text() != "ExternalName") {
        port.integer().filter(|number| *number != 0).into_iter().for_each(|number| judge.range(port, number, 1, 65535));
    }
    let Some(kind) = judge.word_or(service.get("type"), "ClusterIP") else { return };
    let forbid = |key, circumstance| {
        service
            .get(key)
            .if_set()
            .filter(|field| field.integer() != Some(0))
            .into_iter()
            .for_each(|field| judge.forbid(field, circumstance))
    };
    let is_headless = service.get("clusterIP").text() == "None";
    match kind {
        "ExternalName" => {
            let name = service.get("externalName");
            judge.need(name, "type ExternalName");
            judge
                .word(name)
                .into_iter()
                .for_each(|text| judge.format(name, text.strip_suffix('.').unwrap_or(text), Format::Subdomain));
            ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"]
                .into_iter()
                .for_each(|key| forbid(key, "with type ExternalName"));
        }
        "NodePort" | "LoadBalancer" if is_headless => forbid("clusterIP", "to be None with this type"),
        "ClusterIP" | "NodePort" | "LoadBalancer" if !is_headless => {
            judge.need(service.get("ports"), "a Service that is not headless")
        }
        "ClusterIP" => {}
        _ => return,
    }
    if kind == "ClusterIP" {
        let node_ports = service.get("ports").items().map(|port| port.get("nodePort"));
        node_ports
            .filter(|port| port.integer().is_some_and(|number| number != 0))
            .for_each(|port| judge.forbid(port, "with type ClusterIP"));
    }
    if kind == "ExternalName" || (kind == "ClusterIP" && !service.get("externalIPs").is_set()) {
        forbid("externalTrafficPolicy", "unless the type is NodePort or LoadBalancer, or there are externalIPs");
    }
    if kind != "LoadBalancer" {
        ["loadBalancerClass", "loadBalancerSourceRanges", "allocateLoadBalancerNodePorts"]
            .into_iter()
            .for_each(|key| forbid(key, "unless the type is LoadBalancer"));
    }
    if kind != "LoadBalancer" || judge.word_or(service.get("externalTrafficPolicy"), "Cluster") == Some("Cluster") {
        forbid("healthCheckNodePort", "unless the type is LoadBalancer and externalTrafficPolicy is Local");
    }
}

fn cluster_addresses<'a>(judge: Judge<'_, 'a>, service: Field<'a>) {
    let (first, all, families) = (service.get("clusterIP"), service.get("clusterIPs"), service.get("ipFamilies"));
    for field in all.items().chain([first]) {
        match judge.word(field) {
            Some("None") if field.index().is_none() || all.items().nth(1).is_none() => {}
            Some(address) => judge.format(field, address, Format::Ip),
            None => {}
        }
    }
    if all.items().next().is_some_and(|leading| judge.word_or(first, "").is_some_and(|first| first != leading.text())) {
        say!(judge, judge.at(all), "must start with the address in clusterIP", "set clusterIP to the first of them");
    }
    at_most(judge, all, 2);
    judge.unique(&mut families.items(), "a family of this Service");
    let addresses: Vec<Field> = if all.is_set() { all.items().take(2).collect() } else { vec![first] };
    let family = |address: &Field| {
        ip(address.text()).map(|address| if address.to_canonical().is_ipv4() { "IPv4" } else { "IPv6" })
    };
    if matches!(&*addresses, [one, other] if family(one).is_some() && family(one) == family(other)) {
        say!(judge, judge.at(all), "has two addresses of one family", "keep one of each");
    }
    for (address, stated) in addresses.iter().zip(families.items()) {
        if let Some(actual) =
            family(address).filter(|actual| matches!(stated.text(), "IPv4" | "IPv6") && *actual != stated.text())
        {
            say!(judge, judge.at(stated), "the address in this position is {actual}", "write {actual}");
        }
    }
    let policy = service.get("ipFamilyPolicy");
    let may_be_single = service.get("selector").has_children() || first.text() != "None";
    if (all.items().nth(1).is_some() || families.items().nth(1).is_some())
        && judge.word_or(policy, if may_be_single { "SingleStack" } else { "" }) == Some("SingleStack")
    {
        say!(
            judge,
            judge.at(policy),
            "two address families need a dual-stack policy",
            "use PreferDualStack or RequireDualStack"
        );
    }
}
