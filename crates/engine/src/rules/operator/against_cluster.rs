//! Constraints that hold a field against Nodes and the namespace.

use cr_preflight_profile::{Rule, SecurityLevel};
use cr_preflight_tree::Field;

use super::applied::{Applied, Value};
use crate::cluster::LookupKind;
use crate::rules::At;
use crate::rules::cluster::{enforced_level, nodes};

pub fn architecture(applied: &Applied, wanted: &str) {
    let has_it = |node: Field| {
        let stated =
            [node.at(&["metadata", "labels", "kubernetes.io/arch"]), node.at(&["status", "nodeInfo", "architecture"])];
        stated.into_iter().find_map(Field::if_set).is_none_or(|architecture| architecture.text() == wanted)
    };
    applied.each_set(&mut |field| {
        if applied.applies() && nodes(applied.context).is_some_and(|nodes| !nodes.items().any(has_it)) {
            say!(
                applied,
                Rule::NoNodeFits.at(field),
                "no Node is {wanted}",
                "use a version that is built for the Nodes"
            );
        }
    });
}

pub fn node_name(applied: &Applied) {
    applied.each_value(&mut |field, text| {
        let is_it = |node: Field| {
            let metadata = node.get("metadata");
            !applied.scope.effort.spend(1)
                || metadata.get("name").text() == text
                || metadata.at(&["labels", "kubernetes.io/hostname"]).text() == text
        };
        if applied.applies() && nodes(applied.context).is_some_and(|nodes| !nodes.items().any(is_it)) {
            let shown = Value(field, text);
            say!(
                applied,
                Rule::NoNodeFits.at(field),
                "no Node has {shown} as its name or hostname label",
                "use a name from kubectl get nodes"
            );
        }
    });
}

pub fn pod_security(applied: &Applied, needed: SecurityLevel) {
    if !applied.context.lookups.may_read(LookupKind::Namespace) || !applied.applies() {
        return;
    }
    let Some(field) = applied.scope.first_place(applied.constraint.path()) else { return };
    if let Some(level) = enforced_level(applied.context).filter(|level| *level > needed) {
        say!(
            applied,
            Rule::PodSecurityRefuses.at(field),
            "the namespace enforces Pod Security level {level}",
            "use a namespace at level {needed}"
        );
    }
}
