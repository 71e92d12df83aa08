//! Size, fuel and memory. Time is never asserted, since it is not repeatable.

use std::sync::LazyLock;

use anyhow::Result;
use cr_preflight_harness::bench::bounds::{self, Reading};
use cr_preflight_harness::bench::{Gauge, Meter};
use cr_preflight_harness::files::in_project;

static METERED: LazyLock<Meter> = LazyLock::new(|| metered("policy.wasm"));

fn metered(module: &str) -> Meter {
    Meter::load(&in_project(module), Gauge::Fuel).unwrap()
}

#[track_caller]
fn assert_within(readings: Result<Vec<Reading>>) {
    let readings = readings.unwrap();
    assert!(!readings.is_empty());
    let missed: Vec<_> = readings.iter().filter(|it| !it.holds()).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn the_module_is_small() {
    assert_within(bounds::size_in_mib(&in_project("policy.wasm")));
}

#[test]
fn admitting_costs_little_more_than_parsing() {
    let sdk_parse = metered("target/baselines/sdk_parse.wasm");
    assert_within(bounds::fuel_over_parsing(&METERED, &sdk_parse));
}

#[test]
fn no_profile_makes_its_example_costly() {
    let sdk_parse = metered("target/baselines/sdk_parse.wasm");
    assert_within(bounds::fuel_of_each_profile(&METERED, &sdk_parse));
}

#[test]
fn fuel_grows_in_step_with_the_input() {
    assert_within(bounds::fuel_for_ten_times_the_input(&METERED));
}

#[test]
fn the_densest_requests_fit_in_memory() {
    assert_within(bounds::mib_for_densest_requests(&METERED));
}

#[test]
fn five_thousand_nodes_fit_in_memory() {
    assert_within(bounds::mib_for_node_look_up(&METERED));
}

#[test]
fn a_reused_instance_stops_growing() {
    assert_within(bounds::mib_of_growth_when_reused(&METERED));
}
