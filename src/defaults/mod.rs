//! Adds missing requests and limits. Only keys are added, and none that would make a fault.

mod choose;

use self::choose::{Choice, choose};
use crate::cluster::Facts;
use crate::document::{Field, Insertion, insert};
use crate::ratchet::Ledger;
use crate::rules::catalog::Rule;
use crate::rules::{self, Context, Sink, Stored};
use crate::settings::{Options, Resource};
use crate::sites::Subject;
use crate::text::Shortened;
use crate::verdict::Addition;

/// Each trial runs the operator's rules again, so an object with more clashes than this gets no more defaults.
const MOST_TRIALS: usize = 48;

/// What one resource of one block is to get.
struct Plan<'a> {
    block: Field<'a>,
    resource: Resource,
    choice: Choice<'a>,
}

/// The keys that were added, in the order of their blocks.
#[derive(Default)]
pub struct Added<'a>(Vec<Key<'a>>);

struct Key<'a> {
    field: Field<'a>,
    is_restored: bool,
    insertion: Insertion<'a>,
}

pub fn add<'a>(subject: &Subject<'a>, stored: Option<&Stored<'a>>, options: &'a Options) -> Added<'a> {
    let mut added = Added::default();
    if !options.has_defaults() || subject.is_controlled() {
        return added;
    }
    let plans = plan(subject, stored, options);
    plans.iter().for_each(|plan| added.apply(plan, subject));
    if added.0.is_empty() {
        return added;
    }
    // The API server's rules and the bounds are met by the choice of amounts. An operator's can only be tried.
    let faults = || {
        let ledger = Ledger::default();
        rules::operator::run(&Context {
            subject,
            stored,
            options,
            facts: &Facts::none(options, subject.scope.arena),
            sink: &ledger,
        });
        ledger
    };
    let with_all = faults();
    if with_all.is_empty() {
        return added;
    }
    added.undo_to(0);
    let with_none = faults();
    let clashes = with_all.adds_to(&with_none);
    for plan in plans.iter().take(if clashes { MOST_TRIALS } else { usize::MAX }) {
        let before = added.0.len();
        added.apply(plan, subject);
        if clashes && faults().adds_to(&with_none) {
            added.undo_to(before);
        }
    }
    added
}

fn plan<'a>(subject: &Subject<'a>, stored: Option<&Stored<'a>>, options: &'a Options) -> Vec<Plan<'a>> {
    let mut plans = Vec::new();
    for block in subject.blocks().into_iter().filter(|block| !block.has_ignored_image(subject, options)) {
        // A site is old if it had a block, or had none and still has none.
        let before = stored.and_then(|stored| {
            let (before, holder) =
                (stored.pairing.counterpart(block.field)?, stored.pairing.counterpart(block.field.parent()?)?);
            (before.has_children() || (holder.exists() && !block.field.has_children())).then_some(before)
        });
        for resource in Resource::ALL
            .into_iter()
            .filter(|resource| options.of(*resource).has_defaults() && block.takes_default(*resource))
        {
            let choice = choose(&block, before, resource, options.of(resource), subject.scope.arena);
            plans.extend(choice.map(|choice| Plan { block: block.field, resource, choice }));
        }
    }
    plans
}

impl<'a> Added<'a> {
    fn apply(&mut self, plan: &Plan<'a>, subject: &Subject<'a>) {
        for (side, text) in [("requests", plan.choice.request), ("limits", plan.choice.limit)] {
            let (Some(text), Some(holder)) = (text, plan.block.parent()) else { continue };
            let keys = [plan.block.key(), side, plan.resource.name()];
            let (map, keys) = if plan.block.is_absent() { (holder, &keys[..]) } else { (plan.block, &keys[1..]) };
            let inserted = insert(subject.scope.arena, map, keys, text);
            self.0.extend(inserted.map(|(field, insertion)| Key {
                field,
                is_restored: plan.choice.is_restored,
                insertion,
            }));
        }
    }

    fn undo_to(&mut self, length: usize) {
        self.0.drain(length..).rev().for_each(|key| key.insertion.undo());
    }

    /// Warns of each key.
    pub fn tell(&self, sink: &dyn Sink<'a>) {
        for key in &self.0 {
            let (value, origin) = (
                Shortened(key.field.text(), 48),
                if key.is_restored { "from the stored object" } else { "as a default" },
            );
            sink.take(
                Rule::DefaultAdded.at(key.field),
                format_args!("added {value} {origin}"),
                format_args!("set it yourself to choose another"),
            );
        }
    }

    pub fn listed(&self) -> Vec<Addition> {
        self.0.iter().map(|key| Addition { path: key.field.path(), value: key.field.text().to_owned() }).collect()
    }
}
