//! The rules, by family. Each reads the subject and hands its faults to a sink. None decides a severity: see decide.rs.

/// Reports a fault. The two texts are formatted only if the finding is shown.
macro_rules! say {
    ($to:expr, $fault:expr, $problem:literal, $fix:literal) => {
        $to.report($fault, format_args!($problem), format_args!($fix))
    };
}

mod bounds;
mod cluster;
pub mod core;
mod fault;
pub mod operator;
mod pods;
mod references;

use std::fmt::Arguments;

use cr_preflight_profile::{Family, Rule, Scope};
use cr_preflight_tree::Field;

pub use self::fault::{At, Fault, Mend, Origin, Remedy, Sink, Weight};
use crate::caps::Cap;
use crate::cluster::Lookups;
use crate::settings::Settings;
use crate::sites::Subject;
use crate::stored::Stored;

/// All that a rule may know.
#[derive(Clone, Copy)]
pub struct Context<'c, 'a> {
    pub subject: &'c Subject<'a>,
    pub stored: Option<&'c Stored<'a>>,
    pub settings: &'a Settings,
    pub lookups: &'c Lookups<'a>,
    pub sink: &'c dyn Sink<'a>,
    pub origin: Origin<'a>,
}

impl<'a> Context<'_, 'a> {
    /// The same, for faults that rest on `origin`.
    pub fn resting_on(&self, origin: Origin<'a>) -> Self {
        Context { origin, ..*self }
    }

    #[cold]
    #[inline(never)]
    pub fn report(&self, fault: Fault<'a>, problem: Arguments, fix: Arguments) {
        // Once a profile's paths have stopped matching, only the API server's rules are still sound.
        if !self.scope().effort.is_spent() || fault.rule.family() == Family::Core || fault.rule == Rule::NotChecked {
            self.sink.take(fault, self.origin, problem, fix);
        }
    }

    pub fn scope(&self) -> Scope<'a> {
        self.subject.scope
    }

    /// What the stored object has at this place.
    pub fn before(&self, field: Field<'a>) -> Option<Field<'a>> {
        self.stored?.pairing.counterpart(field)
    }

    /// The first so many of these. If there are more, the user is told that they were not checked.
    pub fn capped<T>(&self, cap: Cap, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        self.subject.caps.take(cap, items)
    }
}

pub fn run(context: &Context) {
    let effort = context.scope().effort;
    effort.renew();
    for family in [core::run, bounds::run, operator::run, cluster::run] {
        effort.next_task();
        family(context);
    }
    not_checked(context);
}

fn not_checked(context: &Context) {
    for cap in context.subject.caps_reached() {
        let (fault, skipped) = (Rule::NotChecked.at(context.subject.root), cap.skipped());
        say!(context, fault, "{skipped}", "check those parts by other means, or make the object smaller");
    }
}
