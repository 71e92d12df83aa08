//! Takes out of a report the findings that should not stop a build, or that it already holds.

pub mod baseline;
mod comments;

use std::collections::HashSet;

use crate::check::report::{Placed, Report, Severity};
pub use comments::silence;

/// A fault in a base is told once, however many overlays render it. Each of their objects is still denied.
pub fn merge_repeats(report: &mut Report) {
    let mut told = HashSet::new();
    for checked in report.objects.iter_mut().filter(|checked| checked.resource.origin.is_some()) {
        // One template, or one patch, may be at fault in several objects of a root, and in several fields.
        let (outcome, written) = (&mut checked.outcome, checked.resource.place_of(&[]));
        let repeats = outcome.findings.extract_if(.., |Placed { place, finding, severity }| {
            let places = [&written, &*place].map(|place| (place.file().to_owned(), place.offset()));
            !told.insert((
                places,
                finding.path.steps().last().cloned(),
                finding.rule,
                finding.problem.clone(),
                *severity == Severity::Deny,
            ))
        });
        outcome.has_repeated_denial = repeats.filter(|placed| placed.severity == Severity::Deny).count() > 0;
    }
}
