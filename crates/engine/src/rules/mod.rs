//! The rules, by family. Each reads the subject and hands its faults to a sink, which decides what becomes of them.

/// Reports a fault. The two texts are formatted only if the finding is shown.
macro_rules! say {
    ($to:expr, $fault:expr, $problem:literal, $fix:literal) => {
        $to.report($fault, format_args!($problem), format_args!($fix))
    };
}

mod bounds;
mod cluster;
pub mod core;
pub mod operator;
mod pods;

use std::fmt::Arguments;

use cr_preflight_profile::{Family, Rule, Scope};
use cr_preflight_tree::{Field, Pairing};

use crate::cluster::Lookups;
use crate::settings::Settings;
use crate::sites::Subject;

/// A finding before it has its text and its severity.
#[derive(Clone, Copy)]
pub struct Fault<'a> {
    pub rule: Rule,
    pub field: Field<'a>,
    pub weight: Weight,
    /// How far the value is from its bound, so that a step towards it can be told from a step away.
    pub gap: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Usual,
    /// Not proven, so a rule that denies only warns.
    Doubtful,
    /// Proven fatal, so a rule that warns denies.
    Proven,
}

/// `Rule::Name.at(field)` starts a fault.
pub trait At {
    fn at(self, field: Field) -> Fault;
}

impl At for Rule {
    fn at(self, field: Field) -> Fault {
        Fault { rule: self, field, weight: Weight::Usual, gap: None }
    }
}

impl Fault<'_> {
    pub fn doubtful(self) -> Self {
        self.doubtful_if(true)
    }

    pub fn doubtful_if(self, doubt: bool) -> Self {
        if doubt { Fault { weight: Weight::Doubtful, ..self } } else { self }
    }

    pub fn proven_if(self, proof: bool) -> Self {
        if proof { Fault { weight: Weight::Proven, ..self } } else { self }
    }

    pub fn by(self, gap: i128) -> Self {
        Fault { gap: Some(i64::try_from(gap).unwrap_or(i64::MAX)), ..self }
    }
}

pub trait Sink<'a> {
    fn take(&self, fault: Fault<'a>, problem: Arguments, fix: Arguments);
}

/// The object that an update replaces.
pub struct Stored<'a> {
    pub root: Field<'a>,
    /// From the new object's fields to this one's.
    pub pairing: Pairing<'a>,
}

/// All that a rule may know.
#[derive(Clone, Copy)]
pub struct Context<'c, 'a> {
    pub subject: &'c Subject<'a>,
    pub stored: Option<&'c Stored<'a>>,
    pub settings: &'a Settings,
    pub lookups: &'c Lookups<'a>,
    pub sink: &'c dyn Sink<'a>,
}

impl<'a> Context<'_, 'a> {
    #[cold]
    #[inline(never)]
    pub fn report(&self, fault: Fault<'a>, problem: Arguments, fix: Arguments) {
        // Once a profile's paths have stopped matching, only the API server's rules are still sound.
        if !self.scope().effort.is_spent() || fault.rule.family() == Family::Core {
            self.sink.take(fault, problem, fix);
        }
    }

    pub fn scope(&self) -> Scope<'a> {
        self.subject.scope
    }

    /// What the stored object has at this place.
    pub fn before(&self, field: Field<'a>) -> Option<Field<'a>> {
        self.stored?.pairing.counterpart(field)
    }
}

pub fn run(context: &Context) {
    context.scope().effort.renew();
    core::run(context);
    bounds::run(context);
    operator::run(context);
    cluster::run(context);
}
