use std::io::{Write, stdout};
use std::process::ExitCode;

use clap::Parser;
use cr_preflight_witness::{Options, isolation, run};

fn main() -> ExitCode {
    let options = Options::parse();
    match isolation::enter().and_then(|()| run(&options)) {
        Ok(report) => {
            let counts: Vec<_> = report.counts.iter().map(|(class, count)| format!("{class}: {count}")).collect();
            // A reader such as `head` may have left, which changes no verdict.
            let _ = writeln!(stdout(), "{}\n\n{}", report.lines.join("\n"), counts.join("; "));
            ExitCode::from(u8::from(report.has_faults))
        }
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::from(2)
        }
    }
}
