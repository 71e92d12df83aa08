//! Renders a report. Each format is one file.

mod audit;
pub mod escape;
mod github;
mod json;
mod sarif;
mod summary;
mod text;

use std::io::{self, Write};

use serde::Serialize;

use crate::args::Format;
use crate::check::report::Report;

pub use text::{write_errors, write_note};

pub fn write(out: &mut dyn Write, report: &Report, format: Format, show_defaults: bool) -> io::Result<()> {
    if let Some(diff) = &report.diff {
        return out.write_all(diff.as_bytes());
    }
    match format {
        Format::Text if report.is_audit => audit::write(out, report),
        Format::Text => text::write(out, report, show_defaults),
        Format::Github => github::write(out, report, show_defaults),
        Format::Json => write_json(out, &json::Report::from(report)),
        Format::Sarif => write_json(out, &sarif::log(report)),
    }
}

fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", escape::inert_json(&serde_json::to_string_pretty(value)?))
}
