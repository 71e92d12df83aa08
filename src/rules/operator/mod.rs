//! Rules that rest on a profile.

mod against_cluster;
mod against_running;
mod applied;
mod arguments;
mod collector;
mod flags;
mod install;
mod kafka;
mod names;
mod postgres;
pub mod running;
mod selectors;
mod updates;
mod values;
mod window;

use self::applied::Applied;
use super::Context;
use crate::profile::format::{Check, TypedRule};

pub fn run(context: &Context) {
    let Some(profiled) = context.subject.profiled else { return };
    if profiled.profile.is_of_workloads() {
        install::run(context);
    }
    for constraint in profiled.kind.constraints.iter() {
        let is_for_updates = matches!(
            constraint.check,
            Check::Immutable | Check::ImmutableOnceSet | Check::NotRemovable | Check::GrowOnly | Check::NoDowngrade
        );
        if !is_for_updates || context.stored.is_some() {
            context.scope().each_scope(&constraint.at, &mut |scope| check(&Applied::new(context, scope, constraint)));
        }
    }
    selectors::run(context);
}

fn check(applied: &Applied) {
    match &applied.constraint.check {
        Check::Required => values::required(applied),
        Check::Includes(wanted) => values::includes(applied, wanted),
        Check::Forbidden => values::forbidden(applied),
        Check::OneOf(allowed) => values::one_of(applied, allowed),
        Check::NoneOf(refused) => values::none_of(applied, refused),
        Check::AtMost(bound) => values::bounded(applied, bound, values::Bound::AtMost),
        Check::AtLeast(bound) => values::bounded(applied, bound, values::Bound::AtLeast),
        Check::Below(bound) => values::bounded(applied, bound, values::Bound::Below),
        Check::KeyOf(map) => values::key_of(applied, map),
        Check::Odd => values::odd(applied),
        Check::Unique => values::unique(applied),
        Check::Format(format) => values::format(applied, *format),
        Check::Ignored => values::ignored(applied),
        Check::UsedBy(users) => values::used_by(applied, users),
        Check::Name(name) => names::derived(applied, name),
        Check::Immutable => updates::immutable(applied, updates::Presence::Counts),
        Check::ImmutableOnceSet => updates::immutable(applied, updates::Presence::IsFree),
        Check::NotRemovable => updates::not_removable(applied),
        Check::GrowOnly => updates::grow_only(applied),
        Check::NoDowngrade => updates::no_downgrade(applied),
        Check::Gate(gate) => against_running::gate(applied, gate),
        Check::Flag(flag) => against_running::flag(applied, flag),
        Check::Since(release) => against_running::since(applied, *release),
        Check::ShippedAsVariable(prefix) => against_running::shipped_as_variable(applied, prefix),
        Check::ShippedInVariable(name) => against_running::shipped_in_variable(applied, name),
        Check::Architecture(architecture) => against_cluster::architecture(applied, architecture),
        Check::NodeName => against_cluster::node_name(applied),
        Check::PodSecurity(level) => against_cluster::pod_security(applied, *level),
        Check::Logic(TypedRule::Heap) => kafka::heap(applied),
        Check::Logic(TypedRule::Replication) => kafka::replication(applied),
        Check::Logic(TypedRule::SharedBuffers) => postgres::shared_buffers(applied),
        Check::Logic(TypedRule::HugePages) => postgres::huge_pages(applied),
        Check::Logic(TypedRule::CollectorEndpoints) => collector::endpoints(applied),
    }
}
