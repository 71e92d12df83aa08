//! Adds missing requests and limits. Only keys are added, and none that would make a fault.

mod choose;

use cr_preflight_profile::Rule;
use cr_preflight_tree::text::Shortened;
use cr_preflight_tree::{Field, Insertion, insert};

use self::choose::{Choice, choose};
use crate::cluster::Lookups;
use crate::ratchet::Ledger;
use crate::rules::{self, At, Context, Sink, Stored};
use crate::settings::{Resource, Settings};
use crate::sites::Subject;
use crate::verdict::Addition;

/// Each trial runs the operator's rules again, so an object with more clashes than this gets no more defaults.
const MOST_TRIALS: usize = 48;

/// What one resource of one block is to get.
struct Plan<'a> {
    block: Field<'a>,
    resource: Resource,
    choice: Choice<'a>,
}

#[derive(Default)]
pub struct Added<'a> {
    plans: Vec<Plan<'a>>,
    /// In the order of their blocks.
    keys: Vec<Key<'a>>,
}

struct Key<'a> {
    field: Field<'a>,
    is_restored: bool,
    insertion: Insertion<'a>,
}

/// The API server's rules and the bounds are met by the choice of amounts. For an operator's, see `Added::retreat`.
pub fn add<'a>(subject: &Subject<'a>, stored: Option<&Stored<'a>>, settings: &'a Settings) -> Added<'a> {
    if !settings.has_defaults() || subject.is_controlled() {
        return Added::default();
    }
    let plans = plan(subject, stored, settings);
    let mut keys = Vec::new();
    plans.iter().for_each(|plan| plan.apply(subject, &mut keys));
    Added { plans, keys }
}

fn plan<'a>(subject: &Subject<'a>, stored: Option<&Stored<'a>>, settings: &'a Settings) -> Vec<Plan<'a>> {
    let mut plans = Vec::new();
    for block in subject.blocks().into_iter().filter(|block| !block.has_ignored_image(subject, settings)) {
        // A site is old if it had a block, or had none and still has none.
        let before = stored.and_then(|stored| {
            let (before, holder) =
                (stored.pairing.counterpart(block.field)?, stored.pairing.counterpart(block.field.parent()?)?);
            (before.has_children() || (holder.exists() && !block.field.has_children())).then_some(before)
        });
        for resource in Resource::ALL
            .into_iter()
            .filter(|resource| settings.of(*resource).has_defaults() && block.takes_default(*resource))
        {
            let choice = choose(&block, before, resource, settings.of(resource), subject.scope.arena);
            plans.extend(choice.map(|choice| Plan { block: block.field, resource, choice }));
        }
    }
    plans
}

impl<'a> Plan<'a> {
    fn apply(&self, subject: &Subject<'a>, added: &mut Vec<Key<'a>>) {
        for (side, text) in [("requests", self.choice.request), ("limits", self.choice.limit)] {
            let (Some(text), Some(holder)) = (text, self.block.parent()) else { continue };
            let keys = [self.block.key(), side, self.resource.name()];
            let (map, keys) = if self.block.is_absent() { (holder, &keys[..]) } else { (self.block, &keys[1..]) };
            if let Some((field, insertion)) = insert(subject.scope.arena, map, keys, text) {
                subject.note_added(field);
                added.push(Key { field, is_restored: self.choice.is_restored, insertion });
            }
        }
    }
}

fn undo_to(keys: &mut Vec<Key>, length: usize) {
    keys.drain(length..).rev().for_each(|key| key.insertion.undo());
}

impl<'a> Added<'a> {
    /// Takes back the defaults that break an operator's rule, which can only be tried. True if it touched the tree.
    pub fn retreat(&mut self, subject: &Subject<'a>, stored: Option<&Stored<'a>>, settings: &'a Settings) -> bool {
        let faults = || {
            let (ledger, lookups) = (Ledger::default(), Lookups::none(settings, subject.scope.arena));
            subject.scope.effort.renew();
            rules::operator::run(&Context { subject, stored, settings, lookups: &lookups, sink: &ledger });
            ledger
        };
        let Some(with_all) = (!self.keys.is_empty()).then(faults).filter(|ledger| !ledger.is_empty()) else {
            return false;
        };
        undo_to(&mut self.keys, 0);
        let with_none = faults();
        let clashes = with_all.adds_to(&with_none);
        for plan in self.plans.iter().take(if clashes { MOST_TRIALS } else { usize::MAX }) {
            let before = self.keys.len();
            plan.apply(subject, &mut self.keys);
            if clashes && faults().adds_to(&with_none) {
                undo_to(&mut self.keys, before);
            }
        }
        true
    }

    /// Warns of each key.
    pub fn tell(&self, sink: &dyn Sink<'a>) {
        for key in &self.keys {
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
        self.keys.iter().map(|key| Addition { path: key.field.path(), value: key.field.text().to_owned() }).collect()
    }
}
