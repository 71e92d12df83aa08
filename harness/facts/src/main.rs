use std::io::{Write, stdout};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use cr_preflight_facts::{Options, run};

fn main() -> ExitCode {
    match run(Path::new("."), &Options::parse()) {
        Ok(report) => {
            let faults = report.faults.iter().map(|fault| format!("FAIL {fault}"));
            let lines: Vec<_> = report.notes.into_iter().chain(faults).chain([report.summary]).collect();
            // A reader such as `head` may have left, which changes no verdict.
            let _ = writeln!(stdout(), "{}", lines.join("\n"));
            ExitCode::from(u8::from(!report.faults.is_empty()))
        }
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::from(2)
        }
    }
}
