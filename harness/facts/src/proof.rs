//! Looks for a case in which a fact fires and one in which it passes: among the written ones, then by deriving.

use std::fmt;

use cr_preflight_schema::Schema;
use serde_json::Value;

use crate::case::{Case, Engine};
use crate::derive;
use crate::examples::Judged;
use crate::fact::Fact;

const TRIES: u64 = 96;
const MENDS: u64 = 6;

/// From the least progress to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    NoFailingValue,
    ConditionsNeverHold,
    Silent,
    OnlyWarns,
    NeverPasses,
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Gap::NoFailingValue => "no failing value was found; write an edit that it finds",
            Gap::ConditionsNeverHold => "its conditions never held with a failing value; write an edit that it finds",
            Gap::Silent => "it stayed silent, or another fact spoke first; write an edit that it finds",
            Gap::OnlyWarns => "it only warned; write an edit that it denies, or give it `severity: warn`",
            Gap::NeverPasses => "it never passed; write an edit in which its conditions hold and it finds nothing",
        })
    }
}

pub struct Proof {
    /// With a gap, the attempt that got furthest.
    pub fires: Option<Case>,
    pub passes: Option<Case>,
    pub gap: Option<Gap>,
    pub is_written: bool,
}

pub struct Search<'a> {
    pub fact: Fact<'a>,
    pub engine: &'a Engine,
    /// The examples of the fact's kind.
    pub written: Vec<&'a Judged>,
    /// Objects to derive from.
    pub sound: Vec<Value>,
    pub schema: Option<Schema<'a>>,
}

impl Search<'_> {
    pub fn run(&self) -> Proof {
        let written =
            self.written.iter().filter(|it| self.fact.fires_in(&it.verdict)).map(|it| (it.case.clone(), true));
        let derived = (0..TRIES).filter_map(|seed| Some((self.failing(seed)?.0, false)));
        let mut best = Proof { fires: None, passes: None, gap: Some(Gap::NoFailingValue), is_written: false };
        for (attempt, (case, is_written)) in (0..).zip(written.chain(derived)) {
            let gap = self.gap_in(&case);
            let passes = if gap == Gap::NeverPasses { self.passing(&case, attempt) } else { None };
            if passes.is_some() {
                return Proof { fires: Some(case), passes, gap: None, is_written };
            } else if Some(gap) > best.gap {
                best = Proof { fires: Some(case), passes, gap: Some(gap), is_written };
            }
        }
        best
    }

    pub fn failing(&self, seed: u64) -> Option<(Case, crate::places::Place)> {
        derive::failing(self.fact, self.sound.get(seed as usize % self.sound.len().max(1))?, self.schema, seed)
    }

    /// What is still to be shown after this case.
    pub fn gap_in(&self, case: &Case) -> Gap {
        if self.fact.live_scopes(&case.object).is_empty() {
            return Gap::ConditionsNeverHold;
        }
        match self.engine.judge(case) {
            verdict if self.fact.fires_in(&verdict) => Gap::NeverPasses,
            verdict if self.fact.speaks_in(&verdict) => Gap::OnlyWarns,
            _ => Gap::Silent,
        }
    }

    fn passing(&self, failing: &Case, attempt: u64) -> Option<Case> {
        let fact = self.fact;
        // With another release, silence would show nothing.
        let is_comparable = |case: &Case| fact.constraint.releases().is_none() || case.cluster == failing.cluster;
        let mut silent = self.written.iter().filter(|it| !fact.speaks_in(&it.verdict)).map(|it| &it.case);
        let written = silent.find(|case| is_comparable(case) && fact.is_put_to_the_test(case));
        written.cloned().or_else(|| self.mended(failing, attempt))
    }

    pub fn mended(&self, failing: &Case, attempt: u64) -> Option<Case> {
        let fact = self.fact;
        let mend = |seed| derive::mended(fact, failing, self.schema, attempt * MENDS + seed);
        let is_silent = |case: &Case| !fact.speaks_in(&self.engine.judge(case));
        let in_earnest = (0..MENDS).filter_map(mend).find(|case| fact.is_put_to_the_test(case) && is_silent(case));
        // Conditions may single out the very value that is refused. Then putting that field right is the pass.
        in_earnest.or_else(|| mend(0).filter(is_silent))
    }
}
