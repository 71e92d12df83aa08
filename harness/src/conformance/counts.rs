//! The figures of a run.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::answer::{Answer, AtTheFault};
use super::fragments::Fragment;
use super::oracle::{Verdict, WithGates};
use super::placements::Site;
use crate::tally::Share;

#[derive(Default)]
pub struct Counts {
    distinct: BTreeSet<String>,
    classes: BTreeSet<String>,
    valid_denied: Share,
    gated_denied: Share,
    invalid: BTreeMap<Site, Found>,
}

#[derive(Default)]
struct Found {
    denied: Share,
    warned: Share,
}

impl Counts {
    pub fn add(&mut self, fragment: &Fragment, verdict: &Verdict, answers: &[Answer]) {
        self.distinct.insert(fragment.value.to_string());
        let is_denied = answers.iter().any(|answer| !answer.response.allowed);
        match verdict {
            Verdict::Valid => self.valid_denied.add(is_denied),
            Verdict::Invalid(refusal, with_gates) => {
                self.classes.insert(refusal.class.clone());
                if *with_gates == WithGates::Takes {
                    self.gated_denied.add(is_denied);
                }
                for answer in answers.iter().filter(|answer| answer.knows_version) {
                    let found = self.invalid.entry(answer.site).or_default();
                    found.denied.add(answer.at_the_fault == AtTheFault::Denial);
                    found.warned.add(answer.at_the_fault == AtTheFault::Warning);
                }
            }
            Verdict::Undecided(_) => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.valid_denied.whole == 0 && self.invalid.is_empty()
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (distinct, classes) = (self.distinct.len(), self.classes.len());
        writeln!(f, "\nDistinct fragments: {distinct}; distinct refusals by the server: {classes}")?;
        writeln!(f, "Valid, denied anywhere: {}", self.valid_denied)?;
        writeln!(f, "Valid only with feature gates, denied anywhere: {}", self.gated_denied)?;
        writeln!(f, "\n{:18}{:>26}{:>26}", "Invalid", "denied at the fault", "warned of at the fault")?;
        for (site, Found { denied, warned }) in &self.invalid {
            writeln!(f, "{:18}{denied:>26}{warned:>26}", format!("{site:?}"))?;
        }
        Ok(())
    }
}
