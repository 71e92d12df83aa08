//! What containers and pods ask for once the API server and the namespace's LimitRanges have completed them.

use std::fmt;

use cr_preflight_kube::amounts::{effective_request, peak};
use cr_preflight_tree::Field;
use cr_preflight_tree::quantity::Quantity;

use super::limit_range::entries;
use crate::cluster::LookupKind;
use crate::rules::Context;
use crate::rules::pods::{Container, PodGroup};

/// The releases in which a pod's own `resources` came behind a gate, and in which that gate came on.
const POD_RESOURCES_GATED: u32 = 32;
const POD_RESOURCES_ON: u32 = 34;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Requests,
    Limits,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Side::Requests { "requests" } else { "limits" })
    }
}

/// Where a container's amount comes from.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    Written(Field<'a>),
    /// A field of a LimitRange.
    Default(Field<'a>),
    Nothing,
    /// By the operator, or by one of several LimitRanges, in no fixed order.
    Unknown,
}

impl Given<'_> {
    pub fn quantity(self) -> Option<Quantity> {
        match self {
            Given::Written(field) | Given::Default(field) => field.quantity(),
            Given::Nothing | Given::Unknown => None,
        }
    }
}

/// The defaults of the namespace's LimitRanges.
pub struct Defaults<'a> {
    entries: Vec<Field<'a>>,
    /// No LimitRange is unread.
    pub are_all_known: bool,
}

impl<'a> Defaults<'a> {
    pub fn read(context: &Context<'_, 'a>) -> Self {
        let entries = entries(context, "Container").into_iter().map(|(_, entry)| entry).collect();
        Defaults { entries, are_all_known: context.lookups.all(LookupKind::LimitRange).is_some() }
    }

    /// What a container gets if this block is all that it has.
    pub fn complete(&self, block: Field<'a>, side: Side, resource: &'a str) -> Given<'a> {
        // The API server fills each absent key of a LimitRange from the next of these.
        let (written, sources): (_, &[&str]) = match side {
            Side::Requests => (effective_request(block, resource), &["defaultRequest", "default", "max", "min"]),
            Side::Limits => (block.at(&["limits", resource]), &["default", "max"]),
        };
        if written.is_set() {
            return Given::Written(written);
        }
        let mut offers =
            self.entries.iter().filter_map(|entry| sources.iter().find_map(|key| entry.at(&[key, resource]).if_set()));
        match offers.next() {
            Some(first) if offers.all(|other| other.quantity() == first.quantity()) => Given::Default(first),
            Some(_) => Given::Unknown,
            None => Given::Nothing,
        }
    }

    pub fn given(&self, container: Container<'a>, side: Side, resource: &'a str) -> Given<'a> {
        match self.complete(container.block, side, resource) {
            Given::Default(_) | Given::Nothing if !container.is_whole => Given::Unknown,
            given => given,
        }
    }
}

/// One side of one resource, for a whole pod.
pub struct Total<'a> {
    /// It is at least this.
    pub least: Quantity,
    pub is_exact: bool,
    /// Neither the pod nor any container has it.
    pub is_unset: bool,
    /// The largest amount that is written, or else a block.
    pub field: Field<'a>,
}

pub struct Pod<'a> {
    pub containers: Vec<Container<'a>>,
    /// The pod's own `resources`, unless the release drops them.
    pub own: Option<Field<'a>>,
    /// The release surely keeps them.
    own_count: bool,
    /// It has no other containers.
    is_complete: bool,
}

impl<'a> Pod<'a> {
    pub fn of(context: &Context<'_, 'a>, group: &PodGroup<'_, 'a>) -> Self {
        let own = group.spec.map(|spec| spec.get("resources")).filter(|own| own.entries().any(Field::has_children));
        let containers = group.containers();
        // Some operators keep their main container's block under that key.
        let own = own.filter(|own| containers.iter().all(|container| container.block.id() != own.id()));
        let version = own.and_then(|_| context.lookups.version());
        Pod {
            own: own.filter(|_| !version.is_some_and(|it| it.is_exact && it.least.0 < POD_RESOURCES_GATED)),
            own_count: group.is_complete && version.is_some_and(|version| version.least.0 >= POD_RESOURCES_ON),
            is_complete: group.is_complete && group.fact.is_none_or(|_| context.subject.is_workload()),
            containers,
        }
    }

    pub fn total(&self, defaults: &Defaults<'a>, side: Side, resource: &'a str) -> Option<Total<'a>> {
        let summed = self.sum(defaults, side, resource)?;
        let Some((amount, field)) = self.own_amount(side, resource) else { return Some(summed) };
        Some(match self.own_count {
            true => Total { least: amount, is_exact: true, is_unset: false, field },
            false if amount < summed.least => Total { least: amount, is_exact: false, is_unset: false, field },
            false => Total { is_exact: false, is_unset: false, ..summed },
        })
    }

    fn sum(&self, defaults: &Defaults<'a>, side: Side, resource: &'a str) -> Option<Total<'a>> {
        let given: Vec<Given> = self.containers.iter().map(|one| defaults.given(*one, side, resource)).collect();
        let is_known = |given: &Given| match given {
            Given::Nothing => defaults.are_all_known,
            _ => given.quantity().is_some(),
        };
        let written = given.iter().filter_map(|given| match given {
            Given::Written(field) => Some((field.quantity()?, *field)),
            _ => None,
        });
        let is_exact = self.is_complete && given.iter().all(is_known);
        Some(Total {
            least: peak(given.iter().zip(&self.containers).map(|(given, one)| (given.quantity(), one.phase))),
            is_exact,
            is_unset: is_exact && given.iter().all(|given| matches!(given, Given::Nothing)),
            field: written.max_by(|a, b| a.0.cmp(&b.0)).map_or(self.containers.last()?.block, |largest| largest.1),
        })
    }

    /// A pod with limits of its own requests what its containers are written to, or else its limit.
    fn own_amount(&self, side: Side, resource: &'a str) -> Option<(Quantity, Field<'a>)> {
        let own = self.own.filter(|_| matches!(resource, "cpu" | "memory"))?;
        let (request, limit) = (own.at(&["requests", resource]), own.at(&["limits", resource]));
        let field = if side == Side::Limits { limit } else { request.if_set().unwrap_or(limit) };
        let is_derived = side == Side::Requests && !request.is_set() && own.get("limits").has_children();
        let requests = || self.containers.iter().map(|one| (effective_request(one.block, resource), one.phase));
        match requests().find(|(request, _)| is_derived && request.is_set()) {
            Some((first, _)) => Some((peak(requests().map(|(request, phase)| (request.quantity(), phase))), first)),
            None => Some((field.quantity()?, field)),
        }
    }
}
