//! Takes back the defaults that break a rule of the operator's, which only trying them can show.

use std::cell::RefCell;
use std::fmt::Arguments;

use cr_preflight_profile::Rule;
use cr_preflight_tree::{Field, NodeId, Path};
use rustc_hash::{FxHashMap, FxHashSet};

use super::plan::Plan;
use crate::cluster::Lookups;
use crate::rules::{self, Context, Fault, Origin, Sink};
use crate::sites::Subject;

/// By path, since a key that is taken out and put back is another node.
#[derive(Default)]
struct Faults<'a>(RefCell<FxHashMap<(Rule, Path), Field<'a>>>);

impl<'a> Sink<'a> for Faults<'a> {
    fn take(&self, fault: Fault<'a>, _: Origin<'a>, _: Arguments, _: Arguments) {
        self.0.borrow_mut().insert((fault.rule, fault.field.path()), fault.field);
    }
}

/// Only the few facts that read requests or limits are run.
fn faults_of<'a>(context: &Context<'_, 'a>, subject: &Subject<'a>) -> FxHashMap<(Rule, Path), Field<'a>> {
    let (faults, lookups) = (Faults::default(), Lookups::none(context.settings, subject.scope.arena));
    let stored = context.stored.filter(|stored| stored.root.id() != subject.root.id());
    subject.scope.effort.renew();
    rules::operator::run_on_amounts(&Context { subject, stored, lookups: &lookups, sink: &faults, ..*context });
    faults.0.into_inner()
}

/// The plans are for one resource, and have been applied.
pub fn retreat<'a>(context: &Context<'_, 'a>, plans: &mut Vec<&mut Plan<'a>>) {
    plans.retain(|plan| plan.sets_anything());
    let subject = context.subject;
    let Some(with_all) = (!plans.is_empty()).then(|| faults_of(context, subject)).filter(|faults| !faults.is_empty())
    else {
        return;
    };
    plans.iter_mut().rev().for_each(|plan| plan.undo());
    let without = faults_of(context, subject);
    let stored =
        context.stored.map(|stored| faults_of(context, stored.subject(subject, context.settings))).unwrap_or_default();
    let is_new = |(key, field): &((Rule, Path), Field<'a>)| {
        !without.contains_key(key)
            && !context.before(*field).is_some_and(|before| stored.contains_key(&(key.0, before.path())))
    };

    // A fault is put down to the blocks that are nearest to it.
    let holders: FxHashSet<NodeId> = plans.iter().flat_map(|plan| plan.block.lineage()).map(Field::id).collect();
    let nearest = |field: Field| field.lineage().map(Field::id).find(|id| holders.contains(id));
    let blamed: FxHashSet<NodeId> =
        with_all.into_iter().filter(is_new).filter_map(|(_, field)| nearest(field)).collect();
    for plan in plans.iter_mut() {
        if plan.block.lineage().any(|holder| blamed.contains(&holder.id())) {
            plan.give_up();
        }
        plan.apply(subject);
    }
    if !blamed.is_empty() && faults_of(context, subject).into_iter().any(|fault| is_new(&fault)) {
        for plan in plans.iter_mut().rev().filter(|plan| plan.sets_anything()) {
            plan.undo();
            plan.give_up();
        }
    }
}
