//! Compares the policy's verdicts on generated fragments with a real API server's.

mod answer;
mod counts;
mod fragments;
mod grammar;
mod oracle;
mod paths;
mod placements;
mod refusal;
mod report;
mod slips;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::Policy;
use crate::apiserver::Programs;
use crate::policy::Reused;
use answer::Answer;
use fragments::{Catalogue, Fragment};
use oracle::{Oracle, Verdict, WithGates};
use placements::{Placement, placements};
use refusal::Refusal;
use report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The module to judge
    #[arg(long, default_value = "policy.wasm")]
    policy: PathBuf,
    /// The same seeds and count give the same fragments
    #[arg(long = "seed", value_delimiter = ',', default_value = "1,2,3", value_name = "SEED")]
    seeds: Vec<u64>,
    /// How many fragments to generate from each seed
    #[arg(long, default_value_t = 4_500)]
    count: usize,
    /// Judge only the fragments of these site types
    #[arg(long, value_delimiter = ',', value_name = "TYPE")]
    only: Vec<String>,
    /// The release to name to the policy in place of the server's, where --gates makes it act like a later one
    #[arg(long)]
    release: Option<String>,
    /// Also print the invalid fragments that get no finding in an unknown kind
    #[arg(long)]
    misses: bool,
    #[command(flatten)]
    programs: Programs,
}

pub fn run(args: &Args) -> Result<()> {
    let catalogue = Catalogue::load()?;
    for name in &args.only {
        let is_known = catalogue.subjects.iter().any(|it| it.site_type == *name);
        ensure!(is_known, "no fragments have the type {name}");
    }
    let mut fragments = catalogue.generate(&args.seeds, args.count)?;
    fragments.retain(|it| args.only.is_empty() || args.only.contains(&it.subject.site_type));
    let policy = Policy::load(&args.policy)?;
    let oracle = Oracle::start(&args.programs)?;
    let version = oracle.plain.version()?;
    println!("{} fragments from seeds {:?}, against kube-apiserver {version}", fragments.len(), args.seeds);
    let version = args.release.clone().unwrap_or(version);

    let judged = fragments.par_iter().map_init(
        || policy.reused(),
        |policy, fragment| {
            let (verdict, home) = oracle.judge(&catalogue, fragment)?;
            let answers = answers(policy, &placements(&catalogue, fragment, home)?, fragment, &verdict, &version);
            Ok((fragment, verdict, answers))
        },
    );
    let mut report = Report::new(args.misses);
    for (fragment, verdict, answers) in judged.collect::<Result<Vec<_>>>()? {
        report.add(fragment, &verdict, &answers);
    }
    print!("{report}");
    let failures = report.failures();
    ensure!(failures.is_empty(), failures.join("; "));
    Ok(())
}

fn answers(
    policy: &mut Reused,
    placements: &[Placement],
    fragment: &Fragment,
    verdict: &Verdict,
    version: &str,
) -> Vec<Answer> {
    // Without a release the policy is lenient, so only what a server takes binds it.
    let (versions, refusal): (&[_], _) = match verdict {
        Verdict::Valid => (&[Some(version), None], None),
        Verdict::Invalid(refusal, WithGates::Takes) => (&[Some(version), None], Some(refusal)),
        Verdict::Invalid(refusal, _) => (&[Some(version)], Some(refusal)),
        Verdict::Undecided(_) => (&[], None),
    };
    // No unknown kind shows the volumes that the carrier lacks, so there a lone mount has no fault.
    let blames_the_carrier = refusal.is_some_and(Refusal::is_for_a_missing_volume) && !fragment.subject.is_a_pod();
    let mut answers = Vec::new();
    for placement in placements.iter().filter(|it| !(blames_the_carrier && it.site.is_in_unknown_kind())) {
        answers.extend(versions.iter().map(|version| Answer::ask(policy, placement, *version, refusal)));
    }
    answers
}
