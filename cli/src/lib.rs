//! The `cr-preflight` command: the policy's engine, with files in place of a cluster.
//!
//! The way of `check` is `repository` and `render` (reading), `check` (judging), `gate` and `output` (reporting).
//! `audit` reads through `live` instead.
//! This is a library only so that the generator of deploy/
//! can share `manifests`; its API is not stable.

mod args;
mod audit;
mod builtin;
mod check;
mod config;
mod crd;
mod explain;
mod fix;
mod gate;
mod input;
mod live;
pub mod manifests;
mod output;
mod profile;
mod render;
mod repository;
mod schemas;
mod settings;
pub mod yaml;

use std::io::{self, BufWriter, Write};
use std::mem::ManuallyDrop;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use serde::Serialize;

use args::{CheckArgs, Cli, Command, Format, ManifestsArgs};
use check::report::Report;
use input::BadInput;

/// The exit status.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Admitted = 0,
    Denied = 1,
    BadInput = 2,
}

/// Input that stops a command.
pub(crate) struct Failure(Vec<BadInput>);

impl From<BadInput> for Failure {
    fn from(bad: BadInput) -> Self {
        Self(vec![bad])
    }
}

/// Text for standard output, and remarks on it for standard error.
#[derive(Default)]
struct Printed {
    text: String,
    notes: Vec<String>,
}

impl From<String> for Printed {
    fn from(text: String) -> Self {
        Self { text, notes: Vec::new() }
    }
}

pub fn run() -> Status {
    let matches = Cli::command().get_matches();
    match Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command {
        Command::Check(args) => run_check(*args),
        Command::Audit(args) => print_report(audit::run(&args), args.format, false),
        Command::Explain { rule } => print(Ok(rule.map_or_else(explain::all_rules, explain::topic).into())),
        Command::Profile { paths } => print(profile::run(&paths)),
        Command::Manifests(args) => print(manifests::run(&ManifestsArgs { given: flags_given(&matches), ..args })),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), manifests::NAME, &mut script);
            print(Ok(String::from_utf8_lossy(&script).into_owned().into()))
        }
    }
}

fn flags_given(matches: &ArgMatches) -> Vec<String> {
    let Some((_, flags)) = matches.subcommand() else { return Vec::new() };
    let ids = flags.ids().map(ToString::to_string);
    ids.filter(|id| flags.value_source(id) == Some(ValueSource::CommandLine)).collect()
}

fn run_check(mut args: CheckArgs) -> Status {
    let configured = config::apply(&mut args).and_then(|()| args.compile_excludes());
    if configured.is_ok() && args.paths.is_empty() {
        let message = "name a file or folder, or list `paths` in .cr-preflight.yaml\n\nUsage: cr-preflight check [OPTIONS] <PATH>...\n";
        clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, message).exit();
    }
    let report = configured.map_or_else(|bad| Failure::from(bad).into(), |()| check::run(&args));
    print_report(report, args.format.filter(|_| !args.diff).unwrap_or(Format::Text), args.show_defaults)
}

fn print_report(report: Report, format: Format, show_defaults: bool) -> Status {
    // The process ends next, and freeing every object one by one would only delay that.
    let report = ManuallyDrop::new(report);
    if format != Format::Github {
        complain(&report.errors);
    }
    to_stdout(report.status(), |out| output::write(out, &report, format, show_defaults))
}

fn print(result: Result<Printed, Failure>) -> Status {
    match result {
        Ok(Printed { text, notes }) => {
            let status = to_stdout(Status::Admitted, |out| out.write_all(text.as_bytes()));
            let _ = notes.iter().try_for_each(|note| output::write_note(&mut anstream::stderr(), note));
            status
        }
        Err(Failure(errors)) => {
            complain(&errors);
            Status::BadInput
        }
    }
}

fn complain(errors: &[BadInput]) {
    // There is nowhere left to report a failure of standard error.
    let _ = output::write_errors(&mut anstream::stderr().lock(), errors);
}

/// Colour is stripped unless the output is a terminal. A reader that stops early, as `head` does, changes no verdict.
fn to_stdout(status: Status, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Status {
    let choice = anstream::AutoStream::choice(&io::stdout());
    let buffered: Box<dyn Write> = Box::new(BufWriter::new(io::stdout().lock()));
    let mut out = anstream::AutoStream::new(buffered, choice);
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            complain(&[BadInput::file("<stdout>", format!("can't be written: {error}"))]);
            Status::BadInput
        }
        _ => status,
    }
}
