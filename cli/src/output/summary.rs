//! The last lines of a report for people: what would be added, how deep the check went, and the verdict.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::escape::printable;
use crate::check::report::{Checked, Outcome, Report};
use crate::input::Reason;
use crate::schemas::Origin;

const MAX_KINDS: usize = 30;

pub fn write(out: &mut dyn Write, report: &Report, show_defaults: bool) -> io::Result<()> {
    let mut lines = if show_defaults { defaults(report) } else { Vec::new() };
    let schemas = [
        (Some(Origin::Crd), "Checked against a CRD"),
        (Some(Origin::SchemaLocation), "Checked against a JSON schema"),
        (None, "No schema, so misspelt fields may be missed (give --crds or --schema-location)"),
    ];
    lines.extend(
        schemas.into_iter().filter_map(|(origin, label)| listing(label, kinds(report, |it| it.schema == origin))),
    );
    let coverages = [
        ("profile", "Checked with a profile"),
        ("workload", "Checked as built-in workloads"),
        ("shape", "Checked by shape search alone"),
        ("exempt", "Exempt"),
    ];
    // A schema shows where the core types are, so with one shape search is not alone.
    let has = |outcome: &Outcome, coverage| {
        outcome.coverage_name() == coverage
            && (coverage != "shape" || outcome.schema.is_none_or(|it| it == Origin::Kubernetes))
    };
    lines.extend(
        coverages.into_iter().filter_map(|(coverage, label)| listing(label, kinds(report, |it| has(it, coverage)))),
    );
    lines.extend(listing("Other objects read", report.cluster.clone().map_or_else(|| lookups(report), |it| vec![it])));
    lines.extend(unchecked(report));
    lines.extend(listing("Passed over", passed_over(report)));
    lines.extend(report.notes.iter().map(|note| format!("Note: {note}")));
    lines.push(verdict(report));
    lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))
}

fn defaults(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    for Checked { resource, outcome } in report.objects.iter().filter(|checked| !checked.outcome.additions.is_empty()) {
        lines.push(format!("Defaults for {resource} ({}):", outcome.place));
        lines.extend(outcome.additions.iter().map(|addition| format!("  + {}: {}", addition.path, addition.value)));
        lines.push(String::new());
    }
    lines
}

fn listing(label: &str, items: Vec<String>) -> Option<String> {
    (!items.is_empty()).then(|| format!("{label}: {}", items.join(", ")))
}

fn kinds(report: &Report, is_such: impl Fn(&Outcome) -> bool) -> Vec<String> {
    let kinds = report.kinds_with(is_such);
    let shown =
        kinds.iter().take(MAX_KINDS).map(|((kind, api_version), count)| format!("{count} {kind} ({api_version})"));
    shown
        .chain((kinds.len() > MAX_KINDS).then(|| format!("and {}", counted(kinds.len() - MAX_KINDS, "more kind"))))
        .collect()
}

fn lookups(report: &Report) -> Vec<String> {
    let origin = |complete: bool| if complete { "--cluster" } else { "these files only" };
    report.lookups.iter().map(|(kind, complete)| format!("{} ({})", kind.kind(), origin(*complete))).collect()
}

/// A line for each reason.
pub fn unchecked(report: &Report) -> Vec<String> {
    let mut reasons: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    report.unchecked.iter().for_each(|kind| reasons.entry(&kind.reason).or_default().push(kind.to_string()));
    reasons.into_iter().filter_map(|(reason, kinds)| listing(&format!("Not checked, since {reason}"), kinds)).collect()
}

fn passed_over(report: &Report) -> Vec<String> {
    let reasons = [
        (Reason::NotKubernetes, "file", " with no Kubernetes object"),
        (Reason::HelmTemplate, "Helm template", " (give --render)"),
        (Reason::Kustomize, "Kustomize file", " (give --render)"),
        (Reason::Template, "other template", ""),
        (Reason::TestData, "file", " of test data"),
        (Reason::BrokenLink, "broken link", ""),
        (Reason::Excluded, "excluded file", ""),
    ];
    let told = reasons.into_iter().filter_map(|(reason, noun, rest)| {
        let count = report.passed_over.iter().filter(|(_, why)| *why == reason).count();
        (count > 0).then(|| counted(count, noun) + rest)
    });
    told.collect()
}

fn verdict(report: &Report) -> String {
    let summary = report.summary();
    let (objects, admitted) = (counted(summary.objects, "object"), summary.objects - summary.denied);
    let mut verdict =
        format!("{objects}: {admitted} admitted, {} denied, {}", summary.denied, counted(summary.warnings, "warning"));
    for (count, how) in [(summary.silenced, "silenced"), (summary.in_baseline, "in the baseline")] {
        if count > 0 {
            verdict += &format!(", {count} {how}");
        }
    }
    match summary.errors {
        0 => verdict,
        errors => format!("{verdict}; {} in the input", counted(errors, "error")),
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
