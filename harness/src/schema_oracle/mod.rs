//! Makes slips in custom resources, and compares the command's schema rules with a strict dry run on a real API server.

mod command;
mod report;
mod samples;
mod server;
mod slips;
mod subjects;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use serde_json::Value;

use crate::apiserver::{ApiServer, Programs};
use report::Report;
use slips::Slip;
use subjects::Kind;

/// A short run installs fewer CRDs, since each takes the server a while.
const LEAST_SLIPS_PER_KIND: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// Folders of published resources and CRDs, to use beside the harness's own made-up kind
    corpora: Vec<PathBuf>,
    /// The command to judge
    #[arg(long, default_value = "target/debug/cr-preflight")]
    command: PathBuf,
    /// The same seed and count give the same slips
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many slips to make
    #[arg(long, default_value_t = 24_000)]
    count: usize,
    /// Print every refusal that is missed, and every rule that is not checked
    #[arg(long)]
    misses: bool,
    #[command(flatten)]
    programs: Programs,
}

/// An object, and what the server said to it.
struct Trial {
    /// None for a published object as it is.
    slip: Option<Slip>,
    object: Value,
    stored: Option<Value>,
    refusal: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut rng = Rng::with_seed(args.seed);
    let mut kinds = subjects::published(&args.corpora)?;
    rng.shuffle(&mut kinds);
    kinds.truncate(args.count / LEAST_SLIPS_PER_KIND);
    let server = ApiServer::start(&args.programs)?;
    let made_up = subjects::made_up()?;
    server::install(&server, &made_up)?;
    kinds.retain(|kind| server::install(&server, kind).inspect_err(|why| println!("Left out: {why:#}")).is_ok());
    kinds.insert(0, made_up);
    let (seed, version) = (args.seed, server.version()?);
    println!("Slips from seed {seed} in {} kinds, against kube-apiserver {version}", kinds.len());

    let mut trials = Vec::new();
    for kind in &mut kinds {
        let objects = std::mem::take(&mut kind.objects);
        let as_published: Vec<_> = objects.into_par_iter().map(|it| server::create(&server, kind, it, None)).collect();
        for trial in as_published {
            let trial = trial?;
            kind.objects.extend(trial.refusal.is_none().then(|| trial.object.clone()));
            trials.push(trial);
        }
    }
    ensure!(!kinds[0].objects.is_empty(), "the server refuses the made-up objects: {:?}", trials[0].refusal);
    let sound: Vec<&Kind> = kinds.iter().filter(|kind| !kind.objects.is_empty()).collect();
    let slipped = (0..args.count).into_par_iter().map(|number| {
        let mut rng = Rng::with_seed(args.seed << 32 | number as u64);
        // The made-up kind has the keywords that are rare elsewhere, so it gets a sixth.
        let kind = sound[if rng.usize(..6) == 0 { 0 } else { rng.usize(..sound.len()) }];
        slip(&server, kind, number, &mut rng)
    });
    trials.extend(slipped.collect::<Result<Vec<_>>>()?);
    drop(server);

    let mut report = Report::new(args.misses);
    let (updates, creations): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| trial.stored.is_some());
    for trials in [creations, updates] {
        let answers = command::check(&args.command, &kinds, &trials)?;
        trials.iter().zip(&answers).for_each(|(trial, answer)| report.add(trial, answer));
    }
    print!("{report}");
    report.verdict()
}

/// One in five is an update, and half of those start from a stored object that has a slip of its own.
fn slip(server: &ApiServer, kind: &Kind, number: usize, rng: &mut Rng) -> Result<Trial> {
    let mut object = kind.objects[rng.usize(..kind.objects.len())].clone();
    let schema = kind.schema_of(&object);
    if rng.usize(..5) == 0 && kind.is_stored_as(&object) {
        let mut earlier = object.clone();
        if rng.bool() {
            slips::make(&mut earlier, schema, true, rng);
        }
        if let Some(stored) = server::store(server, kind, earlier, number)? {
            let mut object = stored.clone();
            let slip = slips::make(&mut object, schema, true, rng);
            return server::update(server, kind, object, stored, slip);
        }
    }
    let slip = slips::make(&mut object, schema, false, rng);
    server::create(server, kind, object, Some(slip))
}
