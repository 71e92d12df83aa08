//! Kubernetes' own reference types, and Services' addresses, which are followed in any kind.

use cr_preflight_profile::PartSort;
use cr_preflight_tree::text::ends_with_ignoring_case;
use cr_preflight_tree::{Field, NodeId};
use rustc_hash::FxHashSet;

use super::address::Address;
use super::by_profile::group_in;
use super::link::Link;
use super::{Session, by_name};
use crate::cluster::{KindName, settled};
use crate::rules::operator::is_confidential;
use crate::sites::{group_of_manifest, holds_chart_values, is_left_alone, is_opaque};

/// With any other key beside them, `kind` and `name` may mean something else.
const KEYS_OF_A_PAIR: [&str; 12] = [
    "kind",
    "name",
    "namespace",
    "group",
    "apiGroup",
    "apiVersion",
    "optional",
    "port",
    "weight",
    "sectionName",
    "valuesKey",
    "targetPath",
];

/// Endings of keys that hold an address to connect to. `hosts` and `hostnames` mostly hold an object's own.
const HOLD_AN_ADDRESS: [&str; 11] =
    ["address", "addresses", "addr", "endpoint", "endpoints", "host", "server", "servers", "uri", "url", "urls"];

const MOST_ADDRESSES: usize = 16;

/// For a kind that no profile describes.
pub fn sounds_cluster_scoped(kind: &str) -> bool {
    kind.strip_prefix("Cluster").is_some_and(|rest| !rest.is_empty()) || kind.ends_with("Class")
}

struct Walk<'c, 'a> {
    session: &'c Session<'c, 'a>,
    covered: &'c FxHashSet<NodeId>,
}

pub fn run<'a>(session: &Session<'_, 'a>, covered: &FxHashSet<NodeId>) {
    let subject = session.context.subject;
    let group = subject.name.group;
    if subject.profiled.is_some() || !(is_left_alone(group) || holds_chart_values(group, subject.root.get("spec"))) {
        let walk = Walk { session, covered };
        subject.root.entries().filter(|top| top.key() != "metadata").for_each(|top| walk.visit(top));
    }
}

/// The key of a map, or of the list that it is in.
fn role_of(field: Field<'_>) -> &str {
    field.parent().filter(|_| field.index().is_some()).unwrap_or(field).key()
}

impl<'c, 'a> Walk<'c, 'a> {
    fn visit(&self, field: Field<'a>) {
        let subject = self.session.context.subject;
        if let Some(text) = field.str() {
            return self.address(field, text);
        }
        if !field.has_children()
            || is_opaque(field.key())
            || subject.taken.is_left_alone(field)
            || group_of_manifest(field).is_some()
            || !subject.scope.effort.spend(1)
        {
            return;
        }
        if field.is_map() {
            self.recognise(field);
        }
        field.children().for_each(|child| self.visit(child));
    }

    fn recognise(&self, map: Field<'a>) {
        let holder = map.parent().map(role_of).unwrap_or_default();
        let is_a_volume = ends_with_ignoring_case(holder, "volumes");
        let core = |kind, key| self.follow(map, map.get(key), vec![KindName::in_core(kind)], false);
        match map.key() {
            _ if map.get("kind").is_set() => self.pair(map),
            "secretKeyRef" | "secretRef" => core("Secret", "name"),
            "configMapKeyRef" | "configMapRef" => core("ConfigMap", "name"),
            "secret" if is_a_volume => core("Secret", "secretName"),
            "secret" if holder == "sources" => core("Secret", "name"),
            "configMap" if is_a_volume || holder == "sources" => core("ConfigMap", "name"),
            "persistentVolumeClaim" if is_a_volume => core("PersistentVolumeClaim", "claimName"),
            _ => {}
        }
    }

    /// Only a host that names its namespace, and can't be one outside the cluster.
    fn address(&self, field: Field<'a>, text: &'a str) {
        let (subject, role) = (self.session.context.subject, role_of(field));
        if !text.contains('.')
            || !HOLD_AN_ADDRESS.iter().any(|ending| ends_with_ignoring_case(role, ending))
            || settled(text).is_none()
            || self.covered.contains(&field.id())
            || subject.taken.is_left_alone(field)
            || is_confidential(field)
            || subject.is_idle(field)
        {
            return;
        }
        for one in text.split(',').take(MOST_ADDRESSES) {
            let is_inside = |address: &Address| {
                let has_a_port_of_its_own = address.port.is_some_and(|port| !matches!(port, "80" | "443"));
                address.namespace.is_some() && (one.contains(".svc") || has_a_port_of_its_own)
            };
            if let Some(address) = Address::read(one, &|_| false).filter(is_inside) {
                by_name::at_address(&self.link(field, vec![KindName::in_core("Service")]), address);
            }
        }
    }

    fn link(&self, field: Field<'a>, kinds: Vec<KindName<'a>>) -> Link<'c, 'a> {
        Link {
            session: self.session,
            scope: self.session.context.subject.scope,
            field,
            fact: None,
            kinds,
            namespaces: Vec::new(),
            namespace_selector: None,
            is_optional: false,
            parts: Vec::new(),
        }
    }

    fn pair(&self, map: Field<'a>) {
        let (role, kind) = (role_of(map), map.get("kind").text());
        let refers = ["ref", "refs", "reference", "references", "from", "dataSource"];
        if !refers.iter().any(|ending| ends_with_ignoring_case(role, ending))
            || !map.entries().all(|entry| KEYS_OF_A_PAIR.contains(&entry.key()))
        {
            return;
        }
        let written = ["apiGroup", "group", "apiVersion"].into_iter().find_map(|key| map.get(key).if_set());
        let mut groups = self.session.others.groups_with(kind);
        groups.retain(|group| written.is_none_or(|written| group_in(written.text()) == *group));
        let kinds: Vec<KindName> = groups.into_iter().map(|group| KindName { group, kind }).collect();
        let is_global =
            |name: &KindName| name.core().map_or(sounds_cluster_scoped(kind), |core| core.is_cluster_scoped);
        let is_cluster_scoped = kinds.iter().any(is_global);
        self.follow(map, map.get("name"), kinds, is_cluster_scoped);
    }

    fn follow(&self, map: Field<'a>, field: Field<'a>, kinds: Vec<KindName<'a>>, is_cluster_scoped: bool) {
        let (session, subject) = (self.session, self.session.context.subject);
        let is_free = !self.covered.contains(&field.id()) && !subject.taken.is_left_alone(field);
        // Some operators add a switch by which they make the object themselves.
        let is_excused = ["optional", "generate", "create"].iter().any(|key| map.get(key).is_true());
        if kinds.is_empty() || !field.is_set() || !is_free || is_excused || subject.is_idle(map) {
            return;
        }
        let namespace = map.get("namespace").if_set().map_or(session.namespace, |own| settled(own.text()));
        let keys = map.get("items").items().chain([map]).map(|holder| holder.get("key"));
        let link = Link {
            namespaces: namespace.filter(|_| !is_cluster_scoped).into_iter().collect(),
            parts: keys.filter_map(|key| Some((PartSort::Key, key, key.str()?))).collect(),
            ..self.link(field, kinds)
        };
        by_name::follow(&link, field.text());
    }
}
