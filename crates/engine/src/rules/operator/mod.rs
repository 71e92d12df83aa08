//! Rules that rest on a profile.

mod against_cluster;
mod against_running;
mod applied;
mod arguments;
mod collector;
mod cycles;
mod flags;
mod install;
mod kafka;
mod names;
mod placeholders;
mod postgres;
pub mod running;
mod selectors;
mod updates;
mod upgrade;
mod values;
mod window;

use cr_preflight_profile::{CheckView, Constraint, Outline, TypedRule, View};

use self::applied::Applied;
pub use self::applied::is_confidential;
use super::Context;

pub fn run(context: &Context) {
    if context.subject.is_workload() {
        install::run(context);
        upgrade::run(context);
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
    let is_release_unknown = !context.lookups.may_know_the_operator() && context.operator().is_some();
    for layer in context.subject.layers() {
        for fact in layer.kind.constraints().iter().filter(|fact| is_wanted(*fact)) {
            if context.subject.may(|outline| outline.meets(fact.needs()))
                && (context.stored.is_some() || !fact.concern().is_an_update())
                && !(is_release_unknown && fact.only_if_known() && fact.releases().is_some())
            {
                context.scope().effort.next_task();
                let profile = layer.profile.name();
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
        check @ (CheckView::OneOf(_)
        | CheckView::NoneOf(_)
        | CheckView::UsedBy(_)
        | CheckView::KeyOf(_)
        | CheckView::AtMost(_)
        | CheckView::AtLeast(_)
        | CheckView::Above(_)
        | CheckView::Below(_)
        | CheckView::NoLongerThan(_)
        | CheckView::Odd
        | CheckView::Format(_)
        | CheckView::Matches(_)
        | CheckView::Version(_)) => values::value(applied, check),
        check @ (CheckView::All(_) | CheckView::Any(_) | CheckView::Not(_)) => values::conditions(applied, check),
        CheckView::Count(bounds) => values::count(applied, bounds),
        CheckView::Selects(labels) => selectors::selects(applied, labels),
        CheckView::Unique => values::unique(applied),
        CheckView::Acyclic(keys) => cycles::acyclic(applied, keys),
        CheckView::Placeholders(form) => placeholders::declared(applied, form),
        CheckView::Ignored => values::ignored(applied),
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
