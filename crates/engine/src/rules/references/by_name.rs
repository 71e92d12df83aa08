//! A field that names an object.

use cr_preflight_profile::{NameForm, PartSort, Rule};
use cr_preflight_tree::text::{Quoted, Shortened, matches_glob};

use super::address::Address;
use super::demands;
use super::link::Link;
use super::near_miss::{self, NearMiss};
use crate::cluster::{Found, Pick, is_unsettled, settled};
use crate::rules::{At, Mend};

/// What Kubernetes or its distributions put in every cluster or namespace.
fn is_always_there(kind: &str, name: &str) -> bool {
    match kind {
        "ConfigMap" => matches!(name, "kube-root-ca.crt" | "openshift-service-ca.crt" | "istio-ca-root-cert"),
        "Service" => name == "kubernetes",
        "ServiceAccount" => name == "default",
        "ClusterRole" => matches!(name, "admin" | "cluster-admin" | "edit" | "view") || name.starts_with("system:"),
        _ => false,
    }
}

pub fn follow<'a>(link: &Link<'_, 'a>, text: &'a str) {
    if settled(text).is_none() || text.contains('*') {
        return;
    }
    match (link.fact().map(|fact| fact.form()).unwrap_or_default(), text.split_once('/')) {
        (NameForm::Host, _) => {
            text.split(',').filter_map(|one| read_address(link, one)).for_each(|address| at_address(link, address))
        }
        (NameForm::NamespaceSlashName, Some((namespace, name))) => {
            named(&within(link, settled(namespace).filter(|namespace| *namespace != ".")), name);
        }
        _ => named(link, text),
    }
}

pub fn at_address<'a>(link: &Link<'_, 'a>, address: Address<'a>) {
    let mut link = within(link, address.namespace);
    link.parts.extend(address.port.map(|port| (PartSort::PortNumber, link.field, port)));
    named(&link, address.service);
}

fn within<'c, 'a>(link: &Link<'c, 'a>, namespace: Option<&'a str>) -> Link<'c, 'a> {
    Link { namespaces: namespace.map_or_else(|| link.namespaces.clone(), |namespace| vec![namespace]), ..link.clone() }
}

fn read_address<'t>(link: &Link, text: &'t str) -> Option<Address<'t>> {
    let session = link.session;
    let is_known = |name: &str| session.others.inventory().is_some_and(|inventory| inventory.has_namespace(name));
    Address::read(text, &|name| session.namespace == Some(name) || is_known(name))
}

/// Whether the target has the name at the fact's `nameAt`.
fn answers_to<'a>(link: &Link<'_, 'a>, found: &Found<'a>, name: &str, home: Option<&str>) -> bool {
    let Some(fact) = link.fact().filter(|_| found.known.rest) else { return true };
    let mut answers = false;
    link.facing(found).each_present(fact.name_at(), &mut |field| {
        let text = field.text();
        let is_that_host = |address: Address| {
            address.service == name && address.namespace.or(found.namespace).zip(home).is_none_or(|(a, b)| a == b)
        };
        answers |= is_unsettled(text)
            || match fact.form() {
                NameForm::Host if text.starts_with('*') => {
                    home.is_none_or(|home| matches_glob(text, &format!("{name}.{home}.svc.cluster.local")))
                }
                NameForm::Host => read_address(link, text).is_some_and(is_that_host),
                _ => text == name,
            };
    });
    answers
}

fn named<'a>(link: &Link<'_, 'a>, name: &'a str) {
    if link.kinds.iter().any(|kind| is_always_there(kind.kind, name)) {
        return;
    }
    let by_a_field = link.fact().filter(|fact| !fact.name_at().is_empty());
    let targets = match by_a_field {
        // The namespace in a host is the Service's. What speaks of that host may be anywhere.
        Some(fact) if fact.form() == NameForm::Host => {
            let home = link.namespaces.first().copied();
            let anywhere = Link { namespaces: Vec::new(), ..link.clone() };
            anywhere.targets(Pick::Mentioning(name), &|found| answers_to(link, found, name, home))
        }
        Some(_) => link.targets(Pick::Mentioning(name), &|found| answers_to(link, found, name, None)),
        None => link.targets(Pick::Named(name), &|found| found.is_named(name)),
    };
    if !targets.found.is_empty() {
        // An object that may have any name at all need not be the one that is meant.
        if by_a_field.is_some() || targets.found.iter().any(|found| found.name != "*") {
            demands::check(link, &targets);
        }
        return;
    } else if link.is_optional || !link.has_seen_all(&targets) {
        return;
    }
    let (kind, place, shown) = (link.kind(), link.place(), Quoted(name));
    let fault = Rule::MissingReference.at(link.field);
    if by_a_field.is_some() {
        if targets.is_whole {
            link.report(
                fault,
                format_args!("there is no {kind} for {shown}{place}"),
                format_args!("create one"),
                false,
            );
        }
        return;
    }
    let missing = match targets.is_whole {
        true => format!("there is no {kind} {shown}{place}"),
        false => format!("the files have no {kind} {shown}{place}"),
    };
    match near_miss::of_name(link, name, targets.is_whole) {
        Some(NearMiss::Spelling(near)) => {
            let fault = if link.field.text() == name { fault.suggesting(Mend::SetText(near)) } else { fault };
            let near = Quoted(near);
            link.report(fault, format_args!("{missing}, but there is {near}"), format_args!("name that one"), true);
        }
        Some(NearMiss::Namespace(namespace)) => {
            let can_name_it =
                link.fact().is_some_and(|fact| !fact.namespace_from().is_empty() || fact.form() != NameForm::Name);
            let fix = if can_name_it { "name that namespace" } else { "put both objects in one namespace" };
            let namespace = Shortened(namespace, 63);
            let problem = format_args!("{missing}, but there is one in namespace {namespace}");
            link.report(fault, problem, format_args!("{fix}"), true);
        }
        Some(NearMiss::Kind(other)) => {
            let problem = format_args!("{missing}, but that is the name of a {other}");
            link.report(fault, problem, format_args!("give {other} as the kind"), true);
        }
        None if targets.is_whole => {
            link.report(fault, format_args!("{missing}"), format_args!("create it, or name one that exists"), false);
        }
        None => {}
    }
}
