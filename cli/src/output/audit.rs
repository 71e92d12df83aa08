//! An audit for people: by namespace, kind and object, since there is no file to point into.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::escape::printable;
use super::summary::{self, counted};
use crate::check::report::{Checked, Report, Severity};

const BOLD: Style = Style::new().bold();

pub fn write(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let mut namespaces: BTreeMap<_, BTreeMap<_, Vec<&Checked>>> = BTreeMap::new();
    for checked @ Checked { resource, outcome } in &report.objects {
        if !outcome.findings.is_empty() {
            let kinds = namespaces.entry(resource.namespace()).or_default();
            kinds.entry((resource.kind(), resource.api_version())).or_default().push(checked);
        }
    }
    for (namespace, kinds) in namespaces {
        let heading = namespace.map_or("In no namespace".to_owned(), |name| format!("Namespace {name}"));
        writeln!(out, "{BOLD}{}{BOLD:#}", printable(&heading))?;
        for ((kind, api_version), objects) in kinds {
            writeln!(out, "  {}", printable(&format!("{kind} ({api_version})")))?;
            objects.into_iter().try_for_each(|checked| write_object(out, checked))?;
        }
        writeln!(out)?;
    }
    write_ending(out, report)
}

fn write_object(out: &mut dyn Write, checked @ Checked { resource, outcome }: &Checked) -> io::Result<()> {
    writeln!(out, "    {BOLD}{}{BOLD:#}", printable(resource.name().unwrap_or_default()))?;
    for placed in &outcome.findings {
        let colour = if placed.severity == Severity::Deny { AnsiColor::Red } else { AnsiColor::Yellow }.on_default();
        let (level, finding) = (placed.severity.level(), printable(&placed.finding.to_string()));
        writeln!(out, "      {colour}{level}{colour:#}: {finding}")?;
    }
    let remarks = [("its status", outcome.failing.clone()), ("note", checked.omitted())];
    let mut remarks = remarks.into_iter().filter_map(|(label, remark)| Some((label, remark?)));
    remarks.try_for_each(|(label, remark)| writeln!(out, "      {label}: {}", printable(&remark)))
}

/// The containers that have no limit, what was not read, and the verdict.
pub fn write_ending(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let mut reasons: BTreeMap<_, Vec<_>> = BTreeMap::new();
    report.without_limits.iter().for_each(|one| reasons.entry((one.resource, &one.reason)).or_default().push(one));
    for ((resource, reason), containers) in reasons {
        writeln!(out, "{BOLD}{}{BOLD:#}", printable(&format!("No {resource} limit: {reason}")))?;
        containers.iter().try_for_each(|container| writeln!(out, "  {}", printable(&container.to_string())))?;
        writeln!(out)?;
    }
    let Some(cluster) = &report.cluster else { return Ok(()) };
    let mut lines = summary::unchecked(report);
    lines.extend(report.notes.iter().map(|note| format!("Note: {note}")));
    let (summary, kinds) = (report.summary(), report.kinds_with(|_| true).len());
    let (objects, kinds, warnings) =
        (counted(summary.objects, "object"), counted(kinds, "kind"), counted(summary.warnings, "warning"));
    lines.push(format!("{objects} of {kinds} at {cluster}: {} would be denied, {warnings}", summary.denied));
    lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))
}
