//! Shows that an operator can write back whatever was admitted, and gets it stored as it wrote it.

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

use super::published::Example;
use crate::Policy;
use crate::round_trip::{KnownMaps, trips};
use crate::tally::Share;

/// Prints each round trip that is denied or changed, and returns the failures.
pub fn check(policy: &Policy, examples: &[Example], seed: u64) -> Result<Vec<String>> {
    let maps = KnownMaps::of(examples.iter().map(|example| &example.object));
    let mut rng = Rng::with_seed(seed);
    let seeded: Vec<_> = examples.iter().map(|example| (example, rng.fork())).collect();
    let made = seeded.into_par_iter().map_init(
        || policy.reused(),
        |policy, (example, mut rng)| (example, trips(policy, &maps, &example.object, &mut rng)),
    );
    let (mut harmed, mut added) = (Share::default(), 0);
    for (example, trips) in made.collect::<Vec<_>>() {
        for trip in trips {
            harmed.add(!trip.is_harmless());
            added += trip.added.len();
            if !trip.is_harmless() {
                print!("{example}\n{trip}");
            }
        }
    }
    println!("Round trips from seed {seed}, which added {added} empty maps; denied or changed: {harmed}");
    let failures = [(harmed.part > 0, "a round trip is denied or changed"), (added == 0, "no round trip added a map")];
    Ok(failures.into_iter().filter(|(failed, _)| *failed).map(|(_, failure)| failure.into()).collect())
}
