//! The repeatable measurements, each against its bound. The benchmark prints them; tests assert them.

use std::path::Path;

use anyhow::{Context, Result};

use super::meter::Meter;
use super::scaling;
use super::workloads::{self, Workload};
use crate::Outcome;
use crate::policy::read_module;

pub const MIB: f64 = (1 << 20) as f64;

#[derive(Debug)]
pub struct Reading {
    pub subject: String,
    pub value: f64,
    pub at_most: f64,
}

impl Reading {
    fn new(subject: &str, value: f64, at_most: f64) -> Self {
        Self { subject: subject.into(), value, at_most }
    }

    pub fn holds(&self) -> bool {
        self.value <= self.at_most
    }
}

pub fn size_in_mib(module: &Path) -> Result<Vec<Reading>> {
    let size = read_module(module)?.len() as f64 / MIB;
    Ok(vec![Reading::new("policy.wasm", size, 3.0)])
}

fn over_parsing(workload: &Workload, policy: &Meter, sdk_parse: &Meter, at_most: f64) -> Result<Reading> {
    let ratio = workload.cost(policy)?.fuel as f64 / workload.baseline_cost(sdk_parse)?.fuel as f64;
    Ok(Reading::new(&workload.name, ratio, at_most))
}

/// Fuel of each admitted request, as a multiple of what parsing it with the SDK takes.
pub fn fuel_over_parsing(policy: &Meter, sdk_parse: &Meter) -> Result<Vec<Reading>> {
    let everyday = workloads::everyday();
    let admitted = everyday.iter().filter(|it| it.outcome != Outcome::Reject);
    admitted.map(|workload| over_parsing(workload, policy, sdk_parse, 1.5)).collect()
}

/// The same for an example of each profile: the median, the worst, and any other that misses the bound.
pub fn fuel_of_each_profile(policy: &Meter, sdk_parse: &Meter) -> Result<Vec<Reading>> {
    let read = |workload: &Workload| over_parsing(workload, policy, sdk_parse, 2.0);
    let mut readings = workloads::profiles()?.iter().map(read).collect::<Result<Vec<_>>>()?;
    readings.sort_by(|one, other| one.value.total_cmp(&other.value));
    let median = readings.get(readings.len() / 2).context("there is no profile")?;
    let median = Reading { subject: format!("The median of {} profiles", readings.len()), ..*median };
    let worst = readings.pop().map(|worst| Reading { subject: format!("The worst, {}", worst.subject), ..worst });
    readings.retain(|reading| !reading.holds());
    Ok([median].into_iter().chain(readings).chain(worst).collect())
}

/// Fuel of a request, as a multiple of that of one a tenth its size.
pub fn fuel_for_ten_times_the_input(policy: &Meter) -> Result<Vec<Reading>> {
    let read = |[small, large]: &[Workload; 2]| {
        let ratio = large.cost(policy)?.fuel as f64 / small.cost(policy)?.fuel as f64;
        Ok(Reading::new(&large.name, ratio, 11.0))
    };
    scaling::pairs().iter().map(read).collect()
}

/// Fuel with all the built-in profiles, as a multiple of that with the request's own alone.
pub fn fuel_for_other_profiles(policy: &Meter, one_profile: &Meter) -> Result<Vec<Reading>> {
    let workload = workloads::small_profiled();
    let ratio = workload.cost(policy)?.fuel as f64 / workload.cost(one_profile)?.fuel as f64;
    Ok(vec![Reading::new(&workload.name, ratio, 1.02)])
}

pub fn mib_for_densest_requests(policy: &Meter) -> Result<Vec<Reading>> {
    let read = |workload: &Workload| memory(policy, workload, 64.0);
    workloads::densest().iter().map(read).collect()
}

pub fn mib_for_node_look_up(policy: &Meter) -> Result<Vec<Reading>> {
    Ok(vec![memory(policy, &workloads::node_look_up(), 128.0)?])
}

fn memory(policy: &Meter, workload: &Workload, at_most: f64) -> Result<Reading> {
    let used = workload.cost(policy)?.memory as f64 / MIB;
    Ok(Reading::new(&workload.name, used, at_most))
}

/// How much an instance that serves every request, as in `kwctl bench`, grows once it is warm.
pub fn mib_of_growth_when_reused(policy: &Meter) -> Result<Vec<Reading>> {
    let everyday = workloads::everyday();
    let mut instance = policy.instantiate(&crate::HostCalls::none())?;
    let mut memory_after = |rounds| -> Result<f64> {
        for workload in std::iter::repeat_n(&everyday, rounds).flatten() {
            instance.validate(&workload.payload)?;
        }
        Ok(instance.cost().memory as f64 / MIB)
    };
    let warm = memory_after(10)?;
    let growth = memory_after(100)? - warm;
    let subject = format!("{} more requests", 100 * everyday.len());
    Ok(vec![Reading::new(&subject, growth, 0.0)])
}
