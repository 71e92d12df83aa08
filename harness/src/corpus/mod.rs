//! Runs published custom resources through the policy, and profiles against published CRDs.

mod defaults;
mod planting;
mod profile_paths;
mod published;
mod round_trips;
mod verdicts;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::Policy;
use crate::apiserver::Programs;
use crate::files::{in_project, yaml_files};
pub use published::{Crds, Example};

#[derive(clap::Args)]
pub struct Args {
    /// Folders with a folder for each project, holding objects.jsonl or crds.jsonl; their CRDs are pooled
    #[arg(required = true)]
    corpus: Vec<PathBuf>,
    #[arg(long, default_value = "policy.wasm")]
    policy: PathBuf,
    /// Only check that the paths of these profiles exist in their CRDs; needs no module or server
    #[arg(long, num_args = 1.., value_name = "PROFILE", conflicts_with = "only")]
    paths: Vec<PathBuf>,
    /// Run only these checks
    #[arg(long, value_delimiter = ',', value_name = "CHECK")]
    only: Vec<Check>,
    /// Print every warning
    #[arg(long)]
    warnings: bool,
    /// Print every planted fault that is missed
    #[arg(long)]
    misses: bool,
    /// Chooses the empty maps that the round trips add
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    programs: Programs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Check {
    Paths,
    Verdicts,
    Faults,
    Defaults,
    RoundTrips,
}

pub fn run(args: &Args) -> Result<()> {
    let crds = Crds::read_all(&args.corpus)?;
    let failures = match args.paths.is_empty() {
        true => run_checks(args, &crds)?,
        false => profile_paths::check(&args.paths, &crds, true)?,
    };
    ensure!(failures.is_empty(), failures.join("; "));
    Ok(())
}

fn run_checks(args: &Args, crds: &Crds) -> Result<Vec<String>> {
    let policy = Policy::load(&args.policy)?;
    let examples = Example::read_all(&args.corpus)?;
    let responses = verdicts::ask(&policy, &examples);
    let judged: Vec<_> = examples.iter().zip(responses).collect();
    let checks = match args.only.is_empty() {
        true => clap::ValueEnum::value_variants(),
        false => args.only.as_slice(),
    };
    let mut failures = Vec::new();
    for check in checks {
        failures.extend(match check {
            Check::Paths => profile_paths::check(&yaml_files(&in_project("profiles"))?, crds, false),
            Check::Verdicts => verdicts::check(&judged, args.warnings),
            Check::Faults => planting::check(&policy, &judged, crds, args.misses),
            Check::Defaults => defaults::check(&policy, &judged, crds, &args.programs),
            Check::RoundTrips => round_trips::check(&policy, &examples, args.seed),
        }?);
        println!();
    }
    Ok(failures)
}
