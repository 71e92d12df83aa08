//! Compares the policy's verdicts on generated fragments with a real API server's.

mod fragments;
mod grammar;
mod oracle;
mod placements;
mod report;
mod slips;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::apiserver::{ApiServer, Programs};
use crate::policy::Reused;
use crate::{Policy, request};
use fragments::Catalogue;
use oracle::Verdict;
use placements::{Placement, Site, placements};
use report::{Answer, Report};

#[derive(clap::Args)]
pub struct Args {
    /// The module to judge
    #[arg(long, default_value = "policy.wasm")]
    policy: PathBuf,
    /// The same seed and count give the same fragments
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many fragments to generate
    #[arg(long, default_value_t = 22_000)]
    count: usize,
    /// Judge only the fragments of these site types
    #[arg(long, value_delimiter = ',', value_name = "TYPE")]
    only: Vec<String>,
    /// Also print the invalid fragments that an unknown kind lets through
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
    let mut fragments = catalogue.generate(args.seed, args.count)?;
    fragments.retain(|it| args.only.is_empty() || args.only.contains(&it.subject.site_type));
    let policy = Policy::load(&args.policy)?;
    let server = ApiServer::start(&args.programs)?;
    let version = server.version()?;
    let (count, seed) = (fragments.len(), args.seed);
    println!("{count} fragments from seed {seed}, against kube-apiserver {version}");

    let judged = fragments.par_iter().map_init(
        || policy.reused(),
        |policy, fragment| {
            let (verdict, home) = oracle::judge(&server.client, &catalogue, fragment)?;
            // Without a version the policy is lenient, so only valid fragments bind it.
            let versions: &[_] = match verdict {
                Verdict::Valid => &[Some(version.as_str()), None],
                Verdict::Invalid(_) => &[Some(version.as_str())],
                Verdict::Undecided(_) => &[],
            };
            let mut answers = Vec::new();
            // No unknown kind shows the volumes that the carrier lacks, so there a lone mount has no fault.
            let blames_the_carrier = matches!(&verdict, Verdict::Invalid(refusal) if refusal.is_for_a_missing_volume())
                && !fragment.subject.is_a_pod();
            for placement in placements(&catalogue, fragment, home)? {
                if blames_the_carrier && placement.site == Site::UnknownKind {
                    continue;
                }
                answers.extend(versions.iter().map(|it| ask(policy, &placement, *it)));
            }
            Ok((fragment, verdict, answers))
        },
    );
    let mut report = Report::default();
    report.shows_unknown_kind_misses = args.misses;
    for (fragment, verdict, answers) in judged.collect::<Result<Vec<_>>>()? {
        report.add(fragment, &verdict, &answers);
    }
    print!("{report}");
    let failures = report.failures();
    ensure!(failures.is_empty(), failures.join("; "));
    Ok(())
}

fn ask(policy: &mut Reused, placement: &Placement, version: Option<&str>) -> Answer {
    let mut settings = placement.settings.clone();
    if let Some(version) = version {
        settings["kubernetesVersion"] = version.into();
    }
    let request = request::create(&placement.object);
    Answer {
        site: placement.site,
        place: placement.place.clone(),
        knows_version: version.is_some(),
        response: policy.validate(&request, &settings),
    }
}
