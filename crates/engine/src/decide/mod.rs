//! The one place where a fault becomes a denial, a warning or nothing.

mod choice;
mod proof;
mod ratchet;

use std::cell::{OnceCell, RefCell};
use std::fmt::Arguments;

use cr_preflight_profile::{Rule, Severity};

use self::choice::Choices;
pub use self::choice::{IGNORE_ANNOTATION, severity_of};
use self::proof::Doubt;
use self::ratchet::Ledger;
use crate::cluster::Lookups;
use crate::edit::Edit;
use crate::rules::{self, Context, Fault, Origin, Sink, Weight};
use crate::settings::Settings;
use crate::sites::Subject;
use crate::stored::Stored;
use crate::verdict::{FactId, Finding, Verdict};

/// How many denials, and how many warnings, get a text. The rest are counted.
const MOST_SHOWN: usize = 200;

pub struct Decider<'d, 'a> {
    subject: &'d Subject<'a>,
    stored: Option<&'d Stored<'a>>,
    settings: &'a Settings,
    lookups: &'d Lookups<'a>,
    choices: Choices<'a>,
    /// Most updates have no denial, and never need the stored object's faults.
    ledger: OnceCell<Ledger<'d, 'a>>,
    verdict: RefCell<Verdict>,
}

impl<'d, 'a> Decider<'d, 'a> {
    pub fn new(
        subject: &'d Subject<'a>,
        stored: Option<&'d Stored<'a>>,
        settings: &'a Settings,
        lookups: &'d Lookups<'a>,
    ) -> Self {
        let choices = Choices::new(settings, subject.root);
        Decider { subject, stored, settings, lookups, choices, ledger: OnceCell::new(), verdict: RefCell::default() }
    }

    pub fn into_verdict(self) -> Verdict {
        let mut verdict = self.verdict.into_inner();
        // Facts for several releases can meet at one field, and then the denial says it all.
        let Verdict { denials, warnings, .. } = &mut verdict;
        warnings
            .retain(|warning| !denials.iter().any(|denial| denial.rule == warning.rule && denial.path == warning.path));
        verdict
    }

    fn ledger(&self, stored: &'d Stored<'a>) -> &Ledger<'d, 'a> {
        self.ledger.get_or_init(|| {
            let Decider { settings, lookups, .. } = *self;
            let subject = stored.subject(self.subject, settings);
            let ledger = Ledger::new(subject);
            rules::run(&Context { subject, stored: None, settings, lookups, sink: &ledger, origin: Origin::Rule });
            ledger
        })
    }

    /// Why the stored object makes a warning of this denial, as a remark on it.
    fn excuse(&self, fault: &Fault<'a>) -> Option<&'static str> {
        let stored = self.stored?;
        if fault.rule.judges_an_edit() {
            if stored.is_not_yet_applied() {
                return Some(" (admitted, since the operator has not applied the stored edit)");
            } else if self.ledger(stored).has_fault_in(fault.field) {
                return Some(" (admitted, since the stored value is at fault)");
            }
        } else if !self.settings.strict_updates
            && (fault.weight == Weight::Standing || self.ledger(stored).excuses(fault))
        {
            return Some(" (already stored)");
        }
        // A zero that breaks a bound was chosen: no program writes an amount that is not set.
        let is_about_an_amount =
            matches!(fault.rule, Rule::AboveMaximum | Rule::BelowMinimum | Rule::RatioTooHigh | Rule::RequestOverLimit);
        (!is_about_an_amount && stored.is_only_written_back(self.subject.root))
            .then_some(" (admitted, since the update changes only empty values)")
    }
}

impl<'a> Sink<'a> for Decider<'_, 'a> {
    fn take(&self, fault: Fault<'a>, origin: Origin<'a>, problem: Arguments, fix: Arguments) {
        let fact = fact_of(origin);
        let Some(choice) = self.choices.of(fault.rule, fact) else { return };
        let doubt = proof::doubt(&fault, origin, self.subject, self.settings, self.lookups);
        if doubt == Some(Doubt::NoFault) {
            return;
        }
        let severity = choice.severity(fault.rule, doubt.is_none(), fault.weight == Weight::Proven);
        let excuse = (severity == Severity::Deny).then(|| self.excuse(&fault)).flatten();

        let verdict = &mut *self.verdict.borrow_mut();
        let (shown, more) = match severity {
            Severity::Deny if excuse.is_none() => (&mut verdict.denials, &mut verdict.more_denials),
            _ => (&mut verdict.warnings, &mut verdict.more_warnings),
        };
        // That something was skipped must not be lost among the rest.
        if shown.len() >= MOST_SHOWN && fault.rule != Rule::NotChecked {
            *more += 1;
            return;
        }
        let (releases, note) = (proof::Remark(doubt, fault.releases), excuse.unwrap_or_default());
        let problem = match fault.field.embedding().map(|_| fault.field.path_in_document()) {
            Some(inner) if !inner.steps().is_empty() => format!("in its YAML, at {inner}: {problem}{releases}{note}"),
            _ => format!("{problem}{releases}{note}"),
        };
        let finding = Finding {
            edit: fault.remedy.and_then(|remedy| Edit::of(remedy, doubt.is_none())),
            fact: fact.map(|(profile, id)| FactId::new(profile, id)),
            ..Finding::new(fault.rule, fault.field.path(), problem, fix.to_string())
        };
        // In the order of paths, which does not depend on the order of keys.
        if let Err(position) = shown.binary_search_by(|other| {
            (&other.path, other.rule.id(), &other.problem).cmp(&(&finding.path, finding.rule.id(), &finding.problem))
        }) {
            shown.insert(position, finding);
        }
    }
}

/// The profile's name, and the fact's id in it.
fn fact_of(origin: Origin<'_>) -> Option<(&str, &str)> {
    match origin {
        Origin::Rule | Origin::Site(_) => None,
        Origin::Constraint { profile, fact } => Some((profile, fact.id())).filter(|(_, id)| !id.is_empty()),
        Origin::Reference { profile, id } => Some((profile, id)).filter(|_| !id.is_empty()),
        Origin::Operator { profile, section } => Some((profile, section)),
    }
}
