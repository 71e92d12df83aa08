//! What one resource of one block is to get, and putting that into the tree.

use bumpalo::Bump;
use cr_preflight_tree::{Field, insert, remove};

use super::authors::Authors;
use super::choose::{Amounts, Spelt, Withheld, choose};
use super::memory_use::MemoryUse;
use crate::rules::Context;
use crate::settings::{Amount, Resource};
use crate::sites::{Block, Implied, Subject};

const SIDES: [&str; 2] = ["requests", "limits"];

pub struct Plan<'a> {
    /// May be absent.
    pub block: Field<'a>,
    pub resource: Resource,
    /// The amounts come from the stored object.
    pub is_restored: bool,
    /// The request and the limit that the object came with, if they are earlier defaults of ours.
    earlier: [Option<&'a str>; 2],
    /// The request and the limit to set.
    chosen: [Option<&'a str>; 2],
    /// Why a side that has a default does not get it.
    withheld: Option<(&'static str, Withheld<'a>)>,
    /// The keys to take out again, the latest last.
    made: Vec<Field<'a>>,
}

impl<'a> Plan<'a> {
    pub fn new(
        context: &Context<'_, 'a>,
        block: &Block<'_, 'a>,
        resource: Resource,
        authors: &Authors<'a>,
        implied: &Implied<'a>,
    ) -> Option<Self> {
        let (subject, settings, arena) = (context.subject, context.settings.of(resource), context.scope().arena);
        let fields = [block.request(resource), block.limit(resource)];
        let is_unreadable = |side| block.field.get(side).exists() && !block.field.get(side).is_map();
        if fields.iter().any(|field| field.exists() && Spelt::of(*field, arena).is_none())
            || SIDES.into_iter().any(is_unreadable)
        {
            return None;
        }
        let running = context.stored.filter(|stored| !block.is_new_workload(subject, stored));
        let before = running
            .filter(|stored| !stored.pairing.is_a_guess(block.field))
            .and_then(|stored| stored.pairing.counterpart(block.field));
        let stored = SIDES.map(|side| Spelt::of(before?.at(&[side, resource.name()]), arena));
        let defaults = [settings.default_request(), settings.default_limit()].map(|default| default.map(Amount::spelt));

        let mut plan = Plan {
            block: block.field,
            resource,
            is_restored: running.is_some(),
            earlier: [None; 2],
            chosen: [None; 2],
            withheld: None,
            made: Vec::new(),
        };
        let (mut written, mut offered) = (fields.map(|field| Spelt::of(field, arena)), [None, None]);
        let is_unlisted = block.takes_default(resource) && implied.lengthens_a_list(block.field);
        let takes_default = block.takes_default(resource) && !is_unlisted;
        for (side, field) in fields.into_iter().enumerate().filter(|(side, _)| defaults[*side].is_some()) {
            // A limit may have been raised to the request.
            let could_be_ours = [&defaults[side], &stored[0]].contains(&&stored[side]);
            if written[side].is_some()
                && written[side] == stored[side]
                && authors.is_unclaimed(field, could_be_ours, &subject.caps)
            {
                plan.earlier[side] = field.str();
                offered[side] = written[side].take_if(|_| field.str().is_some());
            // A null can't be filled without replacing it.
            } else if takes_default && field.lineage().take(3).all(|holder| !holder.is_null()) && field.is_absent() {
                offered[side] = if running.is_some() { stored[side].clone() } else { defaults[side].clone() };
            }
        }

        let wants_a_limit = running.is_none() && defaults[1].is_some() && written[1].is_none();
        if offered.iter().all(Option::is_none) {
            let why = Some(if is_unlisted {
                "its container is not in the list, and no item is added to a list"
            } else {
                block.withheld()
            })
            .filter(|why| !why.is_empty() && wants_a_limit && !subject.is_idle(block.field))?;
            return Some(Plan { withheld: Some((SIDES[1], Withheld::ByProfile(why))), ..plan });
        }
        // What already runs under its limit is left to run, unless the update asks for more.
        let memory_use = (resource == Resource::Memory && offered[1].is_some())
            .then(|| MemoryUse::of(block, block.field, subject.scope));
        let was_used = || {
            Some(MemoryUse::of(block, before?, cr_preflight_profile::Scope { root: running?.root, ..subject.scope }))
        };
        let memory_use =
            memory_use.filter(|now| *now > MemoryUse::default() && was_used().is_none_or(|was| *now > was));
        let amounts = Amounts { written, offered, stored: running.map(|_| stored) };
        let choice = choose(&amounts, resource, settings, memory_use);
        plan.chosen = choice.chosen;
        plan.withheld = choice.withheld.map(|why| (SIDES[1], why));
        Some(plan)
    }

    pub fn sets_anything(&self) -> bool {
        self.chosen.iter().any(Option::is_some)
    }

    pub fn apply(&mut self, subject: &Subject<'a>) {
        let name = self.resource.name();
        for ((side, earlier), chosen) in SIDES.into_iter().zip(self.earlier).zip(self.chosen) {
            if earlier.is_some() {
                remove(self.block.at(&[side, name]));
            }
            let (Some(text), Some(holder)) = (chosen, self.block.parent()) else { continue };
            let keys = [self.block.key(), side, name];
            let (map, keys) = if self.block.is_absent() { (holder, &keys[..]) } else { (self.block, &keys[1..]) };
            if let Some((field, first_made)) = insert(subject.scope.arena, map, keys, text) {
                subject.note_added(field);
                self.made.push(first_made);
            }
        }
    }

    /// Leaves only what the user wrote.
    pub fn undo(&mut self) {
        self.made.drain(..).rev().for_each(remove);
    }

    pub fn give_up(&mut self) {
        let side = if self.chosen[1].is_some() { SIDES[1] } else { SIDES[0] };
        (self.chosen, self.withheld) = ([None; 2], Some((side, Withheld::OperatorsRule)));
    }

    fn place(&self, side: &'a str, arena: &'a Bump) -> Field<'a> {
        self.block.refreshed().reach(side, arena).reach(self.resource.name(), arena)
    }

    /// Each side that is ours, with what it held and what it holds now.
    pub fn outcomes(&self, arena: &'a Bump) -> impl Iterator<Item = (Field<'a>, Option<&'a str>, Option<&'a str>)> {
        let sides = SIDES.into_iter().zip(self.earlier).zip(self.chosen).filter(|((_, was), now)| was != now);
        sides.map(move |((side, was), now)| (self.place(side, arena), was, now))
    }

    pub fn withheld(&self, arena: &'a Bump) -> Option<(Field<'a>, &Withheld<'a>)> {
        self.withheld.as_ref().map(|(side, why)| (self.place(side, arena), why))
    }
}
