//! Findings as a compiler shows them.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::escape::printable;
use super::summary;
use crate::check::report::{Checked, Report, Severity};
use crate::input::{BadInput, Excerpt, Place};

pub fn write(out: &mut dyn Write, report: &Report, show_defaults: bool) -> io::Result<()> {
    for checked @ Checked { outcome, .. } in &report.objects {
        for placed in &outcome.findings {
            let level = if placed.severity == Severity::Deny { Level::ERROR } else { Level::WARNING };
            write_marked(out, level, &placed.finding.to_string(), &placed.place, Some(&checked.title()))?;
        }
        if let Some(omitted) = checked.omitted() {
            write_note(out, &omitted)?;
        }
    }
    summary::write(out, report, show_defaults)
}

pub fn write_errors(out: &mut dyn Write, errors: &[BadInput]) -> io::Result<()> {
    errors.iter().try_for_each(|BadInput { file, place, message }| match place {
        Some(place) => write_marked(out, Level::ERROR, message, place, None),
        None => write_line(out, Level::ERROR, &format!("{file}: {message}")),
    })
}

pub fn write_note(out: &mut dyn Write, note: &str) -> io::Result<()> {
    write_line(out, Level::NOTE, note)
}

fn write_line(out: &mut dyn Write, level: Level, text: &str) -> io::Result<()> {
    writeln!(out, "{}", Renderer::styled().render(&[Group::with_title(level.primary_title(printable(text)))]))
}

fn write_marked(out: &mut dyn Write, level: Level, title: &str, place: &Place, label: Option<&str>) -> io::Result<()> {
    let Excerpt { before, marked, after } = place.excerpt();
    let line = printable(&format!("{before}{marked}{after}"));
    let [start, end] =
        [&before, &format!("{before}{marked}")].map(|head| line.floor_char_boundary(printable(head).len()));
    let position = place.start();
    let mark = AnnotationKind::Primary.span(start..end).label(label.map(printable));
    let shows_column = line[..start].chars().count() + 1 == position.column;
    let snippet = Snippet::source(line).line_start(position.line).annotation(mark);
    let (title, file) = (level.primary_title(printable(title)), printable(place.file()));
    // An excerpt of a long line begins in its middle, so the snippet can't tell the column.
    let group = if shows_column {
        title.element(snippet.path(file))
    } else {
        title.element(Origin::path(file).line(position.line).char_column(position.column)).element(snippet)
    };
    writeln!(out, "{}\n", Renderer::styled().render(&[group]))
}
