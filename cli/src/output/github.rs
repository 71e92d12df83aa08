//! Workflow commands, which GitHub Actions shows on a pull request's lines.

use std::io::{self, Write};

use super::escape::{workflow_data, workflow_property};
use super::{audit, summary};
use crate::check::report::{Checked, Report};
use crate::input::{BadInput, Place};

pub fn write(out: &mut dyn Write, report: &Report, show_defaults: bool) -> io::Result<()> {
    for BadInput { file, place, message } in &report.errors {
        command(out, "error", file, place.as_ref(), "bad input", message)?;
    }
    for checked @ Checked { outcome, .. } in &report.objects {
        let file = outcome.place.file();
        for placed in &outcome.findings {
            command(
                out,
                placed.severity.level(),
                placed.place.file(),
                Some(&placed.place),
                &checked.title(),
                &checked.with_status(&placed.finding),
            )?;
        }
        if let Some(omitted) = checked.omitted() {
            command(out, "notice", file, Some(&outcome.place), &checked.title(), &omitted)?;
        }
    }
    if report.is_audit { audit::write_ending(out, report) } else { summary::write(out, report, show_defaults) }
}

fn command(
    out: &mut dyn Write,
    level: &str,
    file: &str,
    place: Option<&Place>,
    title: &str,
    message: &str,
) -> io::Result<()> {
    if place.is_some_and(|place| !place.is_in_text()) {
        return writeln!(
            out,
            "::{level} title={}::{}",
            workflow_property(title),
            workflow_data(&format!("{title}: {message}"))
        );
    }
    write!(out, "::{level} file={}", workflow_property(file.trim_start_matches("./")))?;
    if let Some(place) = place {
        let (start, end) = (place.start(), place.end());
        write!(out, ",line={},col={},endColumn={}", start.line, start.column, end.column)?;
    }
    // The job's log shows the message alone.
    let origin = place.map_or_else(|| file.to_owned(), Place::to_string);
    writeln!(out, ",title={}::{}", workflow_property(title), workflow_data(&format!("{origin}: {message}")))
}
