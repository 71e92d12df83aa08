//! Measures the module beside two baselines, and prints the tables of docs/performance.md.

pub mod bounds;
mod meter;
pub mod objects;
mod scaling;
mod workloads;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use bounds::{MIB, Reading};
pub use meter::{Gauge, Meter};
use workloads::Workload;

const LEAST_ROUNDS: usize = 7;
const TIME_FOR_EACH: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "policy.wasm")]
    policy: PathBuf,
    /// Where `make bench` leaves the modules to compare with
    #[arg(long, default_value = "target/baselines")]
    baselines: PathBuf,
}

/// The three modules, compiled for one gauge.
struct Contenders {
    accept_only: Meter,
    sdk_parse: Meter,
    policy: Meter,
}

pub fn run(args: &Args) -> Result<()> {
    let fuelled = Contenders::load(args, Gauge::Fuel)?;
    print_comparison(&fuelled, &Contenders::load(args, Gauge::Time)?)?;

    let Contenders { policy, sdk_parse, .. } = &fuelled;
    let one_profile = Meter::load(&args.baselines.join("one_profile.wasm"), Gauge::Fuel)?;
    println!("\n| Bound | On | Measured | At most |\n|---|---|--:|--:|");
    let held = [
        print_bound("Size, MiB", bounds::size_in_mib(&args.policy)?),
        print_bound("Fuel, over the SDK's parse", bounds::fuel_over_parsing(policy, sdk_parse)?),
        print_bound("The same, on each profile's example", bounds::fuel_of_each_profile(policy, sdk_parse)?),
        print_bound("Fuel, over a tenth of the input", bounds::fuel_for_ten_times_the_input(policy)?),
        print_bound("Fuel, over a build with one profile", bounds::fuel_for_other_profiles(policy, &one_profile)?),
        print_bound("Memory on a 2 MiB request, MiB", bounds::mib_for_densest_requests(policy)?),
        print_bound("Memory, MiB", bounds::mib_for_node_look_up(policy)?),
        print_bound("Growth of a reused instance, MiB", bounds::mib_of_growth_when_reused(policy)?),
    ];
    ensure!(!held.contains(&false), "the module misses a bound");
    Ok(())
}

impl Contenders {
    fn load(args: &Args, gauge: Gauge) -> Result<Self> {
        let load = |path: &Path| Meter::load(path, gauge);
        Ok(Self {
            accept_only: load(&args.baselines.join("accept_only.wasm"))?,
            sdk_parse: load(&args.baselines.join("sdk_parse.wasm"))?,
            policy: load(&args.policy)?,
        })
    }

    fn costs(&self, workload: &Workload) -> Result<[meter::Cost; 3]> {
        Ok([
            workload.baseline_cost(&self.accept_only)?,
            workload.baseline_cost(&self.sdk_parse)?,
            workload.cost(&self.policy)?,
        ])
    }

    /// The modules take turns, so that whatever else the machine does falls on all three alike.
    fn median_micros(&self, workload: &Workload) -> Result<[u128; 3]> {
        let (start, mut rounds) = (Instant::now(), Vec::new());
        while rounds.len() < LEAST_ROUNDS || start.elapsed() < TIME_FOR_EACH {
            rounds.push(self.costs(workload)?);
        }
        Ok([0, 1, 2].map(|module| {
            rounds.sort_by_key(|costs| costs[module].time);
            rounds[rounds.len() / 2][module].time.as_micros()
        }))
    }
}

fn print_comparison(fuelled: &Contenders, timed: &Contenders) -> Result<()> {
    println!("| Request | KB | Time in the guest, µs | Fuel, thousands | Peak memory, MiB |");
    println!("|---|--:|--:|--:|--:|");
    let scaled = scaling::pairs().into_iter().skip(1).map(|[_, large]| large);
    let compared = workloads::everyday().into_iter().chain(scaled);
    for workload in compared.chain([workloads::node_look_up()]) {
        let costs = fuelled.costs(&workload)?;
        let time = timed.median_micros(&workload)?.map(|it| it.to_string());
        let fuel = costs.map(|cost| (cost.fuel / 1000).to_string());
        let memory = costs.map(|cost| format!("{:.1}", cost.memory as f64 / MIB));
        let cells = [time, fuel, memory].map(|cell| cell.join(" / "));
        let kilobytes = workload.payload.len() as f64 / 1000.0;
        println!("| {} | {kilobytes:.1} | {} |", workload.name, cells.join(" | "));
    }
    Ok(())
}

/// Gives whether all the readings hold.
fn print_bound(bound: &str, readings: Vec<Reading>) -> bool {
    for (index, reading) in readings.iter().enumerate() {
        let bound = if index == 0 { bound } else { "" };
        let flag = if reading.holds() { "" } else { " MISSED" };
        let (subject, value, at_most) = (&reading.subject, reading.value, reading.at_most);
        println!("| {bound} | {subject} | {value:.2}{flag} | {at_most} |");
    }
    readings.iter().all(Reading::holds)
}
