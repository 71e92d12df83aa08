//! Rules that rest on a profile.

mod against_cluster;
mod against_running;
mod applied;
mod arguments;
mod collector;
mod flags;
mod forms;
mod install;
mod kafka;
mod names;
mod postgres;
pub mod running;
mod selectors;
mod updates;
mod values;
mod window;

use cr_preflight_profile::{CheckView, Constraint, Outline, TypedRule, View};

use self::applied::Applied;
use super::Context;

pub fn run(context: &Context) {
    if context.subject.is_workload() {
        install::run(context);
    }
    constraints(context, |_| true);
    if context.subject.profiled.is_some() && context.subject.may(Outline::has_label_selector) {
        context.scope().effort.next_task();
        selectors::run(context);
    }
}

/// Only the rules that a default could break.
pub fn run_on_amounts(context: &Context) {
    if context.subject.is_workload() {
        install::run(context);
    }
    constraints(context, |constraint| constraint.reads_amounts());
}

fn constraints(context: &Context, is_wanted: fn(View<Constraint>) -> bool) {
    let Some(profiled) = context.subject.profiled else { return };
    {
        for fact in profiled.kind.constraints().iter().filter(|fact| is_wanted(*fact)) {
            if context.subject.may(|outline| outline.meets(fact.needs()))
                && (context.stored.is_some() || !fact.check().is_on_updates())
            {
                context.scope().effort.next_task();
                let profile = profiled.profile.name();
                context.scope().each_scope(fact.at(), &mut |scope| check(&Applied::new(context, scope, profile, fact)));
            }
        }
    }
}

fn check(applied: &Applied) {
    match applied.constraint.check() {
        CheckView::Required => values::required(applied),
        CheckView::Includes(wanted) => values::includes(applied, wanted),
        CheckView::Forbidden => values::forbidden(applied),
        CheckView::OneOf(allowed) => values::one_of(applied, allowed),
        CheckView::NoneOf(refused) => values::none_of(applied, refused),
        CheckView::AtMost(bound) => values::bounded(applied, bound, values::Bound::AtMost),
        CheckView::AtLeast(bound) => values::bounded(applied, bound, values::Bound::AtLeast),
        CheckView::Below(bound) => values::bounded(applied, bound, values::Bound::Below),
        CheckView::NoLongerThan(bound) => forms::no_longer_than(applied, bound),
        CheckView::Selects(labels) => selectors::selects(applied, labels),
        CheckView::KeyOf(map) => values::key_of(applied, map),
        CheckView::Odd => values::odd(applied),
        CheckView::Unique => values::unique(applied),
        CheckView::Format(format) => forms::format(applied, format),
        CheckView::Ignored => values::ignored(applied),
        CheckView::UsedBy(users) => values::used_by(applied, users),
        CheckView::Name(name) => names::derived(applied, name),
        CheckView::Immutable => updates::immutable(applied, updates::Presence::Counts),
        CheckView::ImmutableOnceSet => updates::immutable(applied, updates::Presence::IsFree),
        CheckView::NotRemovable => updates::not_removable(applied),
        CheckView::GrowOnly => updates::grow_only(applied),
        CheckView::NoDowngrade => updates::no_downgrade(applied),
        CheckView::Gate(gate) => against_running::gate(applied, gate),
        CheckView::Flag(flag) => against_running::flag(applied, flag),
        CheckView::Since(release) => against_running::since(applied, release),
        CheckView::ShippedAsVariable(prefix) => against_running::shipped_as_variable(applied, prefix),
        CheckView::ShippedInVariable(name) => against_running::shipped_in_variable(applied, name),
        CheckView::Architecture(architecture) => against_cluster::architecture(applied, architecture),
        CheckView::NodeName => against_cluster::node_name(applied),
        CheckView::PodSecurity(level) => against_cluster::pod_security(applied, level),
        CheckView::Logic(TypedRule::KafkaHeap) => kafka::heap(applied),
        CheckView::Logic(TypedRule::KafkaReplication) => kafka::replication(applied),
        CheckView::Logic(TypedRule::PostgresSharedBuffers) => postgres::shared_buffers(applied),
        CheckView::Logic(TypedRule::PostgresHugePages) => postgres::huge_pages(applied),
        CheckView::Logic(TypedRule::CollectorEndpoints) => collector::endpoints(applied),
    }
}
