//! Decides what each fault becomes: a denial, a warning or nothing.

use std::cell::{Cell, RefCell};
use std::fmt::Arguments;

use cr_preflight_profile::{Family, Rule, Severity};
use cr_preflight_tree::{Field, Pairing};

use crate::ratchet::Ledger;
use crate::rules::{Fault, Sink, Weight};
use crate::settings::{Choice, Settings};
use crate::verdict::{Finding, Verdict};

pub const IGNORE_ANNOTATION: &str = "cr-preflight/ignore";

/// How many denials, and how many warnings, get a text. The rest are counted.
const MOST_SHOWN: usize = 200;

pub struct Tally<'t, 'a> {
    settings: &'t Settings,
    ignored: Vec<Rule>,
    stored: Option<(&'t Ledger, &'t Pairing<'a>)>,
    verdict: RefCell<Verdict>,
    met_a_profiles_fault: Cell<bool>,
}

impl<'t, 'a> Tally<'t, 'a> {
    pub fn new(settings: &'t Settings, object: Field<'a>, stored: Option<(&'t Ledger, &'t Pairing<'a>)>) -> Self {
        let annotation = object.at(&["metadata", "annotations", IGNORE_ANNOTATION]).str();
        let names = |rule: &Rule| {
            annotation.is_some_and(|ids| ids.split([',', ' ', '\n', '\r', '\t']).any(|id| id == rule.id()))
        };
        let ignored = if annotation.is_some() { Rule::ALL.iter().copied().filter(names).collect() } else { Vec::new() };
        Tally { settings, ignored, stored, verdict: RefCell::default(), met_a_profiles_fault: Cell::new(false) }
    }

    /// Even one that is switched off.
    pub fn met_a_profiles_fault(&self) -> bool {
        self.met_a_profiles_fault.get()
    }

    pub fn into_verdict(self) -> Verdict {
        let mut verdict = self.verdict.into_inner();
        // Facts for several releases can meet at one field, and then the denial says it all.
        let Verdict { denials, warnings, .. } = &mut verdict;
        warnings
            .retain(|warning| !denials.iter().any(|denial| denial.rule == warning.rule && denial.path == warning.path));
        verdict
    }

    /// Why the stored object makes a warning of this denial, as a remark on it.
    fn excuse(&self, fault: &Fault<'a>) -> Option<&'static str> {
        let (ledger, pairing) = self.stored?;
        if fault.rule.judges_an_edit() {
            return ledger
                .has_fault_in(fault.field, pairing)
                .then_some(" (admitted, since the stored value is at fault)");
        }
        (!self.settings.strict_updates && ledger.excuses(fault, pairing)).then_some(" (already stored)")
    }

    fn severity(&self, fault: &Fault) -> Option<Severity> {
        let rule = fault.rule;
        let named = self.settings.rules.named(rule);
        let admin_insists =
            named == Some(Choice::Deny) || (rule.family() == Family::Bounds && rule != Rule::DefaultAdded);
        if self.ignored.contains(&rule) && (rule.judges_an_edit() || !admin_insists) {
            return None;
        }
        let rest = self.settings.rules.rest.filter(|_| rule != Rule::DefaultAdded);
        match (named.or(rest), rule.severity(), fault.weight) {
            (Some(Choice::Off), ..) => None,
            // Naming a rule that denies anyway does not make its guesses certain.
            (Some(Choice::Warn), ..) | (_, Severity::Deny, Weight::Doubtful) => Some(Severity::Warn),
            (Some(Choice::Deny), ..) | (None, _, Weight::Proven) => Some(Severity::Deny),
            (None, usual, _) => Some(usual),
        }
    }
}

impl<'a> Sink<'a> for Tally<'_, 'a> {
    fn take(&self, fault: Fault<'a>, problem: Arguments, fix: Arguments) {
        self.met_a_profiles_fault
            .update(|met| met || matches!(fault.rule.family(), Family::Operator | Family::Cluster));
        let Some(severity) = self.severity(&fault) else { return };
        let excuse = (severity == Severity::Deny).then(|| self.excuse(&fault)).flatten();
        let verdict = &mut *self.verdict.borrow_mut();
        let (shown, more) = match severity {
            Severity::Deny if excuse.is_none() => (&mut verdict.denials, &mut verdict.more_denials),
            _ => (&mut verdict.warnings, &mut verdict.more_warnings),
        };
        if shown.len() >= MOST_SHOWN {
            *more += 1;
            return;
        }
        let note = excuse.unwrap_or_default();
        let problem = match fault.field.embedding().map(|_| fault.field.path_in_document()) {
            Some(inner) if !inner.steps().is_empty() => format!("in its YAML, at {inner}: {problem}{note}"),
            _ => format!("{problem}{note}"),
        };
        let finding = Finding { path: fault.field.path(), problem, fix: fix.to_string(), rule: fault.rule };
        // In the order of paths, which does not depend on the order of keys.
        if let Err(position) = shown.binary_search_by(|other| {
            (&other.path, other.rule.id(), &other.problem).cmp(&(&finding.path, finding.rule.id(), &finding.problem))
        }) {
            shown.insert(position, finding);
        }
    }
}
